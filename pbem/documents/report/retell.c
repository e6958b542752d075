/* The news in a short mail's words: like events on one line, and with a blow, what it cost.
 * docs/reports.md gives the phrases by which a ruleset asks for each. */
#include "pbem/documents/report/short.h"

#include "pbem/documents/report/layout.h"
#include "rounding.h"

/* Of one entry. A line is a copy of the first of its events, and gets its text when its passage ends. */
struct retelling {
    struct arena *arena;
    const struct scenario *scenario;
    const struct phrases *phrases;
    bool with_dice;
    json_t *told;    /* the passages that have ended */
    json_t *passage; /* what has happened since the last heading or battle */
    json_t *alike;   /* the lines that a like event can still join, by their likeness */
    json_t *blows;   /* the passage's lines that can have a cost, by their target */
};

static const char *short_name(const struct retelling *retelling, const json_t *event, const char *suffix)
{
    return arena_format(retelling->arena, "short-%s%s", json_text_at(event, "type"), suffix);
}

static bool has_phrase(const struct retelling *retelling, const json_t *event, const char *suffix)
{
    return phrases_have(retelling->phrases, short_name(retelling, event, suffix));
}

static const char *worded(const struct retelling *retelling, const json_t *event, const char *suffix,
                          json_t *facts)
{
    return phrase_event_as(retelling->phrases, json_text_at(event, "type"),
                           short_name(retelling, event, suffix), facts);
}

static struct words listed(const struct retelling *retelling, const json_t *event, const char *suffix)
{
    if (!has_phrase(retelling, event, suffix))
        return (struct words){0};
    return words_split(retelling->arena, worded(retelling, event, suffix, NULL), ' ');
}

/* Where its dice are shown, a blow stays above them as it was, and its cost below. */
static bool is_retold(const struct retelling *retelling, const json_t *happening)
{
    return same_text(json_text_at(happening, "kind"), "event") && has_phrase(retelling, happening, "") &&
           !(retelling->with_dice && has_phrase(retelling, happening, "-costs"));
}

static void count_one_more(json_t *facts, const char *name)
{
    json_put_int(facts, name, json_int_at(facts, name) + 1);
}

/* ---- Gathering ---- */

/* False if it is the cost of no blow in this passage. */
static bool add_as_cost(const struct retelling *retelling, const json_t *event)
{
    const char *type = json_text_at(event, "type");
    const char *unit = json_text_at(json_object_get(event, "facts"), "unit");
    json_t *blow = unit ? json_object_get(retelling->blows, unit) : NULL;
    const struct words costs = blow ? listed(retelling, blow, "-costs") : (struct words){0};
    if (!words_have(&costs, type))
        return false;
    count_one_more(json_object_get(blow, "facts"), type);
    json_put_flag(blow, "has_cost", true);
    return true;
}

static json_t *open_line(const struct retelling *retelling, json_t *event, json_t *facts,
                         const struct words *gathered)
{
    json_t *line = json_copy(event);
    json_array_append_new(retelling->passage, line);
    json_object_set(line, "facts", facts);
    json_put_flag(line, "is_retold", true);
    EACH (field, *gathered)
        json_put_array(facts, *field);
    const char *target = json_text_at(facts, "target");
    if (target && has_phrase(retelling, event, "-costs"))
        json_object_set(retelling->blows, target, line);
    return line;
}

/* Events are alike if they read the same but for the fields that are gathered. */
static void add_to_line(const struct retelling *retelling, json_t *event)
{
    const char *type = json_text_at(event, "type");
    json_t *exact = json_object_get(event, "facts");
    json_t *facts = rounded_facts(retelling->arena, retelling->scenario, type, exact);
    const struct words gathered = listed(retelling, event, "-gathers");
    EACH (field, gathered)
        json_object_del(facts, *field);
    const char *likeness = arena_format(retelling->arena, "%s %s", type, worded(retelling, event, "", facts));
    json_t *line = json_object_get(retelling->alike, likeness);
    if (!line) {
        line = open_line(retelling, event, facts, &gathered);
        if (has_phrase(retelling, event, "-gathers"))
            json_object_set(retelling->alike, likeness, line);
    }
    json_t *all = json_object_get(line, "facts");
    count_one_more(all, "count");
    EACH (field, gathered) {
        json_t *value = json_object_get(exact, *field);
        if (json_is_array(value))
            json_array_extend(json_object_get(all, *field), value);
        else if (json_is_string(value))
            json_array_append(json_object_get(all, *field), value);
    }
}

