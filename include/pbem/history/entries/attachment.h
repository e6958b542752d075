/* Files that come with a seat's orders, such as a VASSAL log. They are passed on as they came. */
#ifndef PBEM_ATTACHMENT_H
#define PBEM_ATTACHMENT_H

#include "pbem/core/base/diagnostic.h"
#include "pbem/files/io/file.h"
#include "pbem/history/dice/dice.h"

/* For all that come with one block of orders. */
enum { ATTACHMENTS_MIB = 10, MOST_ATTACHMENTS = 10 };
#define ATTACHED_TO_SEVERAL \
    "a file is attached, and there are orders for several games: send each game's apart"

struct attachment {
    const char *name;     /* safe in any folder, page or header */
    struct bytes content; /* a verifier knows only its size */
    struct hex hash;
};

struct attachments {
    struct attachment *items;
    int count;
    int capacity;
};

/* Hashes a file, and makes a safe name from whatever name or path it came with. */
void attachments_add(struct arena *arena, struct attachments *attachments, const char *name,
                     struct bytes content);
/* The one that came under this name, in any case; or NULL. */
const struct attachment *attachment_named(const struct attachments *attachments, const char *name);
/* False, with a diagnostic, past the limits. */
bool attachments_fit(const struct attachments *attachments, struct span span,
                     struct diagnostics *diagnostics);

/* "SHA256 SIZE NAME", as an entry records it. */
const char *attachment_print(struct arena *arena, const struct attachment *attachment);
/* The reverse. False unless the text has that form, and a safe name. */
bool attachment_parse(struct arena *arena, const char *text, struct attachment *attachment);

#endif
