/* The board for reports and pictures. The game has no secrets, so every viewer sees the same. */
#include "rules.h"

static const char *unit_status(const struct position *position, int unit)
{
    return state_of(position)->units[unit].steps > 0 && is_reduced(position, unit) ? "reduced" : NULL;
}

static void describe_unit(const struct position *position, int unit, struct view *view)
{
    const struct setup *setup = setup_of(position);
    const struct unit *printed = &setup->units[unit];
    const struct unit_state *now = &state_of(position)->units[unit];
    const struct army *army = army_of(position, unit);
    struct piece *piece = view_add_piece(view, printed->name, army->seat);
    piece->label = printed->label;
    piece->group = army->name;
    piece->symbol = printed->arm == CAVALRY ? "cavalry" : "infantry";
    piece->values = arena_format(view->arena, "%d+", hits_on(position, unit));
    piece->strength = now->steps;
    piece->full_strength = printed->steps;
    piece->status = unit_status(position, unit);
    if (now->box != NONE) {
        view_place_piece(view, piece, now->box);
    } else if (now->steps == 0) {
        piece->where = "eliminated";
    } else {
        piece->where = "waiting";
        view_add_detail(view, &piece->details, "arrives", "turn %d at %s", army->joins,
                        box_name(position, printed->entry));
    }
}

static void describe_fort(const struct position *position, int fort, struct view *view)
{
    const struct fort *printed = &setup_of(position)->forts[fort];
    const struct fort_state *now = &state_of(position)->forts[fort];
    struct piece *piece = view_add_piece(view, printed->name, ENTENTE);
    piece->label = printed->name;
    piece->group = "Forts";
    piece->symbol = "fort";
    piece->values = arena_format(view->arena, "%d+", FORT_HITS_ON);
    piece->strength = now->steps;
    piece->full_strength = printed->steps;
    if (now->steps == 0) {
        piece->where = "destroyed";
        return;
    }
    view_place_piece(view, piece, printed->box);
    piece->status = b14_is_besieged(position, printed->box) ? "besieged" : NULL;
    if (now->activated)
        view_add_detail(view, &piece->details, "activated", "this turn");
}

static void describe_garde(const struct position *position, int box, struct view *view)
{
    const int value = state_of(position)->gardes[box];
    struct piece *piece =
        view_add_piece(view, arena_format(view->arena, "%s garde", box_name(position, box)), ENTENTE);
    piece->label = arena_format(view->arena, "Garde Civique of %s", box_name(position, box));
    piece->group = "Garde Civique";
    piece->symbol = "militia";
    piece->values = value == GARDE_UNTRIED ? "?" : arena_format(view->arena, "%d+", value);
    piece->strength = piece->full_strength = 1;
    view_place_piece(view, piece, box);
}

static void describe_chits(const struct position *position, struct view *view)
{
    struct cup cup;
    b14_list_cup(position, &cup);
    struct words in_cup = {0};
    for (int i = 0; i < cup.count; i++)
        words_add(view->arena, &in_cup, cup.chits[i].name);
    view_add_list(view, "cup", &in_cup);

    struct words hands[SEAT_COUNT] = {0};
    for (enum event_chit chit = 0; chit < EVENT_CHIT_COUNT; chit++) {
        if (b14_holds(position, chit))
            words_add(view->arena, &hands[b14_chit_owner(chit)], b14_chit_name(chit));
    }
    view_add_list(view, "german events", &hands[GERMAN]);
    view_add_list(view, "entente events", &hands[ENTENTE]);
    if (state_of(position)->zeppelins_fly)
        view_add_detail(view, &view->tracks, "zeppelins", "in the air");
}

static void describe_aims(const struct position *position, struct view *view)
{
    const struct setup *setup = setup_of(position);
    view_add_detail(view, &view->tracks, "atrocities", "%d of %d", state_of(position)->atrocities,
                    setup->atrocity_limit);
    struct words standing = {0};
    for (int fort = 0; fort < setup->fort_count; fort++) {
        if (b14_is_key_fort(position, setup->forts[fort].box))
            words_add(view->arena, &standing, box_name(position, setup->forts[fort].box));
    }
    view_add_list(view, "forts to destroy", &standing);
    struct words line = {0};
    for (int box = 0; box < setup->box_count; box++) {
        if (setup->boxes[box].beyond_line)
            words_add(view->arena, &line, box_name(position, box));
    }
    view_add_detail(view, &view->tracks, "german goal", "those forts, and infantry in %s, by turn %d",
                    words_join(view->arena, &line, "or"), setup->win_by);
}

static const char *phase_name(const struct position *position, struct arena *arena)
{
    const struct state *state = state_of(position);
    if (state->battle.box != NONE)
        return arena_format(arena, "battle at %s", box_name(position, state->battle.box));
    switch (state->phase) {
    case PHASE_SETUP:
        return "set-up";
    case PHASE_NEW_TURN:
    case PHASE_DRAW:
        return "chit draw";
    case PHASE_LATE:
        return "late activations";
    case PHASE_OVER:
        return "game over";
    default:
        return arena_format(arena, "%s activation", b14_active_name(position));
    }
}

void b14_describe(const struct position *position, struct view *view)
{
    const struct setup *setup = setup_of(position);
    view->turn = state_of(position)->turn;
    view->last_turn = setup->draw_by;
    view->date = setup->dates[view->turn - 1];
    view->phase = phase_name(position, view->arena);
    for (int unit = 0; unit < setup->unit_count; unit++)
        describe_unit(position, unit, view);
    for (int fort = 0; fort < setup->fort_count; fort++)
        describe_fort(position, fort, view);
    for (int box = 0; box < setup->box_count; box++) {
        if (has_garde(position, box))
            describe_garde(position, box, view);
    }
    describe_chits(position, view);
    describe_aims(position, view);
}
