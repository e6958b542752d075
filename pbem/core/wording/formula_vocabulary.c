/* The set phrases that are put together from choices of words. vocabulary.h has the notation. */
#include "vocabulary.h"

#include <stddef.h>

#define TURN "turn/move/moves/movement/moving/combat/attacks/orders/phase/go/activation/impulse/round"
#define THEY "they/we/i/it/he"
#define FOR_NOW "fornow/fortoday/forthisturn/thisturn/thistime/forthemoment/forthisphase/forthismove"
#define IF_WON "if/should/when " THEY " win/wins/succeed/succeeds/can/clearit/takeit/breakthrough/prevail"
#define IF_BEATEN                                                                                            \
    "if/should/when he/it/they/its/theyre/thetown/thevillage/thehex/thecity/theplace/theenemy/thedefenders/" \
    "thedefender is/are/gets/get? falls/fall/retreats/retreat/givesground/giveground/givesway/breaks/"       \
    "break/runs/run/goes/dies/clearout/gone/cleared/vacated/empty/eliminated/destroyed/taken/beaten/"        \
    "pushedback/drivenout"
#define IF_ABLE "if/when poss/possible/able/successful/vacated/cleared/won/allowed/vacant/empty"
#define ADVANCE "advance/advancing/adv/followup/followingup/movein/movingin/occupy/takeit/taketheground"
#define INTO_IT "in/intoit/intothehex/intothetown/intothevillage/it/thehex/aftercombat/afterwards?"
#define THEY_WILL THEY "? will/should/shall/can/areto? then? "
#define BATTLES "attack/attacks/battle/battles/combat/combats/fights"

