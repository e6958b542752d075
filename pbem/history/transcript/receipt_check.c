/* Holds a history against the receipts that its players were given. */
#include "pbem/history/transcript/transcript.h"

static bool blame(struct verification *verification, const struct receipt *receipt, const char *problem,
                  const char *note)
{
    struct diagnostic *error = diagnose(verification->diagnostics, (struct span){.line = receipt->line},
                                        "entry %d: %s", receipt->entry, problem);
    error->file = receipt->file;
    error->note = note;
    verification->entry_at_fault = receipt->entry;
    return false;
}

static bool is_of_this_game(struct verification *verification, const struct receipt *receipt,
                            const struct match *match)
{
    if (!receipt_is_signed(receipt))
        return blame(verification, receipt, "this receipt has been altered: its signature does not hold",
                     NULL);
    if (!same_text(receipt->game, match->terms.name))
        return blame(verification, receipt, "this receipt is of another game", NULL);
    return same_text(receipt->key, match->terms.key.digits) ||
           blame(verification, receipt, "this receipt is signed with another key than the history has",
                 "either they are of two games of one name, or the whole history has been replaced");
}

static bool fits(const struct receipt *receipt, const struct match *match)
{
    const int seat = scenario_seat(match->terms.scenario, receipt->viewer);
    return same_text(receipt->hash, match->head.digits) && same_text(receipt->seal, match->seal.digits) &&
           receipt->form == (seat == NONE ? 0 : match->forms[seat]);
}

bool receipts_fit_entry(void *verification, const struct match *match)
{
    EACH (receipt, *((struct verification *)verification)->receipts) {
        if (match->entries == 1 && !is_of_this_game(verification, receipt, match))
            return false;
        if (receipt->entry == match->entries && !fits(receipt, match))
            return blame(verification, receipt, "the host signed for another entry than the history has",
                         "this proves that the history was rewritten, at this entry or before it");
    }
    return true;
}

bool receipts_fit_ending(struct verification *verification, const struct match *match)
{
    EACH (receipt, *verification->receipts) {
        if (receipt->entry < 1 || receipt->entry > match->entries)
            return blame(verification, receipt, "the host signed for this entry, but the history lacks it",
                         "unless the transcript is older than the receipt, entries have been removed");
    }
    return true;
}
