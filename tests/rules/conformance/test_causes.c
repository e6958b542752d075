/* Every roll names the order or plan that caused it.
 *
 * The audit works from the words of entries and each ruleset's `causes`. The oracle here uses neither: it
 * plays the orders again one at a time, and sees on the true board what each of them changed. */
#include "support/check.h"
#include "support/practice.h"

#include <string.h>

#include "pbem/core/orders/orders.h"
#include "pbem/documents/report/audit.h"

enum { ROLLS_WANTED = 1000, MOST_GAMES = 6, MOST_ENTRIES = 60 };

/* From the rules pages. A die is owed to the last order of its round that starts with one of `words`, and
 * that touched all of `facts`. The first row that finds one holds; with none, the rules alone call for it. */
static const struct reason {
    const char *ruleset;
    const char *rolls;
    const char *fight; /* the kind of fight that the die is in, whose facts are then meant; or NULL */
    const char *words;
    const char *facts;
} reasons[] = {
    {"belgium-1914", "discipline", NULL, "activate", "army"},
    {"belgium-1914", "fire", NULL, "move attack", "unit place"},
    {"belgium-1914", "fire garde-value garde-fire fort-fire", NULL, "move attack fire", "place"},
    {"belgium-1940", "air-fire guns", NULL, "fly", "unit place"},
    {"belgium-1940", "round", NULL, "move attack blitz pursue", "unit place"},
    {"belgium-1940", "round", NULL, "move attack blitz pursue", "seat place"},
    {"brandywine", "turn-order", NULL, "go", "seat"},
    {"brandywine", "bombardment", NULL, "bombard", "unit"},
    {"brandywine", "light-fire", NULL, "fire", "unit"},
    {"brandywine", "return-fire", NULL, "fire", "victim"},
    {"brandywine", "throw", NULL, "attack move march", "contact"},
    {"grand-tactical", "gunfire cover general", "bombardment", "fire", "unit target"},
    {"grand-tactical", "skirmish cover", NULL, "skirmish", "unit target"},
    {"grand-tactical", "form-square", NULL, "form", "seat"},
    {"grand-tactical", "fight general", "combat", "attack", "unit target"},
    {"tablecloth", "hit-die reaction", "fire", "fire", "unit target"},
    {"tablecloth", "hit-die reaction melee-die", "melee", "charge attack", "attacker"},
    {"tablecloth", "journey-die", NULL, "send", "unit"},
    {"open-table", "roll", NULL, "roll if reroll secretly", "seat"},
    {"open-table", "combat return-fire fire", NULL, "attack", "unit"},
    {"open-table", "draw", NULL, "draw turn take look", "seat"},
    {"open-table", "recruit", NULL, "recruit", "seat"},
};

static const char *const FIGHTS = "bombardment exchange combat fire melee";

struct deed {
    int entry;
    const char *seat;
    const char *text;
    int plan;  /* that it came from, or 0 */
    int round; /* in which it counts */
    json_t *touched;
};

struct oracle {
    struct arena *arena;
    const struct scenario *scenario;
    struct game *game;
    const json_t *rolls; /* the audit's, in the order of play */
    size_t rolled;
    size_t checked;
    LIST(struct deed) deeds;
    int plans[MAX_SEATS];
    int round;
    const char *fight;
    const json_t *fight_facts;
    int ordered;
    int planned;
};

static bool has_word(const char *words, const char *word)
{
    g_auto(GStrv) list = g_strsplit(words, " ", 0);
    return g_strv_contains((const char *const *)list, word);
}

static bool is_ruleset(const struct oracle *oracle, const char *id)
{
    return same_text(oracle->scenario->rules->id, id);
}

/* The events after which earlier orders call for no more dice. */
static bool starts_a_round(const struct oracle *oracle, const struct event_type *type)
{
    return type->role == EVENT_TURN || has_word("half-turn phase", type->name) ||
           (is_ruleset(oracle, "belgium-1914") && has_word("activation cavalry", type->name));
}

/* ---- What the audit should say ---- */

