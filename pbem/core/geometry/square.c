/* Squares' names, and what lies between and around them. */
#include "pbem/core/geometry/square.h"

#include <assert.h>
#include <stdio.h>

enum { LETTERS = 26 };

const char *const facing_names[FACING_COUNT + 1] = {"north", "east", "south", "west", NULL};

static int letter_value(char c)
{
    if (c >= 'a' && c <= 'z')
        return c - 'a' + 1;
    return c >= 'A' && c <= 'Z' ? c - 'A' + 1 : 0;
}

bool square_read(struct point size, const char *text, struct point *square)
{
    int column = 0;
    for (; letter_value(*text) && column <= size.x; text++)
        column = column * LETTERS + letter_value(*text);
    int row = 0;
    if (*text < '0' || *text > '9' || !read_integer(text, &row))
        return false;
    *square = (struct point){column - 1, row - 1};
    return square_exists(size, *square);
}

struct square_name square_column_name(int x)
{
    assert(x >= 0);
    struct square_name name = {0};
    int length = 0;
    for (int rest = x; rest >= 0; rest = rest / LETTERS - 1)
        length++;
    for (int rest = x; rest >= 0; rest = rest / LETTERS - 1)
        name.text[--length] = (char)('A' + rest % LETTERS);
    return name;
}

struct square_name square_name(struct point square)
{
    assert(square.y >= 0);
    struct square_name name;
    snprintf(name.text, sizeof name.text, "%.8s%d", square_column_name(square.x).text, square.y + 1);
    return name;
}

/* Strikes out every mention of a square, and says whether there was one. */
static bool strike(const struct point *squares, bool *struck, int count, struct point square)
{
    bool found = false;
    for (int i = 0; i < count; i++) {
        if (!struck[i] && square_same(squares[i], square))
            found = struck[i] = true;
    }
    return found;
}

static struct point end_of_run(const struct point *squares, bool *struck, int count, struct point from,
                               enum facing way)
{
    while (strike(squares, struck, count, square_step(from, way, 1)))
        from = square_step(from, way, 1);
    return from;
}

const char *square_list(struct arena *arena, const struct point *squares, int count)
{
    bool *struck = ARENA_ARRAY(arena, bool, count);
    struct text out = {.arena = arena};
    for (int i = 0; i < count; i++) {
        if (!strike(squares, struck, count, squares[i]))
            continue;
        struct point first = end_of_run(squares, struck, count, squares[i], WEST);
        struct point last = end_of_run(squares, struck, count, squares[i], EAST);
        if (square_same(first, last)) {
            first = end_of_run(squares, struck, count, squares[i], NORTH);
            last = end_of_run(squares, struck, count, squares[i], SOUTH);
        }
        text_format(&out, "%s%s", out.length ? ", " : "", square_name(first).text);
        if (!square_same(first, last))
            text_format(&out, "-%s", square_name(last).text);
    }
    return text_string(&out);
}

enum facing square_facing_toward(struct point from, struct point to, enum facing preferred)
{
    for (int turns = 0; turns < FACING_COUNT; turns++) {
        if (square_in_arc(from, facing_turned(preferred, turns), to))
            return facing_turned(preferred, turns);
    }
    return preferred;
}

bool square_line_is_clear(struct point from, struct point to, square_test *blocks, const void *context)
{
    const struct point span = {abs(to.x - from.x), abs(to.y - from.y)};
    const struct point step = {to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1};
    for (struct point at = from; !square_same(at, to);) {
        /* Compares how far along the line its next crossings of a column's edge and a row's edge come. */
        const int lead = (2 * abs(at.x - from.x) + 1) * span.y - (2 * abs(at.y - from.y) + 1) * span.x;
        if (lead == 0 && blocks(context, (struct point){at.x + step.x, at.y}) &&
            blocks(context, (struct point){at.x, at.y + step.y}))
            return false;
        at.x += lead <= 0 ? step.x : 0;
        at.y += lead >= 0 ? step.y : 0;
        if (!square_same(at, to) && blocks(context, at))
            return false;
    }
    return true;
}

bool square_find_nearest(struct point size, struct point centre, enum facing lean, int most_steps,
                         square_test *suits, const void *context, struct point *found)
{
    for (int steps = 0; steps <= most_steps; steps++) {
        for (int ahead = steps; ahead >= -steps; ahead--) {
            const int aside = steps - abs(ahead);
            for (int hand = aside ? -1 : 1; hand <= 1; hand += 2) {
                const struct point square =
                    square_step(square_step(centre, lean, ahead), facing_turned(lean, hand), aside);
                if (square_exists(size, square) && suits(context, square)) {
                    *found = square;
                    return true;
                }
            }
        }
    }
    return false;
}
