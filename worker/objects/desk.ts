import { DurableObject } from "cloudflare:workers";
import type { TitleCounts } from "../game/counts.ts";
import { NO_COUNTS, withReport } from "../game/counts.ts";
import type { Report } from "../game/shop.ts";

/** The publisher's counts: one row for each title. */
export class Desk extends DurableObject {
  add(report: Report): void {
    const { kv } = this.ctx.storage;
    const today = new Date().toISOString().slice(0, 10);
    kv.put(report.case, withReport(kv.get<TitleCounts>(report.case) ?? NO_COUNTS, report, today));
  }

  /** Once phrases are no longer kept, those that were are deleted. */
  read(keepsPhrases: boolean): Record<string, TitleCounts> {
    const { kv } = this.ctx.storage;
    for (const [id, counts] of keepsPhrases ? [] : [...kv.list<TitleCounts>()])
      if (counts.phrases.length > 0) kv.put(id, { ...counts, phrases: [] });
    return Object.fromEntries(kv.list<TitleCounts>());
  }
}

export const deskIn = (env: { DESK: DurableObjectNamespace<Desk> }): DurableObjectStub<Desk> =>
  env.DESK.getByName("desk");
