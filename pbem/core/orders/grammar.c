/* Compiles the verbs' patterns (see order.h), and prints orders and usage from them. */
#include "grammar.h"

#include <assert.h>
#include <string.h>

#include "pbem/core/play/plan.h"

static void add_spellings(const struct scenario *scenario, struct element *element, const char *alternatives)
{
    struct arena *arena = scenario->arena;
    element->spellings = words_split(arena, alternatives, '|');
    EACH (spelling, element->spellings)
        words_add(arena, &element->keys, grammar_key(arena, scenario, *spelling, strlen(*spelling)));
}

static void compile_slot(const struct scenario *scenario, struct element *element, char *inside)
{
    const size_t length = strlen(inside);
    element->list = inside[length - 1] == '+';
    if (element->list)
        inside[length - 1] = '\0';
    for (int noun = 0; noun < scenario->rules->noun_count; noun++) {
        if (same_text(scenario->rules->nouns[noun].key, inside)) {
            element->kind = ELEMENT_NOUN;
            element->noun = noun;
            return;
        }
    }
    if (same_text(inside, "a unit") || same_text(inside, "a place") || same_text(inside, "a chit")) {
        element->kind = ELEMENT_NOUN;
        element->noun = plan_noun(scenario->rules, inside);
        return;
    }
    if (same_text(inside, "number") || same_text(inside, "text")) {
        element->kind = same_text(inside, "text") ? ELEMENT_TEXT : ELEMENT_NUMBER;
        return;
    }
    element->kind = ELEMENT_CHOICE;
    add_spellings(scenario, element, inside);
}

static void compile(struct scenario *scenario, int verb, const char *source)
{
    struct arena *arena = scenario->arena;
    struct pattern *pattern = LIST_ADD(arena, scenario->grammar->patterns);
    pattern->verb = verb;
    int slots = 0;
    int option = 0;
    for (const char *at = source; *at; at += strspn(at, " ")) {
        if (*at == ']') {
            pattern->elements.items[option].skip_to = pattern->elements.count;
            at++;
            continue;
        }
        struct element *element = LIST_ADD(arena, pattern->elements);
        *element = (struct element){.slot = NONE, .noun = NONE};
        if (*at == '[') {
            element->kind = ELEMENT_OPTION;
            option = pattern->elements.count - 1;
            at++;
            continue;
        }
        const bool bracketed = *at == '{' || *at == '(';
        const size_t length = strcspn(at + bracketed, bracketed ? "})" : " []{");
        char *inside = arena_copy_bytes(arena, at + bracketed, length);
        if (*at == '{') {
            element->slot = slots++;
            compile_slot(scenario, element, inside);
            pattern->lacks_noun |= element->kind == ELEMENT_NOUN && element->noun == NONE;
        } else {
            add_spellings(scenario, element, inside);
        }
        at += length + (bracketed ? 2 : 0);
    }
    assert(slots <= MAX_SLOTS && pattern->elements.count && pattern->elements.items[0].spellings.count);
}

void grammar_start(struct scenario *scenario, const struct folding *folding)
{
    scenario->grammar = ARENA_NEW(scenario->arena, struct grammar);
    scenario->grammar->folding = folding;
    for (int verb = 0; verb < VERB_UNREADABLE; verb++) {
        if (verb_of(scenario->rules, verb))
            compile(scenario, verb, verb_of(scenario->rules, verb)->pattern);
    }
    names_start(scenario);
}

const struct pattern *pattern_of(const struct scenario *scenario, int verb)
{
    const int index = verb < MAX_VERBS ? verb : scenario->rules->verb_count + verb - MAX_VERBS;
    assert(index < scenario->grammar->patterns.count);
    return &scenario->grammar->patterns.items[index];
}

const char *grammar_key(struct arena *arena, const struct scenario *scenario, const char *text, size_t length)
{
    return scenario->grammar->folding->key(arena, text, length);
}

struct tokens grammar_tokens(struct arena *arena, const struct scenario *scenario, const char *text,
                             int column, int most)
{
    return tokens_split(arena, scenario->grammar->folding, text, column, most);
}

struct lexicon **grammar_lexicon(const struct scenario *scenario)
{
    return &scenario->grammar->lexicon;
}

unsigned pattern_optional_slots(const struct pattern *pattern)
{
    unsigned optional = 0;
    for (int i = 0, bracket_end = 0; i < pattern->elements.count; i++) {
        const struct element *element = &pattern->elements.items[i];
        if (element->kind == ELEMENT_OPTION)
            bracket_end = element->skip_to;
        else if (element->slot != NONE && i < bracket_end)
            optional |= SLOT_BIT(element->slot);
    }
    return optional;
}

