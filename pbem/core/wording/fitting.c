/* Matches a frame to a verb's pattern, by the words alone. Whatever the frame says must find a slot. */
#include "aiming.h"

#include <string.h>

#include "index.h"
#include "pbem/core/geometry/plane.h"

enum { SMALL_QUESTION = 3, FEWEST_BARE_YARDS = 20, COMPASS_STEP = 45 };

static const char ATTACK_HEADS[] = "attack,charge";
static const char FIRE_HEADS[] = "fire,bombard";

bool verb_starts(const struct fitting *fitting, const struct outlook *outlook, const char *heads)
{
    return head_tier(outlook->scenario, fitting->verb, heads) != NONE;
}

/* Whether units could be given an order that starts so: now, or if that is not known, ever. */
static bool has_verb_for_units(const struct outlook *outlook, const char *heads)
{
    const struct ruleset *rules = outlook->scenario->rules;
    for (int verb = 0; verb < rules->verb_count; verb++) {
        if ((outlook->sighted ? outlook_takes(outlook, verb) : rules->verbs[verb].kind == VERB_PLAY) &&
            head_tier(outlook->scenario, verb, heads) != NONE && shape_of(outlook->scenario, verb).actor)
            return true;
    }
    return false;
}

bool is_small_question(const struct outlook *outlook)
{
    int count = 0;
    for (int verb = 0; verb < outlook->scenario->rules->verb_count; verb++)
        count += outlook->scenario->rules->verbs[verb].kind == VERB_PLAY && outlook_takes(outlook, verb);
    return count && count <= SMALL_QUESTION;
}

/* ---- The verb ---- */

/* As against a move that may also be called so. */
static bool is_march(const struct scenario *scenario, int verb)
{
    return head_tier(scenario, verb, "march") != NONE && head_tier(scenario, verb, "move") == NONE;
}

bool has_road_march(const struct scenario *scenario)
{
    bool has = false;
    for (int verb = 0; verb < scenario->rules->verb_count; verb++)
        has |= is_march(scenario, verb);
    return has;
}

/* "by road" is filler, unless the rules have an order for it. */
static bool goes_by_road(const struct clause_context *context, const struct frame *frame)
{
    const enum sense sense = frame_sense(frame);
    bool is_in_a_name = false;
    for (int i = 0; i < frame->count; i++)
        is_in_a_name |=
            has_key_among(context->sentence, frame->mentions[i].first, frame->mentions[i].end, "road");
    return sense >= SENSE_MOVE && sense <= SENSE_FOLLOW && !is_in_a_name && !frame->manner_count &&
           has_key_among(context->sentence, frame->first, frame->aside, "road") &&
           has_road_march(context->outlook->scenario);
}

static bool is_bare(const struct frame *frame)
{
    for (int i = 0; i < frame->count; i++) {
        if (frame->mentions[i].role != ROLE_SUBJECT || frame->mentions[i].kind != frame->mentions[0].kind)
            return false;
    }
    return !frame->verb && frame->count && !frame->heading.given && !frame->facing.given && !frame->measure &&
           !frame->manner_count && !frame->there && !frame->likewise;
}

/* In "keep Zeppelins and Sabotage" the second has the verb of the first. */
static bool continues_a_list_of_cards(const struct clause_context *context, const struct frame *frame)
{
    struct sentence *sentence = context->sentence;
    const struct order *last = context->outlook->last_played;
    for (int token = frame->first - 1; token >= 0 && !starts_sentence(sentence, token + 1); token--) {
        const struct phrase *name = phrase_of_kind(sentence, token, WORD_NAME);
        if (name && name->noun == frame->mentions[0].name->noun &&
            after_boundary(sentence, name->end) == frame->first)
            return !last || last->terms[0].value != name->value;
    }
    return false;
}

