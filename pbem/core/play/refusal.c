#include "pbem/core/play/order.h"

bool refuse(struct refusal *why, const char *rule, const char *format, ...)
{
    if (!why)
        return false;
    va_list arguments;
    va_start(arguments, format);
    why->message = arena_vformat(why->arena, format, arguments);
    va_end(arguments);
    why->rule = rule;
    return false;
}

bool refuse_value(struct refusal *why, int slot, int32_t value, const char *rule, const char *format, ...)
{
    if (!why)
        return false;
    va_list arguments;
    va_start(arguments, format);
    why->message = arena_vformat(why->arena, format, arguments);
    va_end(arguments);
    why->rule = rule;
    refusal_point(why, slot, value);
    return false;
}

bool refuse_not_yours(struct refusal *why, int slot, int32_t value, const char *rule, const char *name)
{
    return refuse_value(why, slot, value, rule, "%s is not yours", name);
}

void refusal_note(struct refusal *why, const char *format, ...)
{
    if (!why)
        return;
    va_list arguments;
    va_start(arguments, format);
    why->note = arena_vformat(why->arena, format, arguments);
    va_end(arguments);
}

void refusal_help(struct refusal *why, const char *format, ...)
{
    if (!why)
        return;
    va_list arguments;
    va_start(arguments, format);
    why->help = arena_vformat(why->arena, format, arguments);
    va_end(arguments);
}

void refusal_needs_first(struct refusal *why, const char *format, ...)
{
    if (!why)
        return;
    va_list arguments;
    va_start(arguments, format);
    why->remedy = (struct remedy){REMEDY_FIRST, arena_vformat(why->arena, format, arguments)};
    va_end(arguments);
    refusal_help(why, "first write: %s", why->remedy.order);
}

bool refuse_out_of_reach(struct refusal *why, const char *rule, const char *unit, const char *place)
{
    if (why)
        why->remedy = (struct remedy){.kind = REMEDY_TOWARD};
    return refuse(why, rule, "%s cannot reach %s", unit, place);
}

void refusal_point(struct refusal *why, int slot, int32_t value)
{
    if (!why)
        return;
    why->slot = slot;
    why->value = value;
}

void refusal_depends_on_others(struct refusal *why)
{
    if (why)
        why->depends_on_others = true;
}

struct refusal refusal_new(struct arena *arena)
{
    return (struct refusal){.arena = arena, .slot = NONE, .value = NONE};
}

static struct span span_at_fault(const struct refusal *why, const struct order *order)
{
    struct span span = order->span;
    bool found = false;
    for (int i = 0; i < order->count; i++) {
        const struct term *term = &order->terms[i];
        if (term->slot != why->slot || !term->column || (why->value != NONE && term->value != why->value))
            continue;
        /* Of a name that is written twice, the last is at fault. */
        if (!found || why->value != NONE)
            span.column = term->column;
        span.width = term->column + term->width - span.column;
        found = true;
    }
    return span;
}

void refusal_report(const struct refusal *why, const struct order *order, struct diagnostics *diagnostics)
{
    struct diagnostic *error = diagnose(diagnostics, span_at_fault(why, order), "%s", why->message);
    error->rule = why->rule;
    error->note = why->note;
    error->help = why->help;
    error->remedy = why->remedy;
}

bool order_check_number(const struct order *order, int slot, int least, int most, const char *rule,
                        struct refusal *why)
{
    const int number = order_value(order, slot, 0);
    if (number >= least && number <= most)
        return true;
    refuse(why, rule, "expected a number from %d to %d, but found %d", least, most, number);
    refusal_point(why, slot, NONE);
    return false;
}
