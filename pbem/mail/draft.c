/* What is done to a draft after it is composed. */
#include "mime.h"

#include <string.h>

static struct bytes printed(struct arena *arena, GMimeMessage *message)
{
    GMimeFormatOptions *options = g_mime_format_options_new();
    g_mime_format_options_set_newline_format(options, GMIME_NEWLINE_FORMAT_DOS);
    const char *text = arena_adopt(arena, g_mime_object_to_string((GMimeObject *)message, options), g_free);
    g_mime_format_options_free(options);
    return (struct bytes){text, strlen(text)};
}

static GMimeObject *part_for(struct arena *arena, const struct enclosure *enclosure)
{
    GMimeContentType *type =
        arena_adopt(arena, g_mime_content_type_parse(NULL, enclosure->type), g_object_unref);
    GMimePart *part = arena_adopt(arena, g_mime_part_new(), g_object_unref);
    GMimeStream *stream = arena_adopt(
        arena, g_mime_stream_mem_new_with_buffer(enclosure->content.data, enclosure->content.size),
        g_object_unref);
    if (g_mime_content_type_is_type(type, "text", "*"))
        g_mime_content_type_set_parameter(type, "charset", "utf-8");
    g_mime_object_set_content_type((GMimeObject *)part, type);
    g_mime_part_set_content(
        part, arena_adopt(arena, g_mime_data_wrapper_new_with_stream(stream, GMIME_CONTENT_ENCODING_DEFAULT),
                          g_object_unref));
    /* Base64 keeps every byte, as a signed transcript needs. */
    g_mime_part_set_content_encoding(part, GMIME_CONTENT_ENCODING_BASE64);
    g_mime_part_set_filename(part, enclosure->name);
    return (GMimeObject *)part;
}

struct bytes draft_enclose(struct arena *arena, struct bytes draft, const struct enclosures *enclosures)
{
    SCOPED_ARENA(scratch);
    GMimeMessage *message = mime_parse(&scratch, draft);
    GMimeMultipart *mixed = arena_adopt(&scratch, g_mime_multipart_new(), g_object_unref);
    g_mime_multipart_add(mixed, g_mime_message_get_mime_part(message));
    EACH (enclosure, *enclosures)
        g_mime_multipart_add(mixed, part_for(&scratch, enclosure));
    g_mime_message_set_mime_part(message, (GMimeObject *)mixed);
    return printed(arena, message);
}

struct bytes draft_finish(struct arena *arena, struct bytes draft, const struct mail *mail,
                          const struct address *from, int64_t time)
{
    SCOPED_ARENA(scratch);
    /* A power cut can leave a new file short, or full of zeroes. */
    const bool whole = strlen(draft.data) == draft.size && g_str_has_suffix(draft.data, "\r\n");
    GMimeMessage *message = whole ? mime_parse(&scratch, draft) : NULL;
    if (!message || !same_text(g_mime_message_get_message_id(message), mail->message_id))
        return (struct bytes){0};
    internet_address_list_clear(g_mime_message_get_from(message));
    g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_FROM, from->name ? from->name : SENDER_NAME,
                               from->mailbox);
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(time);
    g_mime_message_set_date(message, date);
    g_mime_object_remove_header((GMimeObject *)message, "X-Unsent");
    return printed(arena, message);
}