static bool fits(const struct deed *deed, const struct reason *reason, const json_t *facts,
                 const json_t *roll)
{
    g_autofree char *first_word = g_strndup(deed->text, strcspn(deed->text, " "));
    g_auto(GStrv) fields = g_strsplit(reason->facts, " ", 0);
    bool all = has_word(reason->words, first_word);
    for (char **field = fields; *field && all; field++) {
        const char *name =
            json_text_at(facts, *field) ? json_text_at(facts, *field) : json_text_at(roll, *field);
        g_autofree char *contact =
            g_strconcat("", json_text_at(facts, "unit"), " touches ", json_text_at(facts, "target"), NULL);
        name = same_text(*field, "contact") ? contact : name;
        all = name && json_object_get(deed->touched, name);
    }
    return all;
}

static const struct deed *expected_cause(const struct oracle *oracle, const json_t *roll)
{
    for (const struct reason *reason = reasons; reason < reasons + COUNT_OF(reasons); reason++) {
        if (!is_ruleset(oracle, reason->ruleset) || !has_word(reason->rolls, json_text_at(roll, "for")) ||
            (reason->fight && !same_text(reason->fight, oracle->fight)))
            continue;
        const json_t *facts = reason->fight ? oracle->fight_facts : json_object_get(roll, "of");
        for (int i = oracle->deeds.count - 1; i >= 0 && oracle->deeds.items[i].round == oracle->round; i--) {
            if (fits(&oracle->deeds.items[i], reason, facts, roll))
                return &oracle->deeds.items[i];
        }
    }
    return NULL;
}

static bool is_named(const struct deed *deed, const json_t *told)
{
    return same_text(deed->text, json_text_at(told, "order")) &&
           deed->entry == json_int_at(told, "order_entry") &&
           same_text(deed->seat, json_text_at(told, "order_seat")) && deed->plan == json_int_at(told, "plan");
}

/* A block that steps up in Brandywine fights in a contact that others made. */
static bool joins_a_contact(const struct deed *deed, const json_t *roll)
{
    const json_t *facts = json_object_get(roll, "of");
    return same_text(json_text_at(roll, "for"), "throw") &&
           (json_object_get(deed->touched, json_text_at(facts, "unit")) ||
            json_object_get(deed->touched, json_text_at(facts, "victim")));
}

/* A die that no order asked for names one that let play come to it: of its own round, if that has had any. */
static bool names_an_order_of_the_round(const struct oracle *oracle, const json_t *roll, const json_t *told)
{
    for (int i = oracle->deeds.count - 1; i >= 0; i--) {
        const struct deed *deed = &oracle->deeds.items[i];
        if (is_named(deed, told) && (!json_flag_at(told, "ordered") || joins_a_contact(deed, roll)))
            return true;
        if (i == 0 || oracle->deeds.items[i - 1].round != oracle->round)
            return false;
    }
    return !json_text_at(told, "order");
}

static void check_roll(struct oracle *oracle, const struct happening *happening)
{
    const json_t *roll = json_keep(oracle->arena, roll_data(oracle->scenario, happening));
    const json_t *told = json_array_get(oracle->rolls, oracle->checked++);
    const struct deed *cause = expected_cause(oracle, roll);
    REQUIRE(same_text(json_text_at(told, "type"), json_text_at(roll, "for")),
            "the audit has another roll here");
    REQUIRE(cause ? json_flag_at(told, "ordered") && is_named(cause, told)
                  : names_an_order_of_the_round(oracle, roll, told),
            "the cause is '%s' (entry %d, plan %d), but the audit has %s", cause ? cause->text : "the rules",
            cause ? cause->entry : 0, cause ? cause->plan : 0, json_compact(oracle->arena, told));
    oracle->ordered += cause != NULL;
    oracle->planned += cause && cause->plan;
}

/* ---- Playing it again ---- */

static int recorded_face(void *context, int sides, bool secret)
{
    struct oracle *oracle = context;
    const json_t *told = json_array_get(oracle->rolls, oracle->rolled++);
    REQUIRE(json_int_at(told, "sides") == sides && json_flag_at(told, "secret") == secret,
            "the audit lacks a roll");
    return json_int_at(told, "value");
}

