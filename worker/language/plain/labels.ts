/** The game's own labels, as a catalogue words them, so that what is offered can also be said. */

import { ALIBI } from "../../../case/format/rules.ts";
import { STOCK_QUESTIONS, stockTopic } from "../../../case/format/stock.ts";
import type { Messages, Pronoun, Round } from "../../../case/format/types.ts";
import { sayer } from "../messages.ts";
import type { HostingStep } from "../surroundings.ts";
import type { Entry } from "./entries.ts";
import { keyOf } from "./words.ts";

/** The alibi and the stock questions, as they would be put to someone. */
export function usualTopics(tag: string, game: Messages): (pronoun: Pronoun) => Entry[] {
  const say = sayer(tag, game, game);
  const entryOf = (id: string, key: string, pronoun: Pronoun): Entry => {
    const label = game[key] ? say(key, { pronoun }) : id;
    return { id, label, names: game[key] ? [label] : [] };
  };
  return (pronoun) => [
    entryOf(ALIBI, "label.alibi", pronoun),
    ...STOCK_QUESTIONS.map((question) => entryOf(stockTopic(question), `stockTopic.${question}`, pronoun)),
  ];
}

const STEPS: [key: string, step: HostingStep][] = [
  ["step.start", { type: "round", round: 1 }],
  ["step.vote", { type: "vote" }],
  ["step.close", { type: "close" }],
  ["step.status", { type: "status" }],
  ["step.continue", { type: "continue" }],
];

/** A step cannot be taken back, so the words must be all of its label, or a round's title or number. */
export function stepLabelled(game: Messages, text: string, rounds: readonly Round[]): HostingStep | undefined {
  const said = keyOf(text);
  const round = rounds.findIndex(({ title }, at) => [keyOf(title), `${at + 1}`].includes(said)) + 1;
  return round > 0 ? { type: "round", round } : STEPS.find(([key]) => game[key] && keyOf(game[key]) === said)?.[1];
}
