/* What a report says of the VASSAL logs that came with its news. They are read only once their entries are
 * recorded, so none can cost a turn. */
#include "steps.h"

#include <string.h>

#include "pbem/documents/vassal/campaign.h"
#include "pbem/files/io/vassal_kind.h"

/* For one log, unpacked. A mail may bring ten, and each is read for every seat. */
enum { MAILED_LOG_MIB = 64 };

static bool is_log(const struct attachment *file)
{
    return vassal_kind_of(file->name, file->content) == VASSAL_GAME;
}

static json_t *summary_of_log(struct arena *arena, struct vassal_campaign *campaign,
                              const struct attachment *file)
{
    g_autoptr(GError) problem = NULL;
    json_t *summary = vassal_campaign_add(campaign, file->name, file->content, MAILED_LOG_MIB, &problem);
    if (!summary) {
        summary = json_keep(arena, json_pack("{ss}", "file", file->name));
        /* Any help is for somebody at a terminal. */
        problem->message[strcspn(problem->message, "\n")] = '\0';
    }
    json_put_text(summary, "problem", problem ? problem->message : NULL);
    json_put_flag(summary, "in_mail", true);
    return summary;
}

void put_attached_logs(const struct referee *referee, const struct hosted_game *hosted,
                       const struct report *report)
{
    SCOPED_ARENA(scratch);
    bool has_files = false;
    EACH (entry, report->news)
        has_files |= record_field(&scratch, entry->text, "attachment") != NULL;
    if (!has_files)
        return;
    struct attachment before = {0};
    const struct attachments logs =
        journal_latest_attachments(referee->journal, &scratch, hosted->id, report->news.items[0].number,
                                   hosted->match->entries, is_log, &before);
    struct vassal_campaign *campaign = vassal_campaign_start(&scratch, NULL, VASSAL_IN_BRIEF);
    const bool has_gap =
        before.name && !vassal_campaign_add(campaign, before.name, before.content, MAILED_LOG_MIB, NULL);
    json_t *list = json_put_array(report->circumstances, "attached_logs");
    for (int i = logs.count - 1; i >= 0; i--) {
        json_t *summary = summary_of_log(&scratch, campaign, &logs.items[i]);
        json_put_text(summary, "unread_before", has_gap ? before.name : NULL);
        json_array_append(list, summary);
    }
}
