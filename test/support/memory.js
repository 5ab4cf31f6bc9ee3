import { randomInt } from "node:crypto";
import { settingsOf } from "../../worker/gate/settings.ts";
import { Sitting } from "../../worker/session/sitting.ts";
import { callTool, TOOLS } from "../../worker/tools/call.ts";

const settings = settingsOf({});

/** The real tools and rules on a session kept in memory, for when thousands of nights through the Worker would be slow. */
export function playerInMemory(library, code = "code", random = (bound) => randomInt(bound)) {
  const rows = {};
  const world = { library, now: () => 0, random };
  return async (tool, values) => {
    const sitting = new Sitting({ get: (key) => rows[key] }, world, settings, { opening: { code } });
    const { result, last } = callTool(sitting, TOOLS.get(tool), values);
    if (result.ok && last) Object.assign(rows, sitting.changes(last));
    return result;
  };
}
