/* Reads the pieces. Each is a flat map, as a spreadsheet's row is, and its unknown keys are its values. */
#include "load.h"

#include <string.h>

const char *const ot_factor_names[FACTOR_COUNT][4] = {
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

static bool has_word(const char *heading, const char *word)
{
    for (const char *at = heading; (at = strstr(at, word)); at++) {
        if ((at == heading || strchr(" -_", at[-1])) && strchr(" -_", at[strlen(word)]))
            return true;
    }
    return false;
}

static void add_value(const struct loader *loader, struct face *face, struct node *node)
{
    const char *name = ot_lower_case(loader->arena, node->key);
    const char *text = node_text(loader->diagnostics, node, NULL);
    if (!*name)
        node_report_no_heading(loader->diagnostics, node);
    if (!text || (!has_word(name, "date") && !is_remark_key(name) && !check_cell_is_whole(loader, node)))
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
        return is_declared(setup, RULE_MOVEMENT);
    if (factor == FACTOR_RANGE)
        return false;
    if (setup->battle_chart == NONE || setup->charts.items[setup->battle_chart].by == BY_STEPS)
        return is_declared(setup, RULE_LEAST_ODDS);
    return factor == FACTOR_ATTACK || setup->charts.items[setup->battle_chart].by != BY_STRENGTH ||
           is_declared(setup, RULE_FIRE) || is_declared(setup, RULE_LEAST_ODDS);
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
    for (const char *const *name = ot_factor_names[factor]; *name && value == NONE; name++)
        value = find_value(face, *name);
    face->factors[factor] =
        value != NONE && face->values.items && is_strength(&face->values.items[value].rating) ? value : NONE;
    /* A piece needs no range, but one that is given and cannot be read must not pass for none. */
    const bool misread = factor == FACTOR_RANGE && value != NONE &&
                         is_declared(loader->setup, RULE_ADJACENCY) &&
                         read_with(loader->scenario, REFORM_AS_MEANT) && face->values.items &&
                         !same_text(face->values.items[value].text, "-");
    if (face->factors[factor] != NONE || counter->seat == NONE || !*counter->name ||
        !(misread || needs_factor(loader->setup, factor)))
        return;
    diagnose(loader->diagnostics, entry->span, "%s needs a number for '%s', which this scenario's rules use",
             counter->name, ot_factor_names[factor][0])
        ->help = "write 0 or more, or one for each step, as in 4/2";
}

const char *ot_class_name(const struct loader *loader, const char *written)
{
    static const char *const spellings[][2] = {{"armor", "armour"},
                                               {"armored", "armoured"},
                                               {"mechanized", "mechanised"},
                                               {"motorized", "motorised"}};
    const char *name = ot_lower_case(loader->arena, written);
    for (int i = 0; i < COUNT_OF(spellings) && read_with(loader->scenario, REFORM_AS_MEANT); i++)
        name = same_text(name, spellings[i][0]) ? spellings[i][1] : name;
    return name;
}

/* Troops that have no symbol of their own borrow one, and keep their word as their class. */
static void load_symbol(const struct loader *loader, struct node *entry, struct counter *counter)
{
    static const char *const symbols[] = {"marker",  "infantry", "cavalry", "artillery", "armour", "light",
                                          "general", "fort",     "militia", "fighter",   "bomber", NULL};
    static const char *const borrowers[][2] = {
        {"armour", "armour"},      {"armoured", "armour"}, {"tank", "armour"}, {"mechanised", "armour"},
        {"motorised", "infantry"}, {"leader", "general"},  {"hq", "general"}};
    struct face *face = &counter->face;
    struct node *node = cell(loader, entry, "symbol");
    const char *word = node && node->kind == NODE_TEXT ? ot_class_name(loader, node->text) : NULL;
    for (int i = 0; i < COUNT_OF(borrowers); i++)
        face->symbol = same_text(word, borrowers[i][0]) ? borrowers[i][1] : face->symbol;
    if (!face->symbol)
        word = face->symbol = symbols[node_choice(loader->diagnostics, node, symbols, counter->seat != NONE)];
    face->class_name = ot_class_name(loader, text_in(loader, entry, "class", word));
}

static void load_face(const struct loader *loader, struct node *entry, struct counter *counter)
{
    struct face *face = &counter->face;
    face->label = text_in(loader, entry, "label", NULL);
    load_symbol(loader, entry, counter);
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

/* The keys under which a list of pieces gives these three. One sheet may have a column for the hexes of the
 * set-up, and another for those of entry. */
struct headings {
    const char *seat;
    struct words at;
    const char *arrives;
};

static bool any_has_key(const struct node *list, const char *key)
{
    EACH (entry, list->children) {
        EACH (value, entry->children) {
            if (same_text(value->key, key))
                return true;
        }
    }
    return false;
}

/* The first of these that any piece has. The others stay values of the pieces' own. */
static const char *heading_among(const struct loader *loader, const struct node *list,
                                 const char *const *usual)
{
    for (int i = 0; list && usual[i] && read_with(loader->scenario, REFORM_AS_MEANT); i++) {
        if (any_has_key(list, usual[i]))
            return usual[i];
    }
    return usual[0];
}

static struct headings find_headings(const struct loader *loader, const struct node *list)
{
    static const char *const seat[] = {"seat",   "side",    "player",  "owner", "nationality",
                                       "nation", "country", "faction", NULL};
    static const char *const at[] = {"hex",       "setup",        "set-up", "set up",         "setup hex",
                                     "start hex", "starting hex", "start",  "start position", "location",
                                     "position",  "place",        "box",    "square",         "entry hex"};
    static const char *const arrives[] = {"arrives",      "turn",       "game turn",     "gt",     "arrival",
                                          "arrival turn", "entry turn", "turn of entry", "enters", NULL};
    struct headings headings = {heading_among(loader, list, seat), {0}, heading_among(loader, list, arrives)};
    const bool has_usual = list && has_map(loader->setup) && read_with(loader->scenario, REFORM_AS_MEANT) &&
                           !any_has_key(list, "at");
    for (int i = 0; has_usual && i < COUNT_OF(at); i++) {
        if (any_has_key(list, at[i]))
            words_add(loader->arena, &headings.at, at[i]);
    }
    return headings;
}

static const char *heading_of_place(const struct headings *headings, const struct node *entry)
{
    EACH (heading, headings->at) {
        EACH (value, entry->children) {
            if (same_text(value->key, *heading))
                return *heading;
        }
    }
    return "at";
}

/* A heading that was taken for one of pbem's own may have been meant as a value. */
static void explain_heading(const struct loader *loader, int first, const char *heading, const char *key)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    if (diagnostics->list.count > first && !same_text(heading, key))
        diagnostics->list.items[first].note = arena_format(
            diagnostics->arena, "no piece has '%s', so '%s' is taken to mean that", key, heading);
}

static void load_piece(const struct loader *loader, const struct headings *headings, struct node *entry,
                       int id)
{
    struct counter *counter = &loader->setup->pieces.items[id];
    int first = loader->diagnostics->list.count;
    counter->seat = name_in(loader, entry, headings->seat, NOUN_SEAT);
    explain_heading(loader, first, headings->seat, "seat");
    counter->name =
        scenario_read_names(loader->scenario, loader->diagnostics, entry, NOUN_PIECE, id, counter->seat);
    counter->group = text_in(loader, entry, "group", NULL);
    first = loader->diagnostics->list.count;
    const char *at = heading_of_place(headings, entry);
    counter->start = name_in(loader, entry, at, NOUN_PLACE);
    explain_heading(loader, first, at, "at");
    first = loader->diagnostics->list.count;
    counter->arrives = is_word(cell(loader, entry, headings->arrives), "event")
                           ? BY_AN_EVENT
                           : number_in(loader, entry, headings->arrives, 0, LARGEST, 0);
    explain_heading(loader, first, headings->arrives, "arrives");
    if (loader->setup->last_turn && counter->arrives > loader->setup->last_turn &&
        counter->arrives != BY_AN_EVENT)
        warn_at(loader, cell(loader, entry, headings->arrives), "the game ends before this turn");
    counter->facing = name_in(loader, entry, "facing", NOUN_FACING);
    counter->pool = loader->setup->pools.count ? name_in(loader, entry, "pool", NOUN_POOL) : NONE;
    struct node *hidden = cell(loader, entry, "hidden");
    counter->unseen = is_word(hidden, "unseen");
    counter->hidden = counter->unseen || node_flag(loader->diagnostics, hidden, false);
    if (counter->unseen && !has_spaces(loader->setup) && !loader->scenario->lost_nouns[NOUN_PLACE])
        diagnose(loader->diagnostics, hidden->span,
                 "a piece can be unseen only on a map of hexes, squares or boxes");
    loader->setup->has_unseen_pieces |= counter->unseen;
    counter->has_zone = flag_in(loader, entry, "zone", true);
    loader->setup->has_hidden_pieces |= counter->hidden;
    if (counter->hidden && !cell(loader, entry, headings->seat))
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

/* The key of pbem's own that a value's heading may stand for, or NULL. Any key will do for a value, so a slip
 * can only be guessed at. */
static const char *key_meant(const struct loader *loader, const struct counter *counter,
                             const struct value *value)
{
    static const char *keys[] = {"seat",  "arrives", "facing",   "label",
                                 "group", "symbol",  "strength", "hidden"};
    const char *name = value->name;
    if (same_text(name, "side") || same_text(name, "owner") || same_text(name, "player") ||
        (counter->seat == NONE &&
         scenario_seat(loader->scenario, ot_lower_case(loader->arena, value->text)) != NONE))
        return "seat";
    if (counter->start == NONE && has_map(loader->setup) &&
        (has_word(name, "hex") || has_word(name, "position")))
        return "at";
    if (!counter->arrives &&
        (has_word(name, "turn") || has_word(name, "entry") || after_prefix(name, "reinf")))
        return "arrives";
    const char *near = nearest_word(name, &(struct words){keys, COUNT_OF(keys), 0});
    return near && *near == *name ? near : NULL;
}

static void warn_of_slip(const struct loader *loader, const struct node *entry, const char *name,
                         const char *meant)
{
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
                warn_of_slip(loader, node_item(list, piece), value->name,
                             key_meant(loader, &setup->pieces.items[piece], value));
            if (value->rating.count)
                note_name(loader->arena, &setup->counter_values, value->name);
            else if (ot_fits_on_counter(value))
                note_name(loader->arena, &setup->counter_words, value->name);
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
        if (stacked[counter->start * MAX_SEATS +
                    __builtin_ctz(scenario_side(loader->scenario, counter->seat))]++ ==
            setup->rules.of[RULE_STACKING])
            diagnose(loader->diagnostics, node_item(list, piece)->span,
                     "%s is one piece too many at %s, where the stacking limit is %d", counter->name,
                     ot_place_name(setup, counter->start).text, setup->rules.of[RULE_STACKING]);
    }
}

static void index_pieces(const struct loader *loader)
{
    struct setup *setup = loader->setup;
    setup->longest_range = 1;
    for (int piece = 0; piece < setup->pieces.count; piece++) {
        const struct counter *counter = &setup->pieces.items[piece];
        if (counter->seat != NONE)
            *LIST_ADD(loader->arena, setup->forces[counter->seat]) = piece;
        if (counter->face.factors[FACTOR_RANGE] == NONE)
            continue;
        EACH (range, counter->face.values.items[counter->face.factors[FACTOR_RANGE]].rating)
            setup->longest_range = greater(setup->longest_range, *range);
    }
    EACH (special, setup->specials)
        setup->longest_range =
            greater(setup->longest_range, ot_changed(setup->longest_range, special->values[FACTOR_RANGE]));
}

void ot_load_forces(const struct loader *loader, struct node *list)
{
    struct setup *setup = loader->setup;
    setup->pieces.count = setup->pieces.capacity = node_count_to(loader->diagnostics, list, MOST_PIECES);
    setup->pieces.items = ARENA_ARRAY(loader->arena, struct counter, setup->pieces.count);
    const int errors = loader->diagnostics->errors;
    const struct headings headings = find_headings(loader, list);
    for (int piece = 0; piece < setup->pieces.count; piece++)
        load_piece(loader, &headings, node_item(list, piece), piece);
    survey_values(loader, list);
    if (loader->diagnostics->errors == errors)
        index_pieces(loader);
    if (setup->rules.of[RULE_STACKING] && !(setup->varies & RULE_BIT(RULE_STACKING)))
        check_stacking(loader, list);
}
