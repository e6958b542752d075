/* What the files of belgium-1940 offer each other. verbs.c says which verb or decision each handler serves.
 */
#ifndef BELGIUM_1940_RULES_H
#define BELGIUM_1940_RULES_H

#include "pbem/core/orders/choices.h"
#include "state.h"
#include "vocabulary.h"

/* ---- load.c, load_forces.c ---- */

void b40_load(struct scenario *scenario, struct node *root, struct diagnostics *diagnostics);
/* Needs a sound map. */
void b40_load_forces(struct scenario *scenario, struct setup *setup, struct node *root,
                     struct diagnostics *diagnostics);

/* ---- names.c: names in messages, and refusals that many orders share ---- */

/* "0904", or "Brussels (0804)". */
const char *b40_hex_name(const struct position *position, struct arena *arena, int hex);
const char *b40_hex_names(const struct position *position, struct arena *arena, const int32_t *hexes,
                          int count, const char *conjunction);
const char *b40_objective_names(const struct position *position, struct arena *arena);
void b40_offer_battles(struct offer *offer);
/* The units that an order of this verb can send to a hex. */
unit_set b40_units_to(const struct question *question, int verb, int hex);
const char *b40_unit_names(const struct position *position, struct arena *arena, unit_set units,
                           const char *conjunction);
/* Fills an event's text with the hex's label, which may be empty. */
void b40_emit_label(const struct position *position, int hex, struct effects *effects);
/* Refuses with the unit's name and then `problem`, and points at the unit. */
bool b40_refuse_unit(const struct position *position, int slot, int unit, const char *rule,
                     const char *problem, struct refusal *why);
/* The same for a hex. */
bool b40_refuse_hex(const struct position *position, int slot, int hex, const char *rule, const char *problem,
                    struct refusal *why);
/* Whether the units are the seat's own, and in play. */
bool b40_check_own(const struct position *position, int seat, int slot, unit_set units, struct refusal *why);
bool b40_check_passable(const struct position *position, int slot, int hex, struct refusal *why);
/* 2.2: whether the land units among these fit in a hex, with their side's that are there. */
bool b40_check_room(const struct position *position, unit_set units, int slot, int hex, int limit,
                    struct refusal *why);

/* ---- turn.c ---- */

void b40_start(struct position *position);
struct outcome b40_outcome(const struct position *position);
void b40_step(struct position *position, struct effects *effects);
/* Ends a phase in which a seat gives orders. */
void b40_close_phase(const struct action *action);

/* ---- deployment.c ---- */

/* Puts a land unit in a hex, or bases a plane there. A German unit can then move if the invasion is not over.
 */
void b40_put(struct position *position, int unit, int hex);
bool b40_check_deploy(const struct trial *trial);
void b40_apply_deploy(const struct action *action);
void b40_ask_setup(struct question *question);
void b40_offer_deploy(struct offer *offer);

/* ---- reaction.c ---- */

bool b40_may_react(const struct position *position, int unit, int hex);
bool b40_anyone_may_react(const struct position *position);
void b40_ask_reaction(struct question *question);
void b40_offer_reaction(struct offer *offer);
bool b40_check_reaction(const struct trial *trial);
void b40_apply_reaction(const struct action *action);

/* ---- ways.c ---- */

/* A move, attack, blitz or pursuit, whichever way it was written. */
struct march {
    unit_set units;
    int units_slot;
    int hex;
    int hex_slot;
    int via_count;
    int32_t via[ORDER_MAX_TERMS];
};

struct way {
    int cost;
    int count;
    int32_t hexes[MAX_MOVEMENT]; /* without the start */
};

/* 2.1, 2.3: everywhere that a German unit could get to with so many points. */
struct hex_ways b40_explore(const struct position *position, struct arena *arena, int start, int points);
/* The cheapest way for a march from this hex; false if there is none for so many points. */
bool b40_find_way(const struct position *position, const struct march *march, int start, int points,
                  struct way *way);
/* Says why a unit has no way, when it must also keep `reserve` points. Returns false. */
bool b40_refuse_way(const struct position *position, const struct march *march, int unit, int reserve,
                    struct refusal *why);
/* The enemy's hexes that a unit may attack now, each with its cost; or "". */
const char *b40_targets(const struct position *position, struct arena *arena, int unit);

