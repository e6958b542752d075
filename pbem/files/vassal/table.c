/* Follows pieces, stacks and decks through VASSAL's four commands. A piece in a stack or a deck is wherever
 * that is, whatever its own state says. */
#include "reading.h"

#include <string.h>

#include "pbem/files/io/hash_table.h"

enum kind { UNDEFINED, PIECE, STACK, DECK };

struct thing {
    struct vassal_piece piece; /* first, so that `by_id` leads to both */
    enum kind kind;
    const struct vassal_face *face; /* NULL once it is removed */
    struct vassal_spot spot;
    bool always_face_down;
    struct thing *holder;
    LIST(struct thing *) members; /* with some that have left since, whose holder is another */
    int size;
    const char *layer; /* of a stack, or of the last that a piece was in; NULL if the file does not say */
    bool is_touched;
};

/* The deck at a point, and the stacks that have been there. */
struct pile {
    struct thing *deck;
    LIST(struct thing *) stacks;
};

struct table {
    struct arena *arena;
    struct vassal_log *log;
    GHashTable *piles;
    GHashTable *maps; /* so that each name is kept once */
    LIST(struct thing *) touched;
    long effort; /* pieces touched, which one short command can do to many */
    long traits; /* that are kept, for each piece and each change to one */
    struct chain chains[2];
};

static guint hash_spot(const void *key)
{
    const struct vassal_spot *spot = key;
    return g_direct_hash(spot->map) + 65599U * (guint)spot->at.x + 2654435761U * (guint)spot->at.y;
}

static gboolean same_point(const void *a, const void *b)
{
    const struct vassal_spot *one = a;
    const struct vassal_spot *other = b;
    return one->map == other->map && one->at.x == other->at.x && one->at.y == other->at.y;
}

struct table *table_new(struct arena *arena, struct vassal_log *log)
{
    struct table *table = ARENA_NEW(arena, struct table);
    table->arena = arena;
    table->log = log;
    table->piles = hash_table_in(arena, hash_spot, same_point);
    table->maps = table_by_text(arena);
    log->by_id = table_by_text(arena);
    return table;
}

const struct vassal_piece *vassal_log_piece(const struct vassal_log *log, const char *id)
{
    const struct thing *thing = g_hash_table_lookup(log->by_id, id);
    return thing && thing->kind == PIECE ? &thing->piece : NULL;
}

bool vassal_spots_alike(struct vassal_spot a, struct vassal_spot b)
{
    return same_text(a.map, b.map) && a.at.x == b.at.x && a.at.y == b.at.y && !a.deck == !b.deck;
}

bool vassal_looks_alike(struct vassal_look a, struct vassal_look b)
{
    return vassal_faces_alike(a.face, b.face) && (!a.face || vassal_spots_alike(a.spot, b.spot));
}

static bool is_within_limits(const struct table *table, GError **error)
{
    if (g_hash_table_size(table->log->by_id) > VASSAL_PIECES)
        return fail(error, FAILURE_REFUSED, "it has too many pieces: the limit is %d, with stacks",
                    VASSAL_PIECES);
    if (table->traits > VASSAL_TRAITS_IN_ALL)
        return fail(error, FAILURE_REFUSED, "its pieces have too many traits: the limit is %d in all",
                    VASSAL_TRAITS_IN_ALL);
    return table->effort <= VASSAL_HANDLINGS ||
           fail(error, FAILURE_REFUSED, "it handles pieces too often: the limit is %d times",
                VASSAL_HANDLINGS);
}

/* A stack may name a piece before the file has added it. */
static struct thing *thing_called(struct table *table, const char *id)
{
    struct thing *thing = g_hash_table_lookup(table->log->by_id, id);
    if (!thing) {
        thing = ARENA_NEW(table->arena, struct thing);
        thing->piece.id = id;
        g_hash_table_insert(table->log->by_id, (char *)id, thing);
    }
    return thing;
}

static struct vassal_spot take_spot(struct table *table, char **fields, char separator)
{
    char *map = bounded(take_field(fields, separator));
    struct vassal_spot spot = {.map = g_hash_table_lookup(table->maps, map)};
    if (!spot.map && *map && !same_text(map, "null")) {
        g_hash_table_add(table->maps, map);
        spot.map = map;
    }
    spot.at.x = leading_number(take_field(fields, separator));
    spot.at.y = leading_number(take_field(fields, separator));
    return spot;
}

static struct pile *pile_at(struct table *table, struct vassal_spot spot)
{
    struct pile *pile = g_hash_table_lookup(table->piles, &spot);
    if (!pile) {
        pile = ARENA_NEW(table->arena, struct pile);
        g_hash_table_insert(table->piles, arena_copy_bytes(table->arena, &spot, sizeof spot), pile);
    }
    return pile;
}

