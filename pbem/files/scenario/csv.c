/* Builds a list of maps from a table as spreadsheets save it. */
#include "loading.h"

#include <csv.h>
#include <string.h>

#include "pbem/files/io/pattern.h"
#include "pbem/files/io/unicode.h"

struct cell {
    const char *text; /* never empty */
    int column;
    struct span span;
};

struct row {
    LIST(struct cell) cells;
    bool after_gap;
};

/* ---- Cells ---- */

/* The length of the whole number in "3", "3.0" or "3,00", or 0. Three zeros might make it thousands. */
static size_t whole_number_length(const char *text)
{
    const size_t sign = *text == '-' || *text == '+';
    const size_t digits = strspn(text + sign, G_CSET_DIGITS);
    const char *rest = text + sign + digits;
    const size_t zeros = *rest == '.' || *rest == ',' ? strspn(rest + 1, "0") : 0;
    return digits && (!*rest || (zeros && zeros != 3 && !rest[1 + zeros])) ? sign + digits : 0;
}

/* The whole number in "4.00E+00", or NULL. With no sign after the E, it may be a unit's name. */
static const char *without_exponent(struct arena *arena, const char *text)
{
    if (!strstr(text, "E+") && !strstr(text, "e+"))
        return NULL;
    if (!line_fits("^-?\\d([.,]\\d+)?E\\+0?[0-8]$", text))
        return NULL;
    g_autofree char *dotted = g_strdelimit(g_strdup(text), ",", '.');
    const double number = g_ascii_strtod(dotted, NULL);
    return number == (int)number ? arena_format(arena, "%d", (int)number) : NULL;
}

/* A spreadsheet is told that a cell is text by '=1 or '0412, or by ="0412". */
static const char *cell_text(struct arena *arena, const char *raw)
{
    SCOPED_ARENA(scratch);
    const char *text = clean_line(&scratch, raw);
    const size_t length = strlen(text);
    if (length > 1 && text[0] == '\'' && strchr("=+-@" G_CSET_DIGITS, text[1]))
        return arena_copy(arena, text + 1);
    if (length > 2 && g_str_has_prefix(text, "=\"") && strchr(text + 2, '"') == text + length - 1)
        return trimmed(arena, text + 2, length - 3);
    const char *plain = plain_punctuation(&scratch, text);
    const char *expanded = without_exponent(arena, plain);
    if (expanded)
        return expanded;
    const size_t number = whole_number_length(plain);
    return number ? arena_copy_bytes(arena, plain, number) : arena_copy(arena, text);
}

/* "#REF!", "#NAME?" and "#N/A", in whatever language. */
static bool is_formula_error(const char *text)
{
    return *text == '#' && g_ascii_isupper(text[1]) && (strpbrk(text, "!?") || same_text(text, "#N/A"));
}

/* ---- Rows ---- */

struct sheet {
    struct arena *arena;
    struct arena *texts;    /* for the cells' */
    LIST(struct row) rows;  /* those that are not empty */
    int cells;              /* in those */
    struct span open_quote; /* of a cell whose quote is never closed */

    /* libcsv gives no places, so it is fed a byte at a time. */
    const char *at;
    struct span here;
    const char *cell_start;
    struct span cell_place;
    int column;
    struct row row;
};

/* A quote that is left open swallows rows, up to the end or to some later cell's quotes. */
static bool has_open_quote(const char *start, const char *end)
{
    int quotes = 0;
    for (const char *at = start; at < end; at++)
        quotes += *at == '"';
    return *start == '"' && quotes % 2 == 1 && (!*end || memchr(start, '\n', (size_t)(end - start)));
}

static void end_cell(void *data, size_t size, void *context)
{
    struct sheet *sheet = context;
    struct span span = sheet->cell_place;
    const char *start = sheet->cell_start;
    for (; start < sheet->at && *start == ' '; start++)
        span.column++;
    span.width = span.line == sheet->here.line ? sheet->here.column - span.column : 1;
    if (!sheet->open_quote.line && has_open_quote(start, sheet->at))
        sheet->open_quote = span;
    const char *text = size ? cell_text(sheet->texts, data) : "";
    if (*text)
        *LIST_ADD(sheet->arena, sheet->row.cells) = (struct cell){text, sheet->column, span};
    sheet->cells += *text != '\0';
    sheet->column++;
    sheet->cell_start = NULL;
}

