/* The words with which an order steps outside the rules: "... anyway because it goes by rail". */
#include "grammar.h"

#include <string.h>

static const char *after_word(const char *at, const char *word)
{
    const size_t length = strlen(word);
    return ascii_starts_with(at, word) && strchr(" \t,:.!(", at[length]) ? at + length : NULL;
}

/* NULL if what follows "anyway" is no reason, as in "anyway we shall see". After a comma it may be one, so it
 * is asked for. */
static const char *reason_at(const char *at)
{
    static const char *const leads[] = {"because", "since", "as"};
    const char *word = at + strspn(at, " \t,:(-");
    for (int i = 0; i < COUNT_OF(leads); i++) {
        if (after_word(word, leads[i]))
            return word + strlen(leads[i]) + strspn(word + strlen(leads[i]), " \t,:");
    }
    if (!word[strspn(word, ".!")] || memchr(at, ',', (size_t)(word - at)))
        return "";
    return memchr(at, ':', (size_t)(word - at)) ? word : NULL;
}

struct exception_words exception_in(struct arena *arena, const struct scenario *scenario, const char *text)
{
    for (const char *at = text; scenario->exception_verbs && *at; at++) {
        const char *end = at > text && ascii_is_space(at[-1]) ? after_word(at, "anyway") : NULL;
        const char *reason = end ? reason_at(end) : NULL;
        if (!reason)
            continue;
        size_t length = strlen(reason);
        length -= length && reason[length - 1] == ')' && memchr(end, '(', (size_t)(reason - end));
        return (struct exception_words){trimmed(arena, text, (size_t)(at - text)),
                                        trimmed(arena, reason, length)};
    }
    return (struct exception_words){text, NULL};
}

bool takes_exception(const struct scenario *scenario, int verb)
{
    return verb < MAX_VERBS && (scenario->exception_verbs & VERB_BIT(verb));
}
