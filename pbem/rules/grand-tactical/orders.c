/* The decision that takes a whole half-turn's moves, targets and attacks (2.1). */
#include "rules.h"

/* What must be ordered before an attack. A brigade that moves turns to the enemy unasked. */
static const char *preparation(struct arena *arena, const struct field *field, int unit, int from, int enemy)
{
    const struct position *position = field->position;
    const int target = hex_of(position, enemy);
    struct words steps = {0};
    if (unit_now(position, unit)->square)
        words_add(arena, &steps, "deploy it");
    if (from == hex_of(position, unit) && !is_in_front(position, unit, target))
        words_add(arena, &steps,
                  arena_format(arena, "face it %s",
                               facing_name(position, gt_facing_toward(field, unit, from, target))));
    return steps.count ? arena_format(arena, " (first %s)", words_join(arena, &steps, "and")) : "";
}

/* The hexes from which a brigade could attack each enemy, with the flanks marked. */
static void add_attacks(struct text *line, const struct field *field, int unit)
{
    const struct position *position = field->position;
    struct reach reach = {0};
    if (gt_may_move(field, unit, NONE, NULL))
        reach = gt_reach(line->arena, field, unit);
    else
        *LIST_ADD(line->arena, reach) = (struct hex_step){.hex = hex_of(position, unit)};
    EACH_ID (enemy, troops_of(position, enemy_of_unit(position, unit))) {
        struct words hexes = {0};
        EACH (step, reach) {
            if (distance(position, step->hex, hex_of(position, enemy)) == 1)
                words_add(line->arena, &hexes,
                          arena_format(line->arena, "%s%s%s", hex_name(position, step->hex),
                                       gt_is_flanked_from(position, enemy, step->hex) ? "*" : "",
                                       preparation(line->arena, field, unit, step->hex, enemy)));
        }
        if (hexes.count > 0 && troops_at(field, hex_of(position, enemy)) == enemy)
            text_format(line, "%s %s from %s", line->length ? ";" : "", unit_name(position, enemy),
                        words_join(line->arena, &hexes, NULL));
    }
}

static void list_units(const struct position *position, struct question *question, const char *heading,
                       struct id_list units)
{
    if (units.count > 0)
        question_add_line(question, "%s: %s", heading, gt_unit_names(position, question->arena, units, NULL));
}

static const char *example_march(const struct position *position, int seat, struct arena *arena)
{
    const struct id_list army = troops_of(position, seat);
    const int goal = army.count ? gt_nearest_enemy(position, seat, hex_of(position, army.items[0])) : NONE;
    return goal == NONE ? ""
                        : arena_format(arena, " A division moves in one line, as in \"move %s toward %s\".",
                                       division_of(position, army.items[0])->name, hex_name(position, goal));
}

static const char *orders_prompt(const struct position *position, int seat, struct arena *arena)
{
    const int *movement = setup_of(position)->movement;
    struct words facings = {0};
    for (int facing = 0; facing < FACINGS; facing++)
        words_add(arena, &facings, facing_name(position, facing));
    return arena_format(arena,
                        "Give your whole half-turn: moves first, then targets and attacks. Infantry moves "
                        "%d, cavalry %d, guns %d "
                        "and generals %d; a general rides with the brigade in his hex.%s A unit faces a "
                        "corner (%s), and the hexes "
                        "on each side of that corner are its front. Below, * marks an attack on a flank, "
                        "which gets no reply.",
                        movement[INFANTRY], movement[CAVALRY], movement[ARTILLERY], movement[GENERAL],
                        example_march(position, seat, arena), words_join(arena, &facings, "or"));
}

void gt_ask_orders(struct question *question)
{
    const struct position *position = question->position;
    const int seat = question->seat;
    SURVEY(field, position);
    question->prompt = orders_prompt(position, seat, question->arena);
    struct id_list squares = {0};
    struct id_list leaderless = {0};
    EACH_ID (unit, troops_of(position, seat)) {
        struct text attacks = {.arena = question->arena};
        if (!is_battery(position, unit) && !gt_attack_by(position, unit))
            add_attacks(&attacks, &field, unit);
        if (attacks.length > 0)
            question_add_line(question, "%s (%s) can attack%s", unit_name(position, unit),
                              hex_name(position, hex_of(position, unit)), attacks.data);
        if (unit_now(position, unit)->square)
            id_list_add(&squares, unit);
        if (!gt_is_in_command(position, unit))
            id_list_add(&leaderless, unit);
    }
    gt_list_fire(question);
    list_units(position, question, "In square, until you deploy them", squares);
    list_units(position, question, "Out of command, and so not to move next to an enemy", leaderless);
}

void gt_close_orders(const struct action *action)
{
    SURVEY(field, action->position);
    edit(action->position)->phase = gt_idle_batteries(&field).count > 0 ? PHASE_GUNS_AIM : PHASE_GUNFIRE;
}
