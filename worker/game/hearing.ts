/** From an argument to an id. Programs send ids, which are taken as they are; anything else goes to the language. */

import { ALIBI, chatOf, optionsOf, peopleOf, VICTIM } from "../../case/format/rules.ts";
import { stockQuestionNamed, stockTopic } from "../../case/format/stock.ts";
import type { Listing, Part, Suspect } from "../../case/format/types.ts";
import type { Language } from "../language/language.ts";
import type { Match } from "../language/matcher/match.ts";
import type { Surroundings } from "../language/surroundings.ts";
import { statementId, statementsIn } from "./labels.ts";
import { knownIn } from "./queries.ts";
import type { Scene } from "./scene.ts";

export function surroundingsOf(scene: Scene): Surroundings {
  return {
    frame: scene.frame,
    known: knownIn(scene),
    focus: scene.notebook.focus,
    statements: () => statementsIn(scene),
  };
}

/** Only what the player knows of can be named, by id or otherwise. */
function byId(scene: Scene, entries: readonly { id: string }[], text: string): Match | undefined {
  return entries.some(({ id }) => id === text) && knownIn(scene).has(text) ? { id: text } : undefined;
}

export function matchCase(language: Language, shelf: readonly Listing[], text: string): Match {
  return shelf.some(({ id }) => id === text) ? { id: text } : language.hear.title(shelf, text);
}

export function matchSuspect(scene: Scene, text: string): Match {
  return byId(scene, peopleOf(scene.frame), text) ?? scene.language.hear.suspect(surroundingsOf(scene), text);
}

export function matchObject(scene: Scene, text: string, wanted: "thing" | "place"): Match {
  const entries = wanted === "thing" ? scene.frame.things : scene.frame.places;
  const around = surroundingsOf(scene);
  const match = byId(scene, entries, text) ?? scene.language.hear.object(around, text, wanted);
  const findable = scene.frame.things
    .filter(({ id, findable }) => findable && !around.known.has(id))
    .map(({ id }) => id);
  if (findable.length === 0) return match;
  // Such a thing is found only by its name. It is never offered as a guess.
  const wider = scene.language.hear.object({ ...around, known: new Set([...around.known, ...findable]) }, text, wanted);
  return findable.some((id) => id === wider.id) ? wider : match;
}

function statementIdIn(scene: Scene, text: string): Match | undefined {
  const statement = statementsIn(scene).find((_, place) => statementId(place) === text);
  return statement && { id: statement.lead.id };
}

export function matchAttempt(scene: Scene, text: string): string | undefined {
  const { things, places, topics } = scene.frame;
  if (byId(scene, [...things, ...places, ...topics, ...peopleOf(scene.frame)], text)) return undefined;
  return scene.language.hear.attempt(surroundingsOf(scene), text);
}

export function matchChat(scene: Scene, text: string, suspect: Suspect): string | undefined {
  const chat = chatOf(scene.frame, suspect);
  const isId = knownIn(scene).has(text) || stockQuestionNamed(text) || statementIdIn(scene, text);
  return chat.length > 0 && !isId
    ? chat[scene.language.hear.chat(surroundingsOf(scene), text, suspect.id) ?? -1]?.say
    : undefined;
}

export function matchTopic(scene: Scene, text: string, listener?: string, shown?: boolean): Match {
  const { places, things, topics, victim } = scene.frame;
  const question = stockQuestionNamed(text);
  const standard = [{ id: ALIBI }, ...(victim ? [{ id: VICTIM }] : [])];
  return (
    byId(scene, [...standard, ...peopleOf(scene.frame), ...places, ...things, ...topics], text) ??
    statementIdIn(scene, text) ??
    (question && listener ? { id: stockTopic(question) } : undefined) ??
    scene.language.hear.topic(surroundingsOf(scene), text, listener, shown)
  );
}

export function matchPart(scene: Scene, part: Part, text: string): Match {
  const isId = optionsOf(scene.frame, part).some(({ id }) => id === text);
  return isId ? { id: text } : scene.language.hear.accusation(surroundingsOf(scene), part, text);
}