/* ---- movement.c ---- */

bool b40_check_march(const struct trial *trial);
void b40_apply_march(const struct action *action);
bool b40_check_move(const struct trial *trial);
void b40_apply_move(const struct action *action);
void b40_offer_march(struct offer *offer);
void b40_offer_move(struct offer *offer);
/* Adds lines that say whom these units can attack. */
void b40_list_movers(const struct position *position, unit_set movers, struct question *question);
void b40_ask_invasion(struct question *question);

/* ---- pursuit.c ---- */

/* Where the enemy went that was beaten in this hex: the first of its hexes in scenario order, or NONE. */
int b40_fled_to(const struct position *position, int from);
/* 5.2, 5.3: whether tanks that won in one hex may attack another. */
bool b40_may_pursue_into(const struct position *position, int from, int hex);
bool b40_anyone_may_pursue(const struct position *position);
void b40_ask_pursuit(struct question *question);
/* What pursuit asks of units that start together, beyond a way. */
bool b40_check_pursuers(const struct position *position, const struct march *march, unit_set group,
                        struct refusal *why);
void b40_end_pursuit(struct position *position);

/* ---- missions.c ---- */

bool b40_may_fly(const struct position *position, int plane, int hex);
bool b40_anyone_may_fly(const struct position *position, int seat);
/* Those that fly alone where an enemy fighter is or may come, and that a fighter could still join. */
unit_set b40_bombers_to_escort(const struct position *position, int seat);
void b40_ask_missions(struct question *question);
void b40_offer_fly(struct offer *offer);
bool b40_check_fly(const struct trial *trial);
void b40_apply_fly(const struct action *action);
/* 5.4: the planes over a hex that was won go on to the first new battle that they can reach. */
void b40_bring_planes(struct position *position, int from, int hex, struct effects *effects);
void b40_send_home(struct position *position, unit_set planes);

/* ---- air.c ---- */

/* 4.6: whether planes have fallen back into a battle that is still to come, and must fight there. */
bool b40_air_combat_is_due(const struct position *position);
void b40_step_air_combat(struct position *position, struct effects *effects);

/* ---- combat.c ---- */

/* A unit's part in a round of the battle in hand. */
struct strength {
    int own;     /* its value less its hits */
    int terrain; /* 2.5 */
    int bomber;  /* 3.5 */
    int total;
};

struct strength b40_strength(const struct position *position, int unit);
/* The unit of the highest strength, then with the most steps left, then first in the scenario; or NONE. */
int b40_strongest(const struct position *position, unit_set units);
void b40_open_battle(struct position *position, struct effects *effects);
bool b40_battle_decision(const struct position *position, struct decision *decision);
void b40_step_battle(struct position *position, struct effects *effects);
bool b40_check_engaged(const struct position *position, int seat, unit_set units, struct refusal *why);
/* Sets the prompt, which says where the battle is and then `what`. */
void b40_ask_in_battle(struct question *question, const char *what);
void b40_ask_round(struct question *question);
bool b40_check_fight(const struct trial *trial);
void b40_apply_fight(const struct action *action);

/* ---- losses.c ---- */

void b40_take_hits(struct position *position, int seat, int hits, struct effects *effects);
void b40_ask_losses(struct question *question);
void b40_ask_beaten(struct question *question);
void b40_offer_hit(struct offer *offer);
bool b40_check_hit(const struct trial *trial);
void b40_apply_hit(const struct action *action);
void b40_apply_stand(const struct action *action);

/* ---- retreat.c ---- */

/* 4.6: lists the hexes that a side may retreat to from the battle in hand, and returns their number. */
int b40_ways_out(const struct position *position, int seat, int32_t hexes[HEX_SIDES]);
int b40_room_to_retreat(const struct position *position, int seat, int hex);
/* The way out that is nearest to `goal`, or with NONE the safest. NONE if there is no way out. */
int b40_best_way_out(const struct position *position, int seat, int goal);
void b40_offer_retreat(struct offer *offer);
/* Adds a line for each. False if there is none. */
bool b40_list_ways_out(struct question *question);
void b40_ask_retreat(struct question *question);
bool b40_check_retreat(const struct trial *trial);
void b40_apply_retreat(const struct action *action);

/* ---- bot_plans.c: orders for the bot and for standing orders. Each gives false if it has none. ---- */

