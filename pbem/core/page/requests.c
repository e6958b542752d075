/* The table of requests, the one that opens a game, and those that point at its map. */
#include "requests.h"

#include <limits.h>

#include "gestures.h"
#include "pbem/core/geometry/plane.h"
#include "pbem/core/load/tree.h"
#include "pbem/core/page/page.h"
#include "pbem/core/play/plan.h"

static void release_outcomes(void *outcomes)
{
    arena_free(&((struct outcomes *)outcomes)->arena);
}

struct page *page_new(struct arena *arena, const struct ruleset *const *choices,
                      const struct folding *folding)
{
    struct page *page = ARENA_NEW(arena, struct page);
    *page = (struct page){.arena = arena, .rulesets = choices, .folding = folding};
    arena_adopt(arena, &page->outcomes, release_outcomes);
    return page;
}

/* ---- Opening ---- */

/* The scenario keeps the tree's texts. */
static const struct scenario *load(const struct page *page, struct fields *fields, int revision)
{
    struct fields kept = {0};
    const struct words rest = remaining_fields(fields);
    EACH (field, rest)
        words_add(page->arena, &kept.words, arena_copy(page->arena, *field));
    struct diagnostics diagnostics = {.arena = page->arena};
    const struct scenario_tree tree = {.root = unpack_tree(page->arena, &kept), .revision = revision};
    const struct ruleset *rules = kept.spoilt ? NULL : tree_ruleset(tree.root, page->rulesets, &diagnostics);
    *fields = kept;
    return rules && revision <= rules->revision
               ? scenario_from_tree(page->arena, &tree, rules, page->folding, &diagnostics)
               : NULL;
}

static void out_board(struct text *out, const struct scenario *scenario)
{
    static const char *const kinds[] = {"none", "graph", "hex", "square", "plane"};
    const struct ruleset *rules = scenario->rules;
    const int place_noun = plan_noun(rules, "a place");
    out_open(out, NULL, '{');
    out_text(out, "kind", kinds[scenario->board.kind]);
    out_point(out, "size", scenario->board.size);
    out_flag(out, "pointy_top", scenario->board.pointy_top);
    out_text(out, "place_kind", place_noun == NONE ? NULL : rules->nouns[place_noun].key);
    out_open(out, "piece_kinds", '[');
    for (int noun = 0; noun < rules->noun_count; noun++) {
        if (rules->nouns[noun].subject || same_text(rules->nouns[noun].key, rules->piece_noun))
            out_text(out, NULL, rules->nouns[noun].key);
    }
    out_close(out, ']');
    out_open(out, "places", '[');
    EACH (place, scenario->board.places) {
        out_open(out, NULL, '{');
        out_text(out, "name", place->name);
        out_text(out, "label", place->label);
        out_point(out, "at", place->at);
        out_close(out, '}');
    }
    out_close(out, ']');
    out_close(out, '}');
}

static void answer_open(struct page *page, struct fields *fields, struct text *out)
{
    const int revision = next_number(fields, 1, INT_MAX);
    const char *seat = next_field(fields);
    const bool awaited = next_number(fields, 0, 1);
    const struct scenario *scenario = load(page, fields, revision);
    page->seat = scenario ? scenario_seat(scenario, seat) : NONE;
    page->game = page->seat == NONE ? NULL : unpack_game(page->arena, fields, scenario, page->seat);
    if (!page->game)
        return;
    page->scenario = scenario;
    stages_start(&page->stages, page->arena, page->game, page->seat, awaited);
    out_board(out, scenario);
}

/* ---- Pointing. The last fields are the picked units. ---- */

static struct hand hand_of(const struct page *page, struct fields *fields, struct arena *arena)
{
    return (struct hand){arena, stage_back(&page->stages, 0), page->seat, remaining_fields(fields)};
}

static void answer_ready(struct page *page, struct fields *fields, struct text *out)
{
    (void)fields;
    const struct words names = pieces_to_order(out->arena, stage_back(&page->stages, 0), page->seat);
    out_words(out, NULL, &names);
}

