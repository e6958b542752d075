#include "claims.h"

#include <string.h>

#include "pbem/core/wording/wording.h"
#include "pbem/files/io/unicode.h"
#include "pbem/files/scenario/load.h"
#include "pbem/host/referee/tickets.h"

const char *fingerprint_of(struct arena *arena, const struct scenario *scenario, const struct orders *orders)
{
    struct text text = {.arena = arena};
    EACH (order, *orders) {
        if (order->verb == VERB_UNREADABLE)
            return NULL;
        text_format(&text, "%s\n",
                    order->verb == VERB_CUT
                        ? arena_format(arena, "cut %s", cut_normalise(arena, order->text ? order->text : ""))
                        : order_print(arena, scenario, order));
    }
    return arena_copy(arena, sha256_text(text_string(&text)).digits);
}

const char *as_written(struct arena *arena, const struct block *block)
{
    struct text text = {.arena = arena};
    EACH (line, block->lines)
        text_format(&text, "%s\n", line->text);
    return text_string(&text);
}

bool is_kept_from_reader(const struct referee *referee, const struct claim *claim)
{
    const struct match *match = claim->hosted.match;
    return referee->discreet && match->terms.scenario->has_secrets &&
           match_guards_from_host(match, claim->seat);
}

int referee_ticket_holder(const struct referee *referee, const struct hosted_game *hosted,
                          const struct blocks *blocks)
{
    const struct scenario *scenario = hosted->match->terms.scenario;
    EACH (block, *blocks) {
        const int seat = scenario_seat(scenario, block->seat);
        struct form form;
        if (seat != NONE && ticket_fits(referee, hosted->id, scenario->seats[seat], block->ticket, &form) &&
            form.number == hosted->match->forms[seat])
            return seat;
    }
    return NONE;
}

void claim_read_ticket(const struct referee *referee, struct claim *claim)
{
    const struct match *match = claim->hosted.match;
    const char *secret = find_form(referee, claim->hosted.id, match->terms.scenario->seats[claim->seat],
                                   claim->block->ticket, &claim->form);
    claim->state = TICKET_WRONG;
    claim->whole_ticket = secret && *secret;
    if (secret && (!*secret || is_secret_of(&claim->form, secret)))
        claim->state = claim->form.number == match->forms[claim->seat] && !claim->form.spent_by
                           ? TICKET_LIVE
                           : TICKET_SPENT;
    if (claim->state >= TICKET_SPENT)
        claim_settle(referee, claim);
}

static bool read_claim(const struct referee *referee, const struct claims *earlier, struct claim *claim,
                       GError **error)
{
    const game_id game = journal_find_game(referee->journal, claim->block->game);
    claim->state = TICKET_NO_GAME;
    if (!game)
        return true;
    for (const struct claim *other = earlier->items; other < claim; other++) {
        if (other->hosted.id == game)
            claim->hosted = other->hosted;
    }
    if (!claim->hosted.id && !referee_load(referee, claim->block->game, &claim->hosted, error))
        return false;
    claim->state = TICKET_NO_SEAT;
    claim->seat = scenario_seat(claim->hosted.match->terms.scenario, claim->block->seat);
    if (claim->seat != NONE)
        claim_read_ticket(referee, claim);
    return true;
}

void claim_report(const struct referee *referee, const struct claim *claim)
{
    struct arena *arena = referee->arena;
    const struct block *block = claim->block;
    if (claim->state == TICKET_NO_GAME)
        diagnose(referee->diagnostics, block->game_span, "there is no game called '%s' in this journal",
                 block->game);
    else if (claim->state == TICKET_NO_SEAT)
        diagnose(referee->diagnostics, block->seat_span, "there is no seat called '%s'", block->seat)->help =
            arena_format(arena, "the seats are %s",
                         seat_list(arena, claim->hosted.match->terms.scenario, "and"));
    else
        diagnose(referee->diagnostics, block->ticket_span, "this is not a ticket of %s in this game",
                 block->seat)
            ->help = arena_format(arena, "copy the whole first line from the newest form, which is number %d",
                                  claim->hosted.match->forms[claim->seat]);
}

