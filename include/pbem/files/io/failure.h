/* Failures other than a user's mistakes in a file, which are diagnostics. */
#ifndef PBEM_IO_FAILURE_H
#define PBEM_IO_FAILURE_H

#include <glib.h>
#include <stdbool.h>

#include "pbem/core/base/arena.h"

/* The codes are the exit statuses. */
#define PBEM_ERROR g_quark_from_static_string("pbem")
enum failure { FAILURE_REFUSED = 1, FAILURE_USAGE = 2, FAILURE_MACHINE = 3, FAILURE_TRY_LATER = 75 };

/* Sets `error` and returns false. */
bool fail(GError **error, enum failure failure, const char *format, ...) PRINTF_LIKE(3, 4);
/* Fails as refused, with no words of its own: the diagnostics have them. */
bool fail_with_diagnostics(GError **error);

#endif
