import type { ToolCall, ToolResult } from "../base/tool-result.ts";
import type { Router } from "./language.ts";
import type { Memory } from "./memory.ts";
import { BLANK_MEMORY, remember } from "./memory.ts";
export type Send = (call: ToolCall) => Promise<ToolResult>;

/** Sentences in, results out, with the game code carried along. The terminal and the simulator both use it. */
export class Conversation {
  readonly #router: Router;
  readonly #send: Send;
  #memory: Memory;

  constructor(router: Router, send: Send, game?: string) {
    this.#router = router;
    this.#send = send;
    this.#memory = { ...BLANK_MEMORY, game };
  }

  get game(): string | undefined {
    return this.#memory.game;
  }

  /** What the last result suggested. */
  get choices(): { label: string; call: ToolCall }[] {
    const { choices = [], choice_calls = [] } = this.#memory.last?.result ?? {};
    return choice_calls.map((call, at) => ({ label: choices[at] ?? "", call }));
  }

  /** If the sentence is not understood nothing is sent, and the result is a refusal that says so. */
  async say(sentence: string): Promise<ToolResult> {
    const routed = this.#router.route(sentence, this.#memory);
    const result = routed === "repeat" ? this.#memory.last?.result : routed && (await this.call(routed));
    return result ?? { ok: false, refusal: "not_understood", speech: this.#router.notUnderstood };
  }

  async call(call: ToolCall): Promise<ToolResult> {
    const { game } = this.#memory;
    const result = await this.#send({ tool: call.tool, arguments: { ...(game ? { game } : {}), ...call.arguments } });
    // A code that leads nowhere must not be sent again, or no new game could start.
    const isGone = result.refusal === "no_game" && call.arguments.game === undefined;
    this.#memory = remember(isGone ? BLANK_MEMORY : this.#memory, call, result);
    return result;
  }
}
