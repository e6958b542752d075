/* Reads the turns and their phases. */
#include "load.h"

enum { MOST_TIMES_A_PHASE = 20 };

static void add_round(const struct loader *loader, struct phase phase, const struct id_list *seats)
{
    phase.round_first = loader->setup->phases.count;
    phase.round_end = phase.round_first + (phase.secret ? 1 : seats->count);
    for (int i = 0; i < seats->count; i++) {
        phase.seats = (phase.secret ? phase.seats : 0) | VIEWER(seats->items[i]);
        if (!phase.secret || i == seats->count - 1)
            *LIST_ADD(loader->arena, loader->setup->phases) = phase;
    }
}

/* In the order written; a team stands for its seats. */
static struct id_list read_seats(const struct loader *loader, struct node *list)
{
    struct id_list seats = {0};
    const int count = node_count_to(loader->diagnostics, list, MAX_SEATS);
    for (int i = 0; i < greater(count, 1); i++) {
        const unsigned named =
            count ? scenario_find_seats(loader->scenario, loader->diagnostics, node_item(list, i)) : EVERYONE;
        for (int seat = 0; seat < loader->scenario->seat_count; seat++) {
            if ((named & VIEWER(seat)) && seats.count < 2 * MAX_SEATS)
                id_list_add(&seats, seat);
        }
    }
    return seats;
}

static void read_allows(const struct loader *loader, struct node *allows, struct phase *phase)
{
    static const char *const activities[] = {"move", "attack", "cards", "nothing", NULL};
    for (enum activity activity = MAY_MOVE; activity < ACTIVITY_COUNT; activity++)
        phase->allows[activity] = !allows;
    for (int i = 0, count = node_count(loader->diagnostics, allows); i < count; i++) {
        const int activity =
            node_choice(loader->diagnostics, node_item(allows, i), activities, ACTIVITY_COUNT);
        if (activity < ACTIVITY_COUNT)
            phase->allows[activity] = true;
    }
}

static void read_ops(const struct loader *loader, struct node *entry, struct phase *phase)
{
    static const char *const buys[] = {"order", "place", "piece", NULL};
    struct diagnostics *diagnostics = loader->diagnostics;
    struct node *ops = cell(loader, entry, "ops");
    struct node *per = cell(loader, entry, "per");
    phase->ops = is_word(ops, "earlier")              ? OPS_EARLIER
                 : node_flag(diagnostics, ops, false) ? OPS_NOW
                                                      : OPS_NONE;
    phase->op_buys = (enum op_buys)node_choice(diagnostics, per, buys, BUYS_AN_ORDER);
    if (phase->ops && (phase->secret || (phase->ops == OPS_NOW && !phase->allows[MAY_USE_CARDS])))
        diagnose(diagnostics, entry->span, "a phase with ops must allow cards, and cannot be secret");
    else if (per && !ops)
        diagnose(diagnostics, per->key_span, "'per' says what an op buys, but this phase has no 'ops'");
    else if (phase->op_buys == BUYS_A_PLACE && !has_spaces(loader->setup) &&
             !loader->scenario->lost_nouns[NOUN_PLACE])
        diagnose(diagnostics, per->span, "ops by the place need a map of hexes, squares or boxes");
    else if (phase->ops == OPS_EARLIER && !loader->setup->cards.count)
        diagnose(diagnostics, ops->span, "this scenario has no cards to give ops");
    loader->setup->remembers_ops |= phase->ops == OPS_EARLIER;
    loader->setup->has_piece_sequels |= phase->op_buys != BUYS_AN_ORDER;
}

