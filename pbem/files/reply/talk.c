/* What a writer said outside the blocks. */
#include "lines.h"

#include <string.h>

#include "pbem/core/orders/talk.h"

enum { MOST_REMARKS = 2000, LONGEST_FOOTER = 50 };

static const char HIDDEN[] = "(words that may tell of orders)";
static const char PRIVATE[] = "(words that may be private talk)";
/* As a form has it, or packed in a link to the order page. */
static const char TICKET[] = "\\b\\d+ ?- ?[0-9a-z]{12,16}\\b|(#|%23)\\d+\\.[\\w.-]{40,}";

#define THE_REFUSED "(it|them|(that|those)( (one|bit|part|lines?|orders?))?)"
#define THE_OTHERS "(just )?play the (rest|others|other orders)"
static const char DROP[] =
    "^\\W*((ok|okay|fine|fair enough|never mind|please|just)[,. ]+)*((drop|(drop|skip|omit) " THE_REFUSED
    "|leave " THE_REFUSED " out)"
    "([,.]? (and )?" THE_OTHERS ")?|(forget " THE_REFUSED "[,.]? (and )?)?" THE_OTHERS ")"
    "([,.]? (please|thanks))?[\"'.!]*$";

static bool is_own_prose(const struct reply_line *line)
{
    return line->voice == VOICE_OWN && line->kind == LINE_PROSE;
}

bool reply_speaks_of(const struct reply_text *reply, const char *pattern)
{
    EACH (line, reply->lines) {
        if (line->voice == VOICE_OWN && line->kind == LINE_PROSE && !line->in_block &&
            line_fits(pattern, line->text))
            return true;
    }
    return false;
}

/* A company's footer has its "not"s, so only the first line may have none. */
bool reply_is_yes(const struct reply_text *reply)
{
    bool yes = false;
    EACH (line, reply->lines) {
        if (!is_own_prose(line))
            continue;
        if (line_fits(yes ? "^\\W*(but|except|however|actually|wait|no|only|although|please)\\b"
                          : "^(?!\"?yes\\b)|\\b(but|not|no|except|change|instead|wait|only|if)\\b|n't|\\?",
                      line->text))
            return false;
        yes = true;
    }
    return yes;
}

static bool has_bare_yes(const struct reply_text *reply)
{
    EACH (line, reply->lines) {
        if (is_own_prose(line))
            return is_bare_yes(line->text);
    }
    return false;
}

static bool is_among(const struct reply_line *line, const char *lines)
{
    for (const char *at = lines; *at; at += strcspn(at, "\n") + 1) {
        const char *rest = after_prefix(at, line->text);
        if (rest && *rest == '\n')
            return true;
    }
    return false;
}

const char *reply_footer_of_yes(struct reply_text *reply, const struct writer_of_orders *writer,
                                const char *known)
{
    if (reply->may_hide_words || !has_bare_yes(reply))
        return NULL;
    const struct block *rival = NULL;
    const struct loose_orders loose = reply_loose_orders(reply, reply_form_answered(reply, &rival), writer);
    reply_forget_loose_orders(reply);
    if (loose.lines.count || loose.unsorted || !loose.aside.count || loose.aside.count > LONGEST_FOOTER ||
        !is_bare_yes(loose.aside.items[0]->text))
        return NULL;
    struct text footer = {.arena = reply->arena};
    for (int i = 1; i < loose.aside.count; i++) {
        if (!is_among(loose.aside.items[i], known))
            return NULL;
        text_format(&footer, "%s\n", loose.aside.items[i]->text);
    }
    return text_string(&footer);
}

/* One word alone may have been taken for a name. */
static struct reply_line *line_that_drops(const struct reply_text *reply)
{
    EACH (line, reply->lines) {
        if (line->voice != VOICE_OWN || (line->kind != LINE_PROSE && line->kind != LINE_COURTESY))
            continue;
        if (line_fits(DROP, line->text))
            return line;
        if (line->kind == LINE_PROSE)
            break;
    }
    return NULL;
}

bool reply_is_drop(struct reply_text *reply, const struct writer_of_orders *writer, const char *known)
{
    struct reply_line *line = reply->may_hide_words ? NULL : line_that_drops(reply);
    if (!line)
        return false;
    const struct block *rival = NULL;
    const enum line_kind kind = line->kind;
    line->kind = LINE_REQUEST;
    struct loose_orders loose = reply_loose_orders(reply, reply_form_answered(reply, &rival), writer);
    reply_forget_loose_orders(reply);
    line->kind = kind;
    loose_orders_drop_footer(&loose, known);
    return !loose.lines.count && !loose.unsorted && !loose.aside.count;
}

