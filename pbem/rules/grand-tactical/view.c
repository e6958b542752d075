/* The board for reports and pictures. The game has no secrets, so every viewer sees the same. */
#include "rules.h"

static const char *status_of(const struct position *position, int unit)
{
    if (unit_now(position, unit)->square)
        return "square";
    return gt_is_in_command(position, unit) ? NULL : "out of command";
}

static void describe_troops(const struct position *position, int unit, struct piece *piece, struct view *view)
{
    const struct setup *setup = setup_of(position);
    const struct unit_state *now = unit_now(position, unit);
    const enum arm arm = arm_of(position, unit);
    const int points = gt_points_value(position, unit);
    piece->values = arm == INFANTRY ? arena_format(view->arena, "%d-%d", points, now->skirmish)
                                    : arena_format(view->arena, "%d", points);
    piece->facing = facing_hour(setup, now->facing) * HEX_FACING_DEGREES;
    piece->status = status_of(position, unit);
    view_add_detail(view, &piece->details, "faces", "%s", facing_name(position, now->facing));
    view_add_detail(view, &piece->details, "pv", "%d", points);
    view_add_detail(view, &piece->details, "sk", "%d", now->skirmish);
    if (now->quality)
        view_add_detail(view, &piece->details, "quality", "%+d", now->quality);
    if (arm != ARTILLERY)
        view_add_detail(view, &piece->details, "men", "%d", now->elements * setup->men_an_element[arm]);
}

static void describe_unit(const struct position *position, int unit, struct view *view)
{
    const struct unit *printed = &setup_of(position)->units[unit];
    const struct unit_state *now = unit_now(position, unit);
    struct piece *piece = view_add_piece(view, printed->name, printed->seat);
    piece->label =
        now->successor ? arena_format(view->arena, "successor to %s", printed->name) : printed->label;
    piece->group = division_of(position, unit)->name;
    piece->symbol = gt_arm_names[printed->arm];
    piece->strength = now->elements;
    piece->full_strength = printed->elements;
    if (now->hex == NONE) {
        piece->where = printed->arm == GENERAL ? "fallen" : "eliminated";
        return;
    }
    view_place_piece(view, piece, now->hex);
    if (printed->arm != GENERAL)
        describe_troops(position, unit, piece, view);
}

static void describe_standing(const struct position *position, int seat, struct view *view)
{
    const struct setup *setup = setup_of(position);
    const char *side = position->scenario->seats[seat];
    const struct tally tally = gt_tally(position, seat);
    struct words held = {0};
    for (int i = 0; i < setup->objective_count; i++) {
        if (state_of(position)->holders[i] == seat)
            words_add(view->arena, &held, setup->objectives[i].name);
    }
    view->scores[seat] = tally.points;
    view_add_detail(view, &view->tracks, arena_format(view->arena, "%s points", side), "%d", tally.points);
    view_add_list(view, arena_format(view->arena, "%s holds", side), &held);
    view_add_detail(view, &view->tracks, arena_format(view->arena, "%s units lost", side),
                    "%d of the %d that break it", tally.units_lost, tally.breaks_at);
}

static void describe_objectives(const struct setup *setup, struct view *view)
{
    struct words worths = {0};
    for (int i = 0; i < setup->objective_count; i++)
        words_add(view->arena, &worths,
                  arena_format(view->arena, "%s %d", setup->objectives[i].name, setup->objectives[i].points));
    words_add(view->arena, &worths,
              arena_format(view->arena, "each enemy element %d", setup->points_an_element));
    view_add_detail(view, &view->tracks, "points for", "%s", words_join(view->arena, &worths, NULL));
    view_add_detail(view, &view->tracks, "values shown", "PV, and for infantry PV-SK");
}

static const char *phase_name(const struct position *position, struct arena *arena)
{
    const int phase = state_of(position)->phase;
    if (phase == PHASE_OVER)
        return "game over";
    const char *part = phase <= PHASE_ORDERS     ? "move"
                       : phase <= PHASE_GUNFIRE  ? "artillery"
                       : phase <= PHASE_SKIRMISH ? "skirmish"
                                                 : "combat";
    return arena_format(arena, "%s %s", position->scenario->seats[active_seat(position)], part);
}

void gt_describe(const struct position *position, struct view *view)
{
    const struct setup *setup = setup_of(position);
    view->turn = turn_of(position);
    view->last_turn = setup->turns;
    view->date = setup->times[view->turn - 1];
    view->phase = phase_name(position, view->arena);
    for (int unit = 0; unit < setup->unit_count; unit++)
        describe_unit(position, unit, view);
    describe_objectives(setup, view);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        describe_standing(position, seat, view);
}
