/* Under the map: a key to what this picture has on it, and the units that are off the board. */
#include "pbem/documents/report/report.h"
#include "sheet.h"

enum { ROW = 25, SWATCH = 28, INDENT = 92, MOST_OF_A_KIND = 24, MOST_LISTED = 120, MOST_SECTIONS = 16 };

enum key {
    KEY_HEADING,
    KEY_WORDS,
    KEY_COUNTER, /* these have no swatch */
    KEY_SIDE,
    KEY_SYMBOL,
    KEY_WEAKENED,
    KEY_BADGE,
    KEY_FACING,
    KEY_FORT,
    KEY_SIEGE,
    KEY_MOVE,
    KEY_RETREAT,
    KEY_BATTLE,
    KEY_GROUND,
    KEY_TOWN,
    KEY_LINE,
    KEY_SPOT,
    KEY_PATH,
    KEY_COSTLY_PATH,
    KEY_OBJECTIVE,
};

struct item {
    enum key key;
    const char *text;
    int seat;
    const struct piece *piece;
    struct xy at;
    double width;
};

struct legend {
    struct sheet *sheet;
    double width;
    struct xy next;
    LIST(struct item) items;
};

static const struct style WORDS = {.face = FACE_PLAIN, .size = 12, .colour = INK};
static const struct style HEADING = {.face = FACE_BOLD, .size = 11, .colour = FAINT_INK};

static void add_item(struct legend *legend, struct item item)
{
    if (legend->next.x + item.width > legend->width && legend->next.x > INDENT)
        legend->next = (struct xy){INDENT, legend->next.y + ROW};
    item.at = legend->next;
    legend->next.x += ceil(item.width) + (item.key == KEY_COUNTER ? 3 : 16);
    *LIST_ADD(legend->sheet->arena, legend->items) = item;
}

static void add_key(struct legend *legend, enum key key, const char *text, int seat)
{
    const double swatch = key > KEY_COUNTER ? SWATCH + 6 : 0;
    const double width =
        fmin(swatch + measure(legend->sheet->canvas, &WORDS, text).x, legend->width - INDENT);
    add_item(legend, (struct item){.key = key, .text = text, .seat = seat, .width = width});
}

static void add_heading(struct legend *legend, const char *text)
{
    if (legend->items.count && legend->items.items[legend->items.count - 1].key == KEY_HEADING)
        legend->items.count--;
    else if (legend->items.count)
        legend->next.y += ROW + 2;
    *LIST_ADD(legend->sheet->arena, legend->items) =
        (struct item){.key = KEY_HEADING, .text = text, .at = {0, legend->next.y}, .width = INDENT - 8};
    legend->next.x = INDENT;
}

static void add_once(struct legend *legend, enum key key, const char *text)
{
    int count = 0;
    EACH (item, legend->items) {
        if (item->key == key && (same_text(item->text, text) || ++count == MOST_OF_A_KIND))
            return;
    }
    add_key(legend, key, text, 0);
}

static void add_unit_keys(struct legend *legend)
{
    const struct sheet *sheet = legend->sheet;
    for (int seat = 0; seat < sheet->atlas->scenario->seat_count; seat++)
        add_key(legend, KEY_SIDE,
                titled(sheet->arena, sheet->atlas->scenario, sheet->atlas->scenario->seats[seat]), seat);
    EACH (piece, sheet->view->pieces) {
        if (piece->on_board && !(is_fort(piece->symbol) && sheet->board->kind == BOARD_GRAPH))
            add_once(legend, KEY_SYMBOL, piece->symbol);
    }
    bool fort = false;
    EACH (piece, sheet->figures) {
        if (!is_fort((*piece)->symbol) || sheet->board->kind != BOARD_GRAPH)
            continue;
        if (!fort)
            add_key(legend, KEY_FORT, "fort, with its steps", (*piece)->seat);
        fort = true;
        if (has_word((*piece)->status, "siege"))
            add_once(legend, KEY_SIEGE, "besieged");
    }
    EACH (piece, sheet->view->pieces) {
        if (piece->on_board && is_weakened(piece))
            add_once(legend, KEY_WEAKENED, has_word(piece->status, "spent") ? "spent" : "reduced");
        if (piece->on_board && piece->facing != NONE)
            add_once(legend, KEY_FACING, "facing");
    }
    EACH (status, sheet->statuses)
        add_once(legend, KEY_BADGE, *status);
}

