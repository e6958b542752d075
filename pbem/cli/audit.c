#include "cli.h"

#include <stdlib.h>

#include "pbem/audit.h"
#include "pbem/luck.h"
#include "pbem/scenario.h"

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

static void put_arithmetic(json_t *roll)
{
    struct hex hash = sha256_text(json_text_at(roll, "text_to_hash"));
    hash.digits[DIGITS_PER_DIE] = '\0';
    const long long number = strtoll(hash.digits, NULL, 16);
    json_put_text(roll, "digits", hash.digits);
    json_object_set_new(roll, "number", json_integer(number));
    json_object_set_new(roll, "remainder", json_integer(number % MAX(json_int_at(roll, "sides"), 1)));
}

/* The mail to the seat that asks, or else to the one whose file opened the throw. */
static void put_first_mail(const struct referee *referee, const struct campaign *campaign, int asker,
                           json_t *throw)
{
    const char *seat =
        asker < MAX_SEATS ? campaign->match->terms.scenario->seats[asker] : json_text_at(throw, "opened_by");
    struct mail mail;
    if (journal_first_mail(referee->journal, campaign->id, seat, json_int_at(throw, "sealed_in"), &mail) &&
        mail.entry < json_int_at(throw, "entry"))
        json_object_set_new(throw, "sealed_by_mail",
                            json_pack("{ss ss ss sb}", "to", seat, "date",
                                      mail.sent ? mail.sent : mail.created, "subject", mail.subject, "sent",
                                      mail.sent != NULL));
}

static bool run(struct invocation *call, GError **error)
{
    struct referee referee;
    struct campaign campaign;
    struct roll_filter filter;
    int viewer = SPECTATOR;
    if (!open_game(call, &referee, &campaign, error) ||
        !choose_viewer(call, campaign.match, &viewer, error) ||
        !read_filter(call, campaign.match, &filter, error))
        return false;
    const struct match *match = campaign.match;
    const struct renderer renderer = referee_renderer(&referee, &campaign);
    const struct narrator narrator = {call->arena, match->terms.scenario,
                                      phrases_load(&renderer, match->terms.scenario),
                                      match->outcome.over ? UMPIRE : viewer};
    const struct entries entries = journal_entries(referee.journal, campaign.id, 1, match->entries);
    json_t *data = audit_data(&narrator, match, &entries, &filter);
    json_t *throw = filter.roll ? json_array_get(json_object_get(data, "throws"), 0) : NULL;
    if (throw) {
        put_first_mail(&referee, &campaign, viewer, throw);
        put_arithmetic(json_array_get(json_object_get(throw, "rolls"), 0));
    }
    if (!journal_sound(referee.journal, error))
        return false;
    const char *template = throw ? "roll.txt" : "audit.txt";
    if (flag_set(call, "luck")) {
        template = "luck.txt";
        data = luck_data(call->arena, match->terms.scenario, data);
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
              {"by", "SEAT", "only this seat's dice"},
              {"turn", "N", "only this turn's"},
              {"unit", "UNIT", "only this unit's"},
              {"purpose", "WORDS", "only those with these words in their purpose"},
              {"luck", NULL, "weigh each seat's hits and faces against what fair dice give"},
              JSON_FLAG},
    .run = run,
};
