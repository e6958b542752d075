/* Transcripts (docs/formats.md): writing one, and verifying one with no journal. */
#ifndef PBEM_TRANSCRIPT_H
#define PBEM_TRANSCRIPT_H

#include <stdio.h>

#include "pbem/history/entries/retrace.h"
#include "pbem/history/transcript/receipt.h"

enum { TRANSCRIPT_VERSION = 1 };

struct transcript_writer;

/* The copy for a seat or SPECTATOR; UMPIRE's is the whole one, for a game that is over. */
struct transcript_writer *transcript_start(struct arena *arena, FILE *out, const struct scenario *scenario,
                                           int viewer);
void transcript_add(struct transcript_writer *writer, const struct entry *entry);
void transcript_end(struct transcript_writer *writer, const struct hex *secret_key);

/* What a verification went through. */
struct verification {
    const struct match *match; /* after the last entry; NULL on failure */
    enum depth depth;
    int entry_at_fault; /* or 0 */
    const struct receipts *receipts;
    struct diagnostics *diagnostics;
};

/* Reads the file twice, an entry at a time. Stops with a diagnostic at the first thing that is wrong. */
bool transcript_verify(struct arena *arena, const char *path, struct verification *verification,
                       GError **error);

/* For any source of entries: call the first after each entry, and the second after the last. */
bool receipts_fit_entry(void *verification, const struct match *match);
bool receipts_fit_ending(struct verification *verification, const struct match *match);

#endif
