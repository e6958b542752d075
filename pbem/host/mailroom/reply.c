/* What a mail from a registered address asks, and in which games. */
#include "reply.h"

#include <string.h>

#include "pbem/files/io/unicode.h"
#include "pbem/host/deadlines/deadlines.h"

/* A mail with no new orders is offered to each of these in turn, until one answers it. Ends with NULL. */
static request_handler *const REQUEST_HANDLERS[] = {take_ruling, answer_wishes, NULL};

static game_id game_of(const struct reply *reply, const struct block *block)
{
    return journal_find_game(reply->referee->journal, block->game);
}

game_id game_named(const struct reply *reply)
{
    struct journal *journal = reply->referee->journal;
    for (const char *at = reply->mail->subject; (at = strchr(at, '[')); at++) {
        const game_id game =
            journal_find_game(journal, trimmed(reply->referee->arena, at + 1, strcspn(at + 1, "[]")));
        if (member_in(reply, game, NULL))
            return game;
    }
    EACH (id, reply->mail->thread) {
        struct mail ours;
        if (journal_find_mail(journal, *id, &ours) && member_in(reply, ours.game, NULL))
            return ours.game;
    }
    EACH (block, reply->blocks) {
        if (member_in(reply, game_of(reply, block), NULL))
            return game_of(reply, block);
    }
    return 0;
}

/* For a mail with no block of the sender's own: the game that it names, or their only one, or 0. */
static game_id game_concerned(const struct reply *reply)
{
    const game_id named = game_named(reply);
    if (named)
        return named;
    const game_id newest = reply->members.items[0].game;
    return newest == reply->members.items[reply->members.count - 1].game ? newest : 0;
}

static bool start_request(const struct reply *reply, game_id game, struct request *request, GError **error)
{
    const struct referee *referee = reply->referee;
    const char *name = journal_game_name(referee->journal, game);
    *request = (struct request){.mail = reply->mail, .text = reply->text};
    if (!referee_load(referee, name ? name : "", &request->hosted, error))
        return false;
    const struct member *writer = member_in(reply, game, NULL);
    const struct scenario *scenario = request->hosted.match->terms.scenario;
    EACH (block, reply->blocks) {
        const int seat = game_of(reply, block) == game ? scenario_seat(scenario, block->seat) : NONE;
        const struct member *holder = seat == NONE ? NULL : member_in(reply, game, scenario->seats[seat]);
        if (game_of(reply, block) == game && viewer_named(scenario, block->seat) == UMPIRE &&
            member_in(reply, game, block->seat))
            *LIST_ADD(referee->arena, request->rulings) = *block;
        if (!holder)
            continue;
        writer = request->blocks.count ? writer : holder;
        *LIST_ADD(referee->arena, request->blocks) = *block;
    }
    request->answer =
        (struct envelope){game, writer->viewer, &writer->address, reply->mail->message_id, RATION_REQUESTS};
    return true;
}

static void settle(struct reply *reply, const struct request *request, enum fate fate, int entry, bool told)
{
    reply->unheeded |= !told || fate == FATE_NO_ORDERS;
    if (reply->hosted.match && reply->fate <= fate)
        return;
    reply->fate = fate;
    reply->hosted = request->hosted;
    reply->entry = entry;
    reply->detail = told ? NULL : "not answered, since that address has had its answers for the day";
}

static void refuse_mail(struct reply *reply, const struct request *request)
{
    settle(reply, request, FATE_REFUSED, 0, answer_refusal(reply->referee, request));
}

static void refuse_orders(struct reply *reply, const struct request *request, const struct attempt *attempt)
{
    const struct unconfirmed *kept = keep_unplayed(reply, attempt);
    settle(reply, request, FATE_REFUSED, 0, answer_unplayed(reply->referee, request, attempt, kept));
    if (kept && *kept->orders && reply->fate == FATE_REFUSED && !reply->detail)
        reply->detail = "the player has been shown the orders as pbem understood them, and asked for a yes";
}

