/* Decisions in words, for the order form. */
#include "rules.h"

static const char *objectives(const struct position *position, struct arena *arena)
{
    return b40_hex_names(position, arena, setup_of(position)->objectives, setup_of(position)->objective_count,
                         "and");
}

static void ask_setup(const struct position *position, struct question *question)
{
    question->prompt = arena_format(question->arena,
                                    "Set up anywhere in Belgium, %d land units to a hex at most. Germany "
                                    "sets up next, and has one move in "
                                    "which to take %s. Units that you do not name stay as shown.",
                                    STACKING_LIMIT, objectives(position, question->arena));
    for (unit_set left = b40_in_play(position, setup_of(position)->of_seat[BELGIAN]); left;) {
        const int hex = now(position, first_unit(left))->hex;
        const unit_set here = b40_in_hex(position, left, hex);
        question_add_line(question, "%s: now at %s", b40_unit_names(position, question->arena, here, NULL),
                          b40_hex_name(position, question->arena, hex));
        left &= ~here;
    }
}

/* Units with the same hex and the same points share a line. */
static void list_movers(const struct position *position, unit_set movers, struct question *question)
{
    while (movers) {
        const struct unit_state *first = now(position, first_unit(movers));
        unit_set alike = 0;
        EACH_UNIT (unit, b40_in_hex(position, movers, first->hex))
            alike |= now(position, unit)->points == first->points ? UNIT_BIT(unit) : 0;
        const char *targets = b40_targets(position, question->arena, first_unit(alike));
        question_add_line(question, "%s at %s, %d point%s: %s%s",
                          b40_unit_names(position, question->arena, alike, NULL),
                          place_at(position, first->hex)->name, first->points, plural(first->points),
                          *targets ? "can attack " : "no enemy in reach", targets);
        movers &= ~alike;
    }
}

static void ask_invasion(const struct position *position, struct question *question)
{
    question->prompt = arena_format(
        question->arena,
        "You have one move in which to take %s. %sGive each land unit its whole move. 'blitz' costs a tank 1 "
        "more "
        "point, lets %d units into the battle, and lets the victors go on with the points left. Planes fly "
        "after "
        "Belgium's reaction.",
        objectives(position, question->arena),
        state_of(position)->invaded ? "" : "First deploy anywhere in Germany, if you want another set-up. ",
        TANK_BATTLE_LIMIT);
    list_movers(position, b40_movers(position), question);
}

static void ask_pursuit(const struct position *position, struct question *question)
{
    question->prompt = "Tanks that have won may spend the points that they have left: after the enemy, "
                       "against units that have not "
                       "fought, or through empty hexes. The costs below include 1 for the new battle. Other "
                       "units with as many "
                       "points may be named with them. Planes follow the first attack from their hex, unless "
                       "you fly them to another. "
                       "'pursuit: drive' leaves all this to the referee.";
    list_movers(position, only(position, TANK, b40_movers(position)), question);
}

static void ask_reaction(const struct position *position, struct question *question)
{
    const struct state *state = state_of(position);
    question->prompt = "Each unit that is next to a battle, and not in one, may move into it.";
    for (const struct battle *battle = state->battles; battle < state->battles + state->battle_count;
         battle++) {
        unit_set near = 0;
        EACH_UNIT (unit, b40_in_play(position, setup_of(position)->land[BELGIAN]))
            near |= b40_may_react(position, unit, battle->hex) ? UNIT_BIT(unit) : 0;
        if (near)
            question_add_line(question, "%s, with room for %d: %s",
                              b40_hex_name(position, question->arena, battle->hex),
                              b40_stacking_limit(position, battle->hex) -
                                  count_units(b40_stack(position, BELGIAN, battle->hex)),
                              b40_unit_names(position, question->arena, near, NULL));
    }
}

