/* The open table as the engine sees it: what each verb needs of a scenario, and which file serves it. */
#include "rules.h"

enum need {
    ANY_TABLE,
    PIECES,
    MAP,
    SPACES,
    HIDDEN_PIECES,
    CHARTS,
    EFFECTS,
    NOTES,
    WRITING,
    PILES,
    HANDS,
    TRACKS,
    FREE_TURNS,
    SECRET_PHASES,
};

static const char *const lacks[] = {
    [PIECES] = "has no pieces",
    [MAP] = "has no map with pieces",
    [SPACES] = "has no pieces on hexes, squares or boxes",
    [HIDDEN_PIECES] = "has no hidden pieces",
    [CHARTS] = "has no tables",
    [EFFECTS] = "has no table whose results are carried out",
    [NOTES] = "has no secret rolls or notes",
    [WRITING] = "has no secret rolls or notes",
    [PILES] = "has no decks or cups",
    [HANDS] = "has no decks",
    [TRACKS] = "has no tracks",
    [FREE_TURNS] = "has phases, which say who is next",
    [SECRET_PHASES] = "has no secret phases",
};

static bool provides(const struct setup *setup, enum need need)
{
    bool found = false;
    switch (need) {
    case PIECES:
        return setup->pieces.count;
    case MAP:
        return setup->pieces.count && has_map(setup);
    case SPACES:
        return setup->pieces.count && has_spaces(setup);
    case HIDDEN_PIECES:
        return setup->has_hidden_pieces;
    case CHARTS:
        return setup->charts.count;
    case EFFECTS:
        EACH (chart, setup->charts)
            found |= chart->has_effects;
        return found && setup->pieces.count;
    case NOTES:
        return setup->has_notes;
    case WRITING:
        return setup->has_notes || setup->has_secret_phases;
    case PILES:
        return setup->decks.count;
    case HANDS:
        EACH (deck, setup->decks)
            found |= !deck->cup;
        return found;
    case TRACKS:
        return setup->tracks.count;
    case FREE_TURNS:
        return !setup->phases.items[0].name;
    case SECRET_PHASES:
        return setup->has_secret_phases;
    default:
        return true;
    }
}

static const struct {
    enum need need;
    bool (*check)(const struct trial *trial); /* NULL for an order that is always legal */
    void (*apply)(const struct action *action);
} handlers[VERB_COUNT] = {
    [ORDER_MOVE] = {MAP, ot_check_move, ot_move},
    [ORDER_PLACE] = {MAP, ot_check_place, ot_place},
    [ORDER_ATTACK] = {SPACES, ot_check_attack, ot_attack},
    [ORDER_ATTACK_PIECES] = {PIECES, ot_check_attack, ot_attack},
    [ORDER_ADVANCE] = {MAP, ot_check_follow_up, ot_follow_up},
    [ORDER_RETREAT] = {MAP, ot_check_follow_up, ot_follow_up},
    [ORDER_REDUCE] = {PIECES, ot_check_reduce, ot_reduce},
    [ORDER_RESTORE] = {PIECES, ot_check_steps, ot_change_pieces},
    [ORDER_ELIMINATE] = {PIECES, ot_check_subjects, ot_change_pieces},
    [ORDER_MARK] = {PIECES, ot_check_mark, ot_mark},
    [ORDER_UNMARK] = {PIECES, ot_check_subjects, ot_mark},
    [ORDER_FACE] = {MAP, ot_check_subjects, ot_mark},
    [ORDER_REVEAL] = {HIDDEN_PIECES, ot_check_turn_over, ot_turn_over},
    [ORDER_HIDE] = {HIDDEN_PIECES, ot_check_turn_over, ot_turn_over},
    [ORDER_SWAP] = {HIDDEN_PIECES, ot_check_swap, ot_swap},

    [ORDER_ROLL] = {ANY_TABLE, ot_check_roll, ot_call_for_roll},
    [ORDER_ROLL_IF] = {ANY_TABLE, ot_check_roll, ot_call_for_roll},
    [ORDER_LOOK_UP] = {CHARTS, ot_check_look_up, ot_call_for_look_up},
    [ORDER_LOOK_UP_IF] = {CHARTS, ot_check_look_up, ot_call_for_look_up},
    [ORDER_REROLL] = {ANY_TABLE, ot_check_reroll, ot_call_for_reroll},
    [ORDER_REROLL_IF] = {ANY_TABLE, ot_check_reroll, ot_call_for_reroll},
    [ORDER_ROLL_SECRETLY] = {NOTES, ot_check_roll, ot_call_for_roll},
    [ORDER_SEAL] = {WRITING, ot_check_seal, ot_seal},
    [ORDER_OPEN] = {NOTES, ot_check_open, ot_open},

    [ORDER_DRAW] = {PILES, ot_check_draw, ot_call_for_draw},
    [ORDER_TURN_UP] = {HANDS, ot_check_draw, ot_call_for_draw},
    [ORDER_PLAY] = {HANDS, ot_check_play, ot_play},
    [ORDER_DISCARD] = {HANDS, ot_check_held, ot_discard},
    [ORDER_SHOW] = {HANDS, ot_check_hand_over, ot_hand_over},
    [ORDER_GIVE] = {HANDS, ot_check_hand_over, ot_hand_over},
    [ORDER_TAKE] = {HANDS, ot_check_take, ot_call_for_take},
    [ORDER_RETURN] = {PILES, ot_check_return, ot_return},
    [ORDER_SHUFFLE] = {PILES, ot_check_shuffle, ot_shuffle},
    [ORDER_ADD] = {TRACKS, ot_check_track, ot_change_track},
    [ORDER_SET] = {TRACKS, ot_check_track, ot_change_track},

    [ORDER_ASK] = {ANY_TABLE, ot_check_ask, ot_ask_seat},
    [ORDER_PASS] = {ANY_TABLE, NULL, ot_pass},
    [ORDER_PASS_TO] = {FREE_TURNS, ot_check_pass_to, ot_pass},
    [ORDER_TAKE_BACK] = {SECRET_PHASES, NULL, ot_take_back},
    [ORDER_END] = {ANY_TABLE, ot_check_end, ot_pass},

    [STANDING_LOSSES] = {EFFECTS, NULL, NULL},
    [STANDING_RETREATS] = {EFFECTS, NULL, NULL},

    [RULING_PLACE] = {MAP, ot_check_ruling, ot_apply_ruling},
    [RULING_REMOVE] = {PIECES, ot_check_ruling, ot_apply_ruling},
    [RULING_STRENGTH] = {PIECES, ot_check_ruling, ot_apply_ruling},
    [RULING_TRACK] = {TRACKS, ot_check_track, ot_change_track},
    [RULING_GIVE] = {HANDS, ot_check_ruling, ot_apply_ruling},
};

