/* Works out the goal of an order from the position: where a unit is, who is in a place, what lies north. */
#include "fitting.h"

#include <string.h>

#include "bearings.h"
#include "descriptions.h"
#include "pbem/core/geometry/plane.h"
#include "pbem/core/orders/choices.h"

enum { MOST_GOALS = 12 };

const struct element *aimed_element(const struct fitting *fitting)
{
    return fitting->aim == AIM_HEADING || fitting->aim == AIM_LOOK ? fitting->shape.direction
                                                                   : fitting->shape.goal;
}

/* What a slot of this noun calls a piece: by its name, or by its place. */
static void add_piece(struct outlook *outlook, const struct piece *piece, int noun, struct value_list *values)
{
    const int32_t value = noun == place_noun(outlook->scenario)
                              ? place_of_piece(&outlook->scenario->board, piece)
                              : outlook_id(outlook, noun, piece->name);
    /* A move that is sealed has not been made yet, and who follows would go to where it began. */
    const bool is_leaving =
        piece->status && strstr(piece->status, "ordered to") && noun == place_noun(outlook->scenario);
    if (value != NONE && !is_leaving && !values_have(values, value))
        *LIST_ADD(outlook->arena, *values) = value;
}

static struct value_list values_for(struct outlook *outlook, const struct mention *mention, int noun,
                                    enum sense sense, bool is_own)
{
    struct value_list values = {0};
    const bool hostile = sense == SENSE_ATTACK || sense == SENSE_FIRE;
    if (mention->kind == MENTION_PLACE && noun != mention->name->noun) {
        EACH (member, *outlook_roster(outlook)) {
            if (member->piece->seat != outlook->seat && !(hostile && is_a_partners(outlook, member->piece)) &&
                piece_is_at(&outlook->scenario->board, member->piece, mention->name->value))
                add_piece(outlook, member->piece, noun, &values);
        }
        return values;
    }
    if (mention->words & WORD_BIT(WORD_THEM))
        return values;
    if (is_plain_name(mention) && noun == mention->name->noun) {
        *LIST_ADD(outlook->arena, values) = mention->name->value;
        return values;
    }
    const bool friendly = is_own || sense == SENSE_SUPPORT || sense == SENSE_SWAP;
    for (int own = friendly; own <= !hostile; own++) {
        const struct members meant = pieces_meant(outlook, mention, own);
        EACH (member, meant)
            add_piece(outlook, member->piece, noun, &values);
    }
    const struct members partners = hostile ? (struct members){0} : partners_pieces_meant(outlook, mention);
    EACH (member, partners)
        add_piece(outlook, member->piece, noun, &values);
    return values;
}

/* "there", and whom one "follows". */
static struct value_list values_from_before(struct outlook *outlook, const struct fitting *fitting, int noun)
{
    const bool leader = fitting->sense == SENSE_FOLLOW
                            ? follows_the_units(outlook, fitting->frame)
                            : (!fitting->frame->there ||
                               (outlook->last_order &&
                                head_tier(outlook->scenario, outlook->last_order->verb, "attack") != NONE)) &&
                                  fitting->sense == SENSE_SUPPORT && noun == unit_noun(outlook->scenario);
    /* "Foy charges Picton, and Soye goes to 0405 and fires at him." */
    const bool is_target = fitting->frame->there && outlook->has_line_orders && outlook->last_target.count &&
                           (fitting->sense == SENSE_ATTACK || fitting->sense == SENSE_FIRE) &&
                           outlook->last_goal.count &&
                           outlook->last_goal_noun == place_noun(outlook->scenario) &&
                           !has_enemy(outlook, outlook->last_goal.items[0]);
    const struct value_list *before = leader      ? &outlook->last_actors
                                      : is_target ? &outlook->last_target
                                                  : &outlook->last_goal;
    const int noun_before = leader || is_target ? unit_noun(outlook->scenario) : outlook->last_goal_noun;
    struct value_list values = {0};
    EACH (value, *before) {
        const struct phrase name = {.kind = WORD_NAME, .value = *value, .noun = noun_before};
        const struct mention mention = {
            noun_before == place_noun(outlook->scenario) ? MENTION_PLACE : MENTION_UNITS, .name = &name};
        const struct value_list more = values_for(outlook, &mention, noun, fitting->sense, false);
        EACH (one, more) {
            if (!values_have(&values, *one))
                *LIST_ADD(outlook->arena, values) = *one;
        }
    }
    return values;
}

