#include "pbem/history/entries/entry.h"

#include <stdlib.h>
#include <string.h>

struct hex part_digest(const struct part *part)
{
    SCOPED_ARENA(scratch);
    return sha256_text(arena_format(&scratch, "%s\n%s", part->salt, part->text));
}

struct hex entry_hash(const struct entry *entry)
{
    SCOPED_ARENA(scratch);
    struct text text = {.arena = &scratch};
    text_add(&text, entry->text);
    for (int i = 0; i < entry->part_count; i++)
        text_format(&text, "sealed %s %s\n", entry->parts[i].owner, entry->parts[i].digest.digits);
    return sha256_bytes(text.data, text.length);
}

static const char *find_field(const char *text, const char *keyword)
{
    for (const char *line = text; line && *line;) {
        const char *rest = after_keyword(line, keyword);
        if (rest)
            return rest;
        line = strchr(line, '\n');
        line = line ? line + 1 : NULL;
    }
    return NULL;
}

const char *record_field(struct arena *arena, const char *text, const char *keyword)
{
    const char *rest = find_field(text, keyword);
    return rest ? arena_copy_bytes(arena, rest, strcspn(rest, "\n")) : NULL;
}

const char *take_word(struct arena *arena, const char **rest)
{
    const char *start = *rest ? *rest : "";
    const size_t length = strcspn(start, " ");
    *rest = start + length + (start[length] == ' ');
    return arena_copy_bytes(arena, start, length);
}

int take_number(const char **rest)
{
    const char *start = *rest ? *rest : "";
    const size_t length = strspn(start, "0123456789");
    if (length == 0 || length > 9 || (start[length] && start[length] != ' ' && start[length] != '\n'))
        return NONE;
    *rest = start + length + (start[length] == ' ');
    return (int)strtol(start, NULL, 10);
}

bool is_happening(const char *line)
{
    return after_keyword(line, "order") || after_keyword(line, "event") || after_keyword(line, "roll") ||
           after_keyword(line, "except");
}

/* "except a,b event ..." is for spectators and the other seats. Those named, and the umpire, hear more. */
static const char *heard_by(struct arena *arena, const char *line, const struct part *part, bool umpire)
{
    const char *rest = after_keyword(line, "except");
    if (!rest)
        return line;
    const struct words left_out = words_split(arena, take_word(arena, &rest), ',');
    EACH (seat, left_out) {
        if (part && same_text(*seat, part->owner))
            return NULL;
    }
    return umpire ? NULL : rest;
}

/* Adds the sealed lines that came before public happening number `place`. */
static void add_sealed(struct arena *arena, struct words *lines, const struct words *sealed, int *next,
                       int place)
{
    for (; *next < sealed->count; ++*next) {
        const char *line = sealed->items[*next];
        const char *rest = after_keyword(line, "at");
        if (rest && take_number(&rest) > place)
            return;
        if (!after_keyword(line, "state"))
            words_add(arena, lines, rest ? rest : line);
    }
}

struct words entry_lines(struct arena *arena, const struct entry *entry, int viewer)
{
    const int index = viewer == UMPIRE ? entry->part_count - 1 : viewer;
    const struct part *part =
        viewer != SPECTATOR && index >= 0 && index < entry->part_count ? &entry->parts[index] : NULL;
    const struct words public = words_split(arena, entry->text, '\n');
    const struct words sealed = words_split(arena, part && part->text ? part->text : "", '\n');
    struct words lines = {0};
    int next = 0;
    int place = 0;
    EACH (line, public) {
        if (is_happening(*line))
            add_sealed(arena, &lines, &sealed, &next, place++);
        else if (after_keyword(*line, "waiting") || after_keyword(*line, "over"))
            add_sealed(arena, &lines, &sealed, &next, place);
        const char *heard = heard_by(arena, *line, part, viewer == UMPIRE);
        if (heard)
            words_add(arena, &lines, heard);
    }
    return lines;
}

int entry_rewinds_to(const struct entry *entry)
{
    const char *rest = find_field(entry->text, "correction rewind to");
    const int target = take_number(&rest);
    return target > 0 && target < entry->number ? target : 0;
}

int *entries_voided_by(struct arena *arena, const struct entries *entries)
{
    int *voided_by = ARENA_ARRAY(arena, int, entries->count);
    int rewind = 0;
    int target = entries->count;
    for (int i = entries->count - 1; i >= 0; i--) {
        if (i >= target) {
            voided_by[i] = rewind;
        } else if (entry_rewinds_to(&entries->items[i])) {
            rewind = i + 1;
            target = entry_rewinds_to(&entries->items[i]);
        }
    }
    return voided_by;
}

struct words entries_secret_seeds(struct arena *arena, const struct entries *entries)
{
    struct words seeds = {0};
    int ending = entries->count - 1;
    while (ending >= 0 && !find_field(entries->items[ending].text, "over"))
        ending--;
    const struct words lines = words_split(arena, ending >= 0 ? entries->items[ending].text : "", '\n');
    EACH (line, lines) {
        if (after_keyword(*line, "secret-seed"))
            words_add(arena, &seeds, after_keyword(*line, "secret-seed"));
    }
    return seeds;
}
