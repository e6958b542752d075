#include "arrange.h"

#include "pbem/documents/mime/mail.h"
#include "pbem/host/referee/record.h"

static bool may_succeed(const struct invocation *call, const struct referee *referee,
                        const struct hosted_game *hosted, const struct addresses *successors, GError **error)
{
    struct seating seating = seating_of(referee, hosted, &(struct words){0});
    int seat = NONE;
    if (!read_no_host_flag(call, &seating, error) ||
        !seat_find(seating.scenario, operand(call, 1), &seat, error))
        return false;
    EACH (address, *successors) {
        if (!seating_admits(&seating, &(struct invitation){seating.scenario->seats[seat], *address}, error))
            return false;
    }
    return true;
}

static bool run(struct invocation *call, GError **error)
{
    struct arena *arena = call->arena;
    const bool to_bot = call->operands.count == 3 && same_text(operand(call, 2), "bot");
    struct addresses successors = {0};
    for (int i = 2; i < call->operands.count && !to_bot; i++) {
        if (!address_parse(arena, operand(call, i), LIST_ADD(arena, successors), error))
            return false;
    }
    struct referee referee;
    struct hosted_game hosted;
    if (!open_game(call, &referee, &hosted, error) ||
        !may_succeed(call, &referee, &hosted, &successors, error))
        return false;
    journal_rollback(referee.journal);
    return referee_hand_over(&referee, operand(call, 0), operand(call, 1), &successors, flag_reason(call),
                             &hosted, error) &&
           announce_correction(call, &referee, &hosted, error);
}

const struct command command_handover = {
    .name = "handover",
    .operands = "GAME SEAT ADDRESS...|bot",
    .least_operands = 3,
    .most_operands = ANY_NUMBER,
    .summary = "Give a seat to a new player or to the bot, which voids its old ticket",
    .example = "pbem handover autumn entente new@example.org --reason 'the player has moved away'",
    .uses_journal = true,
    .flags = {{"reason", "TEXT", "why; every seat is told"}, NO_HOST_FLAG, JSON_FLAG},
    .run = run,
};
