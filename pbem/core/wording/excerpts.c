#include "pbem/core/wording/excerpts.h"

#include <string.h>

#include "builder.h"
#include "clause.h"
#include "descriptions.h"
#include "index.h"
#include "pbem/core/base/ascii.h"
#include "pbem/core/play/plan.h"
#include "pbem/core/wording/likeness.h"

enum { MOST_WORDS_READ = 800 }; /* in all the tries at one line's parts */
enum { LONGEST_CURT = 4 };

struct stretch {
    enum excerpt_kind kind;
    int first;
    int end;
};

struct cutter {
    struct sentence sentence;
    struct outlook outlook;
    int words_read;
    LIST(struct stretch) stretches;
};

static bool has_sign(const struct sentence *sentence, int first, int end, char sign)
{
    return strchr(words_between(sentence, first, end), sign) != NULL;
}

/* ---- What some words name ---- */

struct naming {
    int own; /* mentions of the writer's units */
    int others;
    int places;
    int things;
    int by_name; /* of those two */
    bool last_is_own;
    int first; /* the tokens of the last of these */
    int end;
};

static const struct phrase *name_at(struct sentence *sentence, int token)
{
    const struct phrase *longest = NULL;
    EACH (phrase, *phrases_at(sentence, token)) {
        const bool names = phrase->kind == WORD_NAME || phrase->kind == WORD_ARM ||
                           (phrase->kind == WORD_LABEL && !phrase_of_kind(sentence, token, WORD_VERB));
        if (names && (!longest || phrase->end > longest->end))
            longest = phrase;
    }
    return has_key_at(sentence, token, "a,i,all,right,left") && longest && longest->end == token + 1
               ? NULL
               : longest;
}

static bool is_anothers(struct cutter *cutter, int token, const struct phrase *phrase)
{
    const struct mention mention = {.name = phrase->kind == WORD_NAME ? phrase : NULL,
                                    .label = phrase->kind == WORD_LABEL ? phrase : NULL};
    return side_of(&cutter->outlook, &mention) == SIDE_OTHER ||
           (token && has_key_at(&cutter->sentence, token - 1, "your,his,their,enemy,those"));
}

static struct naming naming_of(struct cutter *cutter, int first, int end)
{
    struct naming naming = {0};
    for (int token = first; token < end; token++) {
        const struct phrase *name = name_at(&cutter->sentence, token);
        if (!name || name->end > end)
            continue;
        const enum mention_kind kind = mention_kind_of(&cutter->sentence, name);
        naming.places += kind == MENTION_PLACE;
        naming.things +=
            kind == MENTION_THING && name->noun != plan_noun(cutter->sentence.scenario->rules, "a chit");
        if (kind == MENTION_UNITS && naming.end == token && token > first) {
            naming.end = name->end;
        } else if (kind == MENTION_UNITS) {
            const bool is_own = !is_anothers(cutter, token, name);
            ++*(is_own ? &naming.own : &naming.others);
            naming.by_name += name->kind == WORD_NAME;
            if (name->kind == WORD_NAME || !naming.by_name) {
                naming.last_is_own = is_own;
                naming.first = token;
                naming.end = name->end;
            }
        }
        token = name->end - 1;
    }
    return naming;
}

/* ---- Where a sentence may be cut ---- */

static bool follows_a_pause(const struct sentence *sentence, int token)
{
    const struct token *word = &sentence->tokens.items[token];
    const char *gap = arena_copy_bytes(sentence->arena, word[-1].end, (size_t)(word->start - word[-1].end));
    return strpbrk(gap, ":-") || strstr(gap, "\u2013") || strstr(gap, "\u2014") || *word->start == '(';
}

/* "since it is weak", "to keep him busy" */
static bool opens_a_reason(struct sentence *sentence, int token)
{
    if (!has_key_at(sentence, token, "to"))
        return has_key_at(sentence, token, cues[CUE_OPENS_REASON]);
    return token + 1 < sentence->tokens.count && !name_at(sentence, token + 1) &&
           !has_key_at(sentence, token + 1, cues[CUE_ARTICLE]) &&
           ascii_is_letter(*sentence->tokens.items[token + 1].start) &&
           ascii_lower(*sentence->tokens.items[token + 1].start) == *sentence->tokens.items[token + 1].start;
}

