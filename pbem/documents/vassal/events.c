/* A log's steps, as events that any player may see. */
#include "telling.h"

#include <string.h>

#include "pbem/files/io/hash_table.h"
#include "pbem/files/io/pattern.h"

/* A line of the chat that has not been undone, above any earlier one with the same words. */
struct said {
    json_t *event;
    struct said *below;
};

struct telling {
    const struct sight *sight;
    struct history *history;
    json_t *data;
    json_t *events;
    GHashTable *said; /* by gist */
    bool is_repeat;   /* the event in hand was in the log before */
    bool is_deal;     /* its step takes several cards into or out of decks */
    int flagged_step;
    int undone_step;
};

static void count(const struct telling *telling, const char *key)
{
    json_t *counts = json_object_get(telling->data, "counts");
    json_put_int(counts, key, json_int_at(counts, key) + 1);
}

static void list(const struct telling *telling, const char *key, json_t *event)
{
    json_array_append(json_object_get(telling->data, key), event);
}

static json_t *add_event(const struct telling *telling, const char *kind, int step, const char *player)
{
    json_t *event = json_push_object(telling->events);
    json_put_text(event, "kind", kind);
    json_put_int(event, "step", step);
    json_put_text(event, "player", player);
    json_put_flag(event, "undone", false);
    return event;
}

/* ---- The chat ---- */

static void keep_for_luck(struct history *history, struct chat_roll roll, const char *player)
{
    roll.player = player ? arena_copy(history->arena, player) : NULL;
    roll.name = arena_copy(history->arena, roll.name);
    roll.result = NULL;
    roll.numbers.items =
        arena_copy_bytes(history->arena, roll.numbers.count ? (void *)roll.numbers.items : "",
                         sizeof(int) * (size_t)roll.numbers.count);
    *LIST_ADD(history->arena, history->rolls) = roll;
}

/* Gives the rolls that were undone this one as their next. */
static void follow_undone(const struct telling *telling, json_t *event)
{
    json_t *awaiting = telling->history->awaiting;
    for (size_t i = 0; i < json_array_size(awaiting); i++) {
        json_t *next = json_copy(event);
        json_object_del(next, "undone");
        json_object_set(next, "file", json_object_get(telling->data, "file"));
        json_object_set_new(json_array_get(awaiting, i), "next", next);
    }
    json_array_clear(awaiting);
}

static json_t *add_roll(const struct telling *telling, struct arena *arena, int step, struct chat_roll roll)
{
    const char *player = player_name(telling->sight, arena, roll.player);
    roll.name = plain_name(arena, roll.name);
    json_t *event = add_event(telling, "roll", step, player);
    json_put_text(event, "name", roll.name);
    json_put_text(event, "result", plain_remark(telling->sight, arena, roll.result));
    json_t *dice = json_put_array(event, "dice");
    EACH (number, roll.numbers)
        json_array_append_new(dice, json_integer(*number));
    json_put_flag(event, "total", roll.totalled > 0);
    json_put_text(event, "unread", NULL);
    follow_undone(telling, event);
    if (!telling->is_repeat)
        keep_for_luck(telling->history, roll, player);
    list(telling, "rolls", event);
    count(telling, "rolls");
    return event;
}

static void undo_line(const struct telling *telling, json_t *event)
{
    json_put_flag(event, "undone", true);
    if (!same_text(json_text_at(event, "kind"), "roll") && !json_text_at(event, "unread"))
        return;
    json_object_set_new(event, "next", json_null());
    json_array_append(telling->history->awaiting, event);
    list(telling, "undone_rolls", event);
}

/* An undo repeats the line after "* UNDO: ", or after that word in the language of the player's VASSAL. */
static bool read_undo(const struct telling *telling, struct arena *arena, const struct vassal_event *event,
                      const char *gist)
{
    enum { LONGEST_WORD = 40 };
    const char *colon = *event->chat == '*' ? strstr(gist, ": ") : NULL;
    const char *line = colon && colon < gist + LONGEST_WORD ? colon + 2 + strspn(colon + 2, "* ") : NULL;
    struct said **top = line ? g_hash_table_lookup(telling->said, line) : NULL;
    const bool is_plain = after_prefix(gist, "UNDO:") != NULL;
    struct chat_roll roll;
    if (top && *top && (is_plain || event->undoes || colon[2] == '*' || colon[2] == '<')) {
        undo_line(telling, (*top)->event);
        *top = (*top)->below;
        return true;
    }
    /* The roll was made before this log began. */
    if (is_plain && line && *line != '<' && read_roll(arena, telling->history->formats, line, &roll))
        undo_line(telling, add_roll(telling, arena, event->step, roll));
    return is_plain || event->undoes;
}

