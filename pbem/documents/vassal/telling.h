/* What the files that tell of VASSAL's logs offer each other. */
#ifndef PBEM_VASSAL_TELLING_H
#define PBEM_VASSAL_TELLING_H

#include "pbem/documents/report/luck.h"
#include "pbem/documents/vassal/campaign.h"

/* ---- sight.c: what every player may see ---- */

struct sight {
    struct arena *arena;
    const struct vassal_module *module; /* or NULL */
    const struct vassal_log *log;       /* NULL for a module's own set-up */
    const struct vassal_layout *layout;
    const char *main_map;
    GHashTable *maps; /* each one's exposure */
};

enum exposure {
    ABSENT,
    OPEN,
    MASKED, /* its place is known, and not its face */
    UNSURE, /* on a map that only the module could show not to be private */
    SHUT,   /* on a private map, or in a deck that is face down */
    INVISIBLE,
};

struct sight sight_of(struct arena *arena, const struct vassal_module *module, const struct vassal_log *log);
enum exposure exposure_in_play(const struct sight *sight, const struct vassal_face *face,
                               struct vassal_spot spot);

static inline enum exposure exposure_of(const struct sight *sight, struct vassal_look look)
{
    return look.face ? exposure_in_play(sight, look.face, look.spot) : ABSENT;
}
/* Sets "from" and "to", each null where the piece is ABSENT or INVISIBLE. */
void put_places(const struct sight *sight, json_t *data, struct vassal_look before, struct vassal_look after);

/* ---- plain.c: no text from a file is shown but through these ---- */

/* One clean line, cut short with an ellipsis if it is too long for a name. It may be `text` itself. */
const char *plain_name(struct arena *arena, const char *text);
/* One clean line of any length, with the players' passwords taken out. */
const char *plain_remark(const struct sight *sight, struct arena *arena, const char *text);
/* Without the brackets and the side that a module may put round it. NULL for NULL or for nothing. */
const char *player_name(const struct sight *sight, struct arena *arena, const char *text);
/* For a piece that is OPEN, after its image if it has no name; and what stands for that of one that is
 * MASKED. */
const char *open_name(struct arena *arena, const struct vassal_face *face);
const char *mask_name(struct arena *arena, const struct vassal_face *face);
/* Without the HTML that a module's reports and labels may have. */
const char *without_tags(struct arena *arena, const char *text);
/* The texts that VASSAL shows in place of &lt; and the like. */
const char *without_entities(struct arena *arena, const char *text);

/* ---- changes.c ---- */

/* What befell a piece between two moments; NULL if none of it may be told. One that is not `to_be_named` is
 * told of as a hidden one is. The result is a new reference. */
json_t *change_data(const struct sight *sight, const struct vassal_piece *piece, struct vassal_look before,
                    struct vassal_look after, bool to_be_named);
/* Whether it ends its log masked, wherever that is. */
bool ends_masked(const struct vassal_piece *piece);

/* ---- differences.c ---- */

/* Adds to a log's data how its first position differs from an earlier log's last, listing `most` pieces. That
 * log, and the one before it, may be NULL. */
void put_differences(const struct sight *sight, const struct vassal_log *earlier,
                     const struct vassal_log *older, json_t *data, int most);

/* ---- dice.c ---- */

enum { MOST_DICE_IN_A_ROLL = 100 };

struct chat_roll {
    const char *player; /* as the line has it, or NULL */
    const char *name;   /* of the button */
    const char *result; /* as it is written */
    LIST(int) numbers;  /* none where the faces are not numbers */
    int sides;          /* 0 if that is not known */
    int totalled;       /* the dice that the one number is the sum of, or 0 */
    int plus;           /* what has been added to each number */
    bool from_module;   /* otherwise its sides are a guess from its name */
};

struct dice_formats *dice_formats_of(struct arena *arena, const struct vassal_module *module);
/* A line of the chat as the formats are matched against it. */
const char *chat_gist(struct arena *arena, const char *line);
bool read_roll(struct arena *arena, const struct dice_formats *formats, const char *gist,
               struct chat_roll *roll);

/* ---- events.c ---- */

/* What lasts from log to log. */
struct history {
    struct arena *arena;
    const struct dice_formats *formats;
    enum vassal_telling telling;
    json_t *awaiting; /* undone rolls that no roll has followed yet */
    LIST(struct chat_roll) rolls;
};

/* The most items in a list that is told in brief. */
enum { MOST_IN_BRIEF = 8 };

/* Adds the events to a log's data, with their counts and all that was undone. The rolls among the first
 * `repeated` are in the history already. */
void put_events(const struct sight *sight, struct history *history, int repeated, json_t *data);

/* ---- luck.c ---- */

json_t *luck_of_history(const struct history *history);

#endif
