/* What a mail from a registered address asks, and in which games. */
#include "reply.h"
#include "asking.h"

#include <string.h>

/* A mail with no new orders is offered to each of these in turn, until one answers it. Ends with NULL. */
static request_handler *const REQUEST_HANDLERS[] = {take_ruling, answer_wishes, NULL};

static bool any_is_filled(const struct blocks *blocks)
{
    bool filled = false;
    EACH (block, *blocks)
        filled |= block->lines.count > 0;
    return filled;
}

bool has_orders(const char *text)
{
    SCOPED_ARENA(scratch);
    struct diagnostics mistakes = {.arena = &scratch};
    const struct blocks blocks = blocks_find(text, &mistakes);
    return any_is_filled(&blocks);
}

/* All texts are read as one, so that two of them cannot each pass for the only orders. An attachment that
 * has all the markers is read alone, so that its mistakes are cited by its own name and lines. */
static void find_blocks(struct reply *reply)
{
    struct arena *arena = reply->referee->arena;
    struct text all = {.arena = arena};
    struct mail_text chosen = {"mail", NULL};
    int with_orders = 0;
    EACH (part, reply->mail->texts) {
        SCOPED_ARENA(scratch);
        struct diagnostics mistakes = {.arena = &scratch};
        const bool only_body = reply->mail->texts.count == 1 && !part->name;
        const struct blocks blocks = only_body ? (struct blocks){0} : blocks_find(part->text, &mistakes);
        if (!part->name || blocks.count || mistakes.errors)
            text_format(&all, "%s\n", part->text);
        if (any_is_filled(&blocks) || mistakes.errors) {
            with_orders++;
            chosen = *part;
        }
    }
    if (with_orders != 1 || !chosen.name)
        chosen = (struct mail_text){"mail", text_string(&all)};
    diagnostics_enter(reply->referee->diagnostics, chosen.name, chosen.text);
    reply->blocks = blocks_find(chosen.text, reply->referee->diagnostics);
}

/* NULL unless exactly one line above the quotation is a cut. */
static const struct line *loose_cut(struct arena *arena, const char *body)
{
    const struct words lines = words_split(arena, unquoted_text(arena, body, true), '\n');
    struct line *cut = NULL;
    for (int i = 0; i < lines.count; i++) {
        const char *text = lines.items[i];
        if (g_ascii_strncasecmp(text, "cut", 3) != 0 || !text[3] || !strchr(" \t:", text[3]))
            continue;
        if (cut)
            return NULL;
        cut = ARENA_NEW(arena, struct line);
        line_read(arena, text, strlen(text), i + 1, cut);
    }
    return cut;
}

/* The sender's first place in a game or, if `viewer` is given, that very place. NULL if there is none. */
static const struct member *member_in(const struct reply *reply, game_id game, const char *viewer)
{
    EACH (member, reply->members) {
        if (member->game == game && (!viewer || g_ascii_strcasecmp(member->viewer, viewer) == 0))
            return member;
    }
    return NULL;
}

static game_id game_of(const struct reply *reply, const struct block *block)
{
    return journal_find_game(reply->referee->journal, block->game);
}

/* For a mail with no block of the sender's own: the game that its thread or subject names, or 0. */
static game_id game_concerned(const struct reply *reply)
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
    const game_id newest = reply->members.items[0].game;
    return newest == reply->members.items[reply->members.count - 1].game ? newest : 0;
}

static bool start_request(const struct reply *reply, game_id game, struct request *request, GError **error)
{
    const struct referee *referee = reply->referee;
    const char *name = journal_game_name(referee->journal, game);
    *request = (struct request){.mail = reply->mail};
    if (!referee_load(referee, name ? name : "", &request->campaign, error))
        return false;
    const struct member *writer = member_in(reply, game, NULL);
    const struct scenario *scenario = request->campaign.match->terms.scenario;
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
    request->text = unquoted_text(referee->arena, reply->mail->body, false);
    request->answer =
        (struct envelope){game, writer->viewer, &writer->address, reply->mail->message_id, RATION_REQUESTS};
    return true;
}

static void settle(struct reply *reply, const struct request *request, enum fate fate, int entry, bool told)
{
    if (reply->campaign.id && reply->fate <= fate)
        return;
    reply->fate = fate;
    reply->campaign = request->campaign;
    reply->entry = entry;
    reply->detail = told ? NULL : "not answered, since that address has had its answers for the day";
}

