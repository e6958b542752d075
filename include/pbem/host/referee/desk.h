/* How a host runs games: deadlines, who sits where, and the desk (docs/deadlines.md).
 * A function that changes something is one transaction. One that only looks is called within one. */
#ifndef PBEM_DESK_H
#define PBEM_DESK_H

#include "pbem/host/journal/waits.h"
#include "pbem/host/referee/referee.h"

/* ---- Arrangements ---- */

/* A game's settings. The first four are lengths of time, as duration_read reads them. */
#define SETTING_DEADLINE "deadline"
#define SETTING_REMIND "remind"
#define SETTING_GRACE "grace"
#define SETTING_EXTENSIONS "extensions"
#define SETTING_MISSED "missed"
#define SETTING_ZONE "zone"
#define SETTING_FROM "from"
#define SETTING_PICTURES "pictures"
#define SETTING_TEMPLATES "templates"

/* The key under which a seat has a setting of its own. */
const char *seat_setting(struct arena *arena, const char *key, const char *seat);

/* What follows a missed deadline. */
enum penalty { PENALTY_WAIT, PENALTY_DEFAULT, PENALTY_BOT, PENALTY_FORFEIT, PENALTY_COUNT };
extern const char *const penalty_names[PENALTY_COUNT];
/* PENALTY_COUNT if there is none of this name. */
enum penalty penalty_named(const char *name);

/* Each of these tells a seat whose deadline it moves, and none makes a running deadline's time shorter. */
bool referee_arrange(const struct referee *referee, const char *name, const struct arrangements *changes,
                     GError **error);
bool referee_extend(const struct referee *referee, const char *name, const char *seat, seconds more,
                    GError **error);
bool referee_pause(const struct referee *referee, const char *name, bool paused, GError **error);

/* A seat's own claim to `wanted` more time in all for the decision that it owes, as far as its allowance
 * goes. Made twice, it counts once. Works within the caller's transaction, and gives the data of its answer.
 */
json_t *referee_claim_time(const struct referee *referee, const struct campaign *campaign, int seat,
                           seconds wanted);

/* ---- Seats ---- */

/* Whether its dice will be for practice. */
bool new_game_is_practice(const struct new_game *game);

/* Gives a seat to these addresses, or with none to the bot. Where the host plays, it is only proposed. */
bool referee_hand_over(const struct referee *referee, const char *name, const char *seat,
                       const struct addresses *successors, const char *reason, struct campaign *campaign,
                       GError **error);

/* The umpire's blocks from one mail, within the caller's transaction. Makes the correction that a block with
 * the umpire's live ticket has. `found` is false if they are all empty or repeats. A refusal leaves errors in
 * the diagnostics, and is no failure. */
bool referee_rule(const struct referee *referee, struct campaign *campaign, const struct blocks *blocks,
                  bool *found, GError **error);

/* ---- Deadlines ---- */

/* Sends the reminders and applies the penalties that are due. All mail has been taken in up to `heard_until`,
 * and nobody is called late whose answer may be waiting. Each game is a transaction, and one that fails does
 * not hold up the rest. What was done is added to `done` as {"game", "seat", "did"}. The caller then
 * delivers. */
bool referee_run_deadlines(const struct referee *referee, instant heard_until, json_t *done, GError **error);

/* ---- The desk ---- */

/* A game's status with its clocks, players and mail; NULL on failure. docs/deadlines.md gives the keys.
 * `match` is the game if it has been loaded, or NULL. */
json_t *desk_status(const struct referee *referee, const char *name, const struct match *match,
                    GError **error);
/* The mail that waits for the host to read it, as journal_unheeded chooses it. */
json_t *desk_unheeded(const struct referee *referee, game_id game);
/* Adds each seat's result and days used to such a status. */
void desk_standings(const struct referee *referee, json_t *status);

#endif
