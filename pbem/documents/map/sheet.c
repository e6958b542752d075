#include "sheet.h"

/* Cairo's coordinates end at about eight million. */
static const double FAR_OFF = 1e6;

struct xy locate(const struct sheet *sheet, struct point point)
{
    const struct xy at = project(&sheet->projection, point);
    return (struct xy){CLAMP(at.x, -FAR_OFF, FAR_OFF), CLAMP(at.y, -FAR_OFF, FAR_OFF)};
}

struct xy *locate_all(const struct sheet *sheet, const struct point *points, int count)
{
    struct xy *located = ARENA_ARRAY(sheet->arena, struct xy, count);
    for (int i = 0; i < count; i++)
        located[i] = locate(sheet, points[i]);
    return located;
}

static struct point cell_near(const struct sheet *sheet, struct xy at, int beyond)
{
    const struct projection *projection = &sheet->projection;
    const int x = (int)floor((at.x - projection->origin.x) / projection->step.x) + beyond;
    const int y = (int)floor((at.y - projection->origin.y) / projection->step.y) + beyond;
    return (struct point){CLAMP(x, 0, sheet->board->size.x), CLAMP(y, 0, sheet->board->size.y)};
}

struct range cells_in_view(const struct sheet *sheet)
{
    const struct xy corner = {sheet->map.x, sheet->map.y};
    if (!has_cells(sheet->board))
        return (struct range){0};
    return (struct range){cell_near(sheet, corner, -1),
                          cell_near(sheet, moved(corner, sheet->map.width, sheet->map.height), 2)};
}

const struct place *cell_at(const struct board *board, int x, int y)
{
    const bool on_board = x >= 0 && y >= 0 && x < board->size.x && y < board->size.y;
    return on_board ? &board->places.items[y * board->size.x + x] : NULL;
}

bool same_point(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

int note_word(struct arena *arena, struct words *words, const char *word)
{
    for (int i = 0; i < words->count; i++) {
        if (words->items[i] == word || same_text(words->items[i], word))
            return i;
    }
    words_add(arena, words, word);
    return words->count - 1;
}

void add_label(struct sheet *sheet, struct label label)
{
    crowd_take(sheet->crowd, label.rect);
    *LIST_ADD(sheet->arena, sheet->labels) = label;
}

void tie(struct sheet *sheet, struct rect from, struct rect to, rgb colour)
{
    enum { PLAINLY_BESIDE = 6 };
    const struct xy end = rect_nearest(to, rect_centre(from));
    if (distance(end, rect_nearest(from, end)) <= PLAINLY_BESIDE)
        return;
    *LIST_ADD(sheet->arena, sheet->tethers) = (struct tether){rect_centre(from), end, colour};
    crowd_shun_line(sheet->crowd, rect_centre(from), end);
}
