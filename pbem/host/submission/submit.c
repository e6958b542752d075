/* A file of orders: `check` and `submit` take the same path, and part only at the recording. */
#include "claims.h"

#include <string.h>

#include "pbem/core/orders/wording.h"
#include "pbem/files/io/limits.h"
#include "pbem/history/transcript/receipt.h"
#include "pbem/host/journal/readings.h"
#include "pbem/host/referee/as_read.h"
#include "pbem/host/referee/clocks.h"
#include "pbem/host/referee/record.h"
#include "pbem/host/referee/reports.h"
#include "pbem/host/referee/tickets.h"

static const char *as_written(struct arena *arena, const struct block *block)
{
    struct text text = {.arena = arena};
    EACH (line, block->lines)
        text_format(&text, "%s\n", line->text);
    return text_string(&text);
}

static struct act act_of(const struct referee *referee, const struct claim *claim,
                         const struct orders *orders)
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

/* Orders may come again without their files, but another file would never be passed on. */
static void check_files_came_before(const struct referee *referee, const struct claim *claim)
{
    struct arena *arena = referee->arena;
    struct entry entry;
    if (!claim->attachments.count ||
        !journal_entry(referee->journal, arena, claim->hosted.id, claim->form.spent_by, &entry))
        return;
    EACH (file, claim->attachments) {
        if (!strstr(entry.text, arena_format(arena, "\nattachment %s ", file->hash.digits)))
            diagnose(referee->diagnostics, claim->block->ticket_span,
                     "these orders are entry %d already, and this copy of %s did not come with them",
                     entry.number, file->name)
                ->help =
                "to pass it on, send it with your current form and a line such as: say Here is my log.";
    }
}

/* NULL unless it was a missed deadline that spent the form. */
static const char *how_it_was_missed(const struct referee *referee, const struct claim *claim)
{
    struct arena *arena = referee->arena;
    const game_id game = claim->hosted.id;
    const char *seat = claim->hosted.match->terms.scenario->seats[claim->seat];
    const int number = claim->form.spent_by;
    struct entry entry;
    struct seat_clock clock;
    if (!journal_entry(referee->journal, arena, game, number, &entry) ||
        !same_text(record_field(arena, entry.text, "by"), "deadline") ||
        !clock_find(referee, game, seat, number - 1, &clock))
        return NULL;
    return arena_format(arena, "the deadline for form %d passed on %s, so %s in entry %d", claim->form.number,
                        instant_words(arena, clock_due(referee, &clock), zone_of(referee, game, seat)),
                        same_text(record_field(arena, entry.text, "talk"), "resign")
                            ? "your seat forfeited"
                            : "default orders were given for you",
                        number);
}

static const char *how_it_was_spent(const struct referee *referee, const struct claim *claim)
{
    if (!claim->form.spent_by)
        return arena_format(referee->arena, "form %d was withdrawn when the game moved on",
                            claim->form.number);
    const char *missed = how_it_was_missed(referee, claim);
    return missed ? missed
                  : arena_format(referee->arena, "form %d was answered with other orders, which are entry %d",
                                 claim->form.number, claim->form.spent_by);
}

static bool is_kept_from_reader(const struct referee *referee, const struct claim *claim)
{
    const struct match *match = claim->hosted.match;
    return referee->discreet && match->terms.scenario->has_secrets &&
           match_guards_from_host(match, claim->seat);
}

static void judge_repeat(const struct referee *referee, const struct claim *claim, struct accepted *accepted,
                         struct verdict *verdict)
{
    const struct match *match = claim->hosted.match;
    struct diagnostics ignored = {.arena = referee->arena};
    accepted->orders = block_parse(claim->block, match->terms.scenario, claim->seat, &ignored);
    accepted->entry = claim->form.spent_by;
    accepted->repeated = true;
    if (claim->form.fingerprint &&
        same_text(claim->form.fingerprint,
                  fingerprint_of(referee->arena, match->terms.scenario, &accepted->orders))) {
        check_files_came_before(referee, claim);
        return;
    }
    struct diagnostic *error =
        diagnose(referee->diagnostics, claim->block->ticket_span, "this ticket is spent");
    error->note = how_it_was_spent(referee, claim);
    error->help = arena_format(referee->arena, "%suse the current form, number %d",
                               match->outcome.over ? "the game is over; to propose a rewind, " : "",
                               match->forms[claim->seat]);
    if (is_kept_from_reader(referee, claim))
        return;
    const struct renderer renderer = referee_renderer(referee, &claim->hosted);
    verdict->reply = form_text(&renderer, stand_in_for(referee->arena, match, claim->seat),
                               referee_ticket(referee, &claim->hosted, claim->seat));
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
            ->help =
            "'pbem mail receive' answers the player unseen; --peek shows the reasons, and tells the seat";
    return judgement;
}

