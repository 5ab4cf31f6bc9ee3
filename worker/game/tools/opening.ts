/** Choosing a case, and beginning, resuming or restarting a night. */

import { z } from "zod";
import { confirmed, languageTag, part, readBackId, text } from "../arguments.ts";
import { labelsOf, nextChoices, offer } from "../choices.ts";
import { matchCase } from "../hearing.ts";
import { inFives, isFirstPart, paged, WHOLE } from "../paging.ts";
import { askAgain, askToConfirm, noGame, suspectList, suspectsOf, topicList, witnessesOf } from "../replies.ts";
import { MOST_CHOICES, quoted, refuse, strings } from "../results.ts";
import type { Audience, Scene } from "../scene.ts";
import type { ReplyWith } from "../tool.ts";
import { nightTool, tool } from "../tool.ts";
import { askForCode, shopUrl } from "./unlocking.ts";

const opened = {
  case: z.string(),
  kind: z.string(),
  title: z.string(),
  briefing: quoted,
  reminder: z.string().describe("Already said in the narration."),
  suspects: suspectList,
  witnesses: suspectList,
  places_to_search: strings,
  in_plain_view: strings,
  questions_left: z.int(),
  resumed: z.boolean(),
  language: z.string(),
  shop_url: shopUrl,
  topics: topicList,
  guidance: z.string().describe("How to run this game. It is for you: never read it out."),
};

function handOver(scene: Scene, at: number, audience: Audience, isReplay: boolean): ReplyWith<typeof opened> {
  const { frame, notebook, kind, language } = scene;
  const told = kind.opening(scene, at, audience);
  if (told.refusal) return told;
  const shortcut = isReplay && isFirstPart(at) && notebook.moves === 0 ? kind.shortcut?.(scene) : undefined;
  const offered = shortcut && language.lines.opening.offering(shortcut.label, frame.title);
  return {
    ...told,
    ...(offered &&
      at !== WHOLE && {
        speech: offered,
        narration: language.lines.opening.narrateOffer(shortcut.label, told.narration ?? ""),
      }),
    ...(isFirstPart(at) && { guidance: kind.guidance?.(scene) }),
    ...(isFirstPart(at) && !audience.linked && notebook.moves === 0
      ? { reminder: language.lines.opening.keepYourPlace }
      : {}),
    case: frame.id,
    kind: kind.name,
    language: language.tag,
    title: frame.title,
    suspects: suspectsOf(scene),
    ...witnessesOf(scene),
    places_to_search: labelsOf(frame.places),
    in_plain_view: labelsOf(frame.things.filter(({ inView }) => inView)),
    questions_left: kind.budget(scene).questions,
    resumed: notebook.moves > 0,
    choices: [...(told.choices ?? []), ...(shortcut ? [shortcut] : []), ...nextChoices(scene)].slice(0, MOST_CHOICES),
  };
}

export const listCases = tool({
  name: "list_cases",
  title: "List the cases",
  description: 'Names the cases that can be played. For "what mysteries do you have", "what can I play".',
  effect: "reads",
  session: "unneeded",
  input: { language: languageTag, part },
  output: {
    cases: z.array(
      z.object({
        ...{ id: z.string(), title: z.string(), kind: z.string(), blurb: z.string(), minutes: z.int() },
        ...z
          .object({
            locked: z.boolean(),
            shop_url: shopUrl,
            author: z.string(),
            version: z.string(),
            content_warnings: strings,
            languages: strings,
          })
          .partial().shape,
      }),
    ),
  },
  run({ shelf, language, isLocked, isBuiltIn, languagesOf }, { part = 1 }) {
    const { opening, labels } = language.lines;
    // Five are spoken at a time, so the shortest, with which a newcomer begins, come early.
    const listed = shelf
      .toSorted(
        (a, b) =>
          Number(isBuiltIn(a.id)) - Number(isBuiltIn(b.id)) ||
          Number(b.featured) - Number(a.featured) ||
          a.minutes - b.minutes,
      )
      .map(({ id, title, kind, blurb, minutes, shopUrl, author, version, warnings }) => ({
        ...{ id, title, kind, blurb, minutes, author, version, content_warnings: warnings, shop_url: shopUrl },
        languages: languagesOf(id),
        ...(isLocked(id) && { locked: true }),
      }));
    return paged(language, inFives(listed), part, (frames, more) => ({
      speech: opening.shelf(frames, more),
      // Read as one, the list asks its question only at its end.
      ...(part === WHOLE && { narration: opening.shelfInFull(frames, frames.at(-1) === listed.at(-1)) }),
      cases: frames,
      choices: frames.map(({ id, title }) => ({
        label: labels.SAY.start(title),
        tool: "start_case",
        arguments: { case: id },
      })),
    }));
  },
});

export const startCase = tool({
  name: "start_case",
  title: "Start or resume a case",
  description:
    'Starts a case, or resumes one with a recap; it never wipes progress. Call this first. For "let\'s play", "carry on", "my game code is". You are the game master, and do not know the answer: follow guidance in the result, read every narration word for word, and invent no fact.',
  effect: "moves",
  session: "opens",
  input: {
    case: text("Which case, in the player's words. Omit for the current or default one."),
    language: languageTag,
    part,
  },
  output: opened,
  run(game, { case: wanted, part = 1 }) {
    const { language, shelf } = game;
    const usual = (): string => (game.scene?.frame ?? shelf.find(({ id }) => !game.isLocked(id)) ?? shelf[0])?.id ?? "";
    const match = wanted ? matchCase(language, shelf, wanted) : { id: usual() };
    if (match.id === undefined)
      return askAgain(language, "case", { match, usual: shelf.map(({ id, title }) => ({ id, label: title })) });
    const locked = shelf.find(({ id }) => id === match.id && game.isLocked(id) && !game.hasNight(id));
    if (locked) return askForCode(language, locked);
    if (isFirstPart(part)) game.open(match.id);
    const scene = game.saved(match.id);
    const isReplay = game.tallies().some(({ frame, played }) => frame.id === match.id && played > 0);
    return scene ? handOver(scene, part, game, isReplay) : noGame(language);
  },
});

export const restartCase = nightTool({
  name: "restart_case",
  title: "Start the case again",
  description:
    'Wipes this night and draws the culprit afresh. For "start again" or "new game", never for hearing something again. If progress would be lost it asks first; call again with confirmed only after a clear yes.',
  effect: "ends",
  input: { confirmed, read_back: readBackId, part },
  output: { ...opened, committed: z.boolean() },
  run(game, { confirmed, part = 1 }, repeated) {
    if (part > 1) return handOver(game.scene, part, game, true);
    const { language, notebook } = game.scene;
    if (game.isLocked(game.scene.frame.id)) return askForCode(language, game.scene.frame);
    // Drawing again would kill the join code that the first call gave out.
    const isDone = repeated && game.joinCode && notebook.moves === 0 && !notebook.readBack;
    if (!isDone && !confirmed && game.needsReadBack({ type: "restart" })) {
      game.play({ type: "read_back", step: "restart", at: game.now });
      return askToConfirm(game, language.lines.ending.confirmRestart);
    }
    if (!isDone && game.play({ type: "restart" }))
      return refuse("not_allowed", language.lines.refusals.caseWithdrawn, offer(language, "resume", "cases"));
    return { ...handOver(game.scene, part, game, true), committed: true };
  },
});
