#include "cli.h"

#include "pbem/files/scenario/load.h"

static bool run(struct invocation *call, GError **error)
{
    const struct words names = scenario_built_in_names(call->arena);
    json_t *list = json_keep(call->arena, json_array());
    EACH (name, names) {
        const struct scenario *scenario = scenario_open(call->arena, *name, call->diagnostics, error);
        if (!scenario)
            return false;
        json_t *item = json_push_object(list);
        json_put_text(item, "name", *name);
        json_put_text(item, "ruleset", scenario->rules->id);
        json_t *seats = json_put_array(item, "seats");
        for (int seat = 0; seat < scenario->seat_count; seat++)
            json_array_append_new(seats, json_string(scenario->seats[seat]));
        json_put_text(item, "title", scenario->title);
        if (!flag_set(call, "json"))
            printf("%-24s %-20s %s\n", *name, seat_list(call->arena, scenario, NULL), scenario->title);
    }
    if (flag_set(call, "json"))
        print_json(list);
    return true;
}

const struct command command_scenarios = {
    .name = "scenarios",
    .operands = "",
    .summary = "List the built-in scenarios and their seats",
    .example = "pbem scenarios",
    .flags = {JSON_FLAG},
    .run = run,
};
