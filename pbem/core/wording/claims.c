/* Checks what a line says of the position, such as "the empty town", before those words are set aside. */
#include "clause.h"

#include <string.h>

#include "bearings.h"
#include "descriptions.h"
#include "pbem/core/base/ascii.h"
#include "pbem/core/geometry/plane.h"

enum { FRONT_ARC = 60, STEM_LETTERS = 5 };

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

/* "Guns -> Picton" */
static bool sends_guns_to_the_enemy(struct outlook *outlook, const struct fitting *fitting,
                                    const struct candidate *candidate)
{
    bool is_so = fitting->toward && fitting->cast.goal_role == ROLE_TO && candidate->units.count &&
                 fitting->cast.goals.items[0]->kind == MENTION_UNITS &&
                 side_of(outlook, fitting->cast.goals.items[0]) == SIDE_OTHER;
    EACH (unit, candidate->units)
        is_so &= same_text(outlook_member(outlook, *unit)->piece->symbol, "artillery");
    return is_so;
}

/* Whether some words have the start of each word of a name, as "force marches" has of Forced March. */
static bool echoes(struct sentence *sentence, const char *words, const char *name)
{
    const char *said = grammar_key(sentence->arena, sentence->scenario, words, strlen(words));
    const struct words parts = words_split(sentence->arena, name, ' ');
    EACH (part, parts) {
        if (!strstr(said, grammar_key(sentence->arena, sentence->scenario, *part,
                                      (size_t)lesser((int)strlen(*part), STEM_LETTERS))))
            return false;
    }
    return true;
}

/* "II force marches to Huy", from one who holds that card. Returns its name, or NULL. */
static const char *card_in_verb(const struct clause_context *context, const struct frame *frame)
{
    const struct outlook *outlook = context->outlook;
    if (!frame->verb || frame->verb->value != SENSE_MOVE || frame->verb->end <= frame->first)
        return NULL;
    EACH (name, outlook->scenario->names) {
        const char *last = strrchr(name->text, ' ');
        const char *end =
            last ? frame->verb->key + greater(0, (int)strlen(frame->verb->key) - (int)strlen(last + 1)) : "";
        struct order play;
        if (last && ascii_starts_with(last + 1, end) &&
            echoes(context->sentence, words_between(context->sentence, frame->first, frame->verb->end),
                   name->text) &&
            order_parses(outlook->arena, outlook->scenario, outlook->seat,
                         arena_format(outlook->arena, "play %s", name->text), (struct span){0}, &play) &&
            outlook_allows(outlook, &play))
            return name->text;
    }
    return NULL;
}

static bool goes_back_after_turning(const struct outlook *outlook, const struct fitting *fitting,
                                    const struct candidate *candidate)
{
    bool has_turned = false;
    EACH (unit, candidate->units)
        has_turned |= (outlook->marks[*unit] & MARK_REVERSED) != 0;
    return has_turned && fitting->sense != SENSE_FACE && fitting->aim != AIM_NAMED &&
           fitting->heading.relative && fitting->heading.degrees == HALF_TURN;
}

/* "Foy to 0505 facing north. Soye to 0405 likewise": the order before has more to it than this one. */
static bool copies_too_little(const struct clause_context *context, const struct fitting *fitting,
                              const struct candidate *candidate)
{
    const struct outlook *outlook = context->outlook;
    const struct frame *frame = fitting->frame;
    const struct order *last = outlook->last_order;
    const bool says_same =
        has_key_among(context->sentence, frame->first, frame->aside, "same,likewise,ditto");
    if (!last || !candidate->orders.count || fitting->inherits || fitting->sense > SENSE_RETREAT ||
        fitting->sense == SENSE_OWN ||
        !(frame->likewise || (says_same && (fitting->claims & CLAIM_UNTURNED))))
        return false;
    const struct order *order = candidate->orders.items;
    bool lacks = frame->likewise && says_same && outlook->last_was_second;
    for (const struct term *term = last->terms; last->verb == order->verb && term < last->terms + last->count;
         term++)
        lacks |= order_value(order, term->slot, NONE) == NONE &&
                 !(fitting->shape.via && term->slot == fitting->shape.via->slot);
    return lacks;
}

