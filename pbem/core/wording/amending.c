#include "pbem/core/wording/amending.h"

#include "clause.h"
#include "descriptions.h"
#include "pbem/core/base/ascii.h"
#include "pbem/core/wording/wording.h"

/* A line, and the orders that it gives among those around it. */
struct part {
    const char *text;
    bool refused;
    struct orders orders;
    struct value_list held; /* the units that a new line tells to stay */
};

struct parts {
    struct part *items;
    int count;
    int capacity;
};

struct sides {
    struct arena *arena;
    const struct game *game;
    int seat;
    struct outlook *outlook; /* before any line */
    struct parts old;
    struct parts new;
    int last_deed; /* the last old line that does something, or is refused */
};

struct way {
    bool keeps_refused;
    bool keeps_unmended; /* the refused lines for which no new one has come */
    bool at_the_top;     /* for a line that takes the place of none */
    bool of_any_kind;    /* an order for a unit takes the place of all its others */
};

static const struct way WAYS[] = {{.keeps_refused = true},  {.keeps_refused = true, .at_the_top = true},
                                  {.keeps_unmended = true}, {.keeps_refused = false},
                                  {.at_the_top = true},     {.of_any_kind = true}};
static const struct way *const WAYS_THAT_REPLACE = &WAYS[2];
static const struct way *const PLAINEST = &WAYS[3];

static const struct scenario *scenario_of(const struct sides *sides)
{
    return sides->game->position.scenario;
}

/* As against a cut, or what only ends a phase or a plan. */
static bool does_something(const struct sides *sides, const struct order *order)
{
    return order->verb < MAX_VERBS ? !ends_decision(scenario_of(sides), order->verb)
                                   : order->verb != VERB_CUT && order->verb != VERB_DONE &&
                                         order->verb != VERB_END_IF && order->verb != VERB_END_PLAN;
}

static struct block block_of(struct arena *arena, const struct words *lines)
{
    struct block block = {.end = {lines->count + 1, 1, 0}};
    for (int i = 0; i < lines->count; i++)
        *LIST_ADD(arena, block.lines) =
            (struct line){.text = lines->items[i], .span = {i + 1, 1, text_width(lines->items[i])}};
    return block;
}

static struct parts parts_of(const struct sides *sides, const struct words *lines)
{
    const struct block block = block_of(sides->arena, lines);
    const struct orders orders =
        block_read(&block, sides->game, sides->seat, &(struct diagnostics){.arena = sides->arena});
    struct parts parts = {0};
    EACH (line, *lines)
        LIST_ADD(sides->arena, parts)->text = *line;
    EACH (order, orders) {
        if (order->span.line >= 1 && order->span.line <= parts.count)
            *LIST_ADD(sides->arena, parts.items[order->span.line - 1].orders) = *order;
    }
    return parts;
}

/* Not by words such as "the rest", which would here be said of the units that have orders already. */
static struct value_list units_held_by(const struct sides *sides, const char *text)
{
    struct outlook outlook = outlook_copy(sides->arena, sides->outlook);
    struct sentence sentence;
    const struct clauses_of_line clauses =
        clauses_of_text(&outlook, text, (struct span){1, 1, text_width(text)}, &sentence);
    struct value_list held = {0};
    for (int token = 0; token < sentence.tokens.count; token++) {
        if (phrase_of_kind(&sentence, token, WORD_ALL) || phrase_of_kind(&sentence, token, WORD_REST))
            return held;
    }
    EACH (clause, clauses.list) {
        EACH (unit, clause->left)
            *LIST_ADD(sides->arena, held) = *unit;
    }
    return held;
}

static struct sides sides_of(struct arena *arena, const struct amendment *amendment, const struct game *game,
                             int seat)
{
    struct sides sides = {arena, game, seat, .outlook = ARENA_NEW(arena, struct outlook)};
    *sides.outlook = outlook_start(arena, game->position.scenario, seat, game_stand_in(arena, game, seat));
    struct words old = {0};
    EACH (line, amendment->draft)
        words_add(arena, &old, line->text);
    sides.old = parts_of(&sides, &old);
    for (int i = 0; i < old.count; i++) {
        struct part *part = &sides.old.items[i];
        part->refused = amendment->draft.items[i].refused;
        sides.last_deed = part->refused ? i + 1 : sides.last_deed;
        EACH (order, part->orders)
            sides.last_deed = does_something(&sides, order) ? i + 1 : sides.last_deed;
    }
    sides.new = parts_of(&sides, &amendment->lines);
    EACH (part, sides.new)
        part->held = units_held_by(&sides, part->text);
    return sides;
}

