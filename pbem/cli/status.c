#include "cli.h"

static const char *situation(struct arena *arena, const json_t *status)
{
    if (json_flag_at(status, "over"))
        return json_text_at(status, "winner")
                   ? arena_format(arena, "over: %s wins", json_text_at(status, "winner"))
                   : "over: a draw";
    struct words awaited = {0};
    size_t index;
    const json_t *waiting;
    json_array_foreach (json_object_get(status, "waiting"), index, waiting)
        words_add(
            arena, &awaited,
            arena_format(arena, "%s (%s)", json_text_at(waiting, "seat"), json_text_at(waiting, "decision")));
    return arena_format(arena, "waiting for %s", words_join(arena, &awaited, "and"));
}

static void print_line(struct arena *arena, const json_t *status)
{
    printf("%-16s %-16s turn %-3d entry %-4d %s\n", json_text_at(status, "game"),
           json_text_at(status, "ruleset"), json_int_at(status, "turn"), json_int_at(status, "entries"),
           situation(arena, status));
}

static bool list_games(const struct invocation *call, GError **error)
{
    struct referee referee;
    if (!open_referee(call, false, &referee, error))
        return false;
    journal_begin(referee.journal, false);
    const struct words names = journal_game_names(referee.journal);
    json_t *list = json_keep(call->arena, json_array());
    EACH (name, names) {
        SCOPED_ARENA(scratch);
        struct campaign campaign;
        referee.arena = &scratch;
        journal_read_into(referee.journal, &scratch);
        const bool loaded = referee_load(&referee, *name, &campaign, error);
        journal_read_into(referee.journal, call->arena);
        if (!loaded)
            return false;
        json_t *status = status_data(&scratch, campaign.match);
        if (flag_set(call, "json"))
            json_array_append(list, status);
        else
            print_line(&scratch, status);
    }
    if (flag_set(call, "json"))
        print_json(list);
    return journal_sound(referee.journal, error);
}

static bool run(struct invocation *call, GError **error)
{
    struct referee referee;
    struct campaign campaign;
    if (!operand(call, 0))
        return list_games(call, error);
    if (!open_game(call, &referee, &campaign, error))
        return false;
    const json_t *status = status_data(call->arena, campaign.match);
    if (flag_set(call, "json")) {
        print_json(status);
        return true;
    }
    print_line(call->arena, status);
    if (campaign.match->proposal.number)
        printf("proposal %d is open: %s\n", campaign.match->proposal.number, campaign.match->proposal.text);
    printf("dice  %s\nhead  %s\nstate %s\n", json_text_at(status, "dice_mode"), json_text_at(status, "head"),
           json_text_at(status, "state"));
    return true;
}

const struct command command_status = {
    .name = "status",
    .operands = "[GAME]",
    .most_operands = 1,
    .summary = "Say where a game stands, or where all of them do",
    .example = "pbem status autumn --json",
    .uses_journal = true,
    .flags = {JSON_FLAG},
    .run = run,
};
