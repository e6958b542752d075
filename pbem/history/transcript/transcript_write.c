#include "pbem/history/transcript/transcript.h"

#include <string.h>

#include "transcript_format.h"

struct transcript_writer {
    FILE *out;
    GChecksum *checksum;
    int viewer;
    int entries;
    struct hex head;
};

static void put_bytes(struct transcript_writer *writer, const char *bytes, size_t length)
{
    fwrite(bytes, 1, length, writer->out);
    g_checksum_update(writer->checksum, (const guchar *)bytes, (gssize)length);
}

static void put(struct transcript_writer *writer, const char *text)
{
    put_bytes(writer, text, strlen(text));
}

static void release_checksum(void *checksum)
{
    g_checksum_free(checksum);
}

GChecksum *transcript_checksum(struct arena *arena)
{
    return arena_adopt(arena, g_checksum_new(G_CHECKSUM_SHA256), release_checksum);
}

const char *transcript_ending(struct arena *arena, int entries, const struct hex *head, GChecksum *checksum)
{
    return arena_format(arena, "end %d %s %s", entries, head->digits, g_checksum_get_string(checksum));
}

struct transcript_writer *transcript_start(struct arena *arena, FILE *out, const struct scenario *scenario,
                                           int viewer)
{
    struct transcript_writer *writer = ARENA_NEW(arena, struct transcript_writer);
    *writer =
        (struct transcript_writer){.out = out, .checksum = transcript_checksum(arena), .viewer = viewer};
    put(writer, arena_format(arena, "%s%d\ncopy %s\n\n", TRANSCRIPT_MARK, TRANSCRIPT_VERSION,
                             viewer == UMPIRE ? WHOLE_COPY : viewer_name(scenario, viewer)));
    return writer;
}

void transcript_add(struct transcript_writer *writer, const struct entry *entry)
{
    SCOPED_ARENA(scratch);
    put(writer, entry->text);
    for (int i = 0; i < entry->part_count; i++) {
        const struct part *part = &entry->parts[i];
        put(writer, arena_format(&scratch, "sealed %s %s\n", part->owner, part->digest.digits));
        if (writer->viewer != UMPIRE && (writer->viewer != i || i == entry->part_count - 1))
            continue;
        put(writer, arena_format(&scratch, "salt %s\n", part->salt));
        const struct words lines = words_split(&scratch, part->text, '\n');
        EACH (line, lines)
            put(writer, arena_format(&scratch, "| %s\n", *line));
    }
    put(writer, arena_format(&scratch, "hash %s\n\n", entry->hash.digits));
    writer->entries = entry->number;
    writer->head = entry->hash;
}

void transcript_end(struct transcript_writer *writer, const struct hex *secret_key)
{
    SCOPED_ARENA(scratch);
    const char *ending = transcript_ending(&scratch, writer->entries, &writer->head, writer->checksum);
    fprintf(writer->out, "%s %s\n", ending,
            sign_text(&scratch, secret_key, arena_format(&scratch, "pbem %s", ending)));
}
