/** Every WebMCP call is in this file, as the API is still changing. No tool here commits anything. */
import type { Shelf } from "../../session/page-contract.ts";
import { call, type Store, store, watchers } from "./store.ts";

const PROPOSE = "propose_accusation";
const ALWAYS = ["list_cases", "start_case", "get_help"];
const READING = [...ALWAYS, "list_suspects", "review_notes", "get_progress", "get_record"];
const PLAYING = [
  ...READING,
  "search_location",
  "examine_evidence",
  "question_suspect",
  "present_evidence",
  "get_hint",
  "get_accusation_options",
  PROPOSE,
  "withdraw_accusation",
];

const BY_PHASE = {
  briefing: ALWAYS,
  investigation: PLAYING,
  verdict: [...PLAYING, "reopen_case"],
  over: [...READING, "hear_ending"],
};

const ESCAPING = [
  ...ALWAYS,
  "review_notes",
  "get_progress",
  "get_record",
  "search_location",
  "examine_evidence",
  "take_item",
  "use_item",
  "enter_code",
  "get_hint",
];

const HOSTING = [...READING, "run_table"];

export const hasWebMcp = (): boolean => document.modelContext !== undefined;

export function toolsNow({ state }: Store): string[] {
  if (state?.view.room && !state.view.outcome) return ESCAPING;
  if (state?.view.party && !state.view.outcome) return HOSTING;
  return BY_PHASE[state?.view.phase ?? "briefing"];
}

function describe(name: string, shelf: Shelf): Parameters<WebMCP.ModelContext["registerTool"]>[0] | undefined {
  const served = shelf.tools.find((tool) => tool.name === (name === PROPOSE ? "accuse" : name));
  if (!served) return undefined;
  // The page knows its own game, and only a click confirms.
  const properties = Object.entries(served.inputSchema.properties ?? {}).filter(
    ([argument]) => argument !== "game" && argument !== "confirmed",
  );
  const proposal = "Puts an accusation on a card in the page. Only the player's click commits it; no tool can.";
  return {
    name,
    title: name === PROPOSE ? "Propose an accusation" : served.title,
    description: name === PROPOSE ? proposal : (served.description ?? name),
    inputSchema: { type: "object", properties: Object.fromEntries(properties) },
    annotations: { readOnlyHint: served.annotations?.readOnlyHint },
    // The browser does not validate input, and hides a thrown error, so only declared arguments pass and refusals are values.
    async execute(input: object) {
      const values = Object.fromEntries(
        Object.entries(input ?? {}).filter(([argument]) => properties.some(([known]) => known === argument)),
      );
      // The only step left would close the vote, which is the table's accusation.
      if (store.state?.view.party?.stage === "vote") delete values.step;
      const result = await call(served.name, values, { by: "agent" });
      if (!result) return { ok: false, refusal: "try_again", speech: store.notice };
      return result.asking === "confirmed"
        ? {
            ...result,
            asking: undefined,
            choices: undefined,
            speech: "The accusation is on a card in the page. Only the player's click can make it.",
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
    const names = toolsNow(store);
    if (!store.shelf || offered?.names === names) return;
    offered?.controller.abort();
    offered = { names, controller: new AbortController() };
    const { signal } = offered.controller;
    for (const name of names) {
      const tool = describe(name, store.shelf);
      // Registering rejects if the phase ends first, which is no fault.
      if (tool) modelContext.registerTool(tool, { signal }).catch((error) => signal.aborted || console.error(error));
    }
  };
  // Deferred, so that a call which changes the phase can return before its tool is withdrawn.
  watchers.add(() => setTimeout(sync));
}
