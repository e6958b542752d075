#include "gist.h"

#include <string.h>

#include "omissions.h"
#include "pbem/core/orders/talk.h"
#include "pbem/core/wording/likeness.h"
#include "pbem/core/wording/wording.h"

/* These keep the work on a block within a fixed amount. */
enum { MOST_FAULTS = 3, LONGEST_RUN = 8, MOST_RUNS_TRIED = 80, MOST_READINGS = 12 };
/* A run that is so much longer than the shortest which will do is no rival to it. */
enum { RIVAL_WORDS = 1 };

struct search {
    struct arena *arena;
    const struct game *game;
    int seat;
    int runs;
    int readings;
};

struct version {
    struct block block;
    struct diagnostics mistakes;
    const char *orders;   /* as they are printed */
    const char *left_out; /* of the version before */
};

static struct version version_of(struct search *search, struct block block)
{
    struct version version = {block, .mistakes.arena = search->arena};
    struct text text = {.arena = search->arena};
    const struct orders orders = block_read(&block, search->game, search->seat, &version.mistakes);
    EACH (order, orders) {
        if (order->verb != VERB_UNREADABLE)
            text_format(&text, "%s\n", order_print(search->arena, search->game->position.scenario, order));
    }
    version.orders = text_string(&text);
    search->readings++;
    return version;
}

/* The first that no remedy would put right, or NULL. */
static const struct diagnostic *first_fault(const struct version *version)
{
    EACH (mistake, version->mistakes.list) {
        if (!mistake->warning && mistake->remedy.kind == REMEDY_NONE)
            return mistake;
    }
    return NULL;
}

/* Spaces take their place, so that the columns of the others stay as they were. A closing sign stays too. */
static char *without_run(const struct sentence *sentence, int first, int end)
{
    const struct token *last = &sentence->tokens.items[end - 1];
    const char *start = sentence->tokens.items[first].start;
    const char *stop = last->end;
    while (stop > last->start && strchr(".!", stop[-1]))
        stop--;
    char *text = arena_copy(sentence->arena, sentence->text);
    memset(text + (start - sentence->text), ' ', (size_t)(stop - start));
    return text;
}

struct fault {
    int line; /* its place in the block */
    struct sentence sentence;
    int first; /* the tokens of the sentence that has it */
    int end;
};

static bool find_fault(const struct search *search, const struct version *version, struct fault *fault)
{
    const struct span span = first_fault(version)->span;
    const struct line *lines = version->block.lines.items;
    *fault = (struct fault){.line = NONE};
    for (int i = 0; i < version->block.lines.count; i++)
        fault->line =
            lines[i].span.line == span.line && lines[i].span.column <= span.column ? i : fault->line;
    if (fault->line == NONE)
        return false;
    const struct line *line = &lines[fault->line];
    struct sentence *sentence = &fault->sentence;
    *sentence = sentence_start(search->arena, search->game->position.scenario, search->seat, line->text,
                               line->span.column);
    for (int token = 0; token < sentence->tokens.count && sentence->tokens.items[token].column <= span.column;
         token++)
        fault->first = starts_sentence(sentence, token) ? token : fault->first;
    fault->end = fault->first + 1;
    while (fault->end < sentence->tokens.count && !starts_sentence(sentence, fault->end))
        fault->end++;
    /* A careless yes must not make a private message public. */
    if (line_may_be_private(sentence->scenario, line->text))
        return false;
    /* Words that do make orders are refused for what they say, and that is not to be cut down. */
    return !sentence->is_doubtful && fault->end <= sentence->tokens.count && !strchr(line->text, '?') &&
           !reads_as_orders(sentence->scenario, search->seat,
                            words_between(sentence, fault->first, fault->end));
}

/* Whether its first fault is past that sentence. */
static bool is_cured(const struct version *version, const struct line *line, const struct fault *fault)
{
    const struct diagnostic *next = first_fault(version);
    return !next || next->span.line > line->span.line ||
           (next->span.line == line->span.line &&
            next->span.column > fault->sentence.tokens.items[fault->end - 1].column);
}

static bool try_run(struct search *search, const struct version *from, struct fault *fault, int first,
                    int end, struct version *cured)
{
    struct sentence *sentence = &fault->sentence;
    if (end - first == fault->end - fault->first || !is_dispensable(sentence, first, end) ||
        search->runs++ >= MOST_RUNS_TRIED)
        return false;
    const char *text = without_run(sentence, first, end);
    const char *start = sentence->tokens.items[fault->first].start;
    const char *part = arena_copy_bytes(search->arena, text + (start - sentence->text),
                                        (size_t)(sentence->tokens.items[fault->end - 1].end - start));
    if (!reads_as_orders(sentence->scenario, search->seat, part) || search->readings > MOST_READINGS)
        return false;
    struct block block = from->block;
    block.lines.items = arena_copy_bytes(search->arena, block.lines.items,
                                         sizeof *block.lines.items * (size_t)block.lines.count);
    block.lines.items[fault->line].text = text;
    *cured = version_of(search, block);
    cured->left_out = words_between(sentence, after_boundary(sentence, first), end);
    return is_cured(cured, &block.lines.items[fault->line], fault);
}

static bool cure_first_fault(struct search *search, struct version *version)
{
    struct fault fault;
    if (!find_fault(search, version, &fault))
        return false;
    struct version best = {0};
    for (int length = 1, longest = LONGEST_RUN; length <= longest; length++) {
        for (int first = fault.first; first + length <= fault.end; first++) {
            struct version cured;
            if (!try_run(search, version, &fault, first, first + length, &cured))
                continue;
            if (best.orders && !same_text(best.orders, cured.orders))
                return false;
            longest = lesser(longest, length + RIVAL_WORDS);
            best = best.orders ? best : cured;
        }
    }
    if (!best.orders || search->runs > MOST_RUNS_TRIED || search->readings > MOST_READINGS)
        return false;
    *version = best;
    return true;
}

struct gist block_gist(struct arena *arena, const struct block *block, const struct game *game, int seat)
{
    struct search search = {arena, game, seat, 0, 0};
    struct version version = version_of(&search, *block);
    struct words left_out = {0};
    while (left_out.count < MOST_FAULTS && first_fault(&version) && cure_first_fault(&search, &version))
        words_add(arena, &left_out, version.left_out);
    return (struct gist){version.block, left_out};
}
