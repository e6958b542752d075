/* Decisions in words, for the order form. */
#include "rules.h"

static void add_prospects(struct text *line, const struct position *position, int unit)
{
    const unit_set targets = tc_targets(position, unit);
    const unit_set quarries = tc_quarries(position, unit);
    if (targets)
        text_format(line, ", can fire at %s", tc_unit_names(position, line->arena, targets, "or"));
    if (quarries)
        text_format(line, ", can charge %s", tc_unit_names(position, line->arena, quarries, "or"));
}

/* Where it is, where `advance` would take it, and what it could do from each. */
static void offer_brigade(const struct position *position, int unit, struct question *question)
{
    const struct stance *stance = &now(position, unit)->stance;
    struct text line = {.arena = question->arena};
    text_format(&line, "%s (%d): %s, %s %s", name_of(position, unit), movement_left(position, unit),
                square_name(stance->guide).text, tc_formation_names[stance->formation],
                facing_names[stance->facing]);
    add_prospects(&line, position, unit);
    struct rehearsal trial;
    struct march march;
    struct point end;
    tc_survey(tc_try(position, &trial), unit, stance, movement_left(position, unit), &march);
    if (tc_furthest_end(&march, facing_of(position, unit), &end) && !square_same(end, stance->guide)) {
        tc_march(&trial.position, &march, end, NULL);
        text_format(&line, "; advances to %s", square_name(end).text);
        add_prospects(&line, &trial.position, unit);
    }
    question_add_line(question, "%s", text_string(&line));
}

static void ask_orders(const struct position *position, int seat, struct question *question)
{
    const struct setup *setup = setup_of(position);
    question->prompt = arena_format(question->arena,
                                    "Your half of bound %d. Write moves first, then any targets, charges and "
                                    "strategic moves; brigades fire "
                                    "without an order. A move names the square for the guide: the head of a "
                                    "column, or the middle of a line "
                                    "(of two middle squares, the brigade's left). Turning costs %d and "
                                    "forming %d. \"all\" or a command's name "
                                    "stands for its units. Each unit, with its movement and its guide:",
                                    state_of(position)->bound, setup->turn_cost, setup->formation_cost);
    EACH_UNIT (unit, tc_on_table(position, brigades_of(position, seat)))
        offer_brigade(position, unit, question);
    EACH_UNIT (officer, tc_officers_of(position, seat)) {
        const int brigade = tc_brigade_with(position, officer);
        question_add_line(question, "%s (%d): %s, officer of grade %d%s%s", name_of(position, officer),
                          movement_left(position, officer), square_name(guide_of(position, officer)).text,
                          printed(position, officer)->grade, brigade == NONE ? "" : ", with ",
                          brigade == NONE ? "" : name_of(position, brigade));
    }
}

static void ask_targets(const struct position *position, int seat, struct question *question)
{
    question->prompt = "Choose your targets. A brigade that is given none fires at the nearest.";
    EACH_UNIT (unit, tc_choosing(position, seat))
        question_add_line(question, "fire %s at %s", name_of(position, unit),
                          tc_unit_names(position, question->arena, tc_targets(position, unit), "or"));
}

static void ask_hits(const struct position *position, int seat, struct question *question)
{
    question->prompt =
        "Pick, by their squares, the stands that go to the rally zone (lose) and those that test "
        "their reaction (test). Name a square twice for both of its stands.";
    EACH_UNIT (unit, tc_owing_hits(position, seat)) {
        struct exposed exposed;
        tc_list_exposed(position, unit, &exposed);
        question_add_line(question, "%s: lose %d and test %d among %s",
                          is_melee(position) ? "the melee" : name_of(position, unit),
                          now(position, unit)->duty.routs, now(position, unit)->duty.tests,
                          square_list(question->arena, exposed.squares, exposed.count));
    }
}

static void ask_charges(const struct position *position, int seat, struct question *question)
{
    (void)seat;
    question->prompt =
        "You may start further melees. Friends that can come alongside a charge go in with it.";
    EACH_UNIT (unit, tc_free_to_charge(position))
        question_add_line(question, "charge %s at %s", name_of(position, unit),
                          tc_unit_names(position, question->arena, tc_quarries(position, unit), "or"));
}

static void ask_contact(const struct position *position, int seat, struct question *question)
{
    const int32_t *leads = state_of(position)->leads;
    question->prompt =
        arena_format(question->arena,
                     "%s has charged %s, which is pinned. Other stands in contact may pull back. If "
                     "one stays and the melee is lost, its whole brigade goes to the rally zone.",
                     name_of(position, leads[enemy_of(seat)]), name_of(position, leads[seat]));
    EACH_UNIT (unit, tc_free_to_pull_back(position)) {
        const struct footprint stands = tc_stands_in_contact(position, unit);
        question_add_line(question, "pull back %s   (%d of its %d stands, at %s)", name_of(position, unit),
                          stands.count, count_stands(position, unit, ON_TABLE),
                          square_list(question->arena, stands.squares, stands.count));
    }
}

static void ask_rally(const struct position *position, int seat, struct question *question)
{
    question->prompt =
        "Put your stands in the rally zone in groups of four, a line for each group and a name for "
        "each stand. Where half a group rallies, it is the half named first.";
    EACH_UNIT (unit, tc_to_group(position, seat))
        question_add_line(question, "%s: %d stand%s", name_of(position, unit), tc_ungrouped(position, unit),
                          plural(tc_ungrouped(position, unit)));
}

static void ask_reform(const struct position *position, int seat, struct question *question)
{
    question->prompt =
        "Say where each brigade that has rallied off the table re-forms: by an officer, or at edge.";
    EACH_UNIT (unit, tc_to_reform(position, seat))
        question_add_line(question, "reform %s by %s", name_of(position, unit),
                          tc_unit_names(position, question->arena, tc_officers_of(position, seat), "or"));
}

static void ask_strategy(const struct position *position, int seat, struct question *question)
{
    const unit_set idle = tc_idle_officers(position, seat);
    question->prompt =
        "The strategic phase. A brigade travels from one officer to another on a d100 lower than the "
        "sum of their grades. Each officer takes part once.";
    EACH_UNIT (unit, brigades_of(position, seat)) {
        if (now(position, unit)->journey.sender != NONE || count_units(idle) < 2)
            continue;
        EACH_UNIT (sender, tc_senders(position, unit))
            question_add_line(question, "send %s from %s to %s", name_of(position, unit),
                              name_of(position, sender),
                              tc_unit_names(position, question->arena, idle & ~UNIT_BIT(sender), "or"));
    }
}

void tc_ask(const struct position *position, const struct decision *decision, struct question *question)
{
    static void (*const askers[DECISION_COUNT])(const struct position *, int, struct question *) = {
        [DECIDE_ORDERS] = ask_orders,   [DECIDE_TARGETS] = ask_targets,   [DECIDE_HITS] = ask_hits,
        [DECIDE_CHARGES] = ask_charges, [DECIDE_CONTACT] = ask_contact,   [DECIDE_RALLY] = ask_rally,
        [DECIDE_REFORM] = ask_reform,   [DECIDE_STRATEGY] = ask_strategy,
    };
    askers[decision->type](position, decision->seat, question);
}
