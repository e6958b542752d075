#include "pbem/history/dice/dice.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

static void start_sodium(void)
{
    if (sodium_init() < 0)
        abort();
}

static struct hex to_hex(const unsigned char *bytes, size_t size)
{
    struct hex hex = {{0}};
    sodium_bin2hex(hex.digits, sizeof hex.digits, bytes, size);
    return hex;
}

static bool from_hex(const char *text, unsigned char *bytes, size_t size)
{
    return is_hex(text, size * 2) && sodium_hex2bin(bytes, size, text, size * 2, NULL, NULL, NULL) == 0;
}

struct hex sha256_bytes(const void *bytes, size_t size)
{
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, bytes, size);
    return to_hex(hash, sizeof hash);
}

struct hex sha256_text(const char *text)
{
    return sha256_bytes(text, strlen(text));
}

bool is_hex(const char *text, size_t digits)
{
    return text && strspn(text, "0123456789abcdef") == digits && !text[digits];
}

bool hex_read(const char *text, struct hex *hex)
{
    if (!is_hex(text, HASH_DIGITS))
        return false;
    memcpy(hex->digits, text, sizeof hex->digits);
    return true;
}

struct hex random_hex(size_t digits)
{
    unsigned char bytes[HASH_DIGITS / 2];
    assert(digits <= HASH_DIGITS && digits % 2 == 0);
    start_sodium();
    randombytes_buf(bytes, digits / 2);
    return to_hex(bytes, digits / 2);
}

struct key_pair {
    unsigned char public_key[crypto_sign_PUBLICKEYBYTES];
    unsigned char secret_key[crypto_sign_SECRETKEYBYTES];
};

static struct key_pair key_pair_of(const struct hex *secret_key)
{
    unsigned char seed[crypto_sign_SEEDBYTES] = {0};
    struct key_pair pair;
    start_sodium();
    from_hex(secret_key->digits, seed, sizeof seed);
    crypto_sign_seed_keypair(pair.public_key, pair.secret_key, seed);
    return pair;
}

struct hex public_key_of(const struct hex *secret_key)
{
    const struct key_pair pair = key_pair_of(secret_key);
    return to_hex(pair.public_key, sizeof pair.public_key);
}

const char *sign_text(struct arena *arena, const struct hex *secret_key, const char *text)
{
    const struct key_pair pair = key_pair_of(secret_key);
    unsigned char signature[crypto_sign_BYTES];
    crypto_sign_detached(signature, NULL, (const unsigned char *)text, strlen(text), pair.secret_key);
    return sodium_bin2hex(arena_alloc(arena, SIGNATURE_DIGITS + 1), SIGNATURE_DIGITS + 1, signature,
                          sizeof signature);
}

bool signature_holds(const char *public_key, const char *text, const char *signature)
{
    unsigned char key[crypto_sign_PUBLICKEYBYTES];
    unsigned char bytes[crypto_sign_BYTES];
    start_sodium();
    return from_hex(public_key, key, sizeof key) && from_hex(signature, bytes, sizeof bytes) &&
           crypto_sign_verify_detached(bytes, (const unsigned char *)text, strlen(text), key) == 0;
}
