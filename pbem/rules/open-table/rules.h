/* What the files of the open table offer each other. */
#ifndef PBEM_OPEN_TABLE_RULES_H
#define PBEM_OPEN_TABLE_RULES_H

#include "battle.h"
#include "cards.h"
#include "scope.h"

static inline int times_among(const int32_t *values, int count, int32_t value)
{
    int times = 0;
    for (int i = 0; i < count; i++)
        times += values[i] == value;
    return times;
}

/* ---- names.c ---- */

struct place_name {
    char text[COORDINATE_SIZE];
};

bool ot_read_place(const void *setup, const char *text, int32_t *place);
void ot_write_place(const void *setup, int32_t place, char text[COORDINATE_SIZE]);
struct place_name ot_place_name(const struct setup *setup, int place);
/* Hexes, squares or boxes, joined with "or". */
const char *ot_place_list(struct arena *arena, const struct setup *setup, const struct id_list *places);
/* Joined with commas. */
const char *ot_piece_list(struct arena *arena, const struct position *position, const struct id_list *pieces);

/* ---- map.c ---- */

/* The place across one of the map's `sides`, or NONE. */
int ot_neighbour(const struct map *map, int place, int side);
/* In places, or on a plane in its units. Boxes that no path joins are LARGEST apart. */
int ot_distance(const struct map *map, int a, int b);
/* NULL where nothing lies between two neighbours. */
struct crossing *ot_crossing(const struct map *map, int from, int to);
const struct terrain *ot_terrain_at(const struct map *map, int place);
/* To enter it, for a class of piece or, with NULL, for most. */
int ot_cost_for(const struct terrain *terrain, const char *class_name);
/* The same for a piece that enters this place, as special rules leave it. */
int ot_cost_to(const struct position *position, int piece, const struct terrain *printed, int place);
/* 6.2, 6.3: in twelfths, or HEX_UNREACHED. */
int ot_step_cost(const struct position *position, int piece, int from, int to);
struct network ot_network(const struct map *map);
/* The places that are so many steps away or fewer, whatever the ground. With a `goal`, it looks only for
 * that. */
struct hex_ways ot_places_within(struct arena *arena, const struct map *map, int from, int steps, int goal);

/* ---- needs.c ---- */

/* The verbs that a scenario has no use for. */
uint64_t ot_idle_verbs(const struct setup *setup);
bool ot_phase_allows(const struct position *position, int verb);
/* Whether a piece may move or attack in this phase. A phase that has begun goes on, whatever then changes. */
bool ot_phase_is_for(const struct position *position, struct subject subject);
/* The slot of the pieces that are given an order of this verb, or NONE. */
int ot_slot_of_actors(int verb);
/* Refuses what a game lacks until it is upgraded. */
bool ot_check_reformed(const struct trial *trial);
/* Refuses an order that the scenario or the phase has no use for, or forbids. */
bool ot_allows(const struct trial *trial);

/* ---- exceptions.c ---- */

uint64_t ot_exception_verbs(const struct scenario *scenario);
/* A view of the position in which no limit is declared. It shares the state. */
struct position ot_unbound(const struct position *position);
bool ot_allows_exception(const struct trial *trial);
void ot_tell_exception(const struct action *action);
/* Tells all of those that a seat has made in its secret orders. */
void ot_open_exceptions(struct position *position, int seat, const char *kept, struct effects *effects);

/* ---- scripts.c ---- */

/* Has a script run for a seat, when nothing else is in hand. Takes NONE. */
void ot_call_script(struct position *position, int script, int seat);
bool ot_has_script_to_run(const struct position *position);
void ot_step_script(struct position *position, struct effects *effects);

/* ---- idle.c ---- */

/* 4.6 */
bool ot_has_nothing_to_order(const struct position *position, int seat);
/* Whether a seat has attacked in this phase, and can make no more attacks. */
bool ot_has_done_attacking(const struct position *position, int seat);
bool ot_is_for_later(const struct position *position, const struct order *line);
bool ot_is_spare_pass(const struct position *position, const struct order *line);
bool ot_routine_turn(const struct routine *routine, struct order *order);

/* ---- ops.c ---- */

/* Refuses a move or attack that the seat has not the ops for. */
bool ot_check_ops(const struct trial *trial);
/* Pays for one, before it is made. */
void ot_spend_ops(const struct action *action);
/* Whether an op has already bought this for the piece. */
bool ot_is_paid_for(const struct position *position, int piece, enum activity activity);

