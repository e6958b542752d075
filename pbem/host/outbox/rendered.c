/* What a mail has beyond its text: maps, an HTML part and, at the end of a game, the keepsakes. */
#include "writing.h"

#include <string.h>

#include "pbem/documents/html/html.h"
#include "pbem/host/referee/settings.h"

/* For a mail's text, HTML and pictures together. */
enum { ILLUSTRATED_BYTES = 1000 * 1000 };

struct page_in_making {
    struct chronicle *chronicle;
    int viewer;
    size_t most; /* or 0 for no limit */
    bool too_large;
};

static bool add_to_page(void *context, const struct match *match)
{
    struct page_in_making *page = context;
    SCOPED_ARENA(scratch);
    const size_t size = chronicle_add(page->chronicle, stand_in_for(&scratch, match, page->viewer));
    page->too_large = page->most && size > page->most;
    return !page->too_large;
}

/* The game that is played again has a scenario of its own, which goes before the page is put together. */
static bool add_entries(const struct referee *outer, const struct campaign *campaign,
                        struct page_in_making *page, GError **error)
{
    SCOPED_REFEREE(referee, outer);
    return referee_retrace(referee, campaign->id, campaign->match->entries, add_to_page, page, error) != NULL;
}

/* Empty if it would have more than `most` bytes; NULL on failure. */
static const char *page_within(const struct referee *outer, const struct campaign *campaign, int viewer,
                               size_t most, GError **error)
{
    SCOPED_REFEREE(referee, outer);
    const int last = campaign->match->entries;
    const struct renderer renderer = referee_renderer(referee, campaign);
    const struct report report = referee_report(referee, campaign, viewer);
    const struct entries entries = journal_entries(referee->journal, campaign->id, 1, last);
    struct page_in_making page = {chronicle_start(&renderer, &report, &entries), viewer, most, false};
    const bool whole = add_entries(referee, campaign, &page, error);
    if (!journal_sound(referee->journal, error) || !(whole || page.too_large))
        return NULL;
    return whole ? arena_copy(outer->arena, chronicle_page(page.chronicle)) : "";
}

const char *referee_page(const struct referee *referee, const struct campaign *campaign, int viewer,
                         GError **error)
{
    return page_within(referee, campaign, viewer, 0, error);
}

/* The transcript of a finished game opens every secret, so one page with nothing hidden serves all. */
static bool add_keepsakes(const struct referee *referee, const struct campaign *campaign,
                          struct extras *extras, GError **error)
{
    struct arena *arena = referee->arena;
    const char *game = campaign->match->terms.name;
    const char *transcript = referee_transcript(referee, campaign, UMPIRE, error);
    if (!transcript)
        return false;
    *LIST_ADD(arena, extras->keepsakes) = (struct enclosure){
        arena_format(arena, "%s-transcript.txt", game), "text/plain", {transcript, strlen(transcript)}};
    if (!extras->atlas)
        return true;
    const char *page = page_within(referee, campaign, UMPIRE, MOST_MAIL_BYTES, error);
    if (page)
        *LIST_ADD(arena, extras->keepsakes) = (struct enclosure){
            arena_format(arena, "%s-replay.html", game), "text/html", {page, strlen(page)}};
    return page != NULL;
}

bool extras_gather(const struct referee *referee, const struct campaign *campaign, struct extras *extras,
                   GError **error)
{
    *extras = (struct extras){0};
    if (has_pictures(referee, campaign->id))
        extras->atlas = atlas_open(referee->arena, campaign->match->terms.scenario);
    return !campaign->match->outcome.over || add_keepsakes(referee, campaign, extras, error);
}

static void put_keepsakes(json_t *data, bool has_transcript, bool has_replay)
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

struct edition edition_for(const struct extras *extras, const struct renderer *renderer,
                           const struct report *report, bool mailed)
{
    struct arena *arena = renderer->arena;
    struct report brief = *report;
    brief.text_only = !renderer->folder;
    json_t *data = lean_data(renderer, &brief);
    put_keepsakes(data, mailed && extras->keepsakes.count > 0, mailed && extras->keepsakes.count > 1);
    struct edition edition = {
        .renderer = *renderer,
        .data = data,
        .text = lean_text(renderer, data),
        .illustrated = extras->atlas != NULL,
        .keepsakes = extras->keepsakes,
    };
    if (!edition.illustrated)
        return edition;
    edition.has_html = mailed && strlen(edition.text) < ILLUSTRATED_BYTES;
    const struct scene scene = {.view = stand_in_view(arena, report->stand_in),
                                .news = json_object_get(data, "news")};
    if (edition.has_html && brief.text_only)
        json_object_update(
            data, json_keep(arena, view_data(stand_in_match(report->stand_in)->terms.scenario, scene.view)));
    if (edition.has_html)
        edition.pictures = pictures_for_mail(extras->atlas, &scene, PICTURES_MAIL_BYTES);
    edition.map = edition.pictures.count ? edition.pictures.items[0].file
                                         : picture_map(extras->atlas, &scene, PICTURE_PNG).file;
    return edition;
}

