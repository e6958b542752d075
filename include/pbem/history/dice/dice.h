/* Dice version 1 (docs/dice.md), and the hashes and signatures that prove them. */
#ifndef PBEM_DICE_H
#define PBEM_DICE_H

#include <stdint.h>

#include "pbem/core/base/text.h"

enum {
    DICE_VERSION = 1,
    DIGITS_PER_DIE = 12,
    HASH_DIGITS = 64,
    SALT_DIGITS = 32,
    SIGNATURE_DIGITS = 128,
    SHORTEST_CUT = 8
};

/* 64 lower-case hex digits: a hash, a seed, a seal or a key. */
struct hex {
    char digits[HASH_DIGITS + 1];
};

struct hex sha256_bytes(const void *bytes, size_t size);
struct hex sha256_text(const char *text);
/* Whether `text` is exactly this many lower-case hex digits. */
bool is_hex(const char *text, size_t digits);
/* False, leaving `hex` alone, unless `text` is 64 such digits. */
bool hex_read(const char *text, struct hex *hex);
/* Up to 64 digits from the operating system. */
struct hex random_hex(size_t digits);

/* Seed number `k` of a practice game. */
struct hex practice_seed(const char *text, int k);
/* A player's words as the formula takes them. */
const char *cut_normalise(struct arena *arena, const char *words);
/* The text whose hash gives die `index` of a throw. */
const char *die_text(struct arena *arena, const char *seed, const char *cut, int index);
int die_face(const char *seed, const char *cut, int index, int sides);

/* Ed25519. A secret key is the 32 bytes from which the pair is made. */
struct hex public_key_of(const struct hex *secret_key);
const char *sign_text(struct arena *arena, const struct hex *secret_key, const char *text);
bool signature_holds(const char *public_key, const char *text, const char *signature);

#endif
