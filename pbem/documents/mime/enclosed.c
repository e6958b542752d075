/* Reading a file back out of a draft. */
#include "mime.h"

const char *draft_text_file(struct arena *arena, struct bytes draft, const char *name)
{
    SCOPED_ARENA(scratch);
    GMimeMessage *message = mime_parse(&scratch, draft);
    GMimeObject *top = message ? g_mime_message_get_mime_part(message) : NULL;
    const int count = GMIME_IS_MULTIPART(top) ? g_mime_multipart_get_count((GMimeMultipart *)top) : 0;
    for (int i = 0; i < count; i++) {
        GMimeObject *part = g_mime_multipart_get_part((GMimeMultipart *)top, i);
        if (has_type(part, "text", "*") && same_text(g_mime_part_get_filename((GMimePart *)part), name)) {
            const struct bytes content = mime_content(&scratch, (GMimePart *)part);
            return arena_copy_bytes(arena, content.data, content.size);
        }
    }
    return NULL;
}
