/* Which arrows the news gives on a plane. */
#include "support/check.h"

#include "pbem/core/play/game.h"
#include "pbem/documents/map/picture.h"
#include "pbem/history/json/data.h"

struct stage {
    const char *from;
    const char *to;
};

/* The only piece on the board is British, and stands at 1000/1000. */
static struct drawn_action action_of(struct arena *arena, const struct stage *stages, int count)
{
    const struct scenario *scenario = scenario_named(arena, "brandywine");
    struct view view = {.arena = arena, .viewer = SPECTATOR, .board = &scenario->board};
    struct piece *piece = view_add_piece(&view, "4F", scenario_seat(scenario, "british"));
    piece->on_board = true;
    piece->at = (struct point){1000, 1000};
    json_t *moves = json_keep(arena, json_array());
    for (int i = 0; i < count; i++)
        json_array_append_new(moves,
                              json_pack("{ss ss s{ss ss ss}}", "role", "move", "type", "move", "facts",
                                        "seat", "british", "from", stages[i].from, "to", stages[i].to));
    return read_action(atlas_open(arena, scenario), arena, &(struct scene){.view = &view, .planned = moves});
}

static void a_move_in_stages_is_one_arrow(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct drawn_action action =
        action_of(&arena, (const struct stage[]){{"200/200", "600/200"}, {"600/200", "1000/1000"}}, 2);
    assert_int_equal(action.trails.count, 1);
    assert_int_equal(action.trails.items[0].points.count, 3);
    assert_int_equal(action.trails.items[0].points.items[0].x, 200);
}

static void no_arrow_ends_on_empty_ground(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct drawn_action action =
        action_of(&arena, (const struct stage[]){{"200/200", "600/200"}, {"900/200", "1000/1000"}}, 2);
    assert_int_equal(action.trails.count, 1);
    assert_int_equal(action.trails.items[0].points.items[0].x, 900);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_in_stages_is_one_arrow),
        cmocka_unit_test(no_arrow_ends_on_empty_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
