/* Lines that take back some unplayed orders: "forget the attack on Huy", "cancel Foy's move", "Soye instead
 * of Foy". */
#include "rivals.h"

#include "mistakes.h"
#include "pbem/core/wording/shapes.h"

/* Each has all the unplayed orders read again. */
enum { MOST_WITHDRAWALS = 6 };

static const char TAKING_BACK[] = "cancel,forget,drop,remove,delete,scrap,scratch,skip,omit,without,no,not";

/* The units of "Soye instead of Foy". */
struct exchange {
    const struct phrase *new;
    const struct phrase *old; /* NULL for any other line */
};

static struct exchange exchange_in(struct sentence *sentence)
{
    const struct tokens *tokens = &sentence->tokens;
    const struct phrase *new = phrase_of_kind(sentence, has_key_at(sentence, 0, "the,use,send"), WORD_NAME);
    const int of = new ? greater(tokens_after_key(tokens, new->end, "insteadof"),
                                 tokens_after_key(tokens, new->end, "ratherthan"))
                       : NONE;
    const struct phrase *old =
        of == NONE ? NULL : phrase_of_kind(sentence, of + has_key_at(sentence, of, "the"), WORD_NAME);
    return old && old->end == tokens->count && old->noun == unit_noun(sentence->scenario) &&
                   new->noun == old->noun
               ? (struct exchange){new, old}
               : (struct exchange){0};
}

bool line_withdraws(const struct scenario *scenario, int seat, const char *text)
{
    SCOPED_ARENA(scratch);
    struct sentence sentence = sentence_start(&scratch, scenario, seat, text, 1);
    if (exchange_in(&sentence).old)
        return true;
    bool says_which = false;
    for (int token = 1; token < sentence.tokens.count; token++) {
        const bool goes_on =
            token_is_comma(&sentence.tokens.items[token]) && !phrase_of_kind(&sentence, token + 1, WORD_NAME);
        if (goes_on || starts_sentence(&sentence, token) || has_key_at(&sentence, token, cues[CUE_SUPPOSES]))
            return false;
        says_which |=
            phrase_of_kind(&sentence, token, WORD_NAME) || phrase_of_kind(&sentence, token, WORD_VERB);
    }
    return says_which && has_key_at(&sentence, 0, TAKING_BACK) &&
           !token_is_comma(&sentence.tokens.items[1]) &&
           next_unknown_word(&sentence, 1) == sentence.tokens.count;
}

static bool is_named(struct outlook *outlook, const struct term *term, const struct phrase *name)
{
    if (name->noun == term->noun)
        return name->value == term->value || (term->noun == unit_noun(outlook->scenario) &&
                                              outlook_covers(outlook, name->value, term->value));
    /* A target may be known by its place. */
    return name->noun == place_noun(outlook->scenario) && term->noun == unit_noun(outlook->scenario) &&
           place_of_goal(outlook, term->noun, term->value) == name->value && has_enemy(outlook, name->value);
}

/* A line that takes something back. */
struct withdrawal {
    struct sentence sentence;
    bool takes_moves; /* for "the attack", where no order is called so */
};

static bool is_of_verb(struct outlook *outlook, const struct withdrawal *line, const struct order *order,
                       const struct phrase *verb)
{
    const struct element *goal = shape_of(outlook->scenario, order->verb).goal;
    if (verb->value == SENSE_ATTACK && goal && order_is_a(outlook->scenario, order, "move"))
        return line->takes_moves && has_enemy(outlook, place_aimed_at(outlook, order));
    /* Only the nearest of its meanings, or "the attack" would be any card or volley too. */
    const int tier = head_tier(outlook->scenario, order->verb, verb->means);
    return tier == 0 || order_is_a(outlook->scenario, order, verb->key) ||
           (same_text(verb->key, "attack") && order_is_a(outlook->scenario, order, "charge,blitz")) ||
           (same_text(verb->key, "move") && order_is_a(outlook->scenario, order, "march,advance,fly"));
}

/* Whether every name and verb of the line is the order's. `named` gets a flag for each term. */
static bool describes(struct outlook *outlook, struct withdrawal *line, const struct order *order,
                      bool *named)
{
    struct sentence *sentence = &line->sentence;
    for (int token = 1, next = 2; token < sentence->tokens.count; token = next++) {
        bool must_fit = false;
        bool fits = false;
        EACH (phrase, *phrases_at(sentence, token)) {
            bool is_so = phrase->kind == WORD_VERB && is_of_verb(outlook, line, order, phrase);
            for (int i = 0; phrase->kind == WORD_NAME && i < order->count; i++) {
                named[i] |= is_named(outlook, &order->terms[i], phrase);
                is_so |= is_named(outlook, &order->terms[i], phrase);
            }
            must_fit |= phrase->kind == WORD_VERB || (phrase->kind >= WORD_NAME && phrase->kind <= WORD_REST);
            fits |= is_so || (phrase->kind == WORD_FILLER && !phrase->means);
            next = is_so ? greater(next, phrase->end) : next;
        }
        if (must_fit && !fits)
            return false;
    }
    return true;
}

