/* Plays a log's lines against the rules. */
#include "replay.h"

#include <string.h>

#include "pbem/core/wording/likeness.h"
#include "pbem/files/io/unicode.h"
#include "pbem/files/scenario/load.h"
#include "pbem/history/json/data.h"

enum { MOST_DICE_IN_A_ROW = 100000 };

struct logged_die {
    int face;
    int sides; /* 0 where the log does not say */
    struct span span;
};

/* What the log says next, as far as the game must know it to run on. */
struct upcoming {
    int seat;
    struct order order;
    bool due;       /* it is the very next line, so whatever stands in its way must end */
    const char *at; /* where the search for it ended */
};

struct replay {
    struct replayed *result;
    struct game *game;
    const struct scenario *scenario;
    struct diagnostics *diagnostics;
    struct cursor cursor;
    bool routine;
    struct upcoming upcoming;
    uint32_t begun[MAX_SEATS]; /* the open decisions that each seat has given an order in */

    struct arena recent; /* holds the story and the dice since the last order, ruling or dice */
    struct story story;
    LIST(struct logged_die) dice;
    int next_die;
    int missing_die; /* its place in the story, or NONE */
    struct random filler;
    struct dice source;
    struct effects effects;
};

static bool has_dice(void *context)
{
    const struct replay *replay = context;
    return replay->next_die < replay->dice.count;
}

/* A step cannot be stopped half way, so after a mistake it is finished with made-up dice. */
static int roll_logged_die(void *context, int sides, bool secret)
{
    struct replay *replay = context;
    (void)secret;
    if (!has_dice(replay)) {
        if (replay->missing_die == NONE)
            replay->missing_die = replay->story.happenings.count;
        return 1 + random_below(&replay->filler, sides);
    }
    const struct logged_die *die = &replay->dice.items[replay->next_die++];
    if (die->face <= sides && (!die->sides || die->sides == sides))
        return die->face;
    if (!replay->diagnostics->errors)
        diagnose(replay->diagnostics, die->span, "the die that the rules roll here has %d side%s", sides,
                 plural(sides));
    return 1 + random_below(&replay->filler, sides);
}

static void report_missing_die(const struct replay *replay, const struct happening *roll, struct span span)
{
    struct arena *arena = replay->diagnostics->arena;
    const struct event_type *type = &replay->scenario->rules->events[roll->type];
    struct diagnostic *error =
        diagnose(replay->diagnostics, span, "a die is missing: a d%d comes next", roll->die.sides);
    error->rule = type->rule;
    error->note = arena_format(arena, "it is for %s %s", type->name,
                               json_compact(arena, json_keep(arena, facts_data(replay->scenario, roll))));
}

/* The game is held, so the next step is tried on a copy to see what its die is for. */
static bool report_dice_needed(struct replay *replay, struct span span)
{
    const struct dice dice = practice_dice(&replay->filler);
    struct story story = {.arena = &replay->recent};
    struct effects effects = {.dice = &dice, .story = &story};
    game_step(game_copy(&replay->recent, replay->game), &effects);
    EACH (happening, story.happenings) {
        if (happening->kind == HAPPENING_ROLL) {
            report_missing_die(replay, happening, span);
            return false;
        }
    }
    diagnose(replay->diagnostics, span, "a die is missing before this line");
    return false;
}

static bool read_seat(struct arena *arena, const struct replay *replay, const struct line *line, int *seat,
                      struct line *rest)
{
    struct line name;
    *seat = line_split(arena, line, ':', &name, rest) ? viewer_named(replay->scenario, name.text) : NONE;
    return *seat != NONE && *seat != SPECTATOR;
}

static bool split_refusal(struct arena *arena, const struct line *line, struct line *rule, struct line *rest)
{
    return line_starts(line, "refused", rest) && line_split(arena, rest, ' ', rule, rest);
}

/* In an older game's log a # starts a comment anywhere, unless pbem wrote the log, as `routine off` suggests:
 * such a game may since have taken text with a # in it. */
static bool read_order(const struct replay *replay, int seat, const struct line *line, struct order *order,
                       struct diagnostics *diagnostics)
{
    const struct position *position = &replay->game->position;
    struct line whole = *line;
    if (line->comment && seat != UMPIRE && (played_with(position, REFORM_AS_MEANT) || !replay->routine))
        whole.text =
            order_without_comment(diagnostics->arena, replay->scenario, seat,
                                  arena_format(diagnostics->arena, "%s%s", line->text, line->comment));
    return order_parse_logged(position, seat, &whole, order, diagnostics);
}

