/* Brandywine: what each file offers the others. Numbers such as 4.5 are those of docs/rules/brandywine.md.
 *
 * Play orders are judged by doing them, on a copy (verb.h), so an attempt may leave a position half changed.
 */
#ifndef BRANDYWINE_RULES_H
#define BRANDYWINE_RULES_H

#include "state.h"
#include "vocabulary.h"

/* Whether a unit may do a certain thing now; if not, why. */
typedef bool unit_check(const struct position *position, int unit, struct refusal *why);

/* ---- load.c, load_map.c, load_forces.c ---- */

void bw_load(struct scenario *scenario, struct node *root, struct diagnostics *diagnostics);
void bw_load_map(struct scenario *scenario, struct setup *setup, struct node *root,
                 struct diagnostics *diagnostics);
void bw_load_forces(struct scenario *scenario, struct setup *setup, struct node *root,
                    struct diagnostics *diagnostics);

/* ---- ground.c: the creek, cover, sight, places and directions ---- */

/* Whether the boxes round two straight ways come within `gap` of each other. It spares most exact tests. */
static inline bool bw_boxes_meet(struct point from, struct point to, struct point a, struct point b, int gap)
{
    return greater(a.y, b.y) + gap >= lesser(from.y, to.y) &&
           lesser(a.y, b.y) - gap <= greater(from.y, to.y) &&
           greater(a.x, b.x) + gap >= lesser(from.x, to.x) && lesser(a.x, b.x) - gap <= greater(from.x, to.x);
}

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
/* Refuses a place or a direction in these slots that does not exist. */
bool bw_check_geography(const struct action *action, int place_slot, int facing_slot);
/* Offers a bearing as an example of degrees. One that has a name is left to bw_offer_directions, unless it is
 * to mend an order. */
void bw_offer_bearing(struct offer *offer, int bearing);
/* Offers the points of the compass and, as examples of degrees, `likely` and others `step` apart all round.
 */
void bw_offer_directions(struct offer *offer, int likely, int step);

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
int bw_contacts(const struct position *position, int unit, struct id_list *enemies);
bool bw_in_contact(const struct position *position, int unit);
bool bw_supports(const struct position *position, int supporter, int unit);
/* Whether `point` lies straight ahead of the block or within the arc to either side. */
bool bw_is_ahead_of(const struct position *position, int unit, struct point point);
bool bw_field_covers(const struct position *position, int unit, struct point point);
/* Whether this enemy's field of fire keeps a block of the line from ending its move at `end`. */
bool bw_field_bars(const struct position *position, int enemy, int unit, struct point end);
/* An enemy in whose field of fire this unit may not end a move at `end`, or NONE. */
int bw_field_against(const struct position *position, int unit, struct point end);
/* A seat's blocks that are on the map, by handle. */
struct id_list bw_blocks_on_map(const struct position *position, int seat);
/* The enemy block nearest to a point, or NONE. */
int bw_nearest_enemy(const struct position *position, int seat, struct point point);
/* Whether the general of this command, or one above him, is in range of a point. */
bool bw_in_command(const struct position *position, int command, struct point point);
/* The middle of where the units stand, or will come on. */
struct point bw_middle_of(const struct position *position, const struct id_list *units);
/* Sorts by `keys`, which go by unit. Ties go by handle, so that the result shows nothing hidden. */
void bw_sort(const struct position *position, int *units, int count, const int *keys);

/* ---- names.c: which units an order means (1.5, 2.1, 6.1) ---- */

/* Whether the chit that is out is this unit's own, or brings it along. */
bool bw_is_led_now(const struct position *position, int unit);
bool bw_stands_for(const struct position *position, int32_t name, int unit);
unit_check bw_is_present;
unit_check bw_may_act;
/* The seat's units that a slot names. One that is named itself must pass `check`. A group gives those of its
 * members that do, leaving out any in contact if `disengaged`, and must give at least one. */
bool bw_select(const struct action *action, int slot, unit_check *check, bool disengaged,
               struct id_list *units);
/* Points a refusal at the name in the slot that stands for this unit. Returns false. */
bool bw_blame(const struct action *action, int slot, int unit);
/* The enemy block on the map with this handle; else a refusal, and NONE. */
int bw_select_enemy(const struct action *action, int slot, int32_t handle);
/* Makes an order of one of the verbs that name a target and then who acts. */
void bw_write_action(struct order *order, enum verb_id verb, int32_t target, int32_t unit);
/* The id by which orders name a brigade. */
int32_t bw_brigade_name(const struct position *position, int brigade);

/* The seat's units that pass `check`. */
struct id_list bw_units_that(const struct position *position, int seat, unit_check *check);
/* What bw_select and bw_select_enemy make of a slot of the order so far; nothing if they would refuse it. */
struct id_list bw_selected(const struct offer *offer, int slot, unit_check *check, bool disengaged);
struct id_list bw_selected_enemies(const struct offer *offer, int slot);
/* Offers each name, of a unit or a group, that would add one of these units to the slot. */
void bw_offer_names(struct offer *offer, const struct id_list *able, bool disengaged);
void bw_offer_units_that(struct offer *offer, unit_check *check, bool disengaged);
void bw_offer_handles(struct offer *offer, const struct id_list *enemies);

