/* Finds what a name means. The names come from the scenario alone, so no hint can give a secret away. */
#include "grammar.h"

#include <string.h>

enum { CANDIDATES_SHOWN = 8, CANDIDATES_SOUGHT = 64 };

/* A name is filed under its whole key, and under the key from each later word on: Roche finds La Roche. */
static void index_name(struct scenario *scenario, int index)
{
    const struct name *name = &scenario->names.items[index];
    for (const char *word = name->text; *word; word += strspn(word, " -")) {
        const char *key = grammar_key(scenario->arena, scenario, word, strlen(word));
        name_index_add(
            &scenario->grammar->names, scenario->arena,
            (struct filed_name){.key = key, .noun = name->noun, .name = index, .whole = word == name->text});
        word += strcspn(word, " -");
    }
}

/* B1 is not short for B12. */
static bool is_short_for(const char *key, const char *longer)
{
    const size_t length = strlen(key);
    return !(ascii_is_digit(key[length - 1]) && ascii_is_digit(longer[length]));
}

struct found {
    const struct name *names[CANDIDATES_SOUGHT];
    int count;
};

static void add_found(struct found *found, const struct name *name)
{
    for (int i = 0; i < found->count; i++) {
        if (found->names[i]->id == name->id)
            return;
    }
    if (found->count < CANDIDATES_SOUGHT)
        found->names[found->count++] = name;
}

static bool is_own(const struct name *name, int seat)
{
    return name->seat == NONE || name->seat == seat || seat >= MAX_SEATS;
}

/* A printed name means its own thing to everybody, so that a canonical order always reads back. */
static struct found find(const struct scenario *scenario, int noun, int seat, const char *key, bool exact)
{
    struct found own = {.count = 0};
    struct found others = {.count = 0};
    for (const struct filed_name *filed = name_index_seek(&scenario->grammar->names, noun, key);
         filed && own.count < CANDIDATES_SOUGHT; filed = filed->next) {
        const char *rest = filed->noun == noun ? after_prefix(filed->key, key) : NULL;
        if (!rest || (exact && (*rest || !filed->whole)))
            break;
        const struct name *name = &scenario->names.items[filed->name];
        if (exact && name->printed)
            return (struct found){{name}, 1};
        if (is_short_for(key, filed->key))
            add_found(is_own(name, seat) ? &own : &others, name);
    }
    return own.count ? own : others;
}

static struct name_match to_match(struct arena *arena, const struct scenario *scenario,
                                  const struct found *found, enum match_quality quality)
{
    if (found->count == 1)
        return (struct name_match){
            .quality = quality, .id = found->names[0]->id, .name = found->names[0]->text};
    struct name_match match = {.quality = found->count ? MATCH_AMBIGUOUS : MATCH_NONE, .id = NONE};
    for (int i = 0; i < found->count; i++) {
        const struct name *name = found->names[i];
        const char *printed = scenario_name(scenario, arena, name->noun, name->id);
        words_add(arena, &match.candidates,
                  name->printed ? printed : arena_format(arena, "%s (%s)", printed, name->text));
    }
    return match;
}

/* Folding drops spaces, which would make 2d61 of "2d6 1". */
static const char *with_numbers_apart(struct arena *arena, const char *text, size_t length)
{
    char *copy = arena_copy_bytes(arena, text, length);
    for (char *at = copy; *at; at++) {
        if (ascii_is_digit(*at) && ascii_is_space(at[1]) && ascii_is_digit(at[1 + strspn(at + 1, " \t")]))
            at[1] = '.';
    }
    return copy;
}

/* What ends it may be punctuation, or part of the notation, as in "3d6!". */
static bool read_coordinate(struct arena *arena, const struct scenario *scenario, int noun, const char *text,
                            size_t length, int32_t *id)
{
    const struct noun *kind = &scenario->rules->nouns[noun];
    if (!kind->read)
        return false;
    size_t bare = length;
    while (bare > 1 && strchr(".!\"'", text[bare - 1]))
        bare--;
    for (size_t end = bare + (bare < length && text[bare] == '!'); end >= bare && end > 0; end--) {
        const char *spelling =
            scenario->grammar->folding->spelling(arena, with_numbers_apart(arena, text, end), end);
        if (kind->read(scenario->setup, spelling, id))
            return true;
    }
    return false;
}

struct name_match name_lookup(struct arena *arena, const struct scenario *scenario, int noun, int seat,
                              const char *text, size_t length)
{
    struct name_match match = {.quality = MATCH_EXACT};
    if (read_coordinate(arena, scenario, noun, text, length, &match.id))
        return match;
    const char *key = grammar_key(arena, scenario, text, length);
    if (!*key)
        return (struct name_match){.quality = MATCH_NONE, .id = NONE};
    struct found found = find(scenario, noun, seat, key, true);
    if (found.count)
        return to_match(arena, scenario, &found, MATCH_EXACT);
    found = find(scenario, noun, seat, key, false);
    if (!found.count && length > 4 && ascii_starts_with(text, "the ") && !ascii_starts_with(text + 4, "the "))
        return name_lookup(arena, scenario, noun, seat, text + 4, length - 4);
    return to_match(arena, scenario, &found, MATCH_SHORT);
}

