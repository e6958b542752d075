/* Telling a request from a word in a sentence. A request is a whole line, and nothing else. */
#include "lines.h"

#include <string.h>

#include "pbem/files/io/unicode.h"

enum { MOST_WISHES = 8, LONGEST_WISH = 120 };

static const char *const wish_names[] = {
    [WISH_STATUS] = "status", [WISH_RULES] = "rules",    [WISH_REPORT] = "report",
    [WISH_FORM] = "form",     [WISH_AUDIT] = "audit",    [WISH_TRANSCRIPT] = "transcript",
    [WISH_HELP] = "help",     [WISH_TIME] = "more time",
};

static bool read_argument(const char *text, struct wish *wish)
{
    int roll = 0;
    if (!*text) {
        wish->number = wish->kind == WISH_TIME ? DAY : 0;
        return true;
    }
    if (wish->kind == WISH_TIME)
        return !duration_mistake(text) && duration_read(text, &wish->number) && wish->number > 0;
    text = after_keyword(text, "roll") ? after_keyword(text, "roll") : text;
    if (wish->kind != WISH_AUDIT || !read_integer(text + (*text == '#'), &roll) || roll < 1)
        return false;
    wish->number = roll;
    return true;
}

static bool is_wish(enum wish_kind kind, struct wish *wish)
{
    *wish = (struct wish){.kind = kind};
    return true;
}

#define POLITELY(words) "^(please,? +)?[\"']?(" words ")[\"']?(,? +please)?[.!]*$"

static bool is_about_the_page(const char *line, struct wish *wish)
{
    if (line_fits(POLITELY("page"), line))
        return is_wish(WISH_PAGE, wish);
    const bool always = line_fits(POLITELY("page,? +always"), line);
    *wish = (struct wish){WISH_PAGE_CHOICE, always};
    return always || line_fits(POLITELY("page,? +(never|off)|(no|stop) +page"), line);
}

bool wish_read(const char *line, struct wish *wish)
{
    /* Our mails show a player's lines behind a colon, so that they are never live. */
    if (strlen(line) > LONGEST_WISH || *line == ':')
        return false;
    g_autofree char *lower = g_ascii_strdown(line, -1);
    if ((strstr(lower, "check") || strstr(lower, "odds")) && is_bare_trial(line))
        return is_wish(strstr(lower, "odds") ? WISH_ODDS : WISH_CHECK, wish);
    if (after_prefix(lower, "attach") && line_fits("^attach:? +\\S.*\\.[a-z][a-z0-9]{1,4}\"?$", line))
        return is_wish(WISH_ATTACH, wish);
    if (after_prefix(lower, "for real") && line_fits("^for real[.!]*$", line))
        return is_wish(WISH_FOR_REAL, wish);
    if (strstr(lower, "pause") || strstr(lower, "resume"))
        return pause_wish_read(line, &(struct pause_wish){0}) && is_wish(WISH_PAUSE, wish);
    if (strstr(lower, "page"))
        return is_about_the_page(line, wish);
    for (int kind = 0; kind < COUNT_OF(wish_names); kind++) {
        const char *rest = wish_names[kind] ? after_keyword(lower, wish_names[kind]) : NULL;
        /* The time is read as it was written, since 1M is not 1m. */
        if (rest)
            return is_wish((enum wish_kind)kind, wish) &&
                   read_argument(line + (rest - lower) + strspn(rest, " "), wish);
    }
    return false;
}

static bool is_trial(enum wish_kind kind)
{
    return kind == WISH_CHECK || kind == WISH_ODDS;
}

bool is_in_sentence(const struct reply_line *above)
{
    return above && above->kind == LINE_PROSE && above->voice == VOICE_OWN && !ends_sentence(above->text) &&
           !g_str_has_suffix(above->text, ":") && !line_fits("^.{0,28},$", above->text);
}

/* "Page" is also a name. */
static bool is_signed_name(const struct reply_text *reply, const struct reply_line *line)
{
    return same_text(line->text, "Page") && line > reply->lines.items && is_sign_off(line[-1].text);
}

