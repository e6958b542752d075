/* Reads each `does`: orders that the scenario gives, in the words of the players' own (7.3). */
#include "load.h"

#include <string.h>

#include "pbem/core/orders/orders.h"

enum { MOST_SCRIPTS = 2000, MOST_LINES = 50 };

int ot_script_in(const struct loader *loader, struct node *entry, const char *source, bool of_result)
{
    struct node *node = cell(loader, entry, "does");
    if (node && loader->setup->scripts.count == MOST_SCRIPTS)
        diagnose(loader->diagnostics, node->key_span, "too many have a 'does': the limit is %d",
                 MOST_SCRIPTS);
    if (!node || loader->setup->scripts.count == MOST_SCRIPTS)
        return NONE;
    *LIST_ADD(loader->arena, loader->pending->scripts) = (struct pending_script){node, of_result};
    LIST_ADD(loader->arena, loader->setup->scripts)->source = source;
    return loader->setup->scripts.count - 1;
}

/* NULL if a scenario may give it. */
static const char *fault_of(const struct setup *setup, const struct order *order, bool of_result)
{
    if (order->verb >= MAX_VERBS || !(ot_verbs[order->verb].trait & SCRIPTED))
        return "only a player can give this order";
    if (ot_idle_verbs(setup) & VERB_BIT(order->verb))
        return "this scenario has nothing that this order could act on";
    if (of_result && (order->verb == ORDER_LOOK_UP || order->verb == ORDER_LOOK_UP_IF))
        return "a result cannot roll on a table, or the rolls might never end";
    const int track = order->verb == ORDER_ADD   ? order_value(order, SLOT_OBJECT, NONE)
                      : order->verb == ORDER_SET ? order_value(order, SLOT_SUBJECT, NONE)
                                                 : NONE;
    return track != NONE && !setup->tracks.items[track].each && order_value(order, TRACK_SEAT, NONE) != NONE
               ? "all seats share this track"
               : NULL;
}

/* A cell of a table has its orders on one line, with semicolons between them. */
static void read_orders(const struct loader *loader, struct node *node, bool of_result, struct script *script)
{
    const char *text = node_text(loader->diagnostics, node, "");
    for (const char *at = text; *(at += strspn(at, "; ")); at += strcspn(at, ";")) {
        const char *line = trimmed(loader->arena, at, strcspn(at, ";"));
        const struct span span = {node->span.line,
                                  node->span.column + count_characters(text, (size_t)(at - text)),
                                  text_width(line)};
        struct diagnostics *diagnostics = loader->diagnostics;
        struct order order;
        if (script->orders.count == MOST_LINES) {
            diagnose(diagnostics, span, "too many orders: the limit for one 'does' is %d", MOST_LINES);
            return;
        }
        if (!order_parse(loader->scenario, 0, line, span, &order, diagnostics)) {
            if (!order.count && diagnostics->list.count < DIAGNOSTICS_KEPT)
                diagnostics->list.items[diagnostics->list.count - 1].note =
                    "these orders are spelt as on the rules page, as in: add -1 to Supply";
            continue;
        }
        if (fault_of(loader->setup, &order, of_result))
            diagnose(diagnostics, span, "%s", fault_of(loader->setup, &order, of_result));
        order.text = order.text ? arena_copy(loader->arena, order.text) : NULL;
        script->rolls |= order.verb >= ORDER_ROLL && order.verb <= ORDER_LOOK_UP_IF;
        *LIST_ADD(loader->arena, script->orders) = order;
    }
}

/* A mistake in a name would be blamed again in each order that uses it, so these wait for all else to be
 * sound. */
void ot_load_scripts(const struct loader *loader)
{
    const bool is_sound = !loader->diagnostics->errors;
    for (int id = 0; is_sound && id < loader->setup->scripts.count; id++) {
        const struct pending_script *pending = &loader->pending->scripts.items[id];
        struct script *script = &loader->setup->scripts.items[id];
        const int errors = loader->diagnostics->errors;
        for (int i = 0, count = node_count_to(loader->diagnostics, pending->node, MOST_LINES); i < count; i++)
            read_orders(loader, node_item(pending->node, i), pending->of_result, script);
        if (!script->orders.count && loader->diagnostics->errors == errors)
            diagnose(loader->diagnostics, pending->node->span,
                     "expected an order here, such as: add 1 to a track");
        struct text words = {.arena = loader->arena};
        EACH (order, script->orders)
            text_format(&words, "%s%s", words.length ? "; " : "",
                        order_print(loader->arena, loader->scenario, order));
        script->words = text_string(&words);
    }
}

/* A piece that waits for an event needs one that places it. */
void ot_check_event_pieces(const struct loader *loader, struct node *pieces)
{
    const struct setup *setup = loader->setup;
    SCOPED_ARENA(scratch);
    bool *is_placed = ARENA_ARRAY(&scratch, bool, setup->pieces.count);
    EACH (script, setup->scripts) {
        EACH (order, script->orders) {
            EACH_ID (piece, order->verb == ORDER_PLACE ? order_ids(order, SLOT_SUBJECT) : (struct id_list){0})
                is_placed[piece] = true;
        }
    }
    const bool is_sound = !loader->diagnostics->errors;
    for (int piece = 0; piece < setup->pieces.count && is_sound; piece++) {
        if (setup->pieces.items[piece].arrives == BY_AN_EVENT && !is_placed[piece])
            diagnose(loader->diagnostics, node_item(pieces, piece)->span,
                     "%s arrives by an event, but no 'does' places it", setup->pieces.items[piece].name);
    }
}
