/* An order in its pattern's own spelling, among courtesies: "please roll me 2d6 for the assault". */
#include "clause.h"

#include <string.h>

#include "pbem/core/base/ascii.h"

bool takes_in_a_held_unit(struct outlook *outlook, const struct order *order)
{
    const struct element *actor = order->verb < MAX_VERBS && outlook->scenario->rules->stands_for
                                      ? shape_of(outlook->scenario, order->verb).actor
                                      : NULL;
    for (int i = 0; actor && i < order->count; i++) {
        const int32_t name = order->terms[i].value;
        if (order->terms[i].slot != actor->slot || outlook_member(outlook, name))
            continue;
        EACH (member, *outlook_roster(outlook)) {
            if (member->unit != NONE && (outlook->marks[member->unit] & MARK_LEFT) &&
                outlook_covers(outlook, name, member->unit))
                return true;
        }
    }
    return false;
}

static bool parses(const struct clause_context *context, const char *text, struct order *order)
{
    struct diagnostics ignored = {.arena = context->outlook->arena};
    return order_parse(context->outlook->scenario, context->outlook->seat, text, (struct span){0}, order,
                       &ignored);
}

/* The token after the filler that starts here. */
static int after_filler(struct sentence *sentence, int token, bool at_start)
{
    static const enum word_kind kinds[] = {WORD_FILLER, WORD_PRONOUN, WORD_AUXILIARY, WORD_BE, WORD_HEADLINE};
    int end = token;
    for (int i = 0; i < (at_start ? COUNT_OF(kinds) : 1) && !phrase_of_kind(sentence, token, WORD_NAME);
         i++) {
        const struct phrase *phrase = phrase_of_kind(sentence, token, kinds[i]);
        end = phrase && (token || (kinds[i] != WORD_BE && kinds[i] != WORD_AUXILIARY))
                  ? greater(end, phrase->end)
                  : end;
    }
    const struct phrase *writer = at_start ? phrase_of_kind(sentence, token, WORD_PRONOUN) : NULL;
    const bool leads_in = at_start && token &&
                          (token_is_comma(&sentence->tokens.items[token]) ||
                           same_text(sentence->tokens.items[token].key, "to"));
    return greater(writer ? writer->end : end, token + leads_in);
}

/* As in "2d6+1". */
static bool is_dice(const char *key)
{
    key += strspn(key, ASCII_DIGITS);
    return key[0] == 'd' && ascii_is_digit(key[1]);
}

/* Free text, which follows "for" or "as", loses only a courtesy at its very end. */
static const char *without_filler(struct sentence *sentence, int first, int end)
{
    struct text text = {.arena = sentence->arena};
    const struct token *tokens = sentence->tokens.items;
    while (end > first &&
           (token_is_comma(&tokens[end - 1]) || tier_in("please,pls,thanks", tokens[end - 1].key) != NONE))
        end--;
    bool is_free = false;
    for (int token = first; token < end; token++) {
        is_free |= tier_in("for,as", tokens[token].key) != NONE;
        const int next = is_free || phrase_of_kind(sentence, token, WORD_ROLE)
                             ? token
                             : after_filler(sentence, token, false);
        const char *gap = token ? tokens[token - 1].end : tokens[token].start;
        text_add_bytes(&text, gap, (size_t)((next > token ? tokens[token].start : tokens[token].end) - gap));
        token = greater(token, next - 1);
    }
    return text_string(&text);
}

/* "+1 renown", or "renown +1". */
static bool parses_as_change(const struct clause_context *context, int first, int end, struct order *order)
{
    struct sentence *sentence = context->sentence;
    for (int i = 0; i < 2 && end - first > 1; i++) {
        const int at = i ? end - 1 : first;
        const char *number = words_between(sentence, at, at + 1);
        const int name =
            first + !i + (!i && end - first > 2 && same_text(sentence->tokens.items[first + 1].key, "to"));
        if (strchr("+-", *number) && parses(context,
                                            arena_format(sentence->arena, "add %s to %s", number,
                                                         without_filler(sentence, name, end - i)),
                                            order))
            return true;
    }
    return false;
}

