#include "phases.h"

enum { MOST_PHASES_PASSED = 3 };

static const struct problem UNASKED = {"this is for a later phase, and you have given no order in this one",
                                       "write 'pass' first, to end this phase", false};

bool names_the_phase_of(struct outlook *outlook, const struct sentence *sentence, int first, int end)
{
    bool is_named = !outlook->game;
    outlook_roster(outlook);
    for (int token = first; outlook->sighted && token < end; token++)
        is_named |= is_a_phase(sentence, token) &&
                    label_has(outlook->scenario, outlook->view->phase, sentence->tokens.items[token].key);
    return is_named;
}

/* The token after a heading that names a phase, or NONE. */
static int after_heading(struct sentence *sentence, int first)
{
    const struct phrase *heading = phrase_of_kind(sentence, first, WORD_HEADLINE);
    for (int token = first; heading && token < heading->end; token++) {
        if (is_a_phase(sentence, token))
            return heading->end;
    }
    return NONE;
}

bool has_phase_heading(struct sentence *sentence, int first)
{
    return after_heading(sentence, first) != NONE;
}

static bool is_for_trains(struct outlook *outlook)
{
    outlook_roster(outlook);
    return outlook->view->phase && label_has(outlook->scenario, outlook->view->phase, "rail");
}

bool misses_its_train(const struct clause_context *context, int first, int end)
{
    struct outlook *outlook = context->outlook;
    const struct scenario *scenario = outlook->scenario;
    if (!scenario->rules->phase_names || !has_key_among(context->sentence, first, end, cues[CUE_BY_RAIL]) ||
        has_key_among(context->sentence, first, end, "along"))
        return false;
    const struct words names = scenario->rules->phase_names(outlook->arena, scenario);
    bool has_trains = false;
    EACH (name, names)
        has_trains |= label_has(scenario, *name, "rail");
    return has_trains && !is_for_trains(outlook);
}

static bool is_meant(struct outlook *outlook, struct sentence *sentence, int first, int end)
{
    const int heading = after_heading(sentence, first);
    if (heading != NONE)
        return names_the_phase_of(outlook, sentence, first, heading);
    return outlook_can_give(outlook, "move") &&
           is_for_trains(outlook) == has_key_among(sentence, first, end, cues[CUE_BY_RAIL]);
}

bool is_for_another_phase(const struct clause_context *context, int first, int end)
{
    struct outlook *outlook = context->outlook;
    struct sentence *sentence = context->sentence;
    if (!outlook->sighted || !outlook->scenario->rules->phase_names)
        return false;
    if (after_heading(sentence, first) != NONE)
        return !is_meant(outlook, sentence, first, end);
    const struct phrase *ending = phrase_of_kind(sentence, first, WORD_ENDING);
    if (ending && ending->end == end)
        return false;
    if (has_key_among(sentence, first, end, cues[CUE_BY_RAIL]))
        return !outlook_can_give(outlook, "move,attack");
    /* "Moves:" and "then move" are set against the trains before them. */
    const bool leaves_the_train =
        outlook->has_orders && has_key_at(sentence, first, "move,moves,mv,mvt,mov,ground") &&
        (*sentence->tokens.items[first].end == ':' || (has_key_among(sentence, first - 1, first, "then") &&
                                                       has_key_among(sentence, 0, first, cues[CUE_BY_RAIL])));
    return (leaves_the_train || has_key_among(sentence, first, end, cues[CUE_ON_FOOT])) &&
           is_for_trains(outlook);
}

/* As against words that ended the phase before. */
static bool has_held(const struct outlook *outlook)
{
    return outlook->last_was_hold && (outlook->last_actors.count || !outlook->has_moved_on);
}

/* False if the rules have no `pass` for it, or what follows cannot be known. */
static bool pass_one(struct later_phase *later, struct outlook *from)
{
    struct arena *arena = from->arena;
    struct order pass;
    if (!order_parses(arena, from->scenario, from->seat, "done", (struct span){0}, &pass) ||
        pass.verb == VERB_DONE || !outlook_allows(from, &pass))
        return false;
    later->outlook = ARENA_NEW(arena, struct outlook);
    *later->outlook = outlook_copy(arena, from);
    outlook_follow(later->outlook, &pass);
    later->passing.standing = CLAUSE_LEGAL;
    *LIST_ADD(arena, later->passing.orders) = pass;
    return later->outlook->sighted;
}

struct later_phase phase_named(const struct clause_context *context, int first, int end)
{
    struct outlook *outlook = context->outlook;
    /* "Armour:" may head the moves of the tanks, though a phase after the next has that name. */
    const int most = has_key_among(context->sentence, first, end, "phase") ? MOST_PHASES_PASSED : 1;
    struct later_phase later = {
        outlook, .passing.doubt = outlook->has_orders || has_held(outlook) ? (struct problem){0} : UNASKED};
    outlook_roster(outlook);
    while (later.passing.orders.count < most && pass_one(&later, later.outlook)) {
        outlook_roster(later.outlook);
        if (later.outlook->view->turn != outlook->view->turn)
            break;
        later.passing.is_supplied = !outlook_can_give(later.outlook, "move");
        if (is_meant(later.outlook, context->sentence, first, end))
            return later;
    }
    return (struct later_phase){0};
}

struct later_phase phase_after_moves(struct outlook *outlook)
{
    const bool is_moving =
        outlook->last_order
            ? outlook->has_orders && head_tier(outlook->scenario, outlook->last_order->verb, "move") != NONE
            : has_held(outlook) && !outlook->has_attacked && outlook_can_give(outlook, "move");
    const bool is_silent = !outlook->has_orders && !outlook->has_moved_on && !outlook->last_was_hold;
    struct later_phase later = {
        .passing = {.is_supplied = true, .doubt = is_silent ? UNASKED : (struct problem){0}}};
    return (is_moving || (is_silent && outlook_can_give(outlook, "move"))) && pass_one(&later, outlook)
               ? later
               : (struct later_phase){0};
}

bool is_for_another_round(const struct clause_context *context, int token)
{
    struct outlook *outlook = context->outlook;
    struct sentence *sentence = context->sentence;
    const struct phrase *heading = phrase_of_kind(sentence, token, WORD_HEADLINE);
    if (!heading || !same_text(heading->means, "numbered"))
        return false;
    if (outlook->has_orders || outlook->has_moved_on)
        return true;
    int turn = 0;
    outlook_roster(outlook);
    return outlook->game && has_key_at(sentence, token, "turn,t") &&
           token_number(sentence->arena, &sentence->tokens.items[token + 1], &turn) &&
           turn != outlook->view->turn;
}
