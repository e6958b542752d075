/* The names and scenery that a ruleset gives its scenario. */
#include "pbem/core/setup/scenario.h"

#include <assert.h>
#include <string.h>

enum { FARTHEST_POINT = 1000000, LONGEST_SEAT_NAME = 24 };

void scenario_add_name(struct scenario *scenario, int noun, int32_t id, const char *text, int seat,
                       struct span span)
{
    assert(noun >= 0 && noun < scenario->noun_count);
    if (text && id == NONE)
        words_add(scenario->arena, &scenario->lost_names, text);
    if (!text || id == NONE)
        return;
    struct name *name = LIST_ADD(scenario->arena, scenario->names);
    *name = (struct name){.text = text, .noun = noun, .id = id, .seat = seat, .span = span};
    if (!scenario->nouns[noun].write) {
        struct words *printed = &scenario->printed_names[noun];
        while (printed->count <= id)
            words_add(scenario->arena, printed, NULL);
        name->printed = !printed->items[id];
        if (name->printed)
            printed->items[id] = text;
    }
    scenario->index_name(scenario, scenario->names.count - 1);
}

const char *scenario_read_names(struct scenario *scenario, struct diagnostics *diagnostics,
                                struct node *entry, int noun, int32_t id, int seat)
{
    struct node *name = node_need(diagnostics, entry, "name");
    const char *printed = node_text(diagnostics, name, NULL);
    struct node *also = node_find(diagnostics, entry, "also");
    if (!printed)
        return "";
    scenario_add_name(scenario, noun, id, printed, seat, name->span);
    for (int i = 0, count = node_count(diagnostics, also); i < count; i++) {
        const char *other = node_text(diagnostics, node_item(also, i), NULL);
        if (other)
            scenario_add_name(scenario, noun, id, other, seat, node_item(also, i)->span);
    }
    return printed;
}

const char *scenario_name(const struct scenario *scenario, struct arena *arena, int noun, int32_t id)
{
    if (scenario->nouns[noun].write) {
        char text[COORDINATE_SIZE];
        scenario->nouns[noun].write(scenario->setup, id, text);
        return arena_copy(arena, text);
    }
    assert(id >= 0 && id < scenario->printed_names[noun].count && scenario->printed_names[noun].items[id]);
    return scenario->printed_names[noun].items[id];
}

int32_t scenario_find(const struct scenario *scenario, struct diagnostics *diagnostics, int noun,
                      struct node *node)
{
    const char *text = node_text(diagnostics, node, NULL);
    bool lost = scenario->lost_nouns[noun];
    EACH (name, scenario->lost_names)
        lost = lost || same_text(*name, text);
    return text && !lost ? scenario->find_name(scenario, diagnostics, noun, text, node->span) : NONE;
}

const char *seat_name_fault(const char *name)
{
    static const char *const reserved[] = {"umpire", "spectator", "draw", "host", "none"};
    for (int i = 0; i < COUNT_OF(reserved); i++) {
        if (same_text(name, reserved[i]))
            return "umpire, spectator, draw, host and none already mean something else";
    }
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-");
    const bool is_word = *name >= 'a' && *name <= 'z' && !name[length] && name[length - 1] != '-' &&
                         length <= LONGEST_SEAT_NAME;
    return is_word ? NULL
                   : "use one word of up to 24 small letters from a to z, digits and hyphens, that starts "
                     "with a letter";
}

int scenario_seat(const struct scenario *scenario, const char *name)
{
    for (int seat = 0; seat < scenario->seat_count; seat++) {
        if (same_text(scenario->seats[seat], name))
            return seat;
    }
    return NONE;
}

int scenario_find_seat(const struct scenario *scenario, struct diagnostics *diagnostics, struct node *node)
{
    const char *seats[MAX_SEATS + 1] = {0};
    memcpy(seats, scenario->seats, sizeof scenario->seats);
    return node_choice(diagnostics, node, seats, NONE);
}

