/* Keeps a mail within the size that providers take, and names what that costs. */
#include "writing.h"

#include <string.h>

/* For the headers, and the note of what is left out. */
enum { SPARE_BYTES = 100 * 1000 };

struct parcel parcel_start(const struct renderer *renderer)
{
    return (struct parcel){.renderer = renderer, .room = MOST_MAIL_BYTES - SPARE_BYTES};
}

void parcel_leave_out(struct parcel *parcel, const char *what)
{
    words_add(parcel->renderer->arena, &parcel->left_out, what);
}

const char *parcel_add_text(struct parcel *parcel, const char *text)
{
    if (text_size_in_mail(text) > parcel->room) {
        const size_t kept = parcel->room / MOST_GROWTH_OF_TEXT;
        text = arena_copy_bytes(parcel->renderer->arena, text,
                                (size_t)(g_utf8_find_prev_char(text, text + kept) - text));
        parcel_leave_out(parcel, "the end of its text");
    }
    parcel->room -= text_size_in_mail(text);
    return text;
}

bool parcel_add_file(struct parcel *parcel, const struct enclosure *file)
{
    if (!file->content.size || file_size_in_mail(file) > parcel->room) {
        parcel_leave_out(parcel, file->name);
        return false;
    }
    parcel->room -= file_size_in_mail(file);
    *LIST_ADD(parcel->renderer->arena, parcel->files) = *file;
    return true;
}

const char *parcel_note(const struct parcel *parcel, const struct letter *letter)
{
    struct arena *arena = parcel->renderer->arena;
    if (!parcel->left_out.count)
        return NULL;
    struct renderer built_in = *parcel->renderer;
    built_in.folder = NULL;
    const json_t *data =
        json_keep(arena, json_pack("{si ss ss ss}", "megabytes", MOST_MAIL_BYTES / (1000 * 1000), "left_out",
                                   words_join(arena, &parcel->left_out, "and"), "game", letter->game,
                                   "viewer", letter->mail->viewer));
    return report_text(&built_in, "too-large.txt", data);
}

void parcel_pack(const struct parcel *parcel, const char *text, struct letter *letter)
{
    const char *note = parcel_note(parcel, letter);
    letter->text = note ? arena_format(parcel->renderer->arena, "%s\n%s", note, text) : text;
    letter->enclosures = parcel->files;
}
