/* The schema, templates, scenarios and order page that are built into the program. */
#ifndef PBEM_EMBEDDED_H
#define PBEM_EMBEDDED_H

#include <stddef.h>

struct embedded_file {
    const char *path; /* from the top of the source tree */
    const char *text; /* ends with a NUL, which `size` does not count */
    size_t size;
};

/* In the order of their paths. The last has a NULL path. */
extern const struct embedded_file embedded_files[];

/* The file with this path, or NULL; and just its text. */
const struct embedded_file *embedded_find(const char *path);
const char *embedded_text(const char *path);

#endif
