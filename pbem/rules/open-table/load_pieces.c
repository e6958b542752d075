/* Reads the pieces. Each is a flat map, as a spreadsheet's row is, and its unknown keys are its values. */
#include "load.h"

static const char *const FACTOR_NAMES[FACTOR_COUNT][4] = {
    [FACTOR_ATTACK] = {"attack", "combat"},
    [FACTOR_DEFENCE] = {"defence", "defense", "combat"},
    [FACTOR_MOVEMENT] = {"movement", "move"},
    [FACTOR_RANGE] = {"range"},
};

/* "4", or "4/2" for each step in turn. Anything else is only text. */
static struct rating read_rating(struct arena *arena, const char *text)
{
    struct rating rating = {0};
    for (int number = 0; ot_take_number(&text, &number); text++) {
        *LIST_ADD(arena, rating) = number;
        if (*text != '/')
            return *text ? (struct rating){0} : rating;
    }
    return (struct rating){0};
}

static int find_value(const struct face *face, const char *name)
{
    for (int i = 0; i < face->values.count; i++) {
        if (same_text(face->values.items[i].name, name))
            return i;
    }
    return NONE;
}

/* A spreadsheet takes 4/2 for a date, so a column "reduced attack" may give the second number. It may stand
 * on either side of "attack", so such columns are read last. */
static bool is_reduced_value(const struct loader *loader, const struct node *node)
{
    return (*node->key == 'r' || *node->key == 'R') &&
           after_prefix(ot_lower_case(loader->arena, node->key), "reduced");
}

static void add_value(const struct loader *loader, struct face *face, struct node *node)
{
    const char *name = ot_lower_case(loader->arena, node->key);
    const char *text = node_text(loader->diagnostics, node, NULL);
    if (!text)
        return;
    const struct rating rating = read_rating(loader->arena, text);
    const char *rest = after_prefix(name, "reduced");
    const int full = rest && *rest && rating.count ? find_value(face, rest + 1) : NONE;
    if (full != NONE && face->values.items[full].rating.count)
        *LIST_ADD(loader->arena, face->values.items[full].rating) = rating.items[0];
    else
        *LIST_ADD(loader->arena, face->values) = (struct value){name, text, rating};
}

static void add_values(const struct loader *loader, struct face *face, struct node *entry, int count,
                       bool reduced)
{
    for (int i = 0; i < count; i++) {
        struct node *value = &entry->children.items[i];
        if (!value->used && is_reduced_value(loader, value) == reduced && cell(loader, entry, value->key))
            add_value(loader, face, value);
    }
}

static bool needs_factor(const struct setup *setup, enum factor factor)
{
    if (factor == FACTOR_MOVEMENT)
        return setup->rules.movement;
    if (factor == FACTOR_RANGE)
        return false;
    return setup->battle_chart != NONE &&
           (factor == FACTOR_ATTACK || setup->charts.items[setup->battle_chart].by != BY_STRENGTH);
}

static bool is_strength(const struct rating *rating)
{
    EACH (number, *rating) {
        if (*number < 0)
            return false;
    }
    return rating->count > 0;
}

static void find_factor(const struct loader *loader, struct node *entry, struct counter *counter,
                        enum factor factor)
{
    struct face *face = &counter->face;
    int value = NONE;
    for (const char *const *name = FACTOR_NAMES[factor]; *name && value == NONE; name++)
        value = find_value(face, *name);
    face->factors[factor] =
        value != NONE && face->values.items && is_strength(&face->values.items[value].rating) ? value : NONE;
    if (face->factors[factor] != NONE || counter->seat == NONE || !*counter->name ||
        !needs_factor(loader->setup, factor))
        return;
    diagnose(loader->diagnostics, entry->span, "%s needs a number for '%s', which this scenario's rules use",
             counter->name, FACTOR_NAMES[factor][0])
        ->help = "write 0 or more, or one for each step, as in 4/2";
}

static void load_face(const struct loader *loader, struct node *entry, struct counter *counter)
{
    static const char *const symbols[] = {"marker",  "infantry", "cavalry", "artillery", "armour", "light",
                                          "general", "fort",     "militia", "fighter",   "bomber", NULL};
    struct face *face = &counter->face;
    face->label = text_in(loader, entry, "label", NULL);
    face->symbol = symbols[node_choice(loader->diagnostics, cell(loader, entry, "symbol"), symbols,
                                       counter->seat != NONE)];
    const char *class_name = text_in(loader, entry, "class", NULL);
    face->class_name = class_name ? ot_lower_case(loader->arena, class_name) : face->symbol;
    struct node *steps = cell(loader, entry, "steps");
    struct node *strength = cell(loader, entry, "strength");
    int most = 1;
    const int count = node_count_keys(loader->diagnostics, entry);
    add_values(loader, face, entry, count, false);
    add_values(loader, face, entry, count, true);
    EACH (value, face->values)
        most = clamped(value->rating.count, most, MOST_STEPS);
    face->steps = node_number(loader->diagnostics, steps, 1, MOST_STEPS, most);
    counter->strength = node_number(loader->diagnostics, strength, 1, face->steps, face->steps);
    for (enum factor factor = FACTOR_ATTACK; factor < FACTOR_COUNT; factor++)
        find_factor(loader, entry, counter, factor);
}

