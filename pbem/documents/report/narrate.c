/* Turns an entry's lines into data with words. */
#include "pbem/documents/report/layout.h"

#include <string.h>

#include "pbem/core/orders/talk.h"
#include "pbem/files/io/limits.h"
#include "pbem/files/io/unicode.h"

static const char *const role_names[] = {"detail", "turn", "section", "battle", "move", "roll"};

/* News takes some ten times its weight in memory, and a line weighs this much more than its text. */
enum { MOST_NEWS = 16 * MIB, WEIGHT_OF_A_LINE = 300 };

static json_t *add_happening(json_t *list, const char *kind, const char *text)
{
    json_t *item = json_push_object(list);
    json_put_text(item, "kind", kind);
    json_put_text(item, "text", text);
    return item;
}

static const char *role_of(const struct ruleset *rules, const char *type)
{
    for (int i = 0; i < rules->event_count; i++) {
        if (same_text(rules->events[i].name, type))
            return role_names[rules->events[i].role];
    }
    return role_names[EVENT_DETAIL];
}

static void add_event(const struct narrator *narrator, json_t *list, const char *type, json_t *facts)
{
    const char *role = role_of(narrator->scenario->rules, type);
    json_t *item = add_happening(list, "event", phrase_event(narrator->phrases, type, facts));
    json_put_text(item, "type", type);
    json_put_text(item, "role", role);
    json_object_set(item, "facts", facts);
    json_put_flag(item, arena_format(narrator->arena, "is_%s", role), true);
}

static const char *modifiers_in_words(struct arena *arena, json_t *modifiers)
{
    struct words words = {0};
    const char *name;
    json_t *amount;
    json_object_foreach (modifiers, name, amount)
        words_add(arena, &words, arena_format(arena, "%s %+d", name, (int)json_integer_value(amount)));
    return words_join(arena, &words, NULL);
}

/* A secret roll has no number in the run of public ones, which would show the gaps. */
static void add_roll(const struct narrator *narrator, json_t *list, const char *rest, bool secret)
{
    struct arena *arena = narrator->arena;
    json_t *item = add_happening(list, "roll", "");
    if (!secret)
        json_put_int(item, "roll", take_number(&rest));
    json_put_int(item, "index", take_number(&rest));
    const int sides = take_number(&rest);
    json_put_int(item, "sides", sides);
    json_put_int(item, "value", take_number(&rest));
    json_t *roll = json_keep(arena, json_loads(rest, 0, NULL));
    const char *type = json_text_at(roll, "for");
    json_t *modifiers = json_object_get(roll, "modifiers");
    json_put_text(item, "purpose",
                  phrase_event(narrator->phrases, type ? type : "", json_object_get(roll, "of")));
    json_put_text(item, "type", type);
    json_object_set(item, "facts", json_object_get(roll, "of"));
    json_put_text(item, "seat", json_text_at(roll, "seat"));
    json_put_text(item, "rule", json_text_at(roll, "rule"));
    json_put_text(item, "needs", needs_in_words(arena, roll, sides));
    json_object_set(item, "target",
                    json_object_get(roll, "needs") ? json_object_get(roll, "needs") : json_null());
    json_object_set_new(item, "modifiers", modifiers ? json_incref(modifiers) : json_object());
    json_put_text(item, "modified", modifiers_in_words(arena, modifiers));
    json_put_text(item, "result", json_text_at(roll, "result"));
    json_put_flag(item, "secret", secret);
    json_put_flag(item, "is_roll", true);
    json_put_text(item, "text", phrase(narrator->phrases, "roll", json_incref(item)));
}

static void add_order(const struct narrator *narrator, json_t *list, const char *rest)
{
    const char *seat = take_word(narrator->arena, &rest);
    const char *source = take_word(narrator->arena, &rest);
    json_t *item = add_happening(list, "order", rest);
    json_put_text(item, "seat", seat);
    json_put_text(item, "source", source);
    json_put_flag(item, "is_order", true);
}

static void add_lapse(const struct narrator *narrator, json_t *list, const char *rest, const char *why)
{
    const char *seat = take_word(narrator->arena, &rest);
    json_t *item = add_happening(list, "lapse", "");
    json_put_text(item, "seat", seat);
    json_put_text(item, "order", rest);
    json_put_text(item, "why", why);
    json_put_flag(item, "is_lapse", true);
    json_put_text(item, "text", phrase(narrator->phrases, "lapse", json_incref(item)));
}

static void add_fired_plan(const struct narrator *narrator, json_t *list, const char *rest)
{
    json_t *item = add_happening(list, "plan", "");
    json_put_text(item, "seat", take_word(narrator->arena, &rest));
    json_put_int(item, "plan", take_number(&rest));
    json_put_text(item, "condition", rest);
    json_put_flag(item, "is_detail", true);
    json_put_text(item, "text", phrase(narrator->phrases, "plan", json_incref(item)));
}

static const char *team_of_seat(const struct narrator *narrator, const char *seat)
{
    const int number = scenario_seat(narrator->scenario, seat);
    const struct team *team = number == NONE ? NULL : scenario_team_of(narrator->scenario, number);
    return team ? team->name : NULL;
}

