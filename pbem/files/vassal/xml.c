/* XML as a tree. Expat loads nothing from outside, and a file that declares any entity is refused. */
#include "reading.h"

#include <expat.h>
#include <string.h>

struct parsing {
    struct arena *arena;
    XML_Parser parser;
    struct element *open;
    int level;
    int count;
    const char *problem;
};

static void give_up(struct parsing *parsing, const char *problem)
{
    parsing->problem = problem;
    XML_StopParser(parsing->parser, XML_FALSE);
}

static void start_element(void *context, const char *tag, const char **attributes)
{
    struct parsing *parsing = context;
    struct arena *arena = parsing->arena;
    const char *dot = strrchr(tag, '.');
    struct element *element = ARENA_NEW(arena, struct element);
    *element = (struct element){.tag = arena_copy(arena, dot ? dot + 1 : tag),
                                .is_vassals = after_prefix(tag, "VASSAL.") != NULL,
                                .text.arena = arena,
                                .parent = parsing->open};
    for (; *attributes; attributes++)
        words_add(arena, &element->attributes, arena_copy(arena, *attributes));
    *LIST_ADD(arena, parsing->open->children) = element;
    parsing->open = element;
    if (++parsing->level > VASSAL_XML_LEVELS)
        give_up(parsing, arena_format(arena, "it is nested more than %d deep", VASSAL_XML_LEVELS));
    if (++parsing->count > VASSAL_XML_ELEMENTS)
        give_up(parsing, arena_format(arena, "it has more than %d elements", VASSAL_XML_ELEMENTS));
}

static void end_element(void *context, const char *tag)
{
    struct parsing *parsing = context;
    (void)tag;
    parsing->open = parsing->open->parent;
    parsing->level--;
}

static void add_text(void *context, const char *text, int length)
{
    struct element *open = ((struct parsing *)context)->open;
    if (!open->children.count)
        text_add_bytes(&open->text, text, (size_t)length);
}

static void refuse_doctype(void *context, const char *name, const char *system, const char *public,
                           int has_subset)
{
    (void)name;
    (void)system;
    (void)public;
    if (has_subset)
        give_up(context, "it declares entities or types of its own, as VASSAL never does");
}

const struct element *xml_parse(struct arena *arena, struct bytes xml, const char *name, GError **error)
{
    struct element *top = ARENA_NEW(arena, struct element);
    struct parsing parsing = {.arena = arena, .parser = XML_ParserCreate(NULL), .open = top};
    XML_SetUserData(parsing.parser, &parsing);
    XML_SetElementHandler(parsing.parser, start_element, end_element);
    XML_SetCharacterDataHandler(parsing.parser, add_text);
    XML_SetStartDoctypeDeclHandler(parsing.parser, refuse_doctype);
    top->tag = "";
    const bool parsed = XML_Parse(parsing.parser, xml.data, (int)xml.size, XML_TRUE) == XML_STATUS_OK;
    if (!parsed)
        fail(error, FAILURE_REFUSED, "its %s cannot be read, at line %lu: %s", name,
             XML_GetCurrentLineNumber(parsing.parser),
             parsing.problem ? parsing.problem : XML_ErrorString(XML_GetErrorCode(parsing.parser)));
    XML_ParserFree(parsing.parser);
    return parsed && top->children.count ? top->children.items[0] : NULL;
}

const char *attribute(const struct element *element, const char *name, const char *otherwise)
{
    for (int i = 0; i < element->attributes.count; i += 2) {
        if (same_text(element->attributes.items[i], name))
            return element->attributes.items[i + 1];
    }
    return otherwise;
}

int attribute_number(const struct element *element, const char *name, int otherwise)
{
    const char *text = attribute(element, name, "");
    return *text ? leading_number(text) : otherwise;
}

bool attribute_is_set(const struct element *element, const char *name)
{
    return same_text(attribute(element, name, ""), "true");
}
