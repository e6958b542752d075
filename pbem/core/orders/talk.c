/* Tells private talk from public talk, and from what may be either. */
#include "address.h"

#include <string.h>

#include "pbem/core/base/ascii.h"

/* Before a name and a colon, as in "a word for uk:". */
enum { MOST_WORDS_OF_A_HEADING = 4 };

static const char OTHER_VERBS[] = "tell|whisper|message|msg|pm|dm|write";

struct words seat_names(struct arena *arena, const struct scenario *scenario, unsigned seats)
{
    struct words names = {0};
    for (int seat = 0; seat < scenario->seat_count; seat++) {
        if (seats & VIEWER(seat))
            words_add(arena, &names, scenario->seats[seat]);
    }
    return names;
}

/* 0 unless the rest of the address is seats and teams, and a colon. */
static unsigned names_and_colon(struct address address)
{
    const unsigned seats = address_take_names(&address);
    address_skip_lead(&address);
    return address_take(&address, ":") ? seats : 0;
}

/* What follows "to" in talk that is plainly for everybody. "to all but west" is not. */
static bool is_for_all(struct address address)
{
    if (address_take(&address, "be"))
        return address_take(&address, "honest|fair|frank|clear|sure|precise|continued");
    if (address_take(&address, "sum"))
        return address_take(&address, "up");
    if (address_take(&address, "clarify|recap|summarise|summarize"))
        return true;
    address_take(&address, "you");
    if (!address_take(&address, "all|everyone|everybody|both"))
        return false;
    address_skip(&address, "of|you|seats|players");
    return address_take(&address, ":");
}

static bool speaks_of_privacy(struct address address)
{
    address_skip(&address, "(|[|*|-|in|a");
    if (address_take(&address, "privately|confidentially|psst"))
        return true;
    return address_take(&address, "private|secret|secretly|confidence|confidential|whisper|pm|dm") &&
           (address_take(&address, ":|)|]|-|to|for|message") || address_take_names(&address));
}

/* "@uk", "[uk]", "-> uk", "for uk only", "just to uk" */
static bool points_at_a_seat(struct address address)
{
    address_skip(&address, "-|only|just");
    if (address_take(&address, "@|(|[|<|>|to|\u2192")) {
        address_skip(&address, "for|only");
        return address_take_names(&address) != 0;
    }
    address_take(&address, "for");
    return address_take_names(&address) && address_take(&address, "only|privately");
}

/* "uk:", "too uk:", "note for uk:" */
static bool is_headed_by_a_name(struct address address)
{
    for (; address.next <= MOST_WORDS_OF_A_HEADING; address.next++) {
        if (names_and_colon(address))
            return true;
    }
    address.next = 0;
    address_take(&address, "for|too|ot|t|2");
    return address.pieces.count == address.next + 2 && *address.pieces.items[address.next + 1] == ':' &&
           address_meant(&address);
}

/* "attack at dawn" to uk */
static bool ends_with_an_address(struct address address, const char *text)
{
    const char *quote = *text == '"' || *text == '\'' ? strchr(text + 1, *text) : NULL;
    address = address_of(address.arena, address.scenario, quote ? quote + 1 : "");
    address_skip_lead(&address);
    return address_take(&address, "to");
}

struct talk talk_read(const struct scenario *scenario, const char *text)
{
    SCOPED_ARENA(scratch);
    const struct address start = address_of(&scratch, scenario, text);
    struct address address = start;
    address_skip_lead(&address);
    const unsigned seats = address_take(&address, "to") ? names_and_colon(address) : 0;
    if (seats)
        return (struct talk){TALK_PRIVATE, seats, address.rest};
    address = start;
    address_skip(&address, "(|[|*|,|-");
    if (address_take(&address, "to"))
        return (struct talk){.kind = is_for_all(address) ? TALK_PUBLIC : TALK_UNCLEAR};
    /* With two seats, a name at the start is only a way of speaking. */
    const bool picks_seats =
        scenario->seat_count > 2 &&
        (points_at_a_seat(start) || is_headed_by_a_name(start) || ends_with_an_address(start, text));
    return (struct talk){.kind = picks_seats || speaks_of_privacy(start) ? TALK_UNCLEAR : TALK_PUBLIC};
}

