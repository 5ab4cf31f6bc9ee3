/** The simulator's side of the conversation: what has been said, and what went over the wire. */

import { signal } from "@preact/signals";
import pLimit from "p-limit";
import type { ToolCall, ToolResult } from "../../base/tool-result.ts";
import { Conversation } from "../../language/conversation.ts";
import { DEFAULT_ROUTER } from "../../language/languages.ts";
import { quoteIn } from "../../language/memory.ts";
import { keep, kept } from "../shared/kept.ts";
import { Refused } from "../shared/retry.ts";
import { openLine } from "./line.ts";
import { hush, listenOnce, speak } from "./speech.ts";

const MOST_TRACED = 40;

export const turns = signal<{ who: string; text: string; aside?: string }[]>([]);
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

function answer(who: string, text: string, aside?: string, voice = 0): void {
  turns.value = [...turns.value, { who, text, aside }];
  if (aloud.value) void speak(text, voice);
}

function tell(result: ToolResult): void {
  speakers = [
    ...new Set([
      ...(result.suspects?.map(({ name }) => name) ?? speakers),
      ...(result.suspect ? [result.suspect] : []),
    ]),
  ];
  const quote = quoteIn(result);
  const more = result.more ? "Say “go on” for more." : undefined;
  const speaker = result.said ? result.suspect : undefined;
  const aside = quote && (speaker || result.description) ? result.speech : quote && more;
  answer(speaker ?? "Companion", quote ?? result.speech, aside, speaker ? 1 + speakers.indexOf(speaker) : 0);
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
      answer(
        "Companion",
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