static void judge_new(const struct referee *referee, const struct claim *claim, struct accepted *accepted)
{
    struct diagnostics *diagnostics = referee->diagnostics;
    const struct match *match = claim->hosted.match;
    const int errors = diagnostics->errors;
    accepted->orders = block_read(claim->block, match->game, claim->seat, diagnostics);
    if (diagnostics->errors == errors)
        accepted->as_read = as_read_data(referee, match->terms.scenario, claim->block, &accepted->orders);
    const struct writer_of_orders writer = claim_writer(claim);
    reply_check(claim->reply, claim->block, &writer, &accepted->orders, diagnostics);
    check_files_are_there(referee, claim);
    const struct act act = act_of(referee, claim, &accepted->orders);
    if (!hold_allows(referee, &claim->hosted, &act))
        return;
    struct journal_archive archive;
    attachments_fit(&act.attachments, act.span, diagnostics);
    match_allows(match, &act, archive_open(&archive, referee, &claim->hosted), diagnostics);
    if (match->outcome.over || (diagnostics->errors > errors && is_kept_from_reader(referee, claim)))
        return;
    accepted->judgement = judge_by_rules(referee, claim, &accepted->orders);
    const bool sets_off_dice = accepted->judgement.game->held && !match->game->held;
    if (sets_off_dice && match_faces_host(claim->hosted.match, claim->seat) && match->waiting[claim->seat] &&
        !act_cut(referee->arena, match, &act) && diagnostics->errors == errors)
        diagnose(diagnostics, claim->block->end,
                 "these orders set off dice, and against a playing host that needs your cut")
            ->help = "add a line with the word 'cut' and then new words that nobody could guess";
}

/* A playing host must own to each refusal, since a feigned one would be a way to ask for another cut. */
static const char *signed_refusal(const struct referee *referee, const struct claim *claim)
{
    struct arena *arena = referee->arena;
    const struct match *match = claim->hosted.match;
    const struct renderer renderer = referee_renderer(referee, &claim->hosted);
    const struct hex key = referee_secret_key(referee, &claim->hosted);
    const char *written = as_written(arena, claim->block);
    const struct receipt receipt = receipt_for_refusal(arena, match, claim->seat, written, &key);
    json_t *data = json_keep(arena, json_pack("{ss ss ss}", "game", match->terms.name, "seat",
                                              claim->block->seat, "receipt", receipt_print(arena, &receipt)));
    json_t *lines = json_put_array(data, "lines");
    EACH (line, claim->block->lines)
        json_array_append_new(lines, json_string(line->text));
    return template_render(&renderer, "refused.txt", data);
}

static void own_to_refusal(const struct referee *referee, const struct claim *claim, struct verdict *verdict)
{
    if (claim->state == TICKET_LIVE && claim->whole_ticket &&
        match_faces_host(claim->hosted.match, claim->seat))
        verdict->reply = signed_refusal(referee, claim);
}

static void judge(const struct referee *referee, const struct claim *claim, struct verdict *verdict)
{
    const int errors = referee->diagnostics->errors;
    struct accepted *accepted = LIST_ADD(referee->arena, verdict->blocks);
    *accepted = (struct accepted){.hosted = claim->hosted, .seat = claim->seat};
    if (claim->state < TICKET_SPENT)
        claim_report(referee, claim);
    else if (claim->state == TICKET_SPENT)
        judge_repeat(referee, claim, accepted, verdict);
    else
        judge_new(referee, claim, accepted);
    if (referee->diagnostics->errors > errors)
        own_to_refusal(referee, claim, verdict);
}

static bool record(const struct referee *referee, const struct claim *claim, struct accepted *accepted,
                   GError **error)
{
    const struct scenario *scenario = claim->hosted.match->terms.scenario;
    const struct act act = act_of(referee, claim, &accepted->orders);
    struct form form = claim->form;
    form.spent_by = accepted->entry = accepted->hosted.match->entries + 1;
    if (!record_act(referee, &accepted->hosted, &act, error))
        return false;
    form.fingerprint = fingerprint_of(referee->arena, scenario, &accepted->orders);
    journal_spend_form(referee->journal, claim->hosted.id, scenario->seats[claim->seat], &form,
                       as_written(referee->arena, claim->block));
    if (accepted->as_read)
        journal_add_reading(referee->journal, claim->hosted.id, scenario->seats[claim->seat], accepted->entry,
                            json_compact(referee->arena, accepted->as_read));
    return true;
}

void claims_judge(const struct referee *referee, const struct claims *claims, struct verdict *verdict)
{
    EACH (claim, *claims)
        judge(referee, claim, verdict);
}

static bool take_back(const struct referee *referee, const struct claims *claims, GError **error)
{
    journal_back_to_mark(referee->journal);
    EACH (claim, *claims) {
        struct hosted_game stored;
        if (!referee_load(referee, claim->hosted.match->terms.name, &stored, error))
            return false;
        *claim->hosted.match = *stored.match;
    }
    return true;
}

