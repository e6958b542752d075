/* The tree that holds a scenario's names. */
#include "support/check.h"

#include "../../../pbem/core/orders/name_index.h"

enum { MANY = 100000 };

static const char *key_of(struct arena *arena, int number)
{
    return arena_format(arena, "%06d", number);
}

/* Steps of 1 and MANY - 1 add the keys upward and downward, which would make a list of an unbalanced tree. */
static void names_come_back_in_order_however_they_were_added(void **state)
{
    (void)state;
    static const long steps[] = {1, MANY - 1, 7919};
    for (int step = 0; step < COUNT_OF(steps); step++) {
        SCOPED_ARENA(arena);
        struct name_index index = {0};
        for (int i = 0; i < MANY; i++) {
            const int number = (int)(i * steps[step] % MANY);
            name_index_add(&index, &arena,
                           (struct filed_name){.key = key_of(&arena, number), .name = number});
        }
        int count = 0;
        for (const struct filed_name *entry = name_index_seek(&index, 0, ""); entry; entry = entry->next) {
            assert_int_equal(entry->name, count++);
            assert_ptr_equal(name_index_seek(&index, 0, entry->key), entry);
        }
        assert_int_equal(count, MANY);
    }
}

static void under_one_key_whole_names_come_first_and_then_the_older(void **state)
{
    (void)state;
    static const struct filed_name entries[] = {
        {.key = "roche", .noun = 1, .name = 0},
        {.key = "rochefort", .noun = 1, .name = 1, .whole = true},
        {.key = "roche", .noun = 1, .name = 2},
        {.key = "roche", .noun = 1, .name = 3, .whole = true},
        {.key = "roche", .noun = 0, .name = 4, .whole = true},
        {.key = "aarschot", .noun = 2, .name = 5, .whole = true},
    };
    SCOPED_ARENA(arena);
    struct name_index index = {0};
    assert_null(name_index_seek(&index, 1, "roc"));
    for (int i = 0; i < COUNT_OF(entries); i++)
        name_index_add(&index, &arena, entries[i]);
    struct text found = {.arena = &arena};
    for (const struct filed_name *entry = name_index_seek(&index, 1, "roc"); entry; entry = entry->next)
        text_format(&found, "%d", entry->name);
    assert_string_equal(text_string(&found), "30215");
    assert_null(name_index_seek(&index, 2, "b"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_come_back_in_order_however_they_were_added),
        cmocka_unit_test(under_one_key_whole_names_come_first_and_then_the_older),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
