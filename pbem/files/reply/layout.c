/* Tells a reply's own words from what it quotes, and from what surrounds both. */
#include "lines.h"

#include <string.h>

#include "pbem/files/io/limits.h"
#include "pbem/files/io/unicode.h"

enum { DEEPEST_QUOTE = 30, LONGEST_FRAME = 300, MOST_LINES = 40000, REPLY_MIB = 1 };

/* What comes before a quotation: an attribution, a rule with a title, or copied headers. */
static const char INTRODUCTION[] =
    "^(?=.*:$).*?(wrote|writes|schrieb|.crit|escribi.|scritto|schreef|skrev|@)\\b|"
    "^[-_=]{2,} ?[a-z].*[-_=]{5}$|^-{4,} ?(original|forwarded)|^(from|von|de|van|da|fr.n) ?:";
static const char START_OF_ATTRIBUTION[] = "^(on|am|le|el|il|op|den) .*\\d";
static const char RULE[] = "^[-_=*~]{2,}$";
static const char START_OF_SIGNATURE[] =
    "^(--|_{5,})$|^\\W*(this (e-?mail|message|communication)\\b.*\\b(confidential|intended|scanned)|"
    "(confidentiality( notice)?|disclaimer)\\W*(:|$)|the information (contained )?in this)";
static const char DEVICE[] =
    "^(sent (from|with|via|using)|get outlook for|envoy. de mon|von meinem)( \\S+){1,6}$";

/* A heading of our reports, or the first words of one of our notices. */
static const char OUR_OWN[] =
    "^game \\S+, entry \\d+:|^(what happened|your form|the board|how to write orders|by mail|the dice)$|"
    "^(begin receipt|your plans, which|these orders of yours|your mail has changed|no orders were found)|"
    "^(nothing has changed in|the game \\S+ waits|write any of these|reply to this mail, and write)|"
    "^orders with your ticket|: these orders for \\S+ in \\S+ (would|are)\\b";

#define NAMES "(,? (?-i:\\p{Lu})[\\p{L}.'-]*){0,2}"
static const char GREETING[] =
    "^(hi|hello|hey|dear|greetings|(good )?(morning|afternoon|evening)|hallo|bonjour|salut|hola|ciao)"
    "( (all|there|again|referee|ref|everyone))?" NAMES "[,!.:]*$|"
    "^(here (they are|you go|goes|it is)|(here (are|is) )?(my )?(orders|moves?|turn)( below| "
    "attached)?)[.:!]*$";
static const char SIGN_OFF[] =
    "^((many )?thanks( a lot| again)?|thank you|cheers|((best|kind|warm) )?(regards|wishes)|(all the )?best|"
    "yours( sincerely)?|bye|good luck|danke|merci|gracias|grazie|(viele )?gr..e|cordialement)" NAMES
    "[,!.]*$";
static const char NAME[] = "^-? ?(?-i:\\p{Lu})[\\p{L}'-]*$";

struct layout {
    struct reply_text *reply;
    bool unmarked;   /* a quotation with no marks has begun */
    bool after_form; /* of a mail of ours, which goes on at its next heading or indented line */
    bool signed_off;
    bool signature; /* until the next quotation or block */
    unsigned ours;  /* a bit for each depth of quotation at which a mail of ours has begun */
};

static int depth_of(const char *raw)
{
    const size_t prefix = quote_prefix_length(raw, strcspn(raw, "\n"));
    int depth = 0;
    for (size_t i = 0; i < prefix; i++)
        depth += raw[i] == '>' || raw[i] == '|';
    return MIN(depth, DEEPEST_QUOTE);
}

static enum voice voice_at(const struct layout *layout, int depth)
{
    if (layout->ours & 1U << depth)
        return VOICE_REFEREE;
    return depth || layout->unmarked ? VOICE_QUOTED : VOICE_OWN;
}

/* Below a sign-off come a name, a title and an address, none of which is a sentence. */
static bool is_courtesy(const struct layout *layout, const struct reply_line *line)
{
    const bool is_label =
        !ends_sentence(line->text) &&
        !line_fits("(^| )(?-i:\\p{Ll}{3,})( |$)|\\b(I|yes|no|away|back|p\\.?s)\\b", line->text);
    return line_fits(GREETING, line->text) || line_fits(SIGN_OFF, line->text) ||
           (is_label && (layout->signed_off || line_fits(NAME, line->text)));
}

/* People write just below the form, and below the end of our mail. */
static void leave_our_mail(struct layout *layout, int depth, bool after_form)
{
    if (voice_at(layout, depth) != VOICE_REFEREE)
        return;
    layout->ours &= ~(1U << depth);
    layout->unmarked &= depth > 0;
    layout->after_form = after_form;
}

static bool introduces_quotation(struct layout *layout, struct reply_line *line, int depth, const char *rest)
{
    const bool marked = depth_of(rest + strspn(rest, " \t\n")) > depth;
    if (!line_fits(INTRODUCTION, line->text) && !(marked && line_fits("\\d.*:$", line->text)))
        return false;
    layout->unmarked |= !depth && !marked;
    if (line_above(layout->reply, line) && !line[-1].in_block &&
        !line_fits(START_OF_ATTRIBUTION, line->text) && line_fits(START_OF_ATTRIBUTION, line[-1].text))
        line[-1].kind = LINE_FRAME;
    return true;
}

