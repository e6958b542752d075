/* Carries out an act, and writes its entry. docs/formats.md gives every line. */
#include "writer.h"

#include <string.h>

#include "pbem/core/orders/talk.h"

struct match *match_new(struct arena *arena, const struct terms *terms)
{
    struct match *match = ARENA_NEW(arena, struct match);
    match->arena = arena;
    match->terms = *terms;
    match->game = game_new(arena, terms->scenario, terms->revision);
    match->outcome.winner = NONE;
    memset(match->head.digits, '0', HASH_DIGITS);
    return match;
}

static void renew_seeds(struct writer *writer)
{
    writer->match->seal = writer->archive->new_seal(writer->archive->context, false);
    writer->match->secret_seal = writer->archive->new_seal(writer->archive->context, true);
    text_format(&writer->head, "secret-seal %s\n", writer->match->secret_seal.digits);
}

/* The end of a game has shown its secret seed. */
static void rewind_to(struct writer *writer, int entry)
{
    const struct game *earlier = writer->archive->earlier(writer->archive->context, entry);
    if (!earlier) {
        diagnose(writer->diagnostics, (struct span){0}, "the game cannot be taken back to entry %d", entry);
        return;
    }
    game_assign(writer->match->game, earlier);
    if (writer->match->outcome.over)
        renew_seeds(writer);
    writer->match->outcome = (struct outcome){false, NONE};
    writer->rewound = true;
}

/* The true position has the last word, but its reasons are not for a seat to read. */
static bool may_correct(const struct writer *writer, const struct correction *correction)
{
    const struct act *act = writer->act;
    struct diagnostics unseen = {.arena = writer->arena};
    const bool discreet = act->kind == ACT_FILE && correction->kind == CORRECTION_RULING;
    if (correction_allowed(writer->match, act, writer->archive, correction, UMPIRE, act->span,
                           discreet ? &unseen : writer->diagnostics))
        return true;
    if (discreet)
        diagnose(writer->diagnostics, act->span, "the rules do not allow this ruling as the game stands")
            ->help = "decline it, or propose another";
    return false;
}

static void correct(struct writer *writer, const struct correction *correction)
{
    struct match *match = writer->match;
    if (!may_correct(writer, correction))
        return;
    text_format(&writer->head, "correction %s\n",
                correction_print(writer->arena, writer->scenario, correction));
    match->proposal = (struct proposal){0};
    writer->corrected = true;
    writer->only_talk = false;
    writer->may_roll = false;
    switch (correction->kind) {
    case CORRECTION_DRAW:
    case CORRECTION_RESULT:
        game_call(match->game, correction->kind == CORRECTION_DRAW ? NONE : correction->number);
        break;
    case CORRECTION_REWIND:
        rewind_to(writer, correction->number);
        break;
    case CORRECTION_RULING:
        write_play(writer, &correction->ruling);
        break;
    case CORRECTION_RESEED:
        renew_seeds(writer);
        break;
    case CORRECTION_UPGRADE:
        match->game->position.revision = correction->number;
        write_play(writer, NULL);
        break;
    case CORRECTION_HANDOVER:
        writer->only_talk = true;
        break;
    }
}

static void propose(struct writer *writer, const char *text)
{
    struct match *match = writer->match;
    struct correction correction;
    if (correction_parse(match, text, (struct span){0}, &correction, writer->diagnostics))
        match->proposal = (struct proposal){
            .number = match->entries,
            .text = arena_copy(match->arena, text),
            .agreed = VIEWER(writer->act->seat),
            .recalled = correction_recalls(match, writer->archive, &correction),
        };
}

static bool all_consent(const struct match *match)
{
    for (int seat = 0; seat < match->terms.scenario->seat_count; seat++) {
        if (match_consults(match, seat))
            return false;
    }
    return true;
}

/* The host commits first here too. Its consent only puts the question again, or it could wait for the
 * opponent's next cut, work out the dice, and then agree to a rewind. */
static void agree(struct writer *writer)
{
    struct match *match = writer->match;
    struct correction correction;
    if (writer->act->seat == match->terms.host) {
        propose(writer, match->proposal.text);
        return;
    }
    match->proposal.agreed |= VIEWER(writer->act->seat);
    if (all_consent(match) &&
        correction_parse(match, match->proposal.text, (struct span){0}, &correction, writer->diagnostics))
        correct(writer, &correction);
}

static void resign(struct writer *writer)
{
    struct match *match = writer->match;
    game_resign(match->game, writer->act->seat);
    match->proposal = (struct proposal){0};
    writer->only_talk = false;
    if (!match->game->called.over)
        write_play(writer, NULL);
}

