// Plays in Japanese by typed sentences, and scores a table of them.
import { readFileSync } from "node:fs";
import { Conversation } from "../../worker/language/conversation.ts";
import { japaneseRouter } from "../../worker/language/ja/index.ts";
import { library } from "./library.js";

export const original = library.find(({ translations }) => translations?.some(({ frame }) => frame.language === "ja"));
export const japanese = original.translations.find(({ frame }) => frame.language === "ja");

/** The same case as a hasty author would write it, with one alias for each entry. */
export function withOneAlias(story) {
  const cut = (key, value) => (key === "called" ? value.slice(0, 1) : value);
  const frame = { ...JSON.parse(JSON.stringify(story.frame, cut)), attempts: story.frame.attempts };
  // A script is kept for each variant, so the variants must be new too.
  return { ...story, frame, variants: structuredClone(story.variants), revision: `${story.revision}-few` };
}

/** `calls` holds each call that a sentence has made. */
export async function talkingTo(server, id) {
  const calls = [];
  const talk = new Conversation(japaneseRouter, (call) => {
    calls.push(call);
    return server.callTool(call.tool, call.arguments);
  });
  await talk.call({ tool: "start_case", arguments: { case: id, language: "ja" } });
  return { talk, calls };
}

/** What a sentence came to: "?" if nothing was done, and "chat" for a free reply in the story. */
function outcomeOf({ tool } = {}, result) {
  const staged = Object.values(result.staged ?? {}).filter(Boolean);
  if (!result.ok && result.refusal === "missing" && result.suspect_id) return `talk ${result.suspect_id}`;
  if (!tool || (!result.ok && !(tool === "accuse" && result.refusal === "missing"))) return "?";
  if (tool === "accuse") return ["accuse", ...staged].join(" ");
  if (result.suspect_id) {
    const subject = result.topic ?? result.item;
    return subject ? `${result.suspect_id} ${subject}` : "chat";
  }
  if (!/^(?:search|examine|question)_/.test(tool)) return tool;
  return result.location ?? result.item ?? (result.places_to_search ? "places" : "chat");
}

/** Each row is tried after every place has been searched. It is right, missed (at no cost), or silently wrong. */
export async function scoreSentences(server, story, file) {
  const rows = readFileSync(file, "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"))
    .slice(1);
  const scored = [];
  for (const [want, sentence, before] of rows.map((row) => row.split("\t"))) {
    const { talk, calls } = await talkingTo(server, story.frame.id);
    for (const { id } of story.frame.places) await talk.call({ tool: "search_location", arguments: { place: id } });
    if (before) await talk.say(before);
    calls.length = 0;
    const result = await talk.say(sentence);
    const heard = outcomeOf(calls.at(-1), result);
    const isMissed = /^(?:\?|chat|talk .*)$/.test(heard) || (heard.startsWith("accuse") && want.startsWith(heard));
    const verdict = want.split("|").includes(heard) ? "right" : isMissed ? "missed" : "wrong";
    scored.push({
      sentence,
      want,
      heard,
      verdict,
      sent: calls.at(-1)?.arguments,
      said: result.said ?? result.description,
    });
  }
  return scored;
}
