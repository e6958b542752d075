/* Knowing mail that no person wrote. No one sign marks even half of it. */
#include "mime.h"

#include <string.h>

#include "pbem/files/io/unicode.h"

enum { BOUNCE_KIB = 256, MOST_MATCHES = 20 };

static const char BOUNCER[] = "^(mailer-daemon|mail-daemon|postmaster)(@|$)";

/* A header marks automatic mail if its value fits the pattern. */
static const struct sign {
    const char *header;
    const char *pattern;
} SIGNS[] = {
    {"X-Pbem-Game", ""},
    {"Auto-Submitted", "^(?!\\s*no\\b)"},
    {"Return-Path", "^\\s*(<\\s*>\\s*$|$|<?(mailer-daemon|mail-daemon)\\b)"},
    {"Content-Type", "^\\s*multipart/report"},
    {"Precedence", "bulk|junk|list|auto"},
    {"X-Precedence", "bulk|junk|list|auto"},
    {"X-Autoreply", ""},
    {"X-Autorespond", ""},
    {"X-Autoresponder", ""},
    {"X-Failed-Recipients", ""},
    {"List-Id", ""},
    {"Subject", "^\\s*(auto(matic)?[ -]?(reply|response)|out of (the )?office|undeliverable|undelivered mail|"
                "automatische antwort|abwesenheitsnotiz|r.{1,2}ponse automatique)\\b"},
};

/* The first group of each match. */
static struct words matches(struct arena *arena, const char *pattern, const char *text)
{
    struct words found = {0};
    g_autoptr(GRegex) regex =
        g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match) && found.count < MOST_MATCHES;
         g_match_info_next(match, NULL)) {
        g_autofree char *group = g_match_info_fetch(match, 1);
        words_add(arena, &found, clean_line(arena, group));
    }
    return found;
}

static void read_bounce(struct arena *arena, const char *text, struct incoming *mail)
{
    const struct words actions = matches(arena, "^Action:\\s*(\\w+)", text);
    bool failed = !actions.count;
    EACH (action, actions)
        failed |= bytes_fit("^failed", *action);
    if (!failed)
        return;
    const struct words reasons = matches(arena, "^Diagnostic-Code:(?:\\s*smtp;)?(.{1,200})", text);
    mail->bounce = reasons.count ? reasons.items[0] : mail->subject;
    mail->failed_addresses = matches(
        arena, "^(?:X-Failed-Recipients:|(?:Final|Original)-Recipient:\\s*rfc822;)\\s*<?([^\\s<>,]+)", text);
    mail->quoted_ids = matches(arena, "^[> ]*Message-ID:\\s*<([^\\s<>]+)>", text);
}

void read_automatic(struct arena *arena, GMimeMessage *message, struct bytes raw, struct incoming *mail)
{
    GMimeObject *top = (GMimeObject *)message;
    GMimeObject *body = g_mime_message_get_mime_part(message);
    for (int i = 0; i < COUNT_OF(SIGNS) && !mail->automatic; i++) {
        GMimeObject *owner = body && after_prefix(SIGNS[i].header, "Content-") ? body : top;
        if (bytes_fit(SIGNS[i].pattern, g_mime_object_get_header(owner, SIGNS[i].header)))
            mail->automatic = arena_format(arena, "its %s header", SIGNS[i].header);
    }
    mail->from_pbem = g_mime_object_get_header(top, SIGNS[0].header) != NULL;
    const bool from_daemon = bytes_fit(BOUNCER, mail->sender);
    if (from_daemon && !mail->automatic)
        mail->automatic = "its sender";
    if (from_daemon || g_mime_object_get_header(top, "X-Failed-Recipients") ||
        (body && bytes_fit("delivery-status", g_mime_object_get_content_type_parameter(body, "report-type"))))
        read_bounce(arena, arena_copy_bytes(arena, raw.data, MIN(raw.size, BOUNCE_KIB * 1024)), mail);
}
