/* The first entry's lines. */
#include "writer.h"

#include <string.h>

#include "pbem/scenario.h"

enum { LONGEST_GAME_NAME = 32 };

bool is_game_name(const char *name)
{
    const size_t length = strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_.");
    return g_ascii_isalnum(name[0]) && length <= LONGEST_GAME_NAME && !name[length];
}

void write_terms(struct text *out, const struct terms *terms)
{
    const struct scenario *scenario = terms->scenario;
    text_format(out, "game %s\nruleset %s %d\n", terms->name, scenario->rules->id, terms->revision);
    text_format(out, "versions dice %d state %d\nseats", DICE_VERSION, STATE_VERSION);
    for (int seat = 0; seat < scenario->seat_count; seat++)
        text_format(out, " %s", scenario->seats[seat]);
    text_format(out, "\ndice %s\n", terms->practice ? "practice" : "sealed");
    if (terms->host != NONE)
        text_format(out, "host-plays %s\n", scenario->seats[terms->host]);
    text_format(out, "key %s\n", terms->key.digits);
    const struct words lines = words_split(out->arena, scenario->source, '\n');
    EACH (line, lines) {
        text_add(out, **line ? "scenario " : "scenario");
        text_add(out, *line);
        text_add(out, "\n");
    }
}

static const char *scenario_source(struct arena *arena, const struct entry *first)
{
    SCOPED_ARENA(scratch);
    struct text source = {.arena = arena};
    const struct words lines = words_split(&scratch, first->text, '\n');
    EACH (line, lines) {
        const char *rest = after_keyword(*line, "scenario");
        if (rest) {
            text_add(&source, rest);
            text_add(&source, "\n");
        }
    }
    return text_string(&source);
}

static bool refuse_terms(struct diagnostics *diagnostics, const char *problem)
{
    diagnose(diagnostics, (struct span){0}, "%s", problem);
    return false;
}

static bool is_known_version(struct arena *arena, const struct entry *first, struct terms *terms)
{
    const char *ruleset = record_field(arena, first->text, "ruleset");
    const char *id = take_word(arena, &ruleset);
    terms->revision = take_number(&ruleset);
    const struct ruleset *const *rules = rulesets;
    while (*rules && !same_text((*rules)->id, id))
        rules++;
    return *rules && terms->revision >= 1 && terms->revision <= (*rules)->revision &&
           same_text(record_field(arena, first->text, "versions"),
                     arena_format(arena, "dice %d state %d", DICE_VERSION, STATE_VERSION));
}

bool terms_read(struct arena *arena, const struct entry *first, struct terms *terms,
                struct diagnostics *diagnostics)
{
    terms->name = record_field(arena, first->text, "game");
    if (!terms->name || !is_game_name(terms->name) ||
        !hex_read(record_field(arena, first->text, "key"), &terms->key))
        return refuse_terms(diagnostics, "it does not give the game's name and the host's key");
    if (!is_known_version(arena, first, terms))
        return refuse_terms(diagnostics,
                            "the game needs rules or dice that this pbem does not know: get a newer pbem");
    const char *file = diagnostics->file;
    const char *text = diagnostics->source;
    const struct scenario_text source = {.file = "the game's scenario",
                                         .text = scenario_source(arena, first)};
    terms->scenario = scenario_load(arena, &source, diagnostics);
    diagnostics_enter(diagnostics, file, text);
    if (!terms->scenario)
        return false;
    terms->practice = same_text(record_field(arena, first->text, "dice"), "practice");
    terms->host = scenario_seat(terms->scenario, record_field(arena, first->text, "host-plays"));
    return true;
}
