/* Runs the game for one entry, with sealed dice, and writes down what happened. */
#include "writer.h"

#include <string.h>

static const char *const source_names[SOURCE_COUNT] = {"file", "closing", "standing", "plan", "forced"};

static void fail_once(const struct writer *writer, const char *problem)
{
    if (!writer->diagnostics->errors)
        diagnose(writer->diagnostics, (struct span){0}, "%s", problem);
}

static const char *seed_for(struct writer *writer, bool secret)
{
    const struct match *match = writer->match;
    const struct hex *seal = secret ? &match->secret_seal : &match->seal;
    const char *seed = !secret && writer->seed
                           ? writer->seed
                           : writer->archive->seed(writer->archive->context, seal, secret);
    if (!seed)
        fail_once(writer, "dice are due here, but no seed is given that fits the seal shown before");
    if (!secret)
        writer->seed = seed;
    return seed;
}

static int roll_sealed_die(void *context, int sides, bool secret)
{
    struct writer *writer = context;
    const char *seed = seed_for(writer, secret);
    const int index = secret ? ++writer->match->secret_rolls : ++writer->dice_thrown;
    return die_face(seed ? seed : "", writer->cut, index, sides);
}

static void add_public(struct writer *writer, const char *line)
{
    text_add(&writer->happenings, line);
    text_add(&writer->happenings, "\n");
    writer->public_happenings++;
}

static void add_line(struct writer *writer, unsigned audience, const char *line)
{
    const int seats = writer->scenario->seat_count;
    if (audience & VIEWER(SPECTATOR)) {
        struct text left_out = {.arena = writer->arena};
        for (int seat = 0; seat < seats; seat++) {
            if (!(audience & VIEWER(seat)))
                text_format(&left_out, "%s%s", left_out.length ? "," : "", writer->scenario->seats[seat]);
        }
        add_public(writer,
                   left_out.length ? arena_format(writer->arena, "except %s %s", left_out.data, line) : line);
        return;
    }
    for (int part = 0; part <= seats; part++) {
        if (audience & VIEWER(part == seats ? UMPIRE : part))
            text_format(&writer->sealed[part], "at %d %s\n", writer->public_happenings, line);
    }
}

/* The dice of the story so far, which number its rolls. */
struct dice_count {
    int thrown;
    int secret;
};

static void write_happening(struct writer *writer, const struct happening *happening,
                            struct dice_count *count)
{
    SCOPED_ARENA(scratch);
    struct arena *arena = &scratch;
    const struct scenario *scenario = writer->scenario;
    const char *line;
    if (happening->kind == HAPPENING_EVENT) {
        line = arena_format(arena, "event %s %s", scenario->rules->events[happening->type].name,
                            json_compact(arena, json_keep(arena, facts_data(scenario, happening))));
    } else if (happening->kind == HAPPENING_ROLL) {
        const char *data = json_compact(arena, json_keep(arena, roll_data(scenario, happening)));
        line = happening->die.secret
                   ? arena_format(arena, "secret-roll %d %d %d %s", ++count->secret, happening->die.sides,
                                  happening->face, data)
                   : arena_format(arena, "roll %d %d %d %d %s", ++writer->match->rolls, ++count->thrown,
                                  happening->die.sides, happening->face, data);
    } else if (happening->kind == HAPPENING_PLAN) {
        line = arena_format(arena, "plan %s %d %s", scenario->seats[happening->seat], happening->face,
                            order_print(arena, scenario, happening->order));
    } else if (happening->kind == HAPPENING_ORDER) {
        line = arena_format(arena, "order %s %s %s", scenario->seats[happening->seat],
                            source_names[happening->source], order_print(arena, scenario, happening->order));
    } else {
        add_line(writer, happening->audience,
                 arena_format(arena, "lapse %s %s", scenario->seats[happening->seat],
                              order_print(arena, scenario, happening->order)));
        line = arena_format(arena, "why %s%s%s%s", happening->why, happening->rule ? " [rule " : "",
                            happening->rule ? happening->rule : "", happening->rule ? "]" : "");
    }
    add_line(writer, happening->audience, line);
}

