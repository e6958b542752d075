/* mail.conf. It holds no secret, only the command that prints one. */
#include "pbem/host/mailroom/mailroom.h"

#include <stdlib.h>
#include <string.h>

#include "pbem/documents/mime/mail.h"
#include "pbem/files/io/decode.h"

enum { USUAL_PER_MINUTE = 30 };

/* The first few may also stand under [imap] or [smtp], for that server alone. */
static const char *const KEYS[] = {"user", "password-command", "token-command", "address",   "imap",
                                   "smtp", "sendmail",         "ca-file",       "per-minute"};
enum { SERVER_KEYS = 3 };

struct reading {
    struct arena *arena;
    GKeyFile *file;
};

static bool is_command(const char *key)
{
    return g_str_has_suffix(key, "-command") || same_text(key, "sendmail");
}

/* A comment starts at a # or ; after a space, but not in quotation marks or in the name before an address. A
 * command's semicolon is the shell's. */
static void cut_comment(char *value, const char *key)
{
    const size_t name = same_text(key, "address") ? strcspn(value, "<@") : 0;
    const char *quote = NULL;
    for (char *at = value + (value[name] == '<' ? name : 0); *at; at++) {
        if (quote ? *at == *quote : strchr(is_command(key) ? "\"'" : "\"", *at) != NULL) {
            quote = quote ? NULL : at;
        } else if (!quote && strchr(is_command(key) ? "#" : "#;", *at) &&
                   (at == value || g_ascii_isspace(at[-1]))) {
            *at = '\0';
            return;
        }
    }
}

/* NULL if it is missing or empty. A command's backslashes and quotation marks stay, for the shell. */
static const char *value_of(const struct reading *reading, const char *group, const char *key)
{
    g_autofree char *value = g_key_file_get_value(reading->file, group, key, NULL);
    if (!value)
        return NULL;
    cut_comment(value, key);
    const size_t length = strlen(g_strstrip(value));
    const bool quoted = !is_command(key) && *value == '"' && strchr(value + 1, '"') == value + length - 1;
    const char *bare =
        quoted ? arena_copy_bytes(reading->arena, value + 1, length - 2) : arena_copy(reading->arena, value);
    return *bare ? bare : NULL;
}

static bool check_keys(const struct reading *reading, const char *group, GError **error)
{
    const bool for_server = same_text(group, "imap") || same_text(group, "smtp");
    if (!for_server && !same_text(group, "mail"))
        return fail(error, FAILURE_REFUSED,
                    "there is no section [%s]\nhelp: the sections are [mail], [imap] and [smtp]", group);
    struct words known = {0};
    for (int i = 0; i < (for_server ? SERVER_KEYS : COUNT_OF(KEYS)); i++)
        words_add(reading->arena, &known, KEYS[i]);
    g_auto(GStrv) keys = g_key_file_get_keys(reading->file, group, NULL, NULL);
    for (char **key = keys; *key; key++) {
        bool found = false;
        EACH (name, known)
            found |= same_text(*name, *key);
        if (same_text(*key, "password"))
            return fail(error, FAILURE_REFUSED,
                        "a password does not belong in this file\nhelp: give a password-command that prints "
                        "it, or set $PBEM_MAIL_PASSWORD");
        if (!found)
            return fail(error, FAILURE_REFUSED, "[%s] has no setting '%s'\nhelp: it takes %s", group, *key,
                        words_join(reading->arena, &known, "and"));
    }
    return true;
}

static bool read_login(const struct reading *reading, const char *name, const struct mail_config *config,
                       struct server *server, GError **error)
{
    const char *group =
        value_of(reading, name, "password-command") || value_of(reading, name, "token-command") ? name
                                                                                                : "mail";
    const char *password = value_of(reading, group, "password-command");
    const char *token = value_of(reading, group, "token-command");
    if (password && token)
        return fail(error, FAILURE_REFUSED,
                    "[%s] has both a password-command and a token-command\nhelp: keep one", group);
    server->secret_command = token ? token : password;
    server->is_token = token != NULL;
    server->user = value_of(reading, value_of(reading, name, "user") ? name : "mail", "user");
    server->user = server->user ? server->user : config->address.mailbox;
    return true;
}

