/* Finds every meaning that the words at one place in a line may have. */
#include "index.h"

#include <string.h>

#include "pbem/core/base/ascii.h"
#include "pbem/core/play/plan.h"

enum { LONGEST_PHRASE = 6, SHORTEST_SHORT_NAME = 4, MOST_SHORT_NAMES = 8, SHORTEST_HOMELAND = 6 };

/* ---- The vocabulary ---- */

struct stem {
    const char *key;
    enum verb_form form;
};

struct stems {
    struct stem items[8];
    int count;
};

static void add_stems(struct arena *arena, struct stems *stems, const char *key, const char *ending,
                      const char *instead, enum verb_form form)
{
    const int length = (int)strlen(key) - (int)strlen(ending);
    if (length < 2 || !same_text(key + length, ending))
        return;
    stems->items[stems->count++] = (struct stem){arena_format(arena, "%.*s%s", length, key, instead), form};
    if (*instead || form == FORM_THIRD_PERSON)
        return;
    const bool doubled = key[length - 1] == key[length - 2];
    stems->items[stems->count++] =
        (struct stem){arena_format(arena, "%.*s%s", length - doubled, key, doubled ? "" : "e"), form};
}

/* What a word may be a form of, starting with itself. */
static struct stems stems_of(struct arena *arena, const char *key)
{
    struct stems stems = {{{key, FORM_PLAIN}}, 1};
    add_stems(arena, &stems, key, "s", "", FORM_THIRD_PERSON);
    add_stems(arena, &stems, key, "es", "", FORM_THIRD_PERSON);
    add_stems(arena, &stems, key, "ies", "y", FORM_THIRD_PERSON);
    add_stems(arena, &stems, key, "ing", "", FORM_PARTICIPLE);
    add_stems(arena, &stems, key, "ed", "", FORM_PAST);
    add_stems(arena, &stems, key, "ied", "y", FORM_PAST);
    for (int i = 0; irregular_verbs[i]; i += 2) {
        if (same_text(key, irregular_verbs[i]))
            stems.items[stems.count++] = (struct stem){irregular_verbs[i + 1], FORM_PAST};
    }
    return stems;
}

void add_phrase(struct sentence *sentence, struct phrases *phrases, struct phrase phrase)
{
    EACH (known, *phrases) {
        if (known->kind == phrase.kind && known->end == phrase.end && known->value == phrase.value &&
            known->noun == phrase.noun && known->means == phrase.means)
            return;
    }
    *LIST_ADD(sentence->arena, *phrases) = phrase;
}

static bool is_sign(const struct token *token)
{
    return token_is_comma(token) ||
           (!ascii_is_letter(*token->start) && tier_in("to,and,swap,at", token->key) != NONE);
}

/* The token after the longest phrase that could start here. A phrase has no comma or full stop in it. */
static int furthest_end(const struct sentence *sentence, int token, const char *stops)
{
    int end = token + 1;
    while (end < lesser(sentence->tokens.count, token + LONGEST_PHRASE) &&
           !is_sign(&sentence->tokens.items[end]) && !is_sign(&sentence->tokens.items[token]) &&
           !sign_before(sentence, end, stops))
        end++;
    return end;
}

static void add_entries(struct sentence *sentence, const struct entries *entries, int token, struct stem stem,
                        struct phrases *phrases)
{
    const char *key = stem.key;
    for (int end = token + 1, last = furthest_end(sentence, token, ".!:"); end <= last; end++) {
        const struct entry *entry = entries_seek(entries, key);
        if (!entry || !after_prefix(entry->key, key))
            return;
        for (; entry < entries->items + entries->count && same_text(entry->key, key); entry++) {
            const struct word *word = entry->word;
            /* "well" is not "we'll". */
            const bool lacks_apostrophe = tier_in("well,were,hell", key) != NONE &&
                                          word->kind != WORD_ASIDE &&
                                          !memchr(sentence->tokens.items[token].start, '\'', strlen(key));
            if ((stem.form == FORM_PLAIN || word->kind == WORD_VERB ||
                 (word->kind == WORD_REASON && word->value == REASON_POSTURE)) &&
                !lacks_apostrophe)
                add_phrase(sentence, phrases,
                           (struct phrase){word->kind, end, word->value,
                                           word->kind == WORD_MANNER && word->means ? word->means : key,
                                           word->means, stem.form, NONE,
                                           .plural = word->kind == WORD_LABEL ? key[strlen(key) - 1] == 's'
                                                                              : word->kind > WORD_LABEL &&
                                                                                    word->value == SEVERAL});
            if (word->kind == WORD_LABEL)
                break;
        }
        /* "facing E" is not "face". */
        if (end < last && !sentence->tokens.items[end].key[1] &&
            tier_in("e,n,s,w", sentence->tokens.items[end].key) != NONE)
            return;
        if (end < last)
            key = arena_format(sentence->arena, "%s%s", key, sentence->tokens.items[end].key);
    }
}

