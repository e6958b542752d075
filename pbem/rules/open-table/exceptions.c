/* Orders that step outside the declared rules, and say why (1.5). */
#include "rules.h"

#include <string.h>

#include "pbem/core/orders/orders.h"

enum { LONGEST_REASON = 300 };
enum part { PART_ORDER, PART_RULE, PART_FAULT, PART_REASON, PART_COUNT };

/* In a game that began before there were exceptions, free text may have these words in it. */
uint64_t ot_exception_verbs(const struct scenario *scenario)
{
    const uint64_t with_text =
        VERB_BIT(ORDER_MARK) | VERB_BIT(ORDER_PLAY) | VERB_BIT(ORDER_LOOK_UP) | VERB_BIT(ORDER_LOOK_UP_IF);
    uint64_t verbs = 0;
    for (int verb = 0; verb < VERB_COUNT; verb++)
        verbs |=
            ot_verbs[verb].kind == VERB_PLAY && !(ot_verbs[verb].trait & BREAKS_NO_RULE) ? VERB_BIT(verb) : 0;
    return read_with(scenario, REFORM_AS_MEANT) ? verbs : verbs & ~with_text;
}

struct position ot_unbound(const struct position *position)
{
    struct position unbound = *position;
    unbound.setup = setup_of(position)->unbound;
    return unbound;
}

static struct order without_reason(const struct order *order)
{
    struct order plain = *order;
    plain.reason = NULL;
    return plain;
}

bool ot_allows_exception(const struct trial *trial)
{
    if (!ot_check_reformed(trial))
        return false;
    if (!ot_rule(trial->position, RULE_EXCEPTIONS, of_seat(trial->seat))) {
        refusal_help(trial->why,
                     "leave out 'anyway' and its reason; for what the rules cannot do, propose a ruling");
        return refuse(trial->why, "1.5", "this scenario allows no exceptions to its rules");
    }
    if (!*trial->order->reason) {
        refusal_help(trial->why, "end it with, for example: anyway because it goes by rail");
        return refuse(trial->why, "1.5", "an exception needs a reason");
    }
    if (text_width(trial->order->reason) > LONGEST_REASON)
        return refuse(trial->why, "1.5", "a reason can have at most %d characters", LONGEST_REASON);
    const struct position unbound = ot_unbound(trial->position);
    const struct order plain = without_reason(trial->order);
    return order_is_legal(&(struct trial){&unbound, trial->seat, &plain, trial->why});
}

/* Whether its words, or those of its refusal, would tell the others more than its events do. */
static bool has_a_secret(const struct position *position, const struct order *order)
{
    const int slot = ot_slot_of_actors(order->verb);
    if (slot == NONE)
        return order->verb == ORDER_SHOW || order->verb == ORDER_GIVE || order->verb == ORDER_PUT ||
               (setup_of(position)->has_unseen_pieces && !(ot_verbs[order->verb].trait & USES_CARDS));
    EACH_ID (piece, order_ids(order, slot)) {
        if (piece_now(position, piece)->face_down)
            return true;
    }
    return setup_of(position)->has_unseen_pieces && slot == SLOT_SUBJECT;
}

static void tell(struct effects *effects, unsigned audience, int seat, const char *const *parts)
{
    emit(effects, TELL_EXCEPTION, audience, FACTS(seat));
    for (enum part part = PART_ORDER; part < PART_COUNT; part++)
        emit_text(effects, parts[part]);
}

void ot_tell_exception(const struct action *action)
{
    SCOPED_ARENA(scratch);
    struct position *position = action->position;
    const struct order plain = without_reason(action->order);
    struct refusal why = refusal_new(&scratch);
    const bool is_needed = !order_is_legal(&(struct trial){position, action->seat, &plain, &why});
    const char *const whole[PART_COUNT] = {order_print(&scratch, position->scenario, &plain),
                                           is_needed && why.rule ? why.rule : "",
                                           is_needed ? why.message : "", action->order->reason};
    const bool discreet = has_a_secret(position, &plain);
    const char *const told[PART_COUNT] = {discreet ? "" : whole[PART_ORDER], discreet ? "" : whole[PART_RULE],
                                          discreet ? "" : whole[PART_FAULT], whole[PART_REASON]};
    if (this_phase(position)->secret) {
        ot_keep_secret_exception(action, arena_format(&scratch, "%s\n%s\n%s\n%s", told[PART_ORDER],
                                                      told[PART_RULE], told[PART_FAULT], told[PART_REASON]));
        tell(action->effects, ONLY(action->seat), action->seat, whole);
        return;
    }
    sequel_of(position)->exceptions[action->seat]++;
    tell(action->effects, discreet ? ONLY(action->seat) : EVERYONE, action->seat, whole);
    if (discreet)
        tell(action->effects, ALL_BUT(action->seat), action->seat, told);
}

void ot_open_exceptions(struct position *position, int seat, const char *kept, struct effects *effects)
{
    SCOPED_ARENA(scratch);
    while (*kept) {
        const char *parts[PART_COUNT];
        for (enum part part = PART_ORDER; part < PART_COUNT; part++) {
            kept += *kept == '\n';
            parts[part] = arena_copy_bytes(&scratch, kept, strcspn(kept, "\n"));
            kept += strlen(parts[part]);
        }
        sequel_of(position)->exceptions[seat]++;
        tell(effects, EVERYONE, seat, parts);
    }
}
