/* What the picked units can be told. */
#include "gestures.h"

#include <string.h>

#include "pbem/core/orders/choices.h"
#include "pbem/core/play/plan.h"

struct trial trial_of(const struct hand *hand, const struct order *order)
{
    return (struct trial){&hand->stage->game->position, hand->seat, order, NULL};
}

int32_t value_named(const struct hand *hand, int noun, const char *name)
{
    const struct name_match match =
        name_lookup(hand->arena, hand->stage->game->position.scenario, noun, hand->seat, name, strlen(name));
    return match.quality == MATCH_EXACT ? match.id : NONE;
}

const struct piece *piece_named(const struct view *view, const char *name)
{
    EACH (piece, view->pieces) {
        if (same_text(piece->name, name))
            return piece;
    }
    return NULL;
}

/* Room is left for a value in each other slot. */
static bool add_units(const struct hand *hand, struct deed *deed)
{
    const struct element *actor = deed->shape.actor;
    if (!hand->units.count || hand->units.count > (actor->list ? ORDER_MAX_TERMS - MAX_SLOTS : 1))
        return false;
    EACH (name, hand->units) {
        const int32_t unit = value_named(hand, actor->noun, *name);
        if (unit == NONE)
            return false;
        order_add(&deed->order, actor->slot, unit);
    }
    return true;
}

/* With no units yet. */
static struct deeds bare_deeds(const struct hand *hand)
{
    const struct scenario *scenario = hand->stage->game->position.scenario;
    const struct question *question = stage_question(hand->stage, hand->seat);
    struct deeds deeds = {0};
    for (int verb = 0; question && verb < scenario->rules->verb_count; verb++) {
        const struct deed deed = {shape_of(scenario, verb), order_of(verb),
                                  (question->idle_verbs & VERB_BIT(verb)) != 0};
        if ((scenario->rules->verbs[verb].answers & ANSWERS(question->type)) &&
            !(scenario->idle_verbs & VERB_BIT(verb)) && deed.shape.actor)
            *LIST_ADD(hand->arena, deeds) = deed;
    }
    return deeds;
}

struct deeds deeds_of(const struct hand *hand)
{
    const struct deeds bare = bare_deeds(hand);
    struct deeds deeds = {0};
    EACH (deed, bare) {
        if (add_units(hand, deed))
            *LIST_ADD(hand->arena, deeds) = *deed;
    }
    return deeds;
}

/* An offer may rely on the slots before its own, so the first is filled in every way. */
static void mark_actors(const struct hand *hand, const struct order *order, int slot, int actor_slot,
                        bool *marks)
{
    const struct trial trial = trial_of(hand, order);
    const struct value_list values = choices_for(hand->arena, &trial, slot);
    EACH (value, values) {
        const struct order longer = order_with(*order, slot, *value);
        if (slot == actor_slot)
            marks[*value] = true;
        else
            mark_actors(hand, &longer, actor_slot, actor_slot, marks);
    }
}

/* Orders that start with their units are quickly searched, and are nearly always enough. */
struct words pieces_to_order(struct arena *arena, struct stage *stage, int seat)
{
    const struct hand hand = {arena, stage, seat, {0}};
    const struct scenario *scenario = stage->game->position.scenario;
    const struct view *view = stage_view(stage, seat);
    const struct deeds deeds = bare_deeds(&hand);
    const int noun = plan_noun(scenario->rules, "a unit");
    bool *marks = ARENA_ARRAY(arena, bool, deeds.count ? scenario->printed_names[noun].count : 0);
    struct words names = {0};
    for (int slot = 0; slot < 2 && deeds.count && !names.count; slot++) {
        EACH (deed, deeds) {
            if (!deed->rare && deed->shape.actor->slot == slot)
                mark_actors(&hand, &deed->order, 0, slot, marks);
        }
        EACH (piece, view->pieces) {
            const int32_t unit = piece->seat == seat ? value_named(&hand, noun, piece->name) : NONE;
            if (unit != NONE && marks[unit])
                words_add(arena, &names, piece->name);
        }
    }
    return names;
}

/* NULL if another slot comes before the units. */
static const char *start_of(const struct hand *hand, const struct shape *shape)
{
    struct text start = {.arena = hand->arena};
    for (const struct element *element = shape->pattern->elements.items; element != shape->actor; element++) {
        if (element->slot != NONE)
            return NULL;
        if (element->kind == ELEMENT_WORDS)
            text_format(&start, "%s ", element->spellings.items[0]);
    }
    text_add(&start, words_join(hand->arena, &hand->units, NULL));
    return text_string(&start);
}

struct words order_starts(const struct hand *hand)
{
    const struct deeds deeds = deeds_of(hand);
    struct words starts = {0};
    EACH (deed, deeds) {
        const char *start = start_of(hand, &deed->shape);
        const struct trial trial = trial_of(hand, &deed->order);
        bool is_new = start && !deed->rare;
        EACH (earlier, starts)
            is_new = is_new && !same_text(*earlier, start);
        if (is_new && can_be_finished(&trial))
            words_add(hand->arena, &starts, start);
    }
    return starts;
}
