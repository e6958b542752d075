/* Hands one mail to the SMTP server or to sendmail. Each mail has one recipient, since one that is refused
 * would stop it for all. */
#include "outside.h"

#include <string.h>
#include <sysexits.h>

#include "pbem/documents/mime/mail.h"

enum { SHELL_CANNOT_RUN = 126, SHELL_NOT_FOUND = 127 };

static bool settle(struct mail *mail, enum trouble trouble, const char *cause)
{
    mail->trouble = trouble;
    mail->cause = cause;
    return true;
}

static const char *with_unix_line_ends(struct arena *arena, struct bytes message)
{
    char *text = arena_alloc(arena, message.size + 1);
    for (size_t from = 0, to = 0; from < message.size; from++) {
        if (message.data[from] != '\r' || message.data[from + 1] != '\n')
            text[to++] = message.data[from];
    }
    return text;
}

static bool send_by_command(const struct courier *courier, struct arena *arena, struct mail *mail,
                            struct bytes message, GError **error)
{
    const struct mail_config *config = courier->config;
    const char *const arguments[] = {"-i",
                                     "-f",
                                     address_for_envelope(arena, config->address.mailbox),
                                     "--",
                                     address_for_envelope(arena, mail->to.mailbox),
                                     NULL};
    const struct command_result result =
        run_command(arena, config, config->sendmail, arguments, with_unix_line_ends(arena, message));
    const char *cause = arena_format(arena, "the sendmail command failed: %s", result.complaint);
    switch (result.status) {
    case EX_OK:
        return settle(mail, TROUBLE_NONE, NULL);
    case EX_DATAERR:
    case EX_NOUSER:
    case EX_NOHOST:
    case EX_UNAVAILABLE:
        return settle(mail, TROUBLE_PARKED, cause);
    case NONE:
    case EX_USAGE:
    case EX_CONFIG:
    case SHELL_CANNOT_RUN:
    case SHELL_NOT_FOUND:
        return fail(error, FAILURE_MACHINE, "%s", cause);
    default:
        return settle(mail, TROUBLE_DEFERRED, cause);
    }
}

static bool send_by_smtp(struct courier *courier, struct arena *arena, struct mail *mail,
                         struct bytes message, GError **error)
{
    const struct mail_config *config = courier->config;
    if (!courier->connection &&
        !(courier->connection = connection_new(courier->arena, config, &config->smtp, error)))
        return false;
    const struct exchange exchange = {.from = address_for_envelope(arena, config->address.mailbox),
                                      .to = address_for_envelope(arena, mail->to.mailbox),
                                      .mail = message};
    const struct response response = connection_exchange(courier->connection, arena, &exchange);
    if (response.well)
        return settle(mail, TROUBLE_NONE, NULL);
    if (!response.mail_begun)
        return fail(error, FAILURE_MACHINE, "%s", response.cause);
    if (!response.refusal) {
        /* Some versions of libcurl would try the next mail on the broken connection. */
        courier->connection = NULL;
        return settle(mail, TROUBLE_DEFERRED, "the connection broke, so it may or may not have gone");
    }
    if (after_prefix(response.refusal, "530"))
        return fail(error, FAILURE_MACHINE, "%s\nhelp: it wants a login, so give a password-command in %s",
                    response.cause, config->path);
    return settle(mail, *response.refusal == '5' ? TROUBLE_PARKED : TROUBLE_DEFERRED,
                  arena_format(arena, "the server said: %s", response.refusal));
}

bool courier_send(struct courier *courier, struct arena *arena, struct mail *mail, struct bytes message,
                  GError **error)
{
    /* libcurl would put a line break in an address straight into its command. */
    struct address checked;
    if (!address_parse(arena, mail->to.mailbox, &checked, NULL))
        return settle(mail, TROUBLE_PARKED, "its address is not a valid one");
    return courier->config->sendmail ? send_by_command(courier, arena, mail, message, error)
                                     : send_by_smtp(courier, arena, mail, message, error);
}

static const char *test_sendmail(struct arena *arena, const struct mail_config *config, GError **error)
{
    const char *lookup =
        arena_format(arena, "set -- %s; found=$(command -v \"$1\") && test -x \"$found\"", config->sendmail);
    if (run_command(arena, config, lookup, (const char *const[]){NULL}, "").status == 0)
        return "the sendmail command is there";
    fail(error, FAILURE_MACHINE, "there is no program to run for the sendmail command '%s'",
         config->sendmail);
    return NULL;
}

const char *mailroom_test_sending(struct arena *arena, const struct mail_config *config, GError **error)
{
    if (config->sendmail)
        return test_sendmail(arena, config, error);
    struct connection *connection = connection_new(arena, config, &config->smtp, error);
    if (!connection)
        return NULL;
    /* A server checks the login and the sender only when a mail is begun. This one is never finished. */
    const struct exchange exchange = {
        .command =
            arena_format(arena, "MAIL FROM:<%s>", address_for_envelope(arena, config->address.mailbox))};
    const struct response response = connection_exchange(connection, arena, &exchange);
    if (response.well)
        return arena_format(arena, "%s takes mail from %s", config->smtp.url, config->address.mailbox);
    fail(error, FAILURE_MACHINE, "%s", response.cause);
    return NULL;
}
