import { DurableObject } from "cloudflare:workers";
import { sessionName } from "../base/codes.ts";
import { logFailure } from "../base/log.ts";
import { callObject } from "../base/retry.ts";
import { rpcError, SESSION_NOT_FOUND, toResponse } from "../base/rpc.ts";
import { settingsOf } from "../base/settings.ts";
import type { Glance, ToolResult } from "../base/tool-result.ts";
import { holdsUse, revokeUse, runCall } from "../game/call.ts";
import type { Dependencies, Platform, SessionContext, Visitor } from "../game/dependencies.ts";
import { glanceAt } from "../game/glance.ts";
import type { PageRefusal } from "../game/page.ts";
import { answerPage } from "../game/page.ts";
import type { PageAnswer, PageRequest, SeatAnswer, SeatRequest } from "../game/page-contract.ts";
import { answerPhone, followerAt } from "../game/phones.ts";
import type { Call, Detour } from "../game/request.ts";
import type { Parcel, Receipt } from "../game/session/parcel.ts";
import type { RowStorage } from "../game/session/store.ts";
import { Store } from "../game/session/store.ts";
import { endMcpSession, hasMcpSessionEnded, receiveNights, tidyUp } from "../game/upkeep.ts";
import type { Exchange, McpReply } from "../mcp/exchange.ts";
import { serveCall } from "../mcp/exchange.ts";
import { admitNew, countWrongCode } from "./admission.ts";
import { codesIn } from "./codes.ts";
import { DEPLOYED } from "./deployed.ts";
import { deskIn } from "./desk.ts";
import type { Env, SessionStub } from "./env.ts";
import { acceptFollower, tellFollowers } from "./followers.ts";
import { invitationFor } from "./invitation.ts";
import { DurableRows } from "./storage.ts";
/** Gives the game its storage, its alarm and its sockets. It keeps nothing else, as it expects to be evicted between turns. */
export class Session extends DurableObject<Env> implements SessionStub {
  protected readonly dependencies: Dependencies = DEPLOYED;
  protected readonly rows: RowStorage = new DurableRows(this.ctx.storage);

  protected readonly platform: Platform = {
    admit: (caller) => admitNew(this.env, "games", caller),
    countWrongCode: (caller) => countWrongCode(this.env, caller),
    pause: (milliseconds) => scheduler.wait(milliseconds),
    invite: (joinCode, game, lifetime) =>
      callObject(() => invitationFor(this.env, joinCode).point(game, lifetime, `${this.ctx.id}`)),
    uninvite: (joinCode) => callObject(() => invitationFor(this.env, joinCode).withdraw(`${this.ctx.id}`)),
    deliver: (parcel) => this.env.SESSIONS.getByName(sessionName(parcel.to.code)).adopt(parcel),
    redeem: (code, game, unlocked) => callObject(async () => codesIn(this.env).redeem(code, game, unlocked)),
    moveUses: (ids, from, to) => callObject(() => codesIn(this.env).moveUses(ids, from, to)),
    // It is never sent twice, as a lost count is better than a double one.
    report: (report) =>
      this.ctx.waitUntil(
        deskIn(this.env)
          .add(report)
          .catch((error) => logFailure("desk", error)),
      ),
    tell: (frame) => tellFollowers(this.ctx, frame),
    wakeAt: (time) => (time === undefined ? this.ctx.storage.deleteAll() : this.ctx.storage.setAlarm(time)),
  };

  protected get context(): SessionContext {
    const { dependencies, platform } = this;
    return {
      ...dependencies,
      platform,
      store: new Store(this.rows, dependencies.storedFormat),
      settings: settingsOf(this.env),
    };
  }

  /** `inMcpSession` is true when the request carries the id of the MCP session that names this object. */
  async exchange(exchange: Exchange, visitor: Visitor, inMcpSession: boolean): Promise<McpReply | Detour> {
    if (inMcpSession && hasMcpSessionEnded(this.context)) return SESSION_NOT_FOUND;
    return serveCall(exchange, this.dependencies.kinds, {
      run: (call) => this.call(call, visitor),
      glance: (tool) => this.glance(tool, visitor),
    });
  }

  protected glance(tool: string, { origin }: Visitor): Glance | undefined {
    return glanceAt(this.context, tool, origin);
  }

  protected call(call: Call, visitor: Visitor): Promise<ToolResult | Detour> {
    return runCall(this.context, call, visitor);
  }

  page(asked: PageRequest, visitor: Visitor): Promise<PageAnswer | PageRefusal | Detour> {
    return answerPage(this.context, asked, visitor);
  }

  seat(asked: SeatRequest, key: string): Promise<SeatAnswer | undefined> {
    return answerPhone(this.context, asked, key);
  }

  adopt(parcel: Parcel): Promise<Receipt> {
    return receiveNights(this.context, parcel);
  }
  async holdsUse(id: string): Promise<boolean> {
    return holdsUse(this.context, id);
  }

  revokeUse(id: string): Promise<void> {
    return revokeUse(this.context, id);
  }

  end(expiresAt: number): Promise<boolean> {
    return endMcpSession(this.context, expiresAt);
  }

  override alarm(): Promise<void> {
    return tidyUp(this.context);
  }

  /** Opens a socket. The Worker has checked a page's ticket, and a phone's key is checked here. */
  override async fetch(request: Request): Promise<Response> {
    const { join = "", key } = Object.fromEntries(new URL(request.url).searchParams);
    const seat = key ? followerAt(this.context, join, key) : undefined;
    if (key && seat === undefined)
      return toResponse(rpcError(404, this.dependencies.languages.get(undefined).lines.refusals.unknownJoinCode));
    return acceptFollower(this.ctx, seat);
  }

  /** A closing handshake needs an answer, or the socket keeps its place. */
  override webSocketClose(socket: WebSocket): void {
    socket.close();
  }

  /** Followers only listen. Their heartbeat is answered without waking this object. */
  override webSocketMessage(socket: WebSocket): void {
    socket.close(1003, "This socket takes no messages.");
  }
}
