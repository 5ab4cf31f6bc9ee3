/** Finds the stretches of a phrase that name a candidate. */

import { type Candidate, STRENGTH, soundOfName } from "./candidate.ts";
import type { Spelling, Token } from "./spelling.ts";

export interface Mention {
  /** More than one when the same words name several. */
  candidates: Candidate[];
  start: number;
  end: number;
  strength: number;
}

interface Span {
  start: number;
  end: number;
  key: string;
  letters: string;
  /** Made only of words like "will" and "be", with no article to mark it as a name. */
  light: boolean;
}

const LONGEST_NAME = 8;
const SURE_BY_SOUND = 0.87;
const WORTH_OFFERING = 0.76;

function spansOf(tokens: readonly Token[], longest: number): Span[] {
  const spans: Span[] = [];
  for (const [start, first] of tokens.entries()) {
    let span: Span = { start, end: start, key: "", letters: "", light: !first.determiner && tokens.length > 1 };
    for (const token of tokens.slice(start, start + longest)) {
      if (token.clause !== first.clause) break;
      const light = span.light && token.light;
      span = { start, end: span.end + 1, key: span.key + token.stem, letters: span.letters + token.word, light };
      spans.push(span);
    }
  }
  return spans;
}

function exactMentions({ stem }: Spelling, spans: readonly Span[], candidates: readonly Candidate[]): Mention[] {
  const mentions: Mention[] = [];
  for (const { start, end, light, key, letters } of spans) {
    const joined = end - start === 1 ? key : stem(letters);
    for (const candidate of candidates) {
      for (const { length, strength } of candidate.byKey.get(key) ?? candidate.byKey.get(joined) ?? []) {
        // "Be at" is not "beat", nor is "I will" a will.
        if (!light || (length > 1 && end - start === length))
          mentions.push({ candidates: [candidate], start, end, strength });
      }
    }
  }
  return mentions;
}

/** Only a person's name survives being both split and misspelled; other words would match by accident. */
function slipMentions(
  { isSlip }: Spelling,
  spans: readonly Span[],
  candidates: readonly Candidate[],
  lookalikes: readonly string[],
): Mention[] {
  const mentions: Mention[] = [];
  for (const { start, end, letters } of spans) {
    const split = end - start > 1;
    if (letters.length < (split ? 6 : 3) || lookalikes.includes(letters)) continue;
    for (const candidate of candidates) {
      if (split && !candidate.pronoun) continue;
      if (!candidate.names.some((name) => name.length === 1 && isSlip(letters, name.letters))) continue;
      mentions.push({ candidates: [candidate], start, end, strength: STRENGTH.slip });
    }
  }
  return mentions;
}

/** Mends a misspelled word of a longer name, so that "the bak door" is still the back door. */
export function respelled(
  { isSlip, stem }: Spelling,
  tokens: readonly Token[],
  candidates: readonly Candidate[],
  lookalikes: readonly string[],
): Token[] {
  return tokens.map((token) => {
    const isKnown =
      token.light || candidates.some(({ vocabulary }) => vocabulary.has(token.stem)) || lookalikes.includes(token.word);
    if (isKnown) return token;
    const near = new Set(candidates.flatMap(({ words }) => words.filter((word) => isSlip(token.word, word))));
    const [word] = near;
    return word && new Set([...near].map(stem)).size === 1 ? { ...token, word, stem: stem(word) } : token;
  });
}

/** Keeps the longest, then the strongest, claim on each stretch. */
function settle(found: readonly Mention[]): Mention[] {
  const kept: Mention[] = [];
  for (const mention of found.toSorted((a, b) => b.end - b.start - (a.end - a.start) || b.strength - a.strength)) {
    const outer = kept.find(({ start, end }) => start <= mention.start && mention.end <= end);
    if (!outer) kept.push({ ...mention });
    else if (outer.start === mention.start && outer.end === mention.end && outer.strength === mention.strength) {
      outer.candidates = [...new Set([...outer.candidates, ...mention.candidates])];
    }
  }
  return kept.sort((a, b) => a.start - b.start);
}

export function isCovered(index: number, mentions: readonly Mention[]): boolean {
  return mentions.some(({ start, end }) => start <= index && index < end);
}

export function findMentions(
  spelling: Spelling,
  tokens: readonly Token[],
  candidates: readonly Candidate[],
  lookalikes: readonly string[],
): Mention[] {
  const spans = spansOf(tokens, LONGEST_NAME);
  const exact = exactMentions(spelling, spans, candidates);
  const unexplained = spans.filter(
    ({ start, end }) =>
      end - start <= 3 &&
      tokens.slice(start, end).every((token, offset) => !token.light && !isCovered(start + offset, exact)),
  );
  return settle([...exact, ...slipMentions(spelling, unexplained, candidates, lookalikes)]);
}

/** The last resort: what the whole phrase sounds like. Only a near-perfect match is sure. */
export function bySound(
  spelling: Spelling,
  tokens: readonly Token[],
  candidates: readonly Candidate[],
): { sure: boolean; nearest: Candidate[] } {
  const first = tokens.findIndex(({ light, determiner }) => !light || determiner);
  const last = tokens.findLastIndex(({ light }) => !light);
  const stretches = [tokens.slice(first), tokens.slice(first, last + 1)].filter(
    ({ length }) => length > 0 && length <= 5,
  );
  const sounds =
    first < 0 ? [] : [...new Set(stretches.map((words) => words.map(({ word }) => spelling.respell(word)).join("")))];
  const scored = candidates.map((candidate) => {
    let likeness = 0;
    for (const sound of sounds) {
      for (const name of candidate.names) {
        if (Math.abs(name.letters.length - sound.length) <= 4)
          likeness = Math.max(likeness, spelling.soundLikeness(sound, soundOfName(spelling, name)));
      }
    }
    return { candidate, likeness };
  });
  const near = scored.filter(({ likeness }) => likeness >= WORTH_OFFERING).sort((a, b) => b.likeness - a.likeness);
  const [best, second] = near;
  // One ordinary word is taken at its face value unless it is a true homophone.
  const bar = tokens.length - first === 1 ? 0.97 : SURE_BY_SOUND;
  const sure = best !== undefined && best.likeness >= bar && best.likeness - (second?.likeness ?? 0) >= 0.1;
  return { sure, nearest: near.slice(0, sure ? 1 : 3).map(({ candidate }) => candidate) };
}
