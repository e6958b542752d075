/* Reads a file's commands in turn: first the position, and then the steps of the log. */
#include "reading.h"

#include <string.h>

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
    bool in_undo;              /* between the marks that newer releases put round one */
    bool is_undo;              /* the step in hand has a command there */
    LIST(struct run) standing; /* the steps that changed pieces, and are not undone */
};

static struct vassal_player *player_with(struct reader *reader, const char *password)
{
    EACH (player, reader->log->players) {
        if (same_text(player->password, password))
            return player;
    }
    struct vassal_player *player = LIST_ADD(reader->arena, reader->log->players);
    player->password = password;
    return player;
}

static void read_player(struct reader *reader, char *fields)
{
    struct vassal_player *player = player_with(reader, bounded(take_field(&fields, '\t')));
    player->name = take_field(&fields, '\t');
    player->side = take_field(&fields, '\t');
}

/* MAPBoardPicker, and then a name, a column and a row for each board. */
static void read_boards(struct reader *reader, char *command, char *picker)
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

/* Before 3.1 a file names its module only in the warning that it holds ready for an older one. */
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
    if (*password && !same_text(password, "null"))
        reader->mover = player_with(reader, password)->name;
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
            *LIST_ADD(reader->arena, log->events) =
                (struct vassal_event){.step = log->steps, .chat = command + strlen("CHAT")};
    } else if (after_prefix(command, "PLAYER\t")) {
        read_player(reader, command + strlen("PLAYER\t"));
    } else if (after_prefix(command, "UNDO\t")) {
        reader->in_undo = same_text(command, "UNDO\ttrue");
    } else if (after_prefix(command, "CHECK\tversion<")) {
        read_version_check(reader, command + strlen("CHECK\tversion<"));
    } else if ((picker = strstr(command, "BoardPicker\t")) &&
               picker + strlen("BoardPicker") == strchr(command, '\t')) {
        read_boards(reader, command, picker);
    }
    return true;
}

/* ---- An undo is logged as a new step, which does the opposite of the last one that stands ---- */

static bool looks_alike(struct vassal_look a, struct vassal_look b)
{
    return vassal_faces_alike(a.face, b.face) && (!a.face || vassal_spots_alike(a.spot, b.spot));
}

static bool is_taken_back(const struct vassal_log *log, struct run earlier, struct run latest)
{
    if (earlier.end - earlier.first != latest.end - latest.first)
        return false;
    for (int i = earlier.first; i < earlier.end; i++) {
        const struct vassal_event *event = &log->events.items[i];
        if (!looks_alike(event->before, event->piece->last))
            return false;
    }
    return true;
}

static void end_step(struct reader *reader)
{
    struct vassal_log *log = reader->log;
    struct run run = {.first = log->events.count};
    table_end_step(reader->table, log->steps, reader->mover);
    run.end = log->events.count;
    const struct run *last =
        reader->standing.count ? &reader->standing.items[reader->standing.count - 1] : NULL;
    if (run.end > run.first && last && (reader->is_undo || is_taken_back(log, *last, run))) {
        for (int i = last->first; i < last->end; i++)
            log->events.items[i].undone = true;
        for (int i = run.first; i < run.end; i++)
            log->events.items[i].undoes = true;
        reader->standing.count--;
    } else if (run.end > run.first) {
        *LIST_ADD(reader->arena, reader->standing) = run;
    }
    reader->mover = NULL;
    reader->is_undo = false;
}

/* ---- The whole file ---- */

static bool is_within_limits(const struct vassal_log *log, GError **error)
{
    if (log->events.count > VASSAL_EVENTS)
        return fail(error, FAILURE_REFUSED, "it is too long: the limit is %d lines and changes to pieces",
                    VASSAL_EVENTS);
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
    if (text && read_commands(&reader, text, error))
        return log;
    if (log->steps && error && *error)
        g_prefix_error(error, "at step %d, ", log->steps);
    return NULL;
}