static bool apply_recorded_order(struct writer *writer, const char *rest, struct effects *effects)
{
    struct game *game = writer->match->game;
    const int seat = scenario_seat(writer->scenario, take_word(writer->arena, &rest));
    const char *source_name = take_word(writer->arena, &rest);
    enum source source = SOURCE_FILE;
    while (source < SOURCE_FORCED && !same_text(source_names[source], source_name))
        source++;
    struct order order;
    if (seat == NONE ||
        !order_parse(writer->scenario, seat, rest, (struct span){0}, &order, writer->diagnostics) ||
        verb_of(writer->scenario->rules, order.verb)->kind != VERB_PLAY) {
        fail_once(writer, "it has an order that cannot be read");
        return false;
    }
    while (!game_check(game, seat, &order, NULL) && game_can_step(game) && game_step(game, effects))
        continue;
    struct refusal why = refusal_new(writer->diagnostics->arena);
    if (!game_check(game, seat, &order, &why)) {
        why.message = arena_format(why.arena, "the order '%s' is illegal: %s", rest, why.message);
        refusal_report(&why, &order, writer->diagnostics);
        return false;
    }
    game_apply(game, seat, &order, source, effects);
    return true;
}

static void run_recorded_orders(struct writer *writer, struct effects *effects)
{
    struct game *game = writer->match->game;
    EACH (line, writer->act->recorded) {
        const char *rest = after_keyword(*line, "order");
        if (rest && !apply_recorded_order(writer, rest, effects))
            return;
    }
    while (game_can_step(game) && game_step(game, effects))
        continue;
}

/* With the orders sealed, what happened is taken on trust, but each die is rolled again. */
static void copy_recorded_happenings(struct writer *writer)
{
    EACH (line, writer->act->recorded) {
        const char *rest = after_keyword(*line, "roll");
        if (!rest) {
            if (is_happening(*line))
                add_public(writer, *line);
            continue;
        }
        take_number(&rest);
        take_number(&rest);
        const int sides = take_number(&rest);
        take_number(&rest);
        if (!writer->may_roll || sides < 1) {
            fail_once(writer, "it has dice that nobody had opened with a cut");
            return;
        }
        const int face = roll_sealed_die(writer, sides, false);
        add_public(writer, arena_format(writer->arena, "roll %d %d %d %d %s", ++writer->match->rolls,
                                        writer->dice_thrown, sides, face, rest));
    }
}

static void keep_losses(struct writer *writer, struct effects *effects)
{
    struct game *game = writer->match->game;
    EACH (text, writer->match->terms.roster) {
        struct order ruling;
        if (order_parse(writer->scenario, UMPIRE, *text, (struct span){0}, &ruling, writer->diagnostics) &&
            verb_of(writer->scenario->rules, ruling.verb)->kind == VERB_RULING &&
            game_check(game, UMPIRE, &ruling, NULL))
            game_apply(game, UMPIRE, &ruling, SOURCE_FILE, effects);
        else
            fail_once(writer, "it has a roster that the rules refuse");
    }
}

void write_play(struct writer *writer, const struct order *ruling)
{
    if (writer->act->depth == DEPTH_SEALS) {
        copy_recorded_happenings(writer);
        return;
    }
    struct game *game = writer->match->game;
    const struct dice dice = {.roll = roll_sealed_die, .context = writer};
    struct story story = {.arena = writer->arena};
    struct effects effects = {.dice = writer->may_roll ? &dice : NULL,
                              .story = &story,
                              .bounded = writer->archive->bounded,
                              .is_true_game = true};
    struct dice_count count = {.secret = writer->match->secret_rolls};
    if (writer->act->kind == ACT_START)
        keep_losses(writer, &effects);
    if (ruling)
        game_apply(game, UMPIRE, ruling, SOURCE_FILE, &effects);
    if (writer->act->depth == DEPTH_FULL)
        game_run(game, &effects);
    else
        run_recorded_orders(writer, &effects);
    if (effects_have_overrun(&effects)) {
        refuse_as_endless(writer);
        return;
    }
    EACH (happening, story.happenings) {
        if (!is_too_large_already(writer))
            write_happening(writer, happening, &count);
    }
}