void scenario_read_labels(struct scenario *scenario, struct diagnostics *diagnostics, struct node *labels,
                          int noun)
{
    for (int i = 0, count = node_count_keys(diagnostics, labels); i < count; i++) {
        struct node *label = node_item(labels, i);
        const int place = scenario_find(scenario, diagnostics, noun, label);
        scenario_add_name(scenario, noun, place, label->key, NONE, label->key_span);
        if (place != NONE && !scenario->board.places.items[place].label)
            scenario->board.places.items[place].label = label->key;
    }
}

/* A table's cell has the two numbers as text: "10, 20". */
static void split_pair(struct arena *arena, struct node *node)
{
    static const char BETWEEN[] = " ,;/x()[]";
    for (const char *at = node->text + strspn(node->text, BETWEEN); *at && node->children.count <= 2;
         at += strspn(at, BETWEEN)) {
        const size_t length = strcspn(at, BETWEEN);
        *LIST_ADD(arena, node->children) =
            (struct node){.text = arena_copy_bytes(arena, at, length), .span = node->span};
        at += length;
    }
    node->kind = NODE_LIST;
}

struct point node_pair(struct diagnostics *diagnostics, struct node *node, int least, struct point most,
                       struct point fallback)
{
    if (!node || !node->span.line)
        return fallback;
    if (node->kind == NODE_TEXT)
        split_pair(diagnostics->arena, node);
    if (node->kind != NODE_LIST || node->children.count != 2) {
        diagnose(diagnostics, node->span, "expected two numbers here, as in [20, 12]");
        node_blame(node);
        return fallback;
    }
    const int x = node_number(diagnostics, node_item(node, 0), least, most.x, fallback.x);
    return (struct point){x, node_number(diagnostics, node_item(node, 1), least, most.y, fallback.y)};
}

static struct point read_spot(const struct scenario *scenario, struct diagnostics *diagnostics,
                              struct node *node, int noun)
{
    if (noun == NONE)
        return node_pair(diagnostics, node, -FARTHEST_POINT, (struct point){FARTHEST_POINT, FARTHEST_POINT},
                         (struct point){0});
    const int place = scenario_find(scenario, diagnostics, noun, node);
    return place == NONE ? (struct point){0} : scenario->board.places.items[place].at;
}

static void read_feature(struct scenario *scenario, struct diagnostics *diagnostics, struct node *node,
                         int noun)
{
    struct feature *feature = LIST_ADD(scenario->arena, scenario->board.features);
    feature->kind = node_text(diagnostics, node_need(diagnostics, node, "kind"), "label");
    feature->label = node_find_text(diagnostics, node, "label", NULL);
    struct node *area = node_find(diagnostics, node, "area");
    struct node *at = area ? NULL : node_find(diagnostics, node, "at");
    feature->area = area != NULL;
    if (at) {
        *LIST_ADD(scenario->arena, feature->points) = read_spot(scenario, diagnostics, at, noun);
        return;
    }
    struct node *points = area ? area : node_need(diagnostics, node, "line");
    const int count = node_count(diagnostics, points);
    for (int i = 0; i < count; i++)
        *LIST_ADD(scenario->arena, feature->points) =
            read_spot(scenario, diagnostics, node_item(points, i), noun);
    if (points && points->span.line && count < (area ? 3 : 2))
        diagnose(diagnostics, points->span, "too few points: a line needs two, and an area three");
}

void scenario_read_features_at(struct scenario *scenario, struct diagnostics *diagnostics, struct node *list,
                               int noun)
{
    const int count = node_count(diagnostics, list);
    for (int i = 0; i < count; i++)
        read_feature(scenario, diagnostics, node_item(list, i), noun);
}

void scenario_read_features(struct scenario *scenario, struct diagnostics *diagnostics, struct node *list)
{
    scenario_read_features_at(scenario, diagnostics, list, NONE);
}

const char *scenario_mark_objective(struct scenario *scenario, struct diagnostics *diagnostics, int place,
                                    struct span span)
{
    struct place *marked = &scenario->board.places.items[place];
    if (marked->objective)
        diagnose(diagnostics, span, "%s is an objective already", marked->name);
    marked->objective = true;
    return marked->label ? arena_format(scenario->arena, "%s (%s)", marked->label, marked->name)
                         : marked->name;
}
