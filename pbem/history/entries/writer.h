/* An entry while it is being made. */
#ifndef PBEM_ENTRIES_WRITER_H
#define PBEM_ENTRIES_WRITER_H

#include "pbem/history/entries/match.h"

struct writer {
    struct arena *arena;
    struct match *match;
    const struct act *act;
    const struct archive *archive;
    struct diagnostics *diagnostics;
    const struct scenario *scenario;

    struct text head;       /* the public part, up to what happened */
    struct text happenings; /* its orders, events and rolls */
    int public_happenings;
    struct text sealed[MAX_SEATS + 1];

    bool may_roll;
    const char *cut;  /* never NULL */
    const char *seed; /* once the throw is open */
    int dice_thrown;
    size_t kept_before; /* kept_words, before the act */
    bool corrected;
    bool rewound;
    bool only_talk; /* the act leaves the game as it stood */
};

/* ---- terms.c ---- */

void write_terms(struct text *out, const struct terms *terms);

/* ---- play.c ---- */

/* Runs the game as deeply as the act allows, and writes what happened. */
void write_play(struct writer *writer, const struct order *ruling);

/* ---- limits.c ---- */

void check_dice_asked(const struct match *match, const struct act *act, const struct archive *archive,
                      struct diagnostics *diagnostics);
void refuse_as_endless(const struct writer *writer);
/* Whether check_size is bound to refuse it, so that there is no use in writing more. */
bool is_too_large_already(const struct writer *writer);
/* The bytes of the players' words that the position holds. */
size_t kept_words(const struct game *game);
void check_size(const struct writer *writer, const struct entry *entry);

/* ---- private_talk.c ---- */

/* Refuses a new file whose words may reach a reader whom its writer did not mean. */
void check_private_talk(const struct match *match, const struct act *act, const struct archive *archive,
                        struct diagnostics *diagnostics);
void write_private_talk(struct writer *writer);

/* ---- permissions.c ---- */

bool act_has_orders(const struct match *match, const struct act *act);
/* Whether this file opens a throw if its game needs one. */
bool act_may_roll(const struct match *match, const struct act *act, const char *cut);

/* ---- consent.c ---- */

/* Whether a correction can be made now, as far as this viewer may know. */
bool correction_allowed(const struct match *match, const struct act *act, const struct archive *archive,
                        const struct correction *correction, int viewer, struct span span,
                        struct diagnostics *diagnostics);
/* The seats that have resigned, and that this correction would bring back. */
unsigned correction_recalls(const struct match *match, const struct archive *archive,
                            const struct correction *correction);
/* Checks a file's resignation, proposal or answer. */
void check_motions(const struct match *match, const struct act *act, const struct archive *archive,
                   struct diagnostics *diagnostics);
/* Checks all of a file whose seat has resigned, or whose game is over. */
void check_out_of_play(const struct match *match, const struct act *act, const struct archive *archive,
                       struct diagnostics *diagnostics);

#endif
