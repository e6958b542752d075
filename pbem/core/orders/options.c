/* Reads the start of an order in every way that the patterns allow, and asks what each reading can go on
 * with. */
#include "pbem/core/orders/options.h"

#include <limits.h>
#include <string.h>

#include "search.h"

enum { MOST_STEPS = 20000, LONGEST_NAME_IN_WORDS = 8 };

/* One way in which the text is the start of an order. */
struct start {
    const struct pattern *pattern;
    int next; /* the element after the last that the text has */
    struct order order;
};

struct writer {
    struct arena *arena;
    const struct game *game;
    int seat;
    const char *text;
    struct tokens tokens;
    bool ends_in_separator; /* a comma or "and", so that a list must go on */
    int steps;
    int fewest_short_forms;
    struct filling fillings[MAX_SLOTS]; /* of the reading in hand */
    int filling_count;
    LIST(struct start) starts;
    struct order_options options;
    /* By noun, the values among them, which several verbs may share: first in a new slot, then in a list. */
    struct value_set listed[MAX_NOUNS][2];
};

/* ---- Reading the text ---- */

/* A sign such as "?" would have the whole order refused. One that is part of a printed name would not. */
static bool has_stray_sign(const struct writer *writer, const struct reading *reading)
{
    struct diagnostics ignored = {.arena = writer->arena};
    return !signs_are_all_read(reading, writer->text, writer->fillings, writer->filling_count, &ignored) &&
           !after_prefix(order_print(writer->arena, reading->scenario, &reading->order), writer->text);
}

/* As in a whole order, a name that is spelt out beats a short form of another. */
static void add_start(struct writer *writer, const struct pattern *pattern, int next,
                      const struct reading *reading)
{
    if (has_stray_sign(writer, reading))
        return;
    if (reading->short_forms < writer->fewest_short_forms) {
        writer->fewest_short_forms = reading->short_forms;
        writer->starts.count = 0;
    }
    if (reading->short_forms == writer->fewest_short_forms)
        *LIST_ADD(writer->arena, writer->starts) = (struct start){pattern, next, reading->order};
}

static void read_from(struct writer *writer, const struct pattern *pattern, int index, int token,
                      const struct reading *reading);

static void read_filled(struct writer *writer, const struct pattern *pattern, int index,
                        struct filling filling, const struct reading *before)
{
    struct reading reading = *before;
    const int filled = writer->filling_count;
    if (filling.element->slot != NONE) {
        read_slot(&reading, &filling);
        writer->fillings[writer->filling_count++] = filling;
    }
    if (!reading.mistakes)
        read_from(writer, pattern, index + 1, filling.end, &reading);
    writer->filling_count = filled;
}

static void read_from(struct writer *writer, const struct pattern *pattern, int index, int token,
                      const struct reading *reading)
{
    const struct tokens *tokens = &writer->tokens;
    token = tokens_skip_commas(tokens, token);
    if (token == tokens->count)
        add_start(writer, pattern, index, reading);
    if (token == tokens->count || index == pattern->elements.count || writer->steps++ > MOST_STEPS)
        return;
    const struct element *element = &pattern->elements.items[index];
    int number = 0;
    if (element->kind == ELEMENT_OPTION) {
        read_from(writer, pattern, index + 1, token, reading);
        read_from(writer, pattern, element->skip_to, token, reading);
    }
    if (element->kind == ELEMENT_NUMBER && token_number(writer->arena, &tokens->items[token], &number))
        read_filled(writer, pattern, index, (struct filling){element, token, token + 1, number}, reading);
    for (int i = 0; i < element->keys.count; i++) {
        const int end = tokens_after_key(tokens, token, element->keys.items[i]);
        if (end != NONE)
            read_filled(writer, pattern, index, (struct filling){element, token, end, i}, reading);
    }
    for (int end = token + 1; element->kind == ELEMENT_NOUN && end <= tokens->count; end++) {
        if (!token_is_comma(&tokens->items[end - 1]))
            read_filled(writer, pattern, index, (struct filling){element, token, end, 0}, reading);
    }
}

/* ---- Going on from there ---- */

static void append_option(struct writer *writer, const char *kind, const char *label, const char *addition)
{
    const bool separates = addition && *addition == ',';
    if (writer->ends_in_separator && !separates)
        return;
    const char *joint = !*writer->text || separates ? "" : " ";
    const char *line = addition ? arena_format(writer->arena, "%s%s%s", writer->text, joint,
                                               addition + writer->ends_in_separator)
                                : NULL;
    *LIST_ADD(writer->arena, writer->options.next) = (struct order_option){kind, label, line};
}

