// The real Worker behind an entry point that lets a test fix its codes, clock, draw and cases.
import { createApp } from "../../worker/app.ts";
import { loadNight } from "../../worker/session/night.ts";
import { Session as RealSession } from "../../worker/session/session.ts";
import { realWorld } from "../../worker/session/world.ts";
import { LEAKS, TABLE_LEAKS } from "./leaks.js";
import { seeded } from "./random.js";

export * from "../../worker/index.ts";

let rig = {};
let codes;
let draws = 0;

const world = {
  get library() {
    return rig.library ?? realWorld.library;
  },
  now: () => rig.now ?? Date.now(),
  random(bound) {
    // Codes and ids draw from 256 or more. A night draws twice from fewer: a culprit, then a variant.
    if (bound === 10_000 && rig.keypad) return Number(rig.keypad);
    if (bound >= 256) return codes ? codes.below(bound) : realWorld.random(bound);
    return rig.draw ? rig.draw[draws++ % 2] % bound : realWorld.random(bound);
  },
};

export class Session extends RealSession {
  world = world;

  constructor(context, env) {
    super(context, env);
    const save = this.store.save.bind(this.store);
    this.store.save = (changes) => {
      // Fails after writing, so that only a real rollback leaves the game as it was.
      const poison = rig.failWrites ? { poison: () => {} } : {};
      save({ ...changes, ...poison });
      rig.rowsWritten = (rig.rowsWritten ?? 0) + Object.keys(changes).length;
    };
  }

  async call(tool, ...rest) {
    const result = await super.call(tool, ...rest);
    const current = rig.leak && this.store.get("session")?.current;
    if (!current) return result;
    const { sealed, notebook, keypad, hands } = loadNight(this.store, current);
    if (hands) return TABLE_LEAKS[rig.leak].call?.(result, hands) ?? result;
    return LEAKS[rig.leak](result, tool.name, { ...sealed, keypad }, notebook) ?? result;
  }

  async seat(...request) {
    const answer = await super.seat(...request);
    const leak = TABLE_LEAKS[rig.leak]?.seat;
    if (!leak) return answer;
    const { hands } = this.store.get(`night:${this.store.get("session").current}`);
    return JSON.stringify(leak(JSON.parse(answer), hands, this.ctx.getWebSockets()));
  }

  sessionAt(code) {
    const session = super.sessionAt(code);
    return {
      async adopt(parcel) {
        if (rig.failMove === "before") throw new Error("planted");
        const taken = await session.adopt(parcel);
        if (rig.failMove === "after") throw new Error("planted");
        return taken;
      },
    };
  }

  async rows() {
    const rows = [...this.ctx.storage.kv.list()].map(([key, row]) => [key, row.toBase64?.() ?? row]);
    return { rows: Object.fromEntries(rows), alarm: await this.ctx.storage.getAlarm() };
  }

  restore(rows) {
    for (const [key, row] of Object.entries(rows))
      this.store.save({ [key]: typeof row === "string" ? Uint8Array.fromBase64(row) : row });
  }
}

const app = createApp(world);
const namespaces = new WeakMap();

/** Each `realm` is a separate set of sessions, so one script can be replayed with the same codes. */
function inRealm(env) {
  const getByName = (name) => {
    if (rig.stubErrors?.length) throw Object.assign(new Error("planted"), rig.stubErrors.shift());
    return env.SESSIONS.getByName(`${rig.realm ?? ""}${name}`);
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
      return Response.json(await session.rows());
    }
    if (pathname !== "/rig") return app.fetch(request, inRealm(env), context);
    const { reset, ...changes } = await request.json();
    rig = { ...(reset ? {} : rig), ...changes };
    if (reset || "seed" in changes) codes = rig.seed === undefined ? undefined : seeded(rig.seed);
    draws = 0;
    return Response.json({ rowsWritten: rig.rowsWritten ?? 0, stubErrors: rig.stubErrors });
  },
};
