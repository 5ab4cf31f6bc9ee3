import { callOf } from "../../calls.ts";
import { tableDialect as plainTable } from "../../plain/table/dialect.ts";
import { hostingCall } from "../../plain/table/hosting.ts";
import type { Dialect } from "../router/dialect.ts";
import { matchIntent } from "../router/intents.ts";
import { hearStep } from "./steps.ts";

const ABOUT_THE_GAME = /^(?:get_help|list_cases|erase_my_data|restart_case|hear_ending|give_up|unlock_case)$/;

export const tableDialect: Dialect = {
  called: /パーティ|みんなで|大勢|マダミス/,
  goOn: callOf("run_table", { step: "continue" }),
  claim({ spoken, sentence, reply }, memory) {
    const isReply = reply && (reply !== "more" || memory.nextPart);
    const isStep = !isReply && hearStep(spoken, []) && !ABOUT_THE_GAME.test(matchIntent(sentence)?.tool ?? "");
    return isStep ? hostingCall(spoken.trim(), memory) : undefined;
  },
  lastResort: plainTable.lastResort,
};
