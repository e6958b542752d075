#include "pbem/documents/report/report.h"

#include <string.h>

#include "pbem/files/io/unicode.h"

struct phrase {
    const char *name;
    const char *source;
    const char *file;
    int line;
    bool common;
    bool hosts;                  /* from the host's folder */
    const struct tags *compiled; /* of a built-in one, once it has been used */
};

struct phrases {
    struct renderer renderer;
    struct arena *home; /* for what is compiled */
    const struct ruleset *rules;
    LIST(struct phrase) list;
};

static void read_book(struct phrases *phrases, const struct renderer *from, const char *book, bool common)
{
    struct arena *arena = phrases->renderer.arena;
    const char *file = arena_format(arena, "events/%s.txt", book);
    const bool hosts = from->folder != NULL;
    const char *source = hosts ? template_override(from, file) : template_source(from, file);
    const struct words lines = words_split(arena, source ? source : "", '\n');
    struct phrase *last = NULL;
    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        const char *text = trimmed(arena, line, strlen(line));
        const char *colon = strchr(text, ':');
        if (!*text || *text == '#')
            continue;
        if (last && g_ascii_isspace(*line)) {
            last->source = arena_format(arena, "%s%s%s", last->source, *last->source ? " " : "", text);
        } else if (colon) {
            last = LIST_ADD(arena, phrases->list);
            *last = (struct phrase){trimmed(arena, text, (size_t)(colon - text)),
                                    trimmed(arena, colon + 1, strlen(colon + 1)),
                                    file,
                                    i + 1,
                                    common,
                                    hosts,
                                    NULL};
        } else {
            diagnose(from->diagnostics, (struct span){.line = i + 1}, "a phrase is written NAME: TEXT")
                ->file = file;
        }
    }
}

struct phrases *phrases_load(const struct renderer *renderer, const struct scenario *scenario)
{
    struct phrases *phrases = ARENA_NEW(renderer->arena, struct phrases);
    phrases->renderer = *renderer;
    phrases->renderer.escape = NULL;
    phrases->home = renderer->arena;
    phrases->rules = scenario->rules;
    if (renderer->folder) {
        const struct renderer trial = template_trial(renderer);
        read_book(phrases, &trial, "common", true);
        read_book(phrases, &trial, scenario->rules->id, false);
        template_passes(renderer, &trial);
    }
    struct renderer built_in = *renderer;
    built_in.folder = NULL;
    read_book(phrases, &built_in, "common", true);
    read_book(phrases, &built_in, scenario->rules->id, false);
    return phrases;
}

const struct phrases *phrases_in(struct arena *arena, const struct phrases *phrases)
{
    struct phrases *copy = arena_copy_bytes(arena, phrases, sizeof *phrases);
    copy->renderer.arena = arena;
    return copy;
}

struct narrator narrator_in(struct arena *arena, const struct narrator *narrator)
{
    return (struct narrator){arena, narrator->scenario, phrases_in(arena, narrator->phrases),
                             narrator->viewer};
}

static const struct tags *compiled(const struct phrases *phrases, struct phrase *phrase)
{
    struct renderer lasting = phrases->renderer;
    lasting.arena = phrases->home;
    if (!phrase->compiled)
        phrase->compiled = template_compile(&lasting, phrase->file, phrase->line, phrase->source);
    return phrase->compiled;
}

static bool is_called(const struct phrase *phrase, const char *name, bool common)
{
    return phrase->common == common && *phrase->name == *name && same_text(phrase->name, name);
}

bool phrases_have(const struct phrases *phrases, const char *name)
{
    EACH (phrase, phrases->list) {
        if (is_called(phrase, name, false))
            return true;
    }
    return false;
}

bool phrase_is_hosts(const struct phrases *phrases, const char *name)
{
    EACH (phrase, phrases->list) {
        if (phrase->hosts && is_called(phrase, name, false))
            return true;
    }
    return false;
}

