/** Sentences with no verb of the game's: words said straight to a suspect, follow-ups, and bare names. */

import type { ToolCall } from "../../../base/tool-result.ts";
import { callOf } from "../../calls.ts";
import type { Aside, Memory, Routed } from "../../memory.ts";
import type { Dialect } from "./dialect.ts";
import { matchIntent } from "./intents.ts";
import { namesAnything, namesOneOf, peopleIn, titleIn } from "./names.ts";
import { plainWords, wordCount } from "./plain.ts";

/** The shape of something to try, whatever its verb: "sit down", "wear the hat", "roll it over". */
const ORDER =
  /^(?!(?:the|it|its|it's|this|that|i|we|he|she|they|you|there)\b)(?!.*\b(?:is|was|are|were)\b)\w+(?: \w+)? (?:the|a|an|some|my|his|her|it|them|up|down|out|over|on|in|at|to|for|twice|again|around)\b/;
const LONGEST_ORDER = 9;

const QUESTION =
  /(?:^|, )(?:where|what|why|when|who|whom|whose|which|how|did|do|does|were|was|is|are|have|has|had|could|would|any|anything|tell (?:me|us)|i wonder)\b/;
const SECOND_PERSON = /\b(?:(?<!(?:can|could|will|thank) )you|you're|you've|your|yours|yourself)\b/;
const WHEREABOUTS = /\b(?:where (?:was|were|did) |(?:which|what) \w+ was )/;

export const isInterview = ({ last }: Memory): boolean =>
  /^(?:question_suspect|present_evidence)$/.test(last?.call.tool ?? "");
const ask = (suspect: string | undefined, topic?: string): ToolCall => callOf("question_suspect", { suspect, topic });

/** "Cook, where were you?" and "where were you, cook?". */
export function matchAddress(sentence: string, memory: Memory): ToolCall | undefined {
  for (const { start, end, text } of peopleIn(sentence, memory)) {
    const [before, after] = [sentence.slice(0, start), sentence.slice(end)];
    const rest = `${before.replace(/,? $/, "")}${before ? after : after.replace(/^[ ,]+/, "")}`;
    const isSetOff = (before === "" || before.endsWith(", ")) && (after === "" || after.startsWith(","));
    const isSpokenTo = SECOND_PERSON.test(rest) || /^(?:hello|hi|good \w+|confess)\b/.test(rest);
    const isGreeted = after === "" && /^(?:hello|hi|good \w+) $/.test(before);
    const isAtAnEnd =
      !text.startsWith("the ") &&
      (before === ""
        ? /^ (?:wh|how|\w+ you\b|you\b|tell (?:me|us))/.test(after)
        : after === "" && /\b(?:you|it|him|tonight|night) $/.test(before) && isSpokenTo);
    const isOpening = before === "" && wordCount(rest) > 2 && !/^(?:because|by|with|for|in|the \w+,|it was)/.test(rest);
    if (rest && ((isSetOff && (isSpokenTo || isOpening || QUESTION.test(rest))) || isAtAnEnd || isGreeted))
      return ask(text, rest);
  }
  return undefined;
}

/** In an interview, "you" is the suspect. */
export function matchSecondPerson(sentence: string, memory: Memory): ToolCall | undefined {
  const isToTheGame =
    /\b(?:(?:want|like|need) you to|got for (?:me|us)|do you have (?:any )?(?:other |more )?(?:cases|mysteries)|your games)\b/.test(
      sentence,
    ) ||
    (/\b(?:my|our|hints?|notes|i've|i have)\b/.test(sentence) && matchIntent(sentence) !== undefined);
  return memory.listener &&
    (SECOND_PERSON.test(sentence) ||
      /^(?:hello|hi|confess|liar|admit it|stop lying|tell (?:me )?the truth|come clean)\b/.test(sentence)) &&
    !isToTheGame
    ? ask(memory.listener, sentence)
    : undefined;
}

/** A question about somebody, put to that somebody. */
function matchAboutPerson(sentence: string, memory: Memory): ToolCall | undefined {
  const clause = sentence.split(", ").at(-1) ?? "";
  const [named] = peopleIn(clause, memory);
  const who = named?.text ?? /\b(?:s?he)\b(?! (?:found|killed|die|murdered))/.exec(clause)?.[0];
  const lead = who && clause.slice(0, clause.indexOf(who, clause.search(WHEREABOUTS)));
  if (
    lead &&
    new RegExp(`${WHEREABOUTS.source}$`).test(lead) &&
    (named || (isInterview(memory) && !/\b(?:s?he) \w+ing\b/.test(clause))) &&
    !(named && isInterview(memory) && memory.listener && !lead.startsWith("where was"))
  )
    return ask(who, "alibi");
  const [, asked, topic] =
    /\bwhat (?:does|did) (.+?) (?:know|think|say|have to say|make) (?:about|of) (.+)/.exec(sentence) ?? [];
  if (asked && !/^(?:it|that|this)$/.test(asked) && !namesOneOf(asked, memory.things)) return ask(asked, topic);
  return named &&
    !isInterview(memory) &&
    /^(?:did|does|what (?:did|does|was)|why (?:did|is|was)|is|has|when did) $/.test(clause.slice(0, named.start))
    ? ask(named.text, clause)
    : undefined;
}

/** The same thing again, with another name: "and the vicar?", "what about the key?". */
function matchFollowUp(name: string, memory: Memory): ToolCall | undefined {
  const { call, result } = memory.last ?? {};
  const isPerson = peopleIn(name, memory)[0]?.text === name;
  if (isInterview(memory) && memory.listener && !isPerson) {
    return call?.tool === "present_evidence" && result?.ok && namesOneOf(name, memory.things)
      ? callOf(call.tool, { suspect: memory.listener, item: name })
      : ask(memory.listener, name);
  }
  return isInterview(memory) && isPerson
    ? ask(memory.listener, name)
    : (matchName(name, memory) ?? callOf("examine_evidence", { item: name }));
}

/** What a name by itself asks for: to talk to a person, to search a place, or to look at a thing. */
function matchName(sentence: string, memory: Memory): ToolCall | undefined {
  const [person] = peopleIn(sentence, memory);
  if (person && wordCount(sentence) <= wordCount(person.text) + 1 && !namesOneOf(sentence, memory.things))
    return ask(person.text);
  if (namesOneOf(sentence, memory.things)) return callOf("examine_evidence", { item: sentence });
  return namesOneOf(sentence, memory.places) ? callOf("search_location", { place: sentence }) : undefined;
}

export function matchTalk(sentence: string, whole: string, memory: Memory, dialect: Dialect): Routed {
  const title = titleIn(sentence, memory);
  if (title && wordCount(sentence) <= wordCount(title) + 3) return callOf("start_case", { case: title });
  const followUp = /^(?:what|how) about (.+)$/.exec(sentence)?.[1] ?? /^(.+) (?:too|as well)$/.exec(sentence)?.[1];
  if (followUp) return matchFollowUp(followUp, memory);
  const aboutPerson = matchAboutPerson(sentence, memory);
  if (aboutPerson) return aboutPerson;

  const isQuestion = QUESTION.test(sentence);
  const isShort = wordCount(sentence) <= 4;
  const isOnATopic = namesOneOf(sentence, memory.topics) && !namesAnything(sentence, memory);
  const isRemark =
    isOnATopic || (!isShort && peopleIn(sentence, memory).length === 0 && /\b(?:s?he|him|her)\b/.test(sentence));
  if (isInterview(memory) && memory.listener && (isQuestion || isRemark))
    return ask(memory.listener, sentence.replace(/^tell (?:me|us)(?: more)? about /, ""));
  const place = /^what(?:'s| is) (?:in|on|behind|at|under|inside) (.+)/.exec(sentence)?.[1];
  if (place) return callOf("search_location", { place });
  const named = (isQuestion || isShort) && matchName(sentence, memory);
  if (named) return named;

  const isOrder = memory.kind && wordCount(sentence) <= LONGEST_ORDER && ORDER.test(sentence);
  const tried = { ...callOf("examine_evidence", { item: sentence }), isGuess: true as const };
  if (isInterview(memory) && memory.listener && wordCount(sentence) > 1)
    return isOrder ? { ...tried, orElse: ask(memory.listener, sentence) } : ask(memory.listener, sentence);
  const [person] = peopleIn(sentence, memory);
  const name =
    person && memory.people.find((each) => plainWords([each]).includes(plainWords([person.text]).at(-1) ?? ""));
  if (person) return checking(`talk to ${name}`, ask(person.text));
  // The server knows names that the router does not, and has a reply for things that are only tried.
  const isTried =
    whole !== sentence && /\b(?:(?:can|could|may|shall) (?:i|we)|let's|(?:i|we)(?:'d like| want) to)\b/.test(whole);
  const mayBeName =
    wordCount(sentence) === 1 || (isShort && /^(?:the|his|her|that) (?!.*\b(?:is|was|are)\b)/.test(sentence));
  if (memory.kind && (isTried || mayBeName || isQuestion || isOnATopic)) return tried;
  const byName = matchName(sentence, memory);
  if (dialect.lastResort) return isOrder || byName ? dialect.lastResort(sentence) : undefined;
  return byName ?? (isOrder ? tried : undefined);
}

export const checking = (label: string, call: ToolCall): Aside => ({
  say: `I am not sure what you would like to do. Do you want to ${label}?`,
  choices: [{ label, call }],
});
