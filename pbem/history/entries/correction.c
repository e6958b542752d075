/* The words of a correction, as a seat proposes it and as an entry records it. */
#include "pbem/history/entries/match.h"

#include <string.h>

#include "pbem/files/io/unicode.h"

static const char BECAUSE[] = " because ";

/* Takes a word off the text if it starts with it, in any case. */
static bool take(const char **text, const char *word)
{
    const size_t length = strlen(word);
    if (g_ascii_strncasecmp(*text, word, length) != 0 || !strchr(" :", (*text)[length]))
        return false;
    *text += length + strspn(*text + length, " :");
    return true;
}

static bool read_numbered(const char *text, const char *noun, int *number)
{
    take(&text, "to");
    take(&text, noun);
    return read_integer(text, number);
}

static bool read_handover(const struct scenario *scenario, const char *text, struct correction *correction,
                          struct arena *arena)
{
    const char *seat = take_word(arena, &text);
    correction->kind = CORRECTION_HANDOVER;
    correction->number = scenario_seat(scenario, fold_spelling(arena, seat, strlen(seat)));
    correction->to_bot = take(&text, "to the bot");
    return correction->number != NONE && (correction->to_bot || take(&text, "to a new player")) && !*text;
}

static bool read_kind(const struct match *match, const char *text, struct correction *correction,
                      struct arena *arena)
{
    const struct scenario *scenario = match->terms.scenario;
    take(&text, "a");
    if (take(&text, "result")) {
        correction->kind = CORRECTION_RESULT;
        const unsigned named = scenario_seats_named(scenario, fold_spelling(arena, text, strlen(text)));
        correction->number = game_seat_for(match->game, named);
        return named != 0;
    }
    if (take(&text, "handover"))
        return read_handover(scenario, text, correction, arena);
    if (take(&text, "rewind")) {
        correction->kind = CORRECTION_REWIND;
        return read_numbered(text, "entry", &correction->number);
    }
    if (take(&text, "upgrade")) {
        correction->kind = CORRECTION_UPGRADE;
        correction->number = scenario->rules->revision;
        return !*text || read_numbered(text, "revision", &correction->number);
    }
    correction->kind = take(&text, "reseed") ? CORRECTION_RESEED : CORRECTION_DRAW;
    return (correction->kind == CORRECTION_RESEED || take(&text, "draw")) && !*text;
}

bool correction_parse(const struct match *match, const char *text, struct span span,
                      struct correction *correction, struct diagnostics *diagnostics)
{
    struct arena *arena = diagnostics->arena;
    const char *because = strcasestr(text, BECAUSE);
    const char *what = because ? trimmed(arena, text, (size_t)(because - text)) : text;
    *correction =
        (struct correction){.reason = because ? arena_copy(arena, because + strlen(BECAUSE)) : NULL};
    const char *ruling = what;
    if (take(&ruling, "ruling")) {
        correction->kind = CORRECTION_RULING;
        span.column += span.column ? (int)(ruling - what) : 0;
        return order_parse(match->terms.scenario, UMPIRE, ruling, span, &correction->ruling, diagnostics);
    }
    if (read_kind(match, what, correction, arena))
        return true;
    diagnose(diagnostics, span, "'%s' is not something that can be proposed", what)->help =
        "write draw, rewind to ENTRY, ruling RULING, result SEAT, reseed or upgrade, and then: because "
        "REASON";
    return false;
}

static const char *print_kind(struct arena *arena, const struct scenario *scenario,
                              const struct correction *correction)
{
    switch (correction->kind) {
    case CORRECTION_RESULT:
        return arena_format(arena, "result %s", scenario->seats[correction->number]);
    case CORRECTION_REWIND:
        return arena_format(arena, "rewind to %d", correction->number);
    case CORRECTION_RULING:
        return arena_format(arena, "ruling %s", order_print(arena, scenario, &correction->ruling));
    case CORRECTION_UPGRADE:
        return arena_format(arena, "upgrade to %d", correction->number);
    case CORRECTION_HANDOVER:
        return arena_format(arena, "handover %s to %s", scenario->seats[correction->number],
                            correction->to_bot ? "the bot" : "a new player");
    case CORRECTION_RESEED:
        return "reseed";
    case CORRECTION_DRAW:
        break;
    }
    return "draw";
}

const char *correction_print(struct arena *arena, const struct scenario *scenario,
                             const struct correction *correction)
{
    const char *what = print_kind(arena, scenario, correction);
    return correction->reason ? arena_format(arena, "%s%s%s", what, BECAUSE, correction->reason) : what;
}
