/* Names that are written short, in ways that no scenario spells out. */
#include "index.h"

#include <string.h>

#include "pbem/core/base/ascii.h"
#include "pbem/core/play/plan.h"

enum { LONGEST_LIST = 12 }; /* tokens */
enum { LONGEST_NUMBER = 3, SHORTEST_NICKNAME = 5, LONGEST_CONTRACTION = 3 };

static bool is_number(const struct token *token)
{
    return *token->key && !token->key[strspn(token->key, ASCII_DIGITS)];
}

static bool is_joint(const struct token *token)
{
    return token_is_comma(token) || same_text(token->key, "and");
}

static bool may_head_a_list(const struct sentence *sentence, int token)
{
    const struct token *tokens = sentence->tokens.items;
    return !token || token_is_comma(&tokens[token - 1]) || sign_before(sentence, token, ".!;:") ||
           tier_in("and,with,w,the,then", tokens[token - 1].key) != NONE;
}

/* "5 and 7 Pz" are 5Pz and 7Pz. A number elsewhere than at the head of a list may be a distance. */
void add_shared_suffix(struct sentence *sentence, int token, struct phrases *phrases)
{
    const struct token *tokens = sentence->tokens.items;
    const int noun = plan_noun(sentence->scenario->rules, "a unit");
    if (noun == NONE || !may_head_a_list(sentence, token))
        return;
    int last = token;
    while (last + 2 < sentence->tokens.count && last - token < LONGEST_LIST && is_number(&tokens[last]) &&
           is_joint(&tokens[last + 1]))
        last += 2;
    const size_t digits = strspn(tokens[last].key, ASCII_DIGITS);
    if (last > token && digits && tokens[last].key[digits] &&
        add_name(sentence, noun, last + 1, tokens[last].key, &(struct phrases){0}))
        add_name(sentence, noun, token + 1,
                 arena_format(sentence->arena, "%s%s", tokens[token].key, tokens[last].key + digits),
                 phrases);
    if (last == token || !digits || tokens[last].key[digits] || last + 1 == sentence->tokens.count ||
        !add_name(sentence, noun, last + 2, name_text(sentence, last, last + 2), &(struct phrases){0}))
        return;
    add_name(
        sentence, noun, token + 1,
        arena_format(sentence->arena, "%s %s", tokens[token].key, name_text(sentence, last + 1, last + 2)),
        phrases);
}

static const char *ordinal(struct arena *arena, const char *figures, size_t length)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const int last = figures[length - 1] - '0';
    const bool is_teen = length > 1 && figures[length - 2] == '1';
    return arena_format(arena, "%.*s%s", (int)length, figures, endings[is_teen || last > 3 ? 0 : last]);
}

/* "3 Div" and "3 & 4 Bdes". "2 divisions" are a count, and so may "1 division" be. */
static void add_cardinal(struct sentence *sentence, int noun, int token, struct phrases *phrases)
{
    static const char *const kinds[][2] = {
        {"div", "division"}, {"bde", "brigade"}, {"brig", "brigade"}, {"army", "army"}, {"corps", "corps"}};
    const struct token *tokens = sentence->tokens.items;
    int head = token + 1;
    while (head + 2 < sentence->tokens.count && head - token < LONGEST_LIST && is_joint(&tokens[head]) &&
           is_number(&tokens[head + 1]))
        head += 2;
    const bool is_listed =
        head > token + 1 || (token > 1 && is_joint(&tokens[token - 1]) && is_number(&tokens[token - 2]));
    const char *number = ordinal(sentence->arena, tokens[token].key, strlen(tokens[token].key));
    for (int i = 0; head < sentence->tokens.count && i < COUNT_OF(kinds); i++) {
        const bool is_capital = ascii_lower(*tokens[head].start) != *tokens[head].start;
        const char *rest = is_capital ? after_prefix(tokens[head].key, kinds[i][1]) : NULL;
        if (!rest && !same_text(kinds[i][0], "corps"))
            rest = after_prefix(tokens[head].key, kinds[i][0]);
        const int end = head == token + 1 ? head + 1 : token + 1;
        if (rest && (!*rest || (is_listed && same_text(rest, "s"))) &&
            !add_name(sentence, noun, end, arena_format(sentence->arena, "%s %s", number, kinds[i][1]),
                      phrases))
            add_name(sentence, noun, end, number, phrases);
    }
}