static json_t *add_talk(const struct telling *telling, struct arena *arena, const struct vassal_event *event)
{
    const char *line = event->chat;
    const char *mark = *line == '<' ? "> - " : after_prefix(line, "&lt;") ? "&gt; - " : NULL;
    const char *end = mark ? strstr(line, mark) : NULL;
    const char *speaker = end ? arena_copy_bytes(arena, line, (size_t)(end - line)) : NULL;
    if (!speaker || strstr(speaker, "</"))
        return NULL;
    json_t *talk = add_event(telling, "talk", event->step, player_name(telling->sight, arena, speaker));
    json_put_text(talk, "text", plain_remark(telling->sight, arena, end + strlen(mark)));
    count(telling, "talk");
    return talk;
}

static json_t *add_report(const struct telling *telling, struct arena *arena,
                          const struct vassal_event *event)
{
    char *text = arena_copy(
        arena, plain_remark(telling->sight, arena, chat_gist(arena, without_tags(arena, event->chat))));
    /* One of these at its start only colours the line. */
    text += *text && strchr("!?~|`", *text);
    for (size_t length = strlen(text); length && strchr("* ", text[length - 1]);)
        text[--length] = '\0';
    if (!*text)
        return NULL;
    json_t *report = add_event(telling, "report", event->step, NULL);
    json_put_text(report, "text", g_strchug(text));
    const bool is_like_dice =
        (after_prefix(event->chat, "**") || line_fits("\\b(die|dice|dr|roll(s|ed)?|\\d*d\\d+)\\b", text)) &&
        strpbrk(event->chat, "0123456789");
    json_put_text(report, "unread", is_like_dice ? plain_name(arena, text) : NULL);
    if (is_like_dice) {
        json_put_int(telling->data, "unread_dice", json_int_at(telling->data, "unread_dice") + 1);
        follow_undone(telling, report);
    }
    return report;
}

/* Talk comes first, so that a player cannot type a roll. */
static void add_chat(const struct telling *telling, const struct vassal_event *event)
{
    SCOPED_ARENA(scratch);
    struct arena *lasting = telling->sight->arena;
    const char *gist = chat_gist(&scratch, event->chat);
    struct chat_roll roll;
    json_t *told = add_talk(telling, &scratch, event);
    if (!told && read_undo(telling, &scratch, event, gist))
        return;
    if (!told)
        told = read_roll(&scratch, telling->history->formats, gist, &roll)
                   ? add_roll(telling, &scratch, event->step, roll)
                   : add_report(telling, &scratch, event);
    struct said **top = g_hash_table_lookup(telling->said, gist);
    if (told && !top) {
        top = ARENA_NEW(lasting, struct said *);
        g_hash_table_insert(telling->said, arena_copy(lasting, gist), top);
    }
    if (told)
        *top = arena_copy_bytes(lasting, &(struct said){told, *top}, sizeof **top);
}

/* ---- Pieces ---- */

static void flag_undone_look(struct telling *telling, const struct vassal_event *event, const char *player)
{
    const struct vassal_look before = event->before;
    const struct vassal_look after = event->after;
    if (!before.face || !after.face || telling->flagged_step == event->step)
        return;
    const bool drawn =
        before.spot.face_down && !(after.spot.face_down && vassal_spots_alike(before.spot, after.spot));
    const bool shown =
        (before.face->mask && !after.face->mask) || (before.face->invisible && !after.face->invisible);
    if (!drawn && !shown)
        return;
    telling->flagged_step = event->step;
    json_t *look = json_push_object(json_object_get(telling->data, "undone_looks"));
    json_put_int(look, "step", event->step);
    json_put_text(look, "player", player);
    json_put_flag(look, "draw", drawn);
    put_places(telling->sight, look, before, (struct vassal_look){0});
    json_object_del(look, "to");
}

