/* Matching a regular expression in any case. Each pattern is the program's own, and is compiled once. */
#ifndef PBEM_IO_PATTERN_H
#define PBEM_IO_PATTERN_H

#include <stdbool.h>

/* For UTF-8, in which a pattern knows the letters of every script. NULL fits nothing. */
bool line_fits(const char *pattern, const char *text);
/* The same for bytes that have not been decoded, such as a mail's headers. */
bool bytes_fit(const char *pattern, const char *bytes);

#endif
