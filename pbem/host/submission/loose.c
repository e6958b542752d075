/* Orders in a reply's own text, for which the form that it quotes is the ticket. */
#include "claims.h"

#include <string.h>

/* A cut that is owed may stand above a form that has other lines. */
static void add_cut(const struct referee *referee, struct claim *claim, const struct line *cut)
{
    struct block *block = arena_copy_bytes(referee->arena, claim->block, sizeof *block);
    memset(&block->lines, 0, sizeof block->lines);
    *LIST_ADD(referee->arena, block->lines) = *cut;
    EACH (line, claim->block->lines) {
        if (g_ascii_strncasecmp(line->text, "cut", strlen("cut")) == 0)
            return;
        *LIST_ADD(referee->arena, block->lines) = *line;
    }
    struct claim filled = *claim;
    filled.block = block;
    const bool owed =
        claim->state == TICKET_LIVE && same_text(claim->hosted.match->waiting[claim->seat], CUT_DECISION);
    if (owed || rank_of(referee, &filled) == RANK_REPEAT)
        *claim = filled;
}

static struct claim *claim_of_block(const struct claims *claims, const struct block *block)
{
    EACH (claim, *claims) {
        if (claim->block->begin.line == block->begin.line)
            return claim;
    }
    return NULL;
}

/* A bare answer on a spent form was to a question that has passed. That position is costly to make again. */
static struct loose_orders loose_orders_of(const struct referee *referee, const struct claim *claim)
{
    struct writer_of_orders writer = claim_writer(claim);
    const struct loose_orders loose = reply_loose_orders(claim->reply, claim->block, &writer);
    struct hosted_game then;
    if (!loose.aside.count || loose.unsorted || claim->state != TICKET_SPENT || !claim->form.spent_by ||
        !referee_recall(referee, &claim->hosted, claim->form.spent_by - 1, &then, NULL))
        return loose;
    writer.game = then.match->game;
    return reply_loose_orders(claim->reply, claim->block, &writer);
}

static void fill_form(const struct referee *referee, struct claim *claim, const struct block *rival)
{
    struct loose_orders loose = loose_orders_of(referee, claim);
    if (loose.unsorted)
        diagnose(referee->diagnostics, loose.unsorted->span,
                 "too much text for orders that have no block: the limit is 2,000 lines, and 32 KiB that are "
                 "not spelt as on the rules page")
            ->help = "write the orders between the form's first and last lines";
    if (!loose.lines.count || loose.unsorted)
        return;
    if (loose.aside.count)
        loose_orders_drop_footer(&loose,
                                 journal_footer(referee->journal, claim->hosted.id,
                                                claim->hosted.match->terms.scenario->seats[claim->seat]));
    if (rival)
        diagnose(referee->diagnostics, loose.lines.items[0].span,
                 "this line may be for %s in %s, or for %s in %s", claim->block->seat, claim->block->game,
                 rival->seat, rival->game)
            ->help = "quote only one form, or write the orders between the first and last lines of theirs";
    struct block *block = arena_copy_bytes(referee->arena, claim->block, sizeof *block);
    block->lines.items = loose.lines.items;
    block->lines.count = block->lines.capacity = loose.lines.count;
    claim->block = block;
    claim->loose = loose;
}

void claims_add_loose_orders(const struct referee *referee, struct claims *claims)
{
    if (!claims->count)
        return;
    struct reply_text *reply = claims->items[0].reply;
    const struct line *cut = reply_loose_cut(reply);
    bool has_new_orders = false;
    EACH (claim, *claims) {
        if (cut && claim->block->lines.count && claim->state >= TICKET_SPENT)
            add_cut(referee, claim, cut);
        has_new_orders |= claim->block->lines.count && claim->state != TICKET_SPENT;
    }
    const struct block *rival = NULL;
    struct claim *answered = claim_of_block(claims, reply_form_answered(reply, &rival));
    if (!has_new_orders && answered && answered->state >= TICKET_WRONG && !answered->block->lines.count)
        fill_form(referee, answered, rival);
}
