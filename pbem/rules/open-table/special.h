/* The rules that a scenario may declare, and the scopes that limit them (6, 7). */
#ifndef PBEM_OPEN_TABLE_SPECIAL_H
#define PBEM_OPEN_TABLE_SPECIAL_H

#include "notation.h"

enum role { ATTACKER, DEFENDER, ROLE_COUNT };
enum factor { FACTOR_ATTACK, FACTOR_DEFENCE, FACTOR_MOVEMENT, FACTOR_RANGE, FACTOR_COUNT };

static inline enum role other_role(enum role role)
{
    return role == ATTACKER ? DEFENDER : ATTACKER;
}

/* ---- Declared rules ---- */

/* Each has a number, which is 0 for "no". A track or table is its id and one. */
enum rule {
    /* Limits, which an exception lifts. */
    RULE_OWNERSHIP,
    RULE_MOVEMENT,
    RULE_ONE_STEP,
    RULE_ENEMIES,
    RULE_STACKING,
    RULE_STACKING_WAITS,
    RULE_ZONES,
    RULE_ADJACENCY,
    RULE_ONE_ATTACK,
    RULE_NO_RETURN,
    RULE_ALONG,
    RULE_LEAST_ODDS,
    RULE_DECLARE_FIRST,
    RULE_MOST_CARDS,
    RULE_PAID_FROM,
    RULE_NO_ADJUSTMENTS,
    LIMIT_COUNT,
    /* How things are done. */
    RULE_STEP_COST = LIMIT_COUNT,
    RULE_EXCEPTIONS,
    RULE_SKIP_IDLE,
    RULE_TABLE,
    RULE_FIRE,
    RULE_BOMBARD,
    RULE_GIVES_GROUND,
    RULE_RETREAT_BY,
    RULE_SIGHT,
    RULE_COUNT,
};

#define RULE_BIT(rule) (UINT32_C(1) << (unsigned)(rule))
#define ALL_LIMITS (RULE_BIT(LIMIT_COUNT) - 1)

enum zones { ZONES_NONE, ZONES_STOP, ZONES_RIGID, ZONES_LOCKED };
enum enemies { ENEMIES_BAR, ENEMIES_STOP, ENEMIES_IGNORED };
enum along { ALONG_ANY, ALONG_ROADS, ALONG_RAILWAYS };
enum fire { FIRE_ATTACKER, FIRE_BOTH, FIRE_DEFENDER_FIRST, FIRE_ATTACKER_FIRST };
enum bombard { BOMBARD_NO, BOMBARD_AT_RANGE, BOMBARD_ALWAYS };
enum ground { GROUND_NOBODY, GROUND_ATTACKER, GROUND_DEFENDER, GROUND_LOSER };

struct declared_rules {
    uint32_t given; /* RULE_BIT of those that were written */
    int32_t of[RULE_COUNT];
    uint64_t forbids; /* VERB_BIT of each */
    uint64_t permits;
};

/* ---- Scopes ---- */

struct track_test {
    int track;
    struct range range;
};

/* 7.1: when, and for whom, something holds. Each part that is not empty must be met, by any of its items. */
struct scope {
    const char *words; /* as the scenario has it, for reports */
    LIST(struct range) turns;
    struct words phases;
    LIST(struct track_test) tracks; /* all of them */
    struct value_list cards;
    unsigned seats;
    struct words classes;
    struct words terrains;
    struct value_list places; /* in rising order */
    bool held;                /* the place is an objective of the seat's side */
    unsigned roles;
    const struct scope *unless; /* or NULL */
};

static inline bool asks_of_pieces(const struct scope *scope)
{
    return scope->classes.count || scope->terrains.count || scope->places.count || scope->held ||
           scope->roles;
}

/* ---- What special rules change ---- */

struct class_cost {
    const char *name;
    int cost;
};

struct terrain {
    const char *name;
    int cost; /* HEX_UNREACHED where no piece may go */
    LIST(struct class_cost) class_costs;
    int shift; /* of an attack on it, in columns */
    int modifier;
    int defence; /* a multiplier */
};

struct terrain_change {
    struct terrain terrain; /* its name is NULL for all */
    bool cost;              /* each says whether that is changed */
    bool shift;
    bool modifier;
    bool defence;
};

enum arithmetic { PLUS, TIMES, DIVIDED_BY, SET_TO };

struct value_change {
    enum arithmetic by;
    int amount;
};

struct adjustment {
    int shift;
    int modifier;
};

/* What a side gets on its own rolls in battle, and what its enemy gets. */
struct edge {
    struct adjustment own;
    struct adjustment enemy;
};

static inline bool has_edge(const struct edge *edge)
{
    return edge->own.shift || edge->own.modifier || edge->enemy.shift || edge->enemy.modifier;
}

struct special {
    const char *name;
    const char *summary; /* for reports */
    const struct scope *when;
    struct declared_rules rules;
    LIST(struct terrain_change) terrains;
    struct value_change values[FACTOR_COUNT];
    struct edge edge;
};

#endif
