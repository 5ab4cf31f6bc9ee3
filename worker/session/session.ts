import { DurableObject } from "cloudflare:workers";
import type { Player } from "../auth/tokens.ts";
import type { Env } from "../env.ts";
import { sessionName } from "../gate/game-code.ts";
import { admitNewGame } from "../gate/quota.ts";
import { withRetries } from "../gate/retry.ts";
import { type Answer, MOVED, rpcError, SESSION_NOT_FOUND, toResponse } from "../gate/rpc.ts";
import { settingsOf } from "../gate/settings.ts";
import { logFailure } from "../log.ts";
import { type Exchange, serveMcp } from "../mcp/exchange.ts";
import { callTool, TOOLS, toResult } from "../tools/call.ts";
import { movedReply, saveProgress } from "../tools/keeping.ts";
import { type Result, refuse } from "../tools/results.ts";
import type { Tool } from "../tools/tool.ts";
import { viewOf } from "../tools/view.ts";
import { belongsToAnother } from "../voice/lines/keeping.ts";
import { TO_A_PHONE } from "../voice/lines/party.ts";
import { tooManyGames, tryAgain } from "../voice/lines/refusals.ts";
import { lifetimeOf, sweep } from "./expiry.ts";
import { acceptFollower, tellFollowers } from "./followers.ts";
import { invitationFor } from "./invitation.ts";
import type { PageRequest, PageState, SeatRequest } from "./page-contract.ts";
import { answerSeat } from "./seating.ts";
import { Sitting } from "./sitting.ts";
import { type Changes, type SessionRow, Store } from "./store.ts";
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
  /** The hash of the browser's key. Only the page's route sets it. */
  key?: string;
  origin?: string;
}

/** One player's sealed state. It needs nothing in memory, as it expects to be evicted between turns. */
export class Session extends DurableObject<Env> {
  protected readonly world: World = realWorld;
  protected readonly store: Store = new Store(this.ctx.storage);

  async exchange(exchange: Exchange, visit: Visit): Promise<Answer> {
    if (visit.inMcpSession && this.hasEnded()) return SESSION_NOT_FOUND;
    let instead: Answer | undefined;
    const sources = { library: this.world.library, assets: this.env.ASSETS };
    const answer = await serveMcp(exchange, sources, async (tool, sent) => {
      const outcome = await this.call(tool, sent, visit);
      if ("ok" in outcome) return outcome;
      instead = outcome;
      return toResult(refuse("try_again", tryAgain));
    });
    return instead ?? answer;
  }

  /** The page's call, if it makes one, and then what it should show. */
  async page({ tool = "", arguments: sent, assistant_may_confirm }: PageRequest, visit: Visit): Promise<Answer> {
    if (assistant_may_confirm !== undefined) {
      const changes = this.#sit(visit).switched(assistant_may_confirm);
      if (Object.keys(changes).length === 0)
        return rpcError(403, "Only the browser that began this night holds its key.");
      this.#save(changes);
    }
    const called = TOOLS.get(tool);
    const result = called && (await this.call(called, sent, visit));
    if (result && !("ok" in result)) return result;
    const { session, scene, guard, origin } = this.#sit(visit);
    const state: PageState | undefined = session &&
      scene && {
        game: session.code,
        view: viewOf(scene, origin),
        key: !guard ? "none" : guard.key === visit.key ? "yours" : "elsewhere",
        assistantMayConfirm: guard?.assistantMayConfirm ?? false,
        readOnly: session.owner !== undefined && session.owner !== visit.player?.id,
      };
    return { status: 200, body: JSON.stringify({ result, state }) };
  }

  /** A phone's move, if it makes one, and then what it should show, as JSON. */
  async seat(asked: SeatRequest, key: string): Promise<string | undefined> {
    if (this.store.get("session")?.leaving) await this.#finishLeaving();
    const sitting = this.#sit({}, asked.join);
    const answer = answerSeat(sitting, asked, key);
    const changes = sitting.changes();
    if (changes) this.#save(changes);
    return answer && JSON.stringify(answer);
  }

