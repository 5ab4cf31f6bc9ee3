const MOST_LETTERS = 16;
const NAME = /(?:\p{L}\p{M}{0,2})+(?:['-](?:\p{L}\p{M}{0,2})+)?(?: \p{L}(?![\p{L}\p{M}'-]))?/u;

/** Names in these scripts are short, and the family name comes first, so one word would not tell two people apart. */
const FULL_NAME =
  /^[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}]{1,6} [\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}]{1,6}$/u;

/** One word and at most an initial. A name is spoken by an assistant, so it has no room for markup or instructions. */
export function firstNameIn(text: string): string | undefined {
  const plain = text
    .normalize("NFKC")
    .replace(/<[^>]*>|&\w+;/g, " ")
    .replace(/[\p{DI}]/gu, "")
    .replace(/’/g, "'")
    .replace(/\s+/g, " ");
  if (FULL_NAME.test(plain.trim()) && /^[\p{L} ]+$/u.test(plain)) return plain.trim();
  const [first, ...rest] = [...(NAME.exec(plain)?.[0] ?? "")].slice(0, MOST_LETTERS);
  return first && (first.toUpperCase() + rest.join("")).replace(/[ '-]$/, "");
}
