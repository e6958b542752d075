/* What the parts of the scenario reader share. */
#ifndef PBEM_SCENARIO_LOADING_H
#define PBEM_SCENARIO_LOADING_H

#include "pbem/files/scenario/load.h"

struct loading {
    struct arena *arena; /* the scenario's */
    const struct scenario_text *source;
    struct diagnostics *diagnostics;
    struct arena *rows; /* for tables' nodes, which are many times the size of what a ruleset keeps of them */
    size_t size;        /* of all that has been read; a file counts each time that it is named */
    int cells;          /* in the tables so far */
    struct scenario_files tables;
};

/* ---- files.c ---- */

/* Replaces each value under `node` that names a .csv or .tsv file by that file's rows. */
void read_tables(struct loading *loading, struct node *node);
/* The bytes of the file that a value names, from the scenario's folder or the program. False after a
 * diagnostic. */
bool read_named_file(struct loading *loading, const struct node *name, struct bytes *bytes);
/* The copy that a record carries of that file, or NULL after a diagnostic. */
const struct scenario_file *find_carried_file(const struct loading *loading, const struct node *name);

/* ---- dates.c ---- */

GRegex *date_pattern_new(void);
bool looks_like_a_date(const GRegex *pattern, const char *text);
/* Adds the cause to each diagnostic, from the `first` on, that blames a cell which holds a date. */
void explain_dates(const struct node *node, struct diagnostics *diagnostics, int first);

/* ---- scan.c ---- */

/* The `read_scan` of a scenario_tree, whose context is a `struct loading`. */
void read_scan(void *context, struct scenario *scenario, struct node *node, bool sound);

#endif
