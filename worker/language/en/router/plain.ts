/** Lower case, with no accents and straight apostrophes. */
export function plain(text: string): string {
  return text.replace(/[‘’]/g, "'").normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

export const plainWords = (names: readonly string[]): string[] => plain(names.join(" ")).match(/\p{L}+/gu) ?? [];
