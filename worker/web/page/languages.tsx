/** Choosing a language: for the page, and for one case. */

import type { JSX } from "preact";
import type { ShelfCase } from "../../game/page-contract.ts";
import { loadLanguage } from "../shared/grammars.ts";
import { capital } from "../shared/parts.tsx";
import { fetchShelf } from "../shared/play-route.ts";
import { nameOfLanguage, OFFERED_LANGUAGES, prefer, preferredLanguage } from "../shared/preference.ts";
import { pageLanguage, pageWords } from "../shared/words.ts";
import { play } from "./moves.ts";
import { fail, nextDraw, store } from "./store.ts";

async function choose(tag: string): Promise<void> {
  const [shelf] = await Promise.all([fetchShelf(tag), loadLanguage(tag)]);
  prefer(tag);
  store.shelf.value = shelf;
}

/** Each language is named in itself, so that it can be found by someone who reads no other. */
export function LanguagePicker(): JSX.Element | null {
  if (OFFERED_LANGUAGES.length < 2) return null;
  return (
    <select
      class="language"
      aria-label={pageWords("site.language")}
      value={preferredLanguage.value}
      onChange={({ currentTarget }) => choose(currentTarget.value).catch(fail)}
    >
      {OFFERED_LANGUAGES.map((tag) => (
        <option key={tag} value={tag} lang={tag}>
          {capital(nameOfLanguage(tag, tag))}
        </option>
      ))}
    </select>
  );
}

/** A night keeps its language, so one that is under way in another has to be drawn again, which asks first. */
async function playIn({ id }: ShelfCase, language: string): Promise<void> {
  const { ok } = await play("start_case", { case: id, language });
  if (!ok || store.state.value?.view.language === language) return;
  nextDraw.language = language;
  await play("restart_case");
}

export function CaseLanguages({ story, isBegun }: { story: ShelfCase; isBegun: boolean }): JSX.Element | null {
  if (story.languages.length < 2) return null;
  const offered = story.languages.filter((tag) => isBegun || tag !== story.language);
  return (
    <p class="languages">
      {offered.map((tag) => {
        const action = pageWords("shelf.playIn", { language: nameOfLanguage(tag, pageLanguage()) });
        return (
          <button
            type="button"
            key={tag}
            class="link"
            aria-label={pageWords("shelf.actionOnCase", { action, title: story.title })}
            onClick={() => playIn(story, tag)}
          >
            {action}
          </button>
        );
      })}
    </p>
  );
}
