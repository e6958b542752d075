/* Reads result tables. Each row is a flat map, as a spreadsheet's is: first the roll, and then a result under
 * each column's heading. */
#include "load.h"

#include <string.h>

enum { HUNDREDTHS = 100, MOST_RETREAT = 9 };

struct results {
    struct result *items;
    int count;
    int capacity;
    int numbers; /* the kind of loss that a bare number is for the other side, or NONE */
};

/* ---- What results mean ---- */

/* Steps; or "all", "3 strength", or "equal" or "half" of the other side's strength. */
static void read_losses(const struct loader *loader, struct node *node, enum role role, struct result *result)
{
    const char *text = node && node->kind == NODE_TEXT ? ot_squeezed(loader->arena, node->text) : "";
    if (is_word(node, "equal") || is_word(node, "half")) {
        result->counted_in[role] = LOSS_SHARE;
        result->losses[role] = is_word(node, "equal") ? HUNDREDTHS : HUNDREDTHS / 2;
    } else if (ot_take_unsigned(&text, &result->losses[role]) && same_text(text, "strength")) {
        result->counted_in[role] = LOSS_STRENGTH;
    } else {
        result->losses[role] =
            is_word(node, "all") ? ALL_STEPS : node_number(loader->diagnostics, node, 0, MOST_STEPS, 0);
    }
}

static void load_result(const struct loader *loader, struct node *entry, struct result *result)
{
    static const char *const losses[ROLE_COUNT] = {"attacker_loses", "defender_loses"};
    static const char *const retreats[ROLE_COUNT] = {"attacker_retreats", "defender_retreats"};
    result->meaning = text_in(loader, entry, "means", NULL);
    result->exchange = flag_in(loader, entry, "exchange", false);
    result->script = ot_script_in(loader, entry, result->code, true);
    for (enum role role = ATTACKER; role < ROLE_COUNT; role++) {
        read_losses(loader, cell(loader, entry, losses[role]), role, result);
        result->retreat[role] = number_in(loader, entry, retreats[role], 0, MOST_RETREAT, 0);
    }
    for (enum role role = ATTACKER; role < ROLE_COUNT; role++) {
        const enum role other = other_role(role);
        const struct node *node = cell(loader, entry, losses[role]);
        if (node && result->exchange)
            diagnose(loader->diagnostics, node->key_span, "an exchange settles the losses by itself");
        else if (node && result->counted_in[role] == LOSS_SHARE &&
                 (result->losses[other] != ALL_STEPS || result->counted_in[other]))
            diagnose(loader->diagnostics, node->span,
                     "this is a share of what the other side loses, so it needs '%s: all'", losses[other]);
    }
}

static struct results load_results(const struct loader *loader, struct chart *chart, struct node *entry)
{
    static const char *const numbers[] = {"steps", "strength", NULL};
    struct node *node = node_find(loader->diagnostics, entry, "results");
    struct results results = {
        .numbers = node_choice(loader->diagnostics, cell(loader, entry, "numbers"), numbers, NONE)};
    struct text meanings = {.arena = loader->arena};
    chart->has_effects = results.numbers != NONE;
    if (results.numbers != NONE)
        text_format(&meanings, "a number: the %s that the other side loses", numbers[results.numbers]);
    for (int i = 0, count = node_count_keys(loader->diagnostics, node); i < count; i++) {
        struct node *item = node_item(node, i);
        struct result *result = LIST_ADD(loader->arena, results);
        *result = (struct result){item->key, .script = NONE};
        if (item->kind == NODE_MAP)
            load_result(loader, item, result);
        else
            result->meaning = node_text(loader->diagnostics, item, NULL);
        if (result->meaning)
            text_format(&meanings, "%s%s: %s", meanings.length ? "; " : "", result->code, result->meaning);
        chart->has_scripts |= result->script != NONE;
        for (enum role role = ATTACKER; role < ROLE_COUNT; role++)
            chart->has_effects |= result->losses[role] || result->retreat[role] || result->exchange;
    }
    chart->meanings = text_string(&meanings);
    return results;
}

/* Case does not matter, unless it is all that tells two results apart. */
static const struct result *find_result(const struct loader *loader, const struct results *results,
                                        const char *code)
{
    const struct result *found = NULL;
    const char *lower = ot_lower_case(loader->arena, code);
    int alike = 0;
    EACH (result, *results) {
        if (same_text(result->code, code))
            return result;
        if (same_text(ot_lower_case(loader->arena, result->code), lower)) {
            found = result;
            alike++;
        }
    }
    return alike == 1 ? found : NULL;
}

