/* What the picked units can be told. */
#include "gestures.h"

#include <string.h>

#include "pbem/core/orders/choices.h"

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
    if (!actor || !hand->units.count || hand->units.count > (actor->list ? ORDER_MAX_TERMS - MAX_SLOTS : 1))
        return false;
    EACH (name, hand->units) {
        const int32_t unit = value_named(hand, actor->noun, *name);
        if (unit == NONE)
            return false;
        order_add(&deed->order, actor->slot, unit);
    }
    return true;
}

struct deeds deeds_of(const struct hand *hand)
{
    const struct scenario *scenario = hand->stage->game->position.scenario;
    const struct question *question = stage_question(hand->stage, hand->seat);
    struct deeds deeds = {0};
    for (int verb = 0; question && verb < scenario->rules->verb_count; verb++) {
        if (!(scenario->rules->verbs[verb].answers & ANSWERS(question->type)) ||
            (scenario->idle_verbs & VERB_BIT(verb)))
            continue;
        struct deed deed = {shape_of(scenario, verb), order_of(verb),
                            (question->idle_verbs & VERB_BIT(verb)) != 0};
        if (add_units(hand, &deed))
            *LIST_ADD(hand->arena, deeds) = deed;
    }
    return deeds;
}

static bool can_be_ordered(struct stage *stage, int seat, const char *name)
{
    SCOPED_ARENA(scratch);
    const struct hand hand = {&scratch, stage, seat, {&name, 1, 1}};
    const struct deeds deeds = deeds_of(&hand);
    EACH (deed, deeds) {
        const struct trial trial = trial_of(&hand, &deed->order);
        if (!deed->rare && can_be_finished(&trial))
            return true;
    }
    return false;
}

struct words pieces_to_order(struct arena *arena, struct stage *stage, int seat)
{
    const struct view *view = stage_view(stage, seat);
    struct words names = {0};
    EACH (piece, view->pieces) {
        if (piece->seat == seat && can_be_ordered(stage, seat, piece->name))
            words_add(arena, &names, piece->name);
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
        bool is_new = start != NULL;
        EACH (earlier, starts)
            is_new = is_new && !same_text(*earlier, start);
        if (is_new && can_be_finished(&trial))
            words_add(hand->arena, &starts, start);
    }
    return starts;
}
