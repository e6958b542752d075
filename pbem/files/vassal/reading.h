/* What the readers of VASSAL's files offer each other. A failure has its cause alone, as in "it is cut off".
 */
#ifndef PBEM_VASSAL_READING_H
#define PBEM_VASSAL_READING_H

#include "pbem/files/vassal/module.h"

/* No coordinate or count is taken as larger, so that sums of them are safe. */
enum { LARGEST_NUMBER = 1000000 };

/* ---- archive.c ---- */

bool is_archive(struct bytes file);
struct vassal_archive *open_archive(struct arena *arena, struct bytes file, GError **error);
bool archive_has(const struct vassal_archive *archive, const char *name);
/* The bytes are the caller's to change. */
bool read_from_archive(struct arena *arena, const struct vassal_archive *archive, const char *name,
                       int most_mib, struct bytes *content, GError **error);

/* ---- xml.c ---- */

struct element {
    const char *tag;         /* after its last dot, since a tag is the name of a Java class */
    bool is_vassals;         /* and not a class of the module's own */
    struct words attributes; /* names and values in turn */
    struct text text;
    struct element *parent;
    LIST(struct element *) children;
};

const struct element *xml_parse(struct arena *arena, struct bytes xml, const char *name, GError **error);
/* The value, or `otherwise` if there is none. */
const char *attribute(const struct element *element, const char *name, const char *otherwise);
int attribute_number(const struct element *element, const char *name, int otherwise);
bool attribute_is_set(const struct element *element, const char *name);

/* ---- fields.c: VASSAL's lists, which nest by escaping their separators. Each is cut up in place. ---- */

/* Takes the next field and undoes its escapes. `*rest` is NULL after the last, and then the result is "". */
char *take_field(char **rest, char separator);
/* Cuts off the text before the next separator, however deep that is nested, and gives its depth. */
char *take_nested(char **rest, char separator, size_t *depth);
/* Ends a text that is too long for any name or state with its hash, so that it still differs from others. One
 * that is kept may be read at every step. */
char *bounded(char *text);
/* The number that a text starts with, or 0. */
int leading_number(const char *text);

/* ---- stream.c ---- */

/* Gives a file's commands as one text, and notes the module that its archive names. */
char *unpack_commands(struct arena *arena, struct bytes file, int most_mib, struct vassal_log *log,
                      GError **error);

/* ---- face.c ---- */

/* A piece's state, cut up by trait. The last is that of the piece itself. */
struct chain {
    int count;
    char *links[VASSAL_TRAITS];
};

bool chain_read(char *text, struct chain *chain, GError **error);
/* `state` is as long as `type`, or was in a sound file. */
const struct vassal_face *face_read(struct arena *arena, const struct chain *type, const struct chain *state);
/* With those traits changed in which `after` differs from `before`, as VASSAL merges a change. */
const struct vassal_face *face_changed(struct arena *arena, const struct vassal_face *face,
                                       const struct chain *after, const struct chain *before);

/* ---- table.c: where everything is, as the commands change it ---- */

struct table *table_new(struct arena *arena, struct vassal_log *log);
/* Each takes what follows its command's first two characters. */
bool table_add(struct table *table, char *fields, GError **error);
bool table_remove(struct table *table, char *fields, GError **error);
bool table_change(struct table *table, char *fields, GError **error);
/* Gives the mover's password, or NULL. */
bool table_move(struct table *table, char *fields, const char **password, GError **error);
/* Takes the present position as the file's first. */
void table_begin_log(struct table *table);
/* Adds an event for each piece that the commands since the last step have changed. */
void table_end_step(struct table *table, int step, const char *player);

/* ---- boards.c ---- */

struct vassal_board_size {
    bool known;
    struct point size;
};

struct vassal_board board_read(struct arena *arena, const struct element *element);

#endif
