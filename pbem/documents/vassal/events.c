/* A log's steps, as events that any player may see. */
#include "events.h"

#include "pbem/files/io/hash_table.h"

void count_event(const struct narration *narration, const char *key)
{
    json_t *counts = json_object_get(narration->data, "counts");
    json_put_int(counts, key, json_int_at(counts, key) + 1);
}

void list_event(const struct narration *narration, const char *key, json_t *event)
{
    json_array_append(json_object_get(narration->data, key), event);
}

static void flag_undone_look(struct narration *narration, const struct vassal_event *event,
                             const char *player)
{
    const struct vassal_look before = event->before;
    const struct vassal_look after = event->after;
    if (!before.face || !after.face || narration->flagged_step == event->step)
        return;
    const bool drawn =
        before.spot.face_down && !(after.spot.face_down && vassal_spots_alike(before.spot, after.spot));
    const bool shown =
        (before.face->mask && !after.face->mask) || (before.face->invisible && !after.face->invisible);
    if (!drawn && !shown)
        return;
    narration->flagged_step = event->step;
    json_t *look = json_push_object(json_object_get(narration->data, "undone_looks"));
    json_put_int(look, "step", event->step);
    json_put_text(look, "player", player);
    json_put_flag(look, "draw", drawn);
    put_places(narration->sight, look, before, (struct vassal_look){0});
    json_object_del(look, "to");
}

/* A piece that ends the log hidden is hidden all through it, and so is one that an undo has hidden again.
 * Cards that are dealt or shuffled together would tell their order. */
static void add_change(struct narration *narration, const struct vassal_event *event)
{
    SCOPED_ARENA(scratch);
    const struct sight *sight = narration->sight;
    const char *player = player_name(sight, &scratch, event->player);
    const enum exposure at_last = exposure_of(sight, event->piece->last);
    const bool stands = !event->undone && !event->undoes;
    if (event->undone)
        flag_undone_look(narration, event, player);
    const bool ends_on_the_table = exposure_of(sight, event->after) == OPEN && !event->after.spot.deck;
    const bool to_be_named = !ends_masked(event->piece) &&
                             (!narration->is_deal || !event->piece->was_in_deck || ends_on_the_table) &&
                             (stands || at_last == OPEN || (at_last == ABSENT && !event->piece->was_in_deck));
    json_t *change = at_last == INVISIBLE
                         ? NULL
                         : change_data(sight, event->piece, event->before, event->after, to_be_named);
    if (!change)
        return;
    const char *kind = json_text_at(change, "kind");
    if (stands)
        count_event(narration, json_flag_at(change, "unsure") ? "unsure"
                               : same_text(kind, "move")      ? "moves"
                               : same_text(kind, "add")       ? "added"
                               : same_text(kind, "remove")    ? "removed"
                                                              : "changed");
    if (event->undone && narration->undone_step != event->step)
        count_event(narration, "undone_steps");
    narration->undone_step = event->undone ? event->step : 0;
    if (narration->history->telling == VASSAL_IN_FULL) {
        json_put_int(change, "step", event->step);
        json_put_text(change, "player", player);
        json_put_flag(change, "undone", event->undone);
        json_put_flag(change, "undoes", event->undoes);
        list_event(narration, "events", change);
        if (same_text(kind, "move"))
            list_event(narration, "moves", change);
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
    static const char *const lists[] = {"events", "rolls", "moves", "undone_rolls", "undone_looks"};
    json_t *zeros = json_put_object(data, "counts");
    for (int i = 0; i < COUNT_OF(counts); i++)
        json_put_int(zeros, counts[i], 0);
    json_put_int(data, "unread_dice", 0);
    for (int i = 0; i < COUNT_OF(lists); i++)
        json_put_array(data, lists[i]);
    struct narration narration = {sight, history, data, table_by_text(sight->arena), .undone_step = 0};
    EACH (event, sight->log->events) {
        const long index = event - sight->log->events.items;
        narration.is_repeat = index < repeated;
        if (!index || event->step != event[-1].step)
            narration.is_deal = is_deal(sight->log, event);
        if (event->chat)
            tell_chat(&narration, event);
        else
            add_change(&narration, event);
    }
    put_rollers(data);
}
