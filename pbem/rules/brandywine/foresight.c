/* What plans need to know of the cup. */
#include "rules.h"

int32_t bw_drawn(const struct position *position)
{
    return state_of(position)->active;
}

/* Only a chit that is still in this turn's cup is planned for: the combat phase changes too much. */
bool bw_suppose_drawn(struct position *position, int seat, int32_t command)
{
    if (command >= setup_of(position)->command_count || command_of(position, command)->seat != seat ||
        !state_of(position)->in_cup[command] || state_of(position)->phase == PHASE_DEPLOYMENT)
        return false;
    bw_enter_phase(position, PHASE_ACTIVATION);
    edit(position)->active = command;
    edit(position)->in_cup[command] = false;
    edit(position)->owes[seat] = true;
    return true;
}
