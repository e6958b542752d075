/* Tracks (3.4). */
#include "rules.h"

struct change {
    int track;
    int seat; /* NONE for a track that all share, or when an umpire names no seat */
    int number_slot;
    int64_t value;
};

static struct change change_of(const struct position *position, int seat, const struct order *order)
{
    const bool adds = order->verb == ORDER_ADD;
    struct change change = {
        .track = order_value(order, adds ? SLOT_OBJECT : SLOT_SUBJECT, 0),
        .seat = NONE,
        .number_slot = adds ? SLOT_SUBJECT : SLOT_OBJECT,
    };
    if (setup_of(position)->tracks.items[change.track].each)
        change.seat = order_value(order, TRACK_SEAT, seat == UMPIRE ? NONE : seat);
    change.value = (int64_t)order_value(order, change.number_slot, 0) +
                   (adds ? *track_now(position, change.track, change.seat) : 0);
    return change;
}

void ot_offer_add(struct offer *offer)
{
    if (offer->slot != SLOT_SUBJECT) {
        offer_all(offer);
        return;
    }
    offer_number(offer, 1);
    offer_number(offer, -1);
    offer_number(offer, 0);
}

void ot_offer_set(struct offer *offer)
{
    if (offer->slot == SLOT_OBJECT)
        offer_number(offer,
                     *track_now(offer->position, order_value(offer->order, SLOT_SUBJECT, 0), offer->seat));
    else
        offer_all(offer);
}

bool ot_check_track(const struct trial *trial)
{
    const struct setup *setup = setup_of(trial->position);
    const struct change change = change_of(trial->position, trial->seat, trial->order);
    const struct track *track = &setup->tracks.items[change.track];
    refusal_point(trial->why, TRACK_SEAT, NONE);
    if (track->each && change.seat == NONE)
        return refuse(trial->why, "3.4", "each seat has its own %s, so say whose: add 'for SEAT'",
                      track->name);
    if (!track->each && order_value(trial->order, TRACK_SEAT, NONE) != NONE)
        return refuse(trial->why, "3.4", "all seats share %s", track->name);
    if (track->each && trial->seat != UMPIRE && change.seat != trial->seat &&
        ot_rule(trial->position, RULE_OWNERSHIP, of_seat(trial->seat)))
        return refuse(trial->why, "6.1", "only %s can change its %s", seat_name(trial->position, change.seat),
                      track->name);
    refusal_point(trial->why, change.number_slot, NONE);
    return (change.value >= track->least && change.value <= track->most) ||
           refuse(trial->why, "3.4", "%s runs from %d to %d, and this would make it %lld", track->name,
                  track->least, track->most, (long long)change.value);
}

void ot_set_track(struct position *position, int track, int seat, int value, struct effects *effects)
{
    int32_t *now = track_now(position, track, seat);
    emit(effects, TELL_TRACK, EVERYONE,
         FACTS(track, setup_of(position)->tracks.items[track].each ? seat : NONE, *now, value));
    *now = value;
}

void ot_apply_track(const struct action *action)
{
    const struct change change = change_of(action->position, action->seat, action->order);
    const struct track *track = &setup_of(action->position)->tracks.items[change.track];
    const int64_t value = change.value < track->least  ? track->least
                          : change.value > track->most ? track->most
                                                       : change.value;
    ot_set_track(action->position, change.track, change.seat, (int)value, action->effects);
}
