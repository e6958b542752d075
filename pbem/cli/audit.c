#include "cli.h"

#include "pbem/documents/report/luck.h"
#include "pbem/files/scenario/load.h"
#include "pbem/host/referee/reports.h"

static bool read_filter(const struct invocation *call, const struct match *match, struct roll_filter *filter,
                        GError **error)
{
    const char *roll = operand(call, 1);
    int seat = NONE;
    *filter = (struct roll_filter){.unit = flag_value(call, "unit"), .purpose = flag_value(call, "purpose")};
    if (roll && flag_set(call, "luck"))
        return fail(error, FAILURE_USAGE, "--luck weighs many rolls, so give no roll's number with it");
    if (roll && !read_integer(roll + (*roll == '#'), &filter->roll))
        return fail(error, FAILURE_USAGE, "'%s' is not a roll's number", roll);
    if (roll && (filter->roll < 1 || filter->roll > match->rolls))
        return fail(error, FAILURE_REFUSED, "%s has no roll %d\nnote: it has had %d so far",
                    match->terms.name, filter->roll, match->rolls);
    if (flag_set(call, "by") && !seat_find(match->terms.scenario, flag_value(call, "by"), &seat, error))
        return false;
    filter->seat = seat == NONE ? NULL : match->terms.scenario->seats[seat];
    return flag_number(call, "turn", 1, 999999999, &filter->turn, error);
}

static bool run(struct invocation *call, GError **error)
{
    struct referee referee;
    struct hosted_game hosted;
    struct roll_filter filter;
    int viewer = SPECTATOR;
    bool with_own_orders = true;
    if (!open_game(call, &referee, &hosted, error) || !choose_viewer(call, hosted.match, &viewer, error) ||
        !read_filter(call, hosted.match, &filter, error) ||
        !choose_sight(call, &referee, &hosted, viewer, &with_own_orders, error))
        return false;
    viewer = with_own_orders ? viewer : SPECTATOR;
    const struct match *match = hosted.match;
    const struct renderer renderer = referee_renderer(&referee, &hosted);
    json_t *data = referee_audit(&referee, &hosted, viewer, &filter);
    if (!journal_sound(referee.journal, error))
        return false;
    const char *template = filter.roll ? "roll.txt" : "audit.txt";
    if (flag_set(call, "luck")) {
        template = "luck.txt";
        const int unlisted = json_int_at(data, "unlisted");
        data = luck_data(call->arena, match->terms.scenario, data);
        json_put_int(data, "unlisted", unlisted);
        json_put_flag(data, "filtered", filter.seat || filter.turn || filter.unit || filter.purpose);
    }
    if (flag_set(call, "json"))
        print_json(data);
    else
        fputs(report_text(&renderer, template, data), stdout);
    return true;
}

const struct command command_audit = {
    .name = "audit",
    .operands = "GAME [ROLL]",
    .least_operands = 1,
    .most_operands = 2,
    .summary = "List a game's rolls, or tell one roll's story and how to check it",
    .example = "pbem audit autumn 17",
    .uses_journal = true,
    .flags = {SEAT_FLAG,
              UMPIRE_FLAG,
              PEEK_FLAG,
              {"by", "SEAT", "only this seat's dice"},
              {"turn", "N", "only this turn's"},
              {"unit", "UNIT", "only this unit's"},
              {"purpose", "WORDS", "only those with these words in their purpose"},
              {"luck", NULL, "weigh each seat's hits and faces against what fair dice give"},
              JSON_FLAG},
    .run = run,
};
