/* Transcripts, as a host who holds the key could forge them: every digest, link and signature is made good
 * before the verifier reads one. An input that starts with ! is read as it stands. */
#include "harness.h"

#include "pbem/history/transcript/transcript.h"

struct forger {
    struct arena *arena;
    struct words lines;
    struct text out;
    struct text hashed; /* the entry so far, without its opened parts */
    struct hex head;
    int entries;
};

/* That of the part which is opened from this line on. */
static struct hex opened_digest(const struct forger *forger, int at)
{
    struct text text = {.arena = forger->arena};
    const char *salt = after_keyword(forger->lines.items[at], "salt");
    for (at++; at < forger->lines.count && after_prefix(forger->lines.items[at], "| "); at++)
        text_format(&text, "%s\n", forger->lines.items[at] + 2);
    return part_digest(&(struct part){.salt = salt, .text = text_string(&text)});
}

static const char *signed_ending(const struct forger *forger)
{
    const struct hex key = practice_secret_key();
    const char *ending = arena_format(forger->arena, "end %d %s %s", forger->entries, forger->head.digits,
                                      sha256_text(text_string(&forger->out)).digits);
    return arena_format(forger->arena, "%s %s", ending,
                        sign_text(forger->arena, &key, arena_format(forger->arena, "pbem %s", ending)));
}

static const char *made_good(struct forger *forger, int at)
{
    const char *line = forger->lines.items[at];
    const char *part = after_keyword(line, "sealed");
    if (part && at + 1 < forger->lines.count && after_keyword(forger->lines.items[at + 1], "salt"))
        return arena_format(forger->arena, "sealed %s %s", take_word(forger->arena, &part),
                            opened_digest(forger, at + 1).digits);
    if (after_keyword(line, "previous") && forger->entries)
        return arena_format(forger->arena, "previous %s", forger->head.digits);
    if (after_keyword(line, "hash")) {
        forger->head = sha256_text(text_string(&forger->hashed));
        forger->entries++;
        return arena_format(forger->arena, "hash %s", forger->head.digits);
    }
    return after_keyword(line, "end") ? signed_ending(forger) : line;
}

static struct bytes forged(struct arena *arena, const char *text)
{
    struct forger forger = {.arena = arena, .lines = words_split(arena, text, '\n'), .out = {.arena = arena}};
    forger.hashed = forger.out;
    for (int at = 0; at < forger.lines.count; at++) {
        const char *line = made_good(&forger, at);
        text_format(&forger.out, "%s\n", line);
        if (!*line)
            forger.hashed = (struct text){.arena = arena};
        else if (!after_keyword(line, "salt") && !after_prefix(line, "| "))
            text_format(&forger.hashed, "%s\n", line);
    }
    return (struct bytes){text_string(&forger.out), forger.out.length};
}

static bool run(struct arena *arena, struct bytes input)
{
    const struct bytes bytes =
        *input.data == '!' ? (struct bytes){input.data + 1, input.size - 1} : forged(arena, input.data);
    struct diagnostics diagnostics = {.arena = arena};
    struct verification verification = {.receipts = &(struct receipts){0}, .diagnostics = &diagnostics};
    g_autoptr(GError) error = NULL;
    return explained(transcript_verify(arena, file_with(arena, bytes), &verification, &error), &diagnostics);
}

static const char *transcript_of(const struct practice *practice, int viewer)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    struct transcript_writer *writer =
        transcript_start(practice->arena, out, practice->match->terms.scenario, viewer);
    EACH (entry, practice->entries)
        transcript_add(writer, entry);
    transcript_end(writer, &practice->secret_key);
    fclose(out);
    return arena_adopt(practice->arena, text, free);
}

static void correct(struct practice *practice, struct correction correction)
{
    practice_enter(practice,
                   (struct act){.kind = ACT_CORRECTION, .author = "umpire", .correction = correction});
}

static void sow(struct arena *arena, struct words *seeds)
{
    const struct words names = scenario_built_in_names(arena);
    EACH (name, names) {
        /* Each run loads the scenario, so the small one stands for its ruleset. */
        if (scenario_built_in_text(arena_format(arena, "%s-small", *name)))
            continue;
        struct practice *practice = staged_game(arena, *name, 3);
        REQUIRE(practice, "%s is over at once", *name);
        words_add(arena, seeds, transcript_of(practice, SPECTATOR));
        correct(practice, (struct correction){.kind = CORRECTION_REWIND, .number = 2, .reason = "a slip"});
        words_add(arena, seeds, transcript_of(practice, 0));
        correct(practice, (struct correction){.kind = CORRECTION_RESEED});
        correct(practice, (struct correction){.kind = CORRECTION_DRAW});
        words_add(arena, seeds, transcript_of(practice, UMPIRE));
    }
    struct random random = random_start(3, 0);
    struct practice *hosted = practice_start(arena, scenario_named(arena, "tablecloth-small"), 0);
    while (hosted->entries.count < 5) {
        const int seat = practice_awaited(hosted);
        const struct orders orders = practice_suggest(hosted, seat, &random);
        practice_submit(hosted, seat, &orders);
    }
    words_add(arena, seeds, transcript_of(hosted, 1));
    words_add(arena, seeds, arena_format(arena, "!%s", transcript_of(hosted, SPECTATOR)));
}

const struct harness transcripts_harness = {"transcripts", run, sow};
