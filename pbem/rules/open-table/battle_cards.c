/* The defender's chance to play a card before the dice (3.6). */
#include "rules.h"

bool ot_may_hold_battle_card(const struct position *position, int seat)
{
    for (int card = 0; setup_of(position)->has_battle_cards && card < setup_of(position)->cards.count;
         card++) {
        const int32_t *copies = card_now(position, card)->copies;
        if ((card_of(position, card)->roles & VIEWER(DEFENDER)) &&
            copies[PILE_DISCARDS] + copies[PILE_OUT] < card_of(position, card)->copies &&
            ot_count_cards(position, home_of(position, card), seat))
            return true;
    }
    return false;
}

bool ot_battle_card_decision(const struct position *position, struct decision *decision)
{
    *decision =
        (struct decision){state_of(position)->battle.forces[DEFENDER].seat, .type = DECIDE_BATTLE_CARD};
    return !has_resigned(position, decision->seat);
}

void ot_ask_battle_card(struct question *question)
{
    const struct position *position = question->position;
    const struct engagement engagement = ot_battle_in_hand(position);
    question->prompt =
        arena_format(question->arena,
                     "%s attacks %s with %s. Before the dice you may play a battle card; or write 'no card'.",
                     seat_name(position, engagement.seats[ATTACKER]),
                     ot_piece_list(question->arena, position, &engagement.pieces[DEFENDER]),
                     ot_piece_list(question->arena, position, &engagement.pieces[ATTACKER]));
    ot_list_cards(question);
    if (!question->lines.count)
        question_add_line(question,
                          "You hold none, but the others cannot know that. To skip this in future, write: "
                          "battle cards: only if I hold one");
}

int ot_battle_card_held(const struct position *position, int seat)
{
    for (int card = 0; card < setup_of(position)->cards.count; card++) {
        const struct order order = order_with(order_of(ORDER_PLAY), SLOT_SUBJECT, card);
        if (card_now(position, card)->copies[seat] &&
            order_is_legal(&(struct trial){position, seat, &order, NULL}))
            return card;
    }
    return NONE;
}

/* An answer that comes at once shows that the seat has no such card, so by default it is asked. */
bool ot_routine_battle_card(const struct routine *routine, struct order *order)
{
    const int policy = standing_choice(routine->standing, TOPIC_BATTLE_CARDS, NONE);
    order_start(order, ORDER_PASS);
    return policy == BATTLE_CARDS_NEVER ||
           (policy == BATTLE_CARDS_IF_HELD && ot_battle_card_held(routine->position, routine->seat) == NONE);
}

/* One whose orders have been carried out has had its use. */
void ot_return_battle_cards(struct position *position, struct effects *effects)
{
    for (int card = 0; setup_of(position)->has_battle_cards && card < setup_of(position)->cards.count;
         card++) {
        const struct card *printed = card_of(position, card);
        const unsigned seats = (unsigned)card_sequel(position, card)->in_force;
        const int pile = printed->once ? PILE_OUT : PILE_DISCARDS;
        const bool gave_ops = !is_either(position, card) && printed->ops && this_phase(position)->ops;
        if (!seats || !printed->roles || printed->lasts != LASTS_BATTLE || printed->script != NONE ||
            gave_ops || !card_now(position, card)->copies[pile])
            continue;
        ot_move_card(position, card, pile, __builtin_ctz(seats));
        emit(effects, TELL_BY_RULE, EVERYONE, FACTS(__builtin_ctz(seats), false));
        emit_text(effects, printed->name);
        emit_text(effects, "no battle followed, so the card goes back to the hand");
    }
}
