/* Makes news shorter by whole kinds of line, so that a mail can say just what it lacks. */
#include "pbem/documents/report/short.h"

static void add_if_unit(json_t *named, const json_t *value, const json_t *units)
{
    json_t *unit = json_is_string(value) ? json_object_get(units, json_string_value(value)) : NULL;
    if (unit)
        json_object_set(named, json_string_value(value), unit);
}

static void add_units_in(json_t *named, const json_t *happening, const json_t *units)
{
    const char *field;
    json_t *value;
    json_object_foreach (json_object_get(happening, "facts"), field, value) {
        add_if_unit(named, value, units);
        for (size_t i = 0; i < json_array_size(value); i++)
            add_if_unit(named, json_array_get(value, i), units);
    }
}

void add_units_in_news(json_t *named, const json_t *news, const json_t *units)
{
    for (size_t entry = 0; entry < json_array_size(news); entry++) {
        const json_t *happenings = json_object_get(json_array_get(news, entry), "happenings");
        for (size_t i = 0; i < json_array_size(happenings); i++)
            add_units_in(named, json_array_get(happenings, i), units);
    }
}

const json_t *outcome_names(struct arena *arena, const struct phrases *phrases)
{
    if (!phrases_have(phrases, "outcomes"))
        return NULL;
    json_t *names = json_keep(arena, json_object());
    const struct words words = words_split(arena, phrase_event(phrases, "outcomes", NULL), ' ');
    EACH (word, words)
        json_put_flag(names, *word, true);
    return names;
}

/* The news is read from its end. */
struct condensing {
    const json_t *outcomes;
    enum news_part last;
    int most;
    bool heading_is_idle; /* nothing is left between here and a later heading */
    struct condensed result;
};

/* By its type, or by a flag that it has set. Where the rules name none, any event but a move may be one. */
static bool is_outcome(const json_t *outcomes, const json_t *happening)
{
    const char *type = json_text_at(happening, "type");
    if (!outcomes || !type)
        return !json_flag_at(happening, "is_move");
    const char *field;
    json_t *value;
    json_object_foreach (json_object_get(happening, "facts"), field, value) {
        if (json_is_true(value) && json_object_get(outcomes, field))
            return true;
    }
    return json_object_get(outcomes, type) != NULL;
}

static enum news_part part_of(const struct condensing *condensing, const json_t *happening)
{
    if (json_flag_at(happening, "is_roll"))
        return NEWS_DICE;
    if (json_flag_at(happening, "is_section"))
        return condensing->heading_is_idle &&
                       !json_flag_at(condensing->outcomes, json_text_at(happening, "type"))
                   ? NEWS_MOVES
                   : NEWS_OLDER;
    if (is_outcome(condensing->outcomes, happening))
        return NEWS_OLDER;
    if (json_flag_at(happening, "is_move"))
        return NEWS_MOVES;
    return json_flag_at(happening, "is_detail") ? NEWS_DETAILS : NEWS_OLDER;
}

static bool is_heading(const json_t *happening)
{
    return json_flag_at(happening, "is_section") || json_flag_at(happening, "is_turn");
}

static bool keeps(struct condensing *condensing, enum news_part part)
{
    struct condensed *result = &condensing->result;
    if (part > condensing->last && result->length < condensing->most) {
        result->length++;
        return true;
    }
    result->left_out |= 1U << (part > condensing->last ? NEWS_OLDER : part);
    return false;
}

static json_t *reversed(json_t *list)
{
    json_t *result = json_array();
    for (size_t i = json_array_size(list); i > 0; i--)
        json_array_append(result, json_array_get(list, i - 1));
    json_decref(list);
    return result;
}

static json_t *kept_happenings(struct condensing *condensing, const json_t *happenings)
{
    json_t *kept = json_array();
    for (size_t i = json_array_size(happenings); i > 0; i--) {
        json_t *item = json_array_get(happenings, i - 1);
        if (json_flag_at(item, "is_order") || !keeps(condensing, part_of(condensing, item)))
            continue;
        condensing->heading_is_idle = is_heading(item);
        json_array_append(kept, item);
    }
    return reversed(kept);
}

