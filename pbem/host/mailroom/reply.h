/* A mail on its way through the mailroom. */
#ifndef PBEM_MAILROOM_REPLY_H
#define PBEM_MAILROOM_REPLY_H

#include "pbem/host/mailroom/mailroom.h"
#include "pbem/host/referee/tickets.h"
#include "pbem/host/submission/submission.h"

struct reply {
    const struct referee *referee;
    const struct incoming *mail;
    struct bytes message;
    struct members members; /* all of the sender's places */
    struct reply_text *text;
    struct blocks blocks; /* those of the text that are still to be dealt with */
    bool foreign_blamed;  /* the sender has been told of orders for a seat that is not theirs */
    bool still_held;      /* it answers a question about held orders, but not with a yes */
    bool is_for_club;     /* the club has dealt with it, so it need have no orders */
    /* Its result: the best that happened in any of its games. */
    enum fate fate;
    struct hosted_game hosted;
    int entry;
    const char *detail;
    bool unheeded; /* the host must hear of it, whatever else it says */
};

/* ---- contents.c ---- */

bool any_is_filled(const struct blocks *blocks);
/* Whether a text has a block with something in it. */
bool has_orders(const char *text);
/* Fills in the text and the blocks. What makes the whole mail unfit is left in the diagnostics. */
void read_contents(struct reply *reply);
/* The files to pass on with orders. `left` is given the names of those that stay behind. */
struct attachments files_to_pass_on(struct arena *arena, const struct incoming *mail,
                                    const struct riders *riders, struct words *left);

/* ---- senders.c ---- */

/* All the places of an address, or of one that differs from it only by a plus-tag. */
struct members places_of(const struct referee *referee, const char *mailbox);
/* The sender's first place in a game or, if `viewer` is given, that very place. NULL if there is none. */
const struct member *member_in(const struct reply *reply, game_id game, const char *viewer);
/* Its seat is NONE if the viewer is no seat. */
struct writer_of_orders writer_in(const struct hosted_game *hosted, const char *viewer);
/* Drops the blocks that another journal's forms have. True if all of the mail is meant for another. */
bool leave_to_other_journals(struct reply *reply);

/* ---- club.c ---- */

/* Does what a person's mail asks of the club, and gives reply_take whatever it has for their games. */
bool take_mail(struct reply *reply, GError **error);

/* ---- held.c ---- */

/* Takes the blocks with a true ticket of a game that the sender is not in or, in automatic mail, of any game.
 * Orders on a live one are held; the seat's own addresses are asked about them, unless the mail is automatic.
 */
bool hold_orders(struct reply *reply, GError **error);
/* If the mail says yes to held orders, plays those, and sets `confirmed`. */
bool take_confirmation(struct reply *reply, bool *confirmed, GError **error);

/* ---- confirm.c ---- */

/* One game's share of a mail, as it goes to the referee and comes back. */
struct attempt {
    struct mailed mailed;
    struct riders riders;
    struct words left;    /* the names of files that stay behind */
    struct bytes message; /* the mail that has the files */
    enum finding finding;
    struct verdict verdict;
};

enum { ANSWER_REFERENCE_DIGITS = 16 };
/* A mail of ours that asks for a yes has a reference. That of the mail which this one answers, or NULL. */
const char *reference_answered(const struct reply *reply);
/* The orders of that reference, if they are a seat's of the sender and are its newest on their form. */
const struct unconfirmed *orders_referred_to(const struct reply *reply, game_id game, const char *reference);
/* Whether the writer's own words are a yes and no more, and if so keeps its footer. `earlier` may be NULL. */
bool take_yes(const struct reply *reply, const struct request *request, const struct unconfirmed *earlier);
/* Those that would go with a yes to some unplayed orders, or with a drop. */
struct attachments files_kept_with(const struct reply *reply, const struct request *request,
                                   const struct unconfirmed *kept);
/* Submits the mail's own orders. If it is a yes, a drop or a mending, the attempt becomes one of the earlier
 * orders that it takes up. */
bool submit_attempt(const struct reply *reply, const struct request *request, struct attempt *attempt,
                    GError **error);
/* Stores the new orders of an attempt that was refused. NULL unless they came on a live ticket. */
const struct unconfirmed *keep_unplayed(const struct reply *reply, const struct attempt *attempt);

/* ---- mistakes.c ---- */

/* The diagnostics in plain words, folded for a mail. */
const char *mistakes_in_words(const struct diagnostics *diagnostics);

/* ---- reply.c ---- */

/* The sender's game that the mail's subject, thread or forms name, or 0. */
game_id game_named(const struct reply *reply);
/* Does what the reply asks, or owes its sender the reason why not, within the caller's transaction. */
bool reply_take(struct reply *reply, GError **error);

/* ---- answer.c ---- */

/* Each owes the sender of a request one mail, and is false if that address has had its ration. */

/* The referee's diagnostics, and the current form. */
bool answer_refusal(const struct referee *referee, const struct request *request);
/* The same for an attempt's new orders, with any signed refusal; or the orders that a yes would play. `kept`
 * may be NULL. */
bool answer_unplayed(const struct referee *referee, const struct request *request,
                     const struct attempt *attempt, const struct unconfirmed *kept);
/* Those orders again, for a reply that is neither a yes nor new orders. */
bool answer_again(const struct referee *referee, const struct request *request,
                  const struct unconfirmed *kept, const struct attachments *files, const char *near_orders);
/* The diagnostics, for a mail of which another part has been dealt with. */
bool answer_left_out(const struct referee *referee, const struct request *request);
/* The names of files that did not go with accepted orders. */
bool answer_left_behind(const struct referee *referee, const struct request *request,
                        const struct words *names);
struct no_orders {
    bool still_held;    /* it answers a question about held orders, but not with a yes */
    bool stale_yes;     /* it says yes, and no orders wait for that */
    bool no_form;       /* it has orders, and quotes no form */
    bool about_a_pause; /* it speaks of one, in no form that counts */
    bool about_odds;
    bool about_undoing;
    const char *near_orders; /* what stopped the lines that are nearly orders, or NULL */
    const char *cut;         /* words of its own that would do for the cut that is owed, or NULL */
};
bool answer_no_orders(const struct referee *referee, const struct request *request, struct no_orders why);
/* For a sender who is in several games, and has named none of them. */
bool answer_no_game(const struct referee *referee, const struct request *request);

/* ---- pages.c ---- */

/* Stores the seat's choice, and answers; but if `report_follows` and asks for orders, that is the answer. */
void answer_page_wishes(const struct referee *referee, const struct request *request, bool report_follows);

/* ---- requests.c ---- */

/* Answers what needs no ticket. */
request_handler answer_wishes;
/* Takes the umpire's ruling. */
request_handler take_ruling;
/* The same for a mail whose orders were accepted, but for what their report answers. */
bool answer_other_wishes(const struct referee *referee, const struct request *request, GError **error);

/* False, with nothing done, unless one of the request's blocks has a live ticket. */
bool answer_claim_for_time(const struct referee *referee, const struct request *request, seconds wanted);
/* For a seat whose ticket was live when the mail came. False, with nothing done, if the address has had its
 * ration. */
bool answer_about_pause(const struct referee *referee, const struct request *request, int seat,
                        const struct pause_wish *wish);
/* For orders that have passed a check. False if the address has had its ration. */
bool answer_check(const struct referee *referee, const struct request *request, const struct riders *riders,
                  const struct accepted *block);

#endif
