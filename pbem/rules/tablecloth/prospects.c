/* For the bots: what a brigade stands to gain and lose by being drawn up in a certain way. These are rough
 * guesses at 3.4 and 4.4 to 4.8, in hundredths of a stand lost for good. */
#include "bots.h"

enum {
    WHOLE = 100,
    CERTAIN = 1000,
    A_DIE_OF_FIRE = 6,   /* a 1 in ten, and about half of those are not rallied */
    A_DIE_IN_MELEE = 13, /* of a stand forced out, by a 1 or a failed test */
    CHARGE_REACH = 2,    /* from where a move ends */
};

static int fire_between(const struct outlook *outlook, int firer, enum facing facing,
                        const struct footprint *stands, const struct footprint *marks)
{
    const struct position *position = outlook->position;
    const struct arm_values *values = values_of(position, firer);
    int worth = 0;
    for (int i = 0; values->fire_dice && i < stands->count; i++) {
        int best = 0;
        for (int j = 0; j < marks->count && best < A_DIE_OF_FIRE; j++) {
            const struct point from = stands->squares[i];
            const struct point to = marks->squares[j];
            if (square_range(from, to) <= values->range && square_in_arc(from, facing, to) &&
                tc_sees(position, &outlook->crowd, from, to))
                best =
                    A_DIE_OF_FIRE / (ground_at(position, to)->cover ? setup_of(position)->cover_divisor : 1);
        }
        worth += best * values->fire_dice;
    }
    return worth;
}

/* One side of a melee. */
struct force {
    int engaged;
    int dice;
    int at_stake; /* all the stands of its brigades */
};

static int count_touching(const struct footprint *stands, const struct footprint *others)
{
    int count = 0;
    for (int i = 0; i < stands->count; i++) {
        bool touches = false;
        for (int j = 0; j < others->count; j++)
            touches |= square_steps(stands->squares[i], others->squares[j]) <= 1;
        count += touches;
    }
    return count;
}

/* In thousandths, by the number of the enemy's engaged stands that these dice force out. */
static void hit_chances(int dice, int most, int chances[MAX_STANDS + 1])
{
    chances[0] = CERTAIN;
    for (int hits = 1; hits <= most; hits++)
        chances[hits] = 0;
    for (int die = 0; die < dice; die++) {
        for (int hits = most; hits > 0; hits--) {
            const int more = chances[hits - 1] * A_DIE_IN_MELEE / WHOLE;
            chances[hits] += more;
            chances[hits - 1] -= more;
        }
    }
}

/* Of two products with a d10, the one with r times the other's factor is the lower about 1 time in 2r. */
static int chance_of_higher(int ours, int theirs)
{
    const int higher = greater(greater(ours, theirs), 1);
    return ours > theirs ? WHOLE - WHOLE * theirs / (2 * higher) : WHOLE * ours / (2 * higher);
}

static int worth_of_melee(struct force attacker, struct force defender)
{
    int dealt[MAX_STANDS + 1];
    int taken[MAX_STANDS + 1];
    const int most_dealt = lesser(defender.engaged, MAX_STANDS);
    hit_chances(attacker.dice, most_dealt, dealt);
    hit_chances(defender.dice, attacker.engaged, taken);
    int chance = 0;
    for (int ours = 0; ours <= most_dealt; ours++) {
        for (int theirs = 0; theirs <= attacker.engaged; theirs++)
            chance += dealt[ours] * taken[theirs] *
                      chance_of_higher(attacker.engaged + ours - theirs, defender.engaged + theirs - ours);
    }
    chance /= CERTAIN * CERTAIN;
    return (chance * defender.at_stake - (WHOLE - chance) * attacker.at_stake) / 2;
}

static int officer_dice(const struct position *position, int unit)
{
    return tc_officers_with(position, unit) ? setup_of(position)->officer_dice : 0;
}

static void reckon_danger_from(const struct position *position, int unit, struct foe *foe)
{
    const struct setup *setup = setup_of(position);
    const int theirs = foe->stands.count;
    const int ours = count_stands(position, unit, ON_TABLE);
    const int their_depth = stacking_limit(position, foe->unit);
    const int our_depth = stacking_limit(position, unit);
    const int width = lesser((theirs + their_depth - 1) / their_depth, (ours + our_depth - 1) / our_depth);
    const int horse = printed(position, foe->unit)->arm == CAVALRY ? setup->cavalry_dice : 0;
    const int their_officer = officer_dice(position, foe->unit);
    const int our_officer = officer_dice(position, unit);
    for (int exposure = 0; exposure < EXPOSURE_COUNT; exposure++) {
        const int front = exposure & ON_A_NARROW_FRONT ? 1 : width;
        const int charging = lesser(theirs, front * their_depth);
        const int charged = lesser(ours, front * our_depth);
        const int flank = exposure & IN_THE_FLANK ? setup->flank_dice : 0;
        const int cover = exposure & IN_COVER ? setup->cover_dice : 0;
        foe->danger[exposure] = worth_of_melee(
            (struct force){charging, charging * (MELEE_DICE + horse) + their_officer + flank, theirs},
            (struct force){charged, charged * (MELEE_DICE + cover) + our_officer, ours});
    }
}

