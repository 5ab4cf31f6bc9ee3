const PLURALS = new Intl.PluralRules("en");

export const byNumber = (amount: number, one: string, other: string): string =>
  PLURALS.select(amount) === "one" ? one : other;
