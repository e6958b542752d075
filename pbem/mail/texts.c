/* The text in a saved mail. */
#include "mime.h"

#include <string.h>

enum { MAIL_LEVELS = 20 };

static void add_texts(struct arena *arena, GMimeObject *object, int level, struct words *texts)
{
    if (!object || level > MAIL_LEVELS)
        return;
    if (GMIME_IS_MULTIPART(object)) {
        for (int i = 0; i < g_mime_multipart_get_count((GMimeMultipart *)object); i++)
            add_texts(arena, g_mime_multipart_get_part((GMimeMultipart *)object, i), level + 1, texts);
    } else if (GMIME_IS_MESSAGE_PART(object)) {
        GMimeMessage *inner = g_mime_message_part_get_message((GMimeMessagePart *)object);
        add_texts(arena, inner ? g_mime_message_get_mime_part(inner) : NULL, level + 1, texts);
    } else if (GMIME_IS_TEXT_PART(object) && g_mime_part_get_content((GMimePart *)object)) {
        /* GMime's own conversion drops bytes from mislabelled text. */
        GMimeStream *stream = arena_adopt(arena, g_mime_stream_mem_new(), g_object_unref);
        g_mime_data_wrapper_write_to_stream(g_mime_part_get_content((GMimePart *)object), stream);
        const GByteArray *raw = g_mime_stream_mem_get_byte_array((GMimeStreamMem *)stream);
        struct diagnostics ignored = {.arena = arena};
        const char *text = decode_text(
            &ignored, NULL, (struct bytes){arena_copy_bytes(arena, raw->data, raw->len), raw->len});
        if (text)
            words_add(arena, texts, text);
    }
}

struct words mail_texts(struct arena *arena, struct bytes message)
{
    mime_start();
    GMimeStream *stream =
        arena_adopt(arena, g_mime_stream_mem_new_with_buffer(message.data, message.size), g_object_unref);
    GMimeParser *parser = arena_adopt(arena, g_mime_parser_new_with_stream(stream), g_object_unref);
    GMimeMessage *parsed = arena_adopt(arena, g_mime_parser_construct_message(parser, NULL), g_object_unref);
    struct words texts = {0};
    if (parsed && g_mime_object_get_header((GMimeObject *)parsed, "From"))
        add_texts(arena, g_mime_message_get_mime_part(parsed), 0, &texts);
    return texts;
}
