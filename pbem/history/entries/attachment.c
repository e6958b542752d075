#include "pbem/history/entries/attachment.h"

#include <string.h>

#include "pbem/files/io/limits.h"
#include "pbem/files/io/unicode.h"
#include "pbem/history/entries/entry.h"

enum { LONGEST_NAME = 64, KEPT_ENDING = 12 };

/* A long name loses its middle, since its ending says which program opens it. */
static const char *safe_name(struct arena *arena, const char *given)
{
    const char *base = given;
    for (const char *at = given; *at; at++)
        base = *at == '/' || *at == '\\' ? at + 1 : base;
    char *name = arena_copy(arena, without_accents(arena, clean_line(arena, base)));
    g_strcanon(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_.", '_');
    if (!g_ascii_isalnum(*name))
        name = arena_format(arena, "file%s", name);
    const size_t length = strlen(name);
    return length <= LONGEST_NAME
               ? name
               : arena_format(arena, "%.*s%s", LONGEST_NAME - KEPT_ENDING, name, name + length - KEPT_ENDING);
}

void attachments_add(struct arena *arena, struct attachments *attachments, const char *name,
                     struct bytes content)
{
    *LIST_ADD(arena, *attachments) =
        (struct attachment){safe_name(arena, name), content, sha256_bytes(content.data, content.size)};
}

const struct attachment *attachment_named(const struct attachments *attachments, const char *name)
{
    SCOPED_ARENA(scratch);
    const char *bare = g_strstrip(g_strdelimit(arena_copy(&scratch, name), "\"", ' '));
    EACH (attachment, *attachments) {
        if (g_ascii_strcasecmp(attachment->name, safe_name(&scratch, bare)) == 0)
            return attachment;
    }
    return NULL;
}

bool attachments_fit(const struct attachments *attachments, struct span span, struct diagnostics *diagnostics)
{
    size_t size = 0;
    EACH (attachment, *attachments)
        size += attachment->content.size;
    if (attachments->count <= MOST_ATTACHMENTS && size <= (size_t)ATTACHMENTS_MIB * MIB)
        return true;
    diagnose(diagnostics, span,
             "too much is attached to these orders: the limit is %d files, of %d MiB in all",
             MOST_ATTACHMENTS, ATTACHMENTS_MIB);
    return false;
}

const char *attachment_print(struct arena *arena, const struct attachment *attachment)
{
    return arena_format(arena, "%s %zu %s", attachment->hash.digits, attachment->content.size,
                        attachment->name);
}

bool attachment_parse(struct arena *arena, const char *text, struct attachment *attachment)
{
    const bool hashed = hex_read(take_word(arena, &text), &attachment->hash);
    const int size = take_number(&text);
    attachment->content = (struct bytes){.size = (size_t)MAX(size, 0)};
    attachment->name = safe_name(arena, text);
    return hashed && size != NONE && same_text(attachment->name, text);
}
