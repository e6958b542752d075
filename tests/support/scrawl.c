#include "scrawl.h"

#include <stdlib.h>
#include <string.h>

#include "../../pbem/core/orders/grammar.h"

void scrawler_start(struct scrawler *scrawler, struct arena *arena, const struct scenario *scenario,
                    struct random *random)
{
    *scrawler = (struct scrawler){.arena = arena, .scenario = scenario, .random = random};
    EACH (name, scenario->names)
        *LIST_ADD(arena, scrawler->values[name->noun]) = name->id;
    for (int noun = 0; noun < scenario->rules->noun_count; noun++) {
        if (!scenario->rules->nouns[noun].read)
            continue;
        EACH (place, scenario->board.places) {
            const struct name_match match =
                name_lookup(arena, scenario, noun, UMPIRE, place->name, strlen(place->name));
            if (match.quality == MATCH_EXACT)
                *LIST_ADD(arena, scrawler->values[noun]) = match.id;
        }
    }
}

static const struct element *element_of(const struct scenario *scenario, int verb, int slot)
{
    EACH (element, pattern_of(scenario, verb)->elements) {
        if (element->slot == slot)
            return element;
    }
    abort();
}

void scrawler_learn(struct scrawler *scrawler, const struct order *order)
{
    for (int i = 0; i < order->count; i++) {
        const int noun = element_of(scrawler->scenario, order->verb, order->terms[i].slot)->noun;
        if (noun != NONE && scrawler->scenario->rules->nouns[noun].read)
            *LIST_ADD(scrawler->arena, scrawler->values[noun]) = order->terms[i].value;
    }
}

static bool pick_value(struct scrawler *scrawler, const struct element *element, int32_t *value)
{
    static const int32_t numbers[] = {0, 1, 1, 1,  2,   2,    2,  3,         3,         4,
                                      5, 6, 9, 45, 180, 1000, -1, 999999999, -999999999};
    if (element->kind == ELEMENT_NUMBER)
        *value = numbers[random_below(scrawler->random, COUNT_OF(numbers))];
    else if (element->kind == ELEMENT_CHOICE)
        *value = random_below(scrawler->random, element->spellings.count);
    else if (scrawler->values[element->noun].count)
        *value = scrawler->values[element->noun]
                     .items[random_below(scrawler->random, scrawler->values[element->noun].count)];
    else
        return false;
    return true;
}

static bool fill_slot(struct scrawler *scrawler, const struct element *element, struct order *order)
{
    if (element->kind == ELEMENT_TEXT) {
        order->text = "some words";
        return true;
    }
    do {
        int32_t value = 0;
        if (!pick_value(scrawler, element, &value))
            return false;
        order_add(order, element->slot, value);
    } while (element->list && order->count < ORDER_MAX_TERMS / 2 && random_below(scrawler->random, 4) == 0);
    return true;
}

bool scrawl(struct scrawler *scrawler, enum verb_kind kind, struct order *order)
{
    const struct ruleset *rules = scrawler->scenario->rules;
    int verb = NONE;
    for (int candidate = 0, seen = 0; candidate < rules->verb_count; candidate++) {
        if (rules->verbs[candidate].kind == kind && random_below(scrawler->random, ++seen) == 0)
            verb = candidate;
    }
    if (verb == NONE)
        return false;
    const struct pattern *pattern = pattern_of(scrawler->scenario, verb);
    order_start(order, verb);
    for (int i = 0; i < pattern->elements.count; i++) {
        const struct element *element = &pattern->elements.items[i];
        if (element->kind == ELEMENT_OPTION && random_below(scrawler->random, 2))
            i = element->skip_to - 1;
        else if (element->slot != NONE && !fill_slot(scrawler, element, order))
            return false;
    }
    return true;
}

void smudge(struct scrawler *scrawler, struct order *order)
{
    if (!order->count || order->verb >= MAX_VERBS)
        return;
    struct term *term = &order->terms[random_below(scrawler->random, order->count)];
    pick_value(scrawler, element_of(scrawler->scenario, order->verb, term->slot), &term->value);
}

bool slot_is_optional(const struct scenario *scenario, int verb, int slot)
{
    return (pattern_optional_slots(pattern_of(scenario, verb)) & SLOT_BIT(slot)) != 0;
}
