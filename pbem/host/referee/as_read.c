#include "pbem/host/referee/as_read.h"

#include <string.h>

#include "pbem/files/io/unicode.h"
#include "pbem/host/journal/readings.h"

/* The end of a plan or an `if` of one line is supplied with the line below it. */
static bool is_supplied(const struct order *order, const struct order *end)
{
    return (order->verb == VERB_END_IF || order->verb == VERB_END_PLAN) && order + 1 < end;
}

const char *order_note(struct arena *arena, const struct order *order)
{
    return order->left_out      ? arena_format(arena, "without %s", order->left_out)
           : order->phase_ended ? arena_format(arena, "ends %s", order->phase_ended)
                                : NULL;
}

static void add_line(json_t *lines, const struct scenario *scenario, const struct line *line,
                     const struct order *first, const struct order *end)
{
    SCOPED_ARENA(scratch);
    struct text plain = {.arena = &scratch};
    struct text noted = {.arena = &scratch};
    bool leaves_out = false;
    for (const struct order *order = first; order < end; order++) {
        if (!plain.length && is_supplied(order, end))
            continue;
        const char *printed =
            arena_format(&scratch, "%s%s", plain.length ? "; " : "", order_print(&scratch, scenario, order));
        const char *note = order_note(&scratch, order);
        text_add(&plain, printed);
        text_add(&noted, note ? arena_format(&scratch, "%s (%s)", printed, note) : printed);
        leaves_out |= order->left_out != NULL;
    }
    if (leaves_out || (!same_text(text_string(&plain), line->text) &&
                       !same_text(fold_key(&scratch, text_string(&plain), plain.length),
                                  fold_key(&scratch, line->text, strlen(line->text)))))
        json_array_append_new(lines,
                              json_pack("{ss ss}", "written", line->text, "read_as", text_string(&noted)));
}

static int compare_lines(const void *a, const void *b)
{
    return ((const struct order *)a)->span.line - ((const struct order *)b)->span.line;
}

/* A line that speaks of "the rest" may have its orders after those of the lines below it. */
static const struct order *in_order_of_lines(struct arena *arena, const struct orders *orders)
{
    const size_t size = sizeof *orders->items;
    for (int i = 1; i < orders->count; i++) {
        if (compare_lines(&orders->items[i - 1], &orders->items[i]) > 0) {
            GArray *sorted = g_array_append_vals(g_array_new(FALSE, FALSE, (guint)size), orders->items,
                                                 (guint)orders->count);
            g_array_sort(sorted, compare_lines);
            return arena_adopt(arena, g_array_free(sorted, FALSE), g_free);
        }
    }
    return orders->items;
}

json_t *as_read_data(const struct referee *referee, const struct scenario *scenario,
                     const struct block *block, const struct orders *orders)
{
    if (!orders->count)
        return NULL;
    SCOPED_ARENA(scratch);
    json_t *data = json_keep(referee->arena, json_object());
    json_t *lines = json_put_array(data, "lines");
    const struct order *next = in_order_of_lines(&scratch, orders);
    const struct order *end = next + orders->count;
    EACH (line, block->lines) {
        const struct order *first = next;
        while (next < end && (next->span.line < line->span.line || block_line_has(block, line, next->span)))
            next++;
        add_line(lines, scenario, line, first, next);
    }
    return json_array_size(lines) ? data : NULL;
}

json_t *as_read_since(const struct referee *referee, const struct hosted_game *hosted, int viewer, int since)
{
    const struct match *match = hosted->match;
    const char *stored =
        viewer < MAX_SEATS ? journal_reading(referee->journal, hosted->id,
                                             match->terms.scenario->seats[viewer], since + 1, match->entries)
                           : NULL;
    json_t *data = stored ? json_loads(stored, 0, NULL) : NULL;
    return data ? json_keep(referee->arena, data) : NULL;
}
