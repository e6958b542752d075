/* The words by which an answer says that it only changes orders which were not played. */
#include "lines.h"

#include <string.h>

#include "pbem/core/orders/talk.h"

/* This keeps the patterns' work on a line within a fixed amount. */
enum { LONGEST_CHANGE = 1000 };

#define GAP "[\\s,.;:!-]+"
#define OPENING "^((?<yes>" YES_WORD ")" GAP "|(ok|okay|oh|oops|ah|right|fine|sorry|no)" GAP ")*"
#define EARLIER "(as (before|above|it was|they were|I (said|sent|wrote))|again|unchanged)"
#define SAME_ORDERS "(the )?same( orders( " EARLIER ")?| " EARLIER ")"
#define THE_REST                                                                                       \
    "((the )?(rest|others)|everything else|all else)( (is|are))? (" EARLIER "|fine|ok|good|the same)|" \
    "otherwise (" EARLIER "|the same)|(play|keep) the rest"

static const char LEAD[] =
    "(?<all>" OPENING "((?<adds>(and )?(also|add)|and|plus)" GAP "|"
    "(but|only|actually|I meant( just)?|" SAME_ORDERS ",? (but|except( that)?))" GAP "|"
    "(?(<yes>)|(?!))))";
static const char TAIL[] = "(?<all>((^|[,.;!] *| (?=and|then))((and|then|but) )*((?<adds>" SAME_ORDERS
                           ")|" THE_REST ")|( then)?,? instead)(,? (please|thanks))?[.!]*$)";
static const char INSTEAD[] = "^(?<head>.+?) instead[,.;!]";
/* These words stay, since they may stand for the order before: "Cav2 too". */
static const char AS_WELL[] = " (as well|too)[.!]*$";
/* "Make it 0706 for 51R", "0706 is fine", "Brussels then" */
static const char OTHER_PLACE[] = OPENING "((make it|try|to) )?(?<place>.+?)( (is|will be) (fine|ok|good))?"
                                          "( for (?<unit>[^.!]+?))?(,? then)?[.!]*$";
static const char WITHOUT_UNIT[] =
    "^(not|except|without|forget( about)?|cancel|skip|drop) (?<unit>[^.!]+)[.!]*$";

static bool is_an_order(const struct writer_of_orders *writer, const char *text)
{
    return order_likeness(writer->scenario, writer->seat, text, NULL) == IS_AN_ORDER;
}

/* Words that are an order only beside the earlier ones, put as one; or NULL. */
static const char *spelt_out(const struct reply_text *reply, const struct writer_of_orders *writer,
                             const char *text)
{
    const char *held = line_part(reply->arena, WITHOUT_UNIT, text, "unit");
    const char *place = line_part(reply->arena, OTHER_PLACE, text, "place");
    const char *named = line_part(reply->arena, OTHER_PLACE, text, "unit");
    const char *units = *held ? held : *named ? named : reply->refused_mover;
    const struct hints there = order_hints(writer->scenario, writer->seat, place);
    if (!units || !order_hints(writer->scenario, writer->seat, units).unit ||
        (!*held && (there.unit || there.names != 1)) || is_an_order(writer, *held ? text : place))
        return NULL;
    const char *order = *held ? arena_format(reply->arena, "%s holds", units)
                              : arena_format(reply->arena, "move %s to %s", units, place);
    return is_an_order(writer, order) ? order : NULL;
}

struct change_said change_in(const struct reply_text *reply, const struct writer_of_orders *writer,
                             const char *text)
{
    struct arena *arena = reply->arena;
    if (strlen(text) > LONGEST_CHANGE || is_bare_yes(text) || strchr(text, '?'))
        return (struct change_said){0};
    const char *lead = line_part(arena, LEAD, text, "all");
    const char *rest = text + strlen(lead);
    if (line_fits("^cut\\b", rest))
        return (struct change_said){0};
    const bool has_free_text = order_ends_in_text(writer->scenario, writer->seat, rest) ||
                               line_may_be_private(writer->scenario, rest);
    const char *tail = has_free_text ? "" : line_part(arena, TAIL, rest, "all");
    struct change_said said = {.has_yes = *line_part(arena, LEAD, text, "yes") != '\0',
                               .text = arena_copy_bytes(arena, rest, strlen(rest) - strlen(tail)),
                               .skipped = count_characters(text, strlen(lead))};
    const char *head = has_free_text ? "" : line_part(arena, INSTEAD, said.text, "head");
    if (*head)
        said.text = arena_format(arena, "%s%s", head, said.text + strlen(head) + strlen(" instead"));
    const char *order = spelt_out(reply, writer, said.text);
    if (order)
        said.text = order;
    if (*line_part(arena, LEAD, text, "adds") || (!has_free_text && line_fits(AS_WELL, said.text)) ||
        (*tail && *line_part(arena, TAIL, rest, "adds")))
        said.change = CHANGE_ADDS;
    else if (*lead || *tail || *head || order)
        said.change = CHANGE_REPLACES;
    return said;
}
