/* The wordings in corpus/, which its README describes. */
#include "support/check.h"

#include <glob.h>
#include <string.h>

#include "support/reading.h"

#include "pbem/core/wording/likeness.h"

enum { JUMBLES = 40 };

struct tally {
    int orders;  /* wordings that a person would read as orders */
    int read;    /* those of them that are read so */
    int loose;   /* those of these whose every line would also be played outside a form */
    int remarks; /* the others */
    int wrong;
};

struct position_in_hand {
    const char *seat;
    struct text log;
    const struct game *game;
    struct words words; /* of its wordings */
};

static const char *with_line_ends(struct arena *arena, const char *text, const char *separator)
{
    g_auto(GStrv) lines = g_strsplit(text, separator, 0);
    g_autofree char *joined = g_strjoinv("\n", lines);
    return trimmed(arena, joined, strlen(joined));
}

static bool is_all_orders(const struct scenario *scenario, int seat, const struct block *block)
{
    EACH (line, block->lines) {
        if (order_likeness(scenario, seat, line->text, NULL) != IS_AN_ORDER)
            return false;
    }
    return true;
}

static void try_wording(const struct game *game, int seat, const char *line, struct tally *tally)
{
    SCOPED_ARENA(arena);
    const char *arrow = strstr(line, "  ==>  ") ? strstr(line, "  ==>  ") : strstr(line, "  =/>  ");
    REQUIRE(arrow, "no label: %s", line);
    const char *wording =
        with_line_ends(&arena, arena_copy_bytes(&arena, line, (size_t)(arrow - line)), " \\n ");
    const char *label = with_line_ends(&arena, arrow + strlen("  ==>  "), " | ");
    const struct tried_file read = try_lines(&arena, game, seat, wording);
    const bool is_remark = same_text(label, "refused");
    const struct tried_file meant = is_remark ? read : try_lines(&arena, game, seat, label);
    if (!is_remark && meant.mistakes) {
        print_error("BAD LABEL: %s\n%s", line, meant.mistakes);
        tally->wrong++;
        return;
    }
    const bool must_refuse = is_remark || arrow[3] == '/';
    const bool right = read.mistakes ? must_refuse : !must_refuse && do_the_same(&arena, &read, &meant, seat);
    if (!right)
        print_error("%s: %s\n    as: %s\n%s",
                    read.mistakes                                            ? "REFUSED"
                    : !is_remark && do_the_same(&arena, &read, &meant, seat) ? "NOW READ"
                                                                             : "MISREAD",
                    line, read.printed, read.mistakes ? read.mistakes : "");
    tally->wrong += !right;
    tally->remarks += is_remark;
    tally->orders += !is_remark;
    tally->read += right && !must_refuse;
    tally->loose += right && !must_refuse && is_all_orders(game->position.scenario, seat, &read.block);
}

/* Words of a position's wordings, shuffled. Whatever is made of them must be what the journal's lines will
 * say. */
static void try_jumbles(const struct position_in_hand *position)
{
    const char *setting = getenv("WORDING_JUMBLES");
    struct random random = random_start(1, (uint64_t)position->words.count);
    for (long left = setting ? strtol(setting, NULL, 10) : JUMBLES; position->words.items && left > 0;
         left--) {
        SCOPED_ARENA(arena);
        struct text text = {.arena = &arena};
        for (int runs = 1 + random_below(&random, 4); runs > 0; runs--) {
            const int first = random_below(&random, position->words.count);
            for (int i = first, end = first + 1 + random_below(&random, 4);
                 i < lesser(end, position->words.count); i++)
                text_format(&text, "%s ", position->words.items[i]);
            text_add(&text, random_below(&random, 4) ? "" : "\n");
        }
        const int seat = scenario_seat(position->game->position.scenario, position->seat);
        const struct tried_file read = try_lines(&arena, position->game, seat, text_string(&text));
        if (read.mistakes || !read.orders.count)
            continue;
        const struct tried_file again =
            try_lines(&arena, position->game, seat, with_line_ends(&arena, read.printed, " | "));
        REQUIRE(!again.mistakes && same_text(again.printed, read.printed), "'%s' gives '%s', and that '%s'",
                text_string(&text), read.printed, again.printed);
    }
}

static void add_words(struct arena *arena, const char *line, struct words *words)
{
    const struct words all = words_split(arena, line, ' ');
    for (int i = 0; i < all.count && *all.items[i]; i++) {
        if (!same_text(all.items[i], "\\n"))
            words_add(arena, words, all.items[i]);
    }
}

static void try_file(const char *path, struct tally *tally)
{
    SCOPED_ARENA(arena);
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    struct position_in_hand position = {0};
    const struct words lines = words_split(&arena, text, '\n');
    EACH (line, lines) {
        const char *seat = after_prefix(*line, "position ");
        if (seat && !strstr(*line, ">  ")) {
            try_jumbles(&position);
            position = (struct position_in_hand){.seat = arena_copy_bytes(&arena, seat, strcspn(seat, ":")),
                                                 .log = {.arena = &arena}};
        } else if (**line == '|') {
            text_format(&position.log, "%s\n", *line + 1 + ((*line)[1] == ' '));
        } else if (**line && **line != '#') {
            position.game =
                position.game ? position.game : game_after_log(&arena, text_string(&position.log));
            try_wording(position.game, scenario_seat(position.game->position.scenario, position.seat), *line,
                        tally);
            add_words(&arena, *line, &position.words);
        }
    }
    try_jumbles(&position);
}

static void each_wording_is_read_as_its_label_says(void **state)
{
    (void)state;
    const char *other = getenv("WORDINGS");
    const char *pattern = other ? other : "tests/core/wording/corpus/*.txt";
    glob_t paths;
    struct tally tally = {0};
    assert_int_equal(glob(pattern, 0, NULL, &paths), 0);
    for (size_t i = 0; i < paths.gl_pathc; i++)
        try_file(paths.gl_pathv[i], &tally);
    globfree(&paths);
    print_message("%s: %d of %d orders are read, %d of them outside a form too; %d others\n", pattern,
                  tally.read, tally.orders, tally.loose, tally.remarks);
    assert_int_equal(tally.wrong, 0);
    assert_true(tally.orders + tally.remarks >= 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_wording_is_read_as_its_label_says)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
