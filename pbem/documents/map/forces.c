/* Where each piece and its name go. */
#include <stdlib.h>

#include "sheet.h"

/* The least scales at which a hex holds one counter, and a stack. */
enum {
    HOLDS_ONE = 60,
    HOLDS_STACK = 84,
    THINNEST_STRIP = 11,
    STACK_REACH = 120,
    TAG_REACH = 70,
    MOST_BESIDE = 500
};

/* By place, then by side, with generals on top; otherwise as the view lists them. */
static int compare_pieces(const void *left, const void *right)
{
    const struct piece *a = *(const struct piece *const *)left;
    const struct piece *b = *(const struct piece *const *)right;
    if (a->place != b->place)
        return a->place - b->place;
    if (a->seat != b->seat)
        return a->seat - b->seat;
    if (is_general(a->symbol) != is_general(b->symbol))
        return is_general(b->symbol) - is_general(a->symbol);
    return (a > b) - (a < b);
}

static struct stacks gather_stacks(struct sheet *sheet, struct pieces *pieces)
{
    struct stacks stacks = {0};
    if (pieces->count)
        qsort(pieces->items, (size_t)pieces->count, sizeof(const struct piece *), compare_pieces);
    for (int i = 0; i < pieces->count; i++) {
        if (i == 0 || pieces->items[i]->place != pieces->items[i - 1]->place)
            LIST_ADD(sheet->arena, stacks)->items = &pieces->items[i];
        stacks.items[stacks.count - 1].count++;
    }
    return stacks;
}

static bool faces_two_ways(const struct pieces *stack)
{
    int facing = NONE;
    EACH (piece, *stack) {
        if ((*piece)->facing != NONE && facing != NONE && (*piece)->facing != facing)
            return true;
        facing = MAX(facing, (*piece)->facing);
    }
    return false;
}

static void add_counter(struct sheet *sheet, struct rect rect, const struct piece *piece, bool with_facing)
{
    crowd_take(sheet->crowd, rect);
    *LIST_ADD(sheet->arena, sheet->counters) =
        (struct counter){rect, piece, with_facing && piece->facing != NONE};
}

/* Up to three leave room for the hex's number, and no stack reaches into the next hex's. */
static bool stack_in_hex(struct sheet *sheet, const struct pieces *stack)
{
    const double scale = sheet->scale;
    const bool in_rows = sheet->board->pointy_top;
    const double room = stack->count <= 3 ? scale * 0.66 : scale * (in_rows ? 0.84 : 0.97);
    struct xy size = {floor(scale * (in_rows ? 0.87 : 0.84)), fmin(floor(room / stack->count), 31)};
    if (stack->count == 1)
        size.x = size.y = fmax(floor(scale * 0.63), 44);
    if (stack->count == 2)
        size.x = floor(scale * 0.75);
    if (stack->count > 3)
        size.y = fmin(size.y, STRIP_HEIGHT);
    if (scale < (stack->count == 1 ? HOLDS_ONE : HOLDS_STACK) || size.y < THINNEST_STRIP)
        return false;
    const struct xy centre = moved(locate(sheet, stack->items[0]->at), 0, stack->count <= 3 ? 1 : 0);
    const struct xy corner = {round(centre.x - size.x / 2), round(centre.y - size.y * stack->count / 2)};
    for (int i = 0; i < stack->count; i++)
        add_counter(sheet, (struct rect){corner.x, corner.y + i * size.y, size.x, size.y}, stack->items[i],
                    faces_two_ways(stack));
    add_hex_tab(sheet, stack->items[0]->at, corner.y);
    return true;
}

static void crowd_out(struct sheet *sheet, const struct piece *const *pieces, int count)
{
    for (int i = 0; i < count; i++)
        *LIST_ADD(sheet->arena, sheet->crowded_out) = pieces[i];
}

static void add_pile(struct sheet *sheet, const struct pieces *stack)
{
    *LIST_ADD(sheet->arena, sheet->piles) = *stack;
    crowd_take(sheet->crowd, pile_rect(sheet, stack));
    add_hex_tab(sheet, stack->items[0]->at, pile_rect(sheet, stack).y);
    crowd_out(sheet, stack->items, stack->count);
}

static void add_figure(struct sheet *sheet, const struct piece *piece)
{
    *LIST_ADD(sheet->arena, sheet->figures) = piece;
    const struct rect rect = figure_rect(sheet, piece);
    crowd_take(sheet->crowd, rect);
    if (piece->facing != NONE)
        crowd_shun(sheet->crowd, rect_around(toward(rect_centre(rect), piece->facing, 6),
                                             (struct xy){rect.width, rect.height}));
}

