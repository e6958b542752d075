/* Grand Tactical: what each file offers the others. Numbers such as 4.5 are those of
 * docs/rules/grand-tactical.md.
 *
 * verbs.c says which verb or decision each handler serves, and ruleset.c which phase each `step` does. */
#ifndef GRAND_TACTICAL_RULES_H
#define GRAND_TACTICAL_RULES_H

#include "field.h"
#include "pbem/core/orders/choices.h"

/* ---- load.c, load_forces.c ---- */

struct loader {
    struct scenario *scenario;
    struct diagnostics *diagnostics;
    struct setup *setup;
};

extern const char *const gt_arm_names[ARM_COUNT + 1];

void gt_load(struct scenario *scenario, struct node *root, struct diagnostics *diagnostics);
void gt_load_forces(const struct loader *loader, struct node *root);

/* ---- names.c ---- */

/* The units in one slot of an order. A unit named alone must be able; of a division, those that are. */
struct selection {
    const struct order *order;
    int slot;
    bool (*is_able)(const struct field *field, int unit, int object, struct refusal *why);
    int object;
};

bool gt_check_selection(const struct field *field, int seat, struct selection selection, struct refusal *why);
struct id_list gt_selected(const struct field *field, struct selection selection);
/* Offers the seat's units and divisions that would add an able unit to the selection. */
void gt_offer_selection(struct offer *offer, const struct field *field, struct selection selection);
/* The single units among the choices for a slot. */
struct id_list gt_choices(const struct question *question, struct order so_far, int slot);
/* The unit, or all of the division, on the board or not. */
struct id_list gt_members(const struct position *position, int32_t name);
bool gt_stands_for(const struct position *position, int32_t name, int unit);
bool gt_check_single(const struct position *position, int32_t name, struct refusal *why);
bool gt_check_side(const struct position *position, int seat, int32_t name, struct refusal *why);
/* The seat's, and if it is one unit, on the board. */
bool gt_check_own(const struct position *position, int seat, int32_t name, struct refusal *why);
/* One enemy unit that holds its hex. */
bool gt_check_target(const struct field *field, int seat, int32_t target, struct refusal *why);
bool gt_check_in_front(const struct position *position, int unit, int target, const char *rule,
                       struct refusal *why);
const char *gt_unit_names(const struct position *position, struct arena *arena, struct id_list units,
                          const char *conjunction);
/* Fills the last event's list with all of a party but its leader. */
void gt_emit_companions(struct effects *effects, const struct id_list *party, int leader);

/* ---- turn.c: half-turns and victory (2.1, 6.1) ---- */

struct tally {
    int points;
    int units_lost;
    int breaks_at;
};

void gt_start(struct position *position);
/* Puts a unit in a hex as the scenario describes it. */
void gt_restore_unit(struct position *position, int unit, int hex);
void gt_begin_half_turn(struct position *position, int half_turn);
void gt_step_opening(struct position *position, struct effects *effects);
void gt_end_half_turn(struct position *position, struct effects *effects);
struct tally gt_tally(const struct position *position, int seat);
/* Its points, less the enemy's. */
int gt_lead(const struct position *position, int seat);
/* Puts a unit in a hex, where troops take an objective and drive off enemy generals. */
void gt_occupy(struct position *position, int unit, int hex, struct effects *effects);

/* ---- orders.c (2.1) ---- */

void gt_ask_orders(struct question *question);
void gt_close_orders(const struct action *action);

/* ---- ways.c: where a unit can go (2.2, 2.3) ---- */

struct reach {
    struct hex_step *items;
    int count;
    int capacity;
};

bool gt_is_in_command(const struct position *position, int unit);
/* The hexes that it could pass through. */
struct hex_ways gt_ways(struct arena *arena, const struct field *field, int unit);
/* The hexes in which it could end its move, the one that it starts from included. */
struct reach gt_reach(struct arena *arena, const struct field *field, int unit);
bool gt_check_reach(const struct field *field, int unit, int hex, struct refusal *why);
/* Whether one move can pass through these hexes in turn. */
bool gt_check_route(const struct field *field, int unit, const int32_t *hexes, int count,
                    struct refusal *why);

