/* Orders in the writer's own text, with no markers round them. */
#include "lines.h"

#include <stdlib.h>
#include <string.h>

#include "pbem/core/orders/talk.h"
#include "pbem/core/wording/excerpts.h"
#include "pbem/core/wording/wording.h"

/* Each piece that is joined to a line has all of it parsed again. */
enum { MOST_PIECES = 8 };
/* Each is read in dozens of ways. */
enum { MOST_LINES_CUT = 12 };

static const char LONE_WAIT[] = "^(please )?wait\\b\\W*(\\w+\\W*)?$";

struct gathering {
    struct reply_text *reply;
    const struct writer_of_orders *writer;
    const struct reply_line *form; /* its first line */
    struct loose_orders found;
    LIST(const struct reply_line *) names; /* since the last order; one that another follows is no name */
    const struct reply_line *last;         /* the last line that was taken, and its sense */
    enum sense last_sense;
    const char *joined; /* that line with those that it goes on from */
    int pieces;
    int sorted;
    int lines_cut;
    size_t worded;    /* the bytes of those lines that are not in the rules' spelling */
    int last_receipt; /* the number of the line that ends it, or 0 */
    bool signed_off;  /* somewhere above */
    bool answered;    /* a line has been taken that may be a move */
    int bare_answer;  /* the number of that line if only the position makes it an order, or 0 */
    bool in_our_mail; /* between a form that is quoted with no marks and the receipt below it */
};

static void set_aside(struct gathering *gathering, const struct reply_line *line)
{
    *LIST_ADD(gathering->reply->arena, gathering->found.aside) = line;
}

static const char *said_in(const struct gathering *gathering, const char *text)
{
    return order_without_comment(gathering->reply->arena, gathering->writer->scenario,
                                 gathering->writer->seat, text);
}

static void doubt(struct gathering *gathering, const struct reply_line *line)
{
    gathering->found.doubt = gathering->found.doubt ? gathering->found.doubt : line;
}

/* Many a person's name is near to some name in the game, so a slip counts only where no name is expected. */
static bool stands_as_an_answer(const struct gathering *gathering, const struct reply_line *line)
{
    return line->voice == VOICE_OWN && !line->after_introduction && !gathering->signed_off &&
           (line->kind == LINE_PROSE || line->kind == LINE_COURTESY) && !line_fits("^[-~]|[,:]$", line->text);
}

/* Nothing but the question makes "Waremme" an order, so it counts only before any move. It may be a name if
 * it stands below a sign-off, or is put as a greeting or a sign-off is. */
static enum sense sense_in_place(struct gathering *gathering, const struct reply_line *line, const char *text)
{
    const enum sense sense = *text ? sense_of(gathering->writer, text) : SENSE_TALK;
    const bool would_be_left = sense == SENSE_TALK || (sense == SENSE_SLIP && line->kind != LINE_PROSE);
    if (!would_be_left || !*text || gathering->answered || gathering->sorted > MOST_ANSWERS_TRIED)
        return sense;
    if (!is_bare_answer(gathering->writer, text)) {
        if (!stands_as_an_answer(gathering, line) || !is_misspelt_answer(gathering->writer, text))
            return sense;
        gathering->bare_answer = line->span.line;
        return SENSE_SLIP;
    }
    gathering->bare_answer = line->span.line;
    return gathering->signed_off || is_sign_off(text) || is_greeting(text) || line_fits("^[-~]|[,:]$", text)
               ? SENSE_PERHAPS_ORDER
               : SENSE_ORDER;
}

static void add_order(struct gathering *gathering, struct reply_line *line, const char *text)
{
    const char *said = said_in(gathering, text);
    const int skipped = count_characters(line->text, (size_t)(text - line->text));
    *LIST_ADD(gathering->reply->arena, gathering->found.lines) =
        (struct line){.text = said, .span = {line->span.line, line->span.column + skipped, text_width(said)}};
    line->is_loose_order = true;
    if ((!gathering->answered || gathering->bare_answer) && may_be_a_move(gathering->writer, said)) {
        if (gathering->answered && gathering->bare_answer)
            doubt(gathering, line_numbered(gathering->reply, gathering->bare_answer));
        gathering->answered = true;
    }
    EACH (name, gathering->names)
        set_aside(gathering, *name);
    gathering->names.count = 0;
}

