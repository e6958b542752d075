#include "pbem/core/wording/amending.h"

#include "clause.h"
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
    struct parts old;
    struct parts new;
};

struct way {
    bool keeps_refused;
    bool at_the_top;  /* for a line that takes the place of none */
    bool of_any_kind; /* an order for a unit takes the place of all its others */
};

static const struct way WAYS[] = {{.keeps_refused = true},
                                  {.keeps_refused = true, .at_the_top = true},
                                  {.keeps_refused = false},
                                  {.at_the_top = true},
                                  {.of_any_kind = true}};
static const struct way *const WAYS_THAT_REPLACE = &WAYS[2];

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
    struct outlook outlook = outlook_start(sides->arena, sides->game->position.scenario, sides->seat,
                                           game_stand_in(sides->arena, sides->game, sides->seat));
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
    struct sides sides = {arena, game, .seat = seat};
    struct words old = {0};
    EACH (line, amendment->draft)
        words_add(arena, &old, line->text);
    sides.old = parts_of(&sides, &old);
    for (int i = 0; i < old.count; i++)
        sides.old.items[i].refused = amendment->draft.items[i].refused;
    sides.new = parts_of(&sides, &amendment->lines);
    EACH (part, sides.new)
        part->held = units_held_by(&sides, part->text);
    return sides;
}

/* ---- Which order gives way to which ---- */

static const struct scenario *scenario_of(const struct sides *sides)
{
    return sides->game->position.scenario;
}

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
        if (slot != NONE && order->in_plan == old->in_plan && (of_any_kind || are_of_a_kind(scenario_of(sides), order, old)) &&
            order_has(order, slot, unit))
            return true;
    }
    return false;
}

static bool repeats(const struct part *new, const struct order *old)
{
    EACH (order, new->orders) {
        if (order->verb != VERB_UNREADABLE && order_equal(order, old))
            return true;
    }
    return false;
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
    for (const struct term *term = old->terms; term < old->terms + old->count; term++) {
        bool is_taken = false;
        for (int i = 0; term->slot == slot && !is_taken && i < sides->new.count; i++) {
            is_taken = takes_unit(sides, &sides->new.items[i], old, term->value, of_any_kind);
            remains.rival = is_taken && !remains.rival ? &sides->new.items[i] : remains.rival;
        }
        if (!is_taken)
            remains.kept.terms[remains.kept.count++] = *term;
        if (is_taken || term->slot != slot)
            remains.lost.terms[remains.lost.count++] = *term;
    }
    EACH (new, sides->new) {
        if (!remains.is_repeated && repeats(new, old)) {
            remains.rival = new;
            remains.is_repeated = true;
        }
    }
    remains.is_gone =
        remains.is_repeated || (remains.rival && order_value(&remains.kept, slot, NONE) == NONE);
    return remains;
}

/* As against a cut, or what only ends a phase or a plan. */
static bool does_something(const struct sides *sides, const struct order *order)
{
    return order->verb < MAX_VERBS ? !ends_decision(scenario_of(sides), order->verb)
                                   : order->verb != VERB_CUT && order->verb != VERB_DONE &&
                                         order->verb != VERB_END_IF && order->verb != VERB_END_PLAN;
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
    return (good && gone == good) || (has_repeat && 2 * gone >= good) ? EXTENT_WHOLE : has_repeat ? EXTENT_PART_AGAIN : EXTENT_PART;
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
    bool is_free; /* its line was refused, and is left out */
};

/* A line that loses a unit is spelt out, an order to a line. That cannot be done to part of a plan. */
static void give_way(const struct sides *sides, const struct way *way, int index, int *goes_at,
                     struct berth *berth, struct words *left_out)
{
    const struct part *old = &sides->old.items[index];
    struct words kept = {0};
    struct words lost = {0};
    bool is_plain = true;
    bool has_rival = false;
    EACH (order, old->orders) {
        const struct remains remains = remains_of(sides, order, way->of_any_kind);
        is_plain &= !order->in_plan && order->verb <= VERB_DONE;
        has_rival |= remains.rival != NULL;
        if (remains.rival && (is_plain || old->refused) && goes_at[remains.rival - sides->new.items] == NONE)
            goes_at[remains.rival - sides->new.items] = index;
        if (is_plain && !remains.is_gone)
            words_add(sides->arena, &kept, order_print(sides->arena, scenario_of(sides), &remains.kept));
        if (is_plain && remains.rival && !remains.is_repeated)
            words_add(sides->arena, &lost, order_print(sides->arena, scenario_of(sides), &remains.lost));
    }
    berth->is_free = old->refused && (has_rival || !way->keeps_refused);
    if (berth->is_free || !has_rival || !is_plain) {
        words_add(sides->arena, berth->is_free ? left_out : &berth->kept, old->text);
        return;
    }
    berth->kept = kept;
    EACH (line, lost)
        words_add(sides->arena, left_out, *line);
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

static struct amended arrange(const struct sides *sides, const struct way *way)
{
    struct arena *arena = sides->arena;
    struct berth *berths = ARENA_ARRAY(arena, struct berth, sides->old.count + 1);
    int *goes_at = ARENA_ARRAY(arena, int, sides->new.count + 1);
    for (int i = 0; i < sides->new.count; i++)
        goes_at[i] = NONE;
    struct amended amended = {0};
    for (int i = 0; i < sides->old.count; i++)
        give_way(sides, way, i, goes_at, &berths[i], &amended.left_out);
    for (int i = 0; i < sides->new.count; i++) {
        const struct part *new = &sides->new.items[i];
        int place = goes_at[i] == NONE && way->at_the_top ? 0 : goes_at[i];
        place = place == NONE ? refused_place(sides, berths, new->text) : place;
        if (place == NONE)
            place = starts_a_plan(new) ? sides->old.count : place_among_its_kind(sides, new);
        words_add(arena, &berths[place].new, new->text);
    }
    for (const struct berth *berth = berths; berth <= berths + sides->old.count; berth++) {
        EACH (line, berth->new)
            words_add(arena, &amended.lines, *line);
        EACH (line, berth->kept)
            words_add(arena, &amended.lines, *line);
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
    for (const struct way *way = amendment->may_cure ? WAYS : WAYS_THAT_REPLACE; way < WAYS + COUNT_OF(WAYS); way++) {
        const struct amended amended = arrange(&sides, way);
        if (is_accepted(&sides, &amended.lines))
            return amended;
    }
    return arrange(&sides, amendment->adds ? WAYS : WAYS_THAT_REPLACE);
}