/* Some limits are met only in playing the orders, and a block that passes one is refused like any other. */
bool claims_record(const struct referee *referee, const struct claims *claims, struct verdict *verdict,
                   GError **error)
{
    journal_mark(referee->journal);
    for (int i = 0; i < claims->count; i++) {
        g_autoptr(GError) failure = NULL;
        if (verdict->blocks.items[i].repeated ||
            record(referee, &claims->items[i], &verdict->blocks.items[i], &failure))
            continue;
        if (!referee->diagnostics->errors) {
            g_propagate_error(error, g_steal_pointer(&failure));
            return false;
        }
        if (!take_back(referee, claims, error))
            return false;
        own_to_refusal(referee, &claims->items[i], verdict);
        break;
    }
    return true;
}

/* A pasted reply may ask for what only the mailroom answers. */
static void refuse_requests(const struct referee *referee, const struct claim *claim)
{
    const struct riders riders = claim_riders(claim);
    if (riders.trial)
        diagnose(referee->diagnostics, riders.trial->span,
                 "this line may ask for a trial, so nothing is played")
            ->help = "use 'pbem check' or 'pbem odds'; or, to play these orders, leave the line out";
    if (riders.time_asked)
        diagnose(referee->diagnostics, riders.time_asked->span, "this line asks for more time")->help =
            "give that with 'pbem extend', and leave the line out";
}

static bool take_blocks(const struct referee *referee, struct reply_text *reply,
                        const struct attachments *attachments, bool check_only, struct verdict *verdict,
                        GError **error)
{
    struct claims claims = {0};
    if (!claims_choose(referee, reply, &claims, error))
        return false;
    EACH (claim, claims) {
        claim->attachments = *attachments;
        if (claim->state == TICKET_LIVE && !check_only)
            refuse_requests(referee, claim);
    }
    if (attachments->count && claims.count > 1)
        diagnose(referee->diagnostics, claims.items[1].block->begin, "%s", ATTACHED_TO_SEVERAL);
    claims_judge(referee, &claims, verdict);
    if (!referee->diagnostics->errors && !check_only && !claims_record(referee, &claims, verdict, error))
        return false;
    return !referee->diagnostics->errors || fail_with_diagnostics(error);
}

static int count_lines(const char *text)
{
    int lines = 0;
    for (; *text; text++)
        lines += *text == '\n' || !text[1];
    return lines;
}

bool referee_submit(const struct referee *referee, const char *text, const struct attachments *attachments,
                    bool check_only, struct verdict *verdict, GError **error)
{
    struct diagnostics *diagnostics = referee->diagnostics;
    *verdict = (struct verdict){0};
    if (count_lines(text) > ORDER_FILE_LINES) {
        diagnose(diagnostics, (struct span){.line = ORDER_FILE_LINES + 1},
                 "too many lines: the limit for an order file is 10,000");
        return fail_with_diagnostics(error);
    }
    struct reply_text *reply = reply_read(
        "",
        &(struct reply_part){
            .name = diagnostics->file, .text = text, .breaks = BREAKS_OF_FILE, .may_be_pasted = true},
        1, diagnostics);
    if (!reply->blocks.count && !diagnostics->errors)
        diagnose(diagnostics, (struct span){0}, "there are no orders here: no line starts with BEGIN ORDERS")
            ->help =
            "orders go between the first and last lines of a form, which 'pbem form GAME SEAT' prints";
    if (diagnostics->errors)
        return fail_with_diagnostics(error);
    journal_begin(referee->journal, !check_only);
    return end_transaction(referee, take_blocks(referee, reply, attachments, check_only, verdict, error),
                           error);
}

json_t *referee_check_data(const struct referee *referee, const struct accepted *block, const char *source)
{
    struct arena *arena = referee->arena;
    const struct scenario *scenario = block->hosted.match->terms.scenario;
    const struct renderer renderer = referee_renderer(referee, &block->hosted);
    const struct narrator narrator = {arena, scenario, phrases_load(&renderer, scenario), block->seat};
    json_t *data = json_keep(arena, json_object());
    json_put_text(data, "source", source);
    json_put_text(data, "game", block->hosted.match->terms.name);
    json_put_text(data, "seat", scenario->seats[block->seat]);
    json_put_flag(data, "accepted", true);
    json_put_int(data, "accepted_as", block->entry);
    json_t *lines = json_put_array(data, "lines");
    EACH (order, block->orders)
        json_array_append_new(lines, json_string(order_print(arena, scenario, order)));
    json_object_set(data, "as_read", block->as_read ? block->as_read : json_null());
    json_object_set(data, "happenings", narrate_story(&narrator, &block->judgement.story));
    json_put_flag(data, "has_happenings", json_array_size(json_object_get(data, "happenings")) > 0);
    json_put_flag(data, "dice_next", block->judgement.game && block->judgement.game->held);
    json_put_int(data, "unjudged", block->judgement.first_unjudged);
    return data;
}
