/* One harness for each parser. libFuzzer drives them in `make fuzz`, and test_inputs.c in `make test`. */
#ifndef TESTS_FUZZ_HARNESS_H
#define TESTS_FUZZ_HARNESS_H

#include "support/check.h"
#include "support/practice.h"

#include "pbem/documents/report/report.h"

struct harness {
    const char *name;
    /* Takes any bytes, and says whether the parser accepted them. A fault is a crash or a failed REQUIRE. */
    bool (*run)(struct arena *arena, struct bytes input);
    /* Adds inputs to start from, most of them sound. */
    void (*sow)(struct arena *arena, struct words *seeds);
};

extern const struct harness orders_harness, wordings_harness, logs_harness, transcripts_harness,
    templates_harness, scenarios_harness, rosters_harness, mail_harness, replies_harness, vassal_harness;
/* All of those, up to a NULL. */
extern const struct harness *const harnesses[];

/* Adds the text of each file that a glob pattern finds from the top of the source tree. */
void sow_files(struct arena *arena, struct words *seeds, const char *pattern);
/* Takes off an input's first line, which sets the stage for the rest. */
const char *take_first_line(struct arena *arena, struct bytes *input);
/* The path of a file that has these bytes, for as long as the arena lasts. */
const char *file_with(struct arena *arena, struct bytes bytes);

/* A copy of a built-in scenario's bot game after this many files. NULL if there is no such scenario, or the
 * game does not last so long. */
enum { MOST_STAGED_FILES = 40 };
struct practice *staged_game(struct arena *arena, const char *scenario, int files);
/* The data of a viewer's report on the last entry. */
json_t *last_report(const struct renderer *renderer, const struct practice *practice, int viewer);

/* Whatever pbem shows must be UTF-8. */
void require_text(const char *text);
/* Each must parse from its canonical spelling. */
void require_that_they_read_back(struct arena *arena, const struct scenario *scenario, int seat,
                                 const struct orders *orders);
/* Requires that a refusal, and only a refusal, has an error to show. Returns `accepted`. */
bool explained(bool accepted, const struct diagnostics *diagnostics);

#endif