/* A piece that ends the log hidden is hidden all through it, and so is one that an undo has hidden again.
 * Cards that are dealt or shuffled together would tell their order. */
static void add_change(struct telling *telling, const struct vassal_event *event)
{
    SCOPED_ARENA(scratch);
    const struct sight *sight = telling->sight;
    const char *player = player_name(sight, &scratch, event->player);
    const enum exposure at_last = exposure_of(sight, event->piece->last);
    const bool stands = !event->undone && !event->undoes;
    if (event->undone)
        flag_undone_look(telling, event, player);
    const bool ends_on_the_table = exposure_of(sight, event->after) == OPEN && !event->after.spot.deck;
    const bool to_be_named = !ends_masked(event->piece) &&
                             (!telling->is_deal || !event->piece->was_in_deck || ends_on_the_table) &&
                             (stands || at_last == OPEN || (at_last == ABSENT && !event->piece->was_in_deck));
    json_t *change = at_last == INVISIBLE
                         ? NULL
                         : change_data(sight, event->piece, event->before, event->after, to_be_named);
    if (!change)
        return;
    const char *kind = json_text_at(change, "kind");
    if (stands)
        count(telling, json_flag_at(change, "unsure") ? "unsure"
                       : same_text(kind, "move")      ? "moves"
                       : same_text(kind, "add")       ? "added"
                       : same_text(kind, "remove")    ? "removed"
                                                      : "changed");
    if (event->undone && telling->undone_step != event->step)
        count(telling, "undone_steps");
    telling->undone_step = event->undone ? event->step : 0;
    if (telling->history->telling == VASSAL_IN_FULL) {
        json_t *told = add_event(telling, kind, event->step, player);
        json_object_update(told, change);
        json_put_flag(told, "undone", event->undone);
        json_put_flag(told, "undoes", event->undoes);
        if (same_text(kind, "move"))
            list(telling, "moves", told);
    }
    json_decref(change);
}

/* Of the step that starts with this event. */
static bool is_deal(const struct vassal_log *log, const struct vassal_event *event)
{
    int cards = 0;
    for (const int step = event->step; event < log->events.items + log->events.count && event->step == step;
         event++)
        cards +=
            event->piece && event->piece->was_in_deck && (event->before.spot.deck || event->after.spot.deck);
    return cards > 1;
}

/* Each player's rolls, in the order in which the players first rolled. */
static void put_rollers(json_t *data)
{
    json_t *rollers = json_put_array(data, "rollers");
    json_t *by_name = json_object();
    size_t index;
    json_t *roll;
    json_array_foreach (json_object_get(data, "rolls"), index, roll) {
        const char *player = json_text_at(roll, "player");
        json_t *roller = json_object_get(by_name, player ? player : "");
        if (!roller) {
            roller = json_push_object(rollers);
            json_put_text(roller, "player", player);
            json_put_flag(roller, "is_first", json_array_size(rollers) == 1);
            json_object_set(by_name, player ? player : "", roller);
        }
        json_put_int(roller, "count", json_int_at(roller, "count") + 1);
    }
    json_decref(by_name);
}

void put_events(const struct sight *sight, struct history *history, int repeated, json_t *data)
{
    static const char *const counts[] = {"moves",  "added",        "removed", "changed",
                                         "unsure", "undone_steps", "talk",    "rolls"};
    static const char *const lists[] = {"rolls", "moves", "undone_rolls", "undone_looks"};
    json_t *zeros = json_put_object(data, "counts");
    for (int i = 0; i < COUNT_OF(counts); i++)
        json_put_int(zeros, counts[i], 0);
    json_put_int(data, "unread_dice", 0);
    for (int i = 0; i < COUNT_OF(lists); i++)
        json_put_array(data, lists[i]);
    struct telling telling = {
        sight, history, data, json_put_array(data, "events"), table_by_text(sight->arena), .undone_step = 0};
    EACH (event, sight->log->events) {
        const long index = event - sight->log->events.items;
        telling.is_repeat = index < repeated;
        if (!index || event->step != event[-1].step)
            telling.is_deal = is_deal(sight->log, event);
        if (event->chat)
            add_chat(&telling, event);
        else
            add_change(&telling, event);
    }
    put_rollers(data);
}