static int tier_with_no_verb(const struct clause_context *context, struct fitting *fitting)
{
    const struct outlook *outlook = context->outlook;
    const struct frame *frame = fitting->frame;
    const enum role role = fitting->cast.goal_role;
    if (verb_starts(fitting, outlook, "fire,bombard,aim,skirmish,attack,charge"))
        fitting->sense = SENSE_FIRE;
    if (is_bare(frame)) {
        const bool plays = fitting->cast.things.count && verb_starts(fitting, outlook, "play") &&
                           !continues_a_list_of_cards(context, frame);
        const bool has_slot = (!fitting->cast.actors.count || fitting->shape.actor) &&
                              !(frame->mentions[0].words & WORD_BIT(WORD_THEM));
        return !frame->has_chat && (!frame->pronoun || same_text(frame->pronoun->key, "ichoose")) &&
                       (plays || (has_slot && context->whole_line && is_small_question(outlook))) &&
                       outlook_takes(outlook, fitting->verb)
                   ? 1
                   : NONE;
    }
    const bool placed = role == ROLE_AT;
    const char *heads = fitting->sense == SENSE_TAKE   ? "lose,reduce,hit"
                        : fitting->sense == SENSE_FACE ? "face,turn"
                        : placed                       ? "deploy,place,fly,fire,bombard,play"
                        : role != ROLE_NONE || frame->heading.given || frame->there ? no_verb.means
                        : frame->manner_count                                       ? "form"
                                                                                    : "";
    if (verb_starts(fitting, outlook, FIRE_HEADS) && !is_small_question(outlook))
        fitting->suits = SUITS_GUNS;
    const int tier = head_tier(outlook->scenario, fitting->verb, heads);
    return tier == NONE ? NONE : tier + 1;
}

/* Fire is no attack, and a march by road no move, where the units could do either. */
static bool may_stand_in(const struct outlook *outlook, struct fitting *fitting)
{
    const enum sense sense = fitting->sense;
    const bool crosses =
        (sense == SENSE_ATTACK && verb_starts(fitting, outlook, "fire,bombard,fight")) ||
        (sense == SENSE_FIRE && fitting->frame->verb && verb_starts(fitting, outlook, ATTACK_HEADS));
    if (crosses && has_verb_for_units(outlook, sense == SENSE_ATTACK ? ATTACK_HEADS : FIRE_HEADS))
        fitting->suits = SUITS_GUNS;
    /* Only a march by road keeps up with one, and none with a move. */
    if (sense == SENSE_FOLLOW && outlook->last_order &&
        (is_march(outlook->scenario, outlook->last_order->verb) ||
         (is_march(outlook->scenario, fitting->verb) &&
          (!fitting->cast.goals.count ||
           (fitting->frame->verb && is_cue(fitting->frame->verb->key, CUE_ACCOMPANIES) &&
            !outlook->has_marched)))))
        return fitting->verb == outlook->last_order->verb;
    const char *means = fitting->frame->verb ? fitting->frame->verb->means : no_verb.means;
    if (verb_starts(fitting, outlook, "march,deploy,place") && !verb_starts(fitting, outlook, "move") &&
        tier_in(means, "move") == 0 && fitting->cast.goal_role != ROLE_AT &&
        has_verb_for_units(outlook, "move"))
        fitting->suits = SUITS_WAITING;
    return !crosses || fitting->shape.actor || tier_in(means, "fight") == 0;
}

static int tier_of(const struct clause_context *context, struct fitting *fitting)
{
    const struct outlook *outlook = context->outlook;
    const struct phrase *verb = fitting->frame->verb;
    if (goes_by_road(context, fitting->frame))
        return is_march(outlook->scenario, fitting->verb) ? 0 : NONE;
    const bool loses = fitting->sense >= SENSE_LOSE && fitting->sense <= SENSE_FLIP;
    if (verb && !loses && verb_starts(fitting, outlook, "lose,eliminate"))
        return NONE;
    if (verb && key_index(&fitting->shape.pattern->elements.items[0], verb->key) != NONE)
        return 0;
    int tier =
        verb ? head_tier(outlook->scenario, fitting->verb, verb->means) : tier_with_no_verb(context, fitting);
    tier += verb && tier != NONE;
    /* "forward" is what `advance` says. */
    if (tier != NONE && fitting->heading.relative && !fitting->heading.degrees && !fitting->shape.goal &&
        !fitting->shape.direction && verb_starts(fitting, outlook, "advance"))
        return 1;
    return tier != NONE && may_stand_in(outlook, fitting) ? tier : NONE;
}

/* ---- Slots that need no position ---- */

