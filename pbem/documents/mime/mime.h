#ifndef PBEM_MIME_H
#define PBEM_MIME_H

#include <gmime/gmime.h>

#include "pbem/documents/mime/incoming.h"
#include "pbem/documents/mime/mail.h"
#include "pbem/files/io/encoding.h"
#include "pbem/files/io/pattern.h"

#define TOO_MANY_PARTS "this mail has too many parts: the limit is 1,000"

/* NULL if the bytes are no mail. The arena owns the result. */
GMimeMessage *mime_parse(struct arena *arena, struct bytes message);
/* A whole message with CRLF line ends. */
struct bytes mime_printed(struct arena *arena, GMimeMessage *message);

/* Fills in the body and the texts, or else the fault. */
void read_texts(struct arena *arena, GMimeObject *top, text_test *is_wanted, struct incoming *mail);
/* Fills in what marks automatic mail and bounces. */
void read_automatic(struct arena *arena, GMimeMessage *message, struct bytes raw, struct incoming *mail);
/* The text of an HTML page, with "> " before what it quotes. NULL if it is too tangled to read in
 * the processor time that is left, which it lessens. All of a mail's pages share HTML_MICROSECONDS. */
enum { HTML_MICROSECONDS = 700 * 1000 };
const char *html_to_text(struct arena *arena, const char *html, long *microseconds);

/* A part's bytes, with its transfer encoding undone. */
struct bytes mime_content(struct arena *arena, GMimePart *part);
bool has_type(GMimeObject *part, const char *type, const char *subtype);
/* Whether a name is that of a VASSAL file, which older releases save as text. NULL is not. */
bool is_saved_board(const char *name);
/* Whether a part is a word processor's file. `name` may be NULL. */
bool is_word_processors(GMimeObject *part, const char *name);
/* Fills in the files, the documents and what is unread. Signatures and our own maps are none of those. */
void read_files(struct arena *arena, GMimeObject *top, struct incoming *mail);

#endif