static void step(struct oracle *oracle)
{
    struct story story = {.arena = oracle->arena};
    game_step(oracle->game,
              &(struct effects){.dice = &(struct dice){NULL, recorded_face, oracle}, .story = &story});
    EACH (happening, story.happenings) {
        const struct event_type *type = &oracle->scenario->rules->events[happening->type];
        if (happening->kind == HAPPENING_ROLL) {
            check_roll(oracle, happening);
        } else if (has_word(FIGHTS, type->name)) {
            oracle->fight = type->name;
            oracle->fight_facts = json_keep(oracle->arena, facts_data(oracle->scenario, happening));
        } else if (starts_a_round(oracle, type)) {
            oracle->round++;
            /* A late activation starts with the order that asks for it. */
            struct deed *last = oracle->deeds.count ? &oracle->deeds.items[oracle->deeds.count - 1] : NULL;
            if (last && after_prefix(last->text, "activate "))
                last->round = oracle->round;
        }
    }
}

static struct words blocks_touching(struct arena *arena, const struct piece *piece)
{
    EACH (detail, piece->details) {
        if (same_text(detail->key, "touches"))
            return words_split(arena, arena_format(arena, " %s", detail->value), ',');
    }
    return (struct words){0};
}

static void note_contacts(struct arena *arena, const struct piece *was, const struct piece *piece,
                          json_t *touched)
{
    const struct words now = blocks_touching(arena, piece);
    const struct words before = blocks_touching(arena, was);
    EACH (block, now)
        json_put_flag(touched, arena_format(arena, "%s touches%s", piece->name, *block), true);
    EACH (block, before)
        json_object_del(touched, arena_format(arena, "%s touches%s", piece->name, *block));
}

/* The pieces that it changed and where they then stand, and what it named. */
static void note_touched(const struct oracle *oracle, const struct view *before, const struct order *order,
                         json_t *touched)
{
    struct arena *arena = before->arena;
    const struct view *after = game_view(arena, oracle->game, UMPIRE);
    for (const struct term *term = order->terms; term < order->terms + order->count; term++) {
        if (term->noun != NONE)
            json_put_flag(touched, scenario_name(oracle->scenario, arena, term->noun, term->value), true);
    }
    for (int i = 0; i < MIN(after->pieces.count, before->pieces.count); i++) {
        const struct piece *piece = &after->pieces.items[i];
        /* At the open table an attack on a place is one on all who are in it, and they may fire back. */
        if (is_ruleset(oracle, "open-table") && json_object_get(touched, piece->where))
            json_put_flag(touched, piece->name, true);
        if (pieces_look_alike(piece, &before->pieces.items[i]))
            continue;
        json_put_flag(touched, piece->name, true);
        json_put_flag(touched, piece->where, true);
        note_contacts(arena, &before->pieces.items[i], piece, touched);
    }
}

static void play_order(struct oracle *oracle, int entry, const char *rest)
{
    SCOPED_ARENA(scratch);
    const char *seat_name = take_word(oracle->arena, &rest);
    const char *source = take_word(&scratch, &rest);
    const int seat = scenario_seat(oracle->scenario, seat_name);
    struct order order;
    REQUIRE(order_parse(oracle->scenario, seat, rest, (struct span){0}, &order,
                        &(struct diagnostics){.arena = oracle->arena}),
            "'%s' does not parse", rest);
    while (game_can_step(oracle->game) && !game_check(oracle->game, seat, &order, NULL))
        step(oracle);
    if (same_text(source, "file"))
        oracle->plans[seat] = 0;
    const struct deed deed = {entry,         seat_name,
                              rest,          has_word("plan closing", source) ? oracle->plans[seat] : 0,
                              oracle->round, json_keep(oracle->arena, json_pack("{sb}", seat_name, true))};
    const struct view *before = game_view(&scratch, oracle->game, UMPIRE);
    game_apply(oracle->game, seat, &order, SOURCE_FILE, &(struct effects){0});
    note_touched(oracle, before, &order, deed.touched);
    *LIST_ADD(oracle->arena, oracle->deeds) = deed;
}

