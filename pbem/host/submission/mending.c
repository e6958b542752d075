/* Whether a mail's lines only change the orders that were last sent on their form, and what the whole is. */
#include "claims.h"

#include <string.h>

#include "pbem/core/wording/amending.h"
#include "pbem/core/wording/likeness.h"
#include "pbem/core/wording/wording.h"
#include "pbem/files/io/pattern.h"

/* Whether the lines change the orders that were shown for a yes, and not those that were refused. A repair
 * counts only if it has been taken. */
static bool builds_on_offer(const struct claim *claim, const struct unconfirmed *earlier)
{
    const bool is_said = claim->loose.change != CHANGE_UNSAID;
    if (!*earlier->orders)
        return false;
    if (!*earlier->draft || earlier->merged)
        return is_said || claim->earlier;
    return claim->earlier && claim->loose.takes_offer;
}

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

/* Whether new lines are too few to be all the orders again. Talk about a unit may have been meant as one. */
static bool are_few(struct arena *arena, const struct claim *claim, const struct unconfirmed *earlier,
                    const struct amendment *amendment, bool has_cut)
{
    int refused = 0;
    int good = 0;
    bool keeps_cut = false;
    EACH (line, amendment->draft) {
        refused += line->refused;
        good += !line->refused && !is_cut(line->text);
        keeps_cut |= !line->refused && is_cut(line->text);
    }
    const struct words aside = words_split(arena, claim->earlier ? earlier->aside : "", '\n');
    for (int i = 0; i < MIN(aside.count, MOST_WORDED_LINES); i++)
        refused += order_hints(claim->hosted.match->terms.scenario, claim->seat, aside.items[i]).unit;
    size_t length = 0;
    EACH (line, amendment->lines) {
        refused += is_cut(*line) && amendment->lines.count == 1;
        length += strlen(*line);
    }
    return (good || (keeps_cut && !has_cut)) &&
           length <= 2 * (strlen(earlier->draft) + strlen(earlier->aside)) &&
           amendment->lines.count <= refused + MAX(good - 1, 0);
}

const struct mending *mending_of(const struct referee *referee, const struct claim *claim)
{
    if (!claim->is_mailed || claim->is_trial || !claim->loose.lines.count ||
        claim->block->lines.count > MOST_WORDED_LINES || is_kept_from_reader(referee, claim) ||
        !mistakes_are_in_block(referee->diagnostics, claim->block))
        return NULL;
    struct arena *arena = referee->arena;
    const struct match *match = claim->hosted.match;
    struct mending *mending = ARENA_NEW(arena, struct mending);
    if (!find_unplayed(referee, &claim->hosted, claim->seat, claim->form.number, &mending->of))
        return NULL;
    if (builds_on_offer(claim, &mending->of))
        mending->of.draft = all_good(arena, mending->of.orders);
    const bool is_said = claim->loose.change != CHANGE_UNSAID;
    struct amendment amendment = {.may_cure = claim->loose.change != CHANGE_REPLACES,
                                  .adds = claim->loose.change == CHANGE_ADDS};
    const char *new_cut = gather(arena, mending->of.draft, claim, &amendment);
    if (!amendment.draft.count || amendment.draft.count > MOST_WORDED_LINES || !amendment.lines.count ||
        !(is_said || are_few(arena, claim, &mending->of, &amendment, new_cut != NULL)))
        return NULL;
    const enum extent extent = amendment_extent(&amendment, match->game, claim->seat);
    if (extent == EXTENT_GRAVE || (extent == EXTENT_WHOLE && !is_said))
        return NULL;
    const struct amended amended = amendment_apply(arena, &amendment, match->game, claim->seat);
    mending->lines = amended.lines;
    mending->left_out = amended.left_out;
    if (new_cut && *new_cut)
        words_add(arena, &mending->left_out, new_cut);
    mending->starts_afresh =
        !is_said && extent == EXTENT_PART_AGAIN && claim->earlier && claim->earlier->merged;
    return mending;
}
