/* What a player writes in a mail, orders or requests, taken all the way through a journal. The input is the
 * mail from its subject on, and TICKET stands for the sender's ticket. A refused mail is sent again, as a
 * change to itself. If the answer asks for a yes, one is sent. The club has a table that is open, and its
 * question is also given the input as an answer. */
#include "harness.h"

#include <ftw.h>
#include <string.h>

#include "pbem/host/club/tournament.h"
#include "pbem/host/desk/arrangements.h"
#include "pbem/host/mailroom/mailroom.h"
#include "pbem/host/outbox/outbox.h"
#include "pbem/host/referee/tickets.h"

static const char SENDER[] = "german@example.org";

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

static void remove_folder(void *folder)
{
    nftw(folder, remove_one, 8, FTW_DEPTH | FTW_PHYS);
    g_free(folder);
}

static const char *scratch_journal(struct arena *arena)
{
    const char *folder = arena_adopt(arena, g_dir_make_tmp("pbem-XXXXXX", NULL), remove_folder);
    REQUIRE(folder, "cannot make a scratch folder");
    return arena_format(arena, "%s/pbem.db", folder);
}

struct opening {
    struct bytes journal;
    const char *ticket;
};

static bool open_table(const struct referee *referee, const struct scenario *scenario)
{
    struct tournament table = {.name = "spring", .format = FORMAT_TABLE, .progress = SIGNING_UP};
    struct club_terms terms = {.scenario = scenario};
    *LIST_ADD(referee->arena, terms.arrangements.settings) = (struct detail){"pictures", "no"};
    journal_begin(referee->journal, true);
    return end_transaction(referee, tournament_create(referee, &table, &terms, &(struct addresses){0}, NULL),
                           NULL);
}

static const char *start_game(struct arena *lasting, const char *path)
{
    SCOPED_ARENA(arena);
    struct referee referee = {.arena = &arena, .diagnostics = &(struct diagnostics){.arena = &arena}};
    struct new_game game = {.name = "autumn",
                            .scenario = scenario_named(&arena, "belgium-1914"),
                            .host = NONE,
                            .seed = "tongeren"};
    *LIST_ADD(&arena, game.arrangements.invitations) = (struct invitation){"german", {SENDER, NULL}};
    *LIST_ADD(&arena, game.arrangements.invitations) =
        (struct invitation){"entente", {"entente@example.org", "Bob Ray"}};
    *LIST_ADD(&arena, game.arrangements.settings) = (struct detail){"pictures", "no"};
    struct hosted_game hosted;
    REQUIRE(referee_open(&referee, path, true, NULL) && referee_start(&referee, &game, &hosted, NULL) &&
                referee_deliver(&referee, &hosted, NULL, NULL) && open_table(&referee, game.scenario),
            "cannot start a game in %s", path);
    return arena_copy(lasting, referee_ticket(&referee, &hosted, scenario_seat(game.scenario, "german")));
}

static const struct opening *opening(void)
{
    static struct arena lasting;
    static struct opening opening;
    if (!opening.ticket) {
        SCOPED_ARENA(scratch);
        const char *path = scratch_journal(&scratch);
        opening.ticket = start_game(&lasting, path);
        REQUIRE(read_file(&lasting, path, "a journal", 1, &opening.journal, NULL), "cannot read %s", path);
    }
    return &opening;
}

static void note_fate(void *fate, const struct outcome_of_mail *outcome)
{
    REQUIRE(outcome->fate != FATE_FAILED, "the mail fails: %s", outcome->detail);
    *(enum fate *)fate = outcome->fate;
}

static enum fate receive(const struct referee *referee, const char *mail)
{
    const struct delivery delivery = {
        .source = "mail", .message = {mail, strlen(mail)}, .arrived = referee->now};
    enum fate fate = FATE_FAILED;
    g_autoptr(GError) error = NULL;
    REQUIRE(mailroom_receive(referee, &delivery, &(struct listener){.context = &fate, .received = note_fate},
                             &error),
            "%s", error->message);
    return fate;
}

/* The Message-ID of the game's or the club's answer that asks for a yes, or NULL. */
static const char *question_asked(const struct referee *referee, bool by_club)
{
    for (struct mail mail = {0}; journal_next_unsent(referee->journal, mail.id, &mail);) {
        if (by_club == !mail.game && strstr(mail.subject, "Reply \"yes\""))
            return mail.message_id;
    }
    return NULL;
}

static bool run(struct arena *arena, struct bytes input)
{
    const struct bytes journal = opening()->journal;
    const char *path = scratch_journal(arena);
    struct referee referee = {.arena = arena, .diagnostics = &(struct diagnostics){.arena = arena}};
    REQUIRE(g_file_set_contents_full(path, journal.data, (gssize)journal.size, G_FILE_SET_CONTENTS_NONE, 0600,
                                     NULL) &&
                referee_open(&referee, path, false, NULL),
            "cannot copy the journal to %s", path);
    g_autoptr(GString) mail = g_string_new(arena_format(arena, "From: %s\nSubject: %s", SENDER, input.data));
    g_string_replace(mail, "TICKET", opening()->ticket, 0);
    enum fate fate = receive(&referee, mail->str);
    if (fate == FATE_REFUSED && !question_asked(&referee, false))
        fate = receive(&referee, arena_format(arena, "Message-ID: <twice@example.org>\n%s", mail->str));
    const char *question = question_asked(&referee, false);
    if (question) {
        fate =
            receive(&referee, arena_format(arena, "From: %s\nIn-Reply-To: <%s>\n\nyes\n", SENDER, question));
        REQUIRE(fate == FATE_ACCEPTED, "a yes to the orders that were shown is %s", FATE_NAMES[fate]);
    }
    question = question_asked(&referee, true);
    if (question) {
        const char *headers = arena_format(arena, "From: %s\nIn-Reply-To: <%s>\n", SENDER, question);
        receive(&referee,
                arena_format(arena, "%sMessage-ID: <again@example.org>\nSubject: %s", headers, input.data));
        receive(&referee, arena_format(arena, "%s\nyes\n", headers));
    }
    return fate != FATE_REFUSED && fate != FATE_NO_ORDERS;
}

static void sow(struct arena *arena, struct words *seeds)
{
    sow_files(arena, seeds, "tests/fuzz/inputs/replies/*");
}

const struct harness replies_harness = {"replies", run, sow};
