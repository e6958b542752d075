/* Finds every meaning that the words at one place in a line may have. */
#include "index.h"

#include <string.h>

#include "pbem/core/base/ascii.h"
#include "pbem/core/play/plan.h"

enum { LONGEST_SHAFT = 4, LONGEST_PHRASE = 6, SHORTEST_SHORT_NAME = 4, MOST_SHORT_NAMES = 8 };

/* ---- Tokens ---- */

static size_t arrow_at(const char *text)
{
    static const char *const arrows[] = {"\u2192", "\u21D2", "\u2794",  "\u279C",
                                         "\u27A1", "\u27F6", "\u2013>", "\u2014>"};
    for (int i = 0; i < COUNT_OF(arrows); i++) {
        if (after_prefix(text, arrows[i]))
            return strlen(arrows[i]);
    }
    size_t shaft = 0;
    while (shaft < LONGEST_SHAFT && (text[shaft] == '-' || text[shaft] == '='))
        shaft++;
    return text[shaft] == '>' && text[shaft + 1] != '=' ? shaft + strspn(text + shaft, ">") : 0;
}

static void add_token(struct sentence *sentence, const char *start, size_t length, const char *key,
                      int column)
{
    key = key ? key : grammar_key(sentence->arena, sentence->scenario, start, length);
    if (*key || strchr(",;", *start))
        *LIST_ADD(sentence->arena, sentence->tokens) =
            (struct token){start, start + length, key, column, count_characters(start, length)};
}

/* An arrow needs no spaces round it, and "300y" is two words. */
static size_t word_length(const char *text)
{
    const size_t digits = strspn(text, ASCII_DIGITS);
    if (digits > 1 && ascii_lower(text[digits]) == 'y')
        return digits;
    size_t length = 1;
    while (!strchr(",;", *text) && !strchr(" \t:,;", text[length]) && !arrow_at(text + length))
        length++;
    return length;
}

struct sentence sentence_start(struct arena *arena, const struct scenario *scenario, int seat,
                               const char *text, int column)
{
    struct sentence sentence = {.arena = arena, .scenario = scenario, .seat = seat, .text = text};
    for (const char *at = text; *at && sentence.tokens.count <= MOST_WORDS;) {
        const size_t arrow = arrow_at(at);
        const bool between = strchr(" \t:", *at) != NULL;
        const size_t length = between ? 1 : arrow ? arrow : word_length(at);
        if (!between)
            add_token(&sentence, at, length,
                      arrow                              ? "to"
                      : length == 1 && strchr("&+", *at) ? "and"
                                                         : NULL,
                      column);
        column += count_characters(at, length);
        at += length;
    }
    if (sentence.tokens.count > MOST_WORDS)
        sentence.tokens.count = 0;
    sentence.meanings = ARENA_ARRAY(arena, struct phrases *, sentence.tokens.count + 1);
    return sentence;
}

bool sign_before(const struct sentence *sentence, int token, const char *signs)
{
    if (token == 0 || token == sentence->tokens.count)
        return false;
    const struct token *before = &sentence->tokens.items[token - 1];
    const char *at = before->end;
    while (at > before->start && *before->key && !same_text(before->key, "to") && strchr(".!)\"'", at[-1]))
        at--;
    for (at -= !*before->key; at < sentence->tokens.items[token].start; at++) {
        if (strchr(signs, *at))
            return true;
    }
    return false;
}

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

static void add_phrase(struct sentence *sentence, struct phrases *phrases, struct phrase phrase)
{
    EACH (known, *phrases) {
        if (known->kind == phrase.kind && known->end == phrase.end && known->value == phrase.value &&
            known->noun == phrase.noun && known->means == phrase.means)
            return;
    }
    *LIST_ADD(sentence->arena, *phrases) = phrase;
}

/* The token after the longest phrase that could start here. A phrase has no comma or full stop in it. */
static int furthest_end(const struct sentence *sentence, int token, const char *stops)
{
    int end = token + 1;
    while (end < lesser(sentence->tokens.count, token + LONGEST_PHRASE) &&
           !token_is_comma(&sentence->tokens.items[end]) && !sign_before(sentence, end, stops))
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
            if (stem.form == FORM_PLAIN || word->kind == WORD_VERB)
                add_phrase(sentence, phrases,
                           (struct phrase){word->kind, end, word->value, key, word->means, stem.form, NONE,
                                           .plural = key[strlen(key) - 1] == 's'});
            if (word->kind == WORD_LABEL)
                break;
        }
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

