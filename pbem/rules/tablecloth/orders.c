/* The decision that takes a whole half-bound's moves, targets, charges and strategic moves (2.2). */
#include "rules.h"

static void add_prospects(struct text *line, const struct position *position, int unit)
{
    const unit_set targets = tc_targets(position, unit);
    const unit_set charge_targets = tc_charge_targets(position, unit);
    if (targets)
        text_format(line, ", can fire at %s", tc_unit_names(position, line->arena, targets, "or"));
    if (charge_targets)
        text_format(line, ", can charge %s", tc_unit_names(position, line->arena, charge_targets, "or"));
}

/* Where it is, where `advance` would take it, and what it could do from each. */
static void list_brigade(const struct position *position, int unit, struct question *question)
{
    const struct stance *stance = &now(position, unit)->stance;
    struct text line = {.arena = question->arena};
    text_format(&line, "%s (%d): %s, %s %s", name_of(position, unit), movement_left(position, unit),
                square_name(stance->guide).text, tc_formation_names[stance->formation],
                facing_names[stance->facing]);
    add_prospects(&line, position, unit);
    struct position *copy = position_copy(question->arena, position);
    if (tc_advance_fully(copy, unit)) {
        const bool has_prospects = tc_targets(copy, unit) || tc_charge_targets(copy, unit);
        text_format(&line, has_prospects ? "; if first moved to %s" : "; advances to %s",
                    square_name(now(copy, unit)->stance.guide).text);
        add_prospects(&line, copy, unit);
    }
    question_add_line(question, "%s", text_string(&line));
}

void tc_ask_orders(struct question *question)
{
    const struct position *position = question->position;
    const struct setup *setup = setup_of(position);
    question->prompt = arena_format(question->arena,
                                    "Your half of bound %d. Write moves first, then any targets, charges and "
                                    "strategic moves; brigades fire "
                                    "without an order. A move names the square for the guide: the head of a "
                                    "column, or the middle of a line "
                                    "(of two middle squares, the brigade's left). Turning costs %d and "
                                    "forming %d. \"all\" or a command's name "
                                    "stands for its units. Each unit, with its movement and its guide:",
                                    state_of(position)->bound, setup->turn_cost, setup->formation_cost);
    EACH_UNIT (unit, tc_on_table(position, brigades_of(position, question->seat)))
        list_brigade(position, unit, question);
    EACH_UNIT (officer, tc_officers_of(position, question->seat)) {
        const int brigade = tc_brigade_with(position, officer);
        question_add_line(question, "%s (%d): %s, officer of grade %d%s%s", name_of(position, officer),
                          movement_left(position, officer), square_name(guide_of(position, officer)).text,
                          printed(position, officer)->grade, brigade == NONE ? "" : ", with ",
                          brigade == NONE ? "" : name_of(position, brigade));
    }
}

void tc_close_orders(const struct action *action)
{
    tc_begin_fire(action->position, action->effects);
}