static void read_upcoming(struct replay *replay, struct arena *scratch, struct line line)
{
    struct upcoming *upcoming = &replay->upcoming;
    struct diagnostics ignored = {.arena = scratch};
    struct line rest;
    struct line rule;
    int seat;
    if (split_refusal(scratch, &line, &rule, &rest))
        line = rest;
    if (read_seat(scratch, replay, &line, &seat, &rest) && seat != UMPIRE &&
        read_order(replay, seat, &rest, &upcoming->order, &ignored) &&
        verb_of(replay->scenario->rules, upcoming->order.verb)->kind == VERB_PLAY) {
        upcoming->seat = seat;
        upcoming->order.text = upcoming->order.text ? "" : NULL;
        upcoming->order.reason = upcoming->order.reason ? "of a reason that is read later" : NULL;
    }
}

/* All the assertions of a run have the same line after them, so it is looked for once. */
static void look_ahead(struct replay *replay, struct cursor cursor)
{
    struct upcoming *upcoming = &replay->upcoming;
    if (upcoming->at && cursor.at <= upcoming->at) {
        upcoming->due = cursor.at == upcoming->at;
        return;
    }
    const char *from = cursor.at;
    for (bool assertion = true; assertion;) {
        SCOPED_ARENA(scratch);
        struct line line;
        struct line rest;
        *upcoming = (struct upcoming){.seat = NONE, .due = cursor.at == from, .at = cursor.at};
        if (!cursor_next(&scratch, &cursor, &line))
            return;
        assertion = line_starts(&line, "expect", &rest);
        if (!assertion)
            read_upcoming(replay, &scratch, line);
    }
}

static void apply(struct replay *replay, int seat, const struct order *order, enum source source)
{
    struct decision decision;
    if (seat != UMPIRE && game_decision(replay->game, seat, &decision) &&
        decision_is_open(replay->scenario->rules, decision.type)) {
        const uint32_t bit = UINT32_C(1) << (unsigned)decision.type;
        if (order->verb == VERB_DONE)
            replay->begun[seat] &= ~bit;
        else if (source == SOURCE_FILE)
            replay->begun[seat] |= bit;
    }
    game_apply(replay->game, seat, order, source, &replay->effects);
}

/* With dice still in hand the next order is usually for a later decision. If it is a legal answer to this
 * one, the dice are spare. */
static bool is_answered_next(struct replay *replay, const struct decision *decision,
                             const struct upcoming *upcoming, bool begun)
{
    const struct ruleset *rules = replay->scenario->rules;
    if (upcoming->seat != decision->seat ||
        !decision_fits(&replay->game->position, decision, &upcoming->order))
        return false;
    const bool legal = game_check(replay->game, decision->seat, &upcoming->order, NULL);
    if (has_dice(replay))
        return legal && !decision->forced && !decision_is_open(rules, decision->type);
    return legal || begun || !decision->forced;
}

/* Gives the answer that the log leaves unwritten, if there is one. */
static bool answer_for_player(struct replay *replay, const struct decision *decision,
                              const struct upcoming *upcoming)
{
    const bool begun = (replay->begun[decision->seat] >> (unsigned)decision->type) & 1U;
    if (decision->optional || is_answered_next(replay, decision, upcoming, begun))
        return false;
    struct order order;
    if (begun && !decision->forced) {
        struct decision other;
        const bool in_the_way =
            upcoming->due && upcoming->seat != NONE &&
            (upcoming->seat == decision->seat || !game_decision(replay->game, upcoming->seat, &other));
        order_start(&order, VERB_DONE);
        if (!(has_dice(replay) || in_the_way) || !game_check(replay->game, decision->seat, &order, NULL))
            return false;
    } else if (!game_routine(replay->game, decision, &order)) {
        return false;
    }
    apply(replay, decision->seat, &order, SOURCE_STANDING);
    return true;
}

static bool play_on(struct replay *replay, struct cursor from)
{
    if (replay->routine)
        look_ahead(replay, from);
    for (bool going = true; going && !replay->diagnostics->errors && replay->missing_die == NONE;) {
        struct decision decisions[MAX_SEATS];
        const int count = replay->routine ? game_pending(replay->game, decisions) : 0;
        going = false;
        for (int i = 0; i < count && !going; i++)
            going = answer_for_player(replay, &decisions[i], &replay->upcoming);
        going = going || (game_can_step(replay->game) && game_step(replay->game, &replay->effects));
    }
    if (replay->diagnostics->errors)
        return false;
    if (replay->missing_die != NONE && replay->story.happenings.items)
        report_missing_die(replay, &replay->story.happenings.items[replay->missing_die],
                           replay->dice.items[replay->dice.count - 1].span);
    else if (has_dice(replay))
        diagnose(replay->diagnostics, replay->dice.items[replay->next_die].span, "this die is spare")->note =
            game_outcome(replay->game).over ? "the game is over before it"
                                            : "the game waits for an order before it";
    return !replay->diagnostics->errors;
}

