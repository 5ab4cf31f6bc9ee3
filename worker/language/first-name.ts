const MOST_LETTERS = 16;
const SHORT_SCRIPT = "[\\p{scx=Han}\\p{scx=Hira}\\p{scx=Kana}\\p{scx=Hang}](?<=\\p{L})";
const FULL_NAME = new RegExp(`^(?:${SHORT_SCRIPT}){1,6} (?:${SHORT_SCRIPT}){1,6}$`, "u");
const ONE_WORD = /(?:\p{L}\p{M}{0,3})+(?:['-](?:\p{L}\p{M}{0,3})+)?(?: \p{L}(?![\p{L}\p{M}'-]))?/u;

/** One word and an initial, or a short family and given name. An assistant speaks it, so it has no room for more. */
export function firstNameIn(text: string): string | undefined {
  const plain = text
    .normalize("NFKC")
    .replace(/<[^>]*>|&\w+;/g, " ")
    .replace(/\p{DI}/gu, "")
    .replace(/’/g, "'")
    .replace(/\s+/g, " ")
    .trim();
  if (FULL_NAME.test(plain)) return plain;
  const [first, ...rest] = [...(ONE_WORD.exec(plain)?.[0] ?? "")].slice(0, MOST_LETTERS);
  return first && (first.toUpperCase() + rest.join("")).replace(/[ '-]$/, "");
}
