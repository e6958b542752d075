/* The commands on how a game is run: `set`, `extend`, `pause`, `resume`, `deadlines` and `handover`. */
#include "arrange.h"

#include "pbem/documents/mime/mail.h"
#include "pbem/files/io/unicode.h"
#include "pbem/files/scenario/load.h"
#include "pbem/host/deadlines/deadlines.h"
#include "pbem/host/mailroom/mailroom.h"
#include "pbem/host/outbox/outbox.h"
#include "pbem/host/referee/record.h"
#include "pbem/host/referee/settings.h"

static bool write_owed_files(const struct invocation *call, const struct referee *referee, GError **error)
{
    struct words written = {0};
    const bool well = referee_deliver(referee, NULL, &written, error);
    if (!flag_set(call, "json"))
        print_written(&written);
    return well;
}

static bool show_result(const struct invocation *call, const struct referee *referee, GError **error)
{
    if (!write_owed_files(call, referee, error))
        return false;
    journal_begin(referee->journal, false);
    return print_status(call, referee, operand(call, 0), error);
}

static bool has_word(const struct words *words, const char *word)
{
    EACH (each, *words) {
        if (g_ascii_strcasecmp(*each, word) == 0)
            return true;
    }
    return false;
}

static bool read_removals(const struct arranger *arranger, GError **error)
{
    const struct invocation *call = arranger->call;
    struct arrangements *changes = arranger->changes;
    changes->end_holidays = flag_set(call, "end-holidays");
    changes->untags = *flag_values(call, "untag");
    const struct words tags = journal_tags(arranger->journal, arranger->game);
    EACH (tag, changes->untags) {
        if (has_word(&changes->tags, *tag))
            return fail(error, FAILURE_USAGE, "--tag and --untag both name '%s'", *tag);
        if (!has_word(&tags, *tag))
            fprintf(stderr, "pbem: note: the game has no tag '%s' to take away\n",
                    clean_line(call->arena, *tag));
    }
    EACH (text, *flag_values(call, "drop")) {
        struct address address;
        if (!address_parse(call->arena, *text, &address, error))
            return false;
        words_add(call->arena, &changes->dropped, address.mailbox);
    }
    EACH (invitation, changes->invitations) {
        if (has_word(&changes->dropped, invitation->address.mailbox))
            return fail(
                error, FAILURE_USAGE,
                "%s is both added and dropped\nhelp: --drop takes it from every place, so do that first",
                invitation->address.mailbox);
    }
    return true;
}

static bool read_sender(struct arranger *arranger, struct seating *seating, GError **error)
{
    struct arena *arena = arranger->call->arena;
    const char *text = flag_value(arranger->call, "from");
    struct address host;
    if (!text)
        return true;
    if (!address_parse(arena, text, &host, error))
        return false;
    arrange_setting(arranger, SETTING_FROM, text);
    words_add(arena, &arranger->understood, arena_format(arena, "Replies go to %s.", host.mailbox));
    return seating_admits_host(arranger->call, seating, host.mailbox, error);
}

static bool read_changes(struct arranger *arranger, const struct referee *referee,
                         const struct campaign *campaign, GError **error)
{
    const struct arrangements *changes = arranger->changes;
    if (!read_invitations(arranger, error) || !read_schedule(arranger, error) ||
        !read_removals(arranger, error))
        return false;
    if (changes->bots.count)
        return fail(error, FAILURE_USAGE,
                    "a seat goes to the bot in an entry\nhelp: use 'pbem handover %s %s bot'",
                    campaign->match->terms.name, changes->bots.items[0]);
    struct seating seating = seating_of(referee, campaign, &changes->dropped);
    if (!check_no_host_flag(arranger->call, error) || !read_sender(arranger, &seating, error))
        return false;
    EACH (invitation, changes->invitations) {
        if (!seating_admits(arranger->call, &seating, invitation, error))
            return false;
    }
    return true;
}

static bool run_set(struct invocation *call, GError **error)
{
    struct referee referee;
    struct campaign campaign;
    struct arrangements changes = {0};
    if (!open_game(call, &referee, &campaign, error))
        return false;
    const struct terms *terms = &campaign.match->terms;
    struct arranger arranger = {.call = call,
                                .scenario = terms->scenario,
                                .host = terms->host,
                                .journal = referee.journal,
                                .game = campaign.id,
                                .changes = &changes};
    if (!read_changes(&arranger, &referee, &campaign, error))
        return false;
    journal_rollback(referee.journal);
    if (!referee_arrange(&referee, operand(call, 0), &changes, error))
        return false;
    print_understood(call, &arranger.understood);
    return show_result(call, &referee, error);
}

static bool run_extend(struct invocation *call, GError **error)
{
    struct referee referee;
    seconds more = 0;
    if (!read_duration("the extension", operand(call, 2), &more, error) ||
        !open_referee(call, false, &referee, error) ||
        !referee_extend(&referee, operand(call, 0), operand(call, 1), more, error))
        return false;
    struct words understood = {0};
    words_add(call->arena, &understood,
              arena_format(call->arena, "Extension: %s more for %s.", duration_in_full(call->arena, more),
                           clean_line(call->arena, operand(call, 1))));
    print_understood(call, &understood);
    return show_result(call, &referee, error);
}

