#include "search.h"

#include <assert.h>
#include <limits.h>

#include "pbem/core/orders/choices.h"

struct search search_start(const struct trial *so_far)
{
    const struct scenario *scenario = so_far->position->scenario;
    struct search search = {.position = so_far->position,
                            .seat = so_far->seat,
                            .verb = verb_of(scenario->rules, so_far->order->verb),
                            .order = *so_far->order};
    const struct pattern *pattern = pattern_of(scenario, so_far->order->verb);
    search.optional = pattern_optional_slots(pattern);
    EACH (element, pattern->elements) {
        if (element->slot != NONE)
            search.slots[search.slot_count++] = element;
    }
    return search;
}

static struct offer offer_for(struct arena *arena, const struct search *search, int slot,
                              enum purpose purpose)
{
    const struct element *element = search->slots[slot];
    struct offer offer = {.position = search->position,
                          .seat = search->seat,
                          .order = &search->order,
                          .slot = slot,
                          .arena = arena,
                          .to_make_legal = purpose == TO_MAKE_LEGAL,
                          .one_will_do = purpose != TO_LIST,
                          .noun = element->noun,
                          .choice_count = element->spellings.count};
    if (search->order.count < ORDER_MAX_TERMS)
        (search->verb->offer ? search->verb->offer : offer_all)(&offer);
    return offer;
}

static bool finishes_with(struct search *search, int slot, int32_t value, int first_open)
{
    order_add(&search->order, slot, value);
    const bool finishes = search_finishes(search, first_open);
    search->order.count--;
    return finishes;
}

struct choices search_choices(struct arena *arena, struct search *search, int slot, int first_open,
                              enum purpose purpose, const struct value_set *known)
{
    SCOPED_ARENA(scratch);
    const struct offer offer = offer_for(&scratch, search, slot, purpose);
    const int most = purpose == TO_LIST ? INT_MAX : 1;
    struct choices choices = {.is_point = offer.of_points};
    struct value_set tried = {0};
    for (int i = 0; i < offer.listed.count && choices.listed.count < most; i++) {
        const int32_t value = offer.listed.items[i];
        if ((known && value_set_has(known, value)) || value_set_has(&tried, value))
            continue;
        value_set_add(&scratch, &tried, value);
        if (offer.all_legal || finishes_with(search, slot, value, first_open))
            *LIST_ADD(arena, choices.listed) = value;
    }
    for (int i = 0; i < offer.examples.count && !choices.has_example && choices.listed.count < most; i++) {
        choices.example = offer.examples.items[i];
        choices.has_example = finishes_with(search, slot, choices.example, first_open);
    }
    return choices;
}

static bool is_filled(const struct search *search, int slot)
{
    for (int i = 0; i < search->order.count; i++) {
        if (search->order.terms[i].slot == slot)
            return true;
    }
    return search->slots[slot]->kind == ELEMENT_TEXT && search->order.text;
}

static bool finishes_when_filled(struct search *search, int slot, enum purpose purpose)
{
    if (search->slots[slot]->kind == ELEMENT_TEXT) {
        search->order.text = "anything";
        const bool finishes = search_finishes(search, slot + 1);
        search->order.text = NULL;
        return finishes;
    }
    SCOPED_ARENA(scratch);
    const struct choices choices = search_choices(&scratch, search, slot, slot, purpose, NULL);
    return choices.listed.count || choices.has_example;
}

/* Trying every value at every length would take time that doubles with each name. */
static bool finishes_when_longer(struct search *search, int slot)
{
    SCOPED_ARENA(scratch);
    const struct offer offer = offer_for(&scratch, search, slot, TO_MAKE_LEGAL);
    return offer.listed.count && finishes_with(search, slot, offer.listed.items[0], slot);
}

bool search_finishes(struct search *search, int slot)
{
    if (slot == search->slot_count)
        return order_is_legal(&(struct trial){search->position, search->seat, &search->order, NULL});
    const bool may_need = (search->verb->may_need & SLOT_BIT(slot)) != 0;
    if (is_filled(search, slot))
        return search_finishes(search, slot + 1) ||
               (may_need && search->slots[slot]->list && finishes_when_longer(search, slot));
    if (search->optional & SLOT_BIT(slot))
        return search_finishes(search, slot + 1) ||
               (may_need && finishes_when_filled(search, slot, TO_MAKE_LEGAL));
    return finishes_when_filled(search, slot, TO_FIND_ONE);
}

struct value_list choices_for(struct arena *arena, const struct trial *so_far, int slot)
{
    struct search search = search_start(so_far);
    return search_choices(arena, &search, slot, 0, TO_LIST, NULL).listed;
}

bool can_be_finished(const struct trial *so_far)
{
    struct search search = search_start(so_far);
    return search_finishes(&search, 0);
}

/* Adds one of the offered values after which the order can be finished. Only a few are tried. */
static bool add_at_random(struct search *search, int slot, struct random *random)
{
    enum { MOST_TRIES = 6 };
    SCOPED_ARENA(scratch);
    const struct offer offer = offer_for(&scratch, search, slot, TO_LIST);
    const int count = offer.listed.count + offer.examples.count;
    for (int tries = lesser(count, MOST_TRIES); tries > 0; tries--) {
        const int at = random_below(random, count);
        const int32_t value =
            at < offer.listed.count ? offer.listed.items[at] : offer.examples.items[at - offer.listed.count];
        if (finishes_with(search, slot, value, slot)) {
            order_add(&search->order, slot, value);
            return true;
        }
    }
    return false;
}

bool finish_at_random(const struct position *position, int seat, struct order *order, int slot,
                      struct random *random)
{
    assert(slot >= 0);
    struct search search = search_start(&(struct trial){position, seat, order, NULL});
    for (; slot < search.slot_count; slot++) {
        const bool optional = (search.optional & SLOT_BIT(slot)) != 0;
        if (optional && random_below(random, 3) && search_finishes(&search, slot + 1))
            continue;
        if (search.slots[slot]->kind == ELEMENT_TEXT || (!add_at_random(&search, slot, random) && !optional))
            return false;
        for (bool more = search.slots[slot]->list && !optional; more;)
            more = random_below(random, 2) && add_at_random(&search, slot, random);
    }
    *order = search.order;
    return order_is_legal(&(struct trial){position, seat, order, NULL});
}
