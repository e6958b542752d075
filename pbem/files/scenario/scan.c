/* The key `scan`: an image, and the two points that align it with the board. */
#include "pbem/files/io/scan.h"

#include <string.h>

#include "loading.h"
#include "pbem/core/geometry/plane.h"
#include "pbem/files/io/unicode.h"

static const char *in_base64_lines(struct arena *arena, struct bytes bytes)
{
    enum { BYTES_A_LINE = 750 };
    GString *text = g_string_new(NULL);
    for (size_t at = 0; at < bytes.size; at += BYTES_A_LINE) {
        g_autofree char *line =
            g_base64_encode((const guchar *)bytes.data + at, MIN(bytes.size - at, BYTES_A_LINE));
        g_string_append_c(g_string_append(text, line), '\n');
    }
    return arena_adopt(arena, g_string_free(text, FALSE), g_free);
}

const struct raster *scan_image(struct scan *scan)
{
    if (!scan->image.pixels) {
        SCOPED_ARENA(scratch);
        const char *encoded = scan->fetch ? scan->fetch(&scratch, scan->context) : scan->encoded;
        gsize size = 0;
        g_autofree guchar *file = g_base64_decode(encoded ? encoded : "", &size);
        image_decode(scan->arena, (struct bytes){arena_copy_bytes(&scratch, file, size), size}, &scan->image);
    }
    return scan->image.pixels ? &scan->image : NULL;
}

/* A record's image was checked when its game began. Only its size is kept until it is drawn. */
static void read_image(struct loading *loading, struct node *name, struct scenario *scenario)
{
    struct scan *scan = scenario->board.scan;
    struct bytes bytes = {0};
    if (!node_text(loading->diagnostics, name, NULL))
        return;
    if (loading->source->origin == FROM_RECORD) {
        const struct scenario_file *file = find_carried_file(loading, name);
        scan->encoded = file ? file->text : NULL;
    } else if (read_named_file(loading, name, &bytes)) {
        SCOPED_ARENA(scratch);
        const char *problem = image_decode(&scratch, bytes, &scan->image);
        scan->image.pixels = NULL;
        if (problem)
            diagnose(loading->diagnostics, name->span, "cannot use '%s': %s", name->text, problem);
        scan->encoded = in_base64_lines(scan->arena, bytes);
    }
    *LIST_ADD(scan->arena, scenario->files) = (struct scenario_file){name->text, scan->encoded, true};
}

static struct point find_place(struct diagnostics *diagnostics, const struct board *board, struct node *node)
{
    struct arena *arena = diagnostics->arena;
    const char *text = node_text(diagnostics, node, NULL);
    if (!text)
        return (struct point){0};
    const char *key = fold_key(arena, text, strlen(text));
    struct words names = {0};
    EACH (place, board->places) {
        const char *const both[] = {place->name, place->label};
        for (int i = 0; i < COUNT_OF(both) && both[i]; i++) {
            if (same_text(fold_key(arena, both[i], strlen(both[i])), key))
                return place->at;
            words_add(arena, &names, both[i]);
        }
    }
    const char *nearest = nearest_word(text, &names);
    diagnose(diagnostics, node->span, "the map has no place called '%s'", text)->help =
        nearest ? arena_format(arena, "did you mean '%s'?", nearest)
                : "name a place, or give a point as [x, y]";
    return (struct point){0};
}

static void read_anchors(const struct loading *loading, struct node *list, const struct board *board,
                         bool sound)
{
    struct diagnostics *diagnostics = loading->diagnostics;
    struct scan *scan = board->scan;
    const int errors = diagnostics->errors;
    const int count = node_count(diagnostics, list);
    const struct point last_pixel = scan->image.width ? (struct point){scan->image.width, scan->image.height}
                                                      : (struct point){IMAGE_MOST_SIDE, IMAGE_MOST_SIDE};
    if (list && list->span.line && count != COUNT_OF(scan->anchors)) {
        diagnose(diagnostics, list->key_span, "a scan is aligned by two points, but this has %d", count)
            ->help = "write each as in {at: 0101, pixel: [64, 58]}";
        return;
    }
    for (int i = 0; i < count; i++) {
        struct node *at = node_need(diagnostics, node_item(list, i), "at");
        scan->anchors[i].pixel = node_pair(diagnostics, node_need(diagnostics, node_item(list, i), "pixel"),
                                           0, last_pixel, (struct point){0});
        if (at && sound)
            scan->anchors[i].at = at->kind == NODE_TEXT
                                      ? find_place(diagnostics, board, at)
                                      : node_pair(diagnostics, at, 0, board->size, (struct point){0});
    }
    if (count && sound && diagnostics->errors == errors &&
        (plane_same(scan->anchors[0].at, scan->anchors[1].at) ||
         plane_same(scan->anchors[0].pixel, scan->anchors[1].pixel)))
        diagnose(diagnostics, node_item(list, 1)->span,
                 "the two points must differ, on the board and in the image")
            ->help = "choose two that are far apart";
}

void read_scan(void *context, struct scenario *scenario, struct node *node, bool sound)
{
    struct loading *loading = context;
    if (sound && scenario->board.kind == BOARD_NONE)
        diagnose(loading->diagnostics, node->key_span, "a scan needs a map to lie under");
    struct scan *scan = scenario->board.scan = ARENA_NEW(scenario->arena, struct scan);
    scan->arena = scenario->arena;
    read_image(loading, node_need(loading->diagnostics, node, "file"), scenario);
    read_anchors(loading, node_need(loading->diagnostics, node, "align"), &scenario->board,
                 sound && scenario->board.kind != BOARD_NONE);
}
