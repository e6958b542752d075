/* Reads a file's commands in turn: first the position, and then the steps of the log. */
#include "reading.h"

#include <string.h>

#include "pbem/files/io/hash_table.h"

enum { ESCAPE = '\033' };

/* The events of one step. */
struct run {
    int first;
    int end;
};

struct reader {
    struct arena *arena;
    struct vassal_log *log;
    struct table *table;
    enum { BEFORE_POSITION, IN_POSITION, IN_LOG } part;
    const char *mover;
    bool marks_undos;          /* as newer releases do */
    int step_start;            /* its first event */
    bool in_undo;              /* between those marks */
    bool is_undo;              /* the step in hand has a command there */
    LIST(struct run) standing; /* the steps that an undo could still take back */
};

/* NULL if the file does not say who has this password, or if two players share it. */
static const char *player_with(struct reader *reader, const char *password)
{
    const struct vassal_player *found = NULL;
    EACH (player, reader->log->players) {
        if (!same_text(player->password, password))
            continue;
        if (found && found->name && !same_text(found->name, player->name))
            return NULL;
        found = player;
    }
    if (!found)
        LIST_ADD(reader->arena, reader->log->players)->password = password;
    return found ? found->name : NULL;
}

static void read_player(struct reader *reader, char *fields)
{
    struct vassal_player player = {.password = bounded(take_field(&fields, '\t'))};
    player.name = bounded(take_field(&fields, '\t'));
    player.side = bounded(take_field(&fields, '\t'));
    EACH (known, reader->log->players) {
        if (same_text(known->password, player.password) && same_text(known->name, player.name)) {
            *known = player;
            return;
        }
    }
    *LIST_ADD(reader->arena, reader->log->players) = player;
}

static void set_value(struct reader *reader, const char *name, const char *owner, const char *text)
{
    SCOPED_ARENA(scratch);
    struct vassal_log *log = reader->log;
    const char *key = arena_format(&scratch, "%s\t%s", name, owner);
    struct vassal_value *value = g_hash_table_lookup(log->values_by_key, key);
    if (!value) {
        value = *LIST_ADD(reader->arena, log->values) = ARENA_NEW(reader->arena, struct vassal_value);
        *value = (struct vassal_value){.key = arena_copy(reader->arena, key), .name = name};
        g_hash_table_insert(log->values_by_key, (char *)value->key, value);
    }
    value->last = text;
    value->first = reader->part == IN_LOG ? value->first : text;
}

/* ;NAME;VALUE;OWNER in a position, NAME OLD NEW OWNER in a step, and ID STATE for a turn counter. */
static void read_value(struct reader *reader, char *fields)
{
    const char *command = take_field(&fields, '\t');
    const char separator = same_text(command, "GlobalProperty") ? ';' : '\t';
    if (after_prefix(command, "TURN")) {
        set_value(reader, "the turn counter", command, fields ? fields : "");
        return;
    }
    if (separator == ';')
        take_field(&fields, separator);
    const char *name = take_field(&fields, separator);
    if (separator == '\t')
        take_field(&fields, separator);
    const char *text = take_field(&fields, separator);
    set_value(reader, name, take_field(&fields, separator), text);
}

/* MAPBoardPicker, and then a name, a column and a row for each board. */
static void read_boards(struct reader *reader, const char *command, char *picker)
{
    char *fields = picker + strlen("BoardPicker\t");
    *picker = '\0';
    while (fields && reader->log->boards.count <= VASSAL_BOARDS) {
        char *name = take_field(&fields, '\t');
        struct vassal_laid_board *board = LIST_ADD(reader->arena, reader->log->boards);
        board->map = command;
        board->board = take_field(&name, '/');
        board->reversed = same_text(name, "rev");
        board->cell.x = leading_number(take_field(&fields, '\t'));
        board->cell.y = leading_number(take_field(&fields, '\t'));
    }
}