static void ask_missions(const struct position *position, int seat, struct question *question)
{
    const struct state *state = state_of(position);
    question->prompt =
        "Send planes to battles. One bomber adds its factor to each round. Fighters take on the enemy's "
        "fighters, and "
        "then his bombers. Land combat follows by your standing orders, so change them now if you wish.";
    for (const struct battle *battle = state->battles; battle < state->battles + state->battle_count;
         battle++) {
        unit_set able = 0;
        EACH_UNIT (plane, b40_in_play(position, setup_of(position)->planes[seat]))
            able |= b40_may_fly(position, plane, battle->hex) ? UNIT_BIT(plane) : 0;
        const unit_set enemies = b40_overhead(position, enemy_of(seat), battle->hex);
        if (able)
            question_add_line(
                question, "%s%s%s: in range of %s", b40_hex_name(position, question->arena, battle->hex),
                enemies ? ", against " : "", b40_unit_names(position, question->arena, enemies, "and"),
                b40_unit_names(position, question->arena, able, NULL));
    }
}

/* ---- Within a battle ---- */

static void list_ways_out(const struct position *position, int seat, struct question *question)
{
    int32_t hexes[HEX_SIDES];
    for (int i = 0, count = b40_ways_out(position, seat, hexes); i < count; i++)
        question_add_line(question, "retreat to %s   (%s, room for %d)", place_at(position, hexes[i])->name,
                          place_at(position, hexes[i])->terrain,
                          b40_room_to_retreat(position, seat, hexes[i]));
}

static const char *ask_round(const struct position *position, int seat, struct question *question)
{
    const struct side *enemy = side_of(position, enemy_of(seat));
    const int foe =
        enemy->committed ? enemy->lead : b40_strongest(position, b40_engaged(position, enemy_of(seat)));
    const int rounds = state_of(position)->fight.rounds;
    EACH_UNIT (unit, b40_engaged(position, seat)) {
        const bool ends_pursuit =
            seat == GERMAN && this_battle(position)->tank_battle && printed(position, unit)->arm != TANK;
        question_add_line(question, "fight with %s   (strength %d%s)", printed(position, unit)->name,
                          b40_strength(position, unit).total, ends_pursuit ? "; ends the tank battle" : "");
    }
    if (rounds > 0)
        list_ways_out(position, seat, question);
    return arena_format(question->arena,
                        "choose your unit for round %d%s. The enemy's %s is %s, at strength %d.", rounds + 1,
                        rounds ? ", or withdraw" : "", enemy->committed ? "choice" : "strongest",
                        printed(position, foe)->name, b40_strength(position, foe).total);
}

static const char *ask_in_battle(const struct position *position, const struct decision *decision,
                                 struct question *question)
{
    const int seat = decision->seat;
    const int owed = side_of(position, seat)->hits_owed;
    switch (decision->type) {
    case DECIDE_ROUND:
        return ask_round(position, seat, question);
    case DECIDE_LOSSES:
        EACH_UNIT (unit, b40_engaged(position, seat))
            question_add_line(question, "hit %s   (it can take %d)", printed(position, unit)->name,
                              steps_left(position, unit));
        return arena_format(question->arena,
                            "place the %d hit%s left over, in one order, with a name for each.", owed,
                            plural(owed));
    case DECIDE_BEATEN:
        question_add_line(question, "stand");
        list_ways_out(position, seat, question);
        return question->lines.count > 1
                   ? "the result is an R. Retreat, or stand and take one more hit."
                   : "the result is an R, and there is no way out. Stand and take one more hit, or lose all.";
    default:
        list_ways_out(position, seat, question);
        return arena_format(question->arena, "%s must retreat too.",
                            b40_unit_names(position, question->arena, b40_engaged(position, seat), "and"));
    }
}

void b40_ask(const struct position *position, const struct decision *decision, struct question *question)
{
    switch (decision->type) {
    case DECIDE_SETUP:
        ask_setup(position, question);
        break;
    case DECIDE_INVASION:
        ask_invasion(position, question);
        break;
    case DECIDE_REACTION:
        ask_reaction(position, question);
        break;
    case DECIDE_MISSIONS:
        ask_missions(position, decision->seat, question);
        break;
    case DECIDE_PURSUIT:
        ask_pursuit(position, question);
        break;
    default:
        question->prompt = arena_format(question->arena, "In the battle at %s, %s",
                                        b40_hex_name(position, question->arena, this_battle(position)->hex),
                                        ask_in_battle(position, decision, question));
        break;
    }
}