/* One verb's fixed word may be another's choice. */
static bool is_wording(const char *kind)
{
    return same_text(kind, "word") || same_text(kind, "choice");
}

/* Unless another verb has given the same. Names are too many to compare so, and are kept in `listed`. */
static void add_option(struct writer *writer, const char *kind, const char *label, const char *addition)
{
    const int before = writer->options.next.count;
    append_option(writer, kind, label, addition);
    const struct order_option *options = writer->options.next.items;
    for (int i = 0; i < before && writer->options.next.count > before; i++) {
        if (same_text(options[i].line, options[before].line) &&
            (same_text(options[i].kind, kind) || (is_wording(options[i].kind) && is_wording(kind))))
            writer->options.next.count = before;
    }
}

static void add_values(struct writer *writer, struct search *search, int slot, const char *separator)
{
    struct arena *arena = writer->arena;
    const struct scenario *scenario = writer->game->position.scenario;
    const struct element *element = search->slots[slot];
    struct value_set *listed = element->noun == NONE ? NULL : &writer->listed[element->noun][*separator != 0];
    const struct choices choices = search_choices(arena, search, slot, slot, TO_LIST, listed);
    const char *kind = element->noun != NONE             ? scenario->rules->nouns[element->noun].key
                       : element->kind == ELEMENT_NUMBER ? "number"
                                                         : "choice";
    EACH (value, choices.listed) {
        const char *name = element_value(arena, scenario, element, *value);
        if (listed)
            value_set_add(arena, listed, *value);
        (listed ? append_option : add_option)(writer, kind, name,
                                              arena_format(arena, "%s%s", separator, name));
    }
    if (choices.has_example)
        add_option(
            writer, choices.is_point ? "point" : "number", choices.is_point ? "a point" : "a number",
            arena_format(arena, "%s%s", separator, element_value(arena, scenario, element, choices.example)));
}

/* The slot of the first element from `index` on that has one, or else the number of slots. */
static int slot_from(const struct pattern *pattern, int index)
{
    int slots = 0;
    for (int i = 0; i < index; i++)
        slots += pattern->elements.items[i].slot != NONE;
    return slots;
}

/* Whether an order can be finished once its text has come as far as this element. */
static bool leads_on(const struct pattern *pattern, int index, struct search *search)
{
    const bool slot_is_next = index < pattern->elements.count && pattern->elements.items[index].slot != NONE;
    struct search narrower = *search;
    if (slot_is_next)
        narrower.optional &= ~SLOT_BIT(slot_from(pattern, index));
    return search_finishes(&narrower, slot_from(pattern, index));
}

/* Brackets with no slot are never printed, and so are never offered. */
static int skip_filler(const struct pattern *pattern, int index)
{
    while (index < pattern->elements.count && pattern->elements.items[index].kind == ELEMENT_OPTION &&
           slot_from(pattern, index) == slot_from(pattern, pattern->elements.items[index].skip_to))
        index = pattern->elements.items[index].skip_to;
    return index;
}

/* Words that must follow each other are one option. */
static void add_words(struct writer *writer, const struct pattern *pattern, int index, struct search *search)
{
    struct text words = {.arena = writer->arena};
    for (; index < pattern->elements.count && pattern->elements.items[index].kind == ELEMENT_WORDS;
         index = skip_filler(pattern, index + 1))
        text_format(&words, "%s%s", words.length ? " " : "",
                    pattern->elements.items[index].spellings.items[0]);
    const char *addition = text_string(&words);
    if (leads_on(pattern, index, search))
        add_option(writer, "word", addition + strspn(addition, ", "), addition);
}

static void add_from(struct writer *writer, const struct pattern *pattern, int index, struct search *search)
{
    index = skip_filler(pattern, index);
    if (index == pattern->elements.count)
        return;
    const struct element *element = &pattern->elements.items[index];
    switch (element->kind) {
    case ELEMENT_OPTION:
        add_from(writer, pattern, index + 1, search);
        add_from(writer, pattern, element->skip_to, search);
        break;
    case ELEMENT_WORDS:
        add_words(writer, pattern, index, search);
        break;
    case ELEMENT_TEXT:
        if (leads_on(pattern, index, search))
            add_option(writer, "text", "any words", NULL);
        break;
    default:
        add_values(writer, search, element->slot, "");
        break;
    }
}

