/* An open-table scenario, made from a VASSAL module. It has nothing that the module or the game keeps hidden.
 */
#ifndef PBEM_VASSAL_IMPORT_H
#define PBEM_VASSAL_IMPORT_H

#include "pbem/files/vassal/module.h"

/* All but the module may be NULL. */
struct vassal_source {
    const struct vassal_module *module;
    const struct vassal_log *save; /* of a log, its last position is taken */
    const char *map;
    const char *board;
};

struct vassal_import {
    struct named_files files; /* with plain names, in no folder; the last is scenario.yaml */
    struct words left_out;    /* a sentence each */
};

bool vassal_import(struct arena *arena, const struct vassal_source *source, struct vassal_import *import,
                   GError **error);

#endif
