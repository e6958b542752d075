/* Mends misspelt words and leaves out idle ones and chat, where just one way of doing so gives orders that
 * the rules accept. */
#include "pbem/core/wording/wording.h"

#include <limits.h>
#include <string.h>

#include "gist.h"
#include "index.h"
#include "mistakes.h"
#include "omissions.h"
#include "pbem/core/base/ascii.h"
#include "remedies.h"

enum { MOST_SLIPS = 4, MOST_MENDINGS = 48, MOST_REMEDIED = 6, SHORTEST_CONTRACTION = 3 };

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

/* What may have been "don't" is not mended into anything else. */
static bool near_a_negation(const struct sentence *sentence, const char *key)
{
    struct words negations = {0};
    for (const struct word *word = next_word(NULL); word; word = next_word(word))
        negations =
            word->kind == WORD_BARRED ? words_split(sentence->arena, word->spellings, '|') : negations;
    const struct words near = slips_for(sentence->arena, key, &negations);
    EACH (word, near) {
        if (**word == *key)
            return true;
    }
    return false;
}

/* Any name or word of doubt is near some filler, and Finn would be "fin". */
static bool is_worth_mending_to(const struct sentence *sentence, const char *key)
{
    static const enum word_kind idle[] = {WORD_FILLER,  WORD_HEADLINE, WORD_ASIDE,   WORD_THEN,
                                          WORD_PRONOUN, WORD_ENDING,   WORD_MEASURE, WORD_UNIT};
    struct sentence alone = sentence_start(sentence->arena, sentence->scenario, sentence->seat, key, 1);
    bool is_idle = tier_in("resign,agree", key) != NONE;
    for (int i = 0; i < COUNT_OF(idle); i++)
        is_idle |= phrase_of_kind(&alone, 0, idle[i]) && !phrase_of_kind(&alone, 0, WORD_NAME) &&
                   !phrase_of_kind(&alone, 0, WORD_VERB);
    return !is_idle || same_text(key, "done");
}

static struct words words_meant(const struct sentence *sentence, const struct words *known, int token)
{
    const char *key = sentence->tokens.items[token].key;
    const struct words near =
        near_a_negation(sentence, key) ? (struct words){0} : slips_for(sentence->arena, key, known);
    struct words meant = {0};
    EACH (word, near) {
        /* These would make free text of the rest of the line. */
        if (token && tier_in("cut,say,seal,note", *word) != NONE)
            continue;
        if (!words_have(&meant, *word) && is_worth_mending_to(sentence, *word))
            words_add(sentence->arena, &meant, *word);
    }
    return meant;
}

/* "Gds", "LeM" and "G'bergen" keep a name's first letter, and some others in their order. */
static struct words names_contracted(const struct sentence *sentence, const struct token *word)
{
    struct words names = {0};
    if (strlen(word->key) < SHORTEST_CONTRACTION ||
        (strpbrk(word->key, "aeiouy") && ascii_lower(*word->start) == *word->start) ||
        strpbrk(word->key, ASCII_DIGITS))
        return names;
    EACH (name, sentence->scenario->names) {
        const char *key =
            ascii_lower(*name->text) == *word->key
                ? grammar_key(sentence->arena, sentence->scenario, name->text, strlen(name->text))
                : "";
        const bool is_marked = !strpbrk(word->key + 1, "aeiouy") ||
                               memchr(word->start, '\'', strlen(word->key)) ||
                               ascii_lower(word->start[2]) != word->start[2];
        if (is_contraction(word->key, key) && is_marked && !words_have(&names, key))
            words_add(sentence->arena, &names, key);
    }
    return names;
}

struct finder {
    struct arena *arena;
    struct words known;
    struct words names;
    struct slips slips;
};

static void find_in_sentence(struct finder *finder, struct sentence *sentence, int line, int first, int end)
{
    struct arena *arena = finder->arena;
    const int remark = is_aside(sentence, first, end) ? first : start_of_remark(sentence, first, end);
    for (int token = next_unknown_word(sentence, first); token < remark && finder->slips.count <= MOST_SLIPS;
         token = next_unknown_word(sentence, token + 1)) {
        const struct token *word = &sentence->tokens.items[token];
        const char *key = word->key;
        struct words meant = words_have(&finder->known, key) || !key[strspn(key, ASCII_DIGITS)]
                                 ? (struct words){0}
                                 : words_meant(sentence, &finder->known, token);
        const struct words contracted = names_contracted(sentence, word);
        meant = contracted.count && !near_a_negation(sentence, key) ? contracted : meant;
        if (may_be_left_out(sentence, token) && !words_have(&finder->known, key) &&
            !slips_for(arena, key, &finder->names).count && !near_a_negation(sentence, key))
            words_add(arena, &meant, "");
        if (meant.count)
            *LIST_ADD(arena, finder->slips) = (struct slip){line, *word, meant};
    }
    if (remark < end) {
        struct slip *slip = LIST_ADD(arena, finder->slips);
        *slip = (struct slip){
            line,
            {.start = sentence->tokens.items[remark].start, .end = sentence->tokens.items[end - 1].end},
            {0}};
        words_add(arena, &slip->meant, "");
    }
}

