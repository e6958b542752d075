/* Who is to carry out an order: those who are named, those of the order before, or the only ones who can. */
#include "drafting.h"

#include <string.h>

#include "bearings.h"
#include "descriptions.h"
#include "left_out.h"
#include "pbem/core/geometry/plane.h"
#include "pbem/core/orders/choices.h"

bool fights_there(const struct drafting *drafting, int32_t unit)
{
    const struct fitting *fitting = drafting->fitting;
    struct outlook *outlook = drafting->outlook;
    const struct element *goal = fitting->shape.goal;
    /* An attack with no way to go by is no move, and must be ordered wherever its units are. */
    if (fitting->sense != SENSE_ATTACK || !fitting->shape.via || !goal ||
        goal->noun != place_noun(outlook->scenario) || drafting->draft.slots[goal->slot].count != 1 ||
        fitting->cast.via.count || !outlook_takes(outlook, fitting->verb) ||
        head_tier(outlook->scenario, fitting->verb, "attack") == NONE ||
        (outlook->marks[unit] & MARK_ORDERED))
        return false;
    const int32_t place = drafting->draft.slots[goal->slot].items[0];
    const struct piece *piece = outlook_member(outlook, unit)->piece;
    return piece->seat == outlook->seat && piece_is_at(&outlook->scenario->board, piece, place) &&
           has_enemy(outlook, place) && could_act(outlook, unit);
}

/* Each unit may advance only where it has won. */
static bool follows_a_battle(const struct outlook *outlook, int verb)
{
    return outlook->scenario->rules->phase_names && head_tier(outlook->scenario, verb, "advance") == 0;
}

/* A group's move has all who are free to move, and so is refused if one of them cannot go that way, while
 * "everyone attacks Huy" means those who can. */
static bool is_able(const void *context, int32_t unit, bool whatever_the_goal)
{
    const struct drafting *drafting = context;
    const struct fitting *fitting = drafting->fitting;
    const struct outlook *outlook = drafting->outlook;
    const bool arrives = fitting->sense >= SENSE_MOVE && fitting->sense <= SENSE_RETREAT &&
                         fitting->aim == AIM_NAMED && !fitting->toward &&
                         !follows_a_battle(outlook, fitting->verb);
    const bool moves = fitting->sense >= SENSE_MOVE && fitting->sense <= SENSE_FOLLOW &&
                       outlook_takes(outlook, fitting->verb) &&
                       head_tier(outlook->scenario, fitting->verb, "move,march,advance") != NONE;
    const struct piece *piece = outlook_member(drafting->outlook, unit)->piece;
    if (moves && piece->on_board && !is_a_general(piece) && is_free_to_move(outlook, unit))
        return true;
    const struct draft draft =
        with_actors(drafting, arrives || whatever_the_goal ? (struct draft){0} : drafting->draft,
                    (struct value_list){&unit, 1, 1});
    const struct order order = order_from(drafting, &draft);
    return fights_there(drafting, unit) ||
           (outlook_takes(outlook, fitting->verb) &&
            can_be_finished(&(struct trial){&outlook->game->position, outlook->seat, &order, NULL}));
}

bool is_one_stack(struct outlook *outlook, const struct value_list *units)
{
    const int place = outlook_member(outlook, units->items[0])->piece->place;
    EACH (unit, *units) {
        if (units->count > 1 && (place == NONE || outlook_member(outlook, *unit)->piece->place != place))
            return false;
    }
    return true;
}

const struct problem WRITER_OR_UNIT = {"'I' could be you, or the unit of that name",
                                       "put the verb first, and name the units", true};

int32_t may_be_a_unit(const struct clause_context *context, const struct frame *frame)
{
    struct outlook *outlook = context->outlook;
    if (!frame->pronoun || !same_text(frame->pronoun->key, "i") || !outlook->sighted)
        return NONE;
    EACH (member, *outlook_roster(outlook)) {
        if (member->piece->seat == outlook->seat && member->unit != NONE &&
            label_has(outlook->scenario, member->piece->label, "i") && could_act(outlook, member->unit))
            return member->unit;
    }
    return NONE;
}

