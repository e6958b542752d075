#include "descriptions.h"

#include <string.h>

#include "bearings.h"

bool mention_has(const struct mention *mention, enum word_kind kind)
{
    return (mention->words & WORD_BIT(kind)) != 0;
}

bool is_a_general(const struct piece *piece)
{
    return same_text(piece->symbol, "general");
}

bool has_a_plural_name(const struct piece *piece)
{
    return piece->name[strlen(piece->name) - 1] == 's';
}

bool is_plain_name(const struct mention *mention)
{
    return mention->name && !mention->within && !mention->label && !mention->arm && !mention->where &&
           !(mention->words & ~(WORD_BIT(WORD_UNIT) | WORD_BIT(WORD_FORMATION) | WORD_BIT(WORD_ALL)));
}

bool is_bare_count(const struct mention *mention)
{
    return mention->number && !mention->name && !mention->label && !mention->arm && !mention->where &&
           !mention_has(mention, WORD_REST);
}

/* A general's name also stands for the troops that he leads. */
static int32_t formation_of(struct outlook *outlook, int32_t name)
{
    const struct member *member = outlook_member(outlook, name);
    const int32_t group = member && is_a_general(member->piece) && member->piece->group
                              ? outlook_id(outlook, unit_noun(outlook->scenario), member->piece->group)
                              : NONE;
    return group == NONE ? name : group;
}

int32_t units_name_in(struct outlook *outlook, const struct mention *mention)
{
    if (!mention->name || mention->name->noun != unit_noun(outlook->scenario))
        return NONE;
    const bool leads = mention_has(mention, WORD_FORMATION) || mention->label ||
                       (mention->arm ? !same_text(mention->arm->means, "general") : mention->plural);
    return leads ? formation_of(outlook, mention->name->value) : mention->name->value;
}

struct description description_of(struct outlook *outlook, const struct mention *mention)
{
    const struct phrase *name = mention->name;
    const bool of_units = mention->within && mention->within->noun == unit_noun(outlook->scenario);
    /* Where attacks have a phase of their own, "the others" after one are those that have not attacked. */
    const bool is_past_moving = outlook->scenario->rules->phase_names && outlook->has_moved_on &&
                                order_is_a(outlook->scenario, outlook->last_order, "attack");
    return (struct description){
        mention, units_name_in(outlook, mention),
        of_units ? formation_of(outlook, mention->within->value) : NONE,
        name ? scenario_name(outlook->scenario, outlook->arena, name->noun, name->value) : NULL,
        (is_past_moving ? MARK_ATTACKS : MARK_ORDERED) | MARK_LEFT};
}

static bool is_called(const struct outlook *outlook, const struct description *said,
                      const struct member *member)
{
    const struct piece *piece = member->piece;
    if (mention_has(said->mention, WORD_HIMSELF))
        return is_a_general(piece) && after_prefix(piece->name, said->printed);
    if (said->name != NONE && member->unit != NONE)
        return outlook_covers(outlook, said->name, member->unit);
    return same_text(piece->name, said->printed) || same_text(piece->label, said->printed);
}

static bool is_among(const struct outlook *outlook, const struct value_list *names, int32_t unit)
{
    EACH (name, *names) {
        if (outlook_covers(outlook, *name, unit))
            return true;
    }
    return false;
}

bool fits_description(const struct outlook *outlook, const struct description *said,
                      const struct member *member)
{
    const struct mention *mention = said->mention;
    const struct piece *piece = member->piece;
    if ((mention->name && !is_called(outlook, said, member)) ||
        (mention->within && (said->within == NONE || !outlook_covers(outlook, said->within, member->unit))) ||
        (mention->arm && tier_in(mention->arm->means, piece->symbol ? piece->symbol : "") == NONE) ||
        (mention->where && !piece_is_at(&outlook->scenario->board, piece, mention->where->value)) ||
        (mention_has(mention, WORD_ENEMY) &&
         (piece->seat == outlook->seat || is_a_partners(outlook, piece))) ||
        (mention_has(mention, WORD_WHICH) && !values_have(&outlook->last_excepted, member->unit)) ||
        (mention_has(mention, WORD_THEM) && !mention->number &&
         !is_among(outlook, &outlook->last_actors, member->unit) &&
         !(mention->plural && member->unit != NONE && (outlook->marks[member->unit] & MARK_IN_LINE))))
        return false;
    if (is_bare_count(mention) && (outlook->last_actors.count || mention_has(mention, WORD_THEM))) {
        const struct value_list *those =
            outlook->last_actors.count == mention->number ? &outlook->last_actors : &outlook->listed;
        if (those->count == mention->number
                ? !values_have(those, member->unit)
                : member->unit == NONE || !(outlook->marks[member->unit] &
                                            (outlook->has_line_orders ? MARK_IN_LINE : MARK_ORDERED)))
            return false;
    }
    if (mention_has(mention, WORD_REST) &&
        (member->unit == NONE || (outlook->marks[member->unit] & said->spoken_for)))
        return false;
    return !mention->label || label_has(outlook->scenario, piece->label, mention->label->key) ||
           label_has(outlook->scenario, piece->group, mention->label->key) ||
           label_has(outlook->scenario, piece->name, mention->label->key);
}

