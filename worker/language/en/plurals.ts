const PLURALS = new Intl.PluralRules("en");

export const byNumber = (amount: number, one: string, other: string): string =>
  PLURALS.select(amount) === "one" ? one : other;

/** "1 question", "2 questions", in digits, for a screen. */
export const counted = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${byNumber(amount, one, many)}`;