/* The 2 of "A1/2/3". */
static void add_shared_prefix(struct sentence *sentence, int noun, int token, struct phrases *phrases)
{
    const struct token *tokens = sentence->tokens.items;
    int head = token;
    while (head > 1 && is_number(&tokens[head]) && *tokens[head - 1].start == '/')
        head -= 2;
    const int letters = (int)strcspn(tokens[head].key, ASCII_DIGITS);
    if (head < token && letters && tokens[head].key[letters])
        add_name(sentence, noun, token + 1,
                 arena_format(sentence->arena, "%.*s%s", letters, tokens[head].key, tokens[token].key),
                 phrases);
}

/* The only unit of the seat's whose name is these figures and then letters: 198 for 198Inf, 101st for 101e.
 * If the seat has none, a long ordinal may be an enemy.
 */
static void add_unit_of_number(struct sentence *sentence, int noun, int token, struct phrases *phrases)
{
    const char *key = sentence->tokens.items[token].key;
    const char *figures = arena_copy_bytes(sentence->arena, key, strspn(key, ASCII_DIGITS));
    const char *names[2] = {NULL}; /* the seat's own, and another's */
    int counts[2] = {0};
    EACH (piece, opening_view(sentence->scenario, sentence->seat)->pieces) {
        const char *rest = after_prefix(piece->name, figures);
        /* An ordinal that some units have in their labels means those. */
        if (piece->seat == sentence->seat && key[strlen(figures)] &&
            (label_has(sentence->scenario, piece->label, key) ||
             label_has(sentence->scenario, piece->group, key)))
            return;
        if (rest && ascii_is_letter(*rest)) {
            names[piece->seat != sentence->seat] = piece->name;
            counts[piece->seat != sentence->seat]++;
        }
    }
    const bool is_anothers = !counts[0] && key[strlen(figures)] && strlen(figures) > 1;
    if (counts[is_anothers] == 1)
        add_name(sentence, noun, token + 1, names[is_anothers], phrases);
}

/* Whether a list of numbers has no word after it that could be part of a name, as "31 and 269 attack" has
 * not. */
static bool ends_in_a_number(struct sentence *sentence, int token)
{
    const struct token *tokens = sentence->tokens.items;
    const int first = token;
    while (token + 2 < sentence->tokens.count && token - first < LONGEST_LIST &&
           is_joint(&tokens[token + 1]) && ascii_is_digit(*tokens[token + 2].key))
        token += 2;
    return is_number(&tokens[token]) &&
           (token + 1 == sentence->tokens.count || sign_before(sentence, token + 1, ".!;") ||
            phrase_of_kind(sentence, token + 1, WORD_VERB) || phrase_of_kind(sentence, token + 1, WORD_ROLE));
}

void add_numbered_name(struct sentence *sentence, int token, struct phrases *phrases)
{
    const struct token *word = &sentence->tokens.items[token];
    const int noun = plan_noun(sentence->scenario->rules, "a unit");
    const size_t digits = strspn(word->key, ASCII_DIGITS);
    bool is_named = false;
    EACH (phrase, *phrases)
        is_named |= phrase->kind == WORD_NAME;
    if (noun == NONE || !digits || digits > LONGEST_NUMBER || *word->key == '0' || is_named)
        return;
    if (same_text(word->key + digits, "a"))
        add_name(sentence, noun, token + 1,
                 arena_format(sentence->arena, "%s Army", ordinal(sentence->arena, word->key, digits)),
                 phrases);
    if (same_text(word->key, ordinal(sentence->arena, word->key, digits)))
        add_unit_of_number(sentence, noun, token, phrases);
    if (!is_number(word))
        return;
    const int before = phrases->count;
    add_cardinal(sentence, noun, token, phrases);
    add_shared_prefix(sentence, noun, token, phrases);
    /* In "20 and 7 Pz" it would be a Pz. */
    const bool is_listed =
        token + 2 < sentence->tokens.count && is_joint(word + 1) && ascii_is_digit(*word[2].key);
    const bool shares = is_listed && !ends_in_a_number(sentence, token);
    if (phrases->count == before && digits > 1 && !shares &&
        (may_head_a_list(sentence, token) || (is_listed && same_text(word[1].key, "and")) ||
         add_name(sentence, noun, token, name_text(sentence, token - 1, token), &(struct phrases){0})))
        add_unit_of_number(sentence, noun, token, phrases);
}

