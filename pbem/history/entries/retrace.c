#include "pbem/history/entries/retrace.h"

#include <string.h>

#include "pbem/core/play/plan.h"
#include "pbem/files/io/hash_table.h"

/* How a game stood after one of its entries. */
struct milestone {
    bool over;
    unsigned resigned;
};

struct retrace {
    struct arena *arena;
    bool whole;
    struct match *match;
    GHashTable *secret_seeds;  /* by their seals */
    struct words secret_seals; /* those that the entries so far have shown */
    GHashTable *seals;
    GHashTable *cuts;
    GHashTable *kept; /* games by the number of their entry; NULL until it is reached */
    LIST(struct milestone) milestones;

    /* The entry in hand. */
    const struct entry *entry;
    struct diagnostics *diagnostics;
};

struct retrace *retrace_new(struct arena *arena, bool whole)
{
    struct retrace *retrace = ARENA_NEW(arena, struct retrace);
    *retrace = (struct retrace){
        .arena = arena,
        .whole = whole,
        .secret_seeds = table_by_text(arena),
        .seals = table_by_text(arena),
        .cuts = table_by_text(arena),
        .kept = hash_table_in(arena, g_int_hash, g_int_equal),
    };
    return retrace;
}

void retrace_know_secret_seed(struct retrace *retrace, const char *seed)
{
    g_hash_table_insert(retrace->secret_seeds, arena_copy(retrace->arena, sha256_text(seed).digits),
                        arena_copy(retrace->arena, seed));
}

void retrace_keep(struct retrace *retrace, int entry)
{
    g_hash_table_insert(retrace->kept, arena_copy_bytes(retrace->arena, &entry, sizeof entry), NULL);
}

struct match *retrace_match(const struct retrace *retrace)
{
    return retrace->match;
}

enum depth retrace_depth(const struct retrace *retrace)
{
    if (retrace->whole)
        return DEPTH_FULL;
    return retrace->match->terms.scenario->has_secrets ? DEPTH_SEALS : DEPTH_ORDERS;
}

static bool blame(const struct retrace *retrace, const char *problem)
{
    if (!retrace->diagnostics->errors)
        diagnose(retrace->diagnostics, (struct span){0}, "%s", problem);
    return false;
}

static const char *field(const struct retrace *retrace, const char *keyword)
{
    return record_field(retrace->diagnostics->arena, retrace->entry->text, keyword);
}

/* ---- The archive: it answers from the entry in hand ---- */

static const char *recorded_seed(void *context, const struct hex *seal, bool secret)
{
    const struct retrace *retrace = context;
    if (secret)
        return g_hash_table_lookup(retrace->secret_seeds, seal->digits);
    const char *seed = field(retrace, "throw");
    take_number(&seed);
    return is_hex(seed, HASH_DIGITS) && same_text(sha256_text(seed).digits, seal->digits) ? seed : NULL;
}

static struct hex recorded_seal(void *context, bool secret)
{
    struct retrace *retrace = context;
    struct hex seal = {{0}};
    hex_read(field(retrace, secret ? "secret-seal" : "seal"), &seal);
    char *kept = arena_copy(retrace->arena, seal.digits);
    if (!*kept || !g_hash_table_add(retrace->seals, kept))
        blame(retrace, "it needs a new seal, and gives none, or one that was used before");
    if (secret)
        words_add(retrace->arena, &retrace->secret_seals, kept);
    return seal;
}

static struct words recorded_secret_seeds(void *context)
{
    const struct retrace *retrace = context;
    struct words seeds = {0};
    EACH (seal, retrace->secret_seals) {
        const char *seed = g_hash_table_lookup(retrace->secret_seeds, *seal);
        if (seed)
            words_add(retrace->diagnostics->arena, &seeds, seed);
        else
            blame(retrace, "the game ends here, but a secret seed is not shown, or does not fit its seal");
    }
    return seeds;
}

static bool cut_was_used(void *context, const char *cut)
{
    return g_hash_table_contains(((const struct retrace *)context)->cuts, cut);
}

static const struct game *kept_game(void *context, int entry)
{
    return g_hash_table_lookup(((const struct retrace *)context)->kept, &entry);
}

static bool was_over(void *context, int entry)
{
    return ((const struct retrace *)context)->milestones.items[entry - 1].over;
}

static unsigned had_resigned(void *context, int entry)
{
    return ((const struct retrace *)context)->milestones.items[entry - 1].resigned;
}

/* ---- The act that an entry records ---- */

