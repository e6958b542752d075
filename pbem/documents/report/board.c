#include "board.h"

#include <string.h>

#include "pbem/core/geometry/plane.h"
#include "pbem/files/io/unicode.h"

static void add_map(struct text *out, const struct scenario *scenario, const struct view *view)
{
    if (view->board->kind == BOARD_GRAPH)
        add_graph_board(out, scenario, view);
    if (view->board->kind == BOARD_HEX)
        add_hex_board(out, scenario, view);
    if (view->board->kind == BOARD_SQUARE)
        add_square_board(out, scenario, view);
    if (view->board->kind == BOARD_PLANE)
        add_plane_board(out, scenario, view);
}

static void add_padded(struct text *out, const char *text, int width)
{
    text_format(out, "%s%*s", text, MAX(width - text_width(text), 0) + 2, "");
}

static const char *remarks_on(struct arena *arena, const struct board *board, const struct piece *piece)
{
    struct words remarks = {0};
    if (!same_text(piece->label, piece->name))
        words_add(arena, &remarks, piece->label);
    if (piece->full_strength > 1)
        words_add(arena, &remarks, arena_format(arena, "%d/%d", piece->strength, piece->full_strength));
    /* A plane's own key gives the facings. */
    if (piece->on_board && piece->facing != NONE && board->kind != BOARD_PLANE)
        words_add(arena, &remarks, arena_format(arena, "facing %s", plane_compass(piece->facing)));
    if (piece->status)
        words_add(arena, &remarks, piece->status);
    return words_join(arena, &remarks, NULL);
}

struct columns {
    int name;
    int values;
    int where;
};

static void add_group(struct text *out, const struct board *board, const struct piece_list *group,
                      const struct columns *columns)
{
    struct words absent = {0};
    const char *where = NULL;
    EACH (item, *group) {
        const struct piece *piece = *item;
        if (!piece->on_board && (!where || same_text(where, piece->where))) {
            where = piece->where;
            words_add(out->arena, &absent, piece->name);
            continue;
        }
        struct text line = {.arena = out->arena};
        add_padded(&line, piece->name, columns->name);
        add_padded(&line, piece->values, columns->values);
        add_padded(&line, piece->where, columns->where);
        text_add(&line, remarks_on(out->arena, board, piece));
        text_format(out, "   %s\n", trimmed(out->arena, line.data, line.length));
    }
    if (absent.count)
        text_format(out, "   %s: %s\n", where, words_join(out->arena, &absent, NULL));
}

static void add_roster(struct text *out, const struct scenario *scenario, const struct view *view)
{
    struct columns columns = {0};
    EACH (piece, view->pieces) {
        if (!piece->on_board)
            continue;
        columns.name = MAX(columns.name, text_width(piece->name));
        columns.values = MAX(columns.values, text_width(piece->values));
        columns.where = MAX(columns.where, text_width(piece->where));
    }
    const struct piece_groups groups = pieces_by_group(out->arena, view, false);
    for (int turn = 0; turn <= scenario->seat_count; turn++) {
        const int seat = turn < scenario->seat_count ? turn : NONE;
        EACH (group, groups) {
            const struct piece *piece = group->items[0];
            if (piece->seat != seat)
                continue;
            text_format(out, "\n%s%s%s\n",
                        seat == NONE ? "Markers" : titled(out->arena, scenario, scenario->seats[seat]),
                        piece->group ? ": " : "", piece->group ? piece->group : "");
            add_group(out, view->board, group, &columns);
        }
    }
}

const char *board_text(struct arena *arena, const struct scenario *scenario, const struct view *view)
{
    struct text out = {.arena = arena};
    EACH (track, view->tracks)
        text_format(&out, "   %s: %s\n", titled(arena, scenario, track->key),
                    *track->value ? track->value : "none");
    add_map(&out, scenario, view);
    add_roster(&out, scenario, view);
    return text_string(&out);
}