static void answer_goals(struct page *page, struct fields *fields, struct text *out)
{
    const struct hand hand = hand_of(page, fields, out->arena);
    const struct goals goals = goals_of(&hand);
    out_open(out, NULL, '{');
    out_words(out, "places", &goals.places);
    out_words(out, "pieces", &goals.pieces);
    out_close(out, '}');
}

static void answer_starts(struct page *page, struct fields *fields, struct text *out)
{
    const struct hand hand = hand_of(page, fields, out->arena);
    const struct words starts = order_starts(&hand);
    out_words(out, NULL, &starts);
}

static void answer_aim(struct page *page, struct fields *fields, struct text *out)
{
    struct target target = {.at.x = next_number(fields, INT32_MIN, INT32_MAX)};
    target.at.y = next_number(fields, INT32_MIN, INT32_MAX);
    target.piece = next_field(fields);
    const struct hand hand = hand_of(page, fields, out->arena);
    struct diagnostics why_not = {.arena = out->arena};
    const struct aimed_orders orders = orders_aimed_at(&hand, target, &why_not);
    out_open(out, NULL, '{');
    out_open(out, "orders", '[');
    EACH (order, orders) {
        out_open(out, NULL, '{');
        out_text(out, "line", order->line);
        out_flag(out, "arrives", order->arrives);
        out_close(out, '}');
    }
    out_close(out, ']');
    out_mistakes(out, "mistakes", &why_not);
    out_close(out, '}');
}

static void answer_range(struct page *page, struct fields *fields, struct text *out)
{
    const int bearing = next_number(fields, 0, FULL_TURN - 1);
    const struct hand hand = hand_of(page, fields, out->arena);
    struct point point;
    if (furthest_point(&hand, bearing, &point))
        out_point(out, NULL, point);
}

static void answer_turn(struct page *page, struct fields *fields, struct text *out)
{
    const int degrees = next_number(fields, 0, FULL_TURN - 1);
    const struct hand hand = hand_of(page, fields, out->arena);
    struct diagnostics why_not = {.arena = out->arena};
    const struct turning turning = order_to_turn(&hand, &page->stages, degrees, &why_not);
    out_open(out, NULL, '{');
    out_text(out, "line", turning.line);
    out_flag(out, "amends", turning.amends);
    out_mistakes(out, "mistakes", &why_not);
    out_close(out, '}');
}

/* ---- The table ---- */

static const struct {
    const char *name;
    void (*answer)(struct page *page, struct fields *fields, struct text *out);
} requests[] = {
    {"open", answer_open},   /* the revision it was read under, the seat, 1 if awaited, a tree, a game */
    {"lines", answer_lines}, /* the whole list, which all the others then go on from */
    {"question", answer_question}, /* nothing */
    {"options", answer_options},   /* how many lines to take back first, and the start of an order */
    {"standing", answer_standing}, /* nothing */
    {"plans", answer_plans},       /* nothing */
    {"ready", answer_ready},       /* nothing */
    {"goals", answer_goals},       /* units */
    {"starts", answer_starts},     /* units */
    {"aim", answer_aim},           /* x, y, a piece or nothing, units */
    {"range", answer_range},       /* a bearing, units */
    {"turn", answer_turn},         /* degrees, units */
    {"typed", answer_typed},       /* lines in the player's own words, to go after the list */
    {"judge", answer_judge},       /* the lines of a whole block; its odds then start afresh */
    {"odds", answer_odds},         /* how many more trials to play of the block that was judged last */
};

const char *page_answer(struct page *page, struct arena *arena, const struct words *request)
{
    struct fields fields = {.words = *request};
    struct text out = {.arena = arena};
    const char *name = next_field(&fields);
    for (int i = 0; i < COUNT_OF(requests); i++) {
        if (same_text(requests[i].name, name) && (requests[i].answer == answer_open) == !page->game)
            requests[i].answer(page, &fields, &out);
    }
    return out.length && !fields.spoilt ? text_string(&out) : "null";
}
