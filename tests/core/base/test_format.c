/* arena_format against the C library. */
#include "support/check.h"

#include <limits.h>
#include <stdio.h>

static void agree(const char *format, ...) PRINTF_LIKE(1, 2);
static void agree(const char *format, ...)
{
    SCOPED_ARENA(arena);
    char expected[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(expected, sizeof expected, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    const char *text = arena_vformat(&arena, format, arguments);
    va_end(arguments);
    assert_string_equal(text, expected);
}

static void every_conversion_gives_what_printf_does(void **state)
{
    (void)state;
    agree("%d %d %d %d %d", 0, -1, 70, INT_MAX, INT_MIN);
    agree("%s%c%s.", "", 'x', "Liège");
    agree("%s is 100%%", "this");
    agree("%s %+d %04d %.*s %s", "before", 3, 12, 2, "abc", "after");
}

static void a_result_of_any_length_is_whole(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    struct text text = {.arena = &arena};
    for (int length = 0; length < 300; length++, text_add(&text, "x")) {
        agree("%s", text_string(&text));
        agree("<%s>%d and so on", text_string(&text), -length);
        agree("%s%02d", text_string(&text), length);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_conversion_gives_what_printf_does),
        cmocka_unit_test(a_result_of_any_length_is_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
