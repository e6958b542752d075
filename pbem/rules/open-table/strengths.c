/* What each side brings to a battle: its strength, its ground, and its edge from special rules and cards
 * (5.4, 7.2). */
#include "rules.h"

static bool is_better_cover(const struct map *map, int place, int other)
{
    const struct terrain *a = ot_terrain_at(map, place);
    const struct terrain *b = ot_terrain_at(map, other);
    if (a->defence != b->defence)
        return a->defence > b->defence;
    if (a->shift != b->shift)
        return a->shift < b->shift;
    return a->modifier != b->modifier ? a->modifier < b->modifier : place < other;
}

/* 5.4: defenders in several places fight on the best of their ground, in whatever order they are named. */
static int battlefield_of(const struct position *position, const struct id_list *defenders)
{
    const struct setup *setup = setup_of(position);
    int best = place_of(position, defenders->items[0]);
    for (int i = 1; i < defenders->count && has_spaces(setup) && has_no_loopholes(position); i++) {
        const int place = place_of(position, defenders->items[i]);
        best = is_better_cover(&setup->map, place, best) ? place : best;
    }
    return best;
}

struct engagement ot_engagement_of(const struct position *position, int seat, const struct order *order)
{
    const struct id_list defenders = ot_defenders_of(position, seat, order);
    return (struct engagement){{seat, ot_leader_of(position, &defenders)},
                               {order_ids(order, SLOT_OBJECT), defenders},
                               battlefield_of(position, &defenders)};
}

int ot_leader_of(const struct position *position, const struct id_list *defenders)
{
    for (int i = 0; i < defenders->count; i++) {
        if (!has_resigned(position, owner_of(position, defenders->items[i])))
            return owner_of(position, defenders->items[i]);
    }
    return owner_of(position, defenders->items[0]);
}

struct engagement ot_battle_in_hand(const struct position *position)
{
    const struct battle *battle = &state_of(position)->battle;
    const struct force *forces[] = {&battle->forces[ATTACKER], &battle->forces[DEFENDER],
                                    &sequel_of(position)->fight.guns};
    struct engagement engagement = {{forces[ATTACKER]->seat, forces[DEFENDER]->seat}, .place = battle->place};
    for (int force = 0; force < COUNT_OF(forces); force++) {
        for (int i = 0; i < forces[force]->count; i++)
            id_list_add(&engagement.pieces[force % ROLE_COUNT], forces[force]->pieces[i]);
    }
    return engagement;
}

struct subject ot_side_of(const struct engagement *engagement, enum role role)
{
    return (struct subject){engagement->seats[role], NONE, engagement->place, (int)role,
                            &engagement->pieces[role]};
}

static struct subject member_of(const struct position *position, int piece, int place, enum role role)
{
    return (struct subject){owner_of(position, piece), piece, place, (int)role, NULL};
}

int ot_side_rule(const struct position *position, const struct engagement *engagement, enum role role,
                 enum rule rule)
{
    return ot_rule(position, rule, ot_side_of(engagement, role));
}

bool ot_bombards(const struct position *position, int piece, int place)
{
    const int rule = ot_rule(position, RULE_BOMBARD, member_of(position, piece, place, ATTACKER));
    return rule == BOMBARD_ALWAYS ||
           (rule == BOMBARD_AT_RANGE &&
            ot_distance(&setup_of(position)->map, place_of(position, piece), place) > 1);
}

static bool is_across_a_river(const struct position *position, const struct engagement *engagement)
{
    bool any = false;
    EACH_ID (piece, engagement->pieces[ATTACKER]) {
        const struct crossing *crossing =
            ot_crossing(&setup_of(position)->map, place_of(position, piece), engagement->place);
        if (ot_bombards(position, piece, engagement->place))
            continue;
        if (!crossing || !crossing->river)
            return false;
        any = true;
    }
    return any;
}

struct terrain ot_cover(const struct position *position, const struct engagement *engagement)
{
    const struct map *map = &setup_of(position)->map;
    if (!has_spaces(setup_of(position)))
        return (struct terrain){.defence = 1};
    struct terrain cover =
        ot_terrain_for(position, ot_terrain_at(map, engagement->place), ot_side_of(engagement, DEFENDER));
    if (!is_across_a_river(position, engagement))
        return cover;
    const struct terrain river = ot_terrain_for(position, &map->river, ot_side_of(engagement, DEFENDER));
    cover.shift += river.shift;
    cover.modifier += river.modifier;
    cover.defence *= river.defence;
    return cover;
}

