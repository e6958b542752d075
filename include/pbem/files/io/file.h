/* Reading a file of limited size, and making one last. */
#ifndef PBEM_IO_FILE_H
#define PBEM_IO_FILE_H

#include <stdio.h>

#include "pbem/files/io/failure.h"

struct bytes {
    const char *data; /* ends with a NUL, which `size` does not count */
    size_t size;
};

struct named_file {
    const char *name;
    struct bytes content;
};

struct named_files {
    struct named_file *items;
    int count;
    int capacity;
};

/* Reads a file, or standard input for "-". `what` is its kind, as in "an order file", for the refusal
 * of one that is larger than `most_mib`. */
bool read_file(struct arena *arena, const char *path, const char *what, int most_mib, struct bytes *bytes,
               GError **error);
/* The same for a file that is too large to hold: a stream that can be rewound, which the arena owns. */
FILE *open_to_reread(struct arena *arena, const char *path, const char *what, int most_mib, GError **error);
/* Waits until a file, or the names in a folder, would outlast a power cut. Sets errno on failure. */
bool sync_path(const char *path);
/* The name under which diagnostics cite a path. */
const char *input_name(const char *path);

#endif
