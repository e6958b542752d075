/* Seeds, cuts and the past, as the journal has them. Nothing else reads a seed that is still sealed. */
#include "pbem/host/referee/record.h"
#include "pbem/host/referee/settings.h"

static const char *sealed_seed(void *context, const struct hex *seal, bool secret)
{
    const struct journal_keeper *keeper = context;
    int number = 0;
    const char *seed = journal_last_seed(keeper->referee->journal, keeper->campaign->id, secret, &number);
    return seed && same_text(sha256_text(seed).digits, seal->digits) ? seed : NULL;
}

static struct hex new_seal(void *context, bool secret)
{
    const struct journal_keeper *keeper = context;
    struct journal *journal = keeper->referee->journal;
    const char *word = journal_setting(journal, keeper->campaign->id, SETTING_SEED);
    int last = 0;
    journal_last_seed(journal, keeper->campaign->id, secret, &last);
    struct hex seed = random_hex(HASH_DIGITS);
    if (word && keeper->campaign->match->terms.practice)
        seed =
            practice_seed(secret ? arena_format(keeper->referee->arena, "%s:secret", word) : word, last + 1);
    journal_add_seed(journal, keeper->campaign->id, secret, &seed);
    return sha256_text(seed.digits);
}

static struct words secret_seeds(void *context)
{
    const struct journal_keeper *keeper = context;
    return journal_secret_seeds(keeper->referee->journal, keeper->campaign->id);
}

static bool cut_was_used(void *context, const char *cut)
{
    const struct journal_keeper *keeper = context;
    return journal_has_cut(keeper->referee->journal, keeper->campaign->id, cut);
}

static const struct game *earlier(void *context, int entry)
{
    const struct journal_keeper *keeper = context;
    const struct match *match =
        referee_retrace(keeper->referee, keeper->campaign->id, entry, NULL, NULL, NULL);
    return match ? match->game : NULL;
}

static bool was_over(void *context, int number)
{
    const struct journal_keeper *keeper = context;
    SCOPED_ARENA(scratch);
    struct entry entry;
    return journal_entry(keeper->referee->journal, &scratch, keeper->campaign->id, number, &entry) &&
           record_field(&scratch, entry.text, "over");
}

static unsigned had_resigned(void *context, int entry)
{
    const struct game *game = earlier(context, entry);
    return game ? game->position.resigned : 0;
}

const struct keeper *keeper_start(struct journal_keeper *storage, const struct referee *referee,
                                  const struct campaign *campaign)
{
    *storage = (struct journal_keeper){{storage, sealed_seed, new_seal, secret_seeds, cut_was_used, earlier,
                                        was_over, had_resigned, .bounded = true},
                                       referee,
                                       campaign};
    return &storage->keeper;
}
