/* The decisions in words, for the order form. */
#include "rules.h"

/* The hexes from which a brigade could attack each enemy, with the flanks marked. */
static void add_attacks(struct text *line, const struct field *field, int unit)
{
    const struct position *position = field->position;
    struct reach reach = {0};
    if (gt_may_move(field, unit, NONE, NULL))
        reach = gt_reach(line->arena, field, unit);
    else
        *LIST_ADD(line->arena, reach) = (struct hex_step){.hex = hex_of(position, unit)};
    EACH_UNIT (enemy, troops_of(position, enemy_of_unit(position, unit))) {
        struct words hexes = {0};
        EACH (step, reach) {
            if (distance(position, step->hex, hex_of(position, enemy)) == 1)
                words_add(line->arena, &hexes,
                          arena_format(line->arena, "%s%s", hex_name(position, step->hex),
                                       gt_is_flanked_from(position, enemy, step->hex) ? "*" : ""));
        }
        if (hexes.count > 0 && troops_at(field, hex_of(position, enemy)) == enemy)
            text_format(line, "%s %s from %s", line->length ? ";" : "", unit_name(position, enemy),
                        words_join(line->arena, &hexes, NULL));
    }
}

static void list_fire(const struct field *field, struct question *question)
{
    EACH_UNIT (battery, gt_idle_batteries(field))
        question_add_line(
            question, "fire %s at %s", unit_name(field->position, battery),
            gt_unit_names(field->position, question->arena, gt_gun_targets(field, battery), "or"));
}

static void list_units(const struct position *position, struct question *question, const char *heading,
                       struct units units)
{
    if (units.count > 0)
        question_add_line(question, "%s: %s", heading, gt_unit_names(position, question->arena, units, NULL));
}

static const char *example_march(const struct position *position, int seat, struct arena *arena)
{
    const struct units army = troops_of(position, seat);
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

static void ask_orders(const struct field *field, int seat, struct question *question)
{
    const struct position *position = field->position;
    question->prompt = orders_prompt(position, seat, question->arena);
    struct units squares = {0};
    struct units leaderless = {0};
    EACH_UNIT (unit, troops_of(position, seat)) {
        struct text attacks = {.arena = question->arena};
        if (!is_battery(position, unit) && !gt_attack_by(position, unit))
            add_attacks(&attacks, field, unit);
        if (attacks.length > 0)
            question_add_line(question, "%s (%s) can attack%s", unit_name(position, unit),
                              hex_name(position, hex_of(position, unit)), attacks.data);
        if (unit_now(position, unit)->square)
            units_add(&squares, unit);
        if (!gt_is_in_command(position, unit))
            units_add(&leaderless, unit);
    }
    list_fire(field, question);
    list_units(position, question, "In square, until you deploy them", squares);
    list_units(position, question, "Out of command, and so not to move next to an enemy", leaderless);
}

static void ask_skirmish(const struct field *field, int seat, struct question *question)
{
    const struct position *position = field->position;
    question->prompt =
        "These brigades have two enemies in front. Name one for all of a brigade's skirmish dice, "
        "or both to split them. Those that you leave out split their dice.";
    EACH_UNIT (unit, gt_undecided_skirmishers(field, seat))
        question_add_line(question, "skirmish %s at %s", unit_name(position, unit),
                          gt_unit_names(position, question->arena, gt_skirmish_targets(field, unit), "or"));
}

static void ask_square(const struct position *position, struct question *question)
{
    const struct attack *attack = current_attack(position);
    question->prompt = arena_format(question->arena, "%s charges %s, which would form square on %d or less.",
                                    unit_name(position, attack->unit), unit_name(position, attack->target),
                                    gt_square_handful(position, attack).hits_on);
    question_add_line(question, "form square");
    question_add_line(question, "stay in line");
}

static void ask_retreat(const struct position *position, struct question *question)
{
    const int unit = state_of(position)->beaten;
    const struct hexes hexes = gt_retreat_hexes(position);
    question->prompt = arena_format(question->arena, "%s is beaten, and must retreat from %s.",
                                    unit_name(position, unit), hex_name(position, hex_of(position, unit)));
    for (int i = 0; i < hexes.count; i++)
        question_add_line(question, "retreat to %s", hex_name(position, hexes.items[i]));
}

static void ask_advance(const struct position *position, struct question *question)
{
    const struct attack *attack = current_attack(position);
    question->prompt = arena_format(question->arena, "%s has won, and may advance into %s.",
                                    unit_name(position, attack->unit), hex_name(position, attack->hex));
    question_add_line(question, "advance");
    question_add_line(question, "stay");
}

void gt_ask(const struct position *position, const struct decision *decision, struct question *question)
{
    SURVEY(field, position);
    switch (decision->type) {
    case DECIDE_ORDERS:
        ask_orders(&field, decision->seat, question);
        break;
    case DECIDE_GUNS:
        question->prompt = "These batteries have no target yet. Those that you leave out hold their fire.";
        list_fire(&field, question);
        break;
    case DECIDE_SKIRMISH:
        ask_skirmish(&field, decision->seat, question);
        break;
    case DECIDE_SQUARE:
        ask_square(position, question);
        break;
    case DECIDE_RETREAT:
        ask_retreat(position, question);
        break;
    default:
        ask_advance(position, question);
        break;
    }
}
