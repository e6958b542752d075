#include "mistakes.h"

#include <string.h>

#include "frames.h"
#include "pbem/core/base/ascii.h"
#include "pbem/core/wording/amending.h"
#include "pbem/core/wording/likeness.h"
#include "pbem/core/wording/shapes.h"

enum { LONGEST_STANDING = 5, SHORT_WORD = 4, LONGEST_NAME = 2 };

int next_unknown_word(struct sentence *sentence, int token)
{
    for (int known_to = 0, at = 0; at < sentence->tokens.count; at++) {
        EACH (phrase, *phrases_at(sentence, at))
            known_to = greater(known_to, phrase->kind == WORD_REASON ? 0 : phrase->end);
        if (at >= token && known_to <= at && !token_is_comma(&sentence->tokens.items[at]))
            return at;
    }
    return sentence->tokens.count;
}

static int first_of_kind(struct sentence *sentence, enum word_kind kind)
{
    int token = 0;
    while (token < sentence->tokens.count && !phrase_of_kind(sentence, token, kind))
        token++;
    return token;
}

static bool starts_a_pattern(const struct sentence *sentence)
{
    for (int verb = 0; verb < VERB_UNREADABLE; verb++) {
        const struct verb *row = verb_of(sentence->scenario->rules, verb);
        if (!row || row->kind == VERB_RULING)
            continue;
        /* "Light infantry to Dilworth" is no try at the standing order that starts so. */
        if (row->kind == VERB_STANDING && !strchr(sentence->text, ':') &&
            sentence->tokens.count > LONGEST_STANDING)
            continue;
        EACH (key, pattern_of(sentence->scenario, verb)->elements.items[0].keys) {
            if (tokens_after_key(&sentence->tokens, 0, *key) != NONE)
                return true;
        }
    }
    return false;
}

/* One name for each thing that the word may be a slip for. */
static struct words names_near(const struct sentence *sentence, const char *key)
{
    const struct scenario *scenario = sentence->scenario;
    struct words keys = {0};
    EACH (name, scenario->names)
        words_add(sentence->arena, &keys,
                  grammar_key(sentence->arena, scenario, name->text, strlen(name->text)));
    const struct words near = slips_for(sentence->arena, key, &keys);
    struct words names = {0};
    const struct name *last = NULL;
    for (int i = 0, next = 0; i < keys.count && next < near.count; i++) {
        const struct name *name = &scenario->names.items[i];
        if (keys.items[i] != near.items[next])
            continue;
        if (!last ||
            ((last->noun != name->noun || last->id != name->id) && !same_text(last->text, name->text)))
            words_add(sentence->arena, &names, name->text);
        last = name;
        next++;
    }
    return names;
}

/* Two letters more, or another ending, make another word: "canister" is no "canter", nor "finishes"
 * "finished". */
static bool is_a_likely_slip(const char *key, const char *word)
{
    const size_t length = strlen(key);
    const size_t other = strlen(word);
    if (length <= SHORT_WORD || length > other + 1 || other > length + 1 || same_text(key, word) ||
        same_text(after_prefix(key, word), "s") || !is_one_slip_from(key, word))
        return false;
    return length != other || strncmp(key, word, length - 1) != 0 || !strchr("sdr", key[length - 1]) ||
           !strchr("sdr", word[length - 1]);
}

static const char *hint_for(const struct sentence *sentence, const struct token *token, struct arena *arena)
{
    /* A word of two letters is near to many a short name. */
    const bool is_little = strlen(token->key) <= 2 && ascii_lower(*token->start) == *token->start &&
                           !strpbrk(token->key, ASCII_DIGITS);
    struct words meant = is_little ? (struct words){0} : names_near(sentence, token->key);
    for (int noun = 0; !meant.count && noun < sentence->scenario->noun_count; noun++)
        meant = name_lookup(sentence->arena, sentence->scenario, noun, sentence->seat, token->start,
                            (size_t)(token->end - token->start))
                    .candidates;
    if (!meant.count) {
        const struct words words = lexicon_words(sentence->arena, sentence->scenario, sentence->seat);
        meant = slips_for(sentence->arena, token->key, &words);
        meant.count = meant.count && is_a_likely_slip(token->key, meant.items[0]);
    }
    return meant.count
               ? arena_format(arena, "did you mean %s?", words_join_some(sentence->arena, &meant, "or", 4))
               : "check the name, or say it in plainer words; put # before a remark";
}

/* Whether all that the patterns would complain of are words that mean nothing here either. */
static bool patterns_agree(struct sentence *sentence, const struct line *line)
{
    struct diagnostics theirs = {.arena = sentence->arena};
    struct order order;
    order_parse(sentence->scenario, sentence->seat, line->text, line->span, &order, &theirs);
    EACH (error, theirs.list) {
        int token = 0;
        while (token < sentence->tokens.count && sentence->tokens.items[token].column < error->span.column)
            token++;
        const int unknown = next_unknown_word(sentence, token);
        if (after_prefix(error->message, "there is no ") &&
            (unknown == sentence->tokens.count
                 ? token + 1 < sentence->tokens.count &&
                       sentence->tokens.items[token + 1].column < error->span.column + error->span.width
                 : unknown != token && phrase_of_kind(sentence, token, WORD_NAME) == NULL &&
                       sentence->tokens.items[token].width < error->span.width))
            return false;
    }
    return true;
}

/* A "can" that has been read past is not what stopped the line. */
static int first_barred(struct sentence *sentence)
{
    const int token = first_of_kind(sentence, WORD_BARRED);
    const bool is_read = phrase_of_kind(sentence, token, WORD_AUXILIARY) && token &&
                         next_unknown_word(sentence, token) < sentence->tokens.count;
    return is_read ? sentence->tokens.count : token;
}

