#include "importing.h"

#include "pbem/documents/report/report.h"

/* A module's charts are pictures, so all that can be given is a blank table for its dice. */
static void import_table(struct importer *importer)
{
    enum { MOST_ROWS = 100 };
    struct arena *arena = importer->arena;
    const struct vassal_module *module = importer->source->module;
    if (module->charts.count)
        leave_out(importer, "%s. They are pictures or pages.", counted_list(arena, "chart", &module->charts));
    EACH (dice, module->dice) {
        if (dice->count < 1 || dice->count > MOST_ROWS || dice->sides < 2 ||
            dice->count * (dice->sides - 1) >= MOST_ROWS)
            continue;
        struct text csv = {.arena = arena};
        add_csv_row(&csv, (const char *[]){"roll", "result", NULL});
        for (int roll = dice->count; roll <= dice->count * dice->sides; roll++)
            text_format(&csv, "%d,-\r\n", roll);
        add_imported_file(importer, "table.csv", (struct bytes){csv.data, csv.length});
        text_format(&importer->yaml,
                    "\n# A blank table for the module's dice.\ntables:\n  - {name: Table, dice: %dd%d, rows: "
                    "table.csv}\n",
                    dice->count, dice->sides);
        return;
    }
}

bool vassal_import(struct arena *arena, const struct vassal_source *source, struct vassal_import *import,
                   GError **error)
{
    enum { WIDTH = 100 };
    const struct vassal_module *module = source->module;
    struct importer importer = {arena, source, sight_of(arena, module, source->save), import,
                                .yaml = {.arena = arena}};
    const char *title = plain_name(arena, module->name);
    *import = (struct vassal_import){0};
    if (source->save && source->save->module && !same_text(source->save->module, module->name))
        return fail(error, FAILURE_REFUSED, "the saved game is of %s, but the module is %s",
                    plain_name(arena, source->save->module), title);
    text_format(&importer.yaml, "name: %s\ntitle: %s\nruleset: open-table\n",
                slug_of(arena, title, "imported"), yaml_quoted(arena, *title ? title : "An imported game"));
    import_sides(&importer);
    if (!import_map(&importer, error))
        return false;
    import_pieces(&importer);
    import_decks(&importer);
    import_table(&importer);
    leave_out(&importer,
              "The terrain, the turns and the rules, and all that the module's buttons and menus do.");
    text_add(&importer.yaml, "\n# Imported from a VASSAL module. Left out:\n");
    EACH (line, import->left_out)
        text_add_wrapped(&importer.yaml, arena_format(arena, "# - %s", *line), "#   ", WIDTH);
    add_imported_file(&importer, "scenario.yaml", (struct bytes){importer.yaml.data, importer.yaml.length});
    return true;
}
