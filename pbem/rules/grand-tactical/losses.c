/* What hits do to a unit (1.4) and to the generals with it (4.9). */
#include "rules.h"

#include <limits.h>

/* 1.4 */
static void take_hit(struct unit_state *now)
{
    const int elements = now->quality > 0 ? 0 : now->quality < 0 ? 2 : 1;
    now->quality = 0;
    now->elements -= lesser(elements, now->elements);
    now->skirmish -= lesser(elements, now->skirmish);
}

void gt_remove_unit(struct position *position, int unit)
{
    *edit_unit(position, unit) = (struct unit_state){.hex = NONE, .origin = NONE, .target = NONE};
}

static void eliminate(struct position *position, int unit, struct effects *effects)
{
    emit(effects, TELL_ELIMINATED, EVERYONE, FACTS(unit, hex_of(position, unit)));
    gt_remove_unit(position, unit);
}

int gt_take_hits(struct position *position, int unit, int hits, struct effects *effects)
{
    struct unit_state *now = edit_unit(position, unit);
    const int quality = now->quality;
    int taken = 0;
    for (; taken < hits && now->elements > 0; taken++)
        take_hit(now);
    if (now->elements == 0)
        eliminate(position, unit, effects);
    else if (taken > 0)
        emit(effects, TELL_LOSS, EVERYONE,
             FACTS(unit, taken, now->elements, now->skirmish, quality != now->quality));
    return taken;
}

/* The nearest unit of his division, or failing that of his army; NONE if it has none left. */
static int refuge_of(const struct position *position, int general, int hex)
{
    int refuge = NONE;
    int least = INT_MAX;
    EACH_ID (unit, troops_of(position, seat_of(position, general))) {
        const int far = distance(position, hex, hex_of(position, unit)) +
                        (is_same_division(position, unit, general) ? 0 : MAX_HEXES);
        if (far < least) {
            least = far;
            refuge = unit;
        }
    }
    return refuge;
}

/* 4.9: the successor comes when the same half of the next turn ends, so the division misses one move. */
static void fall(struct position *position, int general, struct effects *effects)
{
    const int hex = hex_of(position, general);
    emit(effects, TELL_GENERAL_FALLS, EVERYONE, FACTS(general, hex));
    gt_remove_unit(position, general);
    edit_unit(position, general)->origin = hex;
    edit_unit(position, general)->successor_due =
        state_of(position)->half_turn + SEAT_COUNT * setup_of(position)->successor_turns;
}

void gt_drive_off_generals(struct position *position, int seat, int hex, struct effects *effects)
{
    EACH_ID (general, units_in(position, seat, hex, ARM_BIT(GENERAL))) {
        const int refuge = refuge_of(position, general, hex);
        if (refuge == NONE) {
            fall(position, general, effects);
            continue;
        }
        emit(effects, TELL_GENERAL_ESCAPES, EVERYONE, FACTS(general, hex, hex_of(position, refuge), refuge));
        edit_unit(position, general)->hex = hex_of(position, refuge);
    }
}

/* 4.9 */
void gt_risk_generals(struct position *position, int unit, int hex, int hits, struct effects *effects)
{
    if (hits == 0)
        return;
    const int seat = seat_of(position, unit);
    EACH_ID (general, units_in(position, seat, hex, ARM_BIT(GENERAL))) {
        const struct die die = {
            .purpose = ROLL_GENERAL,
            .facts = FACTS(general, hits),
            .seat = seat,
            .sides = DIE_SIDES,
            .low = hits + 1,
            .high = DIE_SIDES,
        };
        if (roll(effects, &die) <= hits)
            fall(position, general, effects);
    }
    if (units_in(position, seat, hex, TROOPS).count == 0)
        gt_drive_off_generals(position, seat, hex, effects);
}

/* 2.4: guns are lost with the brigade that guarded them. */
void gt_after_combat_hits(struct position *position, int unit, int hex, int hits, struct effects *effects)
{
    if (!is_on_board(position, unit)) {
        EACH_ID (battery, units_in(position, seat_of(position, unit), hex, ARM_BIT(ARTILLERY)))
            eliminate(position, battery, effects);
    }
    gt_risk_generals(position, unit, hex, hits, effects);
}

void gt_appoint_successors(struct position *position, struct effects *effects)
{
    for (int general = 0; general < setup_of(position)->unit_count; general++) {
        struct unit_state *now = edit_unit(position, general);
        if (now->successor_due == 0 || now->successor_due > state_of(position)->half_turn)
            continue;
        now->successor_due = 0;
        const int refuge = refuge_of(position, general, now->origin);
        if (refuge == NONE || !is_same_division(position, refuge, general))
            continue;
        now->hex = hex_of(position, refuge);
        now->successor = true;
        emit(effects, TELL_SUCCESSOR, EVERYONE, FACTS(general, now->hex));
    }
}