/* ---- formation.c (1.5, 4.4) ---- */

/* Gives each block its spot in a line, by unit, and puts the front rank first. */
void bw_lay_out(const struct position *position, struct id_list *units, const struct rectangle *middle,
                enum formation formation, struct point *spots);
void bw_offer_form(struct offer *offer);
bool bw_attempt_form(const struct action *action);

/* ---- secrets.c: handles, and what each viewer knows (1.4) ---- */

int bw_first_handle(const struct setup *setup, int seat);
/* The unit that has this handle, or NONE. */
int bw_unit_at_handle(const struct position *position, int32_t handle);
/* The unit, if everybody knows which it is; otherwise NONE. */
int bw_if_known(const struct position *position, int unit);
const char *bw_handle_name(const struct position *position, int unit);
struct id_list bw_handles_of(const struct position *position, const struct id_list *blocks);
/* As in "blue3 or blue4". */
const char *bw_handle_names(const struct position *position, struct arena *arena,
                            const struct id_list *blocks);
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
    bool fords;       /* a leg that it begins crosses a creek */
    int facings[MAX_WAYPOINTS];
};

enum { FORD_BIT = 1 << MAX_GROUNDS };

void bw_pace(const struct position *position, struct course *course);
/* Where and how the unit would stand if it ended this far along. */
struct rectangle bw_pose(const struct position *position, const struct course *course, int distance);
/* The furthest distance, up to `limit`, at which the unit may end without contact; NONE if there is none. */
int bw_settle(const struct position *position, const struct course *course, int limit, const bool *lifted);
/* The same, but no nearer than `shortest`. */
int bw_settle_between(const struct position *position, const struct course *course, int shortest, int limit,
                      const bool *lifted);
/* Refuses a course that does not arrive, with the distances and the furthest legal point. */
bool bw_refuse_course(const struct position *position, const struct course *course, const char *goal,
                      struct refusal *why);
bool bw_refuse_field(const struct position *position, int unit, int enemy, struct refusal *why);

/* ---- movement.c, movement_plan.c, movement_offers.c, attacks.c, sighting.c ---- */

bool bw_check_move(const struct trial *trial);
void bw_apply_move(const struct action *action);
void bw_offer_move(struct offer *offer);
void bw_offer_approach(struct offer *offer);
void bw_offer_shift(struct offer *offer);
unit_check bw_may_attack;
/* Where a block that may attack would stand if it attacked this enemy alone. False if it cannot. */
bool bw_find_opening(const struct position *position, int unit, int target, struct rectangle *pose);
bool bw_attempt_attack(const struct action *action);
bool bw_attempt_support(const struct action *action);
void bw_offer_attack(struct offer *offer);
void bw_offer_support(struct offer *offer);
/* Whether its arrival may come on this turn. */
bool bw_is_due(const struct position *position, int unit);
unit_check bw_may_march;
/* Raises the alarm if an American block goes west of the creek within this distance (3.3). */
void bw_watch_course(struct position *position, const struct course *course, int distance);
/* The same for a block that has retreated, and tells of it. */
void bw_watch_retreat(struct position *position, int unit, struct effects *effects);
/* Ends the move of the units that have acted since `before`, and tells each side what it sees of it. */
void bw_finish_move(const struct action *action, const struct state *before);

/* ---- deployment.c (3.3) ---- */

void bw_start(struct position *position);
void bw_offer_deploy(struct offer *offer);
bool bw_attempt_deploy(const struct action *action);
void bw_offer_swap(struct offer *offer);
bool bw_attempt_swap(const struct action *action);
void bw_ask_deployment(struct question *question);
bool bw_routine_deployment(const struct routine *routine, struct order *order);
void bw_step_deployment(struct position *position, struct effects *effects);
/* Lays units out as the slots of `deploy` or `place` say. */
bool bw_put_units(const struct action *action, const struct id_list *units, bool may_touch);
void bw_close_deployment(const struct action *action);

/* ---- turn.c: the cup and turn order (3.1, 3.2) ---- */

/* Drops whatever was half done, and goes to this phase. */
void bw_enter_phase(struct position *position, enum phase phase);
void bw_begin_turn(struct position *position, int turn);
/* Notes that the seat has made this phase's decision. */
void bw_close_decision(const struct action *action);
bool bw_attempt_change_order(const struct action *action);
void bw_ask_turn_order(struct question *question);
bool bw_routine_turn_order(const struct routine *routine, struct order *order);
void bw_step_new_turn(struct position *position, struct effects *effects);
void bw_step_draw(struct position *position, struct effects *effects);
void bw_step_turn_order(struct position *position, struct effects *effects);
int32_t bw_drawn(const struct position *position);
bool bw_suppose_drawn(struct position *position, int seat, int32_t command);

