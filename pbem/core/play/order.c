#include "pbem/core/play/game.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

/* In the order of enum keyword. */
#define KEYWORD "{when|whenever|stop and ask me if|stop if|if|unless|and|and not} "

static const struct verb common_verbs[] = {
    [VERB_DONE - MAX_VERBS] = {"(done|pass|hold|end|nothing|do nothing)", "Do nothing, or nothing more.",
                               .kind = VERB_PLAY},
    [VERB_WAIT - MAX_VERBS] = {"wait", "As the last order: show me what happened, and ask me again.",
                               .kind = VERB_PLAY},
    [VERB_SAY - MAX_VERBS] = {"say {text}", "Write to the other seats.", .kind = VERB_TALK},
    [VERB_CUT - MAX_VERBS] = {"cut [{text}]", "Mix words of your own into the dice.", .kind = VERB_TALK},
    [VERB_RESIGN - MAX_VERBS] = {"resign", "Give up the game.", .kind = VERB_TALK},
    [VERB_PROPOSE -
        MAX_VERBS] = {"propose {text}", "Ask for a draw, a rewind or a ruling.", .kind = VERB_TALK},
    [VERB_AGREE -
        MAX_VERBS] = {"agree [to] {number}", "Accept the proposal of that number.", .kind = VERB_TALK},
    [VERB_DECLINE -
        MAX_VERBS] = {"decline {number}", "Turn down the proposal of that number.", .kind = VERB_TALK},
    [VERB_IF_DRAWN -
        MAX_VERBS] = {KEYWORD "{a chit} (is drawn|is active|is activated)", NULL, .kind = VERB_PLAY},
    [VERB_IF_ASKED -
        MAX_VERBS] = {KEYWORD "(I am asked|I am next asked|it is my move)", NULL, .kind = VERB_PLAY},
    [VERB_IF_TURN - MAX_VERBS] = {KEYWORD "it is turn {number} [{or later}]", NULL, .kind = VERB_PLAY},
    [VERB_IF_AT - MAX_VERBS] = {KEYWORD "{a unit} (is at|is in) {a place}", NULL, .kind = VERB_PLAY},
    [VERB_IF_LOST -
        MAX_VERBS] = {KEYWORD "{a unit} (is lost|is eliminated|is destroyed)", NULL, .kind = VERB_PLAY},
    [VERB_IF_WEAKENED -
        MAX_VERBS] = {KEYWORD "{a unit} (is weakened|is reduced|is spent)", NULL, .kind = VERB_PLAY},
    [VERB_IF_FALLEN - MAX_VERBS] = {KEYWORD "{a place} (has fallen|falls)", NULL, .kind = VERB_PLAY},
    [VERB_IF_HELD - MAX_VERBS] = {KEYWORD "I hold {a place}", NULL, .kind = VERB_PLAY},
    [VERB_IF_ENEMY_AT - MAX_VERBS] = {KEYWORD "(the enemy|an enemy|enemy) (is at|is in|reaches) {a place}",
                                      NULL, .kind = VERB_PLAY},
    [VERB_IF_LOSSES -
        MAX_VERBS] = {KEYWORD
                      "(I lose|I have lost) {number} (steps|step|elements|element|stands|stand|hits|hit)",
                      NULL, .kind = VERB_PLAY},
    [VERB_OTHERWISE - MAX_VERBS] = {"(otherwise|else)", NULL, .kind = VERB_PLAY},
    [VERB_END_IF - MAX_VERBS] = {"(end if)", NULL, .kind = VERB_PLAY},
    [VERB_END_PLAN - MAX_VERBS] = {"(end plan|end when)", NULL, .kind = VERB_PLAY},
    [VERB_WITHDRAW_PLAN - MAX_VERBS] = {"(withdraw|cancel) plan {number}", NULL, .kind = VERB_PLAY},
    [VERB_WITHDRAW_PLANS - MAX_VERBS] = {"(withdraw|cancel) (all plans|plans)", NULL, .kind = VERB_PLAY},
    [VERB_UNREADABLE - MAX_VERBS] = {NULL, NULL, .kind = VERB_PLAY},
};

const struct verb *verb_of(const struct ruleset *rules, int verb)
{
    if (verb >= 0 && verb < rules->verb_count)
        return &rules->verbs[verb];
    if (verb >= MAX_VERBS && verb - MAX_VERBS < COUNT_OF(common_verbs))
        return &common_verbs[verb - MAX_VERBS];
    return NULL;
}

enum verb_kind order_kind(const struct ruleset *rules, const struct order *order)
{
    return order->in_plan ? VERB_PLAN : verb_of(rules, order->verb)->kind;
}

void order_start(struct order *order, int verb)
{
    memset(order, 0, offsetof(struct order, terms));
    order->verb = verb;
}

void order_add(struct order *order, int slot, int32_t value)
{
    assert(order->count < ORDER_MAX_TERMS);
    order->terms[order->count++] = (struct term){.value = value, .slot = (int16_t)slot, .noun = NONE};
}

struct order order_of(int verb)
{
    return (struct order){.verb = verb};
}

struct order order_with(struct order order, int slot, int32_t value)
{
    order_add(&order, slot, value);
    return order;
}

int32_t order_value(const struct order *order, int slot, int32_t fallback)
{
    for (int i = 0; i < order->count; i++) {
        if (order->terms[i].slot == slot)
            return order->terms[i].value;
    }
    return fallback;
}

int order_values(const struct order *order, int slot, int32_t values[ORDER_MAX_TERMS])
{
    int count = 0;
    for (int i = 0; i < order->count; i++) {
        if (order->terms[i].slot == slot)
            values[count++] = order->terms[i].value;
    }
    return count;
}

bool order_has(const struct order *order, int slot, int32_t value)
{
    for (int i = 0; i < order->count; i++) {
        if (order->terms[i].slot == slot && order->terms[i].value == value)
            return true;
    }
    return false;
}

bool order_equal(const struct order *a, const struct order *b)
{
    if (a->verb != b->verb || a->count != b->count || !same_text(a->text, b->text) ||
        !same_text(a->reason, b->reason))
        return false;
    for (int i = 0; i < a->count; i++) {
        if (a->terms[i].slot != b->terms[i].slot || a->terms[i].value != b->terms[i].value)
            return false;
    }
    return true;
}

void orders_add(struct arena *arena, struct orders *orders, const struct order *order)
{
    struct order *copy = LIST_ADD(arena, *orders);
    memcpy(copy, order, offsetof(struct order, terms) + sizeof *order->terms * (size_t)order->count);
    if (order->text)
        copy->text = arena_copy(arena, order->text);
    if (order->reason)
        copy->reason = arena_copy(arena, order->reason);
    if (order->phase_ended)
        copy->phase_ended = arena_copy(arena, order->phase_ended);
    if (order->left_out)
        copy->left_out = arena_copy(arena, order->left_out);
}
