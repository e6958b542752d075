/* Chooses among the readings of a clause. The nearest word that gives a legal order wins, and two that are
 * as near as each other are both refused. */
#include "clause.h"

#include <string.h>

#include "descriptions.h"
#include "left_out.h"

enum { READINGS_SHOWN = 4 };

const char *readings_help(const struct outlook *outlook, const struct orders *readings, int count)
{
    struct words shown = {0};
    for (int i = 0; i < count; i++) {
        struct text text = {.arena = outlook->arena};
        EACH (order, readings[i])
            text_format(&text, "%s%s", text.length ? "; " : "",
                        order_print(outlook->arena, outlook->scenario, order));
        words_add(outlook->arena, &shown, arena_format(outlook->arena, "'%s'", text_string(&text)));
    }
    return arena_format(outlook->arena, "write %s",
                        words_join_some(outlook->arena, &shown, "or", READINGS_SHOWN));
}

static struct value_list copy_of(struct arena *arena, const struct value_list *values)
{
    struct value_list copy = {0};
    EACH (value, *values)
        *LIST_ADD(arena, copy) = *value;
    return copy;
}

void clause_mark(const struct clause *clause, struct outlook *outlook)
{
    EACH (unit, clause->leaders)
        outlook->marks[*unit] |= MARK_FOLLOWED;
    EACH (unit, clause->swept)
        outlook->marks[*unit] |= MARK_SWEPT;
    EACH (unit, clause->left)
        outlook->marks[*unit] |= MARK_LEFT | (clause->is_total ? MARK_IDLE : 0);
    EACH (unit, clause->held)
        outlook->marks[*unit] |= MARK_HELD;
    outlook->last_excepted = copy_of(outlook->arena, &clause->excepted);
    if (clause->orders.count > 1)
        outlook->last_actors = copy_of(outlook->arena, &clause->units);
    outlook->last_was_hold = clause->sense == SENSE_HOLD;
    if (outlook->last_was_hold) {
        outlook->last_actors = copy_of(outlook->arena, &clause->left);
        outlook->last_order = NULL;
    }
}

/* ---- Choosing ---- */

struct choice {
    const struct clause_context *context;
    LIST(struct orders) readings; /* the legal ones, or if none can be judged, those for later */
    struct clause best;
    struct clause fallback; /* if none is legal */
    int fallback_rank;
};

static void add_reading(struct choice *choice, const struct clause *clause)
{
    struct outlook *outlook = choice->context->outlook;
    for (int i = 0; i < lesser(choice->readings.count, READINGS_SHOWN); i++) {
        if (have_same_effect(outlook, &choice->readings.items[i], &clause->orders))
            return;
    }
    if (!choice->readings.count)
        choice->best = *clause;
    *LIST_ADD(outlook->arena, choice->readings) = clause->orders;
}

/* Nobody checks an order for a later decision until it comes. So one that follows others is taken for that
 * only if it is a retreat or a loss, of a unit that has just gone in, or is for planes. */
static bool may_be_for_later(const struct outlook *outlook, const struct fitting *fitting)
{
    const struct mentions *actors = &fitting->cast.actors;
    bool went_in = true;
    for (int i = 0; i < actors->count; i++) {
        const struct phrase *name = actors->items[i]->name;
        went_in &=
            name && name->noun == unit_noun(outlook->scenario) && (outlook->marks[name->value] & MARK_MOVED);
    }
    if (head_tier(outlook->scenario, fitting->verb, "fly") != NONE)
        return true;
    return went_in && fitting->frame->verb &&
           (fitting->sense == SENSE_RETREAT || fitting->sense == SENSE_LOSE ||
            fitting->sense == SENSE_TAKE) &&
           head_tier(outlook->scenario, fitting->verb, "move") == NONE;
}

