/* The open table's notation, loader and samples. Its rules are tested by the logs beside this file. */
#include "support/spoil.h"

#include "../../../pbem/rules/open-table/notation.h"
#include "pbem/documents/odds/simulate.h"

typedef bool reader(const void *setup, const char *text, int32_t *id);
typedef void writer(const void *setup, int32_t id, char text[COORDINATE_SIZE]);

/* Pairs of what is read and what is then written, or NULL where it is refused. */
static void assert_spellings(reader *read, writer *write, const char *const (*pairs)[2], int count)
{
    for (int i = 0; i < count; i++) {
        int32_t id = 0;
        char text[COORDINATE_SIZE];
        REQUIRE(read(NULL, pairs[i][0], &id) == (pairs[i][1] != NULL), "'%s' is misjudged", pairs[i][0]);
        if (!pairs[i][1])
            continue;
        write(NULL, id, text);
        assert_string_equal(text, pairs[i][1]);
    }
}

static void dice_are_read_as_players_write_them(void **state)
{
    (void)state;
    static const char *const pairs[][2] = {
        {"d6", "1d6"},
        {"2d6+2-3", "2d6-1"},
        {"d%", "1d100"},
        {"100d1000-999", "100d1000-999"},
        {"0d6", NULL},
        {"101d6", NULL},
        {"d1", NULL},
        {"d1001", NULL},
        {"2d6+1000", NULL},
        {"2d6+", NULL},
        {"d6+d4", "1d6+1d4"},
        {"9+2d6", "2d6+9"},
        {"d20-d4+d8-3", "1d20-1d4+1d8-3"},
        {"4d6kh3", "4d6kh3"},
        {"4d6dl1+2", "4d6kh3+2"},
        {"2d20kl", "2d20kl1"},
        {"3d6k3", "3d6"},
        {"3d6!+1", "3d6!+1"},
        {"20d100-10d100-5d100-99", "20d100-10d100-5d100-99"},
        {"50d100kl49+99", "50d100kl49+99"},
        {"4d6kh5", NULL},
        {"4d6kh0", NULL},
        {"4d6kh3+d4", NULL},
        {"d6!+d4", NULL},
        {"d6+d7", NULL},
        {"-d6", NULL},
        {"d6+d4+d8+d10", NULL},
        {"21d6+d4", NULL},
        {"d6+d4+100", NULL},
        {"9", NULL},
        {"d6+0d4", NULL},
        {"99999999999d6", NULL},
        {"", NULL},
    };
    assert_spellings(ot_read_handful, ot_write_handful, pairs, COUNT_OF(pairs));
}

static void ranges_and_strengths_are_read_as_players_write_them(void **state)
{
    (void)state;
    static const char *const ranges[][2] = {
        {"8+", "8 or more"},  {">7", "8 or more"}, {"<=3", "3 or less"}, {"under4", "3 or less"},
        {"-2to0", "-2 to 0"}, {"2-5", "2 to 5"},   {"5-2", NULL},        {"3-", NULL},
        {">9999", NULL},      {"high", NULL},
    };
    static const char *const strengths[][2] = {
        {"7against3", "7:3"}, {"7-0", "7:0"}, {"-2", "-2"}, {"7:-3", NULL}, {"7:", NULL}};
    assert_spellings(ot_read_range, ot_write_range, ranges, COUNT_OF(ranges));
    assert_spellings(ot_read_strengths, ot_write_strengths, strengths, COUNT_OF(strengths));
}

static void each_mistake_in_a_scenario_is_reported_once(void **state)
{
    (void)state;
    static const char *const mistakes[][4] = {
        {"open-table", "[red, blue]", "[red]", "from 2 to 8 seats"},
        {"open-table", "[red, blue]", "[red, umpire]", "cannot be a seat's name"},
        {"open-table", "[red, blue]", "[red, red]", "already a seat"},
        {"open-table", "tracks:", "rules: {zones: stop}\ntracks:", "needs a map"},
        {"alder-crossing", "cost: 1/2", "cost: 1/5", "expected a cost"},
        {"alder-crossing", "0205, Westby", "Westby", "0305 is not next to 0105"},
        {"alder-crossing", "defence: 5/3, movement: 4", "defence: 5/3, movment: 4",
         "A1 needs a number for 'movement'"},
        {"alder-crossing", "at: 0403", "at: 0404", "one piece too many at 0404"},
        {"alder-crossing", "{roll: 6,", "{roll: 7,", "no row for a roll of 6"},
        {"alder-crossing", "dice: 1d6", "dice: 1d8", "no row for a roll of 7"},
        {"alder-crossing", "{roll: 2, \"1:2\": AL,", "{roll: 2,", "no result in the column '1:2'"},
        {"alder-crossing", "\"1:2\": AE,", "", "no result in the column '1:2'"},
        {"alder-crossing", "\"1:2\": AE", "\"1:2\": AX", "not one of this table's results"},
        {"alder-crossing", "place: Aldwick", "place: Sutton", "an objective already"},
        {"three-crowns", "secret: yes", "secret: yes, ops: yes", "cannot be secret"},
        {"three-crowns", "{name: H1, seat: heron,", "{name: H1,", "a hidden piece needs a seat"},
        {"three-crowns", "Harthope, Westmill]", "Harthop, Westmill]", "no place called 'Harthop'"},
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++)
        assert_one_mistake(mistakes[i][0], mistakes[i][1], mistakes[i][2], mistakes[i][3]);
}

