/** A rough respelling by sound, for names that a recogniser has turned into other words. */

const RESPELLINGS: [RegExp, string][] = [
  [/^(?:kn|gn)/, "n"],
  [/^wr/, "r"],
  [/^wh/, "w"],
  [/eigh/g, "A"],
  [/igh/g, "I"],
  [/t?ch/g, "C"],
  [/sh/g, "S"],
  [/th/g, "T"],
  [/ph/g, "f"],
  [/dge?|g(?=[eiy])/g, "j"],
  [/c(?=[eiy])/g, "s"],
  [/ck?|q/g, "k"],
  [/x/g, "ks"],
  [/a([^aeiou])e(?=[srd]?$)/, "A$1"],
  [/i([^aeiou])e(?=[sd]?$)/, "I$1"],
  [/i([^aeiou])er$/, "I$1er"],
  [/o([^aeiou])e(?=[sd]?$)/, "O$1"],
  [/a[iy]/g, "A"],
  [/e[ea]|y$/g, "i"],
  [/oa|ow$/g, "O"],
  [/oo|ue$|ew/g, "u"],
  [/(?<=[^aeiou])le$/, "el"],
  [/(?<=..[^aeiou])e$/, ""],
  [/(.)\1/g, "$1"],
];

const NEIGHBOURS = ["aeiouAIOy", "oO", "aA", "iIy", "tdC", "CSj", "szS", "pb", "kg", "fvT", "mn", "lr"];

const SWAP_COST = new Map<number, number>();
for (const [index, group] of NEIGHBOURS.entries()) {
  const cost = index >= 1 && index <= 3 ? 0.1 : 0.4;
  for (const a of group) for (const b of group) SWAP_COST.set(a.charCodeAt(0) * 128 + b.charCodeAt(0), cost);
}

export function respell(word: string): string {
  return RESPELLINGS.reduce((text, [pattern, sound]) => text.replace(pattern, sound), word);
}

/** From 0 to 1. An edit distance in which neighbouring sounds are cheap to swap. */
export function soundLikeness(a: string, b: string): number {
  const row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    let diagonal = i;
    row[0] = i + 1;
    for (let j = 0; j < b.length; j++) {
      const swap = a[i] === b[j] ? 0 : (SWAP_COST.get(a.charCodeAt(i) * 128 + b.charCodeAt(j)) ?? 1);
      const above = row[j + 1] as number;
      row[j + 1] = Math.min(diagonal + swap, above + 1, (row[j] as number) + 1);
      diagonal = above;
    }
  }
  return 1 - (row[b.length] as number) / Math.max(a.length, b.length);
}
