#include "cuttings.h"

#include "builder.h"

enum { LONGEST_NAME = 4 };

static bool names_own_units(struct outlook *outlook, const struct sentence *sentence,
                            const struct phrase *name)
{
    return name && mention_kind_of(sentence, name) == MENTION_UNITS &&
           side_of(outlook, &(struct mention){.name = name}) != SIDE_OTHER;
}

/* The first token of such a name that ends before this one, or NONE. */
static int start_of_name_before(struct outlook *outlook, struct sentence *sentence, int end)
{
    for (int first = greater(0, end - LONGEST_NAME); first < end; first++) {
        const struct phrase *name = phrase_of_kind(sentence, first, WORD_NAME);
        if (name && name->end == end && names_own_units(outlook, sentence, name))
            return first;
    }
    return NONE;
}

static bool is_comma_at(const struct sentence *sentence, int token)
{
    return token < sentence->tokens.count && *sentence->tokens.items[token].start == ',';
}

/* "and", "/" or "+" */
static bool is_joiner_at(const struct sentence *sentence, int token)
{
    return token < sentence->tokens.count && !is_comma_at(sentence, token) &&
           !sign_before(sentence, token + 1, ";") &&
           (token_is_comma(&sentence->tokens.items[token]) || has_key_at(sentence, token, "and"));
}

/* The token after the name that a comma or a joiner at this one leads to, or NONE. */
static int after_next_name(struct outlook *outlook, struct sentence *sentence, int token)
{
    const int next = token + is_comma_at(sentence, token);
    const int first = next + is_joiner_at(sentence, next);
    const struct phrase *name = first > token ? phrase_of_kind(sentence, first, WORD_NAME) : NULL;
    return names_own_units(outlook, sentence, name) ? name->end : NONE;
}

enum parting parting_at(struct outlook *outlook, struct sentence *sentence, int token)
{
    if (token == sentence->tokens.count || start_of_name_before(outlook, sentence, token) == NONE ||
        after_next_name(outlook, sentence, token) == NONE)
        return PARTS_NO_LIST;
    bool has_joiner = is_joiner_at(sentence, token);
    for (int at = token; (at = after_next_name(outlook, sentence, at)) != NONE;) {
        if (has_joiner && is_comma_at(sentence, at) && after_next_name(outlook, sentence, at) != NONE)
            return PARTS_BADLY;
        has_joiner |= is_joiner_at(sentence, at);
    }
    const int before = start_of_name_before(outlook, sentence, token) - 1;
    const bool follows_comma = before > 0 && is_comma_at(sentence, before) &&
                               start_of_name_before(outlook, sentence, before) != NONE;
    return is_joiner_at(sentence, token) && follows_comma ? PARTS_WEAKLY : PARTS_WELL;
}

bool splits_a_company(struct outlook *outlook, struct sentence *sentence, const struct clause *clause,
                      int end)
{
    if ((clause->sense != SENSE_FOLLOW && clause->sense != SENSE_MOVE) || !clause->verb ||
        !is_joiner_at(sentence, end) || parting_at(outlook, sentence, end) == PARTS_NO_LIST)
        return false;
    const struct phrase *last =
        phrase_of_kind(sentence, start_of_name_before(outlook, sentence, end), WORD_NAME);
    const int next = after_next_name(outlook, sentence, end);
    return !values_have(&clause->units, last->value) &&
           (phrase_of_kind(sentence, next, WORD_ROLE) || phrase_of_kind(sentence, next, WORD_RELATIVE) ||
            phrase_of_kind(sentence, next, WORD_COMPASS));
}

static struct orders orders_of(struct arena *arena, const struct cutting *cutting)
{
    struct orders orders = {0};
    EACH (clause, cutting->clauses.list) {
        const bool repeats =
            clause->pause && clause > cutting->clauses.list.items && clause[-1].pause > PAUSE_HOLD;
        for (int i = 0; clause->pause != PAUSE_HOLD && !repeats && i < clause->orders.count; i++)
            *LIST_ADD(arena, orders) = clause->orders.items[i];
    }
    return orders;
}

/* Sound cuts come first; and then those that take the fewest units from the order before. */
static int rank_of(const struct cutting *cutting)
{
    const enum standing_of_clause standing = cutting->clauses.standing;
    return (standing >= CLAUSE_AMBIGUOUS ? 0 : CLAUSE_AMBIGUOUS - (int)standing) * MOST_WORDS +
           cutting->inherited;
}

/* Whether two cuttings differ only in which order has some names of a list. */
static bool share_a_list(const struct cutting *a, const struct cutting *b)
{
    return a->parting && b->parting && a->inherited == b->inherited &&
           a->clauses.list.count == b->clauses.list.count;
}

/* That the rules refuse what was plainly written is no reason to part its lists elsewhere. */
static bool is_outdone(const struct cuttings *found, const struct cutting *cutting)
{
    EACH (other, *found) {
        const enum standing_of_clause standing = other->clauses.standing;
        if (share_a_list(cutting, other) && other->parting < cutting->parting &&
            (standing == CLAUSE_ILLEGAL || (standing > CLAUSE_ILLEGAL && cutting->parting == PARTS_BADLY)))
            return true;
    }
    return false;
}

struct clauses_of_line one_problem(struct arena *arena, struct span span, enum standing_of_clause standing,
                                   const char *message, const char *help)
{
    struct clauses_of_line refused = {.standing = standing};
    *LIST_ADD(arena, refused.list) = (struct clause){standing, span, .problem = {message, help, true}};
    return refused;
}

static bool is_a_rival(const struct cutting *cutting, const struct cutting *best)
{
    if (cutting == best || best->clauses.standing < CLAUSE_LATER ||
        best->clauses.standing == CLAUSE_AMBIGUOUS)
        return false;
    return rank_of(cutting) <= rank_of(best) ||
           (cutting->clauses.standing == CLAUSE_ILLEGAL && share_a_list(cutting, best) &&
            cutting->parting == best->parting);
}

struct clauses_of_line best_cutting(struct outlook *outlook, const struct cuttings *found, struct span whole)
{
    struct arena *arena = outlook->arena;
    struct cuttings kept = {0};
    EACH (cutting, *found) {
        if (!is_outdone(found, cutting))
            *LIST_ADD(arena, kept) = *cutting;
    }
    const struct cutting *best = kept.items ? kept.items : found->items;
    EACH (cutting, kept)
        best = rank_of(cutting) < rank_of(best) ? cutting : best;
    EACH (cutting, kept) {
        if (!is_a_rival(cutting, best))
            continue;
        if (cutting->clauses.standing == CLAUSE_AMBIGUOUS)
            return cutting->clauses;
        const struct orders readings[] = {orders_of(arena, best), orders_of(arena, cutting)};
        if (!have_same_effect(outlook, &readings[0], &readings[1]))
            return one_problem(arena, whole, CLAUSE_AMBIGUOUS, "this line can be read in more than one way",
                               readings_help(outlook, readings, COUNT_OF(readings)));
    }
    return best->clauses;
}
