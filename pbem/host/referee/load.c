/* Getting a game out of the journal: from its snapshot, or by making its entries again. */
#include "pbem/host/referee/hosted_game.h"

#include <string.h>

#include "pbem/files/io/scan.h"
#include "pbem/host/journal/copies.h"
#include "pbem/host/referee/reports.h"

static bool fail_as_damaged(const struct referee *referee, game_id game, int entry,
                            const struct diagnostic *cause, GError **error)
{
    struct arena *arena = referee->arena;
    return fail(error, FAILURE_REFUSED, "the journal's game %s is not sound at entry %d: %s%s%s",
                journal_game_name(referee->journal, game), entry, cause->message,
                cause->note ? arena_format(arena, "\nnote: %s", cause->note) : "",
                cause->help ? arena_format(arena, "\nnote: %s", cause->help) : "");
}

static bool fail_because(const struct referee *referee, game_id game, int entry, const char *cause,
                         GError **error)
{
    return fail_as_damaged(referee, game, entry, &(struct diagnostic){.message = cause}, error);
}

static void look_ahead(const struct referee *referee, game_id game, int last, struct retrace *retrace)
{
    const struct words seeds = journal_secret_seeds(referee->journal, game);
    EACH (seed, seeds)
        retrace_know_secret_seed(retrace, *seed);
    const struct words rewinds = journal_rewinds(referee->journal, game, last);
    EACH (text, rewinds)
        retrace_keep(retrace, entry_rewinds_to(&(struct entry){.number = last, .text = *text}));
}

struct match *referee_retrace(const struct referee *referee, game_id game, int last, entry_visitor *each,
                              void *context, GError **error)
{
    struct retrace *retrace = retrace_new(referee->arena, true);
    look_ahead(referee, game, last, retrace);
    for (int number = 1; number <= MAX(last, 1); number++) {
        SCOPED_ARENA(scratch);
        struct diagnostics problems = {.arena = &scratch};
        struct entry entry;
        int line = 0;
        bool sound = journal_entry(referee->journal, &scratch, game, number, &entry) ||
                     fail_because(referee, game, number, "it is missing", error);
        sound = sound && (retrace_entry(retrace, &entry, &line, &problems) ||
                          fail_as_damaged(referee, game, number, problems.list.items, error));
        if (!sound || (each && !each(context, retrace_match(retrace))))
            return NULL;
    }
    return retrace_match(retrace);
}

static const char *ending_of(struct arena *arena, const struct entry *entry, struct outcome *outcome,
                             const struct scenario *scenario)
{
    const char *result = record_field(arena, entry->text, "over");
    *outcome = (struct outcome){result != NULL, scenario_seat(scenario, result)};
    return record_field(arena, entry->parts[entry->part_count - 1].text, "state");
}

/* Where a game's scan lies until a picture needs it. */
struct scan_source {
    struct journal *journal;
    game_id game;
};

static const char *fetch_image(struct arena *arena, const void *context)
{
    const struct scan_source *source = context;
    struct entry first;
    if (!journal_entry(source->journal, arena, source->game, 1, &first))
        return NULL;
    const struct scenario_files files = terms_source(arena, &first).files;
    return files.count ? files.items[files.count - 1].text : NULL;
}

/* NULL unless the snapshot is exactly the position that the last entry sealed. */
static struct match *restore(const struct referee *referee, game_id game, int last)
{
    struct arena *arena = referee->arena;
    struct diagnostics ignored = {.arena = arena};
    const struct entry first = {.number = 1, .text = journal_terms(referee->journal, game)};
    struct entry head;
    struct terms terms;
    struct snapshot snapshot;
    if (!first.text || !journal_entry(referee->journal, arena, game, last, &head) ||
        !journal_snapshot(referee->journal, game, &snapshot) ||
        !terms_read(arena, &first, referee->scenarios, &terms, &ignored))
        return NULL;
    if (terms.scenario->board.scan) {
        const struct scan_source source = {referee->journal, game};
        terms.scenario->board.scan->fetch = fetch_image;
        terms.scenario->board.scan->context = arena_copy_bytes(arena, &source, sizeof source);
    }
    struct match *match = match_restore(arena, &terms, &snapshot);
    const bool fits =
        match && match->entries == last && same_text(match->head.digits, entry_hash(&head).digits) &&
        match->game->position.revision <= terms.scenario->rules->revision &&
        same_text(ending_of(arena, &head, &match->outcome, terms.scenario), game_digest(match->game).digits);
    return fits ? match : NULL;
}

bool find_game(const struct referee *referee, const char *name, game_id *game, GError **error)
{
    *game = journal_find_game(referee->journal, name);
    if (*game)
        return true;
    const struct words names = journal_game_names(referee->journal);
    return journal_sound(referee->journal, error) &&
           fail(error, FAILURE_REFUSED, "there is no game called '%s' in this journal%s%s", name,
                names.count ? "\nhelp: it has " : "", words_join_some(referee->arena, &names, "and", 8));
}

