/* New orders on a live ticket: whether they are accepted, are refused, or wait for a yes. */
#include "claims.h"

#include "pbem/core/wording/likeness.h"
#include "pbem/core/wording/wording.h"
#include "pbem/host/referee/record.h"

#define KEPT_HELP \
    "'pbem mail receive' answers the player unseen; --peek shows the reasons, and tells the seat"

struct act claim_act(const struct referee *referee, const struct claim *claim, const struct orders *orders)
{
    return (struct act){
        .kind = ACT_FILE,
        .time = referee->now,
        .seat = claim->seat,
        .author = claim->whole_ticket ? "player" : "host",
        .orders = *orders,
        .attachments = claim->attachments,
        .span = claim->block->begin,
    };
}

static void check_files_are_there(const struct referee *referee, const struct claim *claim)
{
    const struct riders riders = claim_riders(claim);
    EACH (line, riders.attach) {
        if (!attachment_named(&claim->attachments, attached_name(*line)))
            diagnose(referee->diagnostics, (*line)->span, "no file of this name came with these orders")
                ->help = "attach it, or leave this line out";
    }
}

/* The rules give their reasons from all that the seat knows. */
static struct judgement judge_by_rules(const struct referee *referee, const struct claim *claim,
                                       const struct orders *orders)
{
    const struct game *game = claim->hosted.match->game;
    if (!is_kept_from_reader(referee, claim))
        return game_judge(game, claim->seat, orders, claim->block->end, referee->diagnostics);
    struct diagnostics unseen = {.arena = referee->diagnostics->arena};
    const struct judgement judgement = game_judge(game, claim->seat, orders, claim->block->end, &unseen);
    if (unseen.errors)
        diagnose(referee->diagnostics, claim->block->begin,
                 "the rules refuse these orders, for reasons that would show you this seat's secrets")
            ->help = KEPT_HELP;
    return judgement;
}

/* A wording is read against all that the seat knows, so only mistakes that need no position can be shown. */
static struct orders read_orders(const struct referee *referee, const struct claim *claim)
{
    const struct match *match = claim->hosted.match;
    struct diagnostics *diagnostics = referee->diagnostics;
    if (!is_kept_from_reader(referee, claim))
        return block_read(claim->block, match->game, claim->seat, diagnostics);
    struct diagnostics unseen = {.arena = diagnostics->arena};
    const struct orders orders = block_read(claim->block, match->game, claim->seat, &unseen);
    if (!unseen.errors)
        return orders;
    const int errors = diagnostics->errors;
    struct block unlike = {.end = claim->block->end};
    EACH (line, claim->block->lines) {
        if (order_likeness(match->terms.scenario, claim->seat, line->text, NULL) != IS_AN_ORDER)
            *LIST_ADD(diagnostics->arena, unlike.lines) = *line;
    }
    block_parse(&unlike, match->terms.scenario, claim->seat, diagnostics);
    if (diagnostics->errors == errors)
        diagnose(diagnostics, claim->block->begin,
                 "these orders cannot be read, for reasons that would show you this seat's secrets")
            ->help = KEPT_HELP;
    return orders;
}

/* `errors` is their number before this claim was read. */
static struct judgement judge_orders(const struct referee *referee, const struct claim *claim,
                                     const struct orders *orders, int errors)
{
    struct diagnostics *diagnostics = referee->diagnostics;
    const struct match *match = claim->hosted.match;
    const struct act act = claim_act(referee, claim, orders);
    if (!hold_allows(referee, &claim->hosted, &act))
        return (struct judgement){0};
    struct journal_archive archive;
    attachments_fit(&act.attachments, act.span, diagnostics);
    match_allows(match, &act, archive_open(&archive, referee, &claim->hosted), diagnostics);
    if (match->outcome.over || (diagnostics->errors > errors && is_kept_from_reader(referee, claim)))
        return (struct judgement){0};
    const struct judgement judgement = judge_by_rules(referee, claim, orders);
    const bool sets_off_dice = judgement.game->held && !match->game->held;
    if (sets_off_dice && match_faces_host(match, claim->seat) && match->waiting[claim->seat] &&
        !act_cut(referee->arena, match, &act) && diagnostics->errors == errors)
        diagnose(diagnostics, claim->block->end,
                 "these orders set off dice, and against a playing host that needs your cut")
            ->help = "add a line with the word 'cut' and then new words that nobody could guess";
    return judgement;
}

