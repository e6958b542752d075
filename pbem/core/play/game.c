/* Making and copying games, and the single steps that everything else is built from. */
#include "pbem/core/play/game.h"

#include <assert.h>
#include <string.h>

static struct game *blank_game(struct arena *arena, const struct scenario *scenario)
{
    struct game *game = ARENA_NEW(arena, struct game);
    game->position = (struct position){
        .scenario = scenario,
        .setup = scenario->setup,
        .state = arena_alloc(arena, scenario->state_size),
        .arena = arena,
    };
    for (int seat = 0; seat < MAX_SEATS; seat++)
        game->players[seat].standing.scenario = scenario;
    return game;
}

struct game *game_new(struct arena *arena, const struct scenario *scenario, int revision)
{
    struct game *game = blank_game(arena, scenario);
    game->position.revision = revision;
    scenario->rules->start(&game->position);
    return game;
}

static void copy_player(struct arena *arena, struct player *copy, const struct player *player)
{
    copy->begun = player->begun;
    copy->blind = player->blind;
    copy->must_ask = player->must_ask;
    copy->planned = player->planned;
    copy->plans_made = player->plans_made;
    copy->plans.count = copy->plan_lines.count = 0;
    EACH (plan, player->plans)
        *LIST_ADD(arena, copy->plans) = *plan;
    EACH (order, player->plan_lines)
        orders_add(arena, &copy->plan_lines, order);
    copy->standing.given.count = copy->lines.count = copy->next = 0;
    EACH (order, player->standing.given)
        orders_add(arena, &copy->standing.given, order);
    for (int i = player->next; i < player->lines.count; i++)
        orders_add(arena, &copy->lines, &player->lines.items[i]);
}

/* Copies the position, and the players in `audience`. */
static void assign_for(struct game *copy, const struct game *game, unsigned audience)
{
    const struct position *position = &game->position;
    memcpy(copy->position.state, position->state, position->scenario->state_size);
    copy->position.revision = position->revision;
    copy->position.resigned = position->resigned;
    copy->position.texts.count = 0;
    for (int i = 0; i < position->texts.count; i++)
        position_keep_text(&copy->position, i, position->texts.items[i]);
    copy->called = game->called;
    copy->held = game->held;
    copy->ask_everything = game->ask_everything;
    for (int seat = 0; seat < position->scenario->seat_count; seat++) {
        if (audience & VIEWER(seat))
            copy_player(copy->position.arena, &copy->players[seat], &game->players[seat]);
    }
}

void game_assign(struct game *game, const struct game *other)
{
    assign_for(game, other, EVERYONE);
}

static struct game *copy_for(struct arena *arena, const struct game *game, unsigned audience)
{
    struct game *copy = blank_game(arena, game->position.scenario);
    assign_for(copy, game, audience);
    return copy;
}

struct game *game_copy(struct arena *arena, const struct game *game)
{
    return copy_for(arena, game, EVERYONE);
}

static struct game *conceal(struct game *copy, int viewer)
{
    const struct scenario *scenario = copy->position.scenario;
    if (scenario->has_secrets && viewer != UMPIRE)
        scenario->rules->conceal(&copy->position, viewer);
    return copy;
}

struct game *game_stand_in(struct arena *arena, const struct game *game, int viewer)
{
    return conceal(copy_for(arena, game, VIEWER(viewer)), viewer);
}

struct game *game_bare_stand_in(struct arena *arena, const struct game *game, int viewer)
{
    return conceal(copy_for(arena, game, 0), viewer);
}

void game_strengths(const struct game *game, int strength[MAX_SEATS])
{
    const struct scenario *scenario = game->position.scenario;
    for (int seat = 0; seat < scenario->seat_count; seat++)
        strength[seat] = scenario->rules->strength ? scenario->rules->strength(&game->position, seat) : 0;
    if (scenario->rules->strength)
        return;
    SCOPED_ARENA(scratch);
    const struct view *view = game_view(&scratch, game, UMPIRE);
    EACH (piece, view->pieces) {
        if (piece->seat != NONE)
            strength[piece->seat] += piece->strength;
    }
}

struct outcome game_outcome(const struct game *game)
{
    return game->called.over ? game->called : game->position.scenario->rules->outcome(&game->position);
}

int game_pending(const struct game *game, struct decision decisions[MAX_SEATS])
{
    return game_outcome(game).over ? 0 : game->position.scenario->rules->pending(&game->position, decisions);
}

bool game_decision(const struct game *game, int seat, struct decision *decision)
{
    struct decision decisions[MAX_SEATS];
    const int count = game_pending(game, decisions);
    for (int i = 0; i < count; i++) {
        if (decisions[i].seat == seat) {
            *decision = decisions[i];
            return true;
        }
    }
    return false;
}

