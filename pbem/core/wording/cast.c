/* Sorts a frame's mentions into those who act, what they act on, and the rest. */
#include "fitting.h"

#include "descriptions.h"

enum sense frame_sense(const struct frame *frame)
{
    if (frame->verb)
        return (enum sense)frame->verb->value;
    const bool shares_out = frame->amount != NONE && !frame->measure && !frame->heading.given &&
                            frame->count &&
                            (frame->mentions[0].role == ROLE_FROM || frame->mentions[0].role == ROLE_AT);
    if (frame->measure == MEASURE_STEPS || shares_out)
        return SENSE_TAKE;
    return frame->facing.given && !frame->heading.given && frame->count &&
                   frame->mentions[frame->count - 1].role == ROLE_SUBJECT
               ? SENSE_FACE
               : SENSE_MOVE;
}

static void add(struct mentions *mentions, const struct mention *mention)
{
    mentions->items[mentions->count++] = mention;
}

static bool has_role(const struct frame *frame, enum role role, enum mention_kind kind)
{
    for (int i = 0; i < frame->count; i++) {
        if (frame->mentions[i].role == role && frame->mentions[i].kind == kind)
            return true;
    }
    return false;
}

static bool has_marked_goal(const struct frame *frame)
{
    for (int i = 0; i < frame->count; i++) {
        if (frame->mentions[i].role >= ROLE_TO && frame->mentions[i].role <= ROLE_AT)
            return true;
    }
    return frame->there;
}

/* "charge Huber" and "charge Kempt" differ only in whose they are. */
static bool object_acts(const struct clause_context *context, const struct frame *frame,
                        const struct mention *mention)
{
    const enum sense sense = frame_sense(frame);
    const bool has_subject = has_role(frame, ROLE_SUBJECT, MENTION_UNITS);
    const bool has_with = has_role(frame, ROLE_WITH, MENTION_UNITS);
    if (sense == SENSE_SWAP)
        return !has_subject;
    /* "JG26 escorts StG2 to Hasselt" */
    if (sense == SENSE_SUPPORT && has_subject && has_role(frame, ROLE_TO, MENTION_PLACE))
        return true;
    if (sense == SENSE_FOLLOW || sense == SENSE_SUPPORT || has_subject ||
        (sense == SENSE_FACE && context->may_inherit))
        return false;
    if (sense != SENSE_ATTACK && sense != SENSE_FIRE)
        return sense != SENSE_OWN || !has_with;
    if (mention->words & WORD_BIT(WORD_THEM))
        return false;
    const enum side side = side_of(context->outlook, mention);
    return !has_with && (side == SIDE_OWN || (side == SIDE_EITHER && same_text(frame->verb->key, "fire") &&
                                              has_marked_goal(frame)));
}

static bool rides_with(struct outlook *outlook, int32_t general, int32_t unit)
{
    const struct member *leader = outlook_member(outlook, general);
    const struct piece *troops = outlook_member(outlook, unit)->piece;
    return leader && is_a_general(leader->piece) && leader->piece->seat == troops->seat &&
           (!outlook->game || (troops->place != NONE && leader->piece->place == troops->place));
}

/* In "Kluck moves II to Huy" the army only says whose II is. So does the general who rides with it. */
static bool only_commands(const struct clause_context *context, const struct frame *frame)
{
    const struct mention *leader = &frame->mentions[0];
    if (frame->count < 2 || !frame->verb || leader->role != ROLE_SUBJECT || !is_plain_name(leader) ||
        leader->name->noun != unit_noun(context->outlook->scenario) || !has_marked_goal(frame))
        return false;
    const struct mention *led = &frame->mentions[1];
    return led->role == ROLE_OBJECT && is_plain_name(led) && led->name->noun == leader->name->noun &&
           led->name->value != leader->name->value && outlook_member(context->outlook, led->name->value) &&
           (outlook_covers(context->outlook, leader->name->value, led->name->value) ||
            rides_with(context->outlook, leader->name->value, led->name->value));
}

/* "Pakenham takes his division to 0505", "Sarrut and Ferey bring their divisions". */
static bool is_their_formation(const struct sentence *sentence, const struct frame *frame, int index)
{
    const struct mention *led = &frame->mentions[index];
    bool fits = index && frame->verb && frame->verb->value == SENSE_MOVE && led->role == ROLE_OBJECT &&
                !led->name && !led->label && !led->arm && !led->where && led->words &&
                !(led->words & ~(WORD_BIT(WORD_FORMATION) | WORD_BIT(WORD_UNIT) | WORD_BIT(WORD_BOTH) |
                                 WORD_BIT(WORD_ALL)));
    for (const struct mention *leader = frame->mentions; fits && leader < led; leader++)
        fits = leader->role == ROLE_SUBJECT && leader->kind == MENTION_UNITS && is_plain_name(leader);
    return fits &&
           (led->plural || has_key_among(sentence, led->first, led->end, cues[CUE_PLURALS]) ||
            (index > 1 ? has_key_among(sentence, led->first, led->end, cues[CUE_FORMATIONS])
                       : led->words == WORD_BIT(WORD_FORMATION))) &&
           has_key_among(sentence, led->first - 1, led->end, index > 1 ? "their" : "his,its,their");
}

