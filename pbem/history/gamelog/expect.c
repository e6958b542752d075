/* A log's assertions. They read the same data as a JSON report, so they need nothing from a ruleset. */
#include "replay.h"

#include <string.h>

#include "pbem/files/io/unicode.h"
#include "pbem/history/json/data.h"

struct assertion {
    struct arena *arena;
    const struct game *game;
    const struct scenario *scenario;
    int viewer;
    struct diagnostics *diagnostics;
};

static const char *in_words(struct arena *arena, const json_t *value)
{
    if (!value || json_is_null(value) || (json_is_array(value) && !json_array_size(value)))
        return "none";
    if (json_is_string(value))
        return *json_string_value(value) ? json_string_value(value) : "none";
    if (!json_is_array(value))
        return json_compact(arena, value);
    struct words items = {0};
    for (size_t i = 0; i < json_array_size(value); i++)
        words_add(arena, &items, in_words(arena, json_array_get(value, i)));
    return words_join(arena, &items, NULL);
}

static bool alike(struct arena *arena, const char *a, const char *b)
{
    return same_text(fold_spelling(arena, a, strlen(a)), fold_spelling(arena, b, strlen(b)));
}

static const json_t *member(struct arena *arena, json_t *object, const char *wanted)
{
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        if (alike(arena, key, wanted))
            return value;
    }
    return NULL;
}

static void report_false(const struct assertion *assertion, const char *subject, json_t *values,
                         const struct line *key, const struct line *wanted)
{
    const json_t *value = member(assertion->arena, values, key->text);
    struct diagnostic *error = diagnose(assertion->diagnostics, wanted->span, "%s has %s = %s, not %s",
                                        subject, key->text, in_words(assertion->arena, value), wanted->text);
    if (!value)
        error->note =
            arena_format(assertion->diagnostics->arena, "it has %s", json_compact(assertion->arena, values));
}

/* Whether every "KEY = VALUE" of the claims holds. With a `subject`, the first that fails is reported. */
static bool claims_hold(const struct assertion *assertion, json_t *values, struct line claims,
                        const char *subject)
{
    struct arena *arena = assertion->arena;
    while (*claims.text) {
        struct line claim = claims;
        struct line key;
        struct line wanted;
        if (!line_split(arena, &claims, ';', &claim, &claims))
            claims.text = "";
        if (!line_split(arena, &claim, '=', &key, &wanted)) {
            if (!assertion->diagnostics->errors)
                diagnose(assertion->diagnostics, claim.span, "expected KEY = VALUE here");
            return false;
        }
        if (alike(arena, in_words(arena, member(arena, values, key.text)), wanted.text))
            continue;
        if (subject)
            report_false(assertion, subject, values, &key, &wanted);
        return false;
    }
    return true;
}

static const char *waiting_in_words(const struct assertion *assertion)
{
    struct decision decisions[MAX_SEATS];
    struct words waiting = {0};
    const int count = game_pending(assertion->game, decisions);
    for (int i = 0; i < count; i++) {
        if (!decisions[i].optional)
            words_add(assertion->arena, &waiting,
                      arena_format(assertion->arena, "%s %s", assertion->scenario->seats[decisions[i].seat],
                                   assertion->scenario->rules->decisions[decisions[i].type].name));
    }
    return assertion->game->held ? "dice" : words_join(assertion->arena, &waiting, NULL);
}

static json_t *game_values(const struct assertion *assertion, json_t *view)
{
    const struct scenario *scenario = assertion->scenario;
    json_t *values = json_keep(assertion->arena, json_copy(view));
    json_object_del(values, "units");
    json_object_del(values, "tracks");
    json_object_del(values, "scores");
    json_object_update_missing(values, json_object_get(view, "tracks"));
    json_put_outcome(values, &assertion->game->position, game_outcome(assertion->game));
    json_put_text(values, "waiting", waiting_in_words(assertion));
    json_put_text(values, "state", game_digest(assertion->game).digits);
    for (int seat = 0; seat < scenario->seat_count; seat++)
        json_put_int(values, arena_format(assertion->arena, "score %s", scenario->seats[seat]),
                     json_int_at(json_object_get(view, "scores"), scenario->seats[seat]));
    return values;
}