bool game_owed_decision(const struct game *game, struct decision *decision)
{
    struct decision decisions[MAX_SEATS];
    for (int i = game_pending(game, decisions) - 1; i >= 0; i--) {
        if (!decisions[i].optional) {
            *decision = decisions[i];
            return true;
        }
    }
    return false;
}

bool game_can_step(const struct game *game)
{
    struct decision owed;
    return !game_owed_decision(game, &owed) && !game_outcome(game).over;
}

void game_call(struct game *game, int winner)
{
    game->called = (struct outcome){.over = true, .winner = winner};
    game->held = false;
}

void game_resign(struct game *game, int seat)
{
    struct position *position = &game->position;
    const unsigned left = (VIEWER(position->scenario->seat_count) - 1) & ~position->resigned & ~VIEWER(seat);
    if (left && !(left & ~scenario_side(position->scenario, __builtin_ctz(left))))
        game_call(game, __builtin_ctz(left));
    else
        position->resigned |= VIEWER(seat);
}

/* Stored games may have been adjudged to a seat that had resigned, and must keep a winner. */
unsigned winners_of(const struct position *position, struct outcome outcome)
{
    if (!outcome.over || outcome.winner == NONE)
        return 0;
    const unsigned left = scenario_side(position->scenario, outcome.winner) & ~position->resigned;
    return left ? left : VIEWER(outcome.winner);
}

unsigned game_winners(const struct game *game)
{
    return winners_of(&game->position, game_outcome(game));
}

int game_seat_for(const struct game *game, unsigned seats)
{
    const unsigned left = seats & ~game->position.resigned;
    return seats ? __builtin_ctz(left ? left : seats) : NONE;
}

bool game_step(struct game *game, struct effects *effects)
{
    effects->wants_dice = false;
    game->position.scenario->rules->step(&game->position, effects);
    effects->granted = false;
    game->held = effects->wants_dice;
    return !game->held;
}

static bool refuse_out_of_place(const struct game *game, const struct decision *decision, struct refusal *why)
{
    if (!why)
        return false;
    const struct ruleset *rules = game->position.scenario->rules;
    const struct question question =
        decision_question(why->arena, &game_stand_in(why->arena, game, decision->seat)->position, decision);
    refusal_note(why, "%s", question.prompt);
    if (question.lines.count)
        refusal_help(why, "the form lists the choices, such as: %s", question.lines.items[0]);
    return refuse(why, NULL, "this order does not answer the decision at hand, which is '%s'",
                  rules->decisions[decision->type].name);
}

bool game_check(const struct game *game, int seat, const struct order *order, struct refusal *why)
{
    const struct scenario *scenario = game->position.scenario;
    const enum verb_kind kind = verb_of(scenario->rules, order->verb)->kind;
    assert(kind != VERB_TALK);
    if (game_outcome(game).over)
        return refuse(why, NULL, "the game is over");
    if ((kind == VERB_RULING) != (seat == UMPIRE))
        return refuse(why, NULL,
                      seat == UMPIRE ? "this is not a ruling" : "only an umpire can give this order");
    if (kind == VERB_PLAY) {
        struct decision decision;
        if (!game_decision(game, seat, &decision))
            return refuse(why, NULL, "%s has no decision to make now", scenario->seats[seat]);
        if (!decision_takes(scenario->rules, &decision, order->verb))
            return refuse_out_of_place(game, &decision, why);
    }
    return order_is_legal(&(struct trial){&game->position, seat, order, why});
}

void game_apply(struct game *game, int seat, const struct order *order, enum source source,
                struct effects *effects)
{
    const struct scenario *scenario = game->position.scenario;
    if (seat != UMPIRE) {
        const unsigned audience = scenario->has_secrets ? ONLY(seat) : EVERYONE;
        struct happening *happening = story_add_order(effects->story, HAPPENING_ORDER, seat, order, audience);
        if (happening)
            happening->source = source;
    }
    effects->orders++;
    game->held = false;
    const struct action action = {&game->position, seat, order, effects, NULL};
    struct decision decision;
    if (order->verb != VERB_DONE)
        order_carry_out(&action);
    else if (game_decision(game, seat, &decision))
        scenario->rules->decisions[decision.type].close(&action);
}

bool game_routine(const struct game *game, const struct decision *decision, struct order *order)
{
    const struct player *player = &game->players[decision->seat];
    if (!decision->forced && (decision->optional || player->must_ask || game->ask_everything))
        return false;
    const bool answered = decision_routine(&game->position, decision, &player->standing, order);
    assert(answered || !decision->forced);
    return answered;
}
