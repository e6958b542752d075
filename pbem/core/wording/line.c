/* Cuts a line into clauses. A comma or an "and" may part two orders or two names, so each cut is tried. */
#include "cuttings.h"
#include "phases.h"

/* These keep the work on one line within a fixed amount. */
enum { MOST_STEPS = 1200, MOST_CLAUSES_TRIED = 60, MOST_PATTERNS_TRIED = 60, LONGEST_PATTERN = 16 };

struct search {
    struct sentence *sentence;
    int line;
    int steps;
    int tries;
    int parses;
    int furthest;
    struct frames **frames; /* by first token */
    struct cuttings found;
};

static struct span span_between(const struct search *search, int first, int end)
{
    const struct token *tokens = search->sentence->tokens.items;
    return (struct span){search->line, tokens[first].column,
                         tokens[end - 1].column + tokens[end - 1].width - tokens[first].column};
}

static bool has_headline(struct sentence *sentence, int first, int end)
{
    for (int token = first; token < end; token++) {
        if (phrase_of_kind(sentence, token, WORD_HEADLINE))
            return true;
    }
    return false;
}

/* "Combat:" is one, even where a table has that name. */
static bool is_heading(struct sentence *sentence, int first, int end)
{
    const struct phrase *headline = phrase_of_kind(sentence, first, WORD_HEADLINE);
    return headline && headline->end == end && *sentence->tokens.items[end - 1].end == ':';
}

/* What has no frame may yet be an order with dice, signs or text, or a standing order; but not a list of
 * names. */
static bool may_have_notation(struct sentence *sentence, int first, int end)
{
    int commas = 0;
    for (int token = first; token < end; token++)
        commas += token_is_comma(&sentence->tokens.items[token]);
    return commas <= 1;
}

/* A list of names ends with its sentence: "Attack Huy with II. III on the left." Only free text runs on. */
static struct clause within_its_sentence(struct sentence *sentence, struct clause patterned, int first,
                                         int end)
{
    for (int token = first + 1; token < end && patterned.orders.count && !patterned.orders.items[0].text;
         token++) {
        if (starts_sentence(sentence, token))
            return (struct clause){0};
    }
    return patterned;
}

static struct clause clause_between(struct search *search, const struct clause_context *context, int first,
                                    int end)
{
    struct arena *arena = search->sentence->arena;
    if (!search->frames[first]) {
        search->frames[first] = ARENA_NEW(arena, struct frames);
        *search->frames[first] = frames_from(search->sentence, first, &search->steps);
    }
    if (search->steps < 0)
        return (struct clause){0};
    struct frames frames = {0};
    EACH (frame, *search->frames[first]) {
        if (frame->end == end && frame_is_empty(frame) && !frame->pronoun &&
            (!phrase_of_kind(search->sentence, first, WORD_NAME) ||
             is_heading(search->sentence, first, end)) &&
            search->tries-- > 0)
            return (struct clause){CLAUSE_LEGAL, .is_idle = has_headline(search->sentence, first, end)};
        if (frame->end == end)
            *LIST_ADD(arena, frames) = *frame;
    }
    /* No pattern is so long, but for its text, which is the rest of the line. */
    const bool may_fit = frames.count || end == search->sentence->tokens.count ||
                         (end - first <= LONGEST_PATTERN && may_have_notation(search->sentence, first, end));
    const struct clause patterned =
        may_fit && may_start_a_pattern(context, first, end) && search->parses-- > 0
            ? within_its_sentence(search->sentence, clause_by_pattern(context, first, end), first, end)
            : (struct clause){0};
    /* In "Foy to 0505 and attack Picton with Soye" it may be that Foy attacks too. */
    const bool goes_on =
        context->may_inherit && has_key_among(search->sentence, first - 1, first, "and") &&
        patterned.orders.count &&
        head_tier(context->outlook->scenario, patterned.orders.items[0].verb, "attack") != NONE;
    if ((patterned.standing == CLAUSE_LEGAL && !goes_on) || !frames.count || search->tries-- <= 0)
        return patterned;
    const struct clause worded = clause_of_frames(context, frames.items, frames.count);
    if (patterned.standing == CLAUSE_LEGAL)
        return worded.standing == CLAUSE_AMBIGUOUS ? worded : patterned;
    const bool is_sound =
        worded.standing >= CLAUSE_AMBIGUOUS ||
        (worded.standing == CLAUSE_ILLEGAL && (patterned.standing == CLAUSE_LATER || worded.inherits));
    if (patterned.orders.count && loses_a_part(patterned.orders.items, &worded))
        return patterned;
    return !patterned.standing || (is_sound && context->outlook->sighted) ? worded : patterned;
}

/* What a clause may take from the one before it. */
struct sequel {
    bool units;
    const struct phrase *verb;
};

