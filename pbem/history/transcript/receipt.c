#include "pbem/history/transcript/receipt.h"

#include <string.h>

#include "pbem/files/reply/blocks.h"

static const char *signed_text(struct arena *arena, const struct receipt *receipt)
{
    return arena_format(arena, "pbem receipt 1 %s %d %s %s %d %s%s%s", receipt->game, receipt->entry,
                        receipt->hash, receipt->viewer, receipt->form, receipt->seal,
                        receipt->refused ? " refused " : "", receipt->refused ? receipt->refused : "");
}

struct receipt receipt_issue(struct arena *arena, const struct match *match, int viewer,
                             const struct hex *secret_key)
{
    struct receipt receipt = {
        .game = match->terms.name,
        .entry = match->entries,
        .hash = arena_copy(arena, match->head.digits),
        .viewer = viewer_name(match->terms.scenario, viewer),
        .form = viewer < MAX_SEATS ? match->forms[viewer] : 0,
        .seal = arena_copy(arena, match->seal.digits),
        .key = arena_copy(arena, match->terms.key.digits),
    };
    receipt.signature = sign_text(arena, secret_key, signed_text(arena, &receipt));
    return receipt;
}

struct receipt receipt_for_refusal(struct arena *arena, const struct match *match, int seat,
                                   const char *lines, const struct hex *secret_key)
{
    struct receipt receipt = receipt_issue(arena, match, seat, secret_key);
    receipt.refused = arena_copy(arena, sha256_text(lines).digits);
    receipt.signature = sign_text(arena, secret_key, signed_text(arena, &receipt));
    return receipt;
}

const char *receipt_print(struct arena *arena, const struct receipt *receipt)
{
    struct text out = {.arena = arena};
    text_format(&out, "   BEGIN RECEIPT\n   game %s entry %d seat %s form %d\n", receipt->game,
                receipt->entry, receipt->viewer, receipt->form);
    text_format(&out, "   hash %s\n   seal %s\n   key  %s\n", receipt->hash, receipt->seal, receipt->key);
    text_format(&out, "   sig  %.*s\n   sig  %s\n", HASH_DIGITS, receipt->signature,
                receipt->signature + HASH_DIGITS);
    if (receipt->refused)
        text_format(&out, "   refused\n        %s\n", receipt->refused);
    text_add(&out, "   END RECEIPT");
    return text_string(&out);
}

bool receipt_is_signed(const struct receipt *receipt)
{
    SCOPED_ARENA(scratch);
    return signature_holds(receipt->key, signed_text(&scratch, receipt), receipt->signature);
}

struct word {
    const char *text;
    int line;
};

struct word_list {
    struct word *items;
    int count;
    int capacity;
};

static struct word_list split_words(struct arena *arena, const char *text)
{
    struct word_list words = {0};
    const struct words lines = words_split(arena, text, '\n');
    for (int i = 0; i < lines.count; i++) {
        struct line line;
        if (!line_read(arena, lines.items[i], strlen(lines.items[i]), i + 1, &line))
            continue;
        for (const char *at = line.text; *at; at += strspn(at, " \t")) {
            const size_t length = strcspn(at, " \t");
            *LIST_ADD(arena, words) = (struct word){arena_copy_bytes(arena, at, length), i + 1};
            at += length;
        }
    }
    return words;
}

static bool read_receipt(struct arena *arena, const struct word *words, int count, struct receipt *receipt)
{
    enum { GAME, ENTRY, SEAT, FORM, HASH, SEAL, KEY, FIRST_HALF, SECOND_HALF, FIELDS };
    static const char *const labels[FIELDS] = {"game", "entry", "seat", "form", "hash",
                                               "seal", "key",   "sig",  "sig"};
    const char *values[FIELDS];
    if (count < FIELDS * 2)
        return false;
    for (int field = 0; field < FIELDS; field++, words += 2) {
        values[field] = arena_copy(arena, words[1].text);
        if (!same_text(words[0].text, labels[field]) ||
            (field >= HASH && !is_hex(values[field], HASH_DIGITS)))
            return false;
    }
    if (count >= FIELDS * 2 + 2 && same_text(words[0].text, "refused"))
        receipt->refused = arena_copy(arena, words[1].text);
    receipt->game = values[GAME];
    receipt->viewer = values[SEAT];
    receipt->hash = values[HASH];
    receipt->seal = values[SEAL];
    receipt->key = values[KEY];
    receipt->signature = arena_format(arena, "%s%s", values[FIRST_HALF], values[SECOND_HALF]);
    return read_integer(values[ENTRY], &receipt->entry) && read_integer(values[FORM], &receipt->form);
}

void receipts_find(const char *text, struct receipts *receipts, struct diagnostics *diagnostics)
{
    SCOPED_ARENA(scratch);
    const struct word_list words = split_words(&scratch, text);
    for (int i = 0; i + 1 < words.count; i++) {
        const struct word *word = &words.items[i];
        const bool starts_line = i == 0 || word[-1].line != word->line;
        if (!starts_line || !same_text(word[0].text, "BEGIN") || !same_text(word[1].text, "RECEIPT"))
            continue;
        struct receipt receipt = {.file = diagnostics->file, .line = word->line};
        if (read_receipt(diagnostics->arena, word + 2, words.count - i - 2, &receipt))
            *LIST_ADD(diagnostics->arena, *receipts) = receipt;
        else
            diagnose(diagnostics, (struct span){.line = word->line}, "this receipt is damaged or incomplete");
    }
}
