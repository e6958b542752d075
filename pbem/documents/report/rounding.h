#ifndef PBEM_REPORT_ROUNDING_H
#define PBEM_REPORT_ROUNDING_H

#include "pbem/documents/report/report.h"

/* A copy of an event's facts. On a measured map, each `place` in it is a square, with any named place that
 * lies there, and each `direction` is the nearest point of the compass. */
json_t *rounded_facts(struct arena *arena, const struct scenario *scenario, const char *type, json_t *facts);

#endif