static bool read_order(const struct retrace *retrace, struct act *act, const char *text, bool talk)
{
    const struct scenario *scenario = retrace->match->terms.scenario;
    struct order *order = LIST_ADD(retrace->diagnostics->arena, act->orders);
    if (!order_parse(scenario, act->seat, text, (struct span){0}, order, retrace->diagnostics))
        return false;
    const enum verb_kind kind = verb_of(scenario->rules, order->verb)->kind;
    if (kind == VERB_STANDING &&
        !game_check(game_stand_in(retrace->diagnostics->arena, retrace->match->game, act->seat), act->seat,
                    order, NULL))
        return blame(retrace, "it has a standing order that the rules refuse");
    return (kind == VERB_TALK) == talk || blame(retrace, "it has an order in the wrong part");
}

static bool read_file_act(const struct retrace *retrace, struct act *act)
{
    struct arena *arena = retrace->diagnostics->arena;
    const char *from = field(retrace, "from");
    act->kind = ACT_FILE;
    act->seat = scenario_seat(retrace->match->terms.scenario, take_word(arena, &from));
    if (act->seat == NONE || !act->author)
        return blame(retrace, "it does not say which seat it is from");
    EACH (line, act->recorded) {
        const char *talk = after_keyword(*line, "cut") ? *line : after_keyword(*line, "talk");
        if (talk && !read_order(retrace, act, talk, true))
            return false;
        const char *attached = after_keyword(*line, "attachment");
        if (attached && !attachment_parse(arena, attached, LIST_ADD(arena, act->attachments)))
            return blame(retrace, "it does not give an attachment's hash, size and plain name");
    }
    act->sealed_orders = !retrace->whole && same_text(field(retrace, "kind"), "orders");
    const struct words sealed =
        words_split(arena, retrace->whole ? retrace->entry->parts[act->seat].text : "", '\n');
    act->sealed_talk = !retrace->whole && !field(retrace, "throw") &&
                       played_with(&retrace->match->game->position, REFORM_AS_MEANT);
    EACH (line, sealed) {
        const char *message = after_keyword(*line, PRIVATE_KEYWORD);
        if (message && !read_order(retrace, act, message, true))
            return false;
        if (after_keyword(*line, "line") && !read_order(retrace, act, after_keyword(*line, "line"), false))
            return false;
    }
    plans_mark(retrace->match->terms.scenario->rules, &act->orders);
    return true;
}

static bool is_time(const char *text)
{
    static const char shape[] = "0000-00-00T00:00:00Z";
    for (size_t i = 0; text && i < sizeof shape; i++) {
        if (shape[i] == '0' ? !g_ascii_isdigit(text[i]) : text[i] != shape[i])
            return false;
    }
    return text != NULL;
}

static bool is_author(const char *text)
{
    static const char *const authors[] = {"player", "host", "umpire", "bot", "deadline", NULL};
    return g_strv_contains(authors, text);
}

static bool read_act(const struct retrace *retrace, struct act *act)
{
    const char *kind = field(retrace, "kind");
    *act = (struct act){
        .kind = ACT_START,
        .time = field(retrace, "time"),
        .seat = NONE,
        .author = field(retrace, "by"),
        .depth = retrace_depth(retrace),
        .recorded = words_split(retrace->diagnostics->arena, retrace->entry->text, '\n'),
    };
    if (!is_time(act->time))
        return blame(retrace, "it has no time in the form 2026-08-04T12:00:00Z");
    if (act->author && !is_author(act->author))
        return blame(retrace, "it is not by a player, the host, the umpire, the bot or a deadline");
    if (same_text(kind, "start"))
        return true;
    if (!same_text(kind, "correction"))
        return read_file_act(retrace, act);
    act->kind = ACT_CORRECTION;
    const char *correction = field(retrace, "correction");
    if (!correction || !act->author)
        return blame(retrace, "it does not say what was corrected, and by whom");
    return correction_parse(retrace->match, correction, (struct span){0}, &act->correction,
                            retrace->diagnostics);
}

/* ---- Comparing ---- */

/* The reason for a lapse is in words that a later release may improve. The hash still covers it. */
static bool is_wording(const char *line)
{
    const char *rest = after_keyword(line, "at");
    return rest && take_number(&rest) != NONE && after_keyword(rest, "why");
}

static const char *what_is_wrong(const char *line)
{
    if (after_keyword(line, "roll"))
        return "a roll is not what the seed, the cut and the rules give";
    if (after_keyword(line, "seal") || after_keyword(line, "secret-seal"))
        return "the seal changes with no throw and no agreed reseed";
    return after_keyword(line, "cut") ? "the cut is not in its normal form" : "it is not what the rules give";
}

