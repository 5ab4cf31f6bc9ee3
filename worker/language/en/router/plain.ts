/** Lower case, with no accents and straight apostrophes. */
export function plain(text: string): string {
  return text.replace(/[‘’]/g, "'").normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Plain words, with every pause as a comma. */
export function tidy(sentence: string): string {
  return plain(sentence)
    .replace(/\b(mr|mrs|ms|dr)\./g, "$1")
    .replace(/[.!?;:"“”…—]+| - /g, ",")
    .replace(/\s*,[\s,]*/g, ", ")
    .replace(/\s+/g, " ")
    .replace(/^[ ,]+|[ ,]+$/g, "")
    .replace(/(?:,? (?:please|for me)|, (?:would you|will you|could you|can you|shall we|thanks|then))+$/, "");
}

const PREAMBLE =
  /^(?:(?:alexa|hey|hi(?: there)?(?=,)|ok(?:ay)?|all ?right|right|well|so|now|then|and|but|um+|uh+|er+|hmm+|oh|ah|please|actually|maybe|perhaps|just|also|(?:ha+|aha|oh \w+|mm[ -]?hm+|wow|whoa|damn|go on(?: then)?(?=, (?!tell me more|please))|next|first|great|good|fine|cool|nice|brilliant|interesting|thanks|yes|yeah|no|wait|sorry)(?= ?,)|let's|lets|let me|let us|why don't (?:we|i)|(?:can|could|shall|should|may) (?:i|we)|(?:can|could|will) you|(?:i|we)(?:'d| would) (?:like|love|rather|prefer)(?: to)?|(?:i|we) (?:want|need|wish|have|ought) to|(?:i|we) wanna|(?:i'm|we're) (?:going to|gonna)|(?:i|we)(?:'ll| will| should|'d better| had better)|(?:i|we) (?:think|reckon|believe|say|suspect|guess|bet|meant?)(?: that)?|i (?=need|want|(?:hold|press|lift|open|put|take|pick|pull|push|shine|steam|examine|search|look|ask|show|use|try|turn) )|go ahead and|go and|try (?:to|and)|time to)(?:[ ,]+|(?<= )))+(?=\S)/;

/** Without the words that people say before they get to the point. */
export const withoutPreamble = (sentence: string): string => sentence.replace(PREAMBLE, "");

export const wordCount = (text: string): number => text.match(/[\p{L}\p{N}']+/gu)?.length ?? 0;

export const plainWords = (names: readonly string[]): string[] => plain(names.join(" ")).match(/\p{L}+/gu) ?? [];
