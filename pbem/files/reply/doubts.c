/* The lines that stop a file, because they may not do what their writer meant. */
#include "lines.h"

#include <string.h>

#include "pbem/core/orders/talk.h"
#include "pbem/core/wording/wording.h"

struct inquiry {
    const struct reply_text *reply;
    const struct writer_of_orders *writer;
    const struct orders *orders;
    struct diagnostics *diagnostics;
};

static bool has_move(const struct inquiry *inquiry)
{
    bool found = false;
    EACH (order, *inquiry->orders)
        found |= order_kind(inquiry->writer->scenario->rules, order) == VERB_PLAY;
    return found;
}

static bool has_move_or_cut(const struct inquiry *inquiry)
{
    bool found = has_move(inquiry);
    EACH (order, *inquiry->orders)
        found |= order->verb == VERB_CUT;
    return found;
}

/* A `done` is understood after moves or a cut, and a copy of an order adds nothing. */
static bool is_said_already(const struct inquiry *inquiry, const struct order *stray)
{
    bool said = stray->verb == VERB_DONE && has_move_or_cut(inquiry);
    EACH (order, *inquiry->orders)
        said = said || (!order->in_plan && order_equal(order, stray));
    return said;
}

/* Our mails show orders behind a colon, so that they are never live. */
static enum likeness likeness_outside(const struct writer_of_orders *writer, const struct reply_line *line,
                                      struct order *order)
{
    if (line->kind == LINE_FRAME || *line->text == ':' || is_idiom(line->text) ||
        (is_chat(line->text) && !line_may_be_private(writer->scenario, line->text)))
        return LIKE_NO_ORDER;
    return order_likeness(writer->scenario, writer->seat, line->text, order);
}

static void report_stray(const struct inquiry *inquiry, const struct reply_line *line)
{
    struct diagnostic *error = diagnose(inquiry->diagnostics, line->span,
                                        "this line reads as an order, but it is outside the block");
    error->note = "only what stands between BEGIN ORDERS and END ORDERS is played";
    error->help = "move it there; or if it is only a remark, add the line 'for real' to your orders";
}

/* False if the line is no order. */
static bool check_stray(const struct inquiry *inquiry, const struct reply_line *line)
{
    struct order order = {.verb = VERB_UNREADABLE};
    struct wish wish;
    const struct reply_line *above = line_above(inquiry->reply, line);
    if (line->kind == LINE_REQUEST ||
        (inquiry->orders->count && inquiry->orders->items[0].span.line == line->span.line))
        return true;
    if (above && above->kind == LINE_PROSE && above->voice == line->voice && !ends_sentence(above->text) &&
        !g_str_has_suffix(above->text, ":") && is_at_a_wrap(above, line) &&
        likeness_outside(inquiry->writer, above, NULL) == LIKE_NO_ORDER)
        return false;
    const bool asks_for_time = wish_read(line->text, &wish) && wish.kind == WISH_TIME;
    if (!asks_for_time && likeness_outside(inquiry->writer, line, &order) == LIKE_NO_ORDER)
        return false;
    if (order.verb != VERB_UNREADABLE && is_said_already(inquiry, &order))
        return true;
    if (is_plain_courtesy(inquiry->writer, line->text) || is_vague_pass(inquiry->writer, line->text) ||
        (has_move_or_cut(inquiry) && is_worded_pass(inquiry->writer, line->text)))
        return true;
    report_stray(inquiry, line);
    return true;
}

static void report_too_much(const struct inquiry *inquiry, const struct reply_line *line)
{
    struct diagnostic *error =
        diagnose(inquiry->diagnostics, line->span, "too much text outside the block: the limit is 32 KiB");
    error->note = "pbem reads all of it, in case there is an order in it";
    error->help = "shorten it; or if it has no orders, add the line 'for real' to your orders";
}

/* In a quotation, what was typed cannot be told from what is quoted, except just beside the form. */
static void check_beside(const struct inquiry *inquiry, const struct reply_line *marker, int step)
{
    const struct reply_line *first = inquiry->reply->lines.items;
    size_t tried = 0;
    for (int i = (int)(marker - first) + step; i >= 0 && i < inquiry->reply->lines.count; i += step) {
        if (first[i].in_block || first[i].voice == VOICE_OWN || first[i].is_loose_order ||
            !check_stray(inquiry, &first[i]))
            return;
        tried += strlen(first[i].text);
        if (tried > MOST_WORDED_BYTES) {
            report_too_much(inquiry, &first[i]);
            return;
        }
    }
}

/* Whoever gave the block those lines has dealt with the rest of the writer's own. */
static bool is_loose(const struct reply_text *reply, const struct block *block)
{
    return block->lines.count && line_numbered(reply, block->lines.items[0].span.line)->is_loose_order;
}

/* The writer's own lines outside the blocks; or none, with a mistake, if they are too much to try. A line
 * that comes again below the same line is read the same, and so is left out. */
