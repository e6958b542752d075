/* Which meanings of some words give way to others. */
#include "index.h"

#include "pbem/core/base/ascii.h"
#include "pbem/core/play/plan.h"

static bool names_units(const struct sentence *sentence, const struct phrase *phrase)
{
    return phrase->kind == WORD_NAME && sentence->scenario->rules->nouns[phrase->noun].subject;
}

static bool is_anothers(const struct sentence *sentence, const struct phrase *phrase)
{
    EACH (name, sentence->scenario->names) {
        if (name->noun == phrase->noun && name->id == phrase->value)
            return name->seat != NONE && name->seat != sentence->seat;
    }
    return false;
}

bool names_an_enemy(struct sentence *sentence, int token)
{
    const struct phrase *name = phrase_of_kind(sentence, token, WORD_NAME);
    const struct piece *piece = name && names_units(sentence, name) ? opening_piece(sentence, name) : NULL;
    return piece && piece->seat != sentence->seat && piece->seat != NONE &&
           !scenario_is_partner(sentence->scenario, sentence->seat, piece->seat);
}

/* "1st cavalry" may be the cavalry of one's own 1st Army, though the enemy has a unit called 1st. */
static bool describes_an_arm(const struct sentence *sentence, const struct phrase *label,
                             const struct phrase *name)
{
    return label->kind == WORD_LABEL && names_units(sentence, name) && name->end == label->end &&
           ascii_is_digit(*label->key) && starts_with_arm(sentence, label->end);
}

/* "III Corps" may be one's own, though the enemy has a unit called so. So may "the 2nd" after "the 1st
 * Cavalry". */
static bool may_be_own(const struct sentence *sentence, const struct phrase *label, const struct phrase *name)
{
    bool has_kind = !ascii_is_digit(*label->key);
    for (int token = 1; token < label->end; token++)
        has_kind |=
            ascii_is_digit(*sentence->tokens.items[token - 1].key) && starts_with_arm(sentence, token);
    return has_kind && is_anothers(sentence, name);
}

static bool gives_way_to(const struct sentence *sentence, const struct phrase *phrase,
                         const struct phrase *other)
{
    const bool other_is_word =
        other->kind != WORD_NAME && other->kind != WORD_LABEL && other->kind != WORD_REASON;
    if (phrase->kind == WORD_REASON || phrase->is_formula || other->is_formula)
        return false;
    if (phrase->kind == WORD_NAME)
        return names_units(sentence, phrase) && other->kind == WORD_ALL && other->end == phrase->end;
    if (phrase->kind == WORD_LABEL)
        return other->kind == WORD_LABEL
                   ? other->end > phrase->end
                   : ((other_is_word && other->kind != WORD_VERB &&
                       !(other->kind == WORD_FILLER && ascii_is_digit(*phrase->key))) ||
                      (names_units(sentence, other) && !may_be_own(sentence, phrase, other)) ||
                      (other->kind == WORD_NAME &&
                       other->noun == plan_noun(sentence->scenario->rules, "a place"))) &&
                         other->end >= phrase->end;
    if (phrase->kind == WORD_ARM && names_units(sentence, other))
        return other->end >= phrase->end && !is_anothers(sentence, other);
    const bool leaves_room = other->kind == WORD_ASIDE || other->kind == WORD_SETUP ||
                             other->kind == WORD_APPROVAL || other->kind == WORD_JOINING ||
                             (other->kind == WORD_AUXILIARY && phrase->form == FORM_PARTICIPLE) ||
                             (other->kind == WORD_VERB && *other->means == ';');
    return other_is_word && !leaves_room && other->end > phrase->end;
}

struct phrases strongest_phrases(const struct sentence *sentence, const struct phrases *phrases)
{
    struct phrases kept = {0};
    EACH (phrase, *phrases) {
        bool weaker = false;
        EACH (other, *phrases)
            weaker |= gives_way_to(sentence, phrase, other) && !describes_an_arm(sentence, phrase, other);
        if (!weaker)
            *LIST_ADD(sentence->arena, kept) = *phrase;
    }
    return kept;
}
