import type { Dialect } from "../dialect.ts";
import { hostingCall } from "./hosting.ts";

export const tableDialect: Dialect = {
  lastResort: (sentence, memory) => ({ ...hostingCall(sentence, memory), isGuess: true }),
};
