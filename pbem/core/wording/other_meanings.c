/* Words that give legal orders, and yet may as well mean something else. */
#include "clause.h"

#include <string.h>

#include "bearings.h"
#include "descriptions.h"
#include "pbem/core/base/ascii.h"
#include "pbem/core/geometry/plane.h"

enum { STEM_LETTERS = 5 };

/* "Guns -> Picton" */
static bool sends_guns_to_the_enemy(struct outlook *outlook, const struct fitting *fitting,
                                    const struct candidate *candidate)
{
    bool is_so = fitting->toward && fitting->cast.goal_role == ROLE_TO && candidate->units.count &&
                 fitting->cast.goals.items[0]->kind == MENTION_UNITS &&
                 side_of(outlook, fitting->cast.goals.items[0]) == SIDE_OTHER;
    EACH (unit, candidate->units)
        is_so &= same_text(outlook_member(outlook, *unit)->piece->symbol, "artillery");
    return is_so;
}

/* Whether some words have the start of each word of a name, as "force marches" has of Forced March. */
static bool echoes(struct sentence *sentence, const char *words, const char *name)
{
    const char *said = grammar_key(sentence->arena, sentence->scenario, words, strlen(words));
    const struct words parts = words_split(sentence->arena, name, ' ');
    EACH (part, parts) {
        if (!strstr(said, grammar_key(sentence->arena, sentence->scenario, *part,
                                      (size_t)lesser((int)strlen(*part), STEM_LETTERS))))
            return false;
    }
    return true;
}

/* "II force marches to Huy", from one who holds that card. Returns its name, or NULL. */
static const char *card_in_verb(const struct clause_context *context, const struct frame *frame)
{
    const struct outlook *outlook = context->outlook;
    if (!frame->verb || frame->verb->value != SENSE_MOVE || frame->verb->end <= frame->first)
        return NULL;
    EACH (name, outlook->scenario->names) {
        const char *last = strrchr(name->text, ' ');
        const char *end =
            last ? frame->verb->key + greater(0, (int)strlen(frame->verb->key) - (int)strlen(last + 1)) : "";
        struct order play;
        if (last && ascii_starts_with(last + 1, end) &&
            echoes(context->sentence, words_between(context->sentence, frame->first, frame->verb->end),
                   name->text) &&
            order_parses(outlook->arena, outlook->scenario, outlook->seat,
                         arena_format(outlook->arena, "play %s", name->text), (struct span){0}, &play) &&
            outlook_allows(outlook, &play))
            return name->text;
    }
    return NULL;
}

static bool goes_back_after_turning(const struct outlook *outlook, const struct fitting *fitting,
                                    const struct candidate *candidate)
{
    bool has_turned = false;
    EACH (unit, candidate->units)
        has_turned |= (outlook->marks[*unit] & MARK_REVERSED) != 0;
    return has_turned && fitting->sense != SENSE_FACE && fitting->aim != AIM_NAMED &&
           fitting->heading.relative && fitting->heading.degrees == HALF_TURN;
}

/* "Foy to 0505 facing north. Soye to 0405 likewise": the order before has more to it than this one. */
static bool copies_too_little(const struct clause_context *context, const struct fitting *fitting,
                              const struct candidate *candidate)
{
    const struct outlook *outlook = context->outlook;
    const struct frame *frame = fitting->frame;
    const struct order *last = outlook->last_order;
    const bool says_same =
        has_key_among(context->sentence, frame->first, frame->aside, "same,likewise,ditto");
    if (!last || !candidate->orders.count || fitting->inherits || fitting->sense > SENSE_RETREAT ||
        fitting->sense == SENSE_OWN ||
        !(frame->likewise || (says_same && (fitting->claims & CLAIM_UNTURNED))))
        return false;
    const struct order *order = candidate->orders.items;
    bool lacks = frame->likewise && says_same && outlook->last_was_second;
    for (const struct term *term = last->terms; last->verb == order->verb && term < last->terms + last->count;
         term++)
        lacks |= order_value(order, term->slot, NONE) == NONE &&
                 !(fitting->shape.via && term->slot == fitting->shape.via->slot);
    return lacks;
}

/* "II to Huy, III to Visé with them" */
static bool sends_them_elsewhere(const struct outlook *outlook, const struct fitting *fitting)
{
    const struct mentions *actors = &fitting->cast.actors;
    const struct mention *last = actors->count ? actors->items[actors->count - 1] : NULL;
    return last && last->role == ROLE_WITH && mention_has(last, WORD_THEM) && fitting->sense == SENSE_MOVE &&
           fitting->cast.goals.count && outlook->last_goal.count &&
           outlook->last_goal_noun == place_noun(outlook->scenario);
}