/* With nobody named, it must be plain who is meant. */
static struct party party_implied(const struct drafting *drafting, struct call call)
{
    struct outlook *outlook = drafting->outlook;
    const struct fitting *fitting = drafting->fitting;
    const struct frame *frame = fitting->frame;
    const struct mention everyone = {
        .first = frame->first, .end = frame->end, .words = WORD_BIT(WORD_ALL), .plural = true};
    call.actors = (struct mentions){{&everyone}, 1};
    call.keeps_groups = false;
    struct party party = party_of(outlook, drafting->context->sentence, &call);
    const bool together = fitting->sense <= SENSE_FIRE && fitting->sense != SENSE_OWN;
    if (!outlook->sighted || party.problem.message || !party.units.count)
        party.problem = (struct problem){outlook->sighted ? "no unit can be given this order now"
                                                          : "this order does not say which units are meant",
                                         "name the units", false};
    else if (party.units.count > 1 && values_have(&party.units, may_be_a_unit(drafting->context, frame)))
        party.problem = WRITER_OR_UNIT;
    else if (party.units.count > 1 && !frame->each && !(together && is_one_stack(outlook, &party.units)))
        party.problem =
            (struct problem){"this order does not say which units are meant",
                             arena_format(outlook->arena, "name them, or write 'everyone': it could be %s",
                                          units_in_words(outlook, &party.units, "or")),
                             true};
    party.unable.count = frame->each ? party.unable.count : 0;
    return party;
}

/* A verb such as `stand` speaks for all the units at issue, so it does not do for some of them. */
static struct party party_at_issue(const struct drafting *drafting, struct call call)
{
    struct outlook *outlook = drafting->outlook;
    const struct value_list at_issue = units_at_issue(outlook);
    call.is_able = NULL;
    const struct mentions *goals = &drafting->fitting->cast.goals;
    const struct phrase *where =
        drafting->fitting->sense == SENSE_HOLD && goals->count ? goals->items[0]->name : NULL;
    struct party party = party_of(outlook, drafting->context->sentence, &call);
    bool agrees = true;
    EACH (unit, at_issue) {
        agrees &= !call.actors.count || values_have(&party.units, *unit);
        if (where &&
            !piece_is_at(&outlook->scenario->board, outlook_member(outlook, *unit)->piece, where->value))
            party.problem = (struct problem){"that is not where these units are",
                                             "to go there, say so; to stay, name no place", false};
    }
    for (int i = 0; i < call.actors.count; i++) {
        const struct phrase *name = call.actors.items[i]->name;
        agrees &= !name || (at_issue.count &&
                            (values_have(&at_issue, name->value) || !outlook_member(outlook, name->value)));
    }
    if (call.actors.count && (!agrees || call.excepts.count) && !party.problem.message)
        party.problem =
            (struct problem){"this order can only be given to all the units that the question is about",
                             "leave out the names, or write it as the form shows", false};
    return (struct party){.units = at_issue, .problem = party.problem};
}

/* After "Foy to 0505, Soye to 0405." the next sentence's "They" are both, unless the last has a name such as
 * Hussars. */
static bool sums_up_sentence(const struct drafting *drafting, int token)
{
    struct sentence *sentence = drafting->context->sentence;
    const struct value_list *last = &drafting->outlook->last_actors;
    const struct member *member = last->count == 1 ? outlook_member(drafting->outlook, last->items[0]) : NULL;
    const struct frame *frame = drafting->fitting->frame;
    if (member && same_text(sentence->tokens.items[token].key, "they") &&
        has_key_among(sentence, token, frame->aside, "together"))
        return true;
    bool is_so = member && !has_a_plural_name(member->piece) &&
                 same_text(sentence->tokens.items[token].key, "they") && starts_sentence(sentence, token);
    for (int i = 1; is_so && i < token; i++)
        is_so = !sign_before(sentence, i, ".!;");
    return is_so;
}

/* In "Soye 0405, guns 0505 fire Picton", with no comma or "and" before the verb, only the guns fire. */
static bool is_for_the_guns(const struct drafting *drafting)
{
    struct sentence *sentence = drafting->context->sentence;
    const struct value_list *last = &drafting->outlook->last_actors;
    const struct member *member = last->count == 1 ? outlook_member(drafting->outlook, last->items[0]) : NULL;
    int token = drafting->fitting->frame->first;
    token -= same_text(sentence->tokens.items[token - 1].key, "to");
    return member && same_text(member->piece->symbol, "artillery") &&
           phrase_of_kind(sentence, token - 1, WORD_NAME) &&
           !has_key_among(sentence, token - 4, token - 1, "and");
}