/* ---- Which order gives way to which ---- */

/* The slot of the units that act, or NONE. */
static int actor_slot(const struct sides *sides, const struct order *order)
{
    const struct element *actor =
        order->verb < MAX_VERBS ? shape_of(scenario_of(sides), order->verb).actor : NULL;
    return actor ? actor->slot : NONE;
}

static bool are_of_a_kind(const struct scenario *scenario, const struct order *a, const struct order *b)
{
    static const char moves[] = "move,march,advance";
    return a->verb == b->verb || (order_is_a(scenario, a, moves) && order_is_a(scenario, b, moves));
}

/* A unit that stays where it is may still turn and fire. */
static bool takes_unit(const struct sides *sides, const struct part *new, const struct order *old,
                       int32_t unit, bool of_any_kind)
{
    if (values_have(&new->held, unit) &&
        (of_any_kind || !order_is_a(scenario_of(sides), old, "fire,bombard,turn,face")))
        return true;
    EACH (order, new->orders) {
        const int slot = actor_slot(sides, order);
        if (order->in_plan != old->in_plan || !(of_any_kind || are_of_a_kind(scenario_of(sides), order, old)))
            continue;
        for (const struct term *term = order->terms; term < order->terms + order->count; term++) {
            if (term->slot == slot &&
                (term->value == unit || (term->noun == unit_noun(scenario_of(sides)) &&
                                         outlook_covers(sides->outlook, term->value, unit))))
                return true;
        }
    }
    return false;
}

/* A `pass` that only leads to a line's phase is not the one that ends the orders. */
static bool repeats(const struct sides *sides, const struct part *new, const struct order *old)
{
    const bool ends = ends_decision(scenario_of(sides), old->verb);
    if (ends && old->span.line < sides->last_deed)
        return false;
    EACH (order, new->orders) {
        if (order->verb != VERB_UNREADABLE && order_equal(order, old) &&
            (!ends || order + 1 == new->orders.items + new->orders.count))
            return true;
    }
    return false;
}

/* The first new line that takes this unit from an old order, or NULL. */
static const struct part *taker_of(const struct sides *sides, const struct order *old, int32_t unit,
                                   bool of_any_kind)
{
    EACH (new, sides->new) {
        if (takes_unit(sides, new, old, unit, of_any_kind))
            return new;
    }
    return NULL;
}

static bool is_ordered_above(const struct sides *sides, const struct order *old, int32_t unit)
{
    for (int i = 0; i < old->span.line - 1; i++) {
        if (takes_unit(sides, &sides->old.items[i], old, unit, false))
            return true;
    }
    return false;
}

/* The order with its units in the place of a group's name, if the new lines take only some of them. */
static struct order with_groups_spelt_out(const struct sides *sides, const struct order *old,
                                          bool of_any_kind)
{
    struct order spelt = *old;
    spelt.count = 0;
    for (const struct term *term = old->terms; term < old->terms + old->count; term++) {
        const int start = spelt.count;
        const bool is_group =
            term->slot == actor_slot(sides, old) && term->noun == unit_noun(scenario_of(sides)) &&
            !outlook_member(sides->outlook, term->value) && !taker_of(sides, old, term->value, of_any_kind);
        bool is_split = false;
        EACH (member, *outlook_roster(sides->outlook)) {
            if (!is_group || member->piece->seat != sides->seat || is_a_general(member->piece) ||
                !outlook_covers(sides->outlook, term->value, member->unit) ||
                !could_act(sides->outlook, member->unit) || is_ordered_above(sides, old, member->unit))
                continue;
            if (spelt.count + old->count > ORDER_MAX_TERMS)
                return *old;
            spelt.terms[spelt.count] = *term;
            spelt.terms[spelt.count++].value = member->unit;
            is_split |= taker_of(sides, old, member->unit, of_any_kind) != NULL;
        }
        if (!is_split) {
            spelt.count = start;
            spelt.terms[spelt.count++] = *term;
        }
    }
    return spelt;
}

/* What the new lines leave of an old order. */
struct remains {
    struct order kept;
    struct order lost;
    bool is_gone;
    bool is_repeated;
    const struct part *rival; /* the first new line that takes some of it, or NULL */
};