static struct reply_lines lines_to_try(struct arena *arena, const struct inquiry *inquiry)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    struct reply_lines lines = {0};
    size_t bytes = 0;
    EACH (line, inquiry->reply->lines) {
        if (line->in_block || line->voice != VOICE_OWN)
            continue;
        const struct reply_line *above = line_above(inquiry->reply, line);
        above = above && above->kind == LINE_PROSE && above->voice == VOICE_OWN ? above : NULL;
        if (!g_hash_table_add(seen, g_strdup_printf("%d %d %s\n%s", line->kind, line->breaks, line->text,
                                                    above ? above->text : "")))
            continue;
        *LIST_ADD(arena, lines) = line;
        bytes += *line->text == '#' ? 0 : strlen(line->text);
        if (bytes > MOST_WORDED_BYTES) {
            report_too_much(inquiry, line);
            return (struct reply_lines){0};
        }
    }
    return lines;
}

static void check_outside(const struct inquiry *inquiry, const struct block *block)
{
    const struct line_range lines = lines_of(inquiry->reply, block);
    check_beside(inquiry, lines.items - (block->ticket_span.line == block->begin.line ? 1 : 2), -1);
    check_beside(inquiry, lines.items + lines.count, 1);
    if (is_loose(inquiry->reply, block))
        return;
    SCOPED_ARENA(scratch);
    const struct reply_lines own = lines_to_try(&scratch, inquiry);
    int answers_to_try = has_move(inquiry) ? 0 : MOST_ANSWERS_TRIED;
    EACH (line, own) {
        if (inquiry->diagnostics->errors <= DIAGNOSTICS_KEPT && !check_stray(inquiry, *line) &&
            answers_to_try-- > 0 && is_bare_answer(inquiry->writer, (*line)->text))
            report_stray(inquiry, *line);
    }
}

/* A request whose time cannot be read has been taken for an order that does not exist. */
static void explain_time(const struct inquiry *inquiry, const struct reply_line *line)
{
    static const char request[] = "more time ";
    if (g_ascii_strncasecmp(line->text, request, strlen(request)) != 0)
        return;
    const char *mistake = duration_mistake(line->text + strlen(request));
    EACH (error, inquiry->diagnostics->list) {
        if (mistake && error->span.line == line->span.line) {
            error->message =
                arena_format(inquiry->diagnostics->arena, "this time cannot be taken: %s", mistake);
            error->help = "write it as: more time 2d, more time 36h or more time 1 week";
        }
    }
}

static void check_inside(const struct inquiry *inquiry, const struct reply_line *line)
{
    struct diagnostic *error;
    if (line->kind == LINE_ORDER) {
        explain_time(inquiry, line);
    } else if (line->kind == LINE_DOUBTFUL_END) {
        error =
            diagnose(inquiry->diagnostics, line->span,
                     "this may be an order, or the end of the line above, which a mail program has wrapped");
        error->help = "if it is an order, put an empty line above it; if not, make the line above shorter";
    } else if (line->kind == LINE_UNTRIED_END) {
        error = diagnose(inquiry->diagnostics, line->span,
                         "too much wrapped text in the block: the limit is 32 KiB");
        error->help = "say less, or give each line a 'say' of its own";
    } else if (line->kind == LINE_ON_COMMENT) {
        error = diagnose(inquiry->diagnostics, line->span,
                         "there is an order at the end of this comment of the form");
        error->help = "put it on a line of its own, with no # in front";
    }
}

/* A wording or a repair may pass over what stands before the `say`, as in "privately, say hello". */
static void check_audience(const struct inquiry *inquiry, const struct block *block, const struct order *say)
{
    const struct scenario *scenario = inquiry->writer->scenario;
    if (talk_read(scenario, say->text).kind != TALK_PUBLIC)
        return;
    EACH (line, block->lines) {
        if (line->span.line == say->span.line && !line_fits("^say\\b", line->text) &&
            line_may_be_private(scenario, line->text))
            diagnose(inquiry->diagnostics, say->span, "every seat would read this, so it is not sent")->help =
                "to keep it private, write: say to SEAT, SEAT: TEXT";
    }
}

void reply_check(const struct reply_text *reply, const struct block *block,
                 const struct writer_of_orders *writer, const struct orders *orders,
                 struct diagnostics *diagnostics)
{
    const struct inquiry inquiry = {reply, writer, orders, diagnostics};
    const struct line_range lines = lines_of(reply, block);
    EACH (line, lines)
        check_inside(&inquiry, line);
    EACH (order, *orders) {
        if (order->verb == VERB_SAY && block->lines.count <= MOST_WORDED_LINES)
            check_audience(&inquiry, block, order);
    }
    if (!is_for_real(reply))
        check_outside(&inquiry, block);
}

bool reply_has_strays(const struct reply_text *reply, const struct block *block,
                      const struct writer_of_orders *writer, const struct orders *orders)
{
    SCOPED_ARENA(scratch);
    struct diagnostics strays = {.arena = &scratch};
    if (!is_for_real(reply))
        check_outside(&(struct inquiry){reply, writer, orders, &strays}, block);
    return strays.errors > 0;
}