struct share {
    struct order kept;
    struct order lost;
    bool keeps;
    bool loses;
};

static struct share exchanged(struct exchange exchange, const struct order *order)
{
    struct share share = {*order, *order, .keeps = true};
    for (struct term *term = share.kept.terms; term < share.kept.terms + order->count; term++) {
        const bool is_old = term->noun == exchange.old->noun && term->value == exchange.old->value;
        term->value = is_old ? exchange.new->value : term->value;
        share.loses |= is_old;
    }
    return share;
}

/* What a line leaves of an order: its other units, if it names only some. */
static struct share left_by(const struct sides *sides, struct withdrawal *line, const struct order *order)
{
    const struct exchange exchange = exchange_in(&line->sentence);
    if (exchange.old)
        return exchanged(exchange, order);
    bool named[ORDER_MAX_TERMS] = {false};
    if (order->verb >= MAX_VERBS || !does_something(sides, order) ||
        !describes(sides->outlook, line, order, named))
        return (struct share){*order, .keeps = true};
    const int slot = actor_slot(sides, order);
    struct share share = {*order, *order, .loses = true};
    share.kept.count = share.lost.count = 0;
    for (int i = 0; i < order->count; i++) {
        if (order->terms[i].slot != slot || !named[i])
            share.kept.terms[share.kept.count++] = order->terms[i];
        if (order->terms[i].slot != slot || named[i])
            share.lost.terms[share.lost.count++] = order->terms[i];
    }
    share.keeps = share.kept.count < order->count && order_value(&share.kept, slot, NONE) != NONE;
    share.lost = share.keeps ? share.lost : *order;
    return share;
}

/* False if the line takes nothing from the draft. */
static bool withdraw(const struct sides *sides, struct withdrawal *line, struct draft_lines *draft,
                     struct words *left_out)
{
    struct arena *arena = sides->arena;
    const struct scenario *scenario = sides->outlook->scenario;
    struct words lines = {0};
    EACH (old, *draft)
        words_add(arena, &lines, old->text);
    const struct parts parts = parts_of(sides, &lines);
    const int before = left_out->count;
    struct draft_lines kept = {0};
    for (int i = 0; i < draft->count; i++) {
        const int lines_before = kept.count;
        const int lost_before = left_out->count;
        bool is_plain = true;
        EACH (order, parts.items[i].orders)
            is_plain &= !order->in_plan && order->verb <= VERB_CUT;
        for (int j = 0; is_plain && j < parts.items[i].orders.count; j++) {
            const struct share share = left_by(sides, line, &parts.items[i].orders.items[j]);
            if (share.loses)
                words_add(arena, left_out, order_print(arena, scenario, &share.lost));
            if (share.keeps)
                *LIST_ADD(arena, kept) =
                    (struct draft_line){order_print(arena, scenario, &share.kept), draft->items[i].refused};
        }
        if (left_out->count == lost_before) {
            kept.count = lines_before;
            *LIST_ADD(arena, kept) = draft->items[i];
        }
    }
    *draft = kept;
    return left_out->count > before;
}

static bool take_back(struct arena *arena, const struct game *game, int seat, const char *text,
                      struct draft_lines *draft, struct words *left_out)
{
    const struct sides sides = sides_of(arena, &(struct amendment){0}, game, seat);
    struct withdrawal line = {sentence_start(arena, game->position.scenario, seat, text, 1), false};
    if (withdraw(&sides, &line, draft, left_out))
        return true;
    line.takes_moves = true;
    return withdraw(&sides, &line, draft, left_out);
}

struct amendment without_withdrawals(struct arena *arena, const struct amendment *amendment,
                                     const struct game *game, int seat, struct words *left_out)
{
    struct amendment rest = {amendment->draft, .change = amendment->change};
    int tries = 0;
    EACH (line, amendment->lines) {
        if (!line_withdraws(game->position.scenario, seat, *line) || tries++ >= MOST_WITHDRAWALS ||
            !take_back(arena, game, seat, *line, &rest.draft, left_out))
            words_add(arena, &rest.lines, *line);
    }
    if (left_out->count && !rest.draft.count && !rest.lines.count)
        words_add(arena, &rest.lines, "done");
    return rest;
}
