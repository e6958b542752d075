/* Files that are written for a seat: the bot's, and the default orders at a deadline. */
#include "steps.h"

#include "pbem/documents/odds/pool.h"
#include "pbem/documents/report/report.h"
#include "pbem/host/referee/settings.h"

/* In a practice game the bot is as repeatable as the dice. In any other, nobody can foresee it. */
static struct random bots_random(const struct referee *referee, const struct hosted_game *hosted)
{
    const char *word = journal_setting(referee->journal, hosted->id, SETTING_SEED);
    struct hex seed =
        word ? sha256_text(arena_format(referee->arena, "%s:bot", word)) : random_hex(HASH_DIGITS);
    seed.digits[2 * sizeof(uint64_t)] = '\0';
    return random_start(g_ascii_strtoull(seed.digits, NULL, 16), (uint64_t)hosted->match->entries);
}

static struct act file_of(const struct referee *referee, int seat, const char *author)
{
    return (struct act){.kind = ACT_FILE, .time = referee->now, .seat = seat, .author = author};
}

/* The entry's number makes it new to the game. */
static void add_cut(struct arena *arena, const struct match *match, struct act *act)
{
    if (match_needs_cut(match, act->seat))
        *LIST_ADD(arena, act->orders) = (struct order){
            .verb = VERB_CUT, .text = arena_format(arena, "%s cut at %d", act->author, match->entries + 1)};
}

static struct orders bots_orders(const struct referee *referee, const struct hosted_game *hosted, int seat,
                                 bool strong)
{
    const struct crew crew = pool_crew(0);
    struct random random = bots_random(referee, hosted);
    return strong ? strong_suggest(referee->arena, hosted->match->game, seat, &random, &crew)
                  : game_suggest(referee->arena, hosted->match->game, seat, &random);
}

/* The bot lets a learner have anything, and gives nothing away in a game that counts. */
static struct act answer_proposal(const struct referee *referee, const struct match *match, int seat)
{
    struct act act = file_of(referee, seat, "bot");
    struct order *order = LIST_ADD(referee->arena, act.orders);
    struct diagnostics unseen = {.arena = referee->arena};
    const bool agrees = match->terms.practice && match_may_agree(match, seat, (struct span){0}, &unseen);
    order_start(order, agrees ? VERB_AGREE : VERB_DECLINE);
    order_add(order, 0, match->proposal.number);
    return act;
}

static bool is_awaited(const struct match *match, int seat)
{
    return match->waiting[seat] != NULL;
}

static int first_bot(const struct referee *referee, const struct hosted_game *hosted,
                     bool (*wanted)(const struct match *match, int seat))
{
    const struct scenario *scenario = hosted->match->terms.scenario;
    for (int seat = 0; seat < scenario->seat_count; seat++) {
        if (wanted(hosted->match, seat) && is_bot(referee, hosted->id, scenario->seats[seat]))
            return seat;
    }
    return NONE;
}

/* Proposals come first, since one may be the reseed without which nobody can give orders. */
enum bots_turn bots_act(const struct referee *referee, const struct hosted_game *hosted, enum thought thought,
                        struct act *act)
{
    const struct match *match = hosted->match;
    const int consulted = first_bot(referee, hosted, match_consults);
    if (consulted != NONE) {
        *act = answer_proposal(referee, match, consulted);
        return BOT_ANSWERS;
    }
    const int seat = first_bot(referee, hosted, is_awaited);
    if (seat == NONE || awaits_reseed(referee, hosted))
        return BOT_RESTS;
    if (thought == THINK_LATER && strong_would_search(match->game, seat))
        return BOT_MUST_THINK;
    *act = file_of(referee, seat, "bot");
    act->orders = bots_orders(referee, hosted, seat, thought == THINK_HARD);
    add_cut(referee->arena, match, act);
    return BOT_ANSWERS;
}

struct act default_act(const struct referee *referee, const struct hosted_game *hosted, int seat)
{
    struct act act = file_of(referee, seat, "deadline");
    struct order order;
    if (passive_order(referee->arena, hosted->match->game, seat, &order))
        orders_add(referee->arena, &act.orders, &order);
    else
        act.orders = bots_orders(referee, hosted, seat, false);
    add_cut(referee->arena, hosted->match, &act);
    return act;
}

/* Against a playing host, a cut that followed from the seed would be one that the host could foresee. */
static const char *suggested_cut(struct arena *arena, const struct match *match, uint64_t seed)
{
    if (match->terms.host != NONE)
        return arena_format(arena, "cut %s", random_hex(SALT_DIGITS).digits);
    return arena_format(arena, "cut bot %" G_GINT64_MODIFIER "x", seed);
}

bool suggest_orders(struct arena *arena, const struct match *match, int seat, uint64_t seed, bool strong,
                    struct words *lines, GError **error)
{
    if (match->outcome.over)
        return fail(error, FAILURE_REFUSED, "%s is over, and takes no more orders", match->terms.name);
    if (!match->waiting[seat])
        return fail(error, FAILURE_REFUSED,
                    "%s has nothing to decide now\nhelp: 'pbem status %s' says who is awaited",
                    match->terms.scenario->seats[seat], match->terms.name);
    struct random random = random_start(seed, 0);
    const struct crew crew = pool_crew(0);
    const struct orders orders = strong ? strong_suggest(arena, match->game, seat, &random, &crew)
                                        : game_suggest_with_plans(arena, match->game, seat, &random);
    EACH (order, orders)
        words_add(arena, lines, order_print(arena, match->terms.scenario, order));
    if (match_needs_cut(match, seat))
        words_add(arena, lines, suggested_cut(arena, match, seed));
    return true;
}
