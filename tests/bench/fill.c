/* fill GAMES ENTRIES: adds that many games to pbem.db, and that many entries of talk to its game g.
 * It writes no reports or mail. */
#include "support/check.h"

#include "pbem/host/desk/arrangements.h"
#include "pbem/host/outbox/outbox.h"
#include "pbem/host/referee/tickets.h"
#include "pbem/host/submission/submission.h"

static bool add_game(struct referee *referee, const struct scenario *scenario, int number)
{
    struct new_game game = {
        .name = arena_format(referee->arena, "other%d", number), .scenario = scenario, .host = NONE};
    for (int seat = 0; seat < scenario->seat_count; seat++)
        *LIST_ADD(referee->arena, game.arrangements.invitations) =
            (struct invitation){scenario->seats[seat], {"player@example.org", NULL}};
    struct hosted_game hosted;
    return referee_start(referee, &game, &hosted, NULL);
}

static bool add_talk(struct referee *referee, int form)
{
    struct verdict verdict;
    return referee_submit(
        referee, arena_format(referee->arena, "BEGIN ORDERS g entente %d\nsay %d\nEND ORDERS\n", form, form),
        &(struct attachments){0}, false, &verdict, NULL);
}

int main(int argc, char **argv)
{
    SCOPED_ARENA(arena);
    struct diagnostics diagnostics = {.arena = &arena};
    struct referee referee = {.arena = &arena, .diagnostics = &diagnostics};
    int games = 0;
    int entries = 0;
    if (argc != 3 || !read_integer(argv[1], &games) || !read_integer(argv[2], &entries) ||
        !referee_open(&referee, "pbem.db", false, NULL))
        return 2;
    const struct scenario *scenario = scenario_named(&arena, "belgium-1914");
    for (int i = 0; i < games + entries; i++) {
        SCOPED_ARENA(scratch);
        diagnostics.arena = referee.arena = &scratch;
        journal_read_into(referee.journal, &scratch);
        if (!(i < games ? add_game(&referee, scenario, i) : add_talk(&referee, i - games + 1)))
            return 1;
    }
    return 0;
}
