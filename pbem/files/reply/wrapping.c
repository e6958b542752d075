/* Settles the lines of one block: the form's own comments, and the ends of lines that a mail program has
 * wrapped. */
#include "lines.h"

#include <string.h>

#include "pbem/core/orders/talk.h"
#include "pbem/files/io/unicode.h"

/* Each comment that is not the form's is compared with all of the form. Past this many, the form is not
 * there. */
enum { MOST_STRANGE_COMMENTS = 500 };

/* What the line above ends in. */
enum ending { ENDS_CLOSED, ENDS_IN_ORDER, ENDS_IN_TEXT, ENDS_IN_COMMENT };

struct settling {
    struct reply_text *reply;
    const struct writer_of_orders *writer;
    struct block *block;
    struct words form; /* its lines, as key_of gives them */
    int form_line;     /* the last of those that was met, or NONE */
    int strange_comments;
    int answers_tried;
    size_t ends_tried; /* the bytes of the lines that may be wrapped ends, and that no pattern fits */
    enum ending ending;
    bool in_private; /* the last order is private talk, or a try at it */
    bool signed_off; /* the lines since the last order were courtesies */
    bool in_signature;
    struct text joined; /* the block's last line, while ends are joined to it */
};

static const char *key_of(struct arena *arena, const char *text)
{
    return fold_spelling(arena, text, strlen(text));
}

static enum likeness likeness_of(const struct settling *settling, const char *text)
{
    struct wish wish;
    return wish_read(text, &wish) && wish.kind >= WISH_TIME
               ? LIKE_AN_ORDER
               : order_likeness(settling->writer->scenario, settling->writer->seat, text, NULL);
}

static void add_order(struct settling *settling, const char *text, struct span span)
{
    struct arena *arena = settling->reply->arena;
    const char *said = order_without_comment(arena, settling->writer->scenario, settling->writer->seat, text);
    span.width = text_width(said);
    *LIST_ADD(arena, settling->block->lines) = (struct line){.text = said, .span = span};
    settling->ending = same_text(said, text) ? ENDS_IN_ORDER : ENDS_IN_COMMENT;
    settling->in_private = line_may_be_private(settling->writer->scenario, said);
    settling->joined = (struct text){.arena = arena};
}

/* A # within the comment makes a comment of the rest of its piece. */
static bool is_used_up(const char *rest)
{
    return !*rest || *rest == '#';
}

/* How many of the lines below `line` hold the rest of a comment of the form; NONE if they do not. */
static int pieces_of_comment(struct arena *arena, const char *rest, const struct reply_line *line)
{
    int pieces = 0;
    while (rest && !is_used_up(rest) && line[pieces + 1].kind == LINE_ORDER) {
        pieces++;
        rest = after_prefix(rest, key_of(arena, without_comment(arena, line[pieces].text, false)));
    }
    return rest && is_used_up(rest) ? pieces : NONE;
}

/* What follows the first characters of a comment, if they have this key; else NULL. */
static const char *after_key(struct arena *arena, const char *text, const char *key)
{
    for (; key && *key && *text; text = g_utf8_next_char(text))
        key = after_prefix(key, fold_spelling(arena, text, (size_t)(g_utf8_next_char(text) - text)));
    return key && !*key ? text + strspn(text, " \t") : NULL;
}

/* What was typed after one of the form's comments, which a mail program may have joined to those before it.
 * A bare # is the form's only where the form has one. */
static const char *typed_on_comment(const struct settling *settling, struct arena *arena, const char *text)
{
    const char *typed = NULL;
    for (int i = 0; i < settling->form.count; i++) {
        const char *key = settling->form.items[i];
        if (*key != '#' || (!key[1] && i != settling->form_line + 1))
            continue;
        const char *rest = after_key(arena, text, key);
        for (int next = i + 1; rest && next < settling->form.count; next++) {
            typed = *rest && (!typed || rest > typed) ? rest : typed;
            rest = *settling->form.items[next] == '#' ? after_key(arena, rest, settling->form.items[next])
                                                      : NULL;
        }
    }
    return typed;
}

