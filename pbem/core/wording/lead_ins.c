#include "lead_ins.h"

#include <string.h>

#include "frames.h"
#include "pbem/core/base/ascii.h"
#include "pbem/core/orders/talk.h"
#include "pbem/core/play/plan.h"

static size_t bullet_length(const char *text)
{
    static const char *const bullets[] = {"\u2022", "\u00B7", "\u2013", "\u2014", "\u25E6", "\u25AA",
                                          "\u25CF", "\u2043", "* ",     "- ",     "+ "};
    for (int i = 0; i < COUNT_OF(bullets); i++) {
        if (after_prefix(text, bullets[i]))
            return strlen(bullets[i]);
    }
    if (text[0] == '-' && ascii_is_letter(text[1]))
        return 1;
    /* "Op 1:", where a card gives several. */
    const size_t op = ascii_starts_with(text, "op ") ? strspn(text + strlen("op "), ASCII_DIGITS) : 0;
    if (op == 1 && text[strlen("op 1")] == ':')
        return strlen("op 1:");
    const char *label = text + (*text == '(');
    const size_t digits = strspn(label, ASCII_DIGITS);
    const size_t length = digits ? digits : ascii_is_letter(*label);
    const bool closed =
        label[length] == ')' || (digits && label[length] == '.' && !ascii_is_digit(label[length + 1]));
    return length && length <= 2 && closed ? (size_t)(label - text) + length + 1 + (label[length + 1] == ')')
                                           : 0;
}

const char *after_lead_in(const struct scenario *scenario, const char *text)
{
    SCOPED_ARENA(scratch);
    text += bullet_length(text);
    text += strspn(text, "-* \t");
    for (size_t length = strcspn(text, " ,:");
         text[length] && is_cue(grammar_key(&scratch, scenario, text, length), CUE_AFTERTHOUGHT);
         length = strcspn(text, " ,:"))
        text += length + strspn(text + length, " ,:");
    return text;
}

/* A number with no stop after it is a list's only if a unit's name follows, and it is no part of a name. */
static size_t bare_number_length(const struct scenario *scenario, int seat, const char *text)
{
    const size_t digits = strspn(text, ASCII_DIGITS);
    if (!digits || digits > 2 || text[digits] != ' ')
        return 0;
    SCOPED_ARENA(scratch);
    struct sentence sentence = sentence_start(&scratch, scenario, seat, text, 0);
    const struct phrase *name = sentence.tokens.count > 2 && !phrase_of_kind(&sentence, 0, WORD_NAME)
                                    ? phrase_of_kind(&sentence, 1, WORD_NAME)
                                    : NULL;
    EACH (piece, opening_view(scenario, seat)->pieces) {
        if (name && name->noun == plan_noun(scenario->rules, "a unit") &&
            same_text(piece->name, scenario_name(scenario, &scratch, name->noun, name->value)))
            return digits;
    }
    return 0;
}

/* The token after the longest of these phrases, or NONE. */
static int after_one_of(const struct sentence *sentence, int token, const char *const *keys)
{
    int end = NONE;
    for (; *keys; keys++)
        end = greater(end, tokens_after_key(&sentence->tokens, token, *keys));
    return end;
}

struct drawing {
    int end; /* the token after it; 0 if there is none */
    int32_t chit;
    bool repeats;
};

static struct drawing drawing_at(struct sentence *sentence, int first)
{
    static const char *const openers[] = {"when", "whenever", "once", "assoonas", "if", "on", NULL};
    static const char *const drawers[] = {"idraw", "wedraw", "iget", "youdraw", NULL};
    static const char *const chits[] = {"chit", "army", "command", "turn", "go", "activation", NULL};
    static const char *const comings[] = {
        "comes",       "comesup",          "comeup",        "comesout",    "comesround",
        "comesaround", "comesoutofthecup", "turnsup",       "isup",        "isdrawn",
        "getsdrawn",   "getspulled",       "getspicked",    "ispulled",    "ispicked",
        "isactive",    "isactivated",      "getsactivated", "activates",   "acts",
        "getstomove",  "canmove",          "comesupnext",   "isdrawnnext", NULL};
    const int noun = plan_noun(sentence->scenario->rules, "a chit");
    int token = noun == NONE ? NONE : after_one_of(sentence, first, openers);
    if (token == NONE)
        return (struct drawing){0};
    const bool drawn = after_one_of(sentence, token, drawers) != NONE;
    token = greater(token, after_one_of(sentence, token, drawers));
    token +=
        token < sentence->tokens.count && tier_in("the,my,its", sentence->tokens.items[token].key) != NONE;
    EACH (name, *phrases_at(sentence, token)) {
        if (name->kind != WORD_NAME || name->noun != noun)
            continue;
        const int named = after_one_of(sentence, name->end, chits);
        const int come = after_one_of(sentence, greater(named, name->end), comings);
        /* `if Kluck is drawn` is a condition of its own, which is tested at once. */
        const bool tests = same_text(sentence->tokens.items[first].key, "if") && come != NONE &&
                           same_text(sentence->tokens.items[greater(named, name->end)].key, "is");
        const bool is_turn = named != NONE && name->possessive &&
                             !same_text(sentence->tokens.items[name->end].key, "army") &&
                             !same_text(sentence->tokens.items[name->end].key, "command");
        if (!tests && (come != NONE || drawn || is_turn))
            return (struct drawing){greater(come, greater(named, name->end)), name->value,
                                    same_text(sentence->tokens.items[first].key, "whenever")};
    }
    return (struct drawing){0};
}

