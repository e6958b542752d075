/* Owing mail that no entry calls for. Call these within the transaction of whatever causes the mail. */
#ifndef PBEM_NOTICES_H
#define PBEM_NOTICES_H

#include "pbem/host/referee/hosted_game.h"

enum { DAILY_ANSWERS = 20 };

struct envelope {
    game_id game;
    const char *viewer;       /* a seat, "umpire" or "spectator" */
    const struct address *to; /* one of that viewer's addresses; NULL for all of them */
    const char *in_reply_to;  /* the Message-ID that it answers, or NULL */
    enum ration ration;       /* an address gets DAILY_ANSWERS of each in a day, and the last says so */
};

bool has_had_its_ration(const struct referee *referee, enum ration ration, const struct address *address);

struct notice {
    const char *subject; /* "[GAME] " is put before it */
    const char *text;
    struct enclosures enclosures;
};

/* Both return the number of mails that are now owed, which referee_deliver writes. Neither counts as the
 * viewer's having heard of an entry. */
int referee_owe_notice(const struct referee *referee, const struct envelope *envelope,
                       const struct notice *notice);
/* The viewer's report of the game's last entry, again. */
int referee_owe_copy(const struct referee *referee, const struct envelope *envelope,
                     const struct hosted_game *hosted);

/* A notice from a template, whose first line is its subject. `data` gains the game, the viewer, the viewer's
 * form and circumstances. `enclosure` may be NULL. */
int referee_owe_letter(const struct referee *referee, const struct envelope *envelope,
                       const struct hosted_game *hosted, const char *template, json_t *data,
                       const struct enclosure *enclosure);

#endif
