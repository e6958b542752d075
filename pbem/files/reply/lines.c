/* Finding a reply's lines, and judging where a mail program may have broken one. */
#include "lines.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Mail programs wrap between these widths, and nearly all from the usual one on. People break a line sooner.
 */
enum { NARROWEST_WRAP = 64, USUAL_WRAP = 70, WIDEST_WRAP = 80, NARROWEST_BREAK = 30 };

static int compare_number(const void *number, const void *line)
{
    return *(const int *)number - ((const struct reply_line *)line)->span.line;
}

struct reply_line *line_numbered(const struct reply_text *reply, int number)
{
    struct reply_line *line =
        bsearch(&number, reply->lines.items, (size_t)reply->lines.count, sizeof *line, compare_number);
    assert(line);
    return line;
}

struct line_range lines_of(const struct reply_text *reply, const struct block *block)
{
    struct reply_line *first = line_numbered(reply, block->ticket_span.line) + 1;
    return (struct line_range){first, (int)(line_numbered(reply, block->end.line) - first)};
}

const struct reply_line *line_above(const struct reply_text *reply, const struct reply_line *line)
{
    return line > reply->lines.items && line[-1].span.line + 1 == line->span.line ? line - 1 : NULL;
}

bool ends_sentence(const char *text)
{
    size_t length = strlen(text);
    while (length && strchr("\"')", text[length - 1]))
        length--;
    return length && strchr(".!?", text[length - 1]) && !g_str_has_suffix(text, "..");
}

bool is_chat(const char *text)
{
    return g_ascii_isupper(*text) && ends_sentence(text) && line_fits(" (I|you|we|me|sorry)\\b", text);
}

static int right_edge(const struct reply_line *line)
{
    return line->span.column - 1 + line->span.width;
}

/* The quotation marks of a reply may be added after its lines are wrapped. */
static bool would_pass(const struct reply_line *above, const struct reply_line *line, int column)
{
    const int word = count_characters(line->text, strcspn(line->text, " \t"));
    return above && above->breaks != BREAKS_OF_HTML && above->span.width <= WIDEST_WRAP &&
           right_edge(above) + 1 + word > column;
}

bool is_at_a_wrap(const struct reply_line *above, const struct reply_line *line)
{
    return would_pass(above, line, NARROWEST_WRAP);
}

/* Each doubt costs its writer a mail, so the less a line is written like an order, the less it takes. */
bool may_end_sentence(const struct reply_line *above, const struct reply_line *line)
{
    if (!above || above->breaks == BREAKS_OF_HTML)
        return false;
    const bool by_mail = above->breaks == BREAKS_OF_MAIL;
    const bool at_wrap = is_at_a_wrap(above, line);
    const bool stopped = ends_sentence(line->text);
    const bool ends_game = line_fits("^\\W*(resign|agree)\\b", line->text);
    /* A writer who closes one sentence closes the next, so a line with no stop below one is an order. */
    if (ends_sentence(above->text))
        return at_wrap && (stopped || (ends_game && by_mail));
    if (ends_game && (by_mail || at_wrap))
        return true;
    if (stopped)
        return at_wrap || (right_edge(above) > NARROWEST_BREAK && g_ascii_islower(*line->text));
    return by_mail && would_pass(above, line, strchr(line->text, ' ') ? USUAL_WRAP : NARROWEST_WRAP);
}

const struct block *reply_form_answered(const struct reply_text *reply, const struct block **rival)
{
    const struct block *nearest = NULL;
    int least = G_MAXINT;
    *rival = NULL;
    for (int i = 0; i < (reply->blocks_in_body ? reply->blocks_in_body : reply->blocks.count); i++) {
        const struct block *block = &reply->blocks.items[i];
        const int depth = line_numbered(reply, block->begin.line)->depth;
        if (!nearest || depth < least) {
            nearest = block;
            least = depth;
            *rival = NULL;
        } else if (depth == least &&
                   !(same_text(block->game, nearest->game) && same_text(block->seat, nearest->seat))) {
            *rival = block;
        }
    }
    return nearest;
}
