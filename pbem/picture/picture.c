/* Puts pictures together. */
#include "atlas.h"

static struct picture draw(struct atlas *atlas, const struct view *view, struct projection projection,
                           struct xy size, enum picture_format format)
{
    SCOPED_ARENA(scratch);
    struct canvas canvas = canvas_new(&scratch, atlas_typecase(atlas), format, 1);
    canvas_begin(&canvas, size);
    trace_rect(&canvas, (struct rect){0, 0, size.x, size.y});
    fill(&canvas, PAPER);
    EACH (place, atlas->board->places)
        write_centred(&canvas, &(struct style){.size = 10, .colour = FAINT_INK},
                      project(&projection, place->at), place->name);
    for (int i = 0; view && i < view->pieces.count; i++) {
        const struct piece *piece = &view->pieces.items[i];
        if (!piece->on_board)
            continue;
        const struct livery livery = picture_livery(atlas, piece->seat);
        const struct xy at = project(&projection, piece->at);
        trace_rect(&canvas, rect_around(at, (struct xy){projection.counter, projection.counter}));
        fill(&canvas, livery.body);
        write_centred(&canvas, &(struct style){.size = 10, .colour = livery.ink}, at, piece->name);
    }
    return canvas_finish(&canvas, atlas->arena, atlas->scenario->title);
}

static struct xy whole_size(const struct atlas *atlas)
{
    return moved(board_extent(atlas->board, whole_scale(atlas->board)), 2 * MARGIN, 2 * MARGIN);
}

struct picture picture_map(struct atlas *atlas, const struct scene *scene, enum picture_format format)
{
    return draw(atlas, scene->view, picture_projection(atlas), whole_size(atlas), format);
}

struct picture picture_board(struct atlas *atlas, enum picture_format format)
{
    return draw(atlas, NULL, picture_projection(atlas), whole_size(atlas), format);
}

struct picture picture_close_up(struct atlas *atlas, const struct scene *scene, struct point centre,
                                enum picture_format format)
{
    struct projection projection = picture_projection(atlas);
    const struct xy at = project(&projection, centre);
    projection.origin = moved(projection.origin, 200 - at.x, 200 - at.y);
    return draw(atlas, scene->view, projection, (struct xy){400, 400}, format);
}

struct pictures pictures_for_mail(struct atlas *atlas, const struct scene *scene, size_t most_bytes)
{
    struct pictures pictures = {0};
    const struct picture whole = picture_map(atlas, scene, PICTURE_PNG);
    if (whole.file.size <= most_bytes)
        *LIST_ADD(atlas->arena, pictures) = whole;
    return pictures;
}
