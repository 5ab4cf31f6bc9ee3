/** The English that hearing knows. Words are as `wordsOf` leaves them: lower case, with no apostrophes. */
import type { Pronoun } from "../../../../case/format/types.ts";
import { wordSet } from "../../../../case/format/words.ts";

export const FILLERS = wordSet("um umm uh uhh er erm ah oh hmm hm mm eh please");

/** Words that frame a request without naming anything. */
export const LIGHT = wordSet(`i id ill im ive me we us you youre he she it they him them one ones
  is are was were be been being am do does did done have has had can could would will shall should may might must
  to of in on at by for from with about into onto over up down out off around round through inside regarding concerning
  and or but so then than as if whether because just really maybe perhaps probably definitely certainly obviously
  well okay ok right alright yes yeah now next again first also too still more closer close back here there else
  what who whom which how why when where any anything something all much very bit little quick good proper same other
  let lets want wanna need like try go going gonna get give take make look looks looking see check examine inspect
  search study read open show ask asking tell talk speak question say says mean meant think thinks thought guess
  suppose reckon believe know knows knew feel feels felt opinion thoughts view kind sort thing things stuff thanks
  person people guilty killer murderer culprit course sure instead actually basically honestly area place once along since before ever while gotta yours another use used leave`);

/** Parts and sides of a thing, which still mean the thing: "the drawer handle". */
export const PARTS_OF_THINGS = wordSet(`label cap lid top bottom base side edge corner rim handle frame page pages
  entry entries cover contents content mark marks stain stains surface front rear end neck pocket pockets itself
  situation business story issue matter clue evidence room space section turn version account next`);

export const REJECTS = wordSet("not except forget skip ignore neither nor isnt wasnt arent dont cant without");
export const REJECTING_PAIRS = new Set([
  "instead of",
  "rather than",
  "other than",
  "apart from",
  "aside from",
  "never mind",
  "anyone but",
  "anybody but",
  "anything but",
  "anywhere but",
]);

/** "He did not pay" denies a verb. It rejects a reading only when another is offered. */
export const DENIES = wordSet("didnt doesnt never wouldnt couldnt hadnt");
export const AUXILIARIES = wordSet("did does would could had has will");

/** What comes before or after a name that is raised only to be set aside. */
export const SETS_ASIDE =
  /\b(?:leave|leaving|drop|enough(?: of| with| about| from)?|(?:done|finished|through) with|(?:tired|sick) of|on from|nothing to do with|care about|bother with|no way(?: it(?: was| is)?)?|fram(?:e|ed|ing)|blam(?:e|ed|ing)|pin it on|cover(?:ed|ing)? for|protect(?:ing)?|look like|no more(?: of)?|(?:weve|ive) (?:done|seen|had)|already (?:\w+ )?(?:saw|seen|did|done|read|tried|asked|checked|searched|examined|looked at)|since|although|though|despite)$/;
/** These set a name aside even when no other is offered. */
export const DISMISSES =
  /\b(?:(?:dont|not|never) (?:bother with|care about)|nothing to do with|no more(?: of)?|(?:tired|sick|enough) of)$/;
export const IS_SET_ASIDE =
  /^(?:(?:is|was|were) )?(?:just |only )?(?:red herring|distraction|decoy|no help|useless|alone|aside|can wait|later|blind|cover|lied|covered|helped|irrelevant|dead end)\b/;

/** Ways to kill. One that no method of the case answers to is a method it does not have. */
export const DEEDS =
  wordSet(`shoot gun stab knife strangle throttle poison drown burn electrocute hang smother suffocate
  push gas bomb starve crush freeze`);

export const ACQUITS =
  /^(?:(?:is|was|seems|looks|must be) )?(?:\w+ly )?(?:innocent|not|isnt|wasnt|didnt|couldnt|cant|cannot|wouldnt|never|did not|could not|in clear|ruled out|had nothing|has nothing|has alibi|had alibi|was framed|framed$)\b(?! (?:it|he|she|they)$)/;

/** What follows one of these replaces what came before. */
export const CORRECTS =
  /^(?:no(?! (?:one|body|doubt|question|way))|nope|wait|sorry|actually|oops|i mean|i meant|or rather|make|scratch|never mind|on second thoughts?|hang on|hold on|correction)\b/;
export const RETRACTS = /^(?:no wait|wait no|scratch|never mind|no)(?: no| wait| sorry)*$/;

export const JOINS = wordSet("and or plus versus nor");

/** A name after one of these is a landmark for something else. */
export const NEARBY = wordSet("next beside near behind under underneath beneath below above opposite by alongside");
export const PLACING = new Set([...NEARBY, ...wordSet("on in inside from")]);
export const INSTRUMENTS = wordSet("with using in into on against from at");

export const GENDER_NOUNS: ReadonlyMap<string, Pronoun> = new Map([
  ...[...wordSet("man men guy gentleman bloke chap fellow boy male dude lad")].map((word) => [word, "he"] as const),
  ...[...wordSet("woman women lady ladies girl female lass gal")].map((word) => [word, "she"] as const),
]);

