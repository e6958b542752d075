/* An order in its pattern's own spelling, among courtesies: "please roll me 2d6 for the assault". */
#include "clause.h"
#include "notations.h"

#include <string.h>

#include "pbem/core/base/ascii.h"

enum { MOST_SKIPPED = 5 }; /* phrases of filler before the verb */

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

bool loses_a_part(const struct order *order, const struct clause *other)
{
    if (other->orders.count != 1 || other->orders.items[0].verb != order->verb)
        return false;
    unsigned slots[2] = {0};
    for (int i = 0; i < order->count; i++)
        slots[0] |= SLOT_BIT(order->terms[i].slot);
    for (int i = 0; i < other->orders.items[0].count; i++)
        slots[1] |= SLOT_BIT(other->orders.items[0].terms[i].slot);
    return (slots[0] != slots[1] && !(slots[1] & ~slots[0])) ||
           (order->text && !other->orders.items[0].text && slots[0] == slots[1]);
}

static bool parses(const struct clause_context *context, const char *text, struct order *order)
{
    return order_parses(context->outlook->arena, context->outlook->scenario, context->outlook->seat, text,
                        (struct span){0}, order);
}

/* The token after the filler that starts here. */
static int after_filler(struct sentence *sentence, int token, bool at_start)
{
    static const enum word_kind kinds[] = {WORD_FILLER, WORD_PRONOUN, WORD_AUXILIARY, WORD_BE, WORD_HEADLINE};
    int end = token;
    for (int i = 0; i < (at_start ? COUNT_OF(kinds) : 1) && !phrase_of_kind(sentence, token, WORD_NAME);
         i++) {
        const struct phrase *phrase = phrase_of_kind(sentence, token, kinds[i]);
        const bool is_telling =
            phrase && phrase->means && tier_in("victory,andadvance,numbered,keep", phrase->means) != NONE;
        end = phrase && !is_telling && (token || (kinds[i] != WORD_BE && kinds[i] != WORD_AUXILIARY))
                  ? greater(end, phrase->end)
                  : end;
    }
    const struct phrase *writer = at_start ? phrase_of_kind(sentence, token, WORD_PRONOUN) : NULL;
    const bool leads_in = at_start && token &&
                          (token_is_comma(&sentence->tokens.items[token]) ||
                           same_text(sentence->tokens.items[token].key, "to"));
    return greater(writer ? writer->end : end, token + leads_in);
}

