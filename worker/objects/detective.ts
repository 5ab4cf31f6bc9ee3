import { DurableObject } from "cloudflare:workers";
import { lettersOf } from "../base/codes.ts";
import { DAY_MS, LINKED_LIFETIME_MS } from "../base/settings.ts";
import { sha256 } from "../base/signing.ts";

export const PHRASE_WORDS = 6;
const MOST_GRANTS = 20;

/** An authorization code or a refresh token. Only its hash is kept. */
export interface Grant {
  kind: "code" | "refresh";
  hash: string;
  client: string;
  scope: string[];
  /** Set for an app that registered itself. */
  isPublic?: true;
  /** The hash of the refresh token that this one replaces. */
  replaces?: string;
  /** The rest are for codes. */
  expiresAt?: number;
  redirectUri?: string;
  challenge?: string;
}

interface Row {
  format: 1;
  game: string;
  seenAt: number;
  grants: Grant[];
}

/** Not keyed by SECRET, so that changing it loses nobody's detective. */
export function detectiveId(phrase: string): Promise<string> {
  return sha256(`detective\n${lettersOf(phrase)}`);
}

/** A linked player's grants. It knows no name, address or password: only the code of their session. */
export class Detective extends DurableObject {
  #row(): Row | undefined {
    return this.ctx.storage.kv.get<Row>("detective");
  }

  #save(row: Row): void {
    this.ctx.storage.kv.put("detective", { ...row, seenAt: Date.now() });
  }

  async create(game: string): Promise<void> {
    if (this.#row()) return;
    this.#save({ format: 1, game, seenAt: 0, grants: [] });
    await this.alarm();
  }

  exists(): boolean {
    return this.#row() !== undefined;
  }

  /** Keeps the newest of each sort, so that neither unused codes nor other apps can push out the operator's refresh token. */
  add(grant: Grant): void {
    const row = this.#row();
    if (!row) return;
    const isAlike = ({ kind, isPublic }: Grant): boolean => kind === grant.kind && isPublic === grant.isPublic;
    const alike = [...row.grants.filter(isAlike), grant].slice(-MOST_GRANTS);
    this.#save({ ...row, grants: [...row.grants.filter((each) => !isAlike(each)), ...alike] });
  }

  /**
   * A code is spent by being looked up. A refresh token may be used again, as Alexa+ is known to do. One that has been
   * replaced works until a replacement is used, so that a lost answer signs nobody out.
   */
  use(kind: Grant["kind"], hash: string): (Grant & { game: string }) | undefined {
    const row = this.#row();
    const grant = row?.grants.find((each) => each.kind === kind && each.hash === hash);
    if (!row || !grant) return undefined;
    const isSpent = (each: Grant): boolean =>
      kind === "code"
        ? each === grant
        : each !== grant && grant.replaces !== undefined && [each.hash, each.replaces].includes(grant.replaces);
    if (row.grants.some(isSpent)) this.#save({ ...row, grants: row.grants.filter((each) => !isSpent(each)) });
    else if (Date.now() - row.seenAt > DAY_MS) this.#save(row);
    return { ...grant, game: row.game };
  }

  override async alarm(): Promise<void> {
    const ends = (this.#row()?.seenAt ?? 0) + LINKED_LIFETIME_MS + DAY_MS;
    await (ends > Date.now() ? this.ctx.storage.setAlarm(ends) : this.ctx.storage.deleteAll());
  }
}
