import { DurableObject } from "cloudflare:workers";
import { lettersOf } from "../base/codes.ts";

interface Pointer {
  game: string;
  until: number;
  /** The id of the session that pointed it. Absent from what 0.1.0 stored. */
  session?: string;
}

/** Leads from a join code to its table's session. The game code that it holds never leaves the server. */
export class Invitation extends DurableObject {
  async point(game: string, lifetime: number, session: string): Promise<void> {
    const until = Date.now() + lifetime;
    this.ctx.storage.kv.put("pointer", { game, until, session });
    await this.ctx.storage.setAlarm(until);
  }

  /** A table that has moved to a linked player is that session's to withdraw, and no longer the guest's. */
  async withdraw(session: string): Promise<void> {
    if ((this.ctx.storage.kv.get<Pointer>("pointer")?.session ?? session) === session) await this.alarm();
  }

  game(): string | undefined {
    return this.ctx.storage.kv.get<Pointer>("pointer")?.game;
  }

  override alarm(): Promise<void> {
    return this.ctx.storage.deleteAll();
  }
}

export function invitationFor(
  env: { INVITATIONS: DurableObjectNamespace<Invitation> },
  joinCode: string,
): DurableObjectStub<Invitation> {
  return env.INVITATIONS.getByName(lettersOf(joinCode));
}
