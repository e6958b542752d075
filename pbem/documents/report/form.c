/* The order form. It is ASCII, indented and narrow, because mail programs wrap and join other lines. */
#include "pbem/documents/report/report.h"

#include <string.h>

#include "pbem/core/wording/shapes.h"
#include "pbem/files/io/unicode.h"

enum { FORM_WIDTH = 66, EXAMPLE_LINES = 3 };

static void put_words(json_t *data, const char *key, const struct words *words)
{
    json_t *list = json_put_array(data, key);
    EACH (word, *words)
        json_array_append_new(list, json_string(*word));
}

/* A bot marks its pieces for its own use, which teaches a player nothing. */
static void put_example(struct arena *arena, json_t *data, const struct match *match, int seat)
{
    const struct orders orders = game_example(arena, match->game, seat, 2 * EXAMPLE_LINES);
    struct words lines = {0};
    EACH (order, orders) {
        if (lines.count == EXAMPLE_LINES || (lines.count > 0 && order->verb >= MAX_VERBS))
            break;
        if (order_is_a(match->terms.scenario, order, "mark,unmark"))
            continue;
        words_add(arena, &lines, order_print(arena, match->terms.scenario, order));
    }
    put_words(data, "example", &lines);
}

static bool has_line_like(struct arena *arena, const struct words *lines, const char *usage)
{
    const char *start = arena_format(arena, "%s ", take_word(arena, &usage));
    EACH (line, *lines) {
        if (after_prefix(*line, start))
            return true;
    }
    return false;
}

/* A verb that is seldom needed is left off, unless the question lists an order with it. */
static struct words usages_of(struct arena *arena, const struct scenario *scenario,
                              const struct decision *decision, const struct question *question)
{
    struct words usages = {0};
    for (int verb = 0; verb < scenario->rules->verb_count; verb++) {
        if (!decision_takes(scenario->rules, decision, verb) || (scenario->idle_verbs & VERB_BIT(verb)))
            continue;
        const char *usage = verb_usage(arena, scenario, verb);
        if (!(question->idle_verbs & VERB_BIT(verb)) ||
            (has_line_like(arena, &question->lines, usage) && !has_line_like(arena, &usages, usage)))
            words_add(arena, &usages, usage);
    }
    return usages;
}

static void put_question(struct arena *arena, json_t *data, const struct match *match,
                         const struct decision *decision)
{
    const struct scenario *scenario = match->terms.scenario;
    const struct question question =
        decision_question(arena, &game_stand_in(arena, match->game, decision->seat)->position, decision);
    json_t *asked = json_put_object(data, "question");
    json_put_text(asked, "prompt", question.prompt);
    json_put_flag(asked, "open", decision_is_open(scenario->rules, decision->type));
    put_words(asked, "choices", &question.lines);
    const struct words usages = usages_of(arena, scenario, decision, &question);
    put_words(asked, "usages", &usages);
    json_put_flag(asked, "optional", decision->optional);
    put_example(arena, asked, match, decision->seat);
}

bool offers_private_talk(const struct match *match)
{
    return match->terms.scenario->seat_count > 2 && !match->outcome.over &&
           played_with(&match->game->position, REFORM_AS_MEANT);
}

static json_t *form_data(struct arena *arena, const struct match *match, int seat)
{
    json_t *data = json_keep(arena, json_object());
    struct decision decision;
    const bool owes_cut = same_text(match->waiting[seat], CUT_DECISION);
    if (!match->game->held && game_decision(match->game, seat, &decision) &&
        (match->waiting[seat] || decision.optional))
        put_question(arena, data, match, &decision);
    json_put_flag(data, "owes_cut", owes_cut);
    json_put_flag(data, "needs_cut", match->terms.host != NONE && match_needs_cut(match, seat));
    json_put_flag(data, "resigned", (match->game->position.resigned & VIEWER(seat)) != 0);
    json_put_flag(data, "over", match->outcome.over);
    json_put_flag(data, "private_talk", offers_private_talk(match));
    json_put_flag(data, "is_host", seat == match->terms.host);
    if (match_consults(match, seat))
        json_object_set_new(
            data, "proposal",
            json_pack("{si ss}", "number", match->proposal.number, "text", match->proposal.text));
    return data;
}

