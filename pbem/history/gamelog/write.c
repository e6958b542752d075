#include "pbem/history/gamelog/log.h"

#include <string.h>

enum { DICE_A_LINE = 16 };

struct log_writer {
    FILE *out;
    int dice; /* on the line that is being written */
};

static void end_dice(struct log_writer *writer)
{
    if (writer->dice)
        fputc('\n', writer->out);
    writer->dice = 0;
}

static void write_die(struct log_writer *writer, const char *rest, bool secret)
{
    for (int numbers = secret ? 1 : 2; numbers > 0; numbers--)
        take_number(&rest);
    const int sides = take_number(&rest);
    const int face = take_number(&rest);
    if (writer->dice == DICE_A_LINE)
        end_dice(writer);
    fputs(writer->dice++ ? " " : "dice ", writer->out);
    if (sides != 6)
        fprintf(writer->out, "d%d:", sides);
    fprintf(writer->out, "%d", face);
}

/* A ruling falls where the game stood waiting, which a log must be told to reach first. */
static void write_correction(struct arena *arena, FILE *out, const char *correction)
{
    const char *because = strstr(correction, " because ");
    const char *what =
        because ? arena_copy_bytes(arena, correction, (size_t)(because - correction)) : correction;
    const char *ruling = after_keyword(what, "ruling");
    fprintf(out, "# %s\n", correction);
    if (after_keyword(what, "upgrade to"))
        fprintf(out, "play on\nrevision %s\n", after_keyword(what, "upgrade to"));
    else if (ruling || after_keyword(what, "result") || after_keyword(what, "draw"))
        fprintf(out, "play on\numpire: %s\n", ruling ? ruling : what);
}

static void write_line(struct arena *arena, struct log_writer *writer, const char *from, const char *line)
{
    const char *rest = line;
    const char *keyword = take_word(arena, &rest);
    if (same_text(keyword, "roll") || same_text(keyword, "secret-roll")) {
        write_die(writer, rest, same_text(keyword, "secret-roll"));
    } else if (same_text(keyword, "order")) {
        const char *seat = take_word(arena, &rest);
        take_word(arena, &rest);
        end_dice(writer);
        fprintf(writer->out, "%s: %s\n", seat, rest);
    } else if (same_text(keyword, "talk")) {
        fprintf(writer->out, "%s%s: %s\n", same_text(rest, "resign") ? "" : "# ", from, rest);
    } else if (same_text(keyword, "attachment")) {
        fprintf(writer->out, "# %s\n", line);
    } else if (same_text(keyword, "roster")) {
        fprintf(writer->out, "umpire: %s\n", rest);
    } else if (same_text(keyword, "correction")) {
        write_correction(arena, writer->out, rest);
    }
}

static void write_entry(FILE *out, const struct entry *entry, bool sealed)
{
    SCOPED_ARENA(scratch);
    struct log_writer writer = {out, 0};
    const char *from = record_field(&scratch, entry->text, "from");
    const char *seat = take_word(&scratch, &from);
    const struct words lines = entry_lines(&scratch, entry, sealed ? SPECTATOR : UMPIRE);
    fprintf(out, "\n# entry %d, %s\n", entry->number, record_field(&scratch, entry->text, "time"));
    EACH (line, lines) {
        if (!sealed)
            write_line(&scratch, &writer, seat, *line);
        else if (is_happening(*line))
            fprintf(out, "# %s\n", *line);
    }
    end_dice(&writer);
}

static void write_quoted(FILE *out, const char *text)
{
    SCOPED_ARENA(scratch);
    const struct words lines = words_split(&scratch, text, '\n');
    EACH (line, lines)
        fprintf(out, "|%s%s\n", **line ? " " : "", *line);
}

void log_write(FILE *out, const struct match *match, const struct entries *entries)
{
    SCOPED_ARENA(scratch);
    const struct scenario *scenario = match->terms.scenario;
    const bool sealed = scenario->has_secrets && !match->outcome.over;
    fprintf(out, "# The game %s: %s\n", match->terms.name, scenario->title);
    if (sealed)
        fputs("# Its orders are sealed until it is over, so this log has only what is public, as comments.\n",
              out);
    /* The scenario is written out, so that the log outlives any change to the file that it came from. */
    fputs("scenario\n", out);
    const struct scenario_text source = terms_source(&scratch, &entries->items[0]);
    write_quoted(out, source.text);
    EACH (file, source.files) {
        fprintf(out, "file %s\n", file->name);
        write_quoted(out, file->text ? file->text : "");
    }
    fprintf(out, "revision %d\nroutine off\n", match->terms.revision);
    const int *voided_by = entries_voided_by(&scratch, entries);
    for (int i = 0; i < entries->count; i++) {
        if (!voided_by[i])
            write_entry(out, &entries->items[i], sealed);
    }
    if (!sealed)
        fprintf(out, "\nexpect game: state = %s\n", game_digest(match->game).digits);
}
