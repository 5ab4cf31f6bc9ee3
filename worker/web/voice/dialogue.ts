/** The simulator's side of the conversation: what has been said, and what went over the wire. */

import { signal } from "@preact/signals";
import pLimit from "p-limit";
import type { ToolCall, ToolResult } from "../../base/tool-result.ts";
import { Conversation } from "../../language/conversation.ts";
import { DEFAULT_ROUTER } from "../../language/languages.ts";
import { keep, kept } from "../shared/kept.ts";
import { Refused } from "../shared/retry.ts";
import { openLine } from "./line.ts";
import { hush, listenOnce, speak } from "./speech.ts";

const MOST_TRACED = 40;

export const turns = signal<{ who: string; text: string }[]>([]);
export const trace = signal<{ number: number; direction: string; summary: string; text: string }[]>([]);
export const status = signal("");
export const aloud = signal(true);
export const game = signal(kept("voice-game") || undefined);
export const choices = signal(openingChoices());
let speakers: string[] = [];

function openingChoices(): Conversation["choices"] {
  return [
    { label: game.value ? "carry on" : "start a case", call: { tool: "start_case", arguments: {} } },
    { label: "what cases do you have", call: { tool: "list_cases", arguments: {} } },
  ];
}

const send = openLine((direction, summary, text) => {
  trace.value = [{ number: (trace.value[0]?.number ?? 0) + 1, direction, summary, text }, ...trace.value].slice(
    0,
    MOST_TRACED,
  );
});

function sayRetrying(): void {
  status.value = "The line dropped. Trying the same game again…";
}

const conversation = new Conversation(DEFAULT_ROUTER, (call) => send(call, sayRetrying), game.value);

function apologise(text: string): void {
  turns.value = [...turns.value, { who: "Companion", text }];
  if (aloud.value) void speak([{ text, voice: 0 }]);
}

function tell(result: ToolResult): void {
  speakers = [
    ...new Set([
      ...(result.suspects?.map(({ name }) => name) ?? speakers),
      ...(result.suspect ? [result.suspect] : []),
    ]),
  ];
  const { narration, said, suspect = "" } = result;
  const at = said ? narration.indexOf(said) : -1;
  turns.value = [...turns.value, { who: at < 0 ? "Companion" : suspect, text: narration }];
  if (!aloud.value) return;
  // The suspect's own words get the suspect's own voice.
  const pieces = at < 0 || !said ? [narration] : [narration.slice(0, at), said, narration.slice(at + said.length)];
  const voiced = pieces.map((text, index) => ({ text, voice: index === 1 ? 1 + speakers.indexOf(suspect) : 0 }));
  void speak(voiced.filter(({ text }) => /\p{L}/u.test(text)));
}

const inTurn = pLimit(1);

function takeTurn(words: string, reply: () => Promise<ToolResult>): void {
  void inTurn(async () => {
    hush();
    turns.value = [...turns.value, { who: "You", text: words }];
    status.value = "…";
    try {
      tell(await reply());
    } catch (error) {
      apologise(
        error instanceof Refused
          ? error.message
          : "I cannot reach the server, but your game is safe. Say that once more in a moment.",
      );
    }
    game.value = conversation.game;
    keep("voice-game", game.value ?? "");
    choices.value = conversation.choices.length > 0 ? conversation.choices : openingChoices();
    status.value = "";
  });
}

export const say = (sentence: string): void => takeTurn(sentence, () => conversation.say(sentence));
export const choose = (label: string, call: ToolCall): void => takeTurn(label, () => conversation.call(call));

export async function listen(): Promise<void> {
  hush();
  status.value = "Listening…";
  try {
    const heard = await listenOnce();
    if (heard) say(heard);
    else status.value = "Nothing was heard.";
  } catch {
    status.value = "The microphone is not available. Type instead.";
  }
}
