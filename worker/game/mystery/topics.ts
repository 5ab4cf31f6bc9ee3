/** What can be asked about. It comes from the frame and the notebook, never from which questions have answers. */

import { ALIBI, peopleOf, VICTIM } from "../../../case/format/rules.ts";
import { STOCK_QUESTIONS, stockTopic } from "../../../case/format/stock.ts";
import type { Suspect } from "../../../case/format/types.ts";
import type { Option } from "../../language/matcher/match.ts";
import { labelsOf } from "../choices.ts";
import { thingsFound } from "../clues/looking.ts";
import { labelOf, optionsIn, publicIdOf } from "../labels.ts";
import { knownIn, wasAsked } from "../queries.ts";
import { suspectList, suspectsOf, topicList, witnessesOf } from "../replies.ts";
import { MOST_CHOICES, strings } from "../results.ts";
import type { Scene } from "../scene.ts";

export function topicsOf(scene: Scene): Option[] {
  const { places, things, topics } = scene.frame;
  const known = [...peopleOf(scene.frame), ...topics, ...things, ...places]
    .map(({ id }) => id)
    .filter((id) => knownIn(scene).has(id));
  const stock = STOCK_QUESTIONS.filter((question) => !known.includes(question)).map(stockTopic);
  return [ALIBI, VICTIM, ...stock, ...known].map((id) => ({ id: publicIdOf(scene, id), label: labelOf(scene, id) }));
}

/** The fields for a move that has brought these to light. A list of people or places is given whole. */
export function newTopics(scene: Scene, found: readonly string[]): object {
  const isAmong = (entries: readonly { id: string }[] = []): boolean => entries.some(({ id }) => found.includes(id));
  const { suspects, witnesses, places } = scene.frame;
  return {
    ...(found.length > 0 && { topics: optionsIn(scene, found) }),
    ...(isAmong(suspects) && { suspects: suspectsOf(scene) }),
    ...(isAmong(witnesses) && witnessesOf(scene)),
    ...(isAmong(places) && { places_to_search: labelsOf(places) }),
  };
}

export const discoveryOutput = {
  topics: topicList,
  suspects: suspectList,
  witnesses: suspectList,
  places_to_search: strings,
};

/** A few things that this suspect has not been asked about, or (`evidenceOnly`) shown. */
export function suggestedTopics(scene: Scene, suspect: Suspect, evidenceOnly = false): Option[] {
  const { subjects } = scene.notebook.focus;
  const found = thingsFound(scene).map(({ id }) => id);
  const things = [...new Set([...subjects.filter((id) => found.includes(id)), ...found.toReversed()])];
  const others = scene.frame.suspects.filter((each) => each !== suspect).map(({ id }) => id);
  const noticed = [stockTopic("what_noticed")].filter((id) => !subjects.includes(id));
  const usual = scene.frame.suspects.includes(suspect) ? [ALIBI, VICTIM] : [VICTIM];
  const topics = evidenceOnly ? things : [...usual, ...noticed, ...things.slice(0, 2), ...others, ...things.slice(2)];
  const unasked = topics.filter((topic) => !wasAsked(scene, { verb: "put", suspect: suspect.id, topic }));
  return optionsIn(scene, unasked.slice(0, MOST_CHOICES), suspect);
}
