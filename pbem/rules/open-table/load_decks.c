/* Reads decks and cups. */
#include "load.h"

static struct card *add_card(const struct loader *loader)
{
    struct card *card = LIST_ADD(loader->arena, loader->setup->cards);
    *card = (struct card){.name = "", .deck = loader->setup->decks.count - 1, .copies = 1};
    return card;
}

static void add_plain_card(const struct loader *loader, const char *name, struct span span)
{
    scenario_add_name(loader->scenario, NOUN_CARD, loader->setup->cards.count, name, NONE, span);
    add_card(loader)->name = name;
}

static void load_card(const struct loader *loader, struct node *entry)
{
    if (entry->kind != NODE_MAP) {
        add_plain_card(loader, node_text(loader->diagnostics, entry, NULL), entry->span);
        return;
    }
    const int id = loader->setup->cards.count;
    struct card *card = add_card(loader);
    card->name = scenario_read_names(loader->scenario, loader->diagnostics, entry, NOUN_CARD, id, NONE);
    card->text = text_in(loader, entry, "text", NULL);
    card->copies = number_in(loader, entry, "copies", 1, MOST_CARDS, 1);
    card->ops = number_in(loader, entry, "ops", 0, MOST_ITEMS, 0);
    card->once = flag_in(loader, entry, "once", false);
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
    deck->first = setup->cards.count;
    load_cards(loader, deck, node_need(diagnostics, entry, cup ? "chits" : "cards"));
    deck->end = setup->cards.count;
    int size = 0;
    for (int card = deck->first; card < deck->end; card++)
        size += setup->cards.items[card].copies;
    if (diagnostics->errors == errors && (size < 1 || size > MOST_CARDS))
        diagnose(diagnostics, entry->span, "a deck or cup holds from 1 to %d, but this has %d", MOST_CARDS,
                 size);
    else if (diagnostics->errors == errors && deck->deal * loader->scenario->seat_count > size)
        warn_at(loader, cell(loader, entry, "deal"),
                "the deck has too few cards to deal so many to every seat");
}

void ot_load_decks(const struct loader *loader, struct node *list, bool cups)
{
    for (int i = 0, count = node_count_to(loader->diagnostics, list, MOST_ITEMS); i < count; i++)
        load_deck(loader, node_item(list, i), cups);
}
