#include "pbem/unit_set.h"

enum { MOST_UNITS = 64 };

void emit_units(struct table *table, unit_set units)
{
    int32_t list[MOST_UNITS] = {0};
    int count = 0;
    EACH_UNIT (unit, units)
        list[count++] = unit;
    emit_list(table, list, count);
}