static void take_formations(struct arena *arena, struct mentions *leaders)
{
    for (int i = 0; i < leaders->count; i++) {
        struct mention *whole = arena_copy_bytes(arena, leaders->items[i], sizeof *whole);
        whole->words |= WORD_BIT(WORD_FORMATION);
        leaders->items[i] = whole;
    }
}

static bool add_goal(struct cast *cast, const struct mention *mention, enum role role)
{
    const bool alike =
        !cast->goals.count || (cast->goal_role == role && cast->goals.items[0]->kind == mention->kind);
    cast->goal_role = role;
    add(&cast->goals, mention);
    return alike && !(mention->words & WORD_BIT(WORD_REST));
}

static bool cast_units(const struct clause_context *context, const struct frame *frame,
                       const struct mention *mention, bool commanded, struct cast *cast)
{
    const enum sense sense = frame_sense(frame);
    const bool loses = sense >= SENSE_LOSE && sense <= SENSE_DESTROY;
    bool acts = false;
    switch (mention->role) {
    case ROLE_SUBJECT:
        acts = true;
        break;
    case ROLE_OBJECT:
        acts = commanded || object_acts(context, frame, mention);
        break;
    case ROLE_WITH:
        if (sense == SENSE_SWAP ||
            (sense != SENSE_MOVE && side_of(context->outlook, mention) == SIDE_OTHER && cast->actors.count))
            return add_goal(cast, mention, ROLE_OBJECT);
        acts = true;
        break;
    case ROLE_AT:
    case ROLE_TO:
    case ROLE_FROM:
        acts = loses;
        break;
    default:
        break;
    }
    /* Of two that change places, either will do for the other. */
    if (acts && sense == SENSE_SWAP && cast->actors.count)
        return add_goal(cast, mention, ROLE_OBJECT);
    if (acts)
        add(&cast->actors, mention);
    return acts ? !(mention->words & WORD_BIT(WORD_ENEMY))
                : mention->role <= ROLE_AT && add_goal(cast, mention, mention->role);
}

/* In "0405 attacks 0505" a place stands for the units in it, and "everyone there" gets its place. */
static const struct mention *as_its_units(const struct clause_context *context, const struct frame *frame,
                                          const struct mention *mention)
{
    const struct outlook *outlook = context->outlook;
    if (mention->is_there && outlook->last_goal.count &&
        outlook->last_goal_noun == place_noun(outlook->scenario)) {
        const struct phrase place = {WORD_NAME, .value = outlook->last_goal.items[0],
                                     .noun = outlook->last_goal_noun};
        struct mention *placed = arena_copy_bytes(outlook->arena, mention, sizeof *mention);
        placed->where = arena_copy_bytes(outlook->arena, &place, sizeof place);
        return placed;
    }
    const bool holds = frame_sense(frame) == SENSE_HOLD && frame->count == 1 && !context->whole_line;
    if (mention->kind != MENTION_PLACE || mention->role != ROLE_SUBJECT || !frame->verb ||
        frame->verb->form == FORM_PAST ||
        !(holds ||
          (frame_sense(frame) == SENSE_ATTACK && frame->mentions[frame->count - 1].role == ROLE_OBJECT)))
        return mention;
    const struct mention units = {MENTION_UNITS, ROLE_SUBJECT,           mention->first,
                                  mention->end,  .where = mention->name, .words = WORD_BIT(WORD_ALL),
                                  .plural = true};
    return arena_copy_bytes(context->outlook->arena, &units, sizeof units);
}

static bool cast_mention(const struct clause_context *context, const struct frame *frame,
                         const struct mention *mention, bool commanded, struct cast *cast)
{
    if (mention->is_there && !mention->where)
        return false;
    if (mention->role == ROLE_EXCEPT || mention->role == ROLE_VIA) {
        add(mention->role == ROLE_VIA ? &cast->via : &cast->excepts, mention);
        return mention->kind == (mention->role == ROLE_VIA ? MENTION_PLACE : MENTION_UNITS);
    }
    if (mention->role == ROLE_BESIDE)
        return frame_sense(frame) <= SENSE_RETREAT &&
               (has_role(frame, ROLE_TO, MENTION_PLACE) || has_role(frame, ROLE_AT, MENTION_PLACE)) &&
               mention->kind != MENTION_THING;
    if (mention->role == ROLE_FACING) {
        const bool first = !cast->faces && mention->kind != MENTION_THING;
        cast->faces = mention;
        return first;
    }
    if (mention->kind == MENTION_THING) {
        add(&cast->things, mention);
        return true;
    }
    if (mention->kind == MENTION_UNITS)
        return cast_units(context, frame, mention, commanded, cast);
    return (mention->role <= ROLE_AT || mention->role == ROLE_FROM) && add_goal(cast, mention, mention->role);
}

