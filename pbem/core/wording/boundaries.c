/* Where one order of a line may end and the next start. */
#include "builder.h"

enum { LONGEST_CARD = 7 };

/* Any other "but" may mean "except". */
static bool is_contrast(struct sentence *sentence, int token)
{
    const struct token *word = &sentence->tokens.items[token];
    if (!token || !same_text(word->key, "but"))
        return false;
    const struct phrase *verb = phrase_of_kind(sentence, token + 1, WORD_VERB);
    return (token_is_comma(word - 1) || phrase_of_kind(sentence, token + 1, WORD_NOT) ||
            (verb && !phrase_of_kind(sentence, token + 1, WORD_ROLE) &&
             !phrase_of_kind(sentence, token + 1, WORD_NAME) &&
             !phrase_of_kind(sentence, token + 1, WORD_LABEL))) &&
           tokens_after_key(&sentence->tokens, token + 1, "not") == NONE &&
           tokens_after_key(&sentence->tokens, token + 1, "only") == NONE;
}

/* "20Mot next." */
static bool is_next_up(const struct sentence *sentence, int token)
{
    return token + 1 == sentence->tokens.count && same_text(sentence->tokens.items[token].key, "next");
}

static bool is_connective(struct sentence *sentence, int token)
{
    return token < sentence->tokens.count &&
           (token_is_comma(&sentence->tokens.items[token]) ||
            same_text(sentence->tokens.items[token].key, "and") ||
            (phrase_of_kind(sentence, token, WORD_THEN) && !is_next_up(sentence, token)) ||
            is_contrast(sentence, token));
}

static bool is_mention_of(struct sentence *sentence, int token, enum mention_kind kind)
{
    EACH (phrase, *phrases_at(sentence, token)) {
        if (phrase->kind >= WORD_NAME && phrase->kind <= WORD_ARM &&
            mention_kind_of(sentence, phrase) == kind)
            return true;
    }
    return false;
}

static bool follows_a_place(struct sentence *sentence, int token)
{
    return token && is_mention_of(sentence, token - 1, MENTION_PLACE) &&
           phrase_of_kind(sentence, token - 1, WORD_NAME)->end == token && !sign_before(sentence, token, ":");
}

/* As in "play Skirmish to move H1", and "guns to 0505 to fire at Picton". */
static bool starts_infinitive(struct sentence *sentence, int token)
{
    const struct phrase *verb =
        token + 1 < sentence->tokens.count && same_text(sentence->tokens.items[token].key, "to")
            ? phrase_of_kind(sentence, token + 1, WORD_VERB)
            : NULL;
    if (!verb || !token || verb->form != FORM_PLAIN)
        return false;
    if (verb->value == SENSE_FIRE && !is_cue(verb->key, CUE_VAGUE) && follows_a_place(sentence, token) &&
        token > 1 && same_text(sentence->tokens.items[token - 2].key, "to"))
        return true;
    bool follows_card = is_cue(sentence->tokens.items[token - 1].key, CUE_CARD_POINTS);
    for (int first = greater(0, token - LONGEST_CARD); first < token; first++) {
        const struct phrase *name = phrase_of_kind(sentence, first, WORD_NAME);
        follows_card |= name && name->end == token && mention_kind_of(sentence, name) == MENTION_THING;
    }
    return follows_card;
}

static bool starts_facing(struct sentence *sentence, int token)
{
    const struct phrase *role = phrase_of_kind(sentence, token, WORD_ROLE);
    return role && role->value == ROLE_FACING;
}

/* As in "II to Huy III to Namur", and "Foy 0505 Soye 0405 both fire". */
static bool starts_afresh(struct sentence *sentence, int token)
{
    const struct phrase *unit = phrase_of_kind(sentence, token, WORD_NAME);
    /* "Art5 at Pringle Art8 at Ellis" */
    if (unit && token > 1 && has_key_at(sentence, unit->end, "at,on,v,vs") &&
        has_key_at(sentence, token - 2, "at,on,v,vs") && names_an_enemy(sentence, token - 1) &&
        phrase_of_kind(sentence, token - 1, WORD_NAME)->end == token)
        return mention_kind_of(sentence, unit) == MENTION_UNITS && !names_an_enemy(sentence, token);
    if (!follows_a_place(sentence, token))
        return false;
    return unit ? mention_kind_of(sentence, unit) == MENTION_UNITS
                : has_key_at(sentence, token, "both,all") &&
                      (phrase_of_kind(sentence, token + 1, WORD_VERB) || starts_facing(sentence, token + 1));
}

/* As in "Foy to 0505 fire at Picton", with or without the "to". */
static bool follows_a_move(struct sentence *sentence, int token)
{
    const struct phrase *verb =
        token > 1 && follows_a_place(sentence, token) ? phrase_of_kind(sentence, token, WORD_VERB) : NULL;
    return verb &&
           (verb->form <= FORM_THIRD_PERSON ||
            (verb->form == FORM_PARTICIPLE && verb->value == SENSE_FIRE)) &&
           (verb->value == SENSE_FIRE || verb->value == SENSE_ATTACK) &&
           (same_text(sentence->tokens.items[token - 2].key, "to") ||
            (is_mention_of(sentence, token - 2, MENTION_UNITS) && !sign_before(sentence, token - 1, ".!;:")));
}

/* As in "Skirmish: H3 attacks Kingstead", and "Convoy for ops: Marines to Tollbridge". */
static bool follows_a_card(struct sentence *sentence, int token)
{
    if (!sign_before(sentence, token, ":"))
        return false;
    /* "Zeppelins: none" does not play them. */
    const struct phrase *verb = phrase_of_kind(sentence, token, WORD_VERB);
    if (phrase_of_kind(sentence, token, WORD_ENDING) || phrase_of_kind(sentence, token, WORD_NO) ||
        phrase_of_kind(sentence, token, WORD_NOT) || (verb && verb->value == SENSE_HOLD))
        return false;
    for (int first = greater(0, token - LONGEST_CARD); first < token; first++) {
        const struct phrase *name = phrase_of_kind(sentence, first, WORD_NAME);
        if (name && mention_kind_of(sentence, name) == MENTION_THING &&
            (name->end == token || is_cue(sentence->tokens.items[token - 1].key, CUE_CARD_POINTS)))
            return true;
    }
    return false;
}

bool is_boundary(struct sentence *sentence, int token)
{
    return token == sentence->tokens.count || is_connective(sentence, token) ||
           sign_before(sentence, token, ".!") || follows_a_card(sentence, token) ||
           phrase_of_kind(sentence, token, WORD_WHICH) || starts_infinitive(sentence, token) ||
           starts_afresh(sentence, token) || follows_a_move(sentence, token) ||
           (token && starts_facing(sentence, token) && phrase_of_kind(sentence, token - 1, WORD_MANNER));
}

int after_boundary(struct sentence *sentence, int token)
{
    while (is_connective(sentence, token) || starts_infinitive(sentence, token)) {
        const struct phrase *then = phrase_of_kind(sentence, token, WORD_THEN);
        token = then ? then->end : token + 1;
    }
    return token;
}

bool starts_sentence(struct sentence *sentence, int token)
{
    const struct phrase *name = token ? phrase_of_kind(sentence, token - 1, WORD_NAME) : NULL;
    return sign_before(sentence, token, ".!") && !(name && name->end > token);
}
