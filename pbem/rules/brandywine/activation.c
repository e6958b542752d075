/* A command's activation: what its seat is asked, and rallying (3.1, 4.7). */
#include "movement_plan.h"

#include <string.h>

void bw_begin_activation(struct position *position, int command, struct effects *effects)
{
    struct state *state = edit(position);
    const int seat = command_of(position, command)->seat;
    bw_enter_phase(position, PHASE_ACTIVATION);
    state->active = command;
    state->in_cup[command] = false;
    state->owes[seat] = true;
    emit(effects, TELL_ACTIVATION, EVERYONE, FACTS(seat, command));
}

/* 4.7 */
bool bw_may_rally(const struct position *position, int unit, struct refusal *why)
{
    if (!bw_may_act(position, unit, why))
        return false;
    if (!block_of(position, unit)->spent)
        return refuse(why, "4.7", "%s is not spent", name_of(position, unit));
    for (int enemy = 0; enemy < unit_count(position); enemy++) {
        if (stands_for(position, enemy, enemy_of(seat_of(position, unit))) &&
            (bw_touch(position, unit, enemy) || bw_field_covers(position, enemy, centre_of(position, unit))))
            return refuse(why, "4.7", "%s cannot rally under the fire of %s", name_of(position, unit),
                          bw_handle_name(position, enemy));
    }
    return true;
}

static void rally(const struct action *action, int unit)
{
    edit_block(action->position, unit)->spent = false;
    edit_block(action->position, unit)->acted = true;
    emit(action->effects, TELL_RALLY, EVERYONE, FACTS(unit));
}

void bw_offer_rally(struct offer *offer)
{
    bw_offer_units_that(offer, bw_may_rally, false);
}

bool bw_attempt_rally(const struct action *action)
{
    struct id_list units;
    if (!bw_select(action, 0, bw_may_rally, false, &units))
        return false;
    for (int i = 0; i < units.count; i++)
        rally(action, units.items[i]);
    return true;
}

/* 3.4: the column that the opening command's general rides with, on the first turn; or NONE. */
static int opening_column(const struct position *position)
{
    const struct state *state = state_of(position);
    if (!played_with(position, REFORM_AS_MEANT) || state->phase != PHASE_ACTIVATION || state->turn != 1 ||
        state->active != setup_of(position)->first_command)
        return NONE;
    return unit_of(position, command_of(position, state->active)->general)->arrival;
}

/* A column that has come on as far as it can leaves its last block by the entry. */
static bool is_entry_clear(const struct position *position, int seat, struct point entry)
{
    EACH_ID (unit, bw_blocks_on_map(position, seat)) {
        if (plane_within(centre_of(position, unit), entry, 2 * column_interval(position)))
            return false;
    }
    return true;
}

/* 3.4: the next block of the opening column, if it has the room and the time to come on; or NONE. */
static int block_that_must_enter(const struct position *position)
{
    const int arrival = opening_column(position);
    for (int unit = 0; arrival != NONE && unit < unit_count(position); unit++) {
        if (unit_of(position, unit)->arrival != arrival || !is_waiting(position, unit) ||
            is_general(position, unit) || bw_waiting_ahead_of(position, unit, NULL) != NONE)
            continue;
        const struct point entry = start_of(position, unit);
        struct order order = order_with(order_of(ORDER_MARCH), MOVE_UNITS, unit);
        order_add(&order, MOVE_HOW_FAR, GO_TOWARD);
        order_add(&order, MOVE_PLACE, plane_id(entry));
        if (is_entry_clear(position, seat_of(position, unit), entry) &&
            order_is_legal(&(struct trial){position, seat_of(position, unit), &order, NULL}))
            return unit;
    }
    return NONE;
}

bool bw_allows_done(const struct trial *trial)
{
    const int unit = block_that_must_enter(trial->position);
    if (unit == NONE)
        return true;
    refusal_depends_on_others(trial->why);
    refusal_help(trial->why, "bring the column on, as in: march all toward PLACE");
    return refuse(trial->why, "3.4", "%s must come on in this turn, and so must all that can follow it",
                  name_of(trial->position, unit));
}

void bw_close_activation(const struct action *action)
{
    bw_close_decision(action);
    for (int unit = 0; unit < unit_count(action->position); unit++) {
        if (bw_is_led_now(action->position, unit) && bw_may_rally(action->position, unit, NULL))
            rally(action, unit);
    }
    edit(action->position)->phase = PHASE_BOMBARDMENT;
}