/* An older file names its module only in the warning that it holds ready for an older one. */
static void read_version_check(struct reader *reader, char *fields)
{
    const char *version = take_field(&fields, '\t');
    const char *name = fields ? strstr(fields, "saved using ") : NULL;
    const char *end = name ? g_strrstr(name + strlen("saved using"), " version ") : NULL;
    if (reader->log->module || !end || end < name + strlen("saved using "))
        return;
    name += strlen("saved using ");
    reader->log->module = arena_copy_bytes(reader->arena, name, (size_t)(end - name));
    reader->log->version = version;
}

static bool read_move(struct reader *reader, char *fields, GError **error)
{
    const char *password = NULL;
    if (!table_move(reader->table, fields, &password, error))
        return false;
    if (password && !same_text(password, "null"))
        reader->mover = player_with(reader, password);
    return true;
}

static bool read_command(struct reader *reader, char *command, GError **error)
{
    struct vassal_log *log = reader->log;
    char *picker = NULL;
    if (after_prefix(command, "+/"))
        return table_add(reader->table, command + 2, error);
    if (after_prefix(command, "-/"))
        return table_remove(reader->table, command + 2, error);
    if (after_prefix(command, "D/"))
        return table_change(reader->table, command + 2, error);
    if (after_prefix(command, "M/"))
        return read_move(reader, command + 2, error);
    if (after_prefix(command, "CHAT")) {
        if (reader->part == IN_LOG)
            *LIST_ADD(reader->arena, log->events) = (struct vassal_event){
                .step = log->steps, .chat = command + strlen("CHAT"), .undoes = reader->in_undo};
    } else if (after_prefix(command, "PLAYER\t")) {
        read_player(reader, command + strlen("PLAYER\t"));
    } else if (after_prefix(command, "UNDO\t")) {
        reader->in_undo = same_text(command, "UNDO\ttrue");
    } else if (after_prefix(command, "CHECK\tversion<")) {
        read_version_check(reader, command + strlen("CHECK\tversion<"));
    } else if (after_prefix(command, "GlobalProperty\t") || after_prefix(command, "MutableProperty\t") ||
               after_prefix(command, "TURN")) {
        read_value(reader, command);
    } else if ((picker = strstr(command, "BoardPicker\t")) &&
               picker + strlen("BoardPicker") == strchr(command, '\t')) {
        read_boards(reader, command, picker);
    }
    return true;
}

/* ---- An undo is logged as a new step, which does the opposite of the last one that stands ---- */

static bool is_taken_back(const struct vassal_log *log, struct run earlier, struct run latest)
{
    if (earlier.end - earlier.first != latest.end - latest.first)
        return false;
    for (int i = earlier.first; i < earlier.end; i++) {
        const struct vassal_event *event = &log->events.items[i];
        if (!vassal_looks_alike(event->before, event->piece->last))
            return false;
    }
    return true;
}

/* A roll that still stands shows that what follows it is no undo of what came before it. */
static void follow_chat(struct reader *reader, struct run run)
{
    const struct vassal_event *events = reader->log->events.items;
    const char *line = events[run.first].chat;
    const struct run *last =
        reader->standing.count ? &reader->standing.items[reader->standing.count - 1] : NULL;
    const char *earlier = last ? events[last->end - 1].chat : NULL;
    const char *repeated = strstr(line, ": ");
    if (earlier && repeated && same_text(repeated + 2, earlier))
        reader->standing.count--;
    else if ((after_prefix(line, "**") || (*line == '*' && strcasestr(line, "roll"))) &&
             !(repeated && strchr("*<&", repeated[2])))
        *LIST_ADD(reader->arena, reader->standing) = run;
}