/* ---- offers.c ---- */

/* The order so far, to be checked without a refusal. */
struct trial ot_trial_of(const struct offer *offer);
/* Offers each piece with which the order so far passes a test. */
void ot_offer_pieces(struct offer *offer, bool (*passes)(const struct trial *trial));
/* Offers a value for the last slot that an order needs. True when no more are wanted. */
bool ot_offer_last(struct offer *offer, int32_t value);
/* The places of a plane that have names. */
void ot_offer_named_points(struct offer *offer);
/* Every place, for the last slot that an order needs; on a plane, the named ones and a point. */
void ot_offer_anywhere(struct offer *offer);

/* ---- turn.c ---- */

void ot_start(struct position *position);
struct outcome ot_outcome(const struct position *position);
/* A bit for each seat that has yet to finish with this phase. */
unsigned ot_seats_to_pass(const struct position *position);
/* Whether a phase would be played, if it came now. */
bool ot_phase_comes(const struct position *position, const struct phase *phase);
void ot_step_new_turn(struct position *position, struct effects *effects);
void ot_step_deal(struct position *position, struct effects *effects);
void ot_step_new_phase(struct position *position, struct effects *effects);
void ot_step_orders(struct position *position, struct effects *effects);
void ot_step_opening(struct position *position, struct effects *effects);
/* Leaves the rest of an order to the next step. */
void ot_set_task(const struct action *action, enum task task);

/* ---- passing.c ---- */

uint64_t ot_verbs_left_off_form(const struct position *position, int seat);
/* NULL unless it is sure to be this seat's alone. */
const struct phase *ot_next_phase_of(const struct position *position, int seat);
void ot_ask_turn(struct question *question);
/* Refuses a seat that is the writer's own, or has resigned. */
bool ot_check_other_seat(const struct trial *trial, int slot, const char *rule);
bool ot_check_ask(const struct trial *trial);
bool ot_check_pass(const struct trial *trial);
bool ot_check_pass_to(const struct trial *trial);
bool ot_check_end(const struct trial *trial);
void ot_apply_ask(const struct action *action);
void ot_apply_pass(const struct action *action);
void ot_apply_pass_to(const struct action *action);
void ot_apply_end(const struct action *action);

/* ---- secret_orders.c ---- */

void ot_ask_secret(struct question *question);
void ot_ask_sealed(struct question *question);
/* Forgets all that a seat has ordered in this secret phase. */
void ot_forget_secret_orders(struct position *position, int seat);
void ot_apply_take_back(const struct action *action);
bool ot_check_secret_move(const struct trial *trial);
/* These keep a move, cards or words for the opening. */
void ot_keep_secret_move(const struct action *action);
void ot_keep_secret_cards(const struct action *action);
void ot_keep_secret_words(const struct action *action);
/* The player's own words among its secret orders. Its exceptions are kept after them, a line each. */
const char *ot_secret_words(struct arena *arena, const struct position *position, int seat);
void ot_keep_secret_exception(const struct action *action, const char *lines);
void ot_open_secret_orders(struct position *position, struct effects *effects);

/* ---- rolls.c and dice.c ---- */

void ot_forget_rolls(struct position *position);
/* Tells of the roll in hand, or with `again` of a reroll of these faces, and leaves it to the next step. */
void ot_announce_roll(struct position *position, int seat, bool again, int32_t faces,
                      struct effects *effects);
bool ot_check_roll(const struct trial *trial);
bool ot_check_reroll(const struct trial *trial);
bool ot_check_look_up(const struct trial *trial);
void ot_offer_roll(struct offer *offer);
void ot_offer_reroll(struct offer *offer);
void ot_offer_look_up(struct offer *offer);
void ot_apply_roll(const struct action *action);
void ot_apply_look_up(const struct action *action);
void ot_apply_reroll(const struct action *action);

/* Rolls one die of a handful, and again while it explodes. `purpose` is the roll's text field. */
int ot_throw(struct die die, enum manner manner, const char *purpose, struct effects *effects);
void ot_step_roll(struct position *position, struct effects *effects);

/* ---- notes.c ---- */

struct note {
    const char *text; /* "" once it has been opened */
    bool roll;
};