static struct judgement judge_all(const struct referee *referee, const struct claim *claim,
                                  const struct orders *orders, int errors)
{
    const struct writer_of_orders writer = claim_writer(claim);
    reply_check(claim->reply, claim->block, &writer, orders, referee->diagnostics);
    check_files_are_there(referee, claim);
    return judge_orders(referee, claim, orders, errors);
}

/* A repair is offered only if nothing else is wrong, or a yes would drop a line that was in doubt. */
static void offer_repair(const struct referee *referee, const struct claim *claim,
                         struct understanding *understood)
{
    struct referee trial = *referee;
    struct repair repair;
    trial.diagnostics = &(struct diagnostics){.arena = referee->arena};
    if (is_kept_from_reader(referee, claim) ||
        !block_mend(referee->arena, claim->block, claim->hosted.match->game, claim->seat, &repair))
        return;
    judge_all(&trial, claim, &repair.orders, 0);
    if (trial.diagnostics->errors)
        return;
    understand(referee, claim, &repair.orders, understood);
    understood->query = QUERY_MENDED;
    understood->omitted = repair.left_out;
}

/* With no move among them, the good lines might only pass the turn. */
static void offer_rest(const struct referee *referee, const struct claim *claim, const struct block *good,
                       struct understanding *understood)
{
    const struct match *match = claim->hosted.match;
    struct referee trial = *referee;
    trial.diagnostics = &(struct diagnostics){.arena = referee->arena};
    const struct orders rest = block_read(good, match->game, claim->seat, trial.diagnostics);
    bool has_move = false;
    EACH (order, rest)
        has_move |= order->verb < MAX_VERBS && order_kind(match->terms.scenario->rules, order) == VERB_PLAY;
    if (!has_move)
        return;
    judge_all(&trial, claim, &rest, 0);
    if (trial.diagnostics->errors)
        return;
    EACH (order, rest)
        words_add(referee->arena, &understood->rest,
                  order_print(referee->arena, match->terms.scenario, order));
}

static void offer_ways_out(const struct referee *referee, const struct claim *claim,
                           struct accepted *accepted)
{
    struct understanding *understood = &accepted->understood;
    offer_repair(referee, claim, understood);
    if (!claim->is_mailed || is_kept_from_reader(referee, claim))
        return;
    struct block good;
    understood->draft = draft_of(referee, claim, &accepted->orders, &good);
    if (good.lines.count && understood->query == QUERY_NONE && !claim->is_trial)
        offer_rest(referee, claim, &good, understood);
}

void judge_new(const struct referee *referee, const struct claim *claim, struct accepted *accepted)
{
    struct understanding *understood = &accepted->understood;
    const int errors = referee->diagnostics->errors;
    understood->form = claim->whole_ticket ? claim->form.number : 0;
    EACH (line, claim->block->lines)
        words_add(referee->arena, &understood->written, line->text);
    understand_aside(referee, claim, understood);
    accepted->orders = read_orders(referee, claim);
    accepted->judgement = judge_all(referee, claim, &accepted->orders, errors);
    const struct mending *mending = mending_of(referee, claim);
    if (mending && !mending->starts_afresh) {
        understood->mending = mending;
        diagnose(referee->diagnostics, claim->block->begin, "these lines only mend earlier orders");
    } else if (referee->diagnostics->errors == errors) {
        understand(referee, claim, &accepted->orders, understood);
        understood->query = query_about(referee, claim, &accepted->orders, mending != NULL);
    } else {
        offer_ways_out(referee, claim, accepted);
    }
}
