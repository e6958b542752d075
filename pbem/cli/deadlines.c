/* The commands on how a game is run: `set`, `extend`, `pause`, `resume`, `deadlines` and `handover`. */
#include "arrange.h"

#include "pbem/mail.h"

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

static bool read_changes(const struct invocation *call, const struct terms *terms,
                         struct arrangements *changes, GError **error)
{
    *changes = (struct arrangements){.end_holidays = flag_set(call, "end-holidays"),
                                     .untags = *flag_values(call, "untag")};
    EACH (text, *flag_values(call, "drop")) {
        struct address address;
        if (!address_parse(call->arena, *text, &address, error))
            return false;
        words_add(call->arena, &changes->dropped, address.mailbox);
    }
    if (!read_arrangements(call, terms->scenario, terms->host, changes, error))
        return false;
    return !changes->bots.count ||
           fail(error, FAILURE_USAGE,
                "a seat goes to the bot in an entry\nhelp: use 'pbem handover %s %s bot'", terms->name,
                changes->bots.items[0]);
}

static bool run_set(struct invocation *call, GError **error)
{
    struct referee referee;
    struct campaign campaign;
    struct arrangements changes;
    if (!open_game(call, &referee, &campaign, error) ||
        !read_changes(call, &campaign.match->terms, &changes, error))
        return false;
    journal_rollback(referee.journal);
    return referee_arrange(&referee, operand(call, 0), &changes, error) && show_result(call, &referee, error);
}

static bool run_extend(struct invocation *call, GError **error)
{
    struct referee referee;
    seconds more = 0;
    return read_duration("the extension", operand(call, 2), &more, error) &&
           open_referee(call, false, &referee, error) &&
           referee_extend(&referee, operand(call, 0), operand(call, 1), more, error) &&
           show_result(call, &referee, error);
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
    if (!open_referee(call, false, &referee, error))
        return false;
    const bool well = referee_run_deadlines(&referee, time_read(referee.now), done, error);
    if (flag_set(call, "json"))
        print_json(done);
    else
        print_deadlines_done(call->arena, done);
    return write_owed_files(call, &referee, well ? error : NULL) && well;
}

static bool run_handover(struct invocation *call, GError **error)
{
    struct arena *arena = call->arena;
    const bool to_bot = call->operands.count == 3 && same_text(operand(call, 2), "bot");
    const char *reason = flag_set(call, "reason") ? clean_line(arena, flag_value(call, "reason")) : "";
    struct addresses successors = {0};
    for (int i = 2; i < call->operands.count && !to_bot; i++) {
        if (!address_parse(arena, operand(call, i), LIST_ADD(arena, successors), error))
            return false;
    }
    struct referee referee;
    struct campaign campaign;
    return open_referee(call, false, &referee, error) &&
           referee_hand_over(&referee, operand(call, 0), operand(call, 1), &successors,
                             *reason ? plain_punctuation(arena, reason) : NULL, &campaign, error) &&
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
    .flags = {{"seat", "SEAT=ADDRESS", "a further address of a seat's player"},
              ARRANGEMENT_FLAGS,
              {"drop", "ADDRESS", "gets no more mail, and is no longer listened to"},
              {"end-holidays", NULL, "cancel what is still to come of every holiday"},
              {"untag", "TAG", "take the game out of this group"},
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
    .flags = {{"reason", "TEXT", "why; every seat is told"}, JSON_FLAG},
    .run = run_handover,
};
