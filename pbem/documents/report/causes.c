#include "causes.h"

#include <string.h>

#include "pbem/core/orders/orders.h"

/* An order that was carried out, or an event that some cause looks back to. */
struct step {
    const struct step *before;
    const char *event; /* its type; NULL for an order */

    int entry;
    int verb;
    const char *text;
    const char *seat;
    const char *source;
    bool planned;
    const json_t *plan; /* its firing, or NULL */
    json_t *names;      /* the keys are all that it named or moved; NULL if its verb calls for no dice */
    json_t *told;       /* a list of the same for each of its events */
    bool telling;       /* the events that come now are its own */
};

struct tracker tracker_start(const struct narrator *narrator, const struct stand_in *stand_in)
{
    SCOPED_ARENA(scratch);
    json_t *groups = json_keep(narrator->arena, json_object());
    const struct view *view = stand_in_view(&scratch, stand_in);
    EACH (piece, view->pieces) {
        if (piece->group)
            json_put_text(groups, piece->name, piece->group);
    }
    return (struct tracker){.narrator = narrator, .groups = groups};
}

/* Whether a word is among some that have spaces between them. */
static bool is_among(const char *word, const char *words)
{
    for (const char *at = words; word && at && *at; at += strcspn(at, " "), at += *at == ' ') {
        const char *rest = after_prefix(at, word);
        if (rest && (!*rest || *rest == ' '))
            return true;
    }
    return false;
}

static const struct cause *causes_of(const struct tracker *tracker)
{
    return tracker->narrator->scenario->rules->causes;
}

static bool is_cause(const struct cause *cause)
{
    return cause->roll || cause->during;
}

static struct step *add_step(struct tracker *tracker, struct step step)
{
    step.before = tracker->trail.last;
    return tracker->trail.last = arena_copy_bytes(tracker->narrator->arena, &step, sizeof step);
}

/* ---- Orders ---- */

static bool may_call_for_dice(const struct tracker *tracker, int verb)
{
    for (const struct cause *cause = causes_of(tracker); is_cause(cause); cause++) {
        if (verb >= 0 && verb < MAX_VERBS && (cause->verbs & VERB_BIT(verb)))
            return true;
    }
    return false;
}

static void read_order(const struct tracker *tracker, struct step *step, int seat)
{
    SCOPED_ARENA(scratch);
    const struct scenario *scenario = tracker->narrator->scenario;
    struct order order;
    const bool read = order_parse(scenario, seat, step->text, (struct span){0}, &order,
                                  &(struct diagnostics){.arena = &scratch});
    step->verb = read ? order.verb : NONE;
    if (!may_call_for_dice(tracker, step->verb))
        return;
    step->telling = true;
    step->names = json_keep(tracker->narrator->arena, json_object());
    step->told = json_keep(tracker->narrator->arena, json_array());
    json_put_flag(step->names, step->seat, true);
    for (const struct term *term = order.terms; term < order.terms + order.count; term++) {
        if (term->noun != NONE)
            json_put_flag(step->names, scenario_name(scenario, &scratch, term->noun, term->value), true);
    }
}

static void follow_order(struct tracker *tracker, int entry, const json_t *order)
{
    struct arena *arena = tracker->narrator->arena;
    const struct scenario *scenario = tracker->narrator->scenario;
    struct trail *trail = &tracker->trail;
    const int seat = scenario_seat(scenario, json_text_at(order, "seat"));
    const char *source = arena_copy(arena, json_text_at(order, "source"));
    if (seat == NONE)
        return;
    if (same_text(source, "plan") || same_text(source, "file"))
        trail->planned[seat] = same_text(source, "plan");
    const bool planned = trail->planned[seat] && is_among(source, "plan closing");
    struct step *step =
        add_step(tracker, (struct step){.entry = entry,
                                        .text = arena_copy(arena, json_text_at(order, "text")),
                                        .seat = scenario->seats[seat],
                                        .source = source,
                                        .planned = planned,
                                        .plan = planned ? trail->fired[seat] : NULL});
    read_order(tracker, step, seat);
    trail->latest = step;
    if (!trail->closing && step->verb == VERB_DONE)
        trail->closing = step;
}

/* ---- Events ---- */

static void set_names(json_t *names, const json_t *fact, bool named)
{
    if (json_is_string(fact))
        json_put_flag(names, json_string_value(fact), named);
    for (size_t i = 0; i < json_array_size(fact); i++)
        set_names(names, json_array_get(fact, i), named);
}

/* An order's events name its units one by one. The places that they left or passed are not its aim. */
static void learn_names(json_t *names, json_t *facts)
{
    const char *field;
    json_t *fact;
    json_object_foreach (facts, field, fact) {
        g_autofree char *filled = g_strconcat("+", field, NULL);
        set_names(names, fact, !is_among(field, "from via"));
        if (json_is_string(fact) || json_array_size(fact))
            json_put_flag(names, filled, true);
    }
}

