/* Reads each line of a block by the verbs' patterns, or else as people write. */
#include "pbem/core/wording/wording.h"

#include "lead_ins.h"
#include "mistakes.h"
#include "pbem/core/base/ascii.h"
#include "reader.h"

struct reading {
    struct reader reader;
    struct span headline; /* of a line such as "My orders:" */
};

/* An order in its pattern's spelling gives way only where the rules would refuse it, and another game's sense
 * of its verb is legal: "fire" for guns that can only bombard. */
static bool gives_way(struct outlook *outlook, const struct order *order,
                      const struct clauses_of_line *clauses)
{
    if (takes_in_a_held_unit(outlook, order))
        return clauses->standing != CLAUSE_NONE;
    const struct clause *clause = clauses->list.items;
    if (clauses->standing != CLAUSE_LEGAL || clauses->list.count != 1 || !clause->orders.count)
        return false;
    const bool may_be_for_later = !outlook_takes(outlook, order->verb) && outlook->has_orders;
    return !may_be_for_later || clause->sense == SENSE_ATTACK || clause->sense == SENSE_FIRE ||
           clause->sense == SENSE_MOVE;
}

static bool says_something(const struct clauses_of_line *clauses, bool *is_headline)
{
    bool any = false;
    EACH (clause, clauses->list) {
        any |= clause->orders.count || clause->problem.message;
        *is_headline |= clause->is_headline;
    }
    return any;
}

/* In "advance Husson right" the last word may be a direction, or a command of that name. */
static bool names_a_side(const struct outlook *outlook, const struct order *order, const struct line *line)
{
    for (int i = 1; i < order->count; i++) {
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
    const bool plays =
        parses && order.verb < MAX_VERBS && outlook.scenario->rules->verbs[order.verb].kind == VERB_PLAY;
    const bool in_doubt =
        (parses && order.verb == VERB_DONE && !outlook_takes_done(&outlook) && !outlook.has_moved_on &&
         !outlook.has_orders && !ascii_starts_with(line->text, "done")) ||
        (plays && ((outlook.sighted && !outlook_allows(&outlook, &order)) ||
                   (reader->scope->has_holds && takes_in_a_held_unit(&outlook, &order))));
    struct sentence sentence = sentence_start(&scratch, outlook.scenario, outlook.seat,
                                              parses && !in_doubt ? "" : line->text, line->span.column);
    const struct clauses_of_line clauses = sentence.tokens.count
                                               ? clauses_of(&outlook, &sentence, line->span.line)
                                               : (struct clauses_of_line){0};
    bool is_headline = false;
    if (plays && names_a_side(&outlook, &order, line))
        reader_refuse(reader, line->span,
                      "this order has a word that may be a direction, or the name of some units",
                      "for the units, put a comma before it; for the direction, give a point of the compass");
    else if (parses && !(in_doubt && gives_way(&outlook, &order, &clauses)))
        orders_add(reader->diagnostics->arena, orders, &order);
    else if (says_something(&clauses, &is_headline))
        EACH (clause, clauses.list)
            reader_add(reader, clause);
    else if (is_headline)
        reading->headline = line->span;
    else
        report_no_reading(&sentence, line, LIST_ADD(reader->diagnostics->arena, *orders),
                          reader->diagnostics);
    reader_catch_up(reader);
    reader_check_holds(reader, line->span);
}

static struct orders read_lines(const struct block *block, struct arena *arena, struct game *stand_in,
                                int seat, struct diagnostics *diagnostics)
{
    const struct scenario *scenario = stand_in->position.scenario;
    struct reading reading = {.reader = {arena, diagnostics, .file = scope_start(arena, stand_in, seat),
                                         .scope = &reading.reader.file}};
    struct block plain = *block;
    plain.lines.items = NULL;
    plain.lines.count = plain.lines.capacity = 0;
    EACH (line, block->lines)
        add_with_plain_lead_in(diagnostics->arena, scenario, seat, line, &plain);
    struct orders orders =
        block_parse_with(&plain, scenario, seat, &(struct order_reader){read_words, &reading}, diagnostics);
    reading.reader.orders = &orders;
    if (reading.headline.line && !orders.count)
        reader_refuse(&reading.reader, reading.headline, "no orders follow this heading",
                      "to do nothing, write: done");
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
    struct game *stand_in = game_stand_in(&scratch, game, seat);
    struct player *player = &stand_in->players[seat];
    player->lines.count = player->next = player->plans.count = player->plan_lines.count = 0;
    player->blind = player->must_ask = player->planned = false;
    return read_lines(block, &scratch, stand_in, seat, diagnostics);
}
