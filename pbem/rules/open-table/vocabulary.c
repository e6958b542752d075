#include "vocabulary.h"

#include "pbem/core/geometry/plane.h"
#include "rules.h"

const struct noun ot_nouns[NOUN_COUNT] = {
    [NOUN_SEAT] = {.key = "player", .word = "seat"},
    [NOUN_PIECE] = {.key = "piece", .word = "piece", .subject = true},
    [NOUN_PLACE] = {.key = "place", .word = "place", .read = ot_read_place, .write = ot_write_place},
    [NOUN_FACING] = {"facing", "direction", .read = plane_read_facing, .write = plane_write_facing,
                     .expected = "a direction such as north, NE or 150"},
    [NOUN_CARD] = {.key = "card", .word = "card"},
    [NOUN_DECK] = {.key = "deck", .word = "deck"},
    [NOUN_TRACK] = {.key = "track", .word = "track"},
    [NOUN_CHART] = {.key = "table", .word = "table"},
    [NOUN_COLUMN] = {.key = "column", .word = "column"},
    [NOUN_DICE] = {"dice", "dice", .read = ot_read_handful, .write = ot_write_handful,
                   .expected = "up to 100 dice of 2 to 1000 sides, such as d10 or 2d6+1"},
    [NOUN_RANGE] = {"range", "range", .read = ot_read_range, .write = ot_write_range,
                    .expected = "a range such as 6, 2-5, 8 or more, or 3 or less"},
    [NOUN_STRENGTHS] = {"strengths", "strengths", .read = ot_read_strengths, .write = ot_write_strengths,
                        .expected = "strengths such as 7:3, or one number"},
};

#define IF "if [{that is}] {range}, [then] "
#define DICE "{dice} [hitting on {range}] for {text}"
#define ADJUSTED "[shift {number}] [(modifier|drm) {number}]"
#define LOOK_UP "roll on {table} [at {strengths}] [column {column}] " ADJUSTED " for {text}"
#define ATTACK " with {piece+} [on {table}] " ADJUSTED " [{and advance}]"
#define CARDS "[{number}] [(cards|card|a card|chits|chit|a chit)] [from {deck}]"

