/** Sentences that mean the same whatever was said before. The first pattern to fit wins. */

import type { ToolCall } from "../../../base/tool-result.ts";
import type { Memory } from "../../memory.ts";
import { splitName } from "./accusations.ts";
import type { Dialect } from "./dialect.ts";
import { plain, plainWords } from "./plain.ts";

type Groups = Record<string, string | undefined>;
type Command = [pattern: RegExp, tool: string, fixed?: ToolCall["arguments"]];

const ASK = "(?:ask|question|quiz|grill|interrogate|interview|(?:talk|speak|chat) (?:to|with))";
const SHOW = "(?:show|present|hand|give|put|hold (?:out|up)|read)";
const NOTES = "(?:(?:my|the|our) )?(?:notes|notebook|clues)";
const A_CASE = "(?:(?:a|the|this|my|our) )?(?:case|game|mystery|night|story)";

const command = (pattern: string, tool: string, fixed?: ToolCall["arguments"]): Command => [
  new RegExp(`^(?:${pattern})$`),
  tool,
  fixed,
];

/** A named group becomes the argument of that name. */
const COMMANDS: Command[] = [
  command("(?:(?:my|the|use|with) )?(?:game )?code(?: is)?,? (?<game>(?:[a-z]+[ ,-]+){4,9}[a-z]+)", "start_case"),
  command(
    "(?:resume|continue|carry on|load|open)(?: with)? (?:my |the )?(?:game )?(?:code|game),? (?<game>(?:[a-z]+[ ,-]+){4,9}[a-z]+)",
    "start_case",
  ),
  command(
    "(?:(?:what(?:'s| is| was)|tell me|give me|say|repeat) )?(?:my |the |our )?(?:game )?code(?: again)?",
    "get_help",
    { about: "code" },
  ),
  command(
    "help(?: me)?|what (?:else )?can (?:i|we|you) (?:do|say)(?: now| here)?|how (?:do (?:i|we)|to) play|what are the rules|how does (?:this|it) work",
    "get_help",
  ),
  command(
    "(?:help (?:me )?(?:with|on|about)|how do (?:i|we)|how does|explain) (?!what happened|the ending|it$)(?<about>.+)",
    "get_help",
  ),
  command(
    "(?:(?:give|get|have|need|want|take) (?:me |us )?)?(?:a |another )?(?:little |small )?(?:hint|clue|nudge)|(?:i'm|i am|we're|we are) stuck|what (?:should|do) (?:i|we) do(?: next| now)?|what (?:next|now)|any hints?",
    "get_hint",
  ),
  command(
    "(?:just )?tell me (?:exactly )?what to do(?: next)?|(?:give me )?the (?:strongest|biggest) hint",
    "get_hint",
    { level: 3 },
  ),
  command("save(?: (?:my|the|our))?(?: game| progress| place)?|link my account", "save_progress"),
  command("(?:(?:what(?:'s| is)|tell me|show(?: me)?) )?(?:my|our) (?:record|best score)", "get_record"),
  command("(?:erase|delete|wipe) (?:all )?(?:my|our) (?:data|games?|progress)|forget me", "erase_my_data"),
  command("(?:i |we )?(?:give up|surrender)|(?:just )?tell me (?:who did it|the answer)", "give_up"),
  command(
    `(?:start|begin|play|try)(?: it| all| ${A_CASE})? (?:again|over|afresh)|restart(?: ${A_CASE})?|(?:start |play )?(?:a )?new (?:game|night)`,
    "restart_case",
  ),
  command(`re-?open(?: it| ${A_CASE})?|keep (?:looking|investigating)`, "reopen_case"),
  command(
    "(?:withdraw|retract|cancel|drop)(?: it| that| (?:my |the |that )?accusation)?|(?:i )?take (?:it|that) back",
    "withdraw_accusation",
  ),
  command(
    "(?:(?:hear|tell me|read(?: me)?|play|explain|what's|what is) )?(?:the )?(?:ending|solution|truth)|(?:tell me |explain )?what (?:really |actually )?happened|explain it|who (?:did|was) it",
    "hear_ending",
  ),
  command(
    "(?:(?:list|show(?: me)?|name|what are) )?(?:the |your |all the )?(?:cases|mysteries|games)|(?:what|which) (?:other )?(?:cases|mysteries|games|stories)\\b.*|what can (?:i|we) play|(?:choose|pick|play|try) (?:another|a different) (?:case|mystery|one)",
    "list_cases",
  ),
  command(
    "(?:(?:list|show(?: me)?|name|tell me|who are|what are) )?(?:the |our |my )?suspects(?: again)?|who(?:'s| is) (?:here|there)|who can (?:i|we) (?:ask|question|(?:talk|speak) to)",
    "list_suspects",
  ),
  command(
    "(?:(?:list|show(?: me)?|tell me|hear|what are) )?(?:the |my |our )?(?:accusation |possible )?(?:options|choices|possibilities)|who can (?:i|we) accuse",
    "get_accusation_options",
  ),
  command("(?:(?:list|show(?: me)?|tell me|what are) )?(?:the )?(?:possible )?methods", "get_accusation_options", {
    part: 2,
  }),
  command("(?:(?:list|show(?: me)?|tell me|what are) )?(?:the )?(?:possible )?motives", "get_accusation_options", {
    part: 3,
  }),
  command(
    "how many (?:questions|accusations|guesses)\\b.*|(?:(?:what(?:'s| is)|check|show(?: me)?) )?(?:my |our |the )?(?:progress|score|status)|what(?:'s| is) left(?: to \\w+)?|how (?:am i|are we) doing",
    "get_progress",
  ),
  command(
    `(?:(?:review|read|check|show|open|go (?:over|through)|look at|what's in)(?: me| out)? )?${NOTES}(?: (?:on|about|for) (?<about>.+))?`,
    "review_notes",
  ),
  command(
    "what (?:do|have) (?:i|we) (?:know|learned|learnt|found|got)(?: out)?(?: so far)?(?: (?:on|about) (?<about>.+))?",
    "review_notes",
  ),
  command(
    "what (?:did|has) (?<about>.+?) (?:say|said|tell (?:me|us)|told (?:me|us))(?: again| so far)?",
    "review_notes",
  ),
  command("remind me (?:about|of|what) (?<about>.+?)(?: said)?", "review_notes"),
  command("(?:(?:read|repeat|hear|tell)(?: me)? )?the (?:briefing|introduction)(?: again)?", "review_notes", {
    about: "the briefing",
  }),
  command(
    `(?:start|begin|play|resume|continue|carry on)(?: playing)?(?: with)?(?: ${A_CASE})?|where (?:were|are) we|(?:give me a )?recap`,
    "start_case",
  ),
  command("play (?<item>.+) (?:to|for) (?<suspect>.+)", "present_evidence"),
  command("(?:start|begin|play|resume|switch to)(?: playing)? (?<case>.+)", "start_case"),
  command(
    "where can (?:i|we) (?:search|look|go)|(?:search|look)(?: around| about| the room)?|(?:what|which) places\\b.*|list the places",
    "search_location",
  ),
  command(
    `(?:confront|challenge|face|present|hit) (?<suspect>.+?) (?:with|about|over) (?<item>.+)`,
    "present_evidence",
  ),
  command("(?:confront|challenge) (?<suspect>.+)", "present_evidence"),
  command(`${SHOW} (?<suspect>him|her|them) (?!\\w+ to )(?<item>.+)`, "present_evidence"),
  command(`${SHOW} (?!me |us )(?<item>.+) (?:to|in front of) (?<suspect>.+)`, "present_evidence"),
  command(
    "tell (?!me |us )(?<suspect>.+?) (?:about )?(?<item>what .+|that .+|the .+|(?<=about ).+)",
    "present_evidence",
  ),
  command(
    "show (?!me |us )(?<suspect>(?:(?:the|mr|mrs|ms|miss|doctor|dr) )?.+?(?<!\\b(?:the|mr|mrs|ms|miss|dr))) (?<item>(?:the|a|an|his|her|their|this|that|what|\\S+'s)\\b.*)",
    "present_evidence",
  ),
  command(
    `(?:ask|enquire|inquire) (?:about (?<topic>.+)|(?<rest>(?:where|what|which|why|when|who|how|if|whether)\\b.*))`,
    "question_suspect",
  ),
  command(
    `${ASK} (?<suspect>.+?),? (?:(?:about|regarding|concerning|on|for) (?<topic>.+)|(?<rest>(?:where|what|which|why|when|how|if|whether|is|was|were|did|does|to|the same|who (?!owns))\\b.*))`,
    "question_suspect",
  ),
  command(`${ASK}(?: (?<suspect>[^,]+)(?:, (?<topic>.+))?)?`, "question_suspect"),
  command(
    "what does (?<suspect>.+?) (?:know|think|say|have to say|make) (?:about|of) (?<topic>.+)",
    "question_suspect",
  ),
  command(
    "(?:enter|type(?: in)?|key in|punch in|try|dial|press|(?:the )?code is)(?: the)?(?: code| number)?,? (?<code>(?:(?:\\d+|zero|oh|nought|one|two|three|four|five|six|seven|eight|nine|double|triple|ten|eleven|twelve|\\w+teen|\\w+ty)\\b[ ,-]*)+)(?:(?:on|into) the \\w+)?",
    "enter_code",
  ),
  command("(?:enter|type(?: in)?|key in) (?:a|the) code", "enter_code"),
  command(
    "(?:what (?:am i|are we) (?:carrying|holding)|(?:check |show )?(?:my )?inventory|what do i have)",
    "get_progress",
  ),
  command(
    "(?:unlock|open|rub|shade|hook|pull|get|pry|poke|fish in|knock down|reach) (?<target>.+) (?:with|using) (?<item>.+)",
    "use_item",
  ),
  command(
    "(?:use|try|rub|put|lower|insert|dangle|poke|push|stick|hook) (?<item>.+?) (?:on|with|in|into|through|down|over|across|to (?:open|unlock|reach|get|hook|fish in|knock down)) (?<target>.+)",
    "use_item",
  ),
  command("(?:take|grab|pocket|collect) (?!a look|a \\w+ look|another)(?<item>.+)", "take_item"),
  command(
    "(?:search|explore|rummage(?: through| in)?|(?:go|head|walk) (?:back )?(?:to|into|through)|(?:(?:(?:have|take) a (?:\\w+ )?)?look|check|poke) (?:a?round|in|behind|through)|visit) (?<place>.+)",
    "search_location",
  ),
  command("what(?:'s| is) (?:in|on|behind|at) (?<place>.+)", "search_location"),
  command(
    "(?:examine|inspect|study|read|check(?: out)?|open|smell|sniff|investigate|describe|pick up|watch|view|listen to|hear|follow|trace|unlock|lift|move|pull|turn over|touch|feel|taste|test|try|use|peer (?:at|into|through|down)|climb(?: on| onto| up)?|steam|warm|thaw|press|push|get|fetch|hold|ring|call|dial|look for|find|unfold|unwrap|empty|show (?:me|us)|(?:(?:take|have) (?:a|another) (?:\\w+ )?)?look (?:\\w+ )?(?:at|under|over|inside)|re-?examine) (?<item>.+)",
    "examine_evidence",
  ),
  command("examine|inspect", "examine_evidence"),
];

