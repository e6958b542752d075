#include "mime.h"

#include <string.h>

static void set_headers(struct arena *arena, GMimeMessage *message, const struct letter *letter)
{
    const struct mail *mail = letter->mail;
    GMimeObject *object = (GMimeObject *)message;
    g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_FROM, letter->from.name, letter->from.mailbox);
    g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_TO, mail->to.name, mail->to.mailbox);
    g_mime_message_set_subject(message, mail->subject, "utf-8");
    g_autoptr(GDateTime) date = g_date_time_new_from_iso8601(mail->created, NULL);
    if (date)
        g_mime_message_set_date(message, date);
    g_mime_message_set_message_id(message, mail->message_id);
    const char *root = arena_format(arena, "<%s>", letter->root);
    const char *parent =
        same_text(letter->first, mail->message_id) ? root : arena_format(arena, "<%s>", letter->first);
    g_mime_object_set_header(object, "In-Reply-To", parent, NULL);
    g_mime_object_set_header(object, "References",
                             parent == root ? root : arena_format(arena, "%s %s", root, parent), NULL);
    /* A header of our own tells a mail that has come back from one that a player wrote. */
    g_mime_object_set_header(object, "X-Pbem-Game", letter->game, NULL);
    g_mime_object_set_header(object, "X-Auto-Response-Suppress", "All", NULL);
    g_mime_object_set_header(object, "X-Unsent", "1", NULL);
}

static GMimeObject *text_part(const char *subtype, const char *text)
{
    GMimePart *part = g_mime_part_new_with_type("text", subtype);
    GMimeStream *stream = g_mime_stream_mem_new_with_buffer(text, strlen(text));
    GMimeDataWrapper *content = g_mime_data_wrapper_new_with_stream(stream, GMIME_CONTENT_ENCODING_DEFAULT);
    g_mime_object_set_content_type_parameter((GMimeObject *)part, "charset", "utf-8");
    g_mime_part_set_content(part, content);
    g_mime_part_set_content_encoding(part, GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
    g_object_unref(content);
    g_object_unref(stream);
    return (GMimeObject *)part;
}

struct bytes letter_compose(struct arena *arena, const struct letter *letter)
{
    mime_start();
    GMimeMessage *message = g_mime_message_new(TRUE);
    set_headers(arena, message, letter);
    GMimeObject *body = text_part("plain", letter->text);
    g_mime_message_set_mime_part(message, body);
    g_object_unref(body);

    GMimeFormatOptions *options = g_mime_format_options_new();
    g_mime_format_options_set_newline_format(options, GMIME_NEWLINE_FORMAT_DOS);
    const char *text = arena_adopt(arena, g_mime_object_to_string((GMimeObject *)message, options), g_free);
    g_mime_format_options_free(options);
    g_object_unref(message);
    return (struct bytes){text, strlen(text)};
}
