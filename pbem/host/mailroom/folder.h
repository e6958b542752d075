/* An IMAP folder: what is in it, and each mail's bytes. Nothing on the server is moved or deleted. */
#ifndef PBEM_MAILROOM_FOLDER_H
#define PBEM_MAILROOM_FOLDER_H

#include "outside.h"

/* The most UIDs to list at once, since libcurl cuts a long reply short, or fails on it. */
enum { WINDOW = 50 };

struct folder {
    struct connection *connection;
    const char *name;
    const char *path; /* with its UIDVALIDITY, so that libcurl fails if that changes under us */
    int64_t validity;
    int64_t last_uid;
    int64_t mails;
};

struct listing {
    int64_t uid; /* 0 if the folder has no such mail */
    int64_t size;
    int64_t arrived;
};

bool folder_open(struct arena *arena, const struct mail_config *config, struct folder *folder,
                 GError **error);
/* Fills `listings`, by UID from `first`. Fails if the server counts a mail there that it does not list. */
bool folder_list(const struct folder *folder, int64_t first, int count, struct listing *listings,
                 GError **error);
/* The last of the unused UIDs that follow `uid`, as far as can be proved. */
int64_t folder_end_of_gap(const struct folder *folder, int64_t uid);

#endif