static void load_piece(const struct loader *loader, struct node *entry, int id)
{
    struct counter *counter = &loader->setup->pieces.items[id];
    counter->seat = name_in(loader, entry, "seat", NOUN_SEAT);
    counter->name =
        scenario_read_names(loader->scenario, loader->diagnostics, entry, NOUN_PIECE, id, counter->seat);
    counter->group = text_in(loader, entry, "group", NULL);
    counter->start = name_in(loader, entry, "at", NOUN_PLACE);
    counter->arrives = number_in(loader, entry, "arrives", 1, LARGEST, 0);
    if (loader->setup->last_turn && counter->arrives > loader->setup->last_turn)
        warn_at(loader, cell(loader, entry, "arrives"), "the game ends before this turn");
    counter->facing = name_in(loader, entry, "facing", NOUN_FACING);
    counter->hidden = flag_in(loader, entry, "hidden", false);
    counter->has_zone = flag_in(loader, entry, "zone", true);
    loader->setup->has_hidden_pieces |= counter->hidden;
    if (counter->hidden && !cell(loader, entry, "seat"))
        diagnose(loader->diagnostics, entry->span, "a hidden piece needs a seat, which alone sees its face");
    load_face(loader, entry, counter);
}

/* True if it is new, and there is room for it. */
static bool note_name(struct arena *arena, struct words *names, const char *name)
{
    EACH (known, *names) {
        if (same_text(*known, name))
            return false;
    }
    if (names->count < MOST_ITEMS)
        words_add(arena, names, name);
    return names->count < MOST_ITEMS;
}

/* Any key will do for a value, so a slip in one of the others can only be guessed at. */
static void warn_of_slip(const struct loader *loader, const struct node *entry, const char *name)
{
    static const char *keys[] = {"seat",  "arrives", "facing",   "label",
                                 "group", "symbol",  "strength", "hidden"};
    const bool is_side = same_text(name, "side") || same_text(name, "owner") || same_text(name, "player");
    const char *meant = is_side ? "seat" : nearest_word(name, &(struct words){keys, COUNT_OF(keys), 0});
    EACH (key, entry->children) {
        if (meant && same_text(ot_lower_case(loader->arena, key->key), name)) {
            struct diagnostic *warning = diagnose(loader->diagnostics, key->key_span,
                                                  "'%s' is taken as a value of the piece's own", key->key);
            warning->help = arena_format(loader->diagnostics->arena, "did you mean '%s'?", meant);
            diagnostics_soften(loader->diagnostics, warning);
        }
    }
}

static void survey_values(const struct loader *loader, struct node *list)
{
    struct setup *setup = loader->setup;
    struct words seen = {0};
    for (int piece = 0; piece < setup->pieces.count; piece++) {
        EACH (value, setup->pieces.items[piece].face.values) {
            if (note_name(loader->arena, &seen, value->name))
                warn_of_slip(loader, node_item(list, piece), value->name);
            if (value->rating.count)
                note_name(loader->arena, &setup->counter_values, value->name);
        }
    }
}

static void check_stacking(const struct loader *loader, struct node *list)
{
    SCOPED_ARENA(scratch);
    const struct setup *setup = loader->setup;
    uint8_t *stacked = ARENA_ARRAY(&scratch, uint8_t, setup->map.board->places.count * MAX_SEATS);
    for (int piece = 0; piece < setup->pieces.count; piece++) {
        const struct counter *counter = &setup->pieces.items[piece];
        if (counter->seat == NONE || counter->start == NONE || counter->arrives)
            continue;
        if (stacked[counter->start * MAX_SEATS + counter->seat]++ == setup->rules.stacking)
            diagnose(loader->diagnostics, node_item(list, piece)->span,
                     "%s is one piece too many at %s, where the stacking limit is %d", counter->name,
                     ot_place_name(setup, counter->start).text, setup->rules.stacking);
    }
}

void ot_load_pieces(const struct loader *loader, struct node *list)
{
    struct setup *setup = loader->setup;
    setup->pieces.count = setup->pieces.capacity = node_count_to(loader->diagnostics, list, MOST_PIECES);
    setup->pieces.items = ARENA_ARRAY(loader->arena, struct counter, setup->pieces.count);
    for (int piece = 0; piece < setup->pieces.count; piece++)
        load_piece(loader, node_item(list, piece), piece);
    survey_values(loader, list);
    if (setup->rules.stacking)
        check_stacking(loader, list);
}