const char *block_text(struct arena *arena, const struct terms *terms, int seat, const char *ticket,
                       const struct words *lines)
{
    struct text out = {.arena = arena};
    text_format(&out, "   BEGIN ORDERS %s %s %s\n", terms->name, terms->scenario->seats[seat], ticket);
    EACH (line, *lines)
        text_format(&out, "%s%s\n", **line ? "   " : "", *line);
    text_add(&out, "   END ORDERS\n");
    return text_string(&out);
}

const char *form_remarks(const struct renderer *renderer, const json_t *asked)
{
    struct renderer plain = *renderer;
    plain.escape = NULL;
    return template_render(&plain, "form.txt", asked);
}

/* Every line is made a comment here, so no template can put a live order on a form. */
static const char *filled_form(const struct renderer *renderer, const struct match *match, int seat,
                               const char *ticket, const json_t *data)
{
    struct arena *arena = renderer->arena;
    const char *remarks = without_accents(arena, form_remarks(renderer, data));
    const struct words lines = words_split(arena, remarks, '\n');
    struct text comments = {.arena = arena};
    EACH (line, lines) {
        const int indent = (int)strspn(*line, " ");
        const char *hang = arena_format(arena, "# %*s", indent ? indent + 2 : 0, "");
        text_add_wrapped(&comments, **line ? arena_format(arena, "# %s", *line) : "#", hang, FORM_WIDTH - 3);
    }
    text_add(&comments, "\n");
    const struct words body = words_split(arena, text_string(&comments), '\n');
    return block_text(arena, &match->terms, seat, ticket, &body);
}

const char *form_text(const struct renderer *renderer, const struct stand_in *stand_in, const char *ticket)
{
    const struct match *match = stand_in_match(stand_in);
    const int seat = stand_in_viewer(stand_in);
    return filled_form(renderer, match, seat, ticket, form_data(renderer->arena, match, seat));
}

static const char *first_sentence(struct arena *arena, const char *text)
{
    const char *stop = text ? strstr(text, ". ") : NULL;
    return stop ? arena_copy_bytes(arena, text, (size_t)(stop + 1 - text)) : text;
}

const char *form_from(const struct renderer *renderer, const struct report *report, const json_t *asked)
{
    const char *form = filled_form(renderer, stand_in_match(report->stand_in),
                                   stand_in_viewer(report->stand_in), report->ticket, asked);
    return arena_copy_bytes(renderer->arena, form, strlen(form) - 1);
}

bool passive_order(struct arena *arena, const struct game *game, int seat, struct order *order)
{
    struct game *stand_in = game_stand_in(arena, game, seat);
    struct decision decision;
    stand_in->players[seat].must_ask = false;
    if (game->held || !game_decision(stand_in, seat, &decision))
        return false;
    if (game_routine(stand_in, &decision, order))
        return true;
    order_start(order, VERB_DONE);
    return game_check(stand_in, seat, order, NULL);
}

static void put_default_order(struct arena *arena, json_t *data, const struct match *match, int seat)
{
    struct order order;
    const bool passive = passive_order(arena, match->game, seat, &order);
    json_put_text(data, "default_order", passive ? order_print(arena, match->terms.scenario, &order) : NULL);
    json_put_flag(data, "default_by_bot", !passive && !match->game->held);
}

void put_form(const struct renderer *renderer, json_t *data, const struct report *report)
{
    const struct match *match = stand_in_match(report->stand_in);
    const int seat = stand_in_viewer(report->stand_in);
    json_t *asked = form_data(renderer->arena, match, seat);
    const json_t *question = json_object_get(asked, "question");
    json_object_set(data, "asked", asked);
    json_put_text(data, "ticket", report->ticket);
    json_put_text(data, "form", form_from(renderer, report, asked));
    json_put_text(data, "prompt", first_sentence(renderer->arena, json_text_at(question, "prompt")));
    json_put_text(data, "first_example",
                  json_string_value(json_array_get(json_object_get(question, "example"), 0)));
    if (json_flag_at(json_object_get(data, "if_missed"), "default"))
        put_default_order(renderer->arena, data, match, seat);
}
