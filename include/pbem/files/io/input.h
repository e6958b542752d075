/* Files as people really save them, turned into one clean kind of text. */
#ifndef PBEM_INPUT_H
#define PBEM_INPUT_H

#include <glib.h>
#include <stdio.h>

#include "pbem/core/base/diagnostic.h"

/* Failures other than diagnostics. The codes are the exit statuses. */
#define PBEM_ERROR g_quark_from_static_string("pbem")
enum failure { FAILURE_REFUSED = 1, FAILURE_USAGE = 2, FAILURE_MACHINE = 3, FAILURE_TRY_LATER = 75 };

/* Sets `error` and returns false. */
bool fail(GError **error, enum failure failure, const char *format, ...) PRINTF_LIKE(3, 4);
/* Fails as refused, with no words of its own: the diagnostics have them. */
bool fail_with_diagnostics(GError **error);

enum {
    MIB = 1024 * 1024,
    ORDER_FILE_MIB = 1,
    ORDER_FILE_LINES = 10000,
    SCENARIO_MIB = 16,
    SCENARIO_LEVELS = 32,
    MAIL_MIB = 25,
    LOG_MIB = 256,
};

struct bytes {
    const char *data; /* ends with a NUL, which `size` does not count */
    size_t size;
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

/* Decodes UTF-8, UTF-16, UTF-32 or Windows-1252 into NFC with \n line ends, plain spaces, and no byte
 * order marks, zero-width or control characters. NULL, with a diagnostic, if it is empty or not text.
 * Otherwise later diagnostics quote the result. */
const char *decode_text(struct diagnostics *diagnostics, const char *file, struct bytes bytes);
/* Straightens curly quotes and shortens long dashes, one character for one. */
const char *plain_punctuation(struct arena *arena, const char *text);
/* One line of clean text from anything, such as a command's argument. */
const char *clean_line(struct arena *arena, const char *text);
/* A copy without the spaces and tabs at its ends. */
const char *trimmed(struct arena *arena, const char *text, size_t length);

/* In lower case, with no accents and no spaces. */
const char *fold_spelling(struct arena *arena, const char *text, size_t length);
/* The same with letters and digits alone: two names are alike when their keys are equal. */
const char *fold_key(struct arena *arena, const char *text, size_t length);
/* The nearest ASCII, where there is any, with the case kept. */
const char *without_accents(struct arena *arena, const char *text);

#endif