/* As Soye is in "Foy joins Soye, and they attack". */
static bool is_joined_before(const struct drafting *drafting, int32_t unit)
{
    struct sentence *sentence = drafting->context->sentence;
    bool is_named = false;
    for (int token = drafting->fitting->frame->first - 1; token >= 0 && !drafting->fitting->inherits;
         token--) {
        const struct phrase *name = phrase_of_kind(sentence, token, WORD_NAME);
        const struct phrase *verb = phrase_of_kind(sentence, token, WORD_VERB);
        is_named |= name && name->noun == unit_noun(sentence->scenario) && name->value == unit;
        if (verb && !name)
            return is_named && verb->value >= SENSE_MOVE && verb->value <= SENSE_FOLLOW;
    }
    return false;
}

/* In "Foy to 0505, Soye to 0405, and attack Picton" it may be Soye that attacks, or both. */
static struct party party_from_before(const struct drafting *drafting, const struct call *call)
{
    struct outlook *outlook = drafting->outlook;
    const struct frame *frame = drafting->fitting->frame;
    const char *word = drafting->context->sentence->tokens.items[call->actors.items[0]->first].key;
    const bool is_one = drafting->fitting->inherits
                            ? !frame->verb || frame->verb->form == FORM_THIRD_PERSON ||
                                  drafting->context->before < 2 || is_for_the_guns(drafting)
                            : !after_prefix(word, "the") && !same_text(word, "together");
    struct mention them = *call->actors.items[0];
    them.plural |= sums_up_sentence(drafting, them.first);
    struct call whole = *call;
    whole.actors.items[0] = &them;
    struct party party = party_of(outlook, drafting->context->sentence, &whole);
    /* "II holds, attack Liège" */
    if (drafting->fitting->inherits && outlook->last_was_hold && drafting->fitting->sense == SENSE_ATTACK &&
        frame->verb && frame->verb->form == FORM_PLAIN &&
        token_is_comma(&drafting->context->sentence->tokens.items[frame->first - 1]))
        party.problem = (struct problem){"this order does not say which units are meant",
                                         "name every unit that takes part", true};
    EACH (member, *outlook_roster(outlook)) {
        if (!is_one && !party.problem.message && member->unit != NONE &&
            (!drafting->fitting->inherits || values_have(&outlook->listed, member->unit)) &&
            ((outlook->marks[member->unit] & MARK_NAMED) || is_joined_before(drafting, member->unit)) &&
            !call->actors.items[0]->number && !values_have(&party.units, member->unit) &&
            (!outlook->sighted || is_able(drafting, member->unit, false)))
            party.problem = (struct problem){
                "this order does not say which units are meant",
                arena_format(outlook->arena, "name them: it could be %s, with or without %s",
                             units_in_words(outlook, &party.units, "and"), member->piece->name),
                true};
    }
    return party;
}

static bool troops_have_orders(struct outlook *outlook, int32_t command)
{
    bool have = true;
    EACH (member, *outlook_roster(outlook)) {
        if (member->piece->on_board && !is_a_general(member->piece) &&
            outlook_covers(outlook, command, member->unit))
            have &= (outlook->marks[member->unit] & (MARK_ORDERED | MARK_LEFT)) != 0;
    }
    return have && outlook->has_orders;
}

/* Whether the last order was for some of a command's troops. */
static bool were_of_command(struct outlook *outlook, int32_t command)
{
    EACH (member, *outlook_roster(outlook)) {
        EACH (name, outlook->last_actors) {
            if (*name != command && outlook_covers(outlook, *name, member->unit) &&
                outlook_covers(outlook, command, member->unit))
                return true;
        }
    }
    return false;
}

/* Where a command goes by its general's name, "Grant goes to D22" may mean the man. "Grant rides to D22"
 * does, unless his troops ride too; and so does any move after they have all had their orders. */