/* "throw 2d6 for morale". Only for dice and text, which no frame has a place for. */
static bool parses_in_other_words(const struct clause_context *context, int first, int end,
                                  struct order *order)
{
    struct sentence *sentence = context->sentence;
    EACH (verb, *phrases_at(sentence, first)) {
        if (verb->kind != WORD_VERB || verb->form == FORM_PAST || verb->end >= end ||
            tier_in("roll,mark", verb->means) == NONE)
            continue;
        if (parses(
                context,
                arena_format(sentence->arena, "%s%s", verb->means, without_filler(sentence, verb->end, end)),
                order))
            return true;
        /* "two d6", and "mark A7 dug in". */
        const struct phrase *number = phrase_of_kind(sentence, verb->end, WORD_NUMBER);
        const struct phrase *name = phrase_of_kind(sentence, verb->end, WORD_NAME);
        if (number && number->end < end && *sentence->tokens.items[number->end].key == 'd' &&
            is_dice(sentence->tokens.items[number->end].key) &&
            parses(context,
                   arena_format(sentence->arena, "%s %d%s", verb->means, number->value,
                                words_between(sentence, number->end, end)),
                   order))
            return true;
        if (name && name->end < end && !is_boundary(sentence, name->end) &&
            !phrase_of_kind(sentence, name->end, WORD_NAME) &&
            !phrase_of_kind(sentence, name->end, WORD_BARRED) &&
            parses(context,
                   arena_format(sentence->arena, "%s %s as %s", verb->means,
                                words_between(sentence, verb->end, name->end),
                                words_between(sentence, name->end, end)),
                   order))
            return true;
    }
    return false;
}

static bool parses_when_tidied(const struct clause_context *context, int first, int end, struct order *order)
{
    struct sentence *sentence = context->sentence;
    if (parses_as_change(context, first, end, order))
        return true;
    for (int next = first; first < end; first = next) {
        if (is_dice(sentence->tokens.items[first].key) &&
            parses(context, arena_format(sentence->arena, "roll %s", without_filler(sentence, first, end)),
                   order))
            return true;
        const char *word = sentence->tokens.items[first].key;
        int rest = first + 1;
        const struct phrase *verb = phrase_of_kind(sentence, first, WORD_VERB);
        if (verb && verb->end == rest && verb->form != FORM_PAST)
            word = verb->key;
        const char *as_written =
            rest < end ? words_between(sentence, first, end) +
                             (sentence->tokens.items[first].end - sentence->tokens.items[first].start)
                       : "";
        const char *tails[] = {without_filler(sentence, rest, end), as_written};
        for (int i = 0; i < COUNT_OF(tails); i++) {
            if (parses(context, arena_format(sentence->arena, "%s%s", word, tails[i]), order))
                return true;
        }
        if (parses_in_other_words(context, first, end, order))
            return true;
        next = after_filler(sentence, first, true);
        if (next == first)
            break;
    }
    return false;
}

struct clause clause_by_pattern(const struct clause_context *context, int first, int end)
{
    struct sentence *sentence = context->sentence;
    struct outlook *outlook = context->outlook;
    struct order order;
    const bool as_written = parses(context, words_between(sentence, first, end), &order);
    if (!as_written && !parses_when_tidied(context, first, end, &order))
        return (struct clause){0};
    const struct ruleset *rules = outlook->scenario->rules;
    const bool is_all_text = order.text && !order.count;
    const bool starts_sentence = sign_before(sentence, first, ".!;");
    /* Talk such as "please note that I am away" must not be taken for the order that it starts like. */
    const bool allowed = order.verb < MAX_VERBS      ? (!is_all_text || (as_written && starts_sentence))
                         : order.verb == VERB_RESIGN ? context->whole_line
                         : order.verb == VERB_WAIT   ? as_written && first
                                                     : order.verb >= VERB_SAY && order.verb <= VERB_CUT &&
                                                         as_written && starts_sentence;
    if (!allowed || (order.text && end < sentence->tokens.count) ||
        ends_decision(outlook->scenario, order.verb) ||
        (verb_of(rules, order.verb)->kind == VERB_PLAY && takes_in_a_held_unit(outlook, &order)))
        return (struct clause){0};
    struct clause clause = {.verb = order.text ? NULL : phrase_of_kind(sentence, first, WORD_VERB)};
    *LIST_ADD(outlook->arena, clause.orders) = order;
    clause.standing = standing_of(outlook, &clause.orders);
    return clause;
}
