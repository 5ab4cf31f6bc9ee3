import { callOf } from "../../calls.ts";
import type { Dialect } from "../router/dialect.ts";
export const roomDialect: Dialect = {
  // A look costs points here, so the guess is a use: the server tries its attempts, and asks before it charges.
  lastResort(sentence) {
    const [, first, joint, second] = /^\w+ (.+?) (with|using|on|onto|to|into|in|at) (.+)$/.exec(sentence) ?? [];
    const [item, target] = /with|using/.test(joint ?? "") ? [second, first] : [first, second];
    const whole = callOf("use_item", { item: sentence });
    return item ? { ...callOf("use_item", { item, target }), orElse: whole } : { ...whole, isGuess: true };
  },
  hintWarning: "A hint costs one hundred points, and you can have three. Do you want one?",
  claim(sentence) {
    if (/^\d(?:[ ,-]*\d){3}$/.test(sentence)) return callOf("enter_code", { code: sentence });
    const asksForDigits = /\b(?:what|which|remind me|recap)\b.* (?:figures|digits|numbers)\b/.test(sentence);
    return asksForDigits ? callOf("review_notes") : undefined;
  },
  adjust(call, sentence) {
    // Where things can be carried, picking one up or using it means more than a look.
    const handling = call.tool === "examine_evidence" && /^(?:(pick up|get|fetch)|use) (.+)/.exec(sentence);
    if (handling) return callOf(handling[1] ? "take_item" : "use_item", { item: handling[2] });
    return call.tool === "present_evidence" ? undefined : call;
  },
};