/* "II to Huy, III to Visé with them" */
static bool sends_them_elsewhere(const struct outlook *outlook, const struct fitting *fitting)
{
    const struct mentions *actors = &fitting->cast.actors;
    const struct mention *last = actors->count ? actors->items[actors->count - 1] : NULL;
    return last && last->role == ROLE_WITH && mention_has(last, WORD_THEM) && fitting->sense == SENSE_MOVE &&
           fitting->cast.goals.count && outlook->last_goal.count &&
           outlook->last_goal_noun == place_noun(outlook->scenario);
}

/* The unit that these are to follow or join, if its own order is refused; or NULL. */
static const struct member *stuck_leader(struct outlook *outlook, const struct fitting *fitting)
{
    const struct mentions *goals = &fitting->cast.goals;
    if (!fitting->shape.goal || fitting->shape.goal->noun != place_noun(outlook->scenario) ||
        fitting->sense < SENSE_MOVE || fitting->sense > SENSE_FOLLOW ||
        (goals->count ? goals->items[0]->kind != MENTION_UNITS
                      : fitting->sense != SENSE_FOLLOW || !follows_the_units(outlook, fitting->frame)))
        return NULL;
    const struct mention them = {.words = WORD_BIT(WORD_THEM)};
    const struct members leaders = pieces_meant(outlook, goals->count ? goals->items[0] : &them, true);
    EACH (leader, leaders) {
        if (leader->unit != NONE && (outlook->marks[leader->unit] & MARK_STUCK))
            return leader;
    }
    return NULL;
}

/* What the words may mean as well as these orders. */
static struct problem other_meaning(const struct clause_context *context, const struct fitting *fitting,
                                    const struct candidate *candidate)
{
    const struct frame *frame = fitting->frame;
    const char *verb = frame->verb ? frame->verb->key : "";
    if (candidate->leaders.count && is_cue(verb, CUE_KEEPS_UP))
        return (struct problem){"this may mean to stay, or to move to those units",
                                "write 'stays put', or 'follows' and their name", false};
    if (same_text(verb, "relieve") && context->outlook->has_orders &&
        (frame->there || (fitting->cast.goals.count && fitting->cast.goals.items[0]->kind == MENTION_UNITS)))
        return (struct problem){"this may mean where those units were, or where they have gone",
                                "name the place", false};
    if (sends_them_elsewhere(context->outlook, fitting) ||
        (fitting->sense == SENSE_FOLLOW && fitting->shape.goal && !fitting->cast.goals.count &&
         context->outlook->last_was_hold))
        return (struct problem){"it is not plain whom these units are to go with", "name them", false};
    if (fitting->aim == AIM_LOOK && frame->verb && has_key_at(context->sentence, frame->verb->end, "on,upon"))
        return (struct problem){"this may mean to turn, or to fight",
                                "write 'faces', 'fires at' or 'attacks'", false};
    const struct member *leader = stuck_leader(context->outlook, fitting);
    if (leader)
        return (struct problem){
            arena_format(context->outlook->arena,
                         "it is not known where %s will be, since its own order is refused",
                         leader->piece->name),
            "give this order again with the mended one", false};
    if (goes_back_after_turning(context->outlook, fitting, candidate))
        return (struct problem){"it is not plain which way is back, for a unit that has just turned round",
                                "write 'forward', or give a point of the compass", false};
    if (copies_too_little(context, fitting, candidate))
        return (struct problem){"it is not plain how much of the order before is meant for these units too",
                                "write out all that they are to do", true};
    const char *card = card_in_verb(context, frame);
    if (card)
        return (struct problem){
            arena_format(context->outlook->arena, "this may mean to play %s, or only to move", card),
            arena_format(context->outlook->arena, "write 'play %s' above it; or write just 'move'", card),
            false};
    if (sends_guns_to_the_enemy(context->outlook, fitting, candidate))
        return (struct problem){"this may mean to fire, or to move", "write 'fire at', or 'toward'", false};
    return (struct problem){0};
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