/* ---- movement.c (2.2) ---- */

/* Whether it has declared no fire, skirmishing or attack. */
bool gt_is_uncommitted(const struct position *position, int unit, struct refusal *why);
bool gt_may_move(const struct field *field, int unit, int unused, struct refusal *why);
/* A unit and, if it is a brigade, the generals in its hex: all, or those that have had no move of their own.
 */
struct id_list gt_with_generals(const struct position *position, int unit, bool unmoved_only);
bool gt_check_move(const struct trial *trial);
void gt_apply_move(const struct action *action);
void gt_offer_move(struct offer *offer);

/* ---- facing.c: turning and leaving square (1.5, 5.2) ---- */

bool gt_may_turn(const struct field *field, int unit, int unused, struct refusal *why);
void gt_turn_unit(struct position *position, int unit, int facing, struct effects *effects);
void gt_offer_face(struct offer *offer);
void gt_offer_deploy(struct offer *offer);
bool gt_check_face(const struct trial *trial);
void gt_apply_face(const struct action *action);
bool gt_check_deploy(const struct trial *trial);
void gt_apply_deploy(const struct action *action);

/* ---- artillery.c (2.4) ---- */

/* What a battery with no target yet could fire at. */
struct id_list gt_gun_targets(const struct field *field, int battery);
/* The moving side's batteries that could. */
struct id_list gt_idle_batteries(const struct field *field);
struct handful gt_gun_handful(const struct position *position, int battery, int target);
bool gt_check_fire(const struct trial *trial);
void gt_apply_fire(const struct action *action);
void gt_offer_fire(struct offer *offer);
void gt_list_fire(struct question *question);
void gt_ask_guns(struct question *question);
void gt_close_guns(const struct action *action);
void gt_step_gunfire(struct position *position, struct effects *effects);

/* ---- skirmish.c (3) ---- */

/* Enemy cavalry that is near enough to keep its skirmishers in, or NONE. */
int gt_cavalry_near(const struct position *position, int unit);
struct id_list gt_skirmish_targets(const struct field *field, int unit);
/* The seat's units that have two targets, and no order that shares the dice out. */
struct id_list gt_undecided_skirmishers(const struct field *field, int seat);
bool gt_check_skirmish(const struct trial *trial);
void gt_apply_skirmish(const struct action *action);
void gt_offer_skirmish(struct offer *offer);
void gt_ask_skirmish(struct question *question);
void gt_close_skirmish(const struct action *action);
/* Goes to this phase, or past it if it has nothing to ask. */
void gt_open_skirmishing(struct position *position, enum phase phase);
/* Rolls the checks for a target in cover, and returns the hits that count. */
int gt_hits_through_cover(const struct position *position, int unit, int target, int hits,
                          struct effects *effects);
void gt_step_skirmish(struct position *position, struct effects *effects);

/* ---- attacks.c (4.1, 4.2) ---- */

/* The attack that a unit has declared, or NULL. */
const struct attack *gt_attack_by(const struct position *position, int unit);
/* The dice set for attacks on a unit, or NONE. */
int gt_dice_against(const struct position *position, int target);
bool gt_may_attack(const struct field *field, int unit, int target, struct refusal *why);
bool gt_check_attack(const struct trial *trial);
void gt_apply_attack(const struct action *action);
void gt_offer_attack(struct offer *offer);
/* After the skirmishing: lets the attacker arrange his combats, if he has any. */
void gt_open_combats(struct position *position);
bool gt_has_combats_to_arrange(const struct position *position);
void gt_ask_combats(struct question *question);
void gt_close_combats(const struct action *action);

/* ---- combat.c (1.2, 1.3, 4.3 to 4.7, 5.1) ---- */

/* Dice that are rolled together, each for the same number or less. */
struct handful {
    int dice;
    int hits_on;
    struct modifier modifiers[MAX_MODIFIERS];
};

int gt_points_value(const struct position *position, int unit);
bool gt_is_flanked_from(const struct position *position, int unit, int hex);
struct modifier gt_ground_modifier(const struct setup *setup, int from, int to);
/* Each side's dice, if the attack were made from this hex. */
struct handful gt_attacking_handful(const struct field *field, const struct attack *attack, int from,
                                    bool helped);
