/* Whether the scenario and the phase have a use for a verb, by the traits in its row. */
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

/* 4.1 */
bool ot_phase_allows(const struct position *position, int verb)
{
    const bool *allows = this_phase(position)->allows;
    const int trait = ot_verbs[verb].trait;
    return (allows[MAY_MOVE] || !(trait & MOVES)) && (allows[MAY_ATTACK] || !(trait & ATTACKS)) &&
           (allows[MAY_USE_CARDS] || !(trait & USES_CARDS));
}

bool ot_allows(const struct trial *trial)
{
    const struct position *position = trial->position;
    const int verb = trial->order->verb;
    if (position->scenario->idle_verbs & VERB_BIT(verb))
        return refuse(trial->why, NULL, "this scenario %s", lacks[need_of(verb)]);
    if (ot_phase_allows(position, verb))
        return true;
    refusal_help(trial->why, "write 'pass' first, to end this phase");
    return refuse(trial->why, "4.1", "the phase '%s' does not allow this order", this_phase(position)->name);
}
