/* A user's mistake, as data: a place, one problem, a note and help. */
#ifndef PBEM_DIAGNOSTIC_H
#define PBEM_DIAGNOSTIC_H

#include "pbem/core/base/text.h"

/* Lines and columns count characters from 1. Zero means that the place is not known so closely. */
struct span {
    int line;
    int column;
    int width;
};

enum remedy_kind {
    REMEDY_NONE,
    REMEDY_AS_READ, /* the orders are sound, if they are what was meant */
    REMEDY_TOWARD,  /* the move goes as far as it can */
    REMEDY_SOONER,  /* the order goes before those that it comes too late after */
    REMEDY_FIRST,   /* another order goes before it */
};

/* The one change that would cure a mistake in an order, for a repair to offer. */
struct remedy {
    enum remedy_kind kind;
    const char *order; /* that other, in its pattern's spelling; or NULL */
};

struct diagnostic {
    const char *file;
    struct span span;
    const char *source_line; /* the line that `span` is in, or NULL */
    const char *message;
    const char *rule; /* such as "3.1", or NULL */
    const char *note; /* why, or NULL */
    const char *help; /* what would be accepted, or NULL */
    struct remedy remedy;
    bool warning;
};

enum { DIAGNOSTICS_KEPT = 100 };

/* A further file, whose lines are numbered on from those of the files before it. */
struct included_file {
    const char *file;
    const char *source;
    int lines_before;
};

/* Start one as `{.arena = arena}`. Mistakes past DIAGNOSTICS_KEPT are counted but not kept. */
struct diagnostics {
    struct arena *arena;
    const char *file;   /* where the next diagnostics are */
    const char *source; /* that file's text, with \n line ends, or NULL */
    LIST(struct included_file) included;
    int errors;
    LIST(struct diagnostic) list;
    struct diagnostic overflow;
};

/* Sets the file that later diagnostics quote. Both strings must outlive their use. */
void diagnostics_enter(struct diagnostics *diagnostics, const char *file, const char *source);
/* Adds a file that the entered one names, until another is entered. Returns what to add to its line numbers,
 * so that a span tells the files apart. */
int diagnostics_include(struct diagnostics *diagnostics, const char *file, const char *source);
/* "line 4", or in an included file "line 4 of units.csv". */
const char *diagnostics_cite(const struct diagnostics *diagnostics, struct span span);
/* Whether one of the first `count` diagnostics is on this line. */
bool diagnostics_touch(const struct diagnostics *diagnostics, int count, int line);
/* Records an error. The result is for adding a rule, note or help, until the next one is recorded. */
struct diagnostic *diagnose(struct diagnostics *diagnostics, struct span span, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* Turns the error that was just recorded into a warning. */
void diagnostics_soften(struct diagnostics *diagnostics, struct diagnostic *diagnostic);

struct sorted_diagnostics {
    const struct diagnostic *items[DIAGNOSTICS_KEPT];
    int count;
    int unlisted; /* errors that were counted but not kept */
};
/* Those that were kept, in the order in which they are shown. It lasts until the next one is recorded. */
struct sorted_diagnostics diagnostics_by_line(const struct diagnostics *diagnostics);
/* All of them as a compiler would print them, by line, with no control character from the source. */
const char *diagnostics_print(const struct diagnostics *diagnostics, bool colour);

#endif
