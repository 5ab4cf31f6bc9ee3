import { countWords, fold, nameKey, sentencesOf } from "../../../../case/format/words.ts";
import type { HelpTopic, NotebookView, NotesWanted } from "../../surroundings.ts";
import { tellingStems } from "./phrase.ts";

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

export const isOnlyAVerb = (text: string): boolean =>
  /^(?:(?:(?:have a |take a )?look |search )?a?round|(?:put|try) (?:it|them) on|wear (?:it|them))[.!]?$/.test(
    fold(text),
  );

export const isEverywhere = (text: string): boolean =>
  /^(?:everywhere|everything|(?:the )?(?:whole|entire) (?:scene|place)|all (?:of )?(?:the )?(?:places|rooms|it))$/.test(
    fold(text),
  );

/** Two telling words in common are the least that counts as retelling a note. */
export function nearestNotes(text: string, notes: readonly string[]): number[] {
  const said = [...tellingStems(text)];
  const shared = notes.map(tellingStems).map((note) => said.filter((each) => note.has(each)).length);
  const most = Math.max(2, ...shared);
  return shared.flatMap((count, at) => (count >= Math.max(2, most - 1) ? at : []));
}

const LONGEST_NAME = 4;

/** For a particular question about words that have been heard: the sentence of them that answers it, with the next. */
export function passageFor(question: string, subject: string, say: string): string | undefined {
  const named = tellingStems(subject);
  const asked = [...tellingStems(question)].filter((each) => !named.has(each));
  const sentences = sentencesOf(say);
  const shared = sentences.map(tellingStems).map((stems) => asked.filter((each) => stems.has(each)).length);
  const at = shared.indexOf(Math.max(1, ...shared));
  return at < 0 || countWords(question) <= LONGEST_NAME ? undefined : sentences.slice(at, at + 2).join(" ");
}

/** Whether the words use this name, or are short enough that they can only have been meant as one. */
export const isByName = (words: string, label: string): boolean =>
  countWords(words) <= LONGEST_NAME || [...tellingStems(label)].some((each) => tellingStems(words).has(each));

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