static const char *spelling_hint(struct arena *arena, const struct scenario *scenario, int noun, int seat,
                                 const char *text)
{
    struct words keys = {0};
    struct words names = {0};
    struct words examples = {0};
    for (int pass = 0; pass < 2; pass++) {
        EACH (name, scenario->names) {
            if (name->noun != noun || is_own(name, seat) != (pass == 0))
                continue;
            words_add(arena, &keys, grammar_key(arena, scenario, name->text, strlen(name->text)));
            words_add(arena, &names, name->text);
            if (pass == 0 && name->printed)
                words_add(arena, &examples, name->text);
        }
    }
    const struct words near = slips_for(arena, grammar_key(arena, scenario, text, strlen(text)), &keys);
    for (int i = 0; near.count && i < keys.count; i++) {
        if (keys.items[i] == near.items[0])
            return arena_format(arena, "did you mean %s?", names.items[i]);
    }
    if (scenario->rules->nouns[noun].example)
        return arena_format(arena, "write one that is on the map, such as %s",
                            scenario->rules->nouns[noun].example);
    return examples.count ? arena_format(arena, "the names are %s",
                                         words_join_some(arena, &examples, "and", CANDIDATES_SHOWN))
                          : NULL;
}

void name_report(const struct scenario *scenario, int noun, int seat, const char *text,
                 const struct name_match *match, struct span span, struct diagnostics *diagnostics)
{
    struct arena *arena = diagnostics->arena;
    const char *word = scenario->rules->nouns[noun].word;
    if (scenario->rules->nouns[noun].expected) {
        diagnose(diagnostics, span, "expected %s, but found '%s'", scenario->rules->nouns[noun].expected,
                 text);
        return;
    }
    if (match->quality == MATCH_AMBIGUOUS) {
        diagnose(diagnostics, span, "'%s' could be more than one %s", text, word)->help = arena_format(
            arena, "write %s", words_join_some(arena, &match->candidates, "or", CANDIDATES_SHOWN));
        return;
    }
    const bool shown = diagnostics->list.count < DIAGNOSTICS_KEPT;
    diagnose(diagnostics, span, "there is no %s called '%s'", word, text)->help =
        shown ? spelling_hint(arena, scenario, noun, seat, text) : NULL;
}

/* A spreadsheet saves the hex 0301 as 301. */
static bool read_without_zeros(struct arena *arena, const struct scenario *scenario, int noun,
                               const char *text, int32_t *id)
{
    static const char ZEROS[] = "00000";
    const size_t length = strspn(text, ASCII_DIGITS);
    const bool may_be_hex = scenario->board.kind == BOARD_HEX && length && !text[length];
    for (int zeros = 1; may_be_hex && zeros < COUNT_OF(ZEROS); zeros++) {
        if (read_coordinate(arena, scenario, noun, arena_format(arena, "%.*s%s", zeros, ZEROS, text),
                            length + (size_t)zeros, id))
            return true;
    }
    return false;
}

/* A scenario takes no short forms: a name added later could change what one means. */
static int32_t find_name(const struct scenario *scenario, struct diagnostics *diagnostics, int noun,
                         const char *text, struct span span)
{
    const struct name_match match =
        name_lookup(diagnostics->arena, scenario, noun, UMPIRE, text, strlen(text));
    if (match.quality == MATCH_EXACT)
        return match.id;
    int32_t id = NONE;
    if (read_without_zeros(diagnostics->arena, scenario, noun, text, &id))
        return id;
    name_report(scenario, noun, UMPIRE, text, &match, span, diagnostics);
    return NONE;
}

void names_start(struct scenario *scenario)
{
    scenario->index_name = index_name;
    scenario->find_name = find_name;
}

void grammar_check_names(const struct scenario *scenario, struct diagnostics *diagnostics)
{
    EACH (name, scenario->names) {
        if (!name->printed)
            continue;
        const size_t length = strlen(name->text);
        const char *word = scenario->rules->nouns[name->noun].word;
        if (strpbrk(name->text, ",;#\n") || !*grammar_key(diagnostics->arena, scenario, name->text, length)) {
            diagnose(diagnostics, name->span, "an order could not spell the %s '%s'", word, name->text)
                ->help = "a name needs a letter or a digit, and cannot have a comma, a semicolon or #";
            continue;
        }
        const struct name_match match =
            name_lookup(diagnostics->arena, scenario, name->noun, UMPIRE, name->text, length);
        if (match.id != name->id)
            diagnose(diagnostics, name->span, "there is already a %s called '%s'", word,
                     match.name ? match.name : name->text)
                ->note = "case, accents, spaces and punctuation do not tell names apart";
    }
}