bool bw_routine_activation(const struct routine *routine, struct order *order)
{
    const int command = state_of(routine->position)->active;
    const int choice = standing_choice(routine->standing, TOPIC_ACTIVATIONS, command);
    order_start(order, VERB_DONE);
    return (choice == PASS_ALWAYS ||
            (choice == PASS_WHEN_QUIET && !bw_is_threatened(routine->position, command))) &&
           block_that_must_enter(routine->position) == NONE;
}

/* ---- Asking ---- */

/* The enemies that a brigade could attack with no other target named. */
static struct id_list open_to_attack(const struct question *question, int brigade)
{
    const struct position *position = question->position;
    struct id_list enemies = {0};
    EACH_ID (enemy, bw_blocks_on_map(position, enemy_of(question->seat))) {
        struct order order;
        bw_write_action(&order, ORDER_ATTACK, block_of(position, enemy)->handle,
                        bw_brigade_name(position, brigade));
        if (order_is_legal(&(struct trial){position, question->seat, &order, NULL}))
            id_list_add(&enemies, enemy);
    }
    return enemies;
}

static const char OUT_OF_COMMAND[] = " (out of command)";

static const char *remark_on(const struct position *position, int unit)
{
    const struct unit *facts = unit_of(position, unit);
    if (is_waiting(position, unit))
        return "";
    if (bw_in_contact(position, unit))
        return " (in contact)";
    if (block_of(position, unit)->spent)
        return bw_may_rally(position, unit, NULL) ? " (spent, can rally)" : " (spent)";
    const bool needs_command = !facts->light && facts->kind != ARTILLERY;
    return needs_command && !bw_in_command(position, facts->command, centre_of(position, unit))
               ? OUT_OF_COMMAND
               : "";
}

static void list_brigade(struct question *question, int brigade)
{
    const struct position *position = question->position;
    struct words names = {0};
    struct text chances = {.arena = question->arena};
    struct id_list enemies;
    const char *where = "waiting";
    for (int unit = unit_count(position) - 1; unit >= 0; unit--) {
        if (unit_of(position, unit)->brigade == brigade && is_on_map(position, unit))
            where = scenario_name(position->scenario, question->arena, NOUN_PLACE,
                                  bw_square_at(position, centre_of(position, unit)));
    }
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (unit_of(position, unit)->brigade != brigade || !bw_may_march(position, unit, NULL))
            continue;
        words_add(question->arena, &names,
                  arena_format(question->arena, "%s%s", name_of(position, unit), remark_on(position, unit)));
        if (bw_may_bombard(position, unit, NULL) && bw_targets(position, unit, &enemies))
            text_format(&chances, "; %s can bombard %s", name_of(position, unit),
                        bw_handle_names(position, question->arena, &enemies));
    }
    if (names.count == 0)
        return;
    enemies = open_to_attack(question, brigade);
    if (enemies.count)
        text_format(&chances, "; can attack %s", bw_handle_names(position, question->arena, &enemies));
    question_add_line(question, "%s, %s: %s%s", setup_of(position)->brigades[brigade].name, where,
                      words_join(question->arena, &names, NULL), text_string(&chances));
}

/* 2.5 */
static void explain_command(struct question *question)
{
    bool remarked = false;
    EACH (line, question->lines)
        remarked |= strstr(*line, OUT_OF_COMMAND) != NULL;
    if (remarked)
        question_add_line(question,
                          "Out of command: the block can move, but cannot attack until you move its "
                          "general to within %d yards of it.",
                          tables_of(question->position)->range.command);
}

void bw_ask_activation(struct question *question)
{
    const struct position *position = question->position;
    const struct setup *setup = setup_of(position);
    question->prompt = arena_format(question->arena,
                                    "%s's chit is drawn. Foot move %d yards and horse %d, or %d times as far "
                                    "in a march by road; a square is %d. Name blocks, brigades or \"all\". A "
                                    "general goes along with \"all\" or with his command's "
                                    "name.",
                                    command_of(position, state_of(position)->active)->name,
                                    THIRDS * setup->tables.foot_third, THIRDS * setup->tables.mounted_third,
                                    setup->tables.road_factor, setup->map.board->grid);
    for (int brigade = 0; brigade < setup->brigade_count; brigade++) {
        if (command_of(position, setup->brigades[brigade].command)->seat == question->seat)
            list_brigade(question, brigade);
    }
    struct words generals = {0};
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (seat_of(position, unit) == question->seat && is_general(position, unit) &&
            bw_may_march(position, unit, NULL))
            words_add(question->arena, &generals, name_of(position, unit));
    }
    if (block_that_must_enter(position) != NONE)
        question_add_line(question, "The column must come on now: march all toward PLACE");
    if (generals.count)
        question_add_line(question, "Generals: %s", words_join(question->arena, &generals, NULL));
    explain_command(question);
}
