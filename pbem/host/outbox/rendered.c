/* What a mail has beyond its text: maps, an HTML part and, at the end of a game, its final files. */
#include "writing.h"

#include <string.h>

#include "pbem/documents/html/html.h"
#include "pbem/documents/report/short.h"
#include "pbem/host/referee/settings.h"

/* For a mail's text, HTML and pictures together. */
enum { ILLUSTRATED_BYTES = 1000 * 1000 };
/* For those with the order page and the whole report; but a large page leaves them this much in any case. */
enum { WITH_PAGE_BYTES = 1500 * 1000, LEAST_ILLUSTRATED_BYTES = 400 * 1000 };

struct page_in_making {
    struct replay_page *replay;
    int viewer;
    size_t most; /* or 0 for no limit */
    bool too_large;
};

static bool add_to_page(void *context, const struct match *match)
{
    struct page_in_making *page = context;
    SCOPED_ARENA(scratch);
    const size_t size = replay_page_add(page->replay, stand_in_for(&scratch, match, page->viewer));
    page->too_large = page->most && size > page->most;
    return !page->too_large;
}

/* The game that is played again has a scenario of its own, which goes before the page is put together. */
static bool add_entries(const struct referee *outer, const struct hosted_game *hosted,
                        struct page_in_making *page, GError **error)
{
    SCOPED_REFEREE(referee, outer);
    return referee_retrace(referee, hosted->id, hosted->match->entries, add_to_page, page, error) != NULL;
}

/* Empty if it would have more than `most` bytes; NULL on failure. */
static const char *page_within(const struct referee *outer, const struct hosted_game *hosted, int viewer,
                               size_t most, GError **error)
{
    SCOPED_REFEREE(referee, outer);
    const int last = hosted->match->entries;
    const struct renderer renderer = referee_renderer(referee, hosted);
    const struct report report = referee_report(referee, hosted, viewer);
    const struct entries entries = journal_entries(referee->journal, hosted->id, 1, last);
    struct page_in_making page = {replay_page_start(&renderer, &report, &entries), viewer, most, false};
    const bool whole = add_entries(referee, hosted, &page, error);
    if (!journal_sound(referee->journal, error) || !(whole || page.too_large))
        return NULL;
    return whole ? arena_copy(outer->arena, replay_page_html(page.replay)) : "";
}

const char *referee_page(const struct referee *referee, const struct hosted_game *hosted, int viewer,
                         GError **error)
{
    return page_within(referee, hosted, viewer, 0, error);
}

/* The transcript of a finished game opens every secret, so one page with nothing hidden serves all. */
static bool add_final_files(const struct referee *referee, const struct hosted_game *hosted,
                            struct entry_extras *extras, GError **error)
{
    struct arena *arena = referee->arena;
    const char *game = hosted->match->terms.name;
    const char *transcript = referee_transcript(referee, hosted, UMPIRE, error);
    if (!transcript)
        return false;
    *LIST_ADD(arena, extras->final_files) = (struct enclosure){
        arena_format(arena, "%s-transcript.txt", game), "text/plain", {transcript, strlen(transcript)}};
    if (!extras->atlas)
        return true;
    const char *page = page_within(referee, hosted, UMPIRE, MOST_MAIL_BYTES, error);
    if (page)
        *LIST_ADD(arena, extras->final_files) = (struct enclosure){
            arena_format(arena, "%s-replay.html", game), "text/html", {page, strlen(page)}};
    return page != NULL;
}

bool extras_gather(const struct referee *referee, const struct hosted_game *hosted,
                   struct entry_extras *extras, GError **error)
{
    *extras = (struct entry_extras){0};
    if (has_pictures(referee, hosted->id))
        extras->atlas = atlas_open(referee->arena, hosted->match->terms.scenario);
    return !hosted->match->outcome.over || add_final_files(referee, hosted, extras, error);
}

static void put_final_files(json_t *data, bool has_transcript, bool has_replay)
{
    json_put_flag(data, "has_transcript", has_transcript);
    json_put_flag(data, "has_replay", has_replay);
}

/* On a large board, the work on each of these takes many times the memory of its result. */
static json_t *lean_data(const struct renderer *renderer, const struct report *report)
{
    SCOPED_ARENA(scratch);
    struct renderer passing = *renderer;
    passing.arena = &scratch;
    return json_keep(renderer->arena, json_incref(report_data(&passing, report)));
}

static const char *lean_text(const struct renderer *renderer, const json_t *data)
{
    SCOPED_ARENA(scratch);
    struct renderer passing = *renderer;
    passing.arena = &scratch;
    return arena_copy(renderer->arena, report_text(&passing, "report.txt", data));
}

struct rendered_report render_report(const struct entry_extras *extras, const struct renderer *renderer,
                                     const struct report *report, bool mailed)
{
    struct arena *arena = renderer->arena;
    struct report brief = *report;
    brief.text_only = !renderer->folder;
    json_t *data = lean_data(renderer, &brief);
    put_final_files(data, mailed && extras->final_files.count > 0, mailed && extras->final_files.count > 1);
    struct rendered_report rendered = {
        .renderer = *renderer,
        .scenario = stand_in_match(report->stand_in)->terms.scenario,
        .data = data,
        .text = lean_text(renderer, data),
        .illustrated = extras->atlas != NULL,
        .final_files = extras->final_files,
    };
    if (!rendered.illustrated)
        return rendered;
    rendered.has_html = mailed && strlen(rendered.text) < ILLUSTRATED_BYTES;
    struct scene scene = {.view = stand_in_view(arena, report->stand_in),
                          .news = json_object_get(data, "news")};
    if (rendered.has_html && brief.text_only)
        json_object_update(data, json_keep(arena, view_data(rendered.scenario, scene.view)));
    if (rendered.has_html) {
        put_mail_data(renderer, data, report);
        scene.to_order = json_object_get(data, "units_to_order");
        rendered.pictures = pictures_for_mail(extras->atlas, &scene, PICTURES_MAIL_BYTES);
    }
    rendered.map = rendered.pictures.count ? rendered.pictures.items[0].file
                                           : picture_map(extras->atlas, &scene, PICTURE_PNG).file;
    return rendered;
}

