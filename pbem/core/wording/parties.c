#include "parties.h"

#include <string.h>

#include "bearings.h"
#include "descriptions.h"
#include "pbem/core/base/ascii.h"

enum { MOST_SIFTED = 200, NAMES_SHOWN = 8 };

bool values_have(const struct value_list *values, int32_t value)
{
    EACH (known, *values) {
        if (*known == value)
            return true;
    }
    return false;
}

const char *units_in_words(const struct outlook *outlook, const struct value_list *units,
                           const char *conjunction)
{
    struct words names = {0};
    EACH (unit, *units)
        words_add(outlook->arena, &names,
                  scenario_name(outlook->scenario, outlook->arena, unit_noun(outlook->scenario), *unit));
    return words_join_some(outlook->arena, &names, conjunction, NAMES_SHOWN);
}

struct muster {
    struct outlook *outlook;
    struct sentence *sentence;
    const struct call *call;
    int32_t all; /* the ruleset's name for all that can be ordered, or NONE */
    struct value_list excepted;
    struct party party;
};

static void refuse_mention(struct muster *muster, const struct mention *mention, const char *what,
                           const char *help)
{
    if (!muster->party.problem.message)
        muster->party.problem = (struct problem){
            arena_format(muster->outlook->arena, "'%s' %s",
                         words_between(muster->sentence, mention->first, mention->end), what),
            help, false};
}

/* A general who stands with troops goes where they do, unless he is sent off by name. */
static bool rides_along(struct outlook *outlook, const struct piece *general)
{
    EACH (member, *outlook_roster(outlook)) {
        if (general->place != NONE && member->piece->seat == outlook->seat && !is_a_general(member->piece) &&
            piece_is_at(&outlook->scenario->board, member->piece, general->place))
            return true;
    }
    return false;
}

/* The seat's units that fit, whether or not they could have the order. */
static struct value_list units_fitting(const struct muster *muster, const struct mention *mention)
{
    struct outlook *outlook = muster->outlook;
    struct description said = description_of(outlook, mention);
    /* "The other guns fire" has those that have only moved with their division. */
    said.spoken_for = muster->call->needs_no_move && mention->arm ? MARK_NAMED | MARK_LEFT : said.spoken_for;
    const bool picked = mention->name || mention->label || mention->where || muster->call->from ||
                        mention_has(mention, WORD_THEM);
    const bool generals = mention_has(mention, WORD_HIMSELF) || (mention->arm && !mention->name) ||
                          (mention->label && !mention->plural);
    struct value_list units = {0};
    EACH (member, *outlook_roster(outlook)) {
        const struct piece *piece = member->piece;
        if (piece->seat != outlook->seat || member->unit == NONE ||
            !fits_description(outlook, &said, member) ||
            (muster->call->from && !piece_is_at(&outlook->scenario->board, piece, muster->call->from->value)))
            continue;
        if (member->unit == said.name || ((picked || muster->all == NONE || !outlook->game ||
                                           outlook_covers(outlook, muster->all, member->unit)) &&
                                          (generals || !is_a_general(piece) || !rides_along(outlook, piece))))
            *LIST_ADD(outlook->arena, units) = member->unit;
    }
    return units;
}

/* On a measured map a brigade is listed at one square, though it lies over several. */
static struct value_list units_meant(const struct muster *muster, const struct mention *mention)
{
    const struct value_list there = units_fitting(muster, mention);
    if (!there.count || muster->outlook->scenario->board.kind != BOARD_PLANE || mention->words ||
        mention->arm || !(mention->name || mention->label))
        return there;
    struct mention anywhere = *mention;
    struct call call = *muster->call;
    struct muster wider = *muster;
    anywhere.where = call.from = NULL;
    wider.call = &call;
    return units_fitting(&wider, &anywhere);
}

