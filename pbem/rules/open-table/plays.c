/* Playing a card, for its event or its points (3.2, 3.5, 4.3). */
#include "rules.h"

#include <string.h>

#include "pbem/core/orders/choices.h"

bool ot_has_event(const struct card *card)
{
    return card->text || card->script != NONE || card->is_watched || card->once || card->roles;
}

static bool is_in_battle(const struct position *position)
{
    return state_of(position)->task == TASK_BATTLE_CARD;
}

static bool gives_ops(const struct position *position, int seat)
{
    return this_phase(position)->ops == OPS_NOW && state_of(position)->asked != seat &&
           !is_in_battle(position);
}

/* "its event", "3 ops". Any other word may change the sense. */
static int one_use_in(const char *text)
{
    static const char *const points[] = {"op", "ops", "point", "points", "operations", "operation"};
    static const char *const fillers[] = {"the", "its", "an", "their", "value", "only"};
    SCOPED_ARENA(scratch);
    int use = NONE;
    const struct words words = words_split(&scratch, ot_lower_case(&scratch, text), ' ');
    EACH (written, words) {
        const char *word = arena_copy_bytes(&scratch, *written, strcspn(*written, ".!,"));
        int meant = same_text(word, "event") ? USE_EVENT : NONE;
        bool is_filler = !word[strspn(word, "0123456789")];
        for (int i = 0; i < COUNT_OF(points); i++) {
            meant = same_text(word, points[i]) ? USE_POINTS : meant;
            is_filler |= same_text(word, fillers[i]);
        }
        if (!is_filler && (meant == NONE || (use != NONE && use != meant)))
            return NONE;
        use = is_filler ? use : meant;
    }
    return use;
}

/* Also "ops, not the event". */
static int use_in_words(const char *text)
{
    SCOPED_ARENA(scratch);
    const char *denial = strstr(text, " not ");
    const int use = one_use_in(denial ? arena_copy_bytes(&scratch, text, (size_t)(denial - text)) : text);
    return !denial || one_use_in(denial + strlen(" not ")) == (use == USE_EVENT ? USE_POINTS : USE_EVENT)
               ? use
               : NONE;
}

int ot_use_of(const struct position *position, int seat, const struct order *order, int card)
{
    const struct card *printed = card_of(position, card);
    if (!is_either(position, card))
        return USE_BOTH;
    const int said = order_value(order, SLOT_OBJECT, order->text ? use_in_words(order->text) : NONE);
    if (said != NONE)
        return said;
    const bool points_count = gives_ops(position, seat) ? state_of(position)->ops == NONE
                                                        : setup_of(position)->remembers_ops &&
                                                              !is_in_battle(position) && !printed->roles;
    if (!ot_has_event(printed))
        return USE_POINTS;
    return printed->ops && points_count ? NONE : USE_EVENT;
}

/* Such a card is played besides the one that a phase allows. */
static bool is_for_a_battle(const struct position *position, int card, int use)
{
    return card_of(position, card)->roles && use != USE_POINTS &&
           (use == USE_EVENT || this_phase(position)->ops != OPS_NOW || state_of(position)->ops != NONE ||
            is_in_battle(position));
}

void ot_offer_play(struct offer *offer)
{
    const int card = order_value(offer->order, SLOT_SUBJECT, NONE);
    if (offer->slot == SLOT_SUBJECT)
        ot_offer_held(offer);
    else if (offer->slot == SLOT_OBJECT && card != NONE && is_either(offer->position, card))
        offer_all(offer);
}

static bool refuse_card(const struct trial *trial, int card, const char *rule, const char *fault)
{
    return refuse_value(trial->why, SLOT_SUBJECT, card, rule, "%s %s", card_of(trial->position, card)->name,
                        fault);
}

static bool check_moment(const struct trial *trial, int card, int use)
{
    const struct position *position = trial->position;
    const struct card *printed = card_of(position, card);
    const bool for_battle = is_for_a_battle(position, card, use);
    if (is_in_battle(position) && !(for_battle && (printed->roles & VIEWER(DEFENDER))))
        return refuse_card(trial, card, "3.6",
                           use == USE_POINTS ? "cannot be played for points in a battle"
                                             : "is no card for a defence");
    if (!is_in_battle(position) && for_battle && !(printed->roles & VIEWER(ATTACKER)))
        return refuse_card(trial, card, "3.6",
                           "is a card for a defence; you will be asked when you are attacked");
    if (!is_in_battle(position) && for_battle &&
        (this_phase(position)->secret || !this_phase(position)->allows[MAY_ATTACK]))
        return refuse_card(trial, card, "3.6", "is a card for an attack, and this phase has none");
    if (!for_battle && !this_phase(position)->allows[MAY_USE_CARDS])
        return refuse_value(trial->why, SLOT_SUBJECT, card, "4.1", "the phase '%s' allows only battle cards",
                            this_phase(position)->name);
    if (!is_in_battle(position) && for_battle && ot_has_done_attacking(position, trial->seat))
        return refuse_card(trial, card, "3.6",
                           "is played before its attack, and you have no attack left to make");
    const struct engagement engagement = ot_battle_in_hand(position);
    if (use == USE_POINTS ||
        ot_may_apply(position, printed->when,
                     is_in_battle(position) ? ot_side_of(&engagement, DEFENDER) : of_seat(trial->seat)))
        return true;
    refusal_note(trial->why, "it needs %s", printed->when->words);
    return refuse_card(trial, card, "3.5", "cannot now be played for its event");
}

