/* `check` and `submit`, which differ only in whether the file is recorded. */
#include "cli.h"

#include <string.h>

#include "pbem/documents/mime/incoming.h"
#include "pbem/files/io/decode.h"
#include "pbem/files/io/limits.h"
#include "pbem/files/io/unicode.h"
#include "pbem/host/referee/reports.h"

#define ATTACH_FLAG                                                                        \
    {                                                                                      \
        "attach", "FILE...", "pass this file, such as a VASSAL log, on to the other seats" \
    }

struct batch {
    const struct invocation *call;
    struct referee referee;
    bool check_only;
    bool json;
    json_t *results; /* with --json, of the file in hand */
    struct attachments attachments;
};

static void print_checked(const struct batch *batch, const char *source, const struct accepted *block)
{
    const struct renderer renderer = referee_renderer(&batch->referee, &block->hosted);
    json_t *data = referee_check_data(&batch->referee, block, source);
    if (batch->results)
        json_array_append(batch->results, data);
    else
        fputs(report_text(&renderer, "checked.txt", data), stdout);
}

static bool draw_checked(const struct batch *batch, const struct verdict *verdict, GError **error)
{
    struct arena *arena = batch->referee.arena;
    const char *path = flag_value(batch->call, "map");
    const struct accepted *block = &verdict->blocks.items[0];
    if (verdict->blocks.count != 1)
        return fail(error, FAILURE_REFUSED, "--map draws one block of orders, but this file has %d",
                    verdict->blocks.count);
    if (!block->judgement.game)
        return fail(error, FAILURE_REFUSED,
                    "these orders leave nothing to draw\nhelp: `pbem report --format png` draws the game as "
                    "it stands");
    const struct scenario *scenario = block->hosted.match->terms.scenario;
    const struct renderer renderer = referee_renderer(&batch->referee, &block->hosted);
    const struct narrator narrator = {arena, scenario, phrases_load(&renderer, scenario), block->seat};
    const struct scene scene = {.view = game_view(arena, block->judgement.game, block->seat),
                                .planned = narrate_story(&narrator, &block->judgement.story)};
    return write_map(batch->call, scenario, &scene, has_ending(path, ".svg") ? PICTURE_SVG : PICTURE_PNG,
                     path, error);
}

static void print_refused(const struct batch *batch, const char *source, const char *reply)
{
    if (!batch->results) {
        print_diagnostics(batch->call->diagnostics);
        fputs(reply ? reply : "", stdout);
        return;
    }
    json_t *data = json_push_object(batch->results);
    json_put_text(data, "source", source);
    json_put_flag(data, "accepted", false);
    json_put_text(data, "reply", reply);
    json_object_set_new(data, "errors", diagnostics_data(batch->call->diagnostics));
    print_diagnostics(batch->call->diagnostics);
}

static void put_unread(const struct batch *batch, const char *path, const GError *failure)
{
    json_t *data = json_push_object(batch->results);
    json_put_text(data, "source", clean_line(batch->call->arena, input_name(path)));
    json_put_flag(data, "accepted", false);
    json_put_text(data, "reply", NULL);
    json_put_text(json_push_object(json_put_array(data, "errors")), "message", failure->message);
}

static bool take_file(const struct batch *batch, const char *path, GError **error)
{
    const struct invocation *call = batch->call;
    const char *source = clean_line(call->arena, input_name(path));
    struct bytes bytes;
    if (!read_file(call->arena, path, "an order file", ORDER_FILE_MIB, &bytes, error))
        return false;
    if (is_mime_mail(bytes))
        return fail(error, FAILURE_REFUSED,
                    "%s is a saved mail, not a file of orders\nhelp: use 'pbem mail receive %s', which "
                    "decodes it and answers its sender",
                    source, clean_line(call->arena, path));
    struct verdict verdict = {0};
    const char *text = decode_text(call->diagnostics, source, bytes);
    if (!(text
              ? referee_submit(&batch->referee, text, &batch->attachments, batch->check_only, &verdict, error)
              : fail_with_diagnostics(error))) {
        peek_at_refusal(call, &batch->referee, &verdict);
        print_refused(batch, source, verdict.reply);
        return false;
    }
    EACH (block, verdict.blocks) {
        if (block->repeated)
            fprintf(stderr, "%s: note: these orders were accepted before, so nothing changes\n", source);
        if (batch->check_only && !may_see_secrets(call, &batch->referee, &block->hosted, block->seat, error))
            return false;
        if (batch->check_only)
            print_checked(batch, source, block);
        else if (!announce_entry(call, &batch->referee, &block->hosted, block->entry, source, batch->results,
                                 error))
            return false;
    }
    return !batch->check_only || !flag_set(call, "map") || draw_checked(batch, &verdict, error);
}

