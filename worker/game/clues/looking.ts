import { z } from "zod";
import { freeSteps } from "../../../case/format/clue-rules.ts";
import { subjectOf } from "../../../case/format/rules.ts";
import type { Action } from "../../../case/format/types.ts";
import type { Option } from "../../language/matcher/match.ts";
import { part, text } from "../arguments.ts";
import { attemptIn } from "../attempts.ts";
import { answers, callFor, labelsOf, nextChoices } from "../choices.ts";
import { matchObject } from "../hearing.ts";
import { labelOf } from "../labels.ts";
import { inFives, paged } from "../paging.ts";
import { cluesOf, knownIn, leadOf, progressOf } from "../queries.ts";
import { askAgain, nightIsOver } from "../replies.ts";
import type { Choice, Reply } from "../results.ts";
import { eventFlag, quoted, strings } from "../results.ts";
import type { Scene } from "../scene.ts";
import type { ReplyWith } from "../tool.ts";
import { nightTool } from "../tool.ts";
import type { Page } from "./acting.ts";
import { act, narrowed, repeatedAction, tell } from "./acting.ts";
import type { SeekingGame, SeekingScene } from "./seeking.ts";

/** As a place: the whole scene at once. */
export const EVERYWHERE = "everywhere";

const output = {
  location: z.string(),
  item: z.string(),
  description: quoted,
  items: z.array(z.object({ id: z.string(), label: z.string(), examined: z.boolean() })),
  new_to_you: z.boolean(),
  event: eventFlag,
};

/** The things found so far, the unexamined first. */
export function thingsFound(scene: Scene): (Option & { examined: boolean })[] {
  const known = knownIn(scene);
  const actions = scene.notebook.clues.flatMap(({ id }) => leadOf(scene.frame, id).when);
  const examined = new Set(actions.filter(({ verb }) => verb === "examine").map(subjectOf));
  return scene.frame.things
    .filter(({ id }) => known.has(id))
    .map(({ id, label, minor = false }) => ({ id, label, examined: minor || examined.has(id) }))
    .sort((a, b) => Number(a.examined) - Number(b.examined));
}

function unsearched(scene: SeekingScene): string | undefined {
  const [first] = freeSteps(scene.kind.rules, progressOf(scene));
  const isUntouched = first?.action.verb === "search" && leadOf(scene.frame, first.toward).needs.length === 0;
  return isUntouched ? labelOf(scene, subjectOf(first.action)) : undefined;
}

const lookAt = ({ frame }: Scene, id: string): Action =>
  frame.places.some((place) => place.id === id) ? { verb: "search", place: id } : { verb: "examine", thing: id };

function whatToLookAt(scene: SeekingScene, wanted: "thing" | "place", words: string | undefined): Action | Reply {
  const attempt = attemptIn(scene, words);
  if (attempt) return attempt;
  const match = words === undefined ? undefined : matchObject(scene, words, wanted);
  if (match?.id !== undefined) return lookAt(scene, match.id);
  const other = words && match?.unsure === "not_understood" && scene.kind.lookAtOther(scene, words);
  if (other) return other;
  const choose = ({ id, label }: Option): Choice => ({ label, ...callFor(scene, lookAt(scene, id)) });
  return wanted === "place"
    ? askAgain(scene.language, "place", { match, usual: scene.frame.places, choose })
    : askAgain(scene.language, "item", { match, usual: thingsFound(scene), unsearched: unsearched(scene), choose });
}

