/* The bot. Where a scenario has pieces it plays them for the objectives. Where it has none the bot cannot
 * know the game, so it shows what the table can do for a few rounds, and then offers a draw. */
#include "rules.h"

enum { ROUNDS_PLAYED = 3, HAND_KEPT = 3, GOOD_ROLL = 8, DIE_SIDES = 6 };

struct bot {
    const struct position *position;
    int seat;
    struct random *random;
    struct order *order;
};

/* Writes an order with up to two values, and says whether the decision takes it and it is legal. */
static bool try(const struct bot *bot, int verb, int32_t subject, int32_t object, const char *text)
{
    order_start(bot->order, verb);
    if (subject != NONE)
        order_add(bot->order, SLOT_SUBJECT, subject);
    if (object != NONE)
        order_add(bot->order, SLOT_OBJECT, object);
    bot->order->text = text;
    return order_is_legal(&(struct trial){bot->position, bot->seat, bot->order, NULL});
}

static bool try_roll(const struct bot *bot, int verb, int32_t dice, const char *text)
{
    *bot->order = order_with(order_of(verb), ROLL_DICE, dice);
    bot->order->text = text;
    return order_is_legal(&(struct trial){bot->position, bot->seat, bot->order, NULL});
}

static int32_t at_least(int number)
{
    return ot_range_id((struct range){number, LARGEST});
}

static int32_t six_sided(int count)
{
    return ot_handful_id((struct handful){count, DIE_SIDES, .manner = ADDED});
}

static bool roll_on_condition(const struct bot *bot)
{
    order_start(bot->order, ORDER_ROLL_IF);
    order_add(bot->order, IF_RANGE, at_least(GOOD_ROLL));
    order_add(bot->order, IF_SLOTS + ROLL_DICE, six_sided(1));
    bot->order->text = "the losses";
    return order_is_legal(&(struct trial){bot->position, bot->seat, bot->order, NULL});
}

static bool draw_from(const struct bot *bot, int deck)
{
    *bot->order = order_with(order_of(ORDER_DRAW), DRAW_DECK, deck);
    return order_is_legal(&(struct trial){bot->position, bot->seat, bot->order, NULL});
}

static bool use_cards(const struct bot *bot, int other)
{
    const struct position *position = bot->position;
    const int decks = setup_of(position)->decks.count;
    const int held = ot_count_cards(position, NONE, bot->seat);
    const int deck = decks ? random_below(bot->random, decks) : NONE;
    if (!decks)
        return false;
    if (random_below(bot->random, HAND_KEPT) >= held)
        return draw_from(bot, deck);
    const int card = ot_nth_card(position, NONE, bot->seat, random_below(bot->random, held));
    switch (random_below(bot->random, 4)) {
    case 0:
        return try(bot, ORDER_GIVE, card, other, NULL);
    case 1:
        return try(bot, ORDER_TAKE, other, NONE, NULL);
    default:
        return try(bot, ORDER_PLAY, card, NONE, NULL);
    }
}

/* False to pass. */
static bool show_the_table(const struct bot *bot)
{
    const struct state *state = state_of(bot->position);
    const int other = (bot->seat + 1) % bot->position->scenario->seat_count;
    if (!state->roll.dice && !state->roll.secret)
        return try_roll(bot, ORDER_ROLL, six_sided(2), "the next attack");
    switch (random_below(bot->random, 12)) {
    case 0:
        return roll_on_condition(bot);
    case 1:
        return try(bot, ORDER_REROLL, ot_range_id((struct range){1, 1}), NONE, NULL);
    case 2:
        return try_roll(bot, ORDER_ROLL_SECRETLY, six_sided(1), "the reserves");
    case 3:
        return try(bot, ORDER_SEAL, NONE, NONE, "the main attack goes in on the left");
    case 4:
        return try(bot, ORDER_OPEN, state->notes[bot->seat], NONE, NULL);
    case 5:
        return try(bot, ORDER_ASK, other, NONE, "roll for the defence");
    case 6:
        return setup_of(bot->position)->tracks.count && try(bot, ORDER_ADD, 1, 0, NULL);
    case 7:
    case 8:
    case 9:
        return use_cards(bot, other);
    default:
        return false;
    }
}

static bool write_secret_word(const struct bot *bot)
{
    return !*position_text(bot->position, plan_text(bot->seat)) &&
           try(bot, ORDER_SEAL, NONE, NONE, "no alliances");
}

static bool find_something_to_do(const struct bot *bot)
{
    const struct position *position = bot->position;
    const struct phase *phase = this_phase(position);
    if (ot_bot_plays_card(position, bot->seat, bot->random, bot->order) ||
        ot_bot_replaces(position, bot->seat, bot->random, bot->order))
        return true;
    if (setup_of(position)->pieces.count && has_map(setup_of(position)))
        return ot_bot_orders_pieces(position, bot->seat, bot->random, bot->order) ||
               (phase->secret && phase->allows[MAY_MOVE] && write_secret_word(bot));
    return phase->secret ? write_secret_word(bot) : show_the_table(bot);
}

/* It takes up another seat's offer, and otherwise names whoever leads. */
static bool offer_result(const struct bot *bot)
{
    const struct position *position = bot->position;
    int result = setup_of(position)->keeps_score ? ot_judge_score(position).winner : NONE;
    for (int seat = position->scenario->seat_count - 1; seat >= 0; seat--) {
        const int vote = state_of(position)->votes[seat];
        if (vote != NO_VOTE && !has_resigned(position, seat) &&
            (vote == NONE || !has_resigned(position, vote)))
            result = vote;
    }
    return try(bot, ORDER_END, result, NONE, NULL);
}

static void answer_attack(const struct bot *bot)
{
    const int card = ot_battle_card_held(bot->position, bot->seat);
    try(bot, card == NONE ? ORDER_PASS : ORDER_PLAY, card, NONE, NULL);
}

static void finish(const struct bot *bot)
{
    const int spare = ot_overstacked_piece(bot->position, bot->seat);
    if (!try(bot, ORDER_RESOLVE, NONE, NONE, NULL))
        try(bot, spare == NONE ? ORDER_PASS : ORDER_ELIMINATE, spare, NONE, NULL);
}

void ot_bot(const struct position *position, const struct decision *decision, struct random *random,
            struct order *order)
{
    const struct bot bot = {position, decision->seat, random, order};
    const struct setup *setup = setup_of(position);
    const bool played_out = !ends_by_itself(setup) &&
                            state_of(position)->turn > (setup->last_turn ? setup->last_turn : ROUNDS_PLAYED);
    if (decision->type == DECIDE_LOSSES || decision->type == DECIDE_RETREAT)
        ot_usual_answer(position, decision, order);
    else if (decision->type == DECIDE_BATTLE_CARD)
        answer_attack(&bot);
    else if (!(played_out ? offer_result(&bot) : find_something_to_do(&bot)))
        finish(&bot);
}
