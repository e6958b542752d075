#include "mail.h"

#include "pbem/host/desk/by_hand.h"
#include "pbem/host/outbox/outbox.h"

static bool run(struct invocation *call, GError **error)
{
    struct referee referee;
    struct resending wanted = {operand(call, 0), operand(call, 1), 0};
    struct hosted_game then;
    struct mails copies = {0};
    if (!flag_number(call, "entry", 1, G_MAXINT, &wanted.entry, error) ||
        !open_referee(call, false, &referee, error) ||
        !referee_resend(&referee, &wanted, &then, &copies, error) ||
        !referee_deliver(&referee, &then, NULL, error))
        return false;
    json_t *results = json_keep(call->arena, json_array());
    EACH (mail, copies) {
        json_array_append_new(results, mail_data(mail, then.match->terms.name));
        if (!flag_set(call, "json"))
            printf("The report of entry %d waits to be sent, as %s.\n", mail->entry,
                   mail_in_words(call->arena, mail, then.match->terms.name));
    }
    if (flag_set(call, "json"))
        print_json(results);
    return true;
}

const struct command command_resend = {
    .name = "resend",
    .operands = "GAME SEAT",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Mail a report again, with the same dice",
    .example = "pbem resend autumn german --entry 12",
    .uses_journal = true,
    .flags = {{"entry", "N", "the report of this entry; otherwise the last that the seat was sent"},
              JSON_FLAG},
    .run = run,
};
