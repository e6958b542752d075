/* A piece is a chain of traits, each wrapped round the next, with the piece itself innermost. Its type and
 * its state are two such chains, side by side. */
#include "reading.h"

#include <string.h>

enum { MOST_FIELDS = 25 };

bool chain_read(char *text, struct chain *chain, GError **error)
{
    for (chain->count = 0; text; chain->count++) {
        if (chain->count == VASSAL_TRAITS)
            return fail(error, FAILURE_REFUSED, "a piece has too many traits: the limit is %d",
                        VASSAL_TRAITS);
        /* A tab that is nested deeper than this link is a part of it. */
        char *end = strchr(text, '\t');
        size_t depth = 0;
        for (; end; end = strchr(end + 1, '\t')) {
            for (depth = 0; end - depth > text && *(end - depth - 1) == '\\';)
                depth++;
            if (depth <= (size_t)chain->count)
                break;
        }
        if (end)
            *(end - depth) = '\0';
        chain->links[chain->count] = text;
        text = end ? end + 1 : NULL;
    }
    return true;
}

/* VASL's concealment is a mask by another name. */
static const struct {
    const char *prefix;
    enum vassal_trait_kind kind;
    int title; /* the field that has it */
} KINDS[] = {
    {"emb2;", VASSAL_LAYER, 19},       {"emb;", VASSAL_LAYER, 2},
    {"rotate;", VASSAL_ROTATION, 1},   {"label;", VASSAL_LABEL, 0},
    {"PROP;", VASSAL_PROPERTY, 1},     {"mark;", VASSAL_MARKER, 1},
    {"obs;", VASSAL_MASK, 5},          {"concealable;", VASSAL_MASK, NONE},
    {"hide;", VASSAL_INVISIBILITY, 0}, {"prototype;", VASSAL_PROTOTYPE, 1},
};

static void read_layer(struct vassal_type *type, struct vassal_trait *layer, char *fields[MOST_FIELDS])
{
    enum {
        ACTIVATE = 1,
        INCREASE = 4,
        IMAGES = 16,
        NAMES = 17,
        FOLLOWS = 22,
        PROPERTY = 23,
        FIRST_LEVEL = 24
    };
    if (!*layer->title)
        layer->title = *fields[INCREASE] ? fields[INCREASE] : fields[ACTIVATE];
    layer->levels = fields[NAMES];
    layer->follows = same_text(fields[FOLLOWS], "true") ? fields[PROPERTY] : NULL;
    layer->first_level = leading_number(fields[FIRST_LEVEL]);
    const char *image = take_field(&fields[IMAGES], ',');
    type->image = *image ? image : type->image;
}

static void read_trait(struct arena *arena, struct vassal_type *type, char *text, int place)
{
    text += *text == '\'';
    if (after_prefix(text, "immob;") && !strchr(take_field(&(char *){text + strlen("immob;")}, ';'), 'L'))
        type->stacks = false;
    for (int row = 0; row < COUNT_OF(KINDS); row++) {
        if (*text != *KINDS[row].prefix || !after_prefix(text, KINDS[row].prefix))
            continue;
        char *fields[MOST_FIELDS];
        for (int i = 0; i < MOST_FIELDS; i++)
            fields[i] = bounded(take_field(&text, ';'));
        struct vassal_trait *trait = LIST_ADD(arena, type->traits);
        *trait = (struct vassal_trait){.kind = KINDS[row].kind,
                                       .place = place,
                                       .title = KINDS[row].title > 0 ? fields[KINDS[row].title] : "",
                                       .levels = ""};
        type->can_hide |= trait->kind == VASSAL_MASK || trait->kind == VASSAL_INVISIBILITY;
        if (same_text(fields[0], "emb2"))
            read_layer(type, trait, fields);
        return;
    }
}

static struct vassal_type *read_type(struct arena *arena, const struct chain *chain)
{
    enum { IMAGE = 3 };
    struct vassal_type *type = ARENA_NEW(arena, struct vassal_type);
    *type = (struct vassal_type){.image = "", .stacks = true, .depth = chain->count};
    for (int place = 0; place < chain->count - 1; place++)
        read_trait(arena, type, chain->links[place], place);
    char *own = chain->links[chain->count - 1];
    for (int i = 0; i < IMAGE; i++)
        take_field(&own, ';');
    const char *image = bounded(take_field(&own, ';'));
    type->image = *image ? image : type->image;
    type->name = bounded(take_field(&own, ';'));
    return type;
}

/* The state of a mask or of invisibility starts with whoever has hidden the piece, whose password may be
 * blank. */
static bool hides(const char *state)
{
    return !same_text(state, "null") && !after_prefix(state, "null;");
}

static void find_what_hides(struct arena *arena, struct vassal_face *face)
{
    face->mask = NULL;
    face->invisible = false;
    for (int i = 0; i < face->type->traits.count; i++) {
        const struct vassal_trait *trait = &face->type->traits.items[i];
        face->invisible |= trait->kind == VASSAL_INVISIBILITY && hides(face->states[i]);
        if (trait->kind == VASSAL_MASK && hides(face->states[i]) && !face->mask) {
            face->mask = trait;
            face->masked_by = arena_copy_bytes(arena, face->states[i], strcspn(face->states[i], ";"));
        }
    }
}