/* A dash needs no entry under `results`. */
static const struct result *read_cell(const struct loader *loader, struct node *node,
                                      const struct results *results)
{
    const char *code =
        node && check_cell_is_whole(loader, node) ? node_text(loader->diagnostics, node, NULL) : NULL;
    const struct result *found = code ? find_result(loader, results, code) : NULL;
    if (found)
        return found;
    struct result plain = {code, .script = NONE};
    int number = 0;
    if (code && results->numbers != NONE && read_integer(code, &number) && number >= 0 &&
        number < ALL_STEPS) {
        plain.meaning = !number ? "no loss"
                                : arena_format(loader->arena, "the other side loses %d %s%s", number,
                                               results->numbers == LOSS_STEPS ? "step" : "strength",
                                               results->numbers == LOSS_STEPS ? plural(number) : "");
        plain.losses[DEFENDER] = number;
        plain.counted_in[DEFENDER] = (enum loss)results->numbers;
        return arena_copy_bytes(loader->arena, &plain, sizeof plain);
    }
    struct words codes = {0};
    if (results->numbers != NONE)
        words_add(loader->diagnostics->arena, &codes, "a number");
    EACH (result, *results)
        words_add(loader->diagnostics->arena, &codes, result->code);
    if (code && codes.count && !same_text(code, "-"))
        diagnose(loader->diagnostics, node->span, "'%s' is not one of this table's results", code)->help =
            arena_format(loader->diagnostics->arena, "write %s, or - for no effect",
                         words_join_some(loader->diagnostics->arena, &codes, NULL, 12));
    return arena_copy_bytes(loader->arena, &plain, sizeof plain);
}

/* ---- Columns ---- */

/* "3:2", "1.5-1", or with a tail, "4:1+". */
static bool read_odds(struct arena *arena, const char *text, struct strengths *least)
{
    text += strcspn(text, "0123456789");
    const size_t first = strspn(text, "0123456789.");
    const char *rest = text + first + strcspn(text + first, "0123456789");
    return ot_read_fraction(arena_copy_bytes(arena, text, first), HUNDREDTHS, &least->attack) &&
           ot_read_fraction(arena_copy_bytes(arena, rest, strspn(rest, "0123456789.")), HUNDREDTHS,
                            &least->defence) &&
           least->attack > 0 && least->defence > 0;
}

/* The first number of "+2", "5-8" or "-3 or less". */
static bool read_threshold(const char *text, struct strengths *least)
{
    text += strcspn(text, "+-0123456789");
    least->defence = 1;
    return ot_take_number(&text, &least->attack);
}

/* Tables share the name of a column that they have in common. */
static int name_column(const struct loader *loader, const struct node *heading)
{
    struct words *names = &loader->setup->column_names;
    const char *key = ot_squeezed(loader->arena, heading->key);
    for (int i = 0; i < names->count; i++) {
        if (same_text(names->items[i], key))
            return i;
    }
    scenario_add_name(loader->scenario, NOUN_COLUMN, names->count, heading->key, NONE, heading->key_span);
    words_add(loader->arena, names, key);
    return names->count - 1;
}

static void load_column(const struct loader *loader, struct chart *chart, const struct node *heading)
{
    struct column column = {.heading = heading->key, .name = NONE};
    const struct strengths *before =
        chart->columns.count ? &chart->columns.items[chart->columns.count - 1].least : NULL;
    if (chart->by == BY_COLUMN) {
        column.name = name_column(loader, heading);
    } else if (!check_cell_is_whole(loader, heading)) {
        column.least.defence = 0;
    } else if (!(chart->by == BY_ODDS ? read_odds(loader->arena, heading->key, &column.least)
                                      : read_threshold(heading->key, &column.least))) {
        diagnose(loader->diagnostics, heading->key_span, "expected %s to head this column, but found '%s'",
                 chart->by == BY_ODDS ? "odds such as 3:1" : "a number", heading->key);
        column.least.defence = 0;
    } else if (before && before->defence &&
               (int64_t)column.least.attack * before->defence <=
                   (int64_t)before->attack * column.least.defence) {
        diagnose(loader->diagnostics, heading->key_span,
                 "the column '%s' is no better for the attacker than the one before", heading->key);
    }
    *LIST_ADD(loader->arena, chart->columns) = column;
}

/* ---- Rows ---- */