/* If no reading is legal, the rules' refusal of one for now says the most. */
static void add_fallback(struct choice *choice, const struct fitting *fitting, struct clause clause)
{
    const struct outlook *outlook = choice->context->outlook;
    const bool waits = clause.standing == CLAUSE_LATER && outlook->has_orders;
    const int rank = waits && may_be_for_later(outlook, fitting) ? 4
                     : outlook_takes(outlook, fitting->verb)     ? 3
                     : clause.standing == CLAUSE_LATER           ? 2
                                                                 : 1;
    if (waits && rank == 2)
        clause = (struct clause){CLAUSE_PROBLEM,
                                 .problem = {"this order does not answer the decision at hand",
                                             arena_format(outlook->arena, "if it is for a later one, %s",
                                                          readings_help(outlook, &clause.orders, 1)),
                                             false}};
    /* Guns that cannot fire are owed the reason for that, whatever the verb. */
    const bool is_for_guns = rank == choice->fallback_rank && fitting->suits == SUITS_GUNS &&
                             clause.orders.count &&
                             head_tier(outlook->scenario, fitting->verb, "fire,bombard") != NONE;
    /* To "fall back" where there is no battle is to move, and is owed the reason why that cannot be. */
    const bool is_only_a_move = rank == choice->fallback_rank && fitting->sense == SENSE_RETREAT &&
                                clause.orders.count &&
                                head_tier(outlook->scenario, fitting->verb, "move") != NONE &&
                                !outlook_can_give(outlook, "retreat,withdraw");
    if (rank > choice->fallback_rank || is_for_guns || is_only_a_move) {
        choice->fallback = clause;
        choice->fallback_rank = rank;
    }
}

/* "Dragoons to 0505 without Boyer" is refused if he would ride along. */
static void hold_generals_left_out(struct outlook *outlook, const struct fitting *fitting,
                                   struct clause *clause)
{
    EACH (unit, clause->excepted) {
        if (fitting->sense <= SENSE_FOLLOW && is_a_general(outlook_member(outlook, *unit)->piece) &&
            fitting->cast.actors.count && fitting->cast.actors.items[0]->name) {
            *LIST_ADD(outlook->arena, clause->held) = *unit;
            clause->left = clause->held;
        }
    }
}

/* False unless the clause has a problem that leaves several readings, and is the first with one. */
static bool add_as_ambiguous(struct choice *choice, struct clause clause)
{
    if (!clause.problem.has_readings || choice->best.standing == CLAUSE_AMBIGUOUS)
        return false;
    clause.standing = CLAUSE_AMBIGUOUS;
    choice->best = clause;
    *LIST_ADD(choice->context->outlook->arena, choice->readings) = clause.orders;
    return true;
}

static void weigh(struct choice *choice, const struct fitting *fitting)
{
    struct outlook *outlook = choice->context->outlook;
    const struct candidates candidates = candidates_of(choice->context, fitting);
    struct clause clause = {CLAUSE_PROBLEM, .problem = candidates.problem, .verb = fitting->frame->verb,
                            .sense = fitting->sense, .inherits = fitting->inherits};
    if (candidates.list.count == 1 && !clause.problem.message)
        clause.problem = left_behind(outlook, &candidates.list.items[0].orders);
    if (add_as_ambiguous(choice, clause))
        return;
    if (candidates.list.count > 1 && outlook->sighted && !outlook_takes(outlook, fitting->verb))
        return;
    if (candidates.problem.message && !candidates.list.count)
        add_fallback(choice, fitting, clause);
    EACH (candidate, candidates.list) {
        clause = (struct clause){standing_of(outlook, &candidate->orders),
                                 .orders = candidate->orders,
                                 .units = candidate->units,
                                 .leaders = candidate->leaders,
                                 .swept = candidate->swept,
                                 .excepted = candidate->excepted,
                                 .unable = candidate->unable,
                                 .verb = fitting->frame->verb,
                                 .sense = fitting->sense,
                                 .inherits = fitting->inherits || fitting->frame->is_last_resort};
        const struct problem problem = clause.standing >= CLAUSE_LATER
                                           ? false_claim(choice->context, fitting, candidate)
                                           : (struct problem){0};
        if (!candidate->orders.count)
            clause = clause_of_held_units(choice->context, &(struct cast){.goal_role = ROLE_NONE});
        clause.left = clause.held = copy_of(outlook->arena, &candidate->staying);
        hold_generals_left_out(outlook, fitting, &clause);
        if (problem.message) {
            clause = (struct clause){CLAUSE_PROBLEM, .problem = problem};
            if (add_as_ambiguous(choice, clause))
                return;
        } else if (clause.standing == CLAUSE_LEGAL && candidate->orders.count) {
            clause.doubt = doubt_about(choice->context, fitting, candidate);
        }
        if (clause.standing == CLAUSE_LEGAL || (!outlook->sighted && clause.standing == CLAUSE_LATER))
            add_reading(choice, &clause);
        else
            add_fallback(choice, fitting, clause);
    }
}