static void refuse_mail(struct reply *reply, const struct request *request, const char *signed_refusal)
{
    settle(reply, request, FATE_REFUSED, 0, answer_refusal(reply->referee, request, signed_refusal));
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
    struct campaign then;
    if (!referee_recall(reply->referee, &request->campaign, entry, &then, error))
        return false;
    settle(reply, request, FATE_REPEATED, entry,
           referee_owe_copy(reply->referee, &request->answer, &then) > 0);
    return true;
}

static bool offer_request(struct reply *reply, struct request *request, bool *answered, GError **error)
{
    /* What was wrong with a quoted old block is nothing to a request. */
    struct diagnostics diagnostics = {.arena = reply->referee->arena};
    struct referee referee = *reply->referee;
    referee.diagnostics = &diagnostics;
    diagnostics_enter(&diagnostics, reply->referee->diagnostics->file, reply->referee->diagnostics->source);
    for (request_handler *const *handler = REQUEST_HANDLERS; *handler && !*answered; handler++) {
        if (!(*handler)(&referee, request, answered, error))
            return false;
    }
    if (*answered)
        settle(reply, request, FATE_REQUEST, 0, true);
    return true;
}

static void find_no_orders(struct reply *reply, const struct request *request)
{
    const struct match *match = request->campaign.match;
    const bool could_order =
        !match->outcome.over && scenario_seat(match->terms.scenario, request->answer.viewer) != NONE;
    if (blame_foreign_orders(reply))
        refuse_mail(reply, request, NULL);
    else
        settle(reply, request, FATE_NO_ORDERS, 0, !could_order || answer_no_orders(reply->referee, request));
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

static bool take_game(struct reply *reply, game_id game, GError **error)
{
    const struct referee *referee = reply->referee;
    struct request request;
    if (!start_request(reply, game, &request, error))
        return false;
    const struct riders riders = riders_take(referee->arena, &request);
    const bool claimed_time = riders.more_time && answer_claim_for_time(referee, &request, riders.more_time);
    const struct mailed mailed = {.campaign = request.campaign,
                                  .check_only = riders.check || riders.odds,
                                  .blocks = request.blocks,
                                  .attachments = reply->mail->files,
                                  .cut = loose_cut(referee->arena, reply->mail->body)};
    if (mailed.attachments.count && any_is_filled(&request.blocks) && games_with_blocks(reply).count > 1)
        diagnose(referee->diagnostics, request.blocks.items[0].begin, "%s", ATTACHED_TO_SEVERAL);
    enum finding finding;
    struct verdict verdict;
    if (!referee_submit_mailed(referee, &mailed, &finding, &verdict, error))
        return false;
    const struct accepted *block = verdict.blocks.items;
    if (block)
        request.answer.viewer = request.campaign.match->terms.scenario->seats[block->seat];
    bool answered = false;
    if (finding != FOUND_NEW_ORDERS && !offer_request(reply, &request, &answered, error))
        return false;
    if (answered)
        return true;
    if (claimed_time && finding != FOUND_NEW_ORDERS)
        settle(reply, &request, FATE_REQUEST, 0, true);
    else if (referee->diagnostics->errors)
        refuse_mail(reply, &request, finding == FOUND_NEW_ORDERS ? verdict.reply : NULL);
    else if (!block)
        find_no_orders(reply, &request);
    else if (block->repeated)
        return repeat_answer(reply, &request, block->entry, error);
    else if (mailed.check_only)
        settle(reply, &request, FATE_REQUEST, 0, answer_check(referee, &request, &riders, block));
    else
        settle(reply, &request, FATE_ACCEPTED, block->entry, true);
    return true;
}

/* For a mail that cannot be read, or that belongs to no one game. */
static bool turn_away(struct reply *reply, game_id game, GError **error)
{
    struct request request;
    if (!start_request(reply, game ? game : reply->members.items[0].game, &request, error))
        return false;
    if (reply->referee->diagnostics->errors || blame_foreign_orders(reply))
        refuse_mail(reply, &request, NULL);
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
    find_blocks(reply);
    if (reply->mail->fault)
        diagnose(diagnostics, (struct span){0}, "%s", reply->mail->fault);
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
