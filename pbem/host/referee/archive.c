/* Seeds, cuts and the past, as the journal has them. Nothing else reads a seed that is still sealed. */
#include "pbem/host/referee/record.h"
#include "pbem/host/referee/settings.h"

static const char *sealed_seed(void *context, const struct hex *seal, bool secret)
{
    const struct journal_archive *archive = context;
    int number = 0;
    const char *seed = journal_last_seed(archive->referee->journal, archive->hosted->id, secret, &number);
    return seed && same_text(sha256_text(seed).digits, seal->digits) ? seed : NULL;
}

static struct hex new_seal(void *context, bool secret)
{
    const struct journal_archive *archive = context;
    struct journal *journal = archive->referee->journal;
    const char *word = journal_setting(journal, archive->hosted->id, SETTING_SEED);
    int last = 0;
    journal_last_seed(journal, archive->hosted->id, secret, &last);
    struct hex seed = random_hex(HASH_DIGITS);
    if (word && archive->hosted->match->terms.practice)
        seed =
            practice_seed(secret ? arena_format(archive->referee->arena, "%s:secret", word) : word, last + 1);
    journal_add_seed(journal, archive->hosted->id, secret, &seed);
    return sha256_text(seed.digits);
}

static struct words secret_seeds(void *context)
{
    const struct journal_archive *archive = context;
    return journal_secret_seeds(archive->referee->journal, archive->hosted->id);
}

static bool cut_was_used(void *context, const char *cut)
{
    const struct journal_archive *archive = context;
    return journal_has_cut(archive->referee->journal, archive->hosted->id, cut);
}

static const struct game *earlier(void *context, int entry)
{
    const struct journal_archive *archive = context;
    const struct match *match =
        referee_retrace(archive->referee, archive->hosted->id, entry, NULL, NULL, NULL);
    return match ? match->game : NULL;
}

static bool was_over(void *context, int number)
{
    const struct journal_archive *archive = context;
    SCOPED_ARENA(scratch);
    struct entry entry;
    return journal_entry(archive->referee->journal, &scratch, archive->hosted->id, number, &entry) &&
           record_field(&scratch, entry.text, "over");
}

static unsigned had_resigned(void *context, int entry)
{
    const struct game *game = earlier(context, entry);
    return game ? game->position.resigned : 0;
}

const struct archive *archive_open(struct journal_archive *storage, const struct referee *referee,
                                   const struct hosted_game *hosted)
{
    *storage = (struct journal_archive){{storage, sealed_seed, new_seal, secret_seeds, cut_was_used, earlier,
                                         was_over, had_resigned, .bounded = true},
                                        referee,
                                        hosted};
    return &storage->archive;
}
