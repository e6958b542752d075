/* Reads and judges lines by the referee's own functions, and counts their odds. */
#include "requests.h"

#include <string.h>

#include "pbem/core/orders/talk.h"
#include "pbem/core/play/plan.h"
#include "pbem/core/wording/likeness.h"
#include "pbem/core/wording/wording.h"

enum { MOST_TRIALS_AT_ONCE = 10000 };

static void add_line(struct arena *arena, const struct page *page, struct block *block, const char *typed)
{
    const char *text =
        order_without_comment(arena, page->scenario, page->seat, trimmed(arena, typed, strlen(typed)));
    const int number = ++block->end.line;
    if (*text)
        *LIST_ADD(arena, block->lines) = (struct line){.text = text, .span = {number, 1, text_width(text)}};
}

/* ---- Typing ---- */

/* Standing orders and talk do not wait their turn, so they go first, and a standing order is dropped for one
 * that replaces it. */
static void out_in_order(struct text *out, const char *key, const struct page *page,
                         const struct orders *orders)
{
    const struct scenario *scenario = page->scenario;
    struct standing standing = {.scenario = scenario};
    EACH (order, *orders) {
        if (verb_of(scenario->rules, order->verb)->kind == VERB_STANDING)
            standing_give(&standing, out->arena, order);
    }
    out_open(out, key, '[');
    EACH (order, standing.given)
        out_text(out, NULL, order_print(out->arena, scenario, order));
    for (int plays = 0; plays <= 1; plays++) {
        EACH (order, *orders) {
            if (verb_of(scenario->rules, order->verb)->kind == (plays ? VERB_PLAY : VERB_TALK) &&
                order->verb != VERB_CUT)
                out_text(out, NULL, order_print(out->arena, scenario, order));
        }
    }
    out_close(out, ']');
}

static void check_all_are_asked(const struct page *page, const struct orders *orders,
                                struct diagnostics *diagnostics)
{
    struct orders marked = *orders;
    const int errors = diagnostics->errors;
    plans_mark(page->scenario->rules, &marked);
    EACH (order, marked) {
        if (diagnostics->errors == errors)
            check_is_asked(&page->stages, order, diagnostics);
    }
}

static bool awaits_orders(const struct order *line)
{
    return line->verb == VERB_OTHERWISE || (keyword_of(line) != NONE && keyword_of(line) != KEYWORD_STOP);
}

/* A plan or an `if` of one line is closed only by the line after it, so one is supposed. A condition that has
 * no orders under it yet is no mistake. */
static struct orders read_unfinished(const struct page *page, struct block block,
                                     struct diagnostics *diagnostics)
{
    const struct span end = block.end;
    block.lines.capacity = 0;
    add_line(diagnostics->arena, page, &block, "cut");
    struct orders orders = block_read(&block, page->game, page->seat, diagnostics);
    orders.count -= orders.count && orders.items[orders.count - 1].verb == VERB_CUT;
    struct orders judged = orders;
    while (judged.count && awaits_orders(&judged.items[judged.count - 1]))
        judged.count--;
    check_all_are_asked(page, &judged, diagnostics);
    talk_check(&page->game->position, page->seat, &judged, diagnostics);
    game_follow(page->game, page->seat, &judged, end, diagnostics);
    return orders;
}

void answer_typed(struct page *page, struct fields *fields, struct text *out)
{
    struct block block = {0};
    for (int back = page->stages.count - 2; back >= 0; back--)
        add_line(out->arena, page, &block, stage_back(&page->stages, back)->line);
    const struct words typed = remaining_fields(fields);
    EACH (line, typed)
        add_line(out->arena, page, &block, *line);
    struct diagnostics diagnostics = {.arena = out->arena};
    struct orders orders = read_unfinished(page, block, &diagnostics);
    const char *cut = NULL;
    EACH (order, orders)
        cut = order->verb == VERB_CUT ? order->text : cut;
    out_open(out, NULL, '{');
    out_mistakes(out, "mistakes", &diagnostics);
    out_text(out, "cut", cut);
    struct repair repair = {.orders = orders};
    if (!diagnostics.errors || block_mend(out->arena, &block, page->game, page->seat, &repair))
        out_in_order(out, "lines", page, &repair.orders);
    else
        out_text(out, "lines", NULL);
    out_close(out, '}');
}

/* ---- A whole block ---- */

void answer_judge(struct page *page, struct fields *fields, struct text *out)
{
    struct block block = {0};
    const struct words lines = remaining_fields(fields);
    EACH (line, lines)
        add_line(out->arena, page, &block, *line);
    block.end.line++;
    struct diagnostics diagnostics = {.arena = out->arena};
    const struct orders orders = block_read(&block, page->game, page->seat, &diagnostics);
    check_all_are_asked(page, &orders, &diagnostics);
    talk_check(&page->game->position, page->seat, &orders, &diagnostics);
    const struct judgement judgement = game_judge(page->game, page->seat, &orders, block.end, &diagnostics);

    arena_free(&page->outcomes.arena);
    page->outcomes = (struct outcomes){0};
    page->trials = (struct trials){0};
    if (!diagnostics.errors) {
        page->trials = trials_of(&page->outcomes.arena, &judgement, page->seat, 0);
        outcomes_start(&page->outcomes, &page->trials);
    }
    out_open(out, NULL, '{');
    out_mistakes(out, "mistakes", &diagnostics);
    out_close(out, '}');
}

static void out_battles(struct text *out, const struct scenario *scenario, struct outcomes *outcomes)
{
    const int noun = plan_noun(scenario->rules, "a place");
    outcomes_sort_battles(outcomes);
    out_open(out, "battles", '[');
    EACH (battle, outcomes->battles) {
        out_open(out, NULL, '{');
        out_text(out, "place",
                 battle->key.place == NONE ? NULL
                                           : scenario_name(scenario, out->arena, noun, battle->key.place));
        out_number(out, "number", battle->key.winner + 1);
        out_number(out, "fought", battle->fought);
        out_number(out, "won", battle->won);
        out_close(out, '}');
    }
    out_close(out, ']');
}

void answer_odds(struct page *page, struct fields *fields, struct text *out)
{
    struct outcomes *outcomes = &page->outcomes;
    const int more = next_number(fields, 1, MOST_TRIALS_AT_ONCE);
    if (!page->trials.start)
        return;
    trials_run(&page->trials, (int)outcomes->trials, (int)outcomes->trials + more, outcomes);
    out_open(out, NULL, '{');
    out_number(out, "trials", outcomes->trials);
    out_battles(out, page->scenario, outcomes);
    out_open(out, "seats", '[');
    for (int seat = 0; seat < page->scenario->seat_count; seat++) {
        out_open(out, NULL, '{');
        out_text(out, "seat", page->scenario->seats[seat]);
        out_number(out, "lost", outcomes->lost[seat]);
        out_number(out, "wins", outcomes->wins[seat]);
        out_close(out, '}');
    }
    out_close(out, ']');
    out_open(out, "lines", '[');
    long lapses = 0;
    for (int i = 0; i < outcomes->line_count; i++) {
        lapses += outcomes->first_lapses[i];
        out_open(out, NULL, '{');
        out_text(
            out, "text",
            order_print(out->arena, page->scenario, &page->trials.start->players[page->seat].lines.items[i]));
        out_number(out, "lapses", lapses);
        out_close(out, '}');
    }
    out_close(out, ']');
    out_close(out, '}');
}