/* Free text, which follows "for" or "as", loses only a courtesy at its very end. */
const char *without_filler(struct sentence *sentence, int first, int end)
{
    struct text text = {.arena = sentence->arena};
    const struct token *tokens = sentence->tokens.items;
    while (end > first && (token_is_comma(&tokens[end - 1]) || is_cue(tokens[end - 1].key, CUE_COURTESY)))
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

/* The end of a sentence is no part of an order's free text. */
static const char *without_stop(struct arena *arena, const char *text)
{
    const size_t length = strlen(text);
    return length && strchr(".!", text[length - 1]) ? arena_copy_bytes(arena, text, length - 1) : text;
}

static bool parses_when_tidied(const struct clause_context *context, int first, int end, struct order *order)
{
    struct sentence *sentence = context->sentence;
    for (int before = NONE, skipped = 0; first < end && first != before;
         first = after_filler(sentence, before = first, true)) {
        if (skipped++ > MOST_SKIPPED ||
            (before != NONE && is_cue(sentence->tokens.items[first - 1].key, CUE_ARTICLE) &&
             phrase_of_kind(sentence, first, WORD_VERB)))
            return false;
        const struct token *token = &sentence->tokens.items[first];
        const struct phrase *verb = phrase_of_kind(sentence, first, WORD_VERB);
        if (!verb && !phrase_of_kind(sentence, first, WORD_NAME) &&
            after_filler(sentence, first, true) > first)
            continue;
        const char *word = verb && verb->end == first + 1 && verb->form != FORM_PAST ? verb->key : token->key;
        const char *spellings[] = {
            as_rebuilding(context->outlook, sentence, first, end),
            arena_format(sentence->arena, "%s%s", word, without_filler(sentence, first + 1, end)),
            arena_format(sentence->arena, "%s%s", word,
                         words_between(sentence, first, end) + (token->end - token->start)),
            as_roll(sentence, first, end),
            as_mark(sentence, first, end),
            as_change(sentence, first, end),
            as_play(sentence, first, end),
        };
        for (int i = 0; i < COUNT_OF(spellings); i++) {
            if (spellings[i] && parses(context, without_stop(sentence->arena, spellings[i]), order))
                return true;
        }
    }
    return false;
}

bool may_start_a_pattern(const struct clause_context *context, int first, int end)
{
    struct sentence *sentence = context->sentence;
    const struct phrase *name = phrase_of_kind(sentence, first, WORD_NAME);
    const bool names_first =
        name && phrases_at(sentence, first)->count == 1 && name->noun == unit_noun(sentence->scenario);
    return !names_first || sign_before(sentence, end - 1, ":") || as_change(sentence, first, end) ||
           as_rebuilding(context->outlook, sentence, first, end);
}

/* Free text with a figure in it, or that goes on after a comma or an "and", may be more of the order, or
 * another order, or a remark on it. */
static bool hides_more(struct sentence *sentence, int end, const char *text)
{
    const int length = grammar_tokens(sentence->arena, sentence->scenario, text, 0, MOST_WORDS).count;
    for (int token = greater(end - length, 1); token < end; token++) {
        if ((token > end - length && is_boundary(sentence, token)) ||
            phrase_of_kind(sentence, token, WORD_BARRED) || phrase_of_kind(sentence, token, WORD_BE))
            return true;
    }
    return strpbrk(text, ASCII_DIGITS) != NULL;
}

/* With no tokens unless the order plays a card. */
static struct sentence text_of_play(const struct outlook *outlook, const struct order *order)
{
    const bool plays = order->text && order_is_a(outlook->scenario, order, "play");
    return sentence_start(outlook->arena, outlook->scenario, outlook->seat, plays ? order->text : "", 1);
}

bool hides_an_order(const struct outlook *outlook, const struct order *order)
{
    struct sentence text = text_of_play(outlook, order);
    bool is_past_a_stop = false;
    for (int token = 1; token < text.tokens.count; token++) {
        is_past_a_stop |= token_is_comma(&text.tokens.items[token]) || sign_before(&text, token, ".!:");
        const struct phrase *name = is_past_a_stop ? phrase_of_kind(&text, token, WORD_NAME) : NULL;
        if (name && name->noun == unit_noun(outlook->scenario) &&
            (tokens_after_key(&text.tokens, name->end, "to") != NONE ||
             phrase_of_kind(&text, name->end, WORD_VERB)))
            return true;
    }
    return false;
}

bool runs_past_its_use(const struct outlook *outlook, const struct order *order)
{
    struct sentence text = text_of_play(outlook, order);
    for (int token = 1; token < text.tokens.count; token++) {
        const char *key = text.tokens.items[token - 1].key;
        if (starts_sentence(&text, token))
            return true;
        if ((is_cue(key, CUE_CARD_POINTS) || same_text(key, "event")) &&
            (is_boundary(&text, token) || sign_before(&text, token, ":")))
            return !has_key_among(&text, token, lesser(token + 2, text.tokens.count), "not");
    }
    return hides_an_order(outlook, order);
}

struct clause clause_by_pattern(const struct clause_context *context, int first, int end)
{
    struct sentence *sentence = context->sentence;
    struct outlook *outlook = context->outlook;
    struct order order;

    const char *seal = as_seal(sentence, first, end);
    const char *headed = seal ? seal : as_cut(sentence, first, end);
    const char *use = as_play(sentence, first, end);
    const bool as_written = parses(context,
                                   headed ? headed
                                   : use  ? use
                                   : end < sentence->tokens.count
                                       ? without_stop(sentence->arena, words_between(sentence, first, end))
                                       : words_between(sentence, first, end),
                                   &order);
    if (!as_written && !parses_when_tidied(context, first, end, &order))
        return (struct clause){0};
    const struct ruleset *rules = outlook->scenario->rules;
    const bool is_all_text = order.text && !order.count;
    const bool stands_alone = headed || sign_before(sentence, first, ".!;");
    /* Talk such as "please note that I am away" must not be taken for the order that it starts like. */
    const bool allowed = order.verb < MAX_VERBS      ? (!is_all_text || (as_written && stands_alone))
                         : order.verb == VERB_RESIGN ? context->whole_line
                         : order.verb == VERB_WAIT
                             ? as_written && first
                             : order.verb >= VERB_SAY && order.verb <= VERB_CUT && as_written && stands_alone;
    if (!allowed || (!as_written && order.text && hides_more(sentence, end, order.text) && !use) ||
        (order.text && as_written && end < sentence->tokens.count && !use &&
         (is_all_text || !starts_sentence(sentence, end) ||
          head_tier(outlook->scenario, order.verb, "play") == NONE)) ||
        ends_decision(outlook->scenario, order.verb) || runs_past_its_use(outlook, &order) ||
        (verb_of(rules, order.verb)->kind == VERB_PLAY && takes_in_a_held_unit(outlook, &order)))
        return (struct clause){0};
    struct clause clause = {.verb = order.text ? NULL : phrase_of_kind(sentence, first, WORD_VERB)};
    *LIST_ADD(outlook->arena, clause.orders) = order;
    clause.standing = standing_of(outlook, &clause.orders);
    return clause;
}