/* "III too" */
static struct clause clause_likewise(const struct clause_context *context, const struct frame *frame,
                                     const struct cast *cast)
{
    struct outlook *outlook = context->outlook;
    const struct order *last = outlook->last_order;
    if (!last && outlook->last_was_hold && outlook_takes_done(outlook))
        return clause_of_held_units(context, cast);
    if (!last)
        return (struct clause){CLAUSE_PROBLEM,
                               .problem = {"there is no order above this one for it to repeat", NULL, false}};
    if (outlook->last_was_second)
        return (struct clause){
            CLAUSE_PROBLEM,
            .problem = {"the units before have two orders, and it is not plain which to repeat",
                        "write out what these units are to do", false}};
    struct fitting fitting = {frame,     *cast,    last->verb, shape_of(outlook->scenario, last->verb),
                              SENSE_OWN, .tier = 0};
    for (int i = 0; i < last->count; i++) {
        if (last->terms[i].slot != fitting.shape.actor->slot)
            *LIST_ADD(outlook->arena, fitting.draft.slots[last->terms[i].slot]) = last->terms[i].value;
    }
    struct choice choice = {.context = context};
    weigh(&choice, &fitting);
    choice.best.verb = context->verb_before;
    return choice.readings.count ? choice.best : choice.fallback;
}

struct fittings {
    struct fitting *items;
    int count;
    int capacity;
};

/* To "take" units is to attack them only "in the flank". */
static bool lacks_its_flank(const struct frame *frame)
{
    return frame_sense(frame) == SENSE_ATTACK && tier_in("take,catch", frame->verb->key) != NONE &&
           !(frame->manner_count && same_text(frame->manners[0], "flank"));
}

static struct clause gather_fittings(const struct clause_context *context, const struct frame *frame,
                                     struct fittings *fittings)
{
    const struct ruleset *rules = context->outlook->scenario->rules;
    struct cast cast;
    if (frame_is_empty(frame) || (frame->odds && frame_sense(frame) != SENSE_ATTACK) ||
        lacks_its_flank(frame) || !cast_of(context, frame, &cast))
        return (struct clause){0};
    if (frame->ending || frame->none || frame->setup || frame->approves || frame_sense(frame) == SENSE_HOLD)
        return clause_of_hold(context, frame, &cast);
    if (frame->likewise && !frame->verb && cast.actors.count == frame->count && !frame->heading.given &&
        !frame->facing.given && !frame->manner_count && !frame->there && frame->amount == NONE &&
        !frame->measure)
        return clause_likewise(context, frame, &cast);
    for (int verb = 0; verb < rules->verb_count; verb++) {
        struct fitting fitting;
        if (rules->verbs[verb].kind == VERB_PLAY &&
            !(context->outlook->scenario->idle_verbs & VERB_BIT(verb)) &&
            fit_verb(context, frame, &cast, verb, &fitting))
            *LIST_ADD(context->outlook->arena, *fittings) = fitting;
        else
            continue;
        /* "keep marching to Huy" is toward it, if they cannot get there yet. */
        struct cast toward = cast;
        toward.goal_role = ROLE_TOWARD;
        if (cast.goal_role == ROLE_TO &&
            has_key_among(context->sentence, frame->first, frame->aside, cues[CUE_PERSISTS]) &&
            fit_verb(context, frame, &toward, verb, &fitting)) {
            fitting.tier++;
            *LIST_ADD(context->outlook->arena, *fittings) = fitting;
        }
    }
    return (struct clause){0};
}

