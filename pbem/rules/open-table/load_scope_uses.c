/* A `when` that asks for what is not known where it is used would never hold, or always. Such a one is a
 * mistake. */
#include "load.h"

/* Each knows all that the one before it does. */
enum knowledge { OF_THE_TIME, OF_A_SEAT, OF_A_PIECE, OF_A_BATTLE };

static const char *const ASKED[] = {
    [OF_A_SEAT] = "a seat, or a track that each seat has",
    [OF_A_PIECE] = "a class or a place",
    [OF_A_BATTLE] = "a role",
};

/* `holding` is true where `place` with `held` asks whether the seat holds it, wherever its pieces are. */
static enum knowledge needed_by(const struct setup *setup, const struct scope *scope, bool holding)
{
    if (!scope)
        return OF_THE_TIME;
    const bool asks_holder = holding && scope->held && scope->places.count;
    enum knowledge needs = scope->seats || asks_holder ? OF_A_SEAT : OF_THE_TIME;
    EACH (test, scope->tracks)
        needs = setup->tracks.items[test->track].each ? OF_A_SEAT : needs;
    if (scope->classes.count || scope->terrains.count ||
        (!asks_holder && (scope->places.count || scope->held)))
        needs = OF_A_PIECE;
    needs = scope->roles ? OF_A_BATTLE : needs;
    return (enum knowledge)greater((int)needs, (int)needed_by(setup, scope->unless, false));
}

static enum knowledge known_to(enum rule rule)
{
    switch (rule) {
    case RULE_SIGHT:
        return OF_THE_TIME;
    case RULE_OWNERSHIP:
    case RULE_DECLARE_FIRST:
    case RULE_MOST_CARDS:
    case RULE_NO_ADJUSTMENTS:
    case RULE_EXCEPTIONS:
    case RULE_SKIP_IDLE:
        return OF_A_SEAT;
    default:
        return rule == RULE_LEAST_ODDS || rule >= RULE_TABLE ? OF_A_BATTLE : OF_A_PIECE;
    }
}

static enum knowledge known_to_orders(uint64_t verbs)
{
    enum knowledge known = OF_A_SEAT;
    for (int verb = 0; verb < VERB_COUNT; verb++) {
        if ((verbs & VERB_BIT(verb)) && (ot_slot_of_actors(verb) != NONE || verb == ORDER_RECRUIT))
            known = (enum knowledge)greater((int)known,
                                            ot_verbs[verb].trait & ATTACKS ? OF_A_BATTLE : OF_A_PIECE);
    }
    return known;
}

static void check_use(const struct loader *loader, const struct scope *scope, bool holding,
                      enum knowledge known, const char *what)
{
    const enum knowledge needs = needed_by(loader->setup, scope, holding);
    EACH (pending, loader->pending->scopes) {
        if (needs > known && pending->scope == scope)
            diagnose(loader->diagnostics, pending->node->span, "%s cannot depend on %s", what, ASKED[needs]);
    }
}

static void check_special(const struct loader *loader, struct special *special)
{
    struct arena *arena = loader->diagnostics->arena;
    for (enum rule rule = RULE_OWNERSHIP; rule < RULE_COUNT; rule++) {
        if (special->rules.given & RULE_BIT(rule))
            check_use(loader, special->when, false, known_to(rule),
                      arena_format(arena, "the rule '%s'", ot_rule_key(rule)));
    }
    if (special->rules.forbids)
        check_use(loader, special->when, false, known_to_orders(special->rules.forbids),
                  "forbidding these orders");
    if (special->rules.permits)
        check_use(loader, special->when, true, known_to_orders(special->rules.permits),
                  "permitting these orders");
    for (int verb = 0; verb < VERB_COUNT; verb++) {
        if (known_to_orders(VERB_BIT(verb)) < needed_by(loader->setup, special->when, true))
            special->rules.permits &= ~VERB_BIT(verb);
    }
    for (enum factor factor = FACTOR_MOVEMENT; factor < FACTOR_COUNT; factor++) {
        if (special->values[factor].by != PLUS || special->values[factor].amount)
            check_use(loader, special->when, false, OF_A_PIECE, "movement or range");
    }
}

static void warn_of_idle_rules(const struct loader *loader, struct node *root)
{
    struct node *rules = node_find(loader->diagnostics, root, "rules");
    if (!loader->setup->has_unseen_pieces)
        warn_at(loader, cell(loader, rules, "sight"),
                "no piece has 'hidden: unseen', so this changes nothing");
    if (loader->setup->rules.of[RULE_BOMBARD] == BOMBARD_ALWAYS)
        warn_at(loader, cell(loader, rules, "bombard"),
                "this keeps every attacker from harm: write 'at range', or put it in a special rule for one "
                "class");
}

void ot_check_scopes(const struct loader *loader, struct node *root)
{
    const struct setup *setup = loader->setup;
    if (loader->diagnostics->errors)
        return;
    EACH (special, setup->specials)
        check_special(loader, special);
    EACH (card, setup->cards) {
        if (card->when)
            check_use(loader, card->when, true, card->roles ? OF_A_BATTLE : OF_A_SEAT,
                      "the event of a card that is no battle card");
    }
    for (int first = 0; first < setup->phases.count; first = setup->phases.items[first].round_end) {
        const struct phase *phase = &setup->phases.items[first];
        unsigned seats = 0;
        for (int other = first; other < phase->round_end; other++)
            seats |= setup->phases.items[other].seats;
        check_use(loader, phase->when, true, OF_A_PIECE, "a phase");
        EACH (pending, loader->pending->scopes) {
            if (pending->scope == phase->when && phase->when->seats && !(phase->when->seats & seats))
                diagnose(loader->diagnostics, pending->node->span,
                         "this names none of the phase's own seats, so it would never come");
        }
    }
    warn_of_idle_rules(loader, root);
}
