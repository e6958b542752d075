#include "cli.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "pbem/files/io/unicode.h"

static int flag_count(const struct command *command)
{
    int count = 0;
    while (count < MAX_FLAGS && command->flags[count].name)
        count++;
    return count;
}

/* Values are taken as file names, which GLib leaves as they are whatever the locale. */
static GOptionEntry option_entry(const char *name, char letter, GOptionArg kind, void *value)
{
    return (GOptionEntry){.long_name = name, .short_name = letter, .arg = kind, .arg_data = value};
}

static struct words take_words(struct arena *arena, char **strings)
{
    struct words words = {0};
    for (char **string = strings; string && *string; string++)
        words_add(arena, &words, arena_copy(arena, *string));
    g_strfreev(strings);
    return words;
}

static bool refuse_usage(const struct command *command, const char *problem, GError **error)
{
    return fail(error, FAILURE_USAGE, "%s\nusage: pbem %s %s\nhelp: see 'pbem %s --help'", problem,
                command->name, command->operands, command->name);
}

static const char *journal_path(const struct words *given)
{
    const char *path = given->count ? given->items[0] : getenv("PBEM_JOURNAL");
    return path && *path ? path : "pbem.db";
}

/* A flag may be repeated if its value, as help shows it, ends with dots. */
static bool drops_no_value(const struct invocation *call, const struct flag *flag, const struct words *values,
                           GError **error)
{
    if (!flag->value || g_str_has_suffix(flag->value, "..."))
        return true;
    EACH (value, *values) {
        if (!same_text(*value, values->items[0]))
            return fail(error, FAILURE_USAGE,
                        "--%s takes one value, but is given twice: '%s' and '%s'\nhelp: keep one of them",
                        flag->name, clean_line(call->arena, values->items[0]),
                        clean_line(call->arena, *value));
    }
    return true;
}

/* GLib would take --replace=no for --replace. */
static bool switches_are_bare(const struct invocation *call, const struct words *words, GError **error)
{
    for (int i = 0; i < flag_count(call->command); i++) {
        const struct flag *flag = &call->command->flags[i];
        EACH (word, *words) {
            if (!flag->value && call->values[i].count &&
                after_prefix(*word, arena_format(call->arena, "--%s=", flag->name)))
                return fail(error, FAILURE_USAGE, "--%s takes no value\nhelp: give it alone, or leave it out",
                            flag->name);
        }
    }
    return true;
}

static bool check_flags(const struct invocation *call, const struct words *journals, GError **error)
{
    for (int i = 0; i < flag_count(call->command); i++) {
        if (!drops_no_value(call, &call->command->flags[i], &call->values[i], error))
            return false;
    }
    if (!drops_no_value(call, &(struct flag){.name = "journal", .value = "FILE"}, journals, error))
        return false;
    if (journals->count && !call->command->uses_journal)
        fprintf(stderr, "pbem: note: --journal has no effect on '%s'\n", call->command->name);
    return !journals->count || *journals->items[0] || fail(error, FAILURE_USAGE, "--journal names no file");
}

bool invocation_parse(struct invocation *call, const struct words *words, bool *help, GError **error)
{
    const struct command *command = call->command;
    const int count = flag_count(command);
    GOptionEntry entries[MAX_FLAGS + 4] = {0};
    char **values[MAX_FLAGS] = {0};
    gboolean switches[MAX_FLAGS] = {0};
    char **journals = NULL;
    char **operands = NULL;
    gboolean wants_help = FALSE;
    for (int i = 0; i < count; i++) {
        entries[i] = command->flags[i].value
                         ? option_entry(command->flags[i].name, 0, G_OPTION_ARG_FILENAME_ARRAY, &values[i])
                         : option_entry(command->flags[i].name, 0, G_OPTION_ARG_NONE, &switches[i]);
    }
    entries[count] = option_entry("journal", 0, G_OPTION_ARG_FILENAME_ARRAY, &journals);
    entries[count + 1] = option_entry("help", 'h', G_OPTION_ARG_NONE, &wants_help);
    entries[count + 2] = option_entry(G_OPTION_REMAINING, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands);

    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_add_main_entries(context, entries, NULL);
    int argc = words->count + 1;
    char **argv = ARENA_ARRAY(call->arena, char *, argc + 1);
    for (int i = 0; i < argc; i++)
        argv[i] = arena_copy(call->arena, i ? words->items[i - 1] : "pbem");
    g_autoptr(GError) mistake = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &mistake))
        return refuse_usage(command, mistake->message, error);

    for (int i = 0; i < count; i++) {
        call->values[i] = take_words(call->arena, values[i]);
        if (switches[i])
            words_add(call->arena, &call->values[i], "");
    }
    const struct words journal = take_words(call->arena, journals);
    call->journal_path = journal_path(&journal);
    call->operands = take_words(call->arena, operands);
    *help = wants_help;
    if (!*help && (!switches_are_bare(call, words, error) || !check_flags(call, &journal, error)))
        return false;
    if (!*help && call->operands.count < command->least_operands)
        return refuse_usage(command, "too few arguments", error);
    return *help || call->operands.count <= command->most_operands ||
           refuse_usage(command, "too many arguments", error);
}

static int flag_index(const struct command *command, const char *name)
{
    int index = flag_count(command) - 1;
    while (index >= 0 && !same_text(command->flags[index].name, name))
        index--;
    return index;
}

bool has_flag(const struct command *command, const char *name)
{
    return flag_index(command, name) != NONE;
}

const struct words *flag_values(const struct invocation *call, const char *name)
{
    const int index = flag_index(call->command, name);
    assert(index != NONE);
    return &call->values[index];
}

const char *flag_value(const struct invocation *call, const char *name)
{
    const struct words *values = flag_values(call, name);
    return values->count ? values->items[0] : NULL;
}

bool flag_set(const struct invocation *call, const char *name)
{
    return flag_values(call, name)->count > 0;
}

bool flag_number(const struct invocation *call, const char *name, int least, int most, int *number,
                 GError **error)
{
    const char *text = flag_value(call, name);
    if (!text || (read_integer(text, number) && *number >= least && *number <= most))
        return true;
    return fail(error, FAILURE_USAGE, "--%s takes a whole number from %d to %d, not '%s'", name, least, most,
                text);
}

int flag_format(const struct invocation *call, const struct words *formats, GError **error)
{
    const char *name = flag_set(call, "json") ? "json" : flag_value(call, "format");
    if (flag_set(call, "format") && !same_text(flag_value(call, "format"), name)) {
        fail(error, FAILURE_USAGE, "give --json or --format, not both");
        return NONE;
    }
    for (int i = 0; i < formats->count; i++) {
        if (!name || same_text(name, formats->items[i]))
            return i;
    }
    fail(error, FAILURE_USAGE, "there is no format '%s'\nhelp: the formats are %s", name,
         words_join(call->arena, formats, "and"));
    return NONE;
}

uint64_t flag_seed(const struct invocation *call)
{
    const char *text = flag_value(call, "seed");
    struct hex hash = sha256_text(text ? text : "1");
    hash.digits[16] = '\0';
    return strtoull(hash.digits, NULL, 16);
}

const char *flag_reason(const struct invocation *call)
{
    const char *reason = flag_set(call, "reason") ? clean_line(call->arena, flag_value(call, "reason")) : "";
    return *reason ? plain_punctuation(call->arena, reason) : NULL;
}

const char *operand(const struct invocation *call, int index)
{
    return index < call->operands.count ? call->operands.items[index] : NULL;
}