static int strength_of(const struct position *position, const struct engagement *engagement, enum role role)
{
    int strength = 0;
    EACH_ID (piece, engagement->pieces[role])
        strength += ot_factor_for(position, role == ATTACKER ? FACTOR_ATTACK : FACTOR_DEFENCE,
                                  member_of(position, piece, engagement->place, role));
    return strength;
}

struct strengths ot_strengths_in(const struct position *position, const struct engagement *engagement,
                                 enum role role)
{
    return (struct strengths){strength_of(position, engagement, role),
                              strength_of(position, engagement, other_role(role)) *
                                  (role == ATTACKER ? ot_cover(position, engagement).defence : 1)};
}

static bool is_played_by(const struct position *position, int card, const struct engagement *engagement,
                         enum role role)
{
    const unsigned roles = card_of(position, card)->roles;
    return ((unsigned)card_sequel(position, card)->in_force &
            scenario_side(position->scenario, engagement->seats[role])) &&
           (!roles || ((roles & VIEWER(role)) &&
                       ot_may_apply(position, card_of(position, card)->when, ot_side_of(engagement, role))));
}

static void add_edge(struct adjustment *sum, const struct edge *edge, bool is_own)
{
    sum->shift += is_own ? edge->own.shift : edge->enemy.shift;
    sum->modifier += is_own ? edge->own.modifier : edge->enemy.modifier;
}

struct adjustment ot_edge_in(const struct position *position, const struct engagement *engagement,
                             enum role role)
{
    const struct setup *setup = setup_of(position);
    struct adjustment sum = {0};
    for (enum role side = ATTACKER; side < ROLE_COUNT; side++) {
        EACH (special, setup->specials) {
            if (ot_applies(position, special->when, ot_side_of(engagement, side)))
                add_edge(&sum, &special->edge, side == role);
        }
        for (int card = 0; card < setup->cards.count; card++) {
            if (is_played_by(position, card, engagement, side))
                add_edge(&sum, &card_of(position, card)->edge, side == role);
        }
    }
    return sum;
}

static bool changes_cover(const struct position *position, const struct engagement *engagement,
                          const struct special *special)
{
    EACH (change, special->terrains) {
        const char *name = change->terrain.name;
        if ((change->shift || change->modifier || change->defence) &&
            (!name || same_text(name, ot_terrain_at(&setup_of(position)->map, engagement->place)->name) ||
             (same_text(name, "river") && is_across_a_river(position, engagement))))
            return true;
    }
    return false;
}

static bool counts_for(const struct position *position, const struct engagement *engagement, enum role role,
                       const struct special *special)
{
    const struct value_change change = special->values[role == ATTACKER ? FACTOR_ATTACK : FACTOR_DEFENCE];
    for (int i = 0; (change.by != PLUS || change.amount) && i < engagement->pieces[role].count; i++) {
        if (ot_applies(position, special->when,
                       member_of(position, engagement->pieces[role].items[i], engagement->place, role)))
            return true;
    }
    return (has_edge(&special->edge) || (role == DEFENDER && changes_cover(position, engagement, special))) &&
           ot_applies(position, special->when, ot_side_of(engagement, role));
}

const char *ot_specials_in(struct arena *arena, const struct position *position,
                           const struct engagement *engagement)
{
    struct words names = {0};
    EACH (special, setup_of(position)->specials) {
        if (counts_for(position, engagement, ATTACKER, special) ||
            counts_for(position, engagement, DEFENDER, special))
            words_add(arena, &names, special->name);
    }
    for (int card = 0; card < setup_of(position)->cards.count; card++) {
        if (has_edge(&card_of(position, card)->edge) && (is_played_by(position, card, engagement, ATTACKER) ||
                                                         is_played_by(position, card, engagement, DEFENDER)))
            words_add(arena, &names, card_of(position, card)->name);
    }
    return words_join(arena, &names, NULL);
}

bool ot_are_faces_known(const struct position *position, const struct engagement *engagement)
{
    EACH_ID (piece, engagement->pieces[DEFENDER]) {
        if (piece_now(position, piece)->face_down)
            return false;
    }
    return true;
}

const char *ot_falls_short(struct arena *arena, const struct position *position,
                           const struct engagement *engagement)
{
    const int rule = ot_side_rule(position, engagement, ATTACKER, RULE_LEAST_ODDS);
    if (!rule)
        return NULL;
    const struct strengths least = ot_strengths(rule - 1);
    const struct strengths odds = ot_strengths_in(position, engagement, ATTACKER);
    if (odds.attack > 0 && (int64_t)odds.attack * least.defence >= (int64_t)least.attack * odds.defence)
        return NULL;
    return arena_format(arena, "%d:%d is below the least odds, which are %d:%d", odds.attack, odds.defence,
                        least.attack, least.defence);
}
