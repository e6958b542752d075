#include "pbem/files/calendar/calendar.h"

seconds clock_used(const struct stops *stops, instant start, instant end)
{
    seconds used = 0;
    EACH (stop, *stops) {
        used += MAX(MIN(stop->since, end) - start, 0);
        start = MAX(start, MIN(stop->until, end));
    }
    return used + MAX(end - start, 0);
}

instant clock_reaches(const struct stops *stops, instant start, seconds used)
{
    EACH (stop, *stops) {
        if (stop->since > start + used)
            break;
        if (stop->until == NEVER)
            return NEVER;
        used -= MAX(stop->since - start, 0);
        start = MAX(start, stop->until);
    }
    return start + used;
}

const struct stop *clock_stop_at(const struct stops *stops, instant when)
{
    const struct stop *longest = NULL;
    EACH (stop, *stops) {
        if (stop->since <= when && when < stop->until && (!longest || stop->until > longest->until))
            longest = stop;
    }
    return longest;
}
