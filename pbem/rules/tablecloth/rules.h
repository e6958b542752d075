/* What the files of the tablecloth game offer each other. verbs.c says which verb or decision each handler
 * serves. A `step` serves the phase of its name, and `why` may always be NULL. */
#ifndef TABLECLOTH_RULES_H
#define TABLECLOTH_RULES_H

#include "pbem/core/orders/choices.h"
#include "state.h"
#include "vocabulary.h"

/* ---- load.c, load_forces.c ---- */

void tc_load(struct scenario *scenario, struct node *root, struct diagnostics *diagnostics);
void tc_load_forces(struct scenario *scenario, struct setup *setup, struct node *armies,
                    struct diagnostics *diagnostics);

/* ---- names.c: the units and squares that orders name ---- */

bool tc_stands_for(const struct position *position, int32_t name, int unit);
/* The units named in a slot. A command stands for those of its members that are `eligible`. */
unit_set tc_named(const struct position *position, const struct order *order, int slot, unit_set eligible);
/* Offers the units and commands that would add some of `eligible` to the slot. */
void tc_offer_names(struct offer *offer, unit_set eligible);
/* Those of `units` that are on the table. */
unit_set tc_on_table(const struct position *position, unit_set units);
unit_set tc_officers_of(const struct position *position, int seat);
/* The one of `units` whose guide is nearest to a square, or NONE. */
int tc_nearest(const struct position *position, unit_set units, struct point square);
const char *tc_unit_names(const struct position *position, struct arena *arena, unit_set units,
                          const char *conjunction);

enum kind { A_BRIGADE, AN_OFFICER, ANY_UNIT };
/* Whether `unit`, named in `slot`, is a single unit of this kind and seat, and is on the table. */
bool tc_check_unit(const struct position *position, int unit, int slot, int seat, enum kind kind,
                   struct refusal *why);
/* Whether every square in a slot is on the table. */
bool tc_check_squares(const struct position *position, const struct order *order, int slot,
                      struct refusal *why);
/* Tells why a declared order, which `why` refuses, cannot now be carried out. */
void tc_call_off(const struct position *position, int unit, const char *order, const struct refusal *why,
                 struct effects *effects);

/* ---- ranks.c: where stands are, and where there is room for them ---- */

/* The squares that each side's stands are in, a bit for each, with an empty row above and below. */
struct crowd {
    struct point size;
    uint64_t rows[SEAT_COUNT][MAX_SIDE + 2];
};

/* Every stand on the table but those of `except`, which may be NONE. */
void tc_count_crowd(const struct position *position, int except, struct crowd *crowd);

static inline bool is_held_by(const struct crowd *crowd, int seat, struct point square)
{
    return square_exists(crowd->size, square) && (crowd->rows[seat][square.y + 1] >> (unsigned)square.x & 1U);
}

static inline bool is_held(const struct crowd *crowd, struct point square)
{
    return is_held_by(crowd, FRENCH, square) || is_held_by(crowd, ALLIED, square);
}

/* 3.1: whether a square holds an enemy of this seat, or shares an edge with one that does. */
static inline bool touches_enemy(const struct crowd *crowd, int seat, struct point square)
{
    if (!square_exists(crowd->size, square))
        return false;
    const uint64_t *row = &crowd->rows[enemy_of(seat)][square.y + 1];
    return ((row[-1] | row[0] | row[0] << 1U | row[0] >> 1U | row[1]) >> (unsigned)square.x & 1U) != 0;
}

/* A square for each stand, from the guide outward; an officer takes one. */
struct footprint {
    int count;
    struct point squares[MAX_STANDS];
};

struct footprint tc_footprint(const struct position *position, int unit, const struct stance *stance,
                              int stands);
/* Whether the game's revision has the formation in this slot, which may be empty or NONE. */
bool tc_check_formation(const struct position *position, const struct order *order, int slot,
                        struct refusal *why);
/* The squares of a brigade's stands as they are. */
struct footprint tc_stands(const struct position *position, int unit);
/* The brigades among `units` with a stand at most `steps` from a square. */
unit_set tc_brigades_by(const struct position *position, unit_set units, struct point square, int steps);

enum hindrance { UNHINDERED, OFF_THE_TABLE, BY_THE_ENEMY, BY_A_FRIEND };

struct obstacle {
    enum hindrance kind;
    struct point square;
};

/* What keeps a unit from standing so. The crowd must leave the unit itself out, here and below. */
struct obstacle tc_obstacle(const struct position *position, const struct crowd *crowd, int unit,
                            const struct footprint *footprint);
/* Words an obstacle as a refusal, and returns false. */
bool tc_refuse_obstacle(const struct position *position, int unit, struct obstacle obstacle,
                        struct refusal *why);
/* Whether one more stand of the brigade may be put in a square. */
bool tc_has_room(const struct position *position, const struct crowd *crowd, int unit, struct point square);
/* The square with such room that is nearest to `wanted`. */
bool tc_find_square(const struct position *position, int unit, struct point wanted, struct point *found);
/* Moves the stance's guide, by at most `steps`, to the nearest square where so many stands can be drawn up.
 */
