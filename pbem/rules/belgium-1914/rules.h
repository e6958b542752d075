/* Belgium 1914: what each file offers the others. Numbers such as 4.5 are those of
 * docs/rules/belgium-1914.md.
 *
 * verbs.c says which verb or decision each handler serves, and ruleset.c which phase each `step` does. */
#ifndef BELGIUM_1914_RULES_H
#define BELGIUM_1914_RULES_H

#include "pbem/core/orders/choices.h"
#include "state.h"
#include "vocabulary.h"

/* ---- load.c ---- */

void b14_load(struct scenario *scenario, struct node *root, struct diagnostics *diagnostics);

/* ---- turn.c: the cup, arrivals and late activations (2.1 to 2.3, 2.5) ---- */

enum chit_kind { CHIT_GENERAL, CHIT_EVENT, CHIT_TURN_END };
enum { MAX_TURN_ENDS = 6 };

struct cup {
    int count;
    struct chit {
        enum chit_kind kind;
        int id; /* an army or an event */
        const char *name;
    } chits[MAX_ARMIES + EVENT_CHIT_COUNT + MAX_TURN_ENDS];
};

void b14_start(struct position *position);
/* The chits in the cup, in the order that a die picks them. */
void b14_list_cup(const struct position *position, struct cup *cup);
/* Puts the chits back, and makes `turn` the next to open. */
void b14_begin_turn(struct position *position, int turn);
bool b14_last_turn_end_is_drawn(const struct position *position);
bool b14_may_activate_late(const struct position *position, int army);
/* The first army that may, or NONE. */
int b14_first_late_army(const struct position *position);
/* Whether one more atrocity would leave the game going. */
bool b14_can_afford_atrocity(const struct position *position);
void b14_step_new_turn(struct position *position, struct effects *effects);
void b14_step_draw(struct position *position, struct effects *effects);
void b14_step_atrocity(struct position *position, struct effects *effects);
void b14_end_turn(struct position *position, struct effects *effects);
bool b14_check_activate(const struct trial *trial);
void b14_apply_activate(const struct action *action);
void b14_apply_end_turn(const struct action *action);
const char *b14_atrocity_warning(const struct position *position, struct arena *arena);
void b14_ask_late(struct question *question);

/* ---- activation.c: from a general's chit to his last battle (2.2, 4.1) ---- */

/* `army` is NONE for the cavalry's opening move. */
void b14_begin_activation(struct position *position, int army);
/* Forgets all that lasts for one activation. */
void b14_clear_activation(struct position *position);
bool b14_is_late_activation(const struct position *position);
/* Whether the activated side has a battle to fight in a box. */
bool b14_battle_is_due(const struct position *position, int box);
/* The boxes where it has, in scenario order. Returns their number. */
int b14_list_battles(const struct position *position, int boxes[MAX_BOXES]);
/* Has the activated units neither move nor fight. */
void b14_stand_down(struct position *position);
void b14_step_opening(struct position *position, struct effects *effects);
void b14_close_activation(const struct action *action);
void b14_step_next_battle(struct position *position, struct effects *effects);
bool b14_check_fight(const struct trial *trial);
void b14_apply_fight(const struct action *action);
bool b14_check_rest(const struct trial *trial);
void b14_apply_rest(const struct action *action);
void b14_ask_activation(struct question *question);

/* ---- chits.c: the events (2.4, 5.4) ---- */

int b14_chit_owner(enum event_chit chit);
bool b14_holds(const struct position *position, enum event_chit chit);
/* Whether its owner holds it, and this is a moment for it. */
bool b14_may_play(const struct position *position, enum event_chit chit);
bool b14_may_play_any(const struct position *position, int seat);
void b14_play_chit(struct position *position, enum event_chit chit, struct effects *effects);
bool b14_check_play(const struct trial *trial);
void b14_apply_play(const struct action *action);
/* Adds a line for each event worth showing. False if there is none. */
bool b14_list_chits(struct question *question);
void b14_ask_events(struct question *question);
void b14_close_events(const struct action *action);

/* ---- movement.c (3.1, 3.2) ---- */

/* The activated units that may still move. */
unit_set b14_movers(const struct position *position);
int b14_movement_points(const struct position *position, int unit);
/* Where a unit of the activated side can go from a box with these points, full boxes included. */
void b14_explore(const struct position *position, int box, int points, struct graph_ways *ways);
bool b14_check_move(const struct trial *trial);
void b14_apply_move(const struct action *action);
bool b14_check_attack(const struct trial *trial);
void b14_apply_attack(const struct action *action);
void b14_offer_move(struct offer *offer);
void b14_offer_attack(struct offer *offer);
/* Adds a line for each stack that may move, with where it can go. */
void b14_list_moves(struct question *question);

/* ---- garde.c (3.3) ---- */

int b14_untried_gardes(const struct position *position);
int b14_garde_values_left(const struct position *position);
void b14_step_setup(struct position *position, struct effects *effects);
/* Draws the value of the untried marker in a box. The caller has been granted the dice. */
void b14_try_garde(struct position *position, int box, struct effects *effects);

/* ---- combat.c (4.2, 4.3, 4.5) ---- */

void b14_step_contact(struct position *position, struct effects *effects);
void b14_step_fire(struct position *position, struct effects *effects);
/* After the units' losses: the fort's, and who is beaten. */
void b14_step_verdict(struct position *position, struct effects *effects);
void b14_end_battle(struct position *position);

/* ---- losses.c (4.4) ---- */

