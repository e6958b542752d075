/* Reads each line of a block by the verbs' patterns, or else as people write. */
#include "pbem/core/wording/wording.h"

#include <string.h>

#include "lead_ins.h"
#include "left_out.h"
#include "mistakes.h"
#include "pbem/core/base/ascii.h"
#include "reader.h"

struct reading {
    struct reader reader;
    struct span idle; /* of a line with no order, such as "My orders:" */
};

/* An order in its pattern's spelling gives way only where the rules would refuse it, and another game's sense
 * of its verb is legal: "fire" for guns that can only bombard. */
static bool gives_way(struct outlook *outlook, const struct order *order,
                      const struct clauses_of_line *clauses, bool is_worded)
{
    if (takes_in_a_held_unit(outlook, order) || runs_past_its_use(outlook, order))
        return clauses->standing != CLAUSE_NONE || hides_an_order(outlook, order);
    const struct clause *clause = clauses->list.items;
    if (clauses->list.count && clause->is_supplied)
        return is_worded;
    if (clauses->standing != CLAUSE_LEGAL || clauses->list.count != 1 || !clause->orders.count ||
        loses_a_part(order, clause))
        return false;
    const bool may_be_for_later = !outlook_takes(outlook, order->verb) && outlook->has_orders;
    return !may_be_for_later || clause->sense == SENSE_ATTACK || clause->sense == SENSE_FIRE ||
           (clause->sense == SENSE_MOVE &&
            (is_worded || head_tier(outlook->scenario, clause->orders.items[0].verb, "fly") != NONE));
}

static bool may_mean_otherwise(struct outlook *outlook, const struct order *order, const struct line *line,
                               bool has_holds)
{
    /* "hold", where the question is whether to stand. */
    if (order->verb == VERB_DONE)
        return !outlook_takes_done(outlook) && !outlook->has_moved_on && !outlook->has_orders &&
               !ascii_starts_with(line->text, "done");
    return order->verb < MAX_VERBS && !order->reason &&
           outlook->scenario->rules->verbs[order->verb].kind == VERB_PLAY &&
           ((outlook->sighted && !outlook_allows(outlook, order)) || runs_past_its_use(outlook, order) ||
            (has_holds && takes_in_a_held_unit(outlook, order)));
}

static bool says_something(const struct clauses_of_line *clauses, bool *is_idle)
{
    bool any = false;
    EACH (clause, clauses->list) {
        any |= clause->orders.count || clause->problem.message || clause->left.count;
        *is_idle |= clause->is_idle;
    }
    return any;
}

/* In "advance Husson right" the last word may be a direction, or a command of that name. */
static bool names_a_side(const struct outlook *outlook, const struct order *order, const struct line *line)
{
    for (int i = 1; i < order->count && verb_of(outlook->scenario->rules, order->verb)->kind == VERB_PLAY;
         i++) {
        const struct term *term = &order->terms[i];
        if (term->noun != unit_noun(outlook->scenario) || term->slot != term[-1].slot ||
            term->column != term[-1].column + term[-1].width + 1)
            continue;
        const char *name = scenario_name(outlook->scenario, outlook->arena, term->noun, term->value);
        struct sentence sentence =
            sentence_start(outlook->arena, outlook->scenario, outlook->seat, name, line->span.column);
        if (sentence.tokens.count == 1 && phrase_of_kind(&sentence, 0, WORD_RELATIVE))
            return true;
    }
    return false;
}

/* "When Kluck comes up, II to Huy. For now, VII to Visé." */
static bool may_leave_condition(const struct reader *reader, struct sentence *sentence,
                                const struct line *line)
{
    if (reader->scope != &reader->plan && !reader->scope->open_ifs)
        return false;
    const bool in_its_line = reader->orders->count &&
                             reader->orders->items[reader->orders->count - 1].span.line == line->span.line;
    for (int token = 0; token < sentence->tokens.count; token++) {
        if ((in_its_line && starts_sentence(sentence, token)) ||
            is_cue(sentence->tokens.items[token].key, CUE_AT_ONCE))
            return true;
    }
    return false;
}

