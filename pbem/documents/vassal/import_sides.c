/* VASSAL does not say whose a piece is, so that is worked out from the words round it. */
#include "importing.h"

#include <string.h>

#include "pbem/files/io/pattern.h"

void import_sides(struct importer *importer)
{
    struct arena *arena = importer->arena;
    struct words others = {0};
    EACH (side, importer->source->module->sides) {
        const char *seat = slug_of(arena, *side, "");
        if (importer->seats.count == MAX_SEATS || seat_name_fault(seat) ||
            words_have(&importer->seats, seat) ||
            line_fits("^(solitaire|solo|referee|moderator|observer|game-?master|gm|both)(-|$)", seat)) {
            words_add(arena, &others, *side);
            continue;
        }
        words_add(arena, &importer->sides, *side);
        words_add(arena, &importer->seats, seat);
    }
    if (others.count)
        leave_out(importer, "%s, for which there is no seat.", counted_list(arena, "side", &others));
    if (importer->seats.count >= 2) {
        text_format(&importer->yaml, "seats: [%s]\n", words_join(arena, &importer->seats, NULL));
        return;
    }
    importer->seats.count = importer->sides.count = 0;
    text_add(&importer->yaml, "default_seats: [first, second]\n");
    leave_out(importer, "The sides, since the module does not name two. 'pbem new --seat' names them.");
}

static bool is_seats_word(const char *seat, const char *word, size_t length)
{
    enum { LEAST_STEM = 4, LONGEST_ENDING = 2 };
    const size_t first = strcspn(seat, "-");
    size_t common = 0;
    while (common < MIN(first, length) && seat[common] == g_ascii_tolower(word[common]))
        common++;
    if (common == first ? length <= first + LONGEST_ENDING && (first >= LEAST_STEM || length == first)
                        : common >= LEAST_STEM && MAX(first, length) <= common + LONGEST_ENDING)
        return true;
    size_t initials = 0;
    for (const char *at = seat; *at; at++) {
        if ((at == seat || at[-1] == '-') && (initials == length || word[initials++] != g_ascii_toupper(*at)))
            return false;
    }
    return initials == length && length > 1;
}

/* "Allied" and "AP" point to the seat allied-powers. Gives a bit for each seat. */
static unsigned seats_in(const struct importer *importer, const char *text)
{
    enum { LONGEST_TEXT = 200 };
    unsigned seats = 0;
    for (const char *word = text; *word && word < text + LONGEST_TEXT;) {
        size_t length = 0;
        while (g_ascii_isalnum(word[length]))
            length++;
        for (int seat = 0; length && seat < importer->seats.count; seat++)
            seats |= is_seats_word(importer->seats.items[seat], word, length) ? 1U << seat : 0;
        word += MAX(length, 1);
    }
    return seats;
}

static unsigned seats_in_traits(const struct importer *importer, const struct vassal_face *face)
{
    unsigned seats = 0;
    for (int i = 0; i < face->type->traits.count; i++) {
        const struct vassal_trait *trait = &face->type->traits.items[i];
        if (trait->kind == VASSAL_PROTOTYPE || trait->kind == VASSAL_MARKER)
            seats |= seats_in(importer, trait->kind == VASSAL_MARKER ? face->states[i] : trait->title);
    }
    return seats;
}

/* Who has masked a piece is no secret, though all else about it may be. */
static unsigned seats_masking(const struct importer *importer, const struct vassal_face *face)
{
    const char *side = face->masked_by;
    for (int i = 0; importer->source->save && i < importer->source->save->players.count; i++) {
        const struct vassal_player *player = &importer->source->save->players.items[i];
        side = same_text(player->password, face->masked_by) ? player->side : side;
    }
    for (int seat = 0; seat < importer->sides.count; seat++) {
        if (same_text(importer->sides.items[seat], side))
            return 1U << seat;
    }
    return 0;
}

const char *seat_of_piece(const struct importer *importer, const struct vassal_face *face,
                          const struct vassal_slot *slot, const char *map)
{
    unsigned seats = face->mask ? seats_masking(importer, face) : seats_in_traits(importer, face);
    if (!seats && !face->mask && slot)
        seats = seats_in_traits(importer, slot->face);
    for (const struct vassal_heading *heading = slot && !face->mask ? slot->heading : NULL; heading && !seats;
         heading = heading->above)
        seats = seats_in(importer, heading->text);
    if (!seats && map)
        seats = seats_in(importer, map);
    for (int seat = 0; seat < importer->seats.count; seat++) {
        if (seats == 1U << seat)
            return importer->seats.items[seat];
    }
    return NULL;
}