static const char *fingerprint_of_claim(const struct referee *referee, const struct claim *claim)
{
    const struct scenario *scenario = claim->hosted.match->terms.scenario;
    SCOPED_ARENA(scratch);
    struct diagnostics ignored = {.arena = &scratch};
    const struct orders orders = block_read(claim->block, claim->hosted.match->game, claim->seat, &ignored);
    const char *fingerprint = fingerprint_of(&scratch, scenario, &orders);
    return fingerprint ? arena_copy(referee->arena, fingerprint) : NULL;
}

static bool is_copy(const struct referee *referee, const struct claim *a, const struct claim *b)
{
    if (a->state != TICKET_LIVE || b->state != TICKET_LIVE || a->seat != b->seat)
        return false;
    return same_text(fingerprint_of_claim(referee, a), fingerprint_of_claim(referee, b));
}

enum rank rank_of(const struct referee *referee, const struct claim *claim)
{
    if (!claim->block->lines.count)
        return RANK_EMPTY;
    if (claim->state != TICKET_SPENT)
        return RANK_NEW;
    return claim_is_repeat(referee, claim) ? RANK_REPEAT : RANK_SPENT;
}

static void choose(const struct referee *referee, struct claims *chosen, const struct claim *claim,
                   enum rank rank)
{
    EACH (rival, *chosen) {
        if (!same_text(rival->block->game, claim->block->game))
            continue;
        if (rank == RANK_NEW && !is_copy(referee, rival, claim))
            diagnose(referee->diagnostics, claim->block->begin,
                     "this is a second block of orders for %s, and differs from the one on line %d",
                     claim->block->game, rival->block->begin.line)
                ->help = "keep one, and send the file again";
        else if (claim->form.spent_by > rival->form.spent_by)
            *rival = *claim;
        return;
    }
    *LIST_ADD(referee->arena, *chosen) = *claim;
}

bool blocks_are_few(const struct blocks *blocks, struct diagnostics *diagnostics)
{
    if (blocks->count > MOST_BLOCKS)
        diagnose(diagnostics, blocks->items[MOST_BLOCKS].begin,
                 "too many blocks: the limit for one file is %d", MOST_BLOCKS);
    return blocks->count <= MOST_BLOCKS;
}

/* Only a block of the same game can make another a quotation, but an empty form gives way to any orders. */
static bool is_outranked(const struct claims *claims, const enum rank *ranks, int claim)
{
    for (int other = 0; other < claims->count; other++) {
        if (ranks[other] > ranks[claim] &&
            (ranks[claim] == RANK_EMPTY ||
             same_text(claims->items[other].block->game, claims->items[claim].block->game)))
            return true;
    }
    return false;
}

struct claims claims_sift(const struct referee *referee, const struct claims *claims)
{
    struct claims chosen = {0};
    enum rank *ranks = ARENA_ARRAY(referee->arena, enum rank, claims->count);
    for (int i = 0; i < claims->count; i++)
        ranks[i] = claims->count == 1 ? RANK_NEW : rank_of(referee, &claims->items[i]);
    for (int i = 0; i < claims->count; i++) {
        if (!is_outranked(claims, ranks, i))
            choose(referee, &chosen, &claims->items[i], ranks[i]);
    }
    return chosen;
}

bool claims_choose(const struct referee *referee, struct reply_text *reply, struct claims *chosen,
                   GError **error)
{
    if (!blocks_are_few(&reply->blocks, referee->diagnostics))
        return fail_with_diagnostics(error);
    struct claims claims = {0};
    EACH (block, reply->blocks) {
        struct claim *claim = LIST_ADD(referee->arena, claims);
        *claim = (struct claim){.reply = reply, .block = block};
        if (!read_claim(referee, &claims, claim, error))
            return false;
    }
    if (claims.count && claims.items[0].state >= TICKET_WRONG) {
        const struct writer_of_orders writer = claim_writer(claims.items);
        reply_find_requests_below_orders(reply, &writer);
    }
    claims_add_loose_orders(referee, &claims);
    *chosen = claims_sift(referee, &claims);
    return !referee->diagnostics->errors || fail_with_diagnostics(error);
}
