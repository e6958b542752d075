/* Writes files by following a script of wanted orders, so that whatever the script says, the file is legal.
 */
#include "drafts.h"

#include <limits.h>

#include "pbem/core/orders/choices.h"

enum { MOST_CHANGES = 3, TRIES_AT_AN_ORDER = 4 };

static const struct thinker *thinker_of(const struct game *game)
{
    return game->position.scenario->rules->thinker;
}

void order_in_manner(const struct game *stand_in, const struct decision *decision, int manner,
                     struct random *random, struct order *order)
{
    if (game_routine(stand_in, decision, order))
        return;
    if (manner)
        thinker_of(stand_in)->play(&stand_in->position, decision, manner, random, order);
    else
        stand_in->position.scenario->rules->bot(&stand_in->position, decision, random, order);
}

enum cue_kind {
    CUE_KEEP,   /* this order, if it is still legal */
    CUE_ALTER,  /* one that starts as it does */
    CUE_INVENT, /* any */
};

struct cue {
    enum cue_kind kind;
    const struct order *order;
};

struct script {
    const struct desk *desk;
    LIST(struct cue) cues;
    int next;
    int manner;
};

static bool is_free(const struct game *game, int verb)
{
    return verb < MAX_VERBS && (thinker_of(game)->free_verbs & VERB_BIT(verb));
}

/* The first slot mostly says who acts, so it is kept, and so at times is a later one. */
static bool alter(const struct script *script, const struct game *game, const struct order *model,
                  struct order *order)
{
    struct random *random = script->desk->random;
    const int last_slot = model->count ? model->terms[model->count - 1].slot : 0;
    const int first_open = last_slot ? 1 + random_below(random, last_slot) : 0;
    order_start(order, model->verb);
    for (int i = 0; i < model->count && model->terms[i].slot < first_open; i++)
        order_add(order, model->terms[i].slot, model->terms[i].value);
    return finish_at_random(&game->position, script->desk->seat, order, first_open, random) &&
           !order_equal(order, model);
}

static bool invent(const struct script *script, const struct game *game, const struct decision *decision,
                   struct order *order)
{
    const struct ruleset *rules = game->position.scenario->rules;
    int verbs[MAX_VERBS];
    int count = 0;
    for (int verb = 0; verb < rules->verb_count; verb++) {
        if (is_free(game, verb) && decision_takes(rules, decision, verb))
            verbs[count++] = verb;
    }
    if (!count)
        return false;
    order_start(order, verbs[random_below(script->desk->random, count)]);
    return finish_at_random(&game->position, decision->seat, order, 0, script->desk->random);
}

static bool follow_cue(const struct script *script, const struct cue *cue, const struct game *game,
                       const struct decision *decision, struct order *order)
{
    const struct ruleset *rules = game->position.scenario->rules;
    if (cue->order && !decision_takes(rules, decision, cue->order->verb))
        return false;
    for (int tries = 0; cue->kind != CUE_KEEP && tries < TRIES_AT_AN_ORDER; tries++) {
        if (cue->order && is_free(game, cue->order->verb) ? alter(script, game, cue->order, order)
                                                          : invent(script, game, decision, order))
            return true;
    }
    if (!cue->order)
        return false;
    *order = *cue->order;
    return game_check(game, decision->seat, order, NULL);
}

/* A `done` that the rules do not allow yet waits until the bot has given what is missing. */
static void choose(void *context, const struct game *game, const struct decision *decision,
                   struct order *order)
{
    struct script *script = context;
    const bool open = decision_is_open(game->position.scenario->rules, decision->type);
    while (script->next < script->cues.count) {
        const struct cue *cue = &script->cues.items[script->next];
        const bool followed = follow_cue(script, cue, game, decision, order);
        if (!followed && open && cue->order && cue->order->verb == VERB_DONE)
            break;
        script->next++;
        if (followed)
            return;
    }
    order_in_manner(game, decision, script->manner, script->desk->random, order);
    if (order->verb == VERB_DONE && script->next < script->cues.count)
        script->next++;
}