static const char *const MISUSES[][4] = {
    {"rostov", "{turn: 3-5}", "{turn: autumn}", "expected a number or a range"},
    {"rostov", "{turn: 3-5}", "autumn", "expected conditions here"},
    {"rostov", "{turn: 3-5}", "{role: attacker}", "a phase cannot depend on a role"},
    {"rostov", "{turn: 3-5}", "{seat: soviet}", "would never come"},
    {"rostov", "{step_cost: 2, no_return: yes}", "{ownership: no}", "'ownership' cannot depend on a class"},
    {"rostov", "{permits: place}", "{permits: add}", "cannot depend on a class or a place"},
    {"rostov", "arrives: 3", "arrives: event", "no 'does' places it"},
    {"three-crowns", "copies: 6, ops: 1", "when: {class: light}", "cannot depend on a class"},
    {"three-crowns", "copies: 6, ops: 1", "turn: 2", "give it a 'when'"},
    {"rostov", "{turn: 3-5}", "{turns: 3-5}", "did you mean 'turn'?"},
    {"rostov", "{turn: 3-5}", "{turn: }", "a value is missing"},
    {"rostov", "{class: armour, track", "{class: tanks, track", "no class of piece called 'tanks'"},
    {"rostov", "{phase: Rail}\n", "{phase: Train}\n", "no phase called 'Train'"},
    {"rostov", "{Mud: 1}", "{Mudd: 1}", "no track called 'Mudd'"},
    {"rostov", "track: {Mud: 1}", "track: Mud", "expected a track and its value"},
    {"rostov", "{seat: soviet}", "{seat: russian}", "write german or soviet"},
    {"rostov", "role: attacker", "role: both", "write attacker or defender"},
    {"rostov", "terrain: clear,", "terrain: steppe,", "no terrain called 'steppe'"},
    {"rostov", "held: yes", "held: no", "write not: {held: yes}"},
    {"rostov", "{movement: /2}", "{movement: halved}", "expected a change such as"},
    {"rostov", "{movement: /2}", "{movement: /0}", "expected a change such as"},
    {"rostov", "{movement: /2}", "{speed: /2}", "unknown key 'speed'"},
    {"rostov", "{fort: {shift: -2}}", "{forts: {shift: -2}}", "'forts' is not a choice"},
    {"rostov", "only_along: railways", "only_along: roads", "the map has none of these"},
    {"rostov", "\"1:2\"\n", "half\n", "expected odds such as 1:2"},
    {"rostov", "paid_from: Replacements", "paid_from: Men", "no track called 'Men'"},
    {"rostov", "  paid_from: Replacements\n", "", "means nothing without 'paid_from'"},
    {"rostov", "  stacking: 2\n", "", "means nothing without 'stacking'"},
    {"rostov", "forbids: bookkeeping", "forbids: seal", "write bookkeeping, move"},
    {"rostov", "  forbids: bookkeeping\n", "", "nothing to permit"},
    {"rostov", "own_shifts: no", "table: Weather", "goes by column"},
    {"rostov", "does: set Mud to 0}", "does: set Mire to 0}", "no track called 'Mire'"},
    {"rostov", "does: set Mud to 0}", "does: pass}", "only a player can give this order"},
    {"rostov", "does: set Mud to 0}", "does: draw}", "nothing that this order could act on"},
    {"rostov", "does: set Mud to 0}", "does: set Mud to 0 for german}", "all seats share this track"},
    {"rostov", "does: set Mud to 1}", "does: roll on Weather for more}", "might never end"},
    {"rostov", "ask: no, does: set Mud to 0", "ask: no", "needs a 'does'"},
    {"rostov", "exchange: yes", "attacker_loses: equal", "needs 'defender_loses: all'"},
    {"rostov", "exchange: yes", "exchange: yes, defender_loses: 1", "settles the losses by itself"},
    {"rostov", "allows: attack}", "allows: attack, per: place}", "this phase has no 'ops'"},
    {"rostov", "allows: attack}", "allows: attack, ops: earlier}", "no cards to give ops"},
    {"rostov", "allows: attack}", "allows: attack, order: Mud}", "puts none of them first"},
    {"rostov", "notes: no", "partners_see: cards", "has no 'teams'"},
    {"rostov", "notes: no", "teams: {all: [german, soviet]}", "no opponent"},
    {"rostov", "notes: no", "pools: [{name: Cup}]", "no piece is in this pool"},
    {"rostov", "  - name: Weather\n", "  - {name: Blocks, by: steps}\n  - name: Weather\n",
     "no piece has a value 'fire'"},
    {"three-crowns", "turns: 5", "teams: {a: [heron, fox], b: [fox]}", "fox is in the team a already"},
    {"three-crowns", "turns: 5", "teams: {fox: [heron]}", "cannot also be a team"},
    {"three-crowns", "secret: yes", "secret: yes, order: cards", "so it has no order"},
    {"three-crowns", "deal: 4", "deal: 4\n    aside: yes", "is not dealt"},
    {"three-crowns", "copies: 6, ops: 1", "copeis: 6, ops: 1", "did you mean 'copies'?"},
    {"three-crowns", "copies: 6, ops: 1", "battle: often", "write no, attack, defence or yes"},
    {"three-crowns", "copies: 6, ops: 1", "lasts: long", "write battle, phase, turn or game"},
    {"open-table", "tracks:", "rules: {least_odds: \"1:2\"}\ntracks:", "needs a table for attacks"},
    {"open-table", "tracks:", "pieces: [{name: A, seat: red, hidden: unseen}]\ntracks:", "only on a map"},
    {"open-table", "tracks:",
     "phases: [{name: A, when: {turn: 1}, seats: red}, {name: B, seats: blue}]\ntracks:", "red has no phase"},
    {"open-table", "tracks:",
     "pools: [{name: P}]\npieces: [{name: A, seat: red, pool: P}, {name: B, seat: blue, pool: "
     "P}]\ntracks:",
     "not of the same seat"},
    {"open-table",
     "tracks:", "tables: [{name: T, by: steps}]\npieces: [{name: A, seat: red, fire: good}]\ntracks:",
     "which no table by steps can use"},
    {"open-table", "tracks:", "tables: [{name: T, by: steps, dice: 2d6}]\ntracks:", "one plain die"},
};

