#include "pbem/core/base/text.h"

#include <stdlib.h>
#include <string.h>

#include "pbem/core/base/ascii.h"
#include "pbem/core/base/numbers.h"

void text_add_bytes(struct text *text, const char *bytes, size_t length)
{
    if (!text->data || text->length + length >= text->capacity) {
        text->capacity = text->length * 2 + length + 64;
        char *larger = arena_alloc(text->arena, text->capacity);
        if (text->data)
            memcpy(larger, text->data, text->length);
        text->data = larger;
    }
    memcpy(text->data + text->length, bytes, length);
    text->length += length;
    text->data[text->length] = '\0';
}

void text_add(struct text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_format(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_add(text, arena_vformat(text->arena, format, arguments));
    va_end(arguments);
}

const char *text_string(const struct text *text)
{
    return text->data ? text->data : "";
}

void words_add(struct arena *arena, struct words *words, const char *word)
{
    *LIST_ADD(arena, *words) = word;
}

bool words_have(const struct words *words, const char *word)
{
    EACH (each, *words) {
        if (ascii_starts_with(*each, word) && !(*each)[strlen(word)])
            return true;
    }
    return false;
}

const char *words_join(struct arena *arena, const struct words *words, const char *conjunction)
{
    struct text text = {.arena = arena};
    for (int i = 0; i < words->count; i++) {
        if (i > 0 && i == words->count - 1 && conjunction)
            text_format(&text, " %s ", conjunction);
        else if (i > 0)
            text_add(&text, ", ");
        text_add(&text, words->items[i]);
    }
    return text_string(&text);
}

const char *words_join_some(struct arena *arena, const struct words *words, const char *conjunction, int most)
{
    if (words->count <= most)
        return words_join(arena, words, conjunction);
    const struct words first = {.items = words->items, .count = most};
    return arena_format(arena, "%s and %d more", words_join(arena, &first, NULL), words->count - most);
}

struct words words_split(struct arena *arena, const char *string, char separator)
{
    struct words words = {.capacity = 1};
    for (const char *at = string; (at = strchr(at, separator)); at++)
        words.capacity++;
    words.items = ARENA_ARRAY(arena, const char *, words.capacity);
    for (char *piece = arena_copy(arena, string); piece && *piece;) {
        words_add(arena, &words, piece);
        piece = strchr(piece, separator);
        if (piece)
            *piece++ = '\0';
    }
    return words;
}

const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

bool same_text(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

const char *after_prefix(const char *string, const char *prefix)
{
    const size_t length = strlen(prefix);
    return strncmp(string, prefix, length) == 0 ? string + length : NULL;
}

const char *after_keyword(const char *line, const char *keyword)
{
    const char *rest = after_prefix(line, keyword);
    if (!rest || (*rest && *rest != ' ' && *rest != '\n'))
        return NULL;
    return rest + (*rest == ' ');
}

char *trimmed(struct arena *arena, const char *text, size_t length)
{
    char *start = arena_copy_bytes(arena, text, length);
    while (ascii_is_space(*start))
        start++;
    for (char *end = start + strlen(start); end > start && ascii_is_space(end[-1]); end--)
        end[-1] = '\0';
    return start;
}

bool read_integer(const char *string, int *number)
{
    const char *digits = string + (*string == '-' || *string == '+');
    const size_t length = strspn(digits, "0123456789");
    if (length == 0 || length > 9 || digits[length])
        return false;
    *number = (int)strtol(string, NULL, 10);
    return true;
}

int count_characters(const char *string, size_t length)
{
    int count = 0;
    for (size_t i = 0; i < length; i++)
        count += ((unsigned char)string[i] & 0xC0U) != 0x80U;
    return count;
}

int text_width(const char *string)
{
    return count_characters(string, strlen(string));
}

enum { LONGEST_COMPARED = 40 };

static int lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

/* Insertions, deletions, changes and swaps of neighbours each cost 1. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    cost[a_length][b_length] = 0;
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const int change = lower(a[i - 1]) != lower(b[j - 1]);
            cost[i][j] = lesser(lesser(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + change);
            if (i > 1 && j > 1 && lower(a[i - 1]) == lower(b[j - 2]) && lower(a[i - 2]) == lower(b[j - 1]))
                cost[i][j] = lesser(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a_length][b_length];
}

const char *nearest_word(const char *word, const struct words *candidates)
{
    if (strlen(word) > LONGEST_COMPARED)
        return NULL;
    const int length = (int)strlen(word);
    int limit = length <= 4 ? 2 : length / 3 + 2;
    const char *nearest = NULL;
    EACH (candidate, *candidates) {
        const size_t other = strlen(*candidate);
        if (other > LONGEST_COMPARED || abs((int)other - length) >= limit)
            continue;
        const int distance = edit_distance(word, length, *candidate, (int)other);
        if (distance < limit) {
            limit = distance;
            nearest = *candidate;
        }
    }
    return nearest;
}

bool is_one_slip_from(const char *word, const char *other)
{
    return strlen(word) <= LONGEST_COMPARED && strlen(other) <= LONGEST_COMPARED &&
           edit_distance(word, (int)strlen(word), other, (int)strlen(other)) == 1;
}

struct words slips_for(struct arena *arena, const char *word, const struct words *candidates)
{
    enum { LONG_WORD = 7 };
    struct words nearest = {0};
    if (strlen(word) > LONGEST_COMPARED)
        return nearest;
    const int length = (int)strlen(word);
    int most = length < LONG_WORD ? 1 : 2;
    EACH (candidate, *candidates) {
        const size_t other = strlen(*candidate);
        if (other > LONGEST_COMPARED || abs((int)other - length) > most)
            continue;
        const int distance = edit_distance(word, length, *candidate, (int)other);
        if (distance < most)
            nearest.count = 0;
        if (distance <= most) {
            most = distance;
            words_add(arena, &nearest, *candidate);
        }
    }
    return nearest;
}
