/* Knows a VASSAL file at a glance, so that it can be pointed to the command that reads it. */
#ifndef PBEM_IO_VASSAL_KIND_H
#define PBEM_IO_VASSAL_KIND_H

#include "pbem/files/io/file.h"

enum vassal_kind { NOT_VASSAL, VASSAL_GAME, VASSAL_MODULE };

/* By its bytes, which may have no data, or else by its name, which may be NULL. */
enum vassal_kind vassal_kind_of(const char *name, struct bytes bytes);
/* What it is, and what to do with it. Not for NOT_VASSAL. */
const char *vassal_kind_in_words(enum vassal_kind kind);
const char *vassal_kind_help(enum vassal_kind kind);

#endif
