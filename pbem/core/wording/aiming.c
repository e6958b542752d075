/* Settles how an order's goal or direction is to be found. */
#include "aiming.h"

#include <string.h>

#include "pbem/core/geometry/plane.h"

static const char RETREAT_HEADS[] = "retreat,withdraw,pull back";

static bool moves(enum sense sense)
{
    return sense >= SENSE_MOVE && sense <= SENSE_FOLLOW;
}

bool follows_the_units(const struct outlook *outlook, const struct frame *frame)
{
    return !frame->there || !outlook->last_goal.count ||
           (outlook->last_goal_noun == unit_noun(outlook->scenario) &&
            order_is_a(outlook->scenario, outlook->last_order, "attack,charge,fire"));
}

bool gives_ground(const struct outlook *outlook, const struct fitting *fitting)
{
    const struct frame *frame = fitting->frame;
    const bool goes_back = fitting->heading.relative && fitting->heading.degrees == HALF_TURN;
    /* To "go back to" a place is only to return. */
    const bool retires =
        fitting->sense == SENSE_RETREAT ||
        (goes_back && (!fitting->cast.goals.count || (frame->verb && same_text(frame->verb->key, "pull"))));
    return retires && outlook->scenario->board.kind == BOARD_PLANE && verb_starts(fitting, outlook, "move") &&
           !(frame->manner_count && same_text(frame->manners[0], "column"));
}

static bool can_attack_a_place(const struct outlook *outlook)
{
    for (int verb = 0; verb < outlook->scenario->rules->verb_count; verb++) {
        const struct element *goal =
            outlook_takes(outlook, verb) && head_tier(outlook->scenario, verb, "attack") != NONE
                ? shape_of(outlook->scenario, verb).goal
                : NULL;
        if (goal && goal->noun == place_noun(outlook->scenario))
            return true;
    }
    return false;
}

static bool aim_at_goal(const struct outlook *outlook, struct fitting *fitting)
{
    const struct shape *shape = &fitting->shape;
    const struct cast *cast = &fitting->cast;
    const struct mention *goal = cast->goals.count ? cast->goals.items[0] : NULL;
    const bool at_units = goal ? goal->kind == MENTION_UNITS
                          : fitting->sense == SENSE_FOLLOW
                              ? follows_the_units(outlook, fitting->frame)
                              : outlook->last_goal_noun != place_noun(outlook->scenario);
    const bool wants_place = shape->goal && shape->goal->noun == place_noun(outlook->scenario);
    const bool on_plane = outlook->scenario->board.kind == BOARD_PLANE;
    fitting->toward = cast->goal_role == ROLE_TOWARD || fitting->sense == SENSE_FOLLOW ||
                      (moves(fitting->sense) && at_units && on_plane);
    fitting->toward &= !verb_starts(fitting, outlook, "fly,attach");
    fitting->pairs = cast->goals.count > 1 && cast->goals.count == cast->actors.count &&
                     cast->goal_role == ROLE_TO && !at_units && wants_place &&
                     fitting->sense <= SENSE_RETREAT && !cast->via.count && !cast->excepts.count &&
                     fitting->frame->is_plain_list;
    if (!shape->goal || (cast->goals.count > 1 && !shape->goal->list && !fitting->pairs) ||
        (fitting->toward && !moves(fitting->sense)))
        return false;
    /* An attack on a place that the rules refuse is not one on some of its defenders. */
    if (goal && !at_units && !wants_place && verb_starts(fitting, outlook, "attack") &&
        can_attack_a_place(outlook))
        return false;
    /* "back to Huy" and "north to Huy" say no more than "to Huy". */
    if (fitting->heading.given && ((fitting->heading.relative && fitting->heading.degrees % HALF_TURN) ||
                                   cast->goal_role <= ROLE_OBJECT))
        return false;
    /* To evacuate a place is not to go there. */
    if (cast->goal_role == ROLE_OBJECT &&
        (fitting->sense == SENSE_RETREAT || (fitting->sense == SENSE_ADVANCE && at_units) ||
         (fitting->sense == SENSE_MOVE && fitting->frame->verb && strstr(fitting->frame->verb->key, "off"))))
        return false;
    if (cast->goal_role == ROLE_SUBJECT && fitting->frame->verb && shape->actor)
        return false;
    fitting->aim = AIM_NAMED;
    /* "the stack in 0705" is all that is there. */
    const bool is_stack = goal && goal->where && !goal->name && !goal->label && !goal->arm;
    fitting->tier += wants_place == (at_units && !is_stack);
    const int lead = key_index(shape->lead, fitting->toward ? "toward" : "to");
    if (shape->lead && shape->lead->kind == ELEMENT_CHOICE)
        fill_slot(outlook, fitting, shape->lead, lead);
    if (!fitting->toward || lead != NONE)
        return (lead != NONE || key_index(shape->lead, "toward") == NONE) &&
               (wants_place || at_units || !moves(fitting->sense));
    fitting->aim = AIM_NEAREST;
    fitting->tier += TIER_STEP;
    return wants_place && !on_plane;
}

