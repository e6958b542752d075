/* The rest of the vocabulary: words that say something of those around them, and irregular verbs. */
#include "vocabulary.h"

#include <stddef.h>

const char *const cues[CUE_COUNT] = {
    [CUE_SEQUEL] = ("then,afterwards,after,next,finally,there,stop,stops,halt,halts,dig,digs,firm,fight,"
                    "fights,fighting,defend,defends"),
    [CUE_JOINTLY] = "then,together,both,all,with,on,next,afterwards,finally",
    [CUE_NO_CHAT] = "the,a,my,please,pls,thanks,thankyou,ok,okay,card,event,inthatorder,orders,now",
    [CUE_COURTESY] = "please,pls,thanks,now",
    [CUE_ARTICLE] = "the,a,an,my",
    [CUE_STARTS_OFF] = "bring,bringon,comeon,enter,setoff,moveoff",
    [CUE_AGAINST] = "against,vs,v,versus",
    [CUE_UNCHANGED] = "nochange,nochanges,nomove,nomoves,noorders,nomovement,noaction,nothing",
    [CUE_NO_SUBJECT] = "tryto,tryand,gonna,goingto,keep",
    [CUE_COUNTS] = "all,the,other,my,those,these,remaining",
    [CUE_TALK] = "wait,stop,halt,sit,rest,standby,stayhome,stayathome",
    [CUE_KEEPS] = "leave,keep,save,hangonto,holdonto",
    [CUE_PERSONAL] = "ride,rideup,rideoff,gallop,join,rejoin",
    [CUE_RIDES] = "ride,rideup,rideoff,gallop",
    [CUE_PURPOSE] = "see,decide,determine,check,find",
    [CUE_AT_ONCE] = "now,meanwhile,immediately",
    [CUE_TAKES_BACK] = ("no,not,dont,nope,nah,wait,scratch,ignore,cancel,forget,actually,instead,if,unless,"
                        "maybe,never,oops,disregard,that,turn"),
    [CUE_AFTERTHOUGHT] = "ps,oh,and,also,then,please,finally,i",
    [CUE_KEEPS_CARD] = "save,hangonto,holdonto",
    [CUE_PHASE] = "move,moves,moving,movement,phase",
    [CUE_FORMATIONS] = "divisions,commands,corps",
    [CUE_CARD_POINTS] = "op,ops,pt,pts,point,points,operations",
    [CUE_TOTAL] = "anything,anyone,anybody,nothing",
    [CUE_SCENERY] = ("town,village,city,fort,fortress,bridge,wood,woods,forest,hill,ridge,crest,farm,ford,"
                     "crossroads,gap,hex,river,brook,stream,creek,wall,hedge,knoll,heights,slope,valley,"
                     "trees,orchard,road,marsh"),
    [CUE_STAYS] = ("stay,remain,stayinreserve,remaininreserve,stayput,stayback,staybehind,holdtheirposition,"
                   "holditsposition,holdhisposition,holdtheirground"),
    [CUE_PERSISTS] = "keep,keeps,continue,continues,carry,carries",
    [CUE_ALSO_MOVES] = "swing",
    [CUE_LIMITS] = ("if,unless,when,whenever,until,till,once,or,maybe,perhaps,instead,rather,except,but,only,"
                    "provided,long,otherwise,after,before,first,actually,cancel,ignore,scratch,forget,via,"
                    "through,by,facing,face,too,also,well,with,alone"),
    [CUE_LATER] = "next,later,too,tomorrow,dont,not,cant,point,sense",
    [CUE_PLURALS] = "brigades,bdes,armies,divisions",
    [CUE_GOES_ON] = "carryon,continue,pushon,presson,keepgoing",
    [CUE_STIRS] = "move,fly,goanywhere,budge,moveanywhere,moveatall",
    [CUE_WAYS] = "road,roads,way,route,path,approach,approaches,bridge,line",
    [CUE_KEEPS_UP] = "staywith",
    [CUE_OPENS_REASON] = "since,because,as,before,while,so,where,which,hoping,though",
    [CUE_SUPPOSES] = ("if,unless,when,whenever,once,or,maybe,perhaps,possibly,provided,providing,assuming,"
                      "suppose,supposing,otherwise,whether,depending,alternatively,else,might"),
    [CUE_GOVERNS] = ("not,dont,never,wont,cant,cannot,shouldnt,wouldnt,until,after,next,later,tomorrow,then,"
                     "should,could,would,said,wrote,meant,thought,example,eg,instead,previously,earlier"),
    [CUE_ABILITY] = "reach,get,make,lose,absorb,suffer,die,kill,destroy,eliminate",
    [CUE_OPENS_TALK] = "and,but,in,with,for,behind,along,across,under,like",
    [CUE_RECOUNTS] = ("here,shame,pity,about,was,were,did,had,went,got,left,took,lost,looks,look,seem,seems,"
                      "hope,not,dont,cant,cannot,wont,"
                      "didnt,doesnt,isnt,arent,never,been,deserve,deserves,time,needs,need"),
    [CUE_VAGUE] = "get,make,take,give,try,go,come,keep,leave,put,start,look,lead,help",
    [CUE_FIGHTS] = "fight,fights,fighting,attack,attacks,lead,leads,leading,use,using,send,put,commit",
    [CUE_THEN] = "then,afterwards,after,next,finally,again,second,another,more,further",
    [CUE_BY_RAIL] = "rail,rails,railway,railroad,rr,train,entrain,entrains",
    [CUE_ON_FOOT] = "march,marches,marching,walk,walks,walking,road,foot",
    [CUE_CAUSES] = "use,have,let,get,order,tell,want",
    [CUE_FROM_AFAR] = "covering,givingcover,firinginsupport,givingfiresupport",
    [CUE_ACCOMPANIES] =
        "join,rejoin,attach,accompany,gowith,movewith,ridewith,comewith,travelwith,goalongwith",
    [CUE_SLIGHTLY] = "inch,edge,creep,nudge,sidle,shuffle,crawl,step,nose",
    [CUE_WEIGHTY] =
        ("half,midway,hardly,barely,scarcely,partly,partial,previous,former,eventual,ideal,alternativ,"
         "optional,"
         "conditional,potential,presum,likely,seldom,rarely,almost,nearly,separate,individual,avoid,spar,"
         "refus,refrain,declin,abort,abandon,fail,feint,feign,fake,pretend,bypass,shun,skirt,desert,vacat,"
         "depart,quit,delay,postpon,defer,provid,permit,assum,suppos,depend,pending,although,though,till,"
         "whenever,case,soon,tonight,someti,already,earlier,yester,dawn,dusk,joke,joking,kidding,doubt,"
         "mistak,several,few,many,dozen,thrice,couple,pair,nowhere,elsewhere,somewhere"),
};

const char *const irregular_verbs[] = {
    "went",    "go",       "gone",     "go",        "took",     "take",  "taken", "take",   "fell",
    "fall",    "fallen",   "fall",     "sent",      "send",     "held",  "hold",  "stood",  "stand",
    "flew",    "fly",      "flown",    "fly",       "fought",   "fight", "rode",  "ride",   "shot",
    "shoot",   "withdrew", "withdraw", "withdrawn", "withdraw", "ran",   "run",   "struck", "strike",
    "brought", "bring",    "drove",    "drive",     "swung",    "swing", "came",  "come",   "sat",
    "sit",     "fled",     "flee",     "dug",       "dig",      "made",  "make",  NULL,
};
