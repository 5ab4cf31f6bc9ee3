/** Guidance is read only by the assistant, and names tools, so it is in English as their descriptions are. */

import type { Speaker } from "./speaker.ts";

export const nameOfLanguage = ({ tag, isEnglish }: Speaker): string =>
  isEnglish ? "English" : (new Intl.DisplayNames("en", { type: "language" }).of(tag) ?? tag);

export function guidanceOf(speaker: Speaker, sentences: readonly string[]): string {
  const language = speaker.isEnglish
    ? []
    : [`This night is in ${nameOfLanguage(speaker)}: speak only that to the player.`];
  return [...sentences, ...language].join(" ");
}
