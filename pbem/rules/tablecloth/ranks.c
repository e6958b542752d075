/* Where stands are, and where there is room for them: 1.2, 1.4 and 3.1. */
#include "rules.h"

#include <assert.h>
#include <string.h>

void tc_count_crowd(const struct position *position, int except, struct crowd *crowd)
{
    crowd->size = table_size(position);
    memset(crowd->rows, 0, sizeof crowd->rows);
    EACH_UNIT (unit, all_brigades(position) & ~(except == NONE ? 0 : UNIT_BIT(except))) {
        uint64_t *rows = crowd->rows[seat_of(position, unit)];
        EACH_STAND(stand, now(position, unit), ON_TABLE)
        rows[stand->at.y + 1] |= UINT64_C(1) << (unsigned)stand->at.x;
    }
}

/* A line grows to the guide's right and left in turn, and a column to its rear. */
struct footprint tc_footprint(const struct position *position, int unit, const struct stance *stance,
                              int stands)
{
    const enum facing facing = (enum facing)stance->facing;
    const enum formation shape = closed_up(stance->formation);
    const bool doubled = stacking_limit(position, unit) > 1 && stance->formation == (int32_t)shape;
    struct footprint footprint = {.count = is_officer(position, unit) ? 1 : stands};
    for (int i = 0; i < footprint.count; i++) {
        const int file = doubled ? i / 2 : i;
        footprint.squares[i] =
            shape == COLUMN
                ? square_step(stance->guide, facing, -file)
                : square_step(stance->guide, facing_turned(facing, file % 2 ? 1 : -1), (file + 1) / 2);
    }
    return footprint;
}

bool tc_check_formation(const struct position *position, const struct order *order, int slot,
                        struct refusal *why)
{
    const int32_t formation = order_value(order, slot, LINE);
    if (formation == (int32_t)closed_up(formation) || played_with(position, REFORM_AS_MEANT))
        return true;
    refusal_help(why, "'pbem upgrade' brings the game to rules that allow it");
    return refuse_value(why, slot, NONE, "1.2",
                        "under this game's rules, trained infantry is always two to a square");
}

struct footprint tc_stands(const struct position *position, int unit)
{
    struct footprint footprint = {0};
    EACH_STAND(stand, now(position, unit), ON_TABLE)
    footprint.squares[footprint.count++] = stand->at;
    return footprint;
}

unit_set tc_brigades_by(const struct position *position, unit_set units, struct point square, int steps)
{
    unit_set found = 0;
    EACH_UNIT (unit, units) {
        EACH_STAND(stand, now(position, unit), ON_TABLE)
        found |= square_steps(stand->at, square) <= steps ? UNIT_BIT(unit) : 0;
    }
    return found;
}

static enum hindrance hindrance_at(const struct position *position, const struct crowd *crowd, int unit,
                                   struct point square)
{
    const int seat = seat_of(position, unit);
    if (!square_exists(crowd->size, square))
        return OFF_THE_TABLE;
    if (touches_enemy(crowd, seat, square))
        return BY_THE_ENEMY;
    return is_held_by(crowd, seat, square) && !is_officer(position, unit) ? BY_A_FRIEND : UNHINDERED;
}

struct obstacle tc_obstacle(const struct position *position, const struct crowd *crowd, int unit,
                            const struct footprint *footprint)
{
    struct obstacle obstacle = {UNHINDERED};
    for (int i = 0; i < footprint->count && obstacle.kind == UNHINDERED; i++)
        obstacle = (struct obstacle){hindrance_at(position, crowd, unit, footprint->squares[i]),
                                     footprint->squares[i]};
    return obstacle;
}

bool tc_refuse_obstacle(const struct position *position, int unit, struct obstacle obstacle,
                        struct refusal *why)
{
    const char *name = name_of(position, unit);
    const int seat = seat_of(position, unit);
    if (!why || obstacle.kind == OFF_THE_TABLE)
        return refuse(why, "1.1", "%s would not all be on the table", name);
    const struct square_name square = square_name(obstacle.square);
    if (obstacle.kind == BY_THE_ENEMY) {
        const unit_set enemies =
            tc_brigades_by(position, brigades_of(position, enemy_of(seat)), obstacle.square, 1);
        refusal_note(why, "movement stops a square short of the enemy, and only a charge makes contact");
        return refuse(why, "3.1", "at %s, %s would touch %s", square.text, name,
                      tc_unit_names(position, why->arena, enemies, "and"));
    }
    const unit_set friends =
        tc_brigades_by(position, brigades_of(position, seat) & ~UNIT_BIT(unit), obstacle.square, 0);
    refusal_depends_on_others(why);
    refusal_note(why, "brigades may pass through each other, but never share a square");
    return refuse(why, "1.2", "%s needs %s, where %s stands", name, square.text,
                  name_of(position, first_unit(friends)));
}