/* ---- activation.c (3.1, 4.7) ---- */

unit_check bw_may_rally;
void bw_begin_activation(struct position *position, int command, struct effects *effects);
void bw_offer_rally(struct offer *offer);
bool bw_attempt_rally(const struct action *action);
bool bw_allows_done(const struct trial *trial);
void bw_close_activation(const struct action *action);
bool bw_routine_activation(const struct routine *routine, struct order *order);
void bw_ask_activation(struct question *question);

/* ---- losses.c: dice, and what hits do (5.2, 5.3) ---- */

enum { HITS_TO_SPEND = 1, HITS_TO_RETREAT, HITS_TO_DESTROY };

/* Whether a block that touches this one from that point takes it in flank. */
bool bw_is_on_flank(const struct position *position, struct point from, int target);
int bw_dice_for(const struct tables *tables, enum event_id purpose);
/* Throws a block's dice for this purpose, and returns the hits. */
int bw_throw(const struct position *position, int unit, int target, enum event_id purpose,
             struct effects *effects);
/* The lowest face that would hit. */
int bw_needs(const struct position *position, int unit, int target, enum event_id purpose);
/* Of these enemies, a spent one before a fresh, and then the easiest to hit. */
int bw_weakest(const struct position *position, int unit, const struct id_list *enemies,
               enum event_id purpose);
void bw_take_hits(struct position *position, int unit, int hits, struct point from, struct effects *effects);

/* ---- retreat.c (5.2, 5.4) ---- */

/* Destroys a block, and has its supporter take its place. */
void bw_destroy_and_replace(struct position *position, int unit, bool trapped, struct effects *effects);
/* Retreats a block away from a point. False, with nothing changed, if it cannot. */
bool bw_retreat(struct position *position, int unit, struct point from, bool willing,
                struct effects *effects);
bool bw_can_retreat(const struct position *position, int unit, struct point from);

/* ---- combat.c: contacts (5.1) ---- */

void bw_offer_fall_back(struct offer *offer);
bool bw_attempt_fall_back(const struct action *action);
void bw_offer_aim(struct offer *offer);
bool bw_attempt_aim(const struct action *action);
void bw_ask_combat(struct question *question);
bool bw_routine_combat(const struct routine *routine, struct order *order);
void bw_begin_combat_phase(struct position *position);
void bw_close_combat(const struct action *action);
void bw_step_next_combat(struct position *position, struct effects *effects);
void bw_step_round(struct position *position, struct effects *effects);

/* ---- fire.c: guns and light infantry (5.5, 6.3, 6.4) ---- */

unit_check bw_may_bombard;
/* The enemies that a battery or a light block could fire at, by handle. Returns their number. */
int bw_targets(const struct position *position, int unit, struct id_list *enemies);
void bw_offer_fire(struct offer *offer);
bool bw_attempt_fire(const struct action *action);
void bw_ask_skirmish(struct question *question);
bool bw_routine_skirmish(const struct routine *routine, struct order *order);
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
/* The American blocks that contest a major road, by handle. */
struct id_list bw_road_guards(const struct position *position, const struct outline *road);
bool bw_british_hold_a_road(const struct position *position);
int bw_score(const struct position *position, int seat);
void bw_end_turn(struct position *position, struct effects *effects);
void bw_end_game(struct position *position, struct effects *effects);
struct outcome bw_outcome(const struct position *position);

/* ---- standing.c ---- */

bool bw_check_standing_commands(const struct trial *trial);
bool bw_check_standing_units(const struct trial *trial);
bool bw_check_standing_fall_back(const struct trial *trial);
/* An order for the block comes before one for its brigade, and that before one for its command. */
int bw_standing_choice(const struct position *position, const struct standing *standing, enum topic topic,
                       int unit);
/* Whether an enemy is within a foot move of a block of this command. */
bool bw_is_threatened(const struct position *position, int command);

/* ---- rulings.c ---- */

bool bw_rule_place(const struct action *action);
bool bw_rule_remove(const struct action *action);
bool bw_rule_strength(const struct action *action);
bool bw_rule_reveal(const struct action *action);
bool bw_rule_turn(const struct action *action);
void bw_rule_activation(const struct action *action);
void bw_rule_combat(const struct action *action);
void bw_rule_end(const struct action *action);

/* ---- invariants.c, view.c, bot.c, example.c ---- */

const char *bw_broken_invariant(const struct position *position);
void bw_describe(const struct position *position, struct view *view);
void bw_round_off(const struct position *position, int seat, struct order *order);
void bw_bot(const struct position *position, const struct decision *decision, struct random *random,
            struct order *order);
extern const struct thinker bw_thinker;

/* ---- causes.c ---- */

extern const struct cause bw_causes[];

#endif