/* `rest` is the text below the line. */
static enum line_kind kind_outside(struct layout *layout, struct reply_line *line, int depth,
                                   const char *rest)
{
    layout->signature &= !depth && !line_fits("^p\\.? ?s\\b", line->text);
    if (voice_at(layout, depth) == VOICE_REFEREE)
        return LINE_PROSE;
    const bool may_be_frame = line->span.width <= LONGEST_FRAME;
    if ((may_be_frame && line_fits(OUR_OWN, line->text)) ||
        (layout->after_form && !depth && line->span.column > 3)) {
        layout->ours |= 1U << depth;
        layout->signature = layout->after_form = false;
        return LINE_PROSE;
    }
    if (may_be_frame && introduces_quotation(layout, line, depth, rest)) {
        layout->signature = false;
        return LINE_FRAME;
    }
    layout->signature |= !depth && line_fits(START_OF_SIGNATURE, line->text);
    if (layout->signature || line_fits(DEVICE, line->text))
        return LINE_SIGNATURE;
    if (line_fits(RULE, line->text))
        return LINE_FRAME;
    const bool courtesy = may_be_frame && is_courtesy(layout, line);
    layout->signed_off = courtesy && (layout->signed_off || line_fits(SIGN_OFF, line->text));
    return courtesy ? LINE_COURTESY : LINE_PROSE;
}

/* NULL for a blank one. */
static const struct reply_line *add_line(struct layout *layout, const char *raw, size_t length,
                                         struct reply_line line, const struct block *block)
{
    struct arena *arena = layout->reply->arena;
    const size_t prefix = quote_prefix_length(raw, length);
    if (prefix == length)
        return NULL;
    const int number = line.span.line;
    const int depth = depth_of(raw);
    line.text = plain_punctuation(arena, trimmed(arena, raw + prefix, length - prefix));
    line.span = (struct span){number, count_characters(raw, prefix) + 1, text_width(line.text)};
    line.in_block = block && number >= block->begin.line;
    struct reply_line *added = LIST_ADD(arena, layout->reply->lines);
    *added = line;
    if (!line.in_block) {
        added->kind = kind_outside(layout, added, depth, raw + length);
        added->voice = voice_at(layout, depth);
        if (same_text(line.text, "END RECEIPT"))
            leave_our_mail(layout, depth, false);
        return added;
    }
    layout->signature = layout->signed_off = false;
    added->voice = MIN(voice_at(layout, depth), VOICE_QUOTED);
    if (number <= block->ticket_span.line || number == block->end.line)
        added->kind = LINE_MARKER;
    else
        added->kind = *line.text == '#' ? LINE_COMMENT : LINE_ORDER;
    if (number == block->end.line)
        leave_our_mail(layout, depth, true);
    return added;
}

/* A file that quotes something is a mail. */
static void notice_pasted_mail(struct reply_text *reply, int first)
{
    bool quotes = false;
    for (int i = first; reply->lines.items && i < reply->lines.count; i++)
        quotes |= reply->lines.items[i].voice == VOICE_QUOTED;
    for (int i = first; quotes && i < reply->lines.count; i++)
        reply->lines.items[i].breaks = BREAKS_OF_MAIL;
}

/* What a reply may still have of lines that must be parsed. */
struct allowance {
    int lines;
    int characters;
};

/* `number` is that of the line before the part. False, with a diagnostic, past the allowance. */
static bool add_part(struct reply_text *reply, const struct reply_part *part, int number,
                     struct allowance *allowance, struct diagnostics *diagnostics)
{
    struct layout layout = {.reply = reply, .unmarked = part->forwarded};
    int block = reply->blocks.count;
    const int first = reply->lines.count;
    blocks_add(&reply->blocks, part->text, number, diagnostics);
    for (const char *at = part->text; *at; at += *at == '\n') {
        const size_t length = strcspn(at, "\n");
        number++;
        block += block < reply->blocks.count && number > reply->blocks.items[block].end.line;
        const struct reply_line *added =
            add_line(&layout, at, length, (struct reply_line){.span.line = number, .breaks = part->breaks},
                     block < reply->blocks.count ? &reply->blocks.items[block] : NULL);
        at += length;
        if (!added || added->voice == VOICE_REFEREE)
            continue;
        allowance->characters -= added->span.width;
        if (--allowance->lines < 0 || allowance->characters < 0) {
            diagnose(diagnostics, (struct span){.line = number},
                     "this is too long: apart from quoted reports, the limit is 40,000 lines and %d MiB",
                     REPLY_MIB);
            return false;
        }
    }
    if (part->may_be_pasted)
        notice_pasted_mail(reply, first);
    return true;
}

struct reply_text *reply_read(const char *subject, const struct reply_part *parts, int count,
                              struct diagnostics *diagnostics)
{
    struct reply_text *reply = ARENA_NEW(diagnostics->arena, struct reply_text);
    *reply = (struct reply_text){.arena = diagnostics->arena, .subject = subject};
    struct allowance allowance = {MOST_LINES, REPLY_MIB * MIB};
    diagnostics_enter(diagnostics, parts[0].name, parts[0].text);
    for (int i = 0; i < count; i++) {
        if (!add_part(reply, &parts[i],
                      i ? diagnostics_include(diagnostics, parts[i].name, parts[i].text) : 0, &allowance,
                      diagnostics)) {
            reply->lines.count = reply->blocks.count = 0;
            break;
        }
    }
    find_requests(reply);
    return reply;
}
