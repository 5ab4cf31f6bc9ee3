import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env.ts";
import { admitNewGame } from "../gate/quota.ts";
import { type Answer, rpcError, SESSION_NOT_FOUND } from "../gate/rpc.ts";
import { settingsOf } from "../gate/settings.ts";
import { logFailure } from "../log.ts";
import { type Exchange, serveMcp } from "../mcp/exchange.ts";
import { type Result, refuse } from "../tools/results.ts";
import { callTool, toResult } from "../tools/table.ts";
import type { Tool } from "../tools/tool.ts";
import { tooManyGames, tryAgain } from "../voice/lines/refusals.ts";
import { Sitting } from "./sitting.ts";
import { deletionOf, Store } from "./store.ts";
import { realWorld, type World } from "./world.ts";

/** What the gate has learned about a request. */
export interface Visit {
  /** The code that this session takes if the call opens it. Without one, nothing can be opened. */
  newCode?: string;
  /** Counted against the limit on new games, when there is one. */
  address?: string;
  /** The request carries the id of the MCP session that names this object. */
  inMcpSession?: boolean;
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
    let throttled: Throttled | undefined;
    const answer = await serveMcp(exchange, this.world.library, async (tool, sent) => {
      const outcome = await this.call(tool, sent, visit);
      if ("ok" in outcome) return outcome;
      throttled = outcome;
      return toResult(refuse("try_again", tooManyGames));
    });
    if (!throttled) return answer;
    return {
      ...rpcError(429, tooManyGames, exchange.message.id),
      headers: { "Retry-After": `${throttled.retryAfter}` },
    };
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

  /** Deletes what has expired, and sleeps until the next thing could. Moves never touch the alarm. */
  override async alarm(): Promise<void> {
    const now = this.world.now();
    const session = this.store.get("session");
    const movedAt = session && this.store.get(`night:${session.current}`)?.movedAt;
    const gameEnds = movedAt === undefined ? 0 : movedAt + settingsOf(this.env).SESSION_TTL_MS;
    const due = [gameEnds, this.store.get("ended") ?? 0].filter((time) => time > now);
    if (due.length === 0) return this.ctx.storage.deleteAll();
    if (session && gameEnds <= now) this.store.save(deletionOf(session));
    await this.ctx.storage.setAlarm(Math.min(...due));
  }

  protected async call(tool: Tool, sent: unknown, visit: Visit, admitted = false): Promise<Result | Throttled> {
    const settings = settingsOf(this.env);
    try {
      // Nothing is awaited between reading and saving, so calls cannot interleave.
      const sitting = new Sitting(this.store, this.world, settings.SESSION_TTL_MS, visit.newCode);
      const isNew = sitting.code === undefined;
      const { result, last } = callTool(sitting, tool, sent);
      const changes = result.ok && last ? sitting.changes(last) : undefined;
      if (!changes) return result;
      if (isNew && settings.SECRET && !admitted) {
        const retryAfter = await admitNewGame(this.env, visit.address);
        return retryAfter ? { retryAfter } : await this.call(tool, sent, visit, true);
      }
      this.store.save(changes);
      if (isNew) await this.ctx.storage.setAlarm(sitting.now + settings.SESSION_TTL_MS);
      return result;
    } catch (error) {
      logFailure("session", error);
      return toResult(refuse("try_again", tryAgain));
    }
  }
}
