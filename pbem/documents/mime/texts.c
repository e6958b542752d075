/* The text in a mail's parts. */
#include "mime.h"

#include <string.h>

#include "pbem/files/io/decode.h"
#include "pbem/files/io/limits.h"
#include "pbem/files/io/unicode.h"

struct reading {
    struct arena *arena;
    text_test *is_wanted;
    int parts;
    size_t size; /* of all text so far */
    long html_microseconds;
    const char *fault;
};

/* What some parts hold. */
struct share {
    struct text body;
    struct text html_body; /* the same, but from HTML wherever there is a choice */
    bool has_html;
    bool flowed;
    LIST(struct mail_text) attached;
};

struct bytes mime_content(struct arena *arena, GMimePart *part)
{
    GMimeStream *stream = g_mime_stream_mem_new();
    if (g_mime_part_get_content(part))
        g_mime_data_wrapper_write_to_stream(g_mime_part_get_content(part), stream);
    const GByteArray *raw = g_mime_stream_mem_get_byte_array((GMimeStreamMem *)stream);
    const struct bytes bytes = {arena_copy_bytes(arena, raw->data, raw->len), raw->len};
    g_object_unref(stream);
    return bytes;
}

/* RFC 3676: a line that ends in a space goes on in the next, if that is quoted as deeply. */
static struct bytes unfolded(struct arena *arena, struct bytes bytes, bool delete_space)
{
    struct text out = {.arena = arena};
    size_t depth_before = 0;
    bool flowing = false;
    for (const char *at = bytes.data; *at; at += *at == '\n') {
        const char *line = at;
        at += strcspn(at, "\n");
        const size_t depth = strspn(line, ">");
        const char *words = line + depth + (line[depth] == ' ');
        size_t length = (size_t)(at - words) - (at > words && at[-1] == '\r');
        const bool signature = length == 3 && after_prefix(words, "-- ");
        if (!flowing || depth != depth_before || signature) {
            text_add(&out, line == bytes.data ? "" : "\n");
            text_add_bytes(&out, line, depth);
            text_add(&out, depth ? " " : "");
        }
        /* A line of spaces alone is the form's indentation, and not the start of a paragraph. */
        flowing = !signature && strspn(words, " ") < length && words[length - 1] == ' ';
        length -= flowing && delete_space;
        text_add_bytes(&out, words, length);
        depth_before = depth;
    }
    return (struct bytes){text_string(&out), out.length};
}

static bool parameter_is(GMimeObject *part, const char *name, const char *value)
{
    const char *given = g_mime_object_get_content_type_parameter(part, name);
    return given && g_ascii_strcasecmp(given, value) == 0;
}

bool has_type(GMimeObject *part, const char *type, const char *subtype)
{
    return g_mime_content_type_is_type(g_mime_object_get_content_type(part), type, subtype);
}

/* NULL if it is blank, or not text after all. */
static const char *text_of(struct reading *reading, GMimeObject *part, bool attached)
{
    struct arena *arena = reading->arena;
    struct diagnostics ignored = {.arena = arena};
    SCOPED_ARENA(scratch);
    struct bytes bytes = mime_content(&scratch, (GMimePart *)part);
    if (attached && is_order_page(bytes))
        return NULL;
    /* A large file, such as a transcript, is nothing to us unless it was meant as orders. */
    if (attached && bytes.size > (size_t)ORDER_FILE_MIB * MIB) {
        if (strcasestr(bytes.data, "BEGIN ORDERS"))
            reading->fault = arena_format(
                arena, "an attachment is too large: the limit for an order file is %d MiB", ORDER_FILE_MIB);
        return NULL;
    }
    const bool has_nul = memchr(bytes.data, '\0', bytes.size) != NULL;
    bytes = to_utf8(&scratch, bytes, g_mime_object_get_content_type_parameter(part, "charset"));
    if (bytes.data && !has_nul && parameter_is(part, "format", "flowed"))
        bytes = unfolded(&scratch, bytes, parameter_is(part, "delsp", "yes"));
    const char *text = bytes.data ? decode_text(&ignored, NULL, bytes) : NULL;
    if (!text && !attached && has_type(part, "text", "*") && has_nul)
        reading->fault = "this mail's text has binary data in it";
    if (text && has_type(part, "text", "html")) {
        const char *plain = html_to_text(&scratch, text, &reading->html_microseconds);
        if (!plain)
            reading->fault = "this mail's HTML is too tangled to read; send it as plain text";
        text = plain ? decode_text(&ignored, NULL, (struct bytes){plain, strlen(plain)}) : NULL;
    }
    reading->size += text ? strlen(text) : 0;
    if (reading->size > (size_t)MAIL_TEXT_MIB * MIB)
        reading->fault =
            arena_format(arena, "this mail has too much text: the limit is %d MiB", MAIL_TEXT_MIB);
    return text;
}

