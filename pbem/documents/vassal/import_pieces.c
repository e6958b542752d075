/* Pieces and cards, as tables. Both are sorted by what anybody may know, since a file's order can be a
 * secret. */
#include "importing.h"

#include <string.h>

#include "pbem/files/io/hash_table.h"

enum { MOST_PIECES = 30000, MOST_CARDS = 1000, MOST_DECKS = 100, MOST_OPS = 100 };

struct row {
    const char *cells[4]; /* by which rows are sorted */
};

enum { SEAT, GROUP, LABEL, PLACE };

struct rows {
    struct row *items;
    int count;
    int capacity;
    int fixtures; /* pieces that were passed over */
};

static int compare_rows(const void *a, const void *b)
{
    const struct row *one = a;
    const struct row *other = b;
    int order = 0;
    for (int i = 0; !order && i < COUNT_OF(one->cells); i++)
        order = strcmp(one->cells[i], other->cells[i]);
    return order;
}

static void sort_rows(struct rows *rows)
{
    if (rows->count)
        qsort(rows->items, (size_t)rows->count, sizeof *rows->items, compare_rows);
}

/* ---- Pieces ---- */

static void add_piece(const struct importer *importer, struct rows *rows, const struct vassal_face *face,
                      const struct vassal_slot *slot, const char *group, const char *place)
{
    struct arena *arena = importer->arena;
    if (!face->mask && !face->type->stacks && !*vassal_face_name(arena, face)) {
        rows->fixtures++;
        return;
    }
    const char *seat = seat_of_piece(importer, face, slot, place ? NULL : group);
    *LIST_ADD(arena, *rows) =
        (struct row){{[SEAT] = seat ? seat : "",
                      [GROUP] = place || !group ? "" : plain_name(arena, group),
                      [LABEL] = face->mask ? mask_name(arena, face) : open_name(arena, face),
                      [PLACE] = place ? place : ""}};
}

/* A saved piece has lost its prototypes and its heading. Its slot has them, and older games know that only by
 * its image. */
static GHashTable *slots_by_key(const struct importer *importer)
{
    GHashTable *slots = table_by_text(importer->arena);
    EACH (slot, importer->source->module->slots) {
        const char *const keys[] = {slot->face->slot, slot->face->type->image};
        for (int i = 0; i < COUNT_OF(keys); i++) {
            if (*keys[i])
                g_hash_table_insert(slots, (char *)keys[i], slot);
        }
    }
    return slots;
}

static void add_saved_pieces(const struct importer *importer, struct rows *rows)
{
    const struct vassal_source *source = importer->source;
    GHashTable *slots = slots_by_key(importer);
    EACH (piece, source->save->pieces) {
        const struct vassal_look look = (*piece)->last;
        const enum exposure exposure = exposure_of(&importer->sight, look);
        if ((exposure != OPEN && exposure != MASKED) || look.spot.deck)
            continue;
        const struct vassal_slot *slot = g_hash_table_lookup(slots, look.face->slot);
        const struct vassal_site site = vassal_site_of(importer->sight.layout, look.spot);
        /* A game may be on another board of the same map than the one that was asked for. */
        const bool is_here = site.board && site.board == importer->board;
        add_piece(importer, rows, look.face, slot ? slot : g_hash_table_lookup(slots, look.face->type->image),
                  look.spot.map, is_here ? imported_place_at(importer, site.at) : NULL);
    }
    leave_out(importer, "Any pieces that are invisible, the faces of any that are masked, and where the "
                        "cards are. Each deck is as the module starts it.");
}

static const char *start_of(const struct importer *importer, const struct vassal_slot *slot,
                            GHashTable *points)
{
    if (!slot->map || slot->map != importer->map ||
        (*slot->board && !same_text(slot->board, importer->board->name)))
        return NULL;
    const struct point *named = slot->place ? g_hash_table_lookup(points, slot->place) : NULL;
    const struct point edge = *slot->board ? (struct point){0} : importer->map->edge;
    return imported_place_at(importer,
                             named ? *named : (struct point){slot->at.x - edge.x, slot->at.y - edge.y});
}

static void add_modules_pieces(const struct importer *importer, struct rows *rows)
{
    const struct vassal_module *module = importer->source->module;
    GHashTable *points = points_by_name(importer);
    EACH (slot, module->slots) {
        const bool is_elsewhere = slot->map && slot->map == importer->map && *slot->board &&
                                  !same_text(slot->board, importer->board->name);
        if (!slot->face->invisible && !(slot->map && slot->map->is_private) && !is_elsewhere)
            add_piece(importer, rows, slot->face, slot, slot->heading ? slot->heading->text : NULL,
                      start_of(importer, slot, points));
    }
    if (module->set_ups.count)
        leave_out(importer, "%s. To import one, save it from VASSAL and use --save.",
                  counted_list(importer->arena, "set-up", &module->set_ups));
}