struct note ot_note(const struct position *position, int seat, int number);
void ot_seal_note(struct position *position, int seat, struct note note, struct effects *effects);
bool ot_check_seal(const struct trial *trial);
void ot_offer_open(struct offer *offer);
bool ot_check_open(const struct trial *trial);
void ot_apply_seal(const struct action *action);
void ot_apply_open(const struct action *action);

/* ---- charts.c ---- */

/* Refuses a shift in this slot, or a modifier in the next, that is beyond reason. */
bool ot_check_adjustments(const struct trial *trial, int slot);
/* The column that these strengths reach. Whatever falls short of the first is in the first. */
int ot_column_for(const struct chart *chart, struct strengths strengths);
/* The same, as if the table went on past its edges, so that a shift counts from the true odds. */
int ot_column_to_shift(const struct position *position, const struct chart *chart,
                       struct strengths strengths);
/* Shifts a column, tells of it, and returns the new one. */
int ot_settle_column(const struct setup *setup, int chart, int column, int shift, const char *strengths,
                     struct effects *effects);
/* Gives the last die its result, tells of it, and calls for what it does for the seat that rolled. */
const struct result *ot_read_chart(struct position *position, int seat, int chart, int column, int total,
                                   struct effects *effects);

/* ---- tracks.c and victory.c ---- */

void ot_offer_add(struct offer *offer);
void ot_offer_set(struct offer *offer);
bool ot_check_track(const struct trial *trial);
void ot_set_track(struct position *position, int track, int seat, int value, struct effects *effects);
/* It stops at the track's limits. */
void ot_apply_track(const struct action *action);

/* The seat that stands for this one's team, in scores and offers; NONE for NONE. */
int ot_captain(const struct position *position, int seat);
/* Of this seat and its partners; or NONE. */
int ot_first_still_playing(const struct position *position, int seat);
void ot_claim_objectives(struct position *position, struct effects *effects);
/* That of its whole team. */
int ot_score(const struct position *position, int seat);
/* "red 3, blue 1" */
const char *ot_scores_in_words(const struct position *position, struct arena *arena);
/* How the score stands at the end of a turn. */
struct outcome ot_judge_score(const struct position *position);

/* ---- pieces.c ---- */

/* Moves a piece to a place, or off the map, in one layer. */
void ot_put(struct position *position, int piece, enum layer layer, int place);
int ot_rating(const struct position *position, int piece, const struct value *value);
/* As printed; and as special rules leave it, where the piece stands. */
int ot_printed_factor(const struct position *position, int piece, enum factor factor);
int ot_factor(const struct position *position, int piece, enum factor factor);
/* Refuses with the piece's name and then `fault`. */
bool ot_refuse_piece(const struct trial *trial, int slot, int piece, const char *rule, const char *fault);
/* "due on turn 3" */
const char *ot_when_due(struct arena *arena, const struct counter *counter);
bool ot_refuse_unarrived(const struct trial *trial, int slot, int piece);
/* Refuses pieces that the seat may not order. */
bool ot_check_orders_pieces(const struct trial *trial, int slot);
/* The same, and those that are out of play or named twice. */
bool ot_check_pieces(const struct trial *trial, int slot);
bool ot_check_subjects(const struct trial *trial);
/* 6.9 */
bool ot_check_may_return(const struct trial *trial, int piece);
bool ot_check_steps(const struct trial *trial);
bool ot_check_mark(const struct trial *trial);
void ot_offer_steps(struct offer *offer);
void ot_offer_face(struct offer *offer);
void ot_eliminate(struct position *position, int piece, bool trapped, struct effects *effects);
void ot_change_steps(struct position *position, int piece, int steps, struct effects *effects);
void ot_apply_restore(const struct action *action);
void ot_apply_eliminate(const struct action *action);
void ot_apply_mark(const struct action *action);
void ot_apply_face(const struct action *action);

/* ---- hidden.c ---- */

/* A piece's values in words: those that its counter has room for, as in "4-4 A3", and the others. */
struct legend {
    const char *counter;
    const char *others;
};

