/* Verifies a transcript as it reads it, so that memory does not grow with its length. */
#include "transcript_format.h"

#include <stdlib.h>
#include <string.h>

#include "pbem/files/io/limits.h"

struct reader {
    struct arena *arena;
    FILE *file;
    struct verification *verification;
    struct retrace *retrace;
    GChecksum *checksum; /* of the lines before the one in hand */
    const char *copy;

    char *line; /* in hand, without its line end; from getline */
    size_t capacity;
    size_t length;
    size_t entry_size; /* so far, with that line */
    int number;
    int entry; /* that is being read, or 0 between entries */
};

static bool blame_line(struct reader *reader, int line, const char *problem, const char *note)
{
    struct diagnostics *diagnostics = reader->verification->diagnostics;
    const struct span span = {.line = line};
    struct diagnostic *error = reader->entry
                                   ? diagnose(diagnostics, span, "entry %d: %s", reader->entry, problem)
                                   : diagnose(diagnostics, span, "%s", problem);
    error->note = note ? arena_copy(diagnostics->arena, note) : NULL;
    reader->verification->entry_at_fault = reader->entry;
    return false;
}

static bool blame(struct reader *reader, const char *problem)
{
    return blame_line(reader, reader->number, problem, NULL);
}

/* False at the end of the file, and for a last line that was cut. */
static bool read_raw_line(struct reader *reader)
{
    const ssize_t length = getline(&reader->line, &reader->capacity, reader->file);
    if (length <= 0 || reader->line[length - 1] != '\n')
        return false;
    reader->length = (size_t)length - 1 - (length > 1 && reader->line[length - 2] == '\r');
    reader->line[reader->length] = '\0';
    return true;
}

static bool advance(struct reader *reader)
{
    if (reader->number > 0) {
        g_checksum_update(reader->checksum, (const guchar *)reader->line, (gssize)reader->length);
        g_checksum_update(reader->checksum, (const guchar *)"\n", 1);
    }
    reader->number++;
    if (!read_raw_line(reader)) {
        const struct match *match = retrace_match(reader->retrace);
        return blame(
            reader,
            arena_format(
                reader->arena,
                "the transcript is cut short after entry %d: its signed last line is missing or incomplete",
                match ? match->entries : 0));
    }
    reader->entry_size += reader->length + 1;
    if (reader->entry_size > (size_t)ENTRY_MIB * MIB)
        return blame(reader, arena_format(reader->arena, "it is too large: the limit for an entry is %d MiB",
                                          ENTRY_MIB));
    return g_utf8_validate(reader->line, (gssize)reader->length, NULL) ||
           blame(reader, "this line is not UTF-8 text");
}

static bool read_opened_part(struct reader *reader, struct arena *arena, struct part *part)
{
    struct text text = {.arena = arena};
    part->salt = arena_copy(arena, after_keyword(reader->line, "salt"));
    if (!is_hex(part->salt, SALT_DIGITS))
        return blame(reader, "a salt is 32 hex digits");
    while (advance(reader)) {
        if (!after_prefix(reader->line, "| ")) {
            part->text = text_string(&text);
            return true;
        }
        text_add(&text, reader->line + 2);
        text_add(&text, "\n");
    }
    return false;
}

static bool read_part(struct reader *reader, struct arena *arena, struct entry *entry)
{
    const char *rest = after_keyword(reader->line, "sealed");
    if (entry->part_count == COUNT_OF(entry->parts))
        return blame(reader, "it has too many sealed parts");
    struct part *part = &entry->parts[entry->part_count++];
    part->owner = take_word(arena, &rest);
    if (!hex_read(rest, &part->digest))
        return blame(reader, "this should be a sealed part's owner and its digest of 64 hex digits");
    if (!advance(reader))
        return false;
    const bool open = same_text(reader->copy, WHOLE_COPY) ||
                      (same_text(reader->copy, part->owner) && !same_text(part->owner, "umpire"));
    if (open != (after_keyword(reader->line, "salt") != NULL))
        return blame(reader, arena_format(arena, "the part of %s should be %s in this copy", part->owner,
                                          open ? "open" : "closed"));
    return !open || read_opened_part(reader, arena, part);
}

static bool read_entry(struct reader *reader, struct arena *arena, struct entry *entry)
{
    struct text text = {.arena = arena};
    const char *number = after_keyword(reader->line, "entry");
    *entry = (struct entry){.number = take_number(&number)};
    if (entry->number == NONE)
        return blame(reader, "an entry, or the transcript's last line, should start here");
    while (!after_keyword(reader->line, "sealed")) {
        text_add_bytes(&text, reader->line, reader->length);
        text_add(&text, "\n");
        if (!advance(reader))
            return false;
    }
    entry->text = text_string(&text);
    while (after_keyword(reader->line, "sealed")) {
        if (!read_part(reader, arena, entry))
            return false;
    }
    if (!hex_read(after_keyword(reader->line, "hash"), &entry->hash))
        return blame(reader, "its hash of 64 hex digits should be here");
    return advance(reader) && (reader->length == 0 || blame(reader, "an empty line should follow its hash"));
}