void take_in_glosses(struct sentence *sentence, struct phrases *phrases)
{
    EACH (name, *phrases) {
        const int gloss = greater(name->end, tokens_after_key(&sentence->tokens, name->end, "at"));
        if (name->kind != WORD_NAME || gloss >= sentence->tokens.count ||
            (gloss == name->end && *sentence->tokens.items[gloss].start != '('))
            continue;
        struct phrases same = {0};
        if (add_name(sentence, name->noun, gloss + 1, name_text(sentence, gloss, gloss + 1), &same) &&
            same.items[0].value == name->value)
            name->end = gloss + 1;
    }
}

/* Whether a word is one of a name's, or is written in capitals and is its initials. */
static bool is_nickname(const char *word, const char *name)
{
    const size_t length = strlen(word);
    size_t matched = 0;
    size_t count = 0;
    for (const char *at = name; *at; at += strspn(at, " "), count++) {
        const size_t size = strcspn(at, " ");
        if (size == length && length >= SHORTEST_NICKNAME && *at != ascii_lower(*at) &&
            ascii_starts_with(at, word))
            return true;
        matched += count < length && *at == word[count] && (count || *at != ascii_lower(*at));
        at += size;
    }
    return length > 1 && matched == length && count == length;
}

bool is_contraction(const char *key, const char *name)
{
    const char *rest = key;
    for (const char *at = name; *at && *rest; at++)
        rest += *at == *rest;
    return *key == *name && !*rest;
}

/* "Gd" for the Guard and "C1" for Cav1: a name's first and last letters, and no vowel after the first. */
static void add_contraction(struct sentence *sentence, int token, struct phrases *phrases)
{
    const struct token *word = &sentence->tokens.items[token];
    const size_t length = strlen(word->key);
    const int noun = plan_noun(sentence->scenario->rules, "a unit");
    if (noun == NONE || length < 2 || length > LONGEST_CONTRACTION ||
        ascii_lower(*word->start) == *word->start || strpbrk(word->key + 1, "aeiouy") ||
        !word->key[strspn(word->key, "ivx")])
        return;
    const char *name = NULL;
    int count = 0;
    EACH (piece, opening_view(sentence->scenario, sentence->seat)->pieces) {
        const char *key = grammar_key(sentence->arena, sentence->scenario, piece->name, strlen(piece->name));
        if (piece->seat == sentence->seat && is_contraction(word->key, key) &&
            key[strlen(key) - 1] == word->key[length - 1] &&
            same_text(key + strcspn(key, ASCII_DIGITS), word->key + strcspn(word->key, ASCII_DIGITS))) {
            name = piece->name;
            count++;
        }
    }
    if (count == 1)
        add_name(sentence, noun, token + 1, name, phrases);
}

