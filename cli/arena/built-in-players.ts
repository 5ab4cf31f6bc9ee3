/** Baselines. They read no case files, and understand no prose. */
import type { Picker } from "../../case/seeded.ts";
import type { ToolResult } from "../../worker/base/tool-result.ts";
import type { Player, Seat } from "./run.ts";

const TRIES_BEFORE_GUESSING = 60;
const DIGITS = [..."0123456789"];

const isRoom = ({ opening }: Seat): boolean => opening.suspects?.length === 0;
const idsIn = (list: unknown): string[] => ((list ?? []) as { id: string }[]).map(({ id }) => id);

/** Accuses, or tries codes, at random until the night ends. */
async function guess(seat: Seat, pick: Picker): Promise<void> {
  while (isRoom(seat)) await seat.call("enter_code", { code: [1, 2, 3, 4].map(() => pick(DIGITS)).join("") });
  const options = await seat.call("get_accusation_options");
  for (;;) {
    await seat.call(
      "accuse",
      Object.fromEntries(["culprit", "method", "motive"].map((part) => [part, pick(idsIn(options[part])) ?? ""])),
    );
    await seat.call("accuse", { confirmed: true });
  }
}

/** Looks at everything on offer, spends its questions or its tries at random, and guesses. */
export function randomPlayer(pick: Picker): Player {
  return async (seat) => {
    const { opening, call } = seat;
    const things = new Set(opening.in_plain_view as string[]);
    const lookedAt = new Set<string>();
    const follow = async (result: ToolResult): Promise<void> => {
      for (const { label } of result.items ?? []) things.add(label);
      const offered = result.choice_calls?.find(
        (each) => each.tool === "examine_evidence" && !each.arguments.part && !lookedAt.has(`${each.arguments.item}`),
      );
      if (!offered) return;
      lookedAt.add(`${offered.arguments.item}`);
      await follow(await call(offered.tool, offered.arguments));
    };
    for (const place of opening.places_to_search as string[]) await follow(await call("search_location", { place }));

    const suspects = idsIn(opening.suspects);
    const thing = (): string => pick([...things]) ?? "";
    const attempt = (): Promise<ToolResult> => {
      if (isRoom(seat)) return call(pick(["take_item", "use_item"]) ?? "", { item: thing(), target: thing() });
      return call("question_suspect", {
        suspect: pick(suspects) ?? "",
        topic: pick(["alibi", "victim", ...suspects, ...things]) ?? "",
      });
    };
    for (let tries = 0; tries < TRIES_BEFORE_GUESSING; tries++) {
      const result = await attempt();
      await follow(result);
      if (result.questions_left === 0) break;
    }
    await guess(seat, pick);
  };
}

/** Follows each hint's `next` while there is one, then guesses. What counts is whether it gathered a proof. */
export function hintsPlayer(pick: Picker): Player {
  return async (seat) => {
    for (;;) {
      const next = (await seat.call("get_hint", { level: 3 })).next as
        | { tool: string; arguments: Record<string, string> }
        | undefined;
      if (!next || Object.keys(next.arguments).length === 0) return guess(seat, pick);
      await seat.call(next.tool, next.arguments);
    }
  };
}
