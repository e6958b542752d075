/* A draft is a refused block, with its good lines told from the bad, so that a reply need only mend those. */
#include "claims.h"

#include "pbem/core/wording/amending.h"
#include "pbem/core/wording/wording.h"
#include "pbem/files/io/pattern.h"

static const char CONDITION[] = "\\b(when|whenever|if|unless|otherwise|else|once)\\b";

/* A span with no width is all of its line. */
static bool overlap(struct span a, struct span b)
{
    return a.line == b.line &&
           (!a.width || !b.width || (a.column < b.column + b.width && b.column < a.column + a.width));
}

static bool is_blamed(const struct diagnostics *diagnostics, struct span span)
{
    EACH (mistake, diagnostics->list) {
        if (!mistake->warning && overlap(mistake->span, span))
            return true;
    }
    return false;
}

static bool is_line_blamed(const struct diagnostics *diagnostics, const struct block *block,
                           const struct line *line)
{
    EACH (mistake, diagnostics->list) {
        if (!mistake->warning && block_line_has(block, line, mistake->span))
            return true;
    }
    return false;
}

bool mistakes_are_in_block(const struct diagnostics *diagnostics, const struct block *block)
{
    EACH (mistake, diagnostics->list) {
        bool found = mistake->warning || mistake->span.line == block->end.line;
        EACH (line, block->lines)
            found |= line->span.line == mistake->span.line;
        if (!found)
            return false;
    }
    return diagnostics->errors <= DIAGNOSTICS_KEPT;
}

struct sorting {
    const struct referee *referee;
    const struct scenario *scenario;
    struct words draft;
    struct block good;
    bool has_refused;
    bool loses_a_condition;
};

static void sort_line(struct sorting *sorting, int mark, const char *text, struct span span)
{
    struct arena *arena = sorting->referee->arena;
    words_add(arena, &sorting->draft, arena_format(arena, "%c%s", mark, text));
    if (mark == DRAFT_GOOD)
        *LIST_ADD(arena, sorting->good.lines) = (struct line){.text = text, .span = span};
    sorting->has_refused |= mark == DRAFT_REFUSED;
    sorting->loses_a_condition |= mark == DRAFT_REFUSED && line_fits(CONDITION, text);
}

/* As it was written, if it could not be read. */
static const char *order_in_words(const struct sorting *sorting, const struct line *line,
                                  const struct order *order)
{
    struct arena *arena = sorting->referee->arena;
    if (order->verb != VERB_UNREADABLE)
        return order_print(arena, sorting->scenario, order);
    const long length = g_utf8_strlen(line->text, -1);
    const long start = CLAMP(order->span.column - line->span.column, 0, length);
    return arena_adopt(arena, g_utf8_substring(line->text, start, MIN(start + order->span.width, length)),
                       g_free);
}

/* A line of several plain orders, some of them refused, becomes a line for each. False for any other. */
static bool sort_orders_of_line(struct sorting *sorting, const struct block *block, const struct line *line,
                                const struct orders *orders)
{
    const struct diagnostics *diagnostics = sorting->referee->diagnostics;
    bool has_refused = false;
    EACH (order, *orders) {
        if (!block_line_has(block, line, order->span))
            continue;
        if (order->verb > VERB_DONE && (order->verb != VERB_UNREADABLE || line_fits(CONDITION, line->text)))
            return false;
        has_refused |= is_blamed(diagnostics, order->span);
    }
    int good = 0;
    EACH (order, *orders)
        good += block_line_has(block, line, order->span) && !is_blamed(diagnostics, order->span);
    if (!has_refused || !good)
        return false;
    EACH (order, *orders) {
        if (block_line_has(block, line, order->span))
            sort_line(sorting, is_blamed(diagnostics, order->span) ? DRAFT_REFUSED : DRAFT_GOOD,
                      order_in_words(sorting, line, order), line->span);
    }
    return true;
}

/* A line that cannot be read may yet have clauses that can. One with a condition is all of a piece. */
static void sort_clauses_of_line(struct sorting *sorting, const struct claim *claim, const struct line *line,
                                 const struct orders *orders)
{
    struct arena *arena = sorting->referee->arena;
    int count = 0;
    bool is_unread = false;
    EACH (order, *orders) {
        count += block_line_has(claim->block, line, order->span);
        is_unread |= block_line_has(claim->block, line, order->span) && order->verb == VERB_UNREADABLE;
    }
    struct draft_lines parts = {0};
    if (count == 1 && is_unread && !line_fits(CONDITION, line->text))
        parts = draft_of_unread(arena, sorting->scenario, claim->seat, line->text);
    else
        *LIST_ADD(arena, parts) = (struct draft_line){line->text, true};
    EACH (part, parts)
        sort_line(sorting, part->refused ? DRAFT_REFUSED : DRAFT_GOOD, part->text, line->span);
}

struct words draft_of(const struct referee *referee, const struct claim *claim, const struct orders *orders,
                      struct block *good)
{
    struct sorting sorting = {referee, claim->hosted.match->terms.scenario,
                              .good = {.end = claim->block->end}};
    *good = sorting.good;
    if (claim->block->lines.count > MOST_WORDED_LINES ||
        !mistakes_are_in_block(referee->diagnostics, claim->block))
        return (struct words){0};
    EACH (line, claim->block->lines) {
        if (!is_line_blamed(referee->diagnostics, claim->block, line))
            sort_line(&sorting, DRAFT_GOOD, line->text, line->span);
        else if (!sort_orders_of_line(&sorting, claim->block, line, orders))
            sort_clauses_of_line(&sorting, claim, line, orders);
    }
    if (sorting.draft.count > MOST_WORDED_LINES)
        return (struct words){0};
    if (sorting.has_refused && !sorting.loses_a_condition)
        *good = sorting.good;
    return sorting.draft;
}
