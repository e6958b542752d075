#include "pbem/core/wording/amending.h"

#include "pbem/core/base/ascii.h"
#include "pbem/core/wording/shapes.h"
#include "pbem/core/wording/wording.h"
#include "rivals.h"

/* What is kept of the refused lines. */
enum keeping {
    KEEPS_NONE,
    KEEPS_UNMENDED, /* the lines for which no new one has come, and the units that have no new order */
    KEEPS_ALL,      /* but for what a new order of the same kind takes */
};

/* Where a line goes that takes the place of none. */
enum placing { AMONG_ITS_KIND, AT_THE_TOP, AT_THE_END };

struct way {
    unsigned changes; /* a bit for each kind of change for which it is tried */
    enum keeping keeping;
    enum rivalry rivalry;
    enum placing placing;
};

enum {
    ADDING = 1U << CHANGE_ADDS,
    CURING = ADDING | 1U << CHANGE_UNSAID,
    REPLACING = 1U << CHANGE_UNSAID | 1U << CHANGE_SOME | 1U << CHANGE_INSTEAD,
};

static const struct way WAYS[] = {
    {ADDING, KEEPS_ALL, RIVALRY_NONE, AMONG_ITS_KIND},
    {ADDING, KEEPS_ALL, RIVALRY_NONE, AT_THE_END},
    {CURING, KEEPS_ALL, RIVALRY_OF_KIND, AMONG_ITS_KIND},
    {CURING, KEEPS_ALL, RIVALRY_OF_KIND, AT_THE_TOP},
    {CURING, KEEPS_ALL, RIVALRY_OF_KIND, AT_THE_END},
    {ADDING | REPLACING, KEEPS_UNMENDED, RIVALRY_OF_KIND, AMONG_ITS_KIND},
    {ADDING | REPLACING, KEEPS_NONE, RIVALRY_OF_KIND, AMONG_ITS_KIND},
    {ADDING | REPLACING, KEEPS_NONE, RIVALRY_OF_KIND, AT_THE_TOP},
    {ADDING | REPLACING, KEEPS_NONE, RIVALRY_OF_KIND, AT_THE_END},
    {REPLACING, KEEPS_NONE, RIVALRY_OF_ALL, AMONG_ITS_KIND},
};

/* One for each old line, and one for the end. */
struct berth {
    struct words new; /* these come first */
    struct words kept;
    struct words left_out;
    bool has_rival;
    bool keeps_a_deed;
};

struct layout {
    const struct sides *sides;
    const struct way *way;
    struct berth *berths;
    int *goes_at; /* by new line: the old one whose place it takes, or NONE */
};

static void give_place(const struct layout *layout, const struct part *new, int index)
{
    int *place = &layout->goes_at[new - layout->sides->new.items];
    *place = *place == NONE ? index : *place;
}

/* An order to a line, less what the new lines take. False for a line that cannot be spelt so, as a plan's. */
static bool spell_remains(const struct layout *layout, int index)
{
    const struct sides *sides = layout->sides;
    const struct part *old = &sides->old.items[index];
    struct berth *berth = &layout->berths[index];
    const enum rivalry rivalry =
        old->refused && layout->way->keeping != KEEPS_ALL ? RIVALRY_OF_ALL : layout->way->rivalry;
    bool is_plain = true;
    EACH (order, old->orders) {
        const struct remains remains = remains_of(sides, order, rivalry);
        is_plain &= !order->in_plan && order->verb <= VERB_CUT;
        berth->has_rival |= remains.rival != NULL;
        berth->keeps_a_deed |= !remains.is_gone && does_something(sides, order);
        if (remains.rival && (is_plain || old->refused) && does_something(sides, order))
            give_place(layout, remains.rival, index);
        if (is_plain && !remains.is_gone)
            words_add(sides->arena, &berth->kept,
                      order_print(sides->arena, sides->outlook->scenario, &remains.kept));
        if (is_plain && remains.rival && !remains.is_repeated)
            words_add(sides->arena, &berth->left_out,
                      order_print(sides->arena, sides->outlook->scenario, &remains.lost));
    }
    return is_plain;
}