void fill_slot(const struct outlook *outlook, struct fitting *fitting, const struct element *element,
               int32_t value)
{
    *LIST_ADD(outlook->arena, fitting->draft.slots[element->slot]) = value;
}

int32_t direction_value(const struct outlook *outlook, const struct element *element, int degrees,
                        bool nearly)
{
    static const char *const points[] = {"north", "northeast", "east", "southeast",
                                         "south", "southwest", "west", "northwest"};
    const char *point = points[plane_nearest_compass(degrees) / COMPASS_STEP];
    if (element->kind == ELEMENT_NOUN && outlook->scenario->rules->nouns[element->noun].read)
        return outlook_id(outlook, element->noun, arena_format(outlook->arena, "%d", degrees));
    if (degrees % COMPASS_STEP && !nearly)
        return NONE;
    return element->kind == ELEMENT_CHOICE ? key_index(element, point)
                                           : outlook_id(outlook, element->noun, point);
}

static bool fill_manner(const struct outlook *outlook, struct fitting *fitting, const char *key)
{
    const struct pattern *pattern = fitting->shape.pattern;
    for (int i = 1; i < pattern->elements.count; i++) {
        const struct element *element = &pattern->elements.items[i];
        if (key_index(element, key) == NONE)
            continue;
        if (element->kind != ELEMENT_CHOICE)
            return true;
        fill_slot(outlook, fitting, element, key_index(element, key));
        return fitting->draft.slots[element->slot].count == 1;
    }
    return false;
}

static bool fill_thing(const struct outlook *outlook, struct fitting *fitting, const struct mention *thing)
{
    EACH (element, fitting->shape.pattern->elements) {
        if (element->kind == ELEMENT_NOUN && element->noun == thing->name->noun) {
            fill_slot(outlook, fitting, element, thing->name->value);
            /* "take a card from fox" is not "give", whatever the verb. */
            const bool is_for = key_index(element - 1, "for") != NONE;
            const bool is_first =
                element[-1].kind != ELEMENT_WORDS || element - 1 == fitting->shape.pattern->elements.items;
            const bool agrees =
                fitting->sense == SENSE_SUBTRACT
                    ? (is_for ? thing->role == ROLE_TOWARD : thing->role != ROLE_TO)
                    : (thing->role == ROLE_FROM) == (key_index(element - 1, "from") != NONE) &&
                          (is_first || thing->role != ROLE_SUBJECT);
            return agrees && (element->list || fitting->draft.slots[element->slot].count == 1);
        }
    }
    return false;
}

/* Only a pattern that has a slot for them can hold the writer to them. */
static bool fill_odds(const struct outlook *outlook, struct fitting *fitting)
{
    EACH (element, fitting->shape.pattern->elements) {
        if (element->kind != ELEMENT_NOUN ||
            !same_text(outlook->scenario->rules->nouns[element->noun].key, "strengths"))
            continue;
        const int32_t odds = outlook_id(outlook, element->noun, fitting->frame->odds);
        fill_slot(outlook, fitting, element, odds);
        return odds != NONE;
    }
    return false;
}

static bool fill_details(const struct outlook *outlook, struct fitting *fitting)
{
    const struct frame *frame = fitting->frame;
    const struct cast *cast = &fitting->cast;
    /* After two attacks, "Advance if we win" may be meant for both. */
    bool fits = ((!cast->via.count && !frame->closes_in) || fitting->shape.via) &&
                !(frame->has_afterthought && outlook->has_attacked) &&
                (!frame->odds || fill_odds(outlook, fitting));
    for (int i = 0; fits && i < cast->via.count; i++)
        fill_slot(outlook, fitting, fitting->shape.via, cast->via.items[i]->name->value);
    for (int i = 0; fits && i < frame->manner_count; i++) {
        const bool has_slot = fill_manner(outlook, fitting, frame->manners[i]);
        const bool is_claim =
            !has_slot && same_text(frame->manners[i], "flank") && fitting->sense == SENSE_ATTACK;
        fitting->claims |= is_claim ? CLAIM_FLANK : 0;
        const bool is_plain = same_text(frame->manners[i], "alone") && fitting->sense == SENSE_ATTACK &&
                              cast->actors.count == 1 && is_plain_name(cast->actors.items[0]) &&
                              !cast->actors.items[0]->words;
        fits = has_slot || is_claim || is_plain;
    }
    for (int i = 0; fits && i < cast->things.count; i++)
        fits = fill_thing(outlook, fitting, cast->things.items[i]);
    if (cast->actors.count && (cast->actors.items[0]->words & WORD_BIT(WORD_HIMSELF)))
        fill_manner(outlook, fitting, "alone");
    if (!fits || fitting->sense == SENSE_FACE || (!frame->facing.given && !cast->faces))
        return fits;
    if (!fitting->shape.facing || cast->faces)
        return fitting->shape.facing && cast->goal_role != ROLE_TOWARD && cast->goals.count == 1 &&
               cast->goals.items[0]->kind == MENTION_PLACE;
    const int32_t facing = frame->facing.relative ? NONE
                                                  : direction_value(outlook, fitting->shape.facing,
                                                                    frame->facing.degrees, false);
    fill_slot(outlook, fitting, fitting->shape.facing, facing);
    return facing != NONE;
}

