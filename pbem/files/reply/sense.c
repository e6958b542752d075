/* What a line outside any block is, by the words of a game. Nothing marks such a line as an order, so the
 * ways in which talk can pass for one are ruled out here. */
#include "lines.h"

#include <string.h>

#include "pbem/core/orders/talk.h"
#include "pbem/core/wording/wording.h"

/* Sentences that start as orders with free text do. */
static const char IDIOM[] =
    "^(note(:|,| that| also| well| the| to self)|say (hi|hello|what|when|no more)\\b|say,|"
    "cut (it|that|this|me|you|him|her|them|us|off|out|down|short|back|the|my|your|a long|to the chase)\\b)";
/* An answer, a question that may lack its mark, a call for patience, or praise. */
static const char CONVERSATION[] =
    "^\\W*((yes|no|nope)\\b(?! (\\w+ "
    ")?(change|move|order|more|further|attack|action|combat|card|swap|none|nothing|ops|"
    "event|adv|aac|atk|cbt|cc\\b|chg|charge|fir(e|ing)|react))|"
    "(should|shall|can|could|may|might|would|do|did|what if) (I|we)\\b|hold on\\b(?! (to|at|in)\\b)|"
    "(well|nicely) done\\b)";
/* A line that is only like an order, and has one of these, is about one. */
static const char COMMENTARY[] = "\\?|n't\\b|\\b(not|never|cannot|no longer|was|were|went|hope|think|"
                                 "(last|next) (turn|time)|thanks for)\\b";
/* An order that starts so may be a prohibition or a question. With "can" and nothing more, it may be a
 * thought, as "we need to take Liège" may be an aim. */
static const char HEDGE[] =
    "^\\W*(((please|I) )?(do not|don't|never)|(can|could|would|will) you)\\b|"
    "^((?!(as|that|who|which) )[^ ,.;:]+ ){1,6}can (?!stay|hold|remain|rest|wait|sit|stand)[^,.;]*\\W*$|"
    "\\bcan (now|then)\\b|\\b(I|we)('m| am|'re| are)? (ought to|(need|want|going|have|plan|intend) to "
    "(take|capture|seize|reach))\\b";
static const char FEW_WORDS[] = "^[^\\s?#]{1,30}( [^\\s?#]{1,30}){0,4}$";
static const char PLAIN_PASS[] =
    "^(ok,? )?(((I('ll| will)?|we|every\\w+|all( \\w+)?) )?(pass|passes|holds?|stays?|stands?|do nothing)|"
    "done|end|no (more )?\\w+|nothing|(done|finished) moving|[\\w' ]*(set-?up|deployment)[\\w ]*|"
    "end (of )?(my |the )?(turn|phase|moves?|movement|combat|orders))"
    "(,? (put|fast|more|else|further|positions?|(this |my )?turn|for now|please|thanks))*[.!]?$";

/* Words that no talk about anything else would have. */
static const char OF_THE_TURN[] =
    "\\b(eot|resolve|roll|no (more |further |other |battle "
    ")?(attacks?|atks?|cbt|moves?|orders|cards?|cc|ops|swaps|changes|chg|adv(ance)?)|no[rt] "
    "attack|no advances|done moving|ops|phase|set-?up|nm|"
    "(ends?|concludes?|completes?|finish(es)?) (my|the) (turn|phase|moves?|movement|combat)|I pass)\\b|"
    "\\w[,.!] (pass|end turn|over to|(your|ur|yr) (go|turn|move))\\b";

bool is_idiom(const char *text)
{
    return line_fits(IDIOM, text);
}

/* As `say` and `cut` are, whatever follows them. */
static bool is_verb_and_text(const struct writer_of_orders *writer, const char *text)
{
    SCOPED_ARENA(scratch);
    const char *verb = arena_copy_bytes(&scratch, text, strcspn(text, " \t:,"));
    return order_ends_in_text(writer->scenario, writer->seat, arena_format(&scratch, "%s any words", verb));
}

/* A phone gives every line a capital. That must not hold up a cut, which nobody else is told as a remark. */
static enum sense sense_of_free_text(const char *text)
{
    const bool capital = line_fits("^(?-i:\\p{Lu}\\p{Ll})", text);
    if (line_fits("^(say|cut) ?(:|\")", text))
        return SENSE_ORDER;
    if (is_idiom(text))
        return capital ? SENSE_TALK : SENSE_PERHAPS_ORDER;
    if (capital && is_chat(text))
        return SENSE_TALK;
    return capital && !line_fits("^cut [^?]*$", text) ? SENSE_PERHAPS_ORDER : SENSE_ORDER;
}

