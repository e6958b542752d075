/* A game in play: a position, and what each seat has written that is still to be used. Pure, like the rules.
 */
#ifndef PBEM_GAME_H
#define PBEM_GAME_H

#include "pbem/core/play/story.h"

struct orders {
    struct order *items;
    int count;
    int capacity;
};

struct standing {
    const struct scenario *scenario;
    struct orders given; /* oldest first */
};

/* Orders written ahead (plan.h). */
struct plan {
    int number;
    int length;   /* of its lines */
    int strength; /* the seat's, when it was written */
    int fired_in; /* the turn in which a repeating plan last fired, or 0 */
};

/* All of this is the seat's secret. */
struct player {
    struct standing standing;
    struct orders lines; /* accepted play orders; those from `next` on are still to come */
    int next;
    uint32_t begun; /* the open decisions that these lines have begun to answer, a bit for each type */
    bool blind;     /* a die or another seat has come between the file and its next line */
    bool must_ask;  /* after a lapse or `wait`, standing orders stand back until the seat has written */
    bool planned;   /* the lines are those of a plan that has fired */
    LIST(struct plan) plans;
    struct orders plan_lines; /* of all the plans, one after another */
    int plans_made;
};

struct game {
    struct position position;
    struct outcome called; /* a result that the board did not give: a resignation, a draw, a ruling */
    bool held;             /* stopped at a die, for want of a cut */
    bool ask_everything;   /* standing orders are off, to measure what they save */
    struct player players[MAX_SEATS];
};

/* The opening position. Nothing has been run yet. */
struct game *game_new(struct arena *arena, const struct scenario *scenario, int revision);
struct game *game_copy(struct arena *arena, const struct game *game);
/* Makes a game the same as another of its scenario, in the memory that it has. */
void game_assign(struct game *game, const struct game *other);
/* A copy that holds only what this viewer may know. UMPIRE gets the true position. */
struct game *game_stand_in(struct arena *arena, const struct game *game, int viewer);
/* The same without the seat's own orders, which is cheaper. */
struct game *game_bare_stand_in(struct arena *arena, const struct game *game, int viewer);
struct view *game_view(struct arena *arena, const struct game *game, int viewer);

/* The strength that each seat has left. */
void game_strengths(const struct game *game, int strength[MAX_SEATS]);

struct outcome game_outcome(const struct game *game);
/* The decisions owed now, optional ones included; none once the game is over. */
int game_pending(const struct game *game, struct decision decisions[MAX_SEATS]);
/* Whether this seat has a decision, and if so which. */
bool game_decision(const struct game *game, int seat, struct decision *decision);
/* The last of the decisions that the game waits for. False if there is none. */
bool game_owed_decision(const struct game *game, struct decision *decision);
/* Whether the game is neither over nor waiting for a seat. */
bool game_can_step(const struct game *game);
void game_call(struct game *game, int winner);
/* The last seat or team that is left wins. Until then the others play on. */
void game_resign(struct game *game, int seat);
/* The winner and its partners, less those that have resigned, a bit for each; 0 if nobody has won. */
unsigned winners_of(const struct position *position, struct outcome outcome);
unsigned game_winners(const struct game *game);
/* The seat that stands for these in a result: the first that has not resigned, or else the first, or NONE. */
int game_seat_for(const struct game *game, unsigned seats);

/* ---- One step at a time: for logs and transcripts, which give every order themselves ---- */

/* Takes one automatic step. False, with the game held, if it needs dice that `effects` does not have. */
bool game_step(struct game *game, struct effects *effects);
/* Whether the seat, or for a ruling UMPIRE, may give this order now. */
bool game_check(const struct game *game, int seat, const struct order *order, struct refusal *why);
/* Carries out a play order or ruling that passed game_check. */
void game_apply(struct game *game, int seat, const struct order *order, enum source source,
                struct effects *effects);
/* The answer that the seat's standing orders give, or the only legal one. False if there is neither. */
bool game_routine(const struct game *game, const struct decision *decision, struct order *order);
/* The same from these standing orders, whatever the seat has written; with NULL, from the defaults. */
bool decision_routine(const struct position *position, const struct decision *decision,
                      const struct standing *standing, struct order *order);
bool decision_takes(const struct ruleset *rules, const struct decision *decision, int verb);
/* Whether a seat's next line is to be tried as the answer, before its standing orders are. */
bool decision_fits(const struct position *position, const struct decision *decision,
                   const struct order *line);
