/* What the files about battles offer the others. */
#ifndef PBEM_OPEN_TABLE_BATTLE_H
#define PBEM_OPEN_TABLE_BATTLE_H

#include "scope.h"
#include "vocabulary.h"

/* Who fights whom, whether an order is being judged or its battle is in hand. */
struct engagement {
    int seats[ROLE_COUNT];
    struct id_list pieces[ROLE_COUNT];
    int place; /* or NONE with no map */
};

/* ---- attacks.c, attack_offers.c and combat.c ---- */

bool ot_has_two_enemies(const struct position *position, int seat, int place);
struct id_list ot_defenders_at(const struct position *position, int seat, int place);
struct id_list ot_defenders_of(const struct position *position, int seat, const struct order *order);
/* A seat's pieces, and those of its partners that it may use, in or next to a place that have not attacked in
 * this phase. */
struct id_list ot_attackers_beside(const struct position *position, int seat, int place);
/* In this phase, or by this seat's partners in this round. */
bool ot_has_been_attacked(const struct position *position, int piece, int seat);
bool ot_check_defenders(const struct trial *trial, const struct id_list *defenders);
bool ot_check_attacker(const struct trial *trial, int piece, const struct id_list *defenders);
/* Refuses an attack that comes too late, or has none of the seat's own pieces. */
bool ot_check_takes_part(const struct trial *trial, const struct id_list *attackers);
bool ot_check_attack(const struct trial *trial);
void ot_offer_attack(struct offer *offer);
void ot_offer_attack_pieces(struct offer *offer);
/* Adds the form's lines for the first few attacks. */
void ot_list_attacks(struct question *question);

void ot_end_battle(struct position *position);
void ot_apply_attack(const struct action *action);
void ot_start_battle(struct position *position, const struct assault *assault,
                     const struct engagement *engagement, struct effects *effects);
void ot_step_odds(struct position *position, struct effects *effects);
/* When the results so far have been carried out. False if the battle is over. */
bool ot_battle_goes_on(struct position *position, struct effects *effects);

/* Any part may be NONE or NULL. */
struct battle_note {
    int fires;
    int gives_ground;
    const char *called_off;
    const char *specials;
};

void ot_tell_battle_note(struct effects *effects, struct battle_note note);

/* ---- results.c, losses.c and retreat.c ---- */

/* Whether a battle's result is in hand. */
bool ot_is_carrying_out(const struct position *position);
/* The force whose losses or retreat come next. */
struct force *ot_force_at_issue(const struct position *position);
/* The strength that this force has still to lose, once it has lost its steps (8.2). */
int32_t *ot_strength_owed(const struct position *position, const struct force *force);
/* The printed strength that a piece of this force has with so many steps left. */
int ot_worth_at(const struct position *position, const struct force *force, int piece, int steps);
int ot_worth_of_force(const struct position *position, const struct force *force);
void ot_leave_force(struct force *force, int piece);
/* Refuses pieces that are not in that force. */
bool ot_check_in_force(const struct trial *trial, const struct id_list *pieces);
/* The choice that the result leaves to a seat now, if any. */
bool ot_result_decision(const struct position *position, struct decision *decision);
void ot_step_result(struct position *position, struct effects *effects);

void ot_ask_losses(struct question *question);
void ot_offer_reduce(struct offer *offer);
bool ot_check_reduce(const struct trial *trial);
void ot_apply_reduce(const struct action *action);

/* Where a piece of the force at issue may retreat to, the safest first. */
struct id_list ot_retreats(const struct position *position, int piece);
void ot_ask_retreat(struct question *question);
/* Advances the attackers that promised to, and lets the others follow. */
void ot_allow_advance(struct position *position, struct effects *effects);
bool ot_check_follow_up(const struct trial *trial);
void ot_offer_follow_up(struct offer *offer);
void ot_apply_follow_up(const struct action *action);

/* ---- strengths.c ---- */

struct engagement ot_engagement_of(const struct position *position, int seat, const struct order *order);
/* The seat that answers for these defenders. */
int ot_leader_of(const struct position *position, const struct id_list *defenders);
struct engagement ot_battle_in_hand(const struct position *position);
struct subject ot_side_of(const struct engagement *engagement, enum role role);
/* A declared rule, as it holds for one side of a battle. */
int ot_side_rule(const struct position *position, const struct engagement *engagement, enum role role,
                 enum rule rule);
/* 8.3 */
bool ot_bombards(const struct position *position, int piece, int place);
/* The defenders' ground, and a river if every attacker is across one. */
struct terrain ot_cover(const struct position *position, const struct engagement *engagement);
/* Those of the side that rolls, and of the other. */
struct strengths ot_strengths_in(const struct position *position, const struct engagement *engagement,
                                 enum role role);
/* What special rules and cards add to the rolls of one side. */
struct adjustment ot_edge_in(const struct position *position, const struct engagement *engagement,
                             enum role role);
/* The names of those that count in it, or "". */
const char *ot_specials_in(struct arena *arena, const struct position *position,
                           const struct engagement *engagement);
/* Whether the attacker can work out the odds before the battle. */
bool ot_are_faces_known(const struct position *position, const struct engagement *engagement);
/* 8.1: NULL if the attack is strong enough, and otherwise why it is not. */
const char *ot_falls_short(struct arena *arena, const struct position *position,
                           const struct engagement *engagement);

/* ---- odds_checks.c ---- */

/* The table that an attack order rolls on, or NONE. */
int ot_chart_of_attack(const struct position *position, const struct engagement *engagement,
                       const struct order *order);
/* Refuses an attack for its table, its adjustments, what it states, or its odds. */
bool ot_check_odds(const struct trial *trial);

/* ---- fire.c and volleys.c ---- */

/* Settles the column in which one side is about to roll. */
void ot_take_aim(struct position *position, enum role role, struct effects *effects);
void ot_step_battle(struct position *position, struct effects *effects);
/* Whether a side has pieces to fire with, and pieces to fire at. */
bool ot_can_fire(const struct position *position, enum role role);
void ot_count_hits(struct position *position, enum role role, int hits);

/* What a piece fires with on a table by steps: "B3" is second in the order, and hits on 3 or less. */
struct fire_rating {
    int order; /* from 0 */
    int number;
    bool or_more;
};

bool ot_read_fire_rating(const char *text, struct fire_rating *rating);
/* Moves on to the next pieces that fire. False when the last round is over. */
bool ot_find_volley(struct position *position);
void ot_step_volley(struct position *position, struct effects *effects);

/* ---- declarations.c ---- */

/* Whether this seat's attacks wait for each other. */
bool ot_must_declare(const struct position *position, int seat);
/* Refuses a piece that waits for a declared battle. */
bool ot_check_undeclared(const struct trial *trial, int slot, int piece);
void ot_declare(struct position *position, const struct assault *assault, const struct engagement *engagement,
                struct effects *effects);
void ot_offer_resolve(struct offer *offer);
bool ot_check_resolve(const struct trial *trial);
void ot_apply_resolve(const struct action *action);
bool ot_has_battle_to_start(const struct position *position);
void ot_step_declared_battle(struct position *position, struct effects *effects);

#endif