static bool position_holds(const struct assertion *assertion, const struct line *subject,
                           const struct line *claims)
{
    struct arena *arena = assertion->arena;
    json_t *view = json_keep(
        arena, view_data(assertion->scenario, game_view(arena, assertion->game, assertion->viewer)));
    if (alike(arena, subject->text, "game"))
        return claims_hold(assertion, game_values(assertion, view), *claims, "the game");
    struct words names = {0};
    size_t index;
    json_t *unit;
    json_array_foreach (json_object_get(view, "units"), index, unit) {
        words_add(arena, &names, json_text_at(unit, "name"));
        if (!alike(arena, json_text_at(unit, "name"), subject->text))
            continue;
        json_object_update_missing(unit, json_object_get(unit, "details"));
        json_object_del(unit, "details");
        return claims_hold(assertion, unit, *claims, subject->text);
    }
    diagnose(assertion->diagnostics, subject->span, "there is no unit called '%s' in this view",
             subject->text)
        ->help =
        arena_format(assertion->diagnostics->arena, "it has %s", words_join_some(arena, &names, "and", 30));
    return false;
}

static json_t *event_values(const struct assertion *assertion, const struct happening *happening)
{
    json_t *values = json_keep(assertion->arena, facts_data(assertion->scenario, happening));
    if (happening->kind == HAPPENING_ROLL) {
        json_t *roll = json_keep(assertion->arena, roll_data(assertion->scenario, happening));
        json_put_text(roll, "needs", needs_in_words(assertion->arena, roll, happening->die.sides));
        json_put_int(roll, "value", happening->face);
        json_put_int(roll, "sides", happening->die.sides);
        json_object_del(roll, "of");
        json_object_del(roll, "for");
        json_object_update_missing(values, roll);
    }
    return values;
}

static int event_type_named(const struct assertion *assertion, const struct line *name)
{
    const struct ruleset *rules = assertion->scenario->rules;
    struct words names = {0};
    for (int type = 0; type < rules->event_count; type++) {
        if (alike(assertion->arena, rules->events[type].name, name->text))
            return type;
        words_add(assertion->arena, &names, rules->events[type].name);
    }
    diagnose(assertion->diagnostics, name->span, "these rules have no event called '%s'", name->text)->help =
        arena_format(assertion->diagnostics->arena, "they have %s",
                     words_join(assertion->arena, &names, "and"));
    return NONE;
}

static bool event_holds(const struct assertion *assertion, const struct story *story, const struct line *name,
                        const struct line *claims, bool wanted)
{
    const int type = event_type_named(assertion, name);
    if (type == NONE)
        return false;
    struct words seen = {0};
    bool found = false;
    EACH (happening, story->happenings) {
        if (happening->type != type || !(happening->audience & VIEWER(assertion->viewer)))
            continue;
        json_t *values = event_values(assertion, happening);
        words_add(assertion->arena, &seen, json_compact(assertion->arena, values));
        found = found || claims_hold(assertion, values, *claims, NULL);
    }
    if (found != wanted && !assertion->diagnostics->errors) {
        struct diagnostic *error = diagnose(
            assertion->diagnostics, name->span,
            wanted ? "there was no such '%s' event here" : "there was a '%s' event here", name->text);
        if (seen.count)
            error->note = arena_format(assertion->diagnostics->arena, "those of this type were %s",
                                       words_join_some(assertion->arena, &seen, "and", 12));
    }
    return !assertion->diagnostics->errors;
}

bool assertion_holds(const struct game *game, const struct story *story, const struct line *line,
                     struct diagnostics *diagnostics)
{
    SCOPED_ARENA(scratch);
    struct assertion assertion = {&scratch, game, game->position.scenario, UMPIRE, diagnostics};
    struct line subject = *line;
    struct line claims = {.text = "", .span = line->span};
    line_split(&scratch, line, ':', &subject, &claims);

    const char *first = arena_copy_bytes(&scratch, subject.text, strcspn(subject.text, " \t"));
    const int viewer = viewer_named(assertion.scenario, first);
    if (viewer != NONE &&
        line_starts(&subject, arena_format(&scratch, "%s sees", viewer_name(assertion.scenario, viewer)),
                    &subject))
        assertion.viewer = viewer;

    if (line_starts(&subject, "event", &subject))
        return event_holds(&assertion, story, &subject, &claims, true);
    if (line_starts(&subject, "no event", &subject))
        return event_holds(&assertion, story, &subject, &claims, false);
    if (*claims.text)
        return position_holds(&assertion, &subject, &claims);
    diagnose(diagnostics, line->span, "this assertion says nothing")->help =
        "write: expect UNIT: KEY = VALUE";
    return false;
}
