/* After a combat: the loser's retreat and the attacker's advance (4.6 to 4.8). */
#include "rules.h"

static int victor(const struct position *position)
{
    const struct attack *attack = current_attack(position);
    return state_of(position)->beaten == attack->unit ? attack->target : attack->unit;
}

/* The beaten unit, and the guns and generals that go back with it. */
static struct id_list retreating(const struct position *position)
{
    const int beaten = state_of(position)->beaten;
    return units_in(position, seat_of(position, beaten), hex_of(position, beaten), EVERY_ARM);
}

/* 4.8 */
static bool may_retreat_to(const struct field *field, int hex, struct refusal *why)
{
    const struct position *position = field->position;
    const int beaten = state_of(position)->beaten;
    const struct attack *attack = current_attack(position);
    const int enemy_hex = beaten == attack->unit ? attack->hex : hex_of(position, attack->unit);
    if (distance(position, hex_of(position, beaten), hex) != 1)
        return refuse(why, "4.6", "%s retreats one hex from %s", unit_name(position, beaten),
                      hex_name(position, hex_of(position, beaten)));
    if (distance(position, enemy_hex, hex) <= 1)
        return refuse(why, "4.8", "a retreat must lead away from %s", unit_name(position, victor(position)));
    if (is_enemy_front(field, seat_of(position, beaten), hex))
        return refuse(why, "4.8", "%s is an enemy's front hex", hex_name(position, hex));
    EACH_ID (unit, retreating(position)) {
        if (!gt_may_stand(field, unit, hex, why))
            return false;
    }
    return true;
}

struct id_list gt_retreat_hexes(const struct position *position)
{
    SURVEY(field, position);
    struct id_list hexes = {0};
    for (int side = 0; side < HEX_SIDES; side++) {
        const int hex = neighbour(position, hex_of(position, state_of(position)->beaten), side);
        if (hex != NONE && may_retreat_to(&field, hex, NULL))
            hexes.items[hexes.count++] = hex;
    }
    return hexes;
}

void gt_ask_retreat(struct question *question)
{
    const struct position *position = question->position;
    const int unit = state_of(position)->beaten;
    question->prompt = arena_format(question->arena, "%s is beaten, and must retreat from %s.",
                                    unit_name(position, unit), hex_name(position, hex_of(position, unit)));
    const struct value_list hexes = question_choices(question, order_of(ORDER_RETREAT), 0);
    EACH (hex, hexes)
        question_list(question, order_with(order_of(ORDER_RETREAT), 0, *hex), NULL);
}

void gt_offer_retreat(struct offer *offer)
{
    const struct id_list hexes = gt_retreat_hexes(offer->position);
    offer_ids(offer, &hexes);
}

bool gt_check_retreat(const struct trial *trial)
{
    struct refusal *why = trial->why;
    SURVEY(field, trial->position);
    if (may_retreat_to(&field, order_value(trial->order, 0, NONE), why))
        return true;
    if (why) {
        const struct id_list hexes = gt_retreat_hexes(trial->position);
        refusal_point(why, 0, NONE);
        refusal_help(why, "it can retreat to %s",
                     id_names(trial->position->scenario, why->arena, NOUN_HEX, &hexes, "or"));
    }
    return false;
}

static void shift(struct position *position, int event, int leader, const struct id_list *party, int hex,
                  struct effects *effects)
{
    emit(effects, event, EVERYONE, FACTS(leader, hex_of(position, leader), hex));
    gt_emit_companions(effects, party, leader);
    EACH_ID (unit, *party)
        gt_occupy(position, unit, hex, effects);
}

/* 5.2: a retreat ends a square. */
void gt_apply_retreat(const struct action *action)
{
    struct position *position = action->position;
    const int beaten = state_of(position)->beaten;
    const struct id_list party = retreating(position);
    edit_unit(position, beaten)->square = false;
    shift(position, TELL_RETREAT, beaten, &party, order_value(action->order, 0, NONE), action->effects);
    if (beaten == current_attack(position)->target)
        gt_open_advance(position);
    else
        gt_close_combat(position);
}

void gt_open_advance(struct position *position)
{
    const struct attack *attack = current_attack(position);
    if (hex_of(position, attack->target) == attack->hex) {
        gt_close_combat(position);
        return;
    }
    edit(position)->beaten = NONE;
    edit(position)->phase = PHASE_ADVANCE;
}

void gt_ask_advance(struct question *question)
{
    const struct attack *attack = current_attack(question->position);
    question->prompt =
        arena_format(question->arena, "%s has won, and may advance into %s.",
                     unit_name(question->position, attack->unit), hex_name(question->position, attack->hex));
    question_list(question, order_of(ORDER_ADVANCE), NULL);
    question_list(question, order_of(ORDER_STAY), NULL);
    question->if_yes = "advance";
    question->if_no = "stay";
}

void gt_apply_advance(const struct action *action)
{
    struct position *position = action->position;
    const struct attack *attack = current_attack(position);
    const struct id_list party = gt_with_generals(position, attack->unit, false);
    shift(position, TELL_ADVANCE, attack->unit, &party, attack->hex, action->effects);
    gt_close_combat(position);
}
