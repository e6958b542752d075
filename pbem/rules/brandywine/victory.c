/* Losses, what they do to a command, and the score. */
#include "rules.h"

static bool is_lost(const struct position *position, int unit)
{
    return block_of(position, unit)->presence == DESTROYED;
}

/* 7.1: guns do not count. */
struct roster bw_command_roster(const struct position *position, int command)
{
    struct roster roster = {0, 0};
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (unit_of(position, unit)->command == command && !is_general(position, unit) &&
            !is_battery(position, unit)) {
            roster.blocks++;
            roster.lost += is_lost(position, unit);
        }
    }
    return roster;
}

int bw_army_losses(const struct position *position, int seat)
{
    int lost = 0;
    for (int unit = 0; unit < unit_count(position); unit++)
        lost += seat_of(position, unit) == seat && is_lost(position, unit);
    return lost;
}

bool bw_command_is_ineffective(const struct position *position, int command)
{
    const struct roster roster = bw_command_roster(position, command);
    return roster.lost > 0 && 2 * roster.lost >= roster.blocks;
}

/* 7.2 */
bool bw_army_is_ineffective(const struct position *position, int seat)
{
    return bw_army_losses(position, seat) >= tables_of(position)->defeat[seat];
}

void bw_destroy(struct position *position, int unit, bool trapped, struct effects *effects)
{
    const struct unit *facts = unit_of(position, unit);
    const bool command_was_ineffective = bw_command_is_ineffective(position, facts->command);
    struct block *block = edit_block(position, unit);
    emit(effects, TELL_DESTROYED, EVERYONE,
         FACTS(unit, is_on_map(position, unit) ? bw_square_at(position, block->at) : NONE, trapped));
    *block = (struct block){
        .presence = DESTROYED, .handle = block->handle, .known = true, .target = NONE, .aim = NONE};
    if (!command_was_ineffective && bw_command_is_ineffective(position, facts->command))
        emit(effects, TELL_INEFFECTIVE, EVERYONE,
             FACTS(facts->seat, facts->command, bw_command_roster(position, facts->command).lost));
    const int lost = bw_army_losses(position, facts->seat);
    if (lost == tables_of(position)->defeat[facts->seat])
        emit(effects, TELL_INEFFECTIVE, EVERYONE, FACTS(facts->seat, NONE, lost));
}

struct id_list bw_road_guards(const struct position *position, const struct outline *road)
{
    const int range = tables_of(position)->range.road_control;
    struct id_list guards = {0};
    for (int unit = 0; unit < unit_count(position); unit++) {
        const struct point at = centre_of(position, unit);
        if (stands_for(position, unit, AMERICAN) && bw_boxes_meet(at, at, road->least, road->most, range) &&
            plane_line_distance(road, at) <= range)
            id_list_add(&guards, unit);
    }
    bw_sort(position, guards.items, guards.count, NULL);
    return guards;
}

/* 7.3 */
bool bw_british_hold_a_road(const struct position *position)
{
    EACH (road, setup_of(position)->map.major_roads) {
        if (bw_road_guards(position, road).count == 0)
            return true;
    }
    return false;
}

static bool americans_keep_their_army(const struct position *position)
{
    return 2 * bw_army_losses(position, AMERICAN) < setup_of(position)->block_count[AMERICAN];
}

int bw_score(const struct position *position, int seat)
{
    const struct tables *tables = tables_of(position);
    const int bonus = seat == BRITISH ? bw_british_hold_a_road(position) * tables->points.road
                                      : americans_keep_their_army(position) * tables->points.army;
    return bw_army_losses(position, enemy_of(seat)) * tables->points.block + bonus;
}

void bw_end_game(struct position *position, struct effects *effects)
{
    bw_enter_phase(position, PHASE_OVER);
    emit(effects, TELL_SCORE, EVERYONE,
         FACTS(bw_score(position, BRITISH), bw_score(position, AMERICAN), bw_british_hold_a_road(position),
               americans_keep_their_army(position)));
}

/* 3.5 */
void bw_end_turn(struct position *position, struct effects *effects)
{
    if (state_of(position)->turn < tables_of(position)->turns)
        bw_begin_turn(position, state_of(position)->turn + 1);
    else
        bw_end_game(position, effects);
}

struct outcome bw_outcome(const struct position *position)
{
    if (state_of(position)->phase != PHASE_OVER)
        return (struct outcome){.over = false, .winner = NONE};
    const int lead = bw_score(position, BRITISH) - bw_score(position, AMERICAN);
    const int leader = lead > 0 ? BRITISH : AMERICAN;
    return (struct outcome){.over = true, .winner = lead == 0 ? NONE : leader};
}