/* ---- Wording ---- */

static bool is_in_a_list(const struct retelling *retelling, const json_t *line)
{
    return json_flag_at(line, "is_retold") && !json_flag_at(line, "has_cost") &&
           has_phrase(retelling, line, "-list");
}

static void tell(const struct retelling *retelling, json_t *line)
{
    if (json_flag_at(line, "is_retold"))
        json_put_text(line, "text",
                      worded(retelling, line, json_flag_at(line, "has_cost") ? "-cost" : "",
                             json_object_get(line, "facts")));
    json_array_append(retelling->told, line);
}

/* Tells the run of lines of one type that starts here, with those that make a list last. Returns its end. */
static size_t tell_run(const struct retelling *retelling, size_t start, bool settled)
{
    const char *type = json_text_at(json_array_get(retelling->passage, start), "type");
    struct text list = {.arena = retelling->arena};
    json_t *last = NULL;
    size_t end = start;
    do {
        json_t *line = json_array_get(retelling->passage, end++);
        if (is_in_a_list(retelling, line)) {
            text_format(&list, "%s%s", last ? "; " : "",
                        worded(retelling, line, "", json_object_get(line, "facts")));
            last = line;
        } else {
            tell(retelling, line);
        }
    } while (type && same_text(type, json_text_at(json_array_get(retelling->passage, end), "type")));
    if (last) {
        json_t *facts = json_pack("{ss sb}", "list", text_string(&list), "settled", settled);
        json_put_text(last, "text", worded(retelling, last, "-list", json_keep(retelling->arena, facts)));
        json_array_append(retelling->told, last);
    }
    return end;
}

/* One that ends with its entry is not settled: a player may yet have to choose what a blow costs. */
static void end_passage(const struct retelling *retelling, bool settled)
{
    for (size_t next = 0; next < json_array_size(retelling->passage);)
        next = tell_run(retelling, next, settled);
    json_array_clear(retelling->passage);
    json_object_clear(retelling->blows);
}

/* ---- The news ---- */

/* No event joins a line across anything else that the reader sees. */
static void take(const struct retelling *retelling, json_t *happening)
{
    if (json_flag_at(happening, "is_order") ||
        (json_flag_at(happening, "is_roll") && !retelling->with_dice)) {
        json_array_append(retelling->with_dice ? retelling->passage : retelling->told, happening);
    } else if (opens_a_passage(happening)) {
        end_passage(retelling, true);
        json_object_clear(retelling->alike);
        json_array_append(retelling->told, happening);
    } else if (!is_retold(retelling, happening)) {
        json_object_clear(retelling->alike);
        json_array_append(retelling->passage, happening);
    } else if (!add_as_cost(retelling, happening)) {
        add_to_line(retelling, happening);
    }
}

/* A host who has reworded an event, and not its short form, would find the built-in words in the mails. */
static bool has_short_words(struct arena *arena, const struct ruleset *rules, const struct phrases *phrases)
{
    bool any = false;
    for (int i = 0; i < rules->event_count; i++) {
        const char *name = arena_format(arena, "short-%s", rules->events[i].name);
        if (!phrases_have(phrases, name))
            continue;
        if (phrase_is_hosts(phrases, rules->events[i].name) && !phrase_is_hosts(phrases, name))
            return false;
        any = true;
    }
    return any;
}

json_t *news_retold(struct arena *arena, const struct scenario *scenario, const struct phrases *phrases,
                    json_t *news, bool with_dice)
{
    if (!has_short_words(arena, scenario->rules, phrases))
        return news;
    json_t *retold = json_keep(arena, json_array());
    size_t index;
    json_t *whole;
    json_array_foreach (news, index, whole) {
        SCOPED_ARENA(scratch);
        json_t *entry = json_copy(whole);
        json_array_append_new(retold, entry);
        const struct retelling retelling = {.arena = &scratch,
                                            .scenario = scenario,
                                            .phrases = phrases_in(&scratch, phrases),
                                            .with_dice = with_dice,
                                            .told = json_put_array(entry, "happenings"),
                                            .passage = json_keep(&scratch, json_array()),
                                            .alike = json_keep(&scratch, json_object()),
                                            .blows = json_keep(&scratch, json_object())};
        const json_t *happenings = json_object_get(whole, "happenings");
        for (size_t i = 0; i < json_array_size(happenings); i++)
            take(&retelling, json_array_get(happenings, i));
        end_passage(&retelling, false);
    }
    return retold;
}
