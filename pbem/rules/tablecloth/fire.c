/* Fire: 3.3 and 3.4. */
#include "rules.h"

struct sighting {
    const struct position *position;
    const struct crowd *crowd;
    bool from_height; /* either end of the line is on a hill */
};

static bool blocks(const void *context, struct point square)
{
    const struct sighting *sighting = context;
    const struct ground *ground = ground_at(sighting->position, square);
    if (ground->screens)
        return true;
    const bool held = is_held(sighting->crowd, square);
    return sighting->from_height ? held && ground->high : held || ground->high;
}

static bool bears_on(const struct position *position, int unit, struct point from, struct point to)
{
    return square_range(from, to) <= values_of(position, unit)->range &&
           square_in_arc(from, facing_of(position, unit), to);
}

bool tc_sees(const struct position *position, const struct crowd *crowd, struct point from, struct point to)
{
    const struct sighting sighting = {position, crowd,
                                      ground_at(position, from)->high || ground_at(position, to)->high};
    return square_line_is_clear(from, to, blocks, &sighting);
}

/* What one brigade can do to another. */
struct volley {
    int at_open;  /* the stands that have a mark in the open */
    int at_cover; /* and those whose every mark is in cover */
    int distance; /* of the nearest mark */
    int bearing;  /* pairs of stands in arc and range, seen or not */
};

static struct volley aim(const struct position *position, const struct crowd *crowd, int unit, int target)
{
    struct volley volley = {.distance = 2 * MAX_SIDE};
    EACH_STAND(stand, now(position, unit), ON_TABLE)
    {
        bool open = false;
        bool cover = false;
        EACH_STAND(mark, now(position, target), ON_TABLE)
        {
            if (!bears_on(position, unit, stand->at, mark->at))
                continue;
            volley.bearing++;
            if (!tc_sees(position, crowd, stand->at, mark->at))
                continue;
            *(ground_at(position, mark->at)->cover ? &cover : &open) = true;
            volley.distance = lesser(volley.distance, square_steps(stand->at, mark->at));
        }
        volley.at_open += open;
        volley.at_cover += cover && !open;
    }
    return volley;
}

static int stands_firing(const struct volley *volley)
{
    return volley->at_open + volley->at_cover;
}

static int dice_of(const struct position *position, int unit, const struct volley *volley)
{
    const int each = values_of(position, unit)->fire_dice;
    const int divisor = setup_of(position)->cover_divisor;
    return volley->at_open * each + (volley->at_cover * each + divisor - 1) / divisor;
}

struct marks {
    unit_set targets;
    int nearest; /* of equals, the one that most stands can hit */
};

static struct marks find_marks(const struct position *position, const struct crowd *crowd, int unit)
{
    struct marks marks = {0, NONE};
    if (values_of(position, unit)->fire_dice == 0)
        return marks;
    struct volley best = {.distance = 2 * MAX_SIDE};
    EACH_UNIT (target, brigades_of(position, enemy_of(seat_of(position, unit)))) {
        const struct volley volley = aim(position, crowd, unit, target);
        if (stands_firing(&volley) == 0)
            continue;
        marks.targets |= UNIT_BIT(target);
        if (volley.distance < best.distance ||
            (volley.distance == best.distance && stands_firing(&volley) > stands_firing(&best))) {
            best = volley;
            marks.nearest = target;
        }
    }
    return marks;
}

unit_set tc_targets(const struct position *position, int unit)
{
    struct crowd crowd;
    tc_count_crowd(position, NONE, &crowd);
    return find_marks(position, &crowd, unit).targets;
}

unit_set tc_choosing(const struct position *position, int seat)
{
    unit_set units = 0;
    EACH_UNIT (unit, brigades_of(position, seat))
        units |= now(position, unit)->duty.choosing ? UNIT_BIT(unit) : 0;
    return units;
}

/* Those without any one of which it would have the shot. */
static unit_set in_the_way(const struct position *position, int unit, int target)
{
    unit_set units = 0;
    EACH_UNIT (other, brigades_of(position, seat_of(position, unit)) |
                          brigades_of(position, seat_of(position, target))) {
        struct crowd crowd;
        tc_count_crowd(position, other, &crowd);
        const struct volley volley = aim(position, &crowd, unit, target);
        units |= other != unit && other != target && stands_firing(&volley) ? UNIT_BIT(other) : 0;
    }
    return units;
}

static bool may_fire(const struct position *position, int unit, int target, struct refusal *why)
{
    const unit_set targets = tc_targets(position, unit);
    if (has_unit(targets, target))
        return true;
    if (!why || values_of(position, unit)->fire_dice == 0)
        return refuse(why, "3.4", "%s is %s, and does not fire", name_of(position, unit),
                      tc_arm_names[printed(position, unit)->arm]);
    struct crowd crowd;
    tc_count_crowd(position, NONE, &crowd);
    if (aim(position, &crowd, unit, target).bearing > 0)
        refusal_note(why, "troops or the ground block every line of fire");
    else
        refusal_note(why, "it fires up to %d squares, within 45 degrees of %s",
                     values_of(position, unit)->range, facing_names[facing_of(position, unit)]);
    const unit_set blockers = in_the_way(position, unit, target);
    if (blockers)
        refusal_help(why, "it would have one but for %s",
                     tc_unit_names(position, why->arena, blockers, "or"));
    else if (targets)
        refusal_help(why, "it can fire at %s", tc_unit_names(position, why->arena, targets, "or"));
    refusal_depends_on_others(why);
    return refuse(why, "3.4", "%s has no shot at %s", name_of(position, unit), name_of(position, target));
}

