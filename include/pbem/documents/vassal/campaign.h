/* VASSAL logs, read one after another, as data that any player may see. docs/vassal.md gives the keys. */
#ifndef PBEM_VASSAL_CAMPAIGN_H
#define PBEM_VASSAL_CAMPAIGN_H

#include "pbem/files/vassal/module.h"
#include "pbem/history/json/data.h"

enum vassal_telling {
    VASSAL_IN_FULL,
    VASSAL_AS_VERDICT, /* with no `events`, `moves` or `rolls` */
    VASSAL_IN_BRIEF,   /* the same for a mail, with short lists */
};

/* It keeps no more than three logs in memory. `module` may be NULL. */
struct vassal_campaign *vassal_campaign_start(struct arena *arena, const struct vassal_module *module,
                                              enum vassal_telling telling);
/* Reads the next file, compares it with the last that could be read, and lends its data. A failure has the
 * cause alone. */
json_t *vassal_campaign_add(struct vassal_campaign *campaign, const char *name, struct bytes file,
                            int most_mib, GError **error);
/* {"logs", "follow"} */
json_t *vassal_campaign_data(const struct vassal_campaign *campaign);
/* The tests of all its rolls, as for `audit --luck`. */
json_t *vassal_campaign_luck(const struct vassal_campaign *campaign);
/* Gives each log of that data a `story`: its events as the templates tell them. */
void vassal_put_stories(json_t *data);

#endif
