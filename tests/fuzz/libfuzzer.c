/* libFuzzer's entry points. $FUZZ_HARNESS names the harness; with $FUZZ_SEEDS, the program only writes that
 * harness's seeds into this folder. */
#include "harness.h"

#include <string.h>

int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

static const struct harness *chosen;

static void write_seeds(const char *folder)
{
    SCOPED_ARENA(arena);
    struct words seeds = {0};
    chosen->sow(&arena, &seeds);
    for (int i = 0; i < seeds.count; i++)
        REQUIRE(g_file_set_contents_full(arena_format(&arena, "%s/%d", folder, i), seeds.items[i], -1,
                                         G_FILE_SET_CONTENTS_NONE, 0644, NULL),
                "cannot write in %s", folder);
}

int LLVMFuzzerInitialize(const int *count, char ***arguments)
{
    (void)count;
    (void)arguments;
    for (const struct harness *const *harness = harnesses; *harness; harness++)
        chosen = same_text((*harness)->name, getenv("FUZZ_HARNESS")) ? *harness : chosen;
    REQUIRE(chosen, "FUZZ_HARNESS names no harness");
    if (getenv("FUZZ_SEEDS")) {
        write_seeds(getenv("FUZZ_SEEDS"));
        exit(0);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    SCOPED_ARENA(arena);
    chosen->run(&arena, (struct bytes){arena_copy_bytes(&arena, data, size), size});
    return 0;
}

/* ---- Every input is text, and a change of whole words or lines gets further than one of bytes ---- */

struct stretch {
    size_t start;
    size_t length;
};

typedef bool byte_test(uint8_t byte);

static bool is_in_line(uint8_t byte)
{
    return byte != '\n';
}

static bool is_in_word(uint8_t byte)
{
    return g_ascii_isalnum(byte) || byte >= 0x80;
}

static bool is_in_number(uint8_t byte)
{
    return g_ascii_isdigit(byte);
}

/* The first run of such bytes that reaches past a random place. It may be empty. */
static struct stretch pick(const uint8_t *data, size_t size, byte_test *belongs, struct random *random)
{
    size_t start = (size_t)random_below(random, (int)size);
    while (start < size && !belongs(data[start]))
        start++;
    size_t end = start;
    while (start > 0 && belongs(data[start - 1]))
        start--;
    while (end < size && belongs(data[end]))
        end++;
    return (struct stretch){start, end - start};
}

static const char *replacement(struct arena *arena, const uint8_t *data, size_t size, struct stretch *old,
                               struct random *random)
{
    static const char *const numbers[] = {"0",  "1",  "2",   "3",   "6",    "-1",    "31",    "32",
                                          "64", "99", "127", "256", "1000", "32768", "99999", "999999999"};
    static byte_test *const kinds[] = {is_in_number, is_in_word, is_in_word, is_in_line, is_in_line};
    byte_test *kind = kinds[random_below(random, COUNT_OF(kinds))];
    const struct stretch other = pick(data, size, kind, random);
    const char *copy = arena_copy_bytes(arena, data + other.start, other.length);
    *old = pick(data, size, kind, random);
    if (kind == is_in_number)
        return numbers[random_below(random, COUNT_OF(numbers))];
    if (kind == is_in_word)
        return copy;
    if (random_below(random, 2)) {
        old->length += old->start + old->length < size;
        return "";
    }
    old->length = 0;
    return arena_format(arena, "%s\n", copy);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    SCOPED_ARENA(arena);
    struct random random = random_start(seed, 0);
    if (size == 0 || random_below(&random, 2))
        return LLVMFuzzerMutate(data, size, most);
    struct stretch old;
    const char *text = replacement(&arena, data, size, &old, &random);
    const size_t length = strlen(text);
    if (size - old.length + length > most)
        return LLVMFuzzerMutate(data, size, most);
    memmove(data + old.start + length, data + old.start + old.length, size - old.start - old.length);
    for (size_t i = 0; i < length; i++)
        data[old.start + i] = (uint8_t)text[i];
    return size - old.length + length;
}