static int next_comma(const struct sentence *sentence, int token)
{
    while (token < sentence->tokens.count && !token_is_comma(&sentence->tokens.items[token]))
        token++;
    return token;
}

/* Where the words from this token on give way to another order, or else the end. A lone name before a comma
 * is part of a list. */
static int end_of_fault(struct sentence *sentence, int start)
{
    const int count = sentence->tokens.count;
    const int comma = next_comma(sentence, start);
    const int next = comma < count ? after_boundary(sentence, comma) : count;
    const int after = next_comma(sentence, next);
    return comma - start > LONGEST_NAME && after > next &&
                   reads_as_orders(sentence->scenario, sentence->seat, words_between(sentence, next, after))
               ? comma
               : count;
}

/* Every word is known, and those before `start` make orders. If the others could all be put in a row, it is
 * not the last of them that is at fault. */
static void report_known_words(struct sentence *sentence, const struct line *line, int start,
                               struct diagnostics *diagnostics)
{
    const struct token *tokens = sentence->tokens.items;
    const bool asks = strchr(line->text, '?') != NULL;
    const int end = asks || start >= sentence->tokens.count ? start : end_of_fault(sentence, start);
    const bool is_whole = end == start || (!start && end == sentence->tokens.count);
    const struct span span = {line->span.line, is_whole ? line->span.column : tokens[start].column,
                              is_whole ? line->span.width : text_width(words_between(sentence, start, end))};
    const int stuck = sentence->reached;
    struct diagnostic *mistake =
        asks ? diagnose(diagnostics, span, "a question is not an order")
        : stuck >= start && stuck < end
            ? diagnose(diagnostics, span, "these words do not make an order: reading stuck at '%s'",
                       words_between(sentence, stuck, stuck + 1))
            : diagnose(diagnostics, span, "these words do not make an order of this game");
    mistake->help =
        start && !asks
            ? "the words before them do; leave these out, or give them as an order with its own units"
            : "give the units, what they do, and where; put # before a remark, or 'say' to have it passed on";
}

static void report_sentence(struct sentence *sentence, const struct line *line, struct order *order,
                            int start, bool is_part, struct diagnostics *diagnostics)
{
    const int count = sentence->tokens.count;
    const int unknown = next_unknown_word(sentence, 0);
    const int barred = first_barred(sentence);
    const bool speaks_of_game =
        first_of_kind(sentence, WORD_NAME) < count || first_of_kind(sentence, WORD_ARM) < count;
    const bool is_for_patterns =
        starts_a_pattern(sentence)
            ? unknown == count || patterns_agree(sentence, line)
            : !is_part &&
                  (!speaks_of_game || (!unknown && count > 1 && phrase_of_kind(sentence, 1, WORD_NAME)));
    if (is_for_patterns &&
        !order_parses(sentence->arena, sentence->scenario, sentence->seat, line->text, line->span, order)) {
        order_parse(sentence->scenario, sentence->seat, line->text, line->span, order, diagnostics);
        order->verb = VERB_UNREADABLE;
        return;
    }
    *order = (struct order){.verb = VERB_UNREADABLE, .span = line->span};
    const int at = lesser(unknown, barred);
    if (strchr(line->text, '?') || at == count) {
        report_known_words(sentence, line, start, diagnostics);
        return;
    }
    const struct token *token = &sentence->tokens.items[at];
    const bool shown = diagnostics->list.count < DIAGNOSTICS_KEPT;
    diagnose(diagnostics, (struct span){line->span.line, token->column, token->width},
             at == barred ? "'%s' leaves it in doubt whether this is an order"
                          : "'%s' is no name or word that an order can have",
             words_between(sentence, at, at + 1))
        ->help = at == barred
                     ? "write just what is to be done; put # before a remark, or 'say' to have it passed on"
                 : shown ? hint_for(sentence, token, diagnostics->arena)
                         : NULL;
}

void report_no_reading(struct sentence *sentence, int stuck_at, const struct line *line, struct order *order,
                       struct diagnostics *diagnostics)
{
    if (has_key_at(sentence, 0, "cancel,forget,delete,scrap,scratch") &&
        line_withdraws(sentence->scenario, sentence->seat, line->text)) {
        *order = (struct order){.verb = VERB_UNREADABLE, .span = line->span};
        diagnose(diagnostics, line->span, "this takes back none of the unplayed orders of an earlier mail")
            ->help = "name the order as it was shown to you; or send your orders without it";
        return;
    }
    int first = stuck_at;
    int end = stuck_at + 1;
    while (first > 0 && !starts_sentence(sentence, first))
        first--;
    while (end < sentence->tokens.count && !starts_sentence(sentence, end))
        end++;
    struct diagnostics theirs = {.arena = sentence->arena};
    order_parse(sentence->scenario, sentence->seat, line->text, line->span, order, &theirs);
    const bool is_a_sign =
        theirs.list.count && after_prefix(theirs.list.items[0].message, "this order has no place for");
    if (is_a_sign || (!first && end >= sentence->tokens.count)) {
        report_sentence(sentence, line, order, is_a_sign ? 0 : stuck_at, false, diagnostics);
        return;
    }
    const char *text = words_between(sentence, first, end);
    const struct line part = {
        .text = text, .span = {line->span.line, sentence->tokens.items[first].column, text_width(text)}};
    struct sentence alone =
        sentence_start(sentence->arena, sentence->scenario, sentence->seat, text, part.span.column);
    alone.reached = sentence->reached - first;
    report_sentence(&alone, &part, order, stuck_at - first, true, diagnostics);
}