/* A host's phrase comes before the built-in one. With no phrase at all, the facts are still told. */
static const char *fill(const struct phrases *phrases, const char *name, bool common, const json_t *data)
{
    const struct renderer *renderer = &phrases->renderer;
    EACH (found, phrases->list) {
        if (!is_called(found, name, common))
            continue;
        if (!found->hosts)
            return template_fill(renderer, compiled(phrases, found), data);
        const struct renderer trial = template_trial(renderer);
        const char *text = template_expand(&trial, found->file, found->line, found->source, data);
        if (template_passes(renderer, &trial))
            return text;
    }
    return arena_format(renderer->arena, "%s %s", name, data ? json_compact(renderer->arena, data) : "");
}

const char *phrase(const struct phrases *phrases, const char *name, json_t *data)
{
    return fill(phrases, name, true, json_keep(phrases->renderer.arena, data));
}

const char *capitalised(struct arena *arena, const char *word)
{
    return word && *word ? arena_format(arena, "%c%s", g_ascii_toupper(*word), word + 1) : word;
}

const char *titled(struct arena *arena, const struct scenario *scenario, const char *words)
{
    return scenario->names_its_seats ? words : capitalised(arena, words);
}

const char *person_titled(struct arena *arena, const struct scenario *scenario, const char *name)
{
    return scenario_seat(scenario, name) == NONE ? capitalised(arena, name) : titled(arena, scenario, name);
}

const char *event_fields(const struct ruleset *rules, const char *type)
{
    for (int i = 0; i < rules->event_count; i++) {
        if (same_text(rules->events[i].name, type) && rules->events[i].fields)
            return rules->events[i].fields;
    }
    return "";
}

static bool is_seat_field(const char *fields, const char *field)
{
    for (const char *at = fields; *at; at += strcspn(at, " "), at += *at == ' ') {
        const char *noun = after_prefix(at, field);
        const char *rest = noun ? after_prefix(noun, ":seat") : NULL;
        if (rest && strchr(" +", *rest))
            return true;
    }
    return false;
}

static const char *spoken(struct arena *arena, const json_t *value, bool capital)
{
    const char *text = json_is_string(value) ? json_string_value(value) : json_compact(arena, value);
    return capital ? capitalised(arena, text) : text;
}

/* A name that is repeated is given once, with its count: "Jamin (x3) and Soye". Not so the stages of a way.
 */
static const char *spoken_list(struct arena *arena, const json_t *list, bool capital, bool is_way)
{
    struct words items = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        int before = 0;
        int count = 0;
        for (size_t other = 0; !is_way && json_is_string(item) && other < json_array_size(list); other++) {
            count += json_equal(item, json_array_get(list, other));
            before = other < i ? count : before;
        }
        const char *text = spoken(arena, item, capital);
        if (!before)
            words_add(arena, &items, count > 1 ? arena_format(arena, "%s (x%d)", text, count) : text);
    }
    return words_join(arena, &items, "and");
}

const char *phrase_event_as(const struct phrases *phrases, const char *type, const char *name, json_t *facts)
{
    struct arena *arena = phrases->renderer.arena;
    json_t *data = json_keep(arena, json_object());
    const char *fields = event_fields(phrases->rules, type);
    const char *field;
    json_t *value;
    json_object_foreach (facts, field, value) {
        const bool capital = phrases->rules->seats && is_seat_field(fields, field);
        if (json_is_string(value))
            json_put_text(data, field, spoken(arena, value, capital));
        else if (json_is_array(value))
            json_put_text(data, field, spoken_list(arena, value, capital, same_text(field, "via")));
        else
            json_object_set(data, field, value);
        if (json_is_integer(value) || json_is_array(value))
            json_put_flag(data, arena_format(arena, "%s_is_one", field),
                          json_integer_value(value) == 1 || json_array_size(value) == 1);
    }
    return fill(phrases, name, false, data);
}

const char *phrase_event(const struct phrases *phrases, const char *type, json_t *facts)
{
    return phrase_event_as(phrases, type, type, facts);
}
