/* `form` and `suggest`: a seat's block, empty or as the bot would fill it. */
#include "cli.h"

#include <string.h>

#include "pbem/documents/html/order_page.h"
#include "pbem/host/referee/order_pages.h"
#include "pbem/host/referee/record.h"
#include "pbem/host/referee/tickets.h"

static bool open_seat(const struct invocation *call, struct referee *referee, struct hosted_game *hosted,
                      int *seat, GError **error)
{
    return open_game(call, referee, hosted, error) &&
           seat_find(hosted->match->terms.scenario, operand(call, 1), seat, error);
}

static const char *block_printed(const struct invocation *call, const char *ticket, const char *block)
{
    if (!flag_set(call, "json"))
        return block;
    return json_printed(call->arena,
                        json_keep(call->arena, json_pack("{ss ss}", "ticket", ticket, "block", block)));
}

bool has_order_page(GError **error)
{
    return order_page_is_built() ||
           fail(error, FAILURE_REFUSED,
                "this pbem was built without the order page\nhelp: build it without PAGE=no");
}

static bool wants_page(const struct invocation *call, bool *page, GError **error)
{
    const char *format = flag_value(call, "format");
    *page = same_text(format, "html");
    if (format && flag_set(call, "json"))
        return fail(error, FAILURE_USAGE, "give --json or --format, not both");
    if (format && !*page && !same_text(format, "text"))
        return fail(error, FAILURE_USAGE, "there is no format '%s'\nhelp: the formats are text and html",
                    format);
    return !*page || has_order_page(error);
}

static const char *form_printed(const struct invocation *call, const struct referee *referee,
                                const struct hosted_game *hosted, int seat)
{
    const struct renderer renderer = referee_renderer(referee, hosted);
    const char *ticket = referee_ticket(referee, hosted, seat);
    return block_printed(call, ticket,
                         form_text(&renderer, stand_in_for(call->arena, hosted->match, seat), ticket));
}

static bool run_form(struct invocation *call, GError **error)
{
    struct referee referee;
    struct hosted_game hosted;
    int seat = NONE;
    bool page = false;
    if (!wants_page(call, &page, error) || !open_seat(call, &referee, &hosted, &seat, error) ||
        !(page ? may_see_own_orders : may_see_secrets)(call, &referee, &hosted, seat, error))
        return false;
    const char *text =
        page ? referee_order_page(&referee, &hosted, seat) : form_printed(call, &referee, &hosted, seat);
    return journal_sound(referee.journal, error) &&
           write_output(flag_value(call, "output"), (struct bytes){text, strlen(text)}, false, error);
}

static bool run_suggest(struct invocation *call, GError **error)
{
    struct referee referee;
    struct hosted_game hosted;
    int seat = NONE;
    if (!open_seat(call, &referee, &hosted, &seat, error) ||
        !may_see_secrets(call, &referee, &hosted, seat, error))
        return false;
    const struct match *match = hosted.match;
    struct words lines = {0};
    if (!suggest_orders(call->arena, match, seat, flag_seed(call), flag_set(call, "strong"), &lines, error))
        return false;
    const char *ticket = referee_ticket(&referee, &hosted, seat);
    fputs(block_printed(call, ticket, block_text(call->arena, &match->terms, seat, ticket, &lines)), stdout);
    return journal_sound(referee.journal, error);
}

const struct command command_form = {
    .name = "form",
    .operands = "GAME SEAT",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Print a seat's order form, or its order page",
    .example = "pbem form autumn german > turn3.txt",
    .uses_journal = true,
    .flags = {{"format", "FORMAT", "text, or html for a page on which to click out the orders"},
              {"output", "FILE", "write it to this file"},
              PEEK_FLAG,
              JSON_FLAG},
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
    .flags = {{"seed", "N", "the same view and seed give the same orders"},
              {"strong", NULL, "search for good orders, as a seat's bot does"},
              PEEK_FLAG,
              JSON_FLAG},
    .run = run_suggest,
};