static void add_unit(struct muster *muster, int32_t unit, bool by_name)
{
    *LIST_ADD(muster->outlook->arena, muster->party.units) = unit;
    if (by_name)
        *LIST_ADD(muster->outlook->arena, muster->party.names) = unit;
}

/* The name by which the ruleset knows just this group, or NONE. */
static int32_t group_name(const struct muster *muster, const struct mention *mention)
{
    if (muster->call->from || muster->call->excepts.count)
        return NONE;
    if (is_plain_name(mention))
        return units_name_in(muster->outlook, mention);
    const bool everyone = !mention->name && !mention->label && !mention->arm && !mention->where &&
                          (mention->words & ~WORD_BIT(WORD_UNIT)) == WORD_BIT(WORD_ALL);
    return everyone && (muster->call->keeps_groups || !muster->outlook->sighted) ? muster->all : NONE;
}

/* "Both" and "they" mean units that were named, so one that cannot have the order is not left out. */
static bool is_referred_to(const struct outlook *outlook, const struct mention *mention, int32_t unit)
{
    return (mention_has(mention, WORD_THEM) || mention_has(mention, WORD_WHICH) || is_bare_count(mention)) &&
           (outlook->marks[unit] & (MARK_NAMED | MARK_SWEPT)) == MARK_NAMED;
}

/* "the Luftwaffe" */
static bool is_a_formation(struct outlook *outlook, const struct mention *mention,
                           const struct value_list *units)
{
    const char *group = outlook_member(outlook, units->items[0])->piece->group;
    bool is_one = mention->label && !mention->arm && !mention->words &&
                  !strpbrk(mention->label->key, ASCII_DIGITS) &&
                  label_has(outlook->scenario, group, mention->label->key);
    EACH (unit, *units)
        is_one = is_one && same_text(outlook_member(outlook, *unit)->piece->group, group);
    return is_one;
}

/* A unit that holds may still fire with its group. */
static bool is_held_back(const struct muster *muster, const struct mention *mention, int32_t unit)
{
    return (muster->outlook->marks[unit] & (muster->call->needs_no_move ? MARK_IDLE : MARK_LEFT)) &&
           !mention_has(mention, WORD_THEM);
}

static void add_group(struct muster *muster, const struct mention *mention, const struct value_list *fitting)
{
    struct outlook *outlook = muster->outlook;
    const struct call *call = muster->call;
    int32_t name = group_name(muster, mention);
    /* Which one is meant does not hang on whether the rest of the order is legal. */
    const bool is_one = !mention->plural && !is_plain_name(mention) && !mention_has(mention, WORD_THEM) &&
                        !mention_has(mention, WORD_WHICH) &&
                        !((mention->within || mention->where) && mention->name) &&
                        !is_a_formation(outlook, mention, fitting);
    struct value_list able = {0};
    struct value_list unable = {0};
    EACH (unit, *fitting) {
        if (is_held_back(muster, mention, *unit))
            name = NONE;
        else if (values_have(&muster->excepted, *unit) || values_have(&muster->party.units, *unit))
            continue;
        else if (is_referred_to(outlook, mention, *unit) ||
                 (call->is_able ? call->is_able(call->context, *unit, is_one)
                                : !is_one || could_act(outlook, *unit)))
            *LIST_ADD(outlook->arena, able) = *unit;
        else if (!is_one && !mention->number)
            *LIST_ADD(outlook->arena, unable) = *unit;
    }
    const struct value_list sized =
        mention->number && able.count > mention->number ? units_of_size(outlook, mention, &able) : able;
    able = sized.count == mention->number ? sized : able;
    for (int i = 0; name == NONE && i < unable.count; i++)
        *LIST_ADD(outlook->arena, muster->party.unable) = unable.items[i];
    if (name != NONE)
        *LIST_ADD(outlook->arena, muster->party.names) = name;
    else if (call->is_able && !outlook->sighted && !mention_has(mention, WORD_THEM))
        refuse_mention(muster, mention, "cannot be told until this order's time comes",
                       "name each unit that is meant");
    else if (!able.count && (call->is_able || !is_one))
        refuse_mention(muster, mention, "has no unit that can be given this order now", NULL);
    else if (mention->number ? able.count != mention->number : able.count > 1 && is_one)
        refuse_mention(
            muster, mention, "does not say which units are meant",
            arena_format(outlook->arena, "name them: it could be %s", units_in_words(outlook, &able, "or")));
    EACH (unit, able)
        add_unit(muster, *unit, name == NONE);
}

