/* libcurl, for IMAP and SMTP. */
#include "outside.h"

#include <curl/curl.h>
#include <stdlib.h>
#include <string.h>

#include "pbem/files/io/limits.h"
#include "pbem/files/io/unicode.h"

enum { CONNECT_SECONDS = 30, SILENT_SECONDS = 120, LONGEST_REFUSAL = 300 };

struct connection {
    const struct server *server;
    CURL *handle;
    char detail[CURL_ERROR_SIZE];
    /* The exchange in hand. */
    struct arena *arena;
    struct bytes unsent;
    struct text content;
    struct text replies;
    struct response response;
};

/* `secret` is left NULL for a server that is to be used with no login. */
static bool get_secret(struct arena *arena, const struct mail_config *config, const struct server *server,
                       const char **secret, GError **error)
{
    const char *name = server->is_token ? "token-command" : "password-command";
    if (!server->secret_command) {
        *secret = getenv("PBEM_MAIL_PASSWORD");
        return *secret || server == &config->smtp ||
               fail(error, FAILURE_REFUSED,
                    "there is no password for the IMAP server\nhelp: give a password-command or a "
                    "token-command in %s, or set $PBEM_MAIL_PASSWORD",
                    config->path);
    }
    const struct command_result result =
        run_command(arena, config, server->secret_command, (const char *const[]){NULL}, "");
    if (result.status != 0)
        return fail(error, FAILURE_MACHINE, "the %s failed: %s", name, result.complaint);
    *secret = arena_copy_bytes(arena, result.output, strcspn(result.output, "\r\n"));
    return **secret || fail(error, FAILURE_MACHINE, "the %s printed nothing", name);
}

static size_t take_bytes(const char *bytes, size_t size, size_t count, void *context)
{
    struct text *text = context;
    if (text->arena && text->length <= (size_t)MAIL_MIB * MIB)
        text_add_bytes(text, bytes, size * count);
    return size * count;
}

static size_t give_content(char *buffer, size_t size, size_t count, void *context)
{
    struct bytes *unsent = &((struct connection *)context)->unsent;
    const size_t given = MIN(size * count, unsent->size);
    memcpy(buffer, unsent->data, given);
    *unsent = (struct bytes){unsent->data + given, unsent->size - given};
    return given;
}

/* The words of an SMTP reply of 4xx or 5xx, or of a tagged IMAP reply of NO or BAD; else NULL. */
static const char *refusal_in(const char *line)
{
    if ((*line == '4' || *line == '5') && strspn(line, G_CSET_DIGITS) == 3)
        return line;
    const char *status = g_ascii_isupper(*line) ? line + strcspn(line, " ") : "";
    return after_prefix(status, " NO ") || after_prefix(status, " BAD ") ? status + 1 : NULL;
}

/* libcurl's own codes do not tell 4xx from 5xx, and its last response code may be that of a later QUIT. */
static int overhear(CURL *handle, curl_infotype kind, const char *data, size_t size, void *context)
{
    (void)handle;
    struct connection *connection = context;
    if (!connection->arena || (kind != CURLINFO_HEADER_IN && kind != CURLINFO_HEADER_OUT))
        return 0;
    g_autofree char *line = g_strndup(data, MIN(size, LONGEST_REFUSAL));
    if (kind == CURLINFO_HEADER_OUT && after_prefix(line, "MAIL FROM:"))
        connection->response.mail_begun = true;
    if (kind == CURLINFO_HEADER_IN && refusal_in(line) && !connection->response.refusal)
        connection->response.refusal = clean_line(connection->arena, refusal_in(line));
    return 0;
}

struct connection *connection_new(struct arena *arena, const struct mail_config *config,
                                  const struct server *server, GError **error)
{
    const char *secret = NULL;
    if (!get_secret(arena, config, server, &secret, error))
        return NULL;
    struct connection *connection = ARENA_NEW(arena, struct connection);
    CURL *handle = arena_adopt(arena, curl_easy_init(), curl_easy_cleanup);
    *connection = (struct connection){.server = server, .handle = handle};
    /* Any lesser setting would send the password in clear to a server that offers no TLS. */
    if (!handle || curl_easy_setopt(handle, CURLOPT_USE_SSL, (long)CURLUSESSL_ALL) != CURLE_OK) {
        fail(error, FAILURE_MACHINE, "this libcurl cannot use TLS");
        return NULL;
    }
    if (config->ca_file)
        curl_easy_setopt(handle, CURLOPT_CAINFO, config->ca_file);
    if (secret) {
        curl_easy_setopt(handle, CURLOPT_USERNAME, server->user);
        curl_easy_setopt(handle, server->is_token ? CURLOPT_XOAUTH2_BEARER : CURLOPT_PASSWORD, secret);
    }
    curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    curl_easy_setopt(handle, CURLOPT_SERVER_RESPONSE_TIMEOUT, (long)SILENT_SECONDS);
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_TIME, (long)SILENT_SECONDS);
    curl_easy_setopt(handle, CURLOPT_ERRORBUFFER, connection->detail);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, take_bytes);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, &connection->content);
    /* Which of a server's replies count as content changes from one libcurl to the next. All are headers. */
    curl_easy_setopt(handle, CURLOPT_HEADERFUNCTION, take_bytes);
    curl_easy_setopt(handle, CURLOPT_HEADERDATA, &connection->replies);
    curl_easy_setopt(handle, CURLOPT_READFUNCTION, give_content);
    curl_easy_setopt(handle, CURLOPT_READDATA, connection);
    curl_easy_setopt(handle, CURLOPT_DEBUGFUNCTION, overhear);
    curl_easy_setopt(handle, CURLOPT_DEBUGDATA, connection);
    curl_easy_setopt(handle, CURLOPT_VERBOSE, 1L);
    return connection;
}

