/* The three ways that a game ends (2.5, 6.1). */
#include "rules.h"

bool b14_is_key_fort(const struct position *position, int box)
{
    const struct setup *setup = setup_of(position);
    return fort_stands(position, box) && setup->forts[setup->boxes[box].fort].must_fall;
}

static bool key_forts_have_fallen(const struct position *position)
{
    for (int fort = 0; fort < setup_of(position)->fort_count; fort++) {
        if (b14_is_key_fort(position, setup_of(position)->forts[fort].box))
            return false;
    }
    return true;
}

/* A box beyond the line that holds German infantry, or NONE. */
static int box_across_line(const struct position *position)
{
    const struct setup *setup = setup_of(position);
    EACH_UNIT (unit, b14_on_map(position, setup->of_seat[GERMAN] & setup->of_arm[INFANTRY])) {
        if (setup->boxes[box_of(position, unit)].beyond_line)
            return box_of(position, unit);
    }
    return NONE;
}

static bool end_game(struct position *position, int winner)
{
    edit(position)->phase = PHASE_OVER;
    edit(position)->winner = winner;
    return true;
}

bool b14_ends_by_breakthrough(struct position *position, struct effects *effects)
{
    const int box = key_forts_have_fallen(position) ? box_across_line(position) : NONE;
    if (box == NONE)
        return false;
    const bool late = state_of(position)->turn > setup_of(position)->win_by;
    emit(effects, TELL_BREAKTHROUGH, EVERYONE, FACTS(box, late));
    return end_game(position, late ? NONE : GERMAN);
}

bool b14_ends_by_outrage(struct position *position, struct effects *effects)
{
    if (state_of(position)->atrocities < setup_of(position)->atrocity_limit)
        return false;
    emit(effects, TELL_OUTRAGE, EVERYONE, FACTS(state_of(position)->atrocities));
    return end_game(position, ENTENTE);
}

/* Once Germany can no longer draw, no later turn could change the result. */
bool b14_ends_by_time(struct position *position, struct effects *effects)
{
    if (state_of(position)->turn < setup_of(position)->draw_by)
        return false;
    emit(effects, TELL_TIME_UP, EVERYONE, FACTS(state_of(position)->turn));
    return end_game(position, ENTENTE);
}

struct outcome b14_outcome(const struct position *position)
{
    return (struct outcome){.over = state_of(position)->phase == PHASE_OVER,
                            .winner = state_of(position)->winner};
}
