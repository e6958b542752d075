#include "pbem/files/io/vassal_kind.h"

#include <string.h>

#include "pbem/files/io/encoding.h"
#include "pbem/files/io/pattern.h"

/* A zip archive has the names of its entries in the clear. */
static bool has_entry(struct bytes bytes, const char *name)
{
    return bytes_start_with(bytes, "PK\3\4", 4) && memmem(bytes.data, bytes.size, name, strlen(name));
}

enum vassal_kind vassal_kind_of(const char *name, struct bytes bytes)
{
    static const char plain[] = "begin_save\033";
    if (has_entry(bytes, "buildFile"))
        return VASSAL_MODULE;
    if (has_entry(bytes, "savedGame") || bytes_start_with(bytes, "!VCS", 4) ||
        bytes_start_with(bytes, plain, strlen(plain)))
        return VASSAL_GAME;
    return bytes_fit("\\.(vlog|vsav)$", name) ? VASSAL_GAME
           : bytes_fit("\\.vmod$", name)      ? VASSAL_MODULE
                                              : NOT_VASSAL;
}

const char *vassal_kind_in_words(enum vassal_kind kind)
{
    return kind == VASSAL_MODULE ? "a VASSAL module" : "a VASSAL log or saved game";
}

const char *vassal_kind_help(enum vassal_kind kind)
{
    return kind == VASSAL_MODULE ? "make a scenario of it with 'pbem vassal import'"
                                 : "read it with 'pbem vassal read'";
}
