/* Walks a module's XML, and keeps what pbem has a use for. */
#include "reading.h"

#include <string.h>

#include "pbem/files/io/hash_table.h"
#include "pbem/files/io/unicode.h"

struct walk {
    struct arena *arena;
    struct vassal_module *module;
    struct chain *chains;
    struct vassal_map *map;
    struct vassal_slot slot; /* what a piece has from the elements round it */
    int pile;                /* the one that they are in, or NONE */
};

static const struct vassal_face *read_definition(const struct walk *walk, const struct element *element)
{
    char *fields = trimmed(walk->arena, text_string(&element->text), element->text.length);
    if (!after_prefix(fields, "+/"))
        return NULL;
    fields += 2;
    take_field(&fields, '/');
    char *type = take_field(&fields, '/');
    if (!chain_read(type, &walk->chains[0], NULL) ||
        !chain_read(take_field(&fields, '/'), &walk->chains[1], NULL))
        return NULL;
    struct vassal_face face = *face_read(walk->arena, &walk->chains[0], &walk->chains[1]);
    face.slot = attribute(element, "gpid", "");
    return arena_copy_bytes(walk->arena, &face, sizeof face);
}

static void read_slot(const struct walk *walk, const struct element *element)
{
    struct vassal_slot slot = walk->slot;
    slot.face = read_definition(walk, element);
    if (slot.face && walk->pile != NONE)
        *LIST_ADD(walk->arena, walk->module->piles.items[walk->pile].cards) = slot.face;
    else if (slot.face)
        *LIST_ADD(walk->arena, walk->module->slots) = slot;
}

static struct vassal_dice read_dice_button(const struct element *element)
{
    enum { USUAL_SIDES = 6, USUAL_COUNT = 2 };
    return (struct vassal_dice){
        .name = attribute(element, "name", attribute(element, "label", "")),
        .format = attribute(element, "reportFormat", "** $name$ = $result$ *** <$playerName$>"),
        .count = attribute_number(element, "nDice", USUAL_COUNT),
        .sides = attribute_is_set(element, "prompt") || attribute_is_set(element, "keepDice")
                     ? 0
                     : attribute_number(element, "nSides", USUAL_SIDES),
        .plus = attribute_number(element, "plus", 0),
        .plus_total = attribute_number(element, "addToTotal", 0),
        .totalled = attribute_is_set(element, "reportTotal"),
    };
}

/* The number of a die's faces if they say 1, 2, 3 and so on, or else 0. */
static int numbered_sides(const struct element *die)
{
    for (int i = 0; i < die->children.count; i++) {
        int number = 0;
        if (!read_integer(attribute(die->children.items[i], "text", ""), &number) || number != i + 1)
            return 0;
    }
    return die->children.count;
}

static struct vassal_dice read_special_dice(const struct element *element)
{
    struct vassal_dice dice = {
        .name = attribute(element, "name", ""), .format = attribute(element, "format", ""), .symbolic = true};
    EACH (die, element->children) {
        const int sides = numbered_sides(*die);
        dice.sides = !dice.count++ || sides == dice.sides ? sides : 0;
    }
    return dice;
}

/* A window that belongs to a side is private, whatever its class is called. */
static struct vassal_map *add_map(const struct walk *walk, const struct element *element)
{
    struct vassal_module *module = walk->module;
    struct vassal_map *map = ARENA_NEW(walk->arena, struct vassal_map);
    *map = (struct vassal_map){
        .name = attribute(element, "mapName", ""),
        .is_private = attribute(element, "side", NULL) || strstr(element->tag, "Private") ||
                      strstr(element->tag, "Hand"),
        .edge = {attribute_number(element, "edgeWidth", 0), attribute_number(element, "edgeHeight", 0)}};
    const char *names[] = {map->name, arena_format(walk->arena, "Map%d", module->maps.count)};
    for (int i = 0; i < COUNT_OF(names); i++) {
        struct vassal_map *namesake = g_hash_table_lookup(module->maps_by_name, names[i]);
        if (namesake)
            namesake->is_private |= map->is_private;
        else
            g_hash_table_insert(module->maps_by_name, (char *)names[i], map);
    }
    *LIST_ADD(walk->arena, module->maps) = map;
    return map;
}

static void enter_set_up(struct walk *walk, const struct element *stack)
{
    walk->slot.map = walk->map;
    walk->slot.board = attribute(stack, "owningBoard", "");
    walk->slot.at = (struct point){attribute_number(stack, "x", 0), attribute_number(stack, "y", 0)};
    walk->slot.place = attribute_is_set(stack, "useGridLocation") ? attribute(stack, "location", NULL) : NULL;
}

static void enter_heading(struct walk *walk, const char *text)
{
    const struct vassal_heading heading = {text, walk->slot.heading};
    if (text && *text)
        walk->slot.heading = arena_copy_bytes(walk->arena, &heading, sizeof heading);
}