static int next_tier(const struct fittings *fittings, int after)
{
    int next = NONE;
    EACH (fitting, *fittings) {
        if (fitting->tier > after && (next == NONE || fitting->tier < next))
            next = fitting->tier;
    }
    return next;
}

static struct clause best_of_frames(const struct clause_context *context, const struct frame *frames,
                                    int count)
{
    struct fittings fittings = {0};
    struct clause plain = {0};
    for (int i = 0; i < count; i++) {
        const struct clause clause = gather_fittings(context, &frames[i], &fittings);
        plain = clause.standing > plain.standing ? clause : plain;
    }
    struct choice choice = {.context = context};
    for (int tier = next_tier(&fittings, NONE); tier != NONE && !choice.readings.count;
         tier = next_tier(&fittings, tier)) {
        EACH (fitting, fittings) {
            if (fitting->tier == tier)
                weigh(&choice, fitting);
        }
    }
    if (!choice.readings.count)
        return plain.standing >= CLAUSE_LATER || plain.standing > choice.fallback.standing ? plain
                                                                                           : choice.fallback;
    /* To hold the place where one is needs no setting up. */
    if (plain.standing == CLAUSE_LEGAL && plain.left.count && choice.best.orders.count &&
        head_tier(context->outlook->scenario, choice.best.orders.items[0].verb, "deploy") != NONE)
        return plain;
    if (plain.standing == CLAUSE_LEGAL && choice.best.standing == CLAUSE_LEGAL)
        add_reading(&choice, &plain);
    if (choice.readings.count > 1 && choice.best.standing != CLAUSE_AMBIGUOUS)
        return (struct clause){
            CLAUSE_AMBIGUOUS, .inherits = choice.best.inherits,
            .problem = {"this order can be read in more than one way",
                        readings_help(context->outlook, choice.readings.items, choice.readings.count), true}};
    return choice.best;
}

/* "Wathiez forward and into Pack" */
static bool runs_into_enemy(const struct clause_context *context, const struct frame *frame)
{
    const struct mention *goal = frame->mentions;
    return context->may_inherit && !frame->verb && frame->count == 1 && goal->kind == MENTION_UNITS &&
           goal->role == ROLE_TO && same_text(context->sentence->tokens.items[goal->first - 1].key, "into") &&
           side_of(context->outlook, goal) == SIDE_OTHER;
}

/* "Liège with II and III" is an attack if the enemy is there, and of the same kind as an attack before it.
 * NULL for any other frame. */
static const struct frame *as_attack_on_its_head(const struct clause_context *context,
                                                 const struct frame *frame)
{
    struct outlook *outlook = context->outlook;
    const struct mention *head = frame->mentions;
    if (frame->verb || frame->count < 2 || head->role != ROLE_SUBJECT || !head->name ||
        head->kind == MENTION_THING || frame->heading.given || frame->measure || frame->amount != NONE ||
        (head[1].role != ROLE_WITH &&
         (head->kind != MENTION_PLACE || !sign_before(context->sentence, head[1].first, ":"))) ||
        !(head->kind == MENTION_PLACE ? outlook->game && has_enemy(outlook, head->name->value)
                                      : side_of(outlook, head) == SIDE_OTHER))
        return NULL;
    for (int i = 1; i < frame->count; i++) {
        if (head[i].kind != MENTION_UNITS || head[i].role != head[1].role)
            return NULL;
    }
    const struct phrase *before = context->verb_before;
    const bool blitzed =
        outlook->last_order && head_tier(outlook->scenario, outlook->last_order->verb, "blitz") != NONE;
    const struct phrase verb = {WORD_VERB, .value = SENSE_ATTACK, .key = blitzed ? "blitz" : "attack",
                                .means = blitzed ? "blitz" : "attack;charge;fly,fire,bombard"};
    struct frame *attack = arena_copy_bytes(outlook->arena, frame, sizeof *frame);
    attack->verb = before && (before->value == SENSE_ATTACK || before->value == SENSE_FIRE)
                       ? before
                       : arena_copy_bytes(outlook->arena, &verb, sizeof verb);
    for (int i = 0; i < frame->count; i++)
        attack->mentions[i].role = i ? ROLE_WITH : ROLE_OBJECT;
    return attack;
}

