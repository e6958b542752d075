/* Each decision in words, with what the seat could do about it. */
#include "rules.h"

struct asker {
    const struct position *position;
    int seat;
    struct question *question;
    struct arena *arena;
};

static const char *handles_of(const struct asker *asker, const struct party *enemies)
{
    struct words handles = {0};
    for (int i = 0; i < enemies->count; i++)
        words_add(asker->arena, &handles, bw_handle_name(asker->position, enemies->units[i]));
    return words_join(asker->arena, &handles, "or");
}

static void list_attacks(const struct asker *asker, int brigade, struct party *enemies)
{
    const struct position *position = asker->position;
    enemies->count = 0;
    for (int enemy = 0; enemy < unit_count(position); enemy++) {
        if (!stands_for(position, enemy, enemy_of(asker->seat)))
            continue;
        struct order order;
        bw_write_action(&order, ORDER_ATTACK, block_of(position, enemy)->handle,
                        bw_brigade_name(position, brigade));
        if (bw_check(position, asker->seat, &order, NULL))
            party_add(enemies, enemy);
    }
    bw_sort(position, enemies->units, enemies->count, NULL);
}

static const char *remark_on(const struct position *position, int unit)
{
    const struct unit *facts = unit_of(position, unit);
    if (is_waiting(position, unit))
        return "";
    if (bw_in_contact(position, unit))
        return " (in contact)";
    if (block_of(position, unit)->spent)
        return bw_may_rally(position, unit, NULL) ? " (spent, can rally)" : " (spent)";
    const bool needs_command = !facts->light && facts->kind != ARTILLERY;
    return needs_command && !bw_in_command(position, facts->command, centre_of(position, unit))
               ? " (out of command)"
               : "";
}

static void offer_brigade(const struct asker *asker, int brigade)
{
    const struct position *position = asker->position;
    struct words names = {0};
    struct text deeds = {.arena = asker->arena};
    struct party enemies;
    const char *where = "waiting";
    for (int unit = unit_count(position) - 1; unit >= 0; unit--) {
        if (unit_of(position, unit)->brigade == brigade && is_on_map(position, unit))
            where = scenario_name(position->scenario, asker->arena, NOUN_PLACE,
                                  bw_square_at(position, centre_of(position, unit)));
    }
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (unit_of(position, unit)->brigade != brigade || !bw_may_march(position, unit, NULL))
            continue;
        words_add(asker->arena, &names,
                  arena_format(asker->arena, "%s%s", name_of(position, unit), remark_on(position, unit)));
        if (bw_may_bombard(position, unit, NULL) && bw_targets(position, unit, &enemies))
            text_format(&deeds, "; %s can bombard %s", name_of(position, unit), handles_of(asker, &enemies));
    }
    if (names.count == 0)
        return;
    list_attacks(asker, brigade, &enemies);
    if (enemies.count)
        text_format(&deeds, "; can attack %s", handles_of(asker, &enemies));
    question_add_line(asker->question, "%s, %s: %s%s", setup_of(position)->brigades[brigade].name, where,
                      words_join(asker->arena, &names, NULL), text_string(&deeds));
}

static void ask_activation(const struct asker *asker)
{
    const struct position *position = asker->position;
    const struct setup *setup = setup_of(position);
    asker->question->prompt = arena_format(
        asker->arena,
        "%s's chit is drawn. Foot move %d yards and horse %d, or %d times as far in a march by road; a "
        "square "
        "is %d. Name blocks, brigades or \"all\". A general goes along with \"all\" or with his command's "
        "name.",
        command_of(position, state_of(position)->active)->name, THIRDS * setup->tables.foot_third,
        THIRDS * setup->tables.mounted_third, setup->tables.road_factor, setup->map.board->grid);
    for (int brigade = 0; brigade < setup->brigade_count; brigade++) {
        if (command_of(position, setup->brigades[brigade].command)->seat == asker->seat)
            offer_brigade(asker, brigade);
    }
    struct words generals = {0};
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (seat_of(position, unit) == asker->seat && is_general(position, unit) &&
            bw_may_march(position, unit, NULL))
            words_add(asker->arena, &generals, name_of(position, unit));
    }
    if (generals.count)
        question_add_line(asker->question, "Generals: %s", words_join(asker->arena, &generals, NULL));
}

