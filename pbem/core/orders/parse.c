/* Matches a line against the verbs' patterns. Where a slot ends is found by trying each place, and the
 * reading with the fewest mistakes, then the fewest short forms, is the one that counts. */
#include "grammar.h"

#include <limits.h>
#include <string.h>

#include "pbem/core/orders/talk.h"

enum { MOST_STEPS = 20000, MOST_READINGS = 200 };

struct attempt {
    const struct pattern *pattern;
    struct filling fillings[MAX_SLOTS];
    int count;
};

struct parser {
    struct reading blank;
    const char *text;
    struct tokens tokens;
    int steps;
    int readings;

    struct attempt attempt;
    struct attempt best;
    struct reading best_reading;
    int best_score;
    const struct order *rival; /* another reading, as good as the best */

    LIST(const struct pattern *) begun; /* the patterns whose first word is there */
    int furthest;                       /* the last token at which something else was expected */
    struct words expected;
};

static void expect(struct parser *parser, int token, const char *what)
{
    if (token > parser->furthest) {
        parser->furthest = token;
        parser->expected.count = 0;
    }
    bool known = token < parser->furthest;
    EACH (word, parser->expected)
        known |= same_text(*word, what);
    if (!known)
        words_add(parser->blank.arena, &parser->expected, what);
}

static const char *text_from(const struct parser *parser, int token)
{
    const char *start = parser->tokens.items[token - 1].end;
    start += strspn(start, " \t");
    start += *start == ':' && (start[1] == ' ' || start == parser->tokens.items[token - 1].end);
    char *text = trimmed(parser->blank.arena, start, strlen(start));
    char *out = text;
    for (const char *at = text; *at; at++) {
        if (!ascii_is_space(*at) || !ascii_is_space(at[1]))
            *out++ = (char)(*at == '\t' ? ' ' : *at);
    }
    *out = '\0';
    return text;
}

static struct reading read_attempt(const struct parser *parser, const struct attempt *attempt,
                                   struct diagnostics *diagnostics)
{
    struct reading reading = parser->blank;
    reading.diagnostics = diagnostics;
    reading.order.verb = attempt->pattern->verb;
    for (int i = 0; i < attempt->count; i++) {
        if (attempt->fillings[i].element->kind == ELEMENT_TEXT)
            reading.order.text = text_from(parser, attempt->fillings[i].first);
        else
            read_slot(&reading, &attempt->fillings[i]);
    }
    return reading;
}

/* Among readings with mistakes, the one that understood more names, and then more of its pattern's own words,
 * gives the better message. */
static int score_of(const struct attempt *attempt, const struct reading *reading)
{
    if (!reading->mistakes)
        return reading->short_forms;
    int in_slots = 0;
    for (int i = 0; i < attempt->count; i++)
        in_slots += attempt->fillings[i].end - attempt->fillings[i].first;
    return ((reading->mistakes + 1) * (ORDER_MAX_TERMS + 1) - reading->order.count) * (MOST_TOKENS + 1) +
           in_slots;
}

static void consider(struct parser *parser)
{
    const struct reading reading = read_attempt(parser, &parser->attempt, NULL);
    const int score = score_of(&parser->attempt, &reading);
    parser->readings++;
    if (score < parser->best_score) {
        parser->best_score = score;
        parser->best = parser->attempt;
        parser->best_reading = reading;
        parser->rival = NULL;
    } else if (score == parser->best_score && !reading.mistakes &&
               !order_equal(&reading.order, &parser->best_reading.order)) {
        parser->rival = arena_copy_bytes(parser->blank.arena, &reading.order, sizeof reading.order);
    }
}

static bool is_settled(const struct parser *parser)
{
    return parser->best_score == 0 || parser->steps > MOST_STEPS || parser->readings > MOST_READINGS;
}

static void match(struct parser *parser, int index, int start);

static void fill(struct parser *parser, int index, struct filling filling)
{
    parser->attempt.fillings[parser->attempt.count++] = filling;
    match(parser, index + 1, filling.end);
    parser->attempt.count--;
}

