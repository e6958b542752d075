/* The position: a fixed part, and after it arrays whose sizes follow the scenario. */
#ifndef PBEM_OPEN_TABLE_STATE_H
#define PBEM_OPEN_TABLE_STATE_H

#include "setup.h"

enum stage {
    STAGE_NEW_TURN,
    STAGE_DEAL,
    STAGE_NEW_PHASE,
    STAGE_ORDERS,
    STAGE_OPENING, /* of secret orders */
    STAGE_OVER,
};

/* What an order has left for the next step, since only a step may roll. */
enum task {
    TASK_NONE,
    TASK_ROLL,
    TASK_DRAW,
    TASK_TURN_UP,
    TASK_TAKE,
    TASK_ODDS,
    TASK_BATTLE,
    TASK_RESULT,
    TASK_BATTLE_CARD,
    TASK_VOLLEY,
    TASK_LOOK,
    TASK_LOOK_AT_HAND,
    TASK_FETCH,
    TASK_RECRUIT,
};

enum { NO_VOTE = -2 }; /* otherwise the winner that a seat has named, or NONE for a draw */

/* The latest roll of the seat that has the move. */
struct last_roll {
    int32_t dice;  /* 0 while there is none */
    int32_t hits;  /* the range that a die must be in, or NONE where the dice are added */
    int32_t chart; /* or NONE */
    int32_t column;
    int32_t secret;
    int32_t follows; /* it had a condition */
    int32_t skipped; /* which did not hold */
    int32_t total;
    int32_t faces[MOST_DICE]; /* 0 for a die that is to be rolled */
};

struct draw {
    int32_t from; /* a deck, or the seat that a card is taken from */
    int32_t count;
};

/* Pieces leave a force as they are eliminated, or when they have retreated. */
struct force {
    int32_t seat;
    int32_t losses;  /* still to be taken */
    int32_t retreat; /* places */
    int32_t count;
    int32_t pieces[ORDER_MAX_TERMS];
};

struct battle {
    int32_t place; /* or NONE with no map */
    int32_t chart;
    int32_t column;
    int32_t shift;
    int32_t modifier;
    int32_t advance;
    struct force forces[ROLE_COUNT];
};

struct state {
    int32_t stage;
    int32_t turn;
    int32_t phase;
    int32_t next_phase;
    int32_t passed; /* a bit for each seat that has finished with this phase */
    int32_t asked;  /* the seat that has been lent the move, or NONE */
    int32_t ops;    /* that are left; NONE until a card is played (4.3) */
    int32_t winner;
    int32_t votes[MAX_SEATS];
    int32_t notes[MAX_SEATS]; /* how many each seat has sealed */

    int32_t task;
    int32_t task_seat;
    int32_t has_main_total; /* of the latest roll with no condition */
    int32_t main_total;
    struct last_roll roll;
    struct draw draw;
    struct battle battle;
};

/* Where a piece is when it is in no place. */
enum { OFF_MAP = NONE, NOT_ARRIVED = -2, ELIMINATED = -3, IN_POOL = -4 };

/* Each place has a chain of the pieces that are in it, and another of those that secret orders send there. */
enum layer { PRESENT, PLOTTED, LAYER_COUNT };

/* 5.6: how a piece may still move after a battle. */
enum follow_up { FOLLOW_UP_NONE, FOLLOW_UP_FREELY, FOLLOW_UP_INTO_BATTLEFIELD };

struct piece_state {
    int32_t at[LAYER_COUNT];
    int32_t next[LAYER_COUNT]; /* in the chain, which is in scenario order */
    int32_t face;              /* the counter whose face it has */
    int32_t strength;
    int32_t face_down;
    int32_t facing;
    int32_t has_moved; /* ever */
    struct {
        int32_t moved;
        int32_t spent;
        int32_t halted;
        int32_t fought[ROLE_COUNT];
        int32_t follow_up;
        int32_t battlefield;
    } phase;
};

/* The first piles are the seats' hands. */
enum pile { PILE_DRAW = MAX_SEATS, PILE_DISCARDS, PILE_OUT, PILE_COUNT };

struct card_state {
    int32_t copies[PILE_COUNT];
    int32_t face_down[MAX_SEATS]; /* those of a hand that secret orders play */
};

/* ---- The sequel ----
 * Stored games fix the place of every word above, so all else follows the arrays. Each field here stays 0 in
 * a game that does not use what it is for, and such zeros are not digested. Ids are therefore kept one too
 * high. */

/* What an attack order fixes. */
struct assault {
    int32_t seat;
    int32_t place;
    int32_t chart;
    int32_t shift;
    int32_t modifier;
    int32_t advance;
    int32_t strengths; /* as stated, and one; or 0 */
    int32_t column;    /* the same */
    int32_t excepted;
};

