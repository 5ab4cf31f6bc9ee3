import { DurableObject } from "cloudflare:workers";
import { lettersOf } from "../base/codes.ts";

const RENEW_AFTER_MS = 60 * 60 * 1000;

interface Pointer {
  game: string;
  until: number;
}

/** Leads from a join code to its table's session. The game code that it holds never leaves the server. */
export class Invitation extends DurableObject {
  async point(game: string, lifetime: number): Promise<void> {
    const saved = this.ctx.storage.kv.get<Pointer>("pointer");
    const until = Date.now() + lifetime + RENEW_AFTER_MS;
    if (saved?.game === game && until - saved.until < RENEW_AFTER_MS) return;
    this.ctx.storage.kv.put("pointer", { game, until });
    await this.ctx.storage.setAlarm(until);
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
