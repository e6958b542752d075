/* `options`: what may come next in an order. */
#include "cli.h"

#include <string.h>

#include "pbem/core/orders/options.h"
#include "pbem/files/io/decode.h"
#include "pbem/files/io/limits.h"
#include "pbem/files/reply/so_far.h"

static bool read_earlier_orders(const struct invocation *call, const struct match *match,
                                const struct game *game, int seat, struct orders_so_far *earlier,
                                GError **error)
{
    const char *path = flag_value(call, "after");
    struct bytes bytes;
    if (!read_file(call->arena, path, "an order file", ORDER_FILE_MIB, &bytes, error))
        return false;
    /* A program that builds up a file starts with an empty one. */
    if (strspn(bytes.data, " \t\r\n") == bytes.size)
        return true;
    const char *text = decode_text(call->diagnostics, input_name(path), bytes);
    if (text)
        *earlier = reply_read_so_far(text, match->terms.name, game, seat, call->diagnostics);
    return text || fail_with_diagnostics(error);
}

/* A seat's standing orders may answer between the lines of a file, and so are guarded as in its report. */
static bool follow_file(const struct invocation *call, const struct referee *referee,
                        const struct hosted_game *hosted, int seat, struct following *following,
                        GError **error)
{
    const struct match *match = hosted->match;
    struct orders_so_far earlier = {0};
    bool with_own_orders = true;
    const bool after = flag_value(call, "after") != NULL;
    if (!(after ? choose_sight(call, referee, hosted, seat, &with_own_orders, error)
                : may_see_secrets(call, referee, hosted, seat, error)))
        return false;
    const struct game *game =
        with_own_orders ? match->game : game_bare_stand_in(call->arena, match->game, seat);
    if (after && !read_earlier_orders(call, match, game, seat, &earlier, error))
        return false;
    *following = game_follow(game, seat, &earlier.orders, earlier.end, call->diagnostics);
    return !call->diagnostics->errors || fail_with_diagnostics(error);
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

/* For a whole order, the words of `check`. */
static const char *why_refused(struct arena *arena, const struct game *game, int seat, const char *text)
{
    const struct scenario *scenario = game->position.scenario;
    struct diagnostics diagnostics = {.arena = arena};
    struct refusal why = refusal_new(arena);
    struct order order;
    if (!order_parse(scenario, seat, text, (struct span){1, 1, 0}, &order, &diagnostics))
        return "No legal order starts that way. Try it with its last words left out.";
    if (verb_of(scenario->rules, order.verb)->kind != VERB_PLAY || order.verb > VERB_DONE)
        return "That is no play order. Standing orders, plans and talk have no options; 'pbem check' judges "
               "them.";
    game_check(game, seat, &order, &why);
    return arena_format(arena, "That is not legal: %s.", why.message);
}

static const char *why_none(struct arena *arena, const struct match *match, const struct following *following,
                            int seat, const char *text)
{
    static const char *const barriers[] = {
        [BARRIER_DIE] = "Dice come next, so no further order can be judged yet.",
        [BARRIER_SECRET] = "Something hidden comes to light here, so no further order can be judged yet.",
        [BARRIER_OPEN_BLOCK] = "The file ends inside a plan or an 'if'. First write 'end plan' or 'end if'.",
        [BARRIER_LAST_ORDER] = "No order can follow 'wait', or go with 'resign'.",
    };
    struct decision decision;
    if (game_outcome(following->game).over)
        return "The game is over.";
    if (same_text(match->waiting[seat], CUT_DECISION))
        return "The dice wait for this seat's cut. Send the form with a line such as: cut wet tuesday in "
               "Ghent";
    if (following->barrier != BARRIER_NONE)
        return barriers[following->barrier];
    if (!game_decision(following->game, seat, &decision))
        return "This seat has no decision to make now.";
    return why_refused(arena, following->game, seat, text);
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
    struct following following;
    if (!follow_file(call, &referee, &hosted, seat, &following, error))
        return false;
    struct line line;
    const char *text = line_read(call->arena, typed, strlen(typed), 1, &line) ? line.text : "";
    const struct order_options options = order_options(call->arena, following.game, seat, text);
    if (flag_set(call, "json"))
        print_json(options_data(call->arena, &options));
    else if (options.complete || options.next.count)
        print_options(&options, text);
    else
        puts(why_none(call->arena, hosted.match, &following, seat, text));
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