/* Whether a line is the wrapped end of the order above it, and so has been joined to that. */
static bool join_to_order(struct gathering *gathering, struct reply_line *line, enum sense sense)
{
    if (gathering->pieces >= MOST_PIECES || (sense != SENSE_TALK && gathering->last_sense != SENSE_SLIP) ||
        line_may_be_private(gathering->writer->scenario, line->text))
        return false;
    const char *joined = arena_format(gathering->reply->arena, "%s %s", gathering->joined, line->text);
    if (order_likeness(gathering->writer->scenario, gathering->writer->seat, joined, NULL) != IS_AN_ORDER)
        return false;
    gathering->found.lines.items[gathering->found.lines.count - 1].text = said_in(gathering, joined);
    gathering->joined = joined;
    gathering->pieces++;
    gathering->last = line;
    gathering->last_sense = SENSE_ORDER;
    line->is_loose_order = true;
    return true;
}

/* Where a mail program may have broken a line, what is below the break is never sure. */
static bool goes_on_from_above(struct gathering *gathering, struct reply_line *line, enum sense *sense)
{
    const struct reply_line *above = line->is_excerpt ? NULL : line_above(gathering->reply, line);
    if (!above || above != gathering->last)
        return false;
    const bool at_wrap = line->breaks == BREAKS_OF_MAIL && is_at_a_wrap(above, line);
    if (gathering->last_sense == SENSE_TALK) {
        *sense = at_wrap && is_in_sentence(above) ? SENSE_TALK : *sense;
        return false;
    }
    /* A careless yes must not make the end of a private message public. */
    const bool may_leak = is_at_a_wrap(above, line) && would_be_told(gathering->writer, line->text) &&
                          line_may_be_private(gathering->writer->scenario, gathering->joined);
    if (at_wrap && line->kind == LINE_PROSE &&
        join_to_order(gathering, line, may_leak ? SENSE_TALK : *sense)) {
        doubt(gathering, line);
        return true;
    }
    const bool is_worded = is_at_a_wrap(above, line) && (gathering->bare_answer == line->span.line ||
                                                         is_in_own_words(gathering->writer, line->text));
    if (*sense == SENSE_ORDER && (is_worded || may_leak || may_end_sentence(above, line)) &&
        (strchr(above->text, '#') ||
         order_ends_in_text(gathering->writer->scenario, gathering->writer->seat, gathering->joined)))
        *sense = SENSE_PERHAPS_ORDER;
    return false;
}

/* A word and a colon are less often a name than a heading: "Alternatively:". */
static void take_courtesy(struct gathering *gathering, const struct reply_line *line)
{
    if (may_be_a_try(gathering->writer, line->text) || names_a_piece(gathering->writer, line->text))
        set_aside(gathering, line);
    else if (gathering->last || !g_str_has_suffix(line->text, ","))
        *LIST_ADD(gathering->reply->arena, gathering->names) = line;
}

/* Part of a line, as a line of its own. */
static struct reply_line *line_of_excerpt(struct arena *arena, const struct reply_line *line,
                                          const struct excerpt *excerpt)
{
    struct reply_line *part = arena_copy_bytes(arena, line, sizeof *line);
    part->text = excerpt->line.text;
    part->span = excerpt->line.span;
    part->is_excerpt = true;
    return part;
}

static enum sense sense_of_excerpt(struct gathering *gathering, const struct reply_line *line,
                                   const struct excerpt *excerpt)
{
    const char *text = excerpt->line.text;
    const enum sense sense = sense_of(gathering->writer, text);
    if (sense >= SENSE_PERHAPS_ORDER)
        return excerpt->kind == EXCERPT_REMARK ? SENSE_TALK : sense;
    if (!gathering->answered &&
        order_hints(gathering->writer->scenario, gathering->writer->seat, text).names &&
        is_bare_answer(gathering->writer, text) && stands_as_an_answer(gathering, line))
        return SENSE_PERHAPS_ORDER;
    return excerpt->kind == EXCERPT_UNREAD ? SENSE_SLIP : SENSE_TALK;
}

