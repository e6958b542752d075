#include "practice.h"

#include "check.h"

static const char *last_seed(void *context, const struct hex *seal, bool secret)
{
    const struct words *seeds = &((struct practice *)context)->seeds[secret];
    (void)seal;
    return seeds->items[seeds->count - 1];
}

static struct hex new_seal(void *context, bool secret)
{
    struct practice *practice = context;
    const struct hex seed =
        practice_seed(secret ? "tongeren:secret" : "tongeren", practice->seeds[secret].count + 1);
    words_add(practice->arena, &practice->seeds[secret], arena_copy(practice->arena, seed.digits));
    return sha256_text(seed.digits);
}

static struct words secret_seeds(void *context)
{
    return ((struct practice *)context)->seeds[true];
}

static bool cut_was_used(void *context, const char *cut)
{
    const struct practice *practice = context;
    EACH (entry, practice->entries) {
        if (same_text(record_field(practice->arena, entry->text, "cut"), cut))
            return true;
    }
    return false;
}

static const struct game *earlier(void *context, int entry)
{
    return ((struct practice *)context)->games.items[entry - 1];
}

static bool was_over(void *context, int entry)
{
    return game_outcome(earlier(context, entry)).over;
}

static unsigned had_resigned(void *context, int entry)
{
    return earlier(context, entry)->position.resigned;
}

const struct entry *practice_enter(struct practice *practice, struct act act)
{
    struct diagnostics diagnostics = {.arena = practice->arena};
    struct entry *entry = LIST_ADD(practice->arena, practice->entries);
    act.time = "2026-08-04T12:00:00Z";
    act.author = act.author ? act.author : "player";
    REQUIRE(match_enter(practice->match, &act, &practice->archive, entry, &diagnostics), "%s",
            diagnostics_print(&diagnostics, false));
    match_close_entry(practice->arena, practice->match, entry);
    *LIST_ADD(practice->arena, practice->games) = game_copy(practice->arena, practice->match->game);
    return entry;
}

struct hex practice_secret_key(void)
{
    return sha256_text("a key for tests");
}

struct practice *practice_start(struct arena *arena, const struct scenario *scenario, int host)
{
    struct practice *practice = ARENA_NEW(arena, struct practice);
    practice->arena = arena;
    practice->secret_key = practice_secret_key();
    practice->archive = (struct archive){practice, last_seed, new_seal,     secret_seeds,   cut_was_used,
                                         earlier,  was_over,  had_resigned, .bounded = true};
    const struct terms terms = {.name = "test",
                                .scenario = scenario,
                                .revision = scenario->rules->revision,
                                .host = host,
                                .key = public_key_of(&practice->secret_key)};
    practice->match = match_new(arena, &terms);
    practice_enter(practice, (struct act){.kind = ACT_START, .seat = NONE});
    return practice;
}

struct practice *practice_copy(struct arena *arena, const struct practice *original)
{
    struct practice *copy = arena_copy_bytes(arena, original, sizeof *original);
    copy->arena = arena;
    copy->archive.context = copy;
    copy->match = arena_copy_bytes(arena, original->match, sizeof *original->match);
    copy->match->arena = arena;
    copy->match->game = game_copy(arena, original->match->game);
    /* A list with no room moves before it grows. */
    copy->entries.capacity = copy->games.capacity = copy->seeds[0].capacity = copy->seeds[1].capacity = 0;
    return copy;
}

int practice_awaited(const struct practice *practice)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (practice->match->waiting[seat])
            return seat;
    }
    give_up("the game is not over, but waits for nobody");
}

struct orders practice_with_cut(const struct practice *practice, int seat, struct orders orders)
{
    if (match_needs_cut(practice->match, seat))
        *LIST_ADD(practice->arena, orders) = (struct order){
            .verb = VERB_CUT,
            .text = arena_format(practice->arena, "cut for entry %d", practice->entries.count)};
    return orders;
}

struct orders practice_suggest(struct practice *practice, int seat, struct random *random)
{
    return practice_with_cut(practice, seat,
                             game_suggest_with_plans(practice->arena, practice->match->game, seat, random));
}

const struct entry *practice_submit(struct practice *practice, int seat, const struct orders *orders)
{
    return practice_enter(practice, (struct act){.kind = ACT_FILE, .seat = seat, .orders = *orders});
}