static void add_action_keys(struct legend *legend)
{
    const struct drawn_action *action = &legend->sheet->action;
    EACH (trail, action->trails)
        add_once(legend, trail->backward ? KEY_RETREAT : KEY_MOVE, trail->backward ? "retreat" : "move");
    if (action->battles.count)
        add_once(legend, KEY_BATTLE, "battle");
}

static void add_ground_keys(struct legend *legend)
{
    const struct board *board = legend->sheet->board;
    const struct place *last = NULL;
    EACH (place, board->places) {
        const bool is_new = place->terrain && (!last || last->terrain != place->terrain);
        if (is_new && has_cells(board))
            add_once(legend, KEY_GROUND, place->terrain);
        else if (is_new && board->kind == BOARD_GRAPH && !is_plain_town(place->terrain))
            add_once(legend, KEY_TOWN, place->terrain);
        last = place;
    }
    EACH (feature, board->features) {
        if (!same_text(feature->kind, "label"))
            add_once(legend,
                     feature->area               ? KEY_GROUND
                     : feature->points.count > 1 ? KEY_LINE
                                                 : KEY_SPOT,
                     feature->kind);
    }
    const int cheapest = cheapest_link(board);
    EACH (link, board->links)
        add_once(legend, link->cost > cheapest ? KEY_COSTLY_PATH : KEY_PATH,
                 arena_format(legend->sheet->arena, "path costing %d", link->cost));
    EACH (place, board->places) {
        if (board->kind == BOARD_HEX && place->region && place->region != board->places.items[0].region)
            add_once(legend, KEY_LINE, "border");
        if (place->objective)
            add_once(legend, KEY_OBJECTIVE, "objective");
    }
}

/* Under a heading for each place that they are in. */
static void add_counters(struct legend *legend, const struct pieces *pieces)
{
    struct sheet *sheet = legend->sheet;
    struct words wheres = {0};
    for (int i = 0; i < pieces->count && wheres.count < MOST_SECTIONS; i++)
        note_word(sheet->arena, &wheres, pieces->items[i]->where);
    int listed = 0;
    EACH (where, wheres) {
        add_heading(legend, capitalised(legend->sheet->arena, *where));
        EACH (piece, *pieces) {
            if (!same_text((*piece)->where, *where) || listed == MOST_LISTED)
                continue;
            add_item(legend,
                     (struct item){.key = KEY_COUNTER, .piece = *piece, .width = strip_width(sheet, *piece)});
            listed++;
        }
        if (listed == MOST_LISTED)
            break;
    }
    if (listed < pieces->count)
        add_key(legend, KEY_WORDS, arena_format(sheet->arena, "and %d more", pieces->count - listed), 0);
}

static void add_off_board(struct legend *legend)
{
    struct pieces pieces = {0};
    EACH (piece, legend->sheet->view->pieces) {
        if (!piece->on_board)
            *LIST_ADD(legend->sheet->arena, pieces) = piece;
    }
    add_counters(legend, &pieces);
}

struct legend *lay_out_overflow(struct sheet *sheet, double width)
{
    struct legend *legend = ARENA_NEW(sheet->arena, struct legend);
    *legend = (struct legend){.sheet = sheet, .width = width, .next = {0, ROW / 2.0}};
    add_counters(legend, &sheet->crowded_out);
    return legend;
}

struct legend *lay_out_legend(struct sheet *sheet, bool planned, double width)
{
    struct legend *legend = lay_out_overflow(sheet, width);
    add_heading(legend, "Units");
    add_unit_keys(legend);
    if (!sheet->board->scan) {
        add_heading(legend, "Ground");
        add_ground_keys(legend);
    }
    add_heading(legend, planned ? "Orders" : "News");
    add_action_keys(legend);
    add_off_board(legend);
    /* With no map, the tracks are most of what there is to see. */
    for (int i = 0; sheet->board->kind == BOARD_NONE && i < MIN(sheet->view->tracks.count, MOST_OF_A_KIND);
         i++) {
        add_heading(legend, titled(sheet->arena, sheet->atlas->scenario, sheet->view->tracks.items[i].key));
        add_key(legend, KEY_WORDS, sheet->view->tracks.items[i].value, 0);
    }
    legend->items.count -= legend->items.items[legend->items.count - 1].key == KEY_HEADING;
    return legend;
}

