/* The reading of a reply: what each line of a mail, or of a pasted file, is.
 *
 * Every line that a player wrote is obeyed as meant, is plainly talk, or stops the whole file with a message.
 * reply_read tells what can be told with no game in hand. reply_orders then settles one block, with the words
 * of its game, or reply_loose_orders finds those that have no block; and reply_check reports each line that
 * stays in doubt. */
#ifndef PBEM_REPLY_TEXT_H
#define PBEM_REPLY_TEXT_H

#include "pbem/core/wording/amending.h"
#include "pbem/files/calendar/calendar.h"
#include "pbem/files/reply/blocks.h"
#include "pbem/files/reply/pausing.h"

enum voice {
    VOICE_OWN,     /* typed for this reply */
    VOICE_QUOTED,  /* in a quotation, with or without marks. A block's lines may have been typed there. */
    VOICE_REFEREE, /* in a quotation or a copy of one of pbem's own mails */
};

enum line_kind {
    /* Outside a block. */
    LINE_PROSE,
    LINE_COURTESY,  /* a greeting or a sign-off */
    LINE_SIGNATURE, /* once it is settled, a block may have one too */
    LINE_FRAME,     /* an attribution, a copied header or a rule */
    /* Of a block. */
    LINE_MARKER,
    LINE_ORDER,
    LINE_COMMENT,
    LINE_WRAPPED_END,  /* the rest of the talk or the comment above it */
    LINE_DOUBTFUL_END, /* may be that, but reads as an order */
    LINE_UNTRIED_END,  /* may be that, and is past the limit on those */
    LINE_ON_COMMENT,   /* an order that was typed onto one of the form's comments */
    /* Anywhere. */
    LINE_REQUEST,
};

/* What a line can ask of the referee (docs/orders.md). */
enum wish_kind {
    WISH_STATUS,
    WISH_RULES,
    WISH_REPORT,
    WISH_FORM,
    WISH_AUDIT,
    WISH_TRANSCRIPT,
    WISH_HELP,
    WISH_PAGE,
    WISH_PAGE_CHOICE,
    /* These go with a form, and need its ticket. */
    WISH_CHECK,
    WISH_ODDS,
    WISH_TIME,
    WISH_PAUSE, /* or anything else about one */
    /* These say how the rest of the mail is meant. */
    WISH_ATTACH,
    WISH_FOR_REAL,
};

struct wish {
    enum wish_kind kind;
    int64_t number; /* a roll, or 0 for all; the seconds that are wanted; or 1 for a page with every turn */
};

/* Who may have ended a text's lines. */
enum breaks {
    BREAKS_OF_MAIL, /* a mail program, at its own width */
    BREAKS_OF_FILE, /* its writer, most likely: in flowed text, or a file, which may yet be a pasted mail */
    BREAKS_OF_HTML, /* its writer alone */
};

struct reply_line {
    const char *text; /* with its comment, but no quote prefix or surrounding space; never empty */
    struct span span;
    enum voice voice;
    enum line_kind kind;
    bool in_block; /* a marker, or between two */
    enum breaks breaks;
    int depth;               /* of its quotation marks */
    bool after_introduction; /* a quotation with no marks has surely begun above it */
    bool is_excerpt;         /* it is only a part of the line, which has orders too */
    bool is_loose_order;     /* reply_loose_orders has taken it */
};

struct reply_part {
    const char *name; /* as diagnostics cite it */
    const char *text; /* as decode_text gives it */
    enum breaks breaks;
    bool forwarded;
    bool may_be_pasted; /* a file, which is a mail after all if it quotes something */
};

struct reply_text {
    struct arena *arena;
    const char *subject;
    LIST(struct reply_line) lines; /* all but the blank ones, numbered as the diagnostics cite them */
    struct blocks blocks;          /* with no requests among their lines */
    int blocks_in_body;            /* those of the first part */
    /* What the caller knows of the mail, for weighing orders that have no block. */
    bool has_more;             /* than its text: files, or comments that were typed in the form */
    bool may_hide_words;       /* another part has words of the writer's that this one lacks */
    bool follows_orders;       /* it answers a mail about earlier orders that were not played */
    bool may_change_orders;    /* its writer has such orders, whichever mail it answers */
    const char *refused_mover; /* the units of the one move that was refused among them, or NULL */
    struct gap gap;            /* in the one line that was refused */
};

/* Reads one or more parts as one text, and enters them in the diagnostics, whose arena owns the result.
 * A marker with no partner is a mistake, and so are too many lines. */
struct reply_text *reply_read(const char *subject, const struct reply_part *parts, int count,
                              struct diagnostics *diagnostics);

/* Whose orders a block has. */
struct writer_of_orders {
    const struct scenario *scenario;
    int seat;
    const struct game *game; /* the umpire has none */
};

/* ---- Requests ---- */

struct wishes {
    struct wish *items;
    int count;
    int capacity;
};

/* The different requests, up to WISH_PAUSE, in the subject and the writer's own words; a few at most. */
struct wishes reply_wishes(const struct reply_text *reply);

