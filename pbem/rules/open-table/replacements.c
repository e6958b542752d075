/* Steps and new pieces that are paid for from a track (6.11). */
#include "rules.h"

#include "pbem/core/orders/choices.h"

struct bill {
    int points[MOST_ITEMS]; /* by track */
};

static void add_step(const struct position *position, struct bill *bill, struct subject subject)
{
    const int track = ot_rule(position, RULE_PAID_FROM, subject) - 1;
    if (track != NONE && subject.seat != NONE)
        bill->points[track] += ot_rule(position, RULE_STEP_COST, subject);
}

static struct bill bill_for(const struct position *position, int seat, const struct order *order)
{
    struct bill bill = {0};
    if (order->verb == ORDER_RECRUIT) {
        struct subject recruit = of_seat(seat);
        recruit.place = order_value(order, RECRUIT_PLACE, NONE);
        for (int i = 0; i < order_value(order, RECRUIT_COUNT, 1); i++)
            add_step(position, &bill, recruit);
        return bill;
    }
    EACH_ID (piece, order_ids(order, SLOT_SUBJECT)) {
        if (order->verb == ORDER_RESTORE)
            add_step(position, &bill, of_piece(position, piece));
        else if (order->verb == ORDER_PLACE && place_of(position, piece) == ELIMINATED)
            add_step(position, &bill, of_piece_at(position, piece, order_value(order, SLOT_OBJECT, NONE)));
    }
    return bill;
}

static int points_to_spend(const struct position *position, int track, int seat)
{
    return greater(
        *track_now(position, track, seat) - greater(setup_of(position)->tracks.items[track].least, 0), 0);
}

bool ot_can_buy_step(const struct position *position, struct subject subject)
{
    const int track = ot_rule(position, RULE_PAID_FROM, subject) - 1;
    return track != NONE &&
           points_to_spend(position, track, subject.seat) >= ot_rule(position, RULE_STEP_COST, subject);
}

bool ot_check_price(const struct trial *trial)
{
    const struct position *position = trial->position;
    if (!is_declared(setup_of(position), RULE_PAID_FROM))
        return true;
    const struct bill bill = bill_for(position, trial->seat, trial->order);
    for (int track = 0; track < setup_of(position)->tracks.count; track++) {
        const int points = points_to_spend(position, track, trial->seat);
        if (bill.points[track] <= points)
            continue;
        refusal_depends_on_others(trial->why);
        return refuse(trial->why, "6.11", "this costs %d of %s, and you have %d to spend", bill.points[track],
                      setup_of(position)->tracks.items[track].name, points);
    }
    return true;
}

void ot_pay_price(const struct action *action)
{
    struct position *position = action->position;
    if (!is_declared(setup_of(position), RULE_PAID_FROM) || action->seat == UMPIRE)
        return;
    const struct bill bill = bill_for(position, action->seat, action->order);
    for (int track = 0; track < setup_of(position)->tracks.count; track++) {
        const int paid = lesser(bill.points[track], points_to_spend(position, track, action->seat));
        if (paid)
            ot_set_track(position, track, action->seat, *track_now(position, track, action->seat) - paid,
                         action->effects);
    }
}

static void list_choices(struct question *question, const char *lead, int verb, int slot, int noun,
                         const char *tail)
{
    const struct value_list values = question_choices(question, order_of(verb), slot);
    if (values.count)
        question_add_line(question, "%s %s%s", lead,
                          value_names(question->position->scenario, question->arena, noun, &values, "or"),
                          tail);
}

/* Where the first of the eliminated may come back stands for them all. */
static void list_rebuilding(struct question *question)
{
    enum { MOST_PLACES = 12 };
    const struct position *position = question->position;
    struct value_list lost = {0};
    EACH (piece, setup_of(position)->forces[question->seat]) {
        if (place_of(position, *piece) == ELIMINATED &&
            ot_can_buy_step(position, of_piece(position, *piece)) &&
            !ot_rule_for(position, RULE_NO_RETURN, *piece) &&
            !ot_is_forbidden(position, ORDER_PLACE, of_piece(position, *piece)))
            *LIST_ADD(question->arena, lost) = *piece;
    }
    if (!lost.count)
        return;
    const struct value_list places = question_choices(
        question, order_with(order_of(ORDER_PLACE), SLOT_SUBJECT, lost.items[0]), SLOT_OBJECT);
    if (places.count)
        question_add_line(question, "place %s at %s",
                          value_names(position->scenario, question->arena, NOUN_PIECE, &lost, "or"),
                          places.count > MOST_PLACES
                              ? "PLACE"
                              : value_names(position->scenario, question->arena, NOUN_PLACE, &places, "or"));
}

void ot_list_replacements(struct question *question)
{
    const struct position *position = question->position;
    const struct setup *setup = setup_of(position);
    const int lines = question->lines.count;
    if (setup->pools.count)
        list_choices(question, "recruit from", ORDER_RECRUIT, RECRUIT_POOL, NOUN_POOL,
                     has_map(setup) ? " at PLACE" : "");
    if (!is_declared(setup, RULE_PAID_FROM))
        return;
    list_choices(question, "restore", ORDER_RESTORE, SLOT_SUBJECT, NOUN_PIECE, "");
    if (has_map(setup))
        list_rebuilding(question);
    const int track = ot_rule(position, RULE_PAID_FROM, of_seat(question->seat)) - 1;
    if (question->lines.count > lines && track != NONE)
        question_add_line(question, "A step costs %d of %s%s, and you have %d.",
                          ot_rule(position, RULE_STEP_COST, of_seat(question->seat)),
                          setup->tracks.items[track].name,
                          setup->varies & RULE_BIT(RULE_STEP_COST) ? " as a rule" : "",
                          points_to_spend(position, track, question->seat));
}