static bool is_cut(struct sentence *sentence, int token)
{
    /* In "moves right behind Foy" that is no direction. */
    return !token_is_comma(&sentence->tokens.items[token - 1]) &&
           !(has_key_at(sentence, token - 1, "right") &&
             has_key_at(sentence, token, "behind,along,across,under,in")) &&
           (token_is_comma(&sentence->tokens.items[token]) || follows_a_pause(sentence, token) ||
            opens_a_reason(sentence, token) || has_key_at(sentence, token, cues[CUE_OPENS_TALK]));
}

static int next_cut(struct sentence *sentence, int token, int end)
{
    while (++token < end && !is_cut(sentence, token))
        continue;
    return token;
}

static int after_joints(const struct sentence *sentence, int token, int end)
{
    while (token < end &&
           (token_is_comma(&sentence->tokens.items[token]) || has_key_at(sentence, token, "and,but,so")))
        token++;
    return token;
}

static bool reads(struct cutter *cutter, int first, int end)
{
    struct sentence *sentence = &cutter->sentence;
    cutter->words_read += end - first;
    return first < end && cutter->words_read <= MOST_WORDS_READ &&
           reads_as_orders(sentence->scenario, sentence->seat, words_between(sentence, first, end));
}

/* The end of the longest orders that start here, or NONE. */
static int end_of_orders(struct cutter *cutter, int first, int end)
{
    for (int token = end; token > first; token--) {
        if ((token == end || is_cut(&cutter->sentence, token)) && reads(cutter, first, token))
            return token;
    }
    return NONE;
}

/* ---- Which talk may be left out of a sentence ---- */

/* Whether words that are no order look like a try at one, rather than like talk of what has happened. */
static bool is_a_try(struct cutter *cutter, int first, int end)
{
    struct sentence *sentence = &cutter->sentence;
    if (has_sign(sentence, first, end, '?') || has_key_among(sentence, first, end, cues[CUE_RECOUNTS]))
        return false;
    const struct naming naming = naming_of(cutter, first, end);
    bool has_figure = false;
    bool is_told = false;
    for (int token = first; token < end; token++) {
        const struct phrase *verb = phrase_of_kind(sentence, token, WORD_VERB);
        has_figure |= ascii_is_digit(*sentence->tokens.items[token].key) && !name_at(sentence, token);
        const bool has_subject = naming_of(cutter, first, token).own || (token == first && naming.own) ||
                                 (token > first && phrase_of_kind(sentence, first, WORD_ALL));
        is_told |= has_subject && verb && verb->form <= FORM_THIRD_PERSON && verb->value != SENSE_OWN &&
                   !is_cue(verb->key, CUE_VAGUE) &&
                   !(token && has_key_at(sentence, token - 1, cues[CUE_ARTICLE]));
    }
    const bool is_curt = end - first <= LONGEST_CURT && !has_sign(sentence, first, end, '!') &&
                         !phrase_of_kind(sentence, first, WORD_PRONOUN);
    const int aims = naming.others + naming.places + naming.things;
    return is_told || (naming.own > 1 && name_at(sentence, first)) || (naming.own && (aims || has_figure)) ||
           (is_curt && aims && !has_key_among(sentence, first, end, "is,are,poor,good,nice,first"));
}

/* In "I can't hold Huy, so II falls back" the negation stops at the "so". */
static bool may_lead_in(struct cutter *cutter, int first, int end, int orders)
{
    const struct sentence *sentence = &cutter->sentence;
    if (has_key_among(sentence, first, end, cues[CUE_SUPPOSES]))
        return false;
    if (has_key_among(sentence, end, orders, "so"))
        return true;
    const bool is_apart = token_is_comma(&sentence->tokens.items[end]) || follows_a_pause(sentence, end);
    return is_apart && !has_key_among(sentence, first, end, cues[CUE_GOVERNS]) &&
           (has_key_at(sentence, first, "since,because,as,with,now") ||
            (!is_a_try(cutter, first, end) &&
             (end - first > LONGEST_CURT || !naming_of(cutter, first, end).own ||
              has_key_among(sentence, first, end, "poor"))));
}