static char *name_text(const struct sentence *sentence, int token, int end)
{
    const char *start = sentence->tokens.items[token].start;
    const char *stop = sentence->tokens.items[end - 1].end;
    start += *start == '(';
    while (stop > start + 1 && strchr(").!", stop[-1]))
        stop--;
    return arena_copy_bytes(sentence->arena, start, (size_t)(stop - start));
}

/* "six of clubs" for the 6 of Clubs, and "Buelow" for Bülow. NULL if there is no such other spelling. */
static const char *respelt(const struct sentence *sentence, int token, int end)
{
    const struct token *first = &sentence->tokens.items[token];
    char *text = name_text(sentence, token, end);
    int number = 0;
    if (end - token > 1 && ascii_is_letter(*first->start) && token_number(sentence->arena, first, &number))
        return arena_format(sentence->arena, "%d%s", number, text + (first->end - first->start));
    for (char *at = text; *at; at++) {
        if (strchr("aou", ascii_lower(*at)) && ascii_lower(at[1]) == 'e' && at[2]) {
            memmove(at + 1, at + 2, strlen(at + 1));
            return text;
        }
    }
    return NULL;
}

static bool add_name(struct sentence *sentence, int noun, int end, const char *text, struct phrases *phrases)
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

static void add_whole_names(struct sentence *sentence, int token, struct phrases *phrases)
{
    if (same_text(sentence->tokens.items[token].key, "the"))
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
            if (match.quality == MATCH_SHORT && text_width(text) >= SHORTEST_SHORT_NAME - !on_board)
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

static bool names_units(const struct sentence *sentence, const struct phrase *phrase)
{
    return phrase->kind == WORD_NAME && sentence->scenario->rules->nouns[phrase->noun].subject;
}

static bool is_anothers(const struct sentence *sentence, const struct phrase *phrase)
{
    EACH (name, sentence->scenario->names) {
        if (name->noun == phrase->noun && name->id == phrase->value)
            return name->seat != NONE && name->seat != sentence->seat;
    }
    return false;
}

static bool gives_way_to(const struct sentence *sentence, const struct phrase *phrase,
                         const struct phrase *other)
{
    const bool other_is_word = other->kind != WORD_NAME && other->kind != WORD_LABEL;
    if (phrase->kind == WORD_NAME)
        return names_units(sentence, phrase) && other->kind == WORD_ALL && other->end == phrase->end;
    if (phrase->kind == WORD_LABEL)
        return other->kind == WORD_LABEL
                   ? other->end > phrase->end
                   : (other_is_word || names_units(sentence, other)) && other->end >= phrase->end;
    if (phrase->kind == WORD_ARM && names_units(sentence, other))
        return other->end >= phrase->end && !is_anothers(sentence, other);
    return other_is_word && other->end > phrase->end;
}

/* The longest of the vocabulary's phrases count. A game's own name for some units comes before an arm or a
 * label. */
static struct phrases strongest(const struct sentence *sentence, const struct phrases *phrases)
{
    struct phrases kept = {0};
    EACH (phrase, *phrases) {
        bool weaker = false;
        EACH (other, *phrases)
            weaker |= gives_way_to(sentence, phrase, other);
        if (!weaker)
            *LIST_ADD(sentence->arena, kept) = *phrase;
    }
    return kept;
}

static void find_phrases(struct sentence *sentence, int token, struct phrases *phrases)
{
    const struct token *word = &sentence->tokens.items[token];
    const struct stems stems = stems_of(sentence->arena, word->key);
    for (int i = 0; i < stems.count; i++)
        add_entries(sentence, shared_entries(sentence->scenario), token, stems.items[i], phrases);
    int number = 0;
    if (!strchr("+-", *word->start) && token_number(sentence->arena, word, &number))
        add_phrase(sentence, phrases,
                   (struct phrase){WORD_NUMBER, token + 1, number, word->key, .noun = NONE});
    add_whole_names(sentence, token, phrases);
    add_entries(sentence, label_entries(sentence->scenario, sentence->seat), token, stems.items[0], phrases);
    *phrases = strongest(sentence, phrases);
    bool is_a_word = false;
    EACH (phrase, *phrases)
        is_a_word |= phrase->kind != WORD_LABEL;
    if (!is_a_word)
        add_short_names(sentence, token, phrases);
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
