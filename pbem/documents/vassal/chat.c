/* The lines of a log's chat: talk, rolls, the module's reports, and the undoing of any of those. */
#include "events.h"

#include <string.h>

#include "pbem/files/io/pattern.h"

/* A line of the chat that has not been undone, above any earlier one with the same words. */
struct said {
    json_t *event;
    struct said *below;
};

static json_t *add_log_event(const struct narration *narration, const char *kind, int step,
                             const char *player)
{
    json_t *event = json_push_object(json_object_get(narration->data, "events"));
    json_put_text(event, "kind", kind);
    json_put_int(event, "step", step);
    json_put_text(event, "player", player);
    json_put_flag(event, "undone", false);
    return event;
}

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
static void follow_undone(const struct narration *narration, json_t *event)
{
    json_t *awaiting = narration->history->awaiting;
    for (size_t i = 0; i < json_array_size(awaiting); i++) {
        json_t *next = json_copy(event);
        json_object_del(next, "undone");
        json_object_del(next, "text");
        json_object_set(next, "file", json_object_get(narration->data, "file"));
        json_object_set_new(json_array_get(awaiting, i), "next", next);
    }
    json_array_clear(awaiting);
}

static json_t *add_roll(const struct narration *narration, struct arena *arena, int step,
                        struct chat_roll roll)
{
    const char *player = player_name(narration->sight, arena, roll.player);
    roll.name = plain_name(arena, roll.name);
    json_t *event = add_log_event(narration, "roll", step, player);
    json_put_text(event, "name", roll.name);
    json_put_text(event, "result", plain_remark(narration->sight, arena, roll.result));
    json_t *dice = json_put_array(event, "dice");
    EACH (number, roll.numbers)
        json_array_append_new(dice, json_integer(*number));
    json_put_flag(event, "total", roll.totalled > 0);
    json_put_text(event, "unread", NULL);
    follow_undone(narration, event);
    if (!narration->is_repeat)
        keep_for_luck(narration->history, roll, player);
    list_event(narration, "rolls", event);
    count_event(narration, "rolls");
    return event;
}

static void undo_line(const struct narration *narration, json_t *event)
{
    json_put_flag(event, "undone", true);
    if (!same_text(json_text_at(event, "kind"), "roll") && !json_text_at(event, "unread"))
        return;
    json_object_set_new(event, "next", json_null());
    json_array_append(narration->history->awaiting, event);
    list_event(narration, "undone_rolls", event);
}

/* An undo repeats the line after "* UNDO: ", or after that word in the language of the player's VASSAL. */
static bool read_undo(const struct narration *narration, struct arena *arena,
                      const struct vassal_event *event, const char *gist)
{
    enum { LONGEST_WORD = 40 };
    const char *colon = *event->chat == '*' ? strstr(gist, ": ") : NULL;
    const char *line = colon && colon < gist + LONGEST_WORD ? colon + 2 + strspn(colon + 2, "* ") : NULL;
    struct said **top = line ? g_hash_table_lookup(narration->said, line) : NULL;
    const bool is_plain = after_prefix(gist, "UNDO:") != NULL;
    struct chat_roll roll;
    if (top && *top && (is_plain || event->undoes || colon[2] == '*' || colon[2] == '<')) {
        undo_line(narration, (*top)->event);
        *top = (*top)->below;
        return true;
    }
    /* The roll was made before this log began. */
    if (is_plain && line && *line != '<' && read_roll(arena, narration->history->formats, line, &roll))
        undo_line(narration, add_roll(narration, arena, event->step, roll));
    return is_plain || event->undoes;
}

static json_t *add_talk(const struct narration *narration, struct arena *arena,
                        const struct vassal_event *event)
{
    const char *line = event->chat;
    const char *mark = *line == '<' ? "> - " : after_prefix(line, "&lt;") ? "&gt; - " : NULL;
    const char *end = mark ? strstr(line, mark) : NULL;
    const char *speaker = end ? arena_copy_bytes(arena, line, (size_t)(end - line)) : NULL;
    if (!speaker || strstr(speaker, "</"))
        return NULL;
    json_t *talk =
        add_log_event(narration, "talk", event->step, player_name(narration->sight, arena, speaker));
    json_put_text(talk, "text", plain_remark(narration->sight, arena, end + strlen(mark)));
    count_event(narration, "talk");
    return talk;
}

static json_t *add_report(const struct narration *narration, struct arena *arena,
                          const struct vassal_event *event)
{
    char *text = arena_copy(
        arena, plain_remark(narration->sight, arena, chat_gist(arena, without_tags(arena, event->chat))));
    /* One of these at its start only colours the line. */
    text += *text && strchr("!?~|`", *text);
    for (size_t length = strlen(text); length && strchr("* ", text[length - 1]);)
        text[--length] = '\0';
    if (!*text)
        return NULL;
    json_t *report = add_log_event(narration, "report", event->step, NULL);
    json_put_text(report, "text", g_strchug(text));
    const bool is_like_dice =
        (after_prefix(event->chat, "**") || line_fits("\\b(die|dice|dr|roll(s|ed)?|\\d*d\\d+)\\b", text)) &&
        strpbrk(event->chat, "0123456789");
    json_put_text(report, "unread", is_like_dice ? plain_name(arena, text) : NULL);
    if (is_like_dice) {
        json_put_int(narration->data, "unread_dice", json_int_at(narration->data, "unread_dice") + 1);
        follow_undone(narration, report);
    }
    return report;
}

/* Talk comes first, so that a player cannot type a roll. */
void tell_chat(const struct narration *narration, const struct vassal_event *event)
{
    SCOPED_ARENA(scratch);
    struct arena *lasting = narration->sight->arena;
    const char *gist = chat_gist(&scratch, event->chat);
    struct chat_roll roll;
    json_t *told = add_talk(narration, &scratch, event);
    if (!told && read_undo(narration, &scratch, event, gist))
        return;
    if (!told)
        told = read_roll(&scratch, narration->history->formats, gist, &roll)
                   ? add_roll(narration, &scratch, event->step, roll)
                   : add_report(narration, &scratch, event);
    struct said **top = g_hash_table_lookup(narration->said, gist);
    if (told && !top) {
        top = ARENA_NEW(lasting, struct said *);
        g_hash_table_insert(narration->said, arena_copy(lasting, gist), top);
    }
    if (told)
        *top = arena_copy_bytes(lasting, &(struct said){told, *top}, sizeof **top);
}
