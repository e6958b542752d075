#include "mime.h"

#include <string.h>

static void set_headers(struct arena *arena, GMimeMessage *message, const struct letter *letter)
{
    GMimeObject *object = (GMimeObject *)message;
    if (letter->from.mailbox)
        g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_FROM, letter->from.name, letter->from.mailbox);
    else
        g_mime_object_remove_header(object, "From");
    g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_TO, letter->to.name, letter->to.mailbox);
    g_mime_message_set_subject(message, letter->subject, "utf-8");
    g_autoptr(GDateTime) date = g_date_time_new_from_iso8601(letter->created, NULL);
    if (date)
        g_mime_message_set_date(message, date);
    g_mime_message_set_message_id(message, letter->message_id);
    const char *root = arena_format(arena, "<%s>", letter->root);
    const char *parent =
        same_text(letter->first, letter->message_id) ? root : arena_format(arena, "<%s>", letter->first);
    g_mime_object_set_header(object, "In-Reply-To", parent, NULL);
    g_mime_object_set_header(object, "References",
                             parent == root ? root : arena_format(arena, "%s %s", root, parent), NULL);
    /* A header of our own tells a mail that has come back from one that a player wrote. */
    g_mime_object_set_header(object, "X-Pbem-Game", letter->game, NULL);
    g_mime_object_set_header(object, "X-Auto-Response-Suppress", "All", NULL);
    g_mime_object_set_header(object, "X-Unsent", "1", NULL);
}

static GMimePart *new_part(const char *type, struct bytes bytes, GMimeContentEncoding encoding)
{
    GMimePart *part = g_mime_part_new();
    GMimeContentType *content_type = g_mime_content_type_parse(NULL, type);
    GMimeStream *stream = g_mime_stream_mem_new_with_buffer(bytes.data, bytes.size);
    GMimeDataWrapper *content = g_mime_data_wrapper_new_with_stream(stream, GMIME_CONTENT_ENCODING_DEFAULT);
    g_mime_object_set_content_type((GMimeObject *)part, content_type);
    if (after_prefix(type, "text/"))
        g_mime_object_set_content_type_parameter((GMimeObject *)part, "charset", "utf-8");
    g_mime_part_set_content(part, content);
    g_mime_part_set_content_encoding(part, encoding);
    g_object_unref(content);
    g_object_unref(stream);
    g_object_unref(content_type);
    return part;
}

static GMimeObject *text_part(const char *type, const char *text)
{
    return (GMimeObject *)new_part(type, (struct bytes){text, strlen(text)},
                                   GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
}

/* Base64 for text too, since a transcript's signature covers its line ends. */
static GMimeObject *file_part(const struct enclosure *file, const char *disposition)
{
    GMimePart *part = new_part(file->type, file->content, GMIME_CONTENT_ENCODING_BASE64);
    g_mime_object_set_disposition((GMimeObject *)part, disposition);
    g_mime_part_set_filename(part, file->name);
    return (GMimeObject *)part;
}

size_t text_size_in_mail(const char *text)
{
    enum { ESCAPE = 3, SHORTEST_BROKEN_LINE = 69 };
    size_t size = 0;
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        const bool plain = (*at > ' ' && *at <= '~' && *at != '=') || (*at == ' ' && at[1] >= ' ');
        size += plain ? 1 : ESCAPE;
    }
    return size + size / SHORTEST_BROKEN_LINE * ESCAPE;
}

size_t file_size_in_mail(const struct enclosure *file)
{
    enum { BYTES_A_LINE = 57, LINE = 78, HEADERS = 1000 };
    return (file->content.size / BYTES_A_LINE + 1) * LINE + HEADERS;
}

/* Takes over the caller's reference to the part. */
static void add_part(GMimeObject *multipart, GMimeObject *part)
{
    g_mime_multipart_add((GMimeMultipart *)multipart, part);
    g_object_unref(part);
}

static GMimeObject *multipart_with(const char *subtype, GMimeObject *first)
{
    GMimeObject *multipart = (GMimeObject *)g_mime_multipart_new_with_subtype(subtype);
    add_part(multipart, first);
    return multipart;
}

static GMimeObject *html_with_pictures(const struct letter *letter)
{
    GMimeObject *html = text_part("text/html", letter->html);
    if (!letter->pictures.count)
        return html;
    GMimeObject *related = multipart_with("related", html);
    g_mime_object_set_content_type_parameter(related, "type", "text/html");
    EACH (picture, letter->pictures) {
        GMimeObject *part = file_part(&(struct enclosure){picture->name, "image/png", picture->png},
                                      GMIME_DISPOSITION_INLINE);
        g_mime_object_set_content_id(part, picture->content_id);
        add_part(related, part);
    }
    return related;
}

/* mixed(alternative(text, related(HTML, pictures)), enclosures), less each level that has but one part. */
static GMimeObject *body_of(const struct letter *letter)
{
    GMimeObject *body = text_part("text/plain", letter->text);
    if (letter->html) {
        body = multipart_with("alternative", body);
        add_part(body, html_with_pictures(letter));
    }
    if (letter->enclosures.count)
        body = multipart_with("mixed", body);
    EACH (file, letter->enclosures)
        add_part(body, file_part(file, GMIME_DISPOSITION_ATTACHMENT));
    return body;
}

struct bytes mime_printed(struct arena *arena, GMimeMessage *message)
{
    GMimeFormatOptions *options = g_mime_format_options_new();
    g_mime_format_options_set_newline_format(options, GMIME_NEWLINE_FORMAT_DOS);
    const char *text = arena_adopt(arena, g_mime_object_to_string((GMimeObject *)message, options), g_free);
    g_mime_format_options_free(options);
    return (struct bytes){text, strlen(text)};
}

struct bytes letter_compose(struct arena *arena, const struct letter *letter)
{
    mime_start();
    SCOPED_ARENA(scratch);
    GMimeMessage *message = arena_adopt(&scratch, g_mime_message_new(TRUE), g_object_unref);
    set_headers(arena, message, letter);
    g_mime_message_set_mime_part(message, arena_adopt(&scratch, body_of(letter), g_object_unref));
    return mime_printed(arena, message);
}
