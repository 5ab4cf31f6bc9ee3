// The Worker's own `runCall`, with a Map for storage and no platform.
import { randomInt } from "node:crypto";
import { cataloguesOf } from "../../cli/cases/catalogues.ts";
import { CODE_WORDS, wordsFrom } from "../../worker/base/codes.ts";
import { settingsOf } from "../../worker/base/settings.ts";
import { runCall } from "../../worker/game/call.ts";
import { KINDS } from "../../worker/game/kinds.ts";
import { answerPhone } from "../../worker/game/phones.ts";
import { TODAYS_FORMAT } from "../../worker/game/session/migration.ts";
import { Store } from "../../worker/game/session/store.ts";
import { receiveNights } from "../../worker/game/upkeep.ts";
import { languagesFrom } from "../../worker/language/languages.ts";
import { library } from "./library.js";
import { createRig } from "./rig.js";

const settings = settingsOf({});
const asJson = (value) => JSON.parse(JSON.stringify(value));

function storageIn(rows) {
  return {
    get: (key) => rows.get(key),
    keys: () => [...rows.keys()],
    write(changes) {
      for (const [key, row] of Object.entries(changes)) {
        if (row === undefined) rows.delete(key);
        else rows.set(key, row);
      }
    },
  };
}

/** Has `rig`, `adjust` and `rows` as a rigged server does, so a suite can be given either. */
export function startInMemory({ cases = library, kinds = KINDS, language } = {}) {
  const catalogues = cataloguesOf(cases);
  const languages = languagesFrom(Object.keys(catalogues), (tag) => catalogues[tag]);
  const rig = createRig({
    library: cases,
    kinds,
    languages: language ? { ...languages, get: () => language } : languages,
    storedFormat: TODAYS_FORMAT,
    random: (bound) => randomInt(bound),
  });
  const sessions = new Map();
  const rowsOf = (game) => sessions.get(game) ?? sessions.set(game, new Map()).get(game);
  const platform = {
    invite() {},
    uninvite() {},
    pause() {},
    countWrongCode: () => 0,
    tell() {},
    report() {},
    wakeAt() {},
    deliver: (parcel) => receiveNights(contextOf(parcel.to.code), parcel),
  };
  function contextOf(game) {
    return {
      ...rig.dependencies,
      settings,
      platform,
      store: new Store(storageIn(rowsOf(game)), rig.dependencies.storedFormat),
    };
  }
  /** `visitor` may hold the page's `key`, or a linked `player`. */
  async function callTool(tool, values = {}, visitor = {}) {
    const code =
      values.game ?? visitor.player?.code ?? wordsFrom(CODE_WORDS, (bound) => rig.dependencies.random(bound));
    return asJson(await runCall(contextOf(code), { tool, arguments: values }, { newCode: code, ...visitor }));
  }
  return {
    callTool,
    phone: (game, join, key) => async (move) => asJson(await answerPhone(contextOf(game), { join, move }, key)),
    rig: (changes) => rig.set({ ...changes, reset: true }),
    adjust: (changes = {}) => rig.set(changes),
    rows: (game) => ({ rows: structuredClone(Object.fromEntries(rowsOf(game))) }),
    restore: (game, rows) => sessions.set(game, new Map(Object.entries(rows))),
    stop() {},
  };
}

/** In memory, unless test/worker has asked for the same suite to go through the real Worker. */
export const startGame = (options) => globalThis.startGameInstead?.(options) ?? startInMemory(options);
