import { fold, nameKey, nameWords, stem } from "../../../../case/format/words.ts";
import type { HelpTopic, NotebookView, NotesWanted } from "../../surroundings.ts";
import { LIGHT } from "./word-lists.ts";

/** Which notes, or which help, the player asks for. */
const NOTES: [NotesWanted, RegExp][] = [
  ["everything", /^(?:all|everything|all of it|(?:all )?(?:my |the |our )?(?:notes|clues|notebook))$/],
  ["evidence", /^(?:all )?(?:the )?(?:physical )?(?:evidence|things|objects)$/],
  ["testimony", /^(?:all )?(?:the )?(?:testimony|statements|suspects|answers)$/],
  ["briefing", /\b(?:briefing|intro|introduction|opening|beginning|background|setup|the story|the case)\b/],
];

const HELP: [HelpTopic, RegExp][] = [
  ["account", /\b(?:account|(?:sign|log)(?:ging|ing)?[ -]?(?:in|on|up)|link\w*|recovery|phrase|password)\b/],
  ["code", /\b(?:code|save|saving|resume|later|tomorrow|device|place|continue)\b/],
  ["accusing", /\baccus/],
  ["score", /\b(?:scor\w*|par|points?|rank|proved?|proof)\b/],
  ["hints", /\b(?:hints?|stuck)\b/],
  ["evidence", /\b(?:evidence|lies?|lying|present\w*|show\w*|confront\w*)\b/],
  ["questions", /\b(?:questions?|questioning|ask\w*|topics?)\b/],
];

const VIEWS: [NotebookView, RegExp][] = [
  [
    "lies",
    /\b(?:lies|liars?|lying|lied|contradict\w*|inconsisten\w*|discrepanc\w*|add up|unbacked|corroborat\w*|broken stories|check out)\b/,
  ],
  [
    "timeline",
    /\b(?:time ?line|chronolog\w*|(?:order|sequence) of events|in order|where (?:was|were) (?:every|they|the suspects|people)\w*|who was where|alibis|whereabouts|movements|what happened (?:when|at))\b|^(?:at |around |about )?\S+(?: past \S+| o'?clock)$|^(?:at|around) \S+$|^(?:midnight|noon)$/,
  ],
  [
    "summary",
    /\b(?:summary|summari[sz]e|sum (?:it |things )?up|recap|overview|gist|where (?:do )?(?:we|things|i) stand)\b/,
  ],
];

export const hearNotebookView = (text: string): NotebookView | undefined =>
  VIEWS.find(([, pattern]) => pattern.test(fold(text)))?.[0];

export const isEverywhere = (text: string): boolean =>
  /^(?:everywhere|everything|(?:the )?(?:whole|entire) (?:scene|place)|all (?:of )?(?:the )?(?:places|rooms|it))$/.test(
    fold(text),
  );

/** Two telling words in common are the least that counts as retelling a note. */
export function nearestNotes(text: string, notes: readonly string[]): number[] {
  const telling = (words: string): Set<string> =>
    new Set(
      nameWords(words)
        .filter((word) => !LIGHT.has(word))
        .map(stem),
    );
  const said = [...telling(text)];
  const shared = notes.map(telling).map((note) => said.filter((each) => note.has(each)).length);
  const most = Math.max(2, ...shared);
  return shared.flatMap((count, at) => (count >= Math.max(2, most - 1) ? at : []));
}

export const hearNotesWanted = (text: string): NotesWanted | undefined =>
  NOTES.find(([, pattern]) => pattern.test(fold(text)))?.[0];

export function hearHelpTopic(text: string): HelpTopic | undefined {
  const topic = HELP.find(([, pattern]) => pattern.test(fold(text)))?.[0];
  return topic === "code" && /\bjoin/i.test(text) ? "joining" : topic;
}

/** Whether a note speaks of something: by its label less the article, or by a surname alone. */
export function isNamedIn(note: string, label: string, bySurname: boolean): boolean {
  const name = nameKey(bySurname ? label.replace(/.* /, "") : label);
  return ` ${nameKey(note)} `.includes(` ${name} `);
}