struct stacks lay_out_positions(struct sheet *sheet)
{
    const struct rect near = rect_grown(sheet->map, sheet->board->kind == BOARD_HEX ? sheet->scale / 2 : 0);
    struct pieces counters = {0};
    EACH (piece, sheet->view->pieces) {
        if (!piece->on_board || !rects_meet(near, figure_rect(sheet, piece)))
            continue;
        const char *status = badged_status(sheet->arena, piece);
        if (status)
            note_word(sheet->arena, &sheet->statuses, status);
        if (is_figure(sheet, piece))
            add_figure(sheet, piece);
        else
            *LIST_ADD(sheet->arena, counters) = piece;
    }
    const struct stacks stacks = gather_stacks(sheet, &counters);
    struct stacks left = {0};
    EACH (stack, stacks) {
        if (sheet->board->kind == BOARD_HEX && stack_in_hex(sheet, stack))
            continue;
        if (sheet->board->kind == BOARD_HEX && sheet->scale >= HOLDS_STACK) {
            add_pile(sheet, stack);
            continue;
        }
        if (sheet->board->kind == BOARD_HEX)
            add_figure(sheet, stack->items[stack->count - 1]);
        *LIST_ADD(sheet->arena, left) = *stack;
    }
    return left;
}

/* ---- Stacks beside their places ---- */

/* Columns of strips, under the name of the place. */
struct rack {
    int rows;
    double heading; /* its height */
    double *widths; /* by column */
    double width;   /* of the columns together */
    struct spot_offer offer;
};

static const struct place *heading_of(const struct sheet *sheet, const struct pieces *stack)
{
    const int place = stack->items[0]->place;
    return sheet->board->kind == BOARD_GRAPH && place != NONE ? &sheet->board->places.items[place] : NULL;
}

static struct rect anchor_of(const struct sheet *sheet, const struct pieces *stack)
{
    const struct place *town = heading_of(sheet, stack);
    return town ? town_rect(sheet, town) : figure_rect(sheet, stack->items[stack->count - 1]);
}

static struct rack try_rack(const struct sheet *sheet, const struct pieces *stack, int columns,
                            struct xy heading)
{
    struct rack rack = {.rows = (stack->count + columns - 1) / columns,
                        .heading = ceil(heading.y),
                        .widths = ARENA_ARRAY(sheet->arena, double, columns)};
    for (int i = 0; i < stack->count; i++)
        rack.widths[i / rack.rows] = fmax(rack.widths[i / rack.rows], strip_width(sheet, stack->items[i]));
    for (int i = 0; i < columns; i++)
        rack.width += rack.widths[i];
    const struct xy size = {fmax(rack.width, heading.x), rack.heading + rack.rows * STRIP_HEIGHT};
    rack.offer = crowd_offer(sheet->crowd, &(struct wish){.beside = anchor_of(sheet, stack),
                                                          size,
                                                          180,
                                                          heading.y > 0 ? STACK_REACH : TAG_REACH,
                                                          .heavy = true});
    return rack;
}

static void rack_stack(struct sheet *sheet, const struct pieces *stack)
{
    enum { MOST_COLUMNS = 4, LONGEST_HEADING = 24 };
    const struct place *town = heading_of(sheet, stack);
    const struct style style = place_style(sheet);
    const char *name = town ? shortened(sheet->arena, town->name, LONGEST_HEADING) : "";
    const struct xy heading = town ? measure(sheet->canvas, &style, name) : (struct xy){0};
    struct rack rack = try_rack(sheet, stack, 1, heading);
    for (int columns = 2; columns <= MOST_COLUMNS && columns * columns <= stack->count; columns++) {
        const struct rack wider = try_rack(sheet, stack, columns, heading);
        rack = wider.offer.cost < rack.offer.cost ? wider : rack;
    }
    if (!isfinite(rack.offer.cost)) {
        crowd_out(sheet, stack->items, stack->count);
        if (town)
            add_figure(sheet, stack->items[0]);
        return;
    }
    const struct rect rect = rack.offer.rect;
    const struct rect anchor = anchor_of(sheet, stack);
    /* The name goes at the end that is nearer to its place. */
    const bool name_below = rect.y + rect.height / 2 < anchor.y;
    struct xy at = {round(rect.x + (rect.width - rack.width) / 2), rect.y + (name_below ? 0 : rack.heading)};
    for (int i = 0; i < stack->count; i++) {
        const double width = rack.widths[i / rack.rows];
        add_counter(sheet, (struct rect){at.x, at.y + i % rack.rows * STRIP_HEIGHT, width, STRIP_HEIGHT},
                    stack->items[i], false);
        at.x += (i + 1) % rack.rows ? 0 : width;
    }
    if (town) {
        add_label(sheet, (struct label){{rect.x, name_below ? rect.y + rect.height - rack.heading : rect.y,
                                         rect.width, rack.heading},
                                        style,
                                        name,
                                        NULL,
                                        false});
        sheet->named[stack->items[0]->place] = true;
    }
    tie(sheet, rect_around(rect_centre(anchor), (struct xy){0}), rect, INK);
}

