#include "rivals.h"

#include "clause.h"
#include "descriptions.h"
#include "pbem/core/play/plan.h"
#include "pbem/core/wording/wording.h"

bool does_something(const struct sides *sides, const struct order *order)
{
    return order->verb < MAX_VERBS ? !ends_decision(sides->outlook->scenario, order->verb)
                                   : order->verb != VERB_CUT && order->verb != VERB_DONE &&
                                         order->verb != VERB_END_IF && order->verb != VERB_END_PLAN;
}

struct parts parts_of(const struct sides *sides, const struct words *lines)
{
    const struct block block = block_of_lines(sides->arena, lines);
    const struct orders orders =
        block_read(&block, sides->game, sides->seat, &(struct diagnostics){.arena = sides->arena});
    struct parts parts = {0};
    EACH (line, *lines)
        LIST_ADD(sides->arena, parts)->text = *line;
    EACH (order, orders) {
        if (order->span.line >= 1 && order->span.line <= parts.count)
            *LIST_ADD(sides->arena, parts.items[order->span.line - 1].orders) = *order;
    }
    return parts;
}

/* Not by words such as "the rest", which would here be said of the units that have orders already. */
static struct value_list units_held_by(const struct sides *sides, const char *text)
{
    struct outlook outlook = outlook_copy(sides->arena, sides->outlook);
    struct sentence sentence;
    const struct clauses_of_line clauses =
        clauses_of_text(&outlook, text, (struct span){1, 1, text_width(text)}, &sentence);
    struct value_list held = {0};
    for (int token = 0; token < sentence.tokens.count; token++) {
        if (phrase_of_kind(&sentence, token, WORD_ALL) || phrase_of_kind(&sentence, token, WORD_REST))
            return held;
    }
    EACH (clause, clauses.list) {
        EACH (unit, clause->left)
            *LIST_ADD(sides->arena, held) = *unit;
    }
    return held;
}

/* ---- Orders that give way unit by unit ---- */

int actor_slot(const struct sides *sides, const struct order *order)
{
    const struct element *actor =
        order->verb < MAX_VERBS ? shape_of(sides->outlook->scenario, order->verb).actor : NULL;
    return actor ? actor->slot : NONE;
}

static bool are_of_a_kind(const struct scenario *scenario, const struct order *a, const struct order *b)
{
    static const char moves[] = "move,march,advance";
    return a->verb == b->verb || (order_is_a(scenario, a, moves) && order_is_a(scenario, b, moves));
}

static bool is_for_unit(const struct sides *sides, const struct order *order, int32_t unit)
{
    const int slot = actor_slot(sides, order);
    for (const struct term *term = order->terms; term < order->terms + order->count; term++) {
        if (term->slot == slot &&
            (term->value == unit || (term->noun == unit_noun(sides->outlook->scenario) &&
                                     outlook_covers(sides->outlook, term->value, unit))))
            return true;
    }
    return false;
}

static bool attacks_now(const struct scenario *scenario, const struct order *order)
{
    return !order->in_plan && order_is_a(scenario, order, "attack,blitz");
}

static bool are_one_attack(struct outlook *outlook, const struct order *a, const struct order *b)
{
    if (!attacks_now(outlook->scenario, a) || !attacks_now(outlook->scenario, b))
        return false;
    const int32_t place = place_aimed_at(outlook, a);
    return place != NONE && place == place_aimed_at(outlook, b);
}

/* Whether a unit has an old order of the same kind as this new one. */
static bool had_its_like(const struct sides *sides, const struct order *new, int32_t unit)
{
    EACH (part, sides->old) {
        EACH (old, part->orders) {
            if (are_of_a_kind(sides->outlook->scenario, new, old) && is_for_unit(sides, old, unit))
                return true;
        }
    }
    return false;
}

/* A unit that stays where it is may still turn and fire, unless it stays "instead". So too an order of a
 * new kind goes beside a unit's others, unless it is given "instead". */
