/* The man page and the bash completion, made from the command table so that they cannot fall behind it. */
#include "cli.h"

#include <string.h>

#include "pbem/core/base/version.h"
#include "pbem/files/scenario/load.h"

static void put_command(json_t *item, const struct command *command)
{
    json_put_text(item, "name", command->name);
    json_put_text(item, "operands", command->operands);
    json_put_text(item, "summary", command->summary);
    json_put_text(item, "example", command->example);
    json_put_flag(item, "uses_journal", command->uses_journal);
    json_put_flag(item, "takes_game",
                  after_prefix(command->operands + (*command->operands == '['), "GAME") &&
                      !same_text(command->name, "new"));
    json_put_flag(item, "takes_scenario", after_prefix(command->operands, "SCENARIO") != NULL);
    json_t *flags = json_put_array(item, "flags");
    for (const struct flag *flag = command->flags; flag < command->flags + MAX_FLAGS && flag->name; flag++)
        json_array_append_new(
            flags, json_pack("{ss ss? ss}", "flag", flag->name, "value", flag->value, "help", flag->help));
}

static void escape_roff(struct text *out, const char *value)
{
    text_add(out, "\\&");
    for (; *value; value++) {
        if (*value == '-' || *value == '\\' || *value == '\'')
            text_add(out, *value == '-' ? "\\-" : *value == '\\' ? "\\e" : "\\(aq");
        else
            text_add_bytes(out, value, 1);
    }
}

static bool run(struct invocation *call, GError **error)
{
    const bool man = same_text(operand(call, 0), "man");
    if (!man && !same_text(operand(call, 0), "bash"))
        return fail(error, FAILURE_USAGE, "'%s' is neither man nor bash", operand(call, 0));
    json_t *data = json_keep(call->arena, json_pack("{ss}", "version", PBEM_VERSION));
    json_t *list = json_put_array(data, "commands");
    for (const struct command *const *command = commands; *command; command++)
        put_command(json_push_object(list), *command);
    json_t *scenarios = json_put_array(data, "scenarios");
    const struct words names = scenario_built_in_names(call->arena);
    EACH (name, names)
        json_array_append_new(scenarios, json_string(*name));
    const struct renderer renderer = {
        .arena = call->arena, .diagnostics = call->diagnostics, .escape = man ? escape_roff : NULL};
    fputs(template_render(&renderer, man ? "manual/pbem.1" : "manual/pbem.bash", data), stdout);
    return true;
}

const struct command command_manual = {
    .name = "manual",
    .operands = "man|bash",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Print the man page, or the completion for bash",
    .example = "pbem manual man | man -l -",
    .run = run,
};
