/** The eight questions that every suspect is asked, however they are put. */

import type { StockQuestion } from "../../../../case/format/stock.ts";
import type { Pronoun } from "../../../../case/format/types.ts";

/** In a cue, YOU stands for the listener and YOUR for what is theirs. The victim's name has become "him". */
const HIM = "(?:him|her|them)";
const KILL =
  "(?:kill|murder|poison|stab|strangl|smother|suffocat|shoot|shot|drown|bludgeon|slay|slew|assassinat|gass)(?:e|ed|ing|s)?";
const HARM =
  "(?:hit|hurt|harm(?:ed)?|push(?:ed)?|shov(?:ed?)|str[ui]c?ke?|attack(?:ed)?|chok(?:ed?)|crush(?:ed)?|bash(?:ed)?|brain(?:ed)?|club(?:bed)?|whack(?:ed)?|throttled?|fr[eo]+ze|drug(?:ged)?|off(?:ed)?)";
const KILLER =
  "(?:killer|murderer|murderess|culprit|poisoner|guilty(?: one| party)?|perpetrator|assassin|responsible|to blame|behind (?:this|it|all))";
const DEED = "(?:it|this|that|the (?:murder|crime|killing|deed))";
const GAP = "(?: \\w+){0,3}?";
const SOME = "(?:anything|something|anyone|anybody|someone|somebody|nothing|nobody)";
const ODD =
  "(?:odd|strange|unusual|suspicious|weird|funny|peculiar|amiss|untoward|out of (?:place|the ordinary)|different|curious|wrong)";
const SENSE =
  "(?:see|saw|seen|hear|heard|notice|noticed|spot|spotted|witness|witnessed|observe|observed|overhear|overheard|smell|smelled)";

