/* What the writer and the reader of transcripts must agree on. */
#ifndef PBEM_TRANSCRIPT_FORMAT_H
#define PBEM_TRANSCRIPT_FORMAT_H

#include "pbem/history/transcript/transcript.h"

#define TRANSCRIPT_MARK "pbem transcript "
/* It has a space, which no seat's name can. */
#define WHOLE_COPY "of everything"

GChecksum *transcript_checksum(struct arena *arena);
/* The last line without its signature. This closes the checksum. */
const char *transcript_ending(struct arena *arena, int entries, const struct hex *head, GChecksum *checksum);

#endif
