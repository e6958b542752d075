/* Sealed notes (2.5). */
#include "rules.h"

#include <string.h>

enum { LONGEST_NOTE = 10000 };

/* A note's text is kept behind one of these, so that no player can write what passes for a secret roll. */
enum { WRITTEN = 'w', ROLLED = 'r' };

struct note ot_note(const struct position *position, int seat, int number)
{
    const char *kept = position_text(position, note_text(position, seat, number));
    return (struct note){*kept ? kept + 1 : "", *kept == ROLLED};
}

void ot_seal_note(struct position *position, int seat, struct note note, struct effects *effects)
{
    SCOPED_ARENA(scratch);
    const int number = ++state_of(position)->notes[seat];
    position_keep_text(position, note_text(position, seat, number),
                       arena_format(&scratch, "%c%s", note.roll ? ROLLED : WRITTEN, note.text));
    emit(effects, TELL_SEALED, privy_to(position, seat, SHARE_NOTES), FACTS(seat, number));
    emit_text(effects, note.text);
    emit(effects, TELL_SEALED, EVERYONE & ~privy_to(position, seat, SHARE_NOTES), FACTS(seat, number));
    emit_text(effects, "");
}

/* In a secret phase all that a seat writes makes one note. */
bool ot_check_seal(const struct trial *trial)
{
    const struct position *position = trial->position;
    if (!this_phase(position)->secret && !setup_of(position)->has_notes)
        return refuse(trial->why, "2.5", "this scenario has notes only in its secret phases");
    const char *before =
        has_passed(position, trial->seat) ? "" : position_text(position, plan_text(trial->seat));
    return strlen(before) + strlen(trial->order->text) <= LONGEST_NOTE ||
           refuse(trial->why, "2.5", "a note can have at most %d bytes", LONGEST_NOTE);
}

void ot_offer_open(struct offer *offer)
{
    for (int number = 1; number <= state_of(offer->position)->notes[offer->seat]; number++)
        offer_number(offer, number);
}

bool ot_check_open(const struct trial *trial)
{
    const int number = order_value(trial->order, SLOT_SUBJECT, 0);
    const bool exists = number >= 1 && number <= state_of(trial->position)->notes[trial->seat];
    if (exists && *ot_note(trial->position, trial->seat, number).text)
        return true;
    refusal_point(trial->why, SLOT_SUBJECT, NONE);
    refusal_help(trial->why, "your report lists the notes that you can open");
    return refuse(trial->why, "2.5", exists ? "your note %d is open already" : "you have no note %d", number);
}

void ot_apply_seal(const struct action *action)
{
    if (this_phase(action->position)->secret) {
        ot_keep_secret_words(action);
        return;
    }
    ot_seal_note(action->position, action->seat, (struct note){action->order->text, false}, action->effects);
}

void ot_apply_open(const struct action *action)
{
    const int number = order_value(action->order, SLOT_SUBJECT, 0);
    const struct note note = ot_note(action->position, action->seat, number);
    emit(action->effects, TELL_OPENED, EVERYONE, FACTS(action->seat, number, note.roll));
    emit_text(action->effects, note.text);
    position_keep_text(action->position, note_text(action->position, action->seat, number), NULL);
}
