/* Views, events and rolls as JSON: the data behind the journal, the reports and a log's assertions. */
#ifndef PBEM_DATA_H
#define PBEM_DATA_H

#include <jansson.h>

#include "pbem/core/play/game.h"
#include "pbem/history/dice/dice.h"

/* Gives the caller's reference to the arena. */
json_t *json_keep(struct arena *arena, json_t *value);
/* On one line, with keys in the order that they were set. */
const char *json_compact(struct arena *arena, const json_t *value);
/* A member's value, or NULL, 0 or false where it is missing or of another type. */
const char *json_text_at(const json_t *object, const char *key);
int json_int_at(const json_t *object, const char *key);
bool json_flag_at(const json_t *object, const char *key);
/* NULL text sets null. */
void json_put_text(json_t *object, const char *key, const char *text);
void json_put_int(json_t *object, const char *key, long number);
void json_put_flag(json_t *object, const char *key, bool flag);
/* Each adds an empty container and lends it. */
json_t *json_put_object(json_t *object, const char *key);
json_t *json_put_array(json_t *object, const char *key);
json_t *json_push_object(json_t *array);

/* Sets "over", "winner", "winners" and "winning_team". */
void json_put_outcome(json_t *data, const struct position *position, struct outcome outcome);
/* From those: "red", or "team allies (us and uk)"; NULL if nobody has won. */
const char *winners_in_words(struct arena *arena, const json_t *data);

/* The rest return new references. */

/* An event's or a roll's fields, with names for ids. */
json_t *facts_data(const struct scenario *scenario, const struct happening *happening);
/* A roll apart from its face: {"for", "of", "seat", "needs", "modifiers", "result", "rule"}. */
json_t *roll_data(const struct scenario *scenario, const struct happening *happening);
/* {"turn", "last_turn", "date", "phase", "scores", "tracks", "units"} */
json_t *view_data(const struct scenario *scenario, const struct view *view);
/* Its turn, date, phase and scores alone; and one of its units. Each is a new reference. */
json_t *view_heading_data(const struct scenario *scenario, const struct view *view);
json_t *piece_data(const struct scenario *scenario, const struct piece *piece);
/* Whether two pieces, perhaps of different views, differ in nothing that is shown. */
bool pieces_look_alike(const struct piece *a, const struct piece *b);
/* [{"file", "line", "column", "message", "rule", "note", "help"}] */
json_t *diagnostics_data(const struct diagnostics *diagnostics);

/* A roll's target in words: "4+", "3 or less", "1"; NULL if it has none. */
const char *needs_in_words(struct arena *arena, const json_t *roll, int sides);
/* A seat's name, "spectator" or "umpire". */
const char *viewer_name(const struct scenario *scenario, int viewer);
/* The seat, SPECTATOR or UMPIRE that a word names, or NONE. */
int viewer_named(const struct scenario *scenario, const char *word);

/* State encoding 1: a digest of the position alone. */
enum { STATE_VERSION = 1 };
struct hex game_digest(const struct game *game);

#endif