enum side side_of(struct outlook *outlook, const struct mention *mention)
{
    if (mention_has(mention, WORD_ENEMY))
        return SIDE_OTHER;
    if (mention_has(mention, WORD_REST))
        return SIDE_OWN;
    if (!mention->name && !mention->label)
        return SIDE_EITHER;
    const struct description said = description_of(outlook, mention);
    bool own = false;
    bool other = false;
    EACH (member, *outlook_roster(outlook)) {
        if (!is_a_partners(outlook, member->piece) && fits_description(outlook, &said, member))
            *(member->piece->seat == outlook->seat ? &own : &other) = true;
    }
    return own == other ? SIDE_EITHER : own ? SIDE_OWN : SIDE_OTHER;
}

struct members pieces_meant(struct outlook *outlook, const struct mention *mention, bool own)
{
    const struct description said = description_of(outlook, mention);
    struct members meant = {0};
    EACH (member, *outlook_roster(outlook)) {
        if (member->piece->on_board && (member->piece->seat == outlook->seat) == own &&
            !is_a_partners(outlook, member->piece) && fits_description(outlook, &said, member))
            *LIST_ADD(outlook->arena, meant) = *member;
    }
    return meant;
}

struct members partners_pieces_meant(struct outlook *outlook, const struct mention *mention)
{
    struct members meant = {0};
    if (!outlook->scenario->team_count)
        return meant;
    const struct description said = description_of(outlook, mention);
    EACH (member, *outlook_roster(outlook)) {
        if (member->piece->on_board && is_a_partners(outlook, member->piece) &&
            fits_description(outlook, &said, member))
            *LIST_ADD(outlook->arena, meant) = *member;
    }
    return meant;
}

struct value_list units_of_size(struct outlook *outlook, const struct mention *mention,
                                const struct value_list *units)
{
    const char *size = mention->size ? mention->size : "";
    const size_t length = strlen(size);
    const char *singular =
        arena_copy_bytes(outlook->arena, size, length - (length && size[length - 1] == 's'));
    struct value_list labelled = {0};
    struct value_list troops = {0};
    EACH (unit, *units) {
        const struct piece *piece = outlook_member(outlook, *unit)->piece;
        if (length && (label_has(outlook->scenario, piece->label, size) ||
                       label_has(outlook->scenario, piece->label, singular)))
            *LIST_ADD(outlook->arena, labelled) = *unit;
        if (!same_text(piece->symbol, "artillery"))
            *LIST_ADD(outlook->arena, troops) = *unit;
    }
    const bool is_counted = mention->number && labelled.count == mention->number;
    return same_text(singular, "brigade") && !is_counted ? troops : labelled.count ? labelled : *units;
}

struct mention heading_before(struct sentence *sentence, int token)
{
    for (int first = token - 1; first >= 0; first--) {
        const struct phrase *name = phrase_of_kind(sentence, first, WORD_NAME);
        const struct phrase *arm = phrase_of_kind(sentence, first, WORD_ARM);
        const struct phrase *head = name ? name : arm ? arm : phrase_of_kind(sentence, first, WORD_LABEL);
        if (!head || head->end >= token)
            continue;
        const int lead = first - 1 - has_key_among(sentence, first - 1, first, "the,my");
        const bool has_comma = token_is_comma(&sentence->tokens.items[head->end]) &&
                               has_key_among(sentence, lead, lead + 1, "of,from,in,at,among") &&
                               (!lead || starts_sentence(sentence, lead));
        const int next = head->end + has_comma;
        const bool is_place = name && name->noun == place_noun(sentence->scenario);
        if ((has_comma || (sign_before(sentence, next, ":") && !is_place)) &&
            (phrase_of_kind(sentence, next, WORD_NAME) || phrase_of_kind(sentence, next, WORD_LABEL)))
            return (struct mention){.first = first,
                                    .end = head->end,
                                    .name = is_place ? NULL : name,
                                    .where = is_place ? name : NULL,
                                    .arm = name ? NULL : arm,
                                    .label = name || arm ? NULL : head,
                                    .plural = true};
    }
    return (struct mention){0};
}
