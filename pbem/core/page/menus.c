/* What the page makes its buttons and menus of. */
#include "requests.h"

#include "pbem/core/orders/choices.h"
#include "pbem/core/orders/options.h"
#include "pbem/core/play/plan.h"
#include "pbem/core/wording/shapes.h"

static void out_verbs(struct text *out, const struct scenario *scenario, const struct decision *decision,
                      uint64_t idle_verbs)
{
    out_open(out, "verbs", '[');
    for (int verb = 0; verb <= VERB_DONE;
         verb = verb + 1 == scenario->rules->verb_count ? VERB_DONE : verb + 1) {
        const uint64_t bit = verb == VERB_DONE ? 0 : VERB_BIT(verb);
        if (!decision_takes(scenario->rules, decision, verb) || (scenario->idle_verbs & bit))
            continue;
        out_open(out, NULL, '{');
        out_text(out, "word", pattern_of(scenario, verb)->elements.items[0].spellings.items[0]);
        out_text(out, "help", verb_of(scenario->rules, verb)->help);
        out_flag(out, "rare", (idle_verbs & bit) != 0);
        out_flag(out, "ends", ends_decision(scenario, verb));
        out_close(out, '}');
    }
    out_close(out, ']');
}

void answer_question(struct page *page, struct fields *fields, struct text *out)
{
    (void)fields;
    struct stage *stage = stage_back(&page->stages, 0);
    const struct question *question = stage_question(stage, page->seat);
    struct decision decision;
    struct order routine;
    if (!question || !stage_decision(stage, page->seat, &decision))
        return;
    const bool is_routine = stage->game != page->game && !stage->game->players[page->seat].begun &&
                            game_routine(stage->game, &decision, &routine);
    out_open(out, NULL, '{');
    out_text(out, "prompt", question->prompt);
    out_words(out, "choices", &question->lines);
    out_text(out, "routine", is_routine ? order_print(out->arena, page->scenario, &routine) : NULL);
    out_verbs(out, page->scenario, &decision, question->idle_verbs);
    out_close(out, '}');
}

void answer_options(struct page *page, struct fields *fields, struct text *out)
{
    const struct stage *stage = stage_back(&page->stages, next_number(fields, 0, 1));
    const struct order_options options =
        order_options(out->arena, stage->game, page->seat, next_field(fields));
    out_open(out, NULL, '{');
    out_flag(out, "complete", options.complete);
    out_open(out, "next", '[');
    EACH (option, options.next) {
        out_open(out, NULL, '{');
        out_text(out, "kind", option->kind);
        out_text(out, "label", option->label);
        out_text(out, "line", option->line);
        out_close(out, '}');
    }
    out_close(out, ']');
    out_close(out, '}');
}

/* ---- Standing orders ---- */

static const struct element *slot_of(const struct pattern *pattern, int slot)
{
    const struct element *element = pattern->elements.items;
    while (element->slot != slot)
        element++;
    return element;
}

static struct value_list legal_values(struct arena *arena, const struct page *page, struct order order,
                                      int slot)
{
    return choices_for(arena, &(struct trial){&page->game->position, page->seat, &order, NULL}, slot);
}

static void out_standing_choices(struct text *out, const struct page *page, int topic)
{
    const struct scenario *scenario = page->scenario;
    out_open(out, "choices", '[');
    for (int verb = 0; verb < scenario->rules->verb_count; verb++) {
        if (scenario->rules->verbs[verb].kind != VERB_STANDING || scenario->rules->verbs[verb].topic != topic)
            continue;
        const struct value_list values = legal_values(out->arena, page, order_of(verb), 0);
        EACH (value, values) {
            const struct order order = order_with(order_of(verb), 0, *value);
            out_text(out, NULL, order_print(out->arena, scenario, &order));
        }
    }
    out_close(out, ']');
}

/* Each is the words that limit an order on the topic, such as "for Cav1". */
static void out_scopes(struct text *out, const struct page *page, const struct order *usual)
{
    const int slot = page->scenario->rules->verbs[usual->verb].scope_slot;
    const struct value_list values =
        slot ? legal_values(out->arena, page, *usual, slot) : (struct value_list){0};
    out_open(out, "scopes", '[');
    EACH (value, values) {
        const struct element *scope = slot_of(pattern_of(page->scenario, usual->verb), slot);
        out_text(out, NULL,
                 arena_format(out->arena, "%s %s", scope[-1].spellings.items[0],
                              scenario_name(page->scenario, out->arena, scope->noun, *value)));
    }
    out_close(out, ']');
}

void answer_standing(struct page *page, struct fields *fields, struct text *out)
{
    (void)fields;
    const struct scenario *scenario = page->scenario;
    const struct stage *file = stage_outside_plan(stage_back(&page->stages, 0));
    const struct standing *standing = &file->game->players[page->seat].standing;
    out_open(out, NULL, '[');
    for (int topic = 0; topic < topic_count(scenario->rules); topic++) {
        const struct order *usual = &scenario->default_orders[topic];
        const struct order *general = standing_order(standing, topic, NONE);
        if ((scenario->idle_verbs & VERB_BIT(usual->verb)) ||
            !legal_values(out->arena, page, order_of(usual->verb), 0).count)
            continue;
        out_open(out, NULL, '{');
        out_text(out, "help", scenario->rules->verbs[usual->verb].help);
        out_text(out, "general", order_print(out->arena, scenario, general));
        out_open(out, "limited", '[');
        EACH (order, standing->given) {
            if (order != general && scenario->rules->verbs[order->verb].topic == topic)
                out_text(out, NULL, order_print(out->arena, scenario, order));
        }
        out_close(out, ']');
        out_standing_choices(out, page, topic);
        out_scopes(out, page, usual);
        out_close(out, '}');
    }
    out_close(out, ']');
}

/* ---- Plans ---- */

static void out_printed(struct text *out, const char *key, const struct page *page, struct order order)
{
    out_text(out, key, order_print(out->arena, page->scenario, &order));
}

static void out_chits(struct text *out, const struct page *page)
{
    const struct stage *file = stage_outside_plan(stage_back(&page->stages, 0));
    const int noun = plan_noun(page->scenario->rules, "a chit");
    out_open(out, "chits", '[');
    for (int32_t chit = 0; noun != NONE && chit < page->scenario->printed_names[noun].count; chit++) {
        SCOPED_ARENA(scratch);
        if (!stage_suppose_drawn(&scratch, file, page->seat, chit))
            continue;
        out_open(out, NULL, '{');
        out_text(out, "name", scenario_name(page->scenario, out->arena, noun, chit));
        out_printed(out, "line", page,
                    order_with(order_with(order_of(VERB_IF_DRAWN), 0, KEYWORD_WHEN), 1, chit));
        out_close(out, '}');
    }
    out_close(out, ']');
}

void answer_plans(struct page *page, struct fields *fields, struct text *out)
{
    (void)fields;
    const struct player *player = &page->game->players[page->seat];
    out_open(out, NULL, '{');
    out_chits(out, page);
    out_printed(out, "end", page, order_of(VERB_END_PLAN));
    out_open(out, "made", '[');
    for (int i = 0; i < player->plans.count; i++) {
        const struct orders lines = plan_lines(player, i);
        out_open(out, NULL, '{');
        out_printed(out, "withdrawal", page,
                    order_with(order_of(VERB_WITHDRAW_PLAN), 0, player->plans.items[i].number));
        out_open(out, "lines", '[');
        EACH (line, lines)
            out_printed(out, NULL, page, *line);
        out_close(out, ']');
        out_close(out, '}');
    }
    out_close(out, ']');
    out_close(out, '}');
}