bool tc_find_ground(const struct position *position, int unit, int stands, int steps, struct stance *stance);

/* Draws up a unit, with all its stands that are on the table. */
void tc_draw_up(struct position *position, int unit, const struct stance *stance);
/* Emits an event that ends with how a brigade is drawn up, after at most five other facts. */
void tc_tell_drawn_up(const struct position *position, int unit, enum event_id event, struct facts facts,
                      struct effects *effects);
/* Puts one stand in a square, or with `tc_lift_stand` off the table. */
void tc_put_stand(struct position *position, int unit, struct stand *stand, struct point square);
void tc_lift_stand(struct position *position, int unit, struct stand *stand, enum fate fate);

/* ---- officers.c ---- */

/* The officers who share a square with one of a brigade's stands. */
unit_set tc_officers_with(const struct position *position, int unit);
/* The brigade that an officer is with, or NONE. */
int tc_brigade_with(const struct position *position, int officer);
/* Has officers who were with a brigade follow it to its guide. */
void tc_follow(struct position *position, unit_set officers, int unit, struct effects *effects);
/* Has officers whose brigade was swept away go a full move toward their own edge. */
void tc_carry_back(struct position *position, unit_set officers, struct effects *effects);
/* Has every officer whose square the enemy has entered ride clear. `effects` may be NULL. */
void tc_ride_clear(struct position *position, struct effects *effects);

/* ---- march.c: one unit's move ---- */

/* Where a unit can get to, if it is to end with a certain facing and formation. */
struct march {
    const struct position *position;
    int unit;
    struct stance stance; /* as it would end, but on its present guide */
    int drill;            /* the cost of turning and forming */
    struct footprint before;
    struct footprint after;
    struct crowd crowd;
    struct square_ways ways;
};

/* Looks no further than ways that cost `most`, drill included. */
void tc_survey(const struct position *position, int unit, const struct stance *stance, int most,
               struct march *march);
bool tc_may_end(const struct march *march, struct point guide);
/* Whether it might, once these friends have gone. */
bool tc_may_end_after(const struct march *march, struct point guide, unit_set leaving);
/* The legal end that is nearest to a square, and of those the cheapest. */
bool tc_nearest_end(const struct march *march, struct point square, struct point *guide);
/* The furthest legal end in a straight line. */
bool tc_furthest_end(const struct march *march, enum facing way, struct point *guide);
/* Says why the march may not end there, and where it could; returns false. */
bool tc_refuse_end(const struct march *march, struct point guide, struct refusal *why);
/* `effects` may be NULL. */
void tc_march(struct position *position, const struct march *march, struct point guide,
              struct effects *effects);
/* Takes it as far straight ahead as it can go, and tells nobody. False if that is nowhere. */
bool tc_advance_fully(struct position *position, int unit);

/* ---- movement.c: orders to move ---- */

/* The active side's units that can still move. */
unit_set tc_free_to_move(const struct position *position);
bool tc_check_move(const struct trial *trial);
bool tc_attempt_move(const struct action *action);
void tc_offer_move(struct offer *offer);

/* ---- orders.c ---- */

void tc_ask_orders(struct question *question);
void tc_close_orders(const struct action *action);

/* ---- fire.c ---- */

/* Whether nothing blocks the line between two squares. */
bool tc_sees(const struct position *position, const struct crowd *crowd, struct point from, struct point to);
/* The enemy brigades that a brigade can fire at. */
unit_set tc_targets(const struct position *position, int unit);
/* A seat's brigades that have several targets, and no order for one. */
unit_set tc_choosing(const struct position *position, int seat);
bool tc_check_fire(const struct trial *trial);
void tc_offer_fire(struct offer *offer);
void tc_ask_targets(struct question *question);
void tc_apply_fire(const struct action *action);
void tc_begin_fire(struct position *position, struct effects *effects);
void tc_close_targets(const struct action *action);
void tc_step_fire(struct position *position, struct effects *effects);

/* ---- losses.c ---- */

/* Hits are booked to a brigade: the target of fire, or in a melee the side's lead unit. */
void tc_throw_hit_dice(struct position *position, int unit, int dice, int booked, struct effects *effects);
/* A seat's brigades that have hits booked to them. */
unit_set tc_owing_hits(const struct position *position, int seat);

/* The stands that may take the hits booked to a brigade, from the flanks inward. */
struct exposed {
    int count;
    struct point squares[MAX_UNITS * MAX_STANDS];
};

void tc_list_exposed(const struct position *position, int booked, struct exposed *exposed);
bool tc_hits_are_forced(const struct position *position, int seat);
bool tc_attempt_pick(const struct action *action);
void tc_offer_pick(struct offer *offer);
void tc_ask_hits(struct question *question);
void tc_step_hits(struct position *position, struct effects *effects);

/* ---- charge.c: how a melee comes about ---- */

