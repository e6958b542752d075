/* "Yes" and "no", where the form asks just such a question. */
#include "lines.h"

#include <string.h>

#include "pbem/core/wording/wording.h"

#define REST "\\b[\\s,.!:;-]*"
static const char YES[] = "^(" YES_WORD "|sure)" REST;
static const char NO[] = "^(no|nope|nah|not (now|yet|this (time|turn|one)))" REST;
static const char NO_MORE[] = "^((please|thanks|thank you|not (now|yet|this time))[\\s,.!]*)*$";
/* Something else in the mail that a yes or a no may be meant for. The form has the question itself. */
static const char OTHER_MATTER[] = "\\b(proposal|pause)\\b";

static struct question question_for(struct arena *arena, const struct writer_of_orders *writer)
{
    struct decision decision;
    struct game *game =
        writer->game && writer->seat < MAX_SEATS ? game_stand_in(arena, writer->game, writer->seat) : NULL;
    return game && game_decision(game, writer->seat, &decision)
               ? decision_question(arena, &game->position, &decision)
               : (struct question){0};
}

static bool quotes_another_matter(const struct reply_text *reply)
{
    EACH (line, reply->lines) {
        if (line->voice != VOICE_OWN &&
            (line_fits(OTHER_MATTER, line->text) || (!line->in_block && line_fits("\\w\\?", line->text))))
            return true;
    }
    return false;
}

/* NULL if the words have no one reading. */
static const char *order_meant(struct arena *arena, const struct writer_of_orders *writer, const char *text)
{
    const struct orders orders = read_in_position(arena, writer, text);
    return orders.count == 1 ? order_print(arena, writer->scenario, orders.items) : NULL;
}

struct yes_or_no yes_or_no_in(const struct reply_text *reply, const struct writer_of_orders *writer,
                              const struct reply_line *line)
{
    const bool is_yes = line_fits(YES, line->text);
    if (reply->follows_orders || line->voice != VOICE_OWN || strchr(line->text, '?') ||
        (!is_yes && !line_fits(NO, line->text)))
        return (struct yes_or_no){0};
    SCOPED_ARENA(scratch);
    const struct question question = question_for(&scratch, writer);
    const char *order = is_yes ? question.if_yes : question.if_no;
    if (!order)
        return (struct yes_or_no){0};
    g_autoptr(GRegex) regex = g_regex_new(is_yes ? YES : NO, G_REGEX_CASELESS, 0, NULL);
    g_autofree char *rest = g_regex_replace_literal(regex, line->text, -1, 0, "", 0, NULL);
    const bool is_bare = !rest || line_fits(NO_MORE, rest);
    const char *also = is_bare ? order : order_meant(&scratch, writer, rest);
    if (also && !same_text(also, order))
        return (struct yes_or_no){0};
    return (struct yes_or_no){arena_copy(reply->arena, order), also && !quotes_another_matter(reply)};
}
