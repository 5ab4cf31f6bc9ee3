import type { Dialect } from "../router/dialect.ts";
import { PLAIN_DIALECT } from "../router/dialect.ts";

/** The tool hears the step itself, so this only has to know that a sentence is one. */
const FOR_THE_TABLE = [
  /\b(?:round|votes?|voted|voting|join|joined|waiting for|ready|reveal(?:ed)?|cards?|without|yet to act|(?<!game )code$)\b/,
  /\b(?:start|begin)(?: the game| playing)?$|^(?:who(?:'s| is)|everyone(?:'s| is)) (?:here|at the table)$/,
  /^(?:remove|skip|release|extend)\b|(?: has left| is gone)$|^(?:move on|who won|where were (?:we|you))$/,
  /\b(?:tv|television|telly|(?:big|shared) screen|scores|scoreboard|more time|minutes|how (?:long|much time))\b/,
];

export const tableDialect: Dialect = {
  ...PLAIN_DIALECT,
  claim: (sentence, { stage }) =>
    FOR_THE_TABLE.some((cue) => cue.test(sentence))
      ? { tool: "run_table", arguments: { step: sentence, ...(stage && { leaving: stage }) } }
      : undefined,
  goOn: { tool: "run_table", arguments: { step: "continue" } },
};