static bool verify_entry(struct reader *reader)
{
    SCOPED_ARENA(scratch);
    struct diagnostics problems = {.arena = &scratch};
    struct entry entry;
    const int first_line = reader->number;
    const struct match *before = retrace_match(reader->retrace);
    int line = 0;
    reader->entry = before ? before->entries + 1 : 1;
    if (!read_entry(reader, &scratch, &entry))
        return false;
    if (!retrace_entry(reader->retrace, &entry, &line, &problems)) {
        const struct diagnostic *problem = problems.list.items;
        const char *note = problem->note && problem->help
                               ? arena_format(&scratch, "%s; but %s", problem->note, problem->help)
                               : problem->note;
        return blame_line(reader, first_line + MAX(line - 1, 0), problem->message, note);
    }
    reader->entry = 0;
    reader->entry_size = 0;
    return receipts_fit_entry(reader->verification, retrace_match(reader->retrace));
}

static bool verify_ending(struct reader *reader)
{
    const struct match *match = retrace_match(reader->retrace);
    if (!match)
        return blame(reader, "the transcript has no entries");
    const char *rest = after_keyword(reader->line, "end");
    const int entries = take_number(&rest);
    const char *ending = transcript_ending(reader->arena, match->entries, &match->head, reader->checksum);
    const char *signature = after_keyword(reader->line, ending);
    if (entries > match->entries) {
        reader->entry = match->entries + 1;
        return blame(reader,
                     arena_format(reader->arena, "it is missing: the last line counts %d entries", entries));
    }
    if (!signature)
        return blame(reader,
                     arena_format(reader->arena, "the last line does not fit the %d entries before it",
                                  match->entries));
    if (!signature_holds(match->terms.key.digits, arena_format(reader->arena, "pbem %s", ending), signature))
        return blame(reader, "the last line does not bear the signature of the key in entry 1");
    if (fgetc(reader->file) != EOF)
        return blame_line(reader, reader->number + 1, "something follows the transcript's last line", NULL);
    const bool whole = same_text(reader->copy, WHOLE_COPY);
    if (!whole && !same_text(reader->copy, "spectator") &&
        scenario_seat(match->terms.scenario, reader->copy) == NONE)
        return blame_line(reader, 2, "this game has no such seat", NULL);
    if (whole != match->outcome.over)
        return blame_line(reader, 2,
                          whole ? "the game is not over, but every secret is open"
                                : "the game is over, but this copy keeps its secrets",
                          NULL);
    return receipts_fit_ending(reader->verification, match);
}

static bool read_heading(struct reader *reader)
{
    int version = 0;
    reader->number = 1;
    if (!read_raw_line(reader) || !after_prefix(reader->line, TRANSCRIPT_MARK))
        return blame_line(reader, 1, "this is not a transcript, or it has been saved in another encoding",
                          "a transcript is UTF-8 with no byte order mark, and starts: " TRANSCRIPT_MARK "1");
    if (!read_integer(after_prefix(reader->line, TRANSCRIPT_MARK), &version) || version != TRANSCRIPT_VERSION)
        return blame(reader, "this pbem does not know this version of the transcript: get a newer pbem");
    if (!advance(reader))
        return false;
    if (!after_keyword(reader->line, "copy"))
        return blame(reader, "this line should say whose copy this is");
    reader->copy = arena_copy(reader->arena, after_keyword(reader->line, "copy"));
    return advance(reader) && (reader->length == 0 || blame(reader, "an empty line should be here"));
}

/* Secret seeds are shown last, and a rewind comes after the entry that it needs. */
static void look_ahead(struct reader *reader)
{
    enum { MOST_NOTED = 100000 };
    reader->retrace = NULL;
    for (int number = 1, noted = 0; noted < MOST_NOTED && read_raw_line(reader); number++) {
        if (number == 2)
            reader->retrace = retrace_new(reader->arena, same_text(reader->line, "copy " WHOLE_COPY));
        const char *seed = after_keyword(reader->line, "secret-seed");
        const char *target = after_keyword(reader->line, "correction rewind to");
        if (reader->retrace && is_hex(seed, HASH_DIGITS))
            retrace_know_secret_seed(reader->retrace, seed);
        if (reader->retrace && target)
            retrace_keep(reader->retrace, take_number(&target));
        noted += seed || target;
    }
    if (!reader->retrace)
        reader->retrace = retrace_new(reader->arena, false);
    rewind(reader->file);
}

static bool verify(struct reader *reader)
{
    look_ahead(reader);
    if (!read_heading(reader))
        return false;
    while (advance(reader)) {
        if (after_keyword(reader->line, "end"))
            return verify_ending(reader);
        if (!verify_entry(reader))
            return false;
    }
    return false;
}

bool transcript_verify(struct arena *arena, const char *path, struct verification *verification,
                       GError **error)
{
    struct reader reader = {
        .arena = arena, .verification = verification, .checksum = transcript_checksum(arena)};
    reader.file = open_to_reread(arena, path, "a transcript", LOG_MIB, error);
    if (!reader.file)
        return false;
    diagnostics_enter(verification->diagnostics, input_name(path), NULL);
    const bool sound = verify(&reader);
    free(reader.line);
    if (ferror(reader.file))
        return fail(error, FAILURE_MACHINE, "cannot read %s", input_name(path));
    if (!sound)
        return fail_with_diagnostics(error);
    verification->match = retrace_match(reader.retrace);
    verification->depth = retrace_depth(reader.retrace);
    return true;
}