static void keep_whole(const struct layout *layout, int index, bool is_kept)
{
    struct berth *berth = &layout->berths[index];
    berth->kept.count = berth->left_out.count = 0;
    berth->keeps_a_deed &= is_kept;
    words_add(layout->sides->arena, is_kept ? &berth->kept : &berth->left_out,
              layout->sides->old.items[index].text);
}

static void give_way(const struct layout *layout, int index)
{
    const struct part *old = &layout->sides->old.items[index];
    struct berth *berth = &layout->berths[index];
    if (old->supplanter) {
        berth->has_rival = true;
        if (!old->supplanter->orders.items[0].in_plan)
            give_place(layout, old->supplanter, index);
        keep_whole(layout, index, false);
        return;
    }
    const bool is_plain = spell_remains(layout, index);
    if (!is_plain || !berth->has_rival)
        keep_whole(layout, index, !old->refused || !berth->has_rival);
    if (old->refused && ((berth->has_rival && !berth->keeps_a_deed) || layout->way->keeping == KEEPS_NONE))
        keep_whole(layout, index, false);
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

static int place_for(const struct layout *layout, int index)
{
    const struct sides *sides = layout->sides;
    const struct part *new = &sides->new.items[index];
    if (layout->goes_at[index] != NONE)
        return layout->goes_at[index];
    const bool is_of_a_plan = starts_a_plan(new);
    if (layout->way->placing == AT_THE_TOP && !is_of_a_plan)
        return 0;
    if (layout->way->placing == AT_THE_END && !is_of_a_plan)
        return place_among_its_kind(sides, &(struct part){0});
    const int refused = refused_place(sides, layout->berths, new->text);
    /* A plan would take in the orders below it. */
    if (is_of_a_plan)
        return refused != NONE && starts_a_plan(&sides->old.items[refused]) ? refused : sides->old.count;
    return refused != NONE ? refused : place_among_its_kind(sides, new);
}

static int leading_passes(const struct sides *sides, const struct part *part)
{
    int passes = 0;
    while (passes < part->orders.count &&
           ends_decision(sides->outlook->scenario, part->orders.items[passes].verb))
        passes++;
    return passes;
}

/* A new line for a later phase brings the passes that lead to it. Old ones just below it would then be too
 * many, and fall in the next turn. */
static void drop_spare_passes(const struct sides *sides, struct words *lines)
{
    const struct parts parts = parts_of(sides, lines);
    int spare = 0;
    lines->count = 0;
    EACH (part, parts) {
        const int passes = leading_passes(sides, part);
        bool is_new = false;
        EACH (new, sides->new)
            is_new |= new->text == part->text;
        const bool is_spare = !is_new && spare && passes == 1 && part->orders.count == 1;
        if (is_new)
            spare += passes < part->orders.count ? passes : 0;
        else
            spare = is_spare ? spare - 1 : 0;
        if (!is_spare)
            words_add(sides->arena, lines, part->text);
    }
}

static struct amended arrange(const struct sides *sides, const struct way *way)
{
    struct arena *arena = sides->arena;
    const struct layout layout = {sides, way, ARENA_ARRAY(arena, struct berth, sides->old.count + 1),
                                  ARENA_ARRAY(arena, int, sides->new.count + 1)};
    for (int i = 0; i < sides->new.count; i++)
        layout.goes_at[i] = NONE;
    for (int i = 0; i < sides->old.count; i++)
        give_way(&layout, i);
    for (int i = 0; i < sides->new.count; i++)
        words_add(arena, &layout.berths[place_for(&layout, i)].new, sides->new.items[i].text);
    struct amended amended = {0};
    for (int i = 0; i <= sides->old.count; i++) {
        const struct berth *berth = &layout.berths[i];
        if (i < sides->old.count && sides->old.items[i].refused && way->keeping == KEEPS_UNMENDED &&
            berth->new.count && !berth->has_rival)
            keep_whole(&layout, i, false);
        add_all(arena, &amended.lines, &berth->new);
        add_all(arena, &amended.lines, &berth->kept);
        add_all(arena, &amended.left_out, &berth->left_out);
        amended.keeps_something |=
            berth->keeps_a_deed || (berth->kept.count && sides->has_refused && !sides->has_a_good_deed);
    }
    if (sides->outlook->scenario->rules->phase_names)
        drop_spare_passes(sides, &amended.lines);
    return amended;
}

static bool is_accepted(const struct sides *sides, const struct words *lines)
{
    SCOPED_ARENA(scratch);
    struct diagnostics mistakes = {.arena = &scratch};
    const struct block block = block_of_lines(&scratch, lines);
    const struct orders orders = block_read(&block, sides->game, sides->seat, &mistakes);
    if (!mistakes.errors)
        game_judge(sides->game, sides->seat, &orders, block.end, &mistakes);
    return !mistakes.errors;
}

static struct amended best_arrangement(const struct sides *sides, enum change_kind change)
{
    for (const struct way *way = WAYS; way < WAYS + COUNT_OF(WAYS); way++) {
        const struct amended amended =
            way->changes & 1U << change ? arrange(sides, way) : (struct amended){0};
        if (amended.lines.count && is_accepted(sides, &amended.lines))
            return amended;
    }
    return arrange(sides, &(struct way){.keeping = change == CHANGE_ADDS ? KEEPS_UNMENDED : KEEPS_NONE,
                                        .rivalry = RIVALRY_OF_KIND});
}

static bool is_grave(const struct parts *parts)
{
    EACH (part, *parts) {
        EACH (order, part->orders) {
            if (order->verb == VERB_RESIGN || order->verb == VERB_AGREE || order->verb == VERB_PROPOSE)
                return true;
        }
    }
    return false;
}

static enum repetition repetition_of(const struct sides *sides)
{
    int good = 0;
    int gone = 0;
    bool has_repeat = false;
    EACH (part, sides->old) {
        EACH (order, part->orders) {
            if (part->refused || order->verb == VERB_CUT)
                continue;
            const struct remains remains = remains_of(sides, order, RIVALRY_OF_KIND);
            good += does_something(sides, order);
            gone += does_something(sides, order) && remains.is_gone;
            has_repeat |= remains.is_repeated;
        }
    }
    return !has_repeat ? REPEATS_NONE : 2 * gone >= good ? REPEATS_MOST : REPEATS_SOME;
}

struct amended amendment_apply(struct arena *arena, const struct amendment *amendment,
                               const struct game *game, int seat)
{
    struct words withdrawn = {0};
    const struct amendment rest = without_withdrawals(arena, amendment, game, seat, &withdrawn);
    const struct sides sides = sides_of(arena, &rest, game, seat);
    if (is_grave(&sides.old) || is_grave(&sides.new))
        return (struct amended){0};
    struct amended amended = best_arrangement(&sides, amendment->change);
    amended.repetition = repetition_of(&sides);
    add_all(arena, &amended.left_out, &withdrawn);
    return amended;
}

const char *draft_refused_mover(struct arena *arena, const struct draft_lines *draft, const struct game *game,
                                int seat)
{
    const struct sides sides = sides_of(arena, &(struct amendment){.draft = *draft}, game, seat);
    struct words names = {0};
    int refused = 0;
    EACH (part, sides.old) {
        const struct order *order = part->orders.items;
        refused += part->refused;
        if (!part->refused || part->orders.count != 1 ||
            !order_is_a(game->position.scenario, order, "move,march,fly"))
            continue;
        for (int i = 0; i < order->count; i++) {
            if (order->terms[i].slot == actor_slot(&sides, order))
                words_add(arena, &names,
                          scenario_name(game->position.scenario, arena, order->terms[i].noun,
                                        order->terms[i].value));
        }
    }
    return refused == 1 && names.count ? words_join(arena, &names, NULL) : NULL;
}
