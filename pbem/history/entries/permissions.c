/* Who may do what, and when, whatever the game: turns, cuts, and the limits on a playing host. */
#include "writer.h"

#include <string.h>

static enum verb_kind kind_of(const struct match *match, const struct order *order)
{
    return order_kind(match->terms.scenario->rules, order);
}

static const struct order *first_of_kind(const struct match *match, const struct act *act,
                                         enum verb_kind kind)
{
    EACH (order, act->orders) {
        if (order->verb != VERB_UNREADABLE && kind_of(match, order) == kind)
            return order;
    }
    return NULL;
}

static const struct order *first_with_verb(const struct act *act, int verb)
{
    EACH (order, act->orders) {
        if (order->verb == verb)
            return order;
    }
    return NULL;
}

bool act_has_verb(const struct act *act, int verb)
{
    return first_with_verb(act, verb) != NULL;
}

bool act_has_orders(const struct match *match, const struct act *act)
{
    return act->sealed_orders || first_of_kind(match, act, VERB_PLAY) ||
           first_of_kind(match, act, VERB_STANDING) || first_of_kind(match, act, VERB_PLAN);
}

static bool owes_cut(const struct match *match, int seat)
{
    return same_text(match->waiting[seat], CUT_DECISION);
}

bool match_faces_host(const struct match *match, int seat)
{
    return match->terms.host != NONE && seat != match->terms.host;
}

bool match_guards_from_host(const struct match *match, int viewer)
{
    return match_faces_host(match, viewer) && viewer != SPECTATOR && !match->outcome.over;
}

bool match_hides_from_host(const struct match *match, int viewer)
{
    if (!match_guards_from_host(match, viewer))
        return false;
    if (viewer == UMPIRE || match->terms.scenario->has_secrets || (match->confidants & VIEWER(viewer)))
        return true;
    const struct player *player = &match->game->players[viewer];
    return player->plans_made || player->next < player->lines.count || player->standing.given.count;
}

bool match_needs_cut(const struct match *match, int seat)
{
    return owes_cut(match, seat) || (match_faces_host(match, seat) && match->waiting[seat]);
}

/* The host's own cut does not count: it could be used to spend the one in the opponent's mail. */
const char *act_cut(struct arena *arena, const struct match *match, const struct act *act)
{
    const struct order *cut = first_with_verb(act, VERB_CUT);
    return cut && act->seat != match->terms.host ? cut_normalise(arena, cut->text ? cut->text : "") : NULL;
}

bool act_may_roll(const struct match *match, const struct act *act, const char *cut)
{
    if (act->kind != ACT_FILE || act->seat == match->terms.host || !match->waiting[act->seat])
        return false;
    return cut || !match_needs_cut(match, act->seat);
}

static const char *awaited_seats(struct arena *arena, const struct match *match)
{
    struct words seats = {0};
    for (int seat = 0; seat < match->terms.scenario->seat_count; seat++) {
        if (match->waiting[seat])
            words_add(
                arena, &seats,
                arena_format(arena, "%s (%s)", match->terms.scenario->seats[seat], match->waiting[seat]));
    }
    return words_join(arena, &seats, "and");
}

static bool may_replace_orders(const struct match *match, const struct act *act)
{
    struct decision decision;
    return game_decision(match->game, act->seat, &decision) && decision.optional && !match->game->held;
}

static void check_turn(const struct match *match, const struct act *act, struct diagnostics *diagnostics)
{
    const struct order *play = first_of_kind(match, act, VERB_PLAY);
    const char *seat = match->terms.scenario->seats[act->seat];
    const char *awaited = awaited_seats(diagnostics->arena, match);
    struct diagnostic *error = NULL;
    if (match->waiting[act->seat])
        return;
    if (act->seat == match->terms.host && act_has_orders(match, act)) {
        const struct order *first = play ? play : first_of_kind(match, act, VERB_STANDING);
        error = diagnose(diagnostics, first ? first->span : act->span,
                         "the host cannot give or change orders while another seat's form is out");
        error->help = "until it is answered, the host may only say, propose or resign";
    } else if (play && !may_replace_orders(match, act)) {
        error = diagnose(diagnostics, play->span, "it is not %s's turn", seat);
        error->help = "out of turn, a seat can say, propose, resign, and give standing orders and plans";
    }
    if (error)
        error->note = arena_format(diagnostics->arena, "the game waits for %s", awaited);
}

