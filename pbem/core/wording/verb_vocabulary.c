/* The verbs, and the orders that each may stand for. */
#include "vocabulary.h"

#include <stddef.h>

#define MOVES "move;march,fly,deploy,place,attach,retreat,advance,withdraw,pull back"

const struct word no_verb = {
    "", WORD_VERB, SENSE_MOVE,
    "move;march,fly,deploy,place,attach,retreat,advance,form,fire,bombard,play,lose,reduce,hit"};

const struct word verb_vocabulary[] = {
    {"move|go|proceed|send|bring|shift|run|ride|walk|drive|push|press|cross|return|continue|rush|race|dash|"
     "swing|relocate|transfer|travel|trot|gallop|roll|step|slide|sidestep|throw|get|come|pull|march|head|"
     "make|react|reaction|respond|commit|redeploy|reposition|sweep|scout|probe|hurry|plod|hustle|trundle|"
     "ride off|march off|make way|make their way|make its way|make his way|take up position|take position|"
     "take up a position|go to help|trudge|sidle|creep|sneak|slip|edge|motor|speed|canter|wander|bring up|"
     "mv|mov|sail|set off|move off|head off|concentrate at|concentrate in|gather at|gather in|assemble at|"
     "assemble in|meet at|meet up at|regroup at|shuffle over|shuffle along|shuffle across|work its way|"
     "work their way|work his way|work round|cross at|take over|fall in|shuffle up|steal up|nip|pop|tramp|"
     "slog|limp|slink|stagger|crawl|dive|nose|shuffle|climb|wade|ford|scramble "
     "up|clamber|stroll|amble|gallop off|charge "
     "off|hike|trek|hop|scoot|zip|dart|nudge|inch|spill|pour|swarm|roll "
     "on|rumble|thunder|surge|lumber|plough on|file|filter|hurry on|loop|circle|curl|hook|swing out|continue "
     "its march|continue their march|continue his march|continue the march|resume the march|mve|stay on "
     "course",
     WORD_VERB, SENSE_MOVE, MOVES},
    {"go anywhere|budge|move anywhere|move at all", WORD_VERB, SENSE_OWN, ""},
    {"enter|occupy|reinforce|garrison|reach|relieve|seize|capture|grab|secure|besiege|invest|invade|raid",
     WORD_VERB, SENSE_MOVE, MOVES},
    {"join|rejoin|attach|att|accompany|lead", WORD_VERB, SENSE_MOVE, "attach;move"},
    {"put|place|position|muster|post|station|set|set up|start|begin|base|start the game|begin the game",
     WORD_VERB, SENSE_MOVE, "deploy,place;move,fly"},
    {"defend|dig in|hold|go in", WORD_VERB, SENSE_MOVE, "deploy"},
    {"deploy", WORD_VERB, SENSE_MOVE, "deploy,place;form,move"},
    {"take the road|road march|rd march|force march|take to the road|follow the road", WORD_VERB, SENSE_MOVE,
     "march;move"},
    {"fly|scramble|sortie|launch|mission|air mission|air missions|air support|patrol|provide fighter cover|"
     "fly fighter cover",
     WORD_VERB, SENSE_MOVE, "fly"},
    {"bring on|bring in|come on|arrive", WORD_VERB, SENSE_MOVE, "march,place,deploy;move"},
    {"bring back|come back|rebuild|raise", WORD_VERB, SENSE_MOVE, ";place"},
    {"advance|follow up|press on|push on|carry on|exploit|keep going|keep moving|adv|aac|occupy it|take it|"
     "take the empty hex|occupy the hex|enter the hex|move into the hex|advance into the hex|"
     "advance after combat|move in|go in|take the hex|take the ground|take the position|take the town|take "
     "the village|take the city",
     WORD_VERB, SENSE_ADVANCE, "advance;move,march,pursue"},
    {"general advance by|general advance of", WORD_VERB, SENSE_ADVANCE, "advance;move"},
    {"move up|step up|ride up|march up|come up|push up", WORD_VERB, SENSE_ADVANCE,
     "move;advance,attach,march"},
    {"retreat|withdraw|retire|fall back|pull back|pull out|draw back|back off|back up|back out|back away|"
     "give ground|give way|disengage|break off|flee|rtr|wd|wdr|wdw|retr|ret|escape|evacuate|run away|bug "
     "out|back down|"
     "pull away|drop back|give up ground|get away|get clear|bail out|out of contact|out of there|"
     "out of the fight|out of the battle|out of the melee|break contact|call off the attack|"
     "break off the attack|abandon the attack|quit the field|get out",
     WORD_VERB, SENSE_RETREAT, "retreat,withdraw,pull back;move"},
    {"follow|approach|close|close up|close in|chase|follow behind|follow up behind|follow on|follow along|"
     "give chase|go after|tag along|go along|keep pace|stick with|stay with|shadow|trail|keep up|catch up|"
     "bring up the rear",
     WORD_VERB, SENSE_FOLLOW, "move;march,fly,pursue"},
    {"go with|with them|with him|with it|move with|ride with|march with|come with|travel with|"
     "go along with",
     WORD_VERB, SENSE_FOLLOW, ";attach;move,march"},
    {"advance on|march on|move on|head to|close on", WORD_VERB, SENSE_FOLLOW, ";;;move"},
    {"pursue|pursuit", WORD_VERB, SENSE_FOLLOW, "pursue;advance,move"},
    {"continue the attack|press the attack|attack|assault|storm|charge|engage|strike|hit|counterattack|"
     "go for|take on|fall on|launch an attack|make an attack|melee|combat|cbt|atk|pin|tackle|pitch into|"
     "fall upon|go in against|go straight in against|go in on|go straight for|go straight at|tear into|"
     "lunge at|jump|att|attk|chg|chrg|aslt|asslt|assail|go in at|have a bash at|have a swing at|take a swing "
     "at|crack|hit back at|clobber|thump|whack|wallop|press the attack on|make attack|smash into|pile "
     "into|slam into|crash into|charge into|go at|"
     "pile in on|pile in|pitch in against|have at|go after|set upon|rush at|close with|lay into|smash "
     "through|smash|break through|"
     "punch through|have a go at|has a go at|have a crack at|has a crack at|take a crack at|"
     "have another go at|has another go at|gang up on|charge home|press home|try for|wade into|plough into|"
     "storm into|take out|deal with|wipe out|mop up|drive off|see off|fix bayonets and charge|"
     "fixes bayonets and charges|finish off|keep up the siege|continue the siege|carry on the siege|"
     "carry on with the siege|press the siege|maintain the siege|resume the siege|carry on the attack|"
     "carry on the assault|keep up the attack|keep up the assault|renew the attack|renew the assault|"
     "continue the assault|vs|v|versus|against",
     WORD_VERB, SENSE_ATTACK, ATTACKS},
    {"take|catch", WORD_VERB, SENSE_ATTACK, ";attack;charge"},
    {"ride down", WORD_VERB, SENSE_ATTACK, ";attack;charge"},
    {"switch to", WORD_VERB, SENSE_FIRE, ";fire,bombard"},
    {"lead the attack|lead the assault|lead the charge", WORD_VERB, SENSE_ATTACK, ";attack;charge"},
    {"fight|battle|resolve", WORD_VERB, SENSE_ATTACK, "fight;attack,charge"},
    {"lead|take the lead|take point|use|put in|send in|commit|go in|go next|go first|next|open the "
     "attack|open the battle|open|have a go|step up|step in|take over|take the next round|take this "
     "round|take the first round|lead off|lead with|open with|start with|go with|try again|continue|carry "
     "on|keep going|keep attacking|keep fighting|fight on|"
     "fight again|go again|another round|again|once more|one more go|fight another round|one more round|"
     "next round|continue the battle|continue the attack|press the attack|defend",
     WORD_VERB, SENSE_OWN, "fight"},
    {"blitz|blitzkrieg|blitz attack|tank battle|overrun|start a tank battle|make a tank battle|"
     "force a tank battle",
     WORD_VERB, SENSE_ATTACK, "blitz"},
    {"fire|shoot|open fire|bombard|shell|cannonade|pound|target|volley|salvo|broadside|give fire|"
     "concentrate|concentrate fire|aim|blast|snipe|skirmish|harass|open up|take a shot|take aim|let fly|"
     "let loose|loose|hammer|batter|pepper|rake|switch fire|shift fire|blaze away|loose off|shoot up|"
     "zero in|lay fire|direct fire|take another shot|take a pot at|take a pot shot at|"
     "concentrate their fire|concentrate its fire|return fire|fire back|turn their fire|turn its fire|"
     "give a volley|fire a volley|pour fire|keep up the fire|keep up their fire|soften|soften "
     "up|bbd|bmbd|bmb|keep at|keep firing|keep shooting|keep pounding|plink|work on|play on|give it to|let "
     "fly at",
     WORD_VERB, SENSE_FIRE, FIRES},
    {"bomb|strafe|raid|dive bomb|intercept", WORD_VERB, SENSE_FIRE, "fly,play;bombard,fire"},
    {"support|back|back up|escort|cover|protect|help|give support|give close support|give air support|"
     "provide support|provide cover|give cover|lend support|spt|supp|sup|assist",
     WORD_VERB, SENSE_SUPPORT, "support;fly"},
    {"in support|in support of", WORD_VERB, SENSE_SUPPORT, "support"},
    {"face|turn|wheel|pivot|rotate|front|point|change facing|change front|swing|look", WORD_VERB, SENSE_FACE,
     "face,turn"},
    {"form|form up|change|go|get|switch|shake out|shake|attempt|try|make|adopt|assume|extend|deploy|"
     "change formation|reform",
     WORD_VERB, SENSE_FORM, "form"},
    {"hold|stay|stand|remain|defend|dig in|stay put|sit tight|stay on the defensive|remain on the defensive|"
     "sit put|hold tight|entrench|stand fast|stand firm|stand still|stand pat|stay still|keep position|"
     "keep its position|keep their position|maintain position|hold the position|hold steady|"
     "take the hit and stay|tough it out|hold fast|hold firm|hold still|hold the line|hold position|"
     "hold positions|hold all positions|hold ground|hold its ground|hold their ground|hold his ground|"
     "hold my ground|hold our ground|hold your ground|stand your ground|hold your position|stand ground|"
     "stand its ground|stand their ground|stand his ground|stand my ground|stand our ground|"
     "hold its position|hold their position|hold their positions|hold his position|hold my position|"
     "stand and fight|stay and fight|stand and take the hit|stand and takes the hit|fight on|keep fighting|"
     "stay in contact",
     WORD_VERB, SENSE_HOLD, "stay,stand;fight"},
    {"wait|sit|halt|stop|rest|do nothing|pass|take a breather|have a breather|take a break|lie low|"
     "stay in camp|stay out of it|keep out of it|hang back|keep back|stay in the rear|mark time|"
     "bide their time|bide its time|bide his time|stand by|stay behind|stay back|stay home|stay at home|"
     "sit still|sit out|sit this one out|sit it out|stand down|hunker down|keep still|stay in reserve|"
     "remain in reserve|stay grounded|stay on the ground|stand idle|wait and see|hold back|leave|keep|save|"
     "hang on to|hold on to|keep watch|stand guard|stand watch|catch its breath|catch their breath|"
     "catch his breath",
     WORD_VERB, SENSE_HOLD, "stay,stand"},
    {"lose|reduce|hit|absorb|suffer|damage|remove", WORD_VERB, SENSE_LOSE, "lose,reduce,hit"},
    {"take it|to the rally zone", WORD_VERB, SENSE_LOSE, "lose,reduce,hit"},
    {"take|put|apply|assign|give", WORD_VERB, SENSE_TAKE, "lose,reduce,hit;stand"},
    {"take", WORD_VERB, SENSE_MOVE, MOVES},
    {"eliminate|destroy|kill|remove|sacrifice|die|off the board|off the map", WORD_VERB, SENSE_DESTROY,
     "eliminate;lose,reduce,hit"},
    {"flip|turn over|flip over|over", WORD_VERB, SENSE_FLIP, "lose,reduce,restore,reveal,hide,turn up"},
    {"face up|turn face up", WORD_VERB, SENSE_OWN, "reveal"},
    {"face down|turn face down|conceal", WORD_VERB, SENSE_OWN, "hide"},
    {"swap|switch|trade places|swap places|switch places|exchange places|exchange|trade|change places|"
     "change place",
     WORD_VERB, SENSE_SWAP, "swap"},
    {"play|use|make use of|spend|activate|bring up|bring in|bring out|call up|trigger|cash in|lead with|"
     "open with|invoke|lay down|put down|deploy|send|call in|send in|send "
     "up|launch|unleash|declare|event|events",
     WORD_VERB, SENSE_OWN, "play;activate"},
    {"activate|go|act|wake|wake up|go next|move|choose|pick", WORD_VERB, SENSE_OWN, "activate"},
    {"restore|rebuild|repair|recover|refit|heal|unflip|rally", WORD_VERB, SENSE_OWN, "restore,rally"},
    {"regain a step|recover a step|get a step back|gain a step|add a step to", WORD_VERB, SENSE_OWN,
     "restore"},
    {"reveal|show|unmask|expose|uncover", WORD_VERB, SENSE_OWN, "reveal,show"},
    {"discard|ditch|dump|drop|throw away|bin|chuck|toss|get rid of", WORD_VERB, SENSE_OWN, "discard"},
    {"give|hand|pass", WORD_VERB, SENSE_OWN, "give"},
    {"draw|pick|pick up|deal me|take|pull", WORD_VERB, SENSE_OWN, "draw"},
    {"mark|label|tag|flag", WORD_VERB, SENSE_OWN, "mark"},
    {"steal|snatch|pinch", WORD_VERB, SENSE_OWN, "take"},
    {"roll|throw|toss|chuck|cast", WORD_VERB, SENSE_OWN, "roll"},
    {"add|gain|score|earn|claim|increase|raise", WORD_VERB, SENSE_OWN, "add"},
    {"subtract|deduct|lose|spend|pay|decrease|lower", WORD_VERB, SENSE_SUBTRACT, "add"},
    {NULL, WORD_VERB, 0, NULL},
};