static bool is_request(const struct reply_text *reply, const struct reply_line *line)
{
    struct wish wish;
    if (line->kind == LINE_MARKER || !wish_read(line->text, &wish))
        return false;
    if (is_trial(wish.kind))
        return true;
    if (line->in_block)
        return wish.kind >= WISH_TIME && !may_end_sentence(line_above(reply, line), line);
    return line->voice == VOICE_OWN && line->kind != LINE_SIGNATURE && !is_signed_name(reply, line) &&
           !is_in_sentence(line_above(reply, line));
}

static void drop_requests(const struct reply_text *reply, struct block *block)
{
    const struct reply_line *written = lines_of(reply, block).items;
    int kept = 0;
    EACH (line, block->lines) {
        while (written->span.line < line->span.line)
            written++;
        if (written->kind != LINE_REQUEST)
            block->lines.items[kept++] = *line;
    }
    block->lines.count = kept;
}

void find_requests(struct reply_text *reply)
{
    EACH (line, reply->lines)
        line->kind = is_request(reply, line) ? LINE_REQUEST : line->kind;
    EACH (block, reply->blocks)
        drop_requests(reply, block);
}

static bool asks(const struct reply_line *line, struct wish *wish)
{
    return line->kind == LINE_REQUEST && wish_read(line->text, wish);
}

bool is_for_real(const struct reply_text *reply)
{
    struct wish wish;
    EACH (line, reply->lines) {
        if (asks(line, &wish) && wish.kind == WISH_FOR_REAL)
            return true;
    }
    return false;
}

/* The subject, less the game's name. */
static struct reply_line *topic_of(const struct reply_text *reply)
{
    const char *bracket = strrchr(reply->subject, ']');
    const char *topic = bracket ? bracket + 1 : reply->subject;
    struct reply_line *line = ARENA_NEW(reply->arena, struct reply_line);
    line->text = trimmed(reply->arena, topic, strlen(topic));
    return line;
}

static void add_wish(struct arena *arena, struct wishes *wishes, struct wish wish)
{
    EACH (known, *wishes) {
        if (known->kind == WISH_PAGE_CHOICE && wish.kind == WISH_PAGE_CHOICE)
            *known = wish;
        if (known->kind == wish.kind && known->number == wish.number)
            return;
    }
    if (wishes->count < MOST_WISHES && wish.kind <= WISH_PAUSE)
        *LIST_ADD(arena, *wishes) = wish;
}

struct wishes reply_wishes(const struct reply_text *reply)
{
    struct wishes wishes = {0};
    struct wish wish;
    if ((*reply->subject == '[' || !strchr(reply->subject, ']')) && wish_read(topic_of(reply)->text, &wish))
        add_wish(reply->arena, &wishes, wish);
    EACH (line, reply->lines) {
        if (line->voice == VOICE_OWN && !line->in_block && asks(line, &wish))
            add_wish(reply->arena, &wishes, wish);
    }
    return wishes;
}

static void add_pause(const struct reply_line *line, struct riders *riders)
{
    struct pause_wish wish;
    pause_wish_read(line->text, &wish);
    if (!riders->pause_line) {
        riders->pause_line = line;
        riders->pause = wish;
    } else if (!pause_wishes_agree(&riders->pause, &wish)) {
        riders->pause = (struct pause_wish){.mistake = "your mail has another that says something else"};
    }
}

static void add_rider(struct arena *arena, const struct reply_line *line, struct wish wish,
                      struct riders *riders)
{
    if (is_trial(wish.kind) && !riders->trial)
        riders->trial = line;
    riders->odds |= wish.kind == WISH_ODDS;
    if (wish.kind == WISH_TIME && wish.number > riders->more_time) {
        riders->time_asked = line;
        riders->more_time = wish.number;
    }
    if (wish.kind == WISH_PAUSE)
        add_pause(line, riders);
    if (wish.kind == WISH_ATTACH && riders->attach.count <= MOST_WISHES * 2)
        *LIST_ADD(arena, riders->attach) = line;
}

static void add_doubtful_trial(const struct reply_text *reply, const struct reply_line *line,
                               struct riders *riders)
{
    struct wish wish;
    if (may_ask_for_trial(reply, line, &wish))
        add_rider(reply->arena, line, wish, riders);
}