static void follow_pieces(struct reader *reader, struct run run)
{
    struct vassal_log *log = reader->log;
    const struct run *last =
        reader->standing.count ? &reader->standing.items[reader->standing.count - 1] : NULL;
    if (!last ||
        !(reader->marks_undos ? reader->is_undo
                              : log->events.items[last->first].piece && is_taken_back(log, *last, run))) {
        *LIST_ADD(reader->arena, reader->standing) = run;
        return;
    }
    for (int i = last->first; i < last->end; i++)
        log->events.items[i].undone = true;
    for (int i = run.first; i < run.end; i++)
        log->events.items[i].undoes = true;
    reader->standing.count--;
}

static void end_step(struct reader *reader)
{
    struct vassal_log *log = reader->log;
    const struct run chat = {reader->step_start, log->events.count};
    table_end_step(reader->table, log->steps, reader->mover);
    if (log->events.count > chat.end)
        follow_pieces(reader, (struct run){chat.end, log->events.count});
    else if (chat.end > chat.first && !reader->marks_undos)
        follow_chat(reader, chat);
    reader->step_start = log->events.count;
    reader->mover = NULL;
    reader->is_undo = false;
}

/* ---- The whole file ---- */

static bool is_within_limits(const struct vassal_log *log, GError **error)
{
    if (log->events.count > VASSAL_EVENTS)
        return fail(error, FAILURE_REFUSED, "it is too long: the limit is %d lines and changes to pieces",
                    VASSAL_EVENTS);
    if (log->values.count > VASSAL_VALUES)
        return fail(error, FAILURE_REFUSED, "it has too many global properties: the limit is %d",
                    VASSAL_VALUES);
    if (log->boards.count > VASSAL_BOARDS)
        return fail(error, FAILURE_REFUSED, "it has too many boards: the limit is %d", VASSAL_BOARDS);
    return log->players.count <= VASSAL_PLAYERS ||
           fail(error, FAILURE_REFUSED, "it has too many players: the limit is %d", VASSAL_PLAYERS);
}

static bool read_commands(struct reader *reader, char *text, GError **error)
{
    struct vassal_log *log = reader->log;
    /* A command that is nested deeper than the log's first is a part of the step before it. */
    size_t step_depth = 0;
    for (size_t depth = 0, next_depth = 0; text; depth = next_depth) {
        char *command = take_nested(&text, ESCAPE, &next_depth);
        command += *command == '\'';
        if (reader->part == BEFORE_POSITION && same_text(command, "begin_save")) {
            reader->part = IN_POSITION;
        } else if (reader->part == IN_POSITION && same_text(command, "end_save")) {
            reader->part = IN_LOG;
            table_begin_log(reader->table);
        }
        if (after_prefix(command, "LOG\t") && reader->part == IN_LOG &&
            (!log->steps || depth <= step_depth)) {
            end_step(reader);
            step_depth = log->steps++ ? step_depth : depth;
        }
        while (after_prefix(command, "LOG\t"))
            command += strlen("LOG\t");
        reader->is_undo |= reader->in_undo && !after_prefix(command, "UNDO\t");
        if (!read_command(reader, command, error) || !is_within_limits(log, error))
            return false;
    }
    if (reader->part != IN_LOG)
        return fail(error, FAILURE_REFUSED,
                    reader->part == IN_POSITION ? "it is cut off before the end of its position"
                                                : "it is neither a VASSAL log nor a saved game");
    end_step(reader);
    return is_within_limits(log, error);
}

const struct vassal_log *vassal_log_read(struct arena *arena, struct bytes file, int most_mib, GError **error)
{
    struct vassal_log *log = ARENA_NEW(arena, struct vassal_log);
    struct reader reader = {.arena = arena, .log = log, .table = table_new(arena, log)};
    char *text = unpack_commands(arena, file, most_mib, log, error);
    log->values_by_key = table_by_text(arena);
    reader.marks_undos = text && strstr(text, "UNDO\ttrue");
    if (text && read_commands(&reader, text, error))
        return log;
    if (log->steps && error && *error)
        g_prefix_error(error, "at step %d, ", log->steps);
    return NULL;
}