/* Nobody starts a remark with "Say to uk", so it is an order even with a capital. */
static bool is_addressed(const struct writer_of_orders *writer, const char *text)
{
    SCOPED_ARENA(scratch);
    struct order order;
    return order_parses(&scratch, writer->scenario, writer->seat, text, (struct span){0}, &order) &&
           order.verb == VERB_SAY && talk_read(writer->scenario, order.text).kind != TALK_PUBLIC;
}

/* Its writer is owed a word on what kept the rest of such a line from being played. */
static bool starts_with_an_order(const struct writer_of_orders *writer, const char *text)
{
    SCOPED_ARENA(scratch);
    const char *stop = strstr(text, ". ");
    const char *first = stop ? arena_copy_bytes(&scratch, text, (size_t)(stop - text)) : NULL;
    return first && order_hints(writer->scenario, writer->seat, first).names &&
           order_likeness(writer->scenario, writer->seat, first, NULL) == IS_AN_ORDER;
}

enum sense sense_of(const struct writer_of_orders *writer, const char *text)
{
    if (is_bare_yes(text) || line_fits(CONVERSATION, text))
        return SENSE_TALK;
    const enum likeness likeness = order_likeness(writer->scenario, writer->seat, text, NULL);
    if (likeness == LIKE_NO_ORDER)
        return SENSE_TALK;
    if (likeness == IS_AN_ORDER && is_addressed(writer, text))
        return SENSE_ORDER;
    if (likeness == IS_AN_ORDER && is_verb_and_text(writer, text))
        return sense_of_free_text(text);
    SCOPED_ARENA(scratch);
    const char *said = order_without_comment(&scratch, writer->scenario, writer->seat, text);
    if (likeness == LIKE_AN_ORDER)
        return (line_fits(COMMENTARY, said) || is_chat(said) || is_idiom(said)) &&
                       !starts_with_an_order(writer, said)
                   ? SENSE_TALK
                   : SENSE_SLIP;
    if (strchr(said, '?'))
        return order_ends_in_text(writer->scenario, writer->seat, said) ? SENSE_PERHAPS_ORDER : SENSE_TALK;
    return line_fits(HEDGE, said) ? SENSE_PERHAPS_ORDER : SENSE_ORDER;
}

static bool is_phrase(const char *text)
{
    return is_greeting(text) || is_sign_off(text);
}

static struct block block_of(struct arena *arena, const char *text)
{
    struct block block = {0};
    *LIST_ADD(arena, block.lines) = (struct line){.text = text, .span = {1, 1, text_width(text)}};
    return block;
}

struct orders read_in_position(struct arena *arena, const struct writer_of_orders *writer, const char *text)
{
    struct diagnostics mistakes = {.arena = arena};
    const struct block block = block_of(arena, text);
    const struct orders orders = block_read(&block, writer->game, writer->seat, &mistakes);
    return mistakes.errors ? (struct orders){0} : orders;
}

static bool is_in_rules_spelling(const struct writer_of_orders *writer, const char *text)
{
    SCOPED_ARENA(scratch);
    struct diagnostics mistakes = {.arena = &scratch};
    const struct block block =
        block_of(&scratch, order_without_comment(&scratch, writer->scenario, writer->seat, text));
    block_parse(&block, writer->scenario, writer->seat, &mistakes);
    return !mistakes.errors;
}

bool may_be_a_move(const struct writer_of_orders *writer, const char *text)
{
    struct order order = {.verb = VERB_UNREADABLE};
    if (order_ends_in_text(writer->scenario, writer->seat, text))
        return false;
    order_likeness(writer->scenario, writer->seat, text, &order);
    return order.verb == VERB_UNREADABLE || order_kind(writer->scenario->rules, &order) == VERB_PLAY;
}

bool would_be_told(const struct writer_of_orders *writer, const char *text)
{
    return order_ends_in_text(writer->scenario, writer->seat, text) && !is_addressed(writer, text);
}

bool is_in_own_words(const struct writer_of_orders *writer, const char *text)
{
    return !is_in_rules_spelling(writer, text) &&
           order_likeness(writer->scenario, writer->seat, text, NULL) == IS_AN_ORDER;
}

