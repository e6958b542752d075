/* Legal orders that fall short of their words, and so are shown before they are played. */
#include "clause.h"

#include "descriptions.h"
#include "pbem/core/geometry/plane.h"
#include "phases.h"

enum { SAME_FRONT = 45 }; /* degrees */

/* A march that the rules refuse may be legal as a move, which is half as fast. */
static bool loses_its_road(const struct clause_context *context, const struct fitting *fitting)
{
    const struct frame *frame = fitting->frame;
    return fitting->toward && frame->manner_count && has_road_march(context->outlook->scenario) &&
           (has_key_among(context->sentence, frame->first, frame->aside, "road") ||
            (frame->verb && same_text(frame->verb->key, "march") &&
             has_key_among(context->sentence, frame->verb->end, frame->aside, "and,then")));
}

/* A block ends up facing the way that it has gone, or else the one way that its order has for all. */
static bool turns_its_back(struct outlook *outlook, const struct fitting *fitting,
                           const struct candidate *candidate)
{
    if (!gives_ground(outlook, fitting) || fitting->frame->facing.given || fitting->cast.faces)
        return false;
    int first = NONE;
    EACH (unit, candidate->units) {
        const struct piece *piece = outlook_member(outlook, *unit)->piece;
        if (is_a_general(piece) || piece->facing == NONE)
            continue;
        first = first == NONE ? piece->facing : first;
        if (!fitting->shape.facing ||
            (candidate->orders.count == 1 && plane_angle(first, piece->facing) > SAME_FRONT))
            return true;
    }
    return false;
}

struct problem doubt_about(const struct clause_context *context, const struct fitting *fitting,
                           const struct candidate *candidate)
{
    struct outlook *outlook = context->outlook;
    if (!outlook->sighted || head_tier(outlook->scenario, fitting->verb, "move") == NONE)
        return (struct problem){0};
    if (loses_its_road(context, fitting))
        return (struct problem){"this cannot be a march by road, and a move across country is slower",
                                "to go by road, leave out the formation", false};
    if (turns_its_back(outlook, fitting, candidate))
        return (struct problem){"some of these units would not keep their facing",
                                "to keep it, give a distance, as in 'back 400 yards'", false};
    if (misses_its_train(context, fitting->frame->first, fitting->frame->aside))
        return (struct problem){"no train runs in this phase, so this would be an ordinary move",
                                "to make that move, leave out the word for the train", false};
    return (struct problem){0};
}