/* `next` is the lowest roll that the rows so far leave out, and `above` the highest that they have. */
static struct range read_rolls(const struct loader *loader, struct node *node, int next, int above)
{
    const char *text = node_text(loader->diagnostics, node, NULL);
    int32_t id = 0;
    if (!node || !text)
        return (struct range){next, next};
    if (!ot_read_range(NULL, ot_squeezed(loader->arena, text), &id)) {
        diagnose(loader->diagnostics, node->span, "expected a roll such as 3, 4-5 or 7+, but found '%s'",
                 text);
        return (struct range){next, next};
    }
    const struct range range = ot_range(id);
    if (range.low > next)
        diagnose(loader->diagnostics, node->span, "this table has no row for a roll of %d", next);
    else if (range.low <= above)
        diagnose(loader->diagnostics, node->span, "a row above is for a roll of %d or more", range.low)
            ->help = "list the rows from the lowest roll up";
    return range;
}

/* On a d66, 21 follows 16. */
static int roll_after(struct handful dice, int roll)
{
    enum { TEN = 10, SIX = 6 };
    const bool carries = dice.manner == TENS_AND_UNITS && roll > 0 && roll % TEN >= SIX;
    return carries ? roll - roll % TEN + TEN + 1 : roll + 1;
}

static void load_row(const struct loader *loader, struct chart *chart, struct node *entry,
                     const struct results *results)
{
    const struct handful dice = ot_handful(chart->dice);
    const int above = chart->rows.count ? chart->rows.items[chart->rows.count - 1].highest : INT32_MIN;
    const int next = chart->rows.count ? roll_after(dice, above) : ot_totals(dice).low;
    struct node *rolls = node_count_keys(loader->diagnostics, entry) ? node_item(entry, 0) : NULL;
    struct row row = {.highest = read_rolls(loader, rolls, next, above).high};
    row.heading = node_text(loader->diagnostics, rolls, "");
    row.cells = ARENA_ARRAY(loader->arena, const struct result *, chart->columns.count);
    for (int column = 0; column < chart->columns.count; column++) {
        const char *heading = chart->columns.items[column].heading;
        struct node *node = cell(loader, entry, heading);
        if (!node && entry->span.line)
            diagnose(loader->diagnostics, entry->span, "this row has no result in the column '%s'", heading)
                ->help = "write \"-\" for no effect";
        row.cells[column] = read_cell(loader, node, results);
    }
    *LIST_ADD(loader->arena, chart->rows) = row;
}

/* A spreadsheet's row has no key for an empty cell, so the first row may lack a column. */
static struct node *fullest_row(struct node *rows, int count)
{
    struct node *fullest = node_item(rows, 0);
    for (int i = 1; i < count; i++) {
        struct node *row = node_item(rows, i);
        if (row->kind == NODE_MAP && fullest->kind == NODE_MAP &&
            row->children.count > fullest->children.count)
            fullest = row;
    }
    return fullest;
}

/* The first key is the roll's. A sheet's headings count even where every cell under one is empty, and notes
 * beside the results are for whoever reads the file. */
static void load_columns(const struct loader *loader, struct chart *chart, struct node *rows, int count)
{
    const bool reformed = read_with(loader->scenario, REFORM_AS_MEANT);
    const bool by_headings = reformed && rows->headings;
    const struct node *model = by_headings ? rows->headings : fullest_row(rows, count);
    const int first = by_headings && !*fullest_row(rows, count)->children.items[0].key ? 0 : 1;
    for (int key = first; key < model->children.count && chart->columns.count <= MOST_ITEMS; key++) {
        const struct node *heading = &model->children.items[key];
        if (!reformed || !is_remark_key(heading->key) || model->children.count == first + 1)
            load_column(loader, chart, heading);
    }
}

static void load_chart_by_steps(const struct loader *loader, struct node *entry, struct chart *chart)
{
    enum { MOST_ROUNDS = 9 };
    const struct handful dice = ot_handful(chart->dice);
    chart->has_effects = true;
    chart->value = ot_lower_case(loader->arena, text_in(loader, entry, "value", "fire"));
    chart->rounds = number_in(loader, entry, "rounds", 1, MOST_ROUNDS, 1);
    if (ot_dice_in(dice) != 1 || dice.modifier || dice.manner != ADDED)
        diagnose(loader->diagnostics, cell(loader, entry, "dice")->span,
                 "each step rolls one plain die, such as 1d6");
    struct node *rows = node_find(loader->diagnostics, entry, "rows");
    if (rows) {
        diagnose(loader->diagnostics, rows->key_span,
                 "a table by steps has no rows: each piece's own value says what hits");
        node_blame(rows);
    }
}