static void add_html(const struct rendered_report *rendered, int picture_count, struct letter *letter)
{
    struct arena *arena = rendered->renderer.arena;
    struct mail_html_extras extras = {letter->from.mailbox, letter->subject, rendered->pictures, {0}};
    extras.pictures.count = picture_count;
    for (int i = 0; i < picture_count; i++) {
        /* Mail programs that show a thread as one page mix up pictures whose ids are alike. */
        const char *id = arena_format(arena, "map%d.%s", i, letter->message_id);
        words_add(arena, &extras.content_ids, id);
        *LIST_ADD(arena, letter->pictures) = (struct inline_picture){
            id, i ? arena_format(arena, "close-up-%d.png", i) : "map.png", rendered->pictures.items[i].file};
    }
    letter->html = report_mail_html(&rendered->renderer, rendered->data, &extras);
}

/* A mail that would be too large loses its close-ups, then its map, and then its HTML part. Returns the
 * message without its files. */
static struct bytes illustrate(const struct rendered_report *rendered, size_t most, struct letter *letter)
{
    for (int pictures = rendered->has_html ? rendered->pictures.count : NONE;; pictures--) {
        struct letter trial = *letter;
        trial.enclosures.count = 0;
        if (pictures >= 0)
            add_html(rendered, pictures, &trial);
        const struct bytes message = letter_compose(rendered->renderer.arena, &trial);
        if (message.size < most || !trial.html) {
            letter->html = trial.html;
            letter->pictures = trial.pictures;
            return message;
        }
    }
}

/* A text that no mail could carry loses its longest sections, and so keeps the form and the receipt. */
static void shorten(struct rendered_report *rendered, json_t *data, struct mail_budget *budget)
{
    static const struct {
        const char *key;
        const char *what;
    } sections[] = {{"board_text", "the board"}, {"news", "what happened"}};
    for (int i = 0; i < COUNT_OF(sections) && text_size_in_mail(rendered->text) > budget->room; i++) {
        json_put_text(data, sections[i].key, NULL);
        budget_leave_out(budget, sections[i].what);
        rendered->text = lean_text(&rendered->renderer, data);
    }
}

static struct enclosure as_file(const struct rendered_report *rendered)
{
    const char *name = whole_report_name(rendered->renderer.arena, json_text_at(rendered->data, "game"),
                                         json_int_at(rendered->data, "entry"));
    return (struct enclosure){name, "text/plain", {rendered->text, strlen(rendered->text)}};
}

static size_t room_to_illustrate(const struct enclosure *order_page, const struct enclosure *whole_report)
{
    if (!order_page->name)
        return ILLUSTRATED_BYTES;
    const size_t files = file_size_in_mail(order_page) + file_size_in_mail(whole_report);
    return MIN(ILLUSTRATED_BYTES, WITH_PAGE_BYTES - MIN(files, WITH_PAGE_BYTES - LEAST_ILLUSTRATED_BYTES));
}

/* A player's file comes before the pages and the transcript, which the host can make again. */
struct bytes compose_report_mail(struct arena *arena, const struct rendered_report *whole, bool is_copy,
                                 const struct letter *plain, struct enclosures *left_out)
{
    struct rendered_report rendered = *whole;
    json_t *data = json_keep(arena, json_copy((json_t *)whole->data));
    rendered.renderer.arena = arena;
    rendered.data = data;
    struct mail_budget budget = budget_start(&rendered.renderer);
    budget.room -= rendered.has_html ? ILLUSTRATED_BYTES : 0;
    shorten(&rendered, data, &budget);
    const bool is_short = rendered.has_html && !is_copy && has_short_template(&rendered.renderer);
    json_put_flag(data, "is_short", is_short);
    /* A report that has an HTML part is small, so there is room for it. */
    const struct enclosure whole_report = as_file(&rendered);
    if (is_short) {
        budget.room -= file_size_in_mail(&whole_report);
        rendered.text = short_text(&rendered.renderer, rendered.scenario, data);
    }
    const char *text = budget_add_text(&budget, rendered.text);
    EACH (file, plain->enclosures) {
        if (!budget_add_file(&budget, file))
            *LIST_ADD(arena, *left_out) = *file;
    }
    if (rendered.order_page.name)
        budget_add_file(&budget, &rendered.order_page);
    const struct enclosures *final_files = &rendered.final_files;
    const bool has_transcript = final_files->count > 0 && budget_add_file(&budget, &final_files->items[0]);
    const bool has_replay = final_files->count > 1 && budget_add_file(&budget, &final_files->items[1]);
    if (has_transcript + has_replay < final_files->count && text == rendered.text) {
        put_final_files(data, has_transcript, has_replay);
        text = is_short ? short_text(&rendered.renderer, rendered.scenario, data)
                        : lean_text(&rendered.renderer, data);
    }
    if (is_short)
        *LIST_ADD(arena, budget.files) = whole_report;
    struct letter letter = *plain;
    budget_pack(&budget, text, &letter);
    json_put_text(data, "left_out_note", budget_note(&budget, &letter));
    const struct bytes message =
        illustrate(&rendered, room_to_illustrate(&rendered.order_page, &whole_report), &letter);
    return letter.enclosures.count ? letter_compose(arena, &letter) : message;
}