static void each_misuse_of_scopes_cards_and_combat_is_reported_once(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(MISUSES); i++)
        assert_one_mistake(MISUSES[i][0], MISUSES[i][1], MISUSES[i][2], MISUSES[i][3]);
}

static void what_is_unlikely_to_be_meant_gets_a_warning(void **state)
{
    (void)state;
    static const char *const doubts[][4] = {
        {"three-crowns", "hidden: yes", "hiden: yes", "did you mean 'hidden'?"},
        {"alder-crossing", "seat: amber,", "side: amber,", "did you mean 'seat'?"},
        {"three-crowns", "arrives: 3", "arrives: 9", "the game ends before this turn"},
        {"three-crowns", "deal: 4", "deal: 9", "too few cards"},
        {"open-table", "tracks:", "win_at: 5\ntracks:", "nothing scores"},
        {"rostov", "{turn: 3-5}", "{turn: 8-9}", "no such turn"},
        {"rostov", "{Mud: 1}", "{Mud: 2}", "never has such a value"},
        {"rostov", "special:", "special:\n  - {name: Snow, when: {turn: 7}}", "changes nothing"},
        {"rostov", "bombard: at range", "bombard: yes", "every attacker"},
        {"rostov", "own_shifts: no", "sight: 2", "no piece has 'hidden: unseen'"},
    };
    for (int i = 0; i < COUNT_OF(doubts); i++) {
        SCOPED_ARENA(arena);
        struct diagnostics diagnostics = {.arena = &arena};
        assert_non_null(scenario_changed(doubts[i][0], doubts[i][1], doubts[i][1], &diagnostics));
        assert_int_equal(diagnostics.list.count, 0);
        assert_non_null(scenario_changed(doubts[i][0], doubts[i][1], doubts[i][2], &diagnostics));
        assert_contains(diagnostics_print(&diagnostics, false), doubts[i][3]);
    }
}

static void whatever_loads_can_be_played(void **state)
{
    (void)state;
    static const char *const values[] = {"0", "[]"};
    assert_true(play_with_each_value_replaced("alder-crossing", values, COUNT_OF(values)) > 0);
    assert_true(play_with_each_value_replaced("three-crowns", values, COUNT_OF(values)) > 0);
    assert_true(play_with_each_value_replaced("rostov", values, COUNT_OF(values)) > 0);
}

static void every_seat_of_a_sample_wins_a_tenth_of_bot_games(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    for (const char *const *name = (const char *const[]){"alder-crossing", "three-crowns", "rostov",
                                                         "salt-war", "four-banners", NULL};
         *name; name++) {
        const struct scenario *scenario = scenario_named(&arena, *name);
        const struct tally tally =
            simulate(&(struct simulation){.scenario = scenario, .games = 60, .threads = 1, .host = NONE});
        for (int seat = 0; seat < scenario->seat_count; seat++)
            REQUIRE(tally.wins[seat] * 10 >= tally.games, "%s wins %ld of %ld", scenario->seats[seat],
                    tally.wins[seat], tally.games);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dice_are_read_as_players_write_them),
        cmocka_unit_test(ranges_and_strengths_are_read_as_players_write_them),
        cmocka_unit_test(each_mistake_in_a_scenario_is_reported_once),
        cmocka_unit_test(each_misuse_of_scopes_cards_and_combat_is_reported_once),
        cmocka_unit_test(what_is_unlikely_to_be_meant_gets_a_warning),
        cmocka_unit_test(whatever_loads_can_be_played),
        cmocka_unit_test(every_seat_of_a_sample_wins_a_tenth_of_bot_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