static struct draft write_draft(struct script *script)
{
    const struct desk *desk = script->desk;
    struct draft draft = {.manner = script->manner};
    game_write_file(desk->arena, game_copy(desk->arena, desk->stand_in), desk->seat,
                    &(struct author){choose, script}, INT_MAX, &draft.orders);
    return draft;
}

struct draft draft_afresh(const struct desk *desk, int manner)
{
    return write_draft(&(struct script){.desk = desk, .manner = manner});
}

static void insert_cue(struct script *script, int at, struct cue cue)
{
    LIST_ADD(script->desk->arena, script->cues);
    for (int i = script->cues.count - 1; i > at; i--)
        script->cues.items[i] = script->cues.items[i - 1];
    script->cues.items[at] = cue;
}

static void remove_cues(struct script *script, int first, int count)
{
    script->cues.count -= count;
    for (int i = first; i < script->cues.count; i++)
        script->cues.items[i] = script->cues.items[i + count];
}

static bool have_one_subject(const struct order *a, const struct order *b)
{
    return a && a->verb == b->verb && a->count && b->count && a->terms[0].value == b->terms[0].value;
}

/* Some orders in a row from another draft, each in place of the like order for its unit. */
static void borrow(struct script *script, const struct orders *lender, int at)
{
    struct random *random = script->desk->random;
    const int first = random_below(random, lender->count);
    const int end = first + 1 + random_below(random, lesser(lender->count - first, lender->count / 3 + 1));
    for (const struct order *order = lender->items + first; order < lender->items + end; order++) {
        if (order->verb >= MAX_VERBS)
            continue;
        int like = 0;
        while (like < script->cues.count && !have_one_subject(script->cues.items[like].order, order))
            like++;
        if (like < script->cues.count)
            script->cues.items[like].order = order;
        else
            insert_cue(script, at++, (struct cue){CUE_KEEP, order});
    }
}

enum change { CHANGE_DROP, CHANGE_ALTER, CHANGE_INVENT, CHANGE_BORROW, CHANGE_LET_GO, CHANGE_COUNT };

static void change_script(struct script *script, const struct drafts *others)
{
    struct random *random = script->desk->random;
    const int at = random_below(random, script->cues.count);
    const struct orders *lender = &others->items[random_below(random, others->count)].orders;
    switch ((enum change)random_below(random, CHANGE_COUNT)) {
    case CHANGE_DROP:
        remove_cues(script, at, 1);
        break;
    case CHANGE_ALTER:
        script->cues.items[at].kind = CUE_ALTER;
        break;
    case CHANGE_INVENT:
        insert_cue(script, at, (struct cue){CUE_INVENT, NULL});
        break;
    case CHANGE_BORROW:
        borrow(script, lender, at);
        break;
    default: /* the bot writes the rest again, and so adds the attacks that other changes have opened */
        remove_cues(script, at, script->cues.count - at);
        break;
    }
}

struct draft draft_variation(const struct desk *desk, const struct draft *model, const struct drafts *others)
{
    struct script script = {.desk = desk, .manner = model->manner};
    EACH (order, model->orders)
        *LIST_ADD(desk->arena, script.cues) = (struct cue){CUE_KEEP, order};
    for (int left = 1 + random_below(desk->random, MOST_CHANGES); left && script.cues.count; left--)
        change_script(&script, others);
    return write_draft(&script);
}

bool drafts_have(const struct drafts *drafts, const struct draft *draft)
{
    EACH (other, *drafts) {
        bool same = other->orders.count == draft->orders.count;
        for (int i = 0; same && i < draft->orders.count; i++)
            same = order_equal(&other->orders.items[i], &draft->orders.items[i]);
        if (same)
            return true;
    }
    return false;
}
