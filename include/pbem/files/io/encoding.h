/* Bytes in any encoding that people use, as UTF-8. */
#ifndef PBEM_IO_ENCODING_H
#define PBEM_IO_ENCODING_H

#include "pbem/files/io/file.h"

/* UTF-16 and UTF-32 are known by their bytes, and a 7-bit encoding by its `label`, which is a mail's charset
 * or NULL. The rest is as for narrow_to_utf8. The result has no data if the bytes cannot be text. */
struct bytes to_utf8(struct arena *arena, struct bytes bytes, const char *label);
/* Takes bytes with no NUL as the first of UTF-8, `label` and Windows-1252 that fits. A byte that has no
 * meaning there becomes '?'. UTF-8 is returned as it is, and not copied. */
struct bytes narrow_to_utf8(struct arena *arena, struct bytes bytes, const char *label);

bool bytes_start_with(struct bytes bytes, const char *mark, size_t size);
/* Starts GMime, the first time that it is needed. */
void mime_start(void);

#endif