static void check_cut(const struct match *match, const struct act *act, const struct archive *archive,
                      struct diagnostics *diagnostics)
{
    const struct order *line = first_with_verb(act, VERB_CUT);
    const struct order *play = first_of_kind(match, act, VERB_PLAY);
    const char *cut = act_cut(diagnostics->arena, match, act);
    EACH (order, act->orders) {
        if (order->verb == VERB_CUT && order != line)
            diagnose(diagnostics, order->span, "a file has one cut, and this is a second");
    }
    if (!line && play && owes_cut(match, act->seat) && !first_with_verb(act, VERB_UNREADABLE))
        diagnose(diagnostics, play->span, "dice come next, and the game waits for your cut")->help =
            "add a line with the word 'cut' and then words of your own";
    if (!line || !cut || !match_faces_host(match, act->seat))
        return;
    if (text_width(cut) < SHORTEST_CUT)
        diagnose(diagnostics, line->span,
                 "this cut is too short: against a playing host it needs %d characters", SHORTEST_CUT)
            ->help = "write a few words that the host could not guess";
    else if (archive->cut_was_used(archive->context, cut))
        diagnose(diagnostics, line->span,
                 "this cut has been used in this game, so the host could foresee its dice")
            ->help = "write a few new words";
}

static void check_says_something(const struct match *match, const struct act *act,
                                 struct diagnostics *diagnostics)
{
    const bool cut_alone = act->orders.count == 1 && act->orders.items[0].verb == VERB_CUT;
    if (act->sealed_orders || act->sealed_talk ||
        (act->orders.count && (!cut_alone || owes_cut(match, act->seat))))
        return;
    diagnose(diagnostics, act->span,
             cut_alone ? "this block has a cut, but no orders" : "this block has no orders")
        ->help = owes_cut(match, act->seat)
                     ? "write a line with the word 'cut' and then words of your own"
                     : "write orders on lines with no # in front; to do nothing, write: done";
}

/* It rolls nothing, so it is the one thing that a playing host may enter for another seat. */
static bool is_forfeit(const struct act *act)
{
    return same_text(act->author, "deadline") && !act->sealed_orders && act->orders.count == 1 &&
           act_has_verb(act, VERB_RESIGN);
}

bool match_allows(const struct match *match, const struct act *act, const struct archive *archive,
                  struct diagnostics *diagnostics)
{
    const int errors = diagnostics->errors;
    if ((act->kind == ACT_START) != (match->entries == 0)) {
        diagnose(diagnostics, act->span, "a game starts once, with its first entry");
    } else if (act->kind == ACT_CORRECTION && match->terms.host != NONE) {
        diagnose(diagnostics, act->span,
                 "the host plays in this game, so a correction needs every seat's consent");
    } else if (act->kind == ACT_CORRECTION) {
        correction_allowed(match, act, archive, &act->correction, UMPIRE, act->span, diagnostics);
    } else if (act->kind == ACT_FILE && match_faces_host(match, act->seat) &&
               !same_text(act->author, "player") && !match->terms.practice &&
               !(is_forfeit(act) && match->waiting[act->seat])) {
        diagnose(diagnostics, act->span,
                 "the host plays in this game, so another seat's file needs its full ticket");
    } else if (act->kind == ACT_FILE &&
               (match->outcome.over || (match->game->position.resigned & VIEWER(act->seat)))) {
        check_out_of_play(match, act, archive, diagnostics);
    } else if (act->kind == ACT_FILE) {
        check_says_something(match, act, diagnostics);
        check_turn(match, act, diagnostics);
        check_dice_asked(match, act, archive, diagnostics);
        check_cut(match, act, archive, diagnostics);
        check_motions(match, act, archive, diagnostics);
    }
    if (act->kind == ACT_FILE)
        check_private_talk(match, act, archive, diagnostics);
    return diagnostics->errors == errors;
}
