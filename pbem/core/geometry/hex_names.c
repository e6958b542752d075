/* The names that a printed map gives its hexes. */
#include "pbem/core/geometry/hex.h"

#include <string.h>

enum { ALPHABET = 26, MOST_LETTERS = HEX_MAX_LETTERED / ALPHABET, MOST_DIGITS = 4 };

static const char DIGITS[] = "0123456789";
static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/* A line's place in the count from the other side, if that is how it is counted. Undoes itself. */
static int counted(int line, int count, bool backward)
{
    return backward ? count - 1 - line : line;
}

/* What a slant adds to the other number of the hexes in one column, or on a map in rows in one row. */
static int slant_of(const struct hex_grid *grid, int line)
{
    const int last = (grid->pointy_top ? grid->rows : grid->columns) - 1;
    const int drift = (line + grid->shift_even) / 2;
    return grid->numbering.slant == HEX_RISING    ? line - drift
           : grid->numbering.slant == HEX_FALLING ? (last + grid->shift_even) / 2 - drift
                                                  : 0;
}

/* Adds the slant to a column and a row, or with a `sign` of -1 takes it off. */
static struct point slanted(const struct hex_grid *grid, struct point at, int sign)
{
    return grid->pointy_top ? (struct point){at.x + sign * slant_of(grid, at.y), at.y}
                            : (struct point){at.x, at.y + sign * slant_of(grid, at.x)};
}

/* How many different numbers the columns have, and the rows. */
static struct point count_numbers(const struct hex_grid *grid)
{
    const int last = (grid->pointy_top ? grid->rows : grid->columns) - 1;
    const int more = slant_of(grid, 0) + slant_of(grid, last);
    return (struct point){grid->columns + (grid->pointy_top ? more : 0),
                          grid->rows + (grid->pointy_top ? 0 : more)};
}

static struct point as_counted(const struct hex_grid *grid, struct point at)
{
    const struct point count = count_numbers(grid);
    return (struct point){counted(at.x, count.x, grid->numbering.leftward),
                          counted(at.y, count.y, grid->numbering.upward)};
}

struct point hex_numbers(const struct hex_grid *grid, int hex)
{
    const struct point at = as_counted(grid, slanted(grid, hex_point(grid, hex), 1));
    return (struct point){grid->first.x + at.x, grid->first.y + at.y};
}

struct point hex_last_numbers(const struct hex_grid *grid)
{
    const struct point count = count_numbers(grid);
    return (struct point){grid->first.x + count.x - 1, grid->first.y + count.y - 1};
}

static int digits_in_a_number(const struct hex_grid *grid)
{
    const struct point last = hex_last_numbers(grid);
    const int highest = last.x > last.y ? last.x : last.y;
    return 2 + (highest > 99) + (highest > 999);
}

static void write_digits(char *text, int count, int number)
{
    for (int i = count - 1; i >= 0; i--, number /= 10)
        text[i] = (char)('0' + number % 10);
    text[count] = '\0';
}

static void write_letters(char *text, enum hex_letters letters, int number)
{
    const int round = (number - 1) / ALPHABET;
    const char last = (char)('A' + (number - 1) % ALPHABET);
    for (int i = 0; letters == HEX_DOUBLED_LETTERS && i < round; i++)
        *text++ = last;
    if (letters == HEX_LETTERS && round)
        *text++ = (char)('A' + round - 1);
    text[0] = last;
    text[1] = '\0';
}

static void write_part(const struct hex_grid *grid, int number, bool comes_first, char *text)
{
    if (!grid->numbering.letters)
        write_digits(text, digits_in_a_number(grid), number);
    else if (comes_first)
        write_letters(text, grid->numbering.letters, number);
    else
        write_digits(text, 1 + (number > 9) + (number > 99) + (number > 999), number);
}

const char *hex_name_part(struct arena *arena, const struct hex_grid *grid, struct point at, bool of_column)
{
    const struct point numbers = hex_numbers(grid, hex_at(grid, at.x, at.y));
    char part[HEX_NAME_SIZE];
    write_part(grid, of_column ? numbers.x : numbers.y, of_column != grid->numbering.row_first, part);
    return arena_copy(arena, part);
}

void hex_write_name(const struct hex_grid *grid, int hex, char text[HEX_NAME_SIZE])
{
    const bool row_first = grid->numbering.row_first;
    const struct point numbers = hex_numbers(grid, hex);
    char parts[2][HEX_NAME_SIZE];
    write_part(grid, numbers.x, !row_first, parts[row_first]);
    write_part(grid, numbers.y, row_first, parts[!row_first]);
    const size_t length = strlen(parts[0]);
    memcpy(text, parts[0], length);
    memcpy(text + length, parts[1], strlen(parts[1]) + 1);
}

static int read_digits(const char *text, size_t count)
{
    int number = 0;
    for (size_t i = 0; i < count; i++)
        number = number * 10 + (text[i] - '0');
    return number;
}

/* 0 for letters that this way of counting never gives. */
static int read_letters(const char *text, size_t count, enum hex_letters letters)
{
    int number = 0;
    for (size_t i = 0; i < count; i++) {
        const int letter = (int)(strchr(LETTERS, text[i]) - LETTERS) % ALPHABET + 1;
        if (letters == HEX_LETTERS || i == 0)
            number = number * ALPHABET + letter;
        else if ((number - letter) % ALPHABET == 0)
            number += ALPHABET;
        else
            return 0;
    }
    return number;
}

/* Reads the two parts of a name as numbers, in the order written. */
static bool read_parts(const struct hex_grid *grid, const char *text, int parts[2])
{
    const enum hex_letters letters = grid->numbering.letters;
    const size_t width = letters ? MOST_DIGITS : (size_t)digits_in_a_number(grid);
    const size_t run = strspn(text, letters ? LETTERS : DIGITS);
    const bool parted = text[run] == '.' || text[run] == '-';
    const bool joined_digits = !parted && !letters;
    const size_t length = joined_digits ? width : run;
    if (run == 0 || length > (letters ? MOST_LETTERS : width) || (joined_digits && run != 2 * width))
        return false;
    const char *second = text + length + parted;
    const size_t second_length = strspn(second, DIGITS);
    if (second_length == 0 || second_length > width || second[second_length])
        return false;
    parts[0] = letters ? read_letters(text, length, letters) : read_digits(text, length);
    parts[1] = read_digits(second, second_length);
    return true;
}

bool hex_read_name(const struct hex_grid *grid, const char *text, int32_t *hex)
{
    const struct hex_numbering *numbering = &grid->numbering;
    int parts[2];
    if (!read_parts(grid, text, parts))
        return false;
    const struct point numbers = {parts[numbering->row_first] - grid->first.x,
                                  parts[!numbering->row_first] - grid->first.y};
    const struct point at = slanted(grid, as_counted(grid, numbers), -1);
    *hex = hex_at(grid, at.x, at.y);
    return *hex != NONE;
}
