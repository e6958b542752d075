/* What the steps of reading a reply share. */
#ifndef PBEM_REPLY_LINES_H
#define PBEM_REPLY_LINES_H

#include "pbem/core/wording/likeness.h"
#include "pbem/files/io/pattern.h"
#include "pbem/files/reply/reply_text.h"

/* ---- lines.c ---- */

/* The line of this number, which is not blank. */
struct reply_line *line_numbered(const struct reply_text *reply, int number);
/* The lines strictly between a block's markers, and the two markers just outside them. */
struct line_range {
    struct reply_line *items;
    int count;
};
struct line_range lines_of(const struct reply_text *reply, const struct block *block);
/* The line just above this one, or NULL if that is blank or there is none. */
const struct reply_line *line_above(const struct reply_text *reply, const struct reply_line *line);

bool ends_sentence(const char *text);
/* Whether a line has a capital, a stop, and a word such as "I" or "you", as no order has. */
bool is_chat(const char *text);
/* Whether a mail program would have had to break `above` just before the first word of `line`. */
bool is_at_a_wrap(const struct reply_line *above, const struct reply_line *line);
/* Whether a line that reads as an order may all the same be the end of a sentence in the line above. For one
 * in the writer's own words, is_at_a_wrap is enough as well. */
bool may_end_sentence(const struct reply_line *above, const struct reply_line *line);

/* ---- courtesy.c ---- */

#define YES_WORD "(yes|yeah|yep|yup)"

/* Also a heading, such as "Here are my orders". */
bool is_greeting(const char *text);
bool is_sign_off(const char *text);
/* A greeting, a sign-off or a trimming, with nothing in it that could bear on a yes. */
bool is_mere_courtesy(const char *text);
bool is_name(const char *text, bool after_sign_off);
/* A title, an address or the like, which is no sentence. */
bool is_label(const char *text);
/* A line that a program added, such as "Sent from my iPhone"; or a mere ornament. */
bool is_trimming(const char *text);
bool starts_signature(const char *text);
/* A yes, with no more than politeness. */
bool is_bare_yes(const char *text);

/* ---- sense.c ---- */

enum sense {
    SENSE_TALK,
    SENSE_SLIP,          /* a try at an order */
    SENSE_PERHAPS_ORDER, /* reads as one, but may be talk */
    SENSE_ORDER,
};
enum sense sense_of(const struct writer_of_orders *writer, const char *text);
/* An answer stands near the top, and each try at one copies the position. */
enum { MOST_ANSWERS_TRIED = 20 };
/* Whether a line that is like no order answers the question that the seat is asked now: "Waremme". */
bool is_bare_answer(const struct writer_of_orders *writer, const char *text);
/* None if the line has a mistake. */
struct orders read_in_position(struct arena *arena, const struct writer_of_orders *writer, const char *text);
/* Whether a line, as the first of a block, would be read as orders now. */
bool reads_in_position(const struct writer_of_orders *writer, const char *text);
/* Whether a few words would be such an answer, but for a slip that has one clear repair: "Waremee". */
bool is_misspelt_answer(const struct writer_of_orders *writer, const char *text);
/* False for a cut, a speech, a standing order and the like. */
bool may_be_a_move(const struct writer_of_orders *writer, const char *text);
/* Whether a line is an order, but not in the spelling of the rules page. */
bool is_in_own_words(const struct writer_of_orders *writer, const char *text);
/* Whether it is an order with free text that other seats may read, as public talk and a cut are. */
bool would_be_told(const struct writer_of_orders *writer, const char *text);
/* Whether a sentence only starts as an order with free text does: "Say hello to Ann". */
bool is_idiom(const char *text);
/* Whether an order says that its writer does nothing, in other words than a verb's own. */
bool is_worded_pass(const struct writer_of_orders *writer, const char *text);
/* The same, in words that talk has too: "That's it". */
bool is_vague_pass(const struct writer_of_orders *writer, const char *text);
/* A greeting or a sign-off, even if it could be read as an order: "Your turn". */
bool is_plain_courtesy(const struct writer_of_orders *writer, const char *text);
/* Whether what looks like a courtesy or a signature may be a try at an order. */
bool may_be_a_try(const struct writer_of_orders *writer, const char *text);
/* Whether it has the name of a unit, or is nothing but a name from the game. */
bool names_a_piece(const struct writer_of_orders *writer, const char *text);

/* ---- yes_or_no.c ---- */

struct yes_or_no {
    const char *order; /* that the line stands for, or NULL */
    bool is_sure;      /* it says no more, and nothing else has been asked */
};

struct yes_or_no yes_or_no_in(const struct reply_text *reply, const struct writer_of_orders *writer,
                              const struct reply_line *line);

/* ---- changes.c ---- */

struct change_said {
    enum change_kind change;
    bool is_unclear;  /* "make it Huy", where nothing tells for whom */
    bool withdraws;   /* "forget the attack on Huy", which is no order by itself */
    const char *text; /* the line without the words that say so; it may be empty */
    int skipped;      /* the characters before that */
};

/* For a line of an answer about unplayed orders: "Yes, and Cav3 to Ciney", "The rest as before". */
struct change_said change_in(const struct reply_text *reply, const struct writer_of_orders *writer,
                             const char *text);

/* ---- trials.c ---- */

/* Whether a line is `check` or `odds`, with no more than politeness. */
bool is_bare_trial(const char *line);
/* Whether a line of talk, or the subject, may ask for a trial, and if so of which kind. */
bool may_ask_for_trial(const struct reply_text *reply, const struct reply_line *line, struct wish *wish);
/* The words of such a question that say what is to be tried, or "". */
const char *orders_in_question(const struct reply_text *reply, const struct reply_line *line);

/* ---- asking.c ---- */

/* Whether the line above, which may be NULL, leaves a sentence of the writer's own open. */
bool is_in_sentence(const struct reply_line *above);
/* Whether a line is a request and nothing else, and if so which. */
bool wish_read(const char *line, struct wish *wish);
/* Marks the lines that are requests, and takes them out of the blocks. */
void find_requests(struct reply_text *reply);
/* Whether the writer has said that no line around the orders is to stop them. */
bool is_for_real(const struct reply_text *reply);

/* ---- pausing.c ---- */

/* Whether a line is about a pause and nothing else, and if so what it says. */
bool pause_wish_read(const char *line, struct pause_wish *wish);
bool pause_wishes_agree(const struct pause_wish *one, const struct pause_wish *other);

/* ---- links.c ---- */

/* How many lines below this one, of a text that goes on, are the rest of a link to the order page. */
int lines_of_broken_link(const char *line, size_t length);
/* "My cut is: WORDS" as `cut: WORDS`. Any other line is returned as it is. */
const char *with_plain_cut(struct arena *arena, const char *text);

#endif