/* The first line that differs, from 1, or 0. */
static int compare(const struct retrace *retrace, const char *recorded_text, const char *made_text)
{
    if (same_text(recorded_text, made_text))
        return 0;
    struct arena *arena = retrace->diagnostics->arena;
    const struct words recorded = words_split(arena, recorded_text, '\n');
    const struct words made = words_split(arena, made_text, '\n');
    for (int i = 0; i < recorded.count || i < made.count; i++) {
        const char *has = i < recorded.count ? recorded.items[i] : "(nothing more)";
        const char *wants = i < made.count ? made.items[i] : "(nothing more)";
        if (same_text(has, wants) || (is_wording(has) && is_wording(wants)))
            continue;
        struct diagnostic *error = diagnose(retrace->diagnostics, (struct span){0}, "%s", what_is_wrong(has));
        error->note = arena_format(arena, "it has: %s", has);
        error->help = arena_format(arena, "a replay gives: %s", wants);
        return i + 1;
    }
    return 0;
}

static bool is_intact(const struct retrace *retrace)
{
    struct arena *arena = retrace->diagnostics->arena;
    const struct entry *entry = retrace->entry;
    const int expected = retrace->match ? retrace->match->entries + 1 : 1;
    for (const struct part *part = entry->parts; part < entry->parts + entry->part_count; part++) {
        if (part->text && !same_text(part_digest(part).digits, part->digest.digits))
            return blame(retrace,
                         arena_format(arena,
                                      "the sealed part of %s has been changed: it does not fit its digest",
                                      part->owner));
        if (!part->text && retrace->whole)
            return blame(retrace, arena_format(arena, "the sealed part of %s should be open", part->owner));
    }
    if (!same_text(entry_hash(entry).digits, entry->hash.digits))
        return blame(retrace, "it has been changed: it does not fit its hash");
    if (entry->number != expected)
        return blame(
            retrace,
            arena_format(arena, "entry %d stands in its place: an entry has been dropped, repeated or moved",
                         entry->number));
    if (retrace->match && !same_text(field(retrace, "previous"), retrace->match->head.digits))
        return blame(retrace,
                     "it does not follow from the entry before it, so one of the two has been replaced");
    return true;
}

static bool has_every_part(const struct retrace *retrace)
{
    const struct scenario *scenario = retrace->match->terms.scenario;
    bool all = retrace->entry->part_count == scenario->seat_count + 1;
    for (int part = 0; all && part <= scenario->seat_count; part++)
        all = same_text(retrace->entry->parts[part].owner,
                        viewer_name(scenario, part == scenario->seat_count ? UMPIRE : part));
    return all || blame(retrace, "it does not have one sealed part for each seat and one for the umpire");
}

static bool start_match(struct retrace *retrace)
{
    struct terms terms;
    if (!terms_read(retrace->arena, retrace->entry, NULL, &terms, retrace->diagnostics))
        return false;
    retrace->match = match_new(retrace->arena, &terms);
    return true;
}

static void remember(struct retrace *retrace)
{
    struct match *match = retrace->match;
    match->head = retrace->entry->hash;
    *LIST_ADD(retrace->arena, retrace->milestones) =
        (struct milestone){match->outcome.over, match->game->position.resigned};
    if (match->terms.host != NONE && field(retrace, "cut"))
        g_hash_table_add(retrace->cuts, arena_copy(retrace->arena, field(retrace, "cut")));
    if (g_hash_table_contains(retrace->kept, &match->entries))
        g_hash_table_insert(retrace->kept, &match->entries, game_copy(retrace->arena, match->game));
}

bool retrace_entry(struct retrace *retrace, const struct entry *entry, int *line,
                   struct diagnostics *diagnostics)
{
    const struct archive archive = {retrace,         recorded_seed, recorded_seal, recorded_secret_seeds,
                                    cut_was_used,    kept_game,     was_over,      had_resigned,
                                    .bounded = false};
    retrace->entry = entry;
    retrace->diagnostics = diagnostics;
    *line = 0;
    struct act act;
    struct entry made;
    if (!is_intact(retrace) || (!retrace->match && !start_match(retrace)) || !has_every_part(retrace) ||
        !read_act(retrace, &act) || !match_allows(retrace->match, &act, &archive, diagnostics) ||
        !match_enter(retrace->match, &act, &archive, &made, diagnostics))
        return false;
    *line = compare(retrace, entry->text, made.text);
    for (int part = 0; retrace->whole && !diagnostics->errors && part < entry->part_count; part++)
        compare(retrace, entry->parts[part].text, made.parts[part].text);
    remember(retrace);
    return diagnostics->errors == 0;
}
