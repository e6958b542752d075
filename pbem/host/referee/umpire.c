/* Rulings by mail. A From header is easily forged, so the umpire has a ticket too, good for one ruling. */
#include "pbem/host/referee/tickets.h"

#include <string.h>

#include "pbem/host/referee/record.h"
#include "pbem/host/referee/reports.h"

static const char UMPIRE_NAME[] = "umpire";
static const char SETTING_FORM[] = "umpire form";

static int current_form(const struct referee *referee, game_id game)
{
    const char *text = journal_setting(referee->journal, game, SETTING_FORM);
    int number = 0;
    return text && read_integer(text, &number) ? number : 0;
}

static void issue_form(const struct referee *referee, game_id game)
{
    const struct form form = {.number = current_form(referee, game) + 1,
                              .secret = new_ticket_secret(referee, game)};
    journal_add_form(referee->journal, game, UMPIRE_NAME, &form);
    journal_set(referee->journal, game, SETTING_FORM, arena_format(referee->arena, "%d", form.number));
}

void provide_for_umpire(const struct referee *referee, game_id game)
{
    if (journal_addresses(referee->journal, game, UMPIRE_NAME).count && !current_form(referee, game))
        issue_form(referee, game);
}

void withdraw_umpires_form(const struct referee *referee, const struct hosted_game *hosted)
{
    const struct form form = {.number = current_form(referee, hosted->id),
                              .spent_by = hosted->match->entries + 1};
    if (!form.number)
        return;
    journal_spend_form(referee->journal, hosted->id, UMPIRE_NAME, &form, NULL);
    issue_form(referee, hosted->id);
}

const char *umpires_form(const struct referee *referee, const struct hosted_game *hosted)
{
    const struct match *match = hosted->match;
    struct form form;
    if (match->terms.host != NONE ||
        !journal_form(referee->journal, hosted->id, UMPIRE_NAME, current_form(referee, hosted->id), &form))
        return NULL;
    const struct renderer renderer = referee_renderer(referee, hosted);
    const struct words remarks = words_split(
        referee->arena,
        template_render(&renderer, "umpire-form.txt",
                        json_keep(referee->arena, json_pack("{sb}", "over", match->outcome.over))),
        '\n');
    struct text out = {.arena = referee->arena};
    text_format(&out, "   BEGIN ORDERS %s %s %d-%s\n", match->terms.name, UMPIRE_NAME, form.number,
                form.secret);
    EACH (remark, remarks)
        text_format(&out, "   # %s\n", *remark);
    text_add(&out, "\n   END ORDERS");
    return text_string(&out);
}

/* The reason may have a line of its own. NULL if the block has more than that. */
static const char *ruling_in(struct arena *arena, const struct block *block)
{
    const struct line *lines = block->lines.items;
    if (block->lines.count == 1)
        return lines[0].text;
    const bool continued =
        block->lines.count == 2 && g_ascii_strncasecmp(lines[1].text, "because ", strlen("because ")) == 0;
    return continued ? arena_format(arena, "%s %s", lines[0].text, lines[1].text) : NULL;
}

struct ruling {
    const struct block *block;
    struct form form;
    const char *text;
};

/* Finds the one block with a live ticket, or says why there is none. Repeats of old rulings are quotations.
 */
static struct ruling choose_ruling(const struct referee *referee, game_id game, const struct blocks *blocks)
{
    struct ruling chosen = {0};
    const struct block *unfit = NULL;
    EACH (block, *blocks) {
        struct ruling ruling = {.block = block, .text = ruling_in(referee->arena, block)};
        const bool known = ticket_fits(referee, game, UMPIRE_NAME, block->ticket, &ruling.form);
        if (!block->lines.count ||
            (known && ruling.form.spent_by && same_text(ruling.text, ruling.form.fingerprint)))
            continue;
        if (!known || ruling.form.spent_by)
            unfit = block;
        else if (!ruling.text || (chosen.block && !same_text(chosen.text, ruling.text)))
            diagnose(referee->diagnostics, block->begin, "a mail can make one correction, on one line")
                ->help = "its reason may go on a second line, which starts with 'because'";
        else
            chosen = ruling;
    }
    if (unfit && !chosen.block && !referee->diagnostics->errors)
        diagnose(referee->diagnostics, unfit->ticket_span, "this is not the umpire's current ticket")->help =
            "use the form in the newest report";
    return chosen;
}

static bool read_ruling(const struct referee *referee, const struct hosted_game *hosted,
                        const struct ruling *ruling, struct act *act)
{
    *act = (struct act){.kind = ACT_CORRECTION,
                        .time = referee->now,
                        .seat = NONE,
                        .author = UMPIRE_NAME,
                        .span = ruling->block->lines.items[0].span};
    if (!correction_parse(hosted->match, ruling->text, act->span, &act->correction, referee->diagnostics))
        return false;
    if (act->correction.kind == CORRECTION_HANDOVER && !act->correction.to_bot) {
        diagnose(referee->diagnostics, act->span, "only the host can name a new player");
        return false;
    }
    struct journal_archive archive;
    return match_allows(hosted->match, act, archive_open(&archive, referee, hosted), referee->diagnostics);
}

bool referee_rule(const struct referee *referee, struct hosted_game *hosted, const struct blocks *blocks,
                  bool *found, GError **error)
{
    struct ruling ruling = choose_ruling(referee, hosted->id, blocks);
    struct act act;
    *found = ruling.block || referee->diagnostics->errors;
    if (!ruling.block || referee->diagnostics->errors || !read_ruling(referee, hosted, &ruling, &act))
        return true;
    ruling.form.spent_by = hosted->match->entries + 1;
    ruling.form.fingerprint = ruling.text;
    journal_spend_form(referee->journal, hosted->id, UMPIRE_NAME, &ruling.form, ruling.text);
    issue_form(referee, hosted->id);
    return record_act(referee, hosted, &act, error);
}
