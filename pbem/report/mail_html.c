/* A mail's HTML part. */
#include "pbem/html.h"

#include <string.h>

#include "layout.h"

/* Some mail programs cut a longer link short, and the block's last line would be lost. */
enum { LONGEST_LINK = 1900 };

static const char *in_uri(struct arena *arena, const char *text, const char *allowed)
{
    return arena_adopt(arena, g_uri_escape_string(text, allowed, FALSE), g_free);
}

static const char *link_with(struct arena *arena, const struct mail_trimmings *trimmings,
                             const struct words *form, bool with_comments)
{
    struct text body = {.arena = arena};
    EACH (line, *form) {
        const char *text = trimmed(arena, *line, strlen(*line));
        if (with_comments || *text != '#')
            text_format(&body, "%s\r\n", text);
    }
    return arena_format(arena, "mailto:%s?subject=%s&body=%s", in_uri(arena, trimmings->reply_to, "@"),
                        in_uri(arena, arena_format(arena, "Re: %s", trimmings->subject), NULL),
                        in_uri(arena, text_string(&body), NULL));
}

static const char *reply_link(struct arena *arena, const struct mail_trimmings *trimmings, const char *form)
{
    const struct words lines = words_split(arena, form, '\n');
    const char *link = link_with(arena, trimmings, &lines, true);
    return strlen(link) <= LONGEST_LINK ? link : link_with(arena, trimmings, &lines, false);
}

static void put_pictures(json_t *data, const struct mail_trimmings *trimmings)
{
    json_t *close_ups = json_put_array(data, "close_ups");
    for (int i = 0; i < trimmings->pictures.count; i++) {
        const struct picture *picture = &trimmings->pictures.items[i];
        json_t *item = i == 0 ? json_put_object(data, "map") : json_push_object(close_ups);
        json_put_text(item, "content_id", trimmings->content_ids.items[i]);
        json_put_text(item, "caption", picture->caption);
        json_put_int(item, "width", picture->width);
        json_put_int(item, "height", picture->height);
    }
}

const char *report_mail_html(const struct renderer *renderer, const json_t *data,
                             const struct mail_trimmings *trimmings)
{
    struct arena *arena = renderer->arena;
    struct renderer escaping = *renderer;
    escaping.escape = escape_html;
    json_t *mail = laid_out(arena, data);
    const char *form = json_text_at(data, "form");
    json_put_text(mail, "subject", trimmings->subject);
    json_put_text(mail, "mailto", form && trimmings->reply_to ? reply_link(arena, trimmings, form) : NULL);
    put_pictures(mail, trimmings);
    return template_render(&escaping, "mail.html", mail);
}
