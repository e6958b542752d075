/* Whether a mail's lines only change the orders that were last sent on their form, and what the whole is. */
#include "claims.h"

#include "pbem/core/wording/amending.h"
#include "pbem/core/wording/wording.h"
#include "pbem/files/io/pattern.h"

/* More lines than these are all the orders again. */
enum { MOST_CHANGES = 30 };

static const char *all_good(struct arena *arena, const char *orders)
{
    const struct words lines = words_split(arena, orders, '\n');
    struct text draft = {.arena = arena};
    EACH (line, lines)
        text_format(&draft, "%c%s\n", DRAFT_GOOD, *line);
    return text_string(&draft);
}

static struct draft_lines lines_of_draft(struct arena *arena, const char *draft)
{
    const struct words marked = words_split(arena, draft, '\n');
    struct draft_lines lines = {0};
    EACH (line, marked)
        *LIST_ADD(arena, lines) = (struct draft_line){*line + 1, **line == DRAFT_REFUSED};
    return lines;
}

static bool find_unplayed(const struct referee *referee, const struct hosted_game *hosted, int seat, int form,
                          struct unconfirmed *unplayed)
{
    const char *reference = journal_unconfirmed_on(referee->journal, hosted->id,
                                                   hosted->match->terms.scenario->seats[seat], form);
    return reference && journal_unconfirmed(referee->journal, hosted->id, reference, unplayed);
}

void tell_of_unplayed(const struct referee *referee, const struct hosted_game *hosted, int seat,
                      struct reply_text *reply)
{
    const struct match *match = hosted->match;
    struct unconfirmed unplayed = {.draft = ""};
    reply->may_change_orders = seat != NONE && !match->outcome.over &&
                               find_unplayed(referee, hosted, seat, match->forms[seat], &unplayed);
    const struct draft_lines draft = lines_of_draft(referee->arena, unplayed.draft);
    reply->gap = draft_gap(referee->arena, &draft, match->terms.scenario, seat);
    reply->refused_mover =
        draft.count ? draft_refused_mover(referee->arena, &draft, match->game, seat) : NULL;
}

/* A good cut stands, so that the dice are those of the orders as first sent. Returns a new one that is left
 * out for that reason, or "" if it is the same, or NULL. */
static const char *gather(struct arena *arena, const char *draft, const struct claim *claim,
                          struct amendment *amendment)
{
    amendment->draft = lines_of_draft(arena, draft);
    const char *cut = NULL;
    EACH (line, amendment->draft)
        cut = !line->refused && is_cut(line->text) ? line->text : cut;
    const char *new_cut = NULL;
    EACH (line, claim->block->lines) {
        if (cut && is_cut(line->text))
            new_cut = g_ascii_strcasecmp(line->text, cut) ? line->text : "";
        else if (claim->loose.change != CHANGE_UNSAID || !line_fits("^done\\W*$", line->text))
            words_add(arena, &amendment->lines, line->text);
    }
    return new_cut;
}

/* By itself that is a mistake of the whole block. */
static bool is_only_a_cut(const struct block *block)
{
    return block->lines.count == 1 && is_cut(block->lines.items[0].text);
}

const struct mending *mending_of(const struct referee *referee, const struct claim *claim)
{
    const enum change_kind change = claim->loose.change;
    struct arena *arena = referee->arena;
    struct mending *mending = ARENA_NEW(arena, struct mending);
    if (!claim->is_mailed || claim->is_trial || !claim->loose.lines.count || change == CHANGE_AFRESH ||
        claim->block->lines.count > MOST_CHANGES || is_kept_from_reader(referee, claim) ||
        !(is_only_a_cut(claim->block) || mistakes_are_in_block(referee->diagnostics, claim->block)) ||
        !find_unplayed(referee, &claim->hosted, claim->seat, claim->form.number, &mending->of))
        return NULL;
    /* Other orders in answer to the report take the place of those that were shown for a yes. */
    if (*mending->of.orders && (change != CHANGE_UNSAID || claim->earlier))
        mending->of.draft = all_good(arena, mending->of.orders);
    struct amendment amendment = {.change = change};
    const char *new_cut = gather(arena, mending->of.draft, claim, &amendment);
    if (!amendment.draft.count || amendment.draft.count > MOST_WORDED_LINES ||
        (!amendment.lines.count && !new_cut))
        return NULL;
    const struct amended amended = amendment_apply(arena, &amendment, claim->hosted.match->game, claim->seat);
    mending->starts_afresh = change == CHANGE_UNSAID && claim->earlier && claim->earlier->merged &&
                             amended.keeps_something && amended.repetition != REPEATS_NONE;
    /* A new cut with nothing else to keep starts a new block. */
    const bool seems_a_change =
        amended.keeps_something && amended.repetition != REPEATS_MOST &&
        !(new_cut && amendment.lines.count + 1 == amended.lines.count && amendment.lines.count);
    if (!amended.lines.count || !(change != CHANGE_UNSAID || mending->starts_afresh || seems_a_change))
        return NULL;
    mending->lines = amended.lines;
    mending->left_out = amended.left_out;
    if (new_cut && *new_cut)
        words_add(arena, &mending->left_out, new_cut);
    return mending;
}