/* "Sluices" for Open the Sluices, "FM" for Forced March, and "Zepps". Of pieces and places, only the last. */
void add_nicknames(struct sentence *sentence, int token, struct phrases *phrases)
{
    const struct scenario *scenario = sentence->scenario;
    const char *word = name_text(sentence, token, token + 1);
    const size_t length = strlen(word);
    const int place = plan_noun(scenario->rules, "a place");
    add_contraction(sentence, token, phrases);
    EACH (name, scenario->names) {
        const struct noun *noun =
            name->noun < scenario->rules->noun_count ? &scenario->rules->nouns[name->noun] : NULL;
        if (noun && !noun->subject && !noun->expected && name->noun != place &&
            !same_text(noun->key, scenario->rules->piece_noun) &&
            (name->seat == NONE || name->seat == sentence->seat) && is_nickname(word, name->text))
            add_name(sentence, name->noun, token + 1, name->text, phrases);
    }
    for (int noun = 0; length >= SHORTEST_NICKNAME - 1 && word[length - 1] == 's' &&
                       ascii_is_letter(word[length - 2]) && noun < scenario->rules->noun_count;
         noun++) {
        const struct name_match match =
            name_lookup(sentence->arena, scenario, noun, sentence->seat, word, length - 1);
        if (match.quality == MATCH_SHORT && noun != place && match.name[strlen(match.name) - 1] == 's')
            add_name(sentence, noun, token + 1, match.name, phrases);
    }
}

/* The whole name that these words are, or are short for; or NULL. */
static const char *name_meant(const struct sentence *sentence, int noun, const char *text)
{
    const struct name_match match =
        name_lookup(sentence->arena, sentence->scenario, noun, sentence->seat, text, strlen(text));
    return match.quality == MATCH_EXACT ? text : match.quality >= MATCH_SHORT ? match.name : NULL;
}

void add_shared_word(struct sentence *sentence, int token, struct phrases *phrases)
{
    const int noun = plan_noun(sentence->scenario->rules, "a unit");
    const int word = token + 3;
    if (noun == NONE || word >= sentence->tokens.count ||
        !same_text(sentence->tokens.items[token + 1].key, "and") || sign_before(sentence, word, ".!:;"))
        return;
    for (int end = word + 1; end <= lesser(word + 2, sentence->tokens.count); end++) {
        const char *first =
            name_meant(sentence, noun,
                       arena_format(sentence->arena, "%s %s", name_text(sentence, token, token + 1),
                                    name_text(sentence, word, end)));
        if (first && name_meant(sentence, noun, name_text(sentence, word - 1, end)))
            add_name(sentence, noun, token + 1, first, phrases);
    }
}

void add_unprefixed_name(struct sentence *sentence, int token, struct phrases *phrases)
{
    const char *word = name_text(sentence, token, token + 1);
    const int noun = plan_noun(sentence->scenario->rules, "a unit");
    if (noun == NONE || word[strspn(word, "IVX")])
        return;
    EACH (piece, opening_view(sentence->scenario, sentence->seat)->pieces) {
        const char *dash = strchr(piece->name, '-');
        if (piece->seat == sentence->seat && dash && same_text(dash + 1, word))
            add_name(sentence, noun, token + 1, piece->name, phrases);
    }
}

/* "9C" and "KH", for a playing card. "AS" is a word first. */
void add_card_code(struct sentence *sentence, int token, struct phrases *phrases)
{
    static const char *const ranks[][2] = {{"a", "Ace"}, {"k", "King"}, {"q", "Queen"}, {"j", "Jack"}};
    static const char *const suits[] = {"clubs", "diamonds", "hearts", "spades"};
    const char *key = sentence->tokens.items[token].key;
    const size_t length = strlen(key);
    if (length < 2 || length > 3 || phrases->count)
        return;
    const char *rank = arena_copy_bytes(sentence->arena, key, length - 1);
    if (rank[strspn(rank, ASCII_DIGITS)] && length > 2)
        return;
    for (int i = 0; i < COUNT_OF(ranks); i++)
        rank = same_text(rank, ranks[i][0]) ? ranks[i][1] : rank;
    for (int i = 0; i < COUNT_OF(suits); i++) {
        for (int noun = 0; key[length - 1] == *suits[i] && noun < sentence->scenario->rules->noun_count;
             noun++)
            add_name(sentence, noun, token + 1, arena_format(sentence->arena, "%s of %s", rank, suits[i]),
                     phrases);
    }
}
