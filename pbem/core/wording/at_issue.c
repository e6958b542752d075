/* Which of a seat's units a question is about, as its own words tell. */
#include "parties.h"

#include "bearings.h"

static void add_named(struct outlook *outlook, const char *text, int noun, struct value_list *units)
{
    struct sentence sentence = sentence_start(outlook->arena, outlook->scenario, outlook->seat, text, 1);
    for (int token = 0, end = 1; token < sentence.tokens.count; token = end++) {
        EACH (name, *phrases_at(&sentence, token)) {
            if (name->kind != WORD_NAME || name->noun != noun ||
                (noun == unit_noun(outlook->scenario) &&
                 !after_prefix(sentence.tokens.items[token].start,
                               scenario_name(outlook->scenario, outlook->arena, noun, name->value))))
                continue;
            end = greater(end, name->end);
            EACH (member, *outlook_roster(outlook)) {
                const bool is_meant =
                    noun == unit_noun(outlook->scenario)
                        ? member->unit == name->value
                        : piece_is_at(&outlook->scenario->board, member->piece, name->value);
                if (is_meant && member->unit != NONE && member->piece->seat == outlook->seat &&
                    !values_have(units, member->unit))
                    *LIST_ADD(outlook->arena, *units) = member->unit;
            }
        }
    }
}

struct value_list units_at_issue(struct outlook *outlook)
{
    struct value_list units = {0};
    if (!outlook->sighted)
        return units;
    const struct question question =
        decision_question(outlook->arena, &outlook->game->position, &outlook->decision);
    add_named(outlook, question.prompt, unit_noun(outlook->scenario), &units);
    for (int i = 0, in_prompt = units.count; !in_prompt && i < question.lines.count; i++)
        add_named(outlook, question.lines.items[i], unit_noun(outlook->scenario), &units);
    if (!units.count)
        add_named(outlook, question.prompt, place_noun(outlook->scenario), &units);
    return units;
}

bool place_is_at_issue(struct outlook *outlook, int32_t place)
{
    const struct question question =
        decision_question(outlook->arena, &outlook->game->position, &outlook->decision);
    struct sentence sentence =
        sentence_start(outlook->arena, outlook->scenario, outlook->seat, question.prompt, 1);
    for (int token = 0; token < sentence.tokens.count; token++) {
        EACH (name, *phrases_at(&sentence, token)) {
            if (name->kind == WORD_NAME && name->noun == place_noun(outlook->scenario) &&
                name->value == place)
                return true;
        }
    }
    return false;
}