static void cut_from(struct search *search, struct outlook *outlook, struct cutting so_far, int first,
                     struct sequel sequel);

static struct cutting with_clause(struct arena *arena, const struct cutting *so_far,
                                  const struct clause *clause)
{
    const enum standing_of_clause standing = so_far->clauses.standing;
    struct cutting longer = {.clauses.standing = clause->standing < standing ? clause->standing : standing,
                             .inherited = so_far->inherited + clause->inherits,
                             .parting = so_far->parting};
    EACH (before, so_far->clauses.list)
        *LIST_ADD(arena, longer.clauses.list) = *before;
    *LIST_ADD(arena, longer.clauses.list) = *clause;
    return longer;
}

static void go_on(struct search *search, struct outlook *outlook, struct cutting so_far,
                  const struct clause *clause, int end)
{
    struct arena *arena = search->sentence->arena;
    const int next = after_boundary(search->sentence, end);
    struct cutting longer = with_clause(arena, &so_far, clause);
    longer.parting =
        (enum parting)greater((int)longer.parting, (int)parting_at(outlook, search->sentence, end));
    if (next == search->sentence->tokens.count) {
        *LIST_ADD(arena, search->found) = longer;
        return;
    }
    struct outlook after = outlook_copy(arena, outlook);
    const struct order *last_order = after.last_order;
    const bool ends_phase = clause->pause == PAUSE_ENDING && clause->orders.items[0].verb != VERB_DONE &&
                            outlook_allows(outlook, clause->orders.items);
    for (int i = 0; (!clause->pause || ends_phase) && i < clause->orders.count; i++)
        outlook_follow(&after, &clause->orders.items[i]);
    clause_mark(clause, &after);
    after.listed.capacity = after.listed.count;
    for (int i = 0; after.last_order != last_order && i < after.last_actors.count; i++) {
        after.marks[after.last_actors.items[i]] |= MARK_IN_LINE;
        if (!values_have(&after.listed, after.last_actors.items[i]))
            *LIST_ADD(arena, after.listed) = after.last_actors.items[i];
    }
    after.has_line_orders |= after.last_order != last_order;
    struct sequel sequel = {after.last_order != last_order || clause->left.count ||
                                clause->standing == CLAUSE_PROBLEM,
                            clause->verb};
    for (int token = end; token <= next; token++) {
        if (sign_before(search->sentence, token, ".!;")) {
            sequel = (struct sequel){0};
            after.listed = (struct value_list){0};
        }
    }
    cut_from(search, &after, longer, next, sequel);
}

static void go_on_in(struct search *search, struct later_phase later, struct cutting so_far,
                     struct clause clause, int first, int end)
{
    struct arena *arena = search->sentence->arena;
    struct outlook next = outlook_copy(arena, later.outlook);
    later.passing.span = clause.span = span_between(search, first, end);
    clause.names_phase = has_phase_heading(search->sentence, first);
    go_on(search, &next, with_clause(arena, &so_far, &later.passing), &clause, end);
}

static struct clause clause_in(struct search *search, struct clause_context context,
                               const struct later_phase *later, int first, int end)
{
    if (!later->outlook)
        return (struct clause){0};
    /* "they" may still be any who have moved. */
    later->outlook->marks = later->passing.is_supplied ? context.outlook->marks : later->outlook->marks;
    context.outlook = later->outlook;
    return clause_between(search, &context, first, end);
}

/* Where a turn has phases, an attack after moves ends the moving, if that is all that it lacks. So does
 * "no attacks". */
static bool go_on_after_moves(struct search *search, const struct clause_context *context,
                              struct cutting so_far, const struct clause *refused, int first, int end)
{
    if (refused->standing != CLAUSE_ILLEGAL && refused->standing != CLAUSE_PROBLEM &&
        !refused->forgoes_attacks)
        return false;
    const struct later_phase later = phase_after_moves(context->outlook);
    const struct clause clause = clause_in(search, *context, &later, first, end);
    if (later.passing.doubt.message &&
        (refused->standing != CLAUSE_PROBLEM || clause.standing != CLAUSE_LEGAL))
        return false;
    /* What is wrong with it there says more than that this is the wrong phase. */
    if (refused->forgoes_attacks ? clause.pause != PAUSE_UNLESS
        : clause.orders.count
            ? clause.standing == CLAUSE_LATER ||
                  head_tier(context->outlook->scenario, clause.orders.items[0].verb, "attack") == NONE
            : clause.standing != CLAUSE_AMBIGUOUS || refused->standing != CLAUSE_ILLEGAL)
        return false;
    go_on_in(search, later, so_far, clause, first, end);
    return true;
}

/* So do words for a later phase end those before it. */
static bool go_on_in_its_phase(struct search *search, const struct clause_context *context,
                               struct cutting so_far, int first, int end)
{
    const struct later_phase later = phase_named(context, first, end);
    const struct clause clause = clause_in(search, *context, &later, first, end);
    if (clause.standing != CLAUSE_NONE)
        go_on_in(search, later, so_far, clause, first, end);
    return clause.standing != CLAUSE_NONE;
}