static void play_again(struct oracle *oracle, const struct entries *entries)
{
    EACH (entry, *entries) {
        const struct words lines = entry_lines(oracle->arena, entry, UMPIRE);
        EACH (line, lines) {
            const char *plan = after_keyword(*line, "plan");
            const int seat = plan ? scenario_seat(oracle->scenario, take_word(oracle->arena, &plan)) : NONE;
            if (plan)
                oracle->plans[seat] = take_number(&plan);
            else if (after_keyword(*line, "order"))
                play_order(oracle, entry->number, after_keyword(*line, "order"));
        }
    }
    while (oracle->rolled < json_array_size(oracle->rolls))
        step(oracle);
    REQUIRE(oracle->checked == json_array_size(oracle->rolls), "some rolls were not checked");
}

/* The audit lists open and secret rolls apart. */
static const json_t *audited_rolls(struct arena *arena, const struct practice *practice)
{
    const struct scenario *scenario = practice->match->terms.scenario;
    const struct renderer renderer = {.arena = arena, .diagnostics = &(struct diagnostics){.arena = arena}};
    const struct narrator narrator = {arena, scenario, phrases_load(&renderer, scenario), UMPIRE};
    const json_t *audit = audit_data(&narrator, stand_in_for(arena, practice->match, UMPIRE),
                                     &practice->entries, &(struct roll_filter){0});
    json_t *rolls = json_keep(arena, json_array());
    size_t throws = 0;
    size_t secret = 0;
    EACH (entry, practice->entries) {
        const json_t *throw = record_field(arena, entry->text, "throw")
                                  ? json_array_get(json_object_get(audit, "throws"), throws++)
                                  : NULL;
        const struct words lines = entry_lines(arena, entry, UMPIRE);
        size_t open = 0;
        EACH (line, lines) {
            if (after_keyword(*line, "roll"))
                json_array_append(rolls, json_array_get(json_object_get(throw, "rolls"), open++));
            else if (after_keyword(*line, "secret-roll"))
                json_array_append(rolls, json_array_get(json_object_get(audit, "secret_rolls"), secret++));
        }
    }
    return rolls;
}

static void every_roll_names_the_order_or_plan_that_caused_it(void **state)
{
    SCOPED_ARENA(lasting);
    const struct scenario *scenario = scenario_named(&lasting, *state);
    const char *seed = getenv("CONFORMANCE_SEED");
    size_t rolls = 0;
    int ordered = 0;
    int planned = 0;
    for (int game = 0; game < MOST_GAMES && (game < 2 || rolls < ROLLS_WANTED); game++) {
        SCOPED_ARENA(arena);
        struct random random = random_start(seed ? strtoull(seed, NULL, 10) : 1, (uint64_t)game);
        struct practice *practice = practice_start(&arena, scenario, game % 2 ? 0 : NONE);
        while (!practice->match->outcome.over && practice->entries.count < MOST_ENTRIES) {
            const int seat = practice_awaited(practice);
            const struct orders file = practice_suggest(practice, seat, &random);
            practice_submit(practice, seat, &file);
        }
        struct oracle oracle = {&arena, scenario, game_new(&arena, scenario, scenario->rules->revision),
                                .rolls = audited_rolls(&arena, practice)};
        play_again(&oracle, &practice->entries);
        rolls += oracle.checked;
        ordered += oracle.ordered;
        planned += oracle.planned;
    }
    REQUIRE(ordered > 0, "no order called for any of the %zu rolls", rolls);
    REQUIRE(planned > 0 || !scenario->rules->suppose_drawn || !same_text(scenario->name, scenario->rules->id),
            "no plan called for any of the %zu rolls", rolls);
}

int main(void)
{
    SCOPED_ARENA(arena);
    LIST(struct CMUnitTest) tests = {0};
    const struct words names = scenario_built_in_names(&arena);
    const char *only = getenv("CONFORMANCE");
    EACH (name, names) {
        if (!only || strstr(*name, only))
            *LIST_ADD(&arena, tests) = (struct CMUnitTest){
                arena_format(&arena, "%s: every roll names the order or plan that caused it", *name),
                every_roll_names_the_order_or_plan_that_caused_it, NULL, NULL, (void *)*name};
    }
    return _cmocka_run_group_tests("causes", tests.items, (size_t)tests.count, NULL, NULL);
}
