#include "pbem/host/referee/record.h"

bool record_correction(const struct referee *referee, struct hosted_game *hosted, const char *text,
                       GError **error)
{
    const struct match *match = hosted->match;
    const bool umpired = journal_addresses(referee->journal, hosted->id, "umpire").count > 0;
    struct act act = {
        .kind = ACT_CORRECTION, .time = referee->now, .seat = match->terms.host, .author = "host"};
    if (!correction_parse(match, text, (struct span){0}, &act.correction, referee->diagnostics))
        return fail_with_diagnostics(error);
    if (act.seat != NONE) {
        act.kind = ACT_FILE;
        *LIST_ADD(referee->arena, act.orders) = (struct order){.verb = VERB_PROPOSE, .text = text};
    } else if (umpired) {
        act.author = "umpire";
    }
    return record_if_allowed(referee, hosted, &act, error);
}

bool referee_correct(const struct referee *referee, const char *name, const char *text,
                     struct hosted_game *hosted, GError **error)
{
    journal_begin(referee->journal, true);
    const bool well =
        referee_load(referee, name, hosted, error) && record_correction(referee, hosted, text, error);
    return end_transaction(referee, well, error);
}
