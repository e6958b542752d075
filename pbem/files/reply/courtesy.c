/* The phrases that surround what people write in a mail, in English, French, German, Dutch, Spanish, Italian
 * and a few more. */
#include "lines.h"

/* Words that may stand alone with a capital, or after "thanks", and yet mean something. */
#define NOT_A_NAME                                                                                          \
    "(?!(I|yes|yeah|yep|oui|ja|s[iíì]|no|nope|non|nein|nee|not|never|don'?t|do|but|or|if|unless|maybe|"   \
    "perhaps|just|only|all|every\\w+|nothing|ignore|cancel|undo|scratch|scrap|forget|kidding|joking|oops|"  \
    "sorry|actually|instead|later|tomorrow|next|away|back|stop|halt|stay|wait|hold|done|pass|go|move|"      \
    "attack|charge|fire|advance|forward|retreat|withdraw|resign|surrender|concede|agreed?|decline|draw|ps|" \
    "ok|okay|fine|correct|confirm(ed)?)"                                                                    \
    "\\b)"
#define CAPITALISED NOT_A_NAME "(?-i:\\p{Lu})[\\p{L}.'-]*"
#define FULL_NAME CAPITALISED "(( (van|von|de[nr]?|d[aiu]|del|l[ae]|te[nr]?))* " CAPITALISED "){0,2}"
#define TO_WHOM "([,.!]? (- ?)?(" FULL_NAME "|" NOT_A_NAME "\\p{L}+))?"
#define SMILE "[\\s\\p{So}\\x{FE0F}]*([:;]-?[)D])?$"

static const char GREETING[] =
    "^(hi|hiya|hello|hey|howdy|dear|greetings|(good )?(morning|afternoon|evening)|"
    "bonjour|bonsoir|salut|coucou|ch[eè]re?s?|"
    "hallo|moin|servus|liebe[rs]?|guten (morgen|tag|abend)|gr(ü|ue)(ß|ss) (gott|dich)|sehr geehrte[rs]?|"
    "hoi|dag|beste|geachte|goede(n?dag|morgen|middag|navond)|"
    "hola|buenas( tardes| noches)?|buenos d[ií]as|(querid|estimad)[oa]s?|"
    "ciao|salve|buon ?giorno|buona ?sera|car[oa]|gentile|hej|ol[aá])"
    "( (all|there|again|everyone|[aà] tous|zusammen|allemaal|a todos|a tutti))?" TO_WHOM "[,!.:]*" SMILE;
static const char HEADING[] =
    "^(here (they are|you go|we go|goes|it is)|"
    "(here( are| is|'s) )?(my |the )?(orders|moves?|turn)( for (this turn|turn \\d+))?"
    "( (are )?(below|attached|as follows)| follow| are)?|"
    "(voici )?mes ordres|(hier (sind )?)?meine (befehle|z[uü]ge)|(hier (zijn )?)?mijn "
    "(orders|bevelen|zetten)|"
    "(aqu[ií] (est[aá]n|van) )?mis [oó]rdenes|(ecco )?i miei ordini) ?[.:!]*$";
/* What is said of one's own luck, and of nothing else. */
static const char REMARK[] =
    "^(fingers crossed|wish me luck|here'?s hoping|(I |let'?s )?hope (this|that|it) works|"
    "I'?ll (risk it|chance it|take the risk|take my chances)|worth a try|let'?s see what happens)[.!]*" SMILE;

#define THANKS                                                                                                \
    "(many )?thanks( a lot| again| very much| in advance)?|thank you( very much)?|thx|ta|"                    \
    "merci( beaucoup| d'avance)?|danke( sch[oö]n| sehr)?|vielen dank|(alvast )?bedankt|dank (je|u)( ?wel)?|" \
    "dankjewel|(muchas )?gracias|grazie( mille)?|tack|obrigad[oa]"
#define FAREWELL                                                                                               \
    "cheers|((with )?(best|kind|kindest|warm|warmest) )?(regards|wishes)|(all the )?best|br|rgds|"             \
    "yours( sincerely| truly| faithfully)?|sincerely( yours)?|bye( for now)?|good luck|take care|have fun|"    \
    "(talk|speak|see you) soon|over to you|your (move|turn)|have a (good|nice|great) (day|one|weekend)|"       \
    "(bien )?(cordialement|amicalement)|cdlt|amiti[eé]s|bien [aà] (toi|vous)|[aà] (bient[oô]t|plus)|a\\+|" \
    "bonne (journ[eé]e|soir[eé]e|chance)|(meilleures |sinc[eè]res )?salutations|"                           \
    "(mit )?((viele|beste|liebe|sch[oö]ne|herzliche|freundliche)n? )?gr(u|ü|ue)(ß|ss)(en?)?|mfg|lg|vg|"     \
    "bis (bald|dann)|tsch[uü]ss?|viel gl[uü]ck|"                                                             \
    "(met )?((vriendelijke|hartelijke) )?groet(en|jes)?|mvg|gr|tot (ziens|snel|later)|(veel )?succes|"         \
    "(un )?(cordial )?(saludos?|abrazos?)( cordiales?)?|atentamente|hasta (luego|pronto)|(buena )?suerte|"     \
    "((cordiali|distinti|cari|tanti) )?saluti|un (caro )?saluto|a presto|buona "                               \
    "(giornata|serata|fortuna)|ciao"