struct handful gt_defending_handful(const struct field *field, const struct attack *attack, int from);
struct handful gt_square_handful(const struct position *position, const struct attack *attack);
/* In sixths of a hit. */
static inline int expected_hits(struct handful handful)
{
    return handful.dice * handful.hits_on;
}
/* Returns the number of successes. */
int gt_roll_handful(const struct position *position, int purpose, int unit, int target,
                    const struct handful *handful, struct effects *effects);
/* Whether both units are still where the attack can be fought. */
bool gt_is_engaged(const struct field *field, const struct attack *attack);
/* An attack by one of these arms that still faces the current attack's target, or NULL. */
const struct attack *gt_other_attack(const struct field *field, unsigned arms);
/* Says why a declared attack or fire does not take place. */
void gt_tell_lapse(const struct position *position, const struct attack *attack, struct effects *effects);
void gt_step_next_combat(struct position *position, struct effects *effects);
void gt_ask_square(struct question *question);
void gt_apply_form_square(const struct action *action);
void gt_apply_stay(const struct action *action);
void gt_step_square(struct position *position, struct effects *effects);
void gt_step_combat(struct position *position, struct effects *effects);
void gt_close_combat(struct position *position);

/* ---- losses.c (1.4, 4.9) ---- */

/* Returns the hits taken, which are fewer if the unit does not outlive them. */
int gt_take_hits(struct position *position, int unit, int hits, struct effects *effects);
void gt_remove_unit(struct position *position, int unit);
/* Tests the generals in the hex where a unit took these hits. */
void gt_risk_generals(struct position *position, int unit, int hex, int hits, struct effects *effects);
void gt_after_combat_hits(struct position *position, int unit, int hex, int hits, struct effects *effects);
/* Sends a seat's generals in a hex to their nearest troops. */
void gt_drive_off_generals(struct position *position, int seat, int hex, struct effects *effects);
void gt_appoint_successors(struct position *position, struct effects *effects);

/* ---- retreat.c (4.6 to 4.8) ---- */

/* Where the beaten unit may go. */
struct id_list gt_retreat_hexes(const struct position *position);
bool gt_check_retreat(const struct trial *trial);
void gt_apply_retreat(const struct action *action);
void gt_offer_retreat(struct offer *offer);
void gt_ask_retreat(struct question *question);
void gt_ask_advance(struct question *question);
/* Asks the attacker if the defender has left its hex, and otherwise closes the combat. */
void gt_open_advance(struct position *position);
void gt_apply_advance(const struct action *action);

/* ---- exposure.c ---- */

/* The worst attack that a unit would invite in a hex, facing as it does, in sixths of a hit. */
int gt_exposure(const struct field *field, int unit, int hex);

/* ---- standing.c, bot.c, view.c, rulings.c, invariants.c ---- */

bool gt_check_standing(const struct trial *trial);
/* With no standing orders (NULL), these answer as the defaults do. */
bool gt_routine_guns(const struct routine *routine, struct order *answer);
bool gt_routine_skirmish(const struct routine *routine, struct order *answer);
bool gt_routine_combats(const struct routine *routine, struct order *answer);
bool gt_routine_square(const struct routine *routine, struct order *answer);
bool gt_routine_retreat(const struct routine *routine, struct order *answer);
bool gt_routine_advance(const struct routine *routine, struct order *answer);
void gt_bot(const struct position *position, const struct decision *decision, struct random *random,
            struct order *order);
extern const struct thinker gt_thinker;
void gt_describe(const struct position *position, struct view *view);
/* No ruling comes in the middle of the fighting. */
bool gt_allows(const struct trial *trial);
bool gt_rule_place(const struct action *action);
void gt_rule_remove(const struct action *action);
bool gt_check_set(const struct trial *trial);
void gt_rule_set(const struct action *action);
void gt_rule_formation(const struct action *action);
bool gt_rule_turn(const struct action *action);
const char *gt_broken_invariant(const struct position *position);

/* ---- causes.c ---- */

extern const struct cause gt_causes[];

#endif
