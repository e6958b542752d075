/* Looking up result tables (2.6). */
#include "rules.h"

bool ot_check_adjustments(const struct trial *trial, int slot)
{
    return order_check_number(trial->order, slot, -MOST_ITEMS, MOST_ITEMS, "2.6", trial->why) &&
           order_check_number(trial->order, slot + 1, -MOST_MODIFIER, MOST_MODIFIER, "2.6", trial->why);
}

static int lead_of(enum lookup by, struct strengths strengths)
{
    return strengths.attack - (by == BY_DIFFERENCE && strengths.defence != NONE ? strengths.defence : 0);
}

/* Odds are rounded in the defender's favour. */
static bool reaches(enum lookup by, struct strengths strengths, struct strengths least)
{
    if (by == BY_ODDS)
        return strengths.attack > 0 &&
               (int64_t)strengths.attack * least.defence >= (int64_t)least.attack * strengths.defence;
    return lead_of(by, strengths) >= least.attack;
}

int ot_column_for(const struct chart *chart, struct strengths strengths)
{
    int column = chart->columns.count - 1;
    while (column > 0 && !reaches(chart->by, strengths, chart->columns.items[column].least))
        column--;
    return column;
}

/* Counts along ... 1:3, 1:2, 1:1, 2:1, 3:1 ... from 1:1, and rounds down. */
static int rung_of(struct strengths odds)
{
    if (odds.attack <= 0 || odds.defence <= 0)
        return odds.attack <= 0 ? -LARGEST : LARGEST;
    return odds.attack >= odds.defence ? odds.attack / odds.defence - 1 : -((odds.defence - 1) / odds.attack);
}

/* How many columns are missing between strengths that fall short of a table, and its first. Odds go on in
 * whole numbers, and other tables in columns as wide as the first. */
static int columns_short(const struct chart *chart, struct strengths strengths)
{
    const struct strengths first = chart->columns.items[0].least;
    if (chart->by == BY_ODDS)
        return -rung_of((struct strengths){first.defence, first.attack}) - rung_of(strengths);
    const int width = chart->columns.items[1].least.attack - first.attack;
    return (first.attack - lead_of(chart->by, strengths) + width - 1) / width;
}

int ot_column_to_shift(const struct position *position, const struct chart *chart, struct strengths strengths)
{
    const int column = ot_column_for(chart, strengths);
    const struct strengths least = chart->columns.items[column].least;
    if (!played_with(position, REFORM_AS_MEANT) || chart->columns.count == 1)
        return column;
    if (!reaches(chart->by, strengths, least))
        return -columns_short(chart, strengths);
    if (column < chart->columns.count - 1)
        return column;
    if (chart->by == BY_ODDS)
        return column + rung_of(strengths) - rung_of(least);
    const int width = least.attack - chart->columns.items[column - 1].least.attack;
    return column + (lead_of(chart->by, strengths) - least.attack) / width;
}

int ot_settle_column(const struct setup *setup, int chart, int column, int shift, const char *strengths,
                     struct effects *effects)
{
    const struct chart *printed = &setup->charts.items[chart];
    column = clamped(column + shift, 0, printed->columns.count - 1);
    if (printed->columns.count > 1) {
        emit(effects, TELL_COLUMN, EVERYONE, FACTS(chart, shift));
        emit_text(effects, strengths);
        emit_text(effects, printed->columns.items[column].heading);
    }
    return column;
}

const struct result *ot_read_chart(struct position *position, int seat, int chart, int column, int total,
                                   struct effects *effects)
{
    const struct chart *printed = &setup_of(position)->charts.items[chart];
    int row = 0;
    while (row < printed->rows.count - 1 && total > printed->rows.items[row].highest)
        row++;
    const struct result *result = printed->rows.items[row].cells[column];
    roll_result(effects, "%s", result->code);
    emit(effects, TELL_RESULT, EVERYONE, FACTS(chart, total));
    emit_text(effects, printed->columns.count > 1 ? printed->columns.items[column].heading : "");
    emit_text(effects, result->code);
    emit_text(effects, result->meaning ? result->meaning : "");
    ot_call_script(position, result->script, seat);
    return result;
}
