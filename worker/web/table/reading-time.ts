const READING_MS = { atLeast: 4000, eachWord: 330, eachCharacter: 180 };

/** The scripts that put no spaces between words. */
const UNSPACED = /(?=\p{L})[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/gu;

/** How long it takes to read this aloud, in milliseconds. */
export function readingTime(text: string): number {
  const { atLeast, eachWord, eachCharacter } = READING_MS;
  return atLeast + eachWord * text.split(" ").length + eachCharacter * (text.match(UNSPACED)?.length ?? 0);
}
