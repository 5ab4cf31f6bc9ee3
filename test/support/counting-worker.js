// The real Worker, with a count of what Cloudflare bills: requests to objects, and rows that SQLite says were written.
import worker, * as objects from "../../worker/index.ts";

const counts = { workerRequests: 0, objectRequests: 0, rowsWritten: 0, bytes: 0 };
/** Each request to an object, as "Class.method". */
let asked = [];
/** Sessions whose alarm is running. A new table's renews its invitation two seconds on, amid whatever is being counted. */
const inAlarm = new Set();

function counted(Real, methods) {
  class Counted extends Real {}
  for (const name of methods) {
    Counted.prototype[name] = async function (...values) {
      if (name === "point" && inAlarm.has(values[2])) return Real.prototype[name].apply(this, values);
      const { sql } = this.ctx.storage;
      const changes = () => sql.exec("SELECT total_changes() AS rows").one().rows;
      const before = changes();
      counts.objectRequests++;
      asked.push(`${Real.name.replace(/\d+$/, "")}.${name}`);
      // An object that the test has made slow shows whether a reply waits for it.
      while (globalThis.held === name) await scheduler.wait(20);
      const result = await Real.prototype[name].apply(this, values);
      counts.rowsWritten += Math.max(0, changes() - before);
      if (name === "exchange") counts.bytes = sql.databaseSize;
      return result;
    };
  }
  return Counted;
}

export class Session extends counted(objects.Session, ["exchange", "page", "seat", "end", "adopt"]) {
  async alarm() {
    inAlarm.add(`${this.ctx.id}`);
    await super.alarm();
    inAlarm.delete(`${this.ctx.id}`);
  }
}
export const Quota = counted(objects.Quota, ["take", "countGuess"]);
export const Invitation = counted(objects.Invitation, ["point", "withdraw", "game"]);
export const Desk = counted(objects.Desk, ["add"]);
export const Codes = counted(objects.Codes, ["redeem", "moveUses"]);
export const Detective = counted(objects.Detective, ["create", "exists", "add", "use"]);

export default {
  fetch(request, env, context) {
    const { pathname, searchParams } = new URL(request.url);
    if (pathname === "/counts") {
      globalThis.held = searchParams.get("hold");
      const answer = Response.json({ ...counts, asked });
      asked = [];
      return answer;
    }
    counts.workerRequests++;
    return worker.fetch(request, env, context);
  },
};
