/* The data that only mails have, and the fitting of a short mail's text to its length. */
#include "pbem/documents/report/short.h"

#include <limits.h>
#include <string.h>

#include "pbem/documents/report/layout.h"

/* ---- The data ---- */

static void put_standing_ahead(struct arena *arena, json_t *data, const struct stand_in *stand_in)
{
    const struct game *game = stand_in_match(stand_in)->game;
    const struct scenario *scenario = game->position.scenario;
    const bool *ahead = topics_ahead(arena, stand_in);
    json_t *list = json_put_array(data, "standing_ahead");
    for (int topic = 0; topic < topic_count(scenario->rules); topic++) {
        if (!ahead[topic])
            continue;
        const struct order asking = asking_order(scenario, topic);
        const struct words orders = standing_in_words(arena, game, stand_in_viewer(stand_in), topic);
        if (!json_array_size(list))
            json_put_text(data, "ask_me", order_print(arena, scenario, &asking));
        EACH (order, orders)
            json_array_append_new(list, json_pack("{ss ss sb}", "order", *order, "help",
                                                  scenario->rules->verbs[asking.verb].help, "is_first",
                                                  json_array_size(list) == 0));
    }
}

/* The first word of each of the orders that a form explains. */
static const char *verbs_of(struct arena *arena, const json_t *question)
{
    const json_t *usages = json_object_get(question, "usages");
    json_t *seen = json_keep(arena, json_object());
    struct words verbs = {0};
    for (size_t i = 0; i < json_array_size(usages); i++) {
        const char *usage = json_string_value(json_array_get(usages, i));
        const char *verb = take_word(arena, &usage);
        if (!json_object_get(seen, verb))
            words_add(arena, &verbs, verb);
        json_put_flag(seen, verb, true);
    }
    if (json_flag_at(question, "open"))
        words_add(arena, &verbs, "done");
    return words_join(arena, &verbs, "or");
}

/* The form's remarks as a page shows them: each line that is not indented, with those under it that are. */
static void put_form_list(const struct renderer *renderer, json_t *data, const json_t *asked)
{
    json_t *list = json_put_array(data, "form_list");
    json_t *paragraph = NULL;
    const struct words lines = words_split(renderer->arena, form_remarks(renderer, asked), '\n');
    EACH (line, lines) {
        const char *text = *line + strspn(*line, " ");
        if (*text && (text == *line || !paragraph)) {
            paragraph = json_push_object(list);
            json_put_text(paragraph, "text", text);
            json_put_array(paragraph, "items");
        } else if (*text) {
            json_array_append_new(json_object_get(paragraph, "items"), json_string(text));
            json_put_flag(paragraph, "has_items", true);
        }
    }
}

/* Each has only lines of the whole form, in their order, so a reply's comments are known in all of them. */
static void put_short_forms(const struct renderer *renderer, json_t *data, const struct report *report)
{
    struct arena *arena = renderer->arena;
    const struct terms *terms = &stand_in_match(report->stand_in)->terms;
    json_t *asked = json_keep(arena, json_copy(json_object_get(data, "asked")));
    const json_t *question = json_object_get(asked, "question");
    const bool has_choices = json_array_size(json_object_get(question, "choices")) > 0;
    const bool without_usages = has_choices && !json_flag_at(data, "opening");
    json_put_flag(data, "has_choices", has_choices);
    json_put_text(data, "verbs", without_usages ? verbs_of(arena, question) : NULL);
    json_put_flag(asked, "without_usages", true);
    json_put_text(data, "draft_form", form_from(renderer, report, asked));
    json_put_flag(asked, "without_usages", without_usages);
    json_put_flag(asked, "without_example", true);
    json_put_text(data, "short_form", form_from(renderer, report, asked));
    json_put_flag(asked, "as_list", true);
    put_form_list(renderer, data, asked);
    struct words blank = {0};
    words_add(arena, &blank, "");
    json_put_text(data, "form_markers",
                  block_text(arena, terms, stand_in_viewer(report->stand_in), report->ticket, &blank));
}

/* What has not changed since the set-up is the scenario's: its terrain, its tables and its goals. */
static void put_changed_tracks(struct arena *arena, json_t *data, const struct stand_in *stand_in)
{
    const struct position *position = &stand_in_match(stand_in)->game->position;
    SCOPED_ARENA(scratch);
    struct view *view = game_view(&scratch, game_new(&scratch, position->scenario, position->revision),
                                  stand_in_viewer(stand_in));
    view->pieces.count = 0;
    const json_t *at_first = json_object_get(json_keep(arena, view_data(position->scenario, view)), "tracks");
    json_t *changed = json_put_object(data, "changed_tracks");
    const char *key;
    json_t *value;
    json_object_foreach (json_object_get(data, "tracks"), key, value) {
        if (json_flag_at(data, "opening") || !json_equal(value, json_object_get(at_first, key)))
            json_object_set(changed, key, value);
    }
}

static void put_short_news(const struct renderer *renderer, json_t *data, const struct scenario *scenario)
{
    struct arena *arena = renderer->arena;
    const struct phrases *phrases = phrases_load(renderer, scenario);
    json_object_set(data, "short_news",
                    news_retold(arena, scenario, phrases, json_object_get(data, "news"), true));
    json_put_text(data, "handles_note", handles_note(arena, scenario, phrases, data));
}

