#include "pbem/files/reply/so_far.h"

#include <glib.h>
#include <string.h>

#include "pbem/core/wording/wording.h"

static struct block bare_lines(const struct reply_text *reply)
{
    struct block block = {.end = {1, 1, 0}};
    EACH (written, reply->lines) {
        struct line line;
        if (written->kind == LINE_REQUEST ||
            !line_read(reply->arena, written->text, strlen(written->text), written->span.line, &line))
            continue;
        line.span.column = written->span.column;
        *LIST_ADD(reply->arena, block.lines) = line;
        block.end = line.span;
    }
    return block;
}

static const struct block *only_block(const struct reply_text *reply, const char *game, const char *seat,
                                      struct diagnostics *diagnostics)
{
    const struct block *found = NULL;
    EACH (block, reply->blocks) {
        if (g_ascii_strcasecmp(block->game, game) || g_ascii_strcasecmp(block->seat, seat))
            continue;
        if (found)
            diagnose(diagnostics, block->begin, "this is a second block of orders for %s in %s", seat, game)
                ->help = "keep only the one that you are writing";
        found = block;
    }
    if (!found)
        diagnose(diagnostics, reply->blocks.items[0].begin, "no block here has orders for %s in %s", seat,
                 game);
    return diagnostics->errors ? NULL : found;
}

/* A plan or an `if` of one line is closed only by the line after it, so one is supposed, and then taken away.
 */
static struct orders_so_far parse_before_a_line(const struct block *block, const struct game *game, int seat,
                                                struct diagnostics *diagnostics)
{
    struct block longer = {.end = block->end};
    EACH (line, block->lines)
        *LIST_ADD(diagnostics->arena, longer.lines) = *line;
    *LIST_ADD(diagnostics->arena, longer.lines) = (struct line){"wait", .span = {block->end.line, 1, 0}};
    struct orders orders = block_read(&longer, game, seat, diagnostics);
    orders.count -= orders.count && orders.items[orders.count - 1].verb == VERB_WAIT;
    return (struct orders_so_far){orders, block->end};
}

struct orders_so_far reply_read_so_far(const char *text, const char *name, const struct game *game, int seat,
                                       struct diagnostics *diagnostics)
{
    const struct writer_of_orders writer = {game->position.scenario, seat, game};
    const struct reply_part part = {
        .name = diagnostics->file, .text = text, .breaks = BREAKS_OF_FILE, .may_be_pasted = true};
    struct reply_text *reply = reply_read("", &part, 1, diagnostics);
    if (diagnostics->errors)
        return (struct orders_so_far){0};
    if (!reply->blocks.count) {
        const struct block block = bare_lines(reply);
        return parse_before_a_line(&block, game, seat, diagnostics);
    }
    const struct block *block = only_block(reply, name, writer.scenario->seats[seat], diagnostics);
    if (!block)
        return (struct orders_so_far){0};
    return parse_before_a_line(reply_orders(reply, block, &writer, NULL), game, seat, diagnostics);
}
