/* Mends misspelt words, where just one way of doing so gives orders that the rules accept. */
#include "pbem/core/wording/wording.h"

#include <string.h>

#include "mistakes.h"
#include "pbem/core/base/ascii.h"

enum { MOST_SLIPS = 4, MOST_MENDINGS = 32 };

static const char SIGNS[] = ".!?~*()\"-/";

struct slip {
    int line; /* its place in the block */
    struct token token;
    struct words meant;
};

struct slips {
    struct slip *items;
    int count;
    int capacity;
};

static bool has_word(const struct words *words, const char *key)
{
    EACH (word, *words) {
        if (same_text(*word, key))
            return true;
    }
    return false;
}

/* What may have been "don't" is not mended into anything else. */
static struct words words_meant(const struct sentence *sentence, const struct words *known, const char *key)
{
    const struct words near = slips_for(sentence->arena, key, known);
    struct words meant = {0};
    EACH (word, near) {
        struct sentence alone = sentence_start(sentence->arena, sentence->scenario, sentence->seat, *word, 1);
        if (phrase_of_kind(&alone, 0, WORD_BARRED) && !has_word(&meant, *word) && (*word)[0] == key[0])
            return (struct words){0};
        if (!has_word(&meant, *word))
            words_add(sentence->arena, &meant, *word);
    }
    return meant;
}

static struct slips find_slips(struct arena *arena, const struct block *block,
                               const struct scenario *scenario, int seat, const struct diagnostics *mistakes)
{
    const struct words known = lexicon_words(arena, scenario, seat);
    struct slips slips = {0};
    for (int i = 0, lines = 0; i < block->lines.count && lines <= MOST_SLIPS; i++) {
        if (!diagnostics_touch(mistakes, mistakes->list.count, block->lines.items[i].span.line))
            continue;
        lines++;
        struct sentence sentence = sentence_start(arena, scenario, seat, block->lines.items[i].text, 1);
        for (int token = next_unknown_word(&sentence, 0);
             token < sentence.tokens.count && slips.count <= MOST_SLIPS;
             token = next_unknown_word(&sentence, token + 1)) {
            const char *key = sentence.tokens.items[token].key;
            const struct words meant = has_word(&known, key) || !key[strspn(key, ASCII_DIGITS)]
                                           ? (struct words){0}
                                           : words_meant(&sentence, &known, key);
            if (meant.count)
                *LIST_ADD(arena, slips) = (struct slip){i, sentence.tokens.items[token], meant};
        }
    }
    return slips;
}

/* Mending number 0 changes nothing. Returns how many words it has changed. */
static int mend(struct arena *arena, struct block *block, const struct slips *slips, int mending)
{
    const struct line *lines = block->lines.items;
    block->lines.items = arena_copy_bytes(arena, lines, sizeof *lines * (size_t)block->lines.count);
    int changed = 0;
    for (int i = slips->count - 1; i >= 0; i--) {
        const struct slip *slip = &slips->items[i];
        const int choice = mending % (slip->meant.count + 1);
        mending /= slip->meant.count + 1;
        const char **text = &block->lines.items[slip->line].text;
        const char *start = slip->token.start + strspn(slip->token.start, SIGNS);
        const char *end = slip->token.end;
        while (end > start && strchr(SIGNS, end[-1]))
            end--;
        if (choice)
            *text = arena_format(arena, "%.*s%s%s", (int)(start - lines[slip->line].text), *text,
                                 slip->meant.items[choice - 1], *text + (end - lines[slip->line].text));
        changed += choice > 0;
    }
    return changed;
}

static const char *printed(struct arena *arena, const struct scenario *scenario, const struct orders *orders)
{
    struct text text = {.arena = arena};
    EACH (order, *orders)
        text_format(&text, "%s\n", order_print(arena, scenario, order));
    return text_string(&text);
}

bool block_mend(struct arena *arena, const struct block *block, const struct game *game, int seat,
                struct orders *orders)
{
    const struct scenario *scenario = game->position.scenario;
    if (block->lines.count > MOST_WORDED_LINES || seat >= MAX_SEATS || game_outcome(game).over)
        return false;
    SCOPED_ARENA(scratch);
    struct diagnostics mistakes = {.arena = &scratch};
    block_read(block, game, seat, &mistakes);
    const struct slips slips =
        mistakes.errors ? find_slips(&scratch, block, scenario, seat, &mistakes) : (struct slips){0};
    int mendings = slips.count <= MOST_SLIPS;
    EACH (slip, slips)
        mendings = lesser(mendings * (lesser(slip->meant.count, MOST_MENDINGS) + 1), MOST_MENDINGS + 1);
    int fewest = MOST_SLIPS + 1;
    bool is_clear = false;
    for (int mending = 1; mendings <= MOST_MENDINGS && mending < mendings; mending++) {
        SCOPED_ARENA(trial);
        struct block mended = *block;
        struct diagnostics left = {.arena = &trial};
        const int changed = mend(&trial, &mended, &slips, mending);
        const struct orders read =
            changed <= fewest ? block_read(&mended, game, seat, &left) : (struct orders){0};
        if (read.count && !left.errors)
            game_judge(game, seat, &read, block->end, &left);
        if (!read.count || left.errors)
            continue;
        is_clear = changed < fewest || (is_clear && same_text(printed(&trial, scenario, &read),
                                                              printed(&trial, scenario, orders)));
        if (changed < fewest) {
            *orders = (struct orders){0};
            EACH (order, read)
                orders_add(arena, orders, order);
        }
        fewest = changed;
    }
    return is_clear;
}
