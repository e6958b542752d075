/* Tells a reply's own words from what it quotes, and from what surrounds both. */
#include "lines.h"

#include <string.h>

#include "pbem/files/io/limits.h"
#include "pbem/files/io/unicode.h"

enum { DEEPEST_QUOTE = 30, LONGEST_FRAME = 300, MOST_LINES = 40000, REPLY_MIB = 1 };

/* What comes before a quotation: an attribution, a rule with a title, or copied headers. */
#define WROTE \
    "(wrote|writes|schrieb|geschrieben|.crit|escribi.|scritto|schreef|geschreven|skrev|escreveu|@)\\b"
#define TITLED_RULE                                                                                    \
    "^[-_=]{2,} ?[a-z].*[-_=]{5}$|^-{3,} ?(original|forwarded|message d|urspr.ngliche|oorspronkelijk|" \
    "mensaje original|messaggio originale)"
#define FROM "^\\*?(from|von|de|van|da|fr.n) ?:"
static const char INTRODUCTION[] = "^(?=.*:$).*?" WROTE "|" TITLED_RULE "|" FROM;
/* "As Napoleon wrote:" and a line of dashes round a title may be the writer's own. */
static const char SURE_INTRODUCTION[] = "^(?=.*:$)(?=.*(\\d|@)).*?" WROTE "|" FROM ".*(@|pbem)|"
                                        "^[-_=]{2,}.*\\b(messag|mensaje|nachricht|bericht)";
static const char HEADER[] =
    "^\\*?(from|sent|date|to|subject|envoy.|.|objet|gesendet|datum|an|betreff|verzonden|aan|onderwerp|"
    "enviado( el)?|fecha|para|asunto|inviato|data|oggetto) ?:";
static const char FIRST_HEADER[] =
    "^(return-path|received|delivered-to|from|date|to|subject|message-id|mime-version): ";
static const char START_OF_ATTRIBUTION[] = "^(on|am|le|el|il|op|den|em) .*\\d|<\\S+@\\S+>.*\\d";
static const char RULE[] = "^[-_=*~]{2,}$";

/* A heading of our reports, or the first words of one of our notices. */
static const char OUR_OWN[] =
    "^game \\S+, entry \\d+:|^(what happened|your form|the board|how to write orders|by mail|the dice)$|"
    "^(?-i:WHAT HAPPENED|THE BOARD|HOW TO WRITE ORDERS|BY MAIL|THE DICE) |"
    "^(begin receipt|your plans, which|these orders of yours|your mail has changed|no orders were found)|"
    "^(nothing has changed in|the game \\S+ waits|write any of these|reply to this mail, and write)|"
    "^this is the last (refusal or question|answer to a request) that pbem|"
    "^(your order page (for|is attached)|to point and click(,| instead, reply) (open your order|\"page))|"
    "^(orders with your ticket|nothing (was|has been) played in)|: these orders for \\S+ in \\S+ "
    "(would|are)\\b";

struct layout {
    struct reply_text *reply;
    int first_line;
    bool unmarked;   /* a quotation with no marks has begun */
    bool introduced; /* and there is no doubt of that */
    bool in_headers; /* of the pasted mail itself */
    bool after_form; /* of a mail of ours, which goes on at its next heading or indented line */
    bool signed_off;
    bool signature; /* until the next quotation or block */
    unsigned ours;  /* a bit for each depth of quotation at which a mail of ours has begun */
};

static int depth_in(const char *prefix, size_t length)
{
    int depth = 0;
    for (size_t i = 0; i < length; i++)
        depth += prefix[i] == '>' || prefix[i] == '|';
    return MIN(depth, DEEPEST_QUOTE);
}

static int depth_of(const char *raw)
{
    return depth_in(raw, quote_prefix_length(raw, strcspn(raw, "\n")));
}

/* "Picton>Hougoumont" starts as "Ref> " does, but a quotation has more lines than one. */
static size_t prefix_outside(const struct layout *layout, const char *raw, size_t length)
{
    const size_t indent = strspn(raw, " \t");
    const size_t prefix = quote_prefix_length(raw, length);
    if (indent >= prefix || !g_ascii_isalpha(raw[indent]))
        return prefix;
    const struct reply_text *reply = layout->reply;
    const char *below = raw + length + strspn(raw + length, " \t\n");
    const bool has_company = (reply->lines.count && reply->lines.items[reply->lines.count - 1].depth) ||
                             strncmp(below, raw + indent, strcspn(raw + indent, ">") + 1) == 0;
    return has_company ? prefix : indent;
}

static enum voice voice_at(const struct layout *layout, int depth)
{
    if (layout->ours & 1U << depth)
        return VOICE_REFEREE;
    return depth || layout->unmarked ? VOICE_QUOTED : VOICE_OWN;
}