/* True too of words with no figure. */
static bool claims_its_ops(const char *text, const struct card *card)
{
    int ops = card->ops;
    text += strcspn(text, "0123456789");
    ot_take_number(&text, &ops);
    return ops == card->ops;
}

/* A card is in force or not, and is sealed for one use, however many copies it has. */
static bool check_copies(const struct trial *trial, int card, int use)
{
    const struct position *position = trial->position;
    const struct card_sequel *now = card_sequel(position, card);
    const struct id_list cards = order_ids(trial->order, SLOT_SUBJECT);
    const bool is_sealed =
        card_now(position, card)->face_down[trial->seat] && !has_passed(position, trial->seat);
    if (is_sealed && use != USE_BOTH &&
        (((unsigned)now->as_event & VIEWER(trial->seat)) != 0) != (use == USE_EVENT))
        return refuse_card(trial, card, "3.5", "is sealed for its other use, and its copies go together");
    const bool adds_nothing = use == USE_EVENT || is_for_a_battle(position, card, use);
    return !adds_nothing || !has_edge(&card_of(position, card)->edge) ||
           !(is_sealed || ((unsigned)now->in_force & VIEWER(trial->seat)) ||
             times_among(cards.items, cards.count, card) > 1) ||
           refuse_card(trial, card, "3.5", "counts only once, so a second copy would be wasted");
}

/* `counted` gains the cards that are no battle cards. */
static bool check_use(const struct trial *trial, int card, int *counted)
{
    const int use = ot_use_of(trial->position, trial->seat, trial->order, card);
    const struct card *printed = card_of(trial->position, card);
    const char *name = printed->name;
    if (use == NONE) {
        refusal_help(trial->why, "write 'play %s as event' or 'play %s as points'", name, name);
        return refuse_card(trial, card, "3.5", "is played for its event or for its points, so say which");
    }
    if (use == USE_EVENT && !ot_has_event(printed))
        return refuse_card(trial, card, "3.5", "has no event");
    if (use == USE_POINTS && trial->order->text && use_in_words(trial->order->text) == USE_POINTS &&
        !claims_its_ops(trial->order->text, printed)) {
        refusal_note(trial->why, "it has %d", printed->ops);
        return refuse_card(trial, card, "3.5", "has not that many ops");
    }
    if (!check_copies(trial, card, use))
        return false;
    *counted += !is_for_a_battle(trial->position, card, use);
    return is_unbound(trial->position) || check_moment(trial, card, use);
}

static int cards_played(const struct position *position, int seat)
{
    int count = sequel_of(position)->cards_played[seat];
    for (int card = 0; !has_passed(position, seat) && card < setup_of(position)->cards.count; card++)
        count += card_now(position, card)->face_down[seat];
    return count;
}

bool ot_check_play(const struct trial *trial)
{
    const struct position *position = trial->position;
    int counted = 0;
    EACH_ID (card, order_ids(trial->order, SLOT_SUBJECT)) {
        if (!check_use(trial, card, &counted))
            return false;
    }
    if (counted && gives_ops(position, trial->seat) && !is_unbound(position) &&
        (state_of(position)->ops != NONE || counted > 1))
        return refuse(trial->why, "4.3", "only one card can be played in the phase '%s'",
                      this_phase(position)->name);
    const int most = ot_rule(position, RULE_MOST_CARDS, of_seat(trial->seat));
    if (counted && most && cards_played(position, trial->seat) + counted > most)
        return refuse(trial->why, "6.12", "no more than %d card%s can be played in this phase", most,
                      plural(most));
    return ot_check_held(trial) &&
           (!this_phase(position)->secret || !trial->order->text || ot_check_seal(trial));
}

