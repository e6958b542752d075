/* The refusal of talk that may reach the wrong readers. */
#include "address.h"

static const char FOR_ALL[] = "for everybody to read it, write: say to all: TEXT";

/* The word that stands where a seat's name should, in an address that is otherwise whole. */
static bool report_stranger(struct address address, const struct order *order,
                            struct diagnostics *diagnostics)
{
    address_take_names(&address);
    const char *word = address_peek(&address);
    const char *meant = address_meant(&address);
    address.next++;
    if (!address_take(&address, ":|,|&|and") && !meant)
        return false;
    const struct scenario *scenario = address.scenario;
    const struct words seats = seat_names(address.arena, scenario, VIEWER(scenario->seat_count) - 1);
    struct diagnostic *error =
        diagnose(diagnostics, order->span, "there is no seat called '%s', so this is not sent", word);
    error->note = arena_format(diagnostics->arena, "the seats are %s; %s",
                               words_join(address.arena, &seats, "and"), FOR_ALL);
    error->help = meant ? arena_format(diagnostics->arena, "did you mean: say to %s: TEXT", meant)
                        : "for some seats alone, write: say to SEAT, SEAT: TEXT";
    return true;
}

static void report_unclear(const struct scenario *scenario, const struct order *order,
                           struct diagnostics *diagnostics)
{
    SCOPED_ARENA(scratch);
    struct address address = address_of(&scratch, scenario, order->text);
    address_skip_lead(&address);
    const bool has_to = address_take(&address, "to");
    struct address past_names = address;
    const struct words named = seat_names(&scratch, scenario, address_take_names(&past_names));
    const bool has_colon = same_text(address.pieces.items[address.pieces.count - 1], ":");
    if (has_to && (has_colon || !named.count) && report_stranger(address, order, diagnostics))
        return;
    struct diagnostic *error =
        diagnose(diagnostics, order->span, "it is not plain who may read this, so it is not sent");
    error->note = FOR_ALL;
    error->help =
        arena_format(diagnostics->arena, "to keep it private, put a colon after the seats: say to %s: TEXT",
                     named.count ? words_join(&scratch, &named, NULL) : "SEAT, SEAT");
}

static void check_say(const struct position *position, int seat, const struct order *order,
                      struct diagnostics *diagnostics)
{
    const struct talk talk = talk_read(position->scenario, order->text);
    if (talk.kind == TALK_PUBLIC)
        return;
    if (!played_with(position, REFORM_AS_MEANT)) {
        struct diagnostic *error = diagnose(
            diagnostics, order->span, "this game's rules are older than private talk, so this is not sent");
        error->note = FOR_ALL;
        error->help = "for private talk, write 'propose upgrade', or ask the host to run 'pbem upgrade'";
    } else if (talk.kind == TALK_UNCLEAR) {
        report_unclear(position->scenario, order, diagnostics);
    } else if (talk.seats == VIEWER(seat)) {
        diagnose(diagnostics, order->span, "this message is to no seat but your own")->help =
            "name another seat, or a team";
    } else if (!*talk.words) {
        diagnose(diagnostics, order->span, "this message has no words")->help =
            "put them on the same line, after the colon";
    }
}

/* Two lines that were run together would send the second to the readers of the first. */
static bool hides_a_message(const struct scenario *scenario, const char *text)
{
    return text && has_private_talk_within(scenario, text);
}

void talk_check(const struct position *position, int seat, const struct orders *orders,
                struct diagnostics *diagnostics)
{
    EACH (order, *orders) {
        if (order->verb == VERB_UNREADABLE)
            continue;
        if (hides_a_message(position->scenario, order->text) ||
            hides_a_message(position->scenario, order->reason))
            diagnose(diagnostics, order->span, "a private message seems to start in the middle of this line")
                ->help = "give each message a line of its own, with an empty line above it";
        else if (order->verb == VERB_SAY)
            check_say(position, seat, order, diagnostics);
    }
}