static void go_on_from(struct writer *writer, const struct start *start)
{
    struct search search =
        search_start(&(struct trial){&writer->game->position, writer->seat, &start->order, NULL});
    add_from(writer, start->pattern, start->next, &search);
    const struct element *last = start->next ? &start->pattern->elements.items[start->next - 1] : NULL;
    if (last && last->list)
        add_values(writer, &search, last->slot, ", ");
}

/* ---- The answer ---- */

/* Where a file cannot be followed further in the middle of a decision, it can still keep that open. */
static bool may_wait(const struct game *game, int seat)
{
    return game->players[seat].begun && !game_outcome(game).over;
}

static bool is_on_offer(const struct game *game, int seat, int verb)
{
    const struct scenario *scenario = game->position.scenario;
    struct decision decision;
    if (game->held || !game_decision(game, seat, &decision))
        return verb == VERB_WAIT && may_wait(game, seat);
    return decision_takes(scenario->rules, &decision, verb);
}

static struct writer options_after(struct arena *arena, const struct game *game, int seat, const char *text,
                                   size_t length)
{
    while (length && (text[length - 1] == ' ' || text[length - 1] == '\t'))
        length--;
    struct writer writer = {.arena = arena,
                            .game = game,
                            .seat = seat,
                            .text = arena_copy_bytes(arena, text, length),
                            .fewest_short_forms = INT_MAX};
    writer.tokens =
        tokens_split(arena, game->position.scenario->grammar->folding, writer.text, 1, MOST_TOKENS);
    if (writer.tokens.count == MOST_TOKENS)
        return writer;
    if (writer.tokens.count) {
        const struct token *last = &writer.tokens.items[writer.tokens.count - 1];
        writer.ends_in_separator = token_is_comma(last) || same_text(last->key, "and");
        writer.tokens.count -= writer.ends_in_separator;
    }
    EACH (pattern, game->position.scenario->grammar->patterns) {
        const struct reading blank = {.arena = arena,
                                      .scenario = game->position.scenario,
                                      .seat = seat,
                                      .tokens = &writer.tokens,
                                      .order = {.verb = pattern->verb}};
        if (is_on_offer(game, seat, pattern->verb))
            read_from(&writer, pattern, 0, 0, &blank);
    }
    EACH (start, writer.starts)
        go_on_from(&writer, start);
    return writer;
}

static bool is_complete(struct arena *arena, const struct game *game, int seat, const char *text)
{
    struct diagnostics ignored = {.arena = arena};
    struct order order;
    if (!order_parse(game->position.scenario, seat, text, (struct span){1, 1, 0}, &order, &ignored))
        return false;
    if (order.verb == VERB_WAIT)
        return may_wait(game, seat);
    return is_on_offer(game, seat, order.verb) && game_check(game, seat, &order, NULL);
}

static const char *folded(struct arena *arena, const struct scenario *scenario, const char *text)
{
    return grammar_key(arena, scenario, text, strlen(text));
}

/* "move II to Ton" is no start of an order, but "move II to" is, and one of its options starts so. */
static void finish_last_words(struct writer *writer)
{
    struct arena *arena = writer->arena;
    const struct scenario *scenario = writer->game->position.scenario;
    const int count = writer->tokens.count + writer->ends_in_separator;
    for (int first = count - 1; first >= 0 && first >= count - LONGEST_NAME_IN_WORDS; first--) {
        const char *rest = writer->tokens.items[first].start;
        const struct writer shorter =
            options_after(arena, writer->game, writer->seat, writer->text, (size_t)(rest - writer->text));
        const char *typed = folded(arena, scenario, writer->text);
        EACH (option, shorter.options.next) {
            const char *more =
                option->line ? after_prefix(folded(arena, scenario, option->line), typed) : NULL;
            if (more && *more)
                *LIST_ADD(arena, writer->options.next) = *option;
        }
        if (shorter.options.next.count || token_is_comma(&writer->tokens.items[first]))
            return;
    }
}

struct order_options order_options(struct arena *arena, const struct game *game, int seat, const char *text)
{
    struct writer writer = options_after(arena, game, seat, text, strlen(text));
    writer.options.complete = is_complete(arena, game, seat, writer.text);
    if (!writer.options.complete && !writer.options.next.count && writer.tokens.count < MOST_TOKENS)
        finish_last_words(&writer);
    return writer.options;
}