static void match_words(struct parser *parser, int index, int token)
{
    const struct element *element = &parser->attempt.pattern->elements.items[index];
    for (int i = 0; i < element->keys.count; i++) {
        const int end = tokens_after_key(&parser->tokens, token, element->keys.items[i]);
        if (end == NONE) {
            if (index > 0 && (i == 0 || element->kind == ELEMENT_CHOICE))
                expect(parser, token, arena_format(parser->blank.arena, "'%s'", element->spellings.items[i]));
            continue;
        }
        if (index == 0 &&
            (!parser->begun.count || parser->begun.items[parser->begun.count - 1] != parser->attempt.pattern))
            *LIST_ADD(parser->blank.arena, parser->begun) = parser->attempt.pattern;
        if (element->kind == ELEMENT_CHOICE)
            fill(parser, index, (struct filling){element, token, end, i});
        else
            match(parser, index + 1, end);
    }
}

/* An optional notation with no word of its own, such as "3x", is there only if it can be read. Otherwise it
 * would take the blame for the words after it. */
static void match_bare_notation(struct parser *parser, int index, int token)
{
    enum { LONGEST = 2 };
    const struct element *element = &parser->attempt.pattern->elements.items[index];
    for (int end = token + 1; end <= lesser(token + LONGEST, parser->tokens.count); end++) {
        const char *start = parser->tokens.items[token].start;
        if (name_lookup(parser->blank.arena, parser->blank.scenario, element->noun, parser->blank.seat, start,
                        (size_t)(parser->tokens.items[end - 1].end - start))
                .quality == MATCH_EXACT)
            fill(parser, index, (struct filling){element, token, end, 0});
    }
}

static void match_noun(struct parser *parser, int index, int token)
{
    const struct element *element = &parser->attempt.pattern->elements.items[index];
    if (element[-1].kind == ELEMENT_OPTION && element[-1].skip_to < parser->attempt.pattern->elements.count &&
        parser->blank.scenario->rules->nouns[element->noun].expected) {
        match_bare_notation(parser, index, token);
        return;
    }
    /* A name that is missing at the very end is a likelier fault than any word that another reading lacks. */
    if (token == parser->tokens.count)
        expect(parser, token + 1,
               arena_format(parser->blank.arena, "the %s",
                            parser->blank.scenario->rules->nouns[element->noun].word));
    for (int end = token + 1; end <= parser->tokens.count; end++) {
        if (!token_is_comma(&parser->tokens.items[end - 1]))
            fill(parser, index, (struct filling){element, token, end, 0});
    }
}

static void match(struct parser *parser, int index, int start)
{
    if (parser->steps++, is_settled(parser))
        return;
    const int token = tokens_skip_commas(&parser->tokens, start);
    if (index == parser->attempt.pattern->elements.count) {
        if (token == parser->tokens.count)
            consider(parser);
        else
            expect(parser, token, "the end of the order");
        return;
    }
    const struct element *element = &parser->attempt.pattern->elements.items[index];
    int number = 0;
    switch (element->kind) {
    case ELEMENT_OPTION:
        match(parser, index + 1, start);
        match(parser, element->skip_to, start);
        break;
    case ELEMENT_WORDS:
    case ELEMENT_CHOICE:
        match_words(parser, index, token);
        break;
    case ELEMENT_NOUN:
        match_noun(parser, index, token);
        break;
    case ELEMENT_NUMBER:
        if (token < parser->tokens.count &&
            token_number(parser->blank.arena, &parser->tokens.items[token], &number))
            fill(parser, index, (struct filling){element, token, token + 1, number});
        else
            expect(parser, token, "a whole number");
        break;
    case ELEMENT_TEXT:
        if (*text_from(parser, start))
            fill(parser, index, (struct filling){element, start, parser->tokens.count, 0});
        else
            expect(parser, token, "some words");
        break;
    }
}

static bool may_use(const struct parser *parser, const struct pattern *pattern)
{
    const bool ruling = verb_of(parser->blank.scenario->rules, pattern->verb)->kind == VERB_RULING;
    return !pattern->lacks_noun && ruling == (parser->blank.seat == UMPIRE);
}