/* The orders keep their column where they can, so that a mistake in them is pointed at. */
static const char *as_plan(const struct sentence *sentence, struct drawing drawing, const char *orders,
                           int column)
{
    const struct scenario *scenario = sentence->scenario;
    const bool goes_on = ascii_starts_with(orders, "and ");
    const char *condition = arena_format(
        sentence->arena, "%s %s is drawn%s", drawing.repeats ? "whenever" : "when",
        scenario_name(scenario, sentence->arena, plan_noun(scenario->rules, "a chit"), drawing.chit),
        *orders && !goes_on ? "," : "");
    return *orders ? arena_format(sentence->arena, "%s%*s%s", condition,
                                  greater(1, column - text_width(condition)), "", orders)
                   : condition;
}

static const char *with_plain_condition(struct arena *arena, const struct scenario *scenario, int seat,
                                        const char *text)
{
    SCOPED_ARENA(scratch);
    struct sentence sentence = sentence_start(&scratch, scenario, seat, text, 0);
    const int count = sentence.tokens.count;
    struct drawing drawing = drawing_at(&sentence, 0);
    drawing = drawing.end ? drawing : drawing_at(&sentence, after_boundary(&sentence, 0));
    if (drawing.end) {
        const int next = tokens_skip_commas(&sentence.tokens, drawing.end);
        const struct token *rest = next < count ? &sentence.tokens.items[next] : NULL;
        return arena_copy(arena,
                          as_plan(&sentence, drawing, rest ? rest->start : "", rest ? rest->column : 0));
    }
    struct order order;
    /* What follows a list of orders might be meant for the last alone, and what follows talk is talk. */
    for (int token = 1; token < count && !is_boundary(&sentence, token - 1); token++) {
        drawing = drawing_at(&sentence, token);
        if (drawing.end == count && !order_parses(&scratch, scenario, seat, text, (struct span){0}, &order))
            return arena_copy(arena, as_plan(&sentence, drawing, words_between(&sentence, 0, token), 0));
    }
    return text;
}

/* Where a later sentence of the line starts a plan, or NULL. Talk keeps all of its line. */
static const char *start_of_plan(const struct scenario *scenario, int seat, const char *text)
{
    SCOPED_ARENA(scratch);
    struct sentence sentence = sentence_start(&scratch, scenario, seat, text, 0);
    struct order order;
    for (int token = 1; token < sentence.tokens.count; token++) {
        if (sign_before(&sentence, token, ".!;") &&
            drawing_at(&sentence, after_boundary(&sentence, token)).end)
            return order_parses(&scratch, scenario, seat, text, (struct span){0}, &order)
                       ? NULL
                       : sentence.tokens.items[token].start;
    }
    return NULL;
}

/* It may well tell of moves and plans, which are then no orders. */
static bool is_private_talk(const struct scenario *scenario, int seat, const char *text)
{
    SCOPED_ARENA(scratch);
    struct order order;
    return line_may_be_private(scenario, text) &&
           order_parses(&scratch, scenario, seat, text, (struct span){0}, &order) && order.verb == VERB_SAY;
}

void add_with_plain_lead_in(struct arena *arena, const struct scenario *scenario, int seat,
                            const struct line *line, struct block *block)
{
    size_t length = bullet_length(line->text);
    length = length ? length : bare_number_length(scenario, seat, line->text);
    length += strspn(line->text + length, " \t");
    if (is_private_talk(scenario, seat, line->text + length)) {
        const int column = line->span.column + count_characters(line->text, length);
        const char *text = line->text + length;
        *LIST_ADD(arena, block->lines) =
            (struct line){text, {line->span.line, column, text_width(text)}, line->comment};
        return;
    }
    const bool may_plan = scenario->rules->chit_noun && !strchr(line->text, '?');
    for (const char *at = line->text + (line->text[length] ? length : 0), *next; at; at = next) {
        next = may_plan ? start_of_plan(scenario, seat, at) : NULL;
        const char *text = next ? trimmed(arena, at, (size_t)(next - at)) : at;
        const int column = line->span.column + count_characters(line->text, (size_t)(at - line->text));
        *LIST_ADD(arena, block->lines) =
            (struct line){may_plan ? with_plain_condition(arena, scenario, seat, text) : text,
                          {line->span.line, column, text_width(text)},
                          line->comment};
    }
}
