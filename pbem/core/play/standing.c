#include "pbem/core/play/game.h"

int topic_count(const struct ruleset *rules)
{
    int count = 0;
    for (int verb = 0; verb < rules->verb_count; verb++) {
        if (rules->verbs[verb].kind == VERB_STANDING && rules->verbs[verb].topic >= count)
            count = rules->verbs[verb].topic + 1;
    }
    return count;
}

const struct order *standing_defaults(const struct scenario *scenario)
{
    const struct ruleset *rules = scenario->rules;
    const bool reformed = read_with(scenario, REFORM_AS_MEANT);
    struct order *defaults = ARENA_ARRAY(scenario->arena, struct order, topic_count(rules));
    for (int verb = rules->verb_count - 1; verb >= 0; verb--) {
        if (rules->verbs[verb].kind != VERB_STANDING)
            continue;
        order_start(&defaults[rules->verbs[verb].topic], verb);
        order_add(&defaults[rules->verbs[verb].topic], 0, reformed ? rules->verbs[verb].reformed_default : 0);
    }
    return defaults;
}

static int scope_of(const struct ruleset *rules, const struct order *order, int32_t scope[ORDER_MAX_TERMS])
{
    const int slot = rules->verbs[order->verb].scope_slot;
    return slot ? order_values(order, slot, scope) : 0;
}

/* Whether nothing is left for the older order to govern. */
static bool replaces(const struct ruleset *rules, const struct order *newer, const struct order *older)
{
    if (rules->verbs[newer->verb].topic != rules->verbs[older->verb].topic)
        return false;
    int32_t scope[ORDER_MAX_TERMS];
    const bool newer_is_general = scope_of(rules, newer, scope) == 0;
    const int count = scope_of(rules, older, scope);
    if (newer_is_general || count == 0)
        return newer_is_general && count == 0;
    for (int i = 0; i < count; i++) {
        if (!order_has(newer, rules->verbs[newer->verb].scope_slot, scope[i]))
            return false;
    }
    return true;
}

void standing_give(struct standing *standing, struct arena *arena, const struct order *order)
{
    int kept = 0;
    for (int i = 0; i < standing->given.count; i++) {
        if (!replaces(standing->scenario->rules, order, &standing->given.items[i]))
            standing->given.items[kept++] = standing->given.items[i];
    }
    standing->given.count = kept;
    orders_add(arena, &standing->given, order);
}

const struct order *standing_order(const struct standing *standing, int topic, int32_t subject)
{
    const struct order *general = &standing->scenario->default_orders[topic];
    for (int i = standing->given.count - 1; i >= 0; i--) {
        const struct order *order = &standing->given.items[i];
        const struct verb *verb = &standing->scenario->rules->verbs[order->verb];
        if (verb->topic != topic)
            continue;
        if (!verb->scope_slot || order_value(order, verb->scope_slot, NONE) == NONE)
            general = order;
        else if (order_has(order, verb->scope_slot, subject))
            return order;
    }
    return general;
}

int standing_choice(const struct standing *standing, int topic, int32_t subject)
{
    return order_value(standing_order(standing, topic, subject), 0, 0);
}
