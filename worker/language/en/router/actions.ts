/** Moves in the story, found by their verb wherever it stands. What follows the verb goes to the server as it was said. */

import { callOf } from "../../calls.ts";
import type { Guessed, Memory } from "../../memory.ts";
import type { Dialect } from "./dialect.ts";
import { namesAnything, namesOneOf, peopleIn, titleIn } from "./names.ts";

interface Heard {
  verb: string;
  before: string;
  after: string;
  memory: Memory;
}

type Reader = (heard: Heard) => Guessed | undefined;

const PRONOUN = /^(?:him|her|them)\b/;
const ASKS =
  "(?:about|regarding|concerning|on|for|where|what|which|why|when|who|whom|whose|how|if|whether|is|was|were|did|does|do|are|to|the same)";

/** Up to the next pause: "the funnel, I want to see him squirm". */
const firstClause = (text: string): string =>
  text
    .replace(/, .*| (?:and see|to see|and watch|so (?:i|we|that)) .*/, "")
    .replace(/ (?:for me|next|now|too|as well|then|first|instead)$/, "");

/** A pronoun stands for someone named earlier in the sentence, if anyone was. */
function resolved(who: string | undefined, { before, memory }: Heard): string | undefined {
  const earlier = peopleIn(before, memory).at(-1)?.text;
  return who && !/^(?:him|her|them)$/.test(who) ? who : (earlier ?? who ?? memory.listener);
}

/** Splits "the cook about the key" after the person: at a known name, a pronoun, or else the first asking word. */
function personFirst(text: string, memory: Memory): [who: string | undefined, rest: string] {
  const [named] = peopleIn(text, memory);
  const alias = new RegExp(`^(?!${ASKS}\\b)(.+?)(?=,| (?!who owns)${ASKS}\\b|$)`).exec(text)?.[1];
  const who = named?.start === 0 ? named.text : (PRONOUN.exec(text)?.[0] ?? alias);
  return [who, text.slice(who?.length ?? 0).replace(/^[ ,]+/, "")];
}

const ask: Reader = (heard) => {
  const [who, rest] = personFirst(
    heard.after.replace(/^(?:a|another|some|a few) (?:\w+ )?questions?(?: (?:of|to))? ?/, ""),
    heard.memory,
  );
  const topic = rest.replace(
    /^(?:(?:again|next|now|first|instead|(?:a|some|a few) (?:\w+ )?questions?)\b[ ,]*)?(?:and (?:ask|see|find out)(?: him| her| them)? )?(?:(?:about|regarding|concerning|on|for) )?/,
    "",
  );
  return callOf("question_suspect", { suspect: who || topic ? resolved(who, heard) : undefined, topic });
};

const confront: Reader = (heard) => {
  const [, who, item] = /^(.+?)(?: (?:with|about|over|on) (.+))?$/.exec(firstClause(heard.after)) ?? [];
  return callOf("present_evidence", { suspect: resolved(who, heard), item });
};

