import { DurableObject } from "cloudflare:workers";
import { lettersOf, sessionName } from "../base/codes.ts";
import { callObject } from "../base/retry.ts";
import { sha256 } from "../base/signing.ts";
import type { Unlocks } from "../game/session/rows.ts";
import type { Redemption } from "../game/shop.ts";

interface Code {
  case: string;
  uses: number;
  /** By the session's name: the number of the redemption that last gave it a use. */
  holders: Record<string, number>;
  redemptions: number;
  isRevoked?: true;
}

export interface CodeCounts {
  made: number;
  used: number;
  revoked: number;
}

export interface Holder {
  holdsUse(id: string): Promise<boolean>;
  revokeUse(id: string): Promise<void>;
}

const idOf = (code: string): Promise<string> => sha256(lettersOf(code));

/** All of a shop's unlock codes, each known only by its hash. There is one of these, so a race has one winner. */
export class Codes extends DurableObject<{ SESSIONS: { getByName(name: string): Holder } }> {
  #get = (id: string): Code | undefined => this.ctx.storage.kv.get(`code:${id}`);
  #put = (id: string, code: Code): void => this.ctx.storage.kv.put(`code:${id}`, code);

  #count(caseId: string, what: keyof CodeCounts, more = 1): void {
    const counts = this.ctx.storage.kv.get<CodeCounts>(`counts:${caseId}`) ?? { made: 0, used: 0, revoked: 0 };
    this.ctx.storage.kv.put(`counts:${caseId}`, { ...counts, [what]: counts[what] + more });
  }

  counts(): Record<string, CodeCounts> {
    const rows = [...this.ctx.storage.kv.list<CodeCounts>({ prefix: "counts:" })];
    return Object.fromEntries(rows.map(([key, counts]) => [key.slice("counts:".length), counts]));
  }

  async add(caseId: string, codes: string[], uses: number): Promise<void> {
    const fresh = (await Promise.all(codes.map(idOf))).filter((id) => !this.#get(id));
    for (const id of fresh) this.#put(id, { case: caseId, uses, holders: {}, redemptions: 0 });
    this.#count(caseId, "made", fresh.length);
  }

  /** Undefined if every use is taken. It never waits, so nothing can come between the look and the write. */
  #take(id: string, holder: string, unlocked: Unlocks): Redemption | undefined {
    const code = this.#get(id);
    if (!code || code.isRevoked) return { refusal: code ? "revoked" : "unknown" };
    if (Object.hasOwn(unlocked, code.case)) return { case: code.case, id: unlocked[code.case] as string };
    const holders = { ...code.holders, [holder]: code.redemptions };
    if (Object.keys(holders).length > code.uses) return undefined;
    this.#put(id, { ...code, holders, redemptions: code.redemptions + 1 });
    if (code.redemptions === 0) this.#count(code.case, "used");
    return { case: code.case, id };
  }

  /** A use is taken back from a game that has expired or been erased, so a buyer can always use their code again. */
  async #freeUses(id: string): Promise<void> {
    const asked = Object.entries(this.#get(id)?.holders ?? {});
    const areThere = await Promise.all(
      asked.map(([name]) => callObject(() => this.env.SESSIONS.getByName(name).holdsUse(id))),
    );
    const code = this.#get(id) as Code;
    // One that has redeemed again since it was asked has a new number, and stays.
    const gone = asked
      .filter(([name, number], at) => !areThere[at] && code.holders[name] === number)
      .map(([name]) => name);
    const holders = Object.fromEntries(Object.entries(code.holders).filter(([name]) => !gone.includes(name)));
    if (gone.length > 0) this.#put(id, { ...code, holders });
  }

  async redeem(words: string, game: string, unlocked: Unlocks): Promise<Redemption> {
    const id = await idOf(words);
    const taken = this.#take(id, sessionName(game), unlocked);
    if (taken) return taken;
    await this.#freeUses(id);
    return this.#take(id, sessionName(game), unlocked) ?? { refusal: "used_up" };
  }

  moveUses(ids: string[], from: string, to: string): void {
    for (const id of ids) {
      const code = this.#get(id);
      const { [sessionName(from)]: number, ...others } = code?.holders ?? {};
      if (code && number !== undefined) this.#put(id, { ...code, holders: { ...others, [sessionName(to)]: number } });
    }
  }

  /** Returns the code's case, or undefined if there is no such code. It is safe to run again after a failure. */
  async revoke(words: string): Promise<string | undefined> {
    const id = await idOf(words);
    const code = this.#get(id);
    if (!code) return undefined;
    this.#put(id, { ...code, isRevoked: true });
    if (!code.isRevoked) this.#count(code.case, "revoked");
    const told = new Set<string>();
    // A use may move to a linked player while its holder is being told.
    const untold = (): string[] => Object.keys(this.#get(id)?.holders ?? {}).filter((name) => !told.has(name));
    for (let [name] = untold(); name; [name] = untold()) {
      await callObject(() => this.env.SESSIONS.getByName(name).revokeUse(id));
      told.add(name);
    }
    return code.case;
  }
}

export const codesIn = (env: { CODES: DurableObjectNamespace<Codes> }): DurableObjectStub<Codes> =>
  env.CODES.getByName("codes");