/* ---- Names ---- */

static bool is_named_noun(const struct scenario *scenario, int noun)
{
    const struct noun *kind = &scenario->rules->nouns[noun];
    return !kind->expected && !same_text(kind->key, "facing") && !same_text(kind->key, "direction");
}

static struct name_match look_up(const struct sentence *sentence, int noun, const char *text, size_t length)
{
    return name_lookup(sentence->arena, sentence->scenario, noun, sentence->seat, text, length);
}

/* "II I" is no more III than it is II and I. */
static bool is_run_together(const struct sentence *sentence, int noun, int token, int end)
{
    for (int i = token; i < end; i++) {
        const struct token *word = &sentence->tokens.items[i];
        if (end - token == 1 ||
            look_up(sentence, noun, word->start, (size_t)(word->end - word->start)).quality != MATCH_EXACT)
            return false;
    }
    return true;
}

char *name_text(const struct sentence *sentence, int token, int end)
{
    const char *start = sentence->tokens.items[token].start;
    const char *stop = sentence->tokens.items[end - 1].end;
    start += *start == '(';
    while (stop > start + 1 && strchr(").!", stop[-1]))
        stop--;
    return arena_copy_bytes(sentence->arena, start, (size_t)(stop - start));
}

static const char *const spellings[][2] = {
    {"first", "1st"}, {"second", "2nd"},  {"third", "3rd"},   {"fourth", "4th"},   {"fifth", "5th"},
    {"sixth", "6th"}, {"seventh", "7th"}, {"bde", "brigade"}, {"brig", "brigade"}, {"div", "division"}};

/* "six of clubs" for the 6 of Clubs, "First Army", "4th Bde", and "Buelow" for Bülow. NULL if there is no
 * such other spelling. */
static const char *respelt(const struct sentence *sentence, int token, int end)
{
    struct text text = {.arena = sentence->arena};
    bool differs = false;
    for (int i = token; i < end; i++) {
        const struct token *word = &sentence->tokens.items[i];
        const char *other = NULL;
        int number = 0;
        for (int j = 0; j < COUNT_OF(spellings); j++)
            other = same_text(word->key, spellings[j][0]) && end - token > 1 ? spellings[j][1] : other;
        if (end - token > 1 && i == token && ascii_is_letter(*word->start) &&
            token_number(sentence->arena, word, &number))
            other = arena_format(sentence->arena, "%d", number);
        for (const char *at = word->key; !other && *at; at++) {
            if (strchr("aou", *at) && at[1] == 'e' && at[2])
                other = arena_format(sentence->arena, "%.*s%s", (int)(at + 1 - word->key), word->key, at + 2);
        }
        differs |= other != NULL;
        text_format(&text, "%s%s", i > token ? " " : "", other ? other : name_text(sentence, i, i + 1));
    }
    return differs ? text_string(&text) : NULL;
}

bool add_name(struct sentence *sentence, int noun, int end, const char *text, struct phrases *phrases)
{
    const size_t lengths[] = {strlen(text), length_without_possessive(text, strlen(text))};
    for (int i = 0; i < 1 + (lengths[1] < lengths[0]); i++) {
        const struct name_match match = look_up(sentence, noun, text, lengths[i]);
        if (match.quality == MATCH_EXACT) {
            add_phrase(sentence, phrases,
                       (struct phrase){WORD_NAME, end, match.id, "", .noun = noun, .possessive = i});
            return true;
        }
    }
    return false;
}

static bool add_whole_name(struct sentence *sentence, int noun, int token, int end, struct phrases *phrases)
{
    if (add_name(sentence, noun, end, name_text(sentence, token, end), phrases))
        return true;
    const char *other = respelt(sentence, token, end);
    return other && add_name(sentence, noun, end, other, phrases);
}

/* The number of "all 5 Pz" and "my 4 Pz divisions" is no part of a name. */
static bool is_a_count(const struct sentence *sentence, int token)
{
    const struct token *word = &sentence->tokens.items[token];
    const char *before = token ? word[-1].key : "the";
    return token + 1 < sentence->tokens.count && !word->key[1] && ascii_is_digit(*word->key) &&
           (same_text(before, "all") ||
            (token + 2 < sentence->tokens.count && *before && !same_text(before, "and") &&
             tier_in("divs,divisions", word[2].key) != NONE));
}