/* The enemy brigades that a brigade would touch if it led a charge now; none if it may not. */
unit_set tc_charge_targets(const struct position *position, int unit);
/* The active side's brigades that could lead a charge, and have not been told to. */
unit_set tc_free_to_charge(const struct position *position);
bool tc_check_charge(const struct trial *trial);
void tc_apply_charge(const struct action *action);
void tc_offer_charge(struct offer *offer);
void tc_ask_charges(struct question *question);
void tc_close_charges(const struct action *action);
void tc_step_next_melee(struct position *position, struct effects *effects);

/* ---- contact.c: the defender's chance to pull back ---- */

/* The squares of a brigade's stands that touch the enemy. */
struct footprint tc_stands_in_contact(const struct position *position, int unit);
unit_set tc_free_to_pull_back(const struct position *position);
bool tc_check_pull_back(const struct trial *trial);
void tc_apply_pull_back(const struct action *action);
bool tc_attempt_pull_back_from(const struct action *action);
void tc_offer_pull_back(struct offer *offer);
void tc_ask_contact(struct question *question);
void tc_close_contact(const struct action *action);

/* ---- combat.c ---- */

void tc_step_melee(struct position *position, struct effects *effects);
/* Rolls for the winner, once the hits have been taken. */
void tc_decide_melee(struct position *position, struct effects *effects);

/* ---- rally.c ---- */

/* A brigade's stands in the rally zone that are in no group yet. */
int tc_ungrouped(const struct position *position, int unit);
unit_set tc_to_group(const struct position *position, int seat);
unit_set tc_to_reform(const struct position *position, int seat);
void tc_ask_rally(struct question *question);
void tc_ask_reform(struct question *question);
void tc_offer_group(struct offer *offer);
bool tc_check_group(const struct trial *trial);
void tc_apply_group(const struct action *action);
void tc_step_rally(struct position *position, struct effects *effects);
bool tc_check_reform(const struct trial *trial);
void tc_apply_reform(const struct action *action);

/* ---- strategy.c ---- */

/* A seat's officers who are in no attempt yet. */
unit_set tc_idle_officers(const struct position *position, int seat);
/* Those of them who are near enough to send a brigade. */
unit_set tc_senders(const struct position *position, int unit);
bool tc_check_send(const struct trial *trial);
void tc_apply_send(const struct action *action);
void tc_offer_send(struct offer *offer);
void tc_ask_strategy(struct question *question);
void tc_close_strategy(const struct action *action);
void tc_begin_strategy(struct position *position);
/* Makes the attempts; false if it must wait for dice. */
bool tc_make_journeys(struct position *position, struct effects *effects);

/* ---- turn.c ---- */

void tc_start(struct position *position);
/* Forgets all that was ordered and done in the half-bound. */
void tc_clear_duties(struct position *position);
void tc_step_new_bound(struct position *position, struct effects *effects);
void tc_step_new_half(struct position *position, struct effects *effects);
void tc_step_end_half(struct position *position, struct effects *effects);
void tc_step_strategy(struct position *position, struct effects *effects);

/* ---- victory.c ---- */

int tc_stands_lost(const struct position *position, int seat);
bool tc_is_broken(const struct position *position, int seat);
/* A seat, or NONE. */
int tc_holder(const struct position *position, int objective);
int tc_objective_points(const struct position *position, int seat);
void tc_claim_objectives(struct position *position, struct effects *effects);
/* The seat's points less the enemy's, times the stands of both armies, so that it is exact. Once an army is
 * broken, only the losses count. */
int tc_lead(const struct position *position, int seat);
struct outcome tc_outcome(const struct position *position);

/* ---- The rest of `struct ruleset` ---- */

bool tc_check_standing(const struct trial *trial);
bool tc_routine_targets(const struct routine *routine, struct order *order);
bool tc_routine_hits(const struct routine *routine, struct order *order);
bool tc_routine_charges(const struct routine *routine, struct order *order);
bool tc_routine_contact(const struct routine *routine, struct order *order);
bool tc_routine_rally(const struct routine *routine, struct order *order);
bool tc_routine_reform(const struct routine *routine, struct order *order);
bool tc_routine_strategy(const struct routine *routine, struct order *order);
void tc_bot(const struct position *position, const struct decision *decision, struct random *random,
            struct order *order);
extern const struct thinker tc_thinker;
void tc_describe(const struct position *position, struct view *view);
/* No ruling comes in the middle of fire, a melee or a rally. */
bool tc_allows(const struct trial *trial);
bool tc_check_place(const struct trial *trial);
bool tc_check_strength(const struct trial *trial);
bool tc_check_rout(const struct trial *trial);
bool tc_check_bound(const struct trial *trial);
void tc_rule_draw_up(const struct action *action);
void tc_rule_remove(const struct action *action);
void tc_rule_rout(const struct action *action);
void tc_rule_bound(const struct action *action);
const char *tc_broken_invariant(const struct position *position);

/* ---- causes.c ---- */

extern const struct cause tc_causes[];

#endif
