/* How a log's first position differs from the last of the log before. */
#include "telling.h"

struct comparison {
    const struct sight *sight;
    const struct vassal_log *older;
    json_t *list;
    int most;
    int told; /* with those past the most */
    int unsure;
    int back; /* to how the older log left them */
    bool hidden;
};

/* Either piece may be NULL. */
static void compare(struct comparison *comparison, const struct vassal_piece *earlier,
                    const struct vassal_piece *later)
{
    const struct sight *sight = comparison->sight;
    const struct vassal_look before = earlier ? earlier->last : (struct vassal_look){0};
    const struct vassal_look after = later ? later->first : (struct vassal_look){0};
    if (vassal_looks_alike(before, after))
        return;
    struct vassal_piece piece = later ? *later : *earlier;
    piece.was_in_deck |= earlier && earlier->was_in_deck;
    piece.was_unmasked |= earlier && earlier->was_unmasked;
    const enum exposure was = exposure_of(sight, before);
    const enum exposure is = exposure_of(sight, after);
    /* Between logs nobody has watched it go into hiding, so its old place would tell what it is. */
    const bool has_gone_into_hiding =
        is == SHUT || (is == MASKED && was == OPEN && !vassal_spots_alike(before.spot, after.spot));
    const bool to_be_named =
        !(later && ends_masked(later)) && is != MASKED && !(is == UNSURE && after.face->type->can_hide);
    json_t *data = has_gone_into_hiding || (later && exposure_of(sight, later->last) == INVISIBLE)
                       ? NULL
                       : change_data(sight, &piece, before, after, to_be_named);
    if (!data || (!json_text_at(data, "piece") && was != MASKED && is != MASKED)) {
        json_decref(data);
        comparison->hidden = true;
        return;
    }
    const bool unsure = json_flag_at(data, "unsure");
    json_put_flag(data, "in_place", same_text(json_text_at(data, "kind"), "change"));
    const struct vassal_piece *older =
        comparison->older ? vassal_log_piece(comparison->older, piece.id) : NULL;
    comparison->back +=
        comparison->older && vassal_looks_alike(older ? older->last : (struct vassal_look){0}, after);
    comparison->unsure += unsure;
    comparison->told += !unsure;
    if (unsure ? comparison->most < INT_MAX : comparison->told > comparison->most)
        json_decref(data);
    else
        json_array_append_new(comparison->list, data);
}

/* A module may set some of these whenever it is loaded, so they are told, and fail no log. */
static void put_values(const struct sight *sight, const struct vassal_log *earlier, json_t *data)
{
    struct words names = {0};
    for (int i = 0; earlier && i < sight->log->values.count; i++) {
        const struct vassal_value *value = sight->log->values.items[i];
        const struct vassal_value *before = g_hash_table_lookup(earlier->values_by_key, value->key);
        if (before && value->first && !same_text(before->last, value->first))
            words_add(sight->arena, &names, plain_name(sight->arena, value->name));
    }
    json_put_text(data, "values",
                  names.count ? words_join_some(sight->arena, &names, "and", MOST_IN_BRIEF) : NULL);
}

/* However many secret things differ, they are one difference, since their number is a secret too. */
void put_differences(const struct sight *sight, const struct vassal_log *earlier,
                     const struct vassal_log *older, json_t *data, int most)
{
    struct comparison comparison = {sight, older, json_put_array(data, "differences"), most, .told = 0};
    for (int i = 0; earlier && i < sight->log->pieces.count; i++) {
        const struct vassal_piece *piece = sight->log->pieces.items[i];
        compare(&comparison, vassal_log_piece(earlier, piece->id), piece);
    }
    for (int i = 0; earlier && i < earlier->pieces.count; i++) {
        if (!vassal_log_piece(sight->log, earlier->pieces.items[i]->id))
            compare(&comparison, earlier->pieces.items[i], NULL);
    }
    if (comparison.hidden)
        json_array_append_new(comparison.list, json_pack("{ss sn sn sn sn sn sb}", "kind", "hidden", "piece",
                                                         "name", "from", "to", "change", "unsure", false));
    const int count = comparison.told + comparison.unsure;
    json_object_set_new(data, "follows", earlier ? json_boolean(!count && !comparison.hidden) : json_null());
    json_t *counts = json_put_object(data, "differing");
    json_put_int(counts, "pieces", count);
    json_put_int(counts, "unsure", comparison.unsure);
    json_put_int(counts, "unlisted", MAX(comparison.told - most, 0));
    json_put_int(counts, "back", comparison.back);
    json_put_flag(counts, "hidden", comparison.hidden);
    put_values(sight, earlier, counts);
}
