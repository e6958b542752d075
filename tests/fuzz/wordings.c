/* Orders as people write them. The first line is "SCENARIO FILES", and the rest are the lines of the seat
 * that is awaited in that staged game. A $ and a letter stand for a word of the bot's own orders there, so
 * that the lines have names which mean something. */
#include "harness.h"

#include <string.h>

#include "support/reading.h"

#include "pbem/core/base/ascii.h"
#include "pbem/core/wording/amending.h"
#include "pbem/core/wording/likeness.h"
#include "pbem/files/io/decode.h"

enum { MOST_LINES = 8 };

static struct words names_in_play(struct arena *arena, const struct game *game, int seat)
{
    struct random random = random_start(1, 0);
    const struct orders orders = game_suggest_some(arena, game, seat, &random, MOST_LINES);
    struct words names = {0};
    EACH (order, orders) {
        struct diagnostics ignored = {.arena = arena};
        struct order parsed;
        order_parse(game->position.scenario, seat, order_print(arena, game->position.scenario, order),
                    (struct span){0}, &parsed, &ignored);
        for (int i = 0; i < parsed.count; i++) {
            if (parsed.terms[i].noun != NONE)
                words_add(arena, &names,
                          scenario_name(game->position.scenario, arena, parsed.terms[i].noun,
                                        parsed.terms[i].value));
        }
    }
    return names;
}

static const char *with_names(struct arena *arena, const char *text, const struct words *names)
{
    struct text lines = {.arena = arena};
    const struct words written = words_split(arena, text, '\n');
    for (int i = 0; i < lesser(written.count, MOST_LINES); i++) {
        const char *line = trimmed(arena, written.items[i], strlen(written.items[i]));
        for (const char *at = line; *at; at++) {
            if (*at == '$' && ascii_is_letter(at[1]) && names->count)
                text_add(&lines, names->items[(ascii_lower(*++at) - 'a') % names->count]);
            else
                text_add_bytes(&lines, at, 1);
        }
        text_add(&lines, *line ? "\n" : "");
    }
    return text_string(&lines);
}

/* What a seat cannot see must not change how its words are read. */
static void require_no_leak(struct arena *arena, const struct game *game, int seat, const char *text,
                            const struct tried_file *file)
{
    const struct scenario *scenario = game->position.scenario;
    if (!scenario->has_secrets)
        return;
    struct random random = random_start(1, 0);
    struct game *other = game_copy(arena, game);
    scenario->rules->disguise(&other->position, seat, &random);
    const struct tried_file again = try_lines(arena, other, seat, text);
    REQUIRE(same_text(again.printed, file->printed) && same_text(again.mistakes, file->mistakes),
            "a secret shows in: %s", text);
}

/* The last line as a change to the others, of which the first was refused. */
static void amend_by_last_line(struct arena *arena, const struct game *game, int seat,
                               const struct block *block)
{
    if (block->lines.count < 2)
        return;
    const char *last = block->lines.items[block->lines.count - 1].text;
    struct amendment amendment = {
        draft_of_unread(arena, game->position.scenario, seat, block->lines.items[0].text),
        .change = (enum change_kind)(strlen(last) % CHANGE_AFRESH)};
    for (int i = 1; i < block->lines.count - 1; i++)
        *LIST_ADD(arena, amendment.draft) = (struct draft_line){block->lines.items[i].text, false};
    words_add(arena, &amendment.lines, last);
    draft_refused_mover(arena, &amendment.draft, game, seat);
    const struct amended amended = amendment_apply(arena, &amendment, game, seat);
    REQUIRE(!amended.lines.count || words_have(&amended.lines, last), "the change is lost: %s", last);
}

static bool run(struct arena *arena, struct bytes input)
{
    const char *stage = take_first_line(arena, &input);
    const char *name = take_word(arena, &stage);
    const struct practice *practice = staged_game(arena, name, take_number(&stage));
    struct diagnostics diagnostics = {.arena = arena};
    const char *text =
        practice && !practice->match->outcome.over ? decode_text(&diagnostics, "orders", input) : NULL;
    if (!text)
        return false;
    const struct game *game = practice->match->game;
    const int seat = practice_awaited(practice);
    const struct words names = names_in_play(arena, game, seat);
    text = with_names(arena, text, &names);
    const struct tried_file file = try_lines(arena, game, seat, text);
    EACH (line, file.block.lines)
        order_likeness(game->position.scenario, seat, line->text, NULL);
    require_no_leak(arena, game, seat, text, &file);
    amend_by_last_line(arena, game, seat, &file.block);
    struct orders orders = file.orders;
    if (file.mistakes) {
        require_text(file.mistakes);
        struct repair repair;
        if (!block_mend(arena, &file.block, game, seat, &repair))
            return false;
        EACH (words, repair.left_out)
            require_text(*words);
        orders = repair.orders;
    }
    require_that_they_read_back(arena, game->position.scenario, seat, &orders);
    return !file.mistakes;
}

static void sow(struct arena *arena, struct words *seeds)
{
    static const char *const texts[] = {
        "$a to $b\nthe rest hold",
        "1. $b attacks $a\n2. that's all",
        "all the infantry forward 2",
        "everyone except $a toward $b",
        "$a wheels left, then 400 yards east",
        "$a takes two, $b x2",
        "when $a comes up, guns fire at $b",
        "$a -> $b; $c follows",
        "flip $a",
        "I'm playing $a and $b faces $c",
        "no changes",
        "$a stays put\nall to $b facing north",
    };
    const struct words names = scenario_built_in_names(arena);
    EACH (name, names) {
        for (int files = 0; files < 4 && staged_game(arena, *name, files); files++) {
            /* Most of the texts make no sense in any one position. */
            for (int i = 0; i < COUNT_OF(texts); i++) {
                SCOPED_ARENA(scratch);
                const char *seed = arena_format(arena, "%s %d\n%s\n", *name, files, texts[i]);
                if (i == files || run(&scratch, (struct bytes){seed, strlen(seed)}))
                    words_add(arena, seeds, seed);
            }
        }
    }
}

const struct harness wordings_harness = {"wordings", run, sow};
