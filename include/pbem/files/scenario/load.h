/* Scenario files: YAML in, a checked scenario out. */
#ifndef PBEM_SCENARIO_LOAD_H
#define PBEM_SCENARIO_LOAD_H

#include "pbem/core/play/ruleset.h"
#include "pbem/files/io/file.h"

/* Values are counted because the shortest takes two bytes in a file, and a hundred in a tree. */
enum { SCENARIO_FILES = 1000, SCENARIO_VALUES = 1000000 };

/* Parses decoded text into a tree. NULL after a diagnostic. */
struct node *yaml_read(struct arena *arena, const char *text, struct diagnostics *diagnostics);

/* Parses a decoded CSV file into a list of maps: a key is a column's heading in lower case, and an empty cell
 * has none. Under a blank corner the key is "". `lines_before` is added to each line's number. NULL after a
 * diagnostic. The nodes' keys and texts go into the arena `texts`, which may outlast the other. */
struct node *csv_read(struct arena *arena, struct arena *texts, const char *text, int lines_before,
                      struct diagnostics *diagnostics);

/* A value that replaces the file's, at a path of keys such as "options.zeppelins". */
struct scenario_option {
    const char *path;
    const char *value;
};

/* Where the files that a scenario names are found. */
enum origin { FROM_PROGRAM, FROM_FOLDER, FROM_RECORD };

struct scenario_text {
    const char *file; /* for diagnostics */
    const char *text; /* decoded */
    LIST(struct scenario_option) options;
    int revision; /* of the rules that a game or a log began under; 0 for the newest */
    enum origin origin;
    const char *folder;          /* FROM_FOLDER */
    struct scenario_files files; /* FROM_RECORD: those that a first entry or a log carries */
    /* Those that it may name, ending with NULL. NULL itself for the built-in ones. */
    const struct ruleset *const *rulesets;
};

/* NULL after diagnostics. */
const struct scenario *scenario_load(struct arena *arena, const struct scenario_text *source,
                                     struct diagnostics *diagnostics);
/* Finds a built-in scenario by its name, or else reads the file of that path from `folder` (NULL for the
 * current one). */
bool scenario_text_find(struct arena *arena, const char *name, const char *folder,
                        struct scenario_text *source, struct diagnostics *diagnostics, GError **error);
/* Both steps in one. */
const struct scenario *scenario_open(struct arena *arena, const char *name, struct diagnostics *diagnostics,
                                     GError **error);

/* The tree that a scenario was loaded from, with its tables and without its scan: all that the pure step
 * needs to load it again. It must have had no options. */
struct node *scenario_tree_of(struct arena *arena, const struct scenario *scenario);

/* A scenario that has `open_seats`, loaded again with these written into its text. */
const struct scenario *scenario_with_seats(const struct scenario *scenario, const struct words *seats,
                                           struct diagnostics *diagnostics, GError **error);

/* The seat of this name, in any case. */
bool seat_find(const struct scenario *scenario, const char *name, int *seat, GError **error);
/* "german and entente" */
const char *seat_list(struct arena *arena, const struct scenario *scenario, const char *conjunction);

/* The names of the built-in scenarios, and the text of one, or NULL. */
struct words scenario_built_in_names(struct arena *arena);
const char *scenario_built_in_text(const char *name);
/* A file of the built-in scenarios, by the name that they give it. Its data is NULL if there is none. */
struct bytes scenario_built_in_file(const char *name);

#endif