static bool pause_or_resume(const struct invocation *call, bool paused, GError **error)
{
    struct referee referee;
    return open_referee(call, false, &referee, error) &&
           referee_pause(&referee, operand(call, 0), paused, error) && show_result(call, &referee, error);
}

static bool run_pause(struct invocation *call, GError **error)
{
    return pause_or_resume(call, true, error);
}

static bool run_resume(struct invocation *call, GError **error)
{
    return pause_or_resume(call, false, error);
}

void print_deadlines_done(struct arena *arena, const json_t *done)
{
    struct diagnostics ignored = {.arena = arena};
    const struct renderer renderer = {.arena = arena, .diagnostics = &ignored};
    size_t index;
    json_t *item;
    json_array_foreach (done, index, item) {
        json_t *data = json_keep(arena, json_copy(item));
        json_put_flag(data, json_text_at(item, "did"), true);
        fputs(template_render(&renderer, "enforced.txt", data), stdout);
    }
}

static bool run_deadlines(struct invocation *call, GError **error)
{
    struct referee referee;
    json_t *done = json_keep(call->arena, json_array());
    struct mail_config config;
    if (!mail_config_read(call->arena, call->journal_path, &config, error) ||
        !open_referee(call, false, &referee, error))
        return false;
    const bool well = referee_run_deadlines(&referee, mailroom_heard_until(&referee, &config), done, error);
    if (flag_set(call, "json"))
        print_json(done);
    else
        print_deadlines_done(call->arena, done);
    return write_owed_files(call, &referee, well ? error : NULL) && well;
}

static bool may_succeed(const struct invocation *call, const struct referee *referee,
                        const struct campaign *campaign, const struct addresses *successors, GError **error)
{
    struct seating seating = seating_of(referee, campaign, &(struct words){0});
    int seat = NONE;
    if (!check_no_host_flag(call, error) || !seat_find(seating.scenario, operand(call, 1), &seat, error))
        return false;
    EACH (address, *successors) {
        if (!seating_admits(call, &seating, &(struct invitation){seating.scenario->seats[seat], *address},
                            error))
            return false;
    }
    return true;
}

static bool run_handover(struct invocation *call, GError **error)
{
    struct arena *arena = call->arena;
    const bool to_bot = call->operands.count == 3 && same_text(operand(call, 2), "bot");
    struct addresses successors = {0};
    for (int i = 2; i < call->operands.count && !to_bot; i++) {
        if (!address_parse(arena, operand(call, i), LIST_ADD(arena, successors), error))
            return false;
    }
    struct referee referee;
    struct campaign campaign;
    if (!open_game(call, &referee, &campaign, error) ||
        !may_succeed(call, &referee, &campaign, &successors, error))
        return false;
    journal_rollback(referee.journal);
    return referee_hand_over(&referee, operand(call, 0), operand(call, 1), &successors, flag_reason(call),
                             &campaign, error) &&
           announce_correction(call, &referee, &campaign, error);
}

const struct command command_set = {
    .name = "set",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Change a game's deadlines, holidays, addresses, spectators or tags",
    .example = "pbem set autumn --deadline 5d --holiday entente=2026-12-24..2026-12-26",
    .uses_journal = true,
    .flags = {{"seat", "SEAT=ADDRESS...", "a further address of a seat's player"},
              {"from", "ADDRESS", "your own address, for replies"},
              ARRANGEMENT_FLAGS,
              {"drop", "ADDRESS...", "gets no more mail, and is no longer listened to"},
              {"end-holidays", NULL, "cancel what is still to come of every holiday"},
              {"untag", "TAG...", "take the game out of this group"},
              NO_HOST_FLAG,
              JSON_FLAG},
    .run = run_set,
};

const struct command command_extend = {
    .name = "extend",
    .operands = "GAME SEAT TIME",
    .least_operands = 3,
    .most_operands = 3,
    .summary = "Give a seat more time for the decision that it owes",
    .example = "pbem extend autumn entente 2d",
    .uses_journal = true,
    .flags = {JSON_FLAG},
    .run = run_extend,
};

const struct command command_pause = {
    .name = "pause",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Stop a game's clocks; orders are still taken",
    .example = "pbem pause autumn",
    .uses_journal = true,
    .flags = {JSON_FLAG},
    .run = run_pause,
};

const struct command command_resume = {
    .name = "resume",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Start a game's clocks again, each with the time that it had left",
    .example = "pbem resume autumn",
    .uses_journal = true,
    .flags = {JSON_FLAG},
    .run = run_resume,
};

const struct command command_deadlines = {
    .name = "deadlines",
    .operands = "",
    .summary = "Write reminders, and act on missed deadlines; take in all mail first",
    .example = "pbem deadlines",
    .uses_journal = true,
    .flags = {JSON_FLAG},
    .run = run_deadlines,
};

const struct command command_handover = {
    .name = "handover",
    .operands = "GAME SEAT ADDRESS...|bot",
    .least_operands = 3,
    .most_operands = ANY_NUMBER,
    .summary = "Give a seat to a new player or to the bot, which voids its old ticket",
    .example = "pbem handover autumn entente new@example.org --reason 'the player has moved away'",
    .uses_journal = true,
    .flags = {{"reason", "TEXT", "why; every seat is told"}, NO_HOST_FLAG, JSON_FLAG},
    .run = run_handover,
};
