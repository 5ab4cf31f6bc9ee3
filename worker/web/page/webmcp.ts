/** Every WebMCP call is in this file, as the API is still changing. No tool here commits anything. */

import type { Shelf } from "../../game/page-contract.ts";
import { pageWords } from "../shared/words.ts";
import { ALWAYS_OFFERED, ONCE_OVER, PROPOSE } from "./kind-page.ts";
import { pageFor } from "./kinds.ts";
import { call, store } from "./store.ts";

export const hasWebMcp = (): boolean => document.modelContext !== undefined;

export function toolsNow(): string[] {
  const view = store.state.value?.view;
  if (!view) return ALWAYS_OFFERED;
  const page = pageFor(view.kind);
  return view.outcome ? (page.agentToolsOnceOver?.(view) ?? ONCE_OVER) : page.agentTools(view);
}

function describe(name: string, shelf: Shelf): Parameters<WebMCP.ModelContext["registerTool"]>[0] | undefined {
  const served = shelf.tools.find((tool) => tool.name === (name === PROPOSE ? "accuse" : name));
  if (!served) return undefined;
  // The page knows its own game, and only a click confirms.
  const properties = Object.entries(served.inputSchema.properties ?? {}).filter(
    ([argument]) => !["game", "confirmed", "read_back"].includes(argument),
  );
  const proposal = "Puts an accusation on a card in the page. Only the player's click commits it; no tool can.";
  return {
    name,
    title: name === PROPOSE ? pageWords("agent.propose") : served.title,
    description: name === PROPOSE ? proposal : (served.description ?? name),
    inputSchema: { type: "object", properties: Object.fromEntries(properties) },
    annotations: { readOnlyHint: served.annotations?.readOnlyHint },
    // The browser does not validate input, and hides a thrown error, so only declared arguments pass and refusals are values.
    async execute(input: object) {
      const view = store.state.value?.view;
      const withheld = (view && pageFor(view.kind).withheldArguments?.(view)) ?? [];
      const mayPass = (argument: string): boolean =>
        properties.some(([known]) => known === argument) && !withheld.includes(argument);
      const values = Object.fromEntries(Object.entries(input ?? {}).filter(([argument]) => mayPass(argument)));
      const result = await call(served.name, values, "agent");
      if (!result)
        return { ok: false, refusal: "try_again", speech: store.notice.value, narration: store.notice.value };
      return result.asking === "confirmed"
        ? {
            ...result,
            asking: undefined,
            choices: undefined,
            choice_calls: undefined,
            speech: pageWords("agent.proposed"),
          }
        : result;
    },
  };
}

/** Keeps the registered tools in step with the phase, with one AbortController for each. */
export function offerTools(): void {
  const { modelContext } = document;
  if (!modelContext) return;
  let offered: { names: string[]; controller: AbortController } | undefined;
  const sync = (): void => {
    const [names, shelf] = [toolsNow(), store.shelf.value];
    if (!shelf || offered?.names === names) return;
    offered?.controller.abort();
    offered = { names, controller: new AbortController() };
    const { signal } = offered.controller;
    for (const name of names) {
      const tool = describe(name, shelf);
      // Registering rejects if the phase ends first, which is no fault. Older browsers return no promise.
      if (tool)
        Promise.resolve(modelContext.registerTool(tool, { signal })).catch(
          (error) => signal.aborted || console.error(error),
        );
    }
  };
  // Deferred, so that a call which changes the phase can return before its tool is withdrawn.
  for (const changing of [store.state, store.shelf]) changing.subscribe(() => setTimeout(sync));
}
