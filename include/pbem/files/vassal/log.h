/* A VASSAL log or saved game: its position, and what each step of it does. All of it is in the clear, so
 * only documents/vassal, which knows what may be shown, should read it. */
#ifndef PBEM_VASSAL_LOG_H
#define PBEM_VASSAL_LOG_H

#include "pbem/core/geometry/board.h"
#include "pbem/files/io/file.h"
#include "pbem/files/vassal/face.h"

enum {
    VASSAL_GAME_MIB = 256,  /* packed or unpacked */
    VASSAL_PIECES = 200000, /* with stacks and decks */
    VASSAL_EVENTS = 100000,
    VASSAL_HANDLINGS = 20000000, /* of a piece by a command, as when its stack moves */
    VASSAL_TRAITS = 1000,
    VASSAL_TRAITS_IN_ALL = 3000000, /* of the kinds that are read, counted again at each change */
    VASSAL_VALUES = 100000,
    VASSAL_PLAYERS = 100,
    VASSAL_BOARDS = 1000,
};

struct vassal_spot {
    const char *map;
    struct point at;
    const char *deck; /* its name, if the piece is in one */
    bool face_down;   /* that deck */
};

/* With no face, the piece is not in play. */
struct vassal_look {
    const struct vassal_face *face;
    struct vassal_spot spot;
};

struct vassal_piece {
    const char *id;
    struct vassal_look first; /* in the position that the file starts with */
    struct vassal_look last;
    bool was_in_deck;
    bool was_unmasked;
};

/* A line of the chat, or else all that one step does to one piece. */
struct vassal_event {
    int step; /* from 1 */
    const char *chat;
    const struct vassal_piece *piece;
    struct vassal_look before;
    struct vassal_look after;
    const char *player; /* who made the step, or NULL */
    bool undone;        /* by a later step; not set for the chat */
    bool undoes;        /* for the chat, only in a log that marks its undos */
};

struct vassal_player {
    const char *password;
    const char *name; /* NULL if only his moves show him */
    const char *side;
};

/* One of the boards that a game has chosen for a map. */
struct vassal_laid_board {
    const char *map;
    const char *board;
    struct point cell; /* its column and row among them */
    bool reversed;
};

/* A value that the module keeps apart from any piece, such as a score or the turn. */
struct vassal_value {
    const char *key; /* its name, and what it belongs to */
    const char *name;
    const char *first; /* NULL if the position has none */
    const char *last;
};

struct vassal_log {
    const char *module; /* its name and version, or NULL where the file does not say */
    const char *version;
    const char *comment; /* that its player typed on saving it, or NULL */
    const char *digest;  /* of the commands, however they were packed */
    int steps;
    LIST(struct vassal_player) players;
    LIST(struct vassal_laid_board) boards;
    LIST(struct vassal_piece *) pieces;
    LIST(struct vassal_event) events;
    LIST(struct vassal_value *) values;
    GHashTable *by_id;
    GHashTable *values_by_key;
};

/* Fails, as refused, with the cause alone, as in "it is cut off". */
const struct vassal_log *vassal_log_read(struct arena *arena, struct bytes file, int most_mib,
                                         GError **error);
/* The piece with this id, or NULL. */
const struct vassal_piece *vassal_log_piece(const struct vassal_log *log, const char *id);
bool vassal_spots_alike(struct vassal_spot a, struct vassal_spot b);
bool vassal_looks_alike(struct vassal_look a, struct vassal_look b);

#endif