/* Prints these as items of one list that goes on from file to file. */
static void print_results(struct arena *arena, const json_t *results, bool first)
{
    const char *list = json_printed(arena, results);
    putchar(first ? '[' : ',');
    fwrite(list + strlen("["), 1, strlen(list) - strlen("[\n]\n"), stdout);
}

/* Nothing of one file stays in memory for the next. Returns its kind of failure, or 0. */
static int take_in_turn(const struct batch *whole, const char *path, bool first)
{
    SCOPED_REFEREE(referee, &whole->referee);
    struct diagnostics diagnostics = {.arena = referee->arena};
    struct invocation call = *whole->call;
    struct batch batch = *whole;
    call.arena = referee->arena;
    call.diagnostics = referee->diagnostics = &diagnostics;
    batch.call = &call;
    batch.referee = *referee;
    batch.results = whole->json ? json_keep(call.arena, json_array()) : NULL;
    g_autoptr(GError) failure = NULL;
    if (!take_file(&batch, path, &failure)) {
        if (batch.results && !json_array_size(batch.results))
            put_unread(&batch, path, failure);
        print_failure(failure);
    }
    print_diagnostics(&diagnostics);
    if (batch.results)
        print_results(call.arena, batch.results, first);
    return failure ? failure->code : 0;
}

static bool read_attachments(const struct invocation *call, struct attachments *attachments, GError **error)
{
    if (flag_set(call, "attach") && call->operands.count > 1)
        return fail(error, FAILURE_USAGE, "--attach goes with one file of orders at a time");
    EACH (path, *flag_values(call, "attach")) {
        struct bytes content;
        if (same_text(*path, "-"))
            return fail(error, FAILURE_USAGE, "--attach takes a file with a name, not standard input");
        if (!read_file(call->arena, *path, "an attachment", ATTACHMENTS_MIB, &content, error))
            return false;
        if (!content.size)
            return fail(error, FAILURE_REFUSED, "%s is empty, so there is nothing to pass on", *path);
        if (is_order_page(content))
            return fail(
                error, FAILURE_REFUSED,
                "%s is an order page, which has its seat's ticket and secrets, so it is not passed on",
                *path);
        attachments_add(call->arena, attachments, *path, content);
    }
    return true;
}

static bool run(struct invocation *call, bool check_only, GError **error)
{
    struct batch batch = {
        .call = call, .referee = referee_for(call), .check_only = check_only, .json = flag_set(call, "json")};
    if (!read_attachments(call, &batch.attachments, error))
        return false;
    if (!(check_only ? referee_open(&batch.referee, call->journal_path, false, error)
                     : open_referee(call, false, &batch.referee, error)))
        return false;
    batch.referee.discreet = !flag_set(call, "peek");
    int worst = 0;
    for (int i = 0; i < call->operands.count && worst != FAILURE_MACHINE; i++) {
        const int failure = take_in_turn(&batch, operand(call, i), i == 0);
        worst = failure ? failure : worst;
    }
    if (batch.json)
        puts("\n]");
    return worst == 0 || fail(error, (enum failure)worst, "%s", "");
}

static bool run_check(struct invocation *call, GError **error)
{
    const char *map = flag_value(call, "map");
    if (map && !has_ending(map, ".png") && !has_ending(map, ".svg"))
        return fail(error, FAILURE_USAGE,
                    "--map needs a file to write, whose name ends in .png or .svg\nhelp: pbem check "
                    "turn3.txt --map turn3.png");
    if (map && call->operands.count > 1)
        return fail(error, FAILURE_USAGE, "--map draws one file of orders at a time");
    if (!map && flag_set(call, "around"))
        return fail(error, FAILURE_USAGE, "--around is for maps\nhelp: add --map FILE");
    return run(call, true, error);
}

static bool run_submit(struct invocation *call, GError **error)
{
    return run(call, false, error);
}

const struct command command_check = {
    .name = "check",
    .operands = "FILE...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Say what submit would say, up to the first die, and change nothing",
    .example = "pbem check turn3.txt",
    .uses_journal = true,
    .flags = {{"map", "FILE", "also draw the orders, in a .png or .svg file"},
              AROUND_FLAG,
              ATTACH_FLAG,
              PEEK_FLAG,
              JSON_FLAG},
    .run = run_check,
};

const struct command command_submit = {
    .name = "submit",
    .operands = "FILE...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Check orders, roll their dice, record them, and write reports and mails",
    .example = "pbem submit turn3.txt",
    .uses_journal = true,
    .flags = {TEMPLATES_FLAG, ATTACH_FLAG, PEEK_FLAG, JSON_FLAG},
    .run = run_submit,
};