/* An attack that waits for the others to be declared (8.6). */
struct declaration {
    struct assault assault;
    int32_t first[ROLE_COUNT]; /* of a chain of pieces; 0 when it has been fought */
};

/* What a battle has beyond one roll of the attacker's. */
struct fight {
    int32_t strengths; /* these three as in the assault */
    int32_t column;
    int32_t excepted;
    int32_t card_asked;
    int32_t fire;
    int32_t firing; /* the role */
    int32_t fired;  /* a bit for each role, where both fire */
    int32_t round;
    int32_t volley;           /* the last of this round, by its place in the order of firing */
    int32_t hits[ROLE_COUNT]; /* that each has taken */
    int32_t owed[ROLE_COUNT]; /* strength that is still to be lost */
    int32_t ground_settled;
    struct force guns; /* attackers that nothing can touch */
};

enum { ALL_DECLARED = -1 };

struct sequel {
    int32_t exceptions[MAX_SEATS];
    int32_t cards_played[MAX_SEATS]; /* in this phase */
    int32_t last_ops[MAX_SEATS];     /* of the card that each played last in this turn */
    int32_t round_done;              /* a bit for each phase of a round whose order is not fixed */
    int32_t left_out;                /* a bit for each seat that a secret phase is not for */
    int32_t idle_passes;             /* in a row */
    int32_t has_merged_decks;
    int32_t pin_count;
    int32_t repeats;     /* of the roll in hand */
    int32_t needs;       /* the range that its total must be in */
    int32_t from_bottom; /* the draw in hand */
    int32_t recruits_at;
    int32_t scripts_due;
    struct {
        int32_t id;
        int32_t line;
        int32_t seat;
    } script;
    struct {
        int32_t count;
        int32_t left;
        int32_t next;      /* none before this one is left */
        int32_t resolving; /* one of them, or ALL_DECLARED */
        int32_t closed;
    } declared;
    struct fight fight;
};

/* Kept only where the setup `has_piece_sequels`. */
struct piece_sequel {
    int32_t paid_for;    /* a bit for each activity that an op has bought it */
    int32_t attacked_by; /* a bit for each seat, in this round */
    int32_t declared;    /* the battle that it waits for */
    int32_t next;        /* in that battle's chain */
};

struct card_sequel {
    int32_t pinned;   /* copies whose place in the deck is fixed */
    int32_t in_force; /* a bit for each seat that has played its event */
    int32_t as_event; /* ... and for each whose secret orders do */
};

/* A card on the top or at the bottom of its deck. Pins are listed from the top down. */
struct pin {
    int32_t card;
    int32_t bottom;
    int32_t known; /* the viewers who know what it is */
};

static inline const struct setup *setup_of(const struct position *position)
{
    return position->setup;
}

static inline struct state *state_of(const struct position *position)
{
    return position->state;
}

static inline int32_t *word_at(const struct position *position, int offset)
{
    return (int32_t *)position->state + offset;
}

static inline struct piece_state *piece_now(const struct position *position, int piece)
{
    return (struct piece_state *)word_at(position, setup_of(position)->layout.pieces) + piece;
}

static inline int32_t *chain_at(const struct position *position, enum layer layer, int place)
{
    const struct setup *setup = setup_of(position);
    return word_at(position, setup->layout.stacks + (int)layer * setup->map.board->places.count + place);
}

/* Loops over one layer of a place, on a map that has spaces. */
#define EACH_IN(piece, position, layer, place)                            \
    for (int(piece) = *chain_at(position, layer, place); (piece) != NONE; \
         (piece) = piece_now(position, piece)->next[layer])

static inline struct card_state *card_now(const struct position *position, int card)
{
    return (struct card_state *)word_at(position, setup_of(position)->layout.cards) + card;
}

/* Whether a deck has had a secret draw. */
static inline int32_t *deck_is_secret(const struct position *position, int deck)
{
    return word_at(position, setup_of(position)->layout.decks + deck);
}

/* A track that all share is kept as the first seat's. */
static inline int32_t *track_now(const struct position *position, int track, int seat)
{
    const struct setup *setup = setup_of(position);
    return word_at(position,
                   setup->layout.tracks + track * MAX_SEATS + (setup->tracks.items[track].each ? seat : 0));
}

static inline int32_t *holder_of(const struct position *position, int objective)
{
    return word_at(position, setup_of(position)->layout.holders + objective);
}

static inline struct sequel *sequel_of(const struct position *position)
{
    return (struct sequel *)word_at(position, setup_of(position)->layout.sequel);
}

static inline struct piece_sequel *piece_sequel(const struct position *position, int piece)
{
    return (struct piece_sequel *)word_at(position, setup_of(position)->layout.piece_sequels) + piece;
}

