/* A roll is only a line of the chat, written in its button's format. This reads the format backward. */
#include "telling.h"

#include <string.h>

#include "pbem/files/io/pattern.h"
#include "pbem/files/io/unicode.h"

enum { LONGEST_LINE = 2000 };

enum meaning { ANYTHING, NAME, RESULT, PLAYER, SIDE };

/* A variable, and the text that follows it. The first part has only the text. */
struct part {
    const char *variable;
    enum meaning meaning;
    const char *text;
};

struct format {
    struct vassal_dice dice; /* with no name, for one of the usual formats */
    LIST(struct part) parts;
    size_t fixed; /* the bytes that do not vary */
};

struct dice_formats {
    LIST(struct format) list;
};

/* VASSAL's own, for plain and for symbolic dice, and VASL's. */
static const struct vassal_dice USUAL[] = {
    {.format = "$name$ = $result$ *** <$playerName$>$more$"},
    {.format = "$name$ = [$result$] *** <$playerName$>$more$"},
    {.format = "$name$ = $result$ ***"},
    {.format = "($name$) $result$ *** <$playerName$>$more$", .sides = 6},
};

const char *chat_gist(struct arena *arena, const char *line)
{
    char *gist = arena_copy(arena, clean_line(arena, without_entities(arena, line)));
    char *end = gist;
    for (const char *at = gist + strspn(gist, "* "); *at; at++) {
        if (*at != ' ' || at[1] != ' ')
            *end++ = *at;
    }
    *end = '\0';
    return gist;
}

/* A format may show its roll in several ways. Only the one that tells most is read, and these are in that
 * order. */
enum showing { AS_ROLLED, DIE_BY_DIE, AS_SET, AS_TOTAL, NOT_SHOWN };

static enum showing showing_of(const char *variable)
{
    return same_text(variable, "rawRolls")         ? AS_ROLLED
           : line_fits("^result\\d+$", variable)   ? DIE_BY_DIE
           : same_text(variable, "result")         ? AS_SET
           : same_text(variable, "numericalTotal") ? AS_TOTAL
                                                   : NOT_SHOWN;
}

static enum meaning meaning_of(const char *variable, enum showing showing)
{
    return same_text(variable, "name")                ? NAME
           : showing_of(variable) == showing          ? RESULT
           : line_fits("^player(name|id)$", variable) ? PLAYER
           : line_fits("^playerside$", variable)      ? SIDE
                                                      : ANYTHING;
}

static void add_format(struct arena *arena, struct dice_formats *formats, const struct vassal_dice *dice)
{
    if (strlen(dice->format) > LONGEST_LINE)
        return;
    GString *named = g_string_new(dice->format);
    if (dice->name)
        g_string_replace(named, "$name$", plain_name(arena, dice->name), 0);
    const struct words pieces = words_split(arena, chat_gist(arena, named->str), '$');
    g_string_free(named, TRUE);
    enum showing showing = NOT_SHOWN;
    for (int i = 1; i < pieces.count; i += 2)
        showing = MIN(showing, showing_of(pieces.items[i]));
    struct format format = {.dice = *dice};
    format.dice.totalled = showing == AS_SET ? dice->totalled : showing == AS_TOTAL;
    /* A symbolic die adds up values of its own, and it is not said whether a raw roll has its addition. */
    if ((showing == AS_TOTAL && dice->symbolic) || (showing == AS_ROLLED && dice->plus))
        format.dice.sides = 0;
    for (int i = -1; i < pieces.count; i += 2) {
        struct part part = {i < 0 ? "" : pieces.items[i],
                            .text = i + 1 < pieces.count ? pieces.items[i + 1] : ""};
        part.meaning = meaning_of(part.variable, showing);
        EACH (earlier, format.parts)
            part.meaning = same_text(earlier->variable, part.variable) ? ANYTHING : part.meaning;
        format.fixed += strlen(part.text);
        *LIST_ADD(arena, format.parts) = part;
    }
    if (showing != NOT_SHOWN)
        *LIST_ADD(arena, formats->list) = format;
}

struct dice_formats *dice_formats_of(struct arena *arena, const struct vassal_module *module)
{
    struct dice_formats *formats = ARENA_NEW(arena, struct dice_formats);
    for (int i = 0; module && i < module->dice.count; i++)
        add_format(arena, formats, &module->dice.items[i]);
    for (int i = 0; i < COUNT_OF(USUAL); i++)
        add_format(arena, formats, &USUAL[i]);
    return formats;
}