static void ask_deployment(const struct asker *asker)
{
    const struct setup *setup = setup_of(asker->position);
    asker->question->prompt =
        "The enemy can read the scenario's set-up. Before the game you may swap blocks, "
        "unseen, so that he cannot be sure which is which.";
    const bool opens = asker->seat == BRITISH && setup->first_command != NONE &&
                       setup->commands[setup->first_command].seat == BRITISH;
    question_add_line(asker->question, "done   (to keep the set-up%s)",
                      opens ? "; orders for the first move may follow it" : "");
    if (asker->seat == BRITISH && setup->deployment_limit != NONE)
        question_add_line(
            asker->question,
            "deploy any of your blocks afresh, west of the creek and south of %d yards (row %d)",
            setup->deployment_limit, 1 + setup->deployment_limit / setup->map.board->grid);
}

static void ask_turn_order(const struct asker *asker)
{
    const struct position *position = asker->position;
    const int drawn = state_of(position)->active;
    asker->question->prompt = arena_format(
        asker->arena, "%s's chit is drawn. You may try to change the order, on a roll of %d or less.",
        command_of(position, drawn)->name, tables_of(position)->dice.turn_order);
    for (int command = 0; command < setup_of(position)->command_count; command++) {
        if (command_of(position, command)->seat != asker->seat ||
            !bw_may_change_order(position, command, NULL))
            continue;
        if (command == drawn)
            question_add_line(asker->question, "go later");
        else
            question_add_line(asker->question, "go earlier with %s", command_of(position, command)->name);
    }
}

static void ask_combat(const struct asker *asker)
{
    const struct position *position = asker->position;
    asker->question->prompt =
        arena_format(asker->arena,
                     "Round %d of a combat comes next. A block that you give no order fights on, against the "
                     "weakest enemy that it touches.",
                     state_of(position)->round + 1);
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (seat_of(position, unit) != asker->seat || !bw_is_fighting(position, unit, NULL))
            continue;
        struct party enemies;
        if (bw_may_fall_back(position, unit, NULL))
            question_add_line(asker->question, "withdraw %s", name_of(position, unit));
        bw_contacts(position, unit, &enemies);
        for (int i = 0; i < enemies.count && enemies.count > 1; i++)
            question_add_line(asker->question, "aim at %s with %s   (hits on %d or more)",
                              bw_handle_name(position, enemies.units[i]), name_of(position, unit),
                              bw_needs(position, unit, enemies.units[i], ROLL_COMBAT));
    }
}

static void ask_skirmish(const struct asker *asker)
{
    const struct position *position = asker->position;
    asker->question->prompt = "Your light infantry may fire. Infantry and cavalry that stand will fire back.";
    for (int unit = 0; unit < unit_count(position); unit++) {
        struct party enemies;
        if (seat_of(position, unit) == asker->seat && bw_may_skirmish(position, unit, NULL) &&
            bw_targets(position, unit, &enemies))
            question_add_line(asker->question, "%s can fire at %s", name_of(position, unit),
                              handles_of(asker, &enemies));
    }
}

void bw_ask(const struct position *position, const struct decision *decision, struct question *question)
{
    static void (*const askers[DECISION_COUNT])(const struct asker *) = {
        [DECIDE_DEPLOYMENT] = ask_deployment, [DECIDE_TURN_ORDER] = ask_turn_order,
        [DECIDE_ACTIVATION] = ask_activation, [DECIDE_COMBAT] = ask_combat,
        [DECIDE_SKIRMISH] = ask_skirmish,
    };
    askers[decision->type](&(struct asker){position, decision->seat, question, question->arena});
}