bool decision_is_open(const struct ruleset *rules, int type);
/* A decision in words. `position` must be its seat's stand-in. */
struct question decision_question(struct arena *arena, const struct position *position,
                                  const struct decision *decision);

/* ---- A file at a time ---- */

/* Takes in a seat's orders: its standing orders and plans at once, and its play orders, if it gave any, in
 * place of those that it had waiting. Talk is left to the caller. */
void game_accept(struct game *game, int seat, const struct orders *orders);
/* Plays on until the game is over, is held, or must ask a seat. */
void game_run(struct game *game, struct effects *effects);

/* How far a file could be followed without dice. */
struct judgement {
    struct game *game;  /* the seat's stand-in at that point; `held` if a die comes next */
    struct story story; /* what would happen until then */
    bool revealed;      /* it stopped where something hidden came to light */
    int first_unjudged; /* the line of the first order that was judged for its form alone, or 0 */
};

/* Judges a file on the seat's stand-in, and reports each independent mistake. `end` is its last line. */
struct judgement game_judge(const struct game *game, int seat, const struct orders *orders, struct span end,
                            struct diagnostics *diagnostics);

/* What keeps the next line of a file from being judged as an order for now. */
enum barrier {
    BARRIER_NONE,
    BARRIER_DIE,
    BARRIER_SECRET,     /* something hidden has come to light */
    BARRIER_OPEN_BLOCK, /* the line would belong to a plan or an `if` */
    BARRIER_LAST_ORDER, /* the file has `wait` or `resign` */
};

struct following {
    struct game *game; /* the seat's stand-in; `held` if there is a barrier */
    enum barrier barrier;
};

/* Judges the start of a file, as far as the decision that its next line would answer. */
struct following game_follow(const struct game *game, int seat, const struct orders *orders, struct span end,
                             struct diagnostics *diagnostics);

/* Follows one more play order on a stand-in that has none waiting. One that is refused is passed over. False
 * if the file can be followed no further. */
bool game_follow_on(struct game *stand_in, int seat, const struct order *order);

/* Whoever picks a file's orders. `choose` gives a legal one, and must close an open decision in the end. */
struct author {
    void (*choose)(void *context, const struct game *stand_in, const struct decision *decision,
                   struct order *order);
    void *context;
};

/* Adds up to `most` orders, as far as the next die or decision of another seat, and plays them on the seat's
 * stand-in. False if that stopped it in the middle of an open decision. */
bool game_write_file(struct arena *arena, struct game *stand_in, int seat, const struct author *author,
                     int most, struct orders *orders);

/* What the quick bot would write for this seat: its orders up to the next die or decision of another seat. */
struct orders game_suggest(struct arena *arena, const struct game *game, int seat, struct random *random);
/* The start of that: no more than `most` orders. */
struct orders game_suggest_some(struct arena *arena, const struct game *game, int seat, struct random *random,
                                int most);
/* The same for a form: always alike for one position, and rounded off as a person would write them. */
struct orders game_example(struct arena *arena, const struct game *game, int seat, int most);

/* The same, and then plans for the seat's chits that are still to come. */
struct orders game_suggest_with_plans(struct arena *arena, const struct game *game, int seat,
                                      struct random *random);

/* ---- Verbs and standing orders ---- */

/* A ruleset's verb or a common one; NULL for a number that is neither. */
const struct verb *verb_of(const struct ruleset *rules, int verb);
enum verb_kind order_kind(const struct ruleset *rules, const struct order *order);
/* The number of standing-order topics. */
int topic_count(const struct ruleset *rules);
/* The default order of each topic, in games that were begun under the scenario's revision. */
const struct order *standing_defaults(const struct scenario *scenario);
void standing_give(struct standing *standing, struct arena *arena, const struct order *order);
/* Appends a copy, with its text. */
void orders_add(struct arena *arena, struct orders *orders, const struct order *order);

/* ---- Whole games between bots ---- */

struct playout {
    unsigned winners; /* a bit for each seat */
    long orders;
    long submissions; /* the files that players would have sent, cuts included */
    bool finished;
};

struct writers {
    struct orders (*write)(void *context, struct arena *arena, const struct game *game, int seat,
                           struct random *random);
    void *context;
};

/* `host` is the seat whose dice another seat must cut, or NONE. With no `writers`, the quick bot writes every
 * file, with plans. `story` may be NULL. */
struct playout game_play_out(struct game *game, struct random *random, int host,
                             const struct writers *writers, struct story *story);
/* The seat that is asked to cut when a game is held: of those still playing, the one after the host, or else
 * the first. */
int seat_that_cuts(const struct game *game, int host);

#endif