/* The seat that must now give up steps, or NONE. */
int b14_seat_owing_losses(const struct position *position);
bool b14_losses_are_forced(const struct position *position, int seat);
void b14_lose_step(struct position *position, int unit, struct effects *effects);
void b14_ask_losses(struct question *question);
void b14_offer_lose(struct offer *offer);
bool b14_check_lose(const struct trial *trial);
void b14_apply_lose(const struct action *action);

/* ---- retreat.c (4.6 to 4.8, 5.3) ---- */

/* The retreat to be made now. */
struct retreat {
    int seat;
    int box;
    bool displaced;    /* they make room for others (4.8) */
    unit_set units;    /* those that may be chosen to go; none if no retreat is owed */
    int needed;        /* how many of them must */
    unit_set may_stay; /* 5.3 */
};

/* The boxes where one unit's retreat may end. */
struct exits {
    int count;
    bool cut_off; /* 4.7: each lies beyond an enemy box */
    int to[MAX_BOXES];
    int through[MAX_BOXES];
};

struct retreat b14_current_retreat(const struct position *position);
void b14_find_exits(const struct position *position, int unit, struct exits *exits);
/* Those of `units` that may retreat to a box. */
unit_set b14_able_to_retreat(const struct position *position, unit_set units, int box);
/* How many more retreating units a box can take, if its own make way. */
int b14_retreat_room(const struct position *position, int seat, int box);
enum retreat_options { OPTIONS_NONE, OPTIONS_ONE, OPTIONS_MANY };
enum retreat_options b14_retreat_options(const struct position *position, const struct retreat *retreat);
/* With no retreat left to choose: destroys the trapped, or ends the battle. */
void b14_step_retreat(struct position *position, struct effects *effects);
bool b14_check_retreat(const struct trial *trial);
void b14_apply_retreat(const struct action *action);
bool b14_check_stay(const struct trial *trial);
void b14_apply_stay(const struct action *action);
void b14_offer_retreat(struct offer *offer);
void b14_ask_retreat(struct question *question);

/* ---- forts.c (5.2, 5.5 to 5.7) ---- */

enum fort_duty b14_fort_duty(const struct position *position, int box);
bool b14_fort_is_activated(const struct position *position, int box);
/* Does nothing in a city. */
void b14_set_fort_duty(struct position *position, int box, enum fort_duty duty);
bool b14_may_fire(const struct position *position, int box, enum fire_choice how, struct refusal *why);
void b14_apply_fire(const struct action *action);
bool b14_check_fire(const struct trial *trial);
/* Adds a line for each way that a fort can fire. False if there is none. */
bool b14_list_forts(struct question *question);
void b14_damage_fort(struct position *position, int box, int hits, bool by_bertha, struct effects *effects);

/* ---- victory.c (2.5, 6.1) ---- */

/* Whether the fort in a box stands, and must fall for Germany to win. */
bool b14_is_key_fort(const struct position *position, int box);
/* Each ends the game, and returns true, if its condition is met. */
bool b14_ends_by_breakthrough(struct position *position, struct effects *effects);
bool b14_ends_by_outrage(struct position *position, struct effects *effects);
bool b14_ends_by_time(struct position *position, struct effects *effects);
struct outcome b14_outcome(const struct position *position);

/* ---- standing.c ---- */

bool b14_check_standing(const struct trial *trial);
bool b14_routine_activation(const struct routine *routine, struct order *order);
bool b14_routine_events(const struct routine *routine, struct order *order);
bool b14_routine_losses(const struct routine *routine, struct order *order);
bool b14_routine_retreat(const struct routine *routine, struct order *order);
bool b14_routine_late(const struct routine *routine, struct order *order);
/* Answers that the bot and the form's examples share with standing orders. */
void b14_choose_losses(const struct position *position, int seat, enum losses_choice how,
                       struct order *order);
/* `toward` is a box, or NONE for the safest. Stays only if it is told to, or no unit can leave. */
void b14_choose_retreat(const struct position *position, bool stay, int toward, struct order *order);
/* Whether playing this event now would be more than a waste. */
bool b14_chit_would_count(const struct position *position, enum event_chit chit);

/* ---- rulings.c, invariants.c ---- */

/* No ruling comes in the middle of a battle. */
bool b14_allows(const struct trial *trial);
bool b14_rule_place(const struct action *action);
bool b14_rule_remove(const struct action *action);
bool b14_rule_strength(const struct action *action);
bool b14_rule_fort(const struct action *action);
bool b14_rule_atrocities(const struct action *action);
bool b14_rule_give(const struct action *action);
bool b14_rule_garde(const struct action *action);
bool b14_rule_turn(const struct action *action);
bool b14_rule_activation(const struct action *action);

/* What is wrong with a position. `problem` is NULL if nothing is. */
struct fault {
    const char *problem;
    const char *rule;
    int box; /* or NONE */
};

struct fault b14_find_fault(const struct position *position);

/* ---- bot.c, view.c ---- */

bool b14_suppose_drawn(struct position *position, int seat, int32_t army);
void b14_bot(const struct position *position, const struct decision *decision, struct random *random,
             struct order *order);
enum { MANNER_COUNT = 3 };
void b14_play(const struct position *position, const struct decision *decision, int manner,
              struct random *random, struct order *order);
extern const struct thinker b14_thinker;
void b14_describe(const struct position *position, struct view *view);

/* ---- causes.c ---- */

extern const struct cause b14_causes[];

#endif
