/* Loads the tree on standard input (see write_tree.c), and prints seeded games between bots.
 * It is linked with core/ and rules/ alone, and must print the same natively and as WebAssembly. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "pbem/core/base/ascii.h"
#include "pbem/core/load/tree.h"
#include "pbem/core/orders/orders.h"
#include "pbem/rules/rulesets.h"

enum { GAMES = 2, MOST_FILES = 100000 };

static void require(bool holds, const char *complaint)
{
    if (!holds) {
        fprintf(stderr, "%s\n", complaint);
        exit(1);
    }
}

/* ---- A folding that leaves all but ASCII as it is ---- */

static const char *fold(struct arena *arena, const char *text, size_t length, bool punctuation)
{
    char *folded = arena_alloc(arena, length + 1);
    char *out = folded;
    for (const char *at = text; at < text + length; at++) {
        const bool is_word = (unsigned char)*at >= 0x80 || ascii_is_letter(*at) || ascii_is_digit(*at);
        if (is_word || (punctuation && !ascii_is_space(*at)))
            *out++ = ascii_lower(*at);
    }
    return folded;
}

static const char *spelling(struct arena *arena, const char *text, size_t length)
{
    return fold(arena, text, length, true);
}

static const char *key(struct arena *arena, const char *text, size_t length)
{
    return fold(arena, text, length, false);
}

static const struct folding ascii_folding = {.spelling = spelling, .key = key};

/* ---- Loading ---- */

static const char *read_field(struct arena *arena)
{
    struct text field = {.arena = arena};
    for (int byte = getchar(); byte; byte = getchar()) {
        require(byte != EOF, "the tree is cut short");
        text_add_bytes(&field, &(char){(char)byte}, 1);
    }
    return text_string(&field);
}

static int read_number(struct arena *arena)
{
    int number = 0;
    require(read_integer(read_field(arena), &number), "the tree lacks a number");
    return number;
}

static struct node read_node(struct arena *arena, bool in_map)
{
    struct node node = {.kind = (enum node_kind)read_number(arena)};
    node.span = node.key_span = (struct span){read_number(arena), 1, 1};
    const int children = read_number(arena);
    const char *name = read_field(arena);
    node.key = in_map ? name : NULL;
    node.text = read_field(arena);
    for (int i = 0; i < children; i++) {
        const struct node child = read_node(arena, node.kind == NODE_MAP);
        *LIST_ADD(arena, node.children) = child;
    }
    return node;
}

static const struct scenario *load(struct arena *arena)
{
    struct diagnostics diagnostics = {.arena = arena, .file = "tree"};
    struct node root = read_node(arena, false);
    const struct scenario_tree tree = {.root = &root};
    const struct ruleset *rules = tree_ruleset(&root, rulesets, &diagnostics);
    const struct scenario *scenario =
        rules ? scenario_from_tree(arena, &tree, rules, &ascii_folding, &diagnostics) : NULL;
    require(scenario, diagnostics_print(&diagnostics, false));
    return scenario;
}

/* ---- Playing ---- */

static int seat_to_write(const struct game *game)
{
    struct decision decisions[MAX_SEATS];
    const int count = game_pending(game, decisions);
    int first = 0;
    while (first < count && decisions[first].optional)
        first++;
    require(first < count, "the game waits for nobody");
    return decisions[first].seat;
}

/* The game is given what the parser makes of the bot's orders, and not the orders themselves. */
static void send_file(struct game *game, int seat, struct random *random)
{
    SCOPED_ARENA(scratch);
    const struct scenario *scenario = game->position.scenario;
    const struct orders suggested = game_suggest_with_plans(&scratch, game, seat, random);
    struct block block = {0};
    EACH (order, suggested) {
        const char *text = order_print(&scratch, scenario, order);
        const struct span span = {block.lines.count + 1, 1, text_width(text)};
        *LIST_ADD(&scratch, block.lines) = (struct line){.text = text, .span = span};
        printf("%s: %s\n", scenario->seats[seat], text);
    }
    struct diagnostics diagnostics = {.arena = &scratch, .file = "orders"};
    const struct orders parsed = block_parse(&block, scenario, seat, &diagnostics);
    require(!diagnostics.errors, diagnostics_print(&diagnostics, false));
    game_accept(game, seat, &parsed);
}

/* FNV-1a, a word at a time. */
static uint32_t checksum(const struct position *position)
{
    const uint32_t *words = position->state;
    uint32_t sum = 2166136261U;
    for (size_t i = 0; i < position->scenario->state_size / sizeof *words; i++)
        sum = (sum ^ words[i]) * 16777619U;
    return sum;
}

static void play(const struct scenario *scenario, unsigned seed)
{
    SCOPED_ARENA(arena);
    struct random random = random_start(seed, 0);
    const struct dice dice = practice_dice(&random);
    struct effects effects = {.dice = &dice};
    struct game *game = game_new(&arena, scenario, scenario->revision);
    game_run(game, &effects);
    for (int files = 0; !game_outcome(game).over; files++) {
        require(files < MOST_FILES, "the game does not end");
        send_file(game, seat_to_write(game), &random);
        game_run(game, &effects);
    }
    require(effects.orders > 0, "no order was carried out");
    printf("%s, seed %u: %ld orders, %ld rolls, winner %d, state %08" PRIx32 "\n", scenario->rules->id, seed,
           effects.orders, effects.rolls, game_outcome(game).winner, checksum(&game->position));
}

int main(void)
{
    SCOPED_ARENA(arena);
    const struct scenario *scenario = load(&arena);
    for (unsigned seed = 1; seed <= GAMES; seed++)
        play(scenario, seed);
    return 0;
}
