/* Telling a request from a word in a sentence. A request is a whole line, and nothing else. */
#include "asking.h"

#include <string.h>

#include "pbem/scenario.h"

enum { MOST_WISHES = 8, LONGEST_WISH = 40, LONGEST_GREETING = 30 };

static const char *const wish_names[] = {
    [WISH_STATUS] = "status",  [WISH_RULES] = "rules", [WISH_REPORT] = "report",
    [WISH_FORM] = "form",      [WISH_AUDIT] = "audit", [WISH_TRANSCRIPT] = "transcript",
    [WISH_HELP] = "help",      [WISH_CHECK] = "check", [WISH_ODDS] = "odds",
    [WISH_TIME] = "more time",
};

static bool read_argument(const char *text, struct wish *wish)
{
    int roll = 0;
    if (!*text) {
        wish->number = wish->kind == WISH_TIME ? DAY : 0;
        return true;
    }
    if (wish->kind == WISH_TIME)
        return duration_read(text, &wish->number) && wish->number > 0;
    text = after_keyword(text, "roll") ? after_keyword(text, "roll") : text;
    if (wish->kind != WISH_AUDIT || !read_integer(text + (*text == '#'), &roll) || roll < 1)
        return false;
    wish->number = roll;
    return true;
}

static bool wish_read(const char *line, struct wish *wish)
{
    if (strlen(line) > LONGEST_WISH)
        return false;
    g_autofree char *lower = g_ascii_strdown(line, -1);
    for (int kind = 0; kind < COUNT_OF(wish_names); kind++) {
        const char *rest = after_keyword(lower, wish_names[kind]);
        *wish = (struct wish){.kind = (enum wish_kind)kind};
        if (rest)
            return read_argument(rest + strspn(rest, " "), wish);
    }
    return false;
}

/* Whether the next line may be the wrapped end of this one's sentence. */
static bool runs_on(struct arena *arena, const char *line)
{
    const size_t length = strlen(line);
    if (!length || strchr(".!?:", line[length - 1]) || (line[length - 1] == ',' && length < LONGEST_GREETING))
        return false;
    return quote_prefix_length(line, length) == 0 && !same_text(fold_key(arena, line, length), "endorders");
}

static void add_wish(struct arena *arena, struct wishes *wishes, struct wish wish)
{
    EACH (known, *wishes) {
        if (known->kind == wish.kind && known->number == wish.number)
            return;
    }
    if (wishes->count < MOST_WISHES || wish.kind == WISH_CHECK || wish.kind == WISH_ODDS)
        *LIST_ADD(arena, *wishes) = wish;
}

struct wishes wishes_read(struct arena *arena, const char *subject, const char *text)
{
    struct wishes wishes = {0};
    struct wish wish;
    const char *topic = *subject == '[' && strchr(subject, ']') ? strchr(subject, ']') + 1 : subject;
    if (wish_read(trimmed(arena, topic, strlen(topic)), &wish))
        add_wish(arena, &wishes, wish);
    const struct words lines = words_split(arena, text, '\n');
    bool in_sentence = false;
    EACH (raw, lines) {
        const char *line = trimmed(arena, *raw, strlen(*raw));
        if (!in_sentence && wish_read(line, &wish))
            add_wish(arena, &wishes, wish);
        else
            in_sentence = runs_on(arena, line);
    }
    return wishes;
}

static void add_rider(struct riders *riders, const struct wish *wish)
{
    riders->check |= wish->kind == WISH_CHECK;
    riders->odds |= wish->kind == WISH_ODDS;
    if (wish->kind == WISH_TIME)
        riders->more_time = MAX(riders->more_time, wish->number);
}

static bool is_current_form(const struct match *match, const struct block *block)
{
    return g_ascii_strtoll(block->ticket, NULL, 10) ==
           match->forms[scenario_seat(match->terms.scenario, block->seat)];
}

static void take_from_block(struct arena *arena, struct block *block, struct riders *riders)
{
    const struct block whole = *block;
    memset(&block->lines, 0, sizeof block->lines);
    EACH (line, whole.lines) {
        struct wish wish;
        if (wish_read(line->text, &wish) && wish.kind >= WISH_CHECK)
            add_rider(riders, &wish);
        else
            *LIST_ADD(arena, block->lines) = *line;
    }
}

struct riders riders_take(struct arena *arena, struct request *request)
{
    struct riders riders = {0};
    const struct wishes own = wishes_read(arena, request->mail->subject, request->text);
    EACH (wish, own)
        add_rider(&riders, wish);
    /* Orders that were only to be tried must never be played, so `check` counts even below a pasted form,
     * where the writer's words cannot be told from a quotation with no marks. */
    const struct wishes anywhere = wishes_read(arena, "", request->mail->body);
    EACH (wish, anywhere) {
        if (wish->kind != WISH_TIME)
            add_rider(&riders, wish);
    }
    EACH (block, request->blocks) {
        struct riders quoted = {0};
        take_from_block(arena, block, is_current_form(request->campaign.match, block) ? &riders : &quoted);
    }
    return riders;
}
