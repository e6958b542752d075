/* Whether a mail must say what the names of hidden pieces are. */
#include "pbem/documents/report/short.h"

#include <string.h>

#include "pbem/documents/report/layout.h"

static bool is_handle(const struct scenario *scenario, const char *text)
{
    EACH (name, scenario->names) {
        if (same_text(name->text, text) &&
            same_text(scenario->rules->nouns[name->noun].key, scenario->rules->piece_noun))
            return true;
    }
    return false;
}

static bool has_word(const char *text, const char *word)
{
    for (const char *at = text ? strstr(text, word) : NULL; at; at = strstr(at + 1, word)) {
        if ((at == text || !g_ascii_isalnum(at[-1])) && !g_ascii_isalnum(at[strlen(word)]))
            return true;
    }
    return false;
}

const char *handles_note(struct arena *arena, const struct scenario *scenario, const struct phrases *phrases,
                         const json_t *data)
{
    if (!phrases_have(phrases, "handles"))
        return NULL;
    json_t *units = units_by_name(arena, data);
    json_t *in_news = json_keep(arena, json_object());
    add_units_in_news(in_news, json_object_get(data, "news"), units);
    const char *name;
    json_t *unit;
    json_object_foreach (units, name, unit) {
        const bool is_named = json_flag_at(data, "opening") || json_object_get(in_news, name) ||
                              has_word(json_text_at(data, "form"), name);
        if (is_named && is_handle(scenario, name)) {
            json_t *facts =
                json_pack("{ss sb}", "example", name, "enemy", json_text_at(data, "seat") != NULL);
            return phrase_event(phrases, "handles", json_keep(arena, facts));
        }
    }
    return NULL;
}