/* Under a heading, "the rest" are the rest of that group. In a later sentence that is not sure. */
static struct value_list under_heading(struct muster *muster, const struct mention *mention,
                                       const struct value_list *units)
{
    const bool is_bare = (mention->words & ~WORD_BIT(WORD_UNIT)) == WORD_BIT(WORD_REST) && !mention->name &&
                         !mention->label && !mention->arm && !mention->where && muster->call->is_able;
    const struct mention heading =
        is_bare ? heading_before(muster->sentence, mention->first) : (struct mention){0};
    if (!heading.end)
        return *units;
    const struct value_list headed = units_fitting(muster, &heading);
    struct value_list both = {0};
    bool leaves_out = false;
    EACH (unit, *units) {
        if (values_have(&headed, *unit))
            *LIST_ADD(muster->outlook->arena, both) = *unit;
        else
            leaves_out |= could_act(muster->outlook, *unit);
    }
    bool is_sure = both.count > 0;
    for (int token = heading.end; token <= mention->first; token++)
        is_sure &= !starts_sentence(muster->sentence, token) || sign_before(muster->sentence, token, ":");
    if (leaves_out && !is_sure)
        refuse_mention(muster, mention, "may be the rest of that group, or of all your units",
                       "write 'everyone else', or name the group again, as in 'the other infantry'");
    return both;
}

static struct value_list narrowed(struct muster *muster, const struct mention *mention,
                                  struct value_list units)
{
    units = under_heading(muster, mention, &units);
    const bool is_by_size = !mention->number && !mention->name && !mention->label && !mention->arm &&
                            mention->plural &&
                            tier_in("corps,brigade,brigades", mention->size ? mention->size : "") != NONE;
    return is_by_size ? units_of_size(muster->outlook, mention, &units) : units;
}

/* Those that fit a group's words and could have its order, but that the rules take only by name. */
static void add_outsiders(struct muster *muster, const struct mention *mention,
                          const struct value_list *fitting)
{
    const struct call *call = muster->call;
    if (muster->all == NONE || !call->is_able || !muster->outlook->sighted || !mention->plural)
        return;
    struct muster wider = *muster;
    wider.all = NONE;
    const struct value_list units = narrowed(&wider, mention, units_fitting(&wider, mention));
    EACH (unit, units) {
        if (!values_have(fitting, *unit) && !values_have(&muster->excepted, *unit) &&
            !(muster->outlook->marks[*unit] & MARK_LEFT) &&
            (!is_a_general(outlook_member(muster->outlook, *unit)->piece) || call->keeps_groups) &&
            call->is_able(call->context, *unit, false))
            *LIST_ADD(muster->outlook->arena, muster->party.unable) = *unit;
    }
}

/* "All the Jägers", where there are Mounted Jägers too. */
static void check_namesakes(struct muster *muster, const struct mention *mention, int32_t name)
{
    struct outlook *outlook = muster->outlook;
    if (name == NONE || !mention_has(mention, WORD_ALL) || !is_plain_name(mention) ||
        !has_key_among(muster->sentence, mention->name->end - 2, mention->name->end - 1, "all,the"))
        return;
    const char *key = muster->sentence->tokens.items[mention->name->end - 1].key;
    EACH (member, *outlook_roster(outlook)) {
        const struct piece *piece = member->piece;
        if (piece->seat == outlook->seat && member->unit != NONE && !is_a_general(piece) &&
            !outlook_covers(outlook, name, member->unit) && label_has(outlook->scenario, piece->label, key) &&
            !(outlook->marks[member->unit] & (MARK_ORDERED | MARK_LEFT)) && could_act(outlook, member->unit))
            refuse_mention(muster, mention,
                           arena_format(outlook->arena, "may be with or without %s", piece->name),
                           "name each that is meant, without 'all'");
    }
}

