/* What the files on deadlines and seats share. All of it works within the caller's transaction. */
#ifndef PBEM_REFEREE_CLOCKS_H
#define PBEM_REFEREE_CLOCKS_H

#include "record.h"

#include "pbem/host/referee/desk.h"

#define SETTING_BOT "bot"
#define SETTING_FORMER "former"

/* ---- clocks.c ---- */

struct schedule {
    seconds deadline; /* 0 for none */
    seconds remind;
    seconds grace;
    seconds extensions;
    enum penalty penalty;
};

struct schedule schedule_of(const struct referee *referee, game_id game);
const char *zone_of(const struct referee *referee, game_id game, const char *seat);

/* A wait, with all that is needed to tell its time. */
struct seat_clock {
    struct wait wait;
    struct stops stops;
    struct schedule schedule;
};

struct seat_clock clock_of(const struct referee *referee, const struct wait *wait);
/* False if the seat owed nothing after this entry. */
bool clock_find(const struct referee *referee, game_id game, const char *seat, int entry,
                struct seat_clock *clock);
/* NEVER with no deadline, or in a pause. Until its mail is sent, it is as if that were sent now. */
instant clock_due(const struct referee *referee, const struct seat_clock *clock);
enum stage clock_stage(const struct seat_clock *clock, instant when);
/* Adds the keys about its deadline that docs/deadlines.md lists. With no clock they are empty. */
void clock_put(const struct referee *referee, const struct seat_clock *clock, json_t *data);

/* The game as it stood before an entry, as far as its clocks need to know. */
struct standpoint {
    struct match match; /* its game is not to be looked at */
    struct hex state;
};

/* Ends and starts waits after an entry. `newcomer` is a seat that has just changed hands, or NONE. */
void follow_waits(const struct referee *referee, const struct campaign *campaign, const struct act *act,
                  const struct standpoint *before, int newcomer);

/* ---- overdue.c ---- */

/* Mails a seat about its clock. `occasion` names the notice's section in templates/mail/reminder.txt. */
void tell_of_clock(const struct referee *referee, const struct campaign *campaign, int seat,
                   const char *occasion);

/* ---- arrange.c ---- */

/* Stores arrangements, and tells nobody. */
void store_arrangements(const struct referee *referee, game_id game, const struct arrangements *changes);

bool is_paused(const struct referee *referee, game_id game);

/* ---- seats.c ---- */

bool is_bot(const struct referee *referee, game_id game, const char *seat);
void seat_bot(const struct referee *referee, game_id game, const char *seat, bool seated);
/* Carries out the handover that an entry has just made, if any, and gives its seat or NONE. `proposal` is the
 * one that was open before it. */
int follow_handover(const struct referee *referee, const struct campaign *campaign, const struct entry *entry,
                    int proposal);

/* ---- proxy.c ---- */

/* The next file that a bot's seat owes, if any. */
bool bots_act(const struct referee *referee, const struct campaign *campaign, struct act *act);
/* The default orders of a seat that is awaited. */
struct act default_act(const struct referee *referee, const struct campaign *campaign, int seat);

/* ---- umpire.c ---- */

/* Gives a game that has an umpire the umpire's first ticket. */
void provide_for_umpire(const struct referee *referee, game_id game);
/* Replaces the umpire's ticket, if there is one, from the next entry on. */
void withdraw_umpires_form(const struct referee *referee, const struct campaign *campaign);
/* NULL where the umpire cannot rule. */
const char *umpires_form(const struct referee *referee, const struct campaign *campaign);

/* ---- desk.c ---- */

void store_summary(const struct referee *referee, const struct campaign *campaign);

#endif
