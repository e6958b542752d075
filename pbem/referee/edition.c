/* What a mail has beyond its text: maps, an HTML part and, at the end of a game, the keepsakes. */
#include "record.h"

#include <string.h>

#include "pbem/html.h"

enum { MAIL_BYTES = 1000 * 1000 };

static bool add_to_chronicle(void *chronicle, const struct match *match)
{
    chronicle_add(chronicle, match);
    return true;
}

const char *referee_page(const struct referee *referee, const struct campaign *campaign, int viewer,
                         GError **error)
{
    const int last = campaign->match->entries;
    const struct renderer renderer = referee_renderer(referee, campaign);
    const struct report report = referee_report(referee, campaign, viewer);
    const struct entries entries = journal_entries(referee->journal, campaign->id, 1, last);
    struct chronicle *chronicle = chronicle_start(&renderer, &report, &entries);
    if (!referee_retrace(referee, campaign->id, last, add_to_chronicle, chronicle, error) ||
        !journal_sound(referee->journal, error))
        return NULL;
    return chronicle_page(chronicle);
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
    const char *page = referee_page(referee, campaign, UMPIRE, error);
    if (page)
        *LIST_ADD(arena, extras->keepsakes) = (struct enclosure){
            arena_format(arena, "%s-replay.html", game), "text/html", {page, strlen(page)}};
    return page != NULL;
}

bool has_pictures(const struct referee *referee, game_id game)
{
    return !same_text(journal_setting(referee->journal, game, SETTING_PICTURES), "no");
}

bool extras_gather(const struct referee *referee, const struct campaign *campaign, struct extras *extras,
                   GError **error)
{
    *extras = (struct extras){0};
    if (has_pictures(referee, campaign->id))
        extras->atlas = atlas_open(referee->arena, campaign->match->terms.scenario);
    return !campaign->match->outcome.over || add_keepsakes(referee, campaign, extras, error);
}

struct edition edition_for(const struct extras *extras, const struct renderer *renderer,
                           const struct report *report, bool mailed)
{
    struct arena *arena = renderer->arena;
    json_t *data = report_data(renderer, report);
    json_put_flag(data, "has_transcript", mailed && extras->keepsakes.count > 0);
    json_put_flag(data, "has_replay", mailed && extras->keepsakes.count > 1);
    struct edition edition = {
        .renderer = *renderer,
        .data = data,
        .text = report_text(renderer, "report.txt", data),
        .illustrated = extras->atlas != NULL,
        .keepsakes = extras->keepsakes,
    };
    if (!edition.illustrated)
        return edition;
    const struct scene scene = {.view = game_view(arena, report->match->game, report->viewer),
                                .news = json_object_get(data, "news")};
    if (mailed)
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

/* A mail that would be too large loses its close-ups, then its map, and then its HTML part. */
struct bytes edition_compose(const struct edition *edition, const struct letter *plain)
{
    struct arena *arena = edition->renderer.arena;
    struct enclosures enclosures = {0};
    EACH (file, plain->enclosures)
        *LIST_ADD(arena, enclosures) = *file;
    EACH (file, edition->keepsakes)
        *LIST_ADD(arena, enclosures) = *file;
    for (int pictures = edition->pictures.count;; pictures--) {
        struct letter letter = *plain;
        letter.text = edition->text;
        letter.enclosures = enclosures;
        if (edition->illustrated && pictures >= 0)
            add_html(edition, pictures, &letter);
        const struct bytes message = letter_compose(arena, &letter);
        if (message.size < MAIL_BYTES || !letter.html || letter.enclosures.count)
            return message;
    }
}