bool verb_exists(const struct scenario *scenario, int verb)
{
    return !pattern_of(scenario, verb)->lacks_noun;
}

static void add_word(struct text *out, const char *word)
{
    if (out->length && out->data[out->length - 1] != '[' && word[0] != ':' && word[0] != ',')
        text_add(out, " ");
    text_add(out, word);
}

static bool is_filled(const struct element *element, const struct order *order)
{
    if (element->kind == ELEMENT_TEXT)
        return order->text && *order->text;
    for (int i = 0; i < order->count; i++) {
        if (order->terms[i].slot == element->slot)
            return true;
    }
    return false;
}

static bool option_is_filled(const struct pattern *pattern, int option, const struct order *order)
{
    for (int i = option + 1; i < pattern->elements.items[option].skip_to; i++) {
        if (is_filled(&pattern->elements.items[i], order))
            return true;
    }
    return false;
}

const char *element_value(struct arena *arena, const struct scenario *scenario, const struct element *element,
                          int32_t value)
{
    if (element->kind == ELEMENT_NOUN)
        return scenario_name(scenario, arena, element->noun, value);
    return element->kind == ELEMENT_CHOICE ? element->spellings.items[value]
                                           : arena_format(arena, "%d", value);
}

static void print_slot(struct text *out, const struct scenario *scenario, const struct element *element,
                       const struct order *order)
{
    int32_t values[ORDER_MAX_TERMS];
    const int count = order_values(order, element->slot, values);
    for (int i = 0; i < count; i++) {
        if (i > 0)
            text_add(out, ",");
        add_word(out, element_value(out->arena, scenario, element, values[i]));
    }
}

const char *order_print_with(struct arena *arena, const struct scenario *scenario, const struct order *order,
                             int slot, const char *words)
{
    const struct pattern *pattern = pattern_of(scenario, order->verb);
    struct text out = {.arena = arena};
    for (int i = 0; i < pattern->elements.count; i++) {
        const struct element *element = &pattern->elements.items[i];
        if (element->kind == ELEMENT_OPTION)
            i = option_is_filled(pattern, i, order) ? i : element->skip_to - 1;
        else if (element->kind == ELEMENT_WORDS)
            add_word(&out, element->spellings.items[0]);
        else if (words && element->slot == slot)
            add_word(&out, words);
        else if (element->kind == ELEMENT_TEXT)
            text_format(&out, " %s", order->text ? order->text : "");
        else
            print_slot(&out, scenario, element, order);
    }
    if (order->reason)
        text_format(&out, " anyway%s%s", *order->reason ? " because " : "", order->reason);
    return text_string(&out);
}

/* "grid square" becomes GRID-SQUARE. */
static const char *placeholder(struct arena *arena, const char *word)
{
    char *copy = arena_copy(arena, word);
    for (char *at = copy; *at; at++)
        *at = (char)(*at == ' ' ? '-' : ascii_upper(*at));
    return copy;
}

const char *order_print(struct arena *arena, const struct scenario *scenario, const struct order *order)
{
    return order_print_with(arena, scenario, order, NONE, NULL);
}

static const char *element_usage(struct arena *arena, const struct scenario *scenario,
                                 const struct element *element)
{
    switch (element->kind) {
    case ELEMENT_OPTION:
        return "[";
    case ELEMENT_NUMBER:
        return "NUMBER";
    case ELEMENT_TEXT:
        return "TEXT";
    case ELEMENT_WORDS:
        return element->spellings.items[0];
    case ELEMENT_CHOICE:
        break;
    case ELEMENT_NOUN:
        return arena_format(arena, "%s%s", placeholder(arena, scenario->nouns[element->noun].word),
                            element->list ? ",..." : "");
    }
    struct text choices = {.arena = arena};
    EACH (spelling, element->spellings)
        text_format(&choices, "%s%s", choices.length ? " | " : "", *spelling);
    return text_string(&choices);
}

const char *verb_usage(struct arena *arena, const struct scenario *scenario, int verb)
{
    const struct pattern *pattern = pattern_of(scenario, verb);
    struct text out = {.arena = arena};
    int close_before = NONE;
    /* A condition is shown without its keyword. */
    for (int i = pattern->elements.items[0].kind == ELEMENT_CHOICE; i < pattern->elements.count; i++) {
        const struct element *element = &pattern->elements.items[i];
        add_word(&out, element_usage(arena, scenario, element));
        if (element->kind == ELEMENT_OPTION)
            close_before = element->skip_to;
        if (i + 1 == close_before)
            text_add(&out, "]");
    }
    return text_string(&out);
}