/* Talk and corrections each have a phrase named after their first word. */
static void add_notice(const struct narrator *narrator, json_t *data, const char *family, const char *rest)
{
    struct arena *arena = narrator->arena;
    const char *verb = take_word(arena, &rest);
    const char *because =
        same_text(family, "correction") ? strstr(arena_format(arena, " %s", rest), " because ") : NULL;
    const char *reason = because ? because + strlen(" because ") : NULL;
    const char *what = because ? trimmed(arena, rest, strlen(rest) + 1 - strlen(because)) : rest;
    json_t *facts = json_pack("{ss? ss ss? si}", "who", json_text_at(data, "who"), "what", what, "reason",
                              reason, "entry", json_int_at(data, "entry"));
    json_put_text(facts, "team", same_text(verb, "result") ? team_of_seat(narrator, what) : NULL);
    json_put_flag(facts, "by_deadline", json_flag_at(data, "by_deadline"));
    json_t *item =
        add_happening(json_object_get(data, "notices"), verb,
                      phrase(narrator->phrases, arena_format(arena, "%s-%s", family, verb), facts));
    json_put_text(item, "what", what);
}

static void add_private_talk(const struct narrator *narrator, json_t *data, const char *rest)
{
    struct arena *arena = narrator->arena;
    take_word(arena, &rest);
    const struct talk talk = talk_read(narrator->scenario, rest);
    json_t *item = add_happening(json_object_get(data, "notices"), "private", "");
    json_t *seats = json_put_array(item, "to");
    struct words names = seat_names(arena, narrator->scenario, talk.seats);
    EACH (name, names) {
        json_array_append_new(seats, json_string(*name));
        *name = titled(arena, narrator->scenario, *name);
    }
    json_put_text(item, "who", json_text_at(data, "who"));
    json_put_text(item, "whom", words_join(arena, &names, "and"));
    json_put_text(item, "what", talk.words);
    json_put_text(item, "text", phrase(narrator->phrases, "private", json_incref(item)));
}

/* A heading with nothing below it would tell as much, and look like a fault. */
static void add_unheard_talk(const struct narrator *narrator, json_t *data)
{
    json_t *facts = json_pack("{ss?}", "who", json_text_at(data, "who"));
    add_happening(json_object_get(data, "notices"), "unheard", phrase(narrator->phrases, "unheard", facts));
}

static void add_attachment(const struct narrator *narrator, json_t *data, const char *rest)
{
    struct attachment file;
    if (!attachment_parse(narrator->arena, rest, &file))
        return;
    json_t *item = add_happening(json_object_get(data, "notices"), "attachment", "");
    json_put_text(item, "who", json_text_at(data, "who"));
    json_put_text(item, "what", file.name);
    json_put_int(item, "size", (long)file.content.size);
    json_put_text(item, "sha256", file.hash.digits);
    json_put_text(item, "text", phrase(narrator->phrases, "attachment", json_incref(item)));
}

/* A rewind has new seeds only when it reopens a game. */
static void add_reopening(const struct narrator *narrator, json_t *data)
{
    json_t *facts = json_pack("{sb}", "has_secrets", narrator->scenario->has_secrets);
    add_happening(json_object_get(data, "notices"), "reopen", phrase(narrator->phrases, "reopen", facts));
}

/* False for a line that there is nothing to tell of. */
static bool read_line(const struct narrator *lasting, json_t *data, const char *line, const char *next)
{
    SCOPED_ARENA(scratch);
    struct arena *arena = &scratch;
    const struct narrator passing = narrator_in(arena, lasting);
    const struct narrator *narrator = &passing;
    json_t *happenings = json_object_get(data, "happenings");
    const char *rest = line;
    const char *keyword = take_word(arena, &rest);
    if (same_text(keyword, "event")) {
        const char *type = take_word(arena, &rest);
        add_event(narrator, happenings, type, json_keep(arena, json_loads(rest, 0, NULL)));
    } else if (same_text(keyword, "roll") || same_text(keyword, "secret-roll")) {
        add_roll(narrator, happenings, rest, same_text(keyword, "secret-roll"));
    } else if (same_text(keyword, "order")) {
        add_order(narrator, happenings, rest);
    } else if (same_text(keyword, "lapse")) {
        add_lapse(narrator, happenings, rest, after_keyword(next, "why"));
    } else if (same_text(keyword, "plan")) {
        add_fired_plan(narrator, happenings, rest);
    } else if (same_text(keyword, "line")) {
        json_array_append_new(json_object_get(data, "lines"), json_string(rest));
    } else if (same_text(keyword, "talk") || same_text(keyword, "correction")) {
        add_notice(narrator, data, keyword, rest);
    } else if (same_text(keyword, PRIVATE_KEYWORD)) {
        add_private_talk(narrator, data, rest);
    } else if (same_text(keyword, "attachment")) {
        add_attachment(narrator, data, rest);
    } else if (same_text(keyword, "roster")) {
        add_notice(narrator, data, "start", line);
    } else if (same_text(keyword, "throw")) {
        json_t *throw = json_put_object(data, "throw");
        json_put_int(throw, "throw", take_number(&rest));
        json_put_text(throw, "seal", sha256_text(rest).digits);
        json_put_text(throw, "seed", rest);
        json_put_text(throw, "cut", json_text_at(data, "cut") ? json_text_at(data, "cut") : "");
    } else {
        return false;
    }
    return true;
}