/* A paragraph may have both orders and talk. False if it has no orders, or cannot be cut. */
static bool take_excerpts(struct gathering *gathering, struct reply_line *line, enum sense sense)
{
    struct arena *arena = gathering->reply->arena;
    const struct writer_of_orders *writer = gathering->writer;
    if (writer->seat >= MAX_SEATS || line->kind != LINE_PROSE || line_fits("^\\W*yes\\b|^:|#", line->text) ||
        line_may_be_private(writer->scenario, line->text) || gathering->lines_cut++ >= MOST_LINES_CUT ||
        (sense == SENSE_SLIP && reads_in_position(writer, line->text)))
        return false;
    const struct excerpts excerpts = excerpts_of(arena, writer->scenario, writer->seat,
                                                 &(struct line){.text = line->text, .span = line->span});
    enum sense *senses = ARENA_ARRAY(arena, enum sense, excerpts.count + 1);
    bool has_orders = false;
    for (int i = 0; excerpts.count > 1 && i < excerpts.count; i++) {
        senses[i] = sense_of_excerpt(gathering, line, &excerpts.items[i]);
        has_orders |= senses[i] != SENSE_TALK;
    }
    for (int i = 0; has_orders && i < excerpts.count; i++) {
        struct reply_line *part = line_of_excerpt(arena, line, &excerpts.items[i]);
        if (senses[i] != SENSE_TALK)
            add_order(gathering, part, part->text);
        else if (!is_plain_courtesy(writer, part->text))
            set_aside(gathering, part);
        if (senses[i] == SENSE_PERHAPS_ORDER)
            doubt(gathering, line);
    }
    line->is_loose_order = has_orders;
    return has_orders;
}

static void take_own(struct gathering *gathering, struct reply_line *line)
{
    line->text = with_plain_cut(gathering->reply->arena, line->text);
    /* Our mails show orders behind a colon, so that they are never live. */
    const char *text = line->text + strspn(line->text, ": \t");
    enum sense sense = sense_in_place(gathering, line, text);
    if (goes_on_from_above(gathering, line, &sense))
        return;
    const bool is_courtesy = line->kind == LINE_COURTESY && gathering->bare_answer != line->span.line;
    gathering->signed_off |= is_courtesy && is_sign_off(text);
    if (is_courtesy && is_plain_courtesy(gathering->writer, text))
        return;
    if (is_courtesy && sense != SENSE_ORDER && sense != SENSE_SLIP) {
        take_courtesy(gathering, line);
        return;
    }
    if (sense <= SENSE_SLIP && gathering->bare_answer != line->span.line &&
        take_excerpts(gathering, line, sense)) {
        gathering->last = NULL;
        return;
    }
    if (sense == SENSE_TALK)
        set_aside(gathering, line);
    else
        add_order(gathering, line, text);
    if (sense == SENSE_PERHAPS_ORDER || (sense != SENSE_TALK && text != line->text))
        doubt(gathering, line);
    gathering->last = line;
    gathering->last_sense = sense;
    gathering->joined = text;
    gathering->pieces = 0;
}

/* False unless the line says that it changes earlier orders. The wrapped end of a sentence never does. */
static bool take_change(struct gathering *gathering, struct reply_line *line)
{
    const struct reply_line *above = line_above(gathering->reply, line);
    if (!gathering->reply->may_change_orders || (is_in_sentence(above) && is_at_a_wrap(above, line)))
        return false;
    const struct change_said said = change_in(gathering->reply, gathering->writer, line->text);
    if (said.change == CHANGE_UNSAID)
        return false;
    const struct excerpt rest = {
        .line = {said.text, {line->span.line, line->span.column + said.skipped, text_width(said.text)}}};
    struct reply_line *part = line_of_excerpt(gathering->reply->arena, line, &rest);
    if (said.is_unclear)
        set_aside(gathering, line);
    else if (said.withdraws)
        add_order(gathering, part, part->text);
    else if (*said.text)
        take_own(gathering, part);
    line->is_loose_order = part->is_loose_order;
    gathering->last = gathering->last == part ? line : gathering->last;
    gathering->found.change = MAX(gathering->found.change, said.change);
    return true;
}

/* False unless the line asks what some orders would do. They are never sure, lest "for real" play them. */
static bool take_question(struct gathering *gathering, struct reply_line *line)
{
    const char *asked = orders_in_question(gathering->reply, line);
    if (!*asked || sense_of(gathering->writer, asked) != SENSE_ORDER)
        return false;
    const int column = line->span.column + text_width(line->text) - text_width(asked) - 1;
    const struct excerpt orders = {.line = {asked, {line->span.line, column, text_width(asked)}}};
    add_order(gathering, line_of_excerpt(gathering->reply->arena, line, &orders), asked);
    doubt(gathering, line);
    line->is_loose_order = true;
    return true;
}

