/* The bots' orders in seeded games, put in other words. */
#include "support/check.h"

#include <string.h>

#include "support/reading.h"

enum { DECISIONS = 40, TRIES = 3 };

/* The first of a row is a pattern for a canonical order. The others say the same. */
static const char *const rewordings[][9] = {
    {"^move (.+) to ([^ ]+|[^,]+)$", "\\1 to \\2", "\\1 -> \\2", "\\1 moves to \\2", "\\1 will go to \\2",
     "bring \\1 up to \\2", "\\1: into \\2", "\\1 is moving to \\2"},
    {"^move (.+) toward (.+)$", "\\1 toward \\2", "\\1 heads for \\2", "\\1 should move towards \\2"},
    {"^move (.+) to (.+) facing (.+)$", "\\1 to \\2 and face \\3", "\\1 goes to \\2, facing \\3",
     "\\1 to \\2 \\3"},
    {"^move (.+) to (.+) via (.+)$", "\\1 through \\3 to \\2", "\\1 to \\2 by way of \\3"},
    {"^march (.+) toward (.+)$", "\\1 marches toward \\2", "\\1 takes the road towards \\2"},
    {"^attack (.+) with (.+)$", "\\2 attacks \\1", "\\2 will assault \\1", "have \\2 attack \\1",
     "\\2 vs \\1", "using \\2, storm \\1"},
    {"^blitz (.+) with (.+)$", "\\2 blitzes \\1", "\\2 will blitz \\1"},
    {"^charge (.+) at (.+)$", "\\1 charges \\2", "\\1 attacks \\2", "charge \\2 with \\1"},
    {"^fire ([^ ].*) at (.+)$", "\\1 fires at \\2", "\\1 opens fire on \\2", "shoot at \\2 with \\1"},
    {"^bombard (.+) with (.+)$", "\\2 fires at \\1", "fire \\2 at \\1", "\\2 shells \\1"},
    {"^fly (.+) to (.+)$", "\\1 to \\2", "\\1 flies to \\2", "send \\1 to \\2"},
    {"^deploy (.+) at (.+)$", "put \\1 in \\2", "\\1 at \\2", "\\1 starts in \\2"},
    {"^retreat (.+) to (.+)$", "\\1 falls back to \\2", "\\1 withdraws to \\2", "\\1 to \\2"},
    {"^(?:face|turn) (.+) ([a-z]+)$", "\\1 faces \\2", "\\1 turns to the \\2", "\\1 to face \\2"},
    {"^advance (.+) ([0-9]+)$", "\\1 forward \\2", "\\1 advances \\2 squares"},
    {"^(?:lose|hit|reduce) ([^,]+)$", "\\1 loses a step", "\\1 takes the hit"},
    {"^play (.+)$", "use \\1", "I'm playing \\1"},
    {"^(?:done|pass)$", "nothing more", "no changes", "that's all"},
};

static const char *const dressings[] = {
    "\\0", "\\0.", "- \\0", "2) \\0", "please \\0", "OK, \\0, thanks", "then \\0!", "\\U\\0"};
/* Each makes a remark of any order. */
static const char *const spoilers[] = {
    "\\0?",       "don't \\0",     "not \\0", "maybe \\0", "should \\0 now?",
    "\\0 or not", "\\0, I wonder", "~\\0~",   "never \\0", "why \\0"};

static const char *rewritten(struct arena *arena, const char *pattern, const char *text,
                             const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autofree char *result = g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);
    return arena_copy(arena, result);
}

/* NULL if no row has this order. */
static const char *in_other_words(struct arena *arena, const char *order, struct random *random)
{
    struct words ways = {0};
    for (int row = 0; row < COUNT_OF(rewordings); row++) {
        for (int i = 1; rewordings[row][i] && g_regex_match_simple(rewordings[row][0], order, 0, 0); i++)
            words_add(arena, &ways, rewritten(arena, rewordings[row][0], order, rewordings[row][i]));
    }
    return ways.count ? rewritten(arena, "^.+$", ways.items[random_below(random, ways.count)],
                                  dressings[random_below(random, COUNT_OF(dressings))])
                      : NULL;
}

struct tally {
    int tried;
    int read;
};

static const char *joined(struct arena *arena, const struct words *lines, int changed, const char *instead)
{
    struct text text = {.arena = arena};
    for (int i = 0; i < lines->count; i++)
        text_format(&text, "%s\n", i == changed ? instead : lines->items[i]);
    return text_string(&text);
}

static void try_file(const struct game *game, int seat, const struct orders *orders, struct random *random,
                     struct tally *tally)
{
    SCOPED_ARENA(arena);
    struct words lines = {0};
    EACH (order, *orders)
        words_add(&arena, &lines, order_print(&arena, game->position.scenario, order));
    const struct tried_file canonical = try_lines(&arena, game, seat, joined(&arena, &lines, NONE, NULL));
    REQUIRE(!canonical.mistakes &&
                same_text(joined(&arena, &lines, NONE, NULL),
                          arena_format(&arena, "%s\n", rewritten(&arena, " \\| ", canonical.printed, "\\n"))),
            "canonical orders are read as: %s\n%s", canonical.printed, canonical.mistakes);
    for (int i = 0; i < TRIES && lines.items; i++) {
        const int line = random_below(random, lines.count);
        /* "Nothing more" ends the decision in hand, and never one that its writer has not seen. */
        const bool is_last_of_moves =
            line == lines.count - 1 &&
            (!line || g_regex_match_simple("^(move|deploy|fly) ", lines.items[line - 1], 0, 0));
        const bool ends_another =
            g_regex_match_simple("^(done|pass)$", lines.items[line], 0, 0) && !is_last_of_moves;
        const char *wording = ends_another || orders->items[line].text
                                  ? NULL
                                  : in_other_words(&arena, lines.items[line], random);
        if (!wording)
            continue;
        const struct tried_file read = try_lines(&arena, game, seat, joined(&arena, &lines, line, wording));
        REQUIRE(read.mistakes || do_the_same(&arena, &read, &canonical, seat), "%s: '%s' for '%s' gives: %s",
                game->position.scenario->name, wording, lines.items[line], read.printed);
        tally->tried++;
        tally->read += !read.mistakes;
        const char *remark =
            rewritten(&arena, "^.+$", wording, spoilers[random_below(random, COUNT_OF(spoilers))]);
        REQUIRE(try_lines(&arena, game, seat, joined(&arena, &lines, line, remark)).mistakes,
                "'%s' is played", remark);
    }
}

static void try_turn(const struct bot_turn *turn, void *tally)
{
    try_file(turn->game, turn->seat, turn->orders, turn->random, tally);
}

static void a_rewording_never_gives_a_different_legal_order(void **state)
{
    (void)state;
    struct tally tally = {0};
    visit_bot_turns(DECISIONS, true, try_turn, &tally);
    print_message("%d of %d rewordings are read\n", tally.read, tally.tried);
    assert_true(tally.tried > 400 && tally.read * 10 >= tally.tried * 9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_rewording_never_gives_a_different_legal_order)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