/** The first question with a cue in the words is the one asked, so the narrower come first. */
const CUES: [StockQuestion, string[]][] = [
  [
    "last_saw",
    [
      `\\blast(?: time)?${GAP} (?:s(?:ee|aw|een)|sp(?:oke|eak|oken)(?: to| with)?|talk(?:ed)?(?: to| with)?|met|meet|heard? from|(?:set|laid|lay|clap|clapped) eyes on|w(?:ere|as) with|with) ${HIM}\\b`,
      `\\blast(?: time)? YOU (?:two |both )?(?:saw|spoke|talked|met)\\b|\\bYOU (?:two |both )?last (?:saw|see|seen|spoke|speak|talk|talked|met|meet)\\b`,
      `\\b(?:s(?:ee|aw|een)|sp(?:oke|eak)(?: to| with)|talk(?:ed)? (?:to|with)) ${HIM} (?:last(?! night| week)|alive|for the last|most recently|before (?:he|she|they|the murder))`,
      `\\b(?:last|final|most recent) (?:seen|sighting|conversation|words|contact|encounter|meeting|glimpse|chat)\\b|\\blast (?:thing|words?) (?:that )?(?:he|she|him|they|YOU) (?:said|told)`,
      `\\b(?:when|what time|how long)${GAP} YOU${GAP} (?:see|saw|seen|speak to|spoke to) ${HIM}$`,
      `\\b(?:did|have) YOU (?:see|seen|speak to|talk to) ${HIM}(?: at all)?(?: (?:tonight|today|earlier|(?:this|that|last) \\w+))?$`,
      `\\b(?:was|were) (?:he|she|him|they) (?:still )?alive when\\b`,
    ],
  ],
  [
    "what_gain",
    [
      `\\bYOU${GAP} (?:gain|benefit|profit|inherit)(?:ed|ing|s)?\\b(?: \\w+){0,6}`,
      `\\bYOU${GAP} (?:get|getting|gets|got|make|making)(?: \\w+)? (?:out of|from) (?:${DEED}|all|${HIM}|his|the (?:will|death|estate))(?: \\w+){0,2}`,
      `\\bwhat (?:do|does|will|would) YOU (?:get|receive|come into|stand to)\\b(?: \\w+){0,6}`,
      `\\bin it for (?:YOU|${HIM})\\b|\\bYOU${GAP} (?:better off|richer|beneficiary|heir|come into|coming into)\\b(?: \\w+){0,5}`,
      `\\bYOU (?:named |mentioned )?in (?:his|her|him|the) will\\b|\\b(?:leave|left|leaving) you (?:any|some|a |the |his |her |money)\\w*(?: \\w+){0,4}`,
      `\\bYOUR (?:motive|gain|share|cut|inheritance)\\b|\\bYOU (?:have|had|got) (?:a|any) (?:motive|reason to)\\b(?: \\w+){0,4}`,
      `\\b(?:death|dying|dead|gone|murder)${GAP} (?:benefit|help|suit|profit|enrich|mean for|good for|convenient for|do for|good news for)s? you\\b`,
      `\\bwho (?:\\w+ ){0,2}(?:gains?|benefits?|profits?)\\b(?: \\w+){0,4}|\\bwhy would YOU want ${HIM} dead`,
    ],
  ],
  [
    "whom_suspect",
    [
      `\\bwhom?(?: \\w+){0,7}? (?:${KILL}\\b|(?:did|done|do|does) ${DEED}\\b|${KILLER}|suspects?\\b|blame|accuse|arrest|point (?:the|a|your) finger|bet on|money (?:be )?on|want(?:s|ed)? ${HIM} (?:dead|gone|out)|(?:hurt|harm|hated?) ${HIM}|(?:a |the |any )(?:\\w+ )?(?:motive|grudge)|(?:a )?reason to|capable of|do such)(?: \\w+){0,3}`,
      `\\bwhom? (?:do|does|would) YOU (?:think|reckon|say|guess|believe|suppose|fancy|pick)(?: (?:it (?:was|is)|did|for it))?$`,
      `\\b(?:who|whom) should (?:i|we) (?:be )?(?:look(?:ing)? at|watch|investigat\\w+|focus\\w* on)|\\bwhodunn?it\\b`,
      `\\b(?:any|YOUR|a|got a)(?: own| best| prime| main| top)? (?:theor(?:y|ies)|suspicions?|suspects?|hunch(?:es)?|guess(?:es)?)\\b(?! (?:about|on|of) (?!who|what happened|${DEED}))(?: \\w+){0,5}`,
      `\\bsuspect (?:anyone|anybody|someone|somebody|any of|one of)\\b|\\bsuspicious of (?:anyone|anybody)|\\bwhich (?:one )?of (?:them|you|the others?)(?: \\w+){0,4} (?:${KILL}|did it|${KILLER})`,
      `\\b(?:anyone|anybody|someone|somebody)(?: \\w+){0,4} (?:${KILL}|want(?:s|ed)? ${HIM} dead|(?:hurt|harm) ${HIM}|YOU suspects?|(?:have|had) done (?:it|this))\\b`,
      `\\bwhat (?:do |does )?YOU (?:think|reckon|suppose|believe)s? (?:really )?happened\\b|\\bif (?:it wasnt you|not you|you didnt(?: do it)?)(?: then)? who\\b`,
    ],
  ],
  [
    "did_you_do_it",
    [
      `\\bYOU(?:ve|d)?${GAP} (?:${KILL}|${HARM}|did away with|do away with|got rid of|get rid of) (?:${HIM}|his|the poor)\\b(?: \\w+){0,6}`,
      `\\bYOU${GAP} (?:bump(?:ed)?|finish(?:ed)?|knock(?:ed)?|do|did|done) ${HIM} (?:off|in)\\b`,
      `(?<!\\b(?:where|when|what) did )\\bYOU (?:really |actually |who |that |the one who |have |must have )?(?:did|do|done|commit|committed) ${DEED}\\b(?! for a living| often| every| for long)`,
      `\\bYOU(?:re)?(?! think| know| see| saw| hear| suspect| reckon| believe)${GAP} ${KILLER}\\b`,
      `\\b(?:was it|it was|its|is it|it is|it must (?:be|have been)|had to be|has to be|could only (?:be|have been)) you\\b(?! (?:who|that) (?!did|${KILL}))(?! (?:do|were|are|want|saw|said|heard)\\b)`,
      `\\b(?:confess|own up|admit it|admit your guilt|accuse you|under arrest|you innocent|your (?:doing|handiwork)|blood on your (?:hands|conscience))\\b(?! (?:to )?(?:the|about|that))`,
      `\\bYOU${GAP} (?:(?:anything|something) to do with|involved in|a hand in|(?:part|role) in|cause|caused) (?:${DEED}|(?:his|her|him|the) (?:death|murder))`,
      `\\bYOU(?: \\w+)? (?:want|wanted|wished) ${HIM} dead\\b|\\bYOU(?: \\w+)? (?:take|took|end|ended) (?:his|her|him) life\\b`,
      `.*\\b(?:dead|died|killed|murdered)\\b.*\\b(?:(?<!what |when |which )(?:was|on|during) your (?:watch|shift)|only you|you were the only)\\b.*`,
    ],
  ],
  [
    "why_lie",
    [
      `\\bYOU(?:re|ve)?${GAP} (?:lie|lied|lying|liar|fib\\w*|mislead\\w*|misled|deceiv\\w+|bluff\\w*|dishonest|untruth\\w*|evasive|cagey)\\b(?! (?:down|in bed|awake))`,
      `\\b(?:why|stop|quit|no more|enough|dont|such a|thats a|that (?:is|was) a|pack of)(?: \\w+){0,2} (?:lie|lies|lying|liar)\\b|^liar\\b|\\bYOUR (?:lies?|secrets?)\\b`,
      `\\bYOU(?:re|ve)?${GAP} (?:hiding|concealing|covering up|withholding|holding (?:\\w+ )?back|keeping (?:\\w+ )?(?:from|back|secret|quiet))\\b(?! the | in | behind )|\\b(?:anything|something|nothing|what) (?:\\w+ ){0,4}to hide\\b`,
      `\\b(?:not|arent|havent|didnt|isnt|hasnt|never)(?: \\w+){0,2} (?:telling|told|tell|saying|mentioned) (?:me|us)\\b(?! (?:about|where|when|who|your))|\\b(?:leaving|left) (?:\\w+ )?out\\b(?!\\w| \\w+ \\w+)`,
      `\\b(?:the (?:whole |real )?truth|come clean|(?:be|being|been) (?:\\w+ )?(?:honest|straight|truthful) with|level with|dont believe (?:you|a word)|any secrets|cover (?:it )?up|why (?:did )?YOU (?:hide|make (?:that|it) up|pretend))\\b`,
      `\\bYOUR story (?:doesnt|does not|is|makes no)\\b|\\bchange YOUR story\\b`,
    ],
  ],
  [
    "what_noticed",
    [
      `\\b${SENSE}(?: or \\w+)? (?:${SOME}|any (?:\\w+ )?(?:noises?|sounds?|voices|strangers?)|an? (?:\\w+ )?(?:noise|sound|scream|cry|shout|thing|struggle))\\b(?: \\w+){0,2}`,
      `\\b(?:what|who|whom|${SOME})(?: \\w+){0,3}? YOU(?:ve|d)?(?: \\w+){0,2}? ${SENSE}\\b(?! (?:in|about|of) (?:him|her))`,
      `\\b${SOME}(?: \\w+){0,3} ${ODD}\\b(?! (?:about|with) (?!tonight|today|the (?:evening|night|day)))|\\b${SOME} (?:\\w+ )?(?:catch|caught) YOUR (?:eye|attention)|\\b${SOME} (?:stand|stood) out\\b`,
      `\\b(?:any|${ODD}) (?:noises?|sounds?|goings on|behaviou?r|happenings|disturbances?)\\b|\\bYOUR observations\\b|\\bYOU a witness\\b`,
    ],
  ],
  [
    "about_you",
    [
      `\\bhow (?:long|many years)${GAP} YOU\\b(?! (?:known?|knew|asleep|sleep|gone|away|out|in the|stay|wait))(?: \\w+){0,6}`,
      `\\b(?:about|introduce|describe) (?:yourself|himself|herself|themselves)\\b|\\babout you$|\\bwho (?:exactly )?(?:are you|YOU (?:is|are))(?: exactly| then| anyway| again)?$`,
      `\\bwhat (?:exactly )?(?:(?:do|does) YOU|(?:is it )?(?:that )?you) do(?: (?:here|for (?:a living|work|fun)|exactly|all day|around here|at|in|on)\\b.*)?$|\\bwhat YOU does\\b.*|\\bfor a living\\b`,
      `\\bYOUR (?:own )?(?:job|role|work|occupation|profession|background|career|name|full name|age|life|past|history|hobbies|hobby|duties|responsibilities|position|childhood|home ?town|line of work|trade)\\b(?: \\w+){0,4}`,
      `\\b(?:where (?:are YOU|YOU (?:is|are)) from|where (?:do|did|does) YOU (?:live|come from|grow up)|where (?:were|was) YOU born|how old (?:are|is) YOU|(?:are|is) YOU (?:married|single|local|from|new)|what br(?:ings|ought) you)\\b(?: \\w+){0,4}`,
      `\\bYOU (?:\\w+ )?(?:work|worked|working|live|lived|been) (?:here|round here|around here)\\b(?! (?:all|since|tonight|when|at))|\\bYOU (?:like|enjoy|love) (?:YOUR|working|living|being|it here|the (?:job|work))\\b(?: \\w+){0,3}`,
      `\\b(?:how|why|when) did YOU (?:first )?(?:end up|come to (?:be|work|live)|become|get into|start (?:work\\w*|here|out)|get (?:this|the) job)\\b(?: \\w+){0,5}|\\bYOU (?:have|got) (?:any |a )?(?:hobbies|family|children|kids)\\b`,
    ],
  ],
  [
    "small_talk",
    [
      `\\bYOU(?:re)? (?:quite |feeling |doing |going to be |sure youre )?(?:all right|alright|ok|okay|well|unwell|comfortable|warm enough|cold|tired|scared|frightened|afraid|upset|nervous|hungry|shaking|trembling|shivering|crying|in shock|coping|holding up|bearing up)\\b(?! (?:with|of|about|acquainted|paid|off))(?: \\w+){0,5}`,
      `\\bhow (?:are|is|do|does|have) YOU(?: been)?(?: (?:do|doing|feel|feeling|holding up|bearing up|coping|keeping|managing|taking|today|tonight|this \\w+)\\b(?! (?:about|towards?|it$|that$)).*)?$|\\bhow YOU (?:is|are|feels?)(?: \\w+ing(?: up)?)?$|\\bhows? (?:is )?(?:it going|things|life|YOUR (?:day|evening) going)`,
      `\\byou (?:look|seem|sound|must be|must feel) (?:a (?:bit|little) |so |very |rather |quite |awfully )?(?:cold|tired|pale|upset|shaken|nervous|exhausted|worried|sad|unwell|frozen|freezing|scared|frightened|awful|terrible|dreadful|shocked|devastated|well|tense|anxious|ill|stressed|rattled)\\b.*`,
      `^(?:hello|hi|hey|hiya|greetings|good (?:morning|afternoon|evening|day))(?: there| again| you| to you)?$|\\b(?:nice|pleased|good|lovely|pleasure) to meet you\\b|\\b(?:lovely|nice|terrible|awful|dreadful|beautiful|horrible|nasty|rough|filthy|cold|some) (?:weather|day|night|evening)\\b.*`,
      `\\b(?:sorry (?:for|about) your loss|condolences|must be (?:\\w+ )?(?:hard|difficult|awful|terrible|a (?:\\w+ )?shock)|(?:quite a|what a) shock|take (?:your time|a (?:deep )?breath|a seat)|calm down|dont (?:worry|be (?:afraid|scared))|cheer up|everything (?:all right|alright|ok|okay)|thank you|thanks for)\\b.*`,
      `\\b(?:(?:would|do) you (?:like|want|need|care for|fancy)|(?:can|shall|may|could) i (?:get|fetch|bring|offer|make) you) (?:anything|something|a|some|to sit)\\b(?: \\w+){0,4}`,
    ],
  ],
];

const POSSESSIVES = { he: "his", she: "her", they: "their" };

const patternsFor = (pronoun: Pronoun): [StockQuestion, RegExp][] =>
  CUES.map(([question, cues]) => {
    const source = cues.join("|").replaceAll("YOUR", `(?:your|${POSSESSIVES[pronoun]})`);
    return [question, new RegExp(source.replaceAll("YOU", `(?:you|${pronoun})`))];
  });

const PATTERNS = { he: patternsFor("he"), she: patternsFor("she"), they: patternsFor("they") };

export interface StockCue {
  question: StockQuestion;
  /** The words that showed it. */
  words: string[];
}

export function stockCueIn(said: string, listener: Pronoun): StockCue | undefined {
  for (const [question, pattern] of PATTERNS[listener]) {
    const cue = pattern.exec(said)?.[0];
    if (cue) return { question, words: cue.split(" ") };
  }
  return undefined;
}