const struct verb ot_verbs[VERB_COUNT] = {
    [ORDER_MOVE] = {"move {piece+} to {place} [via {place+}]", "Moves pieces, by the cheapest way.",
                    .kind = VERB_PLAY},
    [ORDER_PLACE] = {"(place|deploy) {piece+} (at|in|on) {place}",
                     "Brings on pieces that are off the map or eliminated.", .kind = VERB_PLAY},
    [ORDER_ATTACK] = {"attack {place}" ATTACK, "Attacks the enemy in a place.", .kind = VERB_PLAY},
    [ORDER_ATTACK_PIECES] = {"attack {piece+}" ATTACK, "Attacks just these pieces.", .kind = VERB_PLAY},
    [ORDER_ADVANCE] = {"advance {piece+} to {place}", "Moves attackers on after a battle.",
                       .kind = VERB_PLAY},
    [ORDER_RETREAT] = {"retreat {piece+} to {place}", "Moves pieces back after a battle.", .kind = VERB_PLAY},
    [ORDER_REDUCE] = {"(reduce|lose) {piece+}", "Takes a step from each; name a piece twice for two.",
                      .kind = VERB_PLAY},
    [ORDER_RESTORE] = {"restore {piece+}", "Gives each a step back.", .kind = VERB_PLAY},
    [ORDER_ELIMINATE] = {"(eliminate|remove) {piece+}", "Takes pieces out of play.", .kind = VERB_PLAY},
    [ORDER_MARK] = {"mark {piece+} as {text}", "Gives pieces a status, such as disrupted.",
                    .kind = VERB_PLAY},
    [ORDER_UNMARK] = {"unmark {piece+}", "Takes that away.", .kind = VERB_PLAY},
    [ORDER_FACE] = {"(face|turn) {piece+} [(to face|to)] {facing}", "Turns pieces on the spot.",
                    .kind = VERB_PLAY},
    [ORDER_REVEAL] = {"reveal {piece+}", "Shows the faces of your hidden pieces.", .kind = VERB_PLAY},
    [ORDER_HIDE] = {"hide {piece+}", "Turns them face down again.", .kind = VERB_PLAY},
    [ORDER_SWAP] = {"swap {piece} (with|and) {piece}", "Exchanges two hidden faces, unseen.",
                    .kind = VERB_PLAY},

    [ORDER_ROLL] = {"roll " DICE,
                    "Rolls dice such as 2d6+1 and adds them, or counts those that hit on, say, 5+.",
                    .kind = VERB_PLAY},
    [ORDER_ROLL_IF] = {IF "roll " DICE,
                       "Rolls only if your last plain roll was, say, 8 or more. 'that is' tests the roll on "
                       "the line before.",
                       .kind = VERB_PLAY},
    [ORDER_LOOK_UP] = {LOOK_UP, "Rolls on a table, at strengths such as 7:3 or in a column.",
                       .kind = VERB_PLAY},
    [ORDER_LOOK_UP_IF] = {IF LOOK_UP, "The same, with a condition.", .kind = VERB_PLAY},
    [ORDER_REROLL] = {"reroll [{range}]", "Rolls again those of the last dice that show these faces, or all.",
                      .kind = VERB_PLAY},
    [ORDER_REROLL_IF] = {"if {range}, [then] reroll", "Rolls them all again if their total is in this range.",
                         .kind = VERB_PLAY},
    [ORDER_ROLL_SECRETLY] = {"(secretly roll|secret roll|roll secretly|roll secret) " DICE,
                             "Only you see the dice, which are kept as a sealed note.", .kind = VERB_PLAY},
    [ORDER_SEAL] = {"(seal|note) {text}", "Writes a note that nobody sees until you open it.",
                    .kind = VERB_PLAY},
    [ORDER_OPEN] = {"open [note] {number}", "Shows everybody one of your notes.", .kind = VERB_PLAY},

    [ORDER_DRAW] = {"draw " CARDS, "Draws cards into your hand, or chits from a cup.", .kind = VERB_PLAY},
    [ORDER_TURN_UP] = {"(turn up|flip) " CARDS, "Draws cards face up, onto the discards.", .kind = VERB_PLAY},
    [ORDER_PLAY] = {"play {card+} [for {text}]", "Plays cards from your hand, face up.", .kind = VERB_PLAY},
    [ORDER_DISCARD] = {"discard {card+}", "Discards them, face up.", .kind = VERB_PLAY},
    [ORDER_SHOW] = {"show {card+} [to {player}]", "Shows cards, and keeps them.", .kind = VERB_PLAY},
    [ORDER_GIVE] = {"give {card+} to {player}", "Hands cards over, unseen by the others.", .kind = VERB_PLAY},
    [ORDER_TAKE] = {"(take a card|take card|take) from {player}", "Takes a card from that hand, at random.",
                    .kind = VERB_PLAY},
    [ORDER_RETURN] = {"return {card+}", "Puts discards or drawn chits back in their deck or cup.",
                      .kind = VERB_PLAY},
    [ORDER_SHUFFLE] = {"(shuffle|reshuffle|refill) [{deck}]", "Puts them all back.", .kind = VERB_PLAY},
    [ORDER_ADD] = {"add {number} to {track} [for {player}]", "Moves a track; down, with a minus.",
                   .kind = VERB_PLAY},
    [ORDER_SET] = {"set {track} to {number} [for {player}]", "Sets a track.", .kind = VERB_PLAY},

    [ORDER_ASK] = {"ask {player} [to {text}]", "Lends that seat the move, until it passes.",
                   .kind = VERB_PLAY},
    [ORDER_PASS] = {"(pass|done|end turn|end phase|end|hold|nothing|do nothing)",
                    "Ends your turn or phase. Without it, you see the dice and go on.", .kind = VERB_PLAY},
    [ORDER_PASS_TO] = {"pass to {player}", "Ends your turn, and says whose is next.", .kind = VERB_PLAY},
    [ORDER_TAKE_BACK] = {"take back", "Withdraws the secret orders that you have sealed.", .kind = VERB_PLAY},
    [ORDER_END] = {"(end the game|end game) [won by {player}]",
                   "Passes, and offers this result, or a draw. It stands when all have written it.",
                   .kind = VERB_PLAY},

    [STANDING_LOSSES] = {"losses: {spread|weakest first|ask me}", "Which pieces lose steps in battle.",
                         VERB_STANDING, .topic = TOPIC_LOSSES},
    [STANDING_RETREATS] = {"retreats: {safest|ask me}", "Where beaten pieces go.", VERB_STANDING,
                           .topic = TOPIC_RETREATS},

    [RULING_PLACE] = {"place {piece+} at {place}", "Puts pieces anywhere on the map.", .kind = VERB_RULING},
    [RULING_REMOVE] = {"remove {piece+}", "Eliminates pieces.", .kind = VERB_RULING},
    [RULING_STRENGTH] = {"set {piece} strength {number}", "Sets the steps that a piece has left.",
                         .kind = VERB_RULING},
    [RULING_TRACK] = {"set {track} to {number} [for {player}]", "Sets a track.", .kind = VERB_RULING},
    [RULING_GIVE] = {"give {card} to {player}", "Puts a card in a hand, from wherever it is.",
                     .kind = VERB_RULING},
};

#define SECRET_ORDERS (VERB_BIT(ORDER_MOVE) | VERB_BIT(ORDER_PLAY) | VERB_BIT(ORDER_SEAL))