static bool may_trail(struct cutter *cutter, int first, int end)
{
    struct sentence *sentence = &cutter->sentence;
    const struct naming naming = naming_of(cutter, first, end);
    const int start = tokens_skip_commas(&sentence->tokens, first);
    if (start == end || has_key_among(sentence, first, end, cues[CUE_SUPPOSES]) || naming.things ||
        (naming.own && naming.places))
        return false;
    if (opens_a_reason(sentence, start))
        return !naming.own || !has_key_at(sentence, start, "while,so");
    for (int token = start; token < end; token++) {
        if (strpbrk(sentence->tokens.items[token].key, ASCII_DIGITS) ||
            phrase_of_kind(sentence, token, WORD_COMPASS))
            return false;
    }
    return end - after_joints(sentence, start, end) > 1 && !naming.own && !naming.places && !naming.others &&
           !has_key_among(sentence, first, start + 2, "not,without,except,only");
}

/* ---- Cutting ---- */

static void add_stretch(struct cutter *cutter, enum excerpt_kind kind, int first, int end)
{
    *LIST_ADD(cutter->sentence.arena, cutter->stretches) = (struct stretch){kind, first, end};
}

static void add_unread(struct cutter *cutter, int first, int end)
{
    add_stretch(cutter, is_a_try(cutter, first, end) ? EXCERPT_UNREAD : EXCERPT_REMARK, first, end);
}

/* Orders, each with the talk that trails it. False if some of that may be more than talk. */
static bool add_orders(struct cutter *cutter, int first, int end)
{
    struct sentence *sentence = &cutter->sentence;
    for (int stop = end_of_orders(cutter, first, end); stop != NONE;) {
        add_stretch(cutter, EXCERPT_ORDERS, first, stop);
        const int talk = stop;
        int cut = stop;
        for (stop = NONE; cut < end && stop == NONE;) {
            cut = next_cut(sentence, after_joints(sentence, cut, end), end);
            first = after_joints(sentence, cut, end);
            stop =
                first > cut && naming_of(cutter, first, end).own ? end_of_orders(cutter, first, end) : NONE;
        }
        cut = lesser(cut, end);
        if (talk < end && !may_trail(cutter, talk, cut))
            return false;
        if (talk < end)
            add_stretch(cutter, EXCERPT_REMARK, tokens_skip_commas(&sentence->tokens, talk), cut);
        if (stop == NONE)
            return true;
    }
    return false;
}

static void cut_sentence(struct cutter *cutter, int first, int end)
{
    struct sentence *sentence = &cutter->sentence;
    const int before = cutter->stretches.count;
    int unread = first;
    for (int cut = first; cut < end && !has_sign(sentence, first, end, '?');
         cut = next_cut(sentence, after_joints(sentence, cut, end), end)) {
        const int orders = cut == first ? first : after_joints(sentence, cut, end);
        if (cut > first && (orders == end || !may_lead_in(cutter, first, cut, orders)))
            continue;
        if (cut > first)
            add_stretch(cutter, EXCERPT_REMARK, first, cut);
        if (add_orders(cutter, orders, end))
            return;
        cutter->stretches.count = before;
        unread = unread == first && cut > first &&
                         (has_key_among(sentence, cut, orders, "so") || follows_a_pause(sentence, cut))
                     ? cut
                     : unread;
    }
    /* In "Best goes to AQ13 so he covers Kempt" it is the first part that is the order. */
    const struct naming lead = naming_of(cutter, first, unread);
    if (lead.own && lead.places && reads(cutter, first, unread)) {
        add_stretch(cutter, EXCERPT_ORDERS, first, unread);
        add_unread(cutter, after_joints(sentence, unread, end), end);
        return;
    }
    if (unread > first && !is_a_try(cutter, after_joints(sentence, unread, end), end) &&
        !naming_of(cutter, unread, end).own && !naming_of(cutter, unread, end).things) {
        add_stretch(cutter, EXCERPT_REMARK, first, end);
        return;
    }
    if (unread > first)
        add_stretch(cutter, EXCERPT_REMARK, first, unread);
    add_unread(cutter, unread > first ? after_joints(sentence, unread, end) : first, end);
}

static bool ends_a_sentence(struct sentence *sentence, int token)
{
    const struct token *before = &sentence->tokens.items[token - 1];
    return starts_sentence(sentence, token) || *before->start == ';' || before->end[-1] == '?' ||
           sign_before(sentence, token, "?");
}

