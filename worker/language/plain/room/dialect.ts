import { callOf } from "../../calls.ts";
import type { Dialect } from "../dialect.ts";

export const roomDialect: Dialect = {
  claim: (sentence) => (/^\d(?:[ ,-]*\d){3}$/.test(sentence) ? callOf("enter_code", { code: sentence }) : undefined),
};