/* Below a sign-off or a name come a title and an address, none of which is a sentence. */
static bool take_courtesy(struct layout *layout, const struct reply_line *line)
{
    const bool below = layout->signed_off;
    layout->signed_off =
        line->span.width <= LONGEST_FRAME && (is_sign_off(line->text) || (below && is_label(line->text)) ||
                                              is_name(line->text, below && is_sign_off(line[-1].text)));
    return layout->signed_off || (line->span.width <= LONGEST_FRAME && is_greeting(line->text));
}

/* People write just below the form, and below the end of our mail. */
static void leave_our_mail(struct layout *layout, int depth, bool after_form)
{
    if (voice_at(layout, depth) != VOICE_REFEREE)
        return;
    layout->ours &= ~(1U << depth);
    layout->unmarked &= depth > 0;
    layout->after_form = after_form && !depth;
}

static bool introduces_quotation(struct layout *layout, struct reply_line *line, int depth, const char *rest)
{
    const bool marked = depth_of(rest + strspn(rest, " \t\n")) > depth;
    if (!line_fits(INTRODUCTION, line->text) && !(marked && line_fits("\\d.*:$", line->text)))
        return false;
    layout->unmarked |= !depth && !marked;
    const char *below = rest + strspn(rest, " \t\n");
    SCOPED_ARENA(scratch);
    layout->introduced |= !depth && !marked &&
                          (line_fits(SURE_INTRODUCTION, line->text) ||
                           line_fits(HEADER, arena_copy_bytes(&scratch, below, strcspn(below, "\n"))));
    if (line_above(layout->reply, line) && !line[-1].in_block &&
        !line_fits(START_OF_ATTRIBUTION, line->text) && line_fits(START_OF_ATTRIBUTION, line[-1].text))
        line[-1].kind = LINE_FRAME;
    return true;
}

/* `rest` is the text below the line. */
static enum line_kind kind_outside(struct layout *layout, struct reply_line *line, int depth,
                                   const char *rest)
{
    layout->in_headers &= line->span.line == layout->first_line || line_above(layout->reply, line);
    if (layout->in_headers)
        return LINE_FRAME;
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
    layout->signature |= !depth && starts_signature(line->text);
    if (layout->signature || (may_be_frame && is_trimming(line->text)))
        return LINE_SIGNATURE;
    if (line_fits(RULE, line->text))
        return LINE_FRAME;
    return take_courtesy(layout, line) ? LINE_COURTESY : LINE_PROSE;
}

/* NULL for a blank one. */
static const struct reply_line *add_line(struct layout *layout, const char *raw, size_t length,
                                         struct reply_line line, const struct block *block)
{
    struct arena *arena = layout->reply->arena;
    const int number = line.span.line;
    line.in_block = block && number >= block->begin.line;
    const size_t prefix =
        line.in_block ? quote_prefix_length(raw, length) : prefix_outside(layout, raw, length);
    if (prefix == length)
        return NULL;
    const int depth = line.depth = depth_in(raw, prefix);
    line.text = plain_punctuation(arena, trimmed(arena, raw + prefix, length - prefix));
    line.span = (struct span){number, count_characters(raw, prefix) + 1, text_width(line.text)};
    struct reply_line *added = LIST_ADD(arena, layout->reply->lines);
    *added = line;
    if (!line.in_block) {
        added->kind = kind_outside(layout, added, depth, raw + length);
        added->voice = voice_at(layout, depth);
        added->after_introduction = layout->introduced;
        if (same_text(line.text, "END RECEIPT"))
            leave_our_mail(layout, depth, false);
        return added;
    }
    layout->signature = layout->signed_off = layout->in_headers = false;
    added->voice = MIN(voice_at(layout, depth), VOICE_QUOTED);
    layout->introduced |= !depth && added->voice != VOICE_OWN;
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
    struct layout layout = {.reply = reply,
                            .first_line = number + 1,
                            .unmarked = part->forwarded,
                            .introduced = part->forwarded,
                            .in_headers = part->may_be_pasted && line_fits(FIRST_HEADER, part->text)};
    int block = reply->blocks.count;
    const int first = reply->lines.count;
    blocks_add(&reply->blocks, part->text, number, diagnostics);
    int rest_of_link = 0;
    for (const char *at = part->text; *at; at += *at == '\n') {
        const size_t length = strcspn(at, "\n");
        number++;
        block += block < reply->blocks.count && number > reply->blocks.items[block].end.line;
        if (rest_of_link) {
            rest_of_link--;
            at += length;
            continue;
        }
        const struct reply_line *added =
            add_line(&layout, at, length, (struct reply_line){.span.line = number, .breaks = part->breaks},
                     block < reply->blocks.count ? &reply->blocks.items[block] : NULL);
        rest_of_link = added && !added->in_block ? lines_of_broken_link(at, length) : 0;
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
            reply->lines.count = reply->blocks.count = reply->blocks_in_body = 0;
            break;
        }
        reply->blocks_in_body = i ? reply->blocks_in_body : reply->blocks.count;
    }
    find_requests(reply);
    return reply;
}
