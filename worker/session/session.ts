import { DurableObject } from "cloudflare:workers";
import type { Player } from "../auth/tokens.ts";
import type { Env } from "../env.ts";
import { sessionName } from "../gate/game-code.ts";
import { admitNewGame } from "../gate/quota.ts";
import { type Answer, MOVED, rpcError, SESSION_NOT_FOUND } from "../gate/rpc.ts";
import { settingsOf } from "../gate/settings.ts";
import { logFailure } from "../log.ts";
import { type Exchange, serveMcp } from "../mcp/exchange.ts";
import { movedReply, saveProgress } from "../tools/keeping.ts";
import { type Result, refuse } from "../tools/results.ts";
import { callTool, toResult } from "../tools/table.ts";
import type { Tool } from "../tools/tool.ts";
import { belongsToAnother } from "../voice/lines/keeping.ts";
import { tooManyGames, tryAgain } from "../voice/lines/refusals.ts";
import { sweep } from "./expiry.ts";
import { Sitting } from "./sitting.ts";
import { type SessionRow, Store } from "./store.ts";
import { adopt, type Parcel, pack, release } from "./transfer.ts";
import { realWorld, type World } from "./world.ts";

/** What the gate has learned about a request. */
export interface Visit {
  /** The code that this session takes if the call opens it. Without one, nothing can be opened. */
  newCode?: string;
  /** Counted against the limit on new games, when there is one. */
  address?: string;
  /** The request carries the id of the MCP session that names this object. */
  inMcpSession?: boolean;
  player?: Player;
}

interface Throttled {
  retryAfter: number;
}

/** One player's sealed state. It keeps nothing in memory, as it expects to be evicted between turns. */
export class Session extends DurableObject<Env> {
  protected readonly world: World = realWorld;
  protected readonly store: Store = new Store(this.ctx.storage);

  async exchange(exchange: Exchange, visit: Visit): Promise<Answer> {
    if (visit.inMcpSession && this.hasEnded()) return SESSION_NOT_FOUND;
    let instead: Answer | undefined;
    const answer = await serveMcp(exchange, this.world.library, async (tool, sent) => {
      const outcome = await this.call(tool, sent, visit);
      if ("ok" in outcome) return outcome;
      const headers = "retryAfter" in outcome && { "Retry-After": `${outcome.retryAfter}` };
      instead = headers ? { ...rpcError(429, tooManyGames, exchange.message.id), headers } : MOVED;
      return toResult(refuse("try_again", tryAgain));
    });
    return instead ?? answer;
  }

  hasEnded(): boolean {
    return this.store.get("ended") !== undefined;
  }

  /** Ends the MCP session that names this object. False if it had already ended. */
  async end(expiresAt: number): Promise<boolean> {
    if (this.hasEnded()) return false;
    this.store.save({ ended: expiresAt });
    await this.alarm();
    return true;
  }

  async adopt(parcel: Parcel): Promise<string[]> {
    sweep(this.store, settingsOf(this.env), this.world.now());
    const taken = adopt(this.store, parcel, this.world.now());
    await this.alarm();
    return taken;
  }

  /** Deletes what has expired, and sleeps until the next thing could. Moves never touch the alarm. */
  override async alarm(): Promise<void> {
    if (this.store.get("session")?.leaving) await this.#finishLeaving();
    const next = sweep(this.store, settingsOf(this.env), this.world.now());
    await (next === undefined ? this.ctx.storage.deleteAll() : this.ctx.storage.setAlarm(next));
  }

  protected async call(
    tool: Tool,
    sent: unknown,
    visit: Visit,
    admitted = false,
  ): Promise<Result | Throttled | Answer> {
    const settings = settingsOf(this.env);
    const { player } = visit;
    try {
      while (this.store.get("session")?.leaving) await this.#finishLeaving();
      if (player && this.store.get("forward")?.id === player.id) return MOVED;

      // Nothing is awaited between reading and saving, so calls cannot interleave.
      const owner = visit.newCode === player?.code ? player?.id : undefined;
      const sitting = new Sitting(
        this.store,
        this.world,
        settings,
        visit.newCode ? { code: visit.newCode, owner } : undefined,
      );
      const before = sitting.session;
      if (before?.owner && before.owner !== player?.id) return toResult(refuse("not_allowed", belongsToAnother));
      const { result, last } = callTool(sitting, tool, sent);
      if (tool.name === saveProgress.name && result.ok && player && before && !before.owner)
        return await this.#leave(before, player, sitting);

      const changes = result.ok && last ? sitting.changes(last) : undefined;
      if (!changes) return result;
      if (!before && settings.SECRET && !admitted) {
        const retryAfter = await admitNewGame(this.env, visit.address);
        return retryAfter ? { retryAfter } : await this.call(tool, sent, visit, true);
      }
      this.store.save(changes);
      if (!before || !sitting.session) await this.alarm();
      return result;
    } catch (error) {
      logFailure("session", error);
      return toResult(refuse("try_again", tryAgain));
    }
  }

  async #leave(session: SessionRow, to: Player, sitting: Sitting): Promise<Result> {
    const titles = new Map(sitting.tallies().map(({ frame }) => [frame.id, frame.title]));
    this.store.save({ session: { ...session, leaving: { id: crypto.randomUUID(), to } } });
    const taken = await this.#finishLeaving();
    const titlesOf = (moved: boolean): string[] =>
      [...titles].flatMap(([id, title]) => (taken.includes(id) === moved ? title : []));
    const code = taken.includes(session.current) ? to.code : session.code;
    return toResult(movedReply(titlesOf(true), titlesOf(false)), { code, scene: sitting.scene });
  }

  async #finishLeaving(): Promise<string[]> {
    const parcel = pack(this.store, this.store.get("session") as SessionRow) as Parcel;
    const taken = await this.sessionAt(parcel.to.code).adopt(parcel);
    release(this.store, parcel, taken, this.world.now());
    return taken;
  }

  protected sessionAt(code: string): { adopt(parcel: Parcel): Promise<string[]> } {
    return this.env.SESSIONS.getByName(sessionName(code));
  }
}
