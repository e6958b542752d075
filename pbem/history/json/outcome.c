/* Who has won, for scripts and in words. */
#include "pbem/history/json/data.h"

void json_put_outcome(json_t *data, const struct position *position, struct outcome outcome)
{
    const struct scenario *scenario = position->scenario;
    const unsigned winners = winners_of(position, outcome);
    const int winner = !winners                           ? NONE
                       : winners & VIEWER(outcome.winner) ? outcome.winner
                                                          : __builtin_ctz(winners);
    const struct team *team = winners ? scenario_team_of(scenario, winner) : NULL;
    json_put_flag(data, "over", outcome.over);
    json_put_text(data, "winner", winners ? scenario->seats[winner] : NULL);
    json_t *seats = json_put_array(data, "winners");
    for (int seat = 0; seat < scenario->seat_count; seat++) {
        if (winners & VIEWER(seat))
            json_array_append_new(seats, json_string(scenario->seats[seat]));
    }
    json_put_text(data, "winning_team", team ? team->name : NULL);
}

const char *winners_in_words(struct arena *arena, const json_t *data)
{
    const char *team = json_text_at(data, "winning_team");
    if (!team)
        return json_text_at(data, "winner");
    const json_t *winners = json_object_get(data, "winners");
    struct words seats = {0};
    for (size_t i = 0; i < json_array_size(winners); i++)
        words_add(arena, &seats, json_string_value(json_array_get(winners, i)));
    return arena_format(arena, "team %s (%s)", team, words_join(arena, &seats, "and"));
}
