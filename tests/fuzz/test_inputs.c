/* Puts each harness through its seeds, and through the inputs that once showed a fault. */
#include "harness.h"

#include <string.h>

enum { SEEDS_TRIED = 12 };

/* A harness whose seeds were all refused would fuzz nothing but the first check. */
static void seeds_get_past_the_parser(void **state)
{
    const struct harness *harness = *state;
    SCOPED_ARENA(arena);
    struct words seeds = {0};
    harness->sow(&arena, &seeds);
    const int tried = MIN(seeds.count, SEEDS_TRIED);
    int accepted = 0;
    for (int i = 0; i < tried; i++) {
        SCOPED_ARENA(scratch);
        const char *seed = seeds.items[i * seeds.count / tried];
        accepted += harness->run(&scratch, (struct bytes){seed, strlen(seed)});
    }
    REQUIRE(accepted > tried / 3, "only %d of %d seeds are accepted", accepted, tried);
}

/* An input is to be refused if its name says so, and else accepted. */
static void kept_inputs_meet_their_fate(void **state)
{
    int kept = 0;
    (void)state;
    for (const struct harness *const *harness = harnesses; *harness; harness++) {
        g_autofree char *folder = g_build_filename("tests/fuzz/inputs", (*harness)->name, NULL);
        g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
        for (const char *name; listing && (name = g_dir_read_name(listing)); kept++) {
            SCOPED_ARENA(arena);
            const char *path = arena_format(&arena, "%s/%s", folder, name);
            struct bytes input;
            print_message("%s\n", path);
            assert_true(read_file(&arena, path, "an input", 1, &input, NULL));
            assert_int_equal((*harness)->run(&arena, input), !after_prefix(name, "refused-"));
        }
    }
    assert_true(kept > 0);
}

#define SEEDS_OF(name)                                                                                     \
    {                                                                                                      \
#name " seeds get past the parser", seeds_get_past_the_parser, NULL, NULL, (void *)&name##_harness \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        SEEDS_OF(orders),
        SEEDS_OF(wordings),
        SEEDS_OF(logs),
        SEEDS_OF(transcripts),
        SEEDS_OF(templates),
        SEEDS_OF(scenarios),
        SEEDS_OF(rosters),
        SEEDS_OF(mail),
        SEEDS_OF(replies),
        SEEDS_OF(vassal),
        cmocka_unit_test(kept_inputs_meet_their_fate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