static void forget_recent(struct replay *replay)
{
    arena_free(&replay->recent);
    replay->story = (struct story){.arena = &replay->recent};
    memset(&replay->dice, 0, sizeof replay->dice);
    replay->next_die = 0;
}

static bool read_dice(struct replay *replay, const struct line *line)
{
    int column = line->span.column;
    for (const char *at = line->text; *at;) {
        const size_t length = strcspn(at, " \t,");
        g_autofree char *word = g_strndup(at, length);
        struct logged_die die = {.span = {line->span.line, column, count_characters(at, length)}};
        char *colon = g_ascii_tolower(*word) == 'd' ? strchr(word, ':') : NULL;
        if (colon)
            *colon = '\0';
        if (length && ((colon && !read_integer(word + 1, &die.sides)) ||
                       !read_integer(colon ? colon + 1 : word, &die.face) || die.face < 1)) {
            diagnose(replay->diagnostics, die.span, "'%.*s' is not a die's face", (int)length, at)->help =
                "write a number from 1, or the sides too, as in d6:4";
            return false;
        }
        if (length && replay->dice.count == MOST_DICE_IN_A_ROW) {
            diagnose(replay->diagnostics, die.span, "too many dice in a row: the limit is 100,000");
            return false;
        }
        if (length)
            *LIST_ADD(&replay->recent, replay->dice) = die;
        column += length ? die.span.width : 1;
        at += length ? length : 1;
    }
    return true;
}

static bool play_dice(struct replay *replay, struct line dice)
{
    SCOPED_ARENA(scratch);
    forget_recent(replay);
    struct cursor next = replay->cursor;
    struct line line;
    do {
        replay->cursor = next;
        if (!read_dice(replay, &dice))
            return false;
        arena_free(&scratch);
    } while (cursor_next(&scratch, &next, &line) && line_starts(&line, "dice", &dice));
    return play_on(replay, replay->cursor);
}

static bool play_result(struct replay *replay, const struct line *line, const struct line *winner)
{
    SCOPED_ARENA(scratch);
    const char *name = winner ? fold_spelling(&scratch, winner->text, strlen(winner->text)) : NULL;
    const int seat = game_seat_for(replay->game, scenario_seats_named(replay->scenario, name));
    if (winner && seat == NONE)
        diagnose(replay->diagnostics, winner->span, "there is no seat called '%s'", winner->text);
    else if (game_outcome(replay->game).over)
        diagnose(replay->diagnostics, line->span, "the game is over");
    else
        game_call(replay->game, seat);
    return !replay->diagnostics->errors;
}

static bool play_order(struct replay *replay, struct cursor before, int seat, const struct line *line)
{
    struct line rest;
    if (seat == UMPIRE && line_starts(line, "draw", &rest) && !*rest.text)
        return play_result(replay, line, NULL);
    if (seat == UMPIRE && line_starts(line, "result", &rest))
        return play_result(replay, line, &rest);
    struct order order;
    if (!read_order(replay, seat, line, &order, replay->diagnostics))
        return false;
    const enum verb_kind kind = verb_of(replay->scenario->rules, order.verb)->kind;
    if ((kind == VERB_PLAY || kind == VERB_TALK) && !play_on(replay, before))
        return false;
    if (order.verb == VERB_RESIGN && !game_outcome(replay->game).over)
        game_resign(replay->game, seat);
    if (kind == VERB_TALK || order.verb == VERB_WAIT)
        return true;
    struct decision decision;
    if (kind == VERB_PLAY && replay->game->held && !game_decision(replay->game, seat, &decision))
        return report_dice_needed(replay, line->span);
    struct refusal why = refusal_new(replay->diagnostics->arena);
    if (!game_check(replay->game, seat, &order, &why)) {
        refusal_report(&why, &order, replay->diagnostics);
        return false;
    }
    if (kind == VERB_STANDING) {
        standing_give(&replay->game->players[seat].standing, replay->game->position.arena, &order);
        return true;
    }
    forget_recent(replay);
    apply(replay, seat, &order, SOURCE_FILE);
    return true;
}

static bool is_refused(struct replay *replay, struct arena *scratch, const struct line *rule,
                       const struct line *line)
{
    int seat;
    struct line text;
    struct order order;
    struct refusal why = refusal_new(scratch);
    if (!read_seat(scratch, replay, line, &seat, &text))
        diagnose(replay->diagnostics, line->span, "write: refused RULE SEAT: ORDER");
    else if (!read_order(replay, seat, &text, &order, replay->diagnostics))
        return false;
    else if (verb_of(replay->scenario->rules, order.verb)->kind == VERB_TALK ||
             game_check(replay->game, seat, &order, &why))
        diagnose(replay->diagnostics, text.span, "this order is legal here");
    else if (!same_text(why.rule ? why.rule : "none", rule->text))
        diagnose(replay->diagnostics, rule->span, "this order is refused under rule %s, not %s",
                 why.rule ? why.rule : "none", rule->text)
            ->note = arena_copy(replay->diagnostics->arena, why.message);
    return !replay->diagnostics->errors;
}

