/* The offer for a move vouches for its values, so that the engine does not check them. Here they are checked.
 */
#include "support/spoil.h"
#include "support/walk.h"

#include "../../../pbem/rules/open-table/state.h"
#include "../../../pbem/rules/open-table/vocabulary.h"
#include "pbem/core/orders/choices.h"

enum { ORDERS_PLAYED = 80 };

static bool is_listed(const struct value_list *values, int32_t value)
{
    EACH (other, *values) {
        if (*other == value)
            return true;
    }
    return false;
}

/* A place that the way has anyway is legal after "via", but is not offered. */
static bool is_on_the_way(const struct position *position, const struct order *order, int place)
{
    for (int i = 0; i < order->count; i++) {
        const struct term *term = &order->terms[i];
        if (place == (term->slot == SLOT_SUBJECT ? place_of(position, term->value) : term->value))
            return true;
    }
    return false;
}

static void assert_places_are_the_legal_ones(struct arena *arena, const struct trial *so_far, int slot,
                                             const struct value_list *choices)
{
    const struct position *position = so_far->position;
    for (int place = 0; place < position->scenario->board.places.count; place++) {
        const struct order order = order_with(*so_far->order, slot, place);
        const bool wanted = order_is_legal(&(struct trial){position, so_far->seat, &order, NULL}) &&
                            !is_on_the_way(position, so_far->order, place);
        REQUIRE(wanted == is_listed(choices, place), "'%s' is %s",
                order_print(arena, position->scenario, &order), wanted ? "not offered" : "offered");
    }
}

static void assert_pieces_are_those_with_a_move(struct arena *arena, const struct trial *so_far,
                                                const struct value_list *choices)
{
    const struct position *position = so_far->position;
    for (int piece = 0; piece < setup_of(position)->pieces.count; piece++) {
        const struct order longer = order_with(*so_far->order, SLOT_SUBJECT, piece);
        bool wanted = false;
        for (int place = 0; place < position->scenario->board.places.count && !wanted; place++) {
            const struct order order = order_with(longer, SLOT_OBJECT, place);
            wanted = order_is_legal(&(struct trial){position, so_far->seat, &order, NULL});
        }
        REQUIRE(wanted == is_listed(choices, piece), "%s is %s",
                scenario_name(position->scenario, arena, NOUN_PIECE, piece),
                wanted ? "not offered" : "offered");
    }
}

/* Builds a move of one or two pieces by up to two places, and returns the number of lists that it checked. */
static int check_a_move(const struct position *position, int seat, struct random *random)
{
    SCOPED_ARENA(arena);
    static const int slots[] = {SLOT_SUBJECT, SLOT_SUBJECT, SLOT_OBJECT, SLOT_VIA, SLOT_VIA};
    struct order order = order_of(ORDER_MOVE);
    const struct trial so_far = {position, seat, &order, NULL};
    int checked = 0;
    for (int i = random_below(random, 2); i < COUNT_OF(slots); i++) {
        const struct value_list choices = choices_for(&arena, &so_far, slots[i]);
        if (slots[i] == SLOT_SUBJECT) {
            assert_pieces_are_those_with_a_move(&arena, &so_far, &choices);
        } else {
            assert_places_are_the_legal_ones(&arena, &so_far, slots[i], &choices);
            checked++;
        }
        if (!choices.count)
            break;
        order_add(&order, slots[i], choices.items[random_below(random, choices.count)]);
    }
    return checked;
}

static void check_moves_in_bot_games(const struct scenario *scenario)
{
    SCOPED_ARENA(arena);
    struct random random = random_start(1, 0);
    const struct dice dice = practice_dice(&random);
    struct effects effects = {.dice = &dice};
    struct game *game = game_new(&arena, scenario, scenario->rules->revision);
    int checked = 0;
    for (int played = 0; played < ORDERS_PLAYED; played++) {
        SCOPED_ARENA(scratch);
        struct decision decision;
        while (!play_to_decision(game, &effects, &decision))
            game = game_new(&arena, scenario, scenario->rules->revision);
        const struct position *position = &game_bare_stand_in(&scratch, game, decision.seat)->position;
        checked += check_a_move(position, decision.seat, &random);
        struct order order;
        scenario->rules->bot(position, &decision, &random, &order);
        game_apply(game, decision.seat, &order, SOURCE_FILE, &effects);
    }
    assert_true(checked > 0);
}

static void a_move_is_offered_just_the_pieces_and_places_that_are_legal(void **state)
{
    (void)state;
    static const char *const variants[][3] = {
        {"alder-crossing", "zones: rigid", "zones: rigid"},
        {"alder-crossing", "zones: rigid", "zones: locked"},
        {"alder-crossing", "zones: rigid", "zones: stop, enemies: ignored"},
        {"alder-crossing", "zones: rigid", "enemies: stop"},
        {"alder-crossing", "ownership: yes, movement: yes, one_step: yes, ", ""},
        {"three-crowns", "stacking: 3", "stacking: 3, zones: stop"},
        {"three-crowns", "movement: yes, ", "zones: stop, "},
        {"three-crowns", "movement: yes, ", ""},
    };
    for (int i = 0; i < COUNT_OF(variants); i++) {
        SCOPED_ARENA(arena);
        struct diagnostics diagnostics = {.arena = &arena};
        const struct scenario *scenario =
            scenario_changed(variants[i][0], variants[i][1], variants[i][2], &diagnostics);
        REQUIRE(scenario, "%s", diagnostics_print(&diagnostics, false));
        check_moves_in_bot_games(scenario);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_is_offered_just_the_pieces_and_places_that_are_legal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