static void visit(struct walk walk, const struct element *element)
{
    struct arena *arena = walk.arena;
    struct vassal_module *module = walk.module;
    const char *tag = element->tag;
    if (g_str_has_suffix(tag, "Slot")) {
        read_slot(&walk, element);
    } else if (attribute(element, "mapName", NULL)) {
        walk.map = add_map(&walk, element);
        walk.slot.heading = NULL;
        enter_heading(&walk, walk.map->name);
    } else if (same_text(tag, "Board") && walk.map) {
        *LIST_ADD(arena, walk.map->boards) = board_read(arena, element);
        return;
    } else if (same_text(tag, "SetupStack")) {
        enter_set_up(&walk, element);
    } else if (same_text(tag, "DrawPile")) {
        walk.pile = module->piles.count;
        *LIST_ADD(arena, module->piles) =
            (struct vassal_pile){.name = attribute(element, "name", ""), .map = walk.map};
    } else if (same_text(tag, "SpecialDiceButton")) {
        *LIST_ADD(arena, module->dice) = read_special_dice(element);
    } else if (g_str_has_suffix(tag, "DiceButton")) {
        *LIST_ADD(arena, module->dice) = read_dice_button(element);
    } else if (same_text(tag, "entry") && same_text(element->parent->tag, "PlayerRoster")) {
        words_add(arena, &module->sides, text_string(&element->text));
    } else if (g_str_has_suffix(tag, "Chart")) {
        words_add(arena, &module->charts, attribute(element, "chartName", ""));
    } else if (same_text(tag, "PredefinedSetup") && !attribute_is_set(element, "isMenu") &&
               attribute_is_set(element, "useFile")) {
        words_add(arena, &module->set_ups, attribute(element, "name", ""));
    } else {
        enter_heading(&walk, attribute(element, "entryName", NULL));
    }
    EACH (child, element->children)
        visit(walk, *child);
}

static const struct vassal_module *parse(struct arena *arena, struct bytes xml,
                                         struct vassal_archive *archive, GError **error)
{
    const struct element *root = xml_parse(arena, xml, "buildFile", error);
    if (!root)
        return NULL;
    if (same_text(root->tag, "ModuleExtension")) {
        fail(error, FAILURE_REFUSED,
             "it is an extension, not a module\nhelp: give the .vmod file that it extends");
        return NULL;
    }
    struct vassal_module *module = ARENA_NEW(arena, struct vassal_module);
    module->name = attribute(root, "name", "");
    module->version = attribute(root, "version", "");
    module->archive = archive;
    module->maps_by_name = table_by_text(arena);
    visit((struct walk){arena, module, ARENA_ARRAY(arena, struct chain, 2), .pile = NONE}, root);
    if (module->dice.count <= VASSAL_DICE_BUTTONS)
        return module;
    fail(error, FAILURE_REFUSED, "it has too many dice buttons: the limit is %d", VASSAL_DICE_BUTTONS);
    return NULL;
}

const struct vassal_module *vassal_module_parse(struct arena *arena, struct bytes xml, GError **error)
{
    return parse(arena, xml, NULL, error);
}

const struct vassal_module *vassal_module_read(struct arena *arena, struct bytes file, GError **error)
{
    SCOPED_ARENA(scratch);
    if (!is_archive(file)) {
        fail(error, FAILURE_REFUSED,
             file.size ? "it is not a zip archive, as a VASSAL module is" : "it is empty");
        return NULL;
    }
    struct vassal_archive *archive = open_archive(arena, file, error);
    if (!archive)
        return NULL;
    const char *name = archive_has(archive, "buildFile.xml") ? "buildFile.xml" : "buildFile";
    struct bytes xml;
    if (!archive_has(archive, name))
        fail(error, FAILURE_REFUSED,
             archive_has(archive, "savedGame")
                 ? "it is a log or a saved game, not a module\nhelp: the module is the .vmod file that the "
                   "game is played with"
                 : "it is a zip archive with no buildFile in it\nhelp: if it holds a .vmod file, unzip it");
    else if (read_from_archive(&scratch, archive, name, VASSAL_XML_MIB, &xml, error))
        return parse(arena, xml, archive, error);
    return NULL;
}

static void unmap(void *file)
{
    g_mapped_file_unref(file);
}

/* Most of a module is pictures that are never looked at, so it is mapped and not read. */
const struct vassal_module *vassal_module_open(struct arena *arena, const char *path, GError **error)
{
    FILE *file = open_to_reread(arena, path, "a VASSAL module", VASSAL_MODULE_MIB, error);
    GMappedFile *mapped = file ? g_mapped_file_new_from_fd(fileno(file), FALSE, error) : NULL;
    if (!mapped)
        return NULL;
    arena_adopt(arena, mapped, unmap);
    const struct vassal_module *module = vassal_module_read(
        arena, (struct bytes){g_mapped_file_get_contents(mapped), g_mapped_file_get_length(mapped)}, error);
    if (!module)
        g_prefix_error(error, "cannot read %s: ", clean_line(arena, input_name(path)));
    return module;
}

const struct vassal_map *vassal_map_named(const struct vassal_module *module, const char *name)
{
    return module ? g_hash_table_lookup(module->maps_by_name, name) : NULL;
}
