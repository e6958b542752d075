/* The words by which an answer says that it only changes orders which were not played. */
#include "lines.h"

#include <string.h>

#include "pbem/core/orders/talk.h"
#include "pbem/core/wording/amending.h"

/* This keeps the patterns' work on a line within a fixed amount. */
enum { LONGEST_CHANGE = 1000 };

#define GAP "[\\s,.;:!-]+"
#define OPENING "^((?<yes>" YES_WORD ")" GAP "|(ok|okay|oh|oops|ah|right|fine|sorry|no)" GAP ")*"
#define EARLIER "(as (before|above|it was|they were|I (said|sent|wrote))|again|unchanged)"
#define SAME_ORDERS "(the )?same( orders( " EARLIER ")?| " EARLIER ")"
#define THE_REST                                                                                       \
    "((the )?(rest|others)|everything else|all else)( (is|are))? (" EARLIER "|fine|ok|good|the same)|" \
    "otherwise (" EARLIER "|the same)|(play|keep) the rest"

#define ALL_THAT "(scrap|forget|cancel|ignore|scratch) (all( of)?( that| those)?|everything|(it|them) all)"

static const char LEAD[] = "(?<all>" OPENING "((?<adds>(and )?(also|add)|and|plus)" GAP "|"
                           "(?<afresh>only(?!.*\\b(attack|assault|charg|blitz))" GAP "|(" ALL_THAT
                           "|start (over|again|afresh))([,.;:!-]+ *|$))|"
                           "(but|actually|I meant?( just)?|" SAME_ORDERS ",? (but|except( that)?))" GAP "|"
                           "(?(<yes>)|(?!))))";
static const char TAIL[] = "(?<all>(^|[,.;!] *| (?=and|then))((and|then|but) )*((?<adds>" SAME_ORDERS
                           ")|" THE_REST ")(,? (please|thanks))?[.!]*$)";
static const char INSTEAD[] =
    "^(?<head>.+?)(( then)?,? instead(?= ?([,.;!]|$))|(,? instead of|, not) (?<old>[^,.;!]+))"
    "(?<tail>.*)$";
/* These words stay, since they may stand for the order before: "Cav2 too". */
static const char AS_WELL[] = " (as well|too)[.!]*$";
/* "Make it 0706 for 51R", "0706 is fine", "Brussels then" */
static const char OTHER_PLACE[] = OPENING "((make it|try|to) )?(?<place>.+?)( (is|will be) (fine|ok|good))?"
                                          "( for (?<unit>[^.!]+?))?(,? then)?[.!]*$";
static const char WITHOUT_UNIT[] = "^(not|except|without|forget( about)?|cancel|skip|drop) "
                                   "(?!(it|him|them|all|every\\w+)\\b)(?<unit>[^.!]+)[.!]*$";

/* "Cav1 as before", which by itself would tell Cav1 to hold. */
static const char SAME_FOR_UNIT[] =
    "^(?<head>(.*?[,.;!] +)?)(and )?(?<unit>[^,.;!]{1,40}?)( (is|are|goes|moves))?( the same)? "
    "(as (before|above|I (said|sent|wrote))|unchanged)\\b[,.;!]* *(?<tail>((but )?(no|without) "
    "(?<less>[^,.;!]+)[.!]*$)?.*)$";
/* What is said of the others cannot be read once that unit's words have gone. */
static const char OF_THE_OTHERS[] = "\\b(but|except|else|rest|others?|every\\w+|all)\\b";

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
    if (!units || (*named && !order_hints(writer->scenario, writer->seat, named).unit) ||
        (!*held && (there.unit || there.names != 1)) || is_an_order(writer, *held ? text : place))
        return NULL;
    const char *order = *held ? arena_format(reply->arena, "%s holds", units)
                              : arena_format(reply->arena, "move %s to %s", units, place);
    return is_an_order(writer, order) ? order : NULL;
}

/* "I meant Huy": the refused line, with that name for the word that meant nothing; or NULL. */
static const char *with_gap_filled(const struct reply_text *reply, const struct writer_of_orders *writer,
                                   const char *text)
{
    const char *name =
        reply->gap.before && !is_sign_off(text) ? line_part(reply->arena, OTHER_PLACE, text, "place") : "";
    if (!*name || order_hints(writer->scenario, writer->seat, name).names != 1 || is_an_order(writer, name) ||
        *line_part(reply->arena, OTHER_PLACE, text, "unit"))
        return NULL;
    const char *line = arena_format(reply->arena, "%s%s%s", reply->gap.before, name, reply->gap.after);
    return is_an_order(writer, line) ? line : NULL;
}