static void follow_event(struct tracker *tracker, json_t *event)
{
    struct arena *arena = tracker->narrator->arena;
    struct trail *trail = &tracker->trail;
    const char *type = json_text_at(event, "type");
    const bool heading = json_flag_at(event, "is_turn") || json_flag_at(event, "is_section");
    bool opens = false;
    bool marks = false;
    for (const struct cause *cause = causes_of(tracker); is_cause(cause); cause++) {
        opens |= same_text(type, cause->during);
        marks |= is_among(type, cause->since);
    }
    if (trail->last && (heading || opens))
        trail->last->telling = false;
    if (trail->last && trail->last->telling) {
        json_t *names = json_push_object(trail->last->told);
        learn_names(names, json_object_get(event, "facts"));
        json_object_update(trail->last->names, names);
    }
    if (heading)
        trail->closing = NULL;
    if (heading || opens)
        trail->episode = opens ? json_keep(arena, json_incref(event)) : NULL;
    if (marks)
        add_step(tracker, (struct step){.event = arena_copy(arena, type)});
}

/* ---- Rolls ---- */

static bool names_all(const struct tracker *tracker, const json_t *names, const struct words *fields,
                      const json_t *subject)
{
    EACH (field, *fields) {
        const char *name = **field == '+' ? *field : json_text_at(json_object_get(subject, "facts"), *field);
        name = name ? name : json_text_at(subject, *field);
        const char *group = name ? json_text_at(tracker->groups, name) : NULL;
        if (!name || !(json_flag_at(names, name) || (group && json_flag_at(names, group))))
            return false;
    }
    return true;
}

static bool order_names_all(const struct tracker *tracker, const struct step *order,
                            const struct words *fields, const json_t *subject)
{
    if (!fields->count || *fields->items[0] != '+')
        return names_all(tracker, order->names, fields, subject);
    for (size_t i = 0; i < json_array_size(order->told); i++) {
        if (names_all(tracker, json_array_get(order->told, i), fields, subject))
            return true;
    }
    return false;
}

static const struct step *order_that_fits(const struct tracker *tracker, const struct cause *cause,
                                          const json_t *subject)
{
    SCOPED_ARENA(scratch);
    const struct words fields = words_split(&scratch, cause->naming ? cause->naming : "", ' ');
    for (const struct step *step = tracker->trail.last; step && !is_among(step->event, cause->since);
         step = step->before) {
        if (step->names && (cause->verbs & VERB_BIT(step->verb)) &&
            order_names_all(tracker, step, &fields, subject))
            return step;
    }
    return NULL;
}

static const struct step *order_that_called_for(const struct tracker *tracker, const json_t *roll)
{
    const json_t *episode = tracker->trail.episode;
    const struct step *order = NULL;
    for (const struct cause *cause = causes_of(tracker); !order && is_cause(cause); cause++) {
        if (is_among(json_text_at(roll, "type"), cause->roll))
            order = order_that_fits(tracker, cause, roll);
        else if (episode && cause->verbs && same_text(cause->during, json_text_at(episode, "type")))
            order = order_that_fits(tracker, cause, episode);
    }
    return order;
}

/* Where orders are sealed, the one that brought play to a roll may be one that the viewer has not seen. */
static const struct step *order_that_led_on(const struct tracker *tracker)
{
    if (tracker->narrator->scenario->has_secrets && tracker->narrator->viewer != UMPIRE)
        return NULL;
    return tracker->trail.closing ? tracker->trail.closing : tracker->trail.latest;
}

static void put_cause(const struct tracker *tracker, json_t *roll)
{
    const struct step *caller = order_that_called_for(tracker, roll);
    const struct step *order = caller ? caller : order_that_led_on(tracker);
    const struct step none = {0};
    order = order ? order : &none;
    json_put_flag(roll, "ordered", caller != NULL);
    json_put_text(roll, "order", order->text);
    json_put_text(roll, "order_seat", order->seat);
    json_put_int(roll, "order_entry", order->entry);
    json_put_text(roll, "order_source", order->planned ? "plan" : order->source);
    json_put_flag(roll, "by_plan", order->planned);
    json_put_flag(roll, "by_standing_order", same_text(order->source, "standing"));
    json_put_int(roll, "plan", json_int_at(order->plan, "plan"));
    json_put_text(roll, "plan_condition", json_text_at(order->plan, "condition"));
}

void tracker_follow(struct tracker *tracker, int entry, json_t *happening)
{
    const char *kind = json_text_at(happening, "kind");
    const int seat = scenario_seat(tracker->narrator->scenario, json_text_at(happening, "seat"));
    if (same_text(kind, "order")) {
        follow_order(tracker, entry, happening);
    } else if (same_text(kind, "event")) {
        follow_event(tracker, happening);
    } else if (same_text(kind, "plan") && seat != NONE) {
        tracker->trail.fired[seat] = json_keep(tracker->narrator->arena, json_incref(happening));
    } else if (same_text(kind, "roll")) {
        if (tracker->trail.last)
            tracker->trail.last->telling = false;
        put_cause(tracker, happening);
    }
}