/* ---- The names of figures ---- */

static bool has_neighbour(const struct sheet *sheet, struct rect figure)
{
    const struct xy probe = {2, figure.height};
    const double aside = figure.width / 2 + 7;
    return !crowd_has_room(sheet->crowd, rect_around(moved(rect_centre(figure), -aside, 0), probe)) ||
           !crowd_has_room(sheet->crowd, rect_around(moved(rect_centre(figure), aside, 0), probe));
}

/* By a general, who is drawn over the block that he is with. */
static bool is_covered(const struct sheet *sheet, const struct piece *block)
{
    const struct rect middle = rect_grown(figure_rect(sheet, block), -2);
    EACH (other, sheet->figures) {
        if (is_general((*other)->symbol) && rect_has(middle, locate(sheet, (*other)->at)))
            return true;
    }
    return false;
}

static void tag_figure(struct sheet *sheet, const struct piece *piece)
{
    enum { LONGEST_TAG = 24, COST_OF_TURNING = 3 };
    const struct colour_scheme scheme = picture_colours(sheet->atlas, piece->seat);
    const bool with_values = sheet->board->kind == BOARD_SQUARE && *piece->values;
    struct label label = {
        .style = {.face = FACE_BOLD,
                  .size = with_values ? 11 : 10,
                  .colour = blend(scheme.line, 0, scheme.ink == WHITE ? 0.15 : 0.3),
                  .halo = true},
        .text = shortened(sheet->arena,
                          with_values ? arena_format(sheet->arena, "%s %s", piece->name, piece->values)
                                      : piece->name,
                          LONGEST_TAG),
        .piece = badged_status(sheet->arena, piece) ? piece : NULL,
    };
    if (bears_its_name(sheet, piece) && !is_covered(sheet, piece)) {
        if (!label.piece)
            return;
        label.text = "";
    }
    const struct xy size =
        moved(measure(sheet->canvas, &label.style, label.text), label.piece ? BADGE_WIDTH : 0, -1);
    struct wish wish = {figure_rect(sheet, piece), size, piece->facing == NONE ? 90 : piece->facing + 180,
                        TAG_REACH, .heavy = false};
    struct spot_offer offer = crowd_offer(sheet->crowd, &wish);
    /* Blocks in a line from east to west are too narrow for their names. */
    if (piece->size.x > 0 && wish.beside.width > 1.7 * wish.beside.height && size.x > wish.beside.width &&
        has_neighbour(sheet, wish.beside)) {
        wish.size = (struct xy){size.y, size.x};
        const struct spot_offer turned = crowd_offer(sheet->crowd, &wish);
        label.style.upright = turned.cost < offer.cost + COST_OF_TURNING;
        offer = label.style.upright ? turned : offer;
    }
    if (!isfinite(offer.cost)) {
        crowd_out(sheet, &piece, 1);
        return;
    }
    label.rect = offer.rect;
    add_label(sheet, label);
    const struct xy at = rect_centre(wish.beside);
    /* Only a name that is abreast of a row of stands cannot be taken for a neighbour's. */
    const struct xy middle = rect_centre(offer.rect);
    const bool abreast = rect_has(wish.beside, (struct xy){middle.x, at.y}) ||
                         rect_has(wish.beside, (struct xy){at.x, middle.y});
    tie(sheet, abreast && piece->cells.count ? wish.beside : rect_around(at, (struct xy){2, 2}), offer.rect,
        scheme.line);
}

/* Large stacks go first, since small ones fit the gaps. */
static int compare_stacks(const void *left, const void *right)
{
    const struct pieces *a = left;
    const struct pieces *b = right;
    return a->count != b->count ? b->count - a->count : a->items[0]->place - b->items[0]->place;
}

void lay_out_beside(struct sheet *sheet, const struct stacks *stacks)
{
    int allowance = MOST_BESIDE;
    for (int pass = 0; pass < 2 && sheet->board->kind != BOARD_GRAPH; pass++) {
        EACH (piece, sheet->figures) {
            if (!is_figure(sheet, *piece) || is_general((*piece)->symbol) != (pass == 1))
                continue;
            if (allowance-- > 0)
                tag_figure(sheet, *piece);
            else
                crowd_out(sheet, piece, 1);
        }
    }
    if (stacks->count)
        qsort(stacks->items, (size_t)stacks->count, sizeof *stacks->items, compare_stacks);
    EACH (stack, *stacks) {
        if (allowance-- > 0)
            rack_stack(sheet, stack);
        else
            crowd_out(sheet, stack->items, stack->count);
    }
}
