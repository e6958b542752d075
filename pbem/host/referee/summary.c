/* What `pbem status` shows of a game, stored with each entry. */
#include "pbem/host/referee/record.h"

#include "pbem/documents/report/report.h"
#include "pbem/host/journal/waits.h"

json_t *summary_of(struct arena *arena, const struct match *match)
{
    const struct scenario *scenario = match->terms.scenario;
    const struct view *view = game_view(arena, match->game, match->outcome.over ? UMPIRE : SPECTATOR);
    const struct hex state = game_digest(match->game);
    json_t *status = status_data(arena, stand_in_for(arena, match, SPECTATOR), &state);
    json_t *seats = json_put_array(status, "seats");
    for (int seat = 0; seat < scenario->seat_count; seat++)
        json_array_append_new(
            seats, json_pack("{ss si}", "seat", scenario->seats[seat], "score", view->scores[seat]));
    return status;
}

void store_summary(const struct referee *referee, const struct hosted_game *hosted)
{
    SCOPED_ARENA(scratch);
    journal_set_summary(referee->journal, hosted->id, &hosted->match->head,
                        json_compact(&scratch, summary_of(&scratch, hosted->match)));
}