const FOR_THE_LISTENER = new Set(["question_suspect", "present_evidence"]);

export function matchCommand(sentence: string, memory: Memory, dialect: Dialect): ToolCall | undefined {
  const claimed = dialect.claim?.(sentence);
  if (claimed) return claimed;
  for (const [pattern, tool, fixed] of COMMANDS) {
    const match = pattern.exec(sentence);
    if (!match) continue;
    // "Play the recording" starts no case, if a recording has been found.
    const thing = tool === "start_case" && sentence.startsWith("play ") && match.groups?.case;
    if (
      thing &&
      plainWords(memory.things).includes(thing.replace(/.* /, "")) &&
      !memory.titles.map(plain).includes(thing)
    ) {
      return { tool: "examine_evidence", arguments: { item: thing } };
    }
    const [listener, evidence] = (thing && splitName(thing, memory)) || [];
    if (listener && evidence) return { tool: "present_evidence", arguments: { suspect: listener, item: evidence } };
    const { rest, ...groups }: Groups = match.groups ?? {};
    const spoken = { ...groups, topic: groups.topic ?? rest };
    const heard = Object.entries(spoken).filter((entry): entry is [string, string] => entry[1] !== undefined);
    const implied =
      FOR_THE_LISTENER.has(tool) && heard.length > 0 && memory.listener ? { suspect: memory.listener } : undefined;
    const call = dialect.adjust({ tool, arguments: { ...implied, ...fixed, ...Object.fromEntries(heard) } }, sentence);
    if (call) return call;
  }
  return undefined;
}