/* Orders that stand in a quotation may be those of an earlier mail, which asked for a trial. */
static bool are_orders_quoted(const struct reply_text *reply)
{
    bool quoted = false;
    bool in_quoted_block = false;
    EACH (line, reply->lines) {
        in_quoted_block = line->kind == LINE_MARKER ? line->voice != VOICE_OWN : in_quoted_block;
        if (line->kind == LINE_ORDER && !in_quoted_block)
            return false;
        quoted |= line->kind == LINE_ORDER;
    }
    return quoted;
}

static void add_riders_around(const struct reply_text *reply, struct riders *riders)
{
    const bool for_real = is_for_real(reply);
    const bool quotation_counts = !for_real && are_orders_quoted(reply);
    const struct reply_line *topic = topic_of(reply);
    struct wish wish;
    if (wish_read(topic->text, &wish) && (wish.kind == WISH_TIME || wish.kind == WISH_PAUSE || !for_real))
        add_rider(reply->arena, topic, wish, riders);
    else if (!for_real)
        add_doubtful_trial(
            reply,
            arena_copy_bytes(reply->arena, &(struct reply_line){.text = reply->subject}, sizeof *topic),
            riders);
    EACH (line, reply->lines) {
        if (line->in_block || (line->voice == VOICE_QUOTED && !quotation_counts))
            continue;
        if (asks(line, &wish))
            add_rider(reply->arena, line, wish, riders);
        else if (!for_real && line->kind != LINE_FRAME && line->voice != VOICE_REFEREE)
            add_doubtful_trial(reply, line, riders);
    }
}

void reply_add_riders(const struct reply_text *reply, const struct block *block, struct riders *riders)
{
    if (!block) {
        add_riders_around(reply, riders);
        return;
    }
    const struct line_range lines = lines_of(reply, block);
    const bool for_real = is_for_real(reply);
    struct wish wish;
    EACH (line, lines) {
        if (asks(line, &wish))
            add_rider(reply->arena, line, wish, riders);
        else if (line->kind == LINE_COMMENT && !for_real)
            add_doubtful_trial(reply, line, riders);
    }
}

const char *attached_name(const struct reply_line *line)
{
    const char *name = line->text + strlen("attach");
    return name + strspn(name, ": \t");
}

const char *with_plain_cut(struct arena *arena, const char *text)
{
    if (!line_fits("^((ok|okay|right),? )?(here('s| is) )?(my|the) cut( is| words( are)?)? ?: *\\S", text))
        return text;
    const char *words = strchr(text, ':') + 1;
    return arena_format(arena, "cut: %s", words + strspn(words, " "));
}

const struct line *reply_loose_cut(const struct reply_text *reply)
{
    struct line *cut = NULL;
    EACH (line, reply->lines) {
        if (line->voice != VOICE_OWN || line->kind != LINE_PROSE)
            continue;
        const char *text = with_plain_cut(reply->arena, line->text);
        if (!line_fits("^cut[ \\t:]", text) || (g_ascii_isupper(*text) && is_idiom(text)) ||
            (is_in_sentence(line_above(reply, line)) && is_at_a_wrap(line - 1, line)))
            continue;
        if (cut)
            return NULL;
        cut = ARENA_NEW(reply->arena, struct line);
        *cut = (struct line){.text = without_comment(reply->arena, text, true), .span = line->span};
    }
    return cut;
}

/* Each has the line above it read as an order, and there are only a dozen things to ask. */
enum { MOST_REQUESTS_BELOW_ORDERS = 30 };

void reply_find_requests_below_orders(struct reply_text *reply, const struct writer_of_orders *writer)
{
    struct wish wish;
    int tries = 0;
    EACH (line, reply->lines) {
        const struct reply_line *above = line_above(reply, line);
        if (above && line->voice == VOICE_OWN && line->kind == LINE_PROSE && wish_read(line->text, &wish) &&
            !(line->breaks == BREAKS_OF_MAIL && is_at_a_wrap(above, line)) &&
            (above->kind == LINE_REQUEST ||
             (tries++ < MOST_REQUESTS_BELOW_ORDERS && sense_of(writer, above->text) != SENSE_TALK)))
            line->kind = LINE_REQUEST;
    }
}
