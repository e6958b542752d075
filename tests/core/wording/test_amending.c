/* Changes to unplayed orders, in seeded games: no line is lost or doubled in silence. */
#include "support/check.h"

#include <string.h>

#include "support/reading.h"

#include "pbem/core/wording/amending.h"
#include "pbem/core/wording/shapes.h"

enum { DECISIONS = 10, OLD_LINES = 8 };

struct tally {
    int whole;
    int replaced;
};

static int times_in(const struct words *lines, const char *text)
{
    int times = 0;
    EACH (line, *lines)
        times += same_text(*line, text);
    return times;
}

/* A group's name may give way to those of its members, so this asks only for a line of the same verb. */
static bool has_line_like(const struct words *lines, const char *text)
{
    EACH (line, *lines) {
        if (strncmp(*line, text, strcspn(text, " ") + 1) == 0)
            return true;
    }
    return false;
}

static void check_change(const struct bot_turn *turn, const struct amendment *amendment, struct tally *tally)
{
    SCOPED_ARENA(arena);
    const struct amended amended = amendment_apply(&arena, amendment, turn->game, turn->seat);
    const char *new = amendment->lines.items[0];
    int repeats = 0;
    EACH (old, amendment->draft) {
        repeats += same_text(old->text, new);
        if (times_in(&amended.lines, old->text)) {
            tally->whole++;
            continue;
        }
        tally->replaced++;
        REQUIRE(has_line_like(&amended.left_out, old->text), "'%s' loses '%s' in silence", new, old->text);
    }
    const int times = times_in(&amended.lines, new);
    REQUIRE(times >= 1 && times <= greater(repeats, 1), "'%s' is there %d times", new, times);
}

static void change_bots_orders(const struct bot_turn *turn, void *tally)
{
    SCOPED_ARENA(arena);
    const struct scenario *scenario = turn->game->position.scenario;
    const struct orders others = game_suggest_some(&arena, turn->game, turn->seat, turn->random, OLD_LINES);
    struct amendment amendment = {0};
    for (int i = 0; i < lesser(turn->orders->count, OLD_LINES) && turn->orders->items[i].verb < MAX_VERBS;
         i++)
        *LIST_ADD(&arena, amendment.draft) = (struct draft_line){
            order_print(&arena, scenario, &turn->orders->items[i]), random_below(turn->random, 4) == 0};
    const struct order *new = others.count ? &others.items[random_below(turn->random, others.count)] : NULL;
    if (!amendment.draft.count || !new || new->verb >= MAX_VERBS || ends_decision(scenario, new->verb))
        return;
    words_add(&arena, &amendment.lines, order_print(&arena, scenario, new));
    for (amendment.change = CHANGE_UNSAID; amendment.change < CHANGE_AFRESH; amendment.change++)
        check_change(turn, &amendment, tally);
}

static void every_old_line_is_kept_or_listed(void **state)
{
    (void)state;
    struct tally tally = {0};
    visit_bot_turns(DECISIONS, false, change_bots_orders, &tally);
    REQUIRE(tally.whole > 100 && tally.replaced > 30, "only %d lines kept and %d replaced", tally.whole,
            tally.replaced);
}

static void a_line_is_cut_round_its_unread_words(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"II to Visé, III wibbles, IV to Verviers", "+II to Visé -III wibbles +IV to Verviers "},
        {"Wibble II, III and IV to Visé", "-Wibble II, III and IV to Visé "},
        {"II wibbles to Visé, III goes there too", "-II wibbles to Visé, III goes there too "},
        {"II wibbles, then attacks Liège", "-II wibbles, then attacks Liège "},
        {"II, III and IV wibble. LB to Visé", "-II, III and IV wibble. +LB to Visé "}};
    SCOPED_ARENA(arena);
    const struct scenario *scenario = scenario_named(&arena, "belgium-1914");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct draft_lines parts = draft_of_unread(&arena, scenario, 0, cases[i][0]);
        struct text marked = {.arena = &arena};
        EACH (part, parts)
            text_format(&marked, "%c%s ", part->refused ? '-' : '+', part->text);
        assert_string_equal(text_string(&marked), cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_old_line_is_kept_or_listed),
                                       cmocka_unit_test(a_line_is_cut_round_its_unread_words)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
