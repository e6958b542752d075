/* Which corrections can be made or proposed, and whose consent they need. */
#include "writer.h"

bool match_consults(const struct match *match, int seat)
{
    const struct proposal *proposal = &match->proposal;
    const unsigned excused = match->game->position.resigned & ~proposal->recalled;
    return proposal->number && !((proposal->agreed | excused) & VIEWER(seat));
}

unsigned correction_recalls(const struct match *match, const struct archive *archive,
                            const struct correction *correction)
{
    const unsigned resigned = match->game->position.resigned;
    if (correction->kind != CORRECTION_REWIND || !resigned)
        return 0;
    return resigned & ~archive->had_resigned(archive->context, correction->number);
}

static void refuse_as_over(struct span span, struct diagnostics *diagnostics)
{
    diagnose(diagnostics, span, "the game is over")->help =
        "if it ended in error, a rewind reopens it: a seat writes 'propose rewind to ENTRY'";
}

static void refuse_as_resigned(struct span span, struct diagnostics *diagnostics)
{
    diagnose(diagnostics, span, "this seat has resigned")->help =
        "it can still write 'say TEXT', or propose a rewind to before its resignation";
}

static void check_rewind(const struct match *match, const struct archive *archive, int entry,
                         struct span span, struct diagnostics *diagnostics)
{
    if (entry < 1 || entry >= match->entries)
        diagnose(diagnostics, span, "there is no earlier entry %d to go back to", entry)->note =
            arena_format(diagnostics->arena, "the game stands at entry %d", match->entries);
    else if (archive->was_over(archive->context, entry))
        diagnose(diagnostics, span, "the game was over after entry %d", entry)->help =
            "go back to an entry after which it was still being played";
}

bool correction_allowed(const struct match *match, const struct act *act, const struct archive *archive,
                        const struct correction *correction, int viewer, struct span span,
                        struct diagnostics *diagnostics)
{
    const int errors = diagnostics->errors;
    const int revision = match->game->position.revision;
    const int newest = match->terms.scenario->rules->revision;
    if (correction->kind == CORRECTION_REWIND) {
        check_rewind(match, archive, correction->number, span, diagnostics);
    } else if (match->outcome.over) {
        refuse_as_over(span, diagnostics);
        return false;
    }
    if (correction->kind == CORRECTION_UPGRADE &&
        (correction->number <= revision || correction->number > newest))
        diagnose(diagnostics, span, "there is no newer revision %d of the rules", correction->number)->note =
            arena_format(diagnostics->arena, "the game is at revision %d, and the newest in this pbem is %d",
                         revision, newest);
    if ((correction->kind == CORRECTION_RULING || correction->kind == CORRECTION_RESULT) &&
        !correction->reason)
        diagnose(diagnostics, span, "a ruling must give its reason")->help = "end it with: because REASON";
    if (correction->kind == CORRECTION_RESULT && archive->bounded &&
        !(scenario_side(match->terms.scenario, correction->number) & ~match->game->position.resigned))
        diagnose(diagnostics, span, "%s has resigned, and so cannot win",
                 match->terms.scenario->seats[correction->number])
            ->help = "to bring it back, rewind to before its resignation";
    if (correction->to_bot && match->terms.host != NONE && !match->terms.practice)
        diagnose(diagnostics, span, "the host plays in this game, so no seat can go to the bot")->note =
            "the host runs the bot, and so could foresee the dice";
    struct refusal why = refusal_new(diagnostics->arena);
    if (correction->kind == CORRECTION_RULING && act->depth != DEPTH_SEALS &&
        !game_check(game_stand_in(diagnostics->arena, match->game, viewer), UMPIRE, &correction->ruling,
                    &why))
        refusal_report(&why, &correction->ruling, diagnostics);
    return diagnostics->errors == errors;
}

static bool has_resigned(const struct match *match, int seat)
{
    return (match->game->position.resigned & VIEWER(seat)) != 0;
}

/* A host who has resigned still runs the game, and has no other way to correct it. */
static void check_proposal(const struct match *match, const struct act *act, const struct archive *archive,
                           const struct order *order, struct diagnostics *diagnostics)
{
    struct correction correction;
    struct span span = order->span;
    if (span.column) {
        span.width = text_width(order->text);
        span.column += order->span.width - span.width;
    }
    if (!correction_parse(match, order->text, span, &correction, diagnostics))
        return;
    if (correction.kind == CORRECTION_HANDOVER && !correction.to_bot && !same_text(act->author, "host"))
        diagnose(diagnostics, span, "only the host can name a new player")->help = "ask the host";
    else if (correction_allowed(match, act, archive, &correction, act->seat, span, diagnostics) &&
             has_resigned(match, act->seat) && act->seat != match->terms.host &&
             !(correction_recalls(match, archive, &correction) & VIEWER(act->seat)))
        refuse_as_resigned(order->span, diagnostics);
}

