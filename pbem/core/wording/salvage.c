/* Saves what it can of a line with words that make no order. */
#include "pbem/core/wording/amending.h"

#include <string.h>

#include "frames.h"
#include "mistakes.h"
#include "pbem/core/wording/likeness.h"

/* Each run of pieces is read once. */
enum { MOST_PIECES = 8 };

struct pieces {
    int first[MOST_PIECES];
    int end[MOST_PIECES];
    int count;
};

/* The last piece has all that is left. */
static struct pieces pieces_of(struct sentence *sentence)
{
    struct pieces pieces = {0};
    const int count = sentence->tokens.count;
    for (int token = after_boundary(sentence, 0); token < count; token = after_boundary(sentence, token)) {
        pieces.first[pieces.count] = token++;
        while (token < count &&
               (pieces.count + 1 == MOST_PIECES ||
                !(token_is_comma(&sentence->tokens.items[token]) || starts_sentence(sentence, token))))
            token++;
        pieces.end[pieces.count++] = token;
    }
    return pieces;
}

/* "March Howe, Grey and ..." */
static bool may_go_on_with_a_list(struct sentence *sentence, int token)
{
    const struct phrase *before = token > 1 ? phrase_of_kind(sentence, token - 2, WORD_NAME) : NULL;
    return before && !starts_sentence(sentence, token) &&
           sentence->scenario->rules->nouns[before->noun].subject && !names_an_enemy(sentence, token - 2);
}

/* Below words that are left out, an order must name its own units, or it would take those of the one above.
 */
static bool stands_alone(struct sentence *sentence, int first, int end)
{
    const char *text = words_between(sentence, first, end);
    const int head = greater(first, tokens_after_key(&sentence->tokens, first, "the"));
    const struct phrase *name = phrase_of_kind(sentence, head, WORD_NAME);
    const bool has_subject = name ? sentence->scenario->rules->nouns[name->noun].subject
                                  : phrase_of_kind(sentence, head, WORD_ARM) != NULL;
    const bool hangs_on =
        first && (!has_subject || has_key_among(sentence, first, end, "there,too,also,them,him") ||
                  may_go_on_with_a_list(sentence, first));
    return !hangs_on && order_hints(sentence->scenario, sentence->seat, text).names &&
           order_likeness(sentence->scenario, sentence->seat, text, NULL) == IS_AN_ORDER;
}

/* The end of the longest run of pieces from this one that makes orders, or this one's own number. */
static int end_of_run(struct sentence *sentence, const struct pieces *pieces, int first)
{
    int end = pieces->count - !first;
    while (end > first && !stands_alone(sentence, pieces->first[first], pieces->end[end - 1]))
        end--;
    return end;
}

struct draft_lines draft_of_unread(struct arena *arena, const struct scenario *scenario, int seat,
                                   const char *text)
{
    struct sentence sentence = sentence_start(arena, scenario, seat, text, 1);
    const struct pieces pieces = sentence.is_doubtful ? (struct pieces){0} : pieces_of(&sentence);
    struct draft_lines parts = {0};
    int unread = NONE; /* the first piece of the refused part in hand */
    bool has_refused = false;
    for (int i = 0; i < pieces.count;) {
        const int end = end_of_run(&sentence, &pieces, i);
        if (end == i && unread != NONE)
            parts.count--;
        unread = end > i ? NONE : unread == NONE ? i : unread;
        const int first = end > i ? i : unread;
        i = greater(end, i + 1);
        *LIST_ADD(arena, parts) = (struct draft_line){
            words_between(&sentence, pieces.first[first], pieces.end[i - 1]), unread != NONE};
        has_refused |= unread != NONE;
    }
    if (!has_refused || parts.count == 1) {
        parts.count = 0;
        *LIST_ADD(arena, parts) = (struct draft_line){text, true};
    }
    return parts;
}

struct gap draft_gap(struct arena *arena, const struct draft_lines *draft, const struct scenario *scenario,
                     int seat)
{
    const char *text = NULL;
    int refused = 0;
    EACH (line, *draft) {
        text = line->refused ? line->text : text;
        refused += line->refused;
    }
    if (refused != 1)
        return (struct gap){0};
    struct sentence sentence = sentence_start(arena, scenario, seat, text, 1);
    const int count = sentence.tokens.count;
    const int token = next_unknown_word(&sentence, 0);
    if (sentence.is_doubtful || token == count || next_unknown_word(&sentence, token + 1) < count)
        return (struct gap){0};
    const struct token *word = &sentence.tokens.items[token];
    return (struct gap){arena_copy_bytes(arena, text, (size_t)(word->start - text)),
                        word->end - (strchr(".!", word->end[-1]) != NULL)};
}
