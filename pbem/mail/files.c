/* The files that the writer of a mail attached, apart from those that a mail program added. */
#include "mime.h"

#include <string.h>

bool is_saved_board(const char *name)
{
    return name && g_regex_match_simple("\\.(vlog|vsav)$", name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* Outlook's winmail.dat holds the whole mail again, with its ticket. */
static bool is_packaging(GMimeObject *part, const char *name)
{
    static const char *const subtypes[] = {"pkcs7-signature", "x-pkcs7-signature", "pgp-signature",
                                           "pgp-keys",        "ms-tnef",           "vnd.ms-tnef",
                                           "applefile"};
    for (int i = 0; i < COUNT_OF(subtypes); i++) {
        if (has_type(part, "application", subtypes[i]))
            return true;
    }
    return g_ascii_strcasecmp(name, "winmail.dat") == 0;
}

/* A map of ours shows its seat's secrets, and a reply may bring it back as an attachment. Outlook does that
 * with any picture in the text, under a numbered name. */
static bool is_picture_from_the_text(GMimeObject *part, const char *name)
{
    const char *id = g_mime_object_get_content_id(part);
    return (has_type(part, "image", "*") && !g_mime_part_is_attachment((GMimePart *)part)) ||
           (id && g_str_has_suffix(id, "@pbem.invalid")) ||
           g_regex_match_simple("^((map|close-up-\\d+)\\.png|image\\d{3}\\.(png|jpg|gif))$", name,
                                G_REGEX_RAW, 0);
}

static bool is_text(struct arena *scratch, GMimeObject *part, struct bytes content)
{
    static const char form[] = "BEGIN ORDERS";
    return has_type(part, "text", "*") || memmem(content.data, content.size, form, strlen(form)) ||
           (has_type(part, "application", "octet-stream") &&
            decode_text(&(struct diagnostics){.arena = scratch}, NULL, content));
}

static void read_leaf(struct arena *arena, GMimeObject *part, struct attachments *files)
{
    SCOPED_ARENA(scratch);
    const char *name = g_mime_part_get_filename((GMimePart *)part);
    if (!name || is_packaging(part, name) || is_picture_from_the_text(part, name))
        return;
    const struct bytes content = mime_content(arena, (GMimePart *)part);
    if (content.size && (is_saved_board(name) || !is_text(&scratch, part, content)))
        attachments_add(arena, files, name, content);
}

/* What an HTML part shows is related to it. A forwarded mail's files are not the writer's own. */
static void read_part(struct arena *arena, GMimeObject *part, int level, struct attachments *files)
{
    if (!part || level > MAIL_LEVELS || files->count > MOST_ATTACHMENTS)
        return;
    if (GMIME_IS_PART(part))
        read_leaf(arena, part, files);
    for (int i = 0; GMIME_IS_MULTIPART(part) && i < g_mime_multipart_get_count((GMimeMultipart *)part); i++) {
        GMimeObject *child = g_mime_multipart_get_part((GMimeMultipart *)part, i);
        if (!has_type(part, "multipart", "related") || !has_type(child, "image", "*"))
            read_part(arena, child, level + 1, files);
    }
}

struct attachments read_files(struct arena *arena, GMimeObject *top)
{
    struct attachments files = {0};
    read_part(arena, top, 0, &files);
    return files;
}
