const MOST_LETTERS = 16;
const NAME = /(?:\p{L}\p{M}{0,2})+(?:['-](?:\p{L}\p{M}{0,2})+)?(?: \p{L}(?![\p{L}\p{M}'-]))?/u;

/** One word and at most an initial. A name is spoken by an assistant, so it has no room for markup or instructions. */
export function firstNameIn(text: string): string | undefined {
  const plain = text
    .normalize("NFKC")
    .replace(/<[^>]*>|&\w+;/g, " ")
    .replace(/[\p{DI}]/gu, "")
    .replace(/’/g, "'")
    .replace(/\s+/g, " ");
  const [first, ...rest] = [...(NAME.exec(plain)?.[0] ?? "")].slice(0, MOST_LETTERS);
  return first && (first.toUpperCase() + rest.join("")).replace(/[ '-]$/, "");
}