void put_mail_data(const struct renderer *renderer, json_t *data, const struct report *report)
{
    struct arena *arena = renderer->arena;
    json_t *ordered = json_put_array(data, "units_to_order");
    put_changed_tracks(arena, data, report->stand_in);
    put_short_news(renderer, data, stand_in_match(report->stand_in)->terms.scenario);
    if (stand_in_viewer(report->stand_in) >= MAX_SEATS)
        return;
    put_short_forms(renderer, data, report);
    if (json_flag_at(data, "over"))
        return;
    SCOPED_ARENA(scratch);
    const struct words names =
        units_to_order(&scratch, report->stand_in, stand_in_view(&scratch, report->stand_in));
    EACH (name, names)
        json_array_append_new(ordered, json_string(*name));
    put_standing_ahead(&scratch, data, report->stand_in);
}

/* ---- The text ---- */

bool has_short_template(const struct renderer *renderer)
{
    const struct renderer trial = template_trial(renderer);
    return !template_override(&trial, "report.txt") || template_override(&trial, "short.txt");
}

const char *whole_report_name(struct arena *arena, const char *game, int entry)
{
    return arena_format(arena, "%s-report-%d.txt", game, entry);
}

struct fitting {
    const struct renderer *renderer;
    const struct phrases *phrases;
    const json_t *data;
    const json_t *outcomes;
    const json_t *news_without_dice;
};

struct attempt {
    const char *text;
    int lines;
    int length; /* of its news */
};

static const char *left_out_in_words(const struct fitting *fitting, unsigned left_out)
{
    static const char *const phrases[] = {
        [NEWS_DICE] = "without-purposes",   [NEWS_THROWS] = "without-dice",
        [NEWS_ORDERS] = "without-orders",   [NEWS_MOVES] = "without-moves",
        [NEWS_DETAILS] = "without-details", [NEWS_OLDER] = "without-older-news"};
    struct words words = {0};
    for (unsigned part = NEWS_DICE; part <= NEWS_OLDER; part++) {
        if (left_out & 1U << part)
            words_add(fitting->renderer->arena, &words,
                      phrase(fitting->phrases, phrases[part], json_object()));
    }
    return words_join(fitting->renderer->arena, &words, "and");
}

/* Where the news no longer tells what became of units, a list says how they stand. */
static struct attempt try_without(const struct fitting *fitting, enum news_part last, int most)
{
    struct arena *arena = fitting->renderer->arena;
    json_t *data = json_keep(arena, json_copy((json_t *)fitting->data));
    const json_t *news = last < NEWS_DICE ? json_object_get(data, "short_news") : fitting->news_without_dice;
    const struct condensed condensed = news_condensed(arena, news, fitting->outcomes, last, most);
    const struct telling telling = {.units_in_news = condensed.left_out >= 1U << NEWS_MOVES,
                                    .units_to_order = !json_flag_at(data, "has_choices")};
    json_object_set(data, "changes", changes_of(arena, data, telling));
    json_object_set(data, "news", condensed.news);
    json_put_text(data, "news_left_out", left_out_in_words(fitting, condensed.left_out));
    json_object_set(data, "form", json_object_get(data, "short_form"));
    struct attempt attempt = {report_text(fitting->renderer, "short.txt", data), 0, condensed.length};
    for (const char *at = attempt.text; *at; at++)
        attempt.lines += *at == '\n';
    return attempt;
}

/* The first that is short enough. Where the form leaves room for none, the fullest that is nearly the
 * shortest. */
static struct attempt usual_attempt(const struct fitting *fitting)
{
    enum { NEARLY = 6 };
    struct attempt attempts[NEWS_DETAILS + 1];
    int fewest = INT_MAX;
    for (enum news_part last = NEWS_NOTHING; last <= NEWS_DETAILS; last++) {
        attempts[last] = try_without(fitting, last, INT_MAX);
        if (attempts[last].lines <= USUAL_MAIL_LINES)
            return attempts[last];
        fewest = MIN(fewest, attempts[last].lines);
    }
    const struct attempt *fullest = attempts;
    while (fullest->lines > fewest + NEARLY)
        fullest++;
    return *fullest;
}

/* Talk is never cut, so a mail that no cut would bring within the limit is left as it is. */
const char *short_text(const struct renderer *renderer, const struct scenario *scenario, const json_t *data)
{
    const struct phrases *phrases = phrases_load(renderer, scenario);
    const struct fitting fitting = {
        renderer, phrases, data, outcome_names(renderer->arena, phrases),
        news_retold(renderer->arena, scenario, phrases, json_object_get(data, "news"), false)};
    const struct attempt usual = usual_attempt(&fitting);
    struct attempt attempt = usual;
    for (int most = INT_MAX; attempt.lines > MOST_MAIL_LINES && most > 1;
         most = MIN(attempt.length, MOST_MAIL_LINES) * 3 / 4)
        attempt = try_without(&fitting, NEWS_DETAILS, most);
    return attempt.lines <= MOST_MAIL_LINES ? attempt.text : usual.text;
}
