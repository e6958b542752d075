/* The units that a seat is to order. */
#include "pbem/documents/report/short.h"

#include <glib.h>
#include <string.h>

#include "pbem/core/orders/choices.h"

/* No picture could show more, and the search for their orders would be long. */
enum { MOST_UNITS_SEARCHED = 200 };

/* The noun of a verb's slot, if it is for units; else NONE. */
static int unit_noun_of(const struct scenario *scenario, int verb, int slot)
{
    const char *brace = strchr(scenario->rules->verbs[verb].pattern, '{');
    for (; brace && slot > 0; slot--)
        brace = strchr(brace + 1, '{');
    for (int noun = 0; brace && noun < scenario->noun_count; noun++) {
        const char *rest = after_prefix(brace + 1, scenario->nouns[noun].key);
        if (scenario->nouns[noun].subject && rest && strchr("+}", *rest))
            return noun;
    }
    return NONE;
}

struct unit_search {
    struct arena *arena;
    const struct position *position;
    int seat;
    GHashTable *names;
};

/* An offer may rely on the slots before its own, so those are filled in every way. */
static void add_units(const struct unit_search *search, struct order order, int slot, int unit_slot)
{
    const struct scenario *scenario = search->position->scenario;
    const int noun = unit_noun_of(scenario, order.verb, unit_slot);
    if (noun == NONE)
        return;
    const struct value_list values =
        choices_for(search->arena, &(struct trial){search->position, search->seat, &order, NULL}, slot);
    EACH (value, values) {
        if (slot < unit_slot)
            add_units(search, order_with(order, slot, *value), slot + 1, unit_slot);
        else
            g_hash_table_add(search->names, (char *)scenario_name(scenario, search->arena, noun, *value));
    }
}

/* Most orders start with their units. Where none does, they come second, as in "attack PLACE with UNITS". */
struct words units_to_order(struct arena *arena, const struct stand_in *stand_in, const struct view *view)
{
    const struct match *match = stand_in_match(stand_in);
    const struct scenario *scenario = match->terms.scenario;
    const int seat = stand_in_viewer(stand_in);
    struct words own = {0};
    struct words ordered = {0};
    struct decision decision;
    EACH (piece, view->pieces) {
        if (piece->seat == seat && piece->on_board)
            words_add(arena, &own, piece->name);
    }
    if (own.count > MOST_UNITS_SEARCHED || !match->waiting[seat] || match->game->held ||
        !game_decision(match->game, seat, &decision))
        return ordered;
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    const struct unit_search search = {arena, &match->game->position, seat, names};
    for (int unit_slot = 0; unit_slot < 2 && !ordered.count; unit_slot++) {
        for (int verb = 0; verb < scenario->rules->verb_count; verb++) {
            if (decision_takes(scenario->rules, &decision, verb) && !(scenario->idle_verbs & VERB_BIT(verb)))
                add_units(&search, order_of(verb), 0, unit_slot);
        }
        EACH (name, own) {
            if (g_hash_table_contains(names, *name))
                words_add(arena, &ordered, *name);
        }
    }
    return ordered;
}