double legend_height(const struct legend *legend)
{
    return legend->items.count ? legend->items.items[legend->items.count - 1].at.y + ROW : 0;
}

static void draw_ground_swatch(struct canvas *canvas, const struct item *item, struct rect swatch)
{
    const struct xy centre = rect_centre(swatch);
    const struct xy ends[] = {{swatch.x, centre.y}, {swatch.x + swatch.width, centre.y}};
    if (item->key == KEY_GROUND) {
        trace_rect(canvas, rect_grown(swatch, 0.5));
        fill_and_stroke(canvas, ground_look(item->text).colour, (struct pen){.colour = 0xb9ad8b, .width = 1});
        draw_motifs(canvas, ground_look(item->text), &centre, 1);
    } else if (item->key == KEY_LINE) {
        trace_line(canvas, ends[0], ends[1]);
        stroke(canvas, line_look(item->text).under);
        trace_line(canvas, ends[0], ends[1]);
        stroke(canvas, line_look(item->text).over);
    } else if (item->key == KEY_TOWN) {
        draw_town(canvas, item->text, centre);
    } else if (item->key == KEY_SPOT) {
        draw_spot(canvas, item->text, centre);
    } else if (item->key == KEY_OBJECTIVE) {
        draw_objective(canvas, centre, 8);
    } else {
        trace_line(canvas, ends[0], ends[1]);
        stroke(canvas, link_pen(item->key == KEY_COSTLY_PATH));
    }
}

static void draw_swatch(struct sheet *sheet, const struct item *item, struct rect swatch)
{
    struct canvas *canvas = sheet->canvas;
    const struct xy centre = rect_centre(swatch);
    const struct colour_scheme scheme = picture_colours(sheet->atlas, item->seat);
    const struct colour_scheme neutral = {0x6d665a, WHITE, 0x6d665a, CORNER_SQUARE};
    switch (item->key) {
    case KEY_SIDE:
        draw_blank_counter(canvas, scheme, swatch, false);
        break;
    case KEY_WEAKENED:
        if (sheet->board->kind == BOARD_PLANE)
            draw_blank_counter(canvas, picture_colours(sheet->atlas, NONE), rect_grown(swatch, -3), false);
        else
            draw_blank_counter(canvas, neutral, swatch, true);
        break;
    case KEY_SYMBOL:
        draw_symbol(canvas, item->text, rect_around(centre, (struct xy){20, 13}), INK);
        break;
    case KEY_BADGE:
        draw_badge(sheet, item->text, centre);
        break;
    case KEY_FACING:
        trace_pointer(canvas, moved(centre, 0, -5), 0, 11);
        fill_and_stroke(canvas, WHITE, (struct pen){.colour = INK, .width = 1});
        break;
    case KEY_FORT:
        draw_fort(canvas, scheme, centre, 0);
        break;
    case KEY_SIEGE:
        draw_siege(canvas, centre, 9);
        break;
    case KEY_MOVE:
    case KEY_RETREAT:
        draw_arrow(canvas,
                   (const struct xy[]){moved(centre, -SWATCH / 2.0, 0), moved(centre, SWATCH / 2.0, 0)}, 2,
                   neutral, (struct shaft){3, item->key == KEY_RETREAT, false});
        break;
    case KEY_BATTLE:
        draw_battle(canvas, centre);
        break;
    default:
        draw_ground_swatch(canvas, item, swatch);
    }
}

void draw_legend(struct sheet *sheet, const struct legend *legend, struct xy corner)
{
    EACH (item, legend->items) {
        const struct xy at = moved(corner, item->at.x, item->at.y);
        if (item->key == KEY_COUNTER) {
            draw_counter(
                sheet, &(struct counter){{at.x, round(at.y - STRIP_HEIGHT / 2.0), item->width, STRIP_HEIGHT},
                                         item->piece,
                                         false});
            continue;
        }
        const double swatch = item->key > KEY_COUNTER ? SWATCH + 6 : 0;
        if (swatch > 0)
            draw_swatch(sheet, item, (struct rect){at.x, round(at.y - 9), SWATCH, 18});
        struct style style = item->key == KEY_HEADING ? HEADING : WORDS;
        const char *text = fit_text(sheet->canvas, &style, item->text, item->width - swatch + 0.01);
        write_from(sheet->canvas, &style, moved(at, swatch, 0), text);
    }
}
