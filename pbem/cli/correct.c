/* The four corrections. Each is a new entry, and erases nothing. */
#include "cli.h"

#include "pbem/files/io/unicode.h"
#include "pbem/host/backup/backup.h"
#include "pbem/host/referee/record.h"

static bool correct(const struct invocation *call, const char *what, GError **error)
{
    struct arena *arena = call->arena;
    const char *reason = flag_reason(call);
    const char *text = plain_punctuation(arena, clean_line(arena, what));
    text = reason ? arena_format(arena, "%s because %s", text, reason) : text;
    struct referee referee;
    struct hosted_game hosted;
    if (!open_referee(call, false, &referee, error) ||
        !referee_correct(&referee, operand(call, 0), text, &hosted, error))
        return false;
    return announce_correction(call, &referee, &hosted, error);
}

static bool run_rewind(struct invocation *call, GError **error)
{
    int entry = 0;
    if (!read_integer(operand(call, 1), &entry))
        return fail(error, FAILURE_USAGE, "'%s' is not an entry's number", operand(call, 1));
    return correct(call, arena_format(call->arena, "rewind to %d", entry), error);
}

static bool run_ruling(struct invocation *call, GError **error)
{
    const char *reason = flag_value(call, "reason");
    if (!reason || !reason[strspn(reason, " \t")])
        return fail(error, FAILURE_USAGE, "a ruling must give its reason\nhelp: add --reason TEXT");
    struct text text = {.arena = call->arena};
    for (int i = 1; i < call->operands.count; i++)
        text_format(&text, "%s%s", i > 1 ? " " : "", operand(call, i));
    const bool of_result = same_text(text.data, "draw") || after_prefix(text.data, "result ");
    return correct(call, of_result ? text.data : arena_format(call->arena, "ruling %s", text.data), error);
}

static bool run_reseed(struct invocation *call, GError **error)
{
    const struct reseeding reseeding = {operand(call, 0), flag_reason(call), flag_set(call, "reclaim")};
    struct referee referee;
    struct hosted_game hosted;
    struct backup_summary done = {0};
    if (!open_referee(call, false, &referee, error) ||
        !referee_reseed(&referee, &reseeding, &hosted, &done, error))
        return false;
    if (done.set_aside)
        fprintf(stderr, "the game's later reports and drafts are now in %s\n",
                clean_line(call->arena, done.set_aside));
    if (reseeding.reclaim)
        fprintf(stderr, "The move is called off, and %s is this host's again.\n", hosted.match->terms.name);
    return announce_correction(call, &referee, &hosted, error);
}

static bool run_upgrade(struct invocation *call, GError **error)
{
    return correct(call, "upgrade", error);
}

#define REASON_FLAG                                 \
    {                                               \
        "reason", "TEXT", "why; every seat is told" \
    }

const struct command command_rewind = {
    .name = "rewind",
    .operands = "GAME ENTRY",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Take a game back to how it stood after an entry, even one that has ended",
    .example = "pbem rewind autumn 12 --reason 'the orders were misread'",
    .uses_journal = true,
    .flags = {REASON_FLAG, JSON_FLAG},
    .run = run_rewind,
};

const struct command command_ruling = {
    .name = "ruling",
    .operands = "GAME RULING --reason TEXT",
    .least_operands = 2,
    .most_operands = ANY_NUMBER,
    .summary = "Place, remove or set the strength of a unit, or adjudge: 'result SEAT' or 'draw'",
    .example = "pbem ruling autumn 'place IV at Aachen' --reason 'it was left out by mistake'",
    .uses_journal = true,
    .flags = {REASON_FLAG, JSON_FLAG},
    .run = run_ruling,
};

const struct command command_reseed = {
    .name = "reseed",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Replace a game's seeds, after a leak, or to go on from an old copy of the journal",
    .example = "pbem reseed autumn --reason 'the journal was copied'",
    .uses_journal = true,
    .flags = {REASON_FLAG,
              {"reclaim", NULL, "call off the game's move to another host, as when its file is lost"},
              JSON_FLAG},
    .run = run_reseed,
};

const struct command command_upgrade = {
    .name = "upgrade",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Move a game to the newest revision of its rules",
    .example = "pbem upgrade autumn",
    .uses_journal = true,
    .flags = {REASON_FLAG, JSON_FLAG},
    .run = run_upgrade,
};