static inline struct card_sequel *card_sequel(const struct position *position, int card)
{
    return (struct card_sequel *)word_at(position, setup_of(position)->layout.card_sequels) + card;
}

/* The deck that this one has been shuffled into, and one; or 0. */
static inline int32_t *merged_into(const struct position *position, int deck)
{
    return word_at(position, setup_of(position)->layout.merges + deck);
}

static inline struct pin *pins_of(const struct position *position)
{
    return (struct pin *)word_at(position, setup_of(position)->layout.pins);
}

/* How often a script is still to be run for a seat. */
static inline int32_t *script_due(const struct position *position, int script, int seat)
{
    return word_at(position, setup_of(position)->layout.scripts + script * MAX_SEATS + seat);
}

static inline struct declaration *declaration_of(const struct position *position, int number)
{
    return (struct declaration *)word_at(position, setup_of(position)->layout.declarations) + number;
}

/* ---- The numbers of the position's texts ---- */

enum { TEXT_PURPOSE, TEXT_FIRST_PLAN, TEXT_FIRST_MARK = TEXT_FIRST_PLAN + MAX_SEATS };

/* What a seat has written in a secret phase. */
static inline int plan_text(int seat)
{
    return TEXT_FIRST_PLAN + seat;
}

static inline int mark_text(int piece)
{
    return TEXT_FIRST_MARK + piece;
}

/* Each seat numbers its notes from 1. One that has been opened has no text. */
static inline int note_text(const struct position *position, int seat, int note)
{
    return mark_text(setup_of(position)->pieces.count) + (note - 1) * position->scenario->seat_count + seat;
}

/* ---- Small questions ---- */

/* In revision 1, some orders could get round the declared rules. */
static inline bool has_no_loopholes(const struct position *position)
{
    return position->revision >= 2;
}

static inline const struct counter *counter_of(const struct position *position, int piece)
{
    return &setup_of(position)->pieces.items[piece];
}

static inline const struct face *face_of(const struct position *position, int piece)
{
    return &counter_of(position, piece_now(position, piece)->face)->face;
}

static inline int owner_of(const struct position *position, int piece)
{
    return counter_of(position, piece)->seat;
}

static inline int place_of(const struct position *position, int piece)
{
    return piece_now(position, piece)->at[PRESENT];
}

/* On the map; or, where there is none, arrived and not eliminated. */
static inline bool is_in_play(const struct position *position, int piece)
{
    return has_map(setup_of(position)) ? place_of(position, piece) >= 0
                                       : place_of(position, piece) == OFF_MAP;
}

/* 5.7 */
static inline bool is_unseen(const struct position *position, int piece)
{
    return counter_of(position, piece)->unseen && piece_now(position, piece)->face_down;
}

/* Whether both are one seat, or partners. Neither may be NONE, but either may be another viewer. */
static inline bool are_allied(const struct position *position, int seat, int other)
{
    return seat == other || (seat < MAX_SEATS && (position->scenario->partners[seat] & VIEWER(other)));
}

/* An enemy's piece, whether or not it can be seen. A marker is nobody's, and has none. */
static inline bool is_hostile(const struct position *position, int piece, int seat)
{
    const int owner = owner_of(position, piece);
    return seat != NONE && owner != NONE && !are_allied(position, owner, seat);
}

/* A piece of this seat or of a partner. */
static inline bool is_friendly(const struct position *position, int piece, int seat)
{
    return owner_of(position, piece) != NONE && are_allied(position, owner_of(position, piece), seat);
}

/* No rule heeds a piece that cannot be seen, or a refusal would find it. */
static inline bool is_enemy(const struct position *position, int piece, int seat)
{
    return is_hostile(position, piece, seat) && !is_unseen(position, piece);
}

/* Those who see this kind of a seat's secrets. */
static inline unsigned privy_to(const struct position *position, int seat, enum share share)
{
    return ONLY(seat) | (setup_of(position)->shares[share] ? position->scenario->partners[seat] : 0);
}

/* Whether an order is being judged as an exception, or is the scenario's own. */
static inline bool is_unbound(const struct position *position)
{
    return setup_of(position)->waived == ALL_LIMITS;
}

static inline const struct phase *this_phase(const struct position *position)
{
    return &setup_of(position)->phases.items[state_of(position)->phase];
}

static inline bool has_passed(const struct position *position, int seat)
{
    return ((unsigned)state_of(position)->passed & VIEWER(seat)) != 0;
}

static inline bool has_resigned(const struct position *position, int seat)
{
    return (position->resigned & VIEWER(seat)) != 0;
}

static inline const char *seat_name(const struct position *position, int seat)
{
    return position->scenario->seats[seat];
}

#endif
