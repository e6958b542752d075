/* Tracks, objectives and the score (3.4, 6.8). */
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
    if (track->each && setup->rules.ownership && trial->seat != UMPIRE && change.seat != trial->seat)
        return refuse(trial->why, "6.1", "only %s can change its %s", seat_name(trial->position, change.seat),
                      track->name);
    refusal_point(trial->why, change.number_slot, NONE);
    return (change.value >= track->least && change.value <= track->most) ||
           refuse(trial->why, "3.4", "%s runs from %d to %d, and this would make it %lld", track->name,
                  track->least, track->most, (long long)change.value);
}

void ot_change_track(const struct action *action)
{
    const struct change change = change_of(action->position, action->seat, action->order);
    int32_t *value = track_now(action->position, change.track, change.seat);
    emit(action->effects, TELL_TRACK, EVERYONE,
         FACTS(change.track, change.seat, *value, (int32_t)change.value));
    *value = (int32_t)change.value;
}

static unsigned seat_bit(const struct position *position, int piece)
{
    return owner_of(position, piece) == NONE ? 0 : VIEWER(owner_of(position, piece));
}

/* On a plane, a piece within half a square of the grid is there. */
static unsigned seats_at(const struct position *position, int place)
{
    const struct setup *setup = setup_of(position);
    unsigned seats = 0;
    if (has_spaces(setup)) {
        EACH_IN (piece, position, PRESENT, place)
            seats |= seat_bit(position, piece);
        return seats;
    }
    for (int piece = 0; piece < setup->pieces.count; piece++) {
        if (is_in_play(position, piece) &&
            2 * ot_distance(&setup->map, place_of(position, piece), place) <= setup->map.board->grid)
            seats |= seat_bit(position, piece);
    }
    return seats;
}

void ot_claim_objectives(struct position *position, struct effects *effects)
{
    const struct setup *setup = setup_of(position);
    for (int i = 0; i < setup->objectives.count; i++) {
        const struct objective *objective = &setup->objectives.items[i];
        const unsigned seats = seats_at(position, objective->place);
        if (__builtin_popcount(seats) != 1 || __builtin_ctz(seats) == *holder_of(position, i))
            continue;
        const char *label = has_spaces(setup) ? setup->map.board->places.items[objective->place].label : NULL;
        *holder_of(position, i) = __builtin_ctz(seats);
        emit(effects, TELL_OBJECTIVE, EVERYONE,
             FACTS(*holder_of(position, i), objective->place, objective->points));
        emit_text(effects, label ? label : "");
    }
}

int ot_score(const struct position *position, int seat)
{
    const struct setup *setup = setup_of(position);
    int score = 0;
    for (int i = 0; i < setup->objectives.count; i++)
        score += *holder_of(position, i) == seat ? setup->objectives.items[i].points : 0;
    for (int track = 0; track < setup->tracks.count; track++)
        score += setup->tracks.items[track].scores ? *track_now(position, track, seat) : 0;
    return score;
}

const char *ot_scores_in_words(const struct position *position, struct arena *arena)
{
    struct words scores = {0};
    for (int seat = 0; seat < position->scenario->seat_count; seat++)
        words_add(arena, &scores,
                  arena_format(arena, "%s %d", seat_name(position, seat), ot_score(position, seat)));
    return words_join(arena, &scores, NULL);
}

struct outcome ot_judge_score(const struct position *position)
{
    const struct setup *setup = setup_of(position);
    int leader = NONE;
    int best = INT32_MIN;
    for (int seat = 0; seat < position->scenario->seat_count; seat++) {
        const int score = ot_score(position, seat);
        if (has_resigned(position, seat) || score < best)
            continue;
        leader = score > best ? seat : NONE;
        best = score;
    }
    const bool won_early = setup->winning_score && best >= setup->winning_score && leader != NONE;
    return (struct outcome){
        won_early || (ends_by_itself(setup) && state_of(position)->turn == setup->last_turn), leader};
}