/* "No pursuit" is talk wherever the seat is not asked about one. */
static bool may_be_an_answer(const struct writer_of_orders *writer, const char *text)
{
    if (line_fits("^no \\w+(,? (please|thanks))?[.!]?$", text))
        return true;
    if (strchr(text, '?') || line_fits(CONVERSATION, text) || is_bare_yes(text) ||
        order_likeness(writer->scenario, writer->seat, text, NULL) == IS_AN_ORDER)
        return false;
    return order_hints(writer->scenario, writer->seat, text).names ||
           !(is_phrase(text) || is_name(text, false));
}

bool is_bare_answer(const struct writer_of_orders *writer, const char *text)
{
    if (!writer->game || !may_be_an_answer(writer, text))
        return false;
    SCOPED_ARENA(scratch);
    return read_in_position(&scratch, writer,
                            order_without_comment(&scratch, writer->scenario, writer->seat, text))
               .count > 0;
}

bool reads_in_position(const struct writer_of_orders *writer, const char *text)
{
    SCOPED_ARENA(scratch);
    return writer->game && read_in_position(&scratch, writer, text).count > 0;
}

bool is_misspelt_answer(const struct writer_of_orders *writer, const char *text)
{
    if (!writer->game || !line_fits(FEW_WORDS, text) || line_fits(CONVERSATION, text) || is_bare_yes(text) ||
        is_phrase(text))
        return false;
    SCOPED_ARENA(scratch);
    const struct block block = block_of(&scratch, text);
    struct repair repair;
    return block_mend(&scratch, &block, writer->game, writer->seat, &repair) &&
           repair.orders.items[0].count > 0;
}

bool is_worded_pass(const struct writer_of_orders *writer, const char *text)
{
    if (order_hints(writer->scenario, writer->seat, text).names || is_in_rules_spelling(writer, text))
        return false;
    SCOPED_ARENA(scratch);
    const struct orders orders = read_in_position(&scratch, writer, text);
    bool is_bare = orders.count > 0;
    EACH (order, orders)
        is_bare = is_bare && !order->count && !order->text;
    return is_bare;
}

bool is_vague_pass(const struct writer_of_orders *writer, const char *text)
{
    /* As a spelling of `pass`, it would roll the attacks that are declared. */
    if (line_fits("^hold\\W*$", text))
        return reads_in_position(writer, "roll them");
    return !line_fits(PLAIN_PASS, text) && !line_fits(OF_THE_TURN, text) && is_worded_pass(writer, text);
}

/* What stands where a name would may be an order: "Thanks, rest". */
bool is_plain_courtesy(const struct writer_of_orders *writer, const char *text)
{
    if (!is_phrase(text) || order_hints(writer->scenario, writer->seat, text).unit)
        return false;
    SCOPED_ARENA(scratch);
    const char *space = strrchr(text, ' ');
    return !space || !is_phrase(arena_copy_bytes(&scratch, text, (size_t)(space - text))) ||
           sense_of(writer, space + 1) != SENSE_ORDER;
}

static int sum_of_letters(const char *word)
{
    int sum = 0;
    for (; g_ascii_isalpha(*word); word++)
        sum += g_ascii_tolower(*word) * g_ascii_tolower(*word);
    return sum;
}

/* Many a name is near some verb, so only the same letters in another order count. */
static bool is_jumbled_order(const char *text)
{
    static const char *const orders[] = {"done", "wait", "pass", "hold", "resign"};
    bool jumbled = false;
    for (int i = 0; i < COUNT_OF(orders); i++)
        jumbled |= g_ascii_tolower(*text) == *orders[i] && strlen(text) == strlen(orders[i]) &&
                   strspn(text + 1, orders[i]) == strlen(text + 1) &&
                   sum_of_letters(text) == sum_of_letters(orders[i]);
    return jumbled;
}

bool may_be_a_try(const struct writer_of_orders *writer, const char *text)
{
    if (order_likeness(writer->scenario, writer->seat, text, NULL) != LIKE_NO_ORDER)
        return true;
    const struct hints hints = order_hints(writer->scenario, writer->seat, text);
    return (hints.unit && hints.names > 1) || (hints.names && line_fits("\\b(to|at|on)\\b|->", text)) ||
           is_jumbled_order(text);
}

bool names_a_piece(const struct writer_of_orders *writer, const char *text)
{
    const struct hints hints = order_hints(writer->scenario, writer->seat, text);
    return hints.unit || (hints.names && (is_name(text, true) || !strchr(text, ' ')));
}