/* A marker never changes, so a layer that follows one has its level for good. */
static void find_naming_layers(struct arena *arena, struct vassal_type *type, const struct vassal_face *face)
{
    enum { MOST = 8 };
    for (int i = type->traits.count - 1; i >= 0 && type->naming.count < MOST; i--) {
        const struct vassal_trait *layer = &type->traits.items[i];
        if (!layer->levels[strspn(layer->levels, ",")])
            continue;
        SCOPED_ARENA(scratch);
        struct vassal_naming naming = {.levels = layer->levels, .by = i};
        if (layer->follows) {
            const char *value = vassal_face_property(&scratch, face, layer->follows);
            naming = (struct vassal_naming){layer->levels, NONE,
                                            value ? leading_number(value) - layer->first_level + 1 : 0};
        }
        for (int other = 0; layer->follows && other < type->traits.count; other++) {
            if (type->traits.items[other].kind == VASSAL_PROPERTY &&
                same_text(type->traits.items[other].title, layer->follows))
                naming = (struct vassal_naming){layer->levels, other, 1 - layer->first_level};
        }
        *LIST_ADD(arena, type->naming) = naming;
    }
}

const struct vassal_face *face_read(struct arena *arena, const struct chain *type, const struct chain *state)
{
    enum { SLOT = 3 };
    struct vassal_face *face = ARENA_NEW(arena, struct vassal_face);
    struct vassal_type *own_type = read_type(arena, type);
    face->type = own_type;
    face->states = ARENA_ARRAY(arena, const char *, face->type->traits.count);
    for (int i = 0; i < face->type->traits.count; i++) {
        const struct vassal_trait *trait = &face->type->traits.items[i];
        face->states[i] = trait->place < state->count - 1 ? bounded(state->links[trait->place]) : "";
    }
    char *own = arena_copy(arena, state->links[state->count - 1]);
    for (int i = 0; i <= SLOT; i++)
        face->slot = take_field(&own, ';');
    find_what_hides(arena, face);
    find_naming_layers(arena, own_type, face);
    return face;
}

const struct vassal_face *face_changed(struct arena *arena, const struct vassal_face *face,
                                       const struct chain *after, const struct chain *before)
{
    const struct vassal_type *type = face->type;
    struct vassal_face *changed = NULL;
    for (int i = 0; i < type->traits.count && after->count == type->depth; i++) {
        const int place = type->traits.items[i].place;
        const char *state = bounded(after->links[place]);
        if (same_text(state, face->states[i]) ||
            (before->count == after->count && same_text(state, bounded(before->links[place]))))
            continue;
        if (!changed) {
            changed = arena_copy_bytes(arena, face, sizeof *face);
            changed->states =
                arena_copy_bytes(arena, face->states, sizeof(char *) * (size_t)type->traits.count);
        }
        changed->states[i] = state;
    }
    if (changed)
        find_what_hides(arena, changed);
    return changed ? changed : face;
}

const char *vassal_face_property(struct arena *arena, const struct vassal_face *face, const char *key)
{
    for (int i = 0; i < face->type->traits.count; i++) {
        const struct vassal_trait *trait = &face->type->traits.items[i];
        if (trait->kind == VASSAL_PROPERTY && !g_ascii_strcasecmp(trait->title, key))
            return face->states[i];
        if (trait->kind != VASSAL_MARKER || !strcasestr(trait->title, key))
            continue;
        char *keys = arena_copy(arena, trait->title);
        for (char *values = arena_copy(arena, face->states[i]); keys;) {
            const char *value = take_field(&values, ',');
            if (!g_ascii_strcasecmp(take_field(&keys, ','), key))
                return value;
        }
    }
    return NULL;
}

int vassal_trait_level(const struct vassal_face *face, int trait)
{
    return MAX(leading_number(face->states[trait]), 0);
}

/* A level's name replaces the piece's, or is put before or after it where it has a plus. */
static const char *named_by_layer(struct arena *arena, const char *name, const char *levels, int level)
{
    const char *own = "";
    for (char *rest = arena_copy(arena, levels); level > 0 && rest; level--)
        own = take_field(&rest, ',');
    if (level > 0 || !*own)
        return name;
    if (*own == '+')
        return arena_format(arena, "%s%s", name, own + 1);
    return g_str_has_suffix(own, "+") ? arena_format(arena, "%.*s%s", (int)strlen(own) - 1, own, name) : own;
}

const char *vassal_face_name(struct arena *arena, const struct vassal_face *face)
{
    const char *name = face->type->name;
    EACH (layer, face->type->naming)
        name =
            named_by_layer(arena, name, layer->levels,
                           layer->plus + (layer->by == NONE ? 0 : leading_number(face->states[layer->by])));
    return name;
}

bool vassal_trait_alike(const struct vassal_face *a, const struct vassal_face *b, int trait)
{
    const enum vassal_trait_kind kind = a->type->traits.items[trait].kind;
    if (a->states[trait] == b->states[trait])
        return true;
    if (kind == VASSAL_MASK || kind == VASSAL_INVISIBILITY)
        return hides(a->states[trait]) == hides(b->states[trait]);
    /* A layer that follows a property is brought up to date whenever VASSAL happens to draw it. */
    if (kind == VASSAL_LAYER)
        return a->type->traits.items[trait].follows ||
               vassal_trait_level(a, trait) == vassal_trait_level(b, trait);
    return same_text(a->states[trait], b->states[trait]);
}

bool vassal_types_alike(const struct vassal_face *a, const struct vassal_face *b)
{
    bool alike = a->type->traits.count == b->type->traits.count;
    for (int i = 0; a->type != b->type && alike && i < a->type->traits.count; i++)
        alike = a->type->traits.items[i].kind == b->type->traits.items[i].kind;
    return alike;
}

bool vassal_faces_alike(const struct vassal_face *a, const struct vassal_face *b)
{
    if (a == b || !a || !b)
        return a == b;
    bool alike = vassal_types_alike(a, b) &&
                 (a->type == b->type ||
                  (same_text(a->type->name, b->type->name) && same_text(a->type->image, b->type->image)));
    for (int i = 0; alike && i < a->type->traits.count; i++)
        alike = vassal_trait_alike(a, b, i);
    return alike;
}