static void add_whole_names(struct sentence *sentence, int token, struct phrases *phrases)
{
    if (same_text(sentence->tokens.items[token].key, "the") || is_a_count(sentence, token))
        return;
    for (int noun = 0; noun < sentence->scenario->rules->noun_count; noun++) {
        for (int end = furthest_end(sentence, token, "!:");
             end > token && is_named_noun(sentence->scenario, noun); end--) {
            if (add_whole_name(sentence, noun, token, end, phrases) &&
                !is_run_together(sentence, noun, token, end))
                break;
        }
    }
}

/* "3rd and 4th Brigades" are the 3rd Brigade and the 4th. */
static void add_shared_name(struct sentence *sentence, int token, struct phrases *phrases)
{
    const struct token *tokens = sentence->tokens.items;
    int head = token + 1;
    while (head + 2 < sentence->tokens.count && head - token < 2 * LONGEST_PHRASE &&
           (token_is_comma(&tokens[head]) || same_text(tokens[head].key, "and")))
        head += 2;
    const int noun = plan_noun(sentence->scenario->rules, "a unit");
    if (head == sentence->tokens.count || noun == NONE || !is_cue(tokens[head].key, CUE_PLURALS))
        return;
    const struct stems stems = stems_of(sentence->arena, tokens[head].key);
    for (int i = 1; i < stems.count; i++)
        add_name(
            sentence, noun, head == token + 1 ? head + 1 : token + 1,
            arena_format(sentence->arena, "%s %s", name_text(sentence, token, token + 1), stems.items[i].key),
            phrases);
}

/* The name that all the others start with, as a general's counter does with his command's; or NULL. */
static const char *stem_of(const struct words *names)
{
    EACH (stem, *names) {
        bool starts_all = true;
        EACH (name, *names) {
            const char *rest = after_prefix(*name, *stem);
            starts_all &= rest && (!*rest || *rest == ' ');
        }
        if (starts_all)
            return *stem;
    }
    return NULL;
}

/* A card or the like may be any of those whose names start so, and the hand that holds it tells which. */
static void add_short_names(struct sentence *sentence, int token, struct phrases *phrases)
{
    const struct ruleset *rules = sentence->scenario->rules;
    for (int noun = 0; noun < rules->noun_count; noun++) {
        const bool on_board = rules->nouns[noun].subject || noun == plan_noun(rules, "a place");
        for (int end = furthest_end(sentence, token, ".!:");
             end > token && is_named_noun(sentence->scenario, noun); end--) {
            const char *text = name_text(sentence, token, end);
            struct name_match match = look_up(sentence, noun, text, strlen(text));
            /* A capital and more words tell "Bij" from a word or a signature. */
            const bool is_marked =
                rules->nouns[noun].subject && ascii_lower(*text) != *text && end < sentence->tokens.count;
            const bool is_long = text_width(text) >= SHORTEST_SHORT_NAME - (!on_board || is_marked);
            const char *stem = on_board && is_long ? stem_of(&match.candidates) : NULL;
            if (stem)
                add_name(sentence, noun, end, stem, phrases);
            if (match.quality == MATCH_SHORT && is_long)
                add_phrase(sentence, phrases, (struct phrase){WORD_NAME, end, match.id, "", .noun = noun});
            for (int i = 0;
                 !on_board && match.candidates.count <= MOST_SHORT_NAMES && i < match.candidates.count; i++) {
                const char *name = match.candidates.items[i];
                const int32_t id = look_up(sentence, noun, name, strlen(name)).id;
                if (id != NONE && text_width(text) >= SHORTEST_SHORT_NAME - 1)
                    add_phrase(sentence, phrases, (struct phrase){WORD_NAME, end, id, "", .noun = noun});
            }
            if (match.quality != MATCH_NONE)
                break;
        }
    }
}

/* ---- All of them ---- */

/* "the reserves", for those whose labels have "Reserve". With a name, the s may be a slip or a possessive. */
static void add_plural_label(struct sentence *sentence, int token, const char *singular,
                             struct phrases *phrases)
{
    const struct entry *entry = entries_seek(label_entries(sentence->scenario, sentence->seat), singular);
    bool is_label = entry && same_text(entry->key, singular);
    for (int noun = 0; is_label && noun < sentence->scenario->rules->noun_count; noun++)
        is_label = look_up(sentence, noun, singular, strlen(singular)).quality != MATCH_EXACT;
    if (is_label)
        add_phrase(sentence, phrases,
                   (struct phrase){WORD_LABEL, token + 1, 0, singular, .noun = NONE, .plural = true});
}

