#include "harness.h"

#include <glob.h>
#include <string.h>
#include <sys/mman.h>

const struct harness *const harnesses[] = {
    &orders_harness,
    &wordings_harness,
    &logs_harness,
    &transcripts_harness,
    &templates_harness,
    &scenarios_harness,
    &rosters_harness,
    &mail_harness,
    &replies_harness,
    &vassal_harness,
    NULL,
};

void sow_files(struct arena *arena, struct words *seeds, const char *pattern)
{
    glob_t found;
    REQUIRE(glob(pattern, 0, NULL, &found) == 0, "no file is called %s", pattern);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct bytes bytes;
        REQUIRE(read_file(arena, found.gl_pathv[i], "a seed", 1, &bytes, NULL), "cannot read %s",
                found.gl_pathv[i]);
        words_add(arena, seeds, bytes.data);
    }
    globfree(&found);
}

const char *take_first_line(struct arena *arena, struct bytes *input)
{
    const size_t length = strcspn(input->data, "\n");
    const size_t taken = length + (length < input->size);
    const char *line = arena_copy_bytes(arena, input->data, length);
    *input = (struct bytes){input->data + taken, input->size - taken};
    return line;
}

static void close_file(void *file)
{
    fclose(file);
}

const char *file_with(struct arena *arena, struct bytes bytes)
{
    FILE *file = arena_adopt(arena, fdopen(memfd_create("input", 0), "w"), close_file);
    REQUIRE(file && fwrite(bytes.data, 1, bytes.size, file) == bytes.size && fflush(file) == 0,
            "cannot make a file in memory");
    return arena_format(arena, "/proc/self/fd/%d", fileno(file));
}

/* Bots are slow beside a parser, so each game is played once, as far as it is asked for. */
struct stage {
    const char *scenario;
    struct random random;
    LIST(struct practice *) after; /* each number of files */
};

static struct arena lasting;
static LIST(struct stage) stages;

static struct stage *stage_of(const char *scenario)
{
    EACH (stage, stages) {
        if (same_text(stage->scenario, scenario))
            return stage;
    }
    struct stage *stage = LIST_ADD(&lasting, stages);
    *stage = (struct stage){.scenario = arena_copy(&lasting, scenario), .random = random_start(1, 0)};
    *LIST_ADD(&lasting, stage->after) = practice_start(&lasting, scenario_named(&lasting, scenario), NONE);
    return stage;
}

struct practice *staged_game(struct arena *arena, const char *scenario, int files)
{
    if (files < 0 || files > MOST_STAGED_FILES || !scenario_built_in_text(scenario))
        return NULL;
    struct stage *stage = stage_of(scenario);
    while (stage->after.count <= files) {
        const struct practice *last = stage->after.items[stage->after.count - 1];
        if (last->match->outcome.over)
            return NULL;
        struct practice *next = practice_copy(&lasting, last);
        const int seat = practice_awaited(next);
        const struct orders orders = practice_suggest(next, seat, &stage->random);
        practice_submit(next, seat, &orders);
        *LIST_ADD(&lasting, stage->after) = next;
    }
    return practice_copy(arena, stage->after.items[files]);
}

json_t *last_report(const struct renderer *renderer, const struct practice *practice, int viewer)
{
    const struct report report = {
        .stand_in = stand_in_for(renderer->arena, practice->match, viewer),
        .news = {.items = &practice->entries.items[practice->entries.count - 1], .count = 1},
        .ticket = "1-k3f9x2m8qp7d",
        .secret_key = practice->secret_key,
    };
    return report_data(renderer, &report);
}

void require_text(const char *text)
{
    REQUIRE(g_utf8_validate(text, -1, NULL), "this is not UTF-8: %s", text);
}

bool explained(bool accepted, const struct diagnostics *diagnostics)
{
    const char *printed = diagnostics_print(diagnostics, false);
    require_text(printed);
    REQUIRE(accepted == (diagnostics->errors == 0), "%s with these diagnostics: %s",
            accepted ? "accepted" : "refused", printed);
    return accepted;
}

void require_that_they_read_back(struct arena *arena, const struct scenario *scenario, int seat,
                                 const struct orders *orders)
{
    EACH (order, *orders) {
        struct diagnostics diagnostics = {.arena = arena};
        struct order again;
        const char *printed = order_print(arena, scenario, order);
        REQUIRE(order_parse(scenario, seat, printed, (struct span){0}, &again, &diagnostics) &&
                    same_text(order_print(arena, scenario, &again), printed),
                "'%s' does not read back: %s", printed, diagnostics_print(&diagnostics, false));
    }
}
