/** Short replies: yes, no, and the like. Each is known by a cue anywhere in it, and by what else it holds. */

export type ShortReply =
  "yes" | "no" | "cancel" | "unsure" | "more" | "repeat" | "help" | "thanks" | "goodbye" | "hello";

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

const AGREES =
  /\b(?:yes+|yeah?|ye+s+ir|yea?p|yup|yah?|aye|uh[ -]huh|mm[ -]?hmm|valid|sounds like a plan|that works|i'm in|no doubt|without a doubt|sure(?:ly)?|ok(?:ay|ey)?|all ?right|correct|right|true|truth|accurate|confirm(?:ed)?|affirm\w*|positive(?:ly)?|absolutely|definitely|certain(?:ly)?|exactly|precisely|indeed|of course|agreed?|fact(?:ual)?|do it|do that|do so|please do|go (?:ahead|for it)|proceed|lock it in|final answer|sounds? (?:good|great|right|fine)|(?:be|that's|that is) (?:awesome|great|fine|good|perfect|it)|i do|i did|i am|make it|you bet|you got it|by all means|roger|spot on|totally|(?:think|believe|say) so)\b/;

/** All that a clear yes may hold beside its cue. One word more, and it might be a condition or a change of mind. */
const AROUND_A_YES =
  setOf(`a an the it it's its that that's thats this is was be would will i i'm im i'd i'll am we you you're are
  have has to do does did can just said say saying what how so very really quite totally completely entirely most one
  on for from of with me my your sir ma'am please thanks thank oh well and then statement answer response think believe
  want like love appears seems sounds vote definite alot lot much in ahead go let's now hundred percent 100 know got
  good great fine big all accusation make mean meant way as thing too choice guess case agree resounding firm
  clear strong hearty actually obviously clearly perfectly truly fully undoubtedly honestly naturally gladly happily
  enough straight away alexa ai man buddy friend here there information assessment be been being as at by it'd
  that'd that'll thatd we're us our he she him her wanted asked told feel found believed
  looks seem appear stand please thing's answer's option reply `);

