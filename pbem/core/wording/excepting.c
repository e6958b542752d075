/* An order in a player's words that steps outside the rules: "4Pz to 0412 anyway because it goes by rail". */
#include "clause.h"

static struct clauses_of_line read_text(struct outlook *outlook, const char *text, struct span span,
                                        struct sentence *sentence)
{
    *sentence = sentence_start(outlook->arena, outlook->scenario, outlook->seat, text, span.column);
    return sentence->tokens.count ? clauses_of(outlook, sentence, span.line) : (struct clauses_of_line){0};
}

/* The reason is for the last thing that was ordered. False if that can have none. */
static bool give_reason(const struct scenario *scenario, struct clauses_of_line *clauses, const char *reason)
{
    struct clause *last = clauses->list.count ? &clauses->list.items[clauses->list.count - 1] : NULL;
    if (!last || last->pause || !(last->orders.count || last->problem.message))
        return false;
    EACH (order, last->orders) {
        if (!takes_exception(scenario, order->verb))
            return false;
        order->reason = reason;
    }
    return true;
}

struct clauses_of_line clauses_of_text(struct outlook *outlook, const char *text, struct span span,
                                       struct sentence *sentence)
{
    const struct exception_words words = exception_in(outlook->arena, outlook->scenario, text);
    if (words.reason) {
        struct clauses_of_line clauses = read_text(outlook, words.order, span, sentence);
        if (give_reason(outlook->scenario, &clauses, words.reason))
            return clauses;
    }
    return read_text(outlook, text, span, sentence);
}
