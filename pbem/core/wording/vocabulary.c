/* The words that say who, where and how much, and the little ones between them. */
#include "vocabulary.h"

#include <stddef.h>

static const struct word vocabulary[] = {
    /* ---- Where ---- */
    {"to|into|onto|unto|as far as", WORD_ROLE, ROLE_TO, NULL},
    {"toward|towards|twd|twds|in direction of|for|nearer to|closer to|in the direction of", WORD_ROLE,
     ROLE_TOWARD, NULL},
    {"at|on|in|upon|inside|over", WORD_ROLE, ROLE_AT, NULL},
    {"with|w|using|supported by|backed by|helped by|along with|together with|escorted by|covered "
     "by|accompanied by|joined by|assisted by|aided by|spt by|sptd by|esc by|backed up by|led by|and rolls|"
     "rolling|throwing|but only with|but only using|but with only",
     WORD_ROLE, ROLE_WITH, NULL},
    {"via|through|thru|by way of|by|going through|passing through|passing|coming in via|coming through|"
     "coming via|going via|going by",
     WORD_ROLE, ROLE_VIA, NULL},
    {"from|out of|off|leaves|leaving|abandons", WORD_ROLE, ROLE_FROM, NULL},
    {"facing|looking|to face|pointing|fronting|fcg|fac|faced|ends facing|ending facing|ends up facing|ending "
     "up "
     "facing|"
     "finishes facing|end facing|still facing",
     WORD_ROLE, ROLE_FACING, NULL},
    {"except|except for|but|bar|save|less|minus|without|apart from|other than|excluding|excepting|but not|"
     "besides",
     WORD_ROLE, ROLE_EXCEPT, NULL},
    {"there|it|him|them|the same place|the same hex|the same target", WORD_THERE, 0, NULL},
    {"the fort|the fortress|the town|the village|the city|that hex|that place", WORD_THERE, 0, "sentence"},
    {"too|as well|likewise|ditto|same|do the same|does the same|do likewise|does likewise", WORD_LIKEWISE, 0,
     NULL},

    {"or as near as they get|or as near as they can|or as near as it gets|or as near as it can|"
     "or as near as he gets|or as near as he can|or as near as possible|or as close as they get|"
     "or as close as they can|or as close as it gets|or as close as it can|or as close as he gets|"
     "or as close as he can|or as close as possible|or as far as they get|or as far as they can|"
     "or as far as it gets|or as far as it can|or as far as possible",
     WORD_NEARLY, 0, NULL},
    {"still facing the enemy|without turning|same facing|keeping its facing|keeping their facing", WORD_CLAIM,
     CLAIM_UNTURNED, NULL},
    {"empty|vacant|undefended|unoccupied|unguarded|deserted|ungarrisoned", WORD_CLAIM, CLAIM_EMPTY, NULL},
    {"already there|there already|that are already there|who are already there|that is already there|"
     "that are there|who are there",
     WORD_ALREADY, 0, NULL},
    {"in support|supporting|firing in support|joining in|joins in|join in|helping|helping out|assisting|"
     "lending a hand|pitching in|escorting|giving fire support|giving support|giving cover|help|helps|"
     "support|supports|supports it|supports him|supports them|supports the attack|joins the attack|"
     "covering|joining the attack|assistance",
     WORD_JOINING, SENSE_ATTACK, NULL},
    {"goes with them|go with them|going with them|goes with it|go with it|goes with him|go with him|"
     "goes along|goes along too|goes in with them|go in with them",
     WORD_JOINING, SENSE_MOVE, NULL},
    {"behind|just behind|next to|beside|alongside|in front of|opposite|near|north of|south of|east of|"
     "west of|left of|right of|to the left of|to the right of|on the left of|on the right of|level with",
     WORD_ROLE, ROLE_BESIDE, NULL},
    {"because|cos|coz|since|as|so that|i dont want to risk|i dont want to lose|i dont want to get|"
     "i dont want to be|i dont want any|i dont want another|i cant afford|i cant risk|no point risking|"
     "no point losing|no point in risking|no need to risk|its too|theyre too|he is too|hes too|"
     "they are too|it is too|they need|he needs|it needs|so its|so theyre|so hes|let them|let him|as its|"
     "as theyre|as hes|before it|before they|before he|ready for|ready to|in readiness for|in case|"
     "out of harms|where its|where theyre|hes taken|hes had|theyve taken|theyve had|its taken|its had|"
     "the odds are|the odds arent|its not worth|not worth|im not strong|were not strong|so they dont|"
     "so it doesnt|so he doesnt|so they can|so it can|so he can|so you cant|while they still|"
     "while it still|while he still|while i still|hoping",
     WORD_REASON, REASON_CAUSE, NULL},
    {"secure|keep|avoid|cut|plug|garrison|steady|rest|regroup|have a look|get a|take the pressure|"
     "take a look|link up with|join the|look for|stay in|stay within|stay close|join up with|defend the|"
     "free|stiffen|strengthen|lure|bait|distract|prevent|stop|deny|hold|close the|fill|shore up|bolster|"
     "make room|make way|be|get out of|get away|get ready|prepare|stay out of|recover|catch|buy|slow|delay|"
     "draw|tie|clear|open the|scout|save|meet|seal|anchor|extend the|let|back up",
     WORD_REASON, REASON_PURPOSE, NULL},
    {"block|guard|cover|screen|protect|watch|shield|threaten|wait for|await|receive|keep an eye on|"
     "look out for|brace for|lick|catch its breath|catch their breath|hope for|let them|let the|let you|"
     "see what",
     WORD_REASON, REASON_POSTURE, NULL},
    {"north|n|northward|northwards", WORD_COMPASS, 0, NULL},
    {"northeast|ne", WORD_COMPASS, 45, NULL},
    {"east|e|eastward|eastwards", WORD_COMPASS, 90, NULL},
    {"southeast|se", WORD_COMPASS, 135, NULL},
    {"south|s|southward|southwards", WORD_COMPASS, 180, NULL},
    {"southwest|sw", WORD_COMPASS, 225, NULL},
    {"west|w|westward|westwards", WORD_COMPASS, 270, NULL},
    {"northwest|nw", WORD_COMPASS, 315, NULL},
    {"forward|forwards|fwd|ahead|onward|onwards|straight on", WORD_RELATIVE, 0, NULL},
    {"right|clockwise", WORD_RELATIVE, 90, NULL},
    {"back|backward|backwards|rearward|rear", WORD_RELATIVE, 180, NULL},
    {"about|around|round", WORD_RELATIVE, 180, "face"},
    {"up", WORD_RELATIVE, 0, "north"},
    {"left|anticlockwise|counterclockwise", WORD_RELATIVE, 270, NULL},

    /* ---- How much ---- */
    {"single|another|one more|a new", WORD_NUMBER, 1, NULL},
    {"x1|once", WORD_TIMES, 1, NULL},
    {"x2|twice", WORD_TIMES, 2, NULL},
    {"x3|three times", WORD_TIMES, 3, NULL},
    {"both", WORD_NUMBER, 2, NULL},
    {"hex|hexes|square|squares|sq|space|spaces|box|boxes", WORD_MEASURE, MEASURE_PLACES, NULL},
    {"yard|yards|yd|yds|y", WORD_MEASURE, MEASURE_YARDS, NULL},
    {"degree|degrees|deg", WORD_MEASURE, MEASURE_DEGREES, NULL},
    {"dice|die", WORD_MEASURE, MEASURE_DICE, NULL},
    {"step|steps|hit|hits|loss|losses|step loss|step losses|casualty|casualties|stand|stands", WORD_MEASURE,
     MEASURE_STEPS, NULL},
    {"double line|2 lines|two ranks", WORD_MANNER, 0, "twolines"},
    {"unlimber|unlimbers|single line|keeping in line|from column to line|from column into line|"
     "staying in line|still in line|one line|battle line|line of battle|line formation",
     WORD_MANNER, 0, "line"},
    {"spread out|spreads out|spreading out|extend|extends|extend the line|open order|extended order|single "
     "rank|one stand to a square|one to a square",
     WORD_MANNER, 0, "extendedline"},
    {"limber|limbers|limber up|limbers up|road column|march column|column of march|from line to column|"
     "from line into column|column formation|columns|col",
     WORD_MANNER, 0, "column"},
    {"taking the town|taking the hex|taking the ground|taking it|advancing after combat", WORD_MANNER, 0,
     "andadvance"},
    {"by itself|on its own|by himself|on his own", WORD_MANNER, 0, "alone"},
    {"with garrison|with the garrison|with its garrison|with the units|with its units", WORD_MANNER, 0,
     "withunits"},
    {"flank|from the flank|in the flank|in flank|side|flanks|its flank|their flank", WORD_MANNER, 0, "flank"},
    {"quarter mile|quarter of a mile", WORD_LENGTH, 440, NULL},
    {"half mile|half a mile", WORD_LENGTH, 880, NULL},
    {"each|apiece|each of", WORD_EACH, 0, NULL},

    /* ---- Who ---- */
    {"infantry|inf|foot|foot soldiers", WORD_ARM, SEVERAL, "infantry,light,militia"},
    {"cavalry|cav|horse|horsemen", WORD_ARM, SEVERAL, "cavalry"},
    {"artillery|arty|art|btys|guns|batteries|cannon|cannons", WORD_ARM, SEVERAL, "artillery"},
    {"armour|armor|tanks|panzers", WORD_ARM, SEVERAL, "armour"},
    {"light infantry|lights|light troops|skirmishers", WORD_ARM, SEVERAL, "light"},
    {"militia", WORD_ARM, SEVERAL, "militia"},
    {"generals|officers|leaders|commanders", WORD_ARM, SEVERAL, "general"},
    {"fighters", WORD_ARM, SEVERAL, "fighter"},
    {"bombers", WORD_ARM, SEVERAL, "bomber"},
    {"planes|aircraft|air|air force", WORD_ARM, SEVERAL, "fighter,bomber"},
    {"gun|battery|bty", WORD_ARM, ONE, "artillery"},
    {"tank|panzer", WORD_ARM, ONE, "armour"},
    {"general|officer|leader|commander|hq|headquarters", WORD_ARM, ONE, "general"},
    {"fighter", WORD_ARM, ONE, "fighter"},
    {"bomber", WORD_ARM, ONE, "bomber"},
    {"all|everyone|everybody|everything|every|whole|entire|the lot|army|force|whole line|whole lot|"
     "whole column|entire column",
     WORD_ALL, SEVERAL, NULL},
    {"both", WORD_BOTH, SEVERAL, NULL},
    {"rest|others|other|remainder|remaining|else", WORD_REST, SEVERAL, NULL},
    {"they|them|he|him|it|theyll|hell|itll", WORD_THEM, 0, NULL},
    {"together they|they all|all of them", WORD_THEM, SEVERAL, NULL},
    {"which|who", WORD_WHICH, ONE, NULL},
    {"enemy|enemys|redcoats|your|those", WORD_ENEMY, 0, NULL},
    {"unit|counter|piece|block|regiment|regiments|battalion|battalions|brigade|brigades|bde|bdes|divs|bn|bns|"
     "rgt|regt|regts|divisions|"
     "skirmishers|stand|stands",
     WORD_UNIT, ONE, NULL},
    {"units|troops|men|forces|counters|pieces|blocks|stack|guys|boys|lads|fellows|chaps", WORD_UNIT, SEVERAL,
     NULL},
    {"division|div|corps|command|wing", WORD_FORMATION, 0, NULL},
    {"himself|in person|his hq|its hq|their hq|his headquarters|leaves his brigade and|leaves his men and|"
     "leaves his troops and|personally|alone",
     WORD_HIMSELF, 0, NULL},

    /* ---- Nothing more ---- */
    {"done|all done|finished|nothing more|nothing else|nothing further|no more|no more orders|"
     "no more moves|no other orders|no other moves|no other changes|no more changes|no further changes|"
     "nothing else changes|no further orders|no further moves|no orders|no moves|no move|no movement|"
     "no action|no actions|no changes|no change|nothing|none|nothing to move|nothing more to move|"
     "nothing else to move|nothing to do|nothing to change|nothing to add|nothing moves|nothing else moves|"
     "nobody moves|nobody else moves|no one moves|no one else moves|thats all|that is all|thats it|"
     "that is it|thats me|thats everything|thats my move|thats my turn|thats my move done|"
     "thats my turn done|thats me done|thats all from me|thats it from me|move done|done moving|"
     "finished moving|done with movement|movement done|movement complete|movement finished|movement over|"
     "done with combat|combat done|done attacking|end of combat|end combat|on to combat|go to combat|"
     "turn done|move complete|turn complete|orders complete|thats the lot|that will do|thatll do|end|"
     "end turn|end of turn|end my turn|end the turn|end of my turn|that ends my turn|this ends my turn|"
     "that ends the turn|that finishes my turn|that completes my turn|that concludes my turn|end phase|"
     "end of phase|end my phase|end the phase|end of orders|end of move|end my move|end of moves|"
     "end movement|end of movement|next phase|turn over|skip|skip my turn|no alterations|no more armies|no "
     "swaps|no swap|"
     "no more activations|finish the turn|finish turn|thats all for now|all for now|im finished|all set|"
     "the end|nil|pass|fin|over and out|thats my lot|that is my lot|nothing else to add|"
     "nothing more to add|thats enough for one turn|thats enough fighting for one turn|enough for now|"
     "thatll be all|that will be all|thats all my movement|thats all my orders|no changes to the setup|"
     "no change to the setup|no changes to the deployment|thats my lot for movement|thats all for movement|"
     "thats it for movement|thats all my moves|thats all the moves|no more movement|nothing to report|"
     "done and dusted|im through|nothing doing",
     WORD_ENDING, ENDING_NOTHING, NULL},
    {"setup|deployment|default|defaults|default setup|standard setup|historical setup|printed setup|"
     "default deployment|starting positions|set up as given|that all|it all|otherwise the setup|"
     "otherwise setup|the rest of the setup|everything else",
     WORD_SETUP, 0, NULL},
    {"fine|ok|okay|good|looks fine|looks good|looks ok|is fine|is ok|is good|are fine|suits me|will do|"
     "works for me|happy with|fine with|ok with|okay with|content with|accept|accepted|keep|use|stick with|"
     "go with|ready|ready to start|as given|as printed",
     WORD_APPROVAL, 0, NULL},
    {"over to you|your move|your turn|your go|back to you", WORD_ENDING, ENDING_HANDOVER, NULL},
    {"no|no more|no further|no other|nobody|no one|hold|cease|skip", WORD_NO, 0, NULL},
    {"not|dont|do not|isnt|arent|doesnt|does not|wont", WORD_NOT, 0, NULL},
    {"as is|as it is|as they are|as they stand|as it stands|as before|as printed|as given|as set up|"
     "where it is|where they are|where he is|where it stands|where they stand|where i am|where we are|"
     "in place|in position|in reserve|unchanged",
     WORD_VERB, SENSE_HOLD, "stay,stand"},

    /* ---- The little words ---- */
    {"and|n|plus|including|incl|and also|as well as", WORD_AND, 0, NULL},
    {"then|so|after that|afterwards|meanwhile|while|whilst|finally|lastly|next", WORD_THEN, 0, NULL},
    {"i|we|ill|well|im|ive|weve|were|lets|let us|id like|i would like|wed like|i want|we want|i wish|"
     "could you|can you|would you|will you|i think|i guess|i suppose|i choose|i decide|i want that|"
     "id better|i need|i intend|i plan|ive decided|i have decided|weve decided|could i have|can i have|"
     "id love|i reckon",
     WORD_PRONOUN, 0, NULL},
    {"will|shall|should|must|going to|gonna|has|have|try to|tries to|try and|attempt to|attempts to|"
     "can now|happy to|glad to|content to|is ordered to|are ordered to|needs to|need to|wants to|want "
     "to|gets to|keep|keeps",
     WORD_AUXILIARY, 0, NULL},
    {"can|may as well|might as well", WORD_AUXILIARY, 0, "can"},
    {"make a|makes a|making a|make an|makes an|do a|does a|do an|does an|launch a|launches a|launches an|"
     "mount a|mounts a|mount an|mounts an|put in a|puts in a|put in an|puts in an|carry out a|"
     "carries out a",
     WORD_AUXILIARY, 0, "noun"},
    {"is|are|am|be|gets", WORD_BE, 0, NULL},
    {"the|a|an|my|our|its|their|his|of|please|pls|plz|kindly|now|also|just|only|first|so|ok|okay|alright|"
     "up|down|over|across|along|on|out|straight|directly|due|again|immediately|at once|right away|right "
     "up|right on|together|"
     "all the way|this turn|this time|this phase|for now|for this turn|for the moment|for me|from me|me|"
     "thanks|thank you|cheers|i think|i guess|i suppose|have|let|get|use|order|tell|want|who can|that can|"
     "which can|that can reach|who can reach|within reach|within range|that is able|adjacent|able to|"
     "in range|in reach|available|as far as it can|as far as they can|as far as he can|as far as possible|"
     "full move|full distance|max|wide|to me|for what its worth|for the time being|for the present|this "
     "go|for another "
     "turn|"
     "for a turn|for one more turn|at best speed|at top speed|full speed|at the trot|at a gallop|full tilt|"
     "at point blank range|at point blank|at long range|at close range|as far as they can get|flying cover|"
     "flying escort|in tow|cautiously|steadily|bravely|briskly|as fast as they can|as fast as they can go|"
     "as fast as it can|as fast as he can|as fast as possible|as quickly as possible|as far as they can go|"
     "as far as it can go|as far as he can go|ridge|crest|farm|forest|ford|crossroads|gap|at full speed|"
     "flat out|all out|by road|up the road|down the road|along the road|on the road|fort|fortress|town|"
     "village|city|card|event|chit|table|top|to full strength|to its reduced side|to reduced|von|hi|hello|"
     "hey|oh|ah|ouch|hmm|right then|yes|yeah|yep|sure|enough|great|if you would|if you please|if you will|"
     "in that order|this round|this bound|quick|drat|damn|argh|ugh|wood|woods|hill|for ops|random|"
     "at random|ive got|weve got|as escort|as escorts|as cover|as support|from where he is|"
     "from where it is|from where they are|from there|round|morning|good morning|evening|good evening|"
     "extra|hard|in force|in earnest|as ordered|own|from the deck|from the pile|from the top|off the top|"
     "by rail|by train|by rd|along the railway|along the railroad|down the railway|up the railway|"
     "by the road|the fort|the fortress|the town|the village|the "
     "city|bridge|river|stream|creek|that flies|"
     "that can fly|the road|lads|boys|by me|here|with me|battle|the fight|the "
     "battle|simply|quickly|carefully|"
     "slowly|boldly|still|as planned|of course|obviously|mate|sir|many thanks|thx|ta|with the bayonet|"
     "at the double|at the gallop|headlong|from where he stands|from where it stands|from where they stand|"
     "that can bear|that can see|which can bear|that bear",
     WORD_FILLER, 0, NULL},
    {"the garrison of|the garrison at|the garrison in|the defenders of|the defenders at|the defenders in|"
     "the forts at|the redcoats at|the rebels at|canister|grape|grapeshot|with canister|with grape|"
     "with grapeshot|with roundshot|as before|roundshot|round shot|case shot|once more|once again|shot|away",
     WORD_FILLER, 0, "fire"},
    {"about|roughly|some|around|approx|approximately|another", WORD_FILLER, 0, "number"},
    {"for later|for next turn|for another time|for another day|until next turn|till next turn|"
     "until further notice|for a while|for a bit|a bit longer|as a reserve|as reserve|as my reserve|"
     "as a garrison|as garrison|as a rearguard|on the ground|grounded|at home|in hand|in reserve",
     WORD_FILLER, 0, "keep"},
    {"normal|ordinary|standard|combined|joint|full|determined|coordinated|fighting|hasty", WORD_FILLER, 0,
     "light"},
    {"both", WORD_FILLER, 0, "pair"},
    {"in the north|in the south|in the east|in the west|in the centre|in the center|in the middle|"
     "on the left|on the right|on my left|on my right|on the left flank|on the right flank|"
     "on the northern road|on the southern road|elsewhere|main attack|as for",
     WORD_FILLER, 0, "sector"},
    {"general advance", WORD_FILLER, 0, "advance"},
    {"more|further", WORD_FILLER, 0, "count"},
    {"anything|anyone|anybody", WORD_FILLER, 0, "not"},
    {"yet|just yet", WORD_FILLER, 0, "noattack"},
    {"if they win|if i win|if we win|if it wins|if it falls|if he wins|if they retreat|if he retreats|"
     "if it works|if successful|after combat",
     WORD_FILLER, 0, "andadvance"},
    {"right|well|good|fine|here goes|here we go|go ahead|lets go|all good|all right|no problem|good luck|"
     "ready|ready to start|steady|steady lads|fingers crossed|off we go|here we come|lets roll|wish us "
     "luck|hi there|hello there|ok then|okay then|alright then|well then|very well|ill risk it|ill chance "
     "it|ill take the risk|"
     "ill take my chances|worth a try|wish me luck|lets see|here goes nothing|lets get going|"
     "lets get started|lets do this|here we go again|onwards|onward then|tally ho|hope this works|"
     "heres hoping|lets hope it works|lets see what happens|we shall see|well see|no guts no glory|"
     "nothing fancy|nothing clever|sorry for the delay|sorry for the wait|go for broke|going for broke|all "
     "or nothing",
     WORD_ASIDE, 0, NULL},
    {"orders|moves|my move|my turn|here are|here is|heres|movement|combat|attacks|as follows|one change|"
     "two changes|one move|one attack|two attacks|a few changes|a couple of changes|my attacks|air orders",
     WORD_HEADLINE, 0, NULL},
    {"not|never|dont|doesnt|didnt|wont|cant|cannot|shouldnt|wouldnt|isnt|arent|nor|neither|or|either|if|"
     "unless|until|when|whether|maybe|perhaps|probably|possibly|might|may|could|would|can|was|had|did|do|"
     "does|what|which|who|why|how|where|you|yours|last|later|yet|instead|because|that|this|these|very|good|"
     "nice|sorry|near|after|before|behind|next to|beside|opposite|instead of|in front of|short of|past|"
     "beyond|mustnt|couldnt|cancel|undo|ignore|scrap|forget|disregard|otherwise|next turn|next time|"
     "actually|anyway|nope|nah|seems|seem|looks|sounds|feels|tomorrow|today|rather|wrong|oops|between|some|"
     "half|most|any|more|away|home|here",
     WORD_BARRED, 0, NULL},
    {NULL, WORD_FILLER, 0, NULL},
};

const struct word *next_word(const struct word *word)
{
    if (!word)
        return verb_vocabulary;
    word++;
    return word->spellings ? word : word->kind == WORD_VERB ? vocabulary : NULL;
}