/* The stand-in has made-up values where the seat cannot see, so others are tried before a ruling is refused.
 */
static bool could_be_legal(const struct game *stand_in, int seat, const struct order *ruling)
{
    enum { GUESSES = 1600 }; /* a ruleset may draw mostly the likely ones */
    const struct scenario *scenario = stand_in->position.scenario;
    struct random random = random_start(0, 0);
    bool legal = game_check(stand_in, UMPIRE, ruling, NULL);
    for (int i = 0; i < GUESSES && scenario->has_secrets && !legal; i++) {
        SCOPED_ARENA(scratch);
        struct game *guess = game_copy(&scratch, stand_in);
        scenario->rules->disguise(&guess->position, seat, &random);
        legal = game_check(guess, UMPIRE, ruling, NULL);
    }
    return legal;
}

bool match_may_agree(const struct match *match, int seat, struct span span, struct diagnostics *diagnostics)
{
    struct correction correction;
    if (!correction_parse(match, match->proposal.text, (struct span){0}, &correction, diagnostics))
        return false;
    if (correction.kind != CORRECTION_RULING)
        return true;
    const struct game *stand_in = game_stand_in(diagnostics->arena, match->game, seat);
    struct refusal why = refusal_new(diagnostics->arena);
    if (could_be_legal(stand_in, seat, &correction.ruling))
        return true;
    game_check(stand_in, UMPIRE, &correction.ruling, &why);
    diagnose(diagnostics, span, "the ruling of proposal %d cannot be made: %s", match->proposal.number,
             why.message)
        ->help = "decline it, or propose another";
    return false;
}

/* An `agree` that is on record was taken, perhaps by a release that did not judge it. */
static void check_answer(const struct match *match, const struct act *act, const struct order *order,
                         struct diagnostics *diagnostics)
{
    const struct proposal *proposal = &match->proposal;
    const int number = order_value(order, 0, 0);
    if (!proposal->number || number != proposal->number)
        diagnose(diagnostics, order->span, "proposal %d is not open", number)->note =
            proposal->number
                ? arena_format(diagnostics->arena, "the open one is %d: %s", proposal->number, proposal->text)
                : "a proposal lapses when the game moves on";
    else if (has_resigned(match, act->seat) && !((proposal->recalled | proposal->agreed) & VIEWER(act->seat)))
        refuse_as_resigned(order->span, diagnostics);
    else if (order->verb == VERB_AGREE && (proposal->agreed & VIEWER(act->seat)))
        diagnose(diagnostics, order->span, "you have already agreed to proposal %d", number);
    else if (order->verb == VERB_AGREE && !act->recorded.count)
        match_may_agree(match, act->seat, order->span, diagnostics);
}

void check_motions(const struct match *match, const struct act *act, const struct archive *archive,
                   struct diagnostics *diagnostics)
{
    const struct order *motion = NULL;
    EACH (order, act->orders) {
        if (order->verb < VERB_RESIGN || order->verb > VERB_DECLINE)
            continue;
        if (motion && !(motion->verb == VERB_DECLINE && order->verb == VERB_PROPOSE))
            diagnose(diagnostics, order->span, "a file can resign, propose or agree only once");
        else if (order->verb != VERB_DECLINE && order->verb != VERB_PROPOSE && act_has_orders(match, act))
            diagnose(diagnostics, order->span, "this cannot be sent together with orders")->help =
                "send it by itself, or with 'say'";
        else if (order->verb == VERB_PROPOSE)
            check_proposal(match, act, archive, order, diagnostics);
        else if (order->verb != VERB_RESIGN)
            check_answer(match, act, order, diagnostics);
        motion = order;
    }
}

static bool is_about_proposal(int verb)
{
    return verb == VERB_PROPOSE || verb == VERB_AGREE || verb == VERB_DECLINE;
}

void check_out_of_play(const struct match *match, const struct act *act, const struct archive *archive,
                       struct diagnostics *diagnostics)
{
    bool only_talks = !act->sealed_orders && (act->orders.count || act->sealed_talk);
    bool moves = false;
    EACH (order, act->orders) {
        only_talks &= order->verb == VERB_SAY || is_about_proposal(order->verb);
        moves |= is_about_proposal(order->verb);
    }
    if (match->outcome.over && !(only_talks && moves))
        refuse_as_over(act->span, diagnostics);
    else if (!only_talks)
        refuse_as_resigned(act->span, diagnostics);
    else
        check_motions(match, act, archive, diagnostics);
}
