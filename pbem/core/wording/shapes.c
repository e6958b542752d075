#include "pbem/core/wording/shapes.h"

#include "outlook.h"

int key_index(const struct element *element, const char *key)
{
    for (int i = 0; element && i < element->keys.count; i++) {
        if (same_text(element->keys.items[i], key))
            return i;
    }
    return NONE;
}

static bool is_piece_or_place(const struct scenario *scenario, int noun)
{
    const struct noun *kind = &scenario->rules->nouns[noun];
    return kind->subject || noun == place_noun(scenario) || same_text(kind->key, scenario->rules->piece_noun);
}

static bool is_direction(const struct scenario *scenario, const struct element *element)
{
    if (element->kind != ELEMENT_NOUN)
        return element->kind == ELEMENT_CHOICE && key_index(element, "north") != NONE;
    const char *key = scenario->rules->nouns[element->noun].key;
    return same_text(key, "facing") || same_text(key, "direction");
}

static const struct element *actor_of(const struct scenario *scenario, const struct pattern *pattern)
{
    const struct element *actor = NULL;
    EACH (element, pattern->elements) {
        if (element->kind == ELEMENT_NOUN && scenario->rules->nouns[element->noun].subject &&
            (!actor || key_index(element - 1, "with") != NONE))
            actor = element;
    }
    return actor;
}

static void add_number(struct shape *shape, const struct element *element)
{
    const struct pattern *pattern = shape->pattern;
    const struct element *next =
        element + 1 < pattern->elements.items + pattern->elements.count ? element + 1 : NULL;
    shape->measure = key_index(next, "yards") != NONE  ? MEASURE_YARDS
                     : key_index(next, "dice") != NONE ? MEASURE_DICE
                                                       : MEASURE_NONE;
    /* One such as "shift 2" is nothing without its own word. */
    const bool named = element - 1 > pattern->elements.items && element[-1].kind == ELEMENT_WORDS;
    if (shape->measure || !named)
        shape->number = element;
}

struct shape shape_of(const struct scenario *scenario, int verb)
{
    const struct pattern *pattern = pattern_of(scenario, verb);
    struct shape shape = {pattern, pattern_optional_slots(pattern), .actor = actor_of(scenario, pattern)};
    for (int i = 1; i < pattern->elements.count; i++) {
        const struct element *element = &pattern->elements.items[i];
        const struct element *before = element - 1;
        if (is_direction(scenario, element)) {
            *(key_index(before, "facing") != NONE ? &shape.facing : &shape.direction) = element;
        } else if (element->kind == ELEMENT_NUMBER && !shape.number) {
            add_number(&shape, element);
        } else if (element->kind == ELEMENT_NOUN && element != shape.actor &&
                   is_piece_or_place(scenario, element->noun)) {
            if (key_index(before, "via") != NONE) {
                shape.via = element;
            } else if (!shape.goal && (key_index(before, "from") == NONE || !shape.actor)) {
                shape.goal = element;
                shape.lead = i > 1 && before->keys.count ? before : NULL;
            }
        }
    }
    return shape;
}

int head_tier(const struct scenario *scenario, int verb, const char *heads)
{
    int nearest = NONE;
    EACH (spelling, pattern_of(scenario, verb)->elements.items[0].spellings) {
        const int tier = tier_in(heads, *spelling);
        if (tier != NONE && (nearest == NONE || tier < nearest))
            nearest = tier;
    }
    return nearest;
}

bool order_is_a(const struct scenario *scenario, const struct order *order, const char *heads)
{
    return order && order->verb < MAX_VERBS && head_tier(scenario, order->verb, heads) != NONE;
}

bool ends_decision(const struct scenario *scenario, int verb)
{
    return verb != VERB_UNREADABLE && head_tier(scenario, verb, "done") != NONE;
}