uint64_t ot_idle_verbs(const struct setup *setup)
{
    uint64_t idle = 0;
    for (int verb = 0; verb < VERB_COUNT; verb++)
        idle |= provides(setup, handlers[verb].need) ? 0 : VERB_BIT(verb);
    return idle;
}

/* 4.1 */
bool ot_phase_allows(const struct position *position, int verb)
{
    const bool *allows = this_phase(position)->allows;
    if (verb == ORDER_MOVE)
        return allows[MAY_MOVE];
    if (verb == ORDER_ATTACK || verb == ORDER_ATTACK_PIECES)
        return allows[MAY_ATTACK];
    return verb < ORDER_DRAW || verb > ORDER_SHUFFLE || allows[MAY_USE_CARDS];
}

bool ot_check(const struct position *position, int seat, const struct order *order, struct refusal *why)
{
    if (position->scenario->idle_verbs & VERB_BIT(order->verb))
        return refuse(why, NULL, "this scenario %s", lacks[handlers[order->verb].need]);
    if (!ot_phase_allows(position, order->verb)) {
        refusal_help(why, "write 'pass' first, to end this phase");
        return refuse(why, "4.1", "the phase '%s' does not allow this order", this_phase(position)->name);
    }
    return !handlers[order->verb].check ||
           handlers[order->verb].check(&(struct trial){position, seat, order, why});
}

static void apply(struct position *position, int seat, const struct order *order, struct effects *effects)
{
    const struct action action = {position, seat, order, effects, NULL};
    const bool kept = order->verb == ORDER_MOVE || order->verb == ORDER_PLAY || order->verb == ORDER_SEAL;
    if (kept && this_phase(position)->secret)
        ot_keep_secret_order(&action);
    else
        handlers[order->verb].apply(&action);
}

static const char *fault_of_piece(const struct position *position, int piece)
{
    const struct piece_state *now = piece_now(position, piece);
    if ((now->strength == 0) != (now->at[PRESENT] == ELIMINATED) ||
        now->strength > face_of(position, piece)->steps)
        return "a piece has steps that it cannot have";
    if (now->face_down && !counter_of(position, piece)->hidden)
        return "a piece is face down that has no hidden face";
    for (enum layer layer = PRESENT; layer < LAYER_COUNT && has_spaces(setup_of(position)); layer++) {
        bool listed = now->at[layer] < 0;
        if (!listed) {
            EACH_IN (other, position, layer, now->at[layer])
                listed |= other == piece;
        }
        if (!listed)
            return "a piece is missing from its stack";
    }
    return NULL;
}

static const char *broken_invariant(const struct position *position)
{
    const struct setup *setup = setup_of(position);
    for (int piece = 0; piece < setup->pieces.count; piece++) {
        if (fault_of_piece(position, piece))
            return fault_of_piece(position, piece);
    }
    for (int card = 0; card < setup->cards.count; card++) {
        const struct card_state *now = card_now(position, card);
        int copies = 0;
        for (int pile = 0; pile < PILE_COUNT; pile++) {
            if (now->copies[pile] < (pile < MAX_SEATS ? now->face_down[pile] : 0))
                return "a card has left a pile that it was not in";
            copies += now->copies[pile];
        }
        if (copies != setup->cards.items[card].copies)
            return "a card has been lost or doubled";
    }
    return NULL;
}

const struct ruleset open_table = {
    .id = "open-table",
    .revision = 3,
    .reformed_in = {[REFORM_AS_MEANT] = 3},
    .nouns = ot_nouns,
    .noun_count = NOUN_COUNT,
    .verbs = ot_verbs,
    .verb_count = VERB_COUNT,
    .decisions = ot_decisions,
    .decision_count = DECISION_COUNT,
    .events = ot_events,
    .event_count = EVENT_TYPE_COUNT,
    .causes = ot_causes,
    .most_dice = ot_most_dice,
    .load = ot_load,
    .start = ot_start,
    .outcome = ot_outcome,
    .pending = ot_pending,
    .step = ot_step,
    .check = ot_check,
    .apply = apply,
    .routine = ot_routine,
    .bot = ot_bot,
    .ask = ot_ask,
    .describe = ot_describe,
    .conceal = ot_conceal,
    .disguise = ot_disguise,
    .broken_invariant = broken_invariant,
};