/* A line that seems to be no part of the letter counts only if it is like an order. False if it is not. */
static bool take_unlikely(struct gathering *gathering, struct reply_line *line)
{
    const struct reply_line *above = line_above(gathering->reply, line);
    if (*line->text == ':' || (above && above->kind == line->kind && !above->is_loose_order &&
                               !ends_sentence(above->text) && is_at_a_wrap(above, line)))
        return false;
    const enum sense sense = sense_in_place(gathering, line, line->text);
    if (sense == SENSE_ORDER || gathering->bare_answer == line->span.line) {
        add_order(gathering, line, line->text);
        doubt(gathering, line);
        return true;
    }
    const bool is_about_a_unit =
        line->kind == LINE_SIGNATURE && !is_label(line->text) &&
        order_hints(gathering->writer->scenario, gathering->writer->seat, line->text).unit;
    const bool is_try = !(line->kind == LINE_FRAME && line_fits("\\d:\\d\\d|@|:$", line->text)) &&
                        !is_idiom(line->text) && !is_chat(line->text) &&
                        (sense != SENSE_TALK || (line->kind == LINE_SIGNATURE && !ends_sentence(line->text) &&
                                                 may_be_a_try(gathering->writer, line->text)));
    if (is_try || is_about_a_unit)
        set_aside(gathering, line);
    return is_try || is_about_a_unit;
}

/* "#2 Cav2 to Huy" and "> Cav2 to Huy", next to the writer's other lines, may be items of a list. */
static bool may_be_a_list_item(const struct gathering *gathering, const struct reply_line *line)
{
    if (line->in_block || line->voice == VOICE_REFEREE || gathering->found.unsorted ||
        gathering->found.aside.count > MOST_LOOSE_LINES)
        return false;
    if (!line->depth)
        return line->voice == VOICE_OWN && line_fits("^#\\d", line->text);
    const struct reply_line *above = line_above(gathering->reply, line);
    return above && above->is_loose_order && line->kind == LINE_PROSE &&
           sense_of(gathering->writer, line->text) != SENSE_TALK;
}

/* Counts the line. One that no pattern fits is tried in many ways, so those have a limit of their own. */
static bool is_past_limits(struct gathering *gathering, const struct reply_line *line)
{
    if (gathering->found.unsorted || ++gathering->sorted > MOST_LOOSE_LINES)
        return true;
    SCOPED_ARENA(scratch);
    struct order order;
    if (!order_parses(&scratch, gathering->writer->scenario, gathering->writer->seat, line->text, line->span,
                      &order))
        gathering->worded += strlen(line->text);
    return gathering->worded > MOST_WORDED_BYTES;
}

static void take(struct gathering *gathering, struct reply_line *line)
{
    gathering->in_our_mail &= !same_text(line->text, "END RECEIPT");
    if (may_be_a_list_item(gathering, line))
        set_aside(gathering, line);
    if (line->in_block || line->depth || line->kind == LINE_REQUEST || *line->text == '#')
        return;
    const bool own = line->voice == VOICE_OWN;
    if (!own && (line->after_introduction || (line->voice == VOICE_REFEREE && !gathering->form->depth)))
        return;
    if (own && line->after_introduction && gathering->in_our_mail)
        return;
    if (is_past_limits(gathering, line)) {
        gathering->found.unsorted = gathering->found.unsorted ? gathering->found.unsorted : line;
    } else if (own && line->after_introduction) {
        /* Below a form that is quoted with no marks, people type just below it, or below the receipt. */
        gathering->in_our_mail = !take_unlikely(gathering, line) && line->span.line < gathering->last_receipt;
    } else if (!own || line->kind == LINE_SIGNATURE || line->kind == LINE_FRAME) {
        take_unlikely(gathering, line);
    } else if (!take_question(gathering, line) && !take_change(gathering, line)) {
        take_own(gathering, line);
    }
}

static void put_back(struct gathering *gathering, const struct line *order)
{
    struct reply_line *line = line_numbered(gathering->reply, order->span.line);
    line->is_loose_order = false;
    set_aside(gathering, line);
}