static const char *canonical_proposal(const struct writer *writer, const struct order *order)
{
    struct correction correction;
    correction_parse(writer->match, order->text, order->span, &correction, writer->diagnostics);
    return correction_print(writer->arena, writer->scenario, &correction);
}

static void write_lines(struct writer *writer, const char *cut)
{
    const struct act *act = writer->act;
    EACH (order, act->orders) {
        const char *text = order_print(writer->arena, writer->scenario, order);
        if (order->verb == VERB_PROPOSE)
            text_format(&writer->head, "talk propose %s\n", canonical_proposal(writer, order));
        else if (verb_of(writer->scenario->rules, order->verb)->kind != VERB_TALK)
            text_format(&writer->sealed[act->seat], "line %s\n", text);
        else if (order->verb != VERB_CUT && !talk_hearers(&writer->match->game->position, act->seat, order))
            text_format(&writer->head, "talk %s\n", text);
    }
    if (cut)
        text_format(&writer->head, "cut%s%s\n", *cut ? " " : "", cut);
}

static void act_on_talk(struct writer *writer)
{
    struct match *match = writer->match;
    EACH (order, writer->act->orders) {
        if (order->verb == VERB_PROPOSE)
            propose(writer, canonical_proposal(writer, order));
        else if (order->verb == VERB_DECLINE)
            match->proposal = (struct proposal){0};
        else if (order->verb == VERB_AGREE)
            agree(writer);
        else if (order->verb == VERB_RESIGN)
            resign(writer);
    }
}

static bool settles_something(const struct act *act)
{
    EACH (order, act->orders) {
        if (order->verb == VERB_AGREE || order->verb == VERB_RESIGN)
            return true;
    }
    return false;
}

static void enter_file(struct writer *writer)
{
    struct match *match = writer->match;
    const struct act *act = writer->act;
    const bool has_orders = act_has_orders(match, act);
    const char *cut = act_cut(writer->arena, match, act);
    text_format(&writer->head, "kind %s\nfrom %s %d\nby %s\n", has_orders ? "orders" : "talk",
                writer->scenario->seats[act->seat], match->forms[act->seat], act->author);
    EACH (attachment, act->attachments)
        text_format(&writer->head, "attachment %s\n", attachment_print(writer->arena, attachment));
    write_private_talk(writer);
    write_lines(writer, cut);
    writer->cut = cut ? cut : "";
    writer->may_roll = act_may_roll(match, act, cut) && !settles_something(act);
    if (has_orders || (writer->may_roll && same_text(match->waiting[act->seat], CUT_DECISION))) {
        if (match->waiting[act->seat])
            match->proposal = (struct proposal){0};
        game_accept(match->game, act->seat, &act->orders);
        write_play(writer, NULL);
    } else {
        writer->may_roll = false;
        writer->only_talk = true;
    }
    act_on_talk(writer);
}

/* ---- Where the entry leaves the game ---- */

static void ask_seats(struct match *match)
{
    const struct game *game = match->game;
    const int host = match->terms.host;
    match->outcome = game_outcome(game);
    if (game->held && !match->outcome.over) {
        match->waiting[seat_that_cuts(game, host)] = CUT_DECISION;
        return;
    }
    struct decision decision;
    const bool host_first = host != NONE && game_decision(game, host, &decision) && !decision.optional;
    for (int seat = 0; seat < match->terms.scenario->seat_count; seat++) {
        if ((seat == host || !host_first) && game_decision(game, seat, &decision) && !decision.optional)
            match->waiting[seat] = match->terms.scenario->rules->decisions[decision.type].name;
    }
}

static const char *known_decision(const struct ruleset *rules, const char *name)
{
    for (int type = 0; type < rules->decision_count; type++) {
        if (same_text(rules->decisions[type].name, name))
            return rules->decisions[type].name;
    }
    return CUT_DECISION;
}

static void ask_seats_as_recorded(struct writer *writer)
{
    struct match *match = writer->match;
    const int host = match->terms.host;
    EACH (line, writer->act->recorded) {
        const char *rest = after_keyword(*line, "waiting");
        const int seat = rest ? scenario_seat(writer->scenario, take_word(writer->arena, &rest)) : NONE;
        if (seat != NONE)
            match->waiting[seat] = known_decision(writer->scenario->rules, rest);
        if (after_keyword(*line, "over") && !writer->rewound)
            match->outcome =
                (struct outcome){true, scenario_seat(writer->scenario, after_keyword(*line, "over"))};
    }
    for (int seat = 0; seat < writer->scenario->seat_count; seat++) {
        const bool cut = same_text(match->waiting[seat], CUT_DECISION);
        if ((cut && (writer->may_roll || seat != seat_that_cuts(match->game, host))) ||
            (host != NONE && seat != host && match->waiting[host]))
            match->waiting[seat] = NULL;
    }
}

