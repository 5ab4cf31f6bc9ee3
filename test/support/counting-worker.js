// The real Worker, with a count of what Cloudflare bills: requests to objects, and rows that SQLite says were written.
import worker, * as objects from "../../worker/index.ts";

const counts = { workerRequests: 0, objectRequests: 0, rowsWritten: 0, bytes: 0 };

function counted(Real) {
  class Counted extends Real {}
  const methods = Object.getOwnPropertyNames(Real.prototype);
  for (const name of methods.filter((each) =>
    ["exchange", "page", "seat", "hasEnded", "end", "take", "point", "game"].includes(each),
  )) {
    Counted.prototype[name] = async function (...values) {
      const { sql } = this.ctx.storage;
      const changes = () => sql.exec("SELECT total_changes() AS rows").one().rows;
      // The object asks itself this too, which is no request.
      if (this.busy) return Real.prototype[name].apply(this, values);
      const before = changes();
      counts.objectRequests++;
      this.busy = true;
      const result = await Real.prototype[name].apply(this, values);
      this.busy = false;
      counts.rowsWritten += changes() - before;
      if (name === "exchange") counts.bytes = sql.databaseSize;
      return result;
    };
  }
  return Counted;
}

export const Session = counted(objects.Session);
export const Quota = counted(objects.Quota);
export const Invitation = counted(objects.Invitation);
export const { Detective } = objects;

export default {
  fetch(request, env, context) {
    if (new URL(request.url).pathname === "/counts") return Response.json(counts);
    counts.workerRequests++;
    return worker.fetch(request, env, context);
  },
};