static void end_row(int terminator, void *context)
{
    struct sheet *sheet = context;
    (void)terminator;
    if (sheet->row.cells.count)
        *LIST_ADD(sheet->arena, sheet->rows) = sheet->row;
    sheet->row = (struct row){.after_gap = !sheet->row.cells.count};
    sheet->column = 0;
    sheet->cell_start = NULL;
}

static void mark_cell_start(struct sheet *sheet)
{
    if (sheet->cell_start)
        return;
    sheet->cell_start = sheet->at;
    sheet->cell_place = sheet->here;
}

static struct sheet read_sheet(struct arena *arena, struct arena *texts, const char *text, int first_line,
                               char separator)
{
    struct sheet sheet = {.arena = arena, .texts = texts, .at = text, .here = {first_line, 1, 0}};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL | CSV_APPEND_NULL);
    csv_set_delim(&parser, (unsigned char)separator);
    for (; *sheet.at && sheet.cells <= SCENARIO_VALUES; sheet.at++) {
        mark_cell_start(&sheet);
        if (csv_parse(&parser, sheet.at, 1, end_cell, end_row, &sheet) != 1)
            g_error("out of memory");
        if (*sheet.at == '\n')
            sheet.here = (struct span){sheet.here.line + 1, 1, 0};
        else
            sheet.here.column += count_characters(sheet.at, 1);
    }
    mark_cell_start(&sheet);
    csv_fini(&parser, end_cell, end_row, &sheet);
    csv_free(&parser);
    return sheet;
}

/* The one that splits the most of the first rows, or else splits them the most. */
static char likeliest_separator(const char *text)
{
    enum { SAMPLED_BYTES = 16 * 1024 };
    SCOPED_ARENA(scratch);
    const char *start = text + strspn(text, " \n");
    const char *sample = arena_copy_bytes(&scratch, start, strnlen(start, SAMPLED_BYTES));
    char best = ',';
    long best_score = 0;
    for (const char *separator = ",;\t|"; *separator; separator++) {
        const struct sheet sheet = read_sheet(&scratch, &scratch, sample, 1, *separator);
        long score = 0;
        EACH (row, sheet.rows)
            score += row->cells.count > 1 ? SAMPLED_BYTES + row->cells.count : 0;
        if (score > best_score) {
            best = *separator;
            best_score = score;
        }
    }
    return best;
}

/* What Excel's first line "sep=;" names, or 0. */
static char declared_separator(const char *text)
{
    text += *text == '"';
    return (char)(g_ascii_strncasecmp(text, "sep=", 4) == 0 && strchr(",;\t|", text[4]) ? text[4] : 0);
}

/* ---- The header ---- */

static bool is_title(const struct row *row, const struct row *next, int widest)
{
    const char *first = row->cells.items[0].text;
    const int count = row->cells.count;
    if (count >= widest)
        return *first == '#' && first[1];
    return count == 1 || (count == 2 && widest > 3) || *first == '#' || g_str_has_suffix(first, ":") ||
           (next->after_gap && count < next->cells.count);
}

static int find_header(const struct sheet *sheet)
{
    int widest = 0;
    EACH (row, sheet->rows)
        widest = MAX(widest, row->cells.count);
    int header = 0;
    while (header + 1 < sheet->rows.count &&
           is_title(&sheet->rows.items[header], &sheet->rows.items[header + 1], widest))
        header++;
    return header;
}

static const char *key_of(struct arena *arena, const char *heading)
{
    char *key = arena_adopt(arena, g_utf8_strdown(heading, -1), g_free);
    char *out = key;
    for (const char *at = key; *at; at++) {
        if (*at != ' ' || at[1] != ' ')
            *out++ = *at;
    }
    *out = '\0';
    return key;
}

struct header {
    const struct row *row;
    struct cell *keys; /* by column; with no text where there is no heading */
    int columns;
    const GRegex *dates;
};