static bool aim_by_heading(const struct outlook *outlook, struct fitting *fitting)
{
    const struct shape *shape = &fitting->shape;
    const struct heading heading = fitting->heading;
    /* "swing Pack round to the west", "Pack deploys to the left" */
    const struct phrase *verb = fitting->frame->verb;
    const bool may_turn = verb && (is_cue(verb->key, CUE_ALSO_MOVES) || same_text(verb->key, "deploy")) &&
                          fitting->frame->amount == NONE;
    if (!moves(fitting->sense) || fitting->frame->only_turns || may_turn)
        return false;
    /* On a measured map a block faces the way that it has gone, unless the order names a place. */
    if (shape->direction && gives_ground(outlook, fitting) &&
        (heading.relative || fitting->frame->amount != NONE))
        return false;
    if (shape->direction) {
        fitting->aim = AIM_HEADING;
        fitting->tier += heading.relative;
        return heading.relative || direction_value(outlook, shape->direction, heading.degrees, false) != NONE;
    }
    if (heading.relative && (!shape->goal || (shape->optional & SLOT_BIT(shape->goal->slot))) &&
        heading.degrees % HALF_TURN == 0)
        return verb_starts(fitting, outlook, heading.degrees ? RETREAT_HEADS : "advance");
    if (!shape->goal || shape->goal->noun != place_noun(outlook->scenario) ||
        (key_index(shape->lead, "toward") != NONE && shape->lead->kind != ELEMENT_CHOICE))
        return false;
    if (shape->lead && shape->lead->kind == ELEMENT_CHOICE)
        fill_slot(outlook, fitting, shape->lead, key_index(shape->lead, "to"));
    fitting->aim = AIM_STEPS;
    fitting->tier += TIER_STEP;
    return true;
}

static bool aim_turn(const struct outlook *outlook, struct fitting *fitting)
{
    const struct frame *frame = fitting->frame;
    fitting->heading = frame->facing.given ? frame->facing : frame->heading;
    const int looks = fitting->cast.goals.count + (fitting->cast.faces != NULL);
    fitting->aim = looks ? AIM_LOOK : AIM_HEADING;
    if (frame->verb && is_cue(frame->verb->key, CUE_ALSO_MOVES) && fitting->cast.goal_role == ROLE_TO)
        return false;
    /* In "wheel left to face west" the side only has to agree. */
    const bool has_both = frame->facing.given && !frame->facing.relative && frame->heading.relative;
    return fitting->shape.direction && looks + frame->facing.given + frame->heading.given - has_both == 1 &&
           (looks || fitting->heading.relative ||
            direction_value(outlook, fitting->shape.direction, fitting->heading.degrees, false) != NONE);
}

bool take_aim(struct outlook *outlook, struct fitting *fitting)
{
    const struct frame *frame = fitting->frame;
    const struct shape *shape = &fitting->shape;
    const enum sense sense = fitting->sense;
    if (sense == SENSE_FACE)
        return aim_turn(outlook, fitting);
    /* `advance` and `fight` say no more than their questions do. */
    const struct mention *goal = fitting->cast.goals.count ? fitting->cast.goals.items[0] : NULL;
    if (goal && fitting->cast.goals.count == 1 && goal->kind == MENTION_PLACE && !shape->goal &&
        verb_starts(fitting, outlook, shape->actor ? "fight" : "advance"))
        return outlook->game
                   ? outlook_takes(outlook, fitting->verb) && place_is_at_issue(outlook, goal->name->value)
                   : shape->actor != NULL;
    /* Whom they pursue is for the rules to say. */
    if (sense == SENSE_FOLLOW && !shape->goal && verb_starts(fitting, outlook, "pursue"))
        return !frame->heading.given &&
               (!goal || (goal->kind == MENTION_UNITS && !goal->name && !goal->label));
    /* "Weimar fires at Jamin, and then charges." */
    const bool same_target = sense == SENSE_ATTACK && fitting->inherits && outlook->last_goal.count &&
                             outlook->last_goal_noun != place_noun(outlook->scenario);
    if (fitting->cast.goals.count || frame->there || same_target || (frame->is_if_won && shape->goal) ||
        (shape->goal && !frame->heading.given &&
         (frame->likewise || sense == SENSE_FOLLOW || sense == SENSE_SUPPORT)))
        return aim_at_goal(outlook, fitting);
    if (!frame->heading.given && verb_starts(fitting, outlook, "move") &&
        (sense == SENSE_ADVANCE || (sense == SENSE_RETREAT && frame->amount != NONE)))
        fitting->heading = (struct heading){true, true, sense == SENSE_ADVANCE ? 0 : HALF_TURN};
    if (fitting->heading.given)
        return (sense != SENSE_FLIP && sense != SENSE_OWN)
                   ? aim_by_heading(outlook, fitting)
                   : fitting->heading.relative && fitting->heading.degrees == HALF_TURN && !shape->goal;
    const bool may_be_plain = sense == SENSE_ATTACK || sense == SENSE_FIRE ||
                              (sense == SENSE_ADVANCE && verb_starts(fitting, outlook, "advance")) ||
                              (sense == SENSE_RETREAT && verb_starts(fitting, outlook, RETREAT_HEADS));
    if (may_be_plain && shape->goal && !(shape->optional & SLOT_BIT(shape->goal->slot)))
        fitting->aim = AIM_ONLY;
    /* "move" alone is neither `advance` nor `retreat`. */
    return sense != SENSE_MOVE || fitting->tier == 0 || !frame->verb;
}