static void read_leaf(struct reading *reading, GMimeObject *part, struct share *share)
{
    const char *name = g_mime_part_get_filename((GMimePart *)part);
    /* Many programs send a file of text as a stream of bytes. */
    if ((!has_type(part, "text", "*") && !has_type(part, "application", "octet-stream")) ||
        is_saved_board(name) || is_word_processors(part, name))
        return;
    const bool attached = name || g_mime_part_is_attachment((GMimePart *)part);
    const char *text = text_of(reading, part, attached);
    if (text && attached)
        *LIST_ADD(reading->arena, share->attached) =
            (struct mail_text){.name = clean_line(reading->arena, name ? name : "attachment"), .text = text};
    if (!text || attached)
        return;
    const char *end = g_str_has_suffix(text, "\n") ? "" : "\n";
    text_format(&share->body, "%s%s", text, end);
    text_format(&share->html_body, "%s%s", text, end);
    share->has_html |= has_type(part, "text", "html");
    share->flowed |= parameter_is(part, "format", "flowed");
}

static struct share new_share(struct arena *arena)
{
    return (struct share){.body.arena = arena, .html_body.arena = arena};
}

static bool has_what_is_wanted(const struct reading *reading, const struct share *share)
{
    bool wanted = reading->is_wanted(text_string(&share->body));
    EACH (part, share->attached)
        wanted = wanted || reading->is_wanted(part->text);
    return wanted;
}

static void read_part(struct reading *reading, GMimeObject *part, int level, struct share *share);

/* The last alternative is the richest. It only helps to read the one that was chosen, so its faults are none
 * of the mail's. */
static struct share read_richest(struct reading *reading, GMimeMultipart *parts, int level)
{
    struct reading aside = *reading;
    struct share richest = new_share(reading->arena);
    read_part(&aside, g_mime_multipart_get_part(parts, g_mime_multipart_get_count(parts) - 1), level + 1,
              &richest);
    reading->html_microseconds = aside.html_microseconds;
    richest.has_html &= !aside.fault;
    return richest;
}

/* Some programs hang the attachments from the HTML alternative alone, so those count towards it. */
static void read_alternatives(struct reading *reading, GMimeMultipart *parts, int level, struct share *share)
{
    struct share chosen = {0};
    struct share next = {0};
    bool settled = false;
    int read = 0;
    for (; read < g_mime_multipart_get_count(parts) && !settled; read++) {
        next = new_share(reading->arena);
        read_part(reading, g_mime_multipart_get_part(parts, read), level + 1, &next);
        settled = reading->fault || has_what_is_wanted(reading, &next);
        if (settled || !chosen.body.length)
            chosen = next;
    }
    const struct share richest = read < g_mime_multipart_get_count(parts) && !reading->fault
                                     ? read_richest(reading, parts, level)
                                     : next;
    text_add(&share->body, text_string(&chosen.body));
    text_add(&share->html_body, text_string(richest.has_html ? &richest.html_body : &chosen.html_body));
    share->flowed |= chosen.flowed;
    share->has_html |= richest.has_html || chosen.has_html;
    EACH (part, chosen.attached)
        *LIST_ADD(reading->arena, share->attached) = *part;
}

/* A forwarded mail is not the writer's own words, so it is taken as an attachment. */
static void read_forwarded(struct reading *reading, GMimeMessage *message, int level, struct share *share)
{
    struct share inner = new_share(reading->arena);
    read_part(reading, message ? g_mime_message_get_mime_part(message) : NULL, level + 1, &inner);
    if (inner.body.length)
        *LIST_ADD(reading->arena, share->attached) =
            (struct mail_text){"forwarded mail", text_string(&inner.body), true};
    EACH (part, inner.attached)
        *LIST_ADD(reading->arena, share->attached) = *part;
}

static void read_part(struct reading *reading, GMimeObject *part, int level, struct share *share)
{
    if (!part || reading->fault)
        return;
    if (level > MAIL_LEVELS) {
        reading->fault = arena_format(
            reading->arena, "this mail's parts are nested too deeply: the limit is %d levels", MAIL_LEVELS);
    } else if (level > 0 && ++reading->parts > MAIL_PARTS) {
        reading->fault = TOO_MANY_PARTS;
    } else if (GMIME_IS_MULTIPART(part) && has_type(part, "multipart", "alternative")) {
        read_alternatives(reading, (GMimeMultipart *)part, level, share);
    } else if (GMIME_IS_MULTIPART(part)) {
        for (int i = 0; i < g_mime_multipart_get_count((GMimeMultipart *)part); i++)
            read_part(reading, g_mime_multipart_get_part((GMimeMultipart *)part, i), level + 1, share);
    } else if (GMIME_IS_MESSAGE_PART(part)) {
        read_forwarded(reading, g_mime_message_part_get_message((GMimeMessagePart *)part), level, share);
    } else if (GMIME_IS_PART(part)) {
        read_leaf(reading, part, share);
    }
}

void read_texts(struct arena *arena, GMimeObject *top, text_test *is_wanted, struct incoming *mail)
{
    struct reading reading = {.arena = arena, .is_wanted = is_wanted, .html_microseconds = HTML_MICROSECONDS};
    struct share share = new_share(arena);
    read_part(&reading, top, 0, &share);
    mail->fault = reading.fault;
    if (mail->fault)
        return;
    mail->body = text_string(&share.body);
    mail->html_body = share.has_html ? text_string(&share.html_body) : NULL;
    mail->flowed = share.flowed;
    if (*mail->body)
        LIST_ADD(arena, mail->texts)->text = mail->body;
    EACH (part, share.attached)
        *LIST_ADD(arena, mail->texts) = *part;
}