static struct party party_named(const struct drafting *drafting, const struct call *call)
{
    struct outlook *outlook = drafting->outlook;
    const struct fitting *fitting = drafting->fitting;
    const struct mention *first = call->actors.items[0];
    struct party party = party_of(outlook, drafting->context->sentence, call);
    /* "Berlier to 1008 and attack Rezende with Barbot" may mean Berlier too, as may "and Barbot attack". */
    const struct phrase *verb = fitting->frame->verb;
    const bool may_join =
        verb && drafting->context->may_inherit &&
        (first->role == ROLE_WITH ||
         (first->role == ROLE_OBJECT && fitting->sense == SENSE_ATTACK && fitting->cast.goals.count &&
          fitting->cast.goals.items[0]->first < first->first) ||
         (fitting->sense == SENSE_ATTACK && verb->form == FORM_PLAIN && !is_cue(verb->key, CUE_AGAINST) &&
          party.units.count == 1 && !outlook->has_attacked && verb->end == first->end + 1 &&
          has_key_among(drafting->context->sentence, first->first - 1, first->first, "and")));
    for (int i = 0; may_join && !party.problem.message && i < outlook->last_actors.count; i++) {
        const int32_t unit = outlook->last_actors.items[i];
        if (!values_have(&party.units, unit) && is_able(drafting, unit, false))
            party.problem = (struct problem){"this order does not say which units are meant",
                                             "name every unit that takes part", true};
    }
    if (!first->name || !is_plain_name(first) || first->words ||
        first->name->noun != unit_noun(outlook->scenario) || outlook_member(outlook, first->name->value))
        return party;
    const struct frame *frame = fitting->frame;
    bool is_personal = frame->verb && is_cue(frame->verb->key, CUE_PERSONAL);
    /* Only troops march, form up or face. */
    is_personal |=
        fitting->sense == SENSE_MOVE &&
        (fitting->cast.goal_role == ROLE_TO || (fitting->cast.goal_role == ROLE_OBJECT && !frame->verb)) &&
        call->actors.count == 1 && !frame->manner_count && !frame->facing.given && !fitting->cast.faces &&
        !(frame->verb && after_prefix(frame->verb->key, "march"));
    const struct members goals =
        fitting->cast.goals.count && fitting->cast.goals.items[0]->kind == MENTION_UNITS
            ? pieces_meant(outlook, fitting->cast.goals.items[0], true)
            : (struct members){0};
    bool goes_to_his_own = false;
    EACH (goal, goals)
        goes_to_his_own |= outlook_covers(outlook, first->name->value, goal->unit);
    is_personal |= goes_to_his_own;
    const char *name =
        scenario_name(outlook->scenario, outlook->arena, first->name->noun, first->name->value);
    bool rides = frame->verb && is_cue(frame->verb->key, CUE_RIDES) && call->actors.count == 1 &&
                 !call->excepts.count && !call->from && !frame->manner_count && !first->name->possessive;
    EACH (member, *outlook_roster(outlook))
        rides &= !same_text(member->piece->symbol, "cavalry") ||
                 !outlook_covers(outlook, first->name->value, member->unit);
    /* "2nd Brigade to the hill, Grant with them"; "Grant joins 2nd Brigade" */
    const bool follows_his_own =
        call->actors.count == 1 && !first->name->possessive &&
        (fitting->cast.goals.count
             ? goes_to_his_own && frame->verb && is_cue(frame->verb->key, CUE_ACCOMPANIES)
             : fitting->sense == SENSE_FOLLOW && were_of_command(outlook, first->name->value));
    is_personal |= follows_his_own;
    const bool is_alone = rides || follows_his_own ||
                          (call->actors.count == 1 && troops_have_orders(outlook, first->name->value));
    EACH (member, *outlook_roster(outlook)) {
        if (!is_personal || !is_a_general(member->piece) || !after_prefix(member->piece->name, name))
            continue;
        if (is_alone && member->unit != NONE) {
            const struct value_list alone = one_value(outlook->arena, member->unit);
            return (struct party){.names = alone, .units = alone};
        }
        party.problem = (struct problem){
            arena_format(outlook->arena, "%s may mean the general or his command", name),
            arena_format(outlook->arena, "write '%s' or '%s's command'", member->piece->name, name), true};
    }
    return party;
}