void import_pieces(struct importer *importer)
{
    struct arena *arena = importer->arena;
    struct rows rows = {0};
    if (importer->source->save)
        add_saved_pieces(importer, &rows);
    else
        add_modules_pieces(importer, &rows);
    if (rows.fixtures)
        leave_out(
            importer,
            "%d piece%s with no name and no place in a stack, which the module uses as buttons or signs.",
            rows.fixtures, plural(rows.fixtures));
    if (!rows.count)
        return;
    sort_rows(&rows);
    struct text csv = {.arena = arena};
    GHashTable *taken = table_by_text(arena);
    int seatless = 0;
    add_csv_row(&csv, (const char *[]){"name", "label", "seat", "at", "group", "attack", "defence",
                                       "movement", NULL});
    /* Those on the map come first, and so get the shorter names. */
    for (int pass = 0, written = 0; pass < 2; pass++) {
        EACH (row, rows) {
            const char *const *cells = row->cells;
            if ((*cells[PLACE] ? 0 : 1) != pass || written++ >= MOST_PIECES)
                continue;
            const char *name = fresh_name(arena, taken, cells[LABEL], "Piece");
            add_csv_row(&csv, (const char *[]){name, same_text(name, cells[LABEL]) ? "" : cells[LABEL],
                                               cells[SEAT], cells[PLACE], cells[GROUP], "", "", "", NULL});
            seatless += !*cells[SEAT];
        }
    }
    add_imported_file(importer, "pieces.csv", (struct bytes){csv.data, csv.length});
    text_add(&importer->yaml, "\npieces: pieces.csv\n");
    leave_out(importer, "The pieces' pictures, and the values on them. pieces.csv has columns for those.");
    if (seatless)
        leave_out(importer,
                  "The seats of %d piece%s, which the module does not show. With none, a piece is a marker.",
                  seatless, plural(seatless));
    if (rows.count > MOST_PIECES)
        leave_out(importer, "%d pieces, past the first %d.", rows.count - MOST_PIECES, MOST_PIECES);
}

/* ---- Cards ---- */

static const char *ops_of(struct arena *arena, const struct vassal_face *card)
{
    const char *ops = vassal_face_property(arena, card, "ops");
    int number = 0;
    return ops && read_integer(ops, &number) && number >= 0 && number <= MOST_OPS
               ? arena_format(arena, "%d", number)
               : "";
}

static struct bytes cards_of(struct arena *arena, const struct vassal_pile *pile, GHashTable *taken)
{
    enum { NAME, OPS };
    struct rows rows = {0};
    EACH (card, pile->cards)
        *LIST_ADD(arena, rows) =
            (struct row){{[NAME] = open_name(arena, *card), [OPS] = ops_of(arena, *card), "", ""}};
    sort_rows(&rows);
    struct text csv = {.arena = arena};
    add_csv_row(&csv, (const char *[]){"name", "copies", "ops", "text", NULL});
    for (int i = 0, copies = 1; i < rows.count; i++, copies++) {
        const struct row *row = &rows.items[i];
        if (i + 1 < rows.count && !compare_rows(row, row + 1))
            continue;
        add_csv_row(&csv, (const char *[]){fresh_name(arena, taken, row->cells[NAME], "Card"),
                                           arena_format(arena, "%d", copies), row->cells[OPS], "", NULL});
        copies = 0;
    }
    return (struct bytes){csv.data, csv.length};
}

void import_decks(struct importer *importer)
{
    struct arena *arena = importer->arena;
    GHashTable *decks = table_by_text(arena);
    GHashTable *cards = table_by_text(arena);
    struct words empty = {0};
    struct words too_many = {0};
    int count = 0;
    EACH (pile, importer->source->module->piles) {
        if (pile->map && pile->map->is_private)
            continue;
        if (!pile->cards.count || pile->cards.count > MOST_CARDS || count == MOST_DECKS) {
            words_add(arena, pile->cards.count ? &too_many : &empty, pile->name);
            continue;
        }
        const char *name = fresh_name(arena, decks, pile->name, "Deck");
        const char *file = arena_format(arena, "deck-%d-%s.csv", ++count, slug_of(arena, name, "cards"));
        add_imported_file(importer, file, cards_of(arena, pile, cards));
        text_format(&importer->yaml, "%s  - {name: %s, cards: %s}\n", count == 1 ? "\ndecks:\n" : "",
                    yaml_quoted(arena, name), file);
    }
    if (empty.count)
        leave_out(importer, "%s. The open table gives each deck its own discards.",
                  counted_list(arena, "empty deck", &empty));
    if (too_many.count)
        leave_out(importer, "%s. A scenario may have %d, of %d cards each.",
                  counted_list(arena, "deck", &too_many), MOST_DECKS, MOST_CARDS);
}
