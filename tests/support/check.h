/* cmocka with what it needs before it, and a few things that most suites want. */
#ifndef TESTS_SUPPORT_CHECK_H
#define TESTS_SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>
/* pbem has a function of this name. */
#undef fail

#include "pbem/files/scenario/load.h"

/* Fails the test with a message. Unlike cmocka's own, the analyser knows that it does not return. */
_Noreturn void give_up(const char *format, ...) PRINTF_LIKE(1, 2);
#define REQUIRE(condition, ...) ((condition) ? (void)0 : give_up(__VA_ARGS__))

void assert_contains(const char *text, const char *part);
/* Fails the test, with the diagnostics, unless the scenario loads. */
const struct scenario *scenario_named(struct arena *arena, const char *name);

#endif
