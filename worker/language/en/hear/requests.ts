import { fold } from "../../../../case/format/words.ts";
import type { HelpTopic, NotesWanted } from "../../surroundings.ts";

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

export const hearNotesWanted = (text: string): NotesWanted | undefined =>
  NOTES.find(([, pattern]) => pattern.test(fold(text)))?.[0];

export function hearHelpTopic(text: string): HelpTopic | undefined {
  const topic = HELP.find(([, pattern]) => pattern.test(fold(text)))?.[0];
  return topic === "code" && /\bjoin/i.test(text) ? "joining" : topic;
}

/** Whether a note speaks of something: by its label less the article, or by a surname alone. */
export function isNamedIn(note: string, label: string, bySurname: boolean): boolean {
  const name = fold(label).replace(bySurname ? /.* / : /^(?:the|an?) /, "");
  return ` ${fold(note).replace(/[^\p{L}\p{N}-]+/gu, " ")} `.includes(` ${name.replace("'", " ")} `);
}
