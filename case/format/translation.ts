/** A translation is only words, laid over a case that has been proved once. */

import { peopleOf } from "./rules.ts";
import type { Case, Chat, Frame } from "./types.ts";
import type { Words } from "./wording.ts";
import { reworded } from "./wording.ts";

export interface Translation {
  language: string;
  /** By path. `from` is the original as it was when it was translated. */
  lines: Record<string, { from?: Words; to?: Words }>;
  /** By speaker, or `anyone`. Small talk depends on how a language is spoken, so it is written afresh. */
  chat: Record<string, Chat[]>;
}

/** A line that is missing stays as it was, and a list of names that is missing is empty. */
export function translated(original: Case, { language, lines, chat }: Translation): Case {
  const story = reworded(original, (path, words) => {
    const to = Object.hasOwn(lines, path) ? lines[path]?.to : undefined;
    return Array.isArray(words) ? [to || []].flat() : `${to || words}`;
  });
  for (const person of peopleOf(story.frame)) person.chat = chat[person.id];
  return { ...story, frame: { ...story.frame, language, chat: chat.anyone } as Frame };
}