int b40_distance_to_objectives(const struct position *position, int hex);
/* Writes an order for one unit and a hex, unless either is NONE. */
bool b40_send(int verb, int unit, int hex, struct order *order);
bool b40_plan_garrison(const struct position *position, int garrison, struct order *order);
bool b40_plan_screen(const struct position *position, struct order *order);
bool b40_plan_assembly(const struct position *position, struct order *order);
bool b40_plan_reaction(const struct position *position, struct order *order);
bool b40_plan_mission(const struct position *position, int seat, struct order *order);

/* ---- bot_advance.c ---- */

/* Writes a move, attack or blitz, and says whether it is legal. */
bool b40_try_march(const struct position *position, int verb, unit_set units, int hex, struct order *order);
/* A move of `leader`, and of such `company` as can keep up, toward a hex or with NONE toward an objective. */
bool b40_plan_advance(const struct position *position, int leader, unit_set company, int goal,
                      struct order *order);
bool b40_plan_following(const struct position *position, int leader, unit_set company, struct order *order);

/* ---- bot_thrusts.c, bot_support.c, bot_defence.c: the bots' own plans, which no standing order follows ----
 */

/* A way to play. All zero is the quick bot's. */
struct style {
    /* Germany. */
    int daring;    /* by how many parts in a hundred chance may raise the worth of a first battle */
    int favourite; /* 1 + the objective that gets more than its share of units, or 0 */
    enum infantry_task { INFANTRY_PINS, INFANTRY_WAITS, INFANTRY_ADVANCES } infantry;
    /* Belgium, which masses on the favourite. */
    enum posture { POSTURE_LINE, POSTURE_RING, POSTURE_SCREEN, POSTURE_PRINTED } posture;
    int garrison; /* units to an objective; 0 for the usual number */
    int shifts;   /* about how many units it then moves to posts that are chosen by chance */
    /* Tactics. */
    bool one_wing;  /* German planes all fly together, and part only in the pursuit */
    bool hunts;     /* Belgian fighters all go for the thrust that has the fewest bombers to lose */
    bool stays_put; /* Belgium makes no reaction */
};

bool b40_plan_thrust(const struct position *position, const struct style *style, struct random *random,
                     struct order *order);
bool b40_plan_pin(const struct position *position, struct order *order);
bool b40_plan_air_support(const struct position *position, bool one_wing, struct order *order);
/* Sends some unit that is in no objective to some empty hex on a short way to one. */
bool b40_plan_shift(const struct position *position, struct random *random, struct order *order);
bool b40_plan_hunt(const struct position *position, struct order *order);
bool b40_plan_defence(const struct position *position, const struct style *style, struct order *order);

/* ---- standing.c, bot.c, view.c, rulings.c, invariants.c ---- */

bool b40_check_standing(const struct trial *trial);
bool b40_routine_setup(const struct routine *routine, struct order *order);
bool b40_routine_reaction(const struct routine *routine, struct order *order);
bool b40_routine_missions(const struct routine *routine, struct order *order);
bool b40_missions_are_unfinished(const struct routine *routine);
bool b40_routine_round(const struct routine *routine, struct order *order);
bool b40_routine_losses(const struct routine *routine, struct order *order);
bool b40_routine_beaten(const struct routine *routine, struct order *order);
bool b40_routine_retreat(const struct routine *routine, struct order *order);
bool b40_routine_pursuit(const struct routine *routine, struct order *order);
void b40_play(const struct position *position, const struct decision *decision, const struct style *style,
              struct random *random, struct order *order);
void b40_bot(const struct position *position, const struct decision *decision, struct random *random,
             struct order *order);
extern const struct thinker b40_thinker;
void b40_describe(const struct position *position, struct view *view);
const char *b40_broken_invariant(const struct position *position);
/* No ruling comes in the middle of a battle. */
bool b40_allows(const struct trial *trial);
bool b40_check_place(const struct trial *trial);
bool b40_check_strength(const struct trial *trial);
bool b40_check_friendly(const struct trial *trial);
void b40_rule_place(const struct action *action);
void b40_rule_remove(const struct action *action);
void b40_rule_strength(const struct action *action);
void b40_rule_friendly(const struct action *action);

/* ---- causes.c ---- */

extern const struct cause b40_causes[];

#endif
