/* Orders to groups, in seeded games: no member is left out in silence. */
#include "support/check.h"

#include <string.h>

#include "support/reading.h"

#include "pbem/core/geometry/plane.h"
#include "pbem/core/geometry/square.h"
#include "pbem/core/orders/choices.h"
#include "pbem/core/play/plan.h"
#include "pbem/core/wording/shapes.h"

enum { DECISIONS = 24 };

static const char *const groups[][2] = {{"all the infantry", "infantry,light,militia"},
                                        {"all the cavalry", "cavalry"},
                                        {"all the guns", "artillery"},
                                        {"all the tanks", "armour"},
                                        {"everyone", "infantry,light,militia,cavalry,artillery,armour"}};

/* A bot's order, and the same for a group. */
static const char *const moves[][2] = {{"^(?:move|advance) .+$", "forward 2"},
                                       {"^(?:move|advance) .+$", "forward"},
                                       {"^(?:move|advance) .+$", "south 1"},
                                       {"^(?:move|march) .+ to(?:ward)? ([^ ]+).*$", "to \\1"},
                                       {"^(?:move|march) .+ to(?:ward)? ([^ ]+).*$", "toward \\1"}};
static const char *const blows[][2] = {{"^attack (.+) with .+$", "attack \\1"},
                                       {"^charge .+ at (.+)$", "charge \\1"},
                                       {"^(?|fire .+ at (.+)|bombard (.+) with .+)$", "fire at \\1"}};

struct tally {
    int moves;
    int blows;
    int named;
};

struct trying {
    struct arena *arena;
    const struct game *game;
    int seat;
    struct tally *tally;
};

static int32_t unit_of(const struct trying *trying, const struct piece *piece)
{
    const struct scenario *scenario = trying->game->position.scenario;
    return name_lookup(trying->arena, scenario, plan_noun(scenario->rules, "a unit"), trying->seat,
                       piece->name, strlen(piece->name))
        .id;
}

/* Whether it is one of the group, and the rules have some move for it. */
static bool is_member(const struct trying *trying, const struct piece *piece, const char *symbols)
{
    const struct scenario *scenario = trying->game->position.scenario;
    struct decision decision;
    if (piece->seat != trying->seat || !piece->on_board || !piece->symbol ||
        !strstr(symbols, piece->symbol) || !game_decision(trying->game, trying->seat, &decision))
        return false;
    /* A fort is a piece, but no unit. */
    if (unit_of(trying, piece) == NONE)
        return false;
    /* Brandywine's `all` is those of the chit that is drawn, though others' light infantry may be named. */
    const int32_t all =
        name_lookup(trying->arena, scenario, plan_noun(scenario->rules, "a unit"), trying->seat, "all", 3).id;
    if (scenario->rules->stands_for &&
        !scenario->rules->stands_for(&trying->game->position, all, unit_of(trying, piece)))
        return false;
    for (int verb = 0; verb < scenario->rules->verb_count; verb++) {
        if (head_tier(scenario, verb, "move") == NONE || !decision_takes(scenario->rules, &decision, verb))
            continue;
        const struct order order =
            order_with(order_of(verb), shape_of(scenario, verb).actor->slot, unit_of(trying, piece));
        if (can_be_finished(&(struct trial){&trying->game->position, trying->seat, &order, NULL}))
            return true;
    }
    return false;
}

static bool is_named(const struct trying *trying, const struct orders *orders, const struct piece *piece)
{
    EACH (order, *orders) {
        const struct element *actor = shape_of(trying->game->position.scenario, order->verb).actor;
        if (actor && order_has(order, actor->slot, unit_of(trying, piece)))
            return true;
    }
    return false;
}

static bool has_moved(const struct view *after, const struct piece *piece)
{
    EACH (now, after->pieces) {
        if (same_text(now->name, piece->name))
            return now->facing != piece->facing || now->at.x != piece->at.x || now->at.y != piece->at.y;
    }
    return true;
}

static bool stands_at_goal(const struct trying *trying, const struct order *order, const struct piece *piece)
{
    const struct scenario *scenario = trying->game->position.scenario;
    const struct element *goal = shape_of(scenario, order->verb).goal;
    if (!goal || goal->noun != plan_noun(scenario->rules, "a place"))
        return false;
    const int32_t place = order_value(order, goal->slot, NONE);
    if (scenario->board.kind == BOARD_PLANE)
        return greater(abs(piece->at.x - plane_point(place).x), abs(piece->at.y - plane_point(place).y)) <=
               scenario->board.grid / 2;
    bool is_there = piece->place == place;
    EACH (cell, piece->cells)
        is_there |= square_index(scenario->board.size, *cell) == place;
    return is_there;
}

