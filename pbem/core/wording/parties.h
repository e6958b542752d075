/* Which units some mentions mean. */
#ifndef PBEM_WORDING_PARTIES_H
#define PBEM_WORDING_PARTIES_H

#include "outlook.h"

struct mentions {
    const struct mention *items[MOST_MENTIONS];
    int count;
};

/* Why words that have the shape of an order cannot be read as one. */
struct problem {
    const char *message; /* NULL for none */
    const char *help;
    bool has_readings; /* it has several, so no further one is looked for */
};

/* The seat's units that are to have an order. */
struct call {
    struct mentions actors;
    struct mentions excepts;
    const struct phrase *from; /* where they all are, or NULL */
    /* Whether a unit that is not named by itself could be given the order. NULL if any could. */
    bool (*is_able)(const void *context, int32_t unit, bool whatever_the_goal);
    const void *context;
    bool keeps_groups;  /* the ruleset's "all" leaves out just those who are not able */
    bool needs_no_move; /* so units that hold are not left out */
};

struct party {
    struct value_list names; /* as the order has them: a ruleset's name for a group stays */
    struct value_list units; /* one by one */
    struct value_list excepted;
    struct value_list unable; /* members that a group which is spelt out goes without */
    struct problem problem;
};

struct party party_of(struct outlook *outlook, struct sentence *sentence, const struct call *call);
/* Those on the board that a mention in the place of a goal may mean: the seat's own, or its enemies'. */
struct members pieces_meant(struct outlook *outlook, const struct mention *mention, bool own);
/* The same for its partners' pieces. */
struct members partners_pieces_meant(struct outlook *outlook, const struct mention *mention);

/* The same list, in which a command that is named beside its own troops is its general alone. */
struct mentions with_generals_alone(struct outlook *outlook, const struct mentions *list);
/* Whether it is the bare name of a command, and also that of its general. */
bool goes_by_a_generals_name(struct outlook *outlook, const struct mention *mention);
/* For such a name, the general himself if he is on the board; or else the mention as it is. */
const struct mention *as_the_general(struct outlook *outlook, const struct mention *mention);

enum side { SIDE_OWN, SIDE_OTHER, SIDE_EITHER };
enum side side_of(struct outlook *outlook, const struct mention *mention);
/* Whether it is one piece's or one group's own name, and no more. */
bool is_plain_name(const struct mention *mention);
/* The seat's units that the decision's question speaks of. */
struct value_list units_at_issue(struct outlook *outlook);
/* Whether its prompt names this place. */
bool place_is_at_issue(struct outlook *outlook, int32_t place);
const char *units_in_words(const struct outlook *outlook, const struct value_list *units,
                           const char *conjunction);
bool values_have(const struct value_list *values, int32_t value);

#endif
