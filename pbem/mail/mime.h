#ifndef PBEM_MAIL_MIME_H
#define PBEM_MAIL_MIME_H

#include <gmime/gmime.h>

#include "pbem/incoming.h"
#include "pbem/mail.h"

#define TOO_MANY_PARTS "this mail has too many parts: the limit is 1,000"

/* Starts GMime, the first time that it is needed. */
void mime_start(void);

/* NULL if the bytes are no mail. The arena owns the result. */
GMimeMessage *mime_parse(struct arena *arena, struct bytes message);
/* A whole message with CRLF line ends. */
struct bytes mime_printed(struct arena *arena, GMimeMessage *message);

/* Fills in the body and the texts, or else the fault. */
void read_texts(struct arena *arena, GMimeObject *top, text_test *is_wanted, struct incoming *mail);
/* Fills in what marks automatic mail and bounces. */
void read_automatic(struct arena *arena, GMimeMessage *message, struct bytes raw, struct incoming *mail);
/* The text of an HTML page, with "> " before what it quotes. NULL if it is too tangled to read. */
const char *html_to_text(struct arena *arena, const char *html);

#endif