bool load_even_if_outrun(const struct referee *referee, const char *name, struct hosted_game *hosted,
                         GError **error)
{
    hosted->match = NULL;
    if (!find_game(referee, name, &hosted->id, error))
        return false;
    const int last = journal_last_entry(referee->journal, hosted->id);
    hosted->match = restore(referee, hosted->id, last);
    if (!hosted->match)
        hosted->match = referee_retrace(referee, hosted->id, last, NULL, NULL, error);
    return journal_sound(referee->journal, error) && hosted->match;
}

bool referee_load(const struct referee *referee, const char *name, struct hosted_game *hosted, GError **error)
{
    if (!load_even_if_outrun(referee, name, hosted, error))
        return false;
    const char *report = journal_is_writing(referee->journal) ? later_report(referee, hosted) : NULL;
    name = hosted->match->terms.name;
    return !report || fail(error, FAILURE_REFUSED,
                           "this journal is an old copy: it has %s up to entry %d, but %s tells of a later "
                           "one\nnote: its seeds "
                           "may have been shown since\nhelp: put the newer journal back, or restore a backup "
                           "with 'pbem restore'; "
                           "'pbem reseed %s' goes on from here, and gives up the later entries",
                           name, hosted->match->entries, report, name);
}

bool referee_recall(const struct referee *referee, const struct hosted_game *hosted, int entry,
                    struct hosted_game *past, GError **error)
{
    *past = *hosted;
    if (entry < 1 || entry > hosted->match->entries)
        return fail(error, FAILURE_REFUSED, "%s has no entry %d\nhelp: its entries are 1 to %d",
                    hosted->match->terms.name, entry, hosted->match->entries);
    if (entry < hosted->match->entries)
        past->match = referee_retrace(referee, hosted->id, entry, NULL, NULL, error);
    return journal_sound(referee->journal, error) && past->match;
}

static const char *misfit_of_forms(const struct referee *referee, const struct hosted_game *hosted)
{
    const struct match *match = hosted->match;
    for (int seat = 0; seat < match->terms.scenario->seat_count; seat++) {
        const char *name = match->terms.scenario->seats[seat];
        struct form form;
        if (!journal_form(referee->journal, hosted->id, name, match->forms[seat], &form))
            return "a seat's current form is missing";
        if (form.spent_by || journal_form(referee->journal, hosted->id, name, match->forms[seat] + 1, &form))
            return "the forms are of a later entry, so entries after this one have been removed";
    }
    return NULL;
}

static const char *misfit_of_secrets(const struct referee *referee, const struct hosted_game *hosted)
{
    const struct match *match = hosted->match;
    int number = 0;
    const char *seed = journal_last_seed(referee->journal, hosted->id, false, &number);
    if (!seed || !same_text(sha256_text(seed).digits, match->seal.digits))
        return "the next seed does not fit the seal that the players were shown";
    seed = journal_last_seed(referee->journal, hosted->id, true, &number);
    if (!seed || !same_text(sha256_text(seed).digits, match->secret_seal.digits))
        return "the secret seed does not fit its seal";
    const struct hex key = referee_secret_key(referee, hosted);
    return same_text(public_key_of(&key).digits, match->terms.key.digits)
               ? NULL
               : "the signing key is not the game's";
}

static const char *misfit_of_snapshot(const struct referee *referee, const struct hosted_game *hosted)
{
    struct snapshot stored;
    const struct match *restored = journal_snapshot(referee->journal, hosted->id, &stored)
                                       ? match_restore(referee->arena, &hosted->match->terms, &stored)
                                       : NULL;
    if (!restored)
        return NULL;
    const struct snapshot has = match_snapshot(referee->arena, restored);
    const struct snapshot wants = match_snapshot(referee->arena, hosted->match);
    const bool same =
        same_text(has.json, wants.json) && memcmp(has.state.data, wants.state.data, wants.state.size) == 0;
    return same ? NULL
                : "the snapshot is not what the entries give: it was edited, or later entries were removed";
}

bool referee_check_tables(const struct referee *referee, const struct hosted_game *retraced, GError **error)
{
    const char *misfit = misfit_of_forms(referee, retraced);
    if (!misfit)
        misfit = misfit_of_secrets(referee, retraced);
    if (!misfit)
        misfit = misfit_of_snapshot(referee, retraced);
    if (!misfit && !same_text(journal_game_name(referee->journal, retraced->id), retraced->match->terms.name))
        misfit = "the game has been renamed";
    return !misfit || fail_because(referee, retraced->id, retraced->match->entries, misfit, error);
}
