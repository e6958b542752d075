/* `options`: what may come next in an order. */
#include "cli.h"

#include <string.h>

#include "pbem/core/orders/options.h"
#include "pbem/files/io/decode.h"
#include "pbem/files/io/limits.h"
#include "pbem/files/reply/blocks.h"

/* A file with no block is all orders. */
static bool find_lines(const struct invocation *call, const struct match *match, int seat, const char *text,
                       struct block *block, GError **error)
{
    const struct blocks blocks = blocks_find(text, call->diagnostics);
    if (call->diagnostics->errors)
        return fail_with_diagnostics(error);
    if (!blocks.count) {
        const struct words lines = words_split(call->arena, text, '\n');
        struct line line;
        for (int i = 0; i < lines.count; i++) {
            if (line_read(call->arena, lines.items[i], strlen(lines.items[i]), i + 1, &line))
                *LIST_ADD(call->arena, block->lines) = line;
        }
        block->end = (struct span){MAX(lines.count, 1), 1, 0};
        return true;
    }
    const char *seat_name = match->terms.scenario->seats[seat];
    int found = 0;
    EACH (each, blocks) {
        if (!g_ascii_strcasecmp(each->game, match->terms.name) &&
            !g_ascii_strcasecmp(each->seat, seat_name)) {
            *block = *each;
            found++;
        }
    }
    return found == 1 || fail(error, FAILURE_REFUSED, "%s has %s of orders for %s in %s",
                              input_name(flag_value(call, "after")),
                              found ? "more than one block" : "no block", seat_name, match->terms.name);
}

static bool read_block(const struct invocation *call, const struct match *match, int seat,
                       struct block *block, GError **error)
{
    const char *path = flag_value(call, "after");
    struct bytes bytes;
    if (!read_file(call->arena, path, "an order file", ORDER_FILE_MIB, &bytes, error))
        return false;
    /* A program that builds up a file starts with an empty one. */
    if (strspn(bytes.data, " \t\r\n") == bytes.size)
        return true;
    const char *text = decode_text(call->diagnostics, input_name(path), bytes);
    return text ? find_lines(call, match, seat, text, block, error) : fail_with_diagnostics(error);
}

/* A seat's standing orders may answer between the lines of a file, and so are guarded as in its report. */
static const struct game *game_after_file(const struct invocation *call, const struct referee *referee,
                                          const struct hosted_game *hosted, int seat, GError **error)
{
    const struct match *match = hosted->match;
    struct block block = {0};
    bool with_own_orders = true;
    if (!(flag_value(call, "after") ? choose_sight(call, referee, hosted, seat, &with_own_orders, error) &&
                                          read_block(call, match, seat, &block, error)
                                    : may_see_secrets(call, referee, hosted, seat, error)))
        return NULL;
    const struct orders orders = block_parse(&block, match->terms.scenario, seat, call->diagnostics);
    const struct game *game =
        with_own_orders ? match->game : game_bare_stand_in(call->arena, match->game, seat);
    game = game_follow(game, seat, &orders, block.end, call->diagnostics);
    return !call->diagnostics->errors || fail_with_diagnostics(error) ? game : NULL;
}

static json_t *options_data(struct arena *arena, const struct order_options *options)
{
    json_t *data = json_keep(arena, json_object());
    json_put_flag(data, "complete", options->complete);
    json_t *next = json_put_array(data, "next");
    EACH (option, options->next)
        json_array_append_new(next, json_pack("{ss ss ss?}", "kind", option->kind, "label", option->label,
                                              "line", option->line));
    return data;
}

static const char *why_none(const struct game *game, int seat, const char *text)
{
    struct decision decision;
    if (game_outcome(game).over)
        return "The game is over.";
    if (game->held)
        return "No further order can be judged until the game has gone on: dice, a secret or a 'wait' come "
               "first.";
    if (!game_decision(game, seat, &decision))
        return "This seat has no decision to make now.";
    return *text ? "No legal order starts so." : "No order is legal now.";
}

static void print_options(const struct order_options *options, const char *text)
{
    if (options->complete)
        printf("That is a whole order.%s\n", options->next.count ? " It can also go on:" : "");
    EACH (option, options->next) {
        if (!option->line)
            printf("%s ...   (%s)\n", text, option->label);
        else if (same_text(option->kind, "number") || same_text(option->kind, "point"))
            printf("%s   (or another %s)\n", option->line, option->kind);
        else
            puts(option->line);
    }
}

static bool run(struct invocation *call, GError **error)
{
    struct referee referee;
    struct hosted_game hosted;
    int seat = NONE;
    const char *typed = flag_value(call, "line") ? flag_value(call, "line") : "";
    if (!g_utf8_validate(typed, -1, NULL) || strpbrk(typed, "\r\n"))
        return fail(
            error, FAILURE_USAGE,
            "--line takes one line of UTF-8\nhelp: put earlier orders in a file, and name it with --after");
    if (!open_game(call, &referee, &hosted, error) ||
        !seat_find(hosted.match->terms.scenario, operand(call, 1), &seat, error))
        return false;
    const struct game *game = game_after_file(call, &referee, &hosted, seat, error);
    if (!game)
        return false;
    struct line line;
    const char *text = line_read(call->arena, typed, strlen(typed), 1, &line) ? line.text : "";
    const struct order_options options = order_options(call->arena, game, seat, text);
    if (flag_set(call, "json"))
        print_json(options_data(call->arena, &options));
    else if (options.complete || options.next.count)
        print_options(&options, text);
    else
        puts(why_none(game, seat, text));
    return journal_sound(referee.journal, error);
}

const struct command command_options = {
    .name = "options",
    .operands = "GAME SEAT",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "List what may come next in a seat's order",
    .example = "pbem options autumn german --line 'move Cav1 to'",
    .uses_journal = true,
    .flags = {{"line", "TEXT", "the order so far"},
              {"after", "FILE", "the orders that come before it"},
              PEEK_FLAG,
              JSON_FLAG},
    .run = run,
};
