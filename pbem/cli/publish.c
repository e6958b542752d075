/* Writes the site on which the links in mails open. */
#include "cli.h"

#include <errno.h>
#include <string.h>

#include "pbem/documents/html/order_page.h"
#include "pbem/documents/mime/incoming.h"
#include "pbem/files/io/unicode.h"
#include "pbem/host/referee/settings.h"

struct site {
    const char *path;
    bool has_journal;
    struct scenarios scenarios;
    json_t *added; /* the game and the title of each */
};

/* A damaged game must not keep the others off the site. */
static void add_game(const struct referee *referee, const char *name, struct site *site)
{
    const game_id game = journal_find_game(referee->journal, name);
    struct hosted_game hosted;
    g_autoptr(GError) damage = NULL;
    if (!journal_setting(referee->journal, game, SETTING_SITE) || has_moved(referee, game))
        return;
    if (!referee_load(referee, name, &hosted, &damage)) {
        fprintf(stderr, "pbem: warning: %s is left out: %s\n", name, damage->message);
        return;
    }
    const struct scenario *scenario = hosted.match->terms.scenario;
    if (hosted.match->outcome.over || !order_site_must_have(scenario))
        return;
    *LIST_ADD(referee->arena, site->scenarios) = scenario;
    json_array_append_new(site->added, json_pack("{ss ss ss}", "game", name, "scenario", scenario->name,
                                                 "title", scenario->title));
}

/* The transaction stays open while the site is made, since a scan is fetched only when it is drawn. */
static const char *make_site(const struct invocation *call, struct site *site, GError **error)
{
    if (!site->has_journal)
        return order_site_html(call->arena, &site->scenarios);
    struct referee referee;
    if (!open_referee(call, false, &referee, error))
        return NULL;
    journal_begin(referee.journal, false);
    const struct words names = journal_game_names(referee.journal);
    EACH (name, names)
        add_game(&referee, *name, site);
    const char *html = order_site_html(call->arena, &site->scenarios);
    return journal_sound(referee.journal, error) ? html : NULL;
}

static bool may_replace(const char *path, GError **error)
{
    g_autofree char *old = NULL;
    gsize size = 0;
    g_autoptr(GError) cause = NULL;
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    if (!g_file_get_contents(path, &old, &size, &cause))
        return fail(error, FAILURE_MACHINE, "cannot replace %s: %s", path, cause->message);
    return !size || is_order_page((struct bytes){old, size}) ||
           fail(error, FAILURE_REFUSED,
                "%s is not a page that pbem wrote, so it is left alone\nhelp: name another folder", path);
}

static bool write_site(const char *folder, const char *path, const char *html, GError **error)
{
    g_autoptr(GError) cause = NULL;
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return fail(error, FAILURE_MACHINE, "cannot make the folder %s: %s", folder, g_strerror(errno));
    return g_file_set_contents_full(
               path, html, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666, &cause) ||
           fail(error, FAILURE_MACHINE, "cannot write %s: %s", path, cause->message);
}

static void print_site(const struct invocation *call, const struct site *site)
{
    struct arena *arena = call->arena;
    printf("wrote %s\n", clean_line(arena, site->path));
    if (!site->has_journal)
        printf("There is no journal at %s, so it has only the built-in scenarios.\n",
               clean_line(arena, call->journal_path));
    else if (!site->scenarios.count)
        puts("It has the built-in scenarios. No running game with a site needs another.");
    else
        puts("It has the built-in scenarios and these, whose maps and set-ups become public:");
    size_t index;
    const json_t *added;
    json_array_foreach (site->added, index, added)
        printf("    %s, of the game %s\n", clean_line(arena, json_text_at(added, "title")),
               json_text_at(added, "game"));
    puts("It holds no ticket and no position. Copy it to any web host, and then give each game its address:\n"
         "    pbem set GAME --site URL");
}

static bool run(struct invocation *call, GError **error)
{
    const char *folder = operand(call, 0);
    if (!*folder)
        return fail(error, FAILURE_USAGE, "the folder's name is empty");
    struct site site = {
        .path = arena_adopt(call->arena, g_build_filename(folder, "index.html", NULL), g_free),
        .has_journal = g_file_test(call->journal_path, G_FILE_TEST_EXISTS),
        .added = json_keep(call->arena, json_array()),
    };
    const char *html =
        has_order_page(error) && may_replace(site.path, error) ? make_site(call, &site, error) : NULL;
    if (!html || !write_site(folder, site.path, html, error))
        return false;
    if (flag_set(call, "json"))
        print_json(json_keep(call->arena, json_pack("{ss sI sO}", "path", clean_line(call->arena, site.path),
                                                    "bytes", (json_int_t)strlen(html), "added", site.added)));
    else
        print_site(call, &site);
    return true;
}

const struct command command_publish = {
    .name = "publish",
    .operands = "DIR",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Write the order page as a site that any web host can serve",
    .example = "pbem publish site",
    .uses_journal = true,
    .flags = {JSON_FLAG},
    .run = run,
};
