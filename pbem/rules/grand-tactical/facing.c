/* Turning (1.5) and leaving square (5.2). */
#include "rules.h"

bool gt_may_turn(const struct field *field, int unit, int unused, struct refusal *why)
{
    (void)unused;
    if (is_general(field->position, unit))
        return refuse(why, "1.5", "%s is a general, and has no facing", unit_name(field->position, unit));
    return gt_is_uncommitted(field->position, unit, why);
}

static bool may_deploy(const struct field *field, int unit, int unused, struct refusal *why)
{
    (void)unused;
    return unit_now(field->position, unit)->square ||
           refuse(why, "5.2", "%s is not in square", unit_name(field->position, unit));
}

void gt_turn_unit(struct position *position, int unit, int facing, struct effects *effects)
{
    if (is_general(position, unit) || unit_now(position, unit)->facing == facing)
        return;
    edit_unit(position, unit)->facing = facing;
    emit(effects, TELL_FACE, EVERYONE, FACTS(unit, facing));
}

bool gt_check_face(const struct trial *trial)
{
    SURVEY(field, trial->position);
    return gt_check_selection(&field, trial->seat,
                              (struct selection){trial->order, FACE_UNITS, gt_may_turn, NONE}, trial->why);
}

void gt_apply_face(const struct action *action)
{
    SURVEY(field, action->position);
    EACH_ID (unit, gt_selected(&field, (struct selection){action->order, FACE_UNITS, gt_may_turn, NONE}))
        gt_turn_unit(action->position, unit, order_value(action->order, FACE_FACING, 0), action->effects);
}

bool gt_check_deploy(const struct trial *trial)
{
    SURVEY(field, trial->position);
    return gt_check_selection(&field, trial->seat, (struct selection){trial->order, 0, may_deploy, NONE},
                              trial->why);
}

void gt_apply_deploy(const struct action *action)
{
    SURVEY(field, action->position);
    EACH_ID (unit, gt_selected(&field, (struct selection){action->order, 0, may_deploy, NONE})) {
        edit_unit(action->position, unit)->square = false;
        emit(action->effects, TELL_DEPLOY, EVERYONE, FACTS(unit));
    }
}

void gt_offer_face(struct offer *offer)
{
    SURVEY(field, offer->position);
    if (offer->slot == FACE_UNITS)
        gt_offer_selection(offer, &field, (struct selection){offer->order, FACE_UNITS, gt_may_turn, NONE});
    else
        offer_all(offer);
}

void gt_offer_deploy(struct offer *offer)
{
    SURVEY(field, offer->position);
    gt_offer_selection(offer, &field, (struct selection){offer->order, 0, may_deploy, NONE});
}
