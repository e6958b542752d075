#include "pbem/files/scenario/roster.h"

#include <string.h>

#include "pbem/core/orders/orders.h"
#include "pbem/files/io/decode.h"
#include "pbem/files/io/limits.h"
#include "pbem/files/io/unicode.h"
#include "pbem/files/scenario/load.h"

enum { MOST_STRENGTH = 1000000 };

struct reader {
    struct arena *arena;
    struct diagnostics *diagnostics;
    struct muster *muster;
    int seat;
    GHashTable *pieces; /* the seat's in the opening position, by the keys of their names */
    GHashTable *listed; /* the rows so far, by the same keys */
    struct words other_seats;
    int known; /* rows that name one of those pieces */
};

/* What a row says of its unit. */
struct fate {
    bool gone;
    int strength; /* both NONE where the row does not say */
    int full_strength;
};

static const char *key_of(struct arena *arena, const char *text)
{
    return fold_key(arena, text, strlen(text));
}

/* A heading may be typed as full_strength or Full Strength. The cells of a column share theirs. */
static void fold_headings(struct arena *arena, const struct node *rows)
{
    g_autoptr(GHashTable) folded = g_hash_table_new(NULL, NULL);
    EACH (row, rows->children) {
        EACH (cell, row->children) {
            if (!g_hash_table_contains(folded, cell->key))
                g_hash_table_insert(folded, (char *)cell->key, (char *)key_of(arena, cell->key));
            cell->key = g_hash_table_lookup(folded, cell->key);
        }
    }
}

static struct node *cell_of(const struct node *row, const char *folded_heading)
{
    EACH (cell, row->children) {
        if (same_text(cell->key, folded_heading))
            return cell;
    }
    return NULL;
}

static bool has_column(const struct node *rows, const char *heading)
{
    EACH (row, rows->children) {
        if (cell_of(row, heading))
            return true;
    }
    return false;
}

static struct fate read_fate(const struct reader *reader, const struct node *row)
{
    static const char *const ends[] = {"eliminated", "destroyed", "fallen", "removed", NULL};
    const struct node *where = cell_of(row, "where");
    const int full = node_number(reader->diagnostics, cell_of(row, "fullstrength"), 0, MOST_STRENGTH, NONE);
    const int strength = node_number(reader->diagnostics, cell_of(row, "strength"), 0,
                                     full == NONE ? MOST_STRENGTH : full, NONE);
    if (full > 0 && !cell_of(row, "strength"))
        diagnose(reader->diagnostics, row->span,
                 "this unit has a full strength, but its strength is missing");
    return (struct fate){where && g_strv_contains(ends, key_of(reader->arena, where->text)), strength, full};
}

/* NULL if nothing changes. The unit may be larger or smaller in this scenario, so its losses are what count.
 */
static const char *ruling_for(struct arena *arena, const struct piece *piece, struct fate fate)
{
    const int was = fate.full_strength == NONE ? piece->full_strength : fate.full_strength;
    const bool has_strength = was > 0 && fate.strength != NONE;
    if (fate.gone || (has_strength && fate.strength == 0))
        return arena_format(arena, "remove %s", piece->name);
    const int left = MAX(piece->full_strength - (was - fate.strength), 1);
    return has_strength && left < piece->strength
               ? arena_format(arena, "set %s strength %d", piece->name, left)
               : NULL;
}

static void rule(const struct reader *reader, const char *text, const struct node *name)
{
    struct game *game = reader->muster->game;
    struct arena *arena = game->position.arena;
    struct diagnostics unread = {.arena = reader->arena};
    struct refusal why = refusal_new(reader->arena);
    struct order ruling;
    if (order_parse(game->position.scenario, UMPIRE, text, (struct span){0}, &ruling, &unread) &&
        game_check(game, UMPIRE, &ruling, &why)) {
        game_apply(game, UMPIRE, &ruling, SOURCE_FILE, &(struct effects){0});
        words_add(arena, &reader->muster->rulings, order_print(arena, game->position.scenario, &ruling));
        return;
    }
    struct diagnostic *warning =
        diagnose(reader->diagnostics, name->span, "the losses of %s cannot be kept", name->text);
    warning->note = arena_format(reader->arena, "the ruling '%s' is refused: %s", text,
                                 unread.errors ? unread.list.items[0].message : why.message);
    diagnostics_soften(reader->diagnostics, warning);
}