struct explanation {
    const char *problem;
    const char *help; /* or NULL */
};

static struct explanation explain(const struct connection *connection, CURLcode code)
{
    static const char PORTS[] = "imaps:// (port 993) and smtps:// (465) use TLS from the start; imap:// "
                                "(143) and smtp:// (587) use STARTTLS";
    switch (code) {
    case CURLE_COULDNT_RESOLVE_HOST:
        return (struct explanation){"cannot be found", "check its name, and that this machine is online"};
    case CURLE_COULDNT_CONNECT:
        return (struct explanation){"takes no connection", "check its name and port"};
    case CURLE_OPERATION_TIMEDOUT:
        return (struct explanation){"does not answer", PORTS};
    case CURLE_SSL_CONNECT_ERROR:
    case CURLE_WEIRD_SERVER_REPLY:
        return (struct explanation){"does not speak as that kind of server should", PORTS};
    case CURLE_USE_SSL_FAILED:
        return (struct explanation){"offers no TLS, so nothing was sent to it", PORTS};
    case CURLE_PEER_FAILED_VERIFICATION:
        return (struct explanation){"has a certificate that cannot be trusted",
                                    "check its name; for a server of your own, set ca-file"};
    case CURLE_SSL_CACERT_BADFILE:
        return (struct explanation){"cannot be checked, since the certificates to trust cannot be read",
                                    "check ca-file"};
    case CURLE_LOGIN_DENIED:
        return (struct explanation){
            "refused the login",
            connection->server->is_token
                ? "check the user, and that the token-command prints a fresh access token"
                : "check the user and the password; most providers want an app password"};
    default:
        return (struct explanation){connection->response.refusal ? "refused" : "broke off", NULL};
    }
}

static const char *cause_of(const struct connection *connection, CURLcode code)
{
    struct arena *arena = connection->arena;
    const struct explanation explanation = explain(connection, code);
    const char *detail = connection->response.refusal;
    if (!detail)
        detail = clean_line(arena, *connection->detail ? connection->detail : curl_easy_strerror(code));
    return arena_format(arena, "the %s server %s %s: %s%s%s", connection->server->protocol,
                        connection->server->url, explanation.problem, detail,
                        explanation.help ? "\nhelp: " : "", explanation.help ? explanation.help : "");
}

struct response connection_exchange(struct connection *connection, struct arena *arena,
                                    const struct exchange *exchange)
{
    CURL *handle = connection->handle;
    struct curl_slist recipient = {.data = exchange->to ? arena_format(arena, "<%s>", exchange->to) : NULL};
    connection->arena = arena;
    connection->unsent = exchange->mail;
    connection->content = connection->replies = (struct text){.arena = arena};
    connection->response = (struct response){0};
    curl_easy_setopt(
        handle, CURLOPT_URL,
        arena_format(arena, "%s/%s", connection->server->url, exchange->path ? exchange->path : ""));
    curl_easy_setopt(handle, CURLOPT_CUSTOMREQUEST, exchange->command);
    curl_easy_setopt(handle, CURLOPT_UPLOAD, (long)(exchange->to != NULL));
    curl_easy_setopt(handle, CURLOPT_INFILESIZE_LARGE, exchange->to ? (curl_off_t)exchange->mail.size : -1);
    curl_easy_setopt(handle, CURLOPT_MAIL_FROM, exchange->from);
    curl_easy_setopt(handle, CURLOPT_MAIL_RCPT, exchange->to ? &recipient : NULL);
    const CURLcode code = curl_easy_perform(handle);
    curl_easy_setopt(handle, CURLOPT_MAIL_RCPT, NULL);

    struct response response = connection->response;
    response.well = code == CURLE_OK;
    response.content = (struct bytes){text_string(&connection->content), connection->content.length};
    response.replies = text_string(&connection->replies);
    response.cause = response.well ? NULL : cause_of(connection, code);
    response.is_missing =
        code == CURLE_REMOTE_FILE_NOT_FOUND || (code == CURLE_WEIRD_SERVER_REPLY && response.refusal);
    connection->arena = connection->content.arena = connection->replies.arena = NULL;
    return response;
}
