import { languageOf } from "../../../case/format/language-tags.ts";
import { oncePer } from "../../../case/format/once.ts";
import { editionIn, editionsOf, listingOf } from "../../../case/format/packing.ts";
import type { Game } from "../tool.ts";
import type { SessionDraft } from "./draft.ts";
import { makeMove, needsReadBack } from "./moves.ts";
import type { NightState } from "./night.ts";
import { joinCodeOf, sceneOf, storyOf } from "./night.ts";
import type { Tally } from "./rows.ts";
import { NO_NIGHTS } from "./tally.ts";
import { isLocked } from "./unlocks.ts";
/** The `Game` that a tool is given: a draft, seen without its secrets. */
export function gameOf(draft: SessionDraft): Game {
  const { context, visitor, now } = draft;
  const { library, store } = context;
  const sceneFor = oncePer((night: NightState) => sceneOf(night, context));
  return {
    now,
    get language() {
      return draft.language;
    },
    origin: visitor.origin ?? "",
    get code() {
      return draft.session?.code;
    },
    get linked() {
      return draft.session?.owner !== undefined;
    },
    get justErased() {
      return !draft.session && (store.get("erased") ?? 0) > now;
    },
    get scene() {
      return draft.night && sceneFor(draft.night);
    },
    get joinCode() {
      return draft.night && joinCodeOf(draft.night);
    },
    get shelf() {
      const withdrawn = draft.cases.filter((id) => !storyOf(context, id)).flatMap((id) => draft.nightOf(id) ?? []);
      return [
        ...library.map((story) => listingOf(editionIn(story, draft.language.tag))),
        ...withdrawn.map(({ sealed }) => sealed.frame),
      ];
    },
    languagesOf: (caseId) => [storyOf(context, caseId) ?? []].flat().flatMap(editionsOf).map(listingOf).map(languageOf),
    isBuiltIn: (caseId) => storyOf(context, caseId)?.isBuiltIn === true,
    isLocked(caseId) {
      const story = storyOf(context, caseId);
      return story !== undefined && isLocked(draft.unlocks, listingOf(story));
    },
    hasNight: (caseId) => draft.cases.includes(caseId),
    redeem(code) {
      const { redemption } = draft;
      if (!redemption) draft.wantsToRedeem = code;
      else if ("case" in redemption) draft.write({ unlocks: { ...draft.unlocks, [redemption.case]: redemption.id } });
      return redemption;
    },
    saved(caseId) {
      const night = draft.nightOf(caseId);
      return night && sceneFor(night);
    },
    readBackId: () => draft.readBackId(),
    open: (caseId) => draft.open(caseId),
    play: (move) => makeMove(draft, move),
    needsReadBack: (move) => needsReadBack(draft, move),
    tallies() {
      const tallyOf = (id: string): Tally =>
        (id === draft.session?.current ? draft.night : store.get(`night:${id}`))?.tally ?? NO_NIGHTS;
      return draft.cases.flatMap((id) =>
        this.shelf.filter((frame) => frame.id === id).map((frame) => ({ ...tallyOf(id), frame })),
      );
    },
  };
}
