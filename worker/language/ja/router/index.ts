import type { Router } from "../../language.ts";
import { shortened } from "../../plain/answers.ts";
import { dialectOf } from "../kinds.ts";
import { route, split } from "./route.ts";

export const japaneseRouter: Router = {
  split,
  route: (sentence, memory) => shortened(route(sentence, memory, dialectOf(memory.kind))),
  notUnderstood: "すみません、よくわからなかったので何もしていません。別の言い方を試すか、「ヘルプ」と言ってください。",
};