const struct decision_type ot_decisions[DECISION_COUNT] = {
    [DECIDE_TURN] = {"turn", .verbs = (VERB_BIT(ORDER_END + 1) - 1) & ~VERB_BIT(ORDER_TAKE_BACK),
                     .open = false},
    [DECIDE_SECRET] = {"secret", .verbs = SECRET_ORDERS | VERB_BIT(ORDER_PASS) | VERB_BIT(ORDER_END),
                       .open = false},
    [DECIDE_SEALED] = {"sealed", .verbs = SECRET_ORDERS | VERB_BIT(ORDER_TAKE_BACK), .open = false},
    [DECIDE_LOSSES] = {"losses", .verbs = VERB_BIT(ORDER_REDUCE), .open = false},
    [DECIDE_RETREAT] = {"retreat", .verbs = VERB_BIT(ORDER_RETREAT), .open = false},
};

const struct event_type ot_events[EVENT_TYPE_COUNT] = {
    [DIE_ROLL] = {"roll", "dice:dice die:number several:flag purpose:text", EVENT_ROLL, "2.1", "hit", "miss"},
    [DIE_COMBAT] = {"combat", "unit:piece target:piece place:place table:table column:text", EVENT_ROLL,
                    .rule = "5.4"},
    [DIE_DRAW] = {"draw", "seat:seat deck:deck from:seat", EVENT_ROLL, .rule = "3.1"},

    [TELL_TURN] = {"turn", "turn:number date:text", .role = EVENT_TURN},
    [TELL_PHASE] = {"phase", "secret:flag seats:seat+ phase:text", .role = EVENT_SECTION},
    [TELL_ASKED] = {"asked", "seat:seat other:seat question:text", .role = EVENT_DETAIL},
    [TELL_VOTE] = {"offer", "seat:seat winner:seat", .role = EVENT_DETAIL},
    [TELL_SEALED_ORDERS] = {"orders-sealed", "seat:seat withdrawn:flag", .role = EVENT_DETAIL},
    [TELL_OPENING] = {"orders-opened", NULL, .role = EVENT_DETAIL},
    [TELL_PLAN] = {"plan", "seat:seat sealed:flag text:text", .role = EVENT_DETAIL},
    [TELL_SCORE] = {"score", "scores:text", .role = EVENT_SECTION},

    [TELL_ROLLS] =
        {"rolls",
         "seat:seat dice:dice hitting:range table:table secret:flag again:flag faces:range purpose:text",
         .role = EVENT_DETAIL},
    [TELL_TOTAL] = {"total", "total:number hits:flag faces:number+ sum:text", .role = EVENT_DETAIL},
    [TELL_NOT_ROLLED] = {"not-rolled", "again:flag purpose:text", .role = EVENT_DETAIL},
    [TELL_COLUMN] = {"column", "table:table shift:number strengths:text column:text", .role = EVENT_DETAIL},
    [TELL_RESULT] = {"result", "table:table total:number column:text result:text meaning:text",
                     .role = EVENT_DETAIL},
    [TELL_SEALED] = {"note-sealed", "seat:seat note:number text:text", .role = EVENT_DETAIL},
    [TELL_OPENED] = {"note-opened", "seat:seat note:number roll:flag text:text", .role = EVENT_DETAIL},

    [TELL_DRAWN] = {"drawn", "seat:seat deck:deck count:number open:flag cards:card+", .role = EVENT_DETAIL},
    [TELL_PLAYED] = {"played", "seat:seat discarded:flag sealed:flag cards:card+ purpose:text",
                     .role = EVENT_DETAIL},
    [TELL_HANDED] = {"handed", "seat:seat other:seat shown:flag taken:flag count:number cards:card+",
                     .role = EVENT_DETAIL},
    [TELL_SHUFFLED] = {"shuffled", "deck:deck count:number cards:card+", .role = EVENT_DETAIL},
    [TELL_TRACK] = {"track", "track:track seat:seat was:number value:number", .role = EVENT_DETAIL},

    [TELL_PLACED] = {"placed", "place:place arrives:flag sealed:flag units:piece+", .role = EVENT_DETAIL},
    [TELL_MOVE] = {"move", "seat:seat from:place to:place retreat:flag advance:flag units:piece+ via:place+",
                   .role = EVENT_MOVE},
    [TELL_ATTACK] = {"attack", "seat:seat place:place attackers:piece+ defenders:piece+",
                     .role = EVENT_BATTLE},
    [TELL_STEPS] = {"steps", "unit:piece gains:flag left:number", .role = EVENT_DETAIL},
    [TELL_ELIMINATED] = {"eliminated", "unit:piece place:place trapped:flag", .role = EVENT_DETAIL},
    [TELL_MARKED] = {"marked", "facing:facing units:piece+ mark:text", .role = EVENT_DETAIL},
    [TELL_FACE] = {"face", "unit:piece face:text", .role = EVENT_DETAIL},
    [TELL_SWAP] = {"swap", "unit:piece other:piece", .role = EVENT_DETAIL},
    [TELL_OBJECTIVE] = {"objective", "seat:seat place:place points:number name:text", .role = EVENT_DETAIL},
};
