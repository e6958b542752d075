/* Looking up result tables (2.6). */
#include "rules.h"

bool ot_check_adjustments(const struct trial *trial, int slot)
{
    return order_check_number(trial->order, slot, -MOST_ITEMS, MOST_ITEMS, "2.6", trial->why) &&
           order_check_number(trial->order, slot + 1, -MOST_MODIFIER, MOST_MODIFIER, "2.6", trial->why);
}

/* Odds are rounded in the defender's favour. */
static bool reaches(enum lookup by, struct strengths strengths, struct strengths least)
{
    if (by == BY_ODDS)
        return strengths.attack > 0 &&
               (int64_t)strengths.attack * least.defence >= (int64_t)least.attack * strengths.defence;
    const int against = by == BY_DIFFERENCE && strengths.defence != NONE ? strengths.defence : 0;
    return strengths.attack - against >= least.attack;
}

int ot_column_for(const struct chart *chart, struct strengths strengths)
{
    int column = chart->columns.count - 1;
    while (column > 0 && !reaches(chart->by, strengths, chart->columns.items[column].least))
        column--;
    return column;
}

int ot_settle_column(const struct setup *setup, int chart, int column, int shift, const char *strengths,
                     struct table *table)
{
    const struct chart *printed = &setup->charts.items[chart];
    column = clamped(column + shift, 0, printed->columns.count - 1);
    if (printed->columns.count > 1) {
        emit(table, TELL_COLUMN, EVERYONE, FACTS(chart, shift));
        emit_text(table, strengths);
        emit_text(table, printed->columns.items[column].heading);
    }
    return column;
}

const struct result *ot_read_chart(const struct setup *setup, int chart, int column, int total,
                                   struct table *table)
{
    const struct chart *printed = &setup->charts.items[chart];
    int row = 0;
    while (row < printed->rows.count - 1 && total > printed->rows.items[row].highest)
        row++;
    const struct result *result = printed->rows.items[row].cells[column];
    roll_result(table, "%s", result->code);
    emit(table, TELL_RESULT, EVERYONE, FACTS(chart, total));
    emit_text(table, printed->columns.count > 1 ? printed->columns.items[column].heading : "");
    emit_text(table, result->code);
    emit_text(table, result->meaning ? result->meaning : "");
    return result;
}
