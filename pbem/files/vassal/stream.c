/* From a file to the text of its commands. */
#include "reading.h"

#include <sodium.h>
#include <string.h>

#include "pbem/files/io/encoding.h"
#include "pbem/files/io/limits.h"

static const char SCRAMBLED[] = "!VCSK";

/* One item of an archive's notes on itself, or NULL. Its translations have a language. */
static const char *read_note(struct arena *arena, const struct vassal_archive *archive, const char *entry,
                             const char *tag)
{
    SCOPED_ARENA(scratch);
    struct bytes xml;
    const struct element *data =
        archive_has(archive, entry) && read_from_archive(&scratch, archive, entry, 1, &xml, NULL)
            ? xml_parse(&scratch, xml, entry, NULL)
            : NULL;
    for (int i = 0; data && i < data->children.count; i++) {
        const struct element *item = data->children.items[i];
        if (same_text(item->tag, tag) && !attribute(item, "lang", NULL))
            return arena_copy(arena, text_string(&item->text));
    }
    return NULL;
}

static bool take_out_of_archive(struct arena *arena, struct bytes *file, int most_mib, struct vassal_log *log,
                                GError **error)
{
    SCOPED_ARENA(scratch);
    const struct vassal_archive *archive = open_archive(&scratch, *file, error);
    if (!archive)
        return false;
    if (archive_has(archive, "savedGame")) {
        log->module = read_note(arena, archive, "moduledata", "name");
        log->version = read_note(arena, archive, "moduledata", "version");
        log->comment = read_note(arena, archive, "savedata", "description");
        return read_from_archive(arena, archive, "savedGame", most_mib, file, error);
    }
    if (archive_has(archive, "buildFile") || archive_has(archive, "buildFile.xml"))
        return fail(error, FAILURE_REFUSED,
                    "it is a module, not a log or a saved game\nhelp: give it with --module, or to 'pbem "
                    "vassal import'");
    return fail(error, FAILURE_REFUSED,
                "it is a zip archive with no savedGame in it\nhelp: if it holds logs, unzip it");
}

/* After the header come a key and then each byte XOR that key, all in hex. */
static bool unscramble(char *text, size_t *size, GError **error)
{
    const char *digits = text + strlen(SCRAMBLED);
    size_t count = *size - strlen(SCRAMBLED);
    while (count && g_ascii_isspace(digits[count - 1]))
        count--;
    if (count < 2 || count % 2)
        return fail(error, FAILURE_REFUSED, "it is cut off in the middle of a byte");
    int values[UCHAR_MAX + 1];
    for (int digit = 0; digit <= UCHAR_MAX; digit++)
        values[digit] = g_ascii_xdigit_value((char)digit);
    unsigned key = 0;
    for (size_t i = 0; i < count / 2; i++) {
        const int high = values[(unsigned char)digits[2 * i]];
        const int low = values[(unsigned char)digits[2 * i + 1]];
        if (high < 0 || low < 0)
            return fail(error, FAILURE_REFUSED, "it is damaged: near byte %zu it has what is not a hex digit",
                        strlen(SCRAMBLED) + 2 * i);
        if (i)
            text[i - 1] = (char)((unsigned)(high * 16 + low) ^ key);
        else
            key = (unsigned)(high * 16 + low);
    }
    *size = count / 2 - 1;
    text[*size] = '\0';
    return true;
}

/* The name of a packing that pbem does not know, or NULL. */
static const char *other_packing(struct arena *arena, struct bytes stream)
{
    size_t length = *stream.data == '!';
    while (length < strlen(SCRAMBLED) && g_ascii_isupper(stream.data[length]))
        length++;
    if (bytes_start_with(stream,
                         "\xFD"
                         "7zXZ",
                         5))
        return "XZ";
    if (bytes_start_with(stream, "VOBS", 4))
        return "VOBS";
    return *stream.data == '!' && length == strlen(SCRAMBLED) ? arena_copy_bytes(arena, stream.data, length)
                                                              : NULL;
}

/* BLAKE2, as the quickest hash at hand: a position has megabytes. */
static const char *digest_of(struct arena *arena, struct bytes text)
{
    unsigned char hash[crypto_generichash_BYTES];
    if (sodium_init() < 0)
        g_error("libsodium cannot start");
    crypto_generichash(hash, sizeof hash, (const unsigned char *)text.data, text.size, NULL, 0);
    return sodium_bin2hex(arena_alloc(arena, 2 * sizeof hash + 1), 2 * sizeof hash + 1, hash, sizeof hash);
}

char *unpack_commands(struct arena *arena, struct bytes file, int most_mib, struct vassal_log *log,
                      GError **error)
{
    if (is_archive(file)) {
        if (!take_out_of_archive(arena, &file, most_mib, log, error))
            return NULL;
    } else {
        file.data = arena_copy_bytes(arena, file.data, file.size);
    }
    char *text = (char *)file.data;
    const bool scrambled = bytes_start_with(file, SCRAMBLED, strlen(SCRAMBLED));
    const char *packing = scrambled ? NULL : other_packing(arena, file);
    if (packing)
        fail(error, FAILURE_REFUSED,
             "it is packed as %s, which pbem does not know\nhelp: it reads what VASSAL saves up to version "
             "3.7",
             packing);
    else if (!file.size)
        fail(error, FAILURE_REFUSED, "it is empty");
    if (packing || !file.size || (scrambled && !unscramble(text, &file.size, error)))
        return NULL;
    for (char *nul = text; (nul = memchr(nul, '\0', file.size - (size_t)(nul - text)));)
        *nul = ' ';
    log->digest = digest_of(arena, file);
    return text;
}
