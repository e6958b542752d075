/* Makes a game's entries again, one by one, and compares: the heart of `verify`, and of every look at the
 * past. */
#ifndef PBEM_RETRACE_H
#define PBEM_RETRACE_H

#include "pbem/history/entries/match.h"

struct retrace;

/* `whole` says that every sealed part is open and every secret seed will be given. */
struct retrace *retrace_new(struct arena *arena, bool whole);
/* Both are told before the first entry: the game's secret seeds, and the entries that it goes back to. */
void retrace_know_secret_seed(struct retrace *retrace, const char *seed);
void retrace_keep(struct retrace *retrace, int entry);

/* Checks the next entry: its hashes, its link, its dice, its forms and the rules. Diagnostics have no
 * place, except that `line` is set to the line of the public part that is at fault, from 1, or to 0. */
bool retrace_entry(struct retrace *retrace, const struct entry *entry, int *line,
                   struct diagnostics *diagnostics);

/* The match so far; NULL before the first entry. */
struct match *retrace_match(const struct retrace *retrace);
enum depth retrace_depth(const struct retrace *retrace);

#endif