/* The first words of the patterns: of all that this seat may use, or of the game's own moves alone. */
static struct words first_words(const struct parser *parser, struct arena *arena, bool moves_alone)
{
    struct words verbs = {0};
    EACH (pattern, parser->blank.scenario->grammar->patterns) {
        const char *spelling = pattern->elements.items[0].spellings.items[0];
        const char *word = arena_copy_bytes(arena, spelling, strcspn(spelling, ":"));
        const bool is_move = pattern->verb <= VERB_DONE &&
                             verb_of(parser->blank.scenario->rules, pattern->verb)->kind != VERB_STANDING;
        bool left_out = !may_use(parser, pattern) || (moves_alone && !is_move);
        EACH (verb, verbs)
            left_out |= same_text(*verb, word);
        if (!left_out)
            words_add(arena, &verbs, word);
    }
    return verbs;
}

static void report_unknown_verb(const struct parser *parser, struct diagnostics *diagnostics)
{
    struct arena *arena = parser->blank.arena;
    struct span span = parser->blank.order.span;
    const struct token *first = parser->tokens.count ? &parser->tokens.items[0] : NULL;
    const char *word =
        first ? arena_copy_bytes(arena, first->start, (size_t)(first->end - first->start)) : parser->text;
    if (first)
        span = (struct span){span.line, first->column, first->width};
    struct diagnostic *error = diagnose(diagnostics, span, "no %s starts with '%s'",
                                        parser->blank.seat == UMPIRE ? "ruling" : "order", word);
    const struct words all = first_words(parser, arena, false);
    const struct words moves = first_words(parser, arena, true);
    const struct words near = slips_for(arena, word, &all);
    const char *meant = near.count ? near.items[0] : NULL;
    error->help = meant ? arena_format(diagnostics->arena, "did you mean '%s'?", meant)
                        : arena_format(diagnostics->arena, "start with %s; your report lists the rest",
                                       words_join(arena, &moves, "or"));
    if (!meant && parser->blank.seat != UMPIRE)
        error->note = "an order must fit on one line; put # before a remark, or 'say' to have it passed on";
}

/* The conditions all start alike, so they are listed without their keywords. */
static const char *usage_help(const struct parser *parser, struct arena *arena)
{
    struct text help = {.arena = arena};
    EACH (pattern, parser->begun) {
        const char *usage = verb_usage(arena, parser->blank.scenario, (*pattern)->verb);
        const bool condition = (*pattern)->elements.items[0].kind == ELEMENT_CHOICE;
        text_format(&help, "%s%s",
                    help.length ? "; or: "
                    : condition ? "a condition is: "
                                : "write: ",
                    usage);
    }
    return text_string(&help);
}

static void report_misfit(const struct parser *parser, struct diagnostics *diagnostics)
{
    struct arena *arena = diagnostics->arena;
    const char *expected = words_join_some(arena, &parser->expected, "or", 8);
    struct span span = parser->blank.order.span;
    struct diagnostic *error;
    if (parser->furthest < parser->tokens.count) {
        const struct token *token = &parser->tokens.items[parser->furthest];
        span = (struct span){span.line, token->column, token->width};
        error = diagnose(diagnostics, span, "expected %s, but found '%.*s'", expected,
                         (int)(token->end - token->start), token->start);
    } else {
        error = diagnose(diagnostics, span,
                         parser->furthest > parser->tokens.count
                             ? "this order stops short of %s"
                             : "this order lacks %s, or has its words in another order",
                         expected);
    }
    error->help = usage_help(parser, arena);
}

static void report(const struct parser *parser, struct diagnostics *diagnostics)
{
    struct arena *arena = diagnostics->arena;
    const struct scenario *scenario = parser->blank.scenario;
    const struct span span = parser->blank.order.span;
    if (!parser->begun.count)
        report_unknown_verb(parser, diagnostics);
    else if (parser->tokens.count == MOST_TOKENS)
        diagnose(diagnostics, span, "this order is too long: the limit is %d words and commas",
                 MOST_TOKENS - 1);
    else if (parser->rival)
        diagnose(diagnostics, span, "this order can be read in two ways")->help = arena_format(
            arena, "write '%s' or '%s'", order_print(arena, scenario, &parser->best_reading.order),
            order_print(arena, scenario, parser->rival));
    else if (parser->best.pattern)
        read_attempt(parser, &parser->best, diagnostics);
    else
        report_misfit(parser, diagnostics);
}

