/** The game's own labels, as a catalogue words them, so that what is offered can also be said. */

import { ALIBI } from "../../../case/format/rules.ts";
import { STOCK_QUESTIONS, stockTopic } from "../../../case/format/stock.ts";
import type { Messages, Pronoun } from "../../../case/format/types.ts";
import { sayer } from "../messages.ts";
import type { Entry } from "./entries.ts";

/** The alibi and the stock questions, as they would be put to someone. */
export function usualTopics(tag: string, game: Messages): (pronoun: Pronoun) => Entry[] {
  const say = sayer(tag, game, game);
  const entryOf = (id: string, key: string, pronoun: Pronoun): Entry[] => {
    const label = game[key] && say(key, { pronoun });
    return label ? [{ id, label, names: [label] }] : [];
  };
  return (pronoun) => [
    ...entryOf(ALIBI, "labels.alibi", pronoun),
    ...STOCK_QUESTIONS.flatMap((question) => entryOf(stockTopic(question), `labels.${question}`, pronoun)),
  ];
}