bool tc_has_room(const struct position *position, const struct crowd *crowd, int unit, struct point square)
{
    return hindrance_at(position, crowd, unit, square) == UNHINDERED &&
           stands_in(position, unit, square) < stacking_limit(position, unit);
}

struct quest {
    const struct position *position;
    int unit;
    int stands;
    struct stance stance;
    struct crowd crowd;
};

static bool suits_a_stand(const void *context, struct point square)
{
    const struct quest *quest = context;
    return tc_has_room(quest->position, &quest->crowd, quest->unit, square);
}

static bool suits_a_guide(const void *context, struct point square)
{
    const struct quest *quest = context;
    const struct stance stance = {square, quest->stance.facing, quest->stance.formation};
    const struct footprint footprint = tc_footprint(quest->position, quest->unit, &stance, quest->stands);
    return tc_obstacle(quest->position, &quest->crowd, quest->unit, &footprint).kind == UNHINDERED;
}

bool tc_find_square(const struct position *position, int unit, struct point wanted, struct point *found)
{
    struct quest quest = {.position = position, .unit = unit};
    const enum facing lean = is_officer(position, unit) ? setup_of(position)->edge[seat_of(position, unit)]
                                                        : rear_of(position, unit);
    tc_count_crowd(position, unit, &quest.crowd);
    return square_find_nearest(table_size(position), wanted, lean, 2 * MAX_SIDE, suits_a_stand, &quest,
                               found);
}

bool tc_find_ground(const struct position *position, int unit, int stands, int steps, struct stance *stance)
{
    struct quest quest = {.position = position, .unit = unit, .stands = stands, .stance = *stance};
    tc_count_crowd(position, unit, &quest.crowd);
    return square_find_nearest(table_size(position), stance->guide,
                               facing_turned((enum facing)stance->facing, 2), steps, suits_a_guide, &quest,
                               &stance->guide);
}

void tc_draw_up(struct position *position, int unit, const struct stance *stance)
{
    const struct footprint footprint = tc_footprint(position, unit, stance, MAX_STANDS);
    int placed = 0;
    change(position, unit)->stance = *stance;
    EACH_STAND(stand, change(position, unit), ON_TABLE)
    stand->at = footprint.squares[placed++];
}

void tc_tell_drawn_up(const struct position *position, int unit, enum event_id event, struct facts facts,
                      struct effects *effects)
{
    enum { MOST_FACTS = 5 };
    assert(facts.count <= MOST_FACTS);
    int32_t values[MOST_FACTS + 2];
    memcpy(values, facts.values, sizeof values[0] * (size_t)facts.count);
    int first = index_of(position, guide_of(position, unit));
    int last = first;
    EACH_STAND(stand, now(position, unit), ON_TABLE)
    {
        const int index = index_of(position, stand->at);
        first = lesser(index, first);
        last = greater(index, last);
    }
    values[facts.count] = first;
    values[facts.count + 1] = last == first ? NONE : last;
    emit(effects, (int)event, EVERYONE, (struct facts){values, facts.count + 2});
    emit_text(effects, facing_names[facing_of(position, unit)]);
    emit_text(effects, tc_formation_names[now(position, unit)->stance.formation]);
}

/* 1.4: when the guide's square is left empty, the nearest stand becomes the guide. */
static void keep_a_guide(struct position *position, int unit)
{
    const struct point old = guide_of(position, unit);
    int least = 2 * MAX_SIDE;
    EACH_STAND(stand, now(position, unit), ON_TABLE)
    {
        if (square_steps(stand->at, old) < least) {
            least = square_steps(stand->at, old);
            change(position, unit)->stance.guide = stand->at;
        }
    }
}

void tc_put_stand(struct position *position, int unit, struct stand *stand, struct point square)
{
    *stand = (struct stand){.fate = ON_TABLE, .at = square};
    keep_a_guide(position, unit);
}

void tc_lift_stand(struct position *position, int unit, struct stand *stand, enum fate fate)
{
    *stand = (struct stand){.fate = (int32_t)fate};
    keep_a_guide(position, unit);
}
