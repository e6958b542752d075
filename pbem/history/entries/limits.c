/* The limits on what one act may set off. They hold for new entries, and never for one that is made again. */
#include "writer.h"

#include <string.h>

#include "pbem/files/io/limits.h"

enum { MOST_DICE_IN_A_BLOCK = 10000, KEPT_WORDS_MIB = 4, SMALL_GROWTH = 20000 };

/* It goes by what is written, since a refusal that hung on the dice would be a free look at them. */
void check_dice_asked(const struct match *match, const struct act *act, const struct archive *archive,
                      struct diagnostics *diagnostics)
{
    const struct scenario *scenario = match->terms.scenario;
    int dice = 0;
    int largest = 0;
    if (!archive->bounded || !scenario->rules->most_dice)
        return;
    EACH (order, act->orders) {
        const bool is_rulesets = order->verb >= 0 && order->verb < MAX_VERBS;
        const int asked = is_rulesets ? scenario->rules->most_dice(scenario, order, largest) : 0;
        largest = MAX(largest, asked);
        dice += asked;
        if (dice > MOST_DICE_IN_A_BLOCK) {
            diagnose(diagnostics, order->span, "too many dice: the limit for a block is 10,000")->help =
                "send the orders before this one, and the rest with your next form";
            return;
        }
    }
}

void refuse_as_endless(const struct writer *writer)
{
    struct diagnostic *error =
        diagnose(writer->diagnostics, writer->act->span,
                 "this would play on and on, with nobody asked, so none of it is played");
    error->note = "the limit for an entry is 50,000 dice, and 200,000 orders, dice and events in all";
    error->help = "if every seat has a 'whenever' plan that ends its turn, the game never stops: use 'when'";
}

static size_t size_in_a_transcript(const struct entry *entry)
{
    enum { LINES_ROUND_A_PART = 300 };
    size_t size = strlen(entry->text);
    for (int i = 0; i < entry->part_count; i++) {
        size += LINES_ROUND_A_PART;
        for (const char *at = entry->parts[i].text; *at; at++)
            size += *at == '\n' ? strlen("| \n") : 1;
    }
    return size;
}

bool is_too_large_already(const struct writer *writer)
{
    size_t size = writer->happenings.length;
    for (int part = 0; part <= MAX_SEATS; part++)
        size += writer->sealed[part].length;
    return writer->archive->bounded && size > (size_t)ENTRY_MIB * MIB;
}

size_t kept_words(const struct game *game)
{
    size_t size = 0;
    EACH (text, game->position.texts)
        size += strlen(*text);
    return size;
}

/* Kept words are in every later report. A little more is always allowed, so that no seat can use up the room
 * that another needs to play. No verifier would read an entry that is too large. */
void check_size(const struct writer *writer, const struct entry *entry)
{
    const size_t kept = writer->archive->bounded && !writer->rewound ? kept_words(writer->match->game) : 0;
    if (kept > (size_t)KEPT_WORDS_MIB * MIB && kept > writer->kept_before + SMALL_GROWTH)
        diagnose(writer->diagnostics, writer->act->span,
                 "the game would keep too many words in notes and marks: past %d MiB, the limit is 20,000 "
                 "bytes more for each block",
                 KEPT_WORDS_MIB);
    if (writer->archive->bounded && size_in_a_transcript(entry) > (size_t)ENTRY_MIB * MIB)
        diagnose(writer->diagnostics, writer->act->span, "this makes too large an entry: the limit is %d MiB",
                 ENTRY_MIB);
}
