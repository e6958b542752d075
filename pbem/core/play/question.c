#include "pbem/core/play/decision.h"

void question_offer(struct question *question, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    words_add(question->arena, &question->choices, arena_vformat(question->arena, format, arguments));
    va_end(arguments);
}
