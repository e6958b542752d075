/* Boxes and paths as a list: where the units are, and then where each path leads. */
#include "board.h"

#include <stdlib.h>
#include <string.h>

#include "pbem/files/io/unicode.h"

struct sorted_place {
    const char *key;
    int place;
};

static int compare_places(const void *left, const void *right)
{
    return strcmp(((const struct sorted_place *)left)->key, ((const struct sorted_place *)right)->key);
}

static void add_paths(struct text *out, const struct board *board, int place)
{
    struct words ends = {0};
    EACH (link, board->links) {
        if (link->from != place && link->to != place)
            continue;
        const char *name = board->places.items[link->from == place ? link->to : link->from].name;
        words_add(out->arena, &ends,
                  link->cost == 1 ? name : arena_format(out->arena, "%s (%d)", name, link->cost));
    }
    const struct place *box = &board->places.items[place];
    text_format(out, "   %s%s: %s\n", box->name, box->objective ? "*" : "",
                words_join(out->arena, &ends, NULL));
}

void add_graph_board(struct text *out, const struct scenario *scenario, const struct view *view)
{
    const struct board *board = view->board;
    struct sorted_place *sorted = ARENA_ARRAY(out->arena, struct sorted_place, board->places.count);
    for (int i = 0; i < board->places.count; i++) {
        const char *name = board->places.items[i].name;
        sorted[i] = (struct sorted_place){fold_key(out->arena, name, strlen(name)), i};
    }
    qsort(sorted, (size_t)board->places.count, sizeof *sorted, compare_places);

    text_add(out, "\nWho is where (after a weakened unit, what it has left)\n");
    const struct piece_list *occupants = pieces_by_place(out->arena, view);
    for (int i = 0; i < board->places.count; i++)
        add_occupants(out, scenario, board->places.items[sorted[i].place].name, &occupants[sorted[i].place]);
    text_add(out, "\nPaths (each costs 1 unless it says otherwise; * is an objective)\n");
    for (int i = 0; i < board->places.count; i++)
        add_paths(out, board, sorted[i].place);
}