void tc_reckon_dangers(struct outlook *outlook)
{
    for (int i = 0; i < outlook->count; i++) {
        if (printed(outlook->position, outlook->foes[i].unit)->arm != ARTILLERY)
            reckon_danger_from(outlook->position, outlook->unit, &outlook->foes[i]);
    }
}

void tc_look_round(const struct position *position, int unit, struct outlook *outlook)
{
    const struct arm_values *own = values_of(position, unit);
    *outlook = (struct outlook){.position = position, .unit = unit};
    tc_count_crowd(position, unit, &outlook->crowd);
    EACH_UNIT (enemy, tc_on_table(position, brigades_of(position, enemy_of(seat_of(position, unit))))) {
        const struct arm_values *theirs = values_of(position, enemy);
        const int reach = greater(greater(own->range, theirs->range), theirs->movement + CHARGE_REACH);
        if (square_range(guide_of(position, unit), guide_of(position, enemy)) <=
            own->movement + reach + MAX_STANDS)
            outlook->foes[outlook->count++] =
                (struct foe){.unit = enemy, .stands = tc_stands(position, enemy)};
    }
}

int tc_worth_of_charge(const struct outlook *outlook, enum facing facing, const struct footprint *stands)
{
    const struct position *position = outlook->position;
    const struct setup *setup = setup_of(position);
    const enum arm arm = printed(position, outlook->unit)->arm;
    struct footprint ends = *stands;
    bool reaches = false;
    for (int i = 0; i < ends.count; i++) {
        ends.squares[i] = square_step(ends.squares[i], facing, 1);
        reaches |= touches_enemy(&outlook->crowd, seat_of(position, outlook->unit), ends.squares[i]);
    }
    if (!reaches || arm == ARTILLERY)
        return NO_CHARGE;
    struct force attacker = {.dice = officer_dice(position, outlook->unit), .at_stake = ends.count};
    struct force defender = {0};
    for (const struct foe *foe = outlook->foes; foe < outlook->foes + outlook->count; foe++) {
        const int engaged = count_touching(&foe->stands, &ends);
        if (!engaged)
            continue;
        const int cover = ground_at(position, guide_of(position, foe->unit))->cover ? setup->cover_dice : 0;
        attacker.engaged = lesser(ends.count, attacker.engaged + count_touching(&ends, &foe->stands));
        attacker.dice += rear_of(position, foe->unit) != facing && !defender.engaged ? setup->flank_dice : 0;
        defender.engaged += engaged;
        defender.dice += engaged * (MELEE_DICE + cover) + officer_dice(position, foe->unit);
        defender.at_stake += foe->stands.count;
    }
    attacker.dice += attacker.engaged * (MELEE_DICE + (arm == CAVALRY ? setup->cavalry_dice : 0));
    return defender.engaged ? worth_of_melee(attacker, defender) : NO_CHARGE;
}

static int steps_between(const struct footprint *a, const struct footprint *b)
{
    int least = 2 * MAX_SIDE;
    for (int i = 0; i < a->count; i++) {
        for (int j = 0; j < b->count; j++)
            least = lesser(least, square_steps(a->squares[i], b->squares[j]));
    }
    return least;
}

/* A column shows its narrow side to the front and rear, and a line to the flanks. */
static int exposure_to(const struct position *position, const struct stance *stance, int foe)
{
    const enum facing facing = (enum facing)stance->facing;
    const enum facing side = square_facing_toward(stance->guide, guide_of(position, foe), facing);
    const bool abreast = side != facing && side != facing_turned(facing, 2);
    return (abreast == (closed_up(stance->formation) == LINE) ? ON_A_NARROW_FRONT : 0) |
           (ground_at(position, stance->guide)->cover ? IN_COVER : 0) | (side != facing ? IN_THE_FLANK : 0);
}

struct prospects tc_prospects(const struct outlook *outlook, const struct stance *stance)
{
    const struct position *position = outlook->position;
    const int unit = outlook->unit;
    const enum facing facing = (enum facing)stance->facing;
    const struct footprint stands =
        tc_footprint(position, unit, stance, count_stands(position, unit, ON_TABLE));
    struct prospects prospects = {.charge = tc_worth_of_charge(outlook, facing, &stands)};
    for (const struct foe *foe = outlook->foes; foe < outlook->foes + outlook->count; foe++) {
        prospects.fire = greater(prospects.fire, fire_between(outlook, unit, facing, &stands, &foe->stands));
        prospects.fire_taken +=
            fire_between(outlook, foe->unit, facing_of(position, foe->unit), &foe->stands, &stands);
        if (printed(position, foe->unit)->arm == ARTILLERY ||
            steps_between(&stands, &foe->stands) > values_of(position, foe->unit)->movement + CHARGE_REACH)
            continue;
        const int danger = foe->danger[exposure_to(position, stance, foe->unit)];
        prospects.danger = prospects.threatened ? greater(prospects.danger, danger) : danger;
        prospects.threatened = true;
    }
    return prospects;
}
