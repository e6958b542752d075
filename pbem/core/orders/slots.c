/* Turns the tokens of one slot into values. */
#include "grammar.h"

#include <string.h>

struct range {
    int first;
    int end;
};

static const struct token *token_at(const struct reading *reading, int index)
{
    return &reading->tokens->items[index];
}

static struct span span_of(const struct reading *reading, struct range range)
{
    const struct token *first = token_at(reading, range.first);
    const struct token *last = token_at(reading, range.end - 1);
    return (struct span){reading->order.span.line, first->column, last->column + last->width - first->column};
}

static const char *text_of(const struct reading *reading, struct range range)
{
    const char *start = token_at(reading, range.first)->start;
    return arena_copy_bytes(reading->arena, start, (size_t)(token_at(reading, range.end - 1)->end - start));
}

static struct name_match look_up(const struct reading *reading, int noun, struct range range)
{
    const char *text = text_of(reading, range);
    return name_lookup(reading->arena, reading->scenario, noun, reading->seat, text, strlen(text));
}

static void add_term(struct reading *reading, const struct element *element, struct range range,
                     int32_t value)
{
    const struct span span = span_of(reading, range);
    if (reading->order.count < ORDER_MAX_TERMS) {
        reading->order.terms[reading->order.count++] =
            (struct term){value, (int16_t)element->slot, (int16_t)element->noun,
                          (int16_t)lesser(span.column, INT16_MAX), (int16_t)lesser(span.width, INT16_MAX)};
    } else if (reading->mistakes++ == 0 && reading->diagnostics) {
        diagnose(reading->diagnostics, span, "too many names: the limit for one order is %d", ORDER_MAX_TERMS)
            ->help = "split it into two orders";
    }
}

/* "II III IV" is a list if each word is a whole name. */
static bool is_list_without_commas(const struct reading *reading, const struct element *element,
                                   struct range range)
{
    if (!element->list || range.end - range.first < 2)
        return false;
    for (int i = range.first; i < range.end; i++) {
        if (look_up(reading, element->noun, (struct range){i, i + 1}).quality != MATCH_EXACT)
            return false;
    }
    return true;
}

static bool is_spaced_as_written(const struct reading *reading, const struct name_match *match,
                                 struct range range)
{
    return match->name &&
           tokens_split(reading->arena, reading->scenario->grammar->folding, match->name, 0, INT16_MAX)
                   .count == range.end - range.first;
}

static void read_name(struct reading *reading, const struct element *element, struct range range)
{
    struct name_match match = look_up(reading, element->noun, range);
    const bool whole = match.quality == MATCH_EXACT;
    if (!(whole && is_spaced_as_written(reading, &match, range)) &&
        is_list_without_commas(reading, element, range)) {
        if (!whole) {
            for (int i = range.first; i < range.end; i++)
                read_name(reading, element, (struct range){i, i + 1});
            return;
        }
        /* "II I" might be III, or II and I. */
        match.quality = MATCH_AMBIGUOUS;
        words_add(reading->arena, &match.candidates,
                  scenario_name(reading->scenario, reading->arena, element->noun, match.id));
        words_add(reading->arena, &match.candidates, "a list with commas");
    }
    if (match.quality >= MATCH_SHORT) {
        reading->short_forms += match.quality == MATCH_SHORT;
        add_term(reading, element, range, match.id);
        return;
    }
    reading->mistakes++;
    if (reading->diagnostics)
        name_report(reading->scenario, element->noun, reading->seat, text_of(reading, range), &match,
                    span_of(reading, range), reading->diagnostics);
}

static bool is_and(const struct token *token)
{
    return same_text(token->key, "and");
}

static void read_pieces(struct reading *reading, const struct element *element, struct range range,
                        bool at_commas)
{
    int first = range.first;
    for (int i = first; i <= range.end; i++) {
        if (i < range.end &&
            !(at_commas ? token_is_comma(token_at(reading, i)) : is_and(token_at(reading, i))))
            continue;
        const struct range piece = {first, i};
        first = i + 1;
        if (piece.first == piece.end)
            continue;
        const bool several = at_commas && piece.end - piece.first > 1;
        if (several && look_up(reading, element->noun, piece).quality != MATCH_EXACT)
            read_pieces(reading, element, piece, false);
        else
            read_name(reading, element, piece);
    }
}

void read_slot(struct reading *reading, const struct filling *filling)
{
    const struct element *element = filling->element;
    const struct range range = {filling->first, filling->end};
    const int before = reading->order.count + reading->mistakes;
    if (element->kind != ELEMENT_NOUN)
        add_term(reading, element, range, filling->choice);
    else if (element->list)
        read_pieces(reading, element, range, true);
    if (reading->order.count + reading->mistakes == before)
        read_name(reading, element, range);
}
