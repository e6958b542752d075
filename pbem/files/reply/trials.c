/* Orders that were only to be tried must never be played, so any words that may ask for a trial count as
 * asking. */
#include "lines.h"

#include <string.h>

enum { LONGEST_QUESTION = 300 };

#define POLITE "(please|pls|just|only|first|these|this|them|it|my|the|orders|moves?|thanks|and|for|me)"
#define GAP "[\\s,.!?:#*()-]"
#define ORDERS                                                                  \
    "(these|those|them|it|this(?! (e-?mail|mail|message|attachment))|(my|the) " \
    "(orders?|moves?|turn|odds|dice))\\b"

/* Each is a way of asking, and none is the everyday sense of its words. */
static const char *const ASKING[] = {
    "\\b(check|chek|test|try|preview|verify|validate|dry[ -]run) (out |over |on )?" ORDERS,
    "\\b(dry|trial|test)[ -]run\\b|\\b(just|only|is|are|as|for|do|run) an? "
    "(check|test|trial|draft|preview)\\b",
    "\\b(check|test|trial|draft|preview) only\\b|^\\W*(chek|test|trial|draft|preview)\\W*$",
    "(?<!I |we )\\b(don'?t|do not|not to) (play|roll|send|submit|run|commit)( " ORDERS
    "| yet| anything|\\W*$)",
    "\\b(is|are) (this|that|these|it)( \\w+)? (legal|allowed|valid)\\b|\\bwhat (would happen|happens) if\\b",
    "\\b(if|whether) (this|that|these|it) (is|are) (legal|allowed|valid)\\b",
    "\\b(what|give|tell|show|want|like|with|just|only)( are| is|'s| me)?( the| my)? (odds|chances)\\b",
    "\\b(odds|chances)( (please|pls|first|only)\\b|[^.!?]{0,60}\\?)",
};
/* With no object, which a form's own comments may have by chance. */
static const char BARE_VERB[] = "(?<!rain |spell |morale |supply |reality |in )\\bcheck"
                                "(\"|[,.!?:)]|\\s*$| (first|please|pls|and|before|for me|re:|aw:))";

/* "What odds would I get if II attacks Huy?" */
static const char QUESTION[] =
    "^(what|how)\\b[^.!?]*?\\b(odds|chances|happens?)\\b[^.!?]*?\\b(if |for |of |(?=against |attacking ))"
    "(?<orders>[^!?]+)\\?$";

bool is_bare_trial(const char *line)
{
    return line_fits("^" GAP "*(" POLITE GAP "+)*(check|odds)(" GAP "+(check|odds|" POLITE "))*" GAP "*$",
                     line);
}

static bool runs_on(const struct reply_line *above, const struct reply_line *line)
{
    return is_at_a_wrap(above, line) && above->kind == line->kind && above->voice == line->voice &&
           !ends_sentence(above->text);
}

/* A line with the wrapped rest of its sentence; or "" for such a rest. The subject has no number. */
static const char *sentence_at(struct arena *arena, const struct reply_text *reply,
                               const struct reply_line *line)
{
    if (!line->span.line)
        return line->text;
    if (runs_on(line_above(reply, line), line))
        return "";
    struct text sentence = {.arena = arena};
    text_add(&sentence, line->text);
    for (line++; line < reply->lines.items + reply->lines.count && runs_on(line_above(reply, line), line);
         line++)
        text_format(&sentence, " %s", line->text);
    return text_string(&sentence);
}

bool may_ask_for_trial(const struct reply_text *reply, const struct reply_line *line, struct wish *wish)
{
    SCOPED_ARENA(scratch);
    const char *text = sentence_at(&scratch, reply, line);
    bool asks = !line->in_block && line_fits(BARE_VERB, text);
    for (int i = 0; i < COUNT_OF(ASKING) && !asks; i++)
        asks = line_fits(ASKING[i], text);
    *wish = (struct wish){.kind = asks && line_fits("\\b(odds|chances)\\b", text) ? WISH_ODDS : WISH_CHECK};
    return asks;
}

const char *orders_in_question(const struct reply_text *reply, const struct reply_line *line)
{
    struct wish wish;
    return strlen(line->text) <= LONGEST_QUESTION && line_fits(QUESTION, line->text) &&
                   may_ask_for_trial(reply, line, &wish)
               ? line_part(reply->arena, QUESTION, line->text, "orders")
               : "";
}