/* The words are the same whether or not the game, the seat or the ticket is real. */
static bool blame_foreign_orders(struct reply *reply)
{
    EACH (block, reply->blocks) {
        if (block->lines.count && !member_in(reply, game_of(reply, block), block->seat)) {
            diagnose(reply->referee->diagnostics, block->begin,
                     "your address does not hold the seat '%s' in a game called '%s'", block->seat,
                     block->game)
                ->help =
                "copy the first line from your own form, and write from the address that it was sent to";
            reply->foreign_blamed = true;
            return true;
        }
    }
    return false;
}

static bool repeat_answer(struct reply *reply, const struct request *request, int entry, GError **error)
{
    struct hosted_game then;
    if (!referee_recall(reply->referee, &request->hosted, entry, &then, error))
        return false;
    settle(reply, request, FATE_REPEATED, entry,
           referee_owe_copy(reply->referee, &request->answer, &then) > 0);
    return true;
}

/* Empty, and about the same text. */
static struct diagnostics apart_from(const struct diagnostics *others)
{
    return (struct diagnostics){
        .arena = others->arena, .file = others->file, .source = others->source, .included = others->included};
}

static bool offer_request(struct reply *reply, struct request *request, bool *answered, GError **error)
{
    /* What was wrong with a quoted old block is nothing to a request. */
    struct diagnostics diagnostics = apart_from(reply->referee->diagnostics);
    struct referee referee = *reply->referee;
    referee.diagnostics = &diagnostics;
    for (request_handler *const *handler = REQUEST_HANDLERS; *handler && !*answered; handler++) {
        if (!(*handler)(&referee, request, answered, error))
            return false;
    }
    *answered |= reply->is_for_club;
    if (*answered)
        settle(reply, request, FATE_REQUEST, 0, true);
    return true;
}

/* What stopped the lines that are nearly orders, or NULL. */
static const char *near_orders_in(const struct reply *reply, const struct loose_orders *loose,
                                  const struct writer_of_orders *writer)
{
    struct diagnostics near = apart_from(reply->referee->diagnostics);
    reply_explain_near_orders(loose, writer, &near);
    return near.errors ? mistakes_in_words(&near) : NULL;
}

static bool offer_again(const struct reply *reply, const struct request *request,
                        const struct unconfirmed *earlier, const struct writer_of_orders *writer)
{
    const struct block *rival = NULL;
    const struct loose_orders loose =
        reply_loose_orders(reply->text, reply_form_answered(reply->text, &rival), writer);
    const struct attachments files = files_kept_with(reply, request, earlier);
    return answer_again(reply->referee, request, earlier, &files, near_orders_in(reply, &loose, writer));
}

static struct no_orders why_no_orders(const struct reply *reply, const struct request *request,
                                      const struct writer_of_orders *writer)
{
    const struct match *match = request->hosted.match;
    const struct block *rival = NULL;
    const struct block *form = reply_form_answered(reply->text, &rival);
    struct no_orders why = {.still_held = reply->still_held, .stale_yes = take_yes(reply, request, NULL)};
    const struct loose_orders loose = reply_loose_orders(reply->text, form, writer);
    why.no_form = !reply->text->blocks.count && loose.lines.count;
    why.about_a_pause = reply_speaks_of(reply->text, "\\b((un)?paus(e|ing)|resume)\\b");
    why.about_odds = reply_speaks_of(reply->text, "\\b(odds|chances)\\b");
    why.about_undoing =
        reply_speaks_of(reply->text, "\\b(undo|rewind|take (it|that|this|the \\w+|my \\w+) back)\\b");
    if (why.stale_yes || why.still_held)
        return why;
    if (same_text(match->waiting[writer->seat], CUT_DECISION)) {
        const bool is_other_matter =
            why.about_a_pause || pause_asked_of(reply->referee, &request->hosted, writer->seat);
        /* Against a host who plays, not any words will do. */
        why.cut = loose.lines.count || is_other_matter || match_faces_host(match, writer->seat)
                      ? NULL
                      : reply_words_for_a_cut(reply->text);
        return why;
    }
    why.near_orders = near_orders_in(reply, &loose, writer);
    return why;
}