/* The open dice, in runs of one size: enough for docs/verify.html to check them. */
static json_t *faces_of(const json_t *happenings)
{
    json_t *runs = json_array();
    json_t *run = NULL;
    size_t index;
    json_t *item;
    json_array_foreach (happenings, index, item) {
        if (!json_flag_at(item, "is_roll") || json_flag_at(item, "secret"))
            continue;
        if (json_int_at(run, "sides") != json_int_at(item, "sides")) {
            run = json_push_object(runs);
            json_put_int(run, "sides", json_int_at(item, "sides"));
            json_put_array(run, "dice");
        }
        json_array_append(json_object_get(run, "dice"), item);
    }
    return runs;
}

/* docs/verify.html knows an entry by "Entry N:", and would take the new seal after one with no throw for a
 * forgery. With a comma there, it passes over the entry. */
static void drop_throw(json_t *entry)
{
    g_autofree char *heading = g_strdup(json_text_at(entry, "heading"));
    json_put_text(entry, "heading", g_strdelimit(heading, ":", ','));
    json_object_set_new(entry, "throw", json_null());
}

static json_t *condensed_entry(struct condensing *condensing, json_t *whole)
{
    json_t *entry = json_copy(whole);
    const json_t *happenings = json_object_get(whole, "happenings");
    if (json_array_size(json_object_get(entry, "lines")) && !keeps(condensing, NEWS_ORDERS))
        json_put_array(entry, "lines");
    if (condensing->last >= NEWS_DICE && json_is_object(json_object_get(entry, "throw"))) {
        if (keeps(condensing, NEWS_THROWS))
            json_object_set_new(entry, "faces", faces_of(happenings));
        else
            drop_throw(entry);
    }
    json_object_set_new(entry, "happenings", kept_happenings(condensing, happenings));
    return entry;
}

/* That a deadline was missed is news in itself. */
static bool has_only_headings(const json_t *entry)
{
    const json_t *happenings = json_object_get(entry, "happenings");
    for (size_t i = 0; i < json_array_size(happenings); i++) {
        if (!is_heading(json_array_get(happenings, i)))
            return false;
    }
    return !json_array_size(json_object_get(entry, "lines")) &&
           !json_array_size(json_object_get(entry, "notices")) && !json_flag_at(entry, "by_deadline");
}

/* An entry that has only headings hands them on to the next. `kept` is newest first. */
static void keep_unless_empty(json_t *kept, json_t *entry)
{
    json_t *headings = json_object_get(entry, "happenings");
    json_t *next = json_array_get(kept, json_array_size(kept) - 1);
    if (!has_only_headings(entry) || (!next && json_array_size(headings))) {
        json_array_append(kept, entry);
    } else if (json_array_size(headings)) {
        json_array_extend(headings, json_object_get(next, "happenings"));
        json_object_set(next, "happenings", headings);
    }
}

struct condensed news_condensed(struct arena *arena, const json_t *news, const json_t *outcomes,
                                enum news_part last, int most)
{
    struct condensing condensing = {outcomes, last, most, false, {0}};
    json_t *kept = json_array();
    for (size_t i = json_array_size(news); i > 0 && keeps(&condensing, NEWS_OLDER); i--) {
        json_t *entry = json_keep(arena, condensed_entry(&condensing, json_array_get(news, i - 1)));
        if (last >= NEWS_THROWS)
            keep_unless_empty(kept, entry);
        else
            json_array_append(kept, entry);
    }
    if (condensing.result.left_out & 1U << NEWS_THROWS)
        condensing.result.left_out &= ~(1U << NEWS_DICE);
    condensing.result.news = json_keep(arena, reversed(kept));
    return condensing.result;
}