static void add_mention(struct muster *muster, const struct mention *mention)
{
    struct outlook *outlook = muster->outlook;
    const int32_t name = units_name_in(outlook, mention);
    const bool single = name != NONE && outlook_member(outlook, name);
    check_namesakes(muster, mention, name);
    /* Whether it is the seat's own is for the rules to say. */
    if (single && is_plain_name(mention) && !muster->call->from && !mention->plural) {
        add_unit(muster, name, true);
        return;
    }
    const struct value_list fitting = narrowed(muster, mention, units_meant(muster, mention));
    add_outsiders(muster, mention, &fitting);
    if (mention_has(mention, WORD_REST) && outlook->follows_plan && muster->call->is_able)
        refuse_mention(muster, mention, "may be meant for now, or for the plan above it",
                       "put it on the plan's own line, or above the plan");
    else if (!fitting.count && is_plain_name(mention) && name != NONE && !muster->call->from)
        *LIST_ADD(outlook->arena, muster->party.names) = name;
    else if (!fitting.count && single && muster->call->from && side_of(outlook, mention) == SIDE_OWN)
        refuse_mention(
            muster, mention,
            arena_format(outlook->arena, "is not in that place, but at %s",
                         outlook_member(outlook, name)->piece->where),
            "to send it to a place, write 'to' before the place; to leave it where it is, name none");
    else if (!fitting.count && (muster->call->is_able || !mention_has(mention, WORD_REST)))
        refuse_mention(muster, mention,
                       muster->call->from ? "is none of your units in that place" : "is none of your units",
                       "name them as your report does");
    else if (fitting.count > MOST_SIFTED && muster->call->is_able)
        refuse_mention(muster, mention, "is too many units for one order", "name each unit that is meant");
    else if (fitting.count == 1 && group_name(muster, mention) == NONE && !mention_has(mention, WORD_BOTH) &&
             !values_have(&muster->excepted, fitting.items[0]) &&
             (single || !is_held_back(muster, mention, fitting.items[0])))
        add_unit(muster, fitting.items[0], true);
    else if (fitting.count)
        add_group(muster, mention, &fitting);
}

struct party party_of(struct outlook *outlook, struct sentence *sentence, const struct call *call)
{
    struct muster muster = {outlook, sentence, &(struct call){.from = NULL},
                            outlook_id(outlook, unit_noun(outlook->scenario), "all"),
                            .party = {.names = {0}}};
    if (muster.all != NONE && outlook_member(outlook, muster.all))
        muster.all = NONE;
    for (int i = 0; i < call->excepts.count; i++) {
        const struct mention *mention = call->excepts.items[i];
        struct mention whole = *mention;
        whole.words |= units_name_in(outlook, mention) != NONE ? WORD_BIT(WORD_FORMATION) : 0;
        const struct value_list units = units_fitting(&muster, mention);
        if (!units.count || (units_fitting(&muster, &whole).count > units.count))
            refuse_mention(&muster, mention,
                           units.count ? "may mean the general or his troops" : "is none of your units",
                           NULL);
        EACH (unit, units)
            *LIST_ADD(outlook->arena, muster.excepted) = *unit;
    }
    muster.call = call;
    for (int i = 0; i < call->actors.count && !muster.party.problem.message; i++)
        add_mention(&muster, call->actors.items[i]);
    EACH (unit, muster.excepted) {
        if (values_have(&muster.party.units, *unit))
            refuse_mention(&muster, call->excepts.items[0], "is both named and left out", NULL);
    }
    muster.party.excepted = muster.excepted;
    return muster.party;
}
