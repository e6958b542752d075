/* A mail program that wraps a form's comment leaves its end on a line with no #. That end is dropped only
 * where the pieces spell one of the form's own comments, so an order is never lost this way. */
#include "ticket.h"

#include <string.h>

static const char *key_of(struct arena *arena, const char *text)
{
    return fold_spelling(arena, text, strlen(text));
}

static bool may_be_wrapped(const struct referee *referee, const struct claim *claim)
{
    bool follows_comment = false;
    EACH (line, claim->block->lines)
        follows_comment |= line->comment_above != NULL;
    return follows_comment && (claim->state == TICKET_LIVE || rank_of(referee, claim) != RANK_REPEAT);
}

/* The lines of the form that this block answers, with no spaces. */
static struct words comments_of(const struct referee *referee, const struct claim *claim)
{
    struct campaign then = claim->campaign;
    if (claim->state == TICKET_SPENT &&
        !referee_recall(referee, &claim->campaign, claim->form.spent_by - 1, &then, NULL))
        return (struct words){0};
    const struct renderer renderer = referee_renderer(referee, &then);
    struct words lines = words_split(referee->arena, form_text(&renderer, then.match, claim->seat, ""), '\n');
    EACH (line, lines)
        *line = key_of(referee->arena, *line);
    return lines;
}

/* A # within the comment makes a comment of the rest of its piece. */
static bool is_used_up(const char *rest)
{
    return !*rest || *rest == '#';
}

/* How many lines from `first` complete the comment above it; 0 if they do not. */
static int pieces_of_comment(struct arena *arena, const struct block *block, int first,
                             const struct words *comments)
{
    const struct line *lines = block->lines.items;
    const char *start = lines[first].comment_above ? key_of(arena, lines[first].comment_above) : "#";
    if (same_text(start, "#"))
        return 0;
    EACH (comment, *comments) {
        const char *rest = after_prefix(*comment, start);
        int next = first;
        for (; rest && !is_used_up(rest) && next < block->lines.count; next++)
            rest = after_prefix(rest, key_of(arena, lines[next].text));
        if (rest && is_used_up(rest) && next > first)
            return next - first;
    }
    return 0;
}

const struct block *without_wrapped_comments(const struct referee *referee, const struct claim *claim)
{
    const struct block *block = claim->block;
    if (!may_be_wrapped(referee, claim))
        return block;
    const struct words comments = comments_of(referee, claim);
    struct block *tidy = arena_copy_bytes(referee->arena, block, sizeof *block);
    memset(&tidy->lines, 0, sizeof tidy->lines);
    for (int i = 0; i < block->lines.count;) {
        const int pieces = pieces_of_comment(referee->arena, block, i, &comments);
        if (!pieces)
            *LIST_ADD(referee->arena, tidy->lines) = block->lines.items[i];
        i += MAX(pieces, 1);
    }
    return tidy;
}
