#include "cli.h"

#include <assert.h>

#include "pbem/documents/mime/incoming.h"
#include "pbem/documents/report/report.h"
#include "pbem/files/io/decode.h"
#include "pbem/files/io/limits.h"
#include "pbem/history/transcript/transcript.h"
#include "pbem/host/backup/backup.h"

static bool has_receipt(const char *text)
{
    SCOPED_ARENA(scratch);
    struct diagnostics ignored = {.arena = &scratch};
    struct receipts receipts = {0};
    receipts_find(text, &receipts, &ignored);
    return receipts.count > 0;
}

static bool read_receipts(const struct invocation *call, const char *path, struct receipts *receipts,
                          GError **error)
{
    struct bytes bytes;
    if (!read_file(call->arena, path, "a mail", MAIL_MIB, &bytes, error))
        return false;
    struct incoming mail = {0};
    if (is_saved_mail(bytes))
        mail = incoming_read(call->arena, bytes, has_receipt);
    else
        LIST_ADD(call->arena, mail.texts)->text = decode_text(call->diagnostics, input_name(path), bytes);
    if (mail.fault)
        return fail(error, FAILURE_REFUSED, "%s: %s", input_name(path), mail.fault);
    const int before = receipts->count;
    diagnostics_enter(call->diagnostics, input_name(path), NULL);
    EACH (part, mail.texts) {
        /* A mail's other parts only repeat the first that has any. */
        if (part->text && receipts->count == before)
            receipts_find(part->text, receipts, call->diagnostics);
    }
    if (receipts->count == before && !call->diagnostics->errors)
        diagnose(call->diagnostics, (struct span){0}, "there is no receipt in this file")->help =
            "give a saved mail or report, with its lines from BEGIN RECEIPT to END RECEIPT";
    return !call->diagnostics->errors || fail_with_diagnostics(error);
}

static bool verify_journal(const struct invocation *call, struct verification *verification, GError **error)
{
    struct referee referee = {.arena = call->arena, .diagnostics = call->diagnostics};
    return referee_open(&referee, call->journal_path, false, error) &&
           referee_verify(&referee, flag_value(call, "game"), verification, error);
}

struct findings {
    const struct phrases *phrases;
    json_t *data;
};

static void note(const struct findings *findings, bool applies, const char *name)
{
    json_t *list = json_object_get(findings->data, after_prefix(name, "checked") ? "checked" : "not_checked");
    if (applies)
        json_array_append_new(list,
                              json_string(phrase(findings->phrases, name, json_incref(findings->data))));
}

static void list_findings(const struct findings *findings, const struct verification *verification,
                          bool journal)
{
    const struct match *match = verification->match;
    int latest = 0;
    EACH (receipt, *verification->receipts)
        latest = MAX(latest, receipt->entry);
    json_put_int(findings->data, "latest", latest);
    note(findings, true, "checked-links");
    note(findings, true, journal ? "checked-tables" : "checked-signature");
    note(findings, true, "checked-dice");
    note(findings, match->terms.host != NONE, "checked-host");
    note(findings, true, verification->depth == DEPTH_SEALS ? "unchecked-rules" : "checked-rules");
    note(findings, true, verification->depth == DEPTH_FULL ? "checked-secrets" : "unchecked-secrets");
    note(findings, true, latest ? "checked-receipts" : "unchecked-receipts");
    note(findings, latest && latest < match->entries, "unchecked-later");
    note(findings, true, match->terms.practice ? "unchecked-practice" : "unchecked-seed");
    note(findings, true, "unchecked-authors");
}

static void print_sound(const struct invocation *call, const struct verification *verification)
{
    const struct match *match = verification->match;
    assert(match);
    const struct renderer renderer = {.arena = call->arena, .diagnostics = call->diagnostics};
    json_t *data = json_keep(call->arena, json_pack("{sb s[] s[]}", "ok", true, "checked", "not_checked"));
    json_put_text(data, "game", match->terms.name);
    json_put_int(data, "entries", match->entries);
    json_put_int(data, "throws", match->throws);
    json_put_int(data, "rolls", match->rolls);
    json_put_int(data, "receipts", verification->receipts->count);
    json_put_text(data, "head", match->head.digits);
    json_put_text(data, "key", match->terms.key.digits);
    json_put_text(data, "state", verification->depth == DEPTH_SEALS ? NULL : game_digest(match->game).digits);
    json_put_outcome(data, &match->game->position, match->outcome);
    json_put_text(data, "winner_name", winners_in_words(call->arena, data));
    list_findings(&(struct findings){phrases_load(&renderer, match->terms.scenario), data}, verification,
                  flag_set(call, "game"));
    if (flag_set(call, "json"))
        print_json(data);
    else
        fputs(report_text(&renderer, "verified.txt", data), stdout);
}

static bool run(struct invocation *call, GError **error)
{
    if (flag_set(call, "game") == (operand(call, 0) != NULL))
        return fail(error, FAILURE_USAGE, "give either a transcript or --game GAME");
    struct receipts receipts = {0};
    bool well = true;
    EACH (path, *flag_values(call, "receipt"))
        well = well && read_receipts(call, *path, &receipts, error);
    struct verification verification = {.receipts = &receipts, .diagnostics = call->diagnostics};
    if (well && (operand(call, 0) ? transcript_verify(call->arena, operand(call, 0), &verification, error)
                                  : verify_journal(call, &verification, error))) {
        print_sound(call, &verification);
        return true;
    }
    if (flag_set(call, "json")) {
        json_t *data =
            json_keep(call->arena, json_pack("{sb si so}", "ok", false, "entry", verification.entry_at_fault,
                                             "errors", diagnostics_data(call->diagnostics)));
        if (*(*error)->message)
            json_put_text(json_push_object(json_object_get(data, "errors")), "message", (*error)->message);
        print_json(data);
    }
    return false;
}

const struct command command_verify = {
    .name = "verify",
    .operands = "TRANSCRIPT | --game GAME",
    .most_operands = 1,
    .summary = "Check a transcript with no journal, or a game in the journal",
    .example = "pbem verify autumn.transcript --receipt saved.eml",
    .uses_journal = true,
    .flags = {{"receipt", "FILE...", "a saved mail or report to hold it against"},
              {"game", "GAME", "check this game in the journal instead"},
              JSON_FLAG},
    .run = run,
};
