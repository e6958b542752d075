/* Addresses and MIME. */
#ifndef PBEM_MAIL_H
#define PBEM_MAIL_H

#include "pbem/journal.h"

/* Reads one address, bare or as "Name <address>". */
bool address_parse(struct arena *arena, const char *text, struct address *address, GError **error);

struct letter {
    const struct mail *mail;
    struct address from;
    const char *root;  /* a Message-ID that stands for the game, under which all its mails are threaded */
    const char *first; /* that of the game's first mail to this viewer */
    const char *game;
    const char *text;
};

/* A whole message with CRLF line ends, marked as a draft. */
struct bytes letter_compose(struct arena *arena, const struct letter *letter);

/* The decoded text parts of a saved mail, at any depth. None if the bytes are not a mail. */
struct words mail_texts(struct arena *arena, struct bytes message);

#endif
