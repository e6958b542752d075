/* Finds the order blocks in a file or a mail. */
#include "pbem/files/reply/blocks.h"

#include <glib.h>
#include <string.h>

#include "pbem/core/orders/tokens.h"
#include "pbem/files/io/unicode.h"

enum { LONGEST_QUOTE_NAME = 12, MARKER_WORDS = 8 };

/* Mail programs quote with ">", "> >", "|" or "Name>". */
size_t quote_prefix_length(const char *text, size_t length)
{
    size_t at = 0;
    for (;;) {
        while (at < length && strchr(" \t>|", text[at]))
            at++;
        size_t end = at;
        while (end < length && end - at < LONGEST_QUOTE_NAME && g_ascii_isalpha(text[end]))
            end++;
        if (end == length || text[end] != '>')
            return at;
        at = end;
    }
}

bool line_read(struct arena *arena, const char *text, size_t length, int number, struct line *line)
{
    const size_t prefix = quote_prefix_length(text, length);
    const char *start = text + prefix;
    const bool say =
        length - prefix > 4 && g_ascii_strncasecmp(start, "say", 3) == 0 && strchr(" \t:", start[3]);
    const size_t said = length_before_comment(start, length - prefix, say);
    line->text = said ? plain_punctuation(arena, trimmed(arena, start, said)) : "";
    line->span = (struct span){number, count_characters(text, prefix) + 1, text_width(line->text)};
    line->comment = NULL;
    if (said && said < length - prefix) {
        const char *rest = start + strlen(trimmed(arena, start, said));
        line->comment =
            plain_punctuation(arena, arena_copy_bytes(arena, rest, (size_t)(text + length - rest)));
    }
    return *line->text != '\0';
}

/* The number of tokens that spell the marker, or 0. */
static int marker_length(const struct tokens *tokens, const char *marker)
{
    int count = 0;
    for (; marker && *marker && count < tokens->count; count++)
        marker = after_prefix(marker, tokens->items[count].key);
    return marker && !*marker ? count : 0;
}

static const char *lower_case(struct arena *arena, const char *start, const char *end)
{
    return fold_spelling(arena, start, (size_t)(end - start));
}

static struct span span_of(int line, const struct token *first, const struct token *last)
{
    return (struct span){line, first->column, last->column + last->width - first->column};
}

/* Takes the game, the seat and the ticket, as far as this line has them. */
static void read_heading(struct arena *arena, struct block *block, const struct tokens *tokens, int first,
                         int line)
{
    for (int i = first; i < tokens->count && !block->ticket; i++) {
        const struct token *token = &tokens->items[i];
        const struct token *last = &tokens->items[tokens->count - 1];
        if (token_is_comma(token))
            continue;
        if (!block->game) {
            block->game = lower_case(arena, token->start, token->end);
            block->game_span = span_of(line, token, token);
        } else if (!block->seat) {
            block->seat = lower_case(arena, token->start, token->end);
            block->seat_span = span_of(line, token, token);
        } else {
            block->ticket = lower_case(arena, token->start, last->end);
            block->ticket_span = span_of(line, token, last);
        }
    }
}

/* A long first line may have been wrapped before its ticket. */
static bool is_wrapped_ticket(const struct block *block, const struct tokens *tokens)
{
    return !block->ticket && !block->lines.count && tokens->count == 1 &&
           g_ascii_isdigit(tokens->items[0].key[0]);
}

static void report_unended(struct diagnostics *diagnostics, const struct block *block)
{
    diagnose(diagnostics, block->begin, "this block has no END ORDERS line")->help =
        "put END ORDERS on a line of its own after the last order";
}

static void end_block(struct diagnostics *diagnostics, struct blocks *blocks, const struct block *block)
{
    if (block->ticket)
        *LIST_ADD(diagnostics->arena, *blocks) = *block;
    else
        diagnose(diagnostics, block->begin, "this line must give the game, the seat and the ticket")->help =
            "copy it from your form; it looks like: BEGIN ORDERS autumn german 12-k3f9x2m8qp7d";
}

void blocks_add(struct blocks *blocks, const char *text, int lines_before, struct diagnostics *diagnostics)
{
    struct arena *arena = diagnostics->arena;
    struct block block = {0};
    bool inside = false;
    int number = lines_before;
    for (const char *at = text; *at; at += *at == '\n') {
        const size_t length = strcspn(at, "\n");
        SCOPED_ARENA(scratch);
        struct line line;
        const bool says_something = line_read(&scratch, at, length, ++number, &line);
        at += length;
        if (!says_something)
            continue;
        const struct tokens tokens =
            tokens_split(&scratch, &unicode_folding, line.text, line.span.column, MARKER_WORDS);
        if (marker_length(&tokens, "beginorders")) {
            if (inside)
                report_unended(diagnostics, &block);
            block = (struct block){.begin = line.span};
            read_heading(arena, &block, &tokens, marker_length(&tokens, "beginorders"), number);
            inside = true;
        } else if (tokens.count && marker_length(&tokens, "endorders") == tokens.count) {
            block.end = line.span;
            if (inside)
                end_block(diagnostics, blocks, &block);
            else
                diagnose(diagnostics, line.span, "this END ORDERS has no BEGIN ORDERS line before it")->help =
                    "copy the first line of your form, with its ticket";
            inside = false;
        } else if (inside && is_wrapped_ticket(&block, &tokens)) {
            read_heading(arena, &block, &tokens, 0, number);
        } else if (inside) {
            line.text = arena_copy(arena, line.text);
            *LIST_ADD(arena, block.lines) = line;
        }
    }
    if (inside)
        report_unended(diagnostics, &block);
}

struct blocks blocks_find(const char *text, struct diagnostics *diagnostics)
{
    struct blocks blocks = {0};
    blocks_add(&blocks, text, 0, diagnostics);
    return blocks;
}