static int read_order(const struct loader *loader, struct node *node, bool secret)
{
    if (!node)
        return ORDER_AS_LISTED;
    const bool by_cards = is_word(node, "cards");
    const int track =
        by_cards ? NONE : scenario_find(loader->scenario, loader->diagnostics, NOUN_TRACK, node);
    loader->setup->remembers_ops |= by_cards;
    if (secret)
        diagnose(loader->diagnostics, node->key_span,
                 "in a secret phase all write at once, so it has no order");
    else if (by_cards && !loader->setup->cards.count)
        diagnose(loader->diagnostics, node->span, "this scenario has no cards to set the order by");
    else if (track != NONE && !loader->setup->tracks.items[track].each)
        diagnose(loader->diagnostics, node->span, "all seats share this track, so it puts none of them first")
            ->help =
            "give it 'each: yes'; or list the phase once for each order, with a 'when' that tests the track";
    return by_cards ? ORDER_BY_CARDS : track == NONE ? ORDER_AS_LISTED : track;
}

static void load_phase(const struct loader *loader, struct node *entry)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct phase phase = {.name = node_text(diagnostics, node_need(diagnostics, entry, "name"), "")};
    phase.secret = flag_in(loader, entry, "secret", false);
    phase.only_turn = number_in(loader, entry, "turn", 1, MOST_TURNS, 0);
    phase.when = ot_scope_in(loader, entry);
    phase.script = ot_script_in(loader, entry, phase.name, false);
    phase.asks = flag_in(loader, entry, "ask", true);
    phase.order = read_order(loader, cell(loader, entry, "order"), phase.secret);
    read_allows(loader, node_find(diagnostics, entry, "allows"), &phase);
    read_ops(loader, entry, &phase);
    if (!phase.asks && (phase.secret || phase.script == NONE))
        diagnose(diagnostics, cell(loader, entry, "ask")->key_span,
                 "a phase that asks nobody needs a 'does', and cannot be secret");
    loader->setup->has_secret_phases |= phase.secret;
    const struct id_list seats = read_seats(loader, node_find(diagnostics, entry, "seats"));
    loader->pending->lost_phases |= !seats.count || !*phase.name;
    for (int times = number_in(loader, entry, "times", 1, MOST_TIMES_A_PHASE, 1); times > 0; times--)
        add_round(loader, phase, &seats);
}

void ot_load_turns(const struct loader *loader, struct node *root)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    const int errors = diagnostics->errors;
    loader->setup->last_turn = number_in(loader, root, "turns", 1, MOST_TURNS, 0);
    struct node *dates = node_find(diagnostics, root, "dates");
    for (int i = 0, count = node_count(diagnostics, dates); i < count; i++)
        words_add(loader->arena, &loader->setup->dates, node_text(diagnostics, node_item(dates, i), ""));
    struct node *list = node_find(diagnostics, root, "phases");
    const int count = node_count_to(diagnostics, list, MOST_ITEMS);
    for (int i = 0; i < count; i++)
        load_phase(loader, node_item(list, i));
    if (!count) {
        const struct id_list seats = read_seats(loader, NULL);
        add_round(loader,
                  (struct phase){
                      .allows = {true, true, true}, .asks = true, .script = NONE, .order = ORDER_AS_LISTED},
                  &seats);
    }
    loader->pending->lost_phases |= diagnostics->errors != errors;
}

/* Those for whom it surely comes in every turn. A game that ends by itself may also leave that to chance. */
static unsigned seats_asked(const struct setup *setup, const struct phase *phase)
{
    const struct scope *when = phase->when;
    const bool may_not_come =
        when && (when->turns.count || when->tracks.count || when->cards.count || when->phases.count ||
                 when->unless || (when->held && when->places.count));
    if (phase->only_turn || !phase->asks || (may_not_come && !ends_by_itself(setup)))
        return 0;
    return phase->seats & (when && when->seats ? when->seats : EVERYONE);
}

/* A seat that had no phase in some turns could be left unable to play on, or to end the game. */
void ot_check_phases(const struct loader *loader, struct node *root)
{
    unsigned seats = 0;
    EACH (phase, loader->setup->phases)
        seats |= seats_asked(loader->setup, phase);
    for (int seat = 0; seat < loader->scenario->seat_count && !loader->pending->lost_phases; seat++) {
        if (!(seats & VIEWER(seat)))
            diagnose(loader->diagnostics, node_find(loader->diagnostics, root, "phases")->key_span,
                     "%s has no phase that comes in every turn", loader->scenario->seats[seat]);
    }
}
