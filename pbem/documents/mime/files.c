/* The files that the writer of a mail attached, apart from those that a mail program added. */
#include "mime.h"

#include <string.h>

#include "pbem/files/io/decode.h"
#include "pbem/files/io/unicode.h"
#include "pbem/files/io/vassal_kind.h"

static const char *subtype_of(GMimeObject *part)
{
    return g_mime_content_type_get_media_subtype(g_mime_object_get_content_type(part));
}

enum { LARGEST_LOGO_KIB = 48, REPORT_HEAD = 1024 };

/* What a program adds to the name of a file that it has already. */
#define COPY_NUMBER "( ?[(\\[]\\d+[)\\]]| \\d+)?"

bool is_saved_board(const char *name)
{
    return vassal_kind_of(name, (struct bytes){"", 0}) == VASSAL_GAME;
}

bool is_word_processors(GMimeObject *part, const char *name)
{
    return bytes_fit("\\.(do[ct][xm]?|rtfd?|f?odt|ott|pages|wpd|wps|abw|sxw)$", name) ||
           bytes_fit(
               "^(x-)?rtf$|msword|ms-word|wordprocessingml|opendocument\\.text|wordperfect|apple\\.pages",
               subtype_of(part));
}

static bool is_packaging(GMimeObject *part)
{
    return bytes_fit("^((x-)?pkcs7-signature|pgp-signature|pgp-keys|applefile|(x-)?vcard|rfc822-headers)$",
                     subtype_of(part));
}

/* Each of these holds the whole mail, with its ticket. NULL for any other part. */
static const char *name_of_wrapper(GMimeObject *part, const char *name)
{
    if (bytes_fit("^(vnd\\.)?ms-tnef$", subtype_of(part)) || bytes_fit("^winmail\\.dat$", name))
        return "winmail.dat";
    if (bytes_fit("^(x-)?pkcs7-mime$", subtype_of(part)) || bytes_fit("\\.p7m$", name))
        return "the S/MIME part, smime.p7m";
    return has_type(part, "multipart", "encrypted") ? "the encrypted part" : NULL;
}

/* A map of ours shows its seat's secrets, and a reply may bring it back as an attachment. Outlook does that
 * with any picture in the text, under a numbered name. */
static bool is_picture_from_the_text(GMimeObject *part, const char *name)
{
    return bytes_fit("@pbem\\.invalid$", g_mime_object_get_content_id(part)) ||
           bytes_fit("^((map|close-up-\\d+)" COPY_NUMBER "\\.png|image\\d{3}\\.(png|jpg|gif))$", name);
}

/* The whole report that a short mail has attached, with nothing typed above it. */
static bool is_report_sent_back(struct arena *scratch, const char *name, struct bytes content)
{
    return bytes_fit("-report-\\d+" COPY_NUMBER "\\.txt$", name) &&
           bytes_fit("^[^\\n]*\\nGame \\S+, entry \\d+: ",
                     arena_copy_bytes(scratch, content.data, MIN(content.size, REPORT_HEAD)));
}

bool is_order_page(struct bytes bytes)
{
    static const char kit[] = "<script type=\"application/json\" id=\"kit\">{";
    return memmem(bytes.data, bytes.size, kit, strlen(kit)) != NULL;
}

static bool is_text(struct arena *scratch, GMimeObject *part, struct bytes content)
{
    static const char form[] = "BEGIN ORDERS";
    return has_type(part, "text", "*") || memmem(content.data, content.size, form, strlen(form)) ||
           (has_type(part, "application", "octet-stream") &&
            decode_text(&(struct diagnostics){.arena = scratch}, NULL, content));
}

static void add_unread(struct arena *arena, const char *name, struct incoming *mail)
{
    if (mail->unread.count <= MOST_ATTACHMENTS)
        words_add(arena, &mail->unread, clean_line(arena, name));
}

static void read_leaf(struct arena *arena, GMimeObject *part, const char *name, struct incoming *mail)
{
    SCOPED_ARENA(scratch);
    const bool typed = is_word_processors(part, name);
    if (typed)
        add_unread(arena, name ? name : "the word processor's part", mail);
    if (!name || is_packaging(part) || is_picture_from_the_text(part, name))
        return;
    const struct bytes content = mime_content(arena, (GMimePart *)part);
    /* A picture in the text may be a phone's photograph, unless it is as small as a logo. */
    const bool in_the_text = has_type(part, "image", "*") && !g_mime_part_is_attachment((GMimePart *)part);
    if ((in_the_text && content.size < LARGEST_LOGO_KIB * 1024) ||
        is_report_sent_back(&scratch, name, content) || is_order_page(content))
        return;
    struct attachments *list =
        !is_saved_board(name) && (typed || in_the_text || is_text(&scratch, part, content)) ? &mail->documents
                                                                                            : &mail->files;
    if (content.size && list->count <= MOST_ATTACHMENTS)
        attachments_add(arena, list, name, content);
}

/* What an HTML part shows is related to it. A forwarded mail's files are not the writer's own. */
static void read_part(struct arena *arena, GMimeObject *part, int level, struct incoming *mail)
{
    if (!part || level > MAIL_LEVELS)
        return;
    const char *name = GMIME_IS_PART(part) ? g_mime_part_get_filename((GMimePart *)part) : NULL;
    const char *wrapper = name_of_wrapper(part, name);
    if (wrapper) {
        add_unread(arena, wrapper, mail);
        return;
    }
    if (GMIME_IS_PART(part))
        read_leaf(arena, part, name, mail);
    for (int i = 0; GMIME_IS_MULTIPART(part) && i < g_mime_multipart_get_count((GMimeMultipart *)part); i++) {
        GMimeObject *child = g_mime_multipart_get_part((GMimeMultipart *)part, i);
        if (!has_type(part, "multipart", "related") || !has_type(child, "image", "*"))
            read_part(arena, child, level + 1, mail);
    }
}

void read_files(struct arena *arena, GMimeObject *top, struct incoming *mail)
{
    read_part(arena, top, 0, mail);
}
