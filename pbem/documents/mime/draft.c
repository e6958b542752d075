/* What is done to a draft after it is composed. */
#include "mime.h"

#include <string.h>

/* A power cut can leave a new file short, or full of zeroes. */
bool draft_is_whole(struct bytes draft, const char *message_id)
{
    return strlen(draft.data) == draft.size && g_str_has_suffix(draft.data, "\r\n") &&
           strstr(draft.data, message_id) && strstr(draft.data, "\r\n\r\n");
}

struct bytes draft_finish(struct arena *arena, struct bytes draft, const struct address *from, int64_t time)
{
    SCOPED_ARENA(scratch);
    GMimeMessage *message = mime_parse(&scratch, draft);
    if (!message)
        return draft;
    internet_address_list_clear(g_mime_message_get_from(message));
    g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_FROM, from->name ? from->name : SENDER_NAME,
                               from->mailbox);
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(time);
    g_mime_message_set_date(message, date);
    g_mime_object_remove_header((GMimeObject *)message, "X-Unsent");
    /* RFC 3834: this keeps out-of-office programs from answering. A draft that the host sends is the host's.
     */
    g_mime_object_set_header((GMimeObject *)message, "Auto-Submitted", "auto-generated", NULL);
    return mime_printed(arena, message);
}