static void find_no_orders(struct reply *reply, const struct request *request,
                           const struct unconfirmed *earlier)
{
    const struct match *match = request->hosted.match;
    const struct writer_of_orders writer = writer_in(&request->hosted, request->answer.viewer);
    bool told = true;
    if (blame_foreign_orders(reply)) {
        refuse_mail(reply, request);
        return;
    }
    if (earlier && (*earlier->orders || *earlier->rest) && same_text(earlier->seat, request->answer.viewer) &&
        earlier->form == match->forms[writer.seat])
        told = offer_again(reply, request, earlier, &writer);
    else if (!match->outcome.over && writer.seat != NONE)
        told = answer_no_orders(reply->referee, request, why_no_orders(reply, request, &writer));
    reply_forget_loose_orders(reply->text);
    settle(reply, request, FATE_NO_ORDERS, 0, told);
}

struct games {
    game_id *items;
    int count;
    int capacity;
};

/* Those for which the sender has filled in a block or, failing that, quoted one. */
static struct games games_with_blocks(const struct reply *reply)
{
    struct games games = {0};
    const bool filled = any_is_filled(&reply->blocks);
    EACH (block, reply->blocks) {
        const game_id game = game_of(reply, block);
        bool wanted = (block->lines.count || !filled) && member_in(reply, game, block->seat);
        EACH (known, games)
            wanted &= *known != game;
        if (wanted)
            *LIST_ADD(reply->referee->arena, games) = game;
    }
    return games;
}

/* Those in an old form that is quoted were dealt with in their time. */
static struct riders riders_of(const struct request *request)
{
    const struct match *match = request->hosted.match;
    struct riders riders = {0};
    EACH (block, request->blocks) {
        if (g_ascii_strtoll(block->ticket, NULL, 10) ==
            match->forms[scenario_seat(match->terms.scenario, block->seat)])
            reply_add_riders(request->text, block, &riders);
    }
    reply_add_riders(request->text, NULL, &riders);
    return riders;
}

static bool follow_acceptance(struct reply *reply, const struct request *request, int entry,
                              const struct words *left, GError **error)
{
    settle(reply, request, FATE_ACCEPTED, entry, true);
    reply->unheeded |= left->count && !answer_left_behind(reply->referee, request, left);
    return answer_other_wishes(reply->referee, request, error);
}

static struct attempt attempt_of(struct reply *reply, const struct request *request)
{
    const struct referee *referee = reply->referee;
    const struct writer_of_orders writer = writer_in(&request->hosted, request->answer.viewer);
    if (writer.seat != NONE)
        reply_find_requests_below_orders(reply->text, &writer);
    struct attempt attempt = {.riders = riders_of(request), .message = reply->message};
    attempt.mailed = (struct mailed){
        .hosted = request->hosted,
        .reply = reply->text,
        .blocks = request->blocks,
        .attachments = files_to_pass_on(referee->arena, reply->mail, &attempt.riders, &attempt.left),
        .check_only = attempt.riders.trial != NULL,
        .earlier = orders_referred_to(reply, request->hosted.id, reference_answered(reply)),
    };
    reply->text->follows_orders = attempt.mailed.earlier != NULL;
    tell_of_unplayed(referee, &request->hosted, writer.seat, reply->text);
    if (attempt.mailed.attachments.count && any_is_filled(&request->blocks) &&
        games_with_blocks(reply).count > 1)
        diagnose(referee->diagnostics, request->blocks.items[0].begin, "%s", ATTACHED_TO_SEVERAL);
    return attempt;
}

