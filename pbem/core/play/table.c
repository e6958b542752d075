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

bool may_roll(struct table *table)
{
    if (!table->granted)
        table->granted = table->dice && (!table->dice->ready || table->dice->ready(table->dice->context));
    table->wants_dice = !table->granted;
    return table->granted;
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

int roll(struct table *table, const struct die *die)
{
    assert(table->granted && die->sides > 0);
    const int face = table->dice->roll(table->dice->context, die->sides, die->secret);
    table->rolls++;
    if (table->story) {
        const unsigned audience = die->secret ? VIEWER(UMPIRE) : EVERYONE;
        struct happening *happening =
            add_facts(table->story, HAPPENING_ROLL, die->purpose, audience, die->facts);
        happening->die = *die;
        happening->die.facts = NO_FACTS;
        happening->face = face;
    }
    return face;
}

void roll_result(struct table *table, const char *format, ...)
{
    if (!table->story)
        return;
    struct happening *happening = last_happening(table->story);
    while (happening->kind != HAPPENING_ROLL) {
        assert(happening > table->story->happenings.items);
        happening--;
    }
    va_list arguments;
    va_start(arguments, format);
    happening->result = arena_vformat(table->story->arena, format, arguments);
    va_end(arguments);
}

void emit(struct table *table, int type, unsigned audience, struct facts facts)
{
    if (table->story)
        add_facts(table->story, HAPPENING_EVENT, type, audience, facts);
}

void emit_list(struct table *table, const int32_t *values, int count)
{
    if (!table->story)
        return;
    struct happening *happening = last_happening(table->story);
    *LIST_ADD(table->story->arena, happening->values) = count;
    for (int i = 0; i < count; i++)
        *LIST_ADD(table->story->arena, happening->values) = values[i];
}

void emit_text(struct table *table, const char *text)
{
    if (table->story)
        words_add(table->story->arena, &last_happening(table->story)->texts,
                  arena_copy(table->story->arena, text));
}

static bool comes_before(const struct happening *a, const struct happening *b)
{
    for (int i = 0; i < a->values.count && i < b->values.count; i++) {
        if (a->values.items[i] != b->values.items[i])
            return a->values.items[i] < b->values.items[i];
    }
    return false;
}

void emit_in_order(struct table *table, const struct event_type *types)
{
    if (!table->story)
        return;
    struct happening *const last = last_happening(table->story);
    struct happening *place = last;
    for (int i = table->story->happenings.count - 2; i >= 0; i--) {
        struct happening *earlier = &table->story->happenings.items[i];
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

void battle_won(struct table *table, int32_t place, int winner)
{
    if (table->battle_count < BATTLES_KEPT)
        table->battles[table->battle_count++] = (struct battle_result){place, winner};
}

void reveal(struct table *table)
{
    table->revealed = true;
}

struct happening *story_add_order(struct story *story, enum happening_kind kind, int seat,
                                  const struct order *order, unsigned audience)
{
    if (!story)
        return NULL;
    struct order *copy = arena_copy_bytes(story->arena, order, sizeof *order);
    if (order->text)
        copy->text = arena_copy(story->arena, order->text);
    struct happening *happening = add_facts(story, kind, NONE, audience, NO_FACTS);
    happening->seat = seat;
    happening->order = copy;
    return happening;
}
