/* Tells a reply's own words from what it quotes, and from what surrounds both. */
#include "lines.h"

#include <string.h>

enum { DEEPEST_QUOTE = 30, LONGEST_FRAME = 300, MOST_PROSE = 30000 };

/* What comes before a quotation: an attribution, a rule with a title, or copied headers. */
static const char INTRODUCTION[] =
    "^(?=.*:$).*?(wrote|writes|schrieb|.crit|escribi.|scritto|schreef|skrev|@)\\b|"
    "^[-_=]{2,} ?\\w.*[-_=]{5}$|^-{4,} ?(original|forwarded)|^(from|von|de|van|da|fr.n) ?:";
static const char START_OF_ATTRIBUTION[] = "^(on|am|le|el|il|op|den) .*\\d";
static const char RULE[] = "^[-_=*~]{2,}$";
static const char START_OF_SIGNATURE[] =
    "^(--|_{5,})$|^(sent (from|with|via|using)|get outlook for|envoy. de mon|von meinem) (\\S+ ?){1,6}$";

/* A heading of our reports, or the first words of one of our notices. */
static const char OUR_OWN[] =
    "^game \\S+, entry \\d+:|^(what happened|your form|the board|how to write orders|by mail|the dice)$|"
    "^(begin receipt|your plans, which|these orders of yours|your mail has changed|no orders were found|"
    "nothing has changed in|the game \\S+ waits|write any of these|reply to this mail|orders with your "
    "ticket)|"
    "these orders for \\S+ in \\S+ (would|are|were)";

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
static const char NAME[] = "^-? ?(?-i:\\p{Lu})[\\p{L}.'-]*" NAMES "$";

struct layout {
    struct reply_text *reply;
    bool unmarked;  /* a quotation with no marks has begun, and has no end that could be told */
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

static bool is_courtesy(const struct layout *layout, const struct reply_line *line)
{
    const bool signed_off = line > layout->reply->lines.items && line[-1].kind == LINE_COURTESY &&
                            line_fits(SIGN_OFF, line[-1].text);
    return line_fits(GREETING, line->text) || line_fits(SIGN_OFF, line->text) ||
           (signed_off && line_fits(NAME, line->text));
}

/* `rest` is the text below the line. */
static enum line_kind kind_outside(struct layout *layout, struct reply_line *line, int depth,
                                   const char *rest)
{
    layout->signature &= !depth;
    if (voice_at(layout, depth) == VOICE_REFEREE || line->span.width > LONGEST_FRAME)
        return layout->signature ? LINE_SIGNATURE : LINE_PROSE;
    if (line_fits(OUR_OWN, line->text)) {
        layout->ours |= 1U << depth;
        layout->signature = false;
        return LINE_PROSE;
    }
    if (line_fits(INTRODUCTION, line->text)) {
        layout->unmarked |= !depth && !depth_of(rest + strspn(rest, " \t\n"));
        layout->signature = false;
        if (line_above(layout->reply, line) && !line[-1].in_block &&
            !line_fits(START_OF_ATTRIBUTION, line->text) && line_fits(START_OF_ATTRIBUTION, line[-1].text))
            line[-1].kind = LINE_FRAME;
        return LINE_FRAME;
    }
    const bool starts_signature = line_fits(START_OF_SIGNATURE, line->text);
    /* People write on below what their phone has added. */
    layout->signature |= starts_signature && !depth && !g_ascii_isalpha(*line->text);
    if (starts_signature || layout->signature)
        return LINE_SIGNATURE;
    if (line_fits(RULE, line->text))
        return LINE_FRAME;
    return is_courtesy(layout, line) ? LINE_COURTESY : LINE_PROSE;
}

static void add_line(struct layout *layout, const char *raw, size_t length, struct reply_line line,
                     const struct block *block)
{
    struct arena *arena = layout->reply->arena;
    const size_t prefix = quote_prefix_length(raw, length);
    if (prefix == length)
        return;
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
        return;
    }
    layout->signature = false;
    added->voice = MIN(voice_at(layout, depth), VOICE_QUOTED);
    if (number <= block->ticket_span.line || number == block->end.line)
        added->kind = LINE_MARKER;
    else
        added->kind = *line.text == '#' ? LINE_COMMENT : LINE_ORDER;
}

/* A file that quotes something is a mail. */
static void notice_pasted_mail(struct reply_text *reply, int first)
{
    bool quotes = false;
    for (int i = first; i < reply->lines.count; i++)
        quotes |= reply->lines.items[i].voice == VOICE_QUOTED;
    for (int i = first; quotes && i < reply->lines.count; i++)
        reply->lines.items[i].breaks = BREAKS_OF_MAIL;
}

/* `number` is that of the line before the part. False, with a diagnostic, past the limit. */
static bool add_part(struct reply_text *reply, const struct reply_part *part, int number,
                     struct diagnostics *diagnostics)
{
    struct layout layout = {.reply = reply, .unmarked = part->forwarded};
    int block = reply->blocks.count;
    const int first = reply->lines.count;
    int prose = 0;
    blocks_add(&reply->blocks, part->text, number, diagnostics);
    for (const char *at = part->text; *at; at += *at == '\n') {
        const size_t length = strcspn(at, "\n");
        const int count = reply->lines.count;
        number++;
        block += block < reply->blocks.count && number > reply->blocks.items[block].end.line;
        add_line(&layout, at, length, (struct reply_line){.span.line = number, .breaks = part->breaks},
                 block < reply->blocks.count ? &reply->blocks.items[block] : NULL);
        at += length;
        const struct reply_line *added = reply->lines.count > count ? &reply->lines.items[count] : NULL;
        prose += added && !added->in_block && added->voice != VOICE_REFEREE;
        if (prose > MOST_PROSE) {
            diagnose(diagnostics, (struct span){.line = number},
                     "too many lines beside the orders: the limit is 30,000");
            return false;
        }
    }
    if (part->breaks == BREAKS_OF_FILE)
        notice_pasted_mail(reply, first);
    return true;
}

struct reply_text *reply_read(const char *subject, const struct reply_part *parts, int count,
                              struct diagnostics *diagnostics)
{
    struct reply_text *reply = ARENA_NEW(diagnostics->arena, struct reply_text);
    *reply = (struct reply_text){.arena = diagnostics->arena, .subject = subject};
    diagnostics_enter(diagnostics, parts[0].name, parts[0].text);
    for (int i = 0; i < count; i++) {
        if (!add_part(reply, &parts[i],
                      i ? diagnostics_include(diagnostics, parts[i].name, parts[i].text) : 0, diagnostics)) {
            reply->lines.count = reply->blocks.count = 0;
            break;
        }
    }
    find_requests(reply);
    return reply;
}