static bool ends_with_exception(const struct search *search, int first, int end)
{
    EACH (frame, *search->frames[first]) {
        const struct mention *last = frame->count ? &frame->mentions[frame->count - 1] : NULL;
        if (frame->end == end && last && last->role == ROLE_EXCEPT && last->end == end)
            return true;
    }
    return false;
}

static void cut_from(struct search *search, struct outlook *outlook, struct cutting so_far, int first,
                     struct sequel sequel)
{
    struct sentence *sentence = search->sentence;
    search->furthest = greater(search->furthest, first);
    for (int end = sentence->tokens.count;
         end > first && search->steps >= 0 && search->tries >= 0 && search->parses >= 0; end--) {
        if (!is_boundary(sentence, end) || after_boundary(sentence, end - 1) >= end)
            continue;
        const struct clause_context context = {outlook,
                                               sentence,
                                               sequel.units,
                                               sequel.verb,
                                               !so_far.clauses.list.count &&
                                                   after_boundary(sentence, end) == sentence->tokens.count,
                                               so_far.clauses.list.count};
        struct clause clause = clause_between(search, &context, first, end);
        if (clause.standing == CLAUSE_NONE || splits_a_company(outlook, sentence, &clause, end))
            continue;
        if (is_for_another_round(&context, first))
            clause = (struct clause){
                CLAUSE_PROBLEM,
                .problem = {"this may be meant for another round or turn",
                            "give it when you are asked; or, if it is for now, leave the heading out",
                            false}};
        if (spends_otherwise(sentence, &clause, first, end))
            clause = (struct clause){CLAUSE_PROBLEM,
                                     .problem = {"this order may not spend as many points as it says",
                                                 "give an order for each point", false}};
        clause.is_for_other_phase = is_for_another_phase(&context, first, end);
        clause.span = span_between(search, first, end);
        int stop = end;
        while (stop < sentence->tokens.count && !starts_sentence(sentence, stop))
            stop++;
        clause.comes_after = has_key_among(sentence, first - 2, stop, cues[CUE_SEQUEL]);
        clause.is_total = has_key_among(sentence, first, end, cues[CUE_TOTAL]);
        clause.says_pass = has_key_among(sentence, first, end, "pass");
        clause.names_phase |= has_phase_heading(sentence, first);
        clause.says_then = has_key_among(sentence, first - 2, end, cues[CUE_THEN]);
        /* In "everyone holds except II and III to Visé" nothing tells where the exceptions end. */
        const int next = after_boundary(sentence, end);
        const bool cuts_list = clause.excepted.count && next < sentence->tokens.count && next == end + 1 &&
                               phrase_of_kind(sentence, next, WORD_NAME) &&
                               !sign_before(sentence, next, ";") && ends_with_exception(search, first, end);
        if (next < sentence->tokens.count && phrase_of_kind(sentence, next, WORD_WHICH) &&
            !ends_with_exception(search, first, end))
            continue;
        if (!cuts_list &&
            ((clause.is_for_other_phase && go_on_in_its_phase(search, &context, so_far, first, end)) ||
             go_on_after_moves(search, &context, so_far, &clause, first, end)))
            continue;
        if (!cuts_list)
            go_on(search, outlook, so_far, &clause, end);
        /* Filler is passed over in one piece. */
        if (clause.standing == CLAUSE_LEGAL && !clause.orders.count && end == sentence->tokens.count)
            return;
    }
}

struct clauses_of_line clauses_of(struct outlook *outlook, struct sentence *sentence, int line)
{
    struct search search = {sentence,
                            line,
                            MOST_STEPS,
                            MOST_CLAUSES_TRIED,
                            MOST_PATTERNS_TRIED,
                            .frames =
                                ARENA_ARRAY(sentence->arena, struct frames *, sentence->tokens.count + 1)};
    struct outlook own = *outlook;
    own.arena = sentence->arena;
    if (!sentence->is_doubtful)
        cut_from(&search, &own, (struct cutting){.clauses.standing = CLAUSE_LEGAL},
                 after_boundary(sentence, 0), (struct sequel){0});
    const bool is_cut_short = search.steps < 0 || search.tries < 0 || search.parses < 0;
    if (!search.found.count && (!is_cut_short || !outlook->game))
        return (struct clauses_of_line){.stuck_at = search.furthest};
    const struct span whole = span_between(&search, 0, sentence->tokens.count);
    if (is_cut_short)
        return one_problem(sentence->arena, whole, CLAUSE_PROBLEM, "this line is too long to be sure of",
                           "put each order on a line of its own");
    return best_cutting(&own, &search.found, whole);
}