static bool takes_unit(const struct sides *sides, const struct part *new, const struct order *old,
                       int32_t unit, enum rivalry rivalry)
{
    if (values_have(&new->held, unit) &&
        (rivalry == RIVALRY_OF_ALL || sides->says_instead ||
         !order_is_a(sides->outlook->scenario, old, "fire,bombard,turn,face")))
        return true;
    EACH (order, new->orders) {
        if ((new->says_only || sides->says_instead) && are_one_attack(sides->outlook, order, old))
            return true;
        if (order->in_plan == old->in_plan && is_for_unit(sides, order, unit) &&
            (rivalry == RIVALRY_OF_ALL || are_of_a_kind(sides->outlook->scenario, order, old) ||
             (sides->says_instead && new->orders.count == 1 && !had_its_like(sides, order, unit))))
            return true;
    }
    return false;
}

/* A `pass` that only leads to a line's phase is not the one that ends the orders. */
static bool repeats(const struct sides *sides, const struct part *new, const struct order *old)
{
    const bool ends = ends_decision(sides->outlook->scenario, old->verb);
    if (ends && old->span.line < sides->last_deed)
        return false;
    EACH (order, new->orders) {
        if (order->verb != VERB_UNREADABLE && order_equal(order, old) &&
            (!ends || order + 1 == new->orders.items + new->orders.count))
            return true;
    }
    return false;
}

/* The first new line that takes this unit from an old order, or NULL. */
static const struct part *taker_of(const struct sides *sides, const struct order *old, int32_t unit,
                                   enum rivalry rivalry)
{
    EACH (new, sides->new) {
        if (rivalry != RIVALRY_NONE && takes_unit(sides, new, old, unit, rivalry))
            return new;
    }
    return NULL;
}

static bool is_ordered_above(const struct sides *sides, const struct order *old, int32_t unit)
{
    for (int i = 0; i < old->span.line - 1; i++) {
        if (takes_unit(sides, &sides->old.items[i], old, unit, RIVALRY_OF_KIND))
            return true;
    }
    return false;
}

/* Those of a group that an old order moves, if the new lines take some of them but not the group; else none.
 */
static struct value_list members_if_split(const struct sides *sides, const struct order *old, int32_t name,
                                          enum rivalry rivalry)
{
    struct outlook *outlook = sides->outlook;
    struct value_list members = {0};
    if (outlook_member(outlook, name) || taker_of(sides, old, name, rivalry))
        return members;
    bool is_split = false;
    EACH (member, *outlook_roster(outlook)) {
        if (member->piece->seat != sides->seat || is_a_general(member->piece) ||
            !outlook_covers(outlook, name, member->unit))
            continue;
        *LIST_ADD(sides->arena, members) = member->unit;
        is_split |= taker_of(sides, old, member->unit, rivalry) != NULL;
    }
    struct value_list moved = {0};
    for (int i = 0; is_split && i < members.count; i++) {
        if (could_act(outlook, members.items[i]) && !is_ordered_above(sides, old, members.items[i]))
            *LIST_ADD(sides->arena, moved) = members.items[i];
    }
    return moved;
}

static struct order with_groups_spelt_out(const struct sides *sides, const struct order *old,
                                          enum rivalry rivalry)
{
    struct order spelt = *old;
    spelt.count = 0;
    for (const struct term *term = old->terms; term < old->terms + old->count; term++) {
        const struct value_list members =
            term->slot == actor_slot(sides, old) && term->noun == unit_noun(sides->outlook->scenario)
                ? members_if_split(sides, old, term->value, rivalry)
                : (struct value_list){0};
        if (spelt.count + greater(members.count, 1) > ORDER_MAX_TERMS)
            return *old;
        if (!members.count)
            spelt.terms[spelt.count++] = *term;
        EACH (unit, members) {
            spelt.terms[spelt.count] = *term;
            spelt.terms[spelt.count++].value = *unit;
        }
    }
    return spelt;
}

struct remains remains_of(const struct sides *sides, const struct order *old, enum rivalry rivalry)
{
    struct remains remains = {.kept = *old, .lost = *old};
    remains.kept.count = remains.lost.count = 0;
    const int slot = actor_slot(sides, old);
    const struct order spelt = with_groups_spelt_out(sides, old, rivalry);
    for (const struct term *term = spelt.terms; term < spelt.terms + spelt.count; term++) {
        const struct part *taker = term->slot == slot ? taker_of(sides, old, term->value, rivalry) : NULL;
        remains.rival = remains.rival ? remains.rival : taker;
        if (!taker)
            remains.kept.terms[remains.kept.count++] = *term;
        if (taker || term->slot != slot)
            remains.lost.terms[remains.lost.count++] = *term;
    }
    EACH (new, sides->new) {
        if (!remains.is_repeated && repeats(sides, new, old)) {
            remains.rival = new;
            remains.is_repeated = true;
        }
    }
    remains.is_gone =
        remains.is_repeated || (remains.rival && order_value(&remains.kept, slot, NONE) == NONE);
    return remains;
}