/* Of a formation that lies spread out, its middle. */
static void gather(const struct outlook *outlook, struct value_list *points)
{
    struct point sum = {0, 0};
    EACH (point, *points)
        sum = (struct point){sum.x + plane_point(*point).x, sum.y + plane_point(*point).y};
    if (outlook->scenario->board.kind == BOARD_PLANE && points->count > 1) {
        points->items[0] = plane_id((struct point){sum.x / points->count, sum.y / points->count});
        points->count = 1;
    }
}

/* In "II to Huy, Cav1 to Visé. IV goes with them" it is not Cav1 alone, nor where "the fighters escort". */
static bool may_follow_several(const struct clause_context *context, const struct fitting *fitting)
{
    struct outlook *outlook = context->outlook;
    const struct frame *frame = fitting->frame;
    if ((fitting->sense != SENSE_FOLLOW && fitting->sense != SENSE_SUPPORT && fitting->sense != SENSE_MOVE) ||
        outlook->last_actors.count != 1)
        return false;
    const struct member *last = outlook_member(outlook, outlook->last_actors.items[0]);
    if (outlook->listed.count < 2 && (!last || has_a_plural_name(last->piece)))
        return false;
    int in_line = 0;
    EACH (member, *outlook_roster(outlook))
        in_line += member->unit != NONE && (outlook->marks[member->unit] & MARK_IN_LINE);
    if (has_key_among(context->sentence, frame->first, frame->aside, "them"))
        return greater(in_line, outlook->listed.count) > 1;
    return outlook->listed.count > 1 && frame->verb && same_text(frame->verb->key, "escort") &&
           frame->verb->form == FORM_PLAIN;
}

/* "to our guns", "joins the guns" */
static bool is_said_to_be_own(const struct clause_context *context, const struct fitting *fitting,
                              const struct mention *mention)
{
    const struct phrase *verb = fitting->frame->verb;
    return fitting->sense >= SENSE_MOVE && fitting->sense <= SENSE_FOLLOW &&
           !mention_has(mention, WORD_ENEMY) &&
           (has_key_among(context->sentence, mention->first - 1, mention->first, "my,our") ||
            (verb && (is_cue(verb->key, CUE_ACCOMPANIES) || same_text(verb->key, "reinforce"))));
}

/* "moves up to the guns" */
static bool may_be_either_sides(struct outlook *outlook, const struct fitting *fitting,
                                const struct mention *mention)
{
    return fitting->sense >= SENSE_MOVE && fitting->sense <= SENSE_FOLLOW && mention->kind == MENTION_UNITS &&
           !mention->name && head_tier(outlook->scenario, fitting->verb, "move,march") != NONE &&
           pieces_meant(outlook, mention, true).count && pieces_meant(outlook, mention, false).count;
}

