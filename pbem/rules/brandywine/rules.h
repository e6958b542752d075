/* Brandywine: what each file offers the others. Numbers such as 4.5 are those of docs/rules/brandywine.md.
 *
 * Every verb has one function of the type `deed`, which refuses the order or carries it out. `check` runs it
 * on a rehearsal with a table that tells no story, so a deed may leave a position half changed. */
#ifndef BRANDYWINE_RULES_H
#define BRANDYWINE_RULES_H

#include "state.h"
#include "vocabulary.h"

/* An order, with all that is needed to carry it out or to refuse it. */
typedef bool deed(const struct action *act);
/* Whether a unit may do a certain thing now; if not, why. */
typedef bool fitness(const struct position *position, int unit, struct refusal *why);

/* ---- load.c, load_map.c, load_forces.c ---- */

void bw_load(struct scenario *scenario, struct node *root, struct diagnostics *diagnostics);
void bw_load_map(struct scenario *scenario, struct setup *setup, struct node *root,
                 struct diagnostics *diagnostics);
void bw_load_forces(struct scenario *scenario, struct setup *setup, struct node *root,
                    struct diagnostics *diagnostics);

/* ---- ground.c: the creek, cover and sight ---- */

/* How far along a way the creek stops it, and how far along it fords the creek; each may be NONE. */
struct crossing {
    int barred;
    int forded;
};

struct crossing bw_crossing(const struct setup *setup, struct point from, struct point to);
bool bw_is_passable(const struct setup *setup, struct point from, struct point to);
/* Whether a block would lie in the creek, away from a ford. */
bool bw_is_awash(const struct setup *setup, const struct rectangle *shape);
bool bw_is_west_of_creek(const struct setup *setup, struct point point);
bool bw_has_cover(const struct setup *setup, struct point target, struct point from);
/* The terrain that hides one point from another, or NULL. */
const char *bw_screen_between(const struct setup *setup, struct point from, struct point to);
/* The id of the grid square that a point lies in. */
int32_t bw_square_at(const struct position *position, struct point point);
/* A point for a message, as in "3120/7240 (H17)". */
const char *bw_point_in_words(const struct position *position, struct arena *arena, struct point point);

/* ---- blocks.c: how blocks stand to one another (1.3, 2.5, 4.6) ---- */

enum obstacle_kind { OBSTACLE_NONE, OBSTACLE_EDGE, OBSTACLE_CREEK, OBSTACLE_FRIEND, OBSTACLE_ENEMY };

struct obstacle {
    enum obstacle_kind kind;
    int unit; /* the friend or enemy */
};

/* What else counts when a unit looks for a place to stand. */
struct leeway {
    bool may_touch;     /* an enemy */
    const bool *lifted; /* by unit: friends that are about to move away; or NULL */
};

struct rectangle bw_shape(const struct tables *tables, struct point at, int facing, bool column);
struct rectangle bw_shape_of(const struct position *position, int unit);
/* The point behind a block where its supporter stands. */
struct point bw_behind(const struct position *position, int unit);
void bw_put(struct position *position, int unit, const struct rectangle *shape, bool column);
struct obstacle bw_obstacle(const struct position *position, int unit, const struct rectangle *shape,
                            struct leeway leeway);
/* Refuses, in words that fit the obstacle. */
bool bw_refuse_obstacle(const struct position *position, int unit, struct obstacle obstacle,
                        struct refusal *why);
bool bw_touch(const struct position *position, int unit, int other);
/* The enemies that a unit touches, by handle. Returns their number. */
int bw_contacts(const struct position *position, int unit, struct party *enemies);
bool bw_in_contact(const struct position *position, int unit);
bool bw_supports(const struct position *position, int supporter, int unit);
/* Whether `point` lies straight ahead of the block or within the arc to either side. */
bool bw_is_ahead_of(const struct position *position, int unit, struct point point);
bool bw_field_covers(const struct position *position, int unit, struct point point);
/* An enemy in whose field of fire this unit may not end a move at `end`, or NONE. */
int bw_field_against(const struct position *position, int unit, struct point end);
/* The enemy block nearest to a point, or NONE. */
int bw_nearest_enemy(const struct position *position, int seat, struct point point);
/* Whether the general of this command, or one above him, is in range of a point. */
bool bw_in_command(const struct position *position, int command, struct point point);

/* ---- party.c: which units an order means (1.5, 2.1, 6.1) ---- */

/* Whether the chit that is out is this unit's own, or brings it along. */
bool bw_is_led_now(const struct position *position, int unit);
fitness bw_is_present;
fitness bw_may_act;
/* The seat's units that a slot names. One that is named itself must pass `test`. A group gives those of its
 * members that do, leaving out any in contact if `disengaged`, and must give at least one. */
