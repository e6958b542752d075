/* Whether a scope is met, and the rules, terrain and values that special rules then give (7.1, 7.2). */
#include "rules.h"

#include <stdlib.h>

enum verdict { FAILS, NOT_KNOWN, HOLDS };

static enum verdict both(enum verdict a, enum verdict b)
{
    return a < b ? a : b;
}

static bool is_among(const struct words *words, const char *word)
{
    EACH (item, *words) {
        if (same_text(*item, word))
            return true;
    }
    return false;
}

static bool is_the_time(const struct position *position, const struct scope *scope)
{
    bool in_turn = !scope->turns.count;
    EACH (turns, scope->turns)
        in_turn |= state_of(position)->turn >= turns->low && state_of(position)->turn <= turns->high;
    bool in_force = !scope->cards.count;
    EACH (card, scope->cards)
        in_force |= card_sequel(position, *card)->in_force != 0;
    return in_turn && in_force &&
           (!scope->phases.count || is_among(&scope->phases, this_phase(position)->name));
}

static enum verdict judge_seat(const struct position *position, const struct scope *scope, int seat)
{
    enum verdict verdict = !scope->seats                 ? HOLDS
                           : seat == NONE                ? NOT_KNOWN
                           : scope->seats & VIEWER(seat) ? HOLDS
                                                         : FAILS;
    EACH (test, scope->tracks) {
        if (seat == NONE && setup_of(position)->tracks.items[test->track].each)
            verdict = both(verdict, NOT_KNOWN);
        else if (!ot_in_range(ot_range_id(test->range), *track_now(position, test->track, seat)))
            return FAILS;
    }
    return verdict;
}

static enum verdict judge_class(const struct position *position, const struct scope *scope,
                                struct subject subject)
{
    if (!scope->classes.count)
        return HOLDS;
    if (subject.piece != NONE)
        return is_among(&scope->classes, face_of(position, subject.piece)->class_name) ? HOLDS : FAILS;
    for (int i = 0; subject.side && i < subject.side->count; i++) {
        if (is_among(&scope->classes, face_of(position, subject.side->items[i])->class_name))
            return HOLDS;
    }
    return subject.side ? FAILS : NOT_KNOWN;
}

static bool is_held(const struct position *position, struct subject subject)
{
    const struct setup *setup = setup_of(position);
    for (int i = 0; setup->map.board->places.items[subject.place].objective && i < setup->objectives.count;
         i++) {
        if (setup->objectives.items[i].place == subject.place)
            return subject.seat != NONE && *holder_of(position, i) != NONE &&
                   are_allied(position, subject.seat, *holder_of(position, i));
    }
    return false;
}

/* So a card or a phase can ask that a seat holds a place. */
static bool holds_any(const struct position *position, const struct scope *scope, struct subject subject)
{
    EACH (place, scope->places) {
        subject.place = *place;
        if (is_held(position, subject))
            return true;
    }
    return false;
}

