#include "post.h"

#include "pbem/files/scenario/load.h"
#include "pbem/host/outbox/outbox.h"

bool find_viewer(const struct match *match, const char *word, const char **viewer, GError **error)
{
    const struct scenario *scenario = match->terms.scenario;
    int found = SPECTATOR;
    while (found <= UMPIRE && g_ascii_strcasecmp(word, viewer_name(scenario, found)) != 0)
        found++;
    if (found > UMPIRE && !seat_find(scenario, word, &found, error))
        return false;
    *viewer = viewer_name(scenario, found);
    return true;
}

/* Sets `then` to the game as the report shows it. */
static bool owe_copy(const struct invocation *call, const struct referee *referee, struct envelope *envelope,
                     struct campaign *then, GError **error)
{
    struct campaign now;
    if (!referee_load(referee, operand(call, 0), &now, error) ||
        !find_viewer(now.match, operand(call, 1), &envelope->viewer, error))
        return false;
    envelope->game = now.id;
    const int heard = journal_last_heard(referee->journal, now.id, envelope->viewer, now.match->entries + 1);
    int entry = heard ? heard : now.match->entries;
    if (!flag_number(call, "entry", 1, G_MAXINT, &entry, error) ||
        !referee_recall(referee, &now, entry, then, error))
        return false;
    return referee_owe_copy(referee, envelope, then) > 0 ||
           fail(error, FAILURE_REFUSED, "%s has no address in %s", envelope->viewer, now.match->terms.name);
}

static bool run(struct invocation *call, GError **error)
{
    struct referee referee;
    struct envelope envelope = {0};
    struct campaign then;
    if (!open_referee(call, false, &referee, error))
        return false;
    journal_begin(referee.journal, true);
    if (!owe_copy(call, &referee, &envelope, &then, error)) {
        journal_rollback(referee.journal);
        journal_sound(referee.journal, error);
        return false;
    }
    const struct mails mails =
        journal_mails_of(referee.journal, then.id, envelope.viewer, then.match->entries);
    const int copies = journal_addresses(referee.journal, then.id, envelope.viewer).count;
    if (!journal_commit(referee.journal, error) || !referee_deliver(&referee, &then, NULL, error))
        return false;
    json_t *results = json_keep(call->arena, json_array());
    for (const struct mail *mail = mails.items + mails.count - copies; mail < mails.items + mails.count;
         mail++) {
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