static struct remains remains_of(const struct sides *sides, const struct order *old, bool of_any_kind)
{
    struct remains remains = {.kept = *old, .lost = *old};
    remains.kept.count = remains.lost.count = 0;
    const int slot = actor_slot(sides, old);
    const struct order spelt = with_groups_spelt_out(sides, old, of_any_kind);
    for (const struct term *term = spelt.terms; term < spelt.terms + spelt.count; term++) {
        const struct part *taker = term->slot == slot ? taker_of(sides, old, term->value, of_any_kind) : NULL;
        const bool is_taken = taker != NULL;
        remains.rival = remains.rival ? remains.rival : taker;
        if (!is_taken)
            remains.kept.terms[remains.kept.count++] = *term;
        if (is_taken || term->slot != slot)
            remains.lost.terms[remains.lost.count++] = *term;
    }
    EACH (new, sides->new) {
        if (!remains.is_repeated && repeats(sides, new, old)) {
            remains.rival = new;
            remains.is_repeated = true;
        }
    }
    remains.is_gone =
        remains.is_repeated || (remains.rival && order_value(&remains.kept, slot, NONE) == NONE);
    return remains;
}

static bool ends_game(const struct parts *parts)
{
    EACH (part, *parts) {
        EACH (order, part->orders) {
            if (order->verb == VERB_RESIGN || order->verb == VERB_AGREE)
                return true;
        }
    }
    return false;
}

enum extent amendment_extent(const struct amendment *amendment, const struct game *game, int seat)
{
    SCOPED_ARENA(scratch);
    const struct sides sides = sides_of(&scratch, amendment, game, seat);
    if (ends_game(&sides.old) || ends_game(&sides.new))
        return EXTENT_GRAVE;
    int good = 0;
    int gone = 0;
    bool has_repeat = false;
    EACH (part, sides.old) {
        EACH (order, part->orders) {
            if (part->refused || order->verb == VERB_CUT)
                continue;
            const struct remains remains = remains_of(&sides, order, false);
            good += does_something(&sides, order);
            gone += does_something(&sides, order) && remains.is_gone;
            has_repeat |= remains.is_repeated;
        }
    }
    return (good && gone == good) || (has_repeat && 2 * gone >= good) ? EXTENT_WHOLE
           : has_repeat                                               ? EXTENT_PART_AGAIN
                                                                      : EXTENT_PART;
}

const char *draft_refused_mover(struct arena *arena, const struct draft_lines *draft, const struct game *game,
                                int seat)
{
    const struct sides sides = sides_of(arena, &(struct amendment){.draft = *draft}, game, seat);
    struct words names = {0};
    int refused = 0;
    EACH (part, sides.old) {
        const struct order *order = part->refused && part->orders.count == 1 ? part->orders.items : NULL;
        refused += part->refused;
        for (int i = 0; order_is_a(scenario_of(&sides), order, "move,march,fly") && i < order->count; i++) {
            if (order->terms[i].slot == actor_slot(&sides, order))
                words_add(
                    arena, &names,
                    scenario_name(scenario_of(&sides), arena, order->terms[i].noun, order->terms[i].value));
        }
    }
    return refused == 1 && names.count ? words_join(arena, &names, NULL) : NULL;
}

/* ---- Where the new lines go ---- */

/* One for each old line, and one for the end. */
struct berth {
    struct words new; /* these come first */
    struct words kept;
    struct words left_out;
    bool has_rival;
};

/* A line that loses a unit is spelt out, an order to a line. That cannot be done to part of a plan. */
static void give_way(const struct sides *sides, const struct way *way, int index, int *goes_at,
                     struct berth *berth)
{
    const struct part *old = &sides->old.items[index];
    bool is_plain = true;
    EACH (order, old->orders) {
        const struct remains remains = remains_of(sides, order, way->of_any_kind);
        is_plain &= !order->in_plan && order->verb <= VERB_DONE;
        berth->has_rival |= remains.rival != NULL;
        if (remains.rival && (is_plain || old->refused) && does_something(sides, order) &&
            goes_at[remains.rival - sides->new.items] == NONE)
            goes_at[remains.rival - sides->new.items] = index;
        if (is_plain && !remains.is_gone)
            words_add(sides->arena, &berth->kept,
                      order_print(sides->arena, scenario_of(sides), &remains.kept));
        if (is_plain && remains.rival && !remains.is_repeated)
            words_add(sides->arena, &berth->left_out,
                      order_print(sides->arena, scenario_of(sides), &remains.lost));
    }
    if (old->refused || !berth->has_rival || !is_plain) {
        berth->kept.count = berth->left_out.count = 0;
        words_add(sides->arena, &berth->kept, old->text);
    }
}