/* Orders in the same mail spend its ticket. The pause comes after them, so that its mails have live forms. */
static bool submit_with_riders(struct reply *reply, const struct request *request, struct attempt *attempt,
                               bool *about_time, GError **error)
{
    const struct referee *referee = reply->referee;
    const struct riders riders = attempt->riders;
    const int pauser =
        riders.pause_line ? referee_ticket_holder(referee, &request->hosted, &request->blocks) : NONE;
    *about_time =
        (riders.more_time && answer_claim_for_time(referee, request, riders.more_time)) || pauser != NONE;
    if (!submit_attempt(reply, request, attempt, error))
        return false;
    if (pauser != NONE && !answer_about_pause(referee, request, pauser, &riders.pause))
        settle(reply, request, FATE_REQUEST, 0, false);
    return true;
}

static bool take_game(struct reply *reply, game_id game, GError **error)
{
    const struct referee *referee = reply->referee;
    struct request request;
    if (!start_request(reply, game, &request, error))
        return false;
    struct attempt attempt = attempt_of(reply, &request);
    bool about_time = false;
    if (!submit_with_riders(reply, &request, &attempt, &about_time, error))
        return false;
    const struct accepted *block = attempt.verdict.blocks.items;
    const bool is_new = attempt.finding == FOUND_NEW_ORDERS;
    if (block)
        request.answer.viewer = request.hosted.match->terms.scenario->seats[block->seat];
    answer_page_wishes(referee, &request,
                       is_new && !referee->diagnostics->errors && !attempt.mailed.check_only);
    bool answered = false;
    if (!is_new && !offer_request(reply, &request, &answered, error))
        return false;
    if (answered)
        return true;
    if (about_time && !is_new)
        settle(reply, &request, FATE_REQUEST, 0, true);
    else if (referee->diagnostics->errors && is_new)
        refuse_orders(reply, &request, &attempt);
    else if (referee->diagnostics->errors)
        refuse_mail(reply, &request);
    else if (!block)
        find_no_orders(reply, &request, attempt.mailed.earlier);
    else if (block->repeated)
        return repeat_answer(reply, &request, block->entry, error);
    else if (attempt.mailed.check_only)
        settle(reply, &request, FATE_REQUEST, 0, answer_check(referee, &request, &attempt.riders, block));
    else
        return follow_acceptance(reply, &request, block->entry, &attempt.left, error);
    return true;
}

/* For a mail that cannot be read, or that belongs to no one game. */
static bool turn_away(struct reply *reply, game_id game, GError **error)
{
    struct request request;
    if (!start_request(reply, game ? game : reply->members.items[0].game, &request, error))
        return false;
    if (reply->referee->diagnostics->errors || blame_foreign_orders(reply))
        refuse_mail(reply, &request);
    else
        settle(reply, &request, FATE_NO_ORDERS, 0, answer_no_game(reply->referee, &request));
    return true;
}

/* Beside orders for one game, a slip in the name of another would cost its turn in silence. */
static bool tell_of_foreign_orders(struct reply *reply, game_id game, GError **error)
{
    struct request request;
    if (reply->foreign_blamed || !blame_foreign_orders(reply))
        return true;
    if (!start_request(reply, game, &request, error))
        return false;
    answer_left_out(reply->referee, &request);
    return true;
}

bool reply_take(struct reply *reply, GError **error)
{
    struct diagnostics *diagnostics = reply->referee->diagnostics;
    struct games games = games_with_blocks(reply);
    if (!games.count)
        *LIST_ADD(reply->referee->arena, games) = game_concerned(reply);
    if (diagnostics->errors || !games.items[0])
        return turn_away(reply, games.items[0], error);
    const struct diagnostics clean = *diagnostics;
    EACH (game, games) {
        *diagnostics = clean;
        if (!take_game(reply, *game, error))
            return false;
    }
    *diagnostics = clean;
    return tell_of_foreign_orders(reply, games.items[0], error);
}
