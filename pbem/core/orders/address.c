#include "address.h"

#include <string.h>

#include "pbem/core/base/ascii.h"

/* An address is read at every `say` within a line, so each must take only so long. */
enum { MOST_PIECES = 60, LONGEST_PIECE = 64 };

static bool is_in_a_word(char byte)
{
    return ascii_is_letter(byte) || ascii_is_digit(byte) || (unsigned char)byte >= 0x80U;
}

/* A seat's name may have hyphens within it. */
static size_t length_of_piece(const char *text)
{
    size_t length = 0;
    while (length < LONGEST_PIECE && (is_in_a_word(text[length]) || (length && text[length] == '-')))
        length++;
    while (length && text[length - 1] == '-')
        length--;
    while (((unsigned char)text[length] & 0xC0U) == 0x80U)
        length++;
    return length ? length : 1;
}

struct address address_of(struct arena *arena, const struct scenario *scenario, const char *text)
{
    struct address address = {arena, scenario, .rest = text + strspn(text, " \t")};
    for (bool ended = false; *address.rest && !ended && address.pieces.count < MOST_PIECES;) {
        const size_t length = length_of_piece(address.rest);
        char *piece = arena_copy_bytes(arena, address.rest, length);
        for (char *at = piece; *at; at++)
            *at = (char)ascii_lower(*at);
        words_add(arena, &address.pieces, piece);
        ended = *piece == ':';
        address.rest += length + strspn(address.rest + length, " \t");
    }
    return address;
}

const char *address_peek(const struct address *address)
{
    return address->next < address->pieces.count ? address->pieces.items[address->next] : "";
}

bool address_take(struct address *address, const char *choices)
{
    const char *piece = address_peek(address);
    const size_t length = strlen(piece);
    for (const char *at = choices; length && *at; at += strcspn(at, "|"), at += *at == '|') {
        if (strcspn(at, "|") == length && strncmp(at, piece, length) == 0) {
            address->next++;
            return true;
        }
    }
    return false;
}

void address_skip(struct address *address, const char *choices)
{
    while (!scenario_seats_named(address->scenario, address_peek(address)) && address_take(address, choices))
        continue;
}

unsigned address_take_names(struct address *address)
{
    unsigned seats = 0;
    for (int before = NONE; address->next != before;) {
        address_skip(address, "the|team");
        const unsigned named = scenario_seats_named(address->scenario, address_peek(address));
        if (!named)
            break;
        seats |= named;
        before = ++address->next;
        address_skip(address, ",|&|+|/|and");
    }
    return seats;
}

void address_skip_lead(struct address *address)
{
    address_skip(address, "(|)|[|]|*|\"|'|,|-|privately|secretly|in|private|secret|only|just");
}

const char *address_meant(const struct address *address)
{
    const struct scenario *scenario = address->scenario;
    struct words names = seat_names(address->arena, scenario, VIEWER(scenario->seat_count) - 1);
    for (int team = 0; team < scenario->team_count; team++)
        words_add(address->arena, &names, scenario->teams[team].name);
    const char *piece = address_peek(address);
    EACH (name, names) {
        const char *more = after_prefix(piece, *name);
        if (same_text(after_prefix(piece, "to"), *name) || (more && strlen(more) == 1))
            return *name;
    }
    const struct words near = slips_for(address->arena, piece, &names);
    return near.count ? near.items[0] : NULL;
}