struct party find_party(const struct drafting *drafting)
{
    const struct fitting *fitting = drafting->fitting;
    const struct element *actor = fitting->shape.actor;
    const struct frame *frame = fitting->frame;
    struct call call = {with_generals_alone(drafting->outlook, &fitting->cast.actors),
                        fitting->cast.excepts,
                        frame->from,
                        is_able,
                        drafting,
                        fitting->sense >= SENSE_MOVE && fitting->sense <= SENSE_FOLLOW && actor &&
                            actor->list,
                        fitting->sense == SENSE_FIRE};
    const struct mention them = {.first = frame->first, .end = frame->end, .words = WORD_BIT(WORD_THEM)};
    if (fitting->inherits)
        call.actors = (struct mentions){{&them}, 1};
    const unsigned words = call.actors.count ? call.actors.items[0]->words : 0;
    const struct mention those_asked = {.first = frame->first,
                                        .end = frame->end,
                                        .words = (words & ~WORD_BIT(WORD_THEM)) | WORD_BIT(WORD_ALL),
                                        .number = call.actors.count ? call.actors.items[0]->number : 0,
                                        .plural = true};
    if (call.actors.count == 1 && (words & WORD_BIT(WORD_THEM)) && !drafting->outlook->last_actors.count &&
        (!outlook_takes_done(drafting->outlook) || (words & WORD_BIT(WORD_ALL))))
        call.actors.items[0] = &those_asked;
    else if (actor && (words & WORD_BIT(WORD_THEM)))
        return party_from_before(drafting, &call);
    if (actor && call.actors.count)
        return party_named(drafting, &call);
    if (actor && (frame->from || !(fitting->shape.optional & SLOT_BIT(actor->slot)) ||
                  (fitting->sense == SENSE_ATTACK && fitting->aim == AIM_NAMED)))
        return party_implied(drafting, call);
    return call.actors.count || fitting->aim >= AIM_HEADING || fitting->sense == SENSE_HOLD
               ? party_at_issue(drafting, call)
               : (struct party){0};
}

void take_in_company(const struct drafting *drafting, struct party *party)
{
    struct outlook *outlook = drafting->outlook;
    const struct fitting *fitting = drafting->fitting;
    if (!fitting->shape.actor || !fitting->shape.actor->list || fitting->sense > SENSE_FORM ||
        fitting->pairs || fitting->cast.faces || party->problem.message)
        return;
    int terms = 0;
    for (int slot = 0; slot < MAX_SLOTS; slot++)
        terms += drafting->draft.slots[slot].count;
    for (int i = 0; i < party->unable.count && terms + party->names.count < ORDER_MAX_TERMS; i++) {
        const int32_t unit = party->unable.items[i];
        if (values_have(&party->units, unit) || is_outside_all(outlook, unit) ||
            is_a_general(outlook_member(outlook, unit)->piece))
            continue;
        *LIST_ADD(outlook->arena, party->names) = unit;
        const struct draft draft = with_actors(drafting, drafting->draft, party->names);
        const struct order order = order_from(drafting, &draft);
        if (outlook_allows(outlook, &order)) {
            *LIST_ADD(outlook->arena, party->units) = unit;
            i = NONE; /* it may have made room for one before it */
        } else {
            party->names.count--;
        }
    }
}

/* "wheel left to face west" */
static bool turns_as_said(const struct fitting *fitting, const struct piece *piece)
{
    const struct frame *frame = fitting->frame;
    if (fitting->sense != SENSE_FACE || !frame->facing.given || !frame->heading.given)
        return true;
    const int turn = plane_normal(frame->facing.degrees - piece->facing);
    return piece->facing != NONE && turn &&
           (turn == HALF_TURN || (frame->heading.degrees % HALF_TURN &&
                                  (turn < HALF_TURN) == (frame->heading.degrees < HALF_TURN)));
}

bool party_suits(const struct drafting *drafting, const struct party *party)
{
    const struct fitting *fitting = drafting->fitting;
    const struct scenario *scenario = drafting->outlook->scenario;
    bool picked = fitting->cast.actors.count || fitting->inherits;
    for (int i = 0; i < fitting->cast.actors.count; i++)
        picked &= fitting->cast.actors.items[i]->name || fitting->cast.actors.items[i]->label ||
                  fitting->cast.actors.items[i]->arm;
    if (fitting->suits == SUITS_GUNS && (!picked || !party->units.count))
        return false;
    EACH (unit, party->units) {
        const struct piece *piece = outlook_member(drafting->outlook, *unit)->piece;
        const bool flies = tier_in("fighter,bomber", piece->symbol ? piece->symbol : "") != NONE;
        const bool whole = piece->strength == piece->full_strength;
        if ((fitting->frame->needs_north && piece->facing != 0) || !turns_as_said(fitting, piece) ||
            (fitting->suits == SUITS_GUNS && !flies && !same_text(piece->symbol, "artillery")) ||
            (fitting->suits == SUITS_WAITING && !flies &&
             (piece->on_board || (piece->full_strength && !piece->strength))) ||
            (fitting->tier && !flies && head_tier(scenario, fitting->verb, "fly") != NONE))
            return false;
        /* A counter's other side is a step less or a step more, and never no counter at all. */
        if (fitting->sense == SENSE_FLIP && head_tier(scenario, fitting->verb, "lose,reduce,hit") != NONE &&
            (piece->strength < 2 || (!whole && piece->full_strength < 3)))
            return false;
    }
    return true;
}
