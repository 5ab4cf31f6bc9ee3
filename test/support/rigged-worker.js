// The real Worker behind an entry point that lets a test fix its codes, clock, draw and cases.

import { loadNight } from "../../worker/game/session/night.ts";
import { createApp } from "../../worker/http/app.ts";
import { DEPLOYED } from "../../worker/objects/deployed.ts";
import { invitationFor } from "../../worker/objects/invitation.ts";
import { Session as RealSession } from "../../worker/objects/session.ts";
import { LEAKS, PAGE_LEAKS, TABLE_LEAKS } from "./leaks.js";
import { createRig } from "./rig.js";

export * from "../../worker/index.ts";

const control = createRig(DEPLOYED);
const { dependencies } = control;
const rig = () => control.settings;

export class Session extends RealSession {
  dependencies = dependencies;

  constructor(context, env) {
    super(context, env);
    const write = this.rows.write.bind(this.rows);
    this.rows.write = (changes) => {
      // Fails after writing, so that only a real rollback leaves the game as it was.
      const poison = rig().failWrites ? { poison: () => {} } : {};
      write({ ...changes, ...poison });
      rig().rowsWritten = (rig().rowsWritten ?? 0) + Object.keys(changes).length;
    };
    const { deliver } = this.platform;
    this.platform.deliver = async (parcel) => {
      if (rig().failMove === "before") throw new Error("planted");
      const receipt = await deliver(parcel);
      if (rig().failMove === "after") throw new Error("planted");
      return receipt;
    };
  }

  /** What a planted leak may give away. */
  secrets() {
    const current = rig().leak && this.rows.get("session")?.current;
    if (!current) return undefined;
    const { sealed, state } = loadNight(this.context, current);
    return { ...sealed, ...state };
  }

  async call(call, ...rest) {
    const result = await super.call(call, ...rest);
    const secrets = this.secrets();
    if (!secrets) return result;
    if (secrets.hands) return TABLE_LEAKS[rig().leak].call?.(result, secrets.hands) ?? result;
    PAGE_LEAKS[rig().leak]?.call?.(result, secrets, this.ctx.getWebSockets());
    return LEAKS[rig().leak]?.(result, call.tool, secrets, secrets.notebook) ?? result;
  }

  async page(...request) {
    const answer = await super.page(...request);
    return (answer.state && PAGE_LEAKS[rig().leak]?.page?.(answer, this.secrets())) || answer;
  }

  async seat(...request) {
    const answer = await super.seat(...request);
    return TABLE_LEAKS[rig().leak]?.seat?.(answer, this.secrets().hands, this.ctx.getWebSockets()) ?? answer;
  }

  glance(tool, visitor) {
    const glance = super.glance(tool, visitor);
    return PAGE_LEAKS[rig().leak]?.glance?.(glance, this.secrets()) ?? glance;
  }

  async dump() {
    const rows = [...this.ctx.storage.kv.list()].map(([key, row]) => [key, row.toBase64?.() ?? row]);
    return { rows: Object.fromEntries(rows), alarm: await this.ctx.storage.getAlarm() };
  }

  async restore(rows) {
    for (const [key, row] of Object.entries(rows))
      this.rows.write({ [key]: typeof row === "string" ? Uint8Array.fromBase64(row) : row });
    // A join code that the session lists was stored in an object of its own too.
    for (const code of rows.invited ?? []) await this.platform.invite(code, rows.session.code, 3_600_000);
  }
}

const app = createApp(dependencies);
const namespaces = new WeakMap();

/** Each `realm` is a separate set of sessions, so one script can be replayed with the same codes. */
function inRealm(env) {
  const getByName = (name) => {
    if (rig().stubErrors?.length) throw Object.assign(new Error("planted"), rig().stubErrors.shift());
    return env.SESSIONS.getByName(`${rig().realm ?? ""}${name}`);
  };
  if (!namespaces.has(env)) namespaces.set(env, { ...env, SESSIONS: { getByName } });
  return namespaces.get(env);
}

export default {
  async fetch(request, env, context) {
    const { pathname, searchParams } = new URL(request.url);
    if (pathname === "/rig/rows") {
      const session = inRealm(env).SESSIONS.getByName(searchParams.get("name"));
      if (request.method === "PUT") await session.restore(await request.json());
      return Response.json(await session.dump());
    }
    if (pathname === "/rig/invitation")
      return Response.json({ game: await invitationFor(env, searchParams.get("join")).game() });
    if (pathname !== "/rig") return app.fetch(request, inRealm(env), context);
    control.set(await request.json());
    return Response.json({ rowsWritten: rig().rowsWritten ?? 0, stubErrors: rig().stubErrors });
  },
};