/* "the Marylanders", "the Virginians" */
static void add_people_of_label(struct sentence *sentence, int token, struct phrases *phrases)
{
    static const char *const endings[] = {"ers", "ns"};
    const char *key = sentence->tokens.items[token].key;
    for (int i = 0; i < COUNT_OF(endings); i++) {
        const int length = (int)strlen(key) - (int)strlen(endings[i]);
        if (length >= SHORTEST_HOMELAND && same_text(key + length, endings[i]))
            add_plural_label(sentence, token, arena_copy_bytes(sentence->arena, key, (size_t)length),
                             phrases);
    }
}

/* "the French", "German cavalry" */
static void add_other_side(struct sentence *sentence, int token, const struct stems *stems,
                           struct phrases *phrases)
{
    const bool describes = starts_with_arm(sentence, token + 1) ||
                           (token && same_text(sentence->tokens.items[token - 1].key, "the"));
    for (int i = 0; describes && i < stems->count; i++) {
        const int seat = scenario_seat(sentence->scenario, stems->items[i].key);
        if (seat != NONE && seat != sentence->seat &&
            !scenario_is_partner(sentence->scenario, sentence->seat, seat))
            add_phrase(sentence, phrases,
                       (struct phrase){WORD_ENEMY, token + 1, 0, stems->items[i].key, .noun = NONE});
    }
}

static void find_phrases(struct sentence *sentence, int token, struct phrases *phrases)
{
    const struct token *word = &sentence->tokens.items[token];
    const struct stems stems = stems_of(sentence->arena, word->key);
    for (int i = 0; i < stems.count; i++)
        add_entries(sentence, shared_entries(sentence->scenario), token, stems.items[i], phrases);
    add_formulas(sentence, token, phrases);
    int number = 0;
    const char *bare = name_text(sentence, token, token + 1);
    if (!strchr("+-", *bare) &&
        token_number(sentence->arena, &(struct token){bare, bare + strlen(bare), word->key, 0, 0}, &number))
        add_phrase(sentence, phrases,
                   (struct phrase){WORD_NUMBER, token + 1, number, word->key, .noun = NONE});
    if (word->end - word->start > 3 && ascii_starts_with(word->end - 3, "n't"))
        add_phrase(sentence, phrases, (struct phrase){WORD_BARRED, token + 1, 0, word->key, .noun = NONE});
    add_other_side(sentence, token, &stems, phrases);
    add_whole_names(sentence, token, phrases);
    add_shared_name(sentence, token, phrases);
    add_shared_suffix(sentence, token, phrases);
    add_numbered_name(sentence, token, phrases);
    add_shared_word(sentence, token, phrases);
    add_unprefixed_name(sentence, token, phrases);
    add_entries(sentence, label_entries(sentence->scenario, sentence->seat), token, stems.items[0], phrases);
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        if (same_text(word->key, spellings[i][0]) && ascii_is_digit(*spellings[i][1]) &&
            starts_with_arm(sentence, token + 1))
            add_entries(sentence, label_entries(sentence->scenario, sentence->seat), token,
                        (struct stem){spellings[i][1], FORM_PLAIN}, phrases);
    }
    *phrases = strongest_phrases(sentence, phrases);
    take_in_glosses(sentence, phrases);
    add_card_code(sentence, token, phrases);
    bool is_a_word = false;
    EACH (phrase, *phrases)
        is_a_word |= phrase->kind != WORD_LABEL && phrase->kind != WORD_REASON;
    if (!is_a_word)
        add_short_names(sentence, token, phrases);
    if (!phrases->count && stems.count > 1 && stems.items[1].form == FORM_THIRD_PERSON &&
        length_without_possessive(bare, strlen(bare)) == strlen(bare))
        add_plural_label(sentence, token, stems.items[1].key, phrases);
    if (!phrases->count)
        add_people_of_label(sentence, token, phrases);
    if (!phrases->count)
        add_nicknames(sentence, token, phrases);
}

const struct phrases *phrases_at(struct sentence *sentence, int token)
{
    if (!sentence->meanings[token]) {
        sentence->meanings[token] = ARENA_NEW(sentence->arena, struct phrases);
        if (token < sentence->tokens.count && !token_is_comma(&sentence->tokens.items[token]))
            find_phrases(sentence, token, sentence->meanings[token]);
    }
    return sentence->meanings[token];
}

const struct phrase *phrase_of_kind(struct sentence *sentence, int token, enum word_kind kind)
{
    const struct phrase *longest = NULL;
    EACH (phrase, *phrases_at(sentence, token)) {
        if (phrase->kind == kind && (!longest || phrase->end > longest->end))
            longest = phrase;
    }
    return longest;
}