static struct vassal_look look_again(struct thing *thing)
{
    const struct vassal_spot spot = thing->holder ? thing->holder->spot : thing->spot;
    thing->piece.last =
        spot.map && thing->face ? (struct vassal_look){thing->face, spot} : (struct vassal_look){0};
    thing->piece.was_unmasked |= thing->piece.last.face && !thing->face->mask;
    return thing->piece.last;
}

static void touch(struct table *table, struct thing *thing)
{
    table->effort++;
    if (!thing->is_touched)
        *LIST_ADD(table->arena, table->touched) = thing;
    thing->is_touched = true;
}

/* Puts a piece in a stack or a deck, or for NULL takes it out. */
static void hand_to(struct table *table, struct thing *piece, struct thing *holder)
{
    touch(table, piece);
    if (piece->holder == holder)
        return;
    if (piece->holder) {
        piece->holder->size--;
        piece->layer = piece->holder->layer ? piece->holder->layer : piece->layer;
    }
    piece->holder = holder;
    if (!holder)
        return;
    holder->size++;
    piece->piece.was_in_deck |= holder->kind == DECK;
    *LIST_ADD(table->arena, holder->members) = piece;
}

/* Hands all of a holder's pieces to another. For NULL a stack's stay where it is, and a deck's are on no map.
 */
static void empty_into(struct table *table, struct thing *holder, struct thing *other)
{
    EACH (member, holder->members) {
        if ((*member)->holder == holder) {
            hand_to(table, *member, other);
            (*member)->spot = holder->kind == STACK ? holder->spot : (struct vassal_spot){0};
        }
    }
    holder->members.count = 0;
}

static void put_holder(struct table *table, struct thing *holder, struct vassal_spot spot)
{
    holder->spot.map = spot.map;
    holder->spot.at = spot.at;
    EACH (member, holder->members)
        touch(table, *member);
    struct pile *pile = pile_at(table, spot);
    if (holder->kind == DECK)
        pile->deck = holder;
    else
        *LIST_ADD(table->arena, pile->stacks) = holder;
}

/* A stack's state is MAP;X;Y;ID;ID;@@LAYER, and a deck's MAP;X;Y;FACE DOWN;ID,ID. */
static void set_holder(struct table *table, struct thing *holder, char *state)
{
    const char separator = holder->kind == DECK ? ',' : ';';
    const struct vassal_spot spot = take_spot(table, &state, ';');
    if (holder->kind == DECK) {
        holder->spot.face_down = !same_text(take_field(&state, ';'), "false") || holder->always_face_down;
        state = take_field(&state, ';');
    }
    empty_into(table, holder, NULL);
    put_holder(table, holder, spot);
    while (state && g_hash_table_size(table->log->by_id) <= VASSAL_PIECES) {
        const char *id = bounded(take_field(&state, separator));
        holder->layer = after_prefix(id, "@@") ? id : holder->layer;
        struct thing *member = *id && id != holder->layer ? thing_called(table, id) : NULL;
        if (member && member->kind <= PIECE)
            hand_to(table, member, holder);
    }
}

static void define_deck(struct thing *deck, char *type)
{
    enum { FACE_DOWN = 5, NAME = 13 };
    for (int field = 0; field <= NAME; field++) {
        deck->spot.deck = bounded(take_field(&type, ';'));
        deck->always_face_down |= field == FACE_DOWN && same_text(deck->spot.deck, "Always");
    }
}

static bool define_piece(struct table *table, struct thing *piece, char *type, char *state, GError **error)
{
    struct chain *states = &table->chains[1];
    if (!chain_read(type, &table->chains[0], error) || !chain_read(state, states, error))
        return false;
    piece->face = face_read(table->arena, &table->chains[0], states);
    table->traits += piece->face->type->traits.count;
    piece->spot = take_spot(table, &states->links[states->count - 1], ';');
    touch(table, piece);
    return true;
}

static bool refuse_short(const char *command, GError **error)
{
    return fail(error, FAILURE_REFUSED, "it is damaged or cut off: a command to %s a piece stops short",
                command);
}

bool table_add(struct table *table, char *fields, GError **error)
{
    const char *id = take_field(&fields, '/');
    char *type = take_field(&fields, '/');
    if (!fields)
        return refuse_short("add", error);
    char *state = take_field(&fields, '/');
    const enum kind kind = same_text(type, "stack") ? STACK : after_prefix(type, "deck;") ? DECK : PIECE;
    struct thing *thing =
        thing_called(table, same_text(id, "null")
                                ? arena_format(table->arena, "null %u", g_hash_table_size(table->log->by_id))
                                : id);
    if (thing->kind != UNDEFINED && thing->kind != kind)
        return fail(error, FAILURE_REFUSED, "it is damaged: two different things have one id");
    if (thing->kind == UNDEFINED && kind == PIECE)
        *LIST_ADD(table->arena, table->log->pieces) = &thing->piece;
    thing->kind = kind;
    if (kind == PIECE)
        return define_piece(table, thing, type, state, error) && is_within_limits(table, error);
    hand_to(table, thing, NULL);
    if (kind == DECK)
        define_deck(thing, type);
    set_holder(table, thing, state);
    return is_within_limits(table, error);
}

