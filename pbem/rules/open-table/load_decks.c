/* Reads decks and cups. */
#include "load.h"

#include <string.h>

static struct card *add_card(const struct loader *loader)
{
    struct card *card = LIST_ADD(loader->arena, loader->setup->cards);
    *card = (struct card){
        .name = "", .deck = loader->setup->decks.count - 1, .copies = 1, .script = NONE, .lasts = LASTS_TURN};
    return card;
}

static void add_plain_card(const struct loader *loader, const char *name, struct span span)
{
    scenario_add_name(loader->scenario, NOUN_CARD, loader->setup->cards.count, name, NONE, span);
    add_card(loader)->name = name;
}

/* The headings that a sheet of cards may have for each key. */
static const char *const NAME[] = {"name", "card name", "title", "card", NULL};
static const char *const TEXT[] = {"text", "event", "event text", "card text", "effect", NULL};
static const char *const OPS[] = {"ops", "points", "ops value", "operations", NULL};
static const char *const ONCE[] = {"once", "remove", "remove?", "removed", "starred", NULL};
static const char *const BATTLE[] = {"battle", "battle card", "combat card", "combat card?", "cc", NULL};

/* A sheet has a cross or a star where YAML has "yes". */
static bool is_ticked(const struct node *node)
{
    return is_word(node, "x") || is_word(node, "*") || is_word(node, "y");
}

static void load_event(const struct loader *loader, struct node *entry, struct card *card)
{
    static const char *const battles[] = {"no", "attack", "defence", "yes", NULL};
    static const char *const lasts[] = {"battle", "phase", "turn", "game", NULL};
    struct diagnostics *diagnostics = loader->diagnostics;
    struct node *battle = cell_among(loader, entry, BATTLE);
    struct node *lasting = cell(loader, entry, "lasts");
    card->roles = is_word(battle, "defense") ? VIEWER(DEFENDER)
                  : is_ticked(battle)        ? VIEWER(ATTACKER) | VIEWER(DEFENDER)
                                             : (unsigned)node_choice(diagnostics, battle, battles, 0);
    card->lasts =
        (enum lasts)node_choice(diagnostics, lasting, lasts, card->roles ? LASTS_BATTLE : LASTS_TURN);
    card->edge = ot_read_edge(loader, entry);
    card->when = ot_scope_in(loader, entry);
    card->script = ot_script_in(loader, entry, card->name, false);
    card->is_watched = lasting || card->roles || has_edge(&card->edge);
    loader->setup->has_battle_cards |= card->roles != 0;
    if ((card->roles || has_edge(&card->edge)) && loader->setup->battle_chart == NONE &&
        !loader->pending->lost_charts)
        diagnose(diagnostics, entry->span, "%s bears on battles, but this scenario has no table for attacks",
                 card->name);
    else if (loader->setup->decks.items[card->deck].cup &&
             (card->roles || card->is_watched || card->script != NONE))
        diagnose(diagnostics, entry->span, "a chit is never played, so it can have no event");
}

/* Any other column is the card's own, so a slip in one of pbem's can only be guessed at. */
static void load_values(const struct loader *loader, struct node *entry, struct card *card)
{
    enum { SHORT_KEY = 2 };
    for (int i = 0; i < entry->children.count; i++) {
        struct node *value = &entry->children.items[i];
        if (value->used || is_remark_key(value->key) || !cell(loader, entry, value->key))
            continue;
        const char *meant = nearest_word(value->key, &entry->asked);
        const char *text = node_text(loader->diagnostics, value, NULL);
        if (!*value->key)
            node_report_no_heading(loader->diagnostics, value);
        else if (same_text(value->key, "turn") || same_text(value->key, "turns"))
            diagnose(loader->diagnostics, value->key_span, "it is not plain what '%s' means for a card",
                     value->key)
                ->help = "to limit its event, give it a 'when', such as: turn 2+";
        else if (meant && *meant == *value->key && strlen(value->key) > SHORT_KEY)
            diagnose(loader->diagnostics, value->key_span, "unknown key '%s'", value->key)->help =
                arena_format(loader->diagnostics->arena,
                             "did you mean '%s'? If not, give it a name that is less alike", meant);
        else if (text && check_cell_is_whole(loader, value))
            words_add(loader->arena, &card->values, arena_format(loader->arena, "%s: %s", value->key, text));
    }
}