/* `path` is set to what follows the host, decoded. */
static bool read_url(const struct reading *reading, const char *name, struct server *server,
                     const char **path, GError **error)
{
    const char *text = value_of(reading, "mail", name);
    *path = "";
    if (!text)
        return true;
    g_autoptr(GUri) url = g_uri_parse(text, G_URI_FLAGS_PARSE_RELAXED, NULL);
    const char *rest = url ? after_prefix(g_uri_get_scheme(url), name) : NULL;
    if (!rest || (*rest && !same_text(rest, "s")) || !g_uri_get_host(url) || !*g_uri_get_host(url) ||
        g_uri_get_query(url) || g_uri_get_fragment(url))
        return fail(error, FAILURE_REFUSED,
                    "'%s' is not a server's address\nhelp: write %ss://HOST for TLS from the start, or "
                    "%s://HOST:PORT for STARTTLS",
                    name, name, name);
    if (g_uri_get_userinfo(url))
        return fail(error, FAILURE_REFUSED,
                    "'%s' has a user or password in it\nhelp: use the settings user and password-command",
                    name);
    server->url = arena_adopt(reading->arena,
                              g_uri_join(G_URI_FLAGS_NONE, g_uri_get_scheme(url), NULL, g_uri_get_host(url),
                                         g_uri_get_port(url), "", NULL, NULL),
                              g_free);
    *path = arena_copy(reading->arena, g_uri_get_path(url) + (*g_uri_get_path(url) == '/'));
    return true;
}

static bool read_servers(const struct reading *reading, struct mail_config *config, GError **error)
{
    const char *unused = NULL;
    if (!read_url(reading, "imap", &config->imap, &config->folder, error) ||
        !read_url(reading, "smtp", &config->smtp, &unused, error) ||
        !read_login(reading, "imap", config, &config->imap, error) ||
        !read_login(reading, "smtp", config, &config->smtp, error))
        return false;
    config->folder = *config->folder ? config->folder : "INBOX";
    for (const char *at = config->folder; *at; at++) {
        if (!g_ascii_isprint(*at) || *at == '&')
            return fail(error, FAILURE_REFUSED, "the folder's name must be plain ASCII, with no &");
    }
    config->sendmail = value_of(reading, "mail", "sendmail");
    return !config->sendmail || !config->smtp.url ||
           fail(error, FAILURE_REFUSED,
                "there is both an smtp server and a sendmail command\nhelp: keep one");
}

static bool read_settings(const struct reading *reading, struct mail_config *config, GError **error)
{
    g_auto(GStrv) groups = g_key_file_get_groups(reading->file, NULL);
    for (char **group = groups; *group; group++) {
        if (!check_keys(reading, *group, error))
            return false;
    }
    config->address_as_written = value_of(reading, "mail", "address");
    if (!config->address_as_written)
        return fail(error, FAILURE_REFUSED,
                    "there is no address\nhelp: under [mail], write address = referee@example.org");
    const char *pace = value_of(reading, "mail", "per-minute");
    if (pace && (!read_integer(pace, &config->per_minute) || config->per_minute < 0))
        return fail(error, FAILURE_REFUSED, "per-minute takes a whole number, or 0 for no limit, not '%s'",
                    pace);
    const char *ca_file = value_of(reading, "mail", "ca-file");
    g_autofree char *folder = g_path_get_dirname(config->path);
    if (ca_file)
        config->ca_file =
            g_path_is_absolute(ca_file) ? ca_file : arena_format(reading->arena, "%s/%s", folder, ca_file);
    return address_parse(reading->arena, config->address_as_written, &config->address, error) &&
           read_servers(reading, config, error);
}

/* GLib's own words for a bad line would quote it, and it may be a password. */
static bool load(GKeyFile *file, const char *text, GError **error)
{
    if (g_key_file_load_from_data(file, text, strlen(text), G_KEY_FILE_NONE, NULL))
        return true;
    int line = 1;
    for (const char *end = text;
         (end = strchr(end, '\n')) &&
         g_key_file_load_from_data(file, text, (gsize)(end - text), G_KEY_FILE_NONE, NULL);
         end++)
        line++;
    return fail(error, FAILURE_REFUSED,
                "line %d cannot be read\nhelp: start with the line [mail], and then write NAME = VALUE",
                line);
}

bool mail_config_read(struct arena *arena, const char *journal_path, struct mail_config *config,
                      GError **error)
{
    const char *given = getenv("PBEM_MAIL_CONFIG");
    g_autofree char *folder = g_path_get_dirname(journal_path);
    *config = (struct mail_config){
        .path = given && *given ? given : arena_format(arena, "%s/mail.conf", folder),
        .imap.protocol = "IMAP",
        .smtp.protocol = "SMTP",
        .per_minute = USUAL_PER_MINUTE,
    };
    config->exists = config->path == given || g_file_test(config->path, G_FILE_TEST_EXISTS);
    if (!config->exists)
        return true;
    struct bytes bytes;
    if (!read_file(arena, config->path, "a file of settings", 1, &bytes, error))
        return false;
    const char *text = decode_text(&(struct diagnostics){.arena = arena}, config->path, bytes);
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (load(file, text ? text : "", error) && read_settings(&(struct reading){arena, file}, config, error))
        return true;
    g_prefix_error(error, "%s: ", config->path);
    return false;
}
