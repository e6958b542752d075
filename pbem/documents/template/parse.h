/* A template as a tree. */
#ifndef PBEM_TEMPLATE_PARSE_H
#define PBEM_TEMPLATE_PARSE_H

#include "pbem/documents/template/template.h"

enum { TEMPLATE_LEVELS = 64 };

enum tag_kind { TAG_TEXT, TAG_VARIABLE, TAG_RAW, TAG_SECTION, TAG_INVERTED, TAG_PARTIAL };

struct tags {
    struct tag *items;
    int count;
    int capacity;
};

struct tag {
    enum tag_kind kind;
    const char *text;   /* literal text, or the tag's name */
    const char *indent; /* of a partial that has a line to itself */
    const char *file;
    int line;
    struct tags inside;
};

struct tags template_parse(const struct renderer *renderer, const char *file, int line, const char *source);
void template_blame(const struct renderer *renderer, const char *file, int line, const char *problem);

#endif
