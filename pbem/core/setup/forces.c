#include "pbem/core/setup/forces.h"

struct unit_names forces_read_names(struct scenario *scenario, struct diagnostics *diagnostics,
                                    struct node *entry, int noun, int32_t id, int seat)
{
    const char *name = scenario_read_names(scenario, diagnostics, entry, noun, id, seat);
    return (struct unit_names){name, node_find_text(diagnostics, entry, "label", name)};
}

struct unit_start forces_read_start(const struct scenario *scenario, struct diagnostics *diagnostics,
                                    struct node *entry, int noun)
{
    struct node *at = node_need(diagnostics, entry, "at");
    return (struct unit_start){scenario_find(scenario, diagnostics, noun, at),
                               at ? at->span : (struct span){0}};
}

bool forces_have_room(struct diagnostics *diagnostics, const struct node *entry, int count, int most)
{
    if (count >= most)
        diagnose(diagnostics, entry->span, "too many units: the limit is %d", most);
    return count < most;
}
