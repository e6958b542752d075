/* What was made of a player's lines, and whether that is sure enough to be played unasked. */
#include "claims.h"

#include <string.h>

#include "pbem/files/io/pattern.h"
#include "pbem/files/io/unicode.h"
#include "pbem/host/referee/as_read.h"

enum { MOST_SHOWN_ASIDE = 50, MOST_EXPLAINED = 5 };

static const char IN_THE_FORM[] =
    "to play the orders that were understood, put them between the form's first "
    "and last lines; or give the mail to 'pbem mail receive', which asks its sender";

void understand(const struct referee *referee, const struct claim *claim, const struct orders *orders,
                struct understanding *understood)
{
    const struct scenario *scenario = claim->hosted.match->terms.scenario;
    EACH (order, *orders) {
        const char *printed = order_print(referee->arena, scenario, order);
        const char *note = order_note(referee->arena, order);
        words_add(referee->arena, &understood->orders, printed);
        words_add(referee->arena, &understood->shown,
                  note ? arena_format(referee->arena, "%s   # %s", printed, note) : printed);
    }
    understood->as_read = as_read_data(referee, scenario, claim->block, orders);
}

/* NULL if the mistake is the whole line, or has no place in it. */
static const char *words_at(struct arena *arena, const struct diagnostic *mistake, const char *whole)
{
    const char *line = mistake->source_line;
    const long start = mistake->span.column - 1;
    const long end = line ? MIN(start + mistake->span.width, g_utf8_strlen(line, -1)) : 0;
    if (start < 0 || end <= start)
        return NULL;
    const char *words = clean_line(arena, arena_adopt(arena, g_utf8_substring(line, start, end), g_free));
    return strstr(words, whole) ? NULL : words;
}

static json_t *what_stopped(const struct referee *referee, const struct claim *claim,
                            const struct reply_line *line)
{
    const struct diagnostics *others = referee->diagnostics;
    struct diagnostics near = {.arena = referee->arena,
                               .file = others->file,
                               .source = others->source,
                               .included = others->included};
    const struct writer_of_orders writer = claim_writer(claim);
    struct loose_orders alone = {0};
    *LIST_ADD(referee->arena, alone.aside) = line;
    reply_explain_near_orders(&alone, &writer, &near);
    EACH (mistake, near.list) {
        if (!mistake->warning)
            return json_pack("{ss? ss}", "words", words_at(referee->arena, mistake, line->text), "why",
                             clean_line(referee->arena, mistake->message));
    }
    return json_null();
}

/* A line is read against all that the seat knows, so a reader who may not know that gets no reasons. */
void understand_aside(const struct referee *referee, const struct claim *claim,
                      struct understanding *understood)
{
    int room = is_kept_from_reader(referee, claim) ? 0 : MOST_EXPLAINED;
    understood->stops = json_keep(referee->arena, json_array());
    EACH (line, claim->loose.aside) {
        words_add(referee->arena, &understood->aside, (*line)->text);
        if (!room || understood->aside.count > MOST_SHOWN_ASIDE)
            continue;
        json_t *stop = what_stopped(referee, claim, *line);
        room -= json_is_object(stop);
        json_array_append_new(understood->stops, stop);
    }
}

bool is_cut(const char *line)
{
    return line_fits("^cut\\b", line);
}

/* Returns how many of the lines are not cuts, which are to be sent again in any case. */
static int add_keys(struct arena *arena, GHashTable *keys, const char *text)
{
    const struct words lines = words_split(arena, text, '\n');
    int count = 0;
    EACH (line, lines) {
        if (is_cut(*line))
            continue;
        g_hash_table_add(keys, (void *)fold_key(arena, *line, strlen(*line)));
        count++;
    }
    return count;
}

/* People answer a refusal with the one line that was wrong, and take the others for granted. */
static bool may_be_only_a_change(const struct claim *claim, const struct orders *orders)
{
    if (!claim->earlier || claim->earlier->form != claim->form.number)
        return false;
    SCOPED_ARENA(scratch);
    g_autoptr(GHashTable) earlier = g_hash_table_new(g_str_hash, g_str_equal);
    add_keys(&scratch, earlier, claim->earlier->orders);
    int missing = add_keys(&scratch, earlier, claim->earlier->received);
    EACH (line, claim->block->lines) {
        if (g_hash_table_contains(earlier, fold_key(&scratch, line->text, strlen(line->text))))
            return false;
    }
    EACH (order, *orders)
        missing -= order->verb != VERB_CUT;
    return missing > 0;
}

