/** Things that a player tries and no clue answers. They get a reply in the story, and are no move. */

import type { UsualAttempt } from "../../case/format/stock.ts";
import { nextChoices } from "./choices.ts";
import { matchAttempt } from "./hearing.ts";
import type { Reply } from "./results.ts";
import type { Scene } from "./scene.ts";

export function attemptIn(
  scene: Scene,
  ...said: (string | undefined)[]
): (Reply & { description: string }) | undefined {
  const { frame, language, notebook } = scene;
  const words = said.filter(Boolean).join(" ");
  // Attempts belong to a night with places to move about in.
  const id = words && !notebook.outcome && frame.places.length > 0 && matchAttempt(scene, words);
  if (!id) return undefined;
  const say = frame.attempts?.find((each) => each.id === id)?.say ?? language.lines.clues.ATTEMPTS[id as UsualAttempt];
  return { speech: language.lines.clues.attempted(say), narration: say, description: say, choices: nextChoices(scene) };
}
