import type { Dialect } from "../router/dialect.ts";
import { PLAIN_DIALECT } from "../router/dialect.ts";

/** The tool hears the step itself, so this only has to know that a sentence is one. */
const FOR_THE_TABLE =
  /\b(?:round|votes?|voted|voting|join|joined|waiting for|ready|reveal(?:ed)?|card|without|yet to act|(?<!game )code$)\b|\b(?:start|begin)(?: the game| playing)?$|^(?:who(?:'s| is)|everyone(?:'s| is)) (?:here|at the table)$|^(?:remove|skip) |(?: has left| is gone)$|^(?:move on|who won)$/;

export const tableDialect: Dialect = {
  ...PLAIN_DIALECT,
  claim: (sentence) =>
    FOR_THE_TABLE.test(sentence) ? { tool: "run_table", arguments: { step: sentence } } : undefined,
};
