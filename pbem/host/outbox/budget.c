/* Keeps a mail within the size that providers take, and names what that costs. */
#include "writing.h"

#include <string.h>

/* For the headers, and the note of what is left out. */
enum { SPARE_BYTES = 100 * 1000 };

struct mail_budget budget_start(const struct renderer *renderer)
{
    return (struct mail_budget){.renderer = renderer, .room = MOST_MAIL_BYTES - SPARE_BYTES};
}

void budget_leave_out(struct mail_budget *budget, const char *what)
{
    words_add(budget->renderer->arena, &budget->left_out, what);
}

const char *budget_add_text(struct mail_budget *budget, const char *text)
{
    if (text_size_in_mail(text) > budget->room) {
        const size_t kept = budget->room / MOST_GROWTH_OF_TEXT;
        text = arena_copy_bytes(budget->renderer->arena, text,
                                (size_t)(g_utf8_find_prev_char(text, text + kept) - text));
        budget_leave_out(budget, "the end of its text");
    }
    budget->room -= text_size_in_mail(text);
    return text;
}

bool budget_add_file(struct mail_budget *budget, const struct enclosure *file)
{
    if (!file->content.size || file_size_in_mail(file) > budget->room) {
        budget_leave_out(budget, file->name);
        return false;
    }
    budget->room -= file_size_in_mail(file);
    *LIST_ADD(budget->renderer->arena, budget->files) = *file;
    return true;
}

const char *budget_note(const struct mail_budget *budget, const struct letter *letter)
{
    struct arena *arena = budget->renderer->arena;
    if (!budget->left_out.count)
        return NULL;
    struct renderer built_in = *budget->renderer;
    built_in.folder = NULL;
    const json_t *data =
        json_keep(arena, json_pack("{si ss ss ss}", "megabytes", MOST_MAIL_BYTES / (1000 * 1000), "left_out",
                                   words_join(arena, &budget->left_out, "and"), "game", letter->game,
                                   "viewer", letter->viewer));
    return report_text(&built_in, "too-large.txt", data);
}

void budget_pack(const struct mail_budget *budget, const char *text, struct letter *letter)
{
    const char *note = budget_note(budget, letter);
    letter->text = note ? arena_format(budget->renderer->arena, "%s\n%s", note, text) : text;
    letter->enclosures = budget->files;
}
