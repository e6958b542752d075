/* `form` and `suggest`: a seat's block, empty or as the bot would fill it. */
#include "cli.h"

#include "pbem/host/referee/record.h"
#include "pbem/host/referee/tickets.h"

static bool open_seat(const struct invocation *call, struct referee *referee, struct hosted_game *hosted,
                      int *seat, GError **error)
{
    return open_game(call, referee, hosted, error) &&
           seat_find(hosted->match->terms.scenario, operand(call, 1), seat, error) &&
           may_see_secrets(call, referee, hosted, *seat, error);
}

static void print_block(const struct invocation *call, const char *ticket, const char *block)
{
    if (flag_set(call, "json"))
        print_json(json_keep(call->arena, json_pack("{ss ss}", "ticket", ticket, "block", block)));
    else
        fputs(block, stdout);
}

static bool run_form(struct invocation *call, GError **error)
{
    struct referee referee;
    struct hosted_game hosted;
    int seat = NONE;
    if (!open_seat(call, &referee, &hosted, &seat, error))
        return false;
    const struct renderer renderer = referee_renderer(&referee, &hosted);
    const char *ticket = referee_ticket(&referee, &hosted, seat);
    print_block(call, ticket, form_text(&renderer, stand_in_for(call->arena, hosted.match, seat), ticket));
    return journal_sound(referee.journal, error);
}

static bool run_suggest(struct invocation *call, GError **error)
{
    struct referee referee;
    struct hosted_game hosted;
    int seat = NONE;
    if (!open_seat(call, &referee, &hosted, &seat, error))
        return false;
    const struct match *match = hosted.match;
    struct words lines = {0};
    if (!suggest_orders(call->arena, match, seat, flag_seed(call), &lines, error))
        return false;
    const char *ticket = referee_ticket(&referee, &hosted, seat);
    print_block(call, ticket, block_text(call->arena, &match->terms, seat, ticket, &lines));
    return journal_sound(referee.journal, error);
}

const struct command command_form = {
    .name = "form",
    .operands = "GAME SEAT",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Print a seat's order form",
    .example = "pbem form autumn german > turn3.txt",
    .uses_journal = true,
    .flags = {PEEK_FLAG, JSON_FLAG},
    .run = run_form,
};

const struct command command_suggest = {
    .name = "suggest",
    .operands = "GAME SEAT",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Print the orders that the bot would give",
    .example = "pbem suggest autumn german | pbem submit -",
    .uses_journal = true,
    .flags = {{"seed", "N", "the same view and seed give the same orders"}, PEEK_FLAG, JSON_FLAG},
    .run = run_suggest,
};
