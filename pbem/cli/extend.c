#include "arrange.h"

#include "pbem/files/io/unicode.h"
#include "pbem/host/deadlines/deadlines.h"

static bool run(struct invocation *call, GError **error)
{
    struct referee referee;
    seconds more = 0;
    if (!read_duration("the extension", operand(call, 2), &more, error) ||
        !open_referee(call, false, &referee, error) ||
        !referee_extend(&referee, operand(call, 0), operand(call, 1), more, error))
        return false;
    struct words understood = {0};
    words_add(call->arena, &understood,
              arena_format(call->arena, "Extension: %s more for %s.", duration_in_full(call->arena, more),
                           clean_line(call->arena, operand(call, 1))));
    print_understood(call, &understood);
    return show_result(call, &referee, error);
}

const struct command command_extend = {
    .name = "extend",
    .operands = "GAME SEAT TIME",
    .least_operands = 3,
    .most_operands = 3,
    .summary = "Give a seat more time for the decision that it owes",
    .example = "pbem extend autumn entente 2d",
    .uses_journal = true,
    .flags = {JSON_FLAG},
    .run = run,
};
