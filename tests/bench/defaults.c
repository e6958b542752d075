/* defaults SCENARIO GAMES [WORD]: plays seeded games between quick bots, in which one seat has given one
 * standing order, for each choice on each topic, or on those with that word. Prints a line for each choice
 * that changes anything: the seat, the order, its gain on the default in points out of 100 (a draw is half a
 * win), the margin of that at 95%, and the change in mails a game. */
#include "support/check.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "pbem/core/orders/patterns.h"
#include "pbem/documents/odds/simulate.h"

static double score_of(const struct tally *tally, int seat)
{
    return ((double)tally->wins[seat] + (double)tally->draws / 2) / (double)tally->games;
}

static void compare(struct simulation simulation, const struct tally *usual, int seat,
                    const struct order *order)
{
    SCOPED_ARENA(scratch);
    simulation.standing[seat] = order;
    const struct tally tally = simulate(&simulation);
    if (tally.orders == usual->orders && tally.submissions == usual->submissions &&
        tally.wins[seat] == usual->wins[seat])
        return;
    const double with = score_of(&tally, seat);
    const double without = score_of(usual, seat);
    printf("%s\t%s\t%+.1f\t%.1f\t%+.1f\n", simulation.scenario->seats[seat],
           order_print(&scratch, simulation.scenario, order), 100 * (with - without),
           196 * sqrt((with * (1 - with) + without * (1 - without)) / simulation.games),
           (double)(tally.submissions - usual->submissions) / simulation.games);
    fflush(stdout);
}

static int count_choices(const struct scenario *scenario, int verb)
{
    EACH (element, pattern_of(scenario, verb)->elements) {
        if (element->slot == 0)
            return element->spellings.count;
    }
    return 0;
}

int main(int count, char **words)
{
    SCOPED_ARENA(arena);
    struct simulation simulation = {.seed = 1, .threads = (int)g_get_num_processors(), .host = NONE};
    REQUIRE((count == 3 || count == 4) && read_integer(words[2], &simulation.games) && simulation.games > 0,
            "usage: defaults SCENARIO GAMES [WORD]");
    const struct scenario *scenario = simulation.scenario = scenario_named(&arena, words[1]);
    const struct tally usual = simulate(&simulation);
    for (int topic = 0; topic < topic_count(scenario->rules); topic++) {
        const int verb = scenario->default_orders[topic].verb;
        if (count == 4 && !strstr(scenario->rules->verbs[verb].pattern, words[3]))
            continue;
        for (int choice = 0; choice < count_choices(scenario, verb); choice++) {
            const struct order order = order_with(order_of(verb), 0, choice);
            for (int seat = 0;
                 seat < scenario->seat_count && !order_equal(&order, &scenario->default_orders[topic]);
                 seat++)
                compare(simulation, &usual, seat, &order);
        }
    }
    return 0;
}