/* For a value that is no number. */
bool ot_fits_on_counter(const struct value *value);
struct legend ot_legend_of(const struct position *position, struct arena *arena, int piece);
/* "Knights, 4-2" */
const char *ot_face_in_words(const struct position *position, struct arena *arena, int piece);
void ot_turn_face_up(struct position *position, int piece, struct effects *effects);
bool ot_check_turn_over(const struct trial *trial);
void ot_offer_swap(struct offer *offer);
bool ot_check_swap(const struct trial *trial);
void ot_apply_reveal(const struct action *action);
void ot_apply_hide(const struct action *action);
void ot_exchange_faces(struct position *position, int piece, int other);
void ot_apply_swap(const struct action *action);

/* ---- pools.c and replacements.c ---- */

int ot_count_pool(const struct position *position, int pool);
bool ot_refuse_pooled(const struct trial *trial, int slot, int piece);
void ot_offer_recruit(struct offer *offer);
bool ot_check_recruit(const struct trial *trial);
void ot_apply_recruit(const struct action *action);
void ot_step_recruit(struct position *position, struct effects *effects);
void ot_refill_pools(struct position *position, struct effects *effects);

/* Whether the seat's replacements are paid from a track, which has enough for a step of this subject. */
bool ot_can_buy_step(const struct position *position, struct subject subject);
/* Refuses an order to place, restore or recruit that the seat cannot pay for. */
bool ot_check_price(const struct trial *trial);
/* Pays as much as there is, before it is carried out. */
void ot_pay_price(const struct action *action);
/* Adds the form's lines for what the seat can pay for. */
void ot_list_replacements(struct question *question);

/* ---- ways.c ---- */

struct route {
    bool found;
    bool halts; /* it ends where the piece must stop */
    int cost;
    LIST(int32_t) places; /* as far as they are known, without the start */
};

/* The ways from the last place that a move order goes by, and those to its goal. */
struct detours {
    struct hex_ways out;
    struct hex_ways back;
    int left; /* the points that there are for both */
};

/* An enemy that can be seen in a place, or NONE. */
int ot_enemy_in(const struct position *position, int seat, int place);
/* An enemy whose zone of control would cover a place, or NONE. */
int ot_zone_over(const struct position *position, int seat, int place);
/* How many pieces of a seat's side are in a place, or in a secret phase will be, leaving out those in `but`.
 */
int ot_stacked(const struct position *position, int seat, int place, const struct id_list *but,
               bool with_unseen);
/* Counts only what all can see. */
bool ot_has_room(const struct position *position, int piece, int place);
/* In twelfths, or in the units of a plane; HEX_UNREACHED where movement is not counted. */
int ot_points_left(const struct position *position, int piece);
/* Everywhere that a piece can go, on a map that has spaces. */
struct hex_ways ot_reach(struct arena *arena, const struct position *position, int piece, int limit);
/* Where no declared rule bears on the way, a piece goes straight to each place that the order names. */
bool ot_seeks_its_way(const struct position *position, int piece);
/* The cheapest legal way of a move order that costs no more than `limit`. */
struct route ot_route(struct arena *arena, const struct position *position, int piece,
                      const struct order *order, int limit);
/* For a piece that seeks its way, and a move order that has its goal. */
struct detours ot_detours(struct arena *arena, const struct position *position, int piece,
                          const struct order *order);
/* Whether one more place, which is not the goal, can be named after "via". */
bool ot_may_go_by(const struct position *position, int piece, const struct detours *detours, int place);
/* By place, whether a seat's piece could go from there to one of the `goals` if movement is not counted. */
const bool *ot_leads_to(struct arena *arena, const struct position *position, int seat, const bool *goals);
/* Whether enemies and the ground let a piece enter a neighbouring place, at whatever cost. */
bool ot_may_step(const struct position *position, int piece, int to);

/* ---- fog.c ---- */

/* How far a piece gets along a way (5.7). */
struct probe {
    int steps;
    int in_secret; /* those that it takes before it is seen */
    bool meets;    /* an enemy that it did not know of */
    int barred;    /* the place that such an enemy keeps it out of, or NONE */
};

/* Those who may hear of what a piece does. */
unsigned ot_onlookers(const struct position *position, int piece);
/* Tells each piece's onlookers of an event that ends with a list of pieces, and then perhaps a text. */
void ot_tell_onlookers(const struct position *position, struct effects *effects, int event,
                       struct facts facts, const struct id_list *pieces, const char *text);