static bool has_actors(struct cutter *cutter, const struct stretch *stretch)
{
    const struct naming naming = naming_of(cutter, stretch->first, stretch->end);
    bool has = naming.own || naming.things;
    for (int token = stretch->first; token < stretch->end; token++)
        has |= phrase_of_kind(&cutter->sentence, token, WORD_ALL) ||
               phrase_of_kind(&cutter->sentence, token, WORD_REST);
    return has;
}

/* In "Let's go for Picton. Foy to 0505, ..." the first sentence is the plan, and the orders follow. */
static void set_preambles_aside(struct cutter *cutter)
{
    bool has_orders = false;
    for (int i = cutter->stretches.count - 1; i >= 0; i--) {
        struct stretch *stretch = &cutter->stretches.items[i];
        if (has_actors(cutter, stretch))
            has_orders |= stretch->kind == EXCERPT_ORDERS;
        else if (has_orders && has_key_among(&cutter->sentence, stretch->first, stretch->end, "lets"))
            stretch->kind = EXCERPT_REMARK;
    }
}

/* ---- Putting the words together again ---- */

/* "Poor Foy! Pull him back." NULL if it is not plain whom the remark speaks of. */
static const char *with_antecedent(struct cutter *cutter, const struct stretch *remark,
                                   const struct stretch *orders)
{
    struct sentence *sentence = &cutter->sentence;
    const struct naming told = naming_of(cutter, remark->first, remark->end);
    const char *text = words_between(sentence, orders->first, orders->end);
    for (int token = orders->first; told.own + told.others && token < orders->end; token++) {
        const struct naming since = naming_of(cutter, orders->first, token);
        if (!has_key_at(sentence, token, "he,him,they,them") ||
            has_key_among(sentence, token - 1, token, "where,as") ||
            (told.last_is_own ? since.own : since.others) ||
            (since.own && !has_key_at(sentence, token, "him")))
            continue;
        if (told.own + told.others > 1 && (told.by_name != 1 || !has_key_at(sentence, token, "he,him")))
            return NULL;
        const struct token *pronoun = &sentence->tokens.items[token];
        const int at = (int)(pronoun->start - sentence->tokens.items[orders->first].start);
        return arena_format(sentence->arena, "%.*s%s%s", at, text, name_text(sentence, told.first, told.end),
                            text + at + strlen(pronoun->key));
    }
    return text;
}

struct excerpts excerpts_of(struct arena *arena, const struct scenario *scenario, int seat,
                            const struct line *line)
{
    SCOPED_ARENA(scratch);
    struct cutter cutter = {sentence_start(&scratch, scenario, seat, line->text, line->span.column),
                            outlook_start(&scratch, scenario, seat, NULL), .words_read = 0};
    struct sentence *sentence = &cutter.sentence;
    for (int first = 0, end = 1; end <= sentence->tokens.count; end++) {
        if (end == sentence->tokens.count || ends_a_sentence(sentence, end)) {
            cut_sentence(&cutter, first, end);
            first = end;
        }
    }
    set_preambles_aside(&cutter);
    struct excerpts excerpts = {0};
    for (int i = 0; i < cutter.stretches.count && cutter.words_read <= MOST_WORDS_READ; i++) {
        struct stretch stretch = cutter.stretches.items[i];
        const struct stretch *before = i ? &cutter.stretches.items[i - 1] : NULL;
        while (stretch.kind == EXCERPT_ORDERS && i + 1 < cutter.stretches.count &&
               cutter.stretches.items[i + 1].kind == EXCERPT_ORDERS)
            stretch.end = cutter.stretches.items[++i].end;
        const char *written = words_between(sentence, stretch.first, stretch.end);
        const char *text =
            stretch.kind == EXCERPT_ORDERS && before ? with_antecedent(&cutter, before, &stretch) : written;
        *LIST_ADD(arena, excerpts) = (struct excerpt){
            text ? stretch.kind : EXCERPT_REMARK,
            {.text = arena_copy(arena, text ? text : written),
             .span = {line->span.line, sentence->tokens.items[stretch.first].column, text_width(written)}}};
    }
    return excerpts;
}
