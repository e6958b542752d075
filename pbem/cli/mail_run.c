/* The commands that use the settings in mail.conf: `mail fetch`, `send`, `run` and `test`. */
#include "arrange.h"
#include "mail.h"

enum { USUAL_SECONDS = 60, MOST_SECONDS = 24 * 60 * 60 };

typedef bool mail_task(const struct invocation *call, const struct mailroom *office, GError **error);

static void print_tried(void *context, const struct mail *mail, const char *game)
{
    SCOPED_ARENA(scratch);
    if (context)
        json_array_append_new(json_object_get(context, "tried"), mail_data(mail, game));
    else if (mail->sent)
        printf("sent %s\n", mail_in_words(&scratch, mail, game));
    if (mail->sent)
        return;
    fflush(stdout);
    fprintf(stderr, "pbem: warning: %s is %s: %s\n", mail_in_words(&scratch, mail, game),
            TROUBLE_NAMES[mail->trouble], mail->cause);
}

static void print_fetched(void *context, const struct outcome_of_mail *outcome)
{
    print_received(json_object_get(context, "received"), outcome);
}

static void print_enforced(void *context, const json_t *done)
{
    SCOPED_ARENA(scratch);
    if (context)
        json_object_set_new(context, "deadlines", json_deep_copy(done));
    else
        print_deadlines_done(&scratch, done);
}

/* Everything is opened afresh, so that a round under --watch inherits no failure, secret or memory. */
static bool run_mail_task(const struct invocation *outer, mail_task *work, GError **error)
{
    SCOPED_ARENA(arena);
    struct diagnostics diagnostics = {.arena = &arena};
    struct diagnostics warnings = {.arena = &arena};
    struct invocation call = *outer;
    call.arena = &arena;
    call.diagnostics = &diagnostics;
    call.warnings = &warnings;
    json_t *results =
        flag_set(&call, "json") ? json_keep(&arena, json_pack("{s[] s[]}", "received", "tried")) : NULL;
    struct referee referee;
    struct mail_config config;
    bool held = false;
    bool well = mail_config_read(&arena, call.journal_path, &config, error) &&
                open_referee(&call, false, &referee, error) &&
                mailroom_lock(&arena, call.journal_path, &held, error);
    if (well && !held)
        fputs("Another pbem is fetching or sending for this journal, so this one leaves it to that.\n",
              stderr);
    else if (well)
        well =
            work(&call,
                 &(struct mailroom){&referee, &config, {results, print_fetched, print_tried, print_enforced}},
                 error);
    if (results)
        print_json(results);
    print_diagnostics(&warnings);
    print_diagnostics(&diagnostics);
    return well;
}

static bool refuse_without(const struct mail_config *config, const char *lack, const char *by_hand,
                           GError **error)
{
    return fail(error, FAILURE_REFUSED,
                "%s %s\nhelp: docs/mail.md has the settings; or work by hand, with %s", config->path,
                config->exists ? lack : "does not exist", by_hand);
}

static bool fetch(const struct invocation *call, const struct mailroom *office, GError **error)
{
    if (!office->config->imap.url)
        return refuse_without(office->config, "names no imap server", "'pbem mail receive'", error);
    return mailroom_fetch(office, flag_set(call, "again"), error);
}

static bool send_queue(const struct invocation *call, const struct mailroom *office, GError **error)
{
    if (!office->config->smtp.url && !office->config->sendmail)
        return refuse_without(office->config, "names no smtp server or sendmail command", "'pbem mail show'",
                              error);
    return mailroom_send(office, flag_set(call, "parked") ? HASTE_PARKED : HASTE_DEFERRED, error);
}

static bool do_round(const struct invocation *call, const struct mailroom *office, GError **error)
{
    if (!office->config->exists && !flag_set(call, "watch"))
        fprintf(stderr, "%s does not exist, so no mail is fetched or sent.\n", office->config->path);
    return mailroom_round(office, error);
}