static void read_words(void *context, const struct line *line, struct orders *orders)
{
    struct reading *reading = context;
    struct reader *reader = &reading->reader;
    reader->orders = orders;
    reader_catch_up(reader);
    SCOPED_ARENA(scratch);
    struct outlook outlook = reader->scope->outlook;
    outlook.arena = &scratch;
    struct order order;
    const bool parses =
        order_parses(&scratch, outlook.scenario, outlook.seat, line->text, line->span, &order);
    const bool in_doubt = parses && may_mean_otherwise(&outlook, &order, line, reader->scope->has_holds);
    struct sentence sentence;
    const struct clauses_of_line clauses =
        clauses_of_text(&outlook, parses && !in_doubt ? "" : line->text, line->span, &sentence);
    bool is_idle = false;
    reader->scope->is_under_other_phase |=
        clauses.list.count == 1 && clauses.list.items[0].is_for_other_phase;
    if (parses && order_is_a(outlook.scenario, &order, "done"))
        reader->pattern_end = line->span.line;
    if (parses)
        note_left_out(&scratch, &outlook, &order, &(struct value_list){0});
    if (parses && names_a_side(&outlook, &order, line))
        reader_refuse(reader, line->span,
                      "this order has a word that may be a direction, or the name of some units",
                      "for the units, put a comma before it; for the direction, give a point of the compass");
    else if (!parses && may_leave_condition(reader, &sentence, line))
        reader_refuse(
            reader, line->span, "it is not plain whether all of this waits for the condition",
            "put what is to be done now above it, and give a plan of several sentences a line for each");
    else if (parses && !(in_doubt && gives_way(&outlook, &order, &clauses, reader->is_worded)))
        orders_add(reader->diagnostics->arena, orders, &order);
    else if (says_something(&clauses, &is_idle))
        EACH (clause, clauses.list)
            reader_add(reader, clause);
    else if (!is_idle)
        report_no_reading(&sentence, clauses.stuck_at, line, LIST_ADD(reader->diagnostics->arena, *orders),
                          reader->diagnostics);
    reading->idle = is_idle ? line->span : reading->idle;
    reader_catch_up(reader);
    reader_check_holds(reader, line->span);
}

/* `exceptions` are units for every group to leave out. It gains those that turn out to be. */
static struct orders read_lines(const struct block *block, const struct game *game, int seat,
                                struct value_list *exceptions, struct arena *arena,
                                struct diagnostics *diagnostics)
{
    struct game *stand_in = game_stand_in(arena, game, seat);
    struct player *player = &stand_in->players[seat];
    player->lines.count = player->next = player->plans.count = player->plan_lines.count = 0;
    player->blind = player->must_ask = player->planned = false;
    struct reading reading = {.reader = {arena, diagnostics, .file = scope_start(arena, stand_in, seat),
                                         .scope = &reading.reader.file}};
    EACH (unit, *exceptions)
        reading.reader.file.outlook.marks[*unit] = MARK_LEFT;
    reading.reader.file.has_holds = exceptions->count > 0;
    struct orders orders = block_parse_with(block, game->position.scenario, seat,
                                            &(struct order_reader){read_words, &reading}, diagnostics);
    reading.reader.orders = &orders;
    if (reading.idle.line && !orders.count)
        reader_refuse(&reading.reader, reading.idle,
                      "this line gives no order for the decision at hand, and no other does",
                      "to do nothing, write: done");
    reader_finish(&reading.reader);
    *exceptions = reading.reader.exceptions;
    return orders;
}

struct orders block_read(const struct block *block, const struct game *game, int seat,
                         struct diagnostics *diagnostics)
{
    const struct scenario *scenario = game->position.scenario;
    if (block->lines.count > MOST_WORDED_LINES || seat >= MAX_SEATS) {
        const int before = diagnostics->list.count;
        const struct orders orders = block_parse(block, scenario, seat, diagnostics);
        if (diagnostics->list.count > before && seat < MAX_SEATS)
            diagnostics->list.items[before].note =
                "a block of over 300 lines must have its orders as the rules page spells them";
        return orders;
    }
    SCOPED_ARENA(scratch);
    struct block plain = {0};
    EACH (line, block->lines) {
        add_with_plain_lead_in(diagnostics->arena, scenario, seat, line, &plain);
        const struct line *last = &plain.lines.items[plain.lines.count - 1];
        if (ascii_is_digit(*line->text) && ascii_starts_with(last->text, "when") &&
            strcspn(last->text, ",:") + 1 >= strlen(last->text))
            diagnose(diagnostics, line->span, "it is not plain which items of this list belong to the plan")
                ->help = "put the plan's orders on this line, after a comma; or take the number away";
    }
    const int errors = diagnostics->errors;
    const int kept = diagnostics->list.count;
    struct value_list exceptions = {0};
    const struct orders orders = read_lines(&plain, game, seat, &exceptions, &scratch, diagnostics);
    if (!exceptions.count)
        return orders;
    /* As in "Everyone advances. The guns stay put." */
    diagnostics->errors = errors;
    diagnostics->list.count = kept;
    return read_lines(&plain, game, seat, &exceptions, &scratch, diagnostics);
}

struct block block_of_lines(struct arena *arena, const struct words *lines)
{
    struct block block = {.end = {lines->count + 1, 1, 0}};
    for (int i = 0; i < lines->count; i++)
        *LIST_ADD(arena, block.lines) =
            (struct line){.text = lines->items[i], .span = {i + 1, 1, text_width(lines->items[i])}};
    return block;
}