static bool is_seats_own(struct reader *reader, const struct node *row)
{
    const struct scenario *scenario = reader->muster->game->position.scenario;
    const struct node *seat = cell_of(row, "seat");
    if (seat &&
        same_text(key_of(reader->arena, seat->text), key_of(reader->arena, scenario->seats[reader->seat])))
        return true;
    bool listed = !seat;
    EACH (other, reader->other_seats)
        listed = listed || same_text(*other, seat->text);
    if (!listed && reader->other_seats.count < MAX_SEATS)
        words_add(reader->arena, &reader->other_seats, seat->text);
    return false;
}

static void read_row(struct reader *reader, const struct node *row)
{
    struct diagnostics *diagnostics = reader->diagnostics;
    const int errors = diagnostics->errors;
    struct node *name = cell_of(row, "name");
    if (!name) {
        diagnose(diagnostics, row->span, "this row has no name");
        return;
    }
    const char *key = key_of(reader->arena, name->text);
    const struct piece *piece = g_hash_table_lookup(reader->pieces, key);
    const struct node *earlier = g_hash_table_lookup(reader->listed, key);
    const struct fate fate = read_fate(reader, row);
    g_hash_table_insert(reader->listed, (char *)key, name);
    reader->known += piece != NULL;
    if (!piece) {
        diagnostics_soften(diagnostics,
                           diagnose(diagnostics, name->span, "%s is not in this battle", name->text));
        return;
    }
    if (earlier)
        diagnose(diagnostics, name->span, "%s is listed twice", name->text)->note =
            arena_format(reader->arena, "it is also on %s", diagnostics_cite(diagnostics, earlier->span));
    if (fate.full_strength == NONE && fate.strength > piece->full_strength)
        diagnose(diagnostics, cell_of(row, "strength")->span, "the full strength of %s is %d", name->text,
                 piece->full_strength);
    const char *ruling = ruling_for(reader->arena, piece, fate);
    if (ruling && diagnostics->errors == errors)
        rule(reader, ruling, name);
}

/* The rules would notice only at the end of a turn, after a day's mail for nothing. */
static bool has_lost_everything(const struct reader *reader)
{
    const struct view *view = game_view(reader->arena, reader->muster->game, UMPIRE);
    bool had_strength = false;
    EACH (piece, view->pieces) {
        if (piece->seat != reader->seat || same_text(piece->symbol, "general"))
            continue;
        if (piece->strength)
            return false;
        had_strength |= piece->full_strength > 0;
    }
    return had_strength;
}

static void read_rows(struct reader *reader, const struct node *rows)
{
    struct diagnostics *diagnostics = reader->diagnostics;
    const char *seat = reader->muster->game->position.scenario->seats[reader->seat];
    const char *how =
        arena_format(reader->arena, "write a roster with: pbem report GAME --seat %s --format csv", seat);
    if (!has_column(rows, "name") || !has_column(rows, "strength")) {
        diagnose(diagnostics, rows->span,
                 "a roster needs the columns name and strength, and a row for each unit")
            ->help = how;
        return;
    }
    const bool has_seats = has_column(rows, "seat");
    EACH (row, rows->children) {
        if (!has_seats || is_seats_own(reader, row))
            read_row(reader, row);
    }
    if (!g_hash_table_size(reader->listed) && reader->other_seats.count)
        diagnose(diagnostics, rows->span, "this roster has no unit of the seat %s", seat)->note =
            arena_format(reader->arena, "its column seat has %s",
                         words_join(reader->arena, &reader->other_seats, "and"));
    else if (!reader->known)
        diagnose(diagnostics, rows->span, "none of this roster's units is one of %s in this battle", seat)
            ->help = how;
    else if (has_lost_everything(reader))
        diagnose(diagnostics, rows->span, "with these losses %s has no unit left to fight with", seat)->help =
            "give it replacements in the roster, or more units in the scenario";
}

bool roster_read(struct muster *muster, int seat, const char *path, struct diagnostics *diagnostics,
                 GError **error)
{
    struct arena *arena = diagnostics->arena;
    struct bytes bytes;
    if (!read_file(arena, path, "a roster", SCENARIO_MIB, &bytes, error))
        return false;
    const char *text = decode_text(diagnostics, input_name(path), bytes);
    const struct node *rows = text ? csv_read(arena, arena, text, 0, diagnostics) : NULL;
    if (!rows)
        return fail_with_diagnostics(error);
    fold_headings(arena, rows);
    g_autoptr(GHashTable) pieces = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    const struct view *view = game_view(arena, muster->game, UMPIRE);
    EACH (piece, view->pieces) {
        if (piece->seat == seat)
            g_hash_table_insert(pieces, (char *)key_of(arena, piece->name), piece);
    }
    read_rows(&(struct reader){arena, diagnostics, muster, seat, .pieces = pieces, .listed = listed}, rows);
    return !diagnostics->errors || fail_with_diagnostics(error);
}
