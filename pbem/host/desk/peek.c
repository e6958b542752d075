#include "pbem/host/desk/peek.h"
#include "pbem/host/referee/notices.h"
#include "pbem/host/referee/settings.h"

static void tell(const struct referee *referee, const struct hosted_game *hosted, int seat,
                 const char *command)
{
    struct arena *arena = referee->arena;
    const struct match *match = hosted->match;
    const char *name = match->terms.scenario->seats[seat];
    const char *key = seat_setting(arena, arena_format(arena, "peeked with %s at", command), name);
    if (same_text(journal_setting(referee->journal, hosted->id, key), match->head.digits))
        return;
    journal_set(referee->journal, hosted->id, key, match->head.digits);
    json_t *data =
        json_pack("{ss ss si sb}", "host_plays", match->terms.scenario->seats[match->terms.host], "command",
                  command, "entry", match->entries, "has_secrets", match->terms.scenario->has_secrets);
    referee_owe_letter(referee, &(struct envelope){.game = hosted->id, .viewer = name}, hosted,
                       "mail/peeked.txt", json_keep(arena, data), NULL);
}

bool referee_peek(const struct referee *referee, const char *name, int seat, const char *command,
                  GError **error)
{
    struct hosted_game hosted;
    journal_begin(referee->journal, true);
    const bool loaded = referee_load(referee, name, &hosted, error);
    if (loaded)
        tell(referee, &hosted, seat, command);
    return end_transaction(referee, loaded, error);
}

enum withheld withheld_from_host(const struct match *match, int viewer)
{
    if (!match_hides_from_host(match, viewer))
        return WITHHELD_NOTHING;
    return match->terms.scenario->has_secrets ? WITHHELD_EVERYTHING : WITHHELD_OWN_ORDERS;
}

bool host_may_umpire(const struct match *match, GError **error)
{
    if (match->terms.host != NONE && !match->outcome.over)
        return fail(
            error, FAILURE_REFUSED,
            "the host plays in this game, so there is no umpire's view until it is over\nhelp: use --seat %s",
            match->terms.scenario->seats[match->terms.host]);
    return true;
}
