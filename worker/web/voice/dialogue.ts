/** The simulator's side of the conversation: what has been said, and what went over the wire. */

import { signal } from "@preact/signals";
import pLimit from "p-limit";
import type { ToolCall, ToolResult } from "../../base/tool-result.ts";
import { Conversation } from "../../language/conversation.ts";
import { currentGame, forgetGame, keyFor, nameIn, rememberGame } from "../shared/games.ts";
import { loadLanguage, pageRouter } from "../shared/grammars.ts";
import { keep, keptJson, keptSwitch } from "../shared/kept.ts";
import { namesIn } from "../shared/names.ts";
import { send as sendFromPage } from "../shared/play-route.ts";
import { OFFERED_LANGUAGES, OPERATORS_LANGUAGE, preferredLanguage } from "../shared/preference.ts";
import { Refused } from "../shared/retry.ts";
import { hush, listenOnce, speak, speakReply } from "../shared/speech.ts";
import { pageLanguage, pageWords, showIn } from "../shared/words.ts";
import { openLine } from "./line.ts";

const MOST_TRACED = 40;

const MOST_KEPT = 200;

/** `who` is a suspect's name, or one of these two, which are kept the same in every language. */
type Turn = { who: string; text: string };
export const YOU = "You";
export const COMPANION = "Companion";

export const game = signal(currentGame());
export const turns = signal<Turn[]>((game.value && keptJson(nameIn(game.value, "transcript"))) || []);
export const trace = signal<{ number: number; direction: string; summary: string; text: string }[]>([]);
export const status = signal("");
export const aloud = keptSwitch("voice-aloud", true);
export const choices = signal<Conversation["choices"]>([]);
let speakers: string[] = [];

function openingChoices(): Conversation["choices"] {
  return [
    {
      label: game.value ? pageWords("simulator.carryOn") : pageWords("simulator.start"),
      call: { tool: "start_case", arguments: {} },
    },
    { label: pageWords("simulator.listCases"), call: { tool: "list_cases", arguments: {} } },
  ];
}

const send = openLine((direction, summary, text) => {
  trace.value = [{ number: (trace.value[0]?.number ?? 0) + 1, direction, summary, text }, ...trace.value].slice(
    0,
    MOST_TRACED,
  );
});

function sayRetrying(): void {
  status.value = pageWords("simulator.retrying");
}

async function turnTo(language: string): Promise<void> {
  await loadLanguage(language);
  showIn(language);
}

/** An assistant names the player's language when it lists the cases or begins one. */
function withLanguage(call: ToolCall): ToolCall {
  const { game, case: wanted } = call.arguments;
  const isChoosing = call.tool === "list_cases" || (call.tool === "start_case" && (wanted || !game));
  const language = game ? pageLanguage() : preferredLanguage.value;
  return isChoosing && language !== OPERATORS_LANGUAGE ? { ...call, arguments: { language, ...call.arguments } } : call;
}

/** The key never goes over /mcp. A yes that is said in the browser that holds it is sent again as the page sends one. */
async function sendCall(call: ToolCall): Promise<ToolResult> {
  const result = await send(withLanguage(call), sayRetrying);
  if (typeof result.language === "string") await turnTo(result.language);
  if (result.refusal !== "confirm_on_screen") return result;
  const asked = { ...call, game: result.game };
  return (await sendFromPage(asked, keyFor(result.game), sayRetrying)).result ?? result;
}

const conversation = new Conversation(pageRouter, sendCall, game.value);

/** The page may have moved this browser's game on, or begun another, since the last sentence. */
async function catchUp(): Promise<void> {
  const current = currentGame();
  const view = current && (await sendFromPage({ game: current }, undefined, sayRetrying)).state?.view;
  conversation.learn({ game: current, ...(view && namesIn(view)) });
  if (!view) return;
  speakers = view.suspects.map(({ name }) => name);
  await turnTo(view.language);
}

/** Finds the language to begin in, which is the open night's if there is one. */
export async function prepare(): Promise<void> {
  await turnTo(preferredLanguage.value).catch(() => {});
  // With one language on the shelf there is nothing to find out.
  if (OFFERED_LANGUAGES.length > 1) await catchUp().catch(() => {});
  choices.value = openingChoices();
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
  turns.value = [...turns.value, { who: COMPANION, text }];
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
  turns.value = [...turns.value, { who: said && narration.includes(said) ? suspect : COMPANION, text: narration }];
  if (aloud.value) speakReply(result, speakers);
}

const inTurn = pLimit(1);

function takeTurn(words: string, reply: () => Promise<ToolResult>): void {
  void inTurn(async () => {
    hush();
    turns.value = [...turns.value, { who: YOU, text: words }];
    status.value = "…";
    const before = currentGame();
    try {
      if (isBehind) await catchUp();
      isBehind = false;
      tell(await reply());
    } catch (error) {
      apologise(error instanceof Refused ? error.message : pageWords("simulator.unreachable"));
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
  status.value = pageWords("simulator.listening");
  try {
    const heard = await listenOnce();
    if (heard) say(heard);
    else status.value = pageWords("say.nothingHeard");
  } catch {
    status.value = pageWords("say.noMicrophone");
  }
}
