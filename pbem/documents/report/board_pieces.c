/* Sorts a view's pieces in one pass, so that a board takes no longer for having many places or groups. */
#include "board.h"

static guint hash_group(gconstpointer key)
{
    const struct piece *piece = key;
    return (piece->group ? g_str_hash(piece->group) : 0) + (guint)piece->seat;
}

static gboolean in_same_group(gconstpointer left, gconstpointer right)
{
    const struct piece *a = left;
    const struct piece *b = right;
    return a->seat == b->seat && same_text(a->group, b->group);
}

struct piece_groups pieces_by_group(struct arena *arena, const struct view *view, bool on_board_only)
{
    g_autoptr(GHashTable) numbers = g_hash_table_new(hash_group, in_same_group);
    struct piece_groups groups = {0};
    EACH (piece, view->pieces) {
        if (on_board_only && !piece->on_board)
            continue;
        int *number = g_hash_table_lookup(numbers, piece);
        if (!number || !groups.items) {
            number = arena_copy_bytes(arena, &groups.count, sizeof groups.count);
            g_hash_table_insert(numbers, piece, number);
            *LIST_ADD(arena, groups) = (struct piece_list){0};
        }
        *LIST_ADD(arena, groups.items[*number]) = piece;
    }
    return groups;
}

const struct piece_list *pieces_by_place(struct arena *arena, const struct view *view)
{
    struct piece_list *places = ARENA_ARRAY(arena, struct piece_list, view->board->places.count);
    EACH (piece, view->pieces) {
        if (piece->place != NONE)
            *LIST_ADD(arena, places[piece->place]) = piece;
    }
    return places;
}

void add_occupants(struct text *out, const struct scenario *scenario, const char *place,
                   const struct piece_list *pieces)
{
    if (!pieces->count)
        return;
    text_format(out, "   %s", place);
    const char *before_seat = ": ";
    for (int seat = NONE; seat < scenario->seat_count; seat++) {
        bool first = true;
        EACH (item, *pieces) {
            const struct piece *piece = *item;
            if (piece->seat != seat)
                continue;
            text_add(out, first ? before_seat : ", ");
            if (first && seat != NONE)
                text_format(out, "%s ", titled(out->arena, scenario, scenario->seats[seat]));
            text_add(out, piece->name);
            if (piece->strength < piece->full_strength)
                text_format(out, "(%d)", piece->strength);
            first = false;
            before_seat = "; ";
        }
    }
    text_add(out, "\n");
}
