/* A mail's HTML part. */
#include "pbem/documents/html/html.h"

#include <string.h>

#include "pbem/documents/report/layout.h"
#include "pbem/files/io/unicode.h"

/* Some mail programs cut a longer link short, and the block's last line would be lost. */
enum { LONGEST_LINK = 1900 };

static const char *in_uri(struct arena *arena, const char *text, const char *allowed)
{
    return arena_adopt(arena, g_uri_escape_string(text, allowed, FALSE), g_free);
}

static const char *link_with(struct arena *arena, const struct mail_html_extras *extras,
                             const struct words *paragraphs)
{
    struct text body = {.arena = arena};
    EACH (paragraph, *paragraphs)
        text_add(&body, *paragraph);
    return arena_format(arena, "mailto:%s?subject=%s&body=%s", in_uri(arena, extras->reply_to, "@"),
                        in_uri(arena, arena_format(arena, "Re: %s", extras->subject), NULL),
                        in_uri(arena, text_string(&body), NULL));
}

/* A form's comments are in paragraphs, which a lone # divides. Any other line stands by itself. */
static struct words paragraphs_of(struct arena *arena, const char *form)
{
    const struct words lines = words_split(arena, form, '\n');
    struct words paragraphs = {0};
    struct text open = {.arena = arena};
    EACH (line, lines) {
        const char *text = trimmed(arena, *line, strlen(*line));
        if (*text != '#' && open.length) {
            words_add(arena, &paragraphs, open.data);
            open = (struct text){.arena = arena};
        }
        text_format(&open, "%s\r\n", text);
        if (*text != '#' || !text[1]) {
            words_add(arena, &paragraphs, open.data);
            open = (struct text){.arena = arena};
        }
    }
    return paragraphs;
}

static const char **longest_comment(const struct words *paragraphs)
{
    const char **longest = NULL;
    EACH (paragraph, *paragraphs) {
        if (**paragraph == '#' && (!longest || strlen(*paragraph) > strlen(*longest)))
            longest = paragraph;
    }
    return longest;
}

/* The lists of choices go first. The example, and what a reply must have, are said in few words, and stay. */
static const char *reply_link(struct arena *arena, const struct mail_html_extras *extras, const char *form)
{
    const struct words paragraphs = paragraphs_of(arena, form);
    for (;;) {
        const char *link = link_with(arena, extras, &paragraphs);
        const char **longest = longest_comment(&paragraphs);
        if (strlen(link) <= LONGEST_LINK || !longest)
            return link;
        *longest = "";
    }
}

static void put_pictures(json_t *data, const struct mail_html_extras *extras)
{
    json_t *close_ups = json_put_array(data, "close_ups");
    for (int i = 0; i < extras->pictures.count; i++) {
        const struct picture *picture = &extras->pictures.items[i];
        json_t *item = i == 0 ? json_put_object(data, "map") : json_push_object(close_ups);
        json_put_flag(item, "of_units_to_order", picture->of_units_to_order);
        json_put_text(item, "content_id", extras->content_ids.items[i]);
        json_put_text(item, "caption", picture->caption);
        json_put_int(item, "width", picture->width);
        json_put_int(item, "height", picture->height);
    }
}

/* The text's own outline, so that there is one wording: a heading, its items, and theirs. */
static void put_log_lines(const struct renderer *renderer, json_t *mail)
{
    enum { ITEM_INDENT = 2 };
    json_t *list = json_put_array(mail, "attached_log_lines");
    const struct words lines =
        words_split(renderer->arena, template_render(renderer, "attached-logs.txt", mail), '\n');
    EACH (line, lines) {
        const size_t indent = strspn(*line, " ");
        if ((*line)[indent])
            json_array_append_new(
                list, json_pack("{ss sb sb}", "text",
                                after_prefix(*line + indent, "- ") ? *line + indent + 2 : *line + indent,
                                "is_item", indent > 0, "is_inner", indent > ITEM_INDENT));
    }
}

const char *report_mail_html(const struct renderer *renderer, const json_t *data,
                             const struct mail_html_extras *extras)
{
    struct arena *arena = renderer->arena;
    struct renderer escaping = *renderer;
    escaping.escape = escape_html;
    json_t *told = json_keep(arena, json_copy((json_t *)data));
    if (json_flag_at(data, "is_short"))
        json_object_set(told, "news", json_object_get(data, "short_news"));
    json_t *mail = laid_out(arena, told);
    const char *form = json_text_at(data, "draft_form");
    if (json_flag_at(data, "is_short"))
        json_object_set(mail, "changes", changes_of(arena, data, (struct telling){true, true, true}));
    json_put_flag(mail, "in_full", !json_flag_at(data, "is_short") || json_flag_at(data, "opening"));
    json_put_text(mail, "subject", extras->subject);
    json_put_text(mail, "mailto", form && extras->reply_to ? reply_link(arena, extras, form) : NULL);
    put_pictures(mail, extras);
    if (json_array_size(json_object_get(mail, "attached_logs")))
        put_log_lines(renderer, mail);
    return template_render(&escaping, "mail.html", mail);
}
