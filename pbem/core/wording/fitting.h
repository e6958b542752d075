/* Whether a frame could be an order of one verb, and the orders that it would then be. */
#ifndef PBEM_WORDING_FITTING_H
#define PBEM_WORDING_FITTING_H

#include "parties.h"
#include "pbem/core/wording/shapes.h"

/* A frame's mentions, by what they are to the order. */
struct cast {
    struct mentions actors;
    struct mentions excepts;
    struct mentions goals;
    struct mentions via;
    struct mentions things;
    const struct mention *faces; /* what it is to face after a move, or NULL */
    enum role goal_role;
};

/* How the order's goal or direction is found. Those from AIM_HEADING on differ from unit to unit. */
enum aim {
    AIM_NONE,
    AIM_NAMED,
    AIM_ONLY,    /* it is not said, and so must be the only one that is legal */
    AIM_HEADING, /* the verb takes a direction */
    AIM_STEPS,   /* it takes a place, which lies that way */
    AIM_NEAREST, /* it takes a place, and the goal may be out of reach */
    AIM_LOOK,    /* it takes a direction, which is that of the goal */
};

/* Which units a verb may be used for, when it was not the one that was written. */
enum suits { SUITS_ANY, SUITS_GUNS, SUITS_WAITING };

struct draft {
    struct value_list slots[MAX_SLOTS];
};

struct fitting {
    const struct frame *frame;
    struct cast cast;
    int verb;
    struct shape shape;
    enum sense sense;
    int tier; /* 0 for the ruleset's own word, with nothing to work out */
    enum aim aim;
    enum suits suits;
    struct heading heading;
    bool toward;
    bool pairs;         /* each unit has its own goal: "A and B to X and Y" */
    bool inherits;      /* its units are those of the order before */
    unsigned claims;    /* of enum claim */
    bool takes_amount;  /* as a distance, an angle or a number of steps, and not in a slot */
    struct draft draft; /* all that depends on no position */
};

struct clause_context {
    struct outlook *outlook;
    struct sentence *sentence;
    bool may_inherit;                 /* it goes on from an order of the same sentence that had units */
    const struct phrase *verb_before; /* in the same sentence, or NULL */
    bool whole_line;
    int before; /* the clauses before it in its line */
};

/* False if a mention has no part to play. */
bool cast_of(const struct clause_context *context, const struct frame *frame, struct cast *cast);
bool fit_verb(const struct clause_context *context, const struct frame *frame, const struct cast *cast,
              int verb, struct fitting *fitting);
/* Whether the decision is one small question, such as where to retreat, which a bare name may answer. */
bool is_small_question(const struct outlook *outlook);
/* Whether "follows him" or "follows there" is after the last order's units, and not to its goal. */
bool follows_the_units(const struct outlook *outlook, const struct frame *frame);
/* Whether units go back on a measured map, where they keep their facing only if the order says so. */
bool gives_ground(const struct outlook *outlook, const struct fitting *fitting);
/* Whether the rules have an order for going by road, apart from their move. */
bool has_road_march(const struct scenario *scenario);
enum sense frame_sense(const struct frame *frame);
/* A slot's value for these degrees, or NONE. With `nearly`, the nearest point of the compass will do. */
int32_t direction_value(const struct outlook *outlook, const struct element *element, int degrees,
                        bool nearly);

/* ---- actors.c ---- */

extern const struct problem WRITER_OR_UNIT;
/* The unit called I that a frame's "I" may be, if that could act; or NONE. */
int32_t may_be_a_unit(const struct clause_context *context, const struct frame *frame);

/* ---- drafting.c ---- */

/* One way to read a clause. */
struct candidate {
    struct orders orders;
    struct value_list units;
    struct value_list leaders;
    struct value_list excepted;
    struct value_list unable;
    struct value_list swept;   /* the units that it moves as part of a group */
    struct value_list staying; /* those that attack by staying where they are */
};

struct candidates {
    LIST(struct candidate) list;
    struct problem problem;
};

struct candidates candidates_of(const struct clause_context *context, const struct fitting *fitting);

/* ---- aims.c ---- */

/* Each is the goal slot's values in one reading. */
struct goals {
    LIST(struct value_list) list;
    struct problem problem;
};

struct goals named_goals(const struct clause_context *context, const struct fitting *fitting);
/* The slot that an aim from AIM_HEADING on fills. */
const struct element *aimed_element(const struct fitting *fitting);
/* The values that it could have for this piece. `so_far` is the order for that piece alone. */
struct value_list aims_for(const struct clause_context *context, const struct fitting *fitting,
                           const struct piece *piece, const struct order *so_far, int32_t goal);

#endif
