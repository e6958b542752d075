/* Whether the scenario and the phase have a use for an order, by the traits in its verb's row (4.1, 6.10). */
#include "rules.h"

static const char *const lacks[] = {
    [NEEDS_PIECES] = "has no pieces",
    [NEEDS_MAP] = "has no map with pieces",
    [NEEDS_SPACES] = "has no pieces on hexes, squares or boxes",
    [NEEDS_HIDDEN_PIECES] = "has no hidden pieces",
    [NEEDS_CHARTS] = "has no tables",
    [NEEDS_EFFECTS] = "has no table whose results are carried out",
    [NEEDS_NOTES] = "has no secret rolls or notes",
    [NEEDS_WRITING] = "has no secret rolls or notes",
    [NEEDS_PILES] = "has no decks or cups",
    [NEEDS_HANDS] = "has no decks",
    [NEEDS_TRACKS] = "has no tracks",
    [NEEDS_FREE_TURNS] = "has phases, which say who is next",
    [NEEDS_SECRET_PHASES] = "has no secret phases",
    [NEEDS_DECLARATIONS] = "has each battle fought as it is ordered",
    [NEEDS_POOLS] = "has no pools of pieces",
    [NEEDS_BATTLE_CARDS] = "has no battle cards",
};

static bool provides(const struct setup *setup, enum need need)
{
    bool found = false;
    switch (need) {
    case NEEDS_PIECES:
        return setup->pieces.count;
    case NEEDS_MAP:
        return setup->pieces.count && has_map(setup);
    case NEEDS_SPACES:
        return setup->pieces.count && has_spaces(setup);
    case NEEDS_HIDDEN_PIECES:
        return setup->has_hidden_pieces;
    case NEEDS_CHARTS:
        return setup->charts.count;
    case NEEDS_EFFECTS:
        EACH (chart, setup->charts)
            found |= chart->has_effects;
        return found && setup->pieces.count;
    case NEEDS_NOTES:
        return setup->has_notes;
    case NEEDS_WRITING:
        return setup->has_notes || setup->has_secret_phases;
    case NEEDS_PILES:
        return setup->decks.count;
    case NEEDS_HANDS:
        EACH (deck, setup->decks)
            found |= !deck->cup;
        return found;
    case NEEDS_TRACKS:
        return setup->tracks.count;
    case NEEDS_FREE_TURNS:
        return !setup->phases.items[0].name;
    case NEEDS_SECRET_PHASES:
        return setup->has_secret_phases;
    case NEEDS_DECLARATIONS:
        return is_declared(setup, RULE_DECLARE_FIRST);
    case NEEDS_POOLS:
        return setup->pools.count;
    case NEEDS_BATTLE_CARDS:
        return setup->has_battle_cards;
    default:
        return true;
    }
}

static enum need need_of(int verb)
{
    return (enum need)(ot_verbs[verb].trait & NEED_BITS);
}

uint64_t ot_idle_verbs(const struct setup *setup)
{
    uint64_t idle = 0;
    for (int verb = 0; verb < VERB_COUNT; verb++)
        idle |= provides(setup, need_of(verb)) ? 0 : VERB_BIT(verb);
    return idle;
}

/* A battle card goes with its battle, whatever else the phase allows. */
bool ot_phase_allows(const struct position *position, int verb)
{
    const bool *allows = this_phase(position)->allows;
    const int trait = ot_verbs[verb].trait;
    if (verb == ORDER_PLAY && setup_of(position)->has_battle_cards && allows[MAY_ATTACK])
        return true;
    return (allows[MAY_MOVE] || !(trait & MOVES)) && (allows[MAY_ATTACK] || !(trait & ATTACKS)) &&
           (allows[MAY_USE_CARDS] || !(trait & USES_CARDS));
}

bool ot_check_reformed(const struct trial *trial)
{
    if (played_with(trial->position, REFORM_AS_MEANT))
        return true;
    refusal_help(trial->why, "propose an upgrade, or ask the host for one");
    return refuse(trial->why, NULL,
                  "this game is played under an older revision of the rules, which lacks this");
}

int ot_slot_of_actors(int verb)
{
    if (verb == ORDER_ATTACK || verb == ORDER_ATTACK_PIECES)
        return SLOT_OBJECT;
    return verb <= ORDER_SWAP && verb != ORDER_RESOLVE ? SLOT_SUBJECT : NONE;
}

/* The place that counts is where a piece is put or attacks, and otherwise where it stands. */
static struct subject subject_of(const struct trial *trial, int piece)
{
    const struct position *position = trial->position;
    const struct order *order = trial->order;
    struct subject subject = piece == NONE ? of_seat(NONE) : of_piece(position, piece);
    subject.seat = trial->seat;
    if (order->verb == ORDER_PLACE || order->verb == ORDER_RECRUIT)
        subject.place = order_value(order, order->verb == ORDER_PLACE ? SLOT_OBJECT : RECRUIT_PLACE, NONE);
    if (ot_slot_of_actors(order->verb) == SLOT_OBJECT) {
        const int target = order_value(order, SLOT_SUBJECT, NONE);
        subject.role = ATTACKER;
        subject.place = order->verb == ORDER_ATTACK || target == NONE ? target
                        : is_unseen(position, target)                 ? NONE
                                                      : greater(place_of(position, target), NONE);
    }
    return subject;
}

