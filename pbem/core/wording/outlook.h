/* What a line is read against: the position that the lines above it lead to, and what they have said. */
#ifndef PBEM_WORDING_OUTLOOK_H
#define PBEM_WORDING_OUTLOOK_H

#include "frames.h"

/* What the lines so far have said of a unit, in this decision. */
enum mark {
    MARK_NAMED = 1,       /* it has an order by its own name */
    MARK_ORDERED = 2,     /* or as one of a group */
    MARK_MOVED = 4,       /* that order is to move or attack */
    MARK_SWEPT = 8,       /* a group such as "everyone" has been spelt out, and moves it */
    MARK_LEFT = 16,       /* it is to hold, and no group takes it in */
    MARK_HELD = 32,       /* the same, by its own name */
    MARK_FOLLOWED = 64,   /* another has been sent after it, before it had an order itself */
    MARK_IN_LINE = 128,   /* the line in hand has given it an order */
    MARK_IDLE = 256,      /* it is to do nothing at all, and so not to fire with a group */
    MARK_ATTACKS = 512,   /* one of its orders is to attack */
    MARK_REVERSED = 1024, /* one is to turn right round */
    MARK_ABREAST = 2048,  /* one is to advance with others */
    MARK_STUCK = 4096,    /* the rules refuse one, so it is not known where it will be */
};

/* A piece of the view, and its id as a unit; NONE if it has none. */
struct member {
    const struct piece *piece;
    int32_t unit;
};

struct members {
    struct member *items;
    int count;
    int capacity;
};

/* A place that an order has gone to or aimed at, and those before it. It is NONE if it is not known. */
struct aimed {
    int32_t place;
    const struct aimed *before;
};

struct outlook {
    struct arena *arena;
    const struct scenario *scenario;
    int seat;
    /* The seat's stand-in, as far as it could be followed. NULL when a line is judged by its form alone. */
    struct game *game;
    bool sighted; /* the next order is for this decision, in this very position */
    struct decision decision;
    bool has_moved_on;     /* the lines so far have closed a decision */
    bool has_orders;       /* the decision has had one */
    uint16_t *marks;       /* by unit */
    struct members roster; /* empty until it is asked for */
    const struct view *view;
    struct value_list last_actors;
    struct value_list listed;        /* all that the sentence in hand has given orders */
    struct value_list last_excepted; /* by the clause before */
    struct value_list last_goal;     /* one place or unit, of this noun */
    int last_goal_noun;
    struct value_list last_target; /* the unit that the last attack or fire was aimed at */
    bool has_line_orders;          /* some units have MARK_IN_LINE */
    bool last_was_hold;
    bool last_was_second; /* some of its units had the order before it too */
    bool has_attacked;    /* in any line so far */
    bool has_marched;     /* likewise */

    const struct aimed *aimed;       /* by the lines so far */
    bool follows_plan;               /* the line before was the last of one */
    const struct order *last_order;  /* or NULL */
    const struct order *last_played; /* of a card or the like, or NULL */
};

/* `game` becomes the outlook's own. */
struct outlook outlook_start(struct arena *arena, const struct scenario *scenario, int seat,
                             struct game *game);
struct outlook outlook_copy(struct arena *arena, const struct outlook *outlook);
/* Goes past an order. */
void outlook_follow(struct outlook *outlook, const struct order *order);
/* Whether an order of this verb would be played now. */
bool outlook_takes(const struct outlook *outlook, int verb);
/* False only for a question that is known to need an answer. */
bool outlook_takes_done(const struct outlook *outlook);
bool outlook_allows(const struct outlook *outlook, const struct order *order);

/* Whether some order that starts with one of these words is legal now. */
bool outlook_can_give(const struct outlook *outlook, const char *heads);

/* Whether a unit could be given any order now. */
bool could_act(const struct outlook *outlook, int32_t unit);

const struct members *outlook_roster(struct outlook *outlook);
/* Whether a name of units stands for this one. */
bool outlook_covers(const struct outlook *outlook, int32_t name, int32_t unit);
/* The piece that has this name of units, or NULL for a group's. */
const struct member *outlook_member(struct outlook *outlook, int32_t name);
/* The id that a noun gives this whole name, or NONE. */
int32_t outlook_id(const struct outlook *outlook, int noun, const char *name);
bool has_enemy(struct outlook *outlook, int32_t place);
bool is_a_partners(const struct outlook *outlook, const struct piece *piece);
/* The place that an order's goal is, or is at; or NONE. */
int32_t place_of_goal(struct outlook *outlook, int noun, int32_t value);
/* The same for an order, which may have no goal. */
int32_t place_aimed_at(struct outlook *outlook, const struct order *order);
int unit_noun(const struct scenario *scenario);
int place_noun(const struct scenario *scenario);

#endif
