/* A battle with a die for each step, in an order of firing (8.5). */
#include "rules.h"

#include "pbem/core/base/ascii.h"

bool ot_read_fire_rating(const char *text, struct fire_rating *rating)
{
    const bool has_letter = ascii_lower(*text) >= 'a' && ascii_lower(*text) <= 'z';
    *rating = (struct fire_rating){.order = has_letter ? ascii_lower(*text) - 'a' : 0};
    text += has_letter;
    text += *text == ' ';
    if (!ascii_is_digit(*text) || !ot_take_number(&text, &rating->number))
        return false;
    rating->or_more = *text == '+';
    return !text[rating->or_more];
}

static const struct chart *chart_in_hand(const struct position *position)
{
    return &setup_of(position)->charts.items[state_of(position)->battle.chart];
}

/* False for a piece that does not fire. */
static bool find_rating(const struct position *position, int piece, struct fire_rating *rating)
{
    EACH (value, face_of(position, piece)->values) {
        if (!same_text(value->name, chart_in_hand(position)->value))
            continue;
        *rating = (struct fire_rating){.number = value->rating.count ? ot_rating(position, piece, value) : 0};
        return value->rating.count || ot_read_fire_rating(value->text, rating);
    }
    return false;
}

/* From 1. Of those with one letter, the defenders fire first. */
static int volley_of(const struct position *position, int piece, enum role role)
{
    struct fire_rating rating;
    return find_rating(position, piece, &rating) ? 1 + ROLE_COUNT * rating.order + (role == ATTACKER) : 0;
}

bool ot_find_volley(struct position *position)
{
    struct fight *fight = &sequel_of(position)->fight;
    const struct engagement engagement = ot_battle_in_hand(position);
    for (; fight->round < chart_in_hand(position)->rounds; fight->round++, fight->volley = 0) {
        int next = INT32_MAX;
        for (enum role role = ATTACKER; role < ROLE_COUNT; role++) {
            for (int i = 0; ot_can_fire(position, role) && i < engagement.pieces[role].count; i++) {
                const int volley = volley_of(position, engagement.pieces[role].items[i], role);
                next = volley > fight->volley ? lesser(next, volley) : next;
            }
        }
        if (next != INT32_MAX) {
            fight->volley = next;
            return true;
        }
    }
    return false;
}

/* Whichever way the rating runs, a modifier above 0 is one more face that hits. */
static int fire_piece(const struct position *position, int piece, struct die die, struct effects *effects)
{
    struct fire_rating rating = {0};
    find_rating(position, piece, &rating);
    int help = 0;
    for (int i = 0; i < MAX_MODIFIERS; i++)
        help += die.modifiers[i].amount;
    const int32_t facts[] = {piece, state_of(position)->battle.place};
    die.facts = (struct facts){facts, COUNT_OF(facts)};
    die.low = rating.or_more ? clamped(rating.number - help, 1, die.sides + 1) : 1;
    die.high = rating.or_more ? die.sides : clamped(rating.number + help, 0, die.sides);
    int hits = 0;
    for (int step = 0; step < piece_now(position, piece)->strength; step++) {
        const int face = roll(effects, &die);
        hits += face >= die.low && face <= die.high;
    }
    return hits;
}

void ot_step_volley(struct position *position, struct effects *effects)
{
    if (!may_roll(effects))
        return;
    struct battle *battle = &state_of(position)->battle;
    const struct fight *fight = &sequel_of(position)->fight;
    const struct engagement engagement = ot_battle_in_hand(position);
    const enum role role = fight->volley % ROLE_COUNT ? DEFENDER : ATTACKER;
    struct die die = {
        .purpose = DIE_FIRE,
        .sides = ot_handful(chart_in_hand(position)->dice).sides,
        .modifiers = {{"terrain", role == ATTACKER ? ot_cover(position, &engagement).modifier : 0},
                      {"declared", role == ATTACKER ? battle->modifier : 0},
                      {"special rules", ot_edge_in(position, &engagement, role).modifier}},
    };
    struct id_list firing = {0};
    int hits = 0;
    EACH_ID (piece, engagement.pieces[role]) {
        if (volley_of(position, piece, role) != fight->volley)
            continue;
        die.seat = owner_of(position, piece);
        hits += fire_piece(position, piece, die, effects);
        id_list_add(&firing, piece);
    }
    emit(effects, TELL_VOLLEY, EVERYONE, FACTS(fight->round + 1, hits));
    emit_list(effects, firing.items, firing.count);
    battle->forces[other_role(role)].losses = hits;
    ot_count_hits(position, other_role(role), hits);
    state_of(position)->task = TASK_RESULT;
}
