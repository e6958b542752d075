/* What can be told of a piece from two looks at it, in one step or across the gap between two logs. */
#include "telling.h"

#include <string.h>

static bool is_seen(enum exposure exposure)
{
    return exposure != ABSENT && exposure != INVISIBLE;
}

/* A property may be a secret of the piece's owner, so its value is not given. */
static const char *trait_in_words(const struct sight *sight, struct arena *arena,
                                  const struct vassal_face *face, int index)
{
    const struct vassal_trait *trait = &face->type->traits.items[index];
    const char *title = *trait->title ? plain_name(arena, trait->title) : "a layer";
    const int level = vassal_trait_level(face, index);
    switch (trait->kind) {
    case VASSAL_LAYER:
        return level ? arena_format(arena, "%s at level %d", title, level)
                     : arena_format(arena, "%s off", title);
    case VASSAL_ROTATION:
        return same_text(title, "1") ? "turned"
                                     : arena_format(arena, "turned to facing %d of %s", level + 1, title);
    case VASSAL_LABEL:
        if (strpbrk(face->states[index], "${"))
            return "its label changed";
        return arena_format(
            arena, "labelled \"%s\"",
            plain_name(arena, plain_remark(sight, arena, without_tags(arena, face->states[index]))));
    default:
        return arena_format(arena, "%s changed", title);
    }
}

static struct words traits_in_words(const struct sight *sight, struct arena *arena,
                                    const struct vassal_face *before, const struct vassal_face *after)
{
    struct words words = {0};
    const char *name = open_name(arena, after);
    if (!same_text(name, open_name(arena, before))) {
        words_add(arena, &words, arena_format(arena, "now %s", name));
        return words;
    }
    const int count = vassal_types_alike(before, after) ? after->type->traits.count : 0;
    for (int i = 0; i < count; i++) {
        if (!vassal_trait_alike(before, after, i))
            words_add(arena, &words, trait_in_words(sight, arena, after, i));
    }
    if (!words.count && !vassal_faces_alike(before, after))
        words_add(arena, &words, "made into another piece");
    return words;
}

static const char *change_in_words(const struct sight *sight, struct arena *arena, struct vassal_look before,
                                   struct vassal_look after, bool named)
{
    enum { MOST_TOLD = 5 };
    const enum exposure was = exposure_of(sight, before);
    const enum exposure is = exposure_of(sight, after);
    if (was == OPEN && is == OPEN && named) {
        const struct words words = traits_in_words(sight, arena, before.face, after.face);
        return words.count ? words_join_some(arena, &words, NULL, MOST_TOLD) : NULL;
    }
    if (was == OPEN && is == MASKED)
        return "masked";
    if (was == MASKED && is == OPEN)
        return "unmasked";
    return was == is && (is == OPEN || is == UNSURE) && vassal_spots_alike(before.spot, after.spot) &&
                   !vassal_faces_alike(before.face, after.face)
               ? "changed"
               : NULL;
}

bool ends_masked(const struct vassal_piece *piece)
{
    return piece->last.face && piece->last.face->mask && !piece->last.spot.deck;
}

/* Whoever has seen an id beside its name would know the piece again by that id. */
static bool has_secret_id(const struct vassal_piece *piece, const struct vassal_face *face, enum exposure was,
                          enum exposure is)
{
    return piece->was_in_deck || was == SHUT || is == SHUT ||
           (face->type->can_hide && (piece->was_unmasked || was == UNSURE || is == UNSURE));
}

json_t *change_data(const struct sight *sight, const struct vassal_piece *piece, struct vassal_look before,
                    struct vassal_look after, bool to_be_named)
{
    SCOPED_ARENA(scratch);
    const enum exposure was = exposure_of(sight, before);
    const enum exposure is = exposure_of(sight, after);
    const bool moved = is_seen(was) && is_seen(is) && !vassal_spots_alike(before.spot, after.spot);
    const bool stays_shut = was == SHUT && is == SHUT && same_text(before.spot.map, after.spot.map) &&
                            !before.spot.deck && !after.spot.deck;
    const bool named = to_be_named && (was == OPEN || is == OPEN);
    const char *change = change_in_words(sight, &scratch, before, after, named);
    if (is == INVISIBLE || stays_shut || (was == SHUT && !moved && is != OPEN) ||
        (was == ABSENT && is == SHUT) || (is_seen(was) == is_seen(is) && !moved && !change))
        return NULL;
    const struct vassal_face *face = was == OPEN || is == ABSENT ? before.face : after.face;
    const struct vassal_face *masked = is == MASKED    ? after.face
                                       : was == MASKED ? before.face
                                                       : piece->last.face;
    json_t *data = json_object();
    json_put_text(data, "kind", moved ? "move" : !is_seen(was) ? "add" : !is_seen(is) ? "remove" : "change");
    json_put_text(data, "piece",
                  named || !has_secret_id(piece, face, was, is) ? plain_name(&scratch, piece->id) : NULL);
    json_put_text(data, "name",
                  named                                             ? open_name(&scratch, face)
                  : (is == MASKED || was == MASKED) && masked->mask ? mask_name(&scratch, masked)
                                                                    : "a hidden piece");
    put_places(sight, data, before, after);
    json_put_text(data, "change", change);
    json_put_flag(data, "unsure",
                  !named && was != MASKED && is != MASKED && (was == UNSURE || is == UNSURE) && was != SHUT &&
                      is != SHUT);
    return data;
}

/* ---- Between two logs ---- */

static bool looks_differ(struct vassal_look a, struct vassal_look b)
{
    return !vassal_faces_alike(a.face, b.face) || (a.face && !vassal_spots_alike(a.spot, b.spot));
}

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
    if (!looks_differ(before, after))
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
        comparison->older && !looks_differ(older ? older->last : (struct vassal_look){0}, after);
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
