/* Attacks that are all declared before any is rolled (8.6). */
#include "rules.h"

bool ot_must_declare(const struct position *position, int seat)
{
    return ot_rule(position, RULE_DECLARE_FIRST, of_seat(seat)) && !sequel_of(position)->declared.closed &&
           state_of(position)->asked != seat;
}

bool ot_check_undeclared(const struct trial *trial, int slot, int piece)
{
    const struct position *position = trial->position;
    if (!sequel_of(position)->declared.left || !piece_sequel(position, piece)->declared)
        return true;
    refusal_help(trial->why, "first write 'resolve', to fight the battles that are declared");
    return ot_refuse_piece(trial, slot, piece, "8.6", "is in a battle that has been declared");
}

void ot_declare(struct position *position, const struct assault *assault, const struct engagement *engagement,
                struct effects *effects)
{
    struct sequel *sequel = sequel_of(position);
    struct declaration *declaration = declaration_of(position, sequel->declared.count++);
    sequel->declared.left++;
    declaration->assault = *assault;
    emit(effects, TELL_DECLARED, EVERYONE, FACTS(assault->seat, assault->place));
    for (enum role role = ATTACKER; role < ROLE_COUNT; role++) {
        int32_t *link = &declaration->first[role];
        EACH_ID (piece, engagement->pieces[role]) {
            *link = piece + 1;
            piece_sequel(position, piece)->declared = sequel->declared.count;
            link = &piece_sequel(position, piece)->next;
        }
        emit_list(effects, engagement->pieces[role].items, engagement->pieces[role].count);
    }
    SCOPED_ARENA(scratch);
    bool is_open = !assault->strengths && !assault->column && ot_are_faces_known(position, engagement);
    EACH_ID (piece, engagement->pieces[ATTACKER])
        is_open &= !piece_now(position, piece)->face_down;
    const struct strengths odds =
        is_open ? ot_strengths_in(position, engagement, ATTACKER) : (struct strengths){0};
    emit_text(effects, odds.attack ? arena_format(&scratch, "%d:%d", odds.attack, odds.defence) : "");
}

/* The first that is still to be fought there, or with NONE anywhere; or NONE. */
static int declaration_at(const struct position *position, int place)
{
    const struct sequel *sequel = sequel_of(position);
    for (int number = sequel->declared.next; number < sequel->declared.count; number++) {
        const struct declaration *declaration = declaration_of(position, number);
        if (declaration->first[ATTACKER] && (place == NONE || declaration->assault.place == place))
            return number;
    }
    return NONE;
}

void ot_offer_resolve(struct offer *offer)
{
    for (int number = 0; number < sequel_of(offer->position)->declared.count; number++) {
        const struct declaration *declaration = declaration_of(offer->position, number);
        if (declaration->first[ATTACKER] && declaration->assault.place != NONE)
            offer_value(offer, declaration->assault.place);
    }
}

bool ot_check_resolve(const struct trial *trial)
{
    const struct position *position = trial->position;
    const int place = order_value(trial->order, SLOT_SUBJECT, NONE);
    if (!sequel_of(position)->declared.left || state_of(position)->asked == trial->seat) {
        refusal_depends_on_others(trial->why);
        return refuse(trial->why, "8.6", "you have declared no battle that is still to be fought");
    }
    return declaration_at(position, place) != NONE ||
           refuse_value(trial->why, SLOT_SUBJECT, NONE, "8.6", "no battle waits at %s",
                        ot_place_name(setup_of(position), place).text);
}

void ot_apply_resolve(const struct action *action)
{
    const int place = order_value(action->order, SLOT_SUBJECT, NONE);
    sequel_of(action->position)->declared.resolving =
        place == NONE ? ALL_DECLARED : declaration_at(action->position, place) + 1;
    sequel_of(action->position)->declared.closed = true;
}

bool ot_has_battle_to_start(const struct position *position)
{
    const struct sequel *sequel = sequel_of(position);
    return sequel->declared.left && (sequel->declared.resolving || !ot_seats_to_pass(position));
}

/* Those that have been eliminated since are left out. */
static struct id_list release(struct position *position, int first)
{
    struct id_list pieces = {0};
    for (int piece = first - 1, next = 0; piece != NONE; piece = next - 1) {
        next = piece_sequel(position, piece)->next;
        piece_sequel(position, piece)->declared = piece_sequel(position, piece)->next = 0;
        if (is_in_play(position, piece))
            id_list_add(&pieces, piece);
    }
    return pieces;
}

void ot_step_declared_battle(struct position *position, struct effects *effects)
{
    struct sequel *sequel = sequel_of(position);
    const int number =
        sequel->declared.resolving > 0 ? sequel->declared.resolving - 1 : declaration_at(position, NONE);
    const struct declaration declaration = *declaration_of(position, number);
    *declaration_of(position, number) = (struct declaration){0};
    if (sequel->declared.resolving <= 0)
        sequel->declared.next = number + 1;
    if (!--sequel->declared.left || sequel->declared.resolving > 0)
        sequel->declared.resolving = 0;
    struct engagement engagement = {
        {declaration.assault.seat, NONE},
        {release(position, declaration.first[ATTACKER]), release(position, declaration.first[DEFENDER])},
        declaration.assault.place};
    if (!engagement.pieces[ATTACKER].count || !engagement.pieces[DEFENDER].count) {
        ot_tell_battle_note(effects,
                            (struct battle_note){NONE, NONE, .called_off = "one side of it is gone"});
        return;
    }
    engagement.seats[DEFENDER] = ot_leader_of(position, &engagement.pieces[DEFENDER]);
    ot_start_battle(position, &declaration.assault, &engagement, effects);
}