/* Returns the number of lines below it that belong to it. */
static int settle_comment(struct settling *settling, struct reply_line *line)
{
    SCOPED_ARENA(scratch);
    const char *key = key_of(&scratch, line->text);
    bool begins_one = false;
    settling->ending = ENDS_CLOSED;
    for (int i = settling->form_line + 1; i < settling->form.count; i++) {
        const char *rest = after_prefix(settling->form.items[i], key);
        const int pieces = rest && (key[1] || !*rest) ? pieces_of_comment(&scratch, rest, line) : NONE;
        begins_one |= rest != NULL;
        if (pieces != NONE) {
            settling->form_line = i;
            return pieces;
        }
    }
    const char *typed = typed_on_comment(settling, &scratch, line->text);
    if (typed && likeness_of(settling, typed) != LIKE_NO_ORDER) {
        line->kind = LINE_ON_COMMENT;
        add_order(settling, typed, line->span);
    }
    settling->form_line = NONE;
    settling->reply->has_more |= settling->form.count > 0;
    if (++settling->strange_comments == MOST_STRANGE_COMMENTS)
        settling->form.count = 0;
    settling->ending = typed || begins_one ? ENDS_CLOSED : ENDS_IN_COMMENT;
    return 0;
}

static void join_end(struct settling *settling, const struct reply_line *line)
{
    struct arena *arena = settling->reply->arena;
    struct line *last = &settling->block->lines.items[settling->block->lines.count - 1];
    const char *said = without_comment(arena, line->text, true);
    if (!settling->joined.length)
        text_add(&settling->joined, last->text);
    text_format(&settling->joined, " %s", said);
    last->text = text_string(&settling->joined);
    settling->ending = same_text(said, line->text) ? ENDS_IN_TEXT : ENDS_IN_COMMENT;
}

static bool is_open(struct settling *settling)
{
    const struct writer_of_orders *writer = settling->writer;
    if (settling->ending == ENDS_IN_ORDER) {
        const struct line *last = &settling->block->lines.items[settling->block->lines.count - 1];
        settling->ending =
            order_ends_in_text(writer->scenario, writer->seat, last->text) ? ENDS_IN_TEXT : ENDS_CLOSED;
    }
    return settling->ending != ENDS_CLOSED;
}

/* A try at an order must not be sent to the other seats as talk. Nobody would see what was dropped as the end
 * of a comment, so that takes the most. */
static bool is_plainly_an_end(const struct settling *settling, const struct reply_line *above,
                              const struct reply_line *line)
{
    const struct hints hints = order_hints(settling->writer->scenario, settling->writer->seat, line->text);
    const bool runs_on = !ends_sentence(above->text);
    if (line_may_be_private(settling->writer->scenario, line->text))
        return false;
    if (settling->ending == ENDS_IN_COMMENT)
        return runs_on && !hints.verb && !hints.names && ends_sentence(line->text);
    if (ends_sentence(line->text))
        return !hints.unit || hints.names < 2;
    return !hints.unit && (!hints.verb || (runs_on && is_at_a_wrap(line, line + 1)));
}

/* Counts the line. One that is past the limit stops the file. */
static bool is_one_end_too_many(struct settling *settling, const struct reply_line *line)
{
    SCOPED_ARENA(scratch);
    struct order order;
    if (order_parses(&scratch, settling->writer->scenario, settling->writer->seat, line->text, line->span,
                     &order))
        return false;
    settling->ends_tried += strlen(line->text);
    return settling->ends_tried > MOST_WORDED_BYTES;
}

static enum line_kind kind_of_end(struct settling *settling, const struct reply_line *line)
{
    const struct writer_of_orders *writer = settling->writer;
    const struct reply_line *above = line_above(settling->reply, line);
    const bool at_wrap = is_at_a_wrap(above, line);
    const bool in_doubt = may_end_sentence(above, line);
    if (!(at_wrap || in_doubt) || !is_open(settling))
        return LINE_ORDER;
    if (writer->seat != UMPIRE && is_one_end_too_many(settling, line))
        return LINE_UNTRIED_END;
    if (likeness_of(settling, line->text) == LIKE_NO_ORDER) {
        if (at_wrap && settling->answers_tried++ < MOST_ANSWERS_TRIED && is_bare_answer(writer, line->text))
            return LINE_DOUBTFUL_END;
        return at_wrap && is_plainly_an_end(settling, above, line) ? LINE_WRAPPED_END : LINE_ORDER;
    }
    if (at_wrap &&
        (is_in_own_words(writer, line->text) || (settling->in_private && would_be_told(writer, line->text))))
        return LINE_DOUBTFUL_END;
    /* Free text may well end in a stop, so only a mail program's wrapping casts doubt on an order that has
     * it. */
    const bool by_mail = at_wrap && line->breaks == BREAKS_OF_MAIL;
    return in_doubt && (by_mail || !order_ends_in_text(writer->scenario, writer->seat, line->text))
               ? LINE_DOUBTFUL_END
               : LINE_ORDER;
}

