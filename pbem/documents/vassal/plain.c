/* A file's own texts, made fit to show. */
#include "telling.h"

#include <string.h>

#include "pbem/files/io/pattern.h"
#include "pbem/files/io/unicode.h"

enum { LONGEST_NAME = 120, SHORTEST_PASSWORD = 4 };

/* Most names are, and cleaning them all would take a seventh of a long log's time. */
static bool is_plain_already(const char *text)
{
    size_t length = 0;
    while (length <= LONGEST_NAME && g_ascii_isprint(text[length]))
        length++;
    return length && length <= LONGEST_NAME && !text[length] && *text != ' ' && text[length - 1] != ' ';
}

const char *plain_name(struct arena *arena, const char *text)
{
    if (is_plain_already(text))
        return text;
    enum { MOST_BYTES = 4 * LONGEST_NAME };
    const size_t length = strnlen(text, MOST_BYTES);
    const char *end = text + length;
    while (length == MOST_BYTES && end > text && (*end & 0xC0) == 0x80)
        end--;
    const char *name = clean_line(arena, arena_copy_bytes(arena, text, (size_t)(end - text)));
    if (!*end && g_utf8_strlen(name, -1) <= LONGEST_NAME)
        return name;
    const long kept = MIN(g_utf8_strlen(name, -1), LONGEST_NAME);
    return arena_format(arena, "%.*s…", (int)(g_utf8_offset_to_pointer(name, kept) - name), name);
}

/* Adds the character that the entity at `at` stands for, and gives its length; or 0 if there is none. */
static size_t add_entity(struct text *plain, const char *at)
{
    static const char *const entities[][2] = {{"&lt;", "<"},    {"&gt;", ">"},   {"&amp;", "&"},
                                              {"&quot;", "\""}, {"&nbsp;", " "}, {"&rarr;", "→"},
                                              {"&ndash;", "–"}, {"&mdash;", "—"}};
    for (int i = 0; i < COUNT_OF(entities); i++) {
        if (after_prefix(at, entities[i][0])) {
            text_add(plain, entities[i][1]);
            return strlen(entities[i][0]);
        }
    }
    char *end = NULL;
    const unsigned long code = at[1] == '#' && g_ascii_isdigit(at[2]) ? strtoul(at + 2, &end, 10) : 0;
    if (!code || *end != ';' || code > G_MAXUINT32 || !g_unichar_validate((gunichar)code))
        return 0;
    char bytes[sizeof(gunichar) + 2];
    text_add_bytes(plain, bytes, (size_t)g_unichar_to_utf8((gunichar)code, bytes));
    return (size_t)(end + 1 - at);
}

const char *without_entities(struct arena *arena, const char *text)
{
    struct text plain = {.arena = arena};
    for (const char *at; (at = strchr(text, '&'));) {
        text_add_bytes(&plain, text, (size_t)(at - text));
        const size_t length = add_entity(&plain, at);
        text_add(&plain, length ? "" : "&");
        text = at + MAX(length, 1);
    }
    text_add(&plain, text);
    return text_string(&plain);
}

const char *without_tags(struct arena *arena, const char *text)
{
    static const char tag[] =
        "^</?(a|b|i|u|p|br|hr|em|h\\d|sub|sup|div|img|font|html|body|span|small|strong|center|table|t[rdh])[ "
        "/>]";
    enum { LONGEST_START = 10 };
    struct text plain = {.arena = arena};
    for (const char *at, *end; (at = strchr(text, '<')) && (end = strpbrk(at + 1, "<>"));) {
        char start[LONGEST_START + 1] = "";
        memcpy(start, at, MIN((size_t)(end + 1 - at), LONGEST_START));
        const bool is_tag = *end == '>' && bytes_fit(tag, start);
        text_add_bytes(&plain, text, (size_t)((is_tag ? at : end) - text));
        text = is_tag ? end + 1 : end;
    }
    text_add(&plain, text);
    return text_string(&plain);
}

/* Only where it is a word by itself. A gap in the middle of another word would tell what it is. */
static void blot_out(char *text, const char *password)
{
    static const char blot[] = "…";
    const size_t length = strlen(password);
    char *out = text;
    for (char *at; (at = strstr(text, password)); text = at + length) {
        const bool alone = !(at > text && g_ascii_isalnum(at[-1])) && !g_ascii_isalnum(at[length]);
        const size_t kept = (size_t)(at - text) + (alone ? 0 : length);
        out = (char *)memmove(out, text, kept) + kept;
        out = alone ? mempcpy(out, blot, strlen(blot)) : out;
    }
    memmove(out, text, strlen(text) + 1);
}

/* A password that is its player's name, or is very short, is so many words that their gaps would tell it. */
const char *plain_remark(const struct sight *sight, struct arena *arena, const char *text)
{
    char *copy = arena_copy(arena, text);
    EACH (player, sight->log->players) {
        if (strlen(player->password) >= SHORTEST_PASSWORD && !same_text(player->password, player->name) &&
            !same_text(player->password, player->side))
            blot_out(copy, player->password);
    }
    return clean_line(arena, copy);
}

const char *player_name(const struct sight *sight, struct arena *arena, const char *text)
{
    if (!text)
        return NULL;
    char *name = arena_copy(arena, without_entities(arena, plain_name(arena, text)));
    name += strspn(name, "<");
    char *side = g_strrstr(name, " (");
    bool is_side = side && after_prefix(side, " (<observer");
    EACH (player, sight->log->players) {
        const char *rest =
            side && player->side && *player->side ? after_prefix(side + 2, player->side) : NULL;
        is_side |= rest && *rest == ')';
    }
    size_t length = is_side ? (size_t)(side - name) : strlen(name);
    while (length && name[length - 1] == '>' && !memchr(name, '<', length))
        length--;
    name[length] = '\0';
    return *name ? name : NULL;
}

const char *open_name(struct arena *arena, const struct vassal_face *face)
{
    const char *name = plain_name(arena, vassal_face_name(arena, face));
    const char *image = plain_name(arena, face->type->image);
    const char *dot = strrchr(image, '.');
    if (*name || !*image)
        return *name ? name : "a piece with no name";
    return arena_format(arena, "piece %.*s", (int)(dot ? (size_t)(dot - image) : strlen(image)), image);
}

const char *mask_name(struct arena *arena, const struct vassal_face *face)
{
    const char *name = plain_name(arena, face->mask->title);
    return *name && !same_text(name, "?") && !same_text(face->mask->title, face->type->name)
               ? name
               : "a masked piece";
}