/* In "3Pz blitzes Hasselt, 4Pz Liège" the second may have the verb of the first. */
struct clause clause_of_frames(const struct clause_context *context, const struct frame *frames, int count)
{
    static const struct phrase charges = {WORD_VERB, .value = SENSE_ATTACK, .key = "charge",
                                          .means = "attack"};
    if (runs_into_enemy(context, frames)) {
        struct frame *charge = arena_copy_bytes(context->outlook->arena, frames, sizeof *frames);
        charge->verb = &charges;
        charge->mentions[0].role = ROLE_OBJECT;
        return best_of_frames(context, charge, 1);
    }
    /* "Ney with Husson" */
    static const struct phrase joins = {WORD_VERB, .value = SENSE_MOVE, .key = "attach", .means = "attach"};
    const struct mention *pair = frames->mentions;
    if (!frames->verb && frames->count == 2 && !frames->heading.given && !frames->there &&
        pair[0].role == ROLE_SUBJECT && pair[0].name && pair[1].role == ROLE_WITH &&
        !(pair[1].words & WORD_BIT(WORD_THEM)) && side_of(context->outlook, pair) == SIDE_OWN &&
        (!context->outlook->game || outlook_can_give(context->outlook, "attach"))) {
        struct frame *attachment = arena_copy_bytes(context->outlook->arena, frames, sizeof *frames);
        attachment->verb = &joins;
        attachment->mentions[1].role = ROLE_TO;
        return best_of_frames(context, attachment, 1);
    }
    for (int i = 0; i < count; i++) {
        const struct frame *attack = as_attack_on_its_head(context, &frames[i]);
        if (attack)
            return best_of_frames(context, attack, 1);
    }
    struct frames gapped = {0};
    for (const struct frame *frame = frames; context->verb_before && frame < frames + count; frame++) {
        const enum role role = frame->count ? frame->mentions[frame->count - 1].role : ROLE_NONE;
        const char *lead =
            role == ROLE_TO || role == ROLE_TOWARD
                ? context->sentence->tokens.items[frame->mentions[frame->count - 1].first - 1].key
                : NULL;
        const char *end = lead ? strstr(context->verb_before->key + 1, lead) : NULL;
        if (!frame->verb && frame->count > 1 && same_text(end, lead) && lead &&
            context->verb_before->value == SENSE_ATTACK) {
            struct frame echo = *frame;
            echo.verb = context->verb_before;
            echo.mentions[echo.count - 1].role = ROLE_OBJECT;
            return best_of_frames(context, arena_copy_bytes(context->outlook->arena, &echo, sizeof echo), 1);
        }
        const bool has_only_amount = role == ROLE_SUBJECT && frame->amount != NONE && !frame->heading.given &&
                                     context->verb_before->value == SENSE_ADVANCE;
        if (frame->verb || context->verb_before->value == SENSE_FACE ||
            (role != ROLE_OBJECT && role != ROLE_AT && !has_only_amount) ||
            (frame->count < 2 && frame->amount == NONE))
            continue;
        *LIST_ADD(context->outlook->arena, gapped) = *frame;
        gapped.items[gapped.count - 1].verb = context->verb_before;
    }
    const struct clause alone = best_of_frames(context, frames, count);
    const struct clause carried =
        gapped.count ? best_of_frames(context, gapped.items, gapped.count) : (struct clause){0};
    const struct orders readings[] = {carried.orders, alone.orders};
    if (carried.standing >= CLAUSE_LATER && carried.standing == alone.standing &&
        alone.standing != CLAUSE_AMBIGUOUS && !have_same_effect(context->outlook, &readings[0], &readings[1]))
        return (struct clause){CLAUSE_AMBIGUOUS,
                               .problem = {"this order can be read in more than one way",
                                           readings_help(context->outlook, readings, COUNT_OF(readings)),
                                           true}};
    return carried.standing >= alone.standing ? carried : alone;
}
