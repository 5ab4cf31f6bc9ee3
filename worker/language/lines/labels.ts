/** What the game calls things that a case does not name, and the things a player could say. */

import type { StockQuestion } from "../../../case/format/stock.ts";
import type { Pronoun } from "../../../case/format/types.ts";
import type { Prose } from "./prose.ts";

export function labelLines({ say, fixed }: Prose) {
  const commands = {
    search: (place: string): string => say("command.search", { place }),
    examine: (thing: string): string => say("command.examine", { thing }),
    take: (thing: string): string => say("command.take", { thing }),
    use: (thing: string, target?: string): string => say(target ? "command.useOn" : "command.use", { thing, target }),
    talk: (name: string): string => say("command.talk", { name }),
    ask: (name: string, topic: string): string => say("command.ask", { name, topic }),
    show: (name: string, thing: string): string => say("command.show", { name, thing }),
    start: (title: string): string => say("command.start", { title }),
  };
  return {
    alibiLabel: (pronoun: Pronoun): string => say("label.alibi", { pronoun }),
    selfLabel: (pronoun: Pronoun): string => say("label.self", { pronoun }),
    stockLabel: (question: StockQuestion, pronoun: Pronoun): string => say(`stockTopic.${question}`, { pronoun }),
    alibiOf: (name: string): string => say("label.alibiOf", { name }),
    statementOn: (name: string, topic: string): string => say("label.statementOn", { name, topic }),
    numberedStatement: (name: string, number: number): string => say("label.numberedStatement", { name, number }),
    RANKS: fixed("rank"),
    SAY: { ...fixed("command"), ...commands },
  };
}
