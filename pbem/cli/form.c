/* `form` and `suggest`: a seat's block, empty or as the bot would fill it. */
#include "cli.h"

#include "pbem/files/scenario/load.h"
#include "pbem/host/referee/reports.h"
#include "pbem/host/referee/tickets.h"

static bool open_seat(const struct invocation *call, struct referee *referee, struct campaign *campaign,
                      int *seat, GError **error)
{
    return open_game(call, referee, campaign, error) &&
           seat_find(campaign->match->terms.scenario, operand(call, 1), seat, error) &&
           may_see_secrets(call, referee, campaign, *seat, error);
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
    struct campaign campaign;
    int seat = NONE;
    if (!open_seat(call, &referee, &campaign, &seat, error))
        return false;
    const struct renderer renderer = referee_renderer(&referee, &campaign);
    const char *ticket = referee_ticket(&referee, &campaign, seat);
    print_block(call, ticket, form_text(&renderer, stand_in_for(call->arena, campaign.match, seat), ticket));
    return journal_sound(referee.journal, error);
}

/* Against a playing host, a cut that followed from the seed would be one that the host could foresee. */
static const char *bots_cut(const struct invocation *call, const struct match *match)
{
    if (match->terms.host != NONE)
        return arena_format(call->arena, "cut %s", random_hex(SALT_DIGITS).digits);
    return arena_format(call->arena, "cut bot %" G_GINT64_MODIFIER "x", flag_seed(call));
}

static bool run_suggest(struct invocation *call, GError **error)
{
    struct referee referee;
    struct campaign campaign;
    int seat = NONE;
    if (!open_seat(call, &referee, &campaign, &seat, error))
        return false;
    const struct match *match = campaign.match;
    if (match->outcome.over)
        return fail(error, FAILURE_REFUSED, "%s is over, and takes no more orders", match->terms.name);
    if (!match->waiting[seat])
        return fail(error, FAILURE_REFUSED,
                    "%s has nothing to decide now\nhelp: 'pbem status %s' says who is awaited",
                    match->terms.scenario->seats[seat], match->terms.name);
    struct random random = random_start(flag_seed(call), 0);
    const struct orders orders = game_suggest_with_plans(call->arena, match->game, seat, &random);
    struct words lines = {0};
    EACH (order, orders)
        words_add(call->arena, &lines, order_print(call->arena, match->terms.scenario, order));
    if (match_needs_cut(match, seat))
        words_add(call->arena, &lines, bots_cut(call, match));
    const char *ticket = referee_ticket(&referee, &campaign, seat);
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