const show: Reader = (heard) => {
  const text = firstClause(heard.after);
  if (/^(?:me|us)\b/.test(text)) return heard.verb === "show" ? examine({ ...heard, after: text.slice(3) }) : undefined;
  const [, item, to] = /^(.+) (?:to|in front of) (.+)$/.exec(text) ?? [];
  const opensWithPerson = peopleIn(text, heard.memory)[0]?.start === 0 || /^(?:him|them|her (?!\w+ to ))/.test(text);
  const toPerson = to && (peopleIn(to, heard.memory).length > 0 || PRONOUN.test(to));
  const isPlain = /^(?:show|present)$/.test(heard.verb);
  if (item && !opensWithPerson && (toPerson || isPlain))
    return callOf("present_evidence", { suspect: resolved(to, heard), item });
  if (opensWithPerson) {
    const [who, rest] = personFirst(text, heard.memory);
    const isRemark = heard.verb === "tell" && !/^(?:about|what|the)\b/.test(rest);
    const words = rest.replace(/^(?:about|with|that(?= \w+ ))\s/, "");
    return callOf(isRemark ? "question_suspect" : "present_evidence", {
      suspect: resolved(who, heard),
      [isRemark ? "topic" : "item"]: words,
    });
  }
  const [, alias, shown] =
    /^((?:(?:the|mr|mrs|ms|miss|doctor|dr) )?\S+(?: \S+)??) ((?:the|a|an|his|her|their|this|that|what|\S+'s)\b.*)$/.exec(
      text,
    ) ?? [];
  if (!isPlain && heard.verb !== "tell") return undefined;
  if (alias && !/^(?:the|a|an)$/.test(alias) && !/ (?:of|in|on|from|with)$/.test(alias))
    return callOf("present_evidence", { suspect: alias, item: shown });
  return isPlain ? callOf("present_evidence", { suspect: resolved(undefined, heard), item: text }) : undefined;
};

const search: Reader = (heard) => {
  const { memory } = heard;
  const place = objectOf(heard);
  const [person] = peopleIn(place, memory);
  return person?.text === place ? callOf("question_suspect", { suspect: place }) : callOf("search_location", { place });
};

/** In "that's the key, let me look at it", the thing is the one named before the verb. */
function objectOf({ before, after, memory }: Heard): string {
  const object = firstClause(after);
  const isPointer = /^(?:(?:it|that|them|those|there)(?: \w+)?)?$/.test(object) && !namesAnything(object, memory);
  return (isPointer && before.split(", ").findLast((clause) => namesAnything(clause, memory))) || object;
}

const examine: Reader = (heard) => callOf("examine_evidence", { item: objectOf(heard) });

/** The verb may matter, as in "lift the marrow", so the server gets it too. */
const tamper: Reader = ({ verb, after }) =>
  callOf("examine_evidence", { item: `${verb} ${firstClause(after)}`.trim() });

/** "Play the recording" starts no case, if a recording has been found. */
const play: Reader = (heard) => {
  const { after, memory } = heard;
  if (heard.verb !== "play" || titleIn(after, memory) || /\bone\b/.test(after))
    return callOf("start_case", { case: firstClause(after) });
  const start = {
    ...callOf("start_case", { case: firstClause(after) }),
    ...(memory.kind && { orElse: tamper(heard) }),
  };
  return show(heard) ?? (namesOneOf(after, memory.things) ? examine(heard) : start);
};

const useOn: Reader = ({ after }) => {
  const [, item, target] =
    /^(.+?) (?:on|onto|with|in|into|through|down|over|across|against|to (?:open|unlock|reach|get|hook|fish in|knock down|rub|shade)) (.+)$/.exec(
      firstClause(after),
    ) ?? [];
  return item ? callOf("use_item", { item, target }) : undefined;
};

const useWith: Reader = ({ after }) => {
  const [, target, item] = /^(.+) (?:with|using) (.+)$/.exec(firstClause(after)) ?? [];
  return item ? callOf("use_item", { item, target }) : undefined;
};

const DIGITS =
  /^(?:the )?(?:code |number |combination )?,? ?((?:(?:\d+|zero|oh|nought|one|two|three|four|five|six|seven|eight|nine|double|triple|ten|eleven|twelve|\w+teen|\w+ty)\b[ ,-]*)+)(?:(?:on|into|in) the \w+)?$/;

const enter: Reader = ({ after }) => {
  const code = DIGITS.exec(after)?.[1]?.trim();
  return code || /^(?:a|the) code$/.test(after) ? callOf("enter_code", { code }) : undefined;
};

const LOOK =
  "(?:(?:take|taking|have|having|get) (?:a|another) (?:\\w+ )?(?:look|peek|gander|nose|poke|rummage)|look(?:ing)?(?: again| closely| closer| more closely)?|peek|peer|poke|nose|snoop)";

/** Of verbs at the same place in a sentence, the first here to make sense of what follows wins. */
const VERBS: [verb: string, read: Reader][] = [
  [
    "ask|asking|enquire|inquire|(?<!(?:a|the|another|one|my) )(?:question(?:ing)?|quiz|interview(?:ing)?)|grill|interrogate|(?:talk(?:ing)?|speak(?:ing)?|chat|(?:(?:have|having) )?(?:a|another) (?:\\w+ )?(?:word|chat|talk)) (?:again )?(?:to|with)",
    ask,
  ],
  ["confront|challenge", confront],
  ["show|present|hand|give|put|hold (?:out|up)|read|tell", show],
  ["enter|type(?: in)?|key in|punch in|put in|try|dial|press|(?:the )?code is", enter],
  ["unlock|open|rub|shade|hook|pull|get|pry|poke|fish in|fish out|knock down|reach", useWith],
  ["use|try|rub|put|lower|insert|dangle|poke|push|stick|hook", useOn],
  [
    `${LOOK} (?:\\w+ )?(?:at|under|over|inside|into|for)|examin(?:e|ing)|re-?examine|inspect(?:ing)?|study|read|check(?:ing)?(?: out)?(?! (?:a?round|in|behind|through))|(?<=^|let me |can i |could i |like to |want to |let's )see(?= (?:the|that|his|her|those) )|investigate|describe|analy[sz]e|listen to|smell|sniff|flick through|leaf through`,
    examine,
  ],
  [
    `${LOOK} (?:a?round|about|in|behind|through)(?: in)?|check (?:a?round|in|behind|through)|search(?:ing)?(?: through| in)?|explore|(?:rummage|rifle|dig)(?: a?round)?(?: through| in)?|(?:go|going|head|walk|move|pop|wander|return|take me)(?: back| over| on| down| up| along)* (?:to|into|inside|through)(?! (?:sleep|bed))|visit|enter`,
    search,
  ],
  ["(?:take|grab|pocket|collect)(?! (?:a|another) )", ({ after }) => callOf("take_item", { item: firstClause(after) })],
  [
    "(?:start|begin|play|resume|switch to|load)(?! (?:by|with|off))(?: playing)?|(?:do|try|pick|choose|have)(?= the (?:\\w+ )?one\\b)",
    play,
  ],
  [
    "shine|point|aim|open|pick up|watch|view|follow|trace|unlock|turn over|touch|feel|taste|test|try|use|find|fetch|get|hold|unfold|unwrap|empty|steam|warm|thaw|lift|move|pull|push|press|climb|ring|call|dial|phone|radio|shout|scream|yell|break|kick|smash|force|punch|threaten|frisk|gather|dust|leave|go|knock|bang|light|turn|switch|drink|eat|cover|send|wait (?:for|until)",
    tamper,
  ],
];

/** The last of them are common words, so they count as a verb only at the start of a clause. */
const PATTERNS = VERBS.map(([verb, read]): [RegExp, Reader] => [
  new RegExp(`${read === tamper ? "(?<=^|, )" : "\\b"}(?:${verb})\\b`, "g"),
  read,
]);

/** What comes before a verb when it is reported or asked about, and not requested: "did you look", "she never read". */
const NOT_A_REQUEST =
  /\b(?:(?<!(?:can|could|will|would|want|like|need) )you|he|she|they|who|to you|it|anyone|anybody|someone|somebody|(?:a|an|the|his|your|my|that|this))(?: (?:ever|never|really|not|just|didn't|did))* $/;
/** In "does the clock take a key", no verb is a request. */
const ASKS_OF_SOMETHING = /^(?:(?:wh\w+|how)(?: \w+)? )?(?:does|did|is|was|has|would) (?!i\b|we\b|it\b|there\b)[^,]+$/;
const FORBIDS =
  /\b(?:don'?t|do not|never|no need to|not going to|won't|rather not|instead of|rather than)(?: \w+){0,2} $/;

export function matchAction(sentence: string, memory: Memory, dialect: Dialect): Guessed | undefined {
  const found = PATTERNS.flatMap(([pattern, read]) =>
    [...sentence.matchAll(pattern)].map(({ 0: verb, index }) => ({ verb, index, read })),
  );
  // Of "go to the tent and ask the cook", the later and more exact request is the one meant.
  const isLeadUp = ({ index, read }: (typeof found)[number]): boolean =>
    (read === tamper || read === search) &&
    !/^(?:ring|call|phone)\b/.test(sentence.slice(index)) &&
    found.some(
      (later) =>
        later.index > index &&
        later.read !== tamper &&
        /\b(?:and|to) $/.test(sentence.slice(0, later.index)) &&
        later.read !== play &&
        later.read !== show,
    );
  for (const each of found.toSorted((a, b) => a.index - b.index)) {
    const { verb, index, read } = each;
    const before = sentence.slice(0, index);
    if (
      NOT_A_REQUEST.test(before) ||
      ASKS_OF_SOMETHING.test(before) ||
      FORBIDS.test(before.replace(/\bwhy don'?t/, "")) ||
      isLeadUp(each)
    )
      continue;
    const call = read({ verb, before, after: sentence.slice(index + verb.length).replace(/^[ ,]+/, ""), memory });
    const adjusted = call && dialect.adjust(call, sentence.slice(index));
    if (adjusted) return adjusted;
  }
  return undefined;
}