/* In "Foy moves to 0505 and attacks Picton with Soye", Foy attacks too. So he does in "... and attacks
 * Picton, Soye too". */
static bool takes_in_those_before(const struct clause_context *context, const struct frame *frame,
                                  const struct cast *cast)
{
    if (!context->may_inherit || !cast->actors.count || cast->actors.count == MOST_MENTIONS ||
        frame_sense(frame) != SENSE_ATTACK)
        return false;
    const struct mention *first = cast->actors.items[0];
    if (first->role == ROLE_OBJECT)
        return cast->goals.count &&
               (frame->likewise || has_key_among(context->sentence, first->first, frame->end, "also"));
    return first->role == ROLE_WITH && (frame->joins || frame->verb->form == FORM_THIRD_PERSON);
}

/* In "Foy to 0505, Soye to 0405, all facing north" it is those two that turn. False if the sentence has moved
 * a group that has no name. */
static bool take_those_listed(const struct clause_context *context, const struct frame *frame,
                              struct cast *cast)
{
    struct sentence *sentence = context->sentence;
    cast->actors.count = 0;
    int first = frame->first - 1;
    while (first > 0 && !starts_sentence(sentence, first))
        first--;
    for (int token = first; token < frame->first; token++) {
        const struct phrase *name = phrase_of_kind(sentence, token, WORD_NAME);
        if (!name && (starts_with_arm(sentence, token) || phrase_of_kind(sentence, token, WORD_LABEL) ||
                      phrase_of_kind(sentence, token, WORD_REST)))
            return false;
        if (name && name->noun == unit_noun(sentence->scenario) && cast->actors.count < MOST_MENTIONS &&
            (context->outlook->marks[name->value] & MARK_MOVED)) {
            const struct mention unit = {MENTION_UNITS, ROLE_SUBJECT, token, name->end, .name = name};
            add(&cast->actors, arena_copy_bytes(context->outlook->arena, &unit, sizeof unit));
        }
        token = name ? name->end - 1 : token;
    }
    return cast->actors.count > 0;
}

bool cast_of(const struct clause_context *context, const struct frame *frame, struct cast *cast)
{
    *cast = (struct cast){.goal_role = ROLE_NONE};
    const bool commanded = only_commands(context, frame);
    for (int i = commanded; i < frame->count; i++) {
        if (is_their_formation(context->sentence, frame, i))
            take_formations(context->outlook->arena, &cast->actors);
        else if (!cast_mention(context, frame, as_its_units(context, frame, &frame->mentions[i]), commanded,
                               cast))
            return false;
    }
    /* To go "to Grant" is to go to him, and not to the middle of his command. */
    if (frame_sense(frame) >= SENSE_MOVE && frame_sense(frame) <= SENSE_RETREAT && cast->goals.count == 1)
        cast->goals.items[0] = as_the_general(context->outlook, cast->goals.items[0]);
    if (takes_in_those_before(context, frame, cast)) {
        const struct mention them = {.first = frame->first, .end = frame->end, .words = WORD_BIT(WORD_THEM)};
        add(&cast->actors, cast->actors.items[0]);
        cast->actors.items[0] = arena_copy_bytes(context->outlook->arena, &them, sizeof them);
    }
    if ((context->may_inherit || context->outlook->has_orders) &&
        (!frame->verb || frame->verb->form == FORM_PARTICIPLE) && frame_sense(frame) == SENSE_FACE &&
        frame->count == 1 && frame->mentions[0].end == frame->first + 1 &&
        has_key_among(context->sentence, frame->first, frame->first + 1, "all,everyone,everybody"))
        return frame->first && take_those_listed(context, frame, cast);
    /* A bare name may be that of a target. */
    if (!frame->verb && cast->actors.count && !cast->goals.count && frame->count == cast->actors.count &&
        side_of(context->outlook, cast->actors.items[0]) == SIDE_OTHER) {
        cast->goals = cast->actors;
        cast->goal_role = ROLE_SUBJECT;
        cast->actors.count = 0;
    }
    return !cast->excepts.count || cast->actors.count;
}