static bool fill_amount(const struct outlook *outlook, struct fitting *fitting)
{
    const struct frame *frame = fitting->frame;
    const struct shape *shape = &fitting->shape;
    const bool on_plane = outlook->scenario->board.kind == BOARD_PLANE;
    const bool is_distance =
        on_plane ? frame->measure == MEASURE_YARDS || (!frame->measure && frame->amount >= FEWEST_BARE_YARDS)
                 : frame->measure <= MEASURE_PLACES;
    fitting->takes_amount = true;
    if (fitting->sense >= SENSE_LOSE && fitting->sense <= SENSE_TAKE)
        return (frame->measure == MEASURE_STEPS ||
                (!frame->measure && (frame->amount != NONE || fitting->sense == SENSE_LOSE))) &&
               frame->amount != 0 && frame->amount <= ORDER_MAX_TERMS;
    if (frame->amount == NONE)
        return !frame->measure;
    if (fitting->sense == SENSE_FACE)
        return fitting->heading.relative && fitting->heading.degrees % HALF_TURN &&
               frame->amount <= HALF_TURN &&
               (frame->measure == MEASURE_DEGREES || (!frame->measure && frame->amount >= FEWEST_BARE_YARDS));
    if (fitting->aim == AIM_STEPS)
        return is_distance && frame->amount > 0;
    /* "two hexes to 0503" */
    if (fitting->aim == AIM_NAMED && !fitting->toward &&
        (frame->measure == MEASURE_PLACES || (!frame->measure && !on_plane && frame->heading.given)) &&
        fitting->sense >= SENSE_MOVE && fitting->sense <= SENSE_RETREAT) {
        fitting->claims |= CLAIM_DISTANCE;
        return true;
    }
    fitting->takes_amount = false;
    if (!shape->number || !(shape->measure == MEASURE_DICE ? frame->measure == MEASURE_DICE
                            : shape->actor                 ? is_distance
                                                           : !frame->measure))
        return false;
    fill_slot(outlook, fitting, shape->number,
              fitting->sense == SENSE_SUBTRACT ? -frame->amount : frame->amount);
    return true;
}

/* Whether all that the pattern must have is there, or will be worked out. */
static bool is_complete(const struct outlook *outlook, const struct fitting *fitting)
{
    const struct shape *shape = &fitting->shape;
    for (int i = 1; i < shape->pattern->elements.count; i++) {
        const struct element *element = &shape->pattern->elements.items[i];
        bool said = element->kind != ELEMENT_WORDS ||
                    !is_manner(shared_entries(outlook->scenario), element, element->keys.items[0]);
        for (int j = 0; j < fitting->frame->manner_count; j++)
            said |= key_index(element, fitting->frame->manners[j]) != NONE;
        const bool aimed = fitting->aim != AIM_NONE && element == aimed_element(fitting);
        if (element->kind == ELEMENT_OPTION)
            i = element->skip_to - 1;
        else if (!said || (element->slot != NONE && !fitting->draft.slots[element->slot].count &&
                           element != shape->actor && !aimed))
            return false;
    }
    return true;
}