static struct slips find_slips(struct arena *arena, const struct block *block,
                               const struct scenario *scenario, int seat, const struct diagnostics *mistakes)
{
    struct finder finder = {arena, lexicon_words(arena, scenario, seat), name_words(arena, scenario, seat),
                            .slips = {0}};
    for (int i = 0, lines = 0; i < block->lines.count && lines <= MOST_SLIPS; i++) {
        if (!diagnostics_touch(mistakes, mistakes->list.count, block->lines.items[i].span.line))
            continue;
        lines++;
        struct sentence sentence = sentence_start(arena, scenario, seat, block->lines.items[i].text, 1);
        for (int first = 0, end = 1; end <= sentence.tokens.count; end++) {
            if (end == sentence.tokens.count || starts_sentence(&sentence, end)) {
                find_in_sentence(&finder, &sentence, i, first, end);
                first = end;
            }
        }
    }
    return finder.slips;
}

/* Mending number 0 changes nothing. Returns how much it has changed: more for a word left out than for one
 * put right. */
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
        changed += !choice ? 0 : *slip->meant.items[choice - 1] ? 2 : 3;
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

/* To do nothing is no repair of an order to do something. */
static bool has_a_deed(const struct scenario *scenario, const struct orders *orders)
{
    EACH (order, *orders) {
        if (order->verb < MAX_VERBS && !ends_decision(scenario, order->verb))
            return true;
    }
    return false;
}

static bool mend_slips(struct arena *arena, const struct block *block, const struct game *game, int seat,
                       struct orders *orders)
{
    const struct scenario *scenario = game->position.scenario;
    SCOPED_ARENA(scratch);
    struct diagnostics mistakes = {.arena = &scratch};
    *orders = block_read(block, game, seat, &mistakes);
    const struct diagnostics reading = mistakes;
    if (!mistakes.errors)
        game_judge(game, seat, orders, block->end, &mistakes);
    const bool had_a_deed = has_a_deed(scenario, orders);
    if (mistakes.errors && apply_remedies(arena, game, seat, &reading, orders) &&
        (!had_a_deed || has_a_deed(scenario, orders)))
        return true;
    *orders = (struct orders){0};
    const struct slips slips = find_slips(&scratch, block, scenario, seat, &reading);
    int mendings = slips.count <= MOST_SLIPS;
    EACH (slip, slips)
        mendings = lesser(mendings * (lesser(slip->meant.count, MOST_MENDINGS) + 1), MOST_MENDINGS + 1);
    int fewest = INT_MAX;
    bool is_clear = false;
    for (int mending = 1; mendings <= MOST_MENDINGS && mending < mendings; mending++) {
        SCOPED_ARENA(trial);
        struct block mended = *block;
        struct diagnostics left = {.arena = &trial};
        int changed = mend(&trial, &mended, &slips, mending);
        struct orders read = changed <= fewest ? block_read(&mended, game, seat, &left) : (struct orders){0};
        const struct diagnostics in_reading = left;
        if (read.count && !left.errors)
            game_judge(game, seat, &read, block->end, &left);
        /* Words that need no remedy as well are the likelier. */
        changed += left.errors > 0;
        if (!read.count || changed > fewest || (had_a_deed && !has_a_deed(scenario, &read)) ||
            (left.errors &&
             (mendings > MOST_REMEDIED || !apply_remedies(&trial, game, seat, &in_reading, &read))))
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

bool block_mend(struct arena *arena, const struct block *block, const struct game *game, int seat,
                struct repair *repair)
{
    *repair = (struct repair){0};
    if (block->lines.count > MOST_WORDED_LINES || seat >= MAX_SEATS || game_outcome(game).over)
        return false;
    if (mend_slips(arena, block, game, seat, &repair->orders))
        return true;
    SCOPED_ARENA(scratch);
    const struct gist gist = block_gist(&scratch, block, game, seat);
    if (!gist.left_out.count)
        return false;
    EACH (words, gist.left_out)
        words_add(arena, &repair->left_out, arena_copy(arena, *words));
    struct diagnostics mistakes = {.arena = &scratch};
    const struct orders read = block_read(&gist.block, game, seat, &mistakes);
    if (!mistakes.errors)
        game_judge(game, seat, &read, block->end, &mistakes);
    repair->orders = (struct orders){0};
    for (int i = 0; !mistakes.errors && i < read.count; i++)
        orders_add(arena, &repair->orders, &read.items[i]);
    return (!mistakes.errors || mend_slips(arena, &gist.block, game, seat, &repair->orders)) &&
           has_a_deed(game->position.scenario, &repair->orders);
}