static bool set_revision(struct replay *replay, const struct line *line)
{
    int revision = 0;
    const int newest = replay->scenario->rules->revision;
    if (read_integer(line->text, &revision) && revision >= 1 && revision <= newest)
        replay->game->position.revision = revision;
    else
        diagnose(replay->diagnostics, line->span, "this pbem knows these rules up to revision %d", newest);
    return !replay->diagnostics->errors;
}

static bool play_line(struct replay *replay, struct arena *scratch, struct cursor before,
                      const struct line *line)
{
    struct line rest;
    struct line rule;
    int seat;
    if (read_seat(scratch, replay, line, &seat, &rest))
        return play_order(replay, before, seat, &rest);
    if (line_starts(line, "dice", &rest))
        return play_on(replay, before) && play_dice(replay, rest);
    if (line_starts(line, "expect", &rest)) {
        replay->result->assertions++;
        return play_on(replay, before) &&
               assertion_holds(replay->game, &replay->story, &rest, replay->diagnostics);
    }
    if (split_refusal(scratch, line, &rule, &rest)) {
        replay->result->assertions++;
        return play_on(replay, before) && is_refused(replay, scratch, &rule, &rest);
    }
    if (line_starts(line, "play on", &rest) && !*rest.text)
        return play_on(replay, replay->cursor);
    if (line_starts(line, "revision", &rest))
        return set_revision(replay, &rest);
    if (line_starts(line, "routine off", &rest) && !*rest.text) {
        replay->routine = false;
        return true;
    }
    diagnose(replay->diagnostics, line->span, "a log has no line like this")->help = arena_format(
        replay->diagnostics->arena, "start with dice, expect or refused, or with %s or umpire and a colon",
        seat_list(scratch, replay->scenario, NULL));
    return false;
}

static bool play_lines(struct replay *replay)
{
    for (;;) {
        SCOPED_ARENA(scratch);
        const struct cursor before = replay->cursor;
        struct line line;
        if (!cursor_next(&scratch, &replay->cursor, &line))
            return play_on(replay, replay->cursor);
        if (!play_line(replay, &scratch, before, &line))
            return false;
    }
}

/* `revision` is for a log that gives none, and 0 is the newest. */
static bool replay_under(struct arena *arena, const char *text, const char *folder, int revision,
                         struct replayed *replayed, struct diagnostics *diagnostics, GError **error)
{
    struct replay replay = {.result = replayed,
                            .diagnostics = diagnostics,
                            .cursor = {text, 0},
                            .routine = true,
                            .missing_die = NONE};
    *replayed = (struct replayed){0};
    replay.scenario = read_log_heading(arena, &replay.cursor, folder, revision, diagnostics, error);
    if (!replay.scenario)
        return false;
    replay.game = replayed->game = game_new(arena, replay.scenario, replay.scenario->revision);
    replay.source = (struct dice){has_dice, roll_logged_die, &replay};
    replay.effects = (struct effects){.dice = &replay.source, .story = &replay.story};
    forget_recent(&replay);
    const bool sound = play_lines(&replay);
    arena_free(&replay.recent);
    replayed->orders = replay.effects.orders;
    replayed->dice = replay.effects.rolls;
    return sound;
}

/* A log that was typed with no `revision` may have been right when it was typed. */
static void hint_at_older_rules(const char *text, const char *folder, const struct game *game,
                                struct diagnostics *diagnostics)
{
    for (int revision = game->position.scenario->revision - 1; revision > 0; revision--) {
        SCOPED_ARENA(scratch);
        struct diagnostics ignored = {.arena = &scratch};
        struct replayed older;
        if (replay_under(&scratch, text, folder, revision, &older, &ignored, NULL)) {
            struct diagnostic *last = &diagnostics->list.items[diagnostics->list.count - 1];
            last->help = arena_format(
                diagnostics->arena,
                "%s%sthe log is sound under older rules: to keep them, put 'revision %d' after its scenario",
                last->help ? last->help : "", last->help ? "; but " : "", revision);
            return;
        }
    }
}

bool log_replay(struct arena *arena, const char *text, const char *folder, struct replayed *replayed,
                struct diagnostics *diagnostics, GError **error)
{
    if (replay_under(arena, text, folder, 0, replayed, diagnostics, error))
        return true;
    if (replayed->game && !strstr(text, "\nrevision "))
        hint_at_older_rules(text, folder, replayed->game, diagnostics);
    return error && *error ? false : fail_with_diagnostics(error);
}
