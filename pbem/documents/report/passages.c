/* Groups what happened: like dice into runs, and runs and events into battles. */
#include "pbem/documents/report/layout.h"

enum { SHORTEST_FOLDED_RUN = 3, PIPPED_SIDES = 6 };

/* Of dice that are added up, only the last has the modifiers. */
static bool are_like_dice(const json_t *last, const json_t *next)
{
    static const char *const alike[] = {"is_roll", "secret", "sides", "purpose", "seat", "needs"};
    for (int i = 0; i < COUNT_OF(alike); i++) {
        if (!json_equal(json_object_get(last, alike[i]), json_object_get(next, alike[i])))
            return false;
    }
    const bool adds_on = !json_text_at(last, "needs") && !json_text_at(last, "result") &&
                         !json_object_size(json_object_get(last, "modifiers"));
    return adds_on || json_equal(json_object_get(last, "modified"), json_object_get(next, "modified"));
}

static bool succeeds(const json_t *roll)
{
    const json_t *target = json_object_get(roll, "target");
    const int value = json_int_at(roll, "value");
    return json_is_array(target) && value >= json_integer_value(json_array_get(target, 0)) &&
           value <= json_integer_value(json_array_get(target, 1));
}

static void put_die(json_t *die, const json_t *roll)
{
    static const char *const pips[PIPPED_SIDES] = {"⚀", "⚁", "⚂", "⚃", "⚄", "⚅"};
    const int value = json_int_at(roll, "value");
    const bool pipped = json_int_at(roll, "sides") == PIPPED_SIDES && value >= 1 && value <= PIPPED_SIDES;
    json_put_int(die, "number", json_int_at(roll, json_flag_at(roll, "secret") ? "index" : "roll"));
    json_put_int(die, "index", json_int_at(roll, "index"));
    json_put_int(die, "value", value);
    json_put_text(die, "pips", pipped ? pips[value - 1] : NULL);
    json_put_text(die, "result", json_text_at(roll, "result"));
    json_put_flag(die, "succeeds", succeeds(roll));
}

/* "hit x2, miss x3"; for a lone die, or dice that have one result between them, just that. */
static const char *outcome_of(struct arena *arena, const json_t *dice)
{
    json_t *counts = json_keep(arena, json_object());
    int results = 0;
    for (size_t i = 0; i < json_array_size(dice); i++) {
        const char *result = json_text_at(json_array_get(dice, i), "result");
        results += result != NULL;
        if (result)
            json_put_int(counts, result, json_int_at(counts, result) + 1);
    }
    struct words words = {0};
    const char *result;
    json_t *count;
    json_object_foreach (counts, result, count)
        words_add(arena, &words,
                  results == 1 ? result
                               : arena_format(arena, "%s x%d", result, (int)json_integer_value(count)));
    return words_join(arena, &words, NULL);
}

static int length_of_run(const json_t *happenings, size_t start)
{
    size_t end = start + 1;
    while (are_like_dice(json_array_get(happenings, end - 1), json_array_get(happenings, end)))
        end++;
    return (int)(end - start);
}

/* The run of like dice that starts with happening number `start`. */
static json_t *run_from(struct arena *arena, const json_t *happenings, size_t start)
{
    static const char *const shared[] = {"purpose", "seat", "sides", "needs", "target", "secret"};
    const json_t *first = json_array_get(happenings, start);
    json_t *run = json_keep(arena, json_object());
    for (int i = 0; i < COUNT_OF(shared); i++)
        json_object_set(run, shared[i], json_object_get(first, shared[i]));
    json_t *dice = json_put_array(run, "dice");
    const int count = length_of_run(happenings, start);
    const json_t *last = json_array_get(happenings, start + (size_t)count - 1);
    for (size_t i = start; i < start + (size_t)count; i++)
        put_die(json_push_object(dice), json_array_get(happenings, i));
    const int sides = json_int_at(first, "sides");
    json_object_set(run, "modified", json_object_get(last, "modified"));
    json_put_int(run, "count", count);
    json_put_text(run, "handful",
                  count > 1 ? arena_format(arena, "%dd%d", count, sides) : arena_format(arena, "d%d", sides));
    json_put_text(run, "outcome", outcome_of(arena, dice));
    return run;
}

void fold_like_dice(const struct narrator *narrator, json_t *happenings)
{
    for (size_t i = 0; i < json_array_size(happenings); i++) {
        json_t *first = json_array_get(happenings, i);
        const int count = json_flag_at(first, "is_roll") ? length_of_run(happenings, i) : 0;
        if (count < SHORTEST_FOLDED_RUN)
            continue;
        SCOPED_ARENA(scratch);
        json_t *run = run_from(&scratch, happenings, i);
        json_put_text(first, "run_text",
                      phrase(phrases_in(&scratch, narrator->phrases), "roll-run", json_incref(run)));
        for (int folded = 1; folded < count; folded++)
            json_put_flag(json_array_get(happenings, ++i), "folded", true);
    }
}

static json_t *open_passage(json_t *passages, const json_t *opener)
{
    json_t *passage = json_push_object(passages);
    json_put_text(passage, "title", json_text_at(opener, "text"));
    json_put_flag(passage, "is_turn", json_flag_at(opener, "is_turn"));
    json_put_flag(passage, "is_section", json_flag_at(opener, "is_section"));
    json_put_flag(passage, "is_battle", json_flag_at(opener, "is_battle"));
    json_put_array(passage, "steps");
    return passage;
}

bool opens_a_passage(const json_t *item)
{
    return json_flag_at(item, "is_turn") || json_flag_at(item, "is_section") ||
           json_flag_at(item, "is_battle");
}

/* Routine answers, such as losses and retreats, belong to the battle, as does all before its dice. A written
 * order after them does not, nor a die that concerns no unit or place, such as a draw from the cup. */
static bool ends_a_battle(const json_t *item, bool after_dice)
{
    return (after_dice && same_text(json_text_at(item, "source"), "file")) ||
           (json_flag_at(item, "is_roll") && json_object_size(json_object_get(item, "facts")) == 0);
}

json_t *passages_of(struct arena *arena, const json_t *happenings)
{
    json_t *passages = json_keep(arena, json_array());
    json_t *passage = NULL;
    bool after_dice = false;
    for (size_t i = 0; i < json_array_size(happenings); i++) {
        const json_t *item = json_array_get(happenings, i);
        if (json_flag_at(passage, "is_battle") && ends_a_battle(item, after_dice))
            passage = NULL;
        after_dice = json_flag_at(item, "is_roll") || (after_dice && !opens_a_passage(item));
        if (opens_a_passage(item)) {
            passage = open_passage(passages, item);
        } else if (!json_flag_at(item, "is_order")) {
            passage = passage ? passage : open_passage(passages, NULL);
            json_t *run = json_flag_at(item, "is_roll") ? run_from(arena, happenings, i) : NULL;
            json_array_append_new(json_object_get(passage, "steps"),
                                  json_pack("{ss? sO? sb}", "text", run ? NULL : json_text_at(item, "text"),
                                            "run", run, "is_lapse", json_flag_at(item, "is_lapse")));
            i += run ? (size_t)json_int_at(run, "count") - 1 : 0;
        }
    }
    return passages;
}