/** Words that describe a thing or a person without making it another. */
export const DESCRIBES =
  wordSet(`two three four five big little small tall short long large huge tiny nice quiet poor old new wet dry odd strange
  main whole half full spare dead dark pale black white red green blue yellow brown grey gray silver gold iron
  brass metal glass paper silk wool leather plastic stone front rear side upper lower fresh damp warm cold hot`);

export const PRONOUNS: ReadonlyMap<string, Pronoun> = new Map([
  ["he", "he"],
  ["him", "he"],
  ["she", "she"],
  ["her", "she"],
  ["they", "they"],
  ["them", "they"],
]);

export const SELF = wordSet("himself herself yourself themselves themself");
export const POINTS_AT_A_THING = wordSet("it that this those these them same");
export const POINTS_BACK = wordSet("it that this those these same again");
export const OTHER = wordSet("other another");

export const VICTIM_NAMES = ["victim", "deceased", "murder victim", "dead person"];
export const VICTIM_NAMES_BY_PRONOUN: Record<Pronoun, string[]> = {
  he: ["dead man", "dead guy", "murdered man", "man who died", "guy who died", "man who was killed"],
  she: ["dead woman", "dead lady", "murdered woman", "woman who died", "lady who died", "woman who was killed"],
  they: ["one who died"],
};
export const DEATH = /\b(?:the (?:murder|death|killing|crime)|who (?:died|was killed|was murdered))\b/;
/** A pronoun after one of these is the victim. */
export const KILLS = /^(?:kill|murder)(?:s|ed)?$/;
export const THE_BODY = "the body";

const WHO = "(?:you|he|she|they)";
const BE = "(?:was|were|had|have|has|did|d|is|are)";
const DOING = "(?:doing|do|did|been doing|been up to|up to|get up to|got up to)";
export const ASKS_ALIBI = new RegExp(
  [
    "\\b(?:al+[aiy]b[iy]e?s?|whereabouts|where abouts|movements)\\b",
    `\\bwhere (?:\\w+ly |on earth )?(?:${BE} ${WHO}(?! (?:born|ordained|educated|trained|married|raised|brought|from|live|work|get|got|buy|put|keep|find|found|killed|hide|meet|learn)\\b)|${WHO} (?:was|were|went|(?:had |has |have )?been|spent))\\b`,
    `\\bwhere (?:youve|shed|hed|theyve|youd) been\\b`,
    `\\bwhat (?:\\w+ly )?(?:${BE} ${WHO}|${WHO}(?: ${BE})?|youve|shed|hed) ${DOING}\\b(?! for (?:a )?(?:living|work))`,
    "\\b(?:your|his|her|their) (?:own )?(?:evening|night|day|morning|afternoon|story|account|timeline|location|version of events|side of)\\b",
    `\\b${WHO} spen[dt] (?:the|this|last|that)\\b`,
    "\\baccount for\\b",
    `\\b(?:which|what) \\w+ (?:was|were) ${WHO} (?:\\w+ly )?(?:in|at)$`,
    `\\bdid ${WHO} (?:ever )?(?:leave(?! (?:a|any\\w*|you|me|it|them)\\b)|go out|go anywhere)\\b`,
    `\\b(?:which|what) (?:hour|shift) (?:(?:did|was|were) ${WHO}|was (?:your|his|her))`,
  ].join("|"),
);
export const TIMES = wordSet(
  `tonight night evening morning afternoon midnight noon oclock time earlier today happened`,
);
export const HOURS = wordSet(
  "last two three four five six seven eight nine ten eleven twelve half past quarter between",
);
export const SETS_A_TIME = /\b(?:when|while|before|after|during|time|moment|night|until)\b/;

export const SAYING = wordSet(`said says say statement testimony claim claims claimed confession confessed admission
  admitted admits told story alibi account words answer reply evidence`);
export const WITNESSING = wordSet("saw heard seen noticed lie lies");

export const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

/** Words that belong to asking about anything, so they do not make a question one about something else. */
export const ASKING = wordSet(`explain mind doing happen happened seen saw heard hear find found recognise recognize
  remember recall notice noticed idea ideas belong belongs whose own owns mine anyone anybody someone somebody everyone
  tonight today night evening exactly please doctor detective sir wonder wondering curious interested understand
  information detail details story deal matter going got put come came keep kept touch touched told said isnt arent dont
  didnt wasnt doesnt no not never yes true odd strange important relationship relation like liked get along`);

export const ASKS_OF_THE_BODY =
  /\b(?:(?:his|her|him|their|victim|the) (?:\w+ )?pockets?|(?:he|she|they|victim) (?:\w+ )?(?:die|died|dead|killed|murdered|wearing|carrying)|(?:time|cause|manner) of death|what killed|wounds?|injur(?:y|ies)|pulse|rigor|(?:his|her) (?:clothes|face|hands?|head|eyes|mouth|neck|fingers?|nails|skin))\b/;
