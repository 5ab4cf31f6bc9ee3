/** From a whole sentence to a tool call, with no language model. What it does not understand, it leaves alone. */

import type { ToolCall } from "../../../base/tool-result.ts";
import type { Memory, Routed } from "../../memory.ts";
import { matchAccusation, matchAmendment, splitName } from "./accusations.ts";
import { matchCommand } from "./commands.ts";
import type { Dialect } from "./dialect.ts";
import { plain } from "./plain.ts";

const LONGEST_SENTENCE = 400;
const PREAMBLE =
  /^(?:(?:alexa|hey|ok(?:ay)?|all ?right|right|well|so|now|then|and|um+|uh+|er+|hmm+|oh|please|actually|maybe|next(?= ?,)|first(?= ?,)|let's|lets|let me|let us|(?:can|could|shall|should|may|will|would) (?:i|we|you)|(?:i|we)(?:'d| would) like to|(?:i|we) (?:want|need|wish) to|(?:i|we)(?:'ll| will| should| think| reckon| believe| say)(?: that)?|i (?=need|want)|go ahead and|go and|try to)(?:[ ,]+|(?<= )))+(?=\S)/;

const YES =
  /^(?:(?:yes|yeah|yep|yup|sure|ok(?:ay)?|correct|right|confirm(?:ed)?|absolutely|definitely|do it|go ahead|that's (?:right|it|correct)|i'm sure|i am sure|i do|i did|make it|please)[ ,]*)+$/;
const NO =
  /^(?:(?:no|nope|nah|wait|stop|not yet|hold on|hang on|never mind|don't|that's wrong|that's not right|thanks|thank you)[ ,]*)+$/;
const MORE =
  /^(?:go on|(?:tell me |read )?more|next(?: part)?|continue|carry on|keep (?:going|reading)|and then|what else|the rest)$/;
const AGAIN =
  /^(?:(?:say|read|repeat) (?:that|it)(?: again)?|repeat|again|pardon(?: me)?|sorry|what|come again|what was that|what did you say|once more|one more time)$/;
const STRONGER =
  /^(?:(?:give me|need|want|have) )?(?:an? )?(?:even )?(?:stronger|bigger|better|clearer)(?: hint| one)?$|^be more specific$/;
const ORDINAL =
  /^(?:the |number |option )?(?<place>first|second|third|fourth|fifth|last|one|two|three|four|five|[1-5])(?: one| option| choice)?$/;
const PLACES = ["first one 1", "second two 2", "third three 3", "fourth four 4", "fifth five 5"];
const QUESTION = /^(?:where|what|why|when|who|how|did|do|does|were|was|is|are|have|had|tell (?:me|us))\b/;

function tidy(sentence: string): string {
  return plain(sentence)
    .replace(/\b(mr|mrs|ms|dr)\./g, "$1")
    .replace(/[.!?;:"“”…]+/g, ",")
    .replace(/\s*,[\s,]*/g, ", ")
    .replace(/\s+/g, " ")
    .replace(/^[ ,]+|[ ,]+$/g, "")
    .replace(/,? (?:please|for me)$/, "");
}

/** Answers the question that the last reply asked. */
function fill({ last }: Memory, words: string): ToolCall | undefined {
  const slot = last?.result.asking;
  if (!last || !slot || slot === "confirmed" || last.result.refusal === "bad_input") return undefined;
  const { part: _, confirmed: __, read_back: ___, ...kept } = last.call.arguments;
  return { tool: last.call.tool, arguments: { ...(last.result.ok ? {} : kept), [slot]: words } };
}

/** Short replies, which mean something only after the last result. */
function reply(sentence: string, memory: Memory): Routed {
  if (!memory.last) return undefined;
  const { call, result } = memory.last;
  const { asking, choice_calls: choices = [], more } = result;
  const nextPart = more
    ? { tool: call.tool, arguments: { ...call.arguments, part: Number(call.arguments.part ?? 1) + 1 } }
    : undefined;
  if (YES.test(sentence)) {
    if (asking === "confirmed")
      return {
        tool: call.tool,
        arguments: { confirmed: true, ...(result.read_back && { read_back: result.read_back }) },
      };
    return asking && choices.length === 1 ? choices[0] : nextPart;
  }
  if (NO.test(sentence))
    return asking === "confirmed" || (asking && call.tool === "accuse")
      ? { tool: "withdraw_accusation", arguments: {} }
      : undefined;
  if (MORE.test(sentence)) return nextPart;
  if (AGAIN.test(sentence)) return "repeat";
  if (STRONGER.test(sentence) || (call.tool === "get_hint" && /^(?:give me )?another(?: hint| one)?$/.test(sentence))) {
    return { tool: "get_hint", arguments: { level: Math.min(3, (result.level ?? 1) + 1) } };
  }
  const place = ORDINAL.exec(sentence)?.groups?.place;
  if (!place) return undefined;
  return place === "last" ? choices.at(-1) : choices[PLACES.findIndex((each) => each.split(" ").includes(place))];
}

/** "Cook, where were you?", "where was the cook?", and "what about the key?" after a question. */
function converse(sentence: string, memory: Memory): ToolCall | undefined {
  const ask = (suspect: string, topic: string): ToolCall => ({
    tool: "question_suspect",
    arguments: { suspect, topic },
  });
  const [name, rest] = splitName(sentence, memory) ?? [];
  if (name && rest && (/^(?:wh|how|\w+ you\b|tell (?:me|us))/.test(rest) || sentence.startsWith(`${name},`)))
    return ask(name, rest);
  const absent = splitName(sentence.replace(/^where was /, ""), memory);
  if (absent && sentence.startsWith("where was ")) return ask(absent[0], "alibi");
  const followUp = /^(?:what|how) about (.+)$/.exec(sentence)?.[1];
  const tool = memory.last?.call.tool;
  if (followUp && tool === "examine_evidence") return { tool, arguments: { item: followUp } };
  if (followUp && tool === "search_location") return { tool, arguments: { place: followUp } };
  const talking = tool === "question_suspect" || tool === "present_evidence";
  const addressed =
    followUp || (QUESTION.test(sentence) && /\b(?:were you|did you|do you|have you|your)\b/.test(sentence));
  return talking && addressed && memory.listener ? ask(memory.listener, followUp ?? sentence) : undefined;
}

export function route(spoken: string, memory: Memory, dialect: Dialect): Routed {
  if (spoken.length > LONGEST_SENTENCE) return undefined;
  const whole = tidy(spoken);
  const sentence = whole.replace(PREAMBLE, "");

  const short = reply(whole, memory) ?? reply(sentence, memory);
  if (short || !sentence || YES.test(sentence) || NO.test(sentence)) return short;

  const { call, result } = memory.last ?? {};
  const accusing = call?.tool === "accuse" && result?.asking !== undefined;
  const corrected = sentence.replace(/^(?:(?:no|wait|sorry|i mean|make that)[ ,]+)+/, "").replace(PREAMBLE, "");
  const offered = result?.choice_calls?.find((_, at) => tidy(result.choices?.[at] ?? "") === corrected);
  if (offered && result?.asking !== "confirmed") return offered;
  // While a method or a motive is being asked for, "it was the poison" answers that question.
  const explaining =
    accusing &&
    /^(?:method|motive)$/.test(result.asking ?? "") &&
    !/^(?:i )?accuse|^(?:change )?the (?:method|motive|culprit)/.test(corrected);
  return (
    // Of "pull the cork and examine the jar", the look is what was asked for.
    matchCommand(
      corrected.replace(/^(?!ask |search |examine |look ).+ and (?=examine |look at )/, ""),
      memory,
      dialect,
    ) ??
    (explaining ? undefined : matchAccusation(corrected, memory)) ??
    (MORE.test(corrected) || ORDINAL.test(corrected) ? undefined : fill(memory, corrected)) ??
    (accusing ? matchAmendment(corrected, memory) : converse(corrected, memory))
  );
}