bool bw_select(const struct action *act, int slot, fitness *test, bool disengaged, struct party *party);
/* Points a refusal at the name in the slot that stands for this unit. Returns false. */
bool bw_blame(const struct action *act, int slot, int unit);
/* The enemy block on the map with this handle; else a refusal, and NONE. */
int bw_select_enemy(const struct action *act, int slot, int32_t handle);
/* The middle of where its units stand, or will come on. */
struct point bw_middle_of(const struct position *position, const struct party *party);
/* Sorts by `keys`, which go by unit. Ties go by handle, so that the result shows nothing hidden. */
void bw_sort(const struct position *position, int *units, int count, const int *keys);
/* Gives each block of a party its spot in a line, by unit, and puts the front rank first. */
void bw_lay_out(const struct position *position, struct party *party, const struct rectangle *middle,
                enum formation formation, struct point *spots);
/* Refuses a place or a direction in these slots that does not exist. */
bool bw_check_geography(const struct action *act, int place_slot, int facing_slot);

/* ---- secrets.c: handles, and what each viewer knows (1.4) ---- */

int bw_first_handle(const struct setup *setup, int seat);
/* The unit that has this handle, or NONE. */
int bw_unit_at_handle(const struct position *position, int32_t handle);
/* The unit, if everybody knows which it is; otherwise NONE. */
int bw_if_known(const struct position *position, int unit);
const char *bw_handle_name(const struct position *position, int unit);
/* Gives handles, from north to south, to the blocks that have appeared without one. */
void bw_give_handles(struct position *position);
void bw_reveal(struct position *position, int unit, struct effects *effects);
void bw_conceal(struct position *position, int viewer);
void bw_disguise(struct position *position, int viewer, struct random *random);

/* ---- route.c: finding the way (1.5) ---- */

enum { MAX_VIA = 4, MAX_WAYPOINTS = (MAX_VIA + 1) * (GRAPH_MAX_NODES + 8) };

struct route {
    int count;
    int length;
    struct waypoint {
        struct point at;
        int distance; /* from the start */
        bool by_road; /* the leg that ends here */
    } points[MAX_WAYPOINTS];
};

void bw_route_start(struct route *route, struct point from);
/* The point this far along; and the leg that it is on, which is 0 at the start. */
struct point bw_route_point(const struct route *route, int distance, int *leg);
/* Drops all that lies beyond this distance. */
void bw_route_cut(struct route *route, int distance);
/* Goes on straight, or by the ford that makes the shortest way. With no such way it runs into the creek. */
void bw_route_across(const struct setup *setup, struct route *route, struct point to);
/* Goes on by road. Where `to` is by the roadside it ends on the road, unless it must be `exact`. */
void bw_route_by_road(const struct setup *setup, struct route *route, struct point to, bool exact);

/* ---- pace.c: how far along a route a unit gets (4.1 to 4.6) ---- */

struct gait {
    int unit;
    bool column; /* on the way */
    bool ends_in_column;
    int facing;    /* at the end; NONE to leave it as the way does */
    int limbering; /* the thirds that guns pay */
    int queue;     /* the yards of road that it must cover to reach the map */
};

enum halt { ARRIVES, HALT_DISTANCE, HALT_GROUND, HALT_CREEK, HALT_ENEMY };

struct course {
    struct gait gait;
    struct route route;
    /* Set by bw_pace. */
    int reach; /* NONE if it does not get on to the map */
    enum halt halt;
    int blocker;      /* the enemy in the way */
    int turn_thirds;  /* paid for changes of facing */
    unsigned grounds; /* the kinds of terrain met, a bit each; and FORD_BIT */
    int facings[MAX_WAYPOINTS];
};

enum { FORD_BIT = 1 << MAX_GROUNDS };

void bw_pace(const struct position *position, struct course *course);
/* Where and how the unit would stand if it ended this far along. */
struct rectangle bw_pose(const struct position *position, const struct course *course, int distance);
/* The furthest distance, up to `limit`, at which the unit may end without contact; NONE if there is none. */
int bw_settle(const struct position *position, const struct course *course, int limit, const bool *lifted);
/* Refuses a course that does not arrive, with the distances and the furthest legal point. */
bool bw_refuse_course(const struct position *position, const struct course *course, const char *goal,
                      struct refusal *why);
bool bw_refuse_field(const struct position *position, int unit, int enemy, struct refusal *why);

/* ---- plan.c, movement.c, contact.c, sighting.c ---- */

deed bw_move, bw_form, bw_attack, bw_support;
/* Whether its arrival may come on this turn. */
bool bw_is_due(const struct position *position, int unit);
fitness bw_may_march;
/* Ends the move of the units that have acted since `before`, and tells each side what it sees of it. */
void bw_finish_move(const struct action *act, const struct state *before);