void loose_orders_drop_footer(struct loose_orders *loose, const char *footer)
{
    if (loose->aside.count > LONGEST_FOOTER)
        return;
    int kept = 0;
    EACH (line, loose->aside) {
        if (!is_among(*line, footer))
            loose->aside.items[kept++] = *line;
    }
    loose->aside.count = kept;
}

/* The text is searched as bytes: otherwise all of its UTF-8 is checked again for each ticket. */
static const char *without_tickets(struct arena *arena, const char *text)
{
    g_autoptr(GRegex) ticket =
        line_fits(TICKET, text) ? g_regex_new(TICKET, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL) : NULL;
    return ticket ? arena_adopt(arena, g_regex_replace_literal(ticket, text, -1, 0, "(a ticket)", 0, NULL),
                                g_free)
                  : text;
}

static bool may_tell_of_orders(const struct writer_of_orders *writer, const char *text)
{
    const struct hints hints = order_hints(writer->scenario, writer->seat, text);
    return hints.names || line_fits("^\\W*(cut|seal|seel)|[,:;] *cut\\b", text) ||
           (order_likeness(writer->scenario, writer->seat, text, NULL) != LIKE_NO_ORDER &&
            !is_vague_pass(writer, text));
}

/* With no game in hand, no seat's name is known. */
static bool may_be_private(const struct scenario *scenario, const char *text)
{
    return scenario ? line_may_be_private(scenario, text)
                    : line_fits("\\b(say (privately )?to|whisper|tell [\\w-]+ ?:)", text);
}

const char *reply_subject(const struct reply_text *reply, const struct scenario *scenario,
                          const struct writer_of_orders *discreet)
{
    if (may_be_private(scenario, reply->subject))
        return PRIVATE;
    const bool is_ours = line_fits("\\] Turn \\d+: [\\w ]+(, \\w+)?$", reply->subject);
    return discreet && !is_ours && may_tell_of_orders(discreet, reply->subject)
               ? HIDDEN
               : without_tickets(reply->arena, reply->subject);
}

static const struct reply_line *first_private_line(const struct reply_text *reply,
                                                   const struct scenario *scenario)
{
    EACH (line, reply->lines) {
        if (line->voice == VOICE_OWN && !line->in_block && may_be_private(scenario, line->text))
            return line;
    }
    return NULL;
}

/* What follows an order may be its wrapped end, and what follows a broken marker may be all of a block.
 * Private talk may go on for paragraphs, so nothing is shown that follows it outside a block. */
const char *reply_remarks(const struct reply_text *reply, const struct scenario *scenario,
                          const struct writer_of_orders *discreet)
{
    const struct line *cut = reply_loose_cut(reply);
    struct text remarks = {.arena = reply->arena};
    bool hiding = false;
    bool in_broken_block = false;
    const struct reply_line *private = first_private_line(reply, scenario);
    EACH (line, reply->lines) {
        hiding |= discreet && line->is_loose_order;
        if (!is_own_prose(line) || line->is_loose_order ||
            (cut && cut->span.line == line->span.line && !line_fits("\\b(I|you|sorry)\\b", cut->text)))
            continue;
        const bool is_private = private && line >= private;
        if (is_private || remarks.length > MOST_REMARKS) {
            text_format(&remarks, "%s\n", is_private ? PRIVATE : "(and more)");
            break;
        }
        const bool was_hiding = hiding && (in_broken_block || line_above(reply, line));
        in_broken_block |= line_fits(TICKET, line->text) || line_fits("^\\W*begin\\W*ord", line->text);
        hiding = discreet && (was_hiding || in_broken_block || may_tell_of_orders(discreet, line->text));
        const char *end = g_utf8_offset_to_pointer(line->text, MIN(line->span.width, MOST_REMARKS));
        if (!hiding)
            text_format(&remarks, "%.*s\n", (int)(end - line->text), line->text);
        else if (!was_hiding)
            text_format(&remarks, "%s\n", HIDDEN);
    }
    return without_tickets(reply->arena, text_string(&remarks));
}