/* The requests that go with a block of orders. */
struct riders {
    const struct reply_line *trial; /* the line that asks for a trial, or may; else NULL */
    bool odds;
    const struct reply_line *time_asked; /* or NULL */
    seconds more_time;
    const struct reply_line *pause_line; /* the first that is about a pause, or NULL */
    struct pause_wish pause;
    LIST(const struct reply_line *) attach;
};

/* Adds those in a block or, with NULL, those around the blocks. */
void reply_add_riders(const struct reply_text *reply, const struct block *block, struct riders *riders);
/* Marks the requests that stand just below an order, and so could not be told from the end of a sentence. */
void reply_find_requests_below_orders(struct reply_text *reply, const struct writer_of_orders *writer);
/* The name in one of the riders' `attach` lines. */
const char *attached_name(const struct reply_line *line);

/* NULL unless exactly one of the writer's own lines outside the blocks is a cut. */
const struct line *reply_loose_cut(const struct reply_text *reply);

/* ---- Orders ---- */

/* Whether a block has comments, which only its form can tell from the writer's own. */
bool reply_has_comments(const struct reply_text *reply, const struct block *block);
/* The block with the lines that are to be parsed: wrapped ends are joined or dropped, and doubtful lines
 * stay. `form` is the text of the form that it answers, or NULL. */
const struct block *reply_orders(struct reply_text *reply, const struct block *block,
                                 const struct writer_of_orders *writer, const char *form);
/* Reports each line, in such a block or outside it, that may not do what its writer meant. `orders` are the
 * block's, parsed. */
void reply_check(const struct reply_text *reply, const struct block *block,
                 const struct writer_of_orders *writer, const struct orders *orders,
                 struct diagnostics *diagnostics);

/* Whether the writer's own text has an order that is not among these, which are the block's. */
bool reply_has_strays(const struct reply_text *reply, const struct block *block,
                      const struct writer_of_orders *writer, const struct orders *orders);

/* ---- Orders with no block ---- */

struct reply_lines {
    const struct reply_line **items;
    int count;
    int capacity;
};

enum { MOST_LOOSE_LINES = 2000, MOST_WORDED_BYTES = 32 * 1024 };

struct loose_orders {
    enum change_kind change;
    LIST(struct line) lines;        /* the orders, and the tries at one */
    struct reply_lines aside;       /* the writer's other lines, apart from courtesies and requests */
    const struct reply_line *doubt; /* the first of the orders that may not have been meant as one, or NULL */
    const struct reply_line *unsorted; /* the first line past either limit, or NULL */
};

/* The block of the mail that this one answers: the first that is quoted least deeply, or NULL. One in an
 * attachment counts only if the body has none. `rival` is set to one for another game or seat that is as
 * near, or NULL. */
const struct block *reply_form_answered(const struct reply_text *reply, const struct block **rival);
/* Sorts the writer's own lines, and marks those that it takes. `form` is that block, or NULL. */
struct loose_orders reply_loose_orders(struct reply_text *reply, const struct block *form,
                                       const struct writer_of_orders *writer);
/* Takes those marks off again, for lines that came to nothing. */
void reply_forget_loose_orders(struct reply_text *reply);

/* ---- A reply with no orders ---- */

/* Reports what kept the first few lines that are nearly orders, of those set aside, from being read so. */
void reply_explain_near_orders(const struct loose_orders *loose, const struct writer_of_orders *writer,
                               struct diagnostics *diagnostics);
/* Whether some of the writer's own talk fits a pattern. */
bool reply_speaks_of(const struct reply_text *reply, const char *pattern);
/* The few plain words with which the reply starts, which would do for a cut; or NULL. */
const char *reply_words_for_a_cut(const struct reply_text *reply);

/* ---- Talk ---- */

/* NULL unless the writer's own words are a yes and nothing else, apart from lines that are among `known`.
 * Those are returned. Both have a line feed after each line. */
const char *reply_footer_of_yes(struct reply_text *reply, const struct writer_of_orders *writer,
                                const char *known);
/* Whether the writer's own words ask to drop the refused lines and no more, apart from lines among `known`.
 */
bool reply_is_drop(struct reply_text *reply, const struct writer_of_orders *writer, const char *known);
/* Leaves the lines of such a footer out of those that were set aside. */
void loose_orders_drop_footer(struct loose_orders *loose, const char *footer);
/* Whether the writer's own words start with a yes, and do not take it back. */
bool reply_is_yes(const struct reply_text *reply);
/* The writer's own words outside the blocks, a line each, or "" if they are only courtesies. With `discreet`,
 * all that may tell of that writer's orders is left out. What may be private talk always is; `scenario` is
 * NULL if the game is not known. */
const char *reply_remarks(const struct reply_text *reply, const struct scenario *scenario,
                          const struct writer_of_orders *discreet);
/* The same for the subject. Neither has anything that looks like a ticket. */
const char *reply_subject(const struct reply_text *reply, const struct scenario *scenario,
                          const struct writer_of_orders *discreet);

#endif
