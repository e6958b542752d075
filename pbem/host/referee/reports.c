/* Gathers from the journal what a report needs. */
#include "pbem/host/referee/reports.h"

#include <stdlib.h>

#include "pbem/documents/mime/mail.h"
#include "pbem/history/transcript/transcript.h"
#include "pbem/host/referee/as_read.h"
#include "pbem/host/referee/settings.h"
#include "pbem/host/referee/tickets.h"

struct hex referee_secret_key(const struct referee *referee, const struct hosted_game *hosted)
{
    struct hex key = {{0}};
    hex_read(journal_setting(referee->journal, hosted->id, SETTING_KEY), &key);
    return key;
}

/* A mistake in a template must not count against the orders in hand, so it has diagnostics of its own. */
struct renderer referee_renderer(const struct referee *referee, const struct hosted_game *hosted)
{
    static const char *const vital[] = {"form", "umpire_form", "receipt", "left_out_note", NULL};
    const struct renderer renderer = {
        .arena = referee->arena,
        .diagnostics = referee->warnings,
        .folder = referee->templates ? referee->templates
                                     : journal_setting(referee->journal, hosted->id, SETTING_TEMPLATES),
        .vital = vital,
    };
    return referee->warnings ? renderer : template_trial(&renderer);
}

struct report referee_report(const struct referee *referee, const struct hosted_game *hosted, int viewer)
{
    const struct match *match = hosted->match;
    const int heard = journal_last_heard(referee->journal, hosted->id,
                                         viewer_name(match->terms.scenario, viewer), match->entries);
    /* A spectator who gets no mail has no "last time", and is told of the newest entry. */
    const int since = heard || viewer < MAX_SEATS ? heard : match->entries - 1;
    return (struct report){
        .stand_in = stand_in_for(referee->arena, match, viewer),
        .news = journal_entries(referee->journal, hosted->id, since + 1, match->entries),
        .ticket = viewer < MAX_SEATS ? referee_ticket(referee, hosted, viewer) : NULL,
        .secret_key = referee_secret_key(referee, hosted),
        .circumstances = referee_circumstances(referee, hosted, viewer),
        .as_read = as_read_since(referee, hosted, viewer, since),
    };
}

/* Leaves it unfinished once more than `most` bytes are written, unless that is 0. */
static bool export_within(const struct referee *referee, const struct hosted_game *hosted, int viewer,
                          FILE *out, size_t most, GError **error)
{
    const struct match *match = hosted->match;
    const struct hex key = referee_secret_key(referee, hosted);
    struct transcript_writer *writer =
        transcript_start(referee->arena, out, match->terms.scenario, match->outcome.over ? UMPIRE : viewer);
    for (int number = 1; number <= match->entries; number++) {
        SCOPED_ARENA(scratch);
        struct entry entry;
        if (!journal_entry(referee->journal, &scratch, hosted->id, number, &entry))
            return journal_sound(referee->journal, error) &&
                   fail(error, FAILURE_REFUSED, "the journal has lost entry %d of %s", number,
                        match->terms.name);
        transcript_add(writer, &entry);
        if (most && (size_t)ftell(out) > most)
            return true;
    }
    transcript_end(writer, &key);
    return true;
}

bool referee_export(const struct referee *referee, const struct hosted_game *hosted, int viewer, FILE *out,
                    GError **error)
{
    return export_within(referee, hosted, viewer, out, 0, error);
}

const char *referee_transcript(const struct referee *referee, const struct hosted_game *hosted, int viewer,
                               GError **error)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    const bool refused = stream && !export_within(referee, hosted, viewer, stream, MOST_MAIL_BYTES, error);
    const bool whole = stream && fclose(stream) == 0;
    arena_adopt(referee->arena, text, free);
    if (!refused && !whole)
        fail(error, FAILURE_MACHINE, "there is no memory for the transcript");
    if (refused || !whole)
        return NULL;
    return size <= MOST_MAIL_BYTES ? text : "";
}
