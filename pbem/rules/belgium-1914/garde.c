/* The Garde Civique (3.3). A marker's value is drawn only when it is tried, so the position holds no secret.
 */
#include "rules.h"

int b14_untried_gardes(const struct position *position)
{
    int count = 0;
    for (int box = 0; box < setup_of(position)->box_count; box++)
        count += state_of(position)->gardes[box] == GARDE_UNTRIED;
    return count;
}

/* The markers whose values are yet to be drawn, in scenario order. Returns their number. */
static int list_values_left(const struct position *position, int markers[MAX_GARDES])
{
    int count = 0;
    for (int marker = 0; marker < setup_of(position)->garde_count; marker++) {
        if (!state_of(position)->garde_value_drawn[marker])
            markers[count++] = marker;
    }
    return count;
}

int b14_garde_values_left(const struct position *position)
{
    int markers[MAX_GARDES];
    return list_values_left(position, markers);
}

static int list_free_boxes(const struct position *position, int boxes[MAX_BOXES])
{
    const struct setup *setup = setup_of(position);
    int count = 0;
    for (int i = 0; i < setup->garde_box_count; i++) {
        const int box = setup->garde_boxes[i];
        if (!has_garde(position, box) && !b14_stack(position, GERMAN, box))
            boxes[count++] = box;
    }
    return count;
}

void b14_step_setup(struct position *position, struct effects *effects)
{
    const int wanted = b14_garde_values_left(position) - b14_untried_gardes(position);
    if (wanted > 0 && !may_roll(effects))
        return;
    int32_t posted[MAX_GARDES];
    int count = 0;
    while (count < wanted) {
        int boxes[MAX_BOXES];
        const struct die die = {.purpose = ROLL_GARDE_BOX,
                                .facts = FACTS(count + 1),
                                .seat = NONE,
                                .sides = list_free_boxes(position, boxes)};
        if (die.sides == 0)
            break;
        const int box = boxes[roll(effects, &die) - 1];
        roll_result(effects, "%s", box_name(position, box));
        edit(position)->gardes[box] = GARDE_UNTRIED;
        posted[count++] = box;
    }
    if (count > 0) {
        emit(effects, TELL_GARDE_POSTED, EVERYONE, NO_FACTS);
        emit_list(effects, posted, count);
    }
    b14_begin_turn(position, 1);
}

void b14_try_garde(struct position *position, int box, struct effects *effects)
{
    int markers[MAX_GARDES] = {0};
    const struct die die = {.purpose = ROLL_GARDE_VALUE,
                            .facts = FACTS(box),
                            .seat = NONE,
                            .sides = list_values_left(position, markers)};
    const int marker = markers[roll(effects, &die) - 1];
    const int value = setup_of(position)->garde_values[marker];
    if (value == GARDE_BLANK)
        roll_result(effects, "blank");
    else
        roll_result(effects, "hits on %d", value);
    edit(position)->garde_value_drawn[marker] = true;
    edit(position)->gardes[box] = value == GARDE_BLANK ? GARDE_NONE : value;
    emit(effects, TELL_GARDE_TRIED, EVERYONE, FACTS(box, value));
}