/* ---- Lines that give way whole ---- */

static bool opens_a_plan(const struct part *part)
{
    const int keyword = part->orders.count ? keyword_of(part->orders.items) : NONE;
    return keyword == KEYWORD_WHEN || keyword == KEYWORD_WHENEVER;
}

/* A new plan takes the place of one with the same condition. */
static void supplant_plans(struct sides *sides)
{
    const struct part *supplanter = NULL;
    EACH (old, sides->old) {
        const struct order *first = old->orders.items;
        if (opens_a_plan(old) || (first && !first->in_plan && first->verb != VERB_END_PLAN))
            supplanter = NULL;
        EACH (new, sides->new) {
            if (opens_a_plan(old) && opens_a_plan(new) && order_equal(first, new->orders.items))
                supplanter = new;
        }
        old->supplanter = supplanter;
    }
}

/* The one old line, among the refused or else among the good, that is just an order with this verb; or NULL.
 */
static struct part *only_with_verb(const struct sides *sides, int verb, bool refused)
{
    struct part *found = NULL;
    EACH (old, sides->old) {
        if (old->refused != refused || !old->orders.count || old->orders.items[0].verb != verb ||
            old->orders.items[0].in_plan)
            continue;
        if (found || old->orders.count > 1)
            return NULL;
        found = old;
    }
    return found;
}

static bool is_a_rival(const struct sides *sides, const struct part *new)
{
    EACH (old, sides->old) {
        EACH (order, old->orders) {
            if (remains_of(sides, order, RIVALRY_OF_KIND).rival == new)
                return true;
        }
    }
    return false;
}

/* A card or a speech has no unit by which to tell the order that it is meant for. */
static void supplant_by_verb(struct sides *sides)
{
    const bool has_refused = sides->has_refused;
    EACH (new, sides->new) {
        const struct order *order = new->orders.count == 1 ? new->orders.items : NULL;
        if (!order || order->in_plan || !does_something(sides, order) ||
            !(has_refused ? actor_slot(sides, order) == NONE
                          : sides->says_instead && !is_a_rival(sides, new)))
            continue;
        struct part *old = only_with_verb(sides, order->verb, has_refused);
        if (old)
            old->supplanter = new;
    }
}

struct sides sides_of(struct arena *arena, const struct amendment *amendment, const struct game *game,
                      int seat)
{
    struct sides sides = {arena, game, seat, .outlook = ARENA_NEW(arena, struct outlook),
                          .says_instead = amendment->change == CHANGE_INSTEAD};
    *sides.outlook = outlook_start(arena, game->position.scenario, seat, game_stand_in(arena, game, seat));
    struct words old = {0};
    EACH (line, amendment->draft)
        words_add(arena, &old, line->text);
    sides.old = parts_of(&sides, &old);
    EACH (part, sides.old) {
        const int number = (int)(part - sides.old.items) + 1;
        part->refused = amendment->draft.items[number - 1].refused;
        sides.has_refused |= part->refused;
        sides.last_deed = part->refused ? number : sides.last_deed;
        EACH (order, part->orders) {
            sides.last_deed = does_something(&sides, order) ? number : sides.last_deed;
            sides.has_a_good_deed |= does_something(&sides, order) && !part->refused;
        }
    }
    sides.new = parts_of(&sides, &amendment->lines);
    EACH (part, sides.new) {
        const struct sentence sentence = sentence_start(arena, game->position.scenario, seat, part->text, 1);
        part->says_only = has_key_among(&sentence, 0, sentence.tokens.count, "only,alone,just");
        part->held = units_held_by(&sides, part->text);
        /* By itself a hold ends the decision, which it does not do among other orders. */
        if (part->held.count && part->orders.count == 1 && !does_something(&sides, part->orders.items))
            part->orders.count = 0;
    }
    if (amendment->change != CHANGE_ADDS)
        supplant_plans(&sides);
    supplant_by_verb(&sides);
    return sides;
}
