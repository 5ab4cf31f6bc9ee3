import type { Detective } from "./auth/detective.ts";
import type { Quota } from "./gate/quota.ts";
import type { SettingName } from "./gate/settings.ts";
import type { Invitation } from "./session/invitation.ts";
import type { Session } from "./session/session.ts";

export interface Env extends Partial<Record<SettingName, unknown>> {
  SESSIONS: DurableObjectNamespace<Session>;
  DETECTIVES: DurableObjectNamespace<Detective>;
  INVITATIONS: DurableObjectNamespace<Invitation>;
  ASSETS: Fetcher;
  QUOTA: DurableObjectNamespace<Quota>;
  NEW_GAMES: RateLimit;
}