function look(
  game: SeekingGame,
  wanted: "thing" | "place",
  words: string | undefined,
  at: number,
  repeated: boolean,
): ReplyWith<typeof output> {
  if (game.scene.notebook.outcome) return nightIsOver(game.scene);
  const action = repeatedAction(game.scene.notebook, repeated) ?? whatToLookAt(game.scene, wanted, words);
  if ("speech" in action) return action;
  const acted = act(game, action, repeated, at);
  if ("speech" in acted) return acted;

  const { scene, language } = game;
  const subject = subjectOf(action);
  const finds = [...acted.clues, ...acted.events].flatMap((clue) => clue.finds);
  const items = thingsFound(scene).filter(({ id }) => finds.includes(id));
  const short = language.lines.clues[action.verb === "search" ? "searched" : "examined"];
  const unexamined = labelsOf(
    items.filter(({ id, examined }) => !examined && acted.clues.some((clue) => clue.finds.includes(id))),
  );
  // A description is told whole, as the sentence that is left out may be the evidence.
  const askedAbout = narrowed(scene, acted, repeated || at > 1 ? undefined : words, labelOf(scene, subject));
  const clues = acted.clues.filter(({ id }) => askedAbout.some((each) => each.id === id));
  const pages = clues.map(
    ({ say, note }, index): Page =>
      (more) => ({
        narration: language.lines.clues.narrateLook(say, index + 1 < clues.length ? [] : unexamined),
        speech: short(labelOf(scene, subject), unexamined, {
          turn: scene.notebook.moves,
          note,
          more,
          fresh: acted.fresh || at > 1,
        }),
        description: say,
      }),
  );
  const locked = scene.frame.places.find(({ id }) => id === subject)?.locked ?? "";
  const shut: Page = () => ({ speech: language.lines.clues.attempted(locked), description: locked });
  return tell(scene, acted, pages.length > 0 ? pages : [shut], at, {
    ...(action.verb === "search" ? { location: subject } : { item: subject }),
    items,
    ...scene.kind.lookFields(scene, acted.found),
    new_to_you: acted.fresh,
    choices: nextChoices(scene),
  });
}

/** Takes every free look that the scene offers, without telling them: for someone who has played it before. */
function sweep(game: SeekingGame): ReplyWith<typeof output> {
  for (;;) {
    const steps = freeSteps(game.scene.kind.rules, progressOf(game.scene));
    const action = steps.find((step) => step.action.verb === "search" || step.action.verb === "examine")?.action;
    if (!action || game.play({ type: "act", action })) break;
  }
  const { scene, language } = game;
  const found = scene.notebook.clues.flatMap(({ finds }) => finds);
  // What the story started on the way is told, as nothing else would.
  const events = cluesOf(scene).filter(({ id }) => leadOf(scene.frame, id).event);
  const { speech, narration } = language.lines.clues.sweptScene(
    scene.notebook.clues.length,
    events.map(({ note }) => note),
  );
  return {
    speech,
    narration,
    items: thingsFound(scene),
    ...scene.kind.lookFields(scene, [...new Set(found)]),
    choices: nextChoices(scene),
  };
}

export const searchLocation = nightTool({
  name: "search_location",
  title: "Search a place",
  description:
    'Searches a place. Free. For "search", "look around", "go to", "check behind", also of a place that is not listed. With no place, names the places. On a replay, "everywhere" skips the searching.',
  effect: "moves",
  input: { place: text("The place, in the player's words."), part },
  output: { ...output, places_to_search: strings },
  run(game: SeekingGame, { place: words, part = 1 }, repeated) {
    const { places } = game.scene.frame;
    const place = words && game.language.hear.isOnlyAVerb(words) ? undefined : words;
    const isSweep = place === EVERYWHERE || (place && game.language.hear.isEverywhere(place));
    if (isSweep && game.scene.kind.maySweep && !game.scene.notebook.outcome) return sweep(game);
    if (place === undefined && places.length <= 1) return look(game, "place", places[0]?.id, part, repeated);
    if (place !== undefined || game.scene.notebook.outcome) return look(game, "place", place, part, repeated);
    return paged(game.language, inFives(places), part, (some, more) => ({
      speech: game.language.lines.clues.places(labelsOf(some), more),
      places_to_search: labelsOf(places),
      asking: "place",
      choices: answers("place", some),
    }));
  },
});

export const examineEvidence = nightTool({
  name: "examine_evidence",
  title: "Examine a thing",
  description:
    'Looks closely at a thing. Free in a mystery. For "examine", "read", "go through his pockets". Also send here, in the player\'s words, whatever they try that no other tool fits ("call the police"): the story replies.',
  effect: "moves",
  input: { item: text("The thing's id, or the player's words."), part },
  output,
  run: (game: SeekingGame, { item, part = 1 }, repeated) => look(game, "thing", item, part, repeated),
});