int ot_compare_ids(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

static enum verdict judge_place(const struct position *position, const struct scope *scope,
                                struct subject subject)
{
    if (!scope->terrains.count && !scope->places.count && !scope->held)
        return HOLDS;
    if (subject.place == NONE)
        return scope->held && scope->places.count && subject.seat != NONE &&
                       !holds_any(position, scope, subject)
                   ? FAILS
                   : NOT_KNOWN;
    const int32_t place = subject.place;
    const bool fits =
        (!scope->terrains.count ||
         is_among(&scope->terrains, ot_terrain_at(&setup_of(position)->map, place)->name)) &&
        (!scope->places.count ||
         bsearch(&place, scope->places.items, (size_t)scope->places.count, sizeof place, ot_compare_ids)) &&
        (!scope->held || is_held(position, subject));
    return fits ? HOLDS : FAILS;
}

static enum verdict judge(const struct position *position, const struct scope *scope, struct subject subject)
{
    if (!scope)
        return HOLDS;
    if (!is_the_time(position, scope))
        return FAILS;
    enum verdict verdict =
        both(judge_seat(position, scope, subject.seat), judge_class(position, scope, subject));
    if (scope->roles)
        verdict = both(verdict, subject.role == NONE                  ? NOT_KNOWN
                                : scope->roles & VIEWER(subject.role) ? HOLDS
                                                                      : FAILS);
    if (verdict != FAILS)
        verdict = both(verdict, judge_place(position, scope, subject));
    return scope->unless ? both(verdict, (enum verdict)(HOLDS - judge(position, scope->unless, subject)))
                         : verdict;
}

bool ot_applies(const struct position *position, const struct scope *scope, struct subject subject)
{
    return judge(position, scope, subject) == HOLDS;
}

bool ot_may_apply(const struct position *position, const struct scope *scope, struct subject subject)
{
    return judge(position, scope, subject) != FAILS;
}

/* ---- What special rules change ---- */

int ot_special_rule(const struct position *position, enum rule rule, struct subject subject)
{
    const struct setup *setup = setup_of(position);
    if (setup->waived & RULE_BIT(rule))
        return 0;
    for (int i = setup->specials.count - 1; i >= 0; i--) {
        const struct special *special = &setup->specials.items[i];
        if ((special->rules.given & RULE_BIT(rule)) && ot_applies(position, special->when, subject))
            return special->rules.of[rule];
    }
    return setup->rules.of[rule];
}

bool ot_is_forbidden(const struct position *position, int verb, struct subject subject)
{
    const struct setup *setup = setup_of(position);
    if (!(setup->forbidden & VERB_BIT(verb)) || is_unbound(position))
        return false;
    for (int i = setup->specials.count - 1; i >= 0; i--) {
        const struct special *special = &setup->specials.items[i];
        if ((special->rules.permits & VERB_BIT(verb)) && ot_may_apply(position, special->when, subject))
            return false;
        if ((special->rules.forbids & VERB_BIT(verb)) && ot_applies(position, special->when, subject))
            return true;
    }
    return (setup->rules.forbids & ~setup->rules.permits & VERB_BIT(verb)) != 0;
}

bool ot_must_be_near(const struct position *position, int seat)
{
    bool must = setup_of(position)->rules.of[RULE_ADJACENCY];
    EACH (special, setup_of(position)->specials) {
        const bool is_asked = special->rules.of[RULE_ADJACENCY];
        struct subject subject = of_seat(position->scenario->team_count ? NONE : seat);
        if ((special->rules.given & RULE_BIT(RULE_ADJACENCY)) &&
            (is_asked ? ot_applies : ot_may_apply)(position, special->when, subject))
            must = is_asked;
    }
    return must;
}

/* `all` opens no closed ground, and leaves rivers alone, whose costs are added to the rest. */
static bool is_changed_by(const struct terrain *printed, const struct terrain_change *change)
{
    return change->terrain.name ? same_text(change->terrain.name, printed->name)
                                : printed->cost != HEX_UNREACHED && !same_text(printed->name, "river");
}

struct terrain ot_terrain_for(const struct position *position, const struct terrain *printed,
                              struct subject subject)
{
    struct terrain terrain = *printed;
    EACH (special, setup_of(position)->specials) {
        EACH (change, special->terrains) {
            if (!is_changed_by(printed, change) || !ot_applies(position, special->when, subject))
                continue;
            if (change->cost || change->terrain.class_costs.count)
                terrain.class_costs = change->terrain.class_costs;
            terrain.cost = change->cost ? change->terrain.cost : terrain.cost;
            terrain.shift = change->shift ? change->terrain.shift : terrain.shift;
            terrain.modifier = change->modifier ? change->terrain.modifier : terrain.modifier;
            terrain.defence = change->defence ? change->terrain.defence : terrain.defence;
        }
    }
    return terrain;
}

int ot_changed(int number, struct value_change change)
{
    const int results[] = {
        [PLUS] = number + change.amount,
        [TIMES] = number * change.amount,
        [DIVIDED_BY] = (number + change.amount - 1) / greater(change.amount, 1),
        [SET_TO] = change.amount,
    };
    return clamped(results[change.by], 0, LARGEST);
}

int ot_factor_for(const struct position *position, enum factor factor, struct subject subject)
{
    const bool has_none = face_of(position, subject.piece)->factors[factor] == NONE;
    int number = has_none ? factor == FACTOR_RANGE : ot_printed_factor(position, subject.piece, factor);
    EACH (special, setup_of(position)->specials) {
        const struct value_change change = special->values[factor];
        if ((change.by != PLUS || change.amount) && ot_applies(position, special->when, subject))
            number = ot_changed(number, change);
    }
    return number;
}
