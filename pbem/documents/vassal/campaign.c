/* Each log against those before it. */
#include "telling.h"

#include "pbem/files/io/hash_table.h"
#include "pbem/files/io/unicode.h"

enum { LOGS_KEPT = 3 };

struct vassal_campaign {
    const struct vassal_module *module;
    struct history history;
    json_t *data;
    struct arena arenas[LOGS_KEPT]; /* which the logs take in turn */
    int count;
    const struct vassal_log *last;
    const struct vassal_log *last_but_one;
    const json_t *last_data;
    /* The names of the earlier files, by their digests, and by those of their first and last positions. */
    GHashTable *contents;
    GHashTable *starts;
    GHashTable *ends;
};

static void free_logs(void *campaign)
{
    for (int i = 0; i < LOGS_KEPT; i++)
        arena_free(&((struct vassal_campaign *)campaign)->arenas[i]);
}

struct vassal_campaign *vassal_campaign_start(struct arena *arena, const struct vassal_module *module,
                                              enum vassal_telling telling)
{
    struct vassal_campaign *campaign = ARENA_NEW(arena, struct vassal_campaign);
    *campaign = (struct vassal_campaign){
        .module = module,
        .history = {arena, dice_formats_of(arena, module), telling,
                    .awaiting = json_keep(arena, json_array())},
        .data = json_keep(arena, json_pack("{s[] sb}", "logs", "follow", true)),
        .contents = table_by_text(arena),
        .starts = table_by_text(arena),
        .ends = table_by_text(arena),
    };
    return arena_adopt(arena, campaign, free_logs);
}

/* Of where the pieces are, in whatever order the file has them. */
static const char *position_digest(struct arena *arena, const struct vassal_log *log, bool at_end)
{
    const uint64_t odd = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t sum = 0;
    EACH (piece, log->pieces) {
        const struct vassal_look look = at_end ? (*piece)->last : (*piece)->first;
        if (!look.face)
            continue;
        const uint32_t parts[] = {g_str_hash((*piece)->id), g_str_hash(look.spot.map),
                                  (uint32_t)look.spot.at.x, (uint32_t)look.spot.at.y};
        uint64_t hash = 0;
        for (int i = 0; i < COUNT_OF(parts); i++)
            hash = ((hash ^ hash >> 29U) + parts[i]) * odd;
        sum += hash ^ hash >> 32U;
    }
    return arena_format(arena, "%" G_GINT64_MODIFIER "x", sum);
}

/* A log that does not follow the last may be out of order, or be the same turn again. */
static void put_bearings(struct vassal_campaign *campaign, const struct vassal_log *log, json_t *data)
{
    struct arena *arena = campaign->history.arena;
    const char *name = json_text_at(data, "file");
    const char *start = position_digest(arena, log, false);
    const char *end = position_digest(arena, log, true);
    const char *repeats = g_hash_table_lookup(campaign->contents, log->digest);
    const char *after = g_hash_table_lookup(campaign->ends, start);
    const bool is_astray = json_is_false(json_object_get(data, "follows")) && !repeats &&
                           after != json_text_at(campaign->last_data, "file");
    json_put_text(data, "repeats", repeats);
    json_put_text(data, "starts_after", is_astray ? after : NULL);
    json_put_text(data, "starts_as",
                  is_astray && !after ? g_hash_table_lookup(campaign->starts, start) : NULL);
    json_put_text(data, "ends_before",
                  is_astray && !same_text(start, end) ? g_hash_table_lookup(campaign->starts, end) : NULL);
    if (!repeats)
        g_hash_table_insert(campaign->contents, arena_copy(arena, log->digest), (char *)name);
    g_hash_table_insert(campaign->starts, (char *)start, (char *)name);
    g_hash_table_insert(campaign->ends, (char *)end, (char *)name);
}

static const char *module_in_words(struct arena *arena, const char *name, const char *version)
{
    return name && *name ? plain_name(arena, arena_format(arena, "%s %s", name, version ? version : ""))
                         : NULL;
}

static void put_module(const struct vassal_campaign *campaign, const struct sight *sight, json_t *data)
{
    const struct vassal_module *module = campaign->module;
    const char *own = module_in_words(sight->arena, sight->log->module, sight->log->version);
    const char *earlier = json_text_at(campaign->last_data, "module");
    const char *given = module ? module_in_words(sight->arena, module->name, module->version) : NULL;
    json_put_text(data, "module", own);
    json_put_text(data, "module_before", own && !same_text(own, earlier) ? earlier : NULL);
    json_put_text(data, "module_given", own && !same_text(own, given) ? given : NULL);
}