struct goals named_goals(const struct clause_context *context, const struct fitting *fitting)
{
    struct outlook *outlook = context->outlook;
    const struct cast *cast = &fitting->cast;
    const int noun = fitting->aim == AIM_NAMED ? fitting->shape.goal->noun : place_noun(outlook->scenario);
    const int count = greater(cast->goals.count, 1);
    struct goals goals = {0};
    struct value_list together = {0};
    for (int i = 0; i < count; i++) {
        const struct mention *mention = cast->goals.count          ? cast->goals.items[i]
                                        : fitting->aim == AIM_LOOK ? cast->faces
                                                                   : NULL;
        const bool is_own = mention && is_said_to_be_own(context, fitting, mention);
        struct value_list values = mention ? values_for(outlook, mention, noun, fitting->sense, is_own)
                                           : values_from_before(outlook, fitting, noun);
        const char *words = mention
                                ? arena_format(outlook->arena, "'%s'",
                                               words_between(context->sentence, mention->first, mention->end))
                                : "what this order refers to";
        if (noun == place_noun(outlook->scenario) && (!mention || mention->name))
            gather(outlook, &values);
        const bool as_named = mention ? mention->name && mention->name->noun == noun
                                      : outlook->last_goal_noun == noun && fitting->frame->there;
        const bool by_place = noun == place_noun(outlook->scenario) ||
                              (mention && (mention->kind == MENTION_PLACE || mention->where));
        if (!mention && may_follow_several(context, fitting))
            goals.problem.message = "it is not plain whom these units are to go with";
        else if (mention && !is_own && may_be_either_sides(outlook, fitting, mention))
            goals.problem.message = arena_format(outlook->arena, "%s may be yours, or the enemy's", words);
        else if (!outlook->sighted && !as_named && (by_place || values.count != 1))
            goals.problem.message =
                arena_format(outlook->arena, "%s cannot be told until this order's time comes", words);
        else if (!values.count || values.count > (count > 1 ? 1 : MOST_GOALS))
            goals.problem.message =
                arena_format(outlook->arena, "%s is %s %s", words, values.count ? "more than one" : "no",
                             "piece or place that this order can have as its goal");
        if (goals.problem.message || !values.count) {
            goals.problem.help =
                arena_format(outlook->arena, "name the %s", outlook->scenario->rules->nouns[noun].word);
            return (struct goals){.problem = goals.problem};
        }
        *LIST_ADD(outlook->arena, together) = values.items[0];
        for (int j = 0; count == 1 && j < values.count; j++)
            *LIST_ADD(outlook->arena, goals.list) = (struct value_list){&values.items[j], 1, 1};
    }
    if (count > 1)
        *LIST_ADD(outlook->arena, goals.list) = together;
    return goals;
}

/* To go toward a place is not to attack it, or anything on the way. To follow a friend into a battle is. */
static struct value_list nearest_places(struct outlook *outlook, const struct fitting *fitting,
                                        const struct order *so_far, int32_t from, int32_t goal)
{
    const struct trial trial = {&outlook->game->position, outlook->seat, so_far, NULL};
    const struct value_list places = choices_for(outlook->arena, &trial, fitting->shape.goal->slot);
    struct value_list nearest =
        places_nearest(outlook->arena, &outlook->scenario->board, &places, from, goal);
    const bool joins =
        fitting->sense == SENSE_FOLLOW &&
        (!fitting->cast.goals.count || side_of(outlook, fitting->cast.goals.items[0]) == SIDE_OWN);
    EACH (place, nearest) {
        if (has_enemy(outlook, *place) && !(joins && *place == goal))
            return (struct value_list){0};
    }
    return nearest;
}

struct value_list aims_for(const struct clause_context *context, const struct fitting *fitting,
                           const struct piece *piece, const struct order *so_far, int32_t goal)
{
    struct outlook *outlook = context->outlook;
    const struct board *board = &outlook->scenario->board;
    const int32_t from = place_of_piece(board, piece);
    const struct heading heading = fitting->heading;
    struct value_list values = {0};
    if (from == NONE || (heading.relative && piece->facing == NONE && fitting->aim != AIM_NEAREST))
        return values;
    if (fitting->aim == AIM_NEAREST)
        return nearest_places(outlook, fitting, so_far, from, goal);
    int turn = heading.degrees;
    if (fitting->sense == SENSE_FACE && heading.relative && turn % HALF_TURN)
        turn = (turn < HALF_TURN ? 1 : -1) *
               (fitting->frame->amount == NONE ? wheel_degrees(board) : fitting->frame->amount);
    const int degrees = plane_normal(turn + (heading.relative ? piece->facing : 0));
    if (fitting->aim == AIM_STEPS)
        return places_that_way(outlook->arena, board, from, degrees, fitting->frame->amount);
    struct value_list facings = {0};
    if (fitting->aim == AIM_LOOK)
        facings = facings_toward(outlook->arena, board, from, piece->facing, goal);
    else if (board->kind == BOARD_PLANE || fitting->sense != SENSE_FACE || turn % wheel_degrees(board) == 0)
        *LIST_ADD(outlook->arena, facings) = degrees;
    EACH (facing, facings) {
        const int32_t value = direction_value(outlook, fitting->shape.direction, *facing, true);
        if (value != NONE)
            *LIST_ADD(outlook->arena, values) = value;
    }
    return values;
}