static struct header read_header(struct arena *arena, const struct row *row, const GRegex *dates,
                                 struct diagnostics *diagnostics)
{
    const int columns = row->cells.items[row->cells.count - 1].column + 1;
    const struct header header = {row, ARENA_ARRAY(arena, struct cell, columns), columns, dates};
    /* A table of results often leaves the corner above its rolls blank. */
    const struct cell *first = &row->cells.items[0];
    if (first->column > 0)
        header.keys[first->column - 1] = (struct cell){"", first->column - 1, first->span};
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    EACH (cell, row->cells) {
        const char *key = key_of(arena, cell->text);
        header.keys[cell->column] = (struct cell){key, cell->column, cell->span};
        if (!g_hash_table_add(seen, (char *)key))
            diagnose(diagnostics, cell->span, "the heading '%s' is repeated", cell->text);
    }
    return header;
}

/* As at the top of each printed page, or where two files were joined. */
static bool repeats_header(const struct row *row, const struct header *header)
{
    bool same = row->cells.count == header->row->cells.count && row->cells.count > 1;
    for (int i = 0; same && i < row->cells.count; i++)
        same = same_text(row->cells.items[i].text, header->row->cells.items[i].text);
    return same;
}

static bool is_total(const struct row *row)
{
    static const char *const words[] = {"total", "totals", "grandtotal"};
    SCOPED_ARENA(scratch);
    const char *first = row->cells.items[0].text;
    const char *key = fold_key(&scratch, first, strlen(first));
    bool found = false;
    for (int i = 0; i < COUNT_OF(words); i++)
        found |= same_text(key, words[i]);
    return found;
}

static void read_record(struct arena *arena, const struct row *row, const struct header *header,
                        struct node *map, struct diagnostics *diagnostics)
{
    *map = (struct node){.kind = NODE_MAP, .span = row->cells.items[0].span};
    EACH (cell, row->cells) {
        const struct cell *key = cell->column < header->columns ? &header->keys[cell->column] : NULL;
        if (!key || !key->text) {
            struct diagnostic *error = diagnose(diagnostics, cell->span, "this cell's column has no heading");
            error->note = arena_format(diagnostics->arena, "the headings are on %s",
                                       diagnostics_cite(diagnostics, header->row->cells.items[0].span));
            error->help = "give the column one, or put quotes round a cell that has the separator in it";
            return;
        }
        *LIST_ADD(arena, map->children) =
            (struct node){.text = cell->text,
                          .span = cell->span,
                          .key = key->text,
                          .key_span = key->span,
                          .is_date = looks_like_a_date(header->dates, cell->text),
                          .is_error = is_formula_error(cell->text)};
    }
}

struct node *csv_read(struct arena *arena, struct arena *texts, const char *text, int lines_before,
                      struct diagnostics *diagnostics)
{
    SCOPED_ARENA(scratch);
    const int errors = diagnostics->errors;
    const char declared = declared_separator(text);
    const struct sheet sheet =
        declared ? read_sheet(&scratch, texts, strchrnul(text, '\n'), lines_before + 1, declared)
                 : read_sheet(&scratch, texts, text, lines_before + 1, likeliest_separator(text));
    if (sheet.cells > SCENARIO_VALUES)
        diagnose(diagnostics, (struct span){.line = sheet.here.line},
                 "too many cells: the limit is 1,000,000");
    else if (sheet.open_quote.line)
        diagnose(diagnostics, sheet.open_quote, "this quote is never closed");
    else if (!sheet.rows.count)
        diagnose(diagnostics, (struct span){.line = lines_before + 1}, "every cell of this table is empty");
    if (diagnostics->errors > errors || !sheet.rows.count)
        return NULL;
    const int first = find_header(&sheet);
    g_autoptr(GRegex) dates = date_pattern_new();
    const struct header header = read_header(texts, &sheet.rows.items[first], dates, diagnostics);
    struct node *list = ARENA_NEW(arena, struct node);
    *list = (struct node){.kind = NODE_LIST, .span = header.row->cells.items[0].span};
    list->headings = ARENA_NEW(arena, struct node);
    read_record(arena, header.row, &header, list->headings, diagnostics);
    const int end = sheet.rows.count - is_total(&sheet.rows.items[sheet.rows.count - 1]);
    for (int i = first + 1; i < end; i++) {
        if (!repeats_header(&sheet.rows.items[i], &header))
            read_record(arena, &sheet.rows.items[i], &header, LIST_ADD(arena, list->children), diagnostics);
    }
    if (!list->children.count)
        diagnose(diagnostics, list->span, "this table has headings, but no rows under them");
    return diagnostics->errors == errors ? list : NULL;
}