unsigned talk_hearers(const struct position *position, int seat, const struct order *order)
{
    if (order->verb != VERB_SAY || !played_with(position, REFORM_AS_MEANT))
        return 0;
    return talk_read(position->scenario, order->text).seats & ~VIEWER(seat);
}

const char *talk_print(struct arena *arena, const struct position *position, int seat,
                       const struct order *order)
{
    const struct words names = seat_names(arena, position->scenario, talk_hearers(position, seat, order));
    return arena_format(arena, "say to %s: %s", words_join(arena, &names, NULL),
                        talk_read(position->scenario, order->text).words);
}

/* ---- Whole lines ---- */

const char *talk_in_other_words(struct arena *arena, const struct scenario *scenario, const char *line)
{
    if (!strchr(line, ':'))
        return NULL;
    SCOPED_ARENA(scratch);
    struct address address = address_of(&scratch, scenario, line);
    if (!address_take(&address, OTHER_VERBS))
        return NULL;
    address_skip_lead(&address);
    address_take(&address, "to");
    const struct words names = seat_names(&scratch, scenario, names_and_colon(address));
    return names.count ? arena_format(arena, "to %s: %s", words_join(&scratch, &names, NULL), address.rest)
                       : NULL;
}

/* What follows the word "say", or NULL if the text does not start with it. */
static const char *after_say(const char *text)
{
    if (!ascii_starts_with(text, "say") || ascii_is_letter(text[strlen("say")]))
        return NULL;
    return text + strlen("say") + strspn(text + strlen("say"), " \t:");
}

static bool starts_privately(const struct scenario *scenario, const char *text)
{
    if (after_say(text))
        return talk_read(scenario, after_say(text)).kind != TALK_PUBLIC;
    SCOPED_ARENA(scratch);
    struct address address = address_of(&scratch, scenario, text);
    if (speaks_of_privacy(address) || address_take(&address, "whisper"))
        return true;
    const bool has_verb = address_take(&address, OTHER_VERBS);
    address_skip_lead(&address);
    if (!address_take(&address, "to|for") && !has_verb)
        return false;
    if (address_take_names(&address))
        return has_verb || address_take(&address, ":|-|only|say");
    const bool is_a_slip = address_meant(&address);
    address.next++;
    return is_a_slip && address_take(&address, ":");
}

/* In the middle of a sentence, "say to uk" may be only words. With a colon it is more. */
static bool is_an_order_within(const struct scenario *scenario, const char *text)
{
    if (!after_say(text) && !ascii_starts_with(text, "tell ") && !ascii_starts_with(text, "whisper "))
        return false;
    SCOPED_ARENA(scratch);
    struct address address = address_of(&scratch, scenario, text);
    address.next++;
    address_skip_lead(&address);
    const bool has_to = address_take(&address, "to");
    const bool is_a_slip = has_to && address_meant(&address);
    if ((has_to || !after_say(text)) && names_and_colon(address))
        return true;
    address.next++;
    return is_a_slip && address_take(&address, ":");
}

bool has_private_talk_within(const struct scenario *scenario, const char *text)
{
    bool starts_sentence = false;
    for (const char *at = text; *at; at++) {
        const bool starts_word = at > text && ascii_is_letter(*at) && !ascii_is_letter(at[-1]);
        if (starts_word && (is_an_order_within(scenario, at) ||
                            (starts_sentence && after_say(at) && starts_privately(scenario, at))))
            return true;
        starts_sentence = strchr(".!?;", *at) || (starts_sentence && !ascii_is_letter(*at));
    }
    return false;
}

bool line_may_be_private(const struct scenario *scenario, const char *line)
{
    static const char *const courtesies[] = {"ps", "p.s", "and", "also", "please"};
    static const char SIGNS[] = " \t0123456789.,:)-*\"";
    line += strspn(line, SIGNS);
    for (int i = 0; i < COUNT_OF(courtesies); i++) {
        const size_t length = strlen(courtesies[i]);
        if (ascii_starts_with(line, courtesies[i]) && !ascii_is_letter(line[length]))
            line += length + strspn(line + length, SIGNS);
    }
    return starts_privately(scenario, line) || has_private_talk_within(scenario, line);
}
