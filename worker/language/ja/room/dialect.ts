import { callOf } from "../../calls.ts";
import { hearDigits, inFigures } from "../numbers.ts";
import { examine, itemAndTarget, objectOf, tamper } from "../router/actions.ts";
import type { Dialect, Reader } from "../router/dialect.ts";

const KEYPAD = /^(?:(?:暗証)?番号は|こーどは|答えは)?、?\d(?:[、の-]?\d){3}(?:です|だ|で|かな)?$/;

const use: Reader = (before, memory, sentence) => {
  const { item, target } = itemAndTarget(before);
  if (item) return callOf("use_item", { item, target });
  return /使|つか/.test(sentence.slice(before.length))
    ? callOf("use_item", { item: objectOf(before) })
    : tamper(before, memory, sentence);
};

const take: Reader = (before, memory, sentence) =>
  /(?:使って|で).+を$|を.+で$/.test(before)
    ? use(before, memory, sentence)
    : callOf("take_item", { item: objectOf(before) });

const enter: Reader = (before) => {
  const code = hearDigits(before);
  return code || /(?:番号|コード)を$/.test(before) ? callOf("enter_code", { code }) : undefined;
};

export const roomDialect: Dialect = {
  called: /脱出/,
  hintWarning: "ヒントは1回につき100点を使い、3回まで聞けます。ヒントを聞きますか？",
  isDeserted: true,
  readers: {
    enter,
    examine: (before, memory, sentence) => (/.で.+を$/.test(before) ? use : examine)(before, memory, sentence),
    take,
    use,
  },
  claim: ({ sentence }) =>
    KEYPAD.test(inFigures(sentence)) ? callOf("enter_code", { code: hearDigits(sentence) }) : undefined,
  // A look costs points, so the guess is a use: the server tries its attempts, and asks before it charges.
  guessOrder: (sentence) => ({ ...callOf("use_item", { item: sentence }), isGuess: true }),
};
