/* Hands and discards (3.2, 3.3). */
#include "rules.h"

int ot_next_card(const struct position *position, int deck, int card)
{
    const bool in_one_run = deck != NONE && !sequel_of(position)->has_merged_decks;
    const int end = in_one_run ? deck_of(position, deck)->end : setup_of(position)->cards.count;
    for (card = card == NONE && in_one_run ? deck_of(position, deck)->first : card + 1; card < end; card++) {
        if (deck == NONE || in_one_run || home_of(position, card) == deck)
            return card;
    }
    return NONE;
}

int ot_count_cards(const struct position *position, int deck, int pile)
{
    int count = 0;
    EACH_CARD (card, position, deck)
        count += card_now(position, card)->copies[pile];
    return count;
}

static int copies_loose(const struct position *position, int card, int pile)
{
    return card_now(position, card)->copies[pile] -
           (pile == PILE_DRAW ? card_sequel(position, card)->pinned : 0);
}

int ot_count_loose(const struct position *position, int deck, int pile)
{
    int count = 0;
    EACH_CARD (card, position, deck)
        count += copies_loose(position, card, pile);
    return count;
}

int ot_nth_card(const struct position *position, int deck, int pile, int index)
{
    int card = ot_next_card(position, deck, NONE);
    for (; index >= copies_loose(position, card, pile); card = ot_next_card(position, deck, card))
        index -= copies_loose(position, card, pile);
    return card;
}

void ot_move_card(struct position *position, int card, int from, int to)
{
    card_now(position, card)->copies[from]--;
    card_now(position, card)->copies[to]++;
}

/* Cards that secret orders already play cannot be used again, unless those orders are being replaced. */
static int copies_free(const struct position *position, int card, int pile)
{
    const struct card_state *now = card_now(position, card);
    return now->copies[pile] - (pile < MAX_SEATS && !has_passed(position, pile) ? now->face_down[pile] : 0);
}

static struct value_list cards_free(struct arena *arena, const struct position *position, int pile)
{
    struct value_list cards = {0};
    for (int card = 0; card < setup_of(position)->cards.count; card++) {
        if (copies_free(position, card, pile))
            *LIST_ADD(arena, cards) = card;
    }
    return cards;
}

/* A card with several copies may be named again. */
static void offer_pile(struct offer *offer, int pile)
{
    const struct value_list cards = cards_free(offer->arena, offer->position, pile);
    EACH (card, cards)
        offer_value(offer, *card);
}

/* The other slot that these verbs have is for a seat. */
void ot_offer_held(struct offer *offer)
{
    if (offer->slot == SLOT_SUBJECT)
        offer_pile(offer, offer->seat);
    else
        offer_all(offer);
}

void ot_offer_return(struct offer *offer)
{
    offer_pile(offer, PILE_DISCARDS);
}

static void hint_pile(const struct trial *trial, int pile)
{
    const struct value_list cards = cards_free(trial->why->arena, trial->position, pile);
    struct words names = {0};
    EACH (card, cards)
        words_add(trial->why->arena, &names, setup_of(trial->position)->cards.items[*card].name);
    refusal_help(trial->why, "%s %s", pile == PILE_DISCARDS ? "the discards are" : "you hold",
                 names.count ? words_join_some(trial->why->arena, &names, "and", 12) : "none");
}

static bool check_in_pile(const struct trial *trial, int pile, const char *rule)
{
    const struct id_list cards = order_ids(trial->order, SLOT_SUBJECT);
    for (int i = 0; i < cards.count; i++) {
        const int card = cards.items[i];
        const int copies = copies_free(trial->position, card, pile);
        if (times_among(cards.items, cards.count, card) <= copies)
            continue;
        if (trial->why)
            hint_pile(trial, pile);
        return refuse_value(trial->why, SLOT_SUBJECT, card, rule, "%s is not %s%s",
                            setup_of(trial->position)->cards.items[card].name,
                            pile == PILE_DISCARDS ? "among the discards" : "in your hand",
                            copies ? " so many times" : "");
    }
    return true;
}

bool ot_check_held(const struct trial *trial)
{
    return check_in_pile(trial, trial->seat, "3.2");
}

bool ot_check_hand_over(const struct trial *trial)
{
    return ot_check_held(trial) && ot_check_other_seat(trial, SLOT_OBJECT, "3.2");
}

bool ot_check_return(const struct trial *trial)
{
    EACH_ID (card, order_ids(trial->order, SLOT_SUBJECT)) {
        if (!ot_check_may_use_deck(trial, home_of(trial->position, card)))
            return false;
    }
    return check_in_pile(trial, PILE_DISCARDS, "3.3");
}

void ot_apply_discard(const struct action *action)
{
    const struct id_list cards = order_ids(action->order, SLOT_SUBJECT);
    for (int i = 0; i < cards.count; i++)
        ot_move_card(action->position, cards.items[i], action->seat, PILE_DISCARDS);
    emit(action->effects, TELL_PLAYED, EVERYONE, FACTS(action->seat, true, false));
    emit_list(action->effects, cards.items, cards.count);
    emit_text(action->effects, "");
}

void ot_tell_handed(const struct position *position, struct effects *effects, int seat, int other, int verb,
                    const struct id_list *cards)
{
    const unsigned witnesses =
        other == NONE ? EVERYONE
                      : privy_to(position, seat, SHARE_CARDS) | privy_to(position, other, SHARE_CARDS);
    const struct facts facts = FACTS(seat, other, verb == ORDER_SHOW, verb == ORDER_TAKE, cards->count);
    emit(effects, TELL_HANDED, witnesses, facts);
    emit_list(effects, cards->items, cards->count);
    if (other != NONE) {
        emit(effects, TELL_HANDED, EVERYONE & ~witnesses, facts);
        emit_list(effects, NULL, 0);
    }
}

void ot_apply_show(const struct action *action)
{
    const struct id_list cards = order_ids(action->order, SLOT_SUBJECT);
    ot_tell_handed(action->position, action->effects, action->seat,
                   order_value(action->order, SLOT_OBJECT, NONE), ORDER_SHOW, &cards);
}

void ot_apply_give(const struct action *action)
{
    const struct id_list cards = order_ids(action->order, SLOT_SUBJECT);
    const int other = order_value(action->order, SLOT_OBJECT, NONE);
    for (int i = 0; i < cards.count; i++)
        ot_move_card(action->position, cards.items[i], action->seat, other);
    ot_tell_handed(action->position, action->effects, action->seat, other, ORDER_GIVE, &cards);
}

void ot_apply_return(const struct action *action)
{
    const struct id_list cards = order_ids(action->order, SLOT_SUBJECT);
    for (int i = 0; i < cards.count; i++) {
        ot_move_card(action->position, cards.items[i], PILE_DISCARDS, PILE_DRAW);
        emit(action->effects, TELL_SHUFFLED, EVERYONE, FACTS(home_of(action->position, cards.items[i]), 1));
        emit_list(action->effects, &cards.items[i], 1);
    }
}