/* The line without its "instead", or NULL if it has none. In "Cav1 instead of Cav2" the second is to stay. */
static const char *without_instead(struct arena *arena, const struct writer_of_orders *writer,
                                   const char *text)
{
    const char *head = line_part(arena, INSTEAD, text, "head");
    if (!*head)
        return NULL;
    const char *old = line_part(arena, INSTEAD, text, "old");
    const struct hints hints = order_hints(writer->scenario, writer->seat, old);
    const char *rest = arena_format(arena, "%s%s", head, line_part(arena, INSTEAD, text, "tail"));
    const char *hold = arena_format(arena, "%s holds", old);
    if (*old && (hints.names != 1 || line_fits("\\b(to|at|in|via|through|by|with|from)\\b", old)))
        return NULL;
    /* "5th instead of 1st" does not say what either is to do. */
    if (hints.unit && !is_an_order(writer, head))
        return NULL;
    return hints.unit && is_an_order(writer, hold) && !line_fits("\\b(at|on|attacks?|charges?) \\S+$", head)
               ? arena_format(arena, "%s; %s", rest, hold)
               : rest;
}

/* Takes such words out. False if there are none. In "Foy as before, but no charge" it is his charge that
 * goes. */
static bool keep_units_orders(struct arena *arena, const struct writer_of_orders *writer,
                              struct change_said *said)
{
    const char *text = said->text;
    const char *unit = line_part(arena, SAME_FOR_UNIT, text, "unit");
    if (!*unit || is_an_order(writer, unit) || !is_an_order(writer, arena_format(arena, "%s holds", unit)))
        return false;
    const char *head = line_part(arena, SAME_FOR_UNIT, text, "head");
    const char *less = line_part(arena, SAME_FOR_UNIT, text, "less");
    const bool takes_back = *less && !*head;
    said->text = takes_back
                     ? arena_format(arena, "cancel %s %s", unit, less)
                     : arena_format(arena, "%s%s", head, line_part(arena, SAME_FOR_UNIT, text, "tail"));
    said->is_unclear = !takes_back && (*less || line_fits(OF_THE_OTHERS, said->text));
    return true;
}

struct change_said change_in(const struct reply_text *reply, const struct writer_of_orders *writer,
                             const char *text)
{
    struct arena *arena = reply->arena;
    if (strlen(text) > LONGEST_CHANGE || is_bare_yes(text) || strchr(text, '?'))
        return (struct change_said){0};
    const char *lead = line_part(arena, LEAD, text, "all");
    const char *rest = text + strlen(lead);
    const bool has_free_text =
        (order_ends_in_text(writer->scenario, writer->seat, rest) && !line_fits("^play\\b", rest)) ||
        line_may_be_private(writer->scenario, rest);
    const char *tail = has_free_text ? "" : line_part(arena, TAIL, rest, "all");
    struct change_said said = {.text = arena_copy_bytes(arena, rest, strlen(rest) - strlen(tail)),
                               .skipped = count_characters(text, strlen(lead))};
    const bool keeps = !has_free_text && keep_units_orders(arena, writer, &said);
    const char *plain = has_free_text ? NULL : without_instead(arena, writer, said.text);
    const char *order = spelt_out(reply, writer, plain ? plain : said.text);
    order = order ? order : with_gap_filled(reply, writer, plain ? plain : said.text);
    said.text = order ? order : plain ? plain : said.text;
    said.withdraws = !order && line_withdraws(writer->scenario, writer->seat, said.text) &&
                     !is_an_order(writer, said.text);
    said.is_unclear |= !order && line_fits(OPENING "make it ", said.text);
    if (*line_part(arena, LEAD, text, "afresh"))
        said.change = CHANGE_AFRESH;
    else if (*line_part(arena, LEAD, text, "adds") || (!has_free_text && line_fits(AS_WELL, said.text)) ||
             (*tail && *line_part(arena, TAIL, rest, "adds")))
        said.change = CHANGE_ADDS;
    else if (plain || (has_free_text && line_fits(" instead[.!]*$", rest)))
        said.change = CHANGE_INSTEAD;
    else if (*lead || *tail || keeps || order || said.is_unclear || said.withdraws)
        said.change = CHANGE_SOME;
    return said;
}
