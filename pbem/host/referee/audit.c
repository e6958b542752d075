/* A game's rolls, with what only the journal can add to the story of one. */
#include "pbem/host/referee/reports.h"

#include <stdlib.h>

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
static void put_first_mail(const struct referee *referee, const struct hosted_game *hosted, int asker,
                           json_t *throw)
{
    const char *seat =
        asker < MAX_SEATS ? hosted->match->terms.scenario->seats[asker] : json_text_at(throw, "opened_by");
    struct mail mail;
    if (journal_first_mail(referee->journal, hosted->id, seat, json_int_at(throw, "sealed_in"), &mail) &&
        mail.entry < json_int_at(throw, "entry"))
        json_object_set_new(throw, "sealed_by_mail",
                            json_pack("{ss ss ss sb}", "to", seat, "date",
                                      mail.sent ? mail.sent : mail.created, "subject", mail.subject, "sent",
                                      mail.sent != NULL));
}

json_t *referee_audit(const struct referee *referee, const struct hosted_game *hosted, int viewer,
                      const struct roll_filter *filter)
{
    const struct match *match = hosted->match;
    const struct renderer renderer = referee_renderer(referee, hosted);
    const struct narrator narrator = {referee->arena, match->terms.scenario,
                                      phrases_load(&renderer, match->terms.scenario),
                                      match->outcome.over ? UMPIRE : viewer};
    const struct entries entries = journal_entries(referee->journal, hosted->id, 1, match->entries);
    json_t *data = audit_data(&narrator, stand_in_for(referee->arena, match, viewer), &entries, filter);
    json_t *throw = filter->roll ? json_array_get(json_object_get(data, "throws"), 0) : NULL;
    if (throw) {
        put_first_mail(referee, hosted, viewer, throw);
        put_arithmetic(json_array_get(json_object_get(throw, "rolls"), 0));
    }
    return data;
}