  /** The gate has checked a page's ticket. A phone's key is checked here. */
  override fetch(request: Request): Response {
    const { join, key } = Object.fromEntries(new URL(request.url).searchParams);
    const held = key && this.#sit({}, join).handOf(key);
    if (key && !held) return toResponse(rpcError(403, TO_A_PHONE.no_seat));
    return acceptFollower(this.ctx, held ? held.seat : undefined);
  }

  /** Followers only listen. */
  override webSocketMessage(socket: WebSocket): void {
    socket.close(1003, "This socket takes no messages.");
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
    for (const { caseId, row } of parcel.nights) {
      if (taken.includes(caseId)) await this.#invite(row.notebook.party?.joinCode);
    }
    return taken;
  }

  /** Deletes what has expired, and sleeps until the next thing could. Moves never touch the alarm. */
  override async alarm(): Promise<void> {
    if (this.store.get("session")?.leaving) await this.#finishLeaving();
    const next = sweep(this.store, settingsOf(this.env), this.world.now());
    if (!this.store.get("session")) tellFollowers(this.ctx, "changed");
    await (next === undefined ? this.ctx.storage.deleteAll() : this.ctx.storage.setAlarm(next));
  }

  /** Returns a result, or the HTTP answer to give in its place. */
  protected async call(tool: Tool, sent: unknown, visit: Visit): Promise<Result | Answer> {
    try {
      const outcome = await this.#play(tool, sent, visit);
      if ("join_code" in outcome) await this.#invite(outcome.join_code as string);
      return outcome;
    } catch (error) {
      logFailure("session", error);
      return toResult(refuse("try_again", tryAgain));
    }
  }

  async #play(tool: Tool, sent: unknown, visit: Visit, admitted = false): Promise<Result | Answer> {
    const { player } = visit;
    while (this.store.get("session")?.leaving) await this.#finishLeaving();

    // Nothing is awaited between reading and saving, so calls cannot interleave.
    const sitting = this.#sit(visit);
    const before = sitting.session;
    if (!before && player && this.store.get("forward")?.id === player.id) return MOVED;
    if (before?.owner && before.owner !== player?.id) return toResult(refuse("not_allowed", belongsToAnother));
    const { result, last } = callTool(sitting, tool, sent);
    if (tool.name === saveProgress.name && result.refusal === "confirm_on_screen")
      tellFollowers(this.ctx, "wants-to-save");
    if (tool.name === saveProgress.name && result.ok && player && before && !before.owner)
      return this.#leave(before, player, sitting);

    const changes = result.ok && last ? sitting.changes(last) : undefined;
    if (!changes) return result;
    if (!before && settingsOf(this.env).SECRET && !admitted) {
      const retryAfter = await admitNewGame(this.env, visit.address);
      const throttled = { ...rpcError(429, tooManyGames), headers: { "Retry-After": `${retryAfter}` } };
      return retryAfter ? throttled : this.#play(tool, sent, visit, true);
    }
    this.#save(changes);
    if (!before || !sitting.session) await this.alarm();
    return result;
  }

  /** Run whenever a join code is given out, so that one which failed to register, or has lapsed, is mended. */
  async #invite(joinCode: string | undefined): Promise<void> {
    const session = this.store.get("session");
    if (!joinCode || !session) return;
    const lifetime = lifetimeOf(session, settingsOf(this.env));
    await withRetries(() => invitationFor(this.env, joinCode).point(session.code, lifetime));
  }

  #sit({ newCode, player, key, origin }: Visit, joinCode?: string): Sitting {
    const opening = newCode ? { code: newCode, owner: newCode === player?.code ? player.id : undefined } : undefined;
    return new Sitting(this.store, this.world, settingsOf(this.env), { opening, key, origin, joinCode });
  }

  #save(changes: Changes): void {
    this.store.save(changes);
    tellFollowers(this.ctx, "changed");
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
    tellFollowers(this.ctx, "moved");
    return taken;
  }

  protected sessionAt(code: string): { adopt(parcel: Parcel): Promise<string[]> } {
    return this.env.SESSIONS.getByName(sessionName(code));
  }
}