static bool run_fetch(struct invocation *call, GError **error)
{
    return run_mail_task(call, fetch, error);
}

static bool run_send(struct invocation *call, GError **error)
{
    return run_mail_task(call, send_queue, error);
}

/* A signal may end it at any point. A failure of the machine or the network may pass, so it does not. */
static bool run_rounds(struct invocation *call, GError **error)
{
    int interval = USUAL_SECONDS;
    if (!flag_number(call, "every", 1, MOST_SECONDS, &interval, error))
        return false;
    if (!flag_set(call, "watch"))
        return flag_set(call, "every") ? fail(error, FAILURE_USAGE, "--every goes with --watch")
                                       : run_mail_task(call, do_round, error);
    while (run_mail_task(call, do_round, error) || (*error)->code == FAILURE_MACHINE) {
        if (*error)
            print_failure(*error);
        g_clear_error(error);
        g_usleep((gulong)interval * G_USEC_PER_SEC);
    }
    return false;
}

typedef const char *way_test(struct arena *arena, const struct mail_config *config, GError **error);

/* Returns the exit status that this way deserves. `test` is NULL if it is not set up. */
static int test_way(const struct invocation *call, const struct mail_config *config, const char *name,
                    way_test *test, json_t *results)
{
    g_autoptr(GError) failure = NULL;
    const char *finding = test ? test(call->arena, config, &failure) : "not set up";
    json_t *data = json_put_object(results, name);
    json_put_flag(data, "ok", !failure);
    json_put_text(data, "text", failure ? failure->message : finding);
    if (!failure && !flag_set(call, "json"))
        printf("%s: %s\n", name, finding);
    fflush(stdout);
    if (failure)
        print_failure(failure);
    return failure ? failure->code : 0;
}

static bool run_test(struct invocation *call, GError **error)
{
    struct mail_config config;
    if (!mail_config_read(call->arena, call->journal_path, &config, error))
        return false;
    const bool sends = config.smtp.url || config.sendmail;
    if (!config.imap.url && !sends)
        return refuse_without(&config, "names no server", "'pbem mail receive' and 'pbem mail show'", error);
    json_t *results = json_keep(call->arena, json_object());
    const int fetching =
        test_way(call, &config, "fetching", config.imap.url ? mailroom_test_fetching : NULL, results);
    const int sending = test_way(call, &config, "sending", sends ? mailroom_test_sending : NULL, results);
    if (flag_set(call, "json"))
        print_json(results);
    return (!fetching && !sending) || fail(error, (enum failure)MAX(fetching, sending), "%s", "");
}

const struct command command_mail_fetch = {
    .name = "mail fetch",
    .operands = "",
    .summary = "Take the new replies from the IMAP folder",
    .example = "pbem mail fetch",
    .uses_journal = true,
    .flags = {{"again", NULL, "read the whole folder again; what was dealt with is skipped"}, JSON_FLAG},
    .run = run_fetch,
};

const struct command command_mail_send = {
    .name = "mail send",
    .operands = "",
    .summary = "Send the waiting mail now, by SMTP or sendmail",
    .example = "pbem mail send",
    .uses_journal = true,
    .flags = {{"parked", NULL, "also the mail that the server has refused outright"}, JSON_FLAG},
    .run = run_send,
};

const struct command command_mail_run = {
    .name = "mail run",
    .operands = "",
    .summary = "Fetch, keep the deadlines, and send",
    .example = "pbem mail run --watch",
    .uses_journal = true,
    .flags = {{"watch", NULL, "keep going until stopped"},
              {"every", "SECONDS", "the pause between rounds; 60 unless given"},
              JSON_FLAG},
    .run = run_rounds,
};

const struct command command_mail_test = {
    .name = "mail test",
    .operands = "",
    .summary = "Check the settings in mail.conf against the servers, and send nothing",
    .example = "pbem mail test",
    .uses_journal = true,
    .flags = {JSON_FLAG},
    .run = run_test,
};