static void try_group(const struct trying *trying, const char *const *group, const char *what, bool is_move)
{
    struct arena *arena = trying->arena;
    const char *line = arena_format(arena, "%s %s", group[0], what);
    const struct tried_file file = try_lines(arena, trying->game, trying->seat, line);
    if (file.mistakes || !file.orders.count || file.orders.items[0].verb >= MAX_VERBS)
        return;
    const char *left_out = file.orders.items[file.orders.count - 1].left_out;
    const struct view *after = game_view(arena, file.judgement.game, trying->seat);
    const struct view *before = game_view(arena, trying->game, trying->seat);
    EACH (piece, before->pieces) {
        if (!is_member(trying, piece, group[1]) || is_named(trying, &file.orders, piece))
            continue;
        const bool is_told = left_out && strstr(left_out, piece->name);
        const bool is_there = stands_at_goal(trying, file.orders.items, piece);
        REQUIRE(has_moved(after, piece) || is_there || (is_told && !is_move),
                "%s: '%s' is '%s', without %s at %s", trying->game->position.scenario->name, line,
                file.printed, piece->name, piece->where);
        trying->tally->named += is_told;
    }
    trying->tally->moves += is_move;
    trying->tally->blows += !is_move;
}

static void try_row(const struct trying *trying, const struct orders *orders, const char *const *row,
                    bool is_move)
{
    g_autoptr(GRegex) regex = g_regex_new(row[0], 0, 0, NULL);
    EACH (order, *orders) {
        const char *printed = order_print(trying->arena, trying->game->position.scenario, order);
        if (!g_regex_match(regex, printed, 0, NULL))
            continue;
        g_autofree char *what = g_regex_replace(regex, printed, -1, 0, row[1], 0, NULL);
        for (int i = 0; i < COUNT_OF(groups); i++)
            try_group(trying, groups[i], what, is_move);
        return;
    }
}

static void try_turn(const struct bot_turn *turn, void *tally)
{
    SCOPED_ARENA(scratch);
    const struct trying trying = {&scratch, turn->game, turn->seat, tally};
    for (int row = 0; row < COUNT_OF(moves); row++)
        try_row(&trying, turn->orders, moves[row], true);
    for (int row = 0; row < COUNT_OF(blows); row++)
        try_row(&trying, turn->orders, blows[row], false);
}

static void every_member_takes_part_or_its_writer_is_told(void **state)
{
    (void)state;
    struct tally tally = {0};
    visit_bot_turns(DECISIONS, false, try_turn, &tally);
    print_message("%d moves and %d attacks are read, and %d units named as left out\n", tally.moves,
                  tally.blows, tally.named);
    assert_true(tally.moves > 30 && tally.blows > 10 && tally.named > 10);
}

static void light_infantry_of_another_command_is_named_as_left_out(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct game *game = game_after_log(&arena, "scenario brandywine\n"
                                                     "umpire: place Jag at 1500/9000\n"
                                                     "umpire: begin activation of Grant\n");
    static const char *const lines[][2] = {
        {"move all toward Chadds Ford", "Jag, which must be named"},
        {"Everybody keeps going towards Chadds Ford", "Jag, which must be named"},
        {"all the infantry toward Chadds Ford", "Jag, which must be named"},
        {"all the infantry but Jag toward Chadds Ford", ""},
        {"Jag holds\neveryone toward Chadds Ford", ""},
        {"1st Brigade toward Chadds Ford", ""}};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const struct tried_file file =
            try_lines(&arena, game, scenario_seat(game->position.scenario, "british"), lines[i][0]);
        REQUIRE(!file.mistakes, "%s: %s", lines[i][0], file.mistakes);
        const char *left_out = file.orders.items[0].left_out;
        assert_string_equal(left_out ? left_out : "", lines[i][1]);
    }
}

static void so_is_the_commander_of_the_army(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct game *game = game_after_log(&arena, "scenario brandywine\n"
                                                     "umpire: place Howe HQ, Cornwallis HQ, Lins at F5\n"
                                                     "umpire: begin activation of Cornwallis\n");
    const struct tried_file file = try_lines(&arena, game, scenario_seat(game->position.scenario, "british"),
                                             "Everybody marches toward Osborne's Hill");
    REQUIRE(!file.mistakes, "%s", file.mistakes);
    assert_contains(file.orders.items[0].left_out, "Howe HQ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_member_takes_part_or_its_writer_is_told),
        cmocka_unit_test(light_infantry_of_another_command_is_named_as_left_out),
        cmocka_unit_test(so_is_the_commander_of_the_army)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
