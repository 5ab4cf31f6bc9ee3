/** The simulator's side of the conversation: what has been said, and what went over the wire. */

import { signal } from "@preact/signals";
import pLimit from "p-limit";
import type { ToolCall, ToolResult } from "../../base/tool-result.ts";
import { Conversation } from "../../language/conversation.ts";
import { DEFAULT_ROUTER } from "../../language/languages.ts";
import { currentGame, forgetGame, keyFor, nameIn, rememberGame } from "../shared/games.ts";
import { keep, keptJson, keptSwitch } from "../shared/kept.ts";
import { namesIn } from "../shared/names.ts";
import { send as sendFromPage } from "../shared/play-route.ts";
import { Refused } from "../shared/retry.ts";
import { hush, listenOnce, speak, speakReply } from "../shared/speech.ts";
import { openLine } from "./line.ts";

const MOST_TRACED = 40;

const MOST_KEPT = 200;

type Turn = { who: string; text: string };

export const game = signal(currentGame());
export const turns = signal<Turn[]>((game.value && keptJson(nameIn(game.value, "transcript"))) || []);
export const trace = signal<{ number: number; direction: string; summary: string; text: string }[]>([]);
export const status = signal("");
export const aloud = keptSwitch("voice-aloud", true);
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

/** The key never goes over /mcp. A yes that is said in the browser that holds it is sent again as the page sends one. */
async function sendCall(call: ToolCall): Promise<ToolResult> {
  const result = await send(call, sayRetrying);
  if (result.refusal !== "confirm_on_screen") return result;
  const asked = { ...call, game: result.game };
  return (await sendFromPage(asked, keyFor(result.game), sayRetrying)).result ?? result;
}

const conversation = new Conversation(DEFAULT_ROUTER, sendCall, game.value);

/** The page may have moved this browser's game on, or begun another, since the last sentence. */
async function catchUp(): Promise<void> {
  const current = currentGame();
  const view = current && (await sendFromPage({ game: current }, undefined, sayRetrying)).state?.view;
  conversation.learn({ game: current, ...(view && namesIn(view)) });
  if (view) speakers = view.suspects.map(({ name }) => name);
}

let isBehind = true;
addEventListener("storage", () => {
  isBehind = true;
});

function remember(before: string | undefined): void {
  game.value = conversation.game;
  if (before && !game.value) forgetGame(before);
  if (!game.value) return;
  if (game.value !== before) rememberGame(game.value, true);
  keep(nameIn(game.value, "transcript"), JSON.stringify(turns.value.slice(-MOST_KEPT)));
}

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
  turns.value = [...turns.value, { who: said && narration.includes(said) ? suspect : "Companion", text: narration }];
  if (aloud.value) speakReply(result, speakers);
}

const inTurn = pLimit(1);

function takeTurn(words: string, reply: () => Promise<ToolResult>): void {
  void inTurn(async () => {
    hush();
    turns.value = [...turns.value, { who: "You", text: words }];
    status.value = "…";
    const before = currentGame();
    try {
      if (isBehind) await catchUp();
      isBehind = false;
      tell(await reply());
    } catch (error) {
      apologise(
        error instanceof Refused
          ? error.message
          : "I cannot reach the server, but your game is safe. Say that once more in a moment.",
      );
    }
    remember(before);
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
