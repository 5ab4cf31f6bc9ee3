import { BLANK_MEMORY, type Call, type Memory, remember } from "../worker/voice/router/memory.ts";
import { route } from "../worker/voice/router/route.ts";
import type { Connection, Heard } from "./connect.ts";

/** Sentences in, results out, with the game code carried along. */
export class Conversation {
  readonly #connection: Connection;
  #memory: Memory;
  #last: Heard | undefined;

  constructor(connection: Connection, game?: string) {
    this.#connection = connection;
    this.#memory = { ...BLANK_MEMORY, game };
  }

  get game(): string | undefined {
    return this.#memory.game;
  }

  /** Undefined if the sentence was not understood, in which case nothing was sent. */
  async say(sentence: string): Promise<Heard | undefined> {
    const routed = route(sentence, this.#memory);
    return routed === "repeat" ? this.#last : routed && this.call(routed);
  }

  async call(call: Call): Promise<Heard> {
    const { game } = this.#memory;
    this.#last = await this.#connection.call({
      tool: call.tool,
      arguments: { ...(game ? { game } : {}), ...call.arguments },
    });
    // A code that leads nowhere must not be sent again, or no new game could start.
    const expired = this.#last.refusal === "no_game" && call.arguments.game === undefined;
    this.#memory = remember(expired ? BLANK_MEMORY : this.#memory, call, this.#last);
    return this.#last;
  }
}