#define CLOSING "(" THANKS "|" FAREWELL ")"
static const char SIGN_OFF[] =
    "^" CLOSING "([,.!]? (and |& |et |und |en |y |e )?" CLOSING ")?" TO_WHOM " ?[,!.]*" SMILE;
/* Without the stray word of "Thanks anyway". */
static const char MERE_SIGN_OFF[] = "^" CLOSING "([,.!]? (and |& |et |und |en |y |e )?" CLOSING
                                    ")?([,.!]? (- ?)?(" FULL_NAME "|all|mate))? ?[,!.]*" SMILE;

static const char NAME[] = "^([-~/]{1,2} ?)?" FULL_NAME "[,:]?$";
static const char SMALL_NAME[] = "^([-~/] ?)?" NOT_A_NAME "\\p{L}+\\.?$";

static const char DEVICE[] =
    "^(sent (from|with|via|using)|(get|t[eé]l[eé]charge[rz]|obtenir|obtener|descarga|ottieni|scarica) "
    "outlook|"
    "yahoo mail ?:|envoy[eé] (de|depuis|[aà] partir de|avec)|von (meinem|samsung|outlook)|"
    "gesendet (von|mit|[uü]ber)|diese nachricht wurde von meinem|(verstuurd|verzonden) "
    "(vanaf|vanuit|met|via)|"
    "enviado (desde|de|con|do)|inviato (da|dal|con)|skickat fr[aå]n|"
    "outlook (f[uü]r|voor) (ios|android))( \\S+){1,9}$";
/* A smile, or what plain text has in the place of a picture or a file. */
static const char ORNAMENT[] = "^([\\s\\p{So}\\x{FE0F}]|[:;]-?\\))+$|^[\\[<](image|cid)[^\\]>]*[\\]>]$|"
                               "^(<[^<>@]+\\.[a-z]{3,4}> ?)+$";
static const char START_OF_SIGNATURE[] =
    "^(--|_{5,})$|^\\W*(this (e-?mail|message|communication)\\b.*\\b(confidential|intended|scanned)|"
    "(confidentiality( notice)?|disclaimer)\\W*(:|$)|the information (contained )?in this|"
    "(ce (message|courriel|mail)|diese (e-?mail|nachricht)|(dit (e-?mail)?bericht|deze e-?mail)|"
    "este (mensaje|correo)|quest[oa] (messaggio|e-?mail))\\b.*\\b(confiden|vertrau|vertrouw|riservat))";

#define ASSENT                                                                                \
    "go ahead|do it|play (it|them|these|those|that)|confirm(ed)?|good enough|that'?s what I " \
    "(meant|want(ed)?)|"                                                                      \
    "(that'?s |that is |all |looks )(right|correct|fine|good|ok)|correct"
static const char BARE_YES[] =
    "^[\"']?(" YES_WORD "|y|oui|ja|s[iíì]|ok(ay)?|fine|sure|exactly|that'?s it,? " YES_WORD "|" ASSENT
    ")[\"']?( ?[,.!-]? (" THANKS
    "|please|pls|cheers|bitte|graag|por favor|per favore|s'il (te|vous) pla[iî]t|" ASSENT
    "|go|right|fine|good|ok|that'?s it))* ?(\\.|!*)" SMILE;

bool is_greeting(const char *text)
{
    return line_fits(GREETING, text) || line_fits(HEADING, text) || line_fits(REMARK, text);
}

bool is_sign_off(const char *text)
{
    return line_fits(SIGN_OFF, text);
}

bool is_mere_courtesy(const char *text)
{
    return line_fits(GREETING, text) || line_fits(MERE_SIGN_OFF, text) || is_trimming(text);
}

bool is_name(const char *text, bool after_sign_off)
{
    return line_fits(NAME, text) || (after_sign_off && line_fits(SMALL_NAME, text));
}

bool is_label(const char *text)
{
    return !ends_sentence(text) && line_fits("^\\W*" NOT_A_NAME "\\w", text) &&
           !line_fits("(^| )(?!(and|the|van|von|de[lnr]) )(?-i:\\p{Ll}{3,})( |$)|"
                      "\\b(I|yes|no|not|away|back|p\\.?s)\\b",
                      text);
}

bool is_trimming(const char *text)
{
    return line_fits(DEVICE, text) || line_fits(ORNAMENT, text);
}

bool starts_signature(const char *text)
{
    return line_fits(START_OF_SIGNATURE, text);
}

bool is_bare_yes(const char *text)
{
    return line_fits(BARE_YES, text);
}
