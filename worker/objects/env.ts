/** The Worker's bindings. */

import type { SettingName } from "../base/settings.ts";
import type { Visitor } from "../game/dependencies.ts";
import type { PageRefusal } from "../game/page.ts";
import type { PageAnswer, PageRequest, SeatAnswer, SeatRequest } from "../game/page-contract.ts";
import type { Detour } from "../game/request.ts";
import type { Parcel, Receipt } from "../game/session/parcel.ts";
import type { Exchange, McpReply } from "../mcp/exchange.ts";
import type { Codes, Holder } from "./codes.ts";
import type { Desk } from "./desk.ts";
import type { Detective } from "./detective.ts";
import type { Invitation } from "./invitation.ts";
import type { Quota } from "./quota.ts";

/** What others may ask of a session. It is spelled out because the class itself needs `Env`. */
export interface SessionStub extends Holder {
  exchange(exchange: Exchange, visitor: Visitor, inMcpSession: boolean): Promise<McpReply | Detour>;
  page(asked: PageRequest, visitor: Visitor): Promise<PageAnswer | PageRefusal | Detour>;
  seat(asked: SeatRequest, key: string): Promise<SeatAnswer | undefined>;
  adopt(parcel: Parcel): Promise<Receipt>;

  end(expiresAt: number): Promise<boolean>;
  fetch(request: Request): Promise<Response>;
}

export interface Env extends Partial<Record<SettingName, unknown>> {
  SESSIONS: { getByName(name: string): SessionStub };
  DETECTIVES: DurableObjectNamespace<Detective>;
  INVITATIONS: DurableObjectNamespace<Invitation>;
  QUOTA: DurableObjectNamespace<Quota>;
  CODES: DurableObjectNamespace<Codes>;
  DESK: DurableObjectNamespace<Desk>;
  ASSETS: Fetcher;
  NEW_GAMES: RateLimit;
  WRONG_CODES: RateLimit;
}
