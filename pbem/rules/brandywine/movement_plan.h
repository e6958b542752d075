/* An order to move or march, worked out: movement_plan.c makes it, and movement.c carries it out. */
#ifndef BRANDYWINE_MOVEMENT_PLAN_H
#define BRANDYWINE_MOVEMENT_PLAN_H

#include "rules.h"

struct plan {
    const struct action *action;
    struct position *position;
    bool by_road;
    bool must_arrive;
    bool judging; /* all that is wanted is whether the order is legal */
    enum formation formation;
    int facing;
    struct point goal;
    int via_count;
    int32_t via[ORDER_MAX_TERMS];
    struct id_list blocks; /* in the order that they go */
    struct id_list generals;
    struct point spots[MAX_UNITS]; /* by unit: where it is to end */
    bool lifted[MAX_UNITS];        /* by unit: still to go, and so in nobody's way */
};

static inline int column_interval(const struct position *position)
{
    return tables_of(position)->width + INTERVAL;
}

/* What each unit of the order must pass. */
unit_check *bw_mover_check(const struct order *order);
bool bw_make_plan(const struct action *action, struct plan *plan);
/* The way to `goal`, by the first `via_count` of the plan's places. */
void bw_find_route(const struct plan *plan, int unit, struct point goal, int via_count, struct route *route);
/* 3.4: a block that still waits ahead of this one and is not among those `going`, which may be NULL; or NONE.
 */
int bw_waiting_ahead_of(const struct position *position, int unit, const struct id_list *going);

#endif
