/* Files as people really save them, turned into one clean kind of text. */
#ifndef PBEM_IO_DECODE_H
#define PBEM_IO_DECODE_H

#include "pbem/core/base/diagnostic.h"
#include "pbem/files/io/file.h"

/* Decodes UTF-8, UTF-16, UTF-32 or Windows-1252 into NFC with \n line ends, plain spaces, and no byte
 * order marks, zero-width or control characters. NULL, with a diagnostic, if it is empty or not text.
 * Otherwise later diagnostics quote the result. */
const char *decode_text(struct diagnostics *diagnostics, const char *file, struct bytes bytes);

#endif