/* "Kill them all!" and "A1 is losing" must not cost their writer a unit. */
static bool is_plainly_a_loss(const struct outlook *outlook, const struct fitting *fitting)
{
    const struct frame *frame = fitting->frame;
    const struct mentions *actors = &fitting->cast.actors;
    const bool is_active = frame->verb && frame->verb->form != FORM_PAST && actors->count &&
                           actors->items[0]->role == ROLE_SUBJECT;
    if (is_active && fitting->sense != SENSE_FLIP && !frame->measure && frame->amount == NONE &&
        !fitting->cast.goals.count && tier_in("die,takeit,totherallyzone", frame->verb->key) == NONE)
        return false;
    bool are_picked = actors->count || !fitting->shape.actor;
    for (int i = 0; i < actors->count; i++)
        are_picked &= actors->items[i]->name || actors->items[i]->label || actors->items[i]->arm;
    return are_picked || !outlook_takes_done(outlook);
}

/* An order with no units in it is only read where its words could hardly be anything else. */
static bool has_actors(const struct clause_context *context, struct fitting *fitting)
{
    const struct frame *frame = fitting->frame;
    const struct shape *shape = &fitting->shape;
    if (fitting->sense >= SENSE_LOSE && fitting->sense <= SENSE_FLIP &&
        !is_plainly_a_loss(context->outlook, fitting))
        return false;
    if (frame->each && !fitting->cast.actors.count &&
        (fitting->sense < SENSE_LOSE || fitting->sense > SENSE_TAKE))
        return false;
    if (!frame->verb && !fitting->cast.actors.count && !fitting->cast.things.count && !fitting->inherits &&
        !outlook_takes(context->outlook, fitting->verb))
        return false;
    if (fitting->cast.actors.count)
        return shape->actor ||
               (outlook_takes(context->outlook, fitting->verb) && is_small_question(context->outlook)) ||
               (!context->outlook->game && !fitting->cast.things.count && frame->verb);
    const bool is_vague = !frame->count && fitting->tier >= TIER_STEP * TIER_STEP;
    if (!context->may_inherit && ((frame->verb && frame->verb->form == FORM_PAST) ||
                                  (is_vague && !outlook_takes(context->outlook, fitting->verb))))
        return false;

    if (!shape->actor || fitting->inherits || (shape->optional & SLOT_BIT(shape->actor->slot)))
        return !frame->from || shape->actor;
    return (frame->verb && (fitting->aim == AIM_NAMED || frame->from)) || is_small_question(context->outlook);
}

static bool were_attackers(const struct outlook *outlook, const struct cast *cast)
{
    bool were = outlook->has_attacked;
    for (int i = 0; i < cast->actors.count; i++)
        were &= !cast->actors.items[i]->name ||
                values_have(&outlook->last_actors, cast->actors.items[i]->name->value);
    return were;
}

bool fit_verb(const struct clause_context *context, const struct frame *frame, const struct cast *cast,
              int verb, struct fitting *fitting)
{
    struct outlook *outlook = context->outlook;
    *fitting = (struct fitting){frame,
                                *cast,
                                verb,
                                shape_of(outlook->scenario, verb),
                                frame_sense(frame),
                                .heading = frame->heading,
                                .claims = frame->claims};
    fitting->inherits = !cast->actors.count && fitting->shape.actor && context->may_inherit;
    const int tier = tier_of(context, fitting);
    /* "march 400 yards south" is across country. */
    if (is_march(outlook->scenario, verb) && frame->heading.given && !cast->goals.count &&
        !goes_by_road(context, frame))
        return false;
    if (frame->is_if_won && (!verb_starts(fitting, outlook, "advance") || outlook_takes(outlook, verb) ||
                             (outlook->game && !were_attackers(outlook, cast))))
        return false;
    if (frame->has_approaches && fitting->sense != SENSE_ATTACK)
        return false;
    fitting->tier = tier * TIER_STEP * TIER_STEP;
    return tier != NONE && !ends_decision(outlook->scenario, verb) && take_aim(outlook, fitting) &&
           fill_details(outlook, fitting) && fill_amount(outlook, fitting) && is_complete(outlook, fitting) &&
           has_actors(context, fitting);
}