/* ---- deployment.c (3.3) ---- */

void bw_start(struct position *position);
deed bw_deploy, bw_swap;
/* Lays a party out as the slots of `deploy` or `place` say. */
bool bw_put_party(const struct action *act, const struct party *party, bool may_touch);
void bw_close_deployment(const struct action *act);

/* ---- turn.c: the cup, turn order and rallying (3.1, 3.2, 4.7) ---- */

/* Drops whatever was half done, and goes to this phase. */
void bw_enter_phase(struct position *position, enum phase phase);
void bw_begin_turn(struct position *position, int turn);
void bw_begin_activation(struct position *position, int command, struct effects *effects);
/* Whether this command's seat may try now to have it go earlier or, if its chit is out, later. */
bool bw_may_change_order(const struct position *position, int command, struct refusal *why);
fitness bw_may_rally;
deed bw_change_order, bw_rally;
void bw_close_activation(const struct action *act);
void bw_step_new_turn(struct position *position, struct effects *effects);
void bw_step_draw(struct position *position, struct effects *effects);
void bw_step_turn_order(struct position *position, struct effects *effects);

/* ---- hits.c: dice, and what hits do (5.2 to 5.4) ---- */

/* Throws a block's dice for this purpose, and returns the hits. */
int bw_throw(const struct position *position, int unit, int target, enum event_id purpose,
             struct effects *effects);
/* The lowest face that would hit. */
int bw_needs(const struct position *position, int unit, int target, enum event_id purpose);
/* Of these enemies, a spent one before a fresh, and then the easiest to hit. */
int bw_weakest(const struct position *position, int unit, const struct party *enemies, enum event_id purpose);
void bw_take_hits(struct position *position, int unit, int hits, struct point from, struct effects *effects);
/* Retreats a block away from a point. False, with nothing changed, if it cannot. */
bool bw_retreat(struct position *position, int unit, struct point from, bool willing,
                struct effects *effects);
bool bw_can_retreat(const struct position *position, int unit, struct point from);

/* ---- combat.c: contacts (5.1) ---- */

fitness bw_is_fighting;
fitness bw_may_fall_back;
deed bw_fall_back, bw_aim;
void bw_begin_combat_phase(struct position *position);
void bw_close_round_orders(const struct action *act);
void bw_step_next_combat(struct position *position, struct effects *effects);
void bw_step_round(struct position *position, struct effects *effects);

/* ---- fire.c: guns and light infantry (5.5, 6.3, 6.4) ---- */

fitness bw_may_bombard;
fitness bw_may_skirmish;
/* The enemies that a battery or a light block could fire at, by handle. Returns their number. */
int bw_targets(const struct position *position, int unit, struct party *enemies);
deed bw_declare_fire;
void bw_begin_skirmish(struct position *position);
void bw_step_fire(struct position *position, struct effects *effects);

/* ---- victory.c (7) ---- */

struct roster {
    int lost;
    int blocks;
};

struct roster bw_command_roster(const struct position *position, int command);
int bw_army_losses(const struct position *position, int seat);
bool bw_command_is_ineffective(const struct position *position, int command);
bool bw_army_is_ineffective(const struct position *position, int seat);
void bw_destroy(struct position *position, int unit, bool trapped, struct effects *effects);
bool bw_british_hold_a_road(const struct position *position);
int bw_score(const struct position *position, int seat);
void bw_end_turn(struct position *position, struct effects *effects);
void bw_end_game(struct position *position, struct effects *effects);
struct outcome bw_outcome(const struct position *position);

/* ---- rulings.c, standing.c, questions.c, view.c, bot.c, ruleset.c ---- */

deed bw_ruling, bw_check_standing;
/* With no `standing`, it answers as the default standing orders would. */
bool bw_routine(const struct position *position, const struct decision *decision,
                const struct standing *standing, struct order *order);
/* Makes an order of one of the verbs that name a target and then who acts. */
void bw_write_action(struct order *order, enum verb_id verb, int32_t target, int32_t unit);
/* The id by which orders name a brigade. */
int32_t bw_brigade_name(const struct position *position, int brigade);
void bw_ask(const struct position *position, const struct decision *decision, struct question *question);
void bw_describe(const struct position *position, struct view *view);
void bw_bot(const struct position *position, const struct decision *decision, struct random *random,
            struct order *order);
bool bw_check(const struct position *position, int seat, const struct order *order, struct refusal *why);

/* ---- foresight.c ---- */

int32_t bw_drawn(const struct position *position);
bool bw_suppose_drawn(struct position *position, int seat, int32_t command);

/* ---- causes.c ---- */

extern const struct cause bw_causes[];

#endif