/* The number of events that it has again from the last log, if it starts with them all, as one does that was
 * loaded and appended to. */
static int count_repeated(const struct vassal_log *last, const struct vassal_log *log)
{
    if (!last || last->events.count >= log->events.count)
        return 0;
    for (int i = 0; i < last->events.count; i++) {
        const struct vassal_event *old = &last->events.items[i];
        const struct vassal_event *new = &log->events.items[i];
        if (old->chat ? !same_text(old->chat, new->chat)
                      : new->chat || !same_text(old->piece->id, new->piece->id) ||
                            !old->after.face != !new->after.face ||
                            (old->after.face && !vassal_spots_alike(old->after.spot, new->after.spot)))
            return 0;
    }
    return last->events.count;
}

static void cut_list(json_t *data, const char *key, const char *rest)
{
    json_t *list = json_object_get(data, key);
    for (size_t size = json_array_size(list); size > MOST_IN_BRIEF; size--) {
        json_array_remove(list, size - 1);
        json_put_int(data, rest, json_int_at(data, rest) + 1);
    }
}

static void tell(struct vassal_campaign *campaign, const struct vassal_log *log, json_t *data)
{
    SCOPED_ARENA(scratch);
    const struct sight sight = sight_of(&scratch, campaign->module, log);
    const bool in_brief = campaign->history.telling == VASSAL_IN_BRIEF;
    put_module(campaign, &sight, data);
    json_put_int(data, "steps", log->steps);
    json_put_text(data, "after", json_text_at(campaign->last_data, "file"));
    put_differences(&sight, campaign->last, campaign->last_but_one, data, in_brief ? MOST_IN_BRIEF : INT_MAX);
    json_put_text(json_object_get(data, "differing"), "back_to", json_text_at(campaign->last_data, "after"));
    put_bearings(campaign, log, data);
    const int repeated =
        json_is_false(json_object_get(data, "follows")) ? count_repeated(campaign->last, log) : 0;
    json_put_flag(data, "appended", repeated > 0);
    json_put_text(data, "comment",
                  log->comment && *log->comment ? plain_remark(&sight, &scratch, log->comment) : NULL);
    put_events(&sight, &campaign->history, json_text_at(data, "repeats") ? log->events.count : repeated,
               data);
    if (campaign->history.telling == VASSAL_IN_FULL)
        return;
    json_object_del(data, "events");
    json_object_del(data, "moves");
    json_object_del(data, "rolls");
    if (!in_brief)
        return;
    cut_list(data, "undone_rolls", "more_undone");
    cut_list(data, "undone_looks", "more_undone");
    cut_list(data, "rollers", "more_rollers");
}

json_t *vassal_campaign_add(struct vassal_campaign *campaign, const char *name, struct bytes file,
                            int most_mib, GError **error)
{
    struct arena *arena = &campaign->arenas[campaign->count % LOGS_KEPT];
    arena_free(arena);
    const struct vassal_log *log = vassal_log_read(arena, file, most_mib, error);
    if (!log)
        return NULL;
    /* A piece keeps its id from log to log. */
    EACH (piece, log->pieces) {
        const struct vassal_piece *earlier =
            campaign->last ? vassal_log_piece(campaign->last, (*piece)->id) : NULL;
        (*piece)->was_in_deck |= earlier && earlier->was_in_deck;
        (*piece)->was_unmasked |= earlier && earlier->was_unmasked;
    }
    json_t *data = json_push_object(json_object_get(campaign->data, "logs"));
    json_put_text(data, "file", clean_line(arena, name));
    tell(campaign, log, data);
    if (json_is_false(json_object_get(data, "follows")))
        json_put_flag(campaign->data, "follow", false);
    campaign->last_but_one = campaign->last;
    campaign->last = log;
    campaign->last_data = data;
    campaign->count++;
    return data;
}

json_t *vassal_campaign_data(const struct vassal_campaign *campaign)
{
    return campaign->data;
}

json_t *vassal_campaign_luck(const struct vassal_campaign *campaign)
{
    return luck_of_history(&campaign->history);
}