static void play_card(struct position *position, int seat, int card, enum use use)
{
    const struct setup *setup = setup_of(position);
    const struct card *printed = card_of(position, card);
    const bool for_battle = is_for_a_battle(position, card, (int)use);
    const int ops = use == USE_EVENT ? 0 : printed->ops;
    ot_move_card(position, card, seat, printed->once && use != USE_POINTS ? PILE_OUT : PILE_DISCARDS);
    if (use != USE_POINTS) {
        card_sequel(position, card)->in_force |= printed->is_watched ? (int32_t)VIEWER(seat) : 0;
        ot_call_script(position, printed->script, seat);
    }
    if (for_battle)
        return;
    if (gives_ops(position, seat))
        state_of(position)->ops = greater(state_of(position)->ops, 0) + ops;
    if (setup->remembers_ops)
        sequel_of(position)->last_ops[seat] =
            this_phase(position)->secret && sequel_of(position)->cards_played[seat]
                ? greater(sequel_of(position)->last_ops[seat], ops)
                : ops;
    sequel_of(position)->cards_played[seat] +=
        is_declared(setup, RULE_MOST_CARDS) || is_declared(setup, RULE_SKIP_IDLE) || setup->remembers_ops;
}

void ot_play_cards(struct position *position, int seat, const struct id_list *cards, enum use use,
                   const char *purpose, struct effects *effects)
{
    SCOPED_ARENA(scratch);
    for (int i = 0; i < cards->count; i++)
        play_card(position, seat, cards->items[i], use);
    const char *said = use == USE_EVENT ? "its event" : use == USE_POINTS ? "its points" : "";
    const bool adds_nothing = !*purpose || (*said && use_in_words(purpose) != NONE);
    emit(effects, TELL_PLAYED, EVERYONE, FACTS(seat, false, false));
    emit_list(effects, cards->items, cards->count);
    emit_text(effects, adds_nothing ? said
                       : *said      ? arena_format(&scratch, "%s: %s", said, purpose)
                                    : purpose);
}

void ot_apply_play(const struct action *action)
{
    struct position *position = action->position;
    if (this_phase(position)->secret) {
        ot_keep_secret_cards(action);
        return;
    }
    struct id_list cards[USE_BOTH + 1] = {0};
    EACH_ID (card, order_ids(action->order, SLOT_SUBJECT))
        id_list_add(&cards[ot_use_of(position, action->seat, action->order, card)], card);
    const int choice = order_value(action->order, SLOT_OBJECT, NONE);
    const char *said = choice == NONE ? "" : choice == USE_EVENT ? "its event" : "its points";
    for (enum use use = USE_EVENT; use <= USE_BOTH; use++) {
        if (cards[use].count)
            ot_play_cards(position, action->seat, &cards[use], use,
                          action->order->text ? action->order->text : said, action->effects);
    }
    if (is_in_battle(position))
        state_of(position)->task = TASK_ODDS;
}

void ot_end_events(struct position *position, enum lasts lasts)
{
    for (int card = 0; card < setup_of(position)->cards.count; card++) {
        if (card_of(position, card)->lasts <= lasts)
            card_sequel(position, card)->in_force = 0;
    }
}

/* ---- The form ---- */

static void list_card(struct question *question, int id, const char *use, bool with_ops, bool with_text)
{
    const struct card *card = card_of(question->position, id);
    const char *text = with_text ? ot_card_in_words(question->arena, setup_of(question->position), card) : "";
    question_add_line(question, "play %s%s%s%s%s", card->name, use,
                      with_ops && card->ops
                          ? arena_format(question->arena, "  (%d op%s)", card->ops, plural(card->ops))
                          : "",
                      *text ? "  " : "", text);
}

void ot_list_cards(struct question *question)
{
    const struct position *position = question->position;
    if (state_of(position)->ops != NONE && !setup_of(position)->has_battle_cards)
        return;
    const struct value_list cards = question_choices(question, order_of(ORDER_PLAY), SLOT_SUBJECT);
    bool for_attacks = false;
    EACH (card, cards) {
        const struct order order = order_with(order_of(ORDER_PLAY), SLOT_SUBJECT, *card);
        const bool must_say = ot_use_of(position, question->seat, &order, *card) == NONE;
        if (!must_say)
            list_card(question, *card, "", !is_in_battle(position), true);
        if (must_say && question_allows(question, order_with(order, SLOT_OBJECT, USE_POINTS)))
            list_card(question, *card, " as points", true, false);
        if (must_say && question_allows(question, order_with(order, SLOT_OBJECT, USE_EVENT)))
            list_card(question, *card, " as event", false, true);
        for_attacks |= !is_in_battle(position) && (card_of(position, *card)->roles & VIEWER(ATTACKER));
    }
    if (for_attacks)
        question_add_line(question, "Write a card for an attack on the line above that attack.");
}
