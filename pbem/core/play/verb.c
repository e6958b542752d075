/* Calls a verb's handlers, and gives them what they all need. */
#include "pbem/core/play/game.h"

#include <assert.h>

void offer_value(struct offer *offer, int32_t value)
{
    *LIST_ADD(offer->arena, offer->listed) = value;
}

void offer_all(struct offer *offer)
{
    for (int32_t choice = 0; choice < offer->choice_count; choice++)
        offer_value(offer, choice);
    if (offer->noun == NONE)
        return;
    const struct words *names = &offer->position->scenario->printed_names[offer->noun];
    for (int32_t id = 0; id < names->count; id++) {
        if (names->items[id] && !order_has(offer->order, offer->slot, id))
            offer_value(offer, id);
    }
}

void offer_number(struct offer *offer, int32_t example)
{
    *LIST_ADD(offer->arena, offer->examples) = example;
}

void offer_point(struct offer *offer, int32_t example)
{
    offer_number(offer, example);
    offer->of_points = true;
}

static bool succeeds_on_a_copy(const struct verb *verb, const struct trial *trial)
{
    SCOPED_ARENA(scratch);
    struct effects unheard = {0};
    return verb->attempt(&(struct action){position_copy(&scratch, trial->position), trial->seat, trial->order,
                                          &unheard, trial->why});
}

bool order_is_legal(const struct trial *trial)
{
    const struct ruleset *rules = trial->position->scenario->rules;
    if (trial->order->verb == VERB_DONE)
        return !rules->allows_done || rules->allows_done(trial);
    if (trial->order->reason)
        return rules->allows_exception(trial);
    const struct verb *verb = &rules->verbs[trial->order->verb];
    return (!rules->allows || rules->allows(trial)) && (!verb->check || verb->check(trial)) &&
           (!verb->attempt || succeeds_on_a_copy(verb, trial));
}

void order_carry_out(const struct action *action)
{
    const struct ruleset *rules = action->position->scenario->rules;
    const struct verb *verb = &rules->verbs[action->order->verb];
    if (action->order->reason)
        rules->tell_exception(action);
    if (verb->apply) {
        verb->apply(action);
        return;
    }
    const bool done = verb->attempt(action);
    assert(done);
    (void)done;
}
