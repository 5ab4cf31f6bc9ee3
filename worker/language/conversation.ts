import { sentencesOf } from "../../case/format/words.ts";
import type { ToolCall, ToolResult } from "../base/tool-result.ts";
import type { Router } from "./language.ts";
import type { Aside, Memory } from "./memory.ts";
import { ASIDE, BLANK_MEMORY, remember } from "./memory.ts";
export type Send = (call: ToolCall) => Promise<ToolResult>;

/** A move is told whole, and so is the ending. People speak past "there is more", and would miss what it had led to. */
const STORY_TOOLS = [
  "search_location",
  "examine_evidence",
  "question_suspect",
  "present_evidence",
  "take_item",
  "use_item",
  "hear_ending",
];

const spoken = (speech: string): ToolResult => ({ ok: true, speech, narration: speech });

/** No space follows a full-width stop. */
const joined = (sentences: readonly string[]): string => sentences.join(" ").replace(/(?<=[。！？」]) /g, "");

/** Sentences in, results out, with the game code carried along. The terminal and the simulator both use it. */
export class Conversation {
  readonly #routerFor: (tag: string | undefined) => Router;
  readonly #send: Send;
  #memory: Memory;
  #language?: string;

  /** A function is asked for the router of the night's language, and with no tag until a night has been opened. */
  constructor(router: Router | ((tag: string | undefined) => Router), send: Send, game?: string) {
    this.#routerFor = typeof router === "function" ? router : () => router;
    this.#send = send;
    this.#memory = { ...BLANK_MEMORY, game };
  }

  get #router(): Router {
    return this.#routerFor(this.#language);
  }

  /** The open night's, once one has been opened. */
  get language(): string | undefined {
    return this.#language;
  }

  get game(): string | undefined {
    return this.#memory.game;
  }

  /** Takes in what has been learned in another way, as when the same game is also played by hand. */
  learn(known: Partial<Memory>): void {
    this.#memory = { ...this.#memory, ...known };
  }

  /** Makes the next sentence follow on from an interview with this person, unless the game has just asked something. */
  turnTo(listener: string): void {
    if (this.#memory.last?.result.asking && this.#memory.listener === listener) return;
    const call = { tool: "question_suspect", arguments: { suspect: listener } };
    if (this.#memory.listener !== listener || !this.#memory.last?.result.suspect_id)
      this.learn({ listener, last: { call, result: { ...spoken(""), suspect_id: listener } } });
  }

  /** Whether the router takes these words as said to a suspect: the listener, or someone whom they name. */
  isSaidToSomeone(sentence: string): boolean {
    const routed = this.#router.route(sentence, this.#memory);
    return typeof routed === "object" && "tool" in routed && routed.tool === "question_suspect";
  }

  /** What the last result suggested. */
  get choices(): { label: string; call: ToolCall }[] {
    const { choices = [], choice_calls = [] } = this.#memory.last?.result ?? {};
    return choice_calls.map((call, at) => ({ label: choices[at] ?? "", call }));
  }

  /** Makes each request in the sentence, until one is refused or asks something back. */
  async say(sentence: string): Promise<ToolResult> {
    const [first = sentence, ...rest] = this.#router.split(sentence);
    let result = await this.#answer(first, rest.length > 0);
    for (const [at, request] of rest.entries()) {
      if (!result.ok || result.asking) break;
      const next = await this.#answer(request, at + 1 < rest.length);
      // Two requests may lead to the same clue, and it is told once.
      const told = sentencesOf(result.narration ?? "");
      const untold = sentencesOf(next.narration ?? "").filter((each) => !told.includes(each));
      result = { ...next, narration: joined([...told, ...untold]) };
    }
    return result;
  }

  /** If the words are not understood nothing is sent, and the result is a refusal that says so. */
  async #answer(words: string, whole: boolean): Promise<ToolResult> {
    const routed = this.#router.route(words, this.#memory);
    const repeated = routed === "repeat" ? this.#memory.last?.result : undefined;
    const notUnderstood = { ...spoken(this.#router.notUnderstood), ok: false, refusal: "not_understood" };
    if (!routed || routed === "repeat") return repeated ?? notUnderstood;
    if ("say" in routed) return this.#aside(routed);
    const before = this.#memory;
    const make = ({ tool, arguments: values }: ToolCall): Promise<ToolResult> =>
      this.call({ tool, arguments: { ...values, ...((whole || STORY_TOOLS.includes(tool)) && { whole: true }) } });
    let result = await make(routed);
    const isUnheard = (): boolean => result.refusal === "not_understood" && result.asking !== undefined;
    if (isUnheard() && routed.orElse) result = await make(routed.orElse);
    if (isUnheard() && (routed.isGuess || routed.orElse)) {
      this.#memory = before;
      result = notUnderstood;
    }
    return result;
  }

  #aside({ say, choices }: Aside): ToolResult {
    const { last } = this.#memory;
    const offered = choices && {
      choices: choices.map(({ label }) => label),
      choice_calls: choices.map(({ call }) => call),
    };
    const result = { ...spoken(say), ...offered, phase: last?.result.phase };
    // A question of the router's own, or the dropping of the game's, changes what the next words answer.
    if (choices || last?.result.asking)
      this.#memory = { ...this.#memory, last: { call: { tool: ASIDE, arguments: {} }, result } };
    return result;
  }

  async call(call: ToolCall): Promise<ToolResult> {
    const { game } = this.#memory;
    const result = await this.#send({ tool: call.tool, arguments: { ...(game ? { game } : {}), ...call.arguments } });
    // A code that leads nowhere must not be sent again, or no new game could start.
    const isErased = call.tool === "erase_my_data" && result.committed;
    const isGone = isErased || (result.refusal === "no_game" && call.arguments.game === undefined);
    if (result.ok && result.kind) this.#language = result.language;
    this.#memory = remember(isGone ? BLANK_MEMORY : this.#memory, call, result);
    return result;
  }
}
