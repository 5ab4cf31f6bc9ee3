/** Requests that are about the game and not in it. Each is found by a cue anywhere in the sentence. */

import type { ToolCall } from "../../../base/tool-result.ts";
import { callOf } from "../../calls.ts";

type Intent = [cue: RegExp, tool: string, fixed?: ToolCall["arguments"]];

const MY = "(?:(?:my|the|our|this|that|a|an) )?";
const A_CASE = "(?:murder )?(?:case|game|mystery|night|story|whodunn?it)";
const TELL = "(?:hear|tell|read|give|play|explain|reveal|know|what's|what is|what was|to|for)";

const intent = (cue: string, tool: string, fixed?: ToolCall["arguments"]): Intent => [
  new RegExp(`\\b(?:${cue})(?!\\w)`),
  tool,
  fixed,
];

/** The first to fit wins. A named group becomes the argument of that name. */
const INTENTS: Intent[] = [
  intent(
    "(?:unlock code(?: is)?|^unlock(?! (?:the|a|it|my)\\b)|redeem),? (?<code>(?:[a-z]+[ ,-]+){4,9}[a-z]+)$",
    "unlock_case",
  ),
  intent(
    "unlock code|redeem|(?:i|we)(?:'ve| have)? (?:just )?(?:bought|purchased) (?:a|the|this) (?:case|game|title)",
    "unlock_case",
  ),
  intent("(?:game )?code(?: is)?,? (?<game>(?:[a-z]+[ ,-]+){4,9}[a-z]+)$", "start_case"),
  intent("game code|^(?:what(?:'s| is| was) |tell me |give me |say |repeat )?(?:my|our) code(?: again)?$", "get_help", {
    about: "code",
  }),
  intent(
    "what (?:have you got|do you have|is there)(?: for (?:me|us)| to play| on offer)?(?: tonight| today)?$",
    "list_cases",
  ),
  intent(
    "(?:erase|delete|wipe|remove|clear) (?:all )?(?:of )?(?:my|our) (?:\\w+ )?(?:data|games?|progress|saves?|account|history)|forget (?:about )?me",
    "erase_my_data",
  ),
  intent(
    "(?:help (?:me )?(?:with|on|about)|how do (?:i|we)|how does|^explain) (?!what happened|the ending|it$|(?:get|open|unlock|reach|find)\\b)(?<about>.+)",
    "get_help",
  ),
  intent("(?:tell me|say) (?:exactly )?what to do|(?:strongest|biggest) hint", "get_hint", { level: 3 }),
  intent(
    "hints?|nudge|(?:give|get|have|need|want)(?: me| us)? (?:a|another) (?:\\w+ )?(?:clue|tip|pointer)|(?:i'm|i am|we're|we are|im)(?: \\w+){0,3} (?:stuck|lost|stumped)|what (?:should|do|shall) (?:i|we) (?:do|try)|^what (?:next|now)$|^now what$|any suggestions",
    "get_hint",
  ),
  intent(
    `^save$|save ${MY}(?:game|progress|place|it|this|for later)|link ${MY}account|^(?:sign|log)(?: me)? in`,
    "save_progress",
  ),
  intent("(?:my|our) (?:record|best scores?|stats)", "get_record"),
  intent(
    "giv(?:e|ing) up|(?:i|we) surrender|^surrender|just tell me (?:who|the answer)|^tell me (?:who did it|the answer)|throw in the towel",
    "give_up",
  ),
  intent(
    `(?:start|begin|play|try)(?: it| all| ${MY}${A_CASE})? (?:all )?(?:over|afresh|from (?:scratch|the (?:beginning|start|top)))|(?:start|begin)(?: it| all| ${MY}${A_CASE})? again|(?:play|try)(?: ${MY}${A_CASE})? again$|restart|reset|new (?:game|night)|another (?:go|round)$`,
    "restart_case",
  ),
  intent(`re-?open(?: it| ${MY}${A_CASE})?(?: then| now)?$|keep (?:looking|investigating)$`, "reopen_case"),
  intent(
    `(?:withdraw|retract|cancel|drop) ${MY}accusation|^(?:withdraw|retract)(?: it| that)?$|take (?:it|that) back`,
    "withdraw_accusation",
  ),
  intent(
    `(?:^|${TELL}(?: me| us)? )(?:the )?(?:ending|solution|truth$|(?:whole|full|real) story)|what (?:really|actually) happened|^explain it$|how (?:does|did) it end|^who(?: did| was|dunn?)(?: )?it$`,
    "hear_ending",
  ),
  intent(
    "(?:what|which|list|any|other|more|your|available)(?: \\w+){0,2} (?:cases|mysteries|games|stories)|^(?:the )?(?:cases|mysteries)$|what (?:else )?can (?:i|we) play|(?:another|a different) (?:case|mystery|story)|(?:play|try|pick|choose) (?:something else|another one|a different one)",
    "list_cases",
  ),
  intent(
    "(?:who are|list|name|what are|show me|tell me(?: about)?|remind me of|meet|about)(?: all)? (?:the |our |my )?suspects|^(?:the )?suspects|who the suspects are|^who(?:'s| is| else is) (?:here|there|around)$|who (?:else )?can (?:i|we) (?:ask|question|interview|(?:talk|speak) to)",
    "list_suspects",
  ),
  intent("(?:the|possible|what|which|list) (?:methods|weapons)|^methods$", "get_accusation_options", { part: 2 }),
  intent("(?:the|possible|what|which|list) motives|^motives$|what could the motive be", "get_accusation_options", {
    part: 3,
  }),
  intent(
    "(?:my|our|the|accusation|possible) (?:options|choices|possibilities)|^options$|who can (?:i|we) accuse",
    "get_accusation_options",
  ),
  intent(
    "how many (?:\\w+ )?(?:questions|accusations|guesses|tries|points|hints)|questions (?:\\w+ ){0,3}left|(?:my|our|the) (?:progress|score|status)|^(?:progress|score|status|inventory)$|what(?:'s| is)(?: there)? (?:still )?left|anything (?:else )?left|(?:have|haven't) (?:i|we) (?:missed|(?:not )?(?:looked|seen|searched|checked))|how (?:am i|are we) doing|how did (?:i|we) do|(?:am i|are we) (?:carrying|holding)|my (?:inventory|pockets)|what do i have$",
    "get_progress",
  ),
  intent(
    "(?<about>time ?line|order of events|where (?:was|were) (?:everyone|everybody|they all|the suspects).*|who was where.*|(?:the|their|everyone's) alibis)",
    "review_notes",
  ),
  intent(
    "contradictions?|inconsisten\\w+|who(?:'s| is| has| has been)? (?:lying|lied)|(?:what|which|any|the) lies|doesn't add up|whose stor\\w+",
    "review_notes",
    { about: "lies" },
  ),
  intent("summary|sum(?:mari[sz]e| (?:it |things )?up)|where (?:do )?(?:we|things|i) stand", "review_notes", {
    about: "summary",
  }),
  intent("^who had (?:which|what) (?<about>.+)", "review_notes"),
  intent("(?:the )?(?:briefing|introduction|intro)(?: again)?$", "review_notes", { about: "the briefing" }),
  intent(
    "(?:(?:my|our|the) (?:notes|notebook|clues)|^(?:review |read |check )?(?:notes|notebook|clues))(?: (?:on|about|for|say about) (?<about>.+))?",
    "review_notes",
  ),
  intent(
    "what (?:do|have|did) (?:i|we) (?:know|learned|learnt|learn|found|find|got)(?: out)?(?: so far)?(?: (?:on|about) (?<about>.+))?|what (?:i|we)(?:'ve| have)? (?:know|found|learned|worked out|got so far)|evidence (?:do (?:i|we) have|so far)",
    "review_notes",
  ),
  intent(
    "what (?:did|has) (?!he\\b|she\\b|you\\b|it\\b)(?<about>.+?) (?:say|said|tell (?:me|us)|told (?:me|us))(?: again| so far| earlier| before)?$",
    "review_notes",
  ),
  intent("remind me (?:about|of|what) (?<about>.+?)(?: said)?$", "review_notes"),
  intent(
    "where (?:can|could|should|else can) (?:i|we) (?:search|look|go)|^(?:search|explore|(?:have a |take a )?look)(?: a?round| about| the room)?(?: here)?$|(?:what|which|list the) (?:places|rooms|locations)|what can (?:i|we) see",
    "search_location",
  ),
  intent(
    `(?:start|begin|play|resume|continue|carry on)(?: playing)?(?: with)?(?: ${MY}(?:new )?${A_CASE}| sealed case| something)?(?: now| then| tonight)?$(?<!(?:to|you|he|she|they|it) (?:start|begin|continue))|(?:to|let's) (?:start|begin|play)$|where (?:were|are) we|recap|catch me up|get started`,
    "start_case",
  ),
];

export function matchIntent(sentence: string): ToolCall | undefined {
  for (const [cue, tool, fixed] of INTENTS) {
    const match = cue.exec(sentence);
    if (match) return callOf(tool, { ...fixed, ...match.groups });
  }
  return undefined;
}
