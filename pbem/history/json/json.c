#include "pbem/history/json/data.h"

#include <glib.h>
#include <stdlib.h>

static void release_json(void *value)
{
    json_decref(value);
}

json_t *json_keep(struct arena *arena, json_t *value)
{
    return arena_adopt(arena, value, release_json);
}

const char *json_compact(struct arena *arena, const json_t *value)
{
    return arena_adopt(arena, json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY), free);
}

const char *json_text_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

int json_int_at(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

bool json_flag_at(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

void json_put_text(json_t *object, const char *key, const char *text)
{
    json_t *value = text ? json_string(text) : json_null();
    if (!value) {
        g_autofree char *valid = g_utf8_make_valid(text, -1);
        value = json_string(valid);
    }
    json_object_set_new(object, key, value);
}

void json_put_int(json_t *object, const char *key, long number)
{
    json_object_set_new(object, key, json_integer(number));
}

void json_put_flag(json_t *object, const char *key, bool flag)
{
    json_object_set_new(object, key, json_boolean(flag));
}

json_t *json_put_object(json_t *object, const char *key)
{
    json_object_set_new(object, key, json_object());
    return json_object_get(object, key);
}

json_t *json_put_array(json_t *object, const char *key)
{
    json_object_set_new(object, key, json_array());
    return json_object_get(object, key);
}

json_t *json_push_object(json_t *array)
{
    json_array_append_new(array, json_object());
    return json_array_get(array, json_array_size(array) - 1);
}

json_t *diagnostics_data(const struct diagnostics *diagnostics)
{
    json_t *list = json_array();
    EACH (diagnostic, diagnostics->list) {
        json_t *item = json_push_object(list);
        json_put_text(item, "file", diagnostic->file);
        json_put_int(item, "line", diagnostic->span.line);
        json_put_int(item, "column", diagnostic->span.column);
        json_put_text(item, "message", diagnostic->message);
        json_put_text(item, "rule", diagnostic->rule);
        json_put_text(item, "note", diagnostic->note);
        json_put_text(item, "help", diagnostic->help);
    }
    return list;
}