const struct formula formulas[] = {
    /* ---- Nothing more ---- */
    {"that/this/which ends/concludes/completes/finishes/wrapsup/is/willbe my/our/the " TURN " phase? "
     "done/over/finished?|"
     "end/finish/conclude/complete/close my/our/the/this/of/ofmy " TURN " phase? here/there?|"
     "^ my/our? " TURN " phase? is/are? now? over/done/complete/completed/finished/ended $|"
     "thats/thatis/thatllbe/thatwillbe all/it/everything/thelot/enough fromme/forme/fromus/fromhere? " FOR_NOW
     "?|"
     "thats/thatis all/it/everything for/of? my/the? " TURN " phase?|"
     "thatll/thatwill do me/it/nicely? " FOR_NOW "?|"
     "nothing more/else/further? to do/add/move/order/play/declare/change/spend/place|"
     "no/0/zero more? ops/points left/remaining/tospend?|"
     "no/nobody/nothing other/further/more/else? unit/units/piece/pieces/troops? will/shall/isto/areto? "
     "move/moves/act/acts $|"
     "donot/dont/willnot/wont wish/want/need/intend? to? make? swap/change/alter/any any/anything? "
     "blocks/units/changes/swaps? $|"
     "will/shall? make/need/want no further/more/other? changes/swaps/alterations/moves|"
     "those/these are all my/the " TURN "|no more/further/other decls/declarations|"
     "eot/nfo/nfa/endturn/eom/eop/endphase",
     WORD_ENDING, ENDING_NOTHING, "done", NULL},
    {"^ go/move/proceed/straight/letsgo/letsmove? onto/ontothe/tothe/to "
     "combat/attacks/fighting/armour/armor/exploitation/next phase? $|"
     "^ go/move/proceed? onto/ontothe % %? phase? $|"
     "<then combat/cbt/thecombatphase $",
     WORD_ENDING, ENDING_NOTHING, "nextphase", NULL},
    {"that/this/which ends/concludes/completes/finishes my/our/the? % %? phase/moves? $|"
     "^ end/finish/skip/pass/donewith/finishedwith/endof my/the? % %? phase/moves? $|"
     "^ i? have/am? finished/done/completed with? my/the % %? phase/moves? $|"
     "thats/thatis all/it for the/my? % %? phase? $|"
     "^ no other/more/further? % %? moves? thisturn/either? $|^ % %? phase? done/over/complete/finished/ends "
     "$",
     WORD_ENDING, ENDING_PHASE, "done", NULL},
    {"will/shall? neither move nor attack/fight|no moves/movement or attacks/combat|"
     "wont/willnot/dont/donot move or attack|skip/pass my/the whole/entire turn",
     WORD_ENDING, ENDING_TURN, "done", NULL},
    {"^ nochg/nochgs $|~ nm/nc $|<rest/<others/<else nm/nc/nochg/unch", WORD_ENDING, ENDING_NOTHING,
     "nochange", NULL},
    {"^ cbt/combat/attacks/atks nil/none $", WORD_ENDING, ENDING_NOTHING, "done", NULL},
    {"^ nobody/noone/nothing else? goes/moves/travels? by rail/train $|"
     "^ nobody/noone/nothing else? reacts/react/reacting/ismoving $|"
     "^ the? std/standard/default? setup/deployment stands/asis/unchanged $|"
     "^ std setup/deployment $",
     WORD_ENDING, ENDING_NOTHING, "done", NULL},
    {"^/<i/<we/<will/<shall make/have/declare/launch no further/more/other?|^ nothing/nobody/noone to|"
     "^ there willbe/are no|"
     "^/<i/<we/<will/<ill decline/forgo/waive the/any/my/to",
     WORD_NO, 0, "no", NULL},
    {"nope/no? ,? no cc/ccs $|"
     "nope/no? ,? no battle/combat? card/cards toplay/played/fromme?|"
     "willnot/wont/amnot/not/dont/donot/shallnot be? play/playing/use/using/have/hold a/any battle/combat? "
     "card/cards|"
     "nope/no ,? none/nothing $",
     WORD_ENDING, ENDING_NOTHING, "nocard", NULL},
    {"^ over/back to the * $|^ over/back to the? & $|^ ur/yr go/turn/move $|"
     "over/back to him/her/them/myopponent/theenemy/yourself $|"
     "its/itis your turn/move/go|^ your/his turn/move/go now/next/sir $",
     WORD_ENDING, ENDING_HANDOVER, "overtoyou", NULL},
    {"^/<lets/<just/<can roll/throw away/em/them/it/themall/thedice/dice/thebones/on? $|"
     "go ahead with/androll the? dice|^ let the dice roll/fall/decide/fly|"
     "resolve/roll/rollfor all/both/them/themall/everything/the/my/allthe/allmy #? declared? " BATTLES "? "
     "inorder/inthatorder/inanyorder/asdeclared/intheorderdeclared/intheorderideclaredthem/intheordergiven? "
     "$",
     WORD_ENDING, ENDING_DICE, "resolve", NULL},

    /* ---- After a battle ---- */
    {"and/then? " THEY_WILL ADVANCE " " INTO_IT " " IF_WON "|and/then? " THEY_WILL ADVANCE " " INTO_IT
     " " IF_BEATEN "|and/then? " THEY_WILL ADVANCE " " INTO_IT " " IF_ABLE "|" IF_WON
     " ,? then? " THEY_WILL ADVANCE " " INTO_IT " $|" IF_BEATEN " ,? then? " THEY_WILL ADVANCE " " INTO_IT
     " $|" IF_ABLE " ,? " ADVANCE " " INTO_IT " $|"
     "and/with/w/then adv $|adv $|and advances $|and/then advance/advances aftercombat/afterwards/intoit",
     WORD_MANNER, 0, "andadvance", "andadvance"},
    {IF_WON " ,?|" IF_BEATEN " ,?|" IF_ABLE " ,?", WORD_FILLER, 0, "ifwon", "victory"},
    {"and/but/with? no adv/advance/advancing/advances aftercombat/afterwards?|without advancing/advance|"
     "but/and donot/dont/doesnot/doesnt/willnot/wont advance/followup afterwards/aftercombat? $|"
     "but/and stay/stays put/wheretheyare afterwards|staying put/wheretheyare/whereiam afterwards",
     WORD_FILLER, 0, "noadvance", "unadvanced"},

    /* ---- Headings ---- */
    {"^ rd/round/turn/t/phase/impulse # :|^ r1/r2/r3/r4/r5/r6/r7/r8 :|^ for/in round #|"
     "^ for/in the first/second/third/fourth/fifth/sixth/last/final/opening round/bound",
     WORD_HEADLINE, 0, "orders", "numbered"},
    {"^ op # :|^ rr/ev/evt/event/bc/cc/card :|^ cbt/mv/mvt/mov/movement/combat/moves/attacks/atks phase? :|"
     "^ exploit/exploitation/firing/shooting/charges/ground phase? :|"
     "^ % %? phase? :|^ for/in the? % %? phase|^ repl/repls/replacements :|"
     "^ armour/armor/fire/air phase :|^ for/in the? " TURN "/armour/exploitation phase",
     WORD_HEADLINE, 0, "orders", NULL},

    /* ---- Cards and points ---- */
    {"^ i/ill? will/shall? bank/save/keep the/my other/spare/remaining/last #? point/points $|"
     "^ bank #/therest $",
     WORD_ASIDE, 0, "bank", NULL},
    {"^ i? will/shall? play/use/playing? no/0 event/events $|"
     "^ i/ill? will/shall? save/saving/keep/keeping/hold/holding my/the/both/allmy card/cards/event/events "
     "forlater/fornow? $",
     WORD_ENDING, ENDING_CARDS, "noevents", NULL},

    /* ---- An old hand's shorthand ---- */
    {"<adv/<advance/<fwd/<forward full $", WORD_FILLER, 0, "max", NULL},
    {"^ dep >name", WORD_VERB, SENSE_MOVE, "deploy", "deploy,place"},
    {"<inf/<infantry/<cav/<cavalry otherwise", WORD_REST, SEVERAL, "rest", NULL},
    {"f/fc >compass", WORD_ROLE, ROLE_FACING, "facing", NULL},
    {"f/cb/tgt on/at? >name", WORD_VERB, SENSE_FIRE, "fire", FIRES},
    {"ch >name", WORD_VERB, SENSE_ATTACK, "charge", ATTACKS},
    {"x >name", WORD_VERB, SENSE_ATTACK, "vs", ATTACKS},
    {"^ cc >name", WORD_VERB, SENSE_OWN, "play", "play"},

    /* ---- Verbs of several words ---- */
    {"continue/continues/resume/resumes/keepup/keepsup its/their/the/his/our advance|"
     "keep/keeps/continue/continues/carryon/carrieson marching/coming $",
     WORD_VERB, SENSE_ADVANCE, "advance", "advance;move"},
    {"advance/advances/followup/followsup/move/moves/go/goes/step/steps in/into/to the empty/vacated/vacant "
     "hex/space/square $",
     WORD_VERB, SENSE_ADVANCE, "advance", "advance"},
    {"join/joins/reinforce/reinforces the garrison/defenders/others at/in/of >name", WORD_VERB, SENSE_MOVE,
     "enter", "move"},
    {"line/lines up at/on >name", WORD_VERB, SENSE_MOVE, "enter", "deploy;move"},
    {"just? behind/following him/them/it? at/in/on >name", WORD_ROLE, ROLE_TO, "to", NULL},
    {"behind/across/over/past/beyond the river/stream/brook/creek/canal/bridge/ridge/hill/wood/woods to/at "
     ">name",
     WORD_ROLE, ROLE_TO, "to", NULL},
    {"back? on the map/board/table at/in >name", WORD_ROLE, ROLE_AT, "at", NULL},
    {"stay/stays/remain/remains/keep/keeps on >enemy|lob/lobs/put/puts afew/some rounds/shots/shells at/into",
     WORD_VERB, SENSE_FIRE, "fire", "fire,bombard"},
    {"in at >name|off to >name", WORD_ROLE, ROLE_TO, "to", NULL},
    {"^ repl/repls >name|^ one/a/1? rp on/to/for >name|"
     "spend/spends my/the/both/a/that? #? replacement? point/points/1/2/one/coin/it/them on "
     ">name/the|restore/give/return a/one/1 step back? to >name/the",
     WORD_VERB, SENSE_OWN, "restore", "restore"},
    {"leaves @ and", WORD_HIMSELF, 0, "himself", NULL},
    {"attach/attaches himself/herself/themselves", WORD_VERB, SENSE_MOVE, "attach", "attach;move"},
    {"have/has/take/takes a/another/onemore go/try/crack/stab/bash/swing/pop at", WORD_VERB, SENSE_ATTACK,
     "attack", ATTACKS},
    {"shoot/shoots/fire/fires back at/on|keep/keeps on/banging/blazing away? at", WORD_VERB, SENSE_FIRE,
     "fire", FIRES},
    {"take/takes/catch/catches/board/boards the/a train/railway/railroad|"
     "rail/rails/entrain/entrains/rr >name|^ rail the|"
     "rail/rails/entrain/entrains to >name",
     WORD_VERB, SENSE_MOVE, "go", "move"},
    {"back? up? to full strength? $|top/tops it/them? up", WORD_VERB, SENSE_OWN, "tofull", "restore"},
    {"a/one/1/its/their step/steps back each?|a/one/1 step each? $", WORD_VERB, SENSE_OWN, "stepback",
     "restore"},

    /* ---- Words that add nothing ---- */
    {"^/<i/<will/<ill/<please spend/use my/the/both/a? #? replacement? points/point/replacements/coin of? @? "
     "on/to?|"
     "^ with/for/on/using the/my first/second/third/last/other/next/remaining op/point|"
     "with/using the/my first/second/third/last/other/next/remaining op/point $|"
     "^ with/for the first/second/third/last ,|"
     "^ inthatcase|for the/its ops|on/by a/the? train|by/via rr|<the/<my/<our "
     "new/fresh/newlyarrived >proper",
     WORD_FILLER, 0, "now", NULL},
    {"in/at/on their/its/his/the present/current/own? "
     "towns/cities/villages/positions/places/hexes/trenches/forts/posts|"
     "in/at/on their/its/his present/current position/place/hex/square",
     WORD_FILLER, 0, "inplace", "keep"},
    {"^ with/for the second/third/other/last the? >name|<my/<a second/third/other >proper|"
     "battered/weakened/reduced/tired/tardy/brave/trusty/gallant/plucky >proper|those/these >figure",
     WORD_FILLER, 0, "the", NULL},
    {"garrison $|as a/my/the reserve/screen/rearguard/picket/speedbump $|behind him/them/it $", WORD_FILLER,
     0, "there", "goal"},
    {"once more/again", WORD_FILLER, 0, "again", "verb"},
    {"^ down south|^ up north|^ out east/west", WORD_FILLER, 0, "now", "sector"},
    {"from/in the front|frontally|head on|forts/fort/garrison/defenders $", WORD_FILLER, 0, "now", "fire"},
    {"this/forthis month/week/day/season/year/activation/impulse/morning|for/in the next round|"
     "as fast/far/quickly as/asthe road/roads/theycanmarch/possible allows/allow/permits?|"
     "that/which/who can/could reach/getthere/bear/attack/fire/shoot/move it/him/them?|"
     "next/adjacent to it/him/them $|in contact",
     WORD_FILLER, 0, "now", NULL},
    {"^ onemorego/onemoreround/anotherround/again/keepgoing/fighton/carryon ,", WORD_FILLER, 0, "now", NULL},
    {"<will/<should/<shall/<can/<are/<must/<theyll all/both", WORD_FILLER, 0, "now", NULL},
    {"^/<let/<have/<like the/my? fort/fortress/forts at/of/in", WORD_FILLER, 0, "the", NULL},
    {"from? where he/it/they is/are/stands/stand now?|on the spot|in place|without moving|"
     "from his/its/their present/current/own hex/position/square/place",
     WORD_FILLER, 0, "inplace", "unmoved"},
    {"to make/declare/give/add/order/do|needed/required/wanted/necessary/planned", WORD_FILLER, 0, "tomake",
     "none"},
    {"keeping/keeps/keep his/its/their face/front/facing tothe/towardthe/towardsthe? enemy?|"
     "all? still facing the &|still? facing the same way|with? no change of facing|facing unchanged",
     WORD_CLAIM, CLAIM_UNTURNED, "samefacing", NULL},
    {"in/from/on the/his/its/their rear/flank", WORD_MANNER, 0, "flank", "flank"},
    {"in attacking/charging/assaulting/storming/theattackon/anattackon/theassaulton", WORD_VERB, SENSE_ATTACK,
     "attack", "attack;charge"},
    {"has/have/take/takes a look/peek at|help/helps out? at/in >name|screen/screens at/in >name|take/takes "
     "their/its/his place at/in >name",
     WORD_VERB, SENSE_MOVE, "go", "move;march"},
    {"fine/ok/okay/good/happy where he/it/they is/are/stands/stand", WORD_VERB, SENSE_HOLD, "stay",
     "stay,stand"},
    {"whats/whatis/whatever left/remains of|the remains/remnants/remnant/survivors of|poor old?", WORD_FILLER,
     0, "the", NULL},
    {"them/it/him there", WORD_THERE, 0, "there", NULL},
    {"will/would/do/does/shall/am/are/is not wish/want/need/intend/going to", WORD_NOT, 0, "dont", NULL},
    {"had/hed/theyd better|ought to|is/are going to|will/should/shall/can now/then/also|"
     "can/will/should/shall go/come and",
     WORD_AUXILIARY, 0, "will", NULL},
    {NULL, WORD_FILLER, 0, NULL, NULL},
};