static int common_start(const char *a, const char *b)
{
    int length = 0;
    while (a[length] && ascii_lower(a[length]) == ascii_lower(b[length]))
        length++;
    return length;
}

/* The refused line that starts most like this one, of those with the fewest new lines so far; or NONE. */
static int refused_place(const struct sides *sides, const struct berth *berths, const char *text)
{
    const struct part *old = sides->old.items;
    int best = NONE;
    for (int i = 0; i < sides->old.count; i++) {
        const int fewer = best == NONE ? 1 : berths[best].new.count - berths[i].new.count;
        if (old[i].refused &&
            (fewer > 0 || (!fewer && common_start(text, old[i].text) > common_start(text, old[best].text))))
            best = i;
    }
    return best;
}

/* Below the last order of its kind, or else the last that does something; but above any plan. */
static int place_among_its_kind(const struct sides *sides, const struct part *new)
{
    const int verb = new->orders.count ? new->orders.items[0].verb : NONE;
    int of_its_kind = 0;
    int of_any = 0;
    for (int i = 0; i < sides->old.count; i++) {
        EACH (order, sides->old.items[i].orders) {
            if (order->in_plan || order->verb > VERB_DONE)
                continue;
            of_its_kind = order->verb == verb ? i + 1 : of_its_kind;
            of_any = does_something(sides, order) ? i + 1 : of_any;
        }
    }
    return of_its_kind ? of_its_kind : of_any;
}

static bool starts_a_plan(const struct part *part)
{
    return part->orders.count && part->orders.items[0].in_plan;
}

static void add_all(struct arena *arena, struct words *words, const struct words *more)
{
    EACH (word, *more)
        words_add(arena, words, *word);
}

static struct amended arrange(const struct sides *sides, const struct way *way)
{
    struct arena *arena = sides->arena;
    struct berth *berths = ARENA_ARRAY(arena, struct berth, sides->old.count + 1);
    int *goes_at = ARENA_ARRAY(arena, int, sides->new.count + 1);
    for (int i = 0; i < sides->new.count; i++)
        goes_at[i] = NONE;
    struct amended amended = {0};
    for (int i = 0; i < sides->old.count; i++)
        give_way(sides, way, i, goes_at, &berths[i]);
    for (int i = 0; i < sides->new.count; i++) {
        const struct part *new = &sides->new.items[i];
        int place = goes_at[i] == NONE && way->at_the_top ? 0 : goes_at[i];
        place = place == NONE ? refused_place(sides, berths, new->text) : place;
        if (place == NONE)
            place = starts_a_plan(new) ? sides->old.count : place_among_its_kind(sides, new);
        words_add(arena, &berths[place].new, new->text);
    }
    for (int i = 0; i <= sides->old.count; i++) {
        const struct berth *berth = &berths[i];
        const bool stays =
            i == sides->old.count || !sides->old.items[i].refused ||
            (!berth->has_rival && (way->keeps_refused || (way->keeps_unmended && !berth->new.count)));
        add_all(arena, &amended.lines, &berth->new);
        add_all(arena, stays ? &amended.lines : &amended.left_out, &berth->kept);
        add_all(arena, &amended.left_out, &berth->left_out);
    }
    return amended;
}

static bool is_accepted(const struct sides *sides, const struct words *lines)
{
    SCOPED_ARENA(scratch);
    struct diagnostics mistakes = {.arena = &scratch};
    const struct block block = block_of(&scratch, lines);
    const struct orders orders = block_read(&block, sides->game, sides->seat, &mistakes);
    if (!mistakes.errors)
        game_judge(sides->game, sides->seat, &orders, block.end, &mistakes);
    return !mistakes.errors;
}

struct amended amendment_apply(struct arena *arena, const struct amendment *amendment,
                               const struct game *game, int seat)
{
    const struct sides sides = sides_of(arena, amendment, game, seat);
    for (const struct way *way = amendment->may_cure ? WAYS : WAYS_THAT_REPLACE; way < WAYS + COUNT_OF(WAYS);
         way++) {
        const struct amended amended = arrange(&sides, way);
        if (is_accepted(&sides, &amended.lines))
            return amended;
    }
    return arrange(&sides, amendment->adds ? WAYS : PLAINEST);
}
