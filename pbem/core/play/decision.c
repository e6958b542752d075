/* Calls a decision's handlers. */
#include "pbem/core/play/game.h"

void question_add_line(struct question *question, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    words_add(question->arena, &question->lines, arena_vformat(question->arena, format, arguments));
    va_end(arguments);
}

struct question decision_question(struct arena *arena, const struct position *position,
                                  const struct decision *decision)
{
    const struct ruleset *rules = position->scenario->rules;
    struct question question = {
        .arena = arena, .position = position, .seat = decision->seat, .type = decision->type};
    rules->decisions[decision->type].ask(&question);
    return question;
}

bool decision_routine(const struct position *position, const struct decision *decision,
                      const struct standing *standing, struct order *order)
{
    const struct decision_type *type = &position->scenario->rules->decisions[decision->type];
    const struct standing defaults = {.scenario = position->scenario};
    const struct routine routine = {position, decision->seat, decision->type, decision->forced,
                                    standing ? standing : &defaults};
    return type->routine && type->routine(&routine, order);
}

bool decision_is_open(const struct ruleset *rules, int type)
{
    return rules->decisions[type].close != NULL;
}

bool decision_takes(const struct ruleset *rules, const struct decision *decision, int verb)
{
    if (verb >= MAX_VERBS)
        return verb == VERB_DONE && decision_is_open(rules, decision->type);
    return (rules->verbs[verb].answers & ANSWERS(decision->type)) != 0;
}

bool decision_fits(const struct position *position, const struct decision *decision, const struct order *line)
{
    const struct ruleset *rules = position->scenario->rules;
    const struct decision_type *type = &rules->decisions[decision->type];
    return decision_takes(rules, decision, line->verb) &&
           !(type->is_for_later && type->is_for_later(position, line));
}