static void load_chart(const struct loader *loader, struct node *entry, int id)
{
    static const char *const lookups[] = {"column", "odds", "difference", "strength", "steps", NULL};
    struct diagnostics *diagnostics = loader->diagnostics;
    const int errors = diagnostics->errors;
    struct chart *chart = LIST_ADD(loader->arena, loader->setup->charts);
    chart->name = scenario_read_names(loader->scenario, diagnostics, entry, NOUN_CHART, id, NONE);
    chart->by = (enum lookup)node_choice(diagnostics, cell(loader, entry, "by"), lookups, BY_COLUMN);
    const int32_t dice = name_in(loader, entry, "dice", NOUN_DICE);
    chart->dice = dice == NONE ? ot_handful_id((struct handful){1, 6, .manner = ADDED})
                               : ot_as_meant(dice, read_with(loader->scenario, REFORM_AS_MEANT));
    if (chart->by == BY_STEPS) {
        load_chart_by_steps(loader, entry, chart);
        return;
    }
    const struct results results = load_results(loader, chart, entry);
    struct node *rows = node_need(diagnostics, entry, "rows");
    const int count = node_count_to(diagnostics, rows, MOST_SIDES);
    const int keys = node_count_keys(diagnostics, fullest_row(rows, count));
    if (diagnostics->errors != errors)
        return;
    if (keys)
        load_columns(loader, chart, rows, count);
    if (chart->columns.count < 1 || chart->columns.count > MOST_ITEMS) {
        diagnose(diagnostics, rows->key_span,
                 "a table's row has a roll and then from 1 to %d results, as in {roll: 1, result: rain}",
                 MOST_ITEMS);
        return;
    }
    for (int row = 0; row < count; row++)
        load_row(loader, chart, node_item(rows, row), &results);
    const struct handful thrown = ot_handful(chart->dice);
    const int highest = chart->rows.items[count - 1].highest;
    if (diagnostics->errors == errors && highest < clamped(ot_totals(thrown).high, -LARGEST, LARGEST))
        diagnose(diagnostics, node_item(rows, count - 1)->span, "this table has no row for a roll of %d",
                 roll_after(thrown, highest));
}

void ot_load_charts(const struct loader *loader, struct node *list)
{
    struct setup *setup = loader->setup;
    const int errors = loader->diagnostics->errors;
    setup->battle_chart = NONE;
    for (int i = 0, count = node_count_to(loader->diagnostics, list, MOST_ITEMS); i < count; i++) {
        load_chart(loader, node_item(list, i), i);
        if (setup->battle_chart == NONE && setup->charts.items[i].by != BY_COLUMN)
            setup->battle_chart = i;
    }
    loader->pending->lost_charts = loader->diagnostics->errors != errors;
}

/* Whether the piece has such a value. */
static bool check_fire_rating(const struct loader *loader, const struct counter *counter, const char *name,
                              const struct node *entry)
{
    EACH (value, counter->face.values) {
        struct fire_rating rating;
        if (!same_text(value->name, name))
            continue;
        if (!value->rating.count && !same_text(value->text, "-") &&
            !ot_read_fire_rating(value->text, &rating))
            diagnose(loader->diagnostics, entry->span,
                     "%s has '%s' for '%s', which no table by steps can use", counter->name, value->text,
                     name)
                ->help = "write a letter for its place in the order of firing and the highest face that "
                         "hits, as in B2; or B5+ to hit high";
        return true;
    }
    return false;
}

void ot_check_fire_ratings(const struct loader *loader, struct node *tables, struct node *pieces)
{
    const struct setup *setup = loader->setup;
    for (int id = 0; id < setup->charts.count; id++) {
        const struct chart *chart = &setup->charts.items[id];
        bool any = false;
        for (int piece = 0; chart->by == BY_STEPS && piece < setup->pieces.count; piece++)
            any |= check_fire_rating(loader, &setup->pieces.items[piece], chart->value,
                                     node_item(pieces, piece));
        if (chart->by == BY_STEPS && !any && !loader->diagnostics->errors)
            diagnose(loader->diagnostics, node_item(tables, id)->span,
                     "no piece has a value '%s' to fire with on this table", chart->value)
                ->help = "give the pieces that key, or name theirs with 'value'";
    }
}
