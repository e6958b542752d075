/* What every ruleset's suite asks of spoilt scenarios and refused orders. */
#ifndef TESTS_SUPPORT_SPOIL_H
#define TESTS_SUPPORT_SPOIL_H

#include "check.h"

/* NULL if it does not load. */
const struct scenario *scenario_of_text(const char *text, struct diagnostics *diagnostics);
/* A built-in scenario with the first `sound` replaced by `broken`; NULL if that does not load. */
const struct scenario *scenario_changed(const char *name, const char *sound, const char *broken,
                                        struct diagnostics *diagnostics);
/* That change must give one error, which has a line and says `message`. */
void assert_one_mistake(const char *name, const char *sound, const char *broken, const char *message);
/* Each value of a built-in scenario in turn gives way to each of these. Whatever still loads must play to its
 * end. Returns how many did. */
int play_with_each_value_replaced(const char *name, const char *const *values, int count);
/* The diagnostics of a log that must fail. */
const char *log_failure(struct arena *arena, const char *log);
/* In bot games of a built-in scenario, each of two seats wins a tenth, and standing orders save three mails
 * in five. */
void assert_balanced_and_brief(const char *name);

#endif