/* So that the refusal can say when, or where, the order would do. */
static void note_permits(const struct trial *trial)
{
    struct words names = {0};
    EACH (special, setup_of(trial->position)->specials) {
        if ((special->rules.permits | special->rules.forbids) & VERB_BIT(trial->order->verb))
            words_add(trial->why->arena, &names,
                      arena_format(trial->why->arena, "%s (%s)", special->name, special->summary));
    }
    if (names.count)
        refusal_note(trial->why, "see %s", words_join(trial->why->arena, &names, "and"));
}

/* A roll that does nothing; and giving up a piece of one's own that is one too many. */
static bool is_always_permitted(const struct trial *trial, int piece)
{
    const struct position *position = trial->position;
    const struct order *order = trial->order;
    if (order->verb == ORDER_LOOK_UP || order->verb == ORDER_LOOK_UP_IF) {
        const int chart =
            order_value(order, LOOK_CHART + (order->verb == ORDER_LOOK_UP_IF ? IF_SLOTS : 0), NONE);
        return chart == NONE || !setup_of(position)->charts.items[chart].has_scripts;
    }
    if (order->verb != ORDER_ELIMINATE || ot_overstacked_piece(position, trial->seat) == NONE)
        return false;
    return piece == NONE || (owner_of(position, piece) == trial->seat && ot_is_overstacked(position, piece));
}

static bool refuse_phase(const struct trial *trial, int slot, int piece)
{
    const struct position *position = trial->position;
    const struct phase *next = trial->why ? ot_next_phase_of(position, trial->seat) : NULL;
    if (next) {
        refusal_needs_first(trial->why, "pass");
        refusal_help(trial->why, "if this is for the phase '%s', write 'pass' above it", next->name);
    }
    return refuse_value(trial->why, slot, piece, "4.1", "%s takes no part in the phase '%s'",
                        counter_of(position, piece)->name, this_phase(position)->name);
}

static bool check_permitted(const struct trial *trial, int piece)
{
    const struct position *position = trial->position;
    const int verb = trial->order->verb;
    const int slot = ot_slot_of_actors(verb);
    const struct subject subject = subject_of(trial, piece);
    if (piece != NONE && (ot_verbs[verb].trait & (MOVES | ATTACKS)) && !ot_phase_is_for(position, subject))
        return refuse_phase(trial, slot, piece);
    if (!ot_is_forbidden(position, verb, subject) || is_always_permitted(trial, piece))
        return true;
    if (trial->why)
        note_permits(trial);
    if (piece == NONE)
        return refuse(trial->why, "6.10", "this scenario forbids this order here");
    return refuse_value(trial->why, slot, piece, "6.10", "this scenario forbids this order for %s here",
                        counter_of(position, piece)->name);
}

bool ot_phase_is_for(const struct position *position, struct subject subject)
{
    const struct scope *when = this_phase(position)->when;
    if (!when)
        return true;
    struct scope of_pieces = *when;
    of_pieces.tracks.count = of_pieces.cards.count = 0;
    if (when->unless && !asks_of_pieces(when->unless))
        of_pieces.unless = NULL;
    return ot_may_apply(position, &of_pieces, subject);
}

/* An order that is still being put together is refused only if no more of it could help. */
static bool check_all_permitted(const struct trial *trial)
{
    const int slot = ot_slot_of_actors(trial->order->verb);
    if (!setup_of(trial->position)->forbidden && !this_phase(trial->position)->when)
        return true;
    if (slot == NONE || order_value(trial->order, slot, NONE) == NONE)
        return check_permitted(trial, NONE);
    EACH_ID (piece, order_ids(trial->order, slot)) {
        if (!check_permitted(trial, piece))
            return false;
    }
    return true;
}

bool ot_allows(const struct trial *trial)
{
    const struct position *position = trial->position;
    const int verb = trial->order->verb;
    if (position->scenario->idle_verbs & VERB_BIT(verb))
        return refuse(trial->why, NULL, "this scenario %s", lacks[need_of(verb)]);
    if ((ot_verbs[verb].trait & REFORMED) && !ot_check_reformed(trial))
        return false;
    if (is_unbound(position) || ot_verbs[verb].kind != VERB_PLAY || state_of(position)->task)
        return true;
    if (ot_phase_allows(position, verb))
        return check_all_permitted(trial);
    const int piece = verb == ORDER_MOVE ? order_value(trial->order, SLOT_SUBJECT, NONE) : NONE;
    if (piece != NONE && owner_of(position, piece) == trial->seat && !is_in_play(position, piece)) {
        refusal_help(trial->why, "to bring a piece onto the map, write: place %s at PLACE",
                     counter_of(position, piece)->name);
    } else {
        refusal_needs_first(trial->why, "pass");
        refusal_help(trial->why, "write 'pass' first, to end this phase");
    }
    return refuse(trial->why, "4.1", "the phase '%s' does not allow this order", this_phase(position)->name);
}