const DENIES =
  /\b(?:no+|not|nope|nah|naw|nay|nada|never|negat\w+|false|wrong|(?:in|un)(?:correct|accurate|true)|i'll pass|disagree)\b|n't\b|\b(?:dont|isnt|cant)\b/;
const CANCELS =
  /\b(?:cancel|never ?mind|forget (?:it|that|about it)|abort|undo|stop|quit|halt|discontinue|refrain|be quiet|shut up|hush|sh+|silence|that's enough|scratch that|changed my mind|leave it|not yet|hold on|hang on|wait)\b/;
const UNSURE =
  /\b(?:maybe|perhaps|possibly|dunno|unsure|uncertain|undecided|(?:it|that) depends|either|who knows|beats me|foggiest|(?:no|not a|n't (?:have|got) (?:a|any)|no earthly) (?:idea|clue)|not (?:\w+ )?(?:sure|certain)|(?:don'?t|do not) (?:really )?know|can'?t (?:say|decide|tell))\b/;
const MORE =
  /^(?:(?:yes|yeah|sure|ok(?:ay)?|please|do|and),? )*(?:go on|(?:tell (?:me|us) |read |hear |some |a bit |there's )?more|(?:the )?next(?: part| bit| page)?|continue|carry on|keep (?:going|reading|talking)|read on|then(?: what)?|what else|(?:tell me |read )?the rest|what happened (?:next|then|after that)|then what happened|i'm listening|anything else|is there more|finish(?: it)?)(?:,? (?:then|please|now|go on|tell me more|reading|with it))*$/;
const REPEATS = [
  /\b(?:repeat\w*|restate|reiterate|rephrase|replay|pardon|come again)\b/,
  /\b(?:say|said|tell me|read|play|hear|go over|run|ask|give me|have|need|get)(?: \w+){0,2}? (?:that|it|this|the (?:question|last \w+)|what you (?:just )?said)(?: \w+){0,3}? (?:again|over|once more|(?:one more|another|a second) time|back)\b/,
  /\b(?:say|speak|tell me) (?:again|up|louder)\b|^(?:just )?(?:again|once more|once again|(?:one more|another) time)\b|\b(?:one more time|once more|(?:know|hear) again)$/,
  /\b(?:didn'?t|did not|couldn'?t|could not|can'?t) (?:quite |really )?(?:hear|catch|get|understand|make out)(?: you| that| it| what you|$|,)|\bi missed (?:that|it|what)/,
  /\bwhat (?:was (?:that|it|the (?:question|last thing))|did you (?:just )?(?:say|ask|mention|tell me)|were you (?:just )?saying|you (?:just )?said$)(?! (?:to|about|when|noise|sound|like|for|doing))|^(?:what|sorry|huh|eh|excuse me|i'm sorry|say what|sorry,? what)$/,
];
const SORTS =
  "(?:kinds?|sorts?|types?) of (?:things?|stuff|questions?|queries|subjects?|topics?|tasks?|help|info\\w*|commands?)";
const HELPS = [
  /^help(?: me| us)?(?: out)?$|\b(?:you help|some help|need help|help me out|help (?:me )?with(?: exactly)?$|assist(?:ance)?|your help|you (?:to|able to) help)\b/,
  new RegExp(
    `\\b${SORTS}\\b|\\b(?:subject areas?|subjects|commands|instructions|the rules|capabilities|capable of (?:answering|doing)|your (?:skills|features|functions|abilities))\\b`,
  ),
  /\b(?:what|which)(?: \w+){0,3} (?:can|may|could|should|am|are) (?:i|we)(?: allowed to| able to| supposed to)? (?:ask|say|use you|get from you)\b(?! (?:him|her|them|to))|\b(?:i|we) (?:can|can't|could|should|may) (?:ask|say)(?: of)?(?: you)?(?: about)?$/,
  /\bwhat(?: else| all| things| exactly)? (?:can|could) (?:i|we|you) (?:do|answer|offer)\b|\bwhat (?:you|i) can do\b|\byou (?:are )?(?:able|programmed|designed) to\b|\bwhat are you (?:good (?:at|for)|familiar with|capable of|for)$/,
  /\b(?:what|which) (?:topics|questions|skills|tasks|things|areas)\b(?! (?:did|were|have (?:i|we)|are (?:left|here|there)))|\b(?:answers?|responses?) (?:for|to)$|\b(?:using|use) you$|\byou be asked\b|\bask you (?:about )?anything\b/,
  /\bhow (?:do|does) (?:(?:i|we|you) play|(?:this|it|the game)(?: \w+)? work)\b|\bhow to play\b|\bnever played\b|\bwhat am i (?:supposed|meant) to (?:do|be doing)\b/,
];

/** A yes must be clear, since it may end a night or erase a game. */
function isClearYes(sentence: string): boolean {
  const isQuestion = /^(?:how|are|is|do you|can|should|would you|was|what(?! you))\b/.test(sentence);
  const rest = sentence.replace(new RegExp(AGREES, "g"), " ").match(/[\p{L}\p{N}']+/gu) ?? [];
  return (
    AGREES.test(sentence) &&
    !isQuestion &&
    !/\bto (?:think|know)\b/.test(sentence) &&
    rest.every((word) => AROUND_A_YES.has(word))
  );
}

const HEDGES =
  /\b(?:but|if|after|before|first|when|unless|until|once|or|later|tomorrow|though|although|except|only|help|what|how|why|can|could|should|is it|actually|instead|change|more|another|again|minute|second|moment|think|suppose|guess|probably|kidding|joking)\b/;

/** "Yep, fingers crossed": an unmistakable yes, and then nothing that could take it back. */
export function opensWithYes(sentence: string): boolean {
  const rest = /^(?:yes|yeah|yep|yup|absolutely|definitely|do it|go ahead)(?: please)?, (.+)/.exec(sentence)?.[1];
  return rest !== undefined && ![DENIES, CANCELS, UNSURE, HEDGES].some((cue) => cue.test(rest));
}

/** For a sentence that names nobody and nothing. */
export function shortReplyIn(sentence: string): ShortReply | undefined {
  if (MORE.test(sentence)) return "more";
  if (isClearYes(sentence)) return "yes";
  if (REPEATS.some((cue) => cue.test(sentence)) && !/\b(?:don'?t|do not|stop|no need)\b/.test(sentence))
    return "repeat";
  if (HELPS.some((cue) => cue.test(sentence))) return "help";
  if (/\b(?:good ?bye|bye|good ?night|see you|that's all for|i'm (?:done|off)|(?:got|have) to go)\b/.test(sentence))
    return "goodbye";
  if (UNSURE.test(sentence)) return "unsure";
  if (CANCELS.test(sentence)) return "cancel";
  if (DENIES.test(sentence)) return "no";
  if (/^(?:thanks?|thank you|cheers|great|cool|nice|brilliant|wow|interesting|i see|got it|hmm+)\b/.test(sentence))
    return "thanks";
  return /^(?:hello|hi|hey|good (?:morning|afternoon|evening))(?: there| alexa)?$/.test(sentence) ? "hello" : undefined;
}

const ORDINAL =
  /^(?:(?:do|take|pick|choose|try|go with) )?(?:the |number |option )?(?<place>first|second|third|fourth|fifth|last|one|two|three|four|five|[1-5])(?: one| option| choice)?$/;
const PLACES = ["first one 1", "second two 2", "third three 3", "fourth four 4", "fifth five 5"];

/** Which of the choices is meant, counted from 0, or -1 for the last. */
export function ordinalIn(sentence: string): number | undefined {
  const place = ORDINAL.exec(sentence)?.groups?.place;
  return place ? PLACES.findIndex((each) => each.split(" ").includes(place)) : undefined;
}