enum manner { HEEDS_SIGNS = 1, EXPLAINS = 2 };

static bool parse_plain(const struct scenario *scenario, int seat, const char *text, struct span at,
                        unsigned manner, struct order *order, struct diagnostics *diagnostics)
{
    SCOPED_ARENA(scratch);
    struct parser parser = {
        .blank = {.arena = &scratch, .scenario = scenario, .seat = seat, .tokens = &parser.tokens},
        .text = text,
        .tokens =
            tokens_split(&scratch, scenario->grammar->folding, text, greater(at.column, 1), MOST_TOKENS),
        .best_score = INT_MAX,
    };
    parser.blank.order.span = (struct span){at.line, at.column, text_width(text)};
    EACH (pattern, scenario->grammar->patterns) {
        parser.attempt.pattern = pattern;
        if (may_use(&parser, pattern))
            match(&parser, 0, 0);
    }
    *order = parser.best.pattern ? parser.best_reading.order : parser.blank.order;
    if (order->text)
        order->text = arena_copy(diagnostics->arena, order->text);
    const bool whole = parser.tokens.count < MOST_TOKENS || order->text;
    if (!parser.best.pattern || parser.best_reading.mistakes || parser.rival || !whole) {
        if (manner & EXPLAINS)
            report(&parser, diagnostics);
    } else if (!(manner & HEEDS_SIGNS) || signs_are_all_read(&parser.best_reading, text, parser.best.fillings,
                                                             parser.best.count, diagnostics)) {
        return true;
    }
    order->verb = VERB_UNREADABLE;
    return false;
}

/* Where an order can make no exception, as a sealed note cannot, its "anyway because" is text like any other.
 */
static bool parse(const struct scenario *scenario, int seat, const char *text, struct span at,
                  unsigned manner, struct order *order, struct diagnostics *diagnostics)
{
    SCOPED_ARENA(scratch);
    struct diagnostics unheard = {.arena = &scratch};
    const char *told = seat == UMPIRE ? NULL : talk_in_other_words(&scratch, scenario, text);
    if (told) {
        const bool parses = parse_plain(scenario, seat, arena_format(&scratch, "say %s", told), at, manner,
                                        order, diagnostics);
        order->span.width = text_width(text);
        return parses;
    }
    const struct exception_words words = exception_in(&scratch, scenario, text);
    if (!words.reason || seat == UMPIRE)
        return parse_plain(scenario, seat, text, at, manner, order, diagnostics);
    const bool is_order = parse_plain(scenario, seat, words.order, at, manner & HEEDS_SIGNS, order, &unheard);
    const bool is_text = is_order
                             ? !takes_exception(scenario, order->verb) || (order->text && !*words.reason)
                             : parse_plain(scenario, seat, text, at, manner & HEEDS_SIGNS, order, &unheard);
    if (is_text)
        return parse_plain(scenario, seat, text, at, manner, order, diagnostics);
    if (!parse_plain(scenario, seat, words.order, at, manner, order, diagnostics))
        return false;
    order->reason = arena_copy(diagnostics->arena, words.reason);
    order->span.width = text_width(text);
    return true;
}

bool order_parse(const struct scenario *scenario, int seat, const char *text, struct span at,
                 struct order *order, struct diagnostics *diagnostics)
{
    return parse(scenario, seat, text, at, HEEDS_SIGNS | EXPLAINS, order, diagnostics);
}

bool order_parses(struct arena *arena, const struct scenario *scenario, int seat, const char *text,
                  struct span at, struct order *order)
{
    return parse(scenario, seat, text, at, HEEDS_SIGNS, order, &(struct diagnostics){.arena = arena});
}

bool order_parse_logged(const struct position *position, int seat, const struct line *line,
                        struct order *order, struct diagnostics *diagnostics)
{
    return parse(position->scenario, seat, line->text, line->span,
                 EXPLAINS | (played_with(position, REFORM_AS_MEANT) ? HEEDS_SIGNS : 0), order, diagnostics);
}
