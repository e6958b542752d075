/* Decks, hands and events, as one viewer sees them. */
#include "rules.h"

static void add_adjustment(struct arena *arena, struct words *parts, const char *name, int amount)
{
    if (amount)
        words_add(arena, parts, arena_format(arena, "%s %+d", name, amount));
}

const char *ot_card_in_words(struct arena *arena, const struct setup *setup, const struct card *card)
{
    static const char *const roles[] = {"", "in an attack", "in a defence", "in a battle"};
    struct words parts = {0};
    if (!card->text) {
        if (card->roles)
            words_add(arena, &parts, roles[card->roles]);
        if (card->script != NONE)
            words_add(arena, &parts, setup->scripts.items[card->script].words);
        add_adjustment(arena, &parts, "shift", card->edge.own.shift);
        add_adjustment(arena, &parts, "roll", card->edge.own.modifier);
        add_adjustment(arena, &parts, "the enemy's shift", card->edge.enemy.shift);
        add_adjustment(arena, &parts, "the enemy's roll", card->edge.enemy.modifier);
    }
    const char *text = card->text ? card->text : words_join(arena, &parts, NULL);
    return card->values.count ? arena_format(arena, "%s%s(%s)", text, *text ? " " : "",
                                             words_join(arena, &card->values, NULL))
                              : text;
}

static const char *cards_in(const struct position *position, struct arena *arena, int deck, int pile)
{
    struct words names = {0};
    EACH_CARD (card, position, deck) {
        const int copies = card_now(position, card)->copies[pile];
        const char *name = card_of(position, card)->name;
        if (copies)
            words_add(arena, &names, copies == 1 ? name : arena_format(arena, "%s (x%d)", name, copies));
    }
    return words_join(arena, &names, NULL);
}

static void add_pins(struct text *text, const struct position *position, int deck, bool bottom, int viewer)
{
    struct words names = {0};
    for (const struct pin *pin = pins_of(position); pin < pins_of(position) + sequel_of(position)->pin_count;
         pin++) {
        if (home_of(position, pin->card) == deck && pin->bottom == bottom)
            words_add(text->arena, &names,
                      viewer == UMPIRE || ((unsigned)pin->known & VIEWER(viewer))
                          ? card_of(position, pin->card)->name
                          : "?");
    }
    if (names.count)
        text_format(text, "; %s: %s", bottom ? "at the bottom" : "on top",
                    words_join(text->arena, &names, NULL));
}

static void describe_deck(const struct position *position, int id, struct view *view)
{
    struct arena *arena = view->arena;
    const struct deck *deck = deck_of(position, id);
    struct text text = {.arena = arena};
    text_format(&text, "%d %s", ot_count_cards(position, id, PILE_DRAW),
                deck->aside ? "set aside" : "to draw");
    add_pins(&text, position, id, false, view->viewer);
    add_pins(&text, position, id, true, view->viewer);
    for (int seat = 0; seat < position->scenario->seat_count; seat++) {
        if (ot_count_cards(position, id, seat))
            text_format(&text, "; %s holds %d", seat_name(position, seat),
                        ot_count_cards(position, id, seat));
    }
    if (ot_count_cards(position, id, PILE_DISCARDS))
        text_format(&text, "; %s: %s", deck->cup ? "drawn" : "discards",
                    cards_in(position, arena, id, PILE_DISCARDS));
    if (ot_count_cards(position, id, PILE_OUT))
        text_format(&text, "; out of the game: %s", cards_in(position, arena, id, PILE_OUT));
    view_add_detail(view, &view->tracks, deck->name, "%s", text_string(&text));
}

void ot_describe_decks(const struct position *position, struct view *view)
{
    struct words events = {0};
    for (int deck = 0; deck < setup_of(position)->decks.count; deck++) {
        if (!*merged_into(position, deck))
            describe_deck(position, deck, view);
    }
    EACH_CARD (card, position, NONE) {
        if (card_sequel(position, card)->in_force)
            words_add(view->arena, &events, card_of(position, card)->name);
    }
    if (events.count)
        view_add_list(view, "Events in force", &events);
}

void ot_describe_hand(const struct position *position, int seat, struct view *view)
{
    if (ot_count_cards(position, NONE, seat))
        view_add_detail(view, &view->tracks,
                        arena_format(view->arena, "Hand of %s", seat_name(position, seat)), "%s",
                        cards_in(position, view->arena, NONE, seat));
}
