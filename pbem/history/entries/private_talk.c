/* Talk that only some seats may read. It stands in their sealed parts, and leaves no line in the public one.
 */
#include "writer.h"

#include "pbem/core/orders/talk.h"

static const struct order *first_private(const struct match *match, const struct act *act)
{
    EACH (order, act->orders) {
        if (talk_hearers(&match->game->position, act->seat, order))
            return order;
    }
    return NULL;
}

void check_private_talk(const struct match *match, const struct act *act, const struct archive *archive,
                        struct diagnostics *diagnostics)
{
    if (!archive->bounded)
        return;
    talk_check(&match->game->position, act->seat, &act->orders, diagnostics);
    const struct order *message = first_private(match, act);
    if (message && match->outcome.over)
        diagnose(diagnostics, message->span,
                 "this would not be private: the end has opened the whole transcript")
            ->help = "leave it out, or say it to all";
    else if (message && act->attachments.count)
        diagnose(diagnostics, message->span,
                 "every seat gets an attached file, so none can go with private talk")
            ->help = "send the file and the message in separate mails";
}

void write_private_talk(struct writer *writer)
{
    struct match *match = writer->match;
    const int seats = writer->scenario->seat_count;
    const int from = writer->act->seat;
    EACH (order, writer->act->orders) {
        const unsigned hearers = talk_hearers(&match->game->position, from, order);
        if (!hearers)
            continue;
        const unsigned readers = hearers | VIEWER(from);
        const char *text = talk_print(writer->arena, &match->game->position, from, order);
        for (int part = 0; part <= seats; part++) {
            if (part == seats || (readers & VIEWER(part)))
                text_format(&writer->sealed[part], PRIVATE_KEYWORD " %s\n", text);
        }
        if (match->terms.host != NONE && !(readers & VIEWER(match->terms.host)))
            match->confidants |= readers;
    }
}

bool entry_is_only_private(const struct entry *entry)
{
    SCOPED_ARENA(scratch);
    return same_text(record_field(&scratch, entry->text, "kind"), "talk") &&
           !record_field(&scratch, entry->text, "talk") && !record_field(&scratch, entry->text, "cut");
}