static const struct order *first_grave(const struct orders *orders)
{
    EACH (order, *orders) {
        if (order->verb == VERB_RESIGN || order->verb == VERB_AGREE)
            return order;
    }
    return NULL;
}

static enum query ask(const struct referee *referee, enum query query, struct span span, const char *message)
{
    diagnose(referee->diagnostics, span, "%s, so nothing is played", message)->help = IN_THE_FORM;
    return query;
}

enum query query_about(const struct referee *referee, const struct claim *claim, const struct orders *orders,
                       bool may_mend)
{
    const struct loose_orders *loose = &claim->loose;
    const struct order *grave = first_grave(orders);
    if (claim->is_trial || claim->confirmed)
        return QUERY_NONE;
    if (claim->is_merged)
        return ask(referee, QUERY_MERGED, claim->block->begin, "these orders are made of two mails");
    if (!loose->lines.count)
        return claim->earlier && *claim->earlier->orders && reply_is_yes(claim->reply)
                   ? ask(referee, QUERY_PARTIAL, claim->block->begin, "this mail has a yes, and other orders")
                   : QUERY_NONE;
    if (grave)
        return ask(referee, QUERY_GRAVE, grave->span, "outside a block, this order needs a yes");
    if (may_mend || may_be_only_a_change(claim, orders) || loose->change != CHANGE_UNSAID ||
        (claim->earlier && loose->doubt && !loose->aside.count))
        return ask(referee, QUERY_PARTIAL, loose->lines.items[0].span, "this may not be all of the orders");
    if (loose->aside.count)
        return ask(referee, QUERY_ASIDE, loose->aside.items[0]->span,
                   "this line is no order, and the orders beside it are in no block");
    return loose->doubt ? ask(referee, QUERY_DOUBT, loose->doubt->span, "this may be an order, or only talk")
                        : QUERY_NONE;
}

static void put_lines(json_t *data, const char *key, const struct words *lines, int most)
{
    json_t *list = json_put_array(data, key);
    for (int i = 0; i < MIN(lines->count, most); i++)
        json_array_append_new(list, json_string(lines->items[i]));
}

json_t *understanding_data(struct arena *arena, const struct understanding *understood)
{
    static const char *const queries[] = {
        [QUERY_MENDED] = "mended",   [QUERY_ASIDE] = "aside", [QUERY_GRAVE] = "grave",
        [QUERY_PARTIAL] = "partial", [QUERY_DOUBT] = "doubt", [QUERY_MERGED] = "merged"};
    json_t *data = json_keep(arena, json_object());
    put_lines(data, "lines", &understood->orders, G_MAXINT);
    put_lines(data, "noted_lines", &understood->shown, G_MAXINT);
    json_object_set(data, "as_read", understood->as_read ? understood->as_read : json_null());
    if (understood->query != QUERY_NONE)
        json_put_flag(json_put_object(data, "question"), queries[understood->query], true);
    if (understood->rest.count)
        put_lines(json_put_object(data, "rest"), "lines", &understood->rest, G_MAXINT);
    if (understood->mending && understood->mending->left_out.count)
        put_lines(json_put_object(data, "left_out"), "lines", &understood->mending->left_out, G_MAXINT);
    if (understood->omitted.count)
        put_lines(json_put_object(data, "omitted"), "lines", &understood->omitted, G_MAXINT);
    if (understood->aside.count) {
        json_t *aside = json_put_object(data, "set_aside");
        put_lines(aside, "lines", &understood->aside, MOST_SHOWN_ASIDE);
        json_t *items = json_put_array(aside, "items");
        for (int i = 0; i < MIN(understood->aside.count, MOST_SHOWN_ASIDE); i++)
            json_array_append_new(items, json_pack("{ss sO?}", "line", understood->aside.items[i], "stop",
                                                   json_array_get(understood->stops, (size_t)i)));
        for (size_t i = 0; i < json_array_size(understood->stops); i++) {
            if (json_is_object(json_array_get(understood->stops, i)))
                json_put_flag(data, "leaves_out_a_try", true);
        }
        json_put_int(aside, "more", MAX(understood->aside.count - MOST_SHOWN_ASIDE, 0));
    }
    return data;
}