bool table_remove(struct table *table, char *fields, GError **error)
{
    struct thing *thing = g_hash_table_lookup(table->log->by_id, fields);
    if (thing) {
        empty_into(table, thing, NULL);
        hand_to(table, thing, NULL);
        thing->face = NULL;
        thing->spot.map = NULL;
    }
    return is_within_limits(table, error);
}

static bool change_piece(struct table *table, struct thing *piece, char *new_state, char *old_state,
                         GError **error)
{
    struct chain *after = &table->chains[0];
    struct chain *before = &table->chains[1];
    if (!chain_read(new_state, after, error) || !chain_read(old_state, before, error))
        return false;
    touch(table, piece);
    const struct vassal_face *face = face_changed(table->arena, piece->face, after, before);
    table->traits += face == piece->face ? 0 : face->type->traits.count;
    piece->face = face;
    const struct vassal_spot to = take_spot(table, &after->links[after->count - 1], ';');
    const struct vassal_spot from = take_spot(table, &before->links[before->count - 1], ';');
    if (!to.map || same_point(&to, &from) || (piece->holder && piece->holder->spot.map == to.map))
        return true;
    hand_to(table, piece, NULL);
    piece->spot = to;
    return true;
}

bool table_change(struct table *table, char *fields, GError **error)
{
    struct thing *thing = g_hash_table_lookup(table->log->by_id, take_field(&fields, '/'));
    if (!fields)
        return refuse_short("change", error);
    char *after = take_field(&fields, '/');
    if (thing && thing->kind >= STACK)
        set_holder(table, thing, after);
    return (!thing || !thing->face || change_piece(table, thing, after, take_field(&fields, '/'), error)) &&
           is_within_limits(table, error);
}

/* What a thing joins by being put down here: a deck, the stack of the piece under it, or another of its
 * layer. */
static struct thing *holder_at(struct table *table, struct vassal_spot spot, const struct thing *moved,
                               const char *under_id)
{
    struct pile *pile = pile_at(table, spot);
    const struct thing *under = g_hash_table_lookup(table->log->by_id, under_id);
    if (pile->deck && same_point(&pile->deck->spot, &spot))
        return pile->deck;
    if (moved->face && !moved->face->type->stacks)
        return NULL;
    if (under && under->holder && same_point(&under->holder->spot, &spot))
        return under->holder;
    const char *layer = moved->holder && moved->holder->layer ? moved->holder->layer : moved->layer;
    for (int i = pile->stacks.count - 1; i >= 0; i--) {
        struct thing *stack = pile->stacks.items[i];
        table->effort++;
        if (!stack->size || !same_point(&stack->spot, &spot))
            pile->stacks.items[i] = pile->stacks.items[--pile->stacks.count];
        else if (!layer || !stack->layer || same_text(layer, stack->layer))
            return stack;
    }
    return NULL;
}

bool table_move(struct table *table, char *fields, const char **password, GError **error)
{
    struct thing *thing = g_hash_table_lookup(table->log->by_id, take_field(&fields, '/'));
    const struct vassal_spot to = take_spot(table, &fields, '/');
    const char *under = take_field(&fields, '/');
    take_spot(table, &fields, '/');
    if (!fields)
        return refuse_short("move", error);
    take_field(&fields, '/');
    *password = fields ? bounded(take_field(&fields, '/')) : NULL;
    if (!thing || thing->kind == UNDEFINED)
        return true;
    struct thing *holder = to.map && thing->kind != DECK ? holder_at(table, to, thing, under) : NULL;
    if (thing->kind == PIECE) {
        hand_to(table, thing, holder);
        thing->spot = to;
    } else if (holder && holder != thing) {
        empty_into(table, thing, holder);
    } else {
        put_holder(table, thing, to);
    }
    return is_within_limits(table, error);
}

void table_begin_log(struct table *table)
{
    EACH (thing, table->touched) {
        (*thing)->piece.first = look_again(*thing);
        (*thing)->is_touched = false;
    }
    table->touched.count = 0;
}

void table_end_step(struct table *table, int step, const char *player)
{
    EACH (thing, table->touched) {
        struct vassal_piece *piece = &(*thing)->piece;
        const struct vassal_look before = piece->last;
        const struct vassal_look after = look_again(*thing);
        (*thing)->is_touched = false;
        if (!vassal_looks_alike(before, after) || before.spot.face_down != after.spot.face_down)
            *LIST_ADD(table->arena, table->log->events) = (struct vassal_event){
                .step = step, .piece = piece, .before = before, .after = after, .player = player};
    }
    table->touched.count = 0;
}
