/* The board as one viewer sees it. On a stand-in, what a hidden block seems to be is false, and is never
 * used. */
#include "rules.h"

static const char *symbol_of(const struct unit *unit)
{
    static const char *const kinds[] = {"infantry", "cavalry", "artillery", "general"};
    if (unit->light)
        return "light";
    return unit->quality == MILITIA && unit->kind == INFANTRY ? "militia" : kinds[unit->kind];
}

static const char *values_of(struct arena *arena, const struct unit *unit)
{
    static const char *const kinds[] = {"foot", "horse", "guns", ""};
    static const char *const qualities[] = {"", "elite ", "militia "};
    return arena_format(arena, "%s%s%s", qualities[unit->quality], unit->light ? "light " : "",
                        kinds[unit->kind]);
}

static const char *status_of(const struct block *block, bool guns)
{
    if (!block->column)
        return block->spent ? "spent" : NULL;
    if (guns)
        return block->spent ? "spent, limbered" : "limbered";
    return block->spent ? "spent, column" : "column";
}

static void add_identity(const struct position *position, struct view *view, struct piece *piece, int unit)
{
    const struct unit *facts = unit_of(position, unit);
    const char *command = command_of(position, facts->command)->name;
    piece->label = facts->label;
    piece->symbol = symbol_of(facts);
    piece->values = values_of(view->arena, facts);
    view_add_detail(view, &piece->details, "unit", "%s", facts->name);
    view_add_detail(view, &piece->details, "command", "%s", command);
    if (facts->kind == GENERAL)
        return;
    const struct block *block = block_of(position, unit);
    piece->full_strength = 2;
    piece->strength = block->presence == DESTROYED ? 0 : piece->full_strength - block->spent;
    view_add_detail(view, &piece->details, "brigade", "%s",
                    setup_of(position)->brigades[facts->brigade].name);
}

static void add_whereabouts(const struct position *position, struct view *view, struct piece *piece, int unit)
{
    const struct block *block = block_of(position, unit);
    if (!is_on_map(position, unit)) {
        piece->where = is_waiting(position, unit) ? "waiting" : "destroyed";
        return;
    }
    char square[COORDINATE_SIZE];
    plane_write_square(view->board, block->at, square);
    piece->on_board = true;
    piece->where = arena_copy(view->arena, square);
    piece->at = block->at;
    if (is_general(position, unit))
        return;
    const struct rectangle shape = bw_shape_of(position, unit);
    piece->size = (struct point){shape.width, shape.depth};
    piece->facing = block->facing;
    struct id_list enemies;
    struct words handles = {0};
    bw_contacts(position, unit, &enemies);
    for (int i = 0; i < enemies.count; i++)
        words_add(view->arena, &handles, bw_handle_name(position, enemies.items[i]));
    if (handles.count)
        view_add_detail(view, &piece->details, "touches", "%s", words_join(view->arena, &handles, NULL));
}

static void add_own_piece(const struct position *position, struct view *view, int unit)
{
    const struct unit *facts = unit_of(position, unit);
    const struct block *block = block_of(position, unit);
    struct piece *piece = view_add_piece(view, facts->name, facts->seat);
    add_identity(position, view, piece, unit);
    add_whereabouts(position, view, piece, unit);
    piece->status = status_of(block, facts->kind == ARTILLERY);
    piece->group = facts->kind == GENERAL ? "generals"
                                          : arena_format(view->arena, "%s (%s)",
                                                         setup_of(position)->brigades[facts->brigade].name,
                                                         command_of(position, facts->command)->name);
    if (block->handle == NONE)
        return;
    piece->label = arena_format(view->arena, "%s (%s)", facts->label, bw_handle_name(position, unit));
    view_add_detail(view, &piece->details, "handle", "%s", bw_handle_name(position, unit));
    view_add_detail(view, &piece->details, "hidden", "%s", block->known ? "no" : "yes");
}

