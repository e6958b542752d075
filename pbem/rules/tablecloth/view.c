/* The table for reports and pictures. The game has no secrets, so every viewer sees the same. */
#include "rules.h"

enum { RIGHT_ANGLE = 90, PERCENT = 100 };

static void describe_officer(const struct position *position, int officer, struct view *view,
                             struct piece *piece)
{
    piece->values = arena_format(view->arena, "%d", printed(position, officer)->grade);
    const int brigade = piece->on_board ? tc_brigade_with(position, officer) : NONE;
    if (brigade != NONE)
        piece->status = arena_format(view->arena, "with %s", name_of(position, brigade));
}

static void describe_brigade(const struct position *position, int unit, struct view *view,
                             struct piece *piece)
{
    const int in_rally_zone =
        count_stands(position, unit, IN_RALLY_ZONE) + count_stands(position, unit, RALLIED);
    const struct footprint stands = tc_stands(position, unit);
    piece->values = arena_format(view->arena, "%d-%d", values_of(position, unit)->movement,
                                 values_of(position, unit)->steadiness);
    piece->strength = stands.count;
    piece->full_strength = printed(position, unit)->stands;
    view_add_detail(view, &piece->details, "arm", "%s", tc_arm_names[printed(position, unit)->arm]);
    view_add_detail(view, &piece->details, "rally zone", "%d", in_rally_zone);
    view_add_detail(view, &piece->details, "lost", "%d", count_stands(position, unit, LOST));
    if (!piece->on_board) {
        piece->where = in_rally_zone ? "rally zone" : "eliminated";
        return;
    }
    piece->facing = RIGHT_ANGLE * (int)facing_of(position, unit);
    piece->status = tc_formation_names[now(position, unit)->stance.formation];
    for (int i = 0; i < stands.count; i++)
        *LIST_ADD(view->arena, piece->cells) = stands.squares[i];
    view_add_detail(view, &piece->details, "squares", "%s",
                    square_list(view->arena, stands.squares, stands.count));
}

static void describe_unit(const struct position *position, int unit, struct view *view)
{
    static const char *const symbols[ARM_COUNT] = {"infantry", "infantry", "cavalry", "artillery", "general"};
    const struct unit *card = printed(position, unit);
    struct piece *piece = view_add_piece(view, card->name, card->seat);
    piece->label = card->label;
    piece->group = setup_of(position)->commands[card->command].name;
    piece->symbol = symbols[card->arm];
    if (is_on_table(position, unit))
        view_place_piece(view, piece, index_of(position, guide_of(position, unit)));
    if (is_officer(position, unit))
        describe_officer(position, unit, view, piece);
    else
        describe_brigade(position, unit, view, piece);
}

static void describe_losses(const struct position *position, struct view *view)
{
    static const char *const keys[SEAT_COUNT] = {"french losses", "allied losses"};
    const struct setup *setup = setup_of(position);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const int lost = tc_stands_lost(position, seat);
        view_add_detail(view, &view->tracks, keys[seat], "%d of %d stands (breaks at %d)", lost,
                        setup->stands[seat],
                        (setup->stands[seat] * setup->breaking_percent + PERCENT - 1) / PERCENT);
        view->scores[enemy_of(seat)] =
            lost * PERCENT / setup->stands[seat] + tc_objective_points(position, enemy_of(seat));
    }
}

static void describe_objectives(const struct position *position, struct view *view)
{
    struct words objectives = {0};
    for (int i = 0; i < setup_of(position)->objective_count; i++) {
        const struct objective *objective = &setup_of(position)->objectives[i];
        const int holder = tc_holder(position, i);
        words_add(view->arena, &objectives,
                  arena_format(view->arena, "%s %d for %s", objective->name, objective->points,
                               holder == NONE ? "nobody" : position->scenario->seats[holder]));
    }
    if (objectives.count)
        view_add_detail(view, &view->tracks, "objectives", "%s", words_join(view->arena, &objectives, NULL));
}

static void describe_journeys(const struct position *position, struct view *view)
{
    struct words journeys = {0};
    EACH_UNIT (unit, all_brigades(position)) {
        const struct journey *journey = &now(position, unit)->journey;
        if (journey->sender != NONE)
            words_add(view->arena, &journeys,
                      arena_format(view->arena, "%s from %s to %s", name_of(position, unit),
                                   name_of(position, journey->sender), name_of(position, journey->receiver)));
    }
    if (journeys.count)
        view_add_detail(view, &view->tracks, "strategic moves", "%s",
                        words_join(view->arena, &journeys, NULL));
}

static const char *phase_name(const struct position *position, struct arena *arena)
{
    const struct state *state = state_of(position);
    const char *seat = position->scenario->seats[state->active];
    if (state->phase == PHASE_OVER)
        return "game over";
    if (state->phase == PHASE_STRATEGY)
        return "strategic phase";
    if (state->phase <= PHASE_ORDERS)
        return arena_format(arena, "%s movement", seat);
    if (state->phase >= PHASE_RALLY)
        return "rally";
    return state->phase <= PHASE_HITS && !is_melee(position) ? "fire" : arena_format(arena, "%s melee", seat);
}

void tc_describe(const struct position *position, struct view *view)
{
    view->turn = state_of(position)->bound;
    view->last_turn = setup_of(position)->bounds;
    view->date = setup_of(position)->date;
    view->phase = phase_name(position, view->arena);
    for (int unit = 0; unit < setup_of(position)->unit_count; unit++)
        describe_unit(position, unit, view);
    describe_losses(position, view);
    describe_objectives(position, view);
    describe_journeys(position, view);
}
