/* Checks what a line says of the position, such as "the empty town", before those words are set aside. */
#include "clause.h"

#include "bearings.h"
#include "descriptions.h"
#include "pbem/core/geometry/plane.h"

enum { FRONT_ARC = 60 };

struct changes {
    bool are_known;
    bool turn;
    bool move; /* or anything else that shows but a turn */
};

static struct changes changes_of(struct outlook *outlook, const struct candidate *candidate)
{
    SCOPED_ARENA(scratch);
    struct game *game = outlook->sighted ? game_after(&scratch, outlook, &candidate->orders) : NULL;
    if (!game)
        return (struct changes){0};
    struct outlook after = outlook_start(&scratch, outlook->scenario, outlook->seat, game);
    struct changes changes = {.are_known = true};
    const struct board *board = &outlook->scenario->board;
    EACH (unit, candidate->units) {
        const struct member *member = outlook_member(&after, *unit);
        const struct piece *before = outlook_member(outlook, *unit)->piece;
        changes.turn |= !member || member->piece->facing != before->facing;
        changes.move |= !member || place_of_piece(board, member->piece) != place_of_piece(board, before) ||
                        !same_text(member->piece->status ? member->piece->status : "",
                                   before->status ? before->status : "");
    }
    return changes;
}

/* The place that the last of the orders is aimed at, or that of its target; or NONE. */
static int32_t goal_of(struct outlook *outlook, const struct fitting *fitting,
                       const struct candidate *candidate)
{
    const struct element *goal = fitting->shape.goal;
    const int32_t value =
        goal && candidate->orders.count && outlook->sighted
            ? order_value(&candidate->orders.items[candidate->orders.count - 1], goal->slot, NONE)
            : NONE;
    return value == NONE ? NONE : place_of_goal(outlook, goal->noun, value);
}

static bool is_outflanked(struct outlook *outlook, const struct frame *frame,
                          const struct candidate *candidate, int32_t place)
{
    const struct board *board = &outlook->scenario->board;
    EACH (target, *outlook_roster(outlook)) {
        if (target->piece->facing == NONE || !piece_is_at(board, target->piece, place))
            continue;
        EACH (unit, candidate->units) {
            const int32_t from = frame->from ? frame->from->value
                                             : place_of_piece(board, outlook_member(outlook, *unit)->piece);
            if (from != NONE &&
                plane_angle(target->piece->facing, bearing_between(board, place, from)) > FRONT_ARC)
                return true;
        }
    }
    return false;
}

/* A group's move may be legal because one of them is there already, though the others can get no nearer. */
static bool moves_nobody(struct outlook *outlook, const struct fitting *fitting,
                         const struct candidate *candidate)
{
    if (candidate->units.count < 2 || fitting->aim != AIM_NAMED || fitting->frame->manner_count ||
        head_tier(outlook->scenario, fitting->verb, "move") == NONE ||
        outlook->scenario->board.kind == BOARD_PLANE)
        return false;
    const struct changes changes = changes_of(outlook, candidate);
    return changes.are_known && !changes.move;
}

/* The rules may take a move of several units to a place if any one of them gets there. */
static bool only_a_general_arrives(struct outlook *outlook, const struct fitting *fitting,
                                   const struct candidate *candidate)
{
    if (candidate->units.count < 2 || fitting->aim != AIM_NAMED || fitting->toward || fitting->pairs ||
        head_tier(outlook->scenario, fitting->verb, "move") == NONE || !outlook->sighted)
        return false;
    SCOPED_ARENA(scratch);
    struct game *game = game_after(&scratch, outlook, &candidate->orders);
    if (!game)
        return false;
    struct outlook after = outlook_start(&scratch, outlook->scenario, outlook->seat, game);
    const int32_t goal = goal_of(outlook, fitting, candidate);
    int generals = 0;
    int stragglers = 0;
    EACH (unit, candidate->units) {
        const struct member *member = outlook_member(&after, *unit);
        const bool arrives = member && piece_is_at(&outlook->scenario->board, member->piece, goal);
        const bool is_general = member && is_a_general(member->piece);
        if (arrives && !is_general)
            return false;
        generals += arrives;
        stragglers += !is_general;
    }
    return generals && stragglers;
}

struct problem false_claim(const struct clause_context *context, const struct fitting *fitting,
                           const struct candidate *candidate)
{
    struct outlook *outlook = context->outlook;
    if (!outlook->game)
        return (struct problem){0};
    if (fitting->claims & CLAIM_UNTURNED) {
        const struct changes changes = changes_of(outlook, candidate);
        if (!changes.are_known || changes.turn)
            return (struct problem){"this move may not leave its units facing as they are",
                                    "say which way they are to face, by a point of the compass", false};
    }
    const int32_t goal = fitting->claims ? goal_of(outlook, fitting, candidate) : NONE;
    if ((fitting->claims & CLAIM_EMPTY) && (goal == NONE || has_enemy(outlook, goal)))
        return (struct problem){"that place is not known to be empty",
                                "to go there all the same, leave that word out", false};
    if ((fitting->claims & CLAIM_FLANK) &&
        (goal == NONE || !is_outflanked(outlook, fitting->frame, candidate, goal)))
        return (struct problem){"this attack is not known to come from a flank",
                                "move to one first; or, to attack from where they are, leave that word out",
                                false};
    const struct board *board = &outlook->scenario->board;
    EACH (unit, candidate->units) {
        if ((fitting->claims & CLAIM_DISTANCE) &&
            steps_apart(board, place_of_piece(board, outlook_member(outlook, *unit)->piece), goal) !=
                fitting->frame->amount)
            return (struct problem){"the distance and the place do not agree", "give just one of them",
                                    false};
    }
    if (moves_nobody(outlook, fitting, candidate))
        return (struct problem){
            "this order would move none of its units: they are there already, or can get no nearer",
            "name another place; or, only to turn them, say which way they face", false};
    if (only_a_general_arrives(outlook, fitting, candidate))
        return (struct problem){"only the general can get there, and he would leave his troops behind",
                                "name the troops alone, and send them 'toward' that place", false};
    return other_meaning(context, fitting, candidate);
}

bool spends_otherwise(struct sentence *sentence, const struct clause *clause, int first, int end)
{
    if (!has_key_among(sentence, first, end, "spend,spends") || !clause->orders.count ||
        (end < sentence->tokens.count && !starts_sentence(sentence, end)))
        return false;
    int pieces = 0;
    EACH (order, clause->orders) {
        const struct element *actor =
            order->verb < MAX_VERBS ? shape_of(sentence->scenario, order->verb).actor : NULL;
        int32_t values[ORDER_MAX_TERMS];
        pieces += actor ? order_values(order, actor->slot, values) : 0;
    }
    for (int token = first; pieces && token < end && !has_key_at(sentence, token, "on,to"); token++) {
        const struct phrase *number = phrase_of_kind(sentence, token, WORD_NUMBER);
        if (number && number->value > pieces)
            return true;
    }
    return false;
}
