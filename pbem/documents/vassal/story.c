/* Events as the templates tell them: pieces that go together share a line, and undone moves have none. */
#include "telling.h"

static bool go_together(const json_t *a, const json_t *b)
{
    static const char *const keys[] = {"kind", "step", "from", "to", "change"};
    bool alike = json_object_get(a, "piece") != NULL;
    for (int i = 0; alike && i < COUNT_OF(keys); i++)
        alike = json_equal(json_object_get(a, keys[i]), json_object_get(b, keys[i]));
    return alike;
}

static bool is_told(const json_t *event)
{
    return !json_object_get(event, "piece") ||
           !(json_flag_at(event, "undone") || json_flag_at(event, "undoes") || json_flag_at(event, "unsure"));
}

/* "A, B and C (3 of them)" */
static const char *names_in_words(struct arena *arena, json_t *counts)
{
    struct words names = {0};
    const char *name;
    json_t *count;
    json_object_foreach (counts, name, count) {
        const int times = (int)json_integer_value(count);
        words_add(arena, &names, times > 1 ? arena_format(arena, "%s (%d of them)", name, times) : name);
    }
    return words_join(arena, &names, "and");
}

static void put_story(json_t *log)
{
    const json_t *events = json_object_get(log, "events");
    json_t *story = json_put_array(log, "story");
    for (size_t i = 0, next = 0; i < json_array_size(events); i = MAX(next, i + 1)) {
        SCOPED_ARENA(scratch);
        json_t *event = json_array_get(events, i);
        if (!is_told(event))
            continue;
        json_t *counts = json_keep(&scratch, json_object());
        for (next = i;
             go_together(event, json_array_get(events, next)) && is_told(json_array_get(events, next));
             next++) {
            const char *name = json_text_at(json_array_get(events, next), "name");
            json_put_int(counts, name, json_int_at(counts, name) + 1);
        }
        json_t *line = json_push_object(story);
        json_object_set(line, json_text_at(event, "kind"), event);
        json_put_text(line, "names", names_in_words(&scratch, counts));
    }
}

void vassal_put_stories(json_t *data)
{
    size_t index;
    json_t *log;
    json_array_foreach (json_object_get(data, "logs"), index, log)
        put_story(log);
}
