/* Objectives and the score (6.8). */
#include "rules.h"

int ot_captain(const struct position *position, int seat)
{
    return seat == NONE ? NONE : __builtin_ctz(scenario_side(position->scenario, seat));
}

int ot_first_still_playing(const struct position *position, int seat)
{
    const unsigned left = scenario_side(position->scenario, seat) & ~position->resigned;
    return left ? __builtin_ctz(left) : NONE;
}

/* A piece that cannot be seen holds nothing, or the score would give it away. */
static unsigned seat_bit(const struct position *position, int piece)
{
    return owner_of(position, piece) == NONE || is_unseen(position, piece)
               ? 0
               : VIEWER(owner_of(position, piece));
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
        if (!seats || (seats & ~scenario_side(position->scenario, __builtin_ctz(seats))) ||
            ot_captain(position, __builtin_ctz(seats)) == ot_captain(position, *holder_of(position, i)))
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
        score += ot_captain(position, *holder_of(position, i)) == ot_captain(position, seat)
                     ? setup->objectives.items[i].points
                     : 0;
    for (int track = 0; track < setup->tracks.count; track++) {
        for (int member = 0; setup->tracks.items[track].scores && member < position->scenario->seat_count;
             member++)
            score += are_allied(position, seat, member) ? *track_now(position, track, member) : 0;
    }
    return score;
}

const char *ot_scores_in_words(const struct position *position, struct arena *arena)
{
    struct words scores = {0};
    for (int seat = 0; seat < position->scenario->seat_count; seat++) {
        if (ot_captain(position, seat) == seat)
            words_add(arena, &scores,
                      arena_format(arena, "%s %d", ot_side_name(position, seat), ot_score(position, seat)));
    }
    return words_join(arena, &scores, NULL);
}

struct outcome ot_judge_score(const struct position *position)
{
    const struct setup *setup = setup_of(position);
    int leader = NONE;
    int best = INT32_MIN;
    for (int seat = 0; seat < position->scenario->seat_count; seat++) {
        const int score = ot_score(position, seat);
        if (ot_first_still_playing(position, seat) != seat || score < best)
            continue;
        leader = score > best ? seat : NONE;
        best = score;
    }
    const bool won_early = setup->winning_score && best >= setup->winning_score && leader != NONE;
    return (struct outcome){
        won_early || (ends_by_itself(setup) && state_of(position)->turn == setup->last_turn), leader};
}