/* Of a command, those fire that can. */
static unit_set firers(const struct position *position, int seat, const struct order *order)
{
    const unit_set named = tc_named(position, order, SLOT_SUBJECT, 0);
    unit_set units = named;
    EACH_UNIT (unit, tc_named(position, order, SLOT_SUBJECT, brigades_of(position, seat)) & ~named) {
        if (may_fire(position, unit, order_value(order, SLOT_OBJECT, NONE), NULL))
            units |= UNIT_BIT(unit);
    }
    return units;
}

bool tc_check_fire(const struct trial *trial)
{
    const struct position *position = trial->position;
    struct refusal *why = trial->why;
    const int target = order_value(trial->order, SLOT_OBJECT, NONE);
    if (!tc_check_unit(position, target, SLOT_OBJECT, enemy_of(trial->seat), A_BRIGADE, why))
        return false;
    const unit_set units = firers(position, trial->seat, trial->order);
    EACH_UNIT (unit, units) {
        if (!tc_check_unit(position, unit, SLOT_SUBJECT, trial->seat, A_BRIGADE, why) ||
            !may_fire(position, unit, target, why))
            return false;
    }
    return units || refuse(why, "3.4", "none of these has a shot at %s", name_of(position, target));
}

void tc_offer_fire(struct offer *offer)
{
    const struct position *position = offer->position;
    const unit_set brigades = tc_on_table(position, brigades_of(position, offer->seat));
    if (offer->slot == SLOT_SUBJECT) {
        tc_offer_names(offer, brigades);
        return;
    }
    unit_set targets = 0;
    EACH_UNIT (unit, tc_named(position, offer->order, SLOT_SUBJECT, brigades) & brigades)
        targets |= tc_targets(position, unit);
    offer_units(offer, targets);
}

void tc_apply_fire(const struct action *action)
{
    const int target = order_value(action->order, SLOT_OBJECT, NONE);
    EACH_UNIT (unit, firers(action->position, action->seat, action->order)) {
        change(action->position, unit)->duty.target = target;
        change(action->position, unit)->duty.choosing = false;
        emit(action->effects, TELL_DECLARED, EVERYONE, FACTS(unit, target, NONE, NONE, NONE));
    }
}

/* 3.3: targets are taken where the moves have left them. Each brigade aims at the nearest until it is told.
 */
void tc_begin_fire(struct position *position, struct effects *effects)
{
    struct crowd crowd;
    tc_count_crowd(position, NONE, &crowd);
    EACH_UNIT (unit, all_brigades(position)) {
        struct duty *duty = &change(position, unit)->duty;
        const struct marks marks = find_marks(position, &crowd, unit);
        if (duty->target != NONE && has_unit(marks.targets, duty->target))
            continue;
        if (duty->target != NONE) {
            SCOPED_ARENA(scratch);
            struct refusal why = refusal_new(&scratch);
            may_fire(position, unit, duty->target, &why);
            tc_call_off(position, unit, "fire", &why, effects);
        }
        duty->target = marks.nearest;
        duty->choosing = count_units(marks.targets) > 1;
    }
    edit(position)->phase = PHASE_FIRE;
}

void tc_ask_targets(struct question *question)
{
    question->prompt = "Choose your targets. A brigade that is given none fires at the nearest.";
    EACH_UNIT (unit, tc_choosing(question->position, question->seat))
        question_list(question, order_with(order_of(ORDER_FIRE), SLOT_SUBJECT, unit), NULL);
}

void tc_close_targets(const struct action *action)
{
    EACH_UNIT (unit, brigades_of(action->position, action->seat))
        change(action->position, unit)->duty.choosing = false;
}

static void fire(struct position *position, const struct crowd *crowd, int unit, struct effects *effects)
{
    const int target = now(position, unit)->duty.target;
    const struct volley volley = aim(position, crowd, unit, target);
    const int dice = dice_of(position, unit, &volley);
    emit(effects, TELL_FIRE, EVERYONE,
         FACTS(unit, target, stands_firing(&volley), dice, volley.at_cover > 0));
    tc_throw_hit_dice(position, unit, dice, target, effects);
}

/* Both sides fire at once: no hit is taken until all have thrown. */
void tc_step_fire(struct position *position, struct effects *effects)
{
    struct crowd crowd;
    tc_count_crowd(position, NONE, &crowd);
    const int active = state_of(position)->active;
    const int seats[SEAT_COUNT] = {active, enemy_of(active)};
    for (int i = 0; i < SEAT_COUNT; i++) {
        EACH_UNIT (unit, brigades_of(position, seats[i])) {
            if (now(position, unit)->duty.target == NONE)
                continue;
            if (!may_roll(effects))
                return;
            fire(position, &crowd, unit, effects);
            change(position, unit)->duty.target = NONE;
        }
    }
    edit(position)->phase = PHASE_HITS;
}
