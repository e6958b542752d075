#include "cli.h"

#include "pbem/files/io/decode.h"
#include "pbem/files/io/limits.h"
#include "pbem/history/gamelog/log.h"

static void print_replayed(const struct invocation *call, const struct replayed *replayed)
{
    const struct outcome outcome = game_outcome(replayed->game);
    const struct hex state = game_digest(replayed->game);
    json_t *data = json_keep(call->arena, json_pack("{ss}", "state", state.digits));
    json_put_outcome(data, &replayed->game->position, outcome);
    json_put_int(data, "orders", replayed->orders);
    json_put_int(data, "dice", replayed->dice);
    json_put_int(data, "assertions", replayed->assertions);
    if (flag_set(call, "json")) {
        print_json(data);
        return;
    }
    const char *winner = winners_in_words(call->arena, data);
    printf("The log is sound: %ld orders, %ld dice and %ld assertions.\n", replayed->orders, replayed->dice,
           replayed->assertions);
    if (winner)
        printf("The game is over: %s wins.\n", winner);
    else
        puts(outcome.over ? "The game is over: a draw." : "The game is not over.");
    printf("state %s\n", state.digits);
}

static bool run(struct invocation *call, GError **error)
{
    const char *path = operand(call, 0);
    SCOPED_ARENA(raw);
    struct bytes bytes;
    if (!read_file(&raw, path, "a log", LOG_MIB, &bytes, error))
        return false;
    const char *text = decode_text(call->diagnostics, input_name(path), bytes);
    arena_free(&raw);
    if (!text)
        return fail_with_diagnostics(error);
    g_autofree char *folder = g_path_get_dirname(path);
    struct replayed replayed;
    if (!log_replay(call->arena, text, folder, &replayed, call->diagnostics, error))
        return false;
    print_replayed(call, &replayed);
    return true;
}

const struct command command_replay = {
    .name = "replay",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Check a game log against the rules, with no journal",
    .example = "pbem replay samples/logs/belgium-1914-tongeren.log",
    .flags = {JSON_FLAG},
    .run = run,
};