/* Against a playing host a seat gets a new ticket whenever it is asked, so that no cut which it sent
 * earlier can be used for orders that the host wrote later. */
static bool needs_new_form(const struct writer *writer, int seat, const char *was_waiting)
{
    const struct match *match = writer->match;
    if (writer->act->kind != ACT_FILE || writer->corrected || seat == writer->act->seat)
        return true;
    if (same_text(was_waiting, match->waiting[seat]))
        return false;
    return was_waiting || match_faces_host(match, seat);
}

static void write_ending(struct writer *writer, struct text *out)
{
    struct match *match = writer->match;
    const bool was_over = match->outcome.over;
    const char *was_waiting[MAX_SEATS];
    memcpy(was_waiting, match->waiting, sizeof was_waiting);
    memset(match->waiting, 0, sizeof match->waiting);
    if (writer->act->depth != DEPTH_SEALS)
        ask_seats(match);
    else if (writer->only_talk)
        memcpy(match->waiting, was_waiting, sizeof was_waiting);
    else
        ask_seats_as_recorded(writer);

    const char *const *seats = writer->scenario->seats;
    for (int seat = 0; seat < writer->scenario->seat_count; seat++) {
        if (match->waiting[seat])
            text_format(out, "waiting %s %s\n", seats[seat], match->waiting[seat]);
    }
    if (match->outcome.over && !was_over)
        match->proposal = (struct proposal){0};
    if (match->outcome.over) {
        text_format(out, "over %s\n", match->outcome.winner == NONE ? "draw" : seats[match->outcome.winner]);
        const struct words seeds = writer->archive->secret_seeds(writer->archive->context);
        EACH (seed, seeds)
            text_format(out, "secret-seed %s\n", *seed);
    }
    text_add(out, "forms");
    for (int seat = 0; seat < writer->scenario->seat_count; seat++) {
        match->forms[seat] += needs_new_form(writer, seat, was_waiting[seat]);
        text_format(out, " %s %d", seats[seat], match->forms[seat]);
    }
    text_format(out, "\nseal %s\n", match->seal.digits);
}

static void assemble(struct writer *writer, struct entry *entry)
{
    struct match *match = writer->match;
    struct text *out = &writer->head;
    if (writer->dice_thrown) {
        text_format(out, "throw %d %s\n", ++match->throws, writer->seed ? writer->seed : "");
        match->seal = writer->archive->new_seal(writer->archive->context, false);
    }
    text_add(out, text_string(&writer->happenings));
    write_ending(writer, out);

    const int seats = writer->scenario->seat_count;
    if (writer->act->depth == DEPTH_FULL)
        text_format(&writer->sealed[seats], "state %s\n", game_digest(match->game).digits);
    *entry = (struct entry){.number = match->entries, .text = text_string(out), .part_count = seats + 1};
    for (int part = 0; part <= seats; part++) {
        entry->parts[part].owner = viewer_name(writer->scenario, part == seats ? UMPIRE : part);
        entry->parts[part].text = text_string(&writer->sealed[part]);
    }
}

bool match_enter(struct match *match, const struct act *act, const struct archive *archive,
                 struct entry *entry, struct diagnostics *diagnostics)
{
    struct arena *arena = diagnostics->arena;
    struct writer writer = {
        .arena = arena,
        .match = match,
        .act = act,
        .archive = archive,
        .diagnostics = diagnostics,
        .scenario = match->terms.scenario,
        .head = {.arena = arena},
        .happenings = {.arena = arena},
        .cut = "",
        .kept_before = archive->bounded ? kept_words(match->game) : 0,
    };
    for (int part = 0; part <= MAX_SEATS; part++)
        writer.sealed[part].arena = arena;
    text_format(&writer.head, "entry %d\nprevious %s\ntime %s\n", ++match->entries, match->head.digits,
                act->time);
    if (act->kind == ACT_START) {
        text_add(&writer.head, "kind start\n");
        write_terms(&writer.head, &match->terms);
        renew_seeds(&writer);
        write_play(&writer, NULL);
    } else if (act->kind == ACT_CORRECTION) {
        text_format(&writer.head, "kind correction\nby %s\n", act->author);
        correct(&writer, &act->correction);
    } else {
        enter_file(&writer);
    }
    assemble(&writer, entry);
    check_size(&writer, entry);
    return diagnostics->errors == 0;
}

void match_close_entry(struct arena *arena, struct match *match, struct entry *entry)
{
    for (struct part *part = entry->parts; part < entry->parts + entry->part_count; part++) {
        part->salt = arena_copy(arena, random_hex(SALT_DIGITS).digits);
        part->digest = part_digest(part);
    }
    entry->hash = entry_hash(entry);
    match->head = entry->hash;
}
