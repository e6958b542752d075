/* Receipts: the host's signature on what a report showed (docs/formats.md). */
#ifndef PBEM_RECEIPT_H
#define PBEM_RECEIPT_H

#include "pbem/history/entries/match.h"

struct receipt {
    const char *game;
    int entry;
    const char *hash;
    const char *viewer; /* a seat, "spectator" or "umpire" */
    int form;           /* 0 for those two */
    const char *seal;
    const char *refused; /* in a refusal's receipt, the hash of the lines that were refused; else NULL */
    const char *key;
    const char *signature;
    const char *file; /* where one that was read was found */
    int line;
};

struct receipts {
    struct receipt *items;
    int count;
    int capacity;
};

/* For the match's last entry. */
struct receipt receipt_issue(struct arena *arena, const struct match *match, int viewer,
                             const struct hex *secret_key);
/* The same, owning that these lines were refused. */
struct receipt receipt_for_refusal(struct arena *arena, const struct match *match, int seat,
                                   const char *lines, const struct hex *secret_key);
/* Lines narrow enough for mail, the last without a line end. */
const char *receipt_print(struct arena *arena, const struct receipt *receipt);
/* Adds every receipt in decoded text, however it is quoted or wrapped. A damaged one is a mistake. */
void receipts_find(const char *text, struct receipts *receipts, struct diagnostics *diagnostics);
/* Whether it bears the signature of the key that it names. */
bool receipt_is_signed(const struct receipt *receipt);

#endif