static void load_card(const struct loader *loader, struct node *entry)
{
    if (entry->kind != NODE_MAP) {
        add_plain_card(loader, node_text(loader->diagnostics, entry, NULL), entry->span);
        return;
    }
    const int id = loader->setup->cards.count;
    struct card *card = add_card(loader);
    struct node *name = cell_among(loader, entry, NAME);
    if (name)
        name->key = NAME[0];
    card->name = scenario_read_names(loader->scenario, loader->diagnostics, entry, NOUN_CARD, id, NONE);
    card->text = node_text(loader->diagnostics, cell_among(loader, entry, TEXT), NULL);
    card->copies = number_in(loader, entry, "copies", 1, MOST_CARDS, 1);
    card->ops = node_number(loader->diagnostics, cell_among(loader, entry, OPS), 0, MOST_ITEMS, 0);
    struct node *once = cell_among(loader, entry, ONCE);
    card->once = is_ticked(once) || node_flag(loader->diagnostics, once, false);
    load_event(loader, entry, card);
    load_values(loader, entry, card);
}

/* A list of cards, or just their number, for a deck whose cards are numbered. */
static void load_cards(const struct loader *loader, const struct deck *deck, struct node *cards)
{
    int count = 0;
    if (cards && cards->kind == NODE_TEXT && read_integer(cards->text, &count)) {
        count = node_number(loader->diagnostics, cards, 1, MOST_CARDS, 1);
        for (int number = 1; number <= count; number++)
            add_plain_card(loader, arena_format(loader->arena, "%s %d", deck->name, number), cards->span);
        return;
    }
    count = node_count_to(loader->diagnostics, cards, MOST_CARDS);
    for (int i = 0; i < count; i++)
        load_card(loader, node_item(cards, i));
}

static void load_deck(const struct loader *loader, struct node *entry, bool cup)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;
    const int errors = diagnostics->errors;
    struct deck *deck = LIST_ADD(loader->arena, setup->decks);
    deck->name =
        scenario_read_names(loader->scenario, diagnostics, entry, NOUN_DECK, setup->decks.count - 1, NONE);
    deck->cup = cup;
    deck->reshuffle = flag_in(loader, entry, "reshuffle", !cup);
    deck->deal = cup ? 0 : number_in(loader, entry, "deal", 0, ORDER_MAX_TERMS, 0);
    deck->refill = !cup && flag_in(loader, entry, "refill", false);
    deck->seats = scenario_find_seats(loader->scenario, diagnostics, node_find(diagnostics, entry, "seat"));
    deck->aside = flag_in(loader, entry, "aside", false);
    deck->either = !cup && flag_in(loader, entry, "event_or_points", false);
    if (deck->aside && (deck->deal || deck->refill))
        diagnose(diagnostics, cell(loader, entry, "aside")->key_span,
                 "a deck that is set aside is not dealt; the deck that it joins is");
    deck->first = setup->cards.count;
    load_cards(loader, deck, node_need(diagnostics, entry, cup ? "chits" : "cards"));
    deck->end = setup->cards.count;
    int size = 0;
    bool has_events = false;
    for (int card = deck->first; card < deck->end; card++) {
        size += setup->cards.items[card].copies;
        has_events |= ot_has_event(&setup->cards.items[card]);
    }
    if (deck->either && !has_events && diagnostics->errors == errors)
        warn_at(loader, cell(loader, entry, "event_or_points"),
                "none of these cards has an event: give them 'text' or 'does'");
    setup->most_pins = lesser(setup->most_pins + (cup ? 0 : size), MOST_CARDS);
    const int hands = deck->seats ? __builtin_popcount(deck->seats) : loader->scenario->seat_count;
    if (diagnostics->errors == errors && (size < 1 || size > MOST_CARDS))
        diagnose(diagnostics, entry->span, "a deck or cup holds from 1 to %d, but this has %d", MOST_CARDS,
                 size);
    else if (diagnostics->errors == errors && deck->deal * hands > size)
        warn_at(loader, cell(loader, entry, "deal"),
                "the deck has too few cards to deal so many to every seat");
}

void ot_load_decks(const struct loader *loader, struct node *list, bool cups)
{
    for (int i = 0, count = node_count_to(loader->diagnostics, list, MOST_ITEMS); i < count; i++)
        load_deck(loader, node_item(list, i), cups);
}
