#include <string.h>

#include "cli.h"

#include "pbem/host/outbox/outbox.h"
#include "pbem/host/referee/reports.h"

struct job {
    struct referee referee;
    struct hosted_game hosted; /* as it stood after the entry that is reported */
    struct renderer renderer;
    struct report report;
};

static const struct view *view_of(const struct job *job)
{
    return stand_in_view(job->referee.arena, job->report.stand_in);
}

static const char *as_text(const struct job *job)
{
    return report_text(&job->renderer, "report.txt", report_data(&job->renderer, &job->report));
}

static const char *as_json(const struct job *job)
{
    return json_printed(job->referee.arena, report_data(&job->renderer, &job->report));
}

static const char *as_markdown(const struct job *job)
{
    return report_markdown(&job->renderer, report_data(&job->renderer, &job->report));
}

static const char *as_csv(const struct job *job)
{
    return roster_csv(job->referee.arena, job->hosted.match->terms.scenario, view_of(job));
}

static const struct format {
    const char *name;
    const char *(*words)(const struct job *job);
    enum { WORDS, PAGE, MAP } kind;
    enum picture_format picture;
} formats[] = {
    /* The first is the default. */
    {"text", .words = as_text},
    {"json", .words = as_json},
    {"markdown", .words = as_markdown},
    {"csv", .words = as_csv},
    {"html", .kind = PAGE},
    {"png", .kind = MAP, .picture = PICTURE_PNG},
    {"svg", .kind = MAP, .picture = PICTURE_SVG},
};

static const struct format *choose_format(const struct invocation *call, GError **error)
{
    struct words names = {0};
    for (int i = 0; i < COUNT_OF(formats); i++)
        words_add(call->arena, &names, formats[i].name);
    const int chosen = flag_format(call, &names, error);
    return chosen == NONE ? NULL : &formats[chosen];
}

static bool prepare(const struct invocation *call, struct job *job, GError **error)
{
    struct hosted_game now;
    int viewer = SPECTATOR;
    if (!open_game(call, &job->referee, &now, error) || !choose_viewer(call, now.match, &viewer, error))
        return false;
    int entry = now.match->entries;
    if (!flag_number(call, "entry", 0, 999999999, &entry, error) ||
        !referee_recall(&job->referee, &now, entry, &job->hosted, error))
        return false;
    bool with_own_orders = true;
    if (!now.match->outcome.over &&
        !choose_sight(call, &job->referee, &job->hosted, viewer, &with_own_orders, error))
        return false;
    job->renderer = referee_renderer(&job->referee, &job->hosted);
    job->report = referee_report(&job->referee, &job->hosted, viewer);
    job->report.orders_hidden = !with_own_orders;
    return journal_sound(job->referee.journal, error);
}

static bool run(struct invocation *call, GError **error)
{
    const struct format *format = choose_format(call, error);
    if (!format)
        return false;
    if (flag_set(call, "around") && format->kind != MAP)
        return fail(error, FAILURE_USAGE, "--around is for maps\nhelp: add --format png or --format svg");
    if (flag_set(call, "templates") && (format->kind == MAP || format->words == as_csv))
        fprintf(stderr, "pbem: note: --format %s uses no templates\n", format->name);
    struct job job;
    if (!prepare(call, &job, error))
        return false;
    const char *path = flag_value(call, "output");
    if (format->kind == MAP) {
        job.report.text_only = true;
        const struct scene scene = {.view = view_of(&job),
                                    .news = json_object_get(report_data(&job.renderer, &job.report), "news")};
        return write_map(call, job.hosted.match->terms.scenario, &scene, format->picture, path, error);
    }
    const char *text =
        format->kind == PAGE
            ? referee_page(&job.referee, &job.hosted,
                           job.report.orders_hidden ? SPECTATOR : stand_in_viewer(job.report.stand_in), error)
            : format->words(&job);
    return text && write_output(path, (struct bytes){text, strlen(text)}, false, error);
}

const struct command command_report = {
    .name = "report",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Print the board and the news as a seat, a spectator or the umpire sees them",
    .example = "pbem report autumn --seat entente --entry 12",
    .uses_journal = true,
    .flags = {SEAT_FLAG,
              UMPIRE_FLAG,
              PEEK_FLAG,
              {"entry", "N", "as it stood after this entry"},
              {"format", "FORMAT", "text, json, html, markdown, csv, or a map as png or svg"},
              {"output", "FILE", "write it to this file"},
              AROUND_FLAG,
              TEMPLATES_FLAG,
              JSON_FLAG},
    .run = run,
};