/* An enemy that would see a piece of this seat in a place, among the seen or the unseen; or NONE. */
int ot_watcher_of(const struct position *position, int seat, int place, bool unseen);
struct probe ot_probe(const struct position *position, int piece, const struct route *route);
/* Reveals a piece and the enemies that it meets where it stands, or in one more place unless that is NONE. */
void ot_look_around(struct position *position, int piece, int also, struct effects *effects);
void ot_look_everywhere(struct position *position, struct effects *effects);

/* ---- movement.c and movement_offers.c ---- */

/* 6.2: a piece that has not moved may enter one neighbouring place, whatever that costs. HEX_UNREACHED if
 * this is no such step. */
int ot_cost_of_one_step(const struct position *position, int piece, int to);
/* All that does not depend on where the pieces go. */
bool ot_check_movers(const struct trial *trial);
bool ot_check_move(const struct trial *trial);
void ot_offer_move(struct offer *offer);
/* Puts pieces in a place with no check, and tells of it as a move, a retreat or an advance. */
void ot_shift_pieces(struct position *position, const struct id_list *pieces, int place, int verb,
                     struct effects *effects);
void ot_apply_move(const struct action *action);

/* ---- deployment.c ---- */

/* Its team's name, or its own. */
const char *ot_side_name(const struct position *position, int seat);
bool ot_check_room(const struct trial *trial, const struct id_list *pieces, int place);
bool ot_is_overstacked(const struct position *position, int piece);
/* 6.4: a piece that has moved to where its side has too many, if that is judged at the end of the phase; or
 * NONE. */
int ot_overstacked_piece(const struct position *position, int seat);
/* Whether an empty place would have room for them all. */
bool ot_fit_in_one_place(const struct position *position, const struct id_list *pieces);
/* Whether they let it be put in a place. */
bool ot_may_stand(const struct position *position, int piece, int place);
bool ot_check_place(const struct trial *trial);
void ot_offer_place(struct offer *offer);
/* Adds the form's line for the pieces that wait off the map. */
void ot_list_placings(struct question *question);
void ot_place_pieces(struct position *position, const struct id_list *pieces, int place,
                     struct effects *effects);
void ot_apply_place(const struct action *action);
void ot_bring_reinforcements(struct position *position, struct effects *effects);

/* ---- standing.c ---- */

bool ot_routine_losses(const struct routine *routine, struct order *order);
bool ot_routine_retreat(const struct routine *routine, struct order *order);
/* The answer that the default standing orders give. */
void ot_usual_answer(const struct position *position, const struct decision *decision, struct order *order);

/* ---- rulings.c ---- */

/* Refuses a ruling while a roll, draw or battle is in hand. */
bool ot_check_ruling(const struct trial *trial);
bool ot_check_strength_ruling(const struct trial *trial);
bool ot_check_give_ruling(const struct trial *trial);
void ot_rule_give(const struct action *action);
void ot_rule_strength(const struct action *action);
void ot_rule_remove(const struct action *action);

/* ---- causes.c ---- */

extern const struct cause ot_causes[];
int ot_most_dice(const struct scenario *scenario, const struct order *order, int most_before);

/* ---- The rest, a file each ---- */

void ot_load(struct scenario *scenario, struct node *root, struct diagnostics *diagnostics);

void ot_conceal(struct position *position, int viewer);
void ot_disguise(struct position *position, int viewer, struct random *random);

const char *ot_broken_invariant(const struct position *position);

void ot_describe(const struct position *position, struct view *view);
struct words ot_phase_names(struct arena *arena, const struct scenario *scenario);

/* The tracks for the scenario itself: teams, special rules, which rules are checked, terrain, ways and
 * tables. */
void ot_describe_rules(const struct position *position, struct view *view);
/* The tracks for decks, hands and events. */
void ot_describe_decks(const struct position *position, struct view *view);
void ot_describe_hand(const struct position *position, int seat, struct view *view);

void ot_bot(const struct position *position, const struct decision *decision, struct random *random,
            struct order *order);
extern const struct thinker ot_thinker;

/* False when the bot has nothing more for its pieces to do in this phase. */
bool ot_bot_orders_pieces(const struct position *position, int seat, struct random *random,
                          struct order *order);
/* The same for its cards, and for its replacements and pools. */
bool ot_bot_plays_card(const struct position *position, int seat, struct random *random, struct order *order);
bool ot_bot_backs_attack(const struct position *position, int seat, struct order *order);
bool ot_bot_replaces(const struct position *position, int seat, struct random *random, struct order *order);

#endif
