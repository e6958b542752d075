/* On a plane the rules measure against straight lines. They are drawn as if by hand, but never further from
 * the true line than STRAY pixels of the whole map, and through each of its points. */
#include "sheet.h"

enum { STEP = 11, MOST_STEPS = 40 };
static const double STRAY = 2.5;

/* From -1 to 1. It goes by the place on the board, so a close-up has the same bends as the whole map. */
static double ripple(struct xy at)
{
    return 0.7 * sin(at.x / 15.1 + at.y / 17.9) + 0.3 * sin(at.x / 8.3 - at.y / 9.7);
}

struct xy *wander(const struct sheet *sheet, const struct feature *feature, int *count)
{
    const double zoom = sheet->scale / whole_scale(sheet->board);
    const struct xy origin = locate(sheet, (struct point){0, 0});
    const struct xy *corners = locate_all(sheet, feature->points.items, feature->points.count);
    LIST(struct xy) points = {0};
    for (int i = 0; i < feature->points.count - !feature->area; i++) {
        const struct xy from = corners[i];
        const struct xy to = corners[(i + 1) % feature->points.count];
        const int steps = (int)CLAMP(distance(from, to) / zoom / STEP, 1, MOST_STEPS);
        for (int step = 0; step < steps; step++) {
            const struct xy at = between(from, to, (double)step / steps);
            const double off = ripple((struct xy){(at.x - origin.x) / zoom, (at.y - origin.y) / zoom});
            *LIST_ADD(sheet->arena, points) =
                toward(at, bearing(from, to) + 90, step ? off * STRAY * zoom : 0);
        }
    }
    if (!feature->area)
        *LIST_ADD(sheet->arena, points) = corners[feature->points.count - 1];
    *count = points.count;
    return points.items;
}