/* A name alone could be anything, so it counts only below a sign-off. Reading a line as an order costs far
 * more than looking at its shape, and so comes last. */
static bool take_signature(struct settling *settling, const struct reply_line *line)
{
    const char *text = line->text;
    const bool below = settling->signed_off;
    settling->in_signature |= starts_signature(text);
    settling->signed_off = is_sign_off(text) || (below && (is_label(text) || is_name(text, true)));
    const bool unmistakable = is_trimming(text) || starts_signature(text);
    const bool is_signature = (unmistakable || settling->signed_off || is_greeting(text) ||
                               (settling->in_signature && (is_label(text) || is_name(text, true)))) &&
                              likeness_of(settling, text) == LIKE_NO_ORDER &&
                              !may_be_a_try(settling->writer, text) &&
                              (unmistakable || !names_a_piece(settling->writer, text));
    settling->signed_off &= is_signature;
    settling->in_signature &= is_signature;
    return is_signature;
}

static void settle_order(struct settling *settling, struct reply_line *line)
{
    line->kind = kind_of_end(settling, line);
    if (line->kind == LINE_UNTRIED_END)
        return;
    if ((line->kind == LINE_ORDER || is_trimming(line->text)) && take_signature(settling, line)) {
        line->kind = LINE_SIGNATURE;
        settling->ending = ENDS_CLOSED;
    } else if (line->kind != LINE_WRAPPED_END) {
        add_order(settling, line->text, line->span);
    } else if (settling->ending == ENDS_IN_TEXT) {
        join_end(settling, line);
    }
}

bool reply_has_comments(const struct reply_text *reply, const struct block *block)
{
    const struct line_range lines = lines_of(reply, block);
    EACH (line, lines) {
        if (*line->text == '#')
            return true;
    }
    return strchr(lines.items[-1].text, '#') != NULL;
}

/* The keys of what follows each # of a text. */
static struct words keys_of_comments(struct arena *arena, const char *text)
{
    struct words comments = words_split(arena, text + strcspn(text, "#"), '#');
    EACH (comment, comments)
        *comment = key_of(arena, *comment);
    return comments;
}

/* A program that fills a quotation's paragraphs runs the first line and the comments together, and breaks
 * them elsewhere. A mail may have only some of its form's comments. */
static bool is_form_refilled(struct line_range lines, const char *form)
{
    if (!form || !strchr(lines.items[-1].text, '#'))
        return false;
    SCOPED_ARENA(scratch);
    struct text all = {.arena = &scratch};
    for (int i = -1; i < lines.count; i++)
        text_add(&all, lines.items[i].text);
    const struct words known = keys_of_comments(
        &scratch, arena_copy_bytes(&scratch, form, (size_t)(g_strrstr(form, "END ORDERS") - form)));
    struct words comments = keys_of_comments(&scratch, text_string(&all));
    int next = 0;
    EACH (comment, comments) {
        while (next < known.count && !same_text(known.items[next], *comment))
            next++;
        if (next++ >= known.count)
            return false;
    }
    return true;
}

const struct block *reply_orders(struct reply_text *reply, const struct block *block,
                                 const struct writer_of_orders *writer, const char *form)
{
    struct arena *arena = reply->arena;
    const struct line_range lines = lines_of(reply, block);
    struct settling settling = {.reply = reply,
                                .writer = writer,
                                .block = arena_copy_bytes(arena, block, sizeof *block),
                                .form = words_split(arena, form ? form : "", '\n'),
                                .form_line = NONE};
    memset(&settling.block->lines, 0, sizeof block->lines);
    EACH (line, settling.form)
        *line = key_of(arena, *line);
    const bool untouched = is_form_refilled(lines, form);
    EACH (line, lines) {
        if (line->kind != LINE_REQUEST)
            line->kind = *line->text == '#' || untouched ? LINE_COMMENT : LINE_ORDER;
    }
    if (untouched)
        return settling.block;
    EACH (line, lines) {
        if (line->kind == LINE_ORDER)
            settle_order(&settling, line);
        else if (line->kind == LINE_REQUEST)
            settling.ending = ENDS_CLOSED;
        else if (line->kind == LINE_COMMENT) {
            for (int pieces = settle_comment(&settling, line); pieces > 0; pieces--)
                line[pieces].kind = LINE_WRAPPED_END;
        }
    }
    return settling.block;
}
