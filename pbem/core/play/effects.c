#include "pbem/core/play/story.h"

#include <assert.h>
#include <string.h>

static int roll_for_practice(void *random, int sides, bool secret)
{
    (void)secret;
    return 1 + random_below(random, sides);
}

struct dice practice_dice(struct random *random)
{
    return (struct dice){.roll = roll_for_practice, .context = random};
}

bool may_roll(struct effects *effects)
{
    if (!effects->granted)
        effects->granted =
            effects->dice && (!effects->dice->ready || effects->dice->ready(effects->dice->context));
    effects->wants_dice = !effects->granted;
    return effects->granted;
}

bool may_look(struct effects *effects)
{
    effects->wants_dice = !effects->dice && !effects->is_true_game;
    return !effects->wants_dice;
}

static struct happening *add_facts(struct story *story, enum happening_kind kind, int type, unsigned audience,
                                   struct facts facts)
{
    struct happening *happening = LIST_ADD(story->arena, story->happenings);
    happening->kind = kind;
    happening->type = type;
    happening->audience = audience;
    for (int i = 0; i < facts.count; i++)
        *LIST_ADD(story->arena, happening->values) = facts.values[i];
    return happening;
}

static struct happening *last_happening(const struct story *story)
{
    assert(story->happenings.count > 0);
    return &story->happenings.items[story->happenings.count - 1];
}

int roll(struct effects *effects, const struct die *die)
{
    assert(effects->granted && die->sides > 0);
    const int face = effects->dice->roll(effects->dice->context, die->sides, die->secret);
    effects->rolls++;
    if (effects->story) {
        const unsigned audience = die->secret ? VIEWER(UMPIRE) : EVERYONE;
        struct happening *happening =
            add_facts(effects->story, HAPPENING_ROLL, die->purpose, audience, die->facts);
        happening->die = *die;
        happening->die.facts = NO_FACTS;
        happening->face = face;
    }
    return face;
}

void roll_result(struct effects *effects, const char *format, ...)
{
    if (!effects->story)
        return;
    struct happening *happening = last_happening(effects->story);
    while (happening->kind != HAPPENING_ROLL) {
        assert(happening > effects->story->happenings.items);
        happening--;
    }
    va_list arguments;
    va_start(arguments, format);
    happening->result = arena_vformat(effects->story->arena, format, arguments);
    va_end(arguments);
}

void emit(struct effects *effects, int type, unsigned audience, struct facts facts)
{
    if (effects->story)
        add_facts(effects->story, HAPPENING_EVENT, type, audience, facts);
}

void emit_list(struct effects *effects, const int32_t *values, int count)
{
    if (!effects->story)
        return;
    struct happening *happening = last_happening(effects->story);
    *LIST_ADD(effects->story->arena, happening->values) = count;
    for (int i = 0; i < count; i++)
        *LIST_ADD(effects->story->arena, happening->values) = values[i];
}

void emit_text(struct effects *effects, const char *text)
{
    if (effects->story)
        words_add(effects->story->arena, &last_happening(effects->story)->texts,
                  arena_copy(effects->story->arena, text));
}

static bool comes_before(const struct happening *a, const struct happening *b)
{
    for (int i = 0; i < a->values.count && i < b->values.count; i++) {
        if (a->values.items[i] != b->values.items[i])
            return a->values.items[i] < b->values.items[i];
    }
    return false;
}

void emit_in_order(struct effects *effects, const struct event_type *types)
{
    if (!effects->story)
        return;
    struct happening *const last = last_happening(effects->story);
    struct happening *place = last;
    for (int i = effects->story->happenings.count - 2; i >= 0; i--) {
        struct happening *earlier = &effects->story->happenings.items[i];
        if (earlier->type == last->type && !comes_before(last, earlier)) {
            place = earlier + 1;
            break;
        }
        if (earlier->type == last->type)
            place = earlier;
        else if (earlier->type != NONE && types[earlier->type].role != EVENT_DETAIL &&
                 types[earlier->type].role != EVENT_MOVE)
            break;
    }
    const struct happening moved = *last;
    memmove(place + 1, place, sizeof *place * (size_t)(last - place));
    *place = moved;
}

void battle_won(struct effects *effects, int32_t place, int winner)
{
    if (effects->battle_count < BATTLES_KEPT)
        effects->battles[effects->battle_count++] = (struct battle_result){place, winner};
}

void reveal(struct effects *effects)
{
    effects->revealed = true;
}

struct happening *story_add_order(struct story *story, enum happening_kind kind, int seat,
                                  const struct order *order, unsigned audience)
{
    if (!story)
        return NULL;
    struct order *copy = arena_copy_bytes(story->arena, order, sizeof *order);
    if (order->text)
        copy->text = arena_copy(story->arena, order->text);
    if (order->reason)
        copy->reason = arena_copy(story->arena, order->reason);
    struct happening *happening = add_facts(story, kind, NONE, audience, NO_FACTS);
    happening->seat = seat;
    happening->order = copy;
    return happening;
}
