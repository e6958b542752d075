/* Rolling the dice that an order has called for, and adding them up (2.1, 2.4). */
#include "rules.h"

#include <string.h>

int ot_throw(struct die die, enum manner manner, const char *purpose, struct effects *effects)
{
    for (int sum = 0;;) {
        const int face = roll(effects, &die);
        emit_text(effects, purpose);
        sum += face;
        if (manner != EXPLODING || face < die.sides)
            return sum;
        memset(die.modifiers, 0, sizeof die.modifiers);
    }
}

/* Where dice are added the modifier goes with the last, and where hits are counted, with each. */
static int roll_one(const struct position *position, int index, struct effects *effects)
{
    const struct last_roll *last = &state_of(position)->roll;
    const struct handful dice = ot_handful(last->dice);
    const int32_t facts[] = {last->dice, index + 1, ot_dice_in(dice) > 1};
    struct die die = {DIE_ROLL,
                      {facts, COUNT_OF(facts)},
                      state_of(position)->task_seat,
                      ot_die_of(dice, index).sides,
                      .secret = last->secret};
    const bool is_alone = ot_dice_in(dice) == 1 && dice.manner == ADDED;
    const int32_t target = last->hits == NONE && is_alone ? sequel_of(position)->needs - 1 : last->hits;
    if (target != NONE) {
        die.low = clamped(ot_range(target).low - dice.modifier, 1, dice.sides + 1);
        die.high = clamped(ot_range(target).high - dice.modifier, 0, dice.sides);
    }
    if (last->hits != NONE || index == ot_dice_in(dice) - 1)
        die.modifiers[0] = (struct modifier){"modifier", dice.modifier};
    return ot_throw(die, dice.manner, position_text(position, TEXT_PURPOSE), effects);
}

/* A die that exploded is kept as its sum, and shown as "(6 + 6 + 2)". */
static void add_face(struct text *sum, struct handful dice, int face)
{
    const bool exploded = dice.manner == EXPLODING && face > dice.sides;
    text_add(sum, exploded ? "(" : "");
    for (; exploded && face > dice.sides; face -= dice.sides)
        text_format(sum, "%d + ", dice.sides);
    text_format(sum, "%d%s", face, exploded ? ")" : "");
}

/* Sets the total, and returns the working: "3 + 4 + 1 = 8", "6, 2, 5: 2 hits", or for a d66 "35". */
static const char *add_up(struct arena *arena, struct last_roll *last)
{
    const struct handful dice = ot_handful(last->dice);
    const bool counts_hits = last->hits != NONE;
    const char *between = counts_hits ? ", " : dice.manner == TENS_AND_UNITS ? "" : " + ";
    struct text sum = {.arena = arena};
    last->total = counts_hits ? 0 : ot_total(dice, last->faces, dice.modifier);
    struct words dropped = {0};
    for (int i = 0; i < ot_dice_in(dice); i++) {
        last->total += counts_hits && ot_in_range(last->hits, last->faces[i] + dice.modifier);
        if (!ot_is_kept(dice, last->faces, i)) {
            words_add(arena, &dropped, arena_format(arena, "%d", last->faces[i]));
            continue;
        }
        text_add(&sum, ot_die_of(dice, i).count < 0 ? " - " : sum.length ? between : "");
        add_face(&sum, dice, last->faces[i]);
    }
    if (!counts_hits && dice.modifier)
        text_format(&sum, " %c %d", dice.modifier < 0 ? '-' : '+',
                    dice.modifier < 0 ? -dice.modifier : dice.modifier);
    if (counts_hits)
        text_format(&sum, ": %d hit%s", last->total, plural(last->total));
    else if (strchr(text_string(&sum), ' '))
        text_format(&sum, " = %d", last->total);
    if (dropped.count)
        text_format(&sum, ", dropping %s", words_join(arena, &dropped, "and"));
    return text_string(&sum);
}

/* 2.4: the dice live on in the note alone. */
static void seal_roll(struct position *position, struct arena *arena, const char *sum,
                      struct effects *effects)
{
    struct state *state = state_of(position);
    struct text text = {.arena = arena};
    text_add(&text, scenario_name(position->scenario, arena, NOUN_DICE, state->roll.dice));
    if (state->roll.hits != NONE)
        text_format(&text, " hitting on %s",
                    scenario_name(position->scenario, arena, NOUN_RANGE, state->roll.hits));
    const int32_t needs = sequel_of(position)->needs - 1;
    if (needs != NONE)
        text_format(&text, " needing %s", scenario_name(position->scenario, arena, NOUN_RANGE, needs));
    text_format(&text, " for %s: %s%s", position_text(position, TEXT_PURPOSE), sum,
                needs == NONE                           ? ""
                : ot_in_range(needs, state->roll.total) ? ", a success"
                                                        : ", a failure");
    ot_seal_note(position, state->task_seat, (struct note){text_string(&text), true}, effects);
}

static void tell_roll(struct position *position, const char *sum, struct effects *effects)
{
    struct state *state = state_of(position);
    const struct last_roll *last = &state->roll;
    const int32_t needs = sequel_of(position)->needs - 1;
    if (!last->follows) {
        state->has_main_total = true;
        state->main_total = last->total;
    }
    emit(effects, TELL_TOTAL, EVERYONE, FACTS(last->total, last->hits != NONE));
    emit_list(effects, last->faces, ot_dice_in(ot_handful(last->dice)));
    emit_text(effects, sum);
    if (needs != NONE)
        emit(effects, TELL_NEEDED, EVERYONE, FACTS(needs, ot_in_range(needs, last->total)));
    if (last->chart != NONE)
        ot_read_chart(position, state->task_seat, last->chart, last->column, last->total, effects);
}

void ot_step_roll(struct position *position, struct effects *effects)
{
    if (!may_roll(effects))
        return;
    SCOPED_ARENA(scratch);
    struct state *state = state_of(position);
    struct last_roll *last = &state->roll;
    for (int i = 0; i < ot_dice_in(ot_handful(last->dice)); i++)
        last->faces[i] = last->faces[i] ? last->faces[i] : roll_one(position, i, effects);
    const char *sum = add_up(&scratch, last);
    if (last->secret)
        seal_roll(position, &scratch, sum, effects);
    else
        tell_roll(position, sum, effects);
    if (sequel_of(position)->repeats) {
        sequel_of(position)->repeats--;
        memset(last->faces, 0, sizeof last->faces);
        ot_announce_roll(position, state->task_seat, false, NONE, effects);
        return;
    }
    state->task = TASK_NONE;
    if (last->secret) {
        ot_forget_rolls(position);
        last->secret = true;
    }
}