/* 1.4. Who is still waiting follows from the scenario, and so is no secret. */
static void add_enemy_piece(const struct position *position, struct view *view, int unit)
{
    const struct unit *facts = unit_of(position, unit);
    const bool identified = block_of(position, unit)->known || is_waiting(position, unit);
    struct piece *piece = view_add_piece(view, bw_handle_name(position, unit), facts->seat);
    piece->symbol = facts->light ? "light" : "unknown";
    piece->values = facts->light ? "light" : "";
    piece->group = facts->kind == GENERAL ? "generals" : "blocks";
    if (identified)
        add_identity(position, view, piece, unit);
    if (identified && facts->kind != GENERAL && !is_waiting(position, unit))
        piece->label = facts->name;
    add_whereabouts(position, view, piece, unit);
    piece->status = status_of(block_of(position, unit), identified && facts->kind == ARTILLERY);
}

static void add_pieces(const struct position *position, struct view *view, int seat)
{
    const bool own = view->viewer == seat || view->viewer == UMPIRE;
    struct id_list units = {0};
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (seat_of(position, unit) == seat)
            id_list_add(&units, unit);
    }
    if (!own)
        bw_sort(position, units.items, units.count, NULL);
    for (int i = 0; i < units.count; i++)
        (own ? add_own_piece : add_enemy_piece)(position, view, units.items[i]);
}

/* 7.1, 7.2 */
static void add_loss_roster(const struct position *position, struct view *view, int seat)
{
    struct text text = {.arena = view->arena};
    text_format(&text, "%d of %d%s", bw_army_losses(position, seat), tables_of(position)->defeat[seat],
                bw_army_is_ineffective(position, seat) ? " ineffective" : "");
    for (int command = 0; command < setup_of(position)->command_count; command++) {
        const struct roster roster = bw_command_roster(position, command);
        if (command_of(position, command)->seat == seat && roster.blocks)
            text_format(&text, ", %s %d/%d%s", command_of(position, command)->name, roster.lost,
                        roster.blocks, bw_command_is_ineffective(position, command) ? " ineffective" : "");
    }
    view_add_detail(view, &view->tracks, seat == BRITISH ? "british losses" : "american losses", "%s",
                    text_string(&text));
}

void bw_describe(const struct position *position, struct view *view)
{
    static const char *const phases[] = {
        [PHASE_DEPLOYMENT] = "deployment",
        [PHASE_NEW_TURN] = "draw",
        [PHASE_DRAW] = "draw",
        [PHASE_TURN_ORDER] = "turn order",
        [PHASE_ACTIVATION] = "activation",
        [PHASE_BOMBARDMENT] = "bombardment",
        [PHASE_NEXT_COMBAT] = "combat",
        [PHASE_ROUND] = "combat",
        [PHASE_SKIRMISH] = "light infantry fire",
        [PHASE_OVER] = "game over",
    };
    const struct state *state = state_of(position);
    view->turn = state->turn;
    view->last_turn = tables_of(position)->turns;
    view->phase = phases[state->phase];
    struct words cup = {0};
    for (int command = 0; command < setup_of(position)->command_count; command++) {
        if (state->in_cup[command])
            words_add(view->arena, &cup, command_of(position, command)->name);
    }
    if (state->active != NONE)
        view_add_detail(view, &view->tracks, "chit", "%s", command_of(position, state->active)->name);
    view_add_detail(view, &view->tracks, "cup", "%s", words_join(view->arena, &cup, NULL));
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        view->scores[seat] = bw_score(position, seat);
        add_loss_roster(position, view, seat);
        add_pieces(position, view, seat);
    }
    view_add_detail(view, &view->tracks, "major roads", "%s",
                    bw_british_hold_a_road(position) ? "the British hold one" : "contested");
    view_add_detail(view, &view->tracks, "points", "British %d, American %d", view->scores[BRITISH],
                    view->scores[AMERICAN]);
}