/* The unit that these are to follow or join, if its own order is refused; or NULL. */
static const struct member *stuck_leader(struct outlook *outlook, const struct fitting *fitting)
{
    const struct mentions *goals = &fitting->cast.goals;
    if (!fitting->shape.goal || fitting->shape.goal->noun != place_noun(outlook->scenario) ||
        fitting->sense < SENSE_MOVE || fitting->sense > SENSE_FOLLOW ||
        (goals->count ? goals->items[0]->kind != MENTION_UNITS
                      : fitting->sense != SENSE_FOLLOW || !follows_the_units(outlook, fitting->frame)))
        return NULL;
    const struct mention them = {.words = WORD_BIT(WORD_THEM)};
    const struct members leaders = pieces_meant(outlook, goals->count ? goals->items[0] : &them, true);
    EACH (leader, leaders) {
        if (leader->unit != NONE && (outlook->marks[leader->unit] & MARK_STUCK))
            return leader;
    }
    return NULL;
}

/* In "Foy advances with Ney" each would go its own way, at its own pace, unless they stand together. */
static bool parts_company(struct outlook *outlook, const struct fitting *fitting,
                          const struct candidate *candidate)
{
    const struct mentions *actors = &fitting->cast.actors;
    if (actors->count != 2 || actors->items[1]->role != ROLE_WITH || candidate->units.count != 2 ||
        fitting->cast.goals.count || fitting->sense < SENSE_MOVE || fitting->sense > SENSE_RETREAT)
        return false;
    const struct piece *first = outlook_member(outlook, candidate->units.items[0])->piece;
    const struct piece *second = outlook_member(outlook, candidate->units.items[1])->piece;
    const struct piece *general = is_a_general(first) ? first : second;
    return is_a_general(first) != is_a_general(second) && general->place != NONE &&
           !piece_is_at(&outlook->scenario->board, general == first ? second : first, general->place);
}

struct problem other_meaning(const struct clause_context *context, const struct fitting *fitting,
                             const struct candidate *candidate)
{
    const struct frame *frame = fitting->frame;
    const char *verb = frame->verb ? frame->verb->key : "";
    if (candidate->leaders.count && is_cue(verb, CUE_KEEPS_UP))
        return (struct problem){"this may mean to stay, or to move to those units",
                                "write 'stays put', or 'follows' and their name", false};
    if (same_text(verb, "relieve") && context->outlook->has_orders &&
        (frame->there || (fitting->cast.goals.count && fitting->cast.goals.items[0]->kind == MENTION_UNITS)))
        return (struct problem){"this may mean where those units were, or where they have gone",
                                "name the place", false};
    if (sends_them_elsewhere(context->outlook, fitting) ||
        (fitting->sense == SENSE_FOLLOW && fitting->shape.goal && !fitting->cast.goals.count &&
         context->outlook->last_was_hold))
        return (struct problem){"it is not plain whom these units are to go with", "name them", false};
    if (fitting->aim == AIM_LOOK && frame->verb && has_key_at(context->sentence, frame->verb->end, "on,upon"))
        return (struct problem){"this may mean to turn, or to fight",
                                "write 'faces', 'fires at' or 'attacks'", false};
    const struct member *leader = stuck_leader(context->outlook, fitting);
    if (leader)
        return (struct problem){
            arena_format(context->outlook->arena,
                         "it is not known where %s will be, since its own order is refused",
                         leader->piece->name),
            "give this order again with the mended one", true};
    if (parts_company(context->outlook, fitting, candidate))
        return (struct problem){"the general is not with these troops, and would ride off by himself",
                                "move the troops, and then write that he joins them", true};
    if (is_cue(verb, CUE_SLIGHTLY) && frame->amount == NONE && !fitting->cast.goals.count &&
        head_tier(context->outlook->scenario, fitting->verb, "move,advance") != NONE)
        return (struct problem){"this order does not say how far", "give a distance, or a place", true};
    if (goes_back_after_turning(context->outlook, fitting, candidate))
        return (struct problem){"it is not plain which way is back, for a unit that has just turned round",
                                "write 'forward', or give a point of the compass", false};
    if (copies_too_little(context, fitting, candidate))
        return (struct problem){"it is not plain how much of the order before is meant for these units too",
                                "write out all that they are to do", true};
    const char *card = card_in_verb(context, frame);
    if (card)
        return (struct problem){
            arena_format(context->outlook->arena, "this may mean to play %s, or only to move", card),
            arena_format(context->outlook->arena, "write 'play %s' above it; or write just 'move'", card),
            false};
    if (sends_guns_to_the_enemy(context->outlook, fitting, candidate))
        return (struct problem){"this may mean to fire, or to move", "write 'fire at', or 'toward'", false};
    return (struct problem){0};
}