/* Where a variable's value ends, or NULL if the text that must follow it is not there. */
static const char *end_of_value(const char *value, const char *text, bool is_last)
{
    if (is_last)
        return g_str_has_suffix(value, text) ? value + strlen(value) - strlen(text) : NULL;
    return *text ? strstr(value, text) : *value ? g_utf8_next_char(value) : value;
}

static bool match(struct arena *arena, const struct format *format, const char *gist, struct chat_roll *roll)
{
    struct text result = {.arena = arena};
    *roll = (struct chat_roll){.name = format->dice.name};
    gist = after_prefix(gist, format->parts.items[0].text);
    for (int i = 1; gist && i < format->parts.count; i++) {
        const struct part *part = &format->parts.items[i];
        const char *end = end_of_value(gist, part->text, i + 1 == format->parts.count);
        const char *value =
            end && part->meaning != ANYTHING ? trimmed(arena, gist, (size_t)(end - gist)) : "";
        if (part->meaning == RESULT)
            text_format(&result, "%s%s", result.length ? "," : "", value);
        if (part->meaning == NAME)
            roll->name = value;
        if (part->meaning == PLAYER || (part->meaning == SIDE && !roll->player))
            roll->player = value;
        gist = end ? end + strlen(part->text) : NULL;
    }
    roll->result = text_string(&result);
    return gist && result.length;
}

static bool read_numbers(struct arena *arena, struct chat_roll *roll)
{
    const struct words numbers = words_split(arena, roll->result, ',');
    EACH (number, numbers) {
        if (numbers.count > MOST_DICE_IN_A_ROLL ||
            !read_integer(*number + strspn(*number, " "), LIST_ADD(arena, roll->numbers))) {
            roll->numbers.count = 0;
            return false;
        }
    }
    return true;
}

/* A button called 2d6 that shows one number has added its dice up. */
static void guess_sides(struct chat_roll *roll)
{
    if (!roll->name || !line_fits("^\\d{0,2} ?[dw](4|6|8|10|12|20|100)$", roll->name))
        return;
    char *rest = NULL;
    const int count = MAX((int)strtol(roll->name, &rest, 10), 1);
    roll->sides = (int)strtol(rest + strspn(rest, " dDwW"), NULL, 10);
    roll->totalled = roll->numbers.count == 1 && count > 1 ? count : 0;
}

/* Its sides stay unknown unless it has as many numbers as the button gives. */
static void take_from_button(const struct format *format, struct chat_roll *roll)
{
    const struct vassal_dice *dice = &format->dice;
    roll->from_module = true;
    if (roll->numbers.count != (dice->totalled ? 1 : dice->count) || dice->count > MOST_DICE_IN_A_ROLL)
        return;
    roll->sides = dice->sides;
    roll->totalled = dice->totalled && dice->count > 1 ? dice->count : 0;
    roll->plus = dice->totalled ? dice->plus * MAX(dice->count, 0) + dice->plus_total : dice->plus;
}

static bool read_as(struct arena *arena, const struct format *format, const char *gist,
                    struct chat_roll *roll)
{
    /* Symbolic dice have words for faces, and a format with little text of its own would fit any line. */
    enum { TELLING_TEXT = 5, LONGEST_SYMBOLS = 200 };
    if (!match(arena, format, gist, roll) ||
        (!read_numbers(arena, roll) && !(format->dice.symbolic && format->fixed >= TELLING_TEXT &&
                                         strlen(roll->result) <= LONGEST_SYMBOLS)))
        return false;
    if (format->dice.name)
        take_from_button(format, roll);
    else if (format->dice.sides)
        roll->sides = format->dice.sides;
    else
        guess_sides(roll);
    return true;
}

/* Buttons may share a format that does not name them. Then the number of dice may tell them apart. */
bool read_roll(struct arena *arena, const struct dice_formats *formats, const char *gist,
               struct chat_roll *roll)
{
    bool found = false;
    if (strnlen(gist, LONGEST_LINE + 1) > LONGEST_LINE)
        return false;
    EACH (format, formats->list) {
        struct chat_roll reading;
        if ((found && !format->dice.name) || !read_as(arena, format, gist, &reading))
            continue;
        if (found && roll->sides && reading.sides &&
            (roll->sides != reading.sides || roll->plus != reading.plus ||
             roll->totalled != reading.totalled)) {
            *roll = (struct chat_roll){roll->player, "dice", roll->result, .numbers = roll->numbers,
                                       .from_module = true};
            break;
        }
        if (!found || (!roll->sides && reading.sides))
            *roll = reading;
        found = true;
    }
    return found;
}