/* "Wait" is an order only below others. "Done" above others is a remark, and so is "That's it". */
static bool is_remark(const struct gathering *gathering, const struct line *line, bool first, bool last)
{
    if (first && line_fits(LONE_WAIT, line->text))
        return true;
    return !last && ((first && line_fits("^(?-i:Done)\\W*$", line->text)) ||
                     (gathering->found.lines.count <= MOST_WORDED_LINES &&
                      is_vague_pass(gathering->writer, line->text)));
}

static void put_back_remarks(struct gathering *gathering)
{
    struct loose_orders *found = &gathering->found;
    int kept = 0;
    for (int i = 0; i < found->lines.count; i++) {
        if (is_remark(gathering, &found->lines.items[i], !kept, i + 1 == found->lines.count))
            put_back(gathering, &found->lines.items[i]);
        else
            found->lines.items[kept++] = found->lines.items[i];
    }
    found->lines.count = kept;
}

static void take_first_remark(struct loose_orders *found)
{
    memmove(found->aside.items, found->aside.items + 1,
            sizeof(const struct reply_line *) * (size_t)--found->aside.count);
}

/* It is the writer's first remark, in a reply with no move. */
static void take_yes_or_no(struct gathering *gathering)
{
    struct loose_orders *found = &gathering->found;
    if (gathering->answered || !found->aside.count)
        return;
    struct reply_line *line = line_numbered(gathering->reply, found->aside.items[0]->span.line);
    const struct yes_or_no answer = yes_or_no_in(gathering->reply, gathering->writer, line);
    if (!answer.order ||
        (found->lines.count && found->lines.items[found->lines.count - 1].span.line >= line->span.line))
        return;
    *LIST_ADD(gathering->reply->arena, found->lines) =
        (struct line){.text = answer.order, .span = line->span};
    line->is_loose_order = true;
    take_first_remark(found);
    if (!answer.is_sure)
        doubt(gathering, line);
}

/* A yes beside new lines says that they are for the orders that were shown. */
static void take_yes_as_a_change(struct gathering *gathering)
{
    struct loose_orders *found = &gathering->found;
    if (!gathering->reply->follows_orders || !found->lines.count || !found->aside.count ||
        !is_bare_yes(found->aside.items[0]->text))
        return;
    found->change = MAX(found->change, CHANGE_SOME);
    take_first_remark(found);
}

/* "Done" may mean that the orders are somewhere else, and "also" that they are not all here. */
static bool may_be_misread(const struct gathering *gathering, const char *first)
{
    const struct reply_text *reply = gathering->reply;
    if (reply->may_hide_words || (reply->follows_orders && line_fits("^(oh|then)\\b", first)))
        return true;
    if (line_fits("^done\\b(?! (moving|with))", first))
        return gathering->found.lines.count > 1 || reply->has_more || reply->follows_orders ||
               line_fits("^(?-i:D).*[.,!]", first) || is_vague_pass(gathering->writer, first);
    return is_vague_pass(gathering->writer, first);
}

static int compare_places(const void *a, const void *b)
{
    const struct span first = (*(const struct reply_line *const *)a)->span;
    const struct span second = (*(const struct reply_line *const *)b)->span;
    return first.line == second.line ? first.column - second.column : first.line - second.line;
}

void reply_forget_loose_orders(struct reply_text *reply)
{
    EACH (line, reply->lines)
        line->is_loose_order = false;
}

struct loose_orders reply_loose_orders(struct reply_text *reply, const struct block *form,
                                       const struct writer_of_orders *writer)
{
    static const struct reply_line no_form;
    struct gathering gathering = {
        .reply = reply, .writer = writer, .form = form ? line_numbered(reply, form->begin.line) : &no_form};
    reply_forget_loose_orders(reply);
    EACH (line, reply->lines) {
        if (same_text(line->text, "END RECEIPT"))
            gathering.last_receipt = line->span.line;
    }
    EACH (line, reply->lines)
        take(&gathering, line);
    struct loose_orders *found = &gathering.found;
    if (found->unsorted)
        return *found;
    put_back_remarks(&gathering);
    if (found->lines.count && may_be_misread(&gathering, found->lines.items[0].text))
        doubt(&gathering, line_numbered(reply, found->lines.items[0].span.line));
    if (found->aside.count)
        qsort(found->aside.items, (size_t)found->aside.count, sizeof(const struct reply_line *),
              compare_places);
    take_yes_as_a_change(&gathering);
    if (form)
        take_yes_or_no(&gathering);
    return *found;
}