/* Another seat's file is known only by those of its orders that were carried out in the open. */
static void show_open_orders(json_t *data)
{
    json_t *lines = json_object_get(data, "lines");
    if (json_array_size(lines))
        return;
    size_t index;
    json_t *item;
    json_array_foreach (json_object_get(data, "happenings"), index, item) {
        if (same_text(json_text_at(item, "source"), "file") &&
            same_text(json_text_at(item, "seat"), json_text_at(data, "from")))
            json_array_append(lines, json_object_get(item, "text"));
    }
}

static void tell_of_gap(const struct narrator *narrator, json_t *data, const char *name, json_t *facts)
{
    add_happening(json_object_get(data, "notices"), "left-out", phrase(narrator->phrases, name, facts));
}

/* Only what the viewer may know takes up room, so that where it runs out tells nothing. */
static void read_lines(const struct narrator *narrator, json_t *data, const struct entry *entry,
                       int64_t *room)
{
    SCOPED_ARENA(scratch);
    const struct words lines = entry_lines(&scratch, entry, narrator->viewer);
    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (*room < 0 && is_happening(line)) {
            tell_of_gap(narrator, data, "rest-left-out", json_object());
            return;
        }
        if (read_line(narrator, data, line, i + 1 < lines.count ? lines.items[i + 1] : ""))
            *room -= (int64_t)strlen(line) + WEIGHT_OF_A_LINE;
    }
    *room -= WEIGHT_OF_A_LINE;
}

static json_t *narrate_within(const struct narrator *narrator, const struct entry *entry, int64_t *room)
{
    struct arena *arena = narrator->arena;
    const char *from = record_field(arena, entry->text, "from");
    const char *seat = from ? take_word(arena, &from) : NULL;
    const char *kind = record_field(arena, entry->text, "kind");
    const char *author = record_field(arena, entry->text, "by");
    json_t *data = json_keep(arena, json_object());
    json_put_int(data, "entry", entry->number);
    json_put_text(data, "time", record_field(arena, entry->text, "time"));
    json_put_text(data, "kind", kind);
    json_put_text(data, "from", seat);
    json_put_text(data, "by", author);
    json_put_text(data, "who", person_titled(arena, narrator->scenario, seat ? seat : author));
    json_put_flag(data, arena_format(arena, "by_%s", author ? author : "nobody"), true);
    json_put_text(data, "cut", record_field(arena, entry->text, "cut"));
    json_put_array(data, "lines");
    json_put_array(data, "notices");
    json_put_array(data, "happenings");
    json_object_set_new(data, "throw", json_null());
    read_lines(narrator, data, entry, room);
    if (entry_rewinds_to(entry) && record_field(arena, entry->text, "secret-seal"))
        add_reopening(narrator, data);
    if (entry_is_only_private(entry) && !json_array_size(json_object_get(data, "notices")))
        add_unheard_talk(narrator, data);
    show_open_orders(data);
    fold_like_dice(narrator, json_object_get(data, "happenings"));
    json_put_text(
        data, "heading",
        phrase(narrator->phrases, arena_format(arena, "entry-%s", kind ? kind : ""), json_incref(data)));
    return data;
}

json_t *narrate_entry(const struct narrator *narrator, const struct entry *entry)
{
    return narrate_within(narrator, entry, &(int64_t){INT64_MAX});
}

json_t *narrate_news(const struct narrator *narrator, const struct entries *entries)
{
    json_t **told = ARENA_ARRAY(narrator->arena, json_t *, entries->count);
    int first = entries->count;
    for (int64_t room = MOST_NEWS; first > 0 && room >= 0; first--)
        told[first - 1] = narrate_within(narrator, &entries->items[first - 1], &room);
    if (first > 0)
        tell_of_gap(narrator, told[first], "entries-left-out",
                    json_pack("{si si sb}", "first", entries->items[0].number, "last",
                              entries->items[first - 1].number, "several", first > 1));
    json_t *news = json_keep(narrator->arena, json_array());
    for (int i = first; i < entries->count; i++)
        json_array_append(news, told[i]);
    return news;
}

json_t *narrate_story(const struct narrator *narrator, const struct story *story)
{
    const struct scenario *scenario = narrator->scenario;
    json_t *list = json_keep(narrator->arena, json_array());
    EACH (happening, story->happenings) {
        if (happening->kind == HAPPENING_EVENT && (happening->audience & VIEWER(narrator->viewer)))
            add_event(narrator, list, scenario->rules->events[happening->type].name,
                      json_keep(narrator->arena, facts_data(scenario, happening)));
    }
    return list;
}
