/* Choices in words, for forms and hints. */
#include "search.h"

#include "pbem/core/orders/choices.h"

const char *value_names(const struct scenario *scenario, struct arena *arena, int noun,
                        const struct value_list *values, const char *conjunction)
{
    struct words names = {0};
    EACH (value, *values)
        words_add(arena, &names, scenario_name(scenario, arena, noun, *value));
    return words_join(arena, &names, conjunction);
}

struct value_list question_choices(const struct question *question, struct order so_far, int slot)
{
    return choices_for(question->arena, &(struct trial){question->position, question->seat, &so_far, NULL},
                       slot);
}

bool question_allows(const struct question *question, struct order so_far)
{
    return can_be_finished(&(struct trial){question->position, question->seat, &so_far, NULL});
}

/* The first slot from `slot` on that is empty, and is among `wanted`; or NONE. */
static int next_empty(const struct search *search, int slot, unsigned wanted)
{
    for (; slot < search->slot_count; slot++) {
        if ((wanted & SLOT_BIT(slot)) && order_value(&search->order, slot, NONE) == NONE)
            return slot;
    }
    return NONE;
}

static void add_order_line(struct question *question, const struct order *order, order_remark *remark)
{
    const char *line = order_print(question->arena, question->position->scenario, order);
    const char *words = remark ? remark(question, order) : NULL;
    if (words)
        question_add_line(question, "%s  (%s)", line, words);
    else
        question_add_line(question, "%s", line);
}

bool question_list(struct question *question, struct order so_far, order_remark *remark)
{
    const struct scenario *scenario = question->position->scenario;
    const struct trial trial = {question->position, question->seat, &so_far, NULL};
    const struct search search = search_start(&trial);
    int slot = next_empty(&search, 0, ~search.optional);
    if (slot == NONE && order_is_legal(&trial)) {
        add_order_line(question, &so_far, remark);
        return true;
    }
    slot = slot == NONE ? next_empty(&search, 0, search.verb->may_need) : slot;
    if (slot == NONE)
        return false;

    const struct value_list values = choices_for(question->arena, &trial, slot);
    const int noun = search.slots[slot]->noun;
    if (values.count && !remark && noun != NONE && next_empty(&search, slot + 1, ~search.optional) == NONE) {
        const char *names = value_names(scenario, question->arena, noun, &values, "or");
        const struct order first = order_with(so_far, slot, values.items[0]);
        question_add_line(question, "%s", order_print_with(question->arena, scenario, &first, slot, names));
        return true;
    }
    bool any = false;
    EACH (value, values)
        any |= question_list(question, order_with(so_far, slot, *value), remark);
    return any;
}
