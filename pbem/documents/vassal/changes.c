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
    if (before.face == after.face && was == is)
        return NULL;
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
    const struct vassal_face *masked = is == MASKED ? after.face : was == MASKED ? before.face : NULL;
    json_t *data = json_object();
    json_put_text(data, "kind", moved ? "move" : !is_seen(was) ? "add" : !is_seen(is) ? "remove" : "change");
    json_put_text(data, "piece",
                  named || !has_secret_id(piece, face, was, is) ? plain_name(&scratch, piece->id) : NULL);
    json_put_text(data, "name",
                  named    ? open_name(&scratch, face)
                  : masked ? mask_name(&scratch, masked)
                           : "a hidden piece");
    put_places(sight, data, before, after);
    json_put_text(data, "change", change);
    json_put_flag(data, "unsure",
                  !named && !masked && (was == UNSURE || is == UNSURE) && was != SHUT && is != SHUT);
    return data;
}