static void add_html(const struct edition *edition, int picture_count, struct letter *letter)
{
    struct arena *arena = edition->renderer.arena;
    struct mail_trimmings trimmings = {letter->from.mailbox, letter->mail->subject, edition->pictures, {0}};
    trimmings.pictures.count = picture_count;
    for (int i = 0; i < picture_count; i++) {
        /* Mail programs that show a thread as one page mix up pictures whose ids are alike. */
        const char *id = arena_format(arena, "map%d.%s", i, letter->mail->message_id);
        words_add(arena, &trimmings.content_ids, id);
        *LIST_ADD(arena, letter->pictures) = (struct inline_picture){
            id, i ? arena_format(arena, "close-up-%d.png", i) : "map.png", edition->pictures.items[i].file};
    }
    letter->html = report_mail_html(&edition->renderer, edition->data, &trimmings);
}

/* A mail that would be too large loses its close-ups, then its map, and then its HTML part. Returns the
 * message without its files. */
static struct bytes illustrate(const struct edition *edition, struct letter *letter)
{
    for (int pictures = edition->has_html ? edition->pictures.count : NONE;; pictures--) {
        struct letter trial = *letter;
        trial.enclosures.count = 0;
        if (pictures >= 0)
            add_html(edition, pictures, &trial);
        const struct bytes message = letter_compose(edition->renderer.arena, &trial);
        if (message.size < ILLUSTRATED_BYTES || !trial.html) {
            letter->html = trial.html;
            letter->pictures = trial.pictures;
            return message;
        }
    }
}

/* A text that no mail could carry loses its longest sections, and so keeps the form and the receipt. */
static void shorten(struct edition *edition, json_t *data, struct parcel *parcel)
{
    static const struct {
        const char *key;
        const char *what;
    } sections[] = {{"board_text", "the board"}, {"news", "what happened"}};
    for (int i = 0; i < COUNT_OF(sections) && text_size_in_mail(edition->text) > parcel->room; i++) {
        json_put_text(data, sections[i].key, NULL);
        parcel_leave_out(parcel, sections[i].what);
        edition->text = lean_text(&edition->renderer, data);
    }
}

/* A player's file comes before the keepsakes, which the host can make again. */
struct bytes edition_compose(struct arena *arena, const struct edition *whole, const struct letter *plain,
                             struct enclosures *left_out)
{
    struct edition edition = *whole;
    json_t *data = json_keep(arena, json_copy((json_t *)whole->data));
    edition.renderer.arena = arena;
    edition.data = data;
    struct parcel parcel = parcel_start(&edition.renderer);
    parcel.room -= edition.has_html ? ILLUSTRATED_BYTES : 0;
    shorten(&edition, data, &parcel);
    const char *text = parcel_add_text(&parcel, edition.text);
    EACH (file, plain->enclosures) {
        if (!parcel_add_file(&parcel, file))
            *LIST_ADD(arena, *left_out) = *file;
    }
    const struct enclosures *keepsakes = &edition.keepsakes;
    const bool has_transcript = keepsakes->count > 0 && parcel_add_file(&parcel, &keepsakes->items[0]);
    const bool has_replay = keepsakes->count > 1 && parcel_add_file(&parcel, &keepsakes->items[1]);
    if (has_transcript + has_replay < keepsakes->count && text == edition.text) {
        put_keepsakes(data, has_transcript, has_replay);
        text = lean_text(&edition.renderer, data);
    }
    struct letter letter = *plain;
    parcel_pack(&parcel, text, &letter);
    json_put_text(data, "left_out_note", parcel_note(&parcel, &letter));
    const struct bytes message = illustrate(&edition, &letter);
    return letter.enclosures.count ? letter_compose(arena, &letter) : message;
}
