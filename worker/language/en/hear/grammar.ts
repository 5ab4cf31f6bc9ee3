/** Which of the names in a phrase the speaker meant: corrections, negation, and what is only a landmark. */
import { nameWords } from "../../../../case/format/words.ts";
import { type Candidate, STRENGTH } from "../../matcher/candidate.ts";
import { isCovered, type Mention } from "../../matcher/mentions.ts";
import type { Token } from "../../matcher/spelling.ts";
import { textOf } from "./phrase.ts";
import * as en from "./word-lists.ts";

export function candidatesIn(mentions: readonly Mention[]): Candidate[] {
  return [...new Set(mentions.flatMap(({ candidates }) => candidates))];
}

/** The words of a mention's clause that lie before it, back to the mention before. */
function leadUp(tokens: readonly Token[], mentions: readonly Mention[], mention: Mention): Token[] {
  const from = mentions.findLast(({ end }) => end <= mention.start)?.end ?? 0;
  return tokens.slice(from, mention.start).filter(({ clause }) => clause === tokens[mention.start]?.clause);
}

function followOn(tokens: readonly Token[], mention: Mention): Token[] {
  return tokens.slice(mention.end).filter(({ clause }) => clause === tokens[mention.start]?.clause);
}

function afterLastCorrection(tokens: readonly Token[], mentions: readonly Mention[]): readonly Mention[] {
  const last = mentions.at(-1);
  if (!last) return mentions;
  if (en.RETRACTS.test(textOf(tokens.slice(last.end)))) return [];
  for (let at = last.start - 1; at >= (mentions[0] as Mention).end; at--) {
    if (mentions.some(({ start, end }) => start <= at && at < end)) continue;
    if (en.CORRECTS.test(textOf(tokens.slice(at, at + 3)))) return mentions.filter(({ start }) => start > at);
  }
  return mentions;
}

type Denial = "rejected" | "doubted" | undefined;

function denialBefore(before: readonly Token[]): Denial {
  for (let at = before.length - 1; at >= 0; at--) {
    const { word, light } = before[at] as Token;
    const previous = before[at - 1]?.word ?? "";
    // "It can't be anyone but her" says no twice.
    if (en.REJECTING_PAIRS.has(`${previous} ${word}`))
      return word === "but" && denialBefore(before.slice(0, at - 1)) ? undefined : "rejected";
    if (en.DENIES.has(word) || (word === "not" && en.AUXILIARIES.has(previous))) return "doubted";
    if (en.REJECTS.has(word)) return previous === "why" ? undefined : "rejected";
    if (!light || word === "but" || word === "so") return undefined;
  }
  return undefined;
}

export interface Meant {
  meant: Mention[];
  rejected: Candidate[];
  /** All that was meant was denied too, as in "he did not pay". */
  isDoubted: boolean;
}

/** `accusing` is for phrases in which "she didn't" clears her, where in a question it is only a detail. */
export function dropUnmeant(tokens: readonly Token[], all: readonly Mention[], accusing: boolean): Meant {
  const denials = new Map<Mention, Denial>();
  const asides = new Set<Mention>();
  const isDenied = (mention: Mention): boolean =>
    denialBefore(leadUp(tokens, all, mention)) !== undefined || en.ACQUITS.test(textOf(followOn(tokens, mention)));
  for (const [index, mention] of all.entries()) {
    const before = leadUp(tokens, all, mention);
    const carried = textOf(before) === "or" ? denials.get(all[index - 1] as Mention) : undefined;
    const after = followOn(tokens, mention);
    // In "the cook not the porter", the "not" belongs to the porter.
    const next = all[index + 1];
    const takenByNext = next && after[0]?.word === "not" && denialBefore(leadUp(tokens, all, next));
    const acquitted = !takenByNext && en.ACQUITS.test(textOf(after));
    const negatedTwice = before.some(({ word }) => word === "not") && !before.some(({ word }) => word === "care");
    const aside = (en.SETS_ASIDE.test(textOf(before)) && !negatedTwice) || en.IS_SET_ASIDE.test(textOf(after));
    // In "it looks like the cook, but it was the porter", what follows the "but" is the point.
    const outweighed =
      next && tokens.slice(mention.end, next.start).some(({ word }) => word === "but") && !isDenied(next);
    if (aside || outweighed) asides.add(mention);
    denials.set(
      mention,
      (en.DISMISSES.test(textOf(before)) ? "rejected" : denialBefore(before)) ??
        carried ??
        (acquitted ? (accusing ? "rejected" : "doubted") : undefined),
    );
  }
  const current = afterLastCorrection(tokens, all);
  const plain = current.filter((mention) => !denials.get(mention));
  const pointed = plain.filter((mention) => !asides.has(mention));
  const doubted = current.filter((mention) => denials.get(mention) === "doubted");
  const meant = [pointed, plain, doubted].find(({ length }) => length > 0) ?? [];
  return {
    meant,
    isDoubted: meant === doubted,
    rejected: candidatesIn(all.filter((mention) => denials.get(mention) === "rejected")),
  };
}

export function prepositionBefore(tokens: readonly Token[], { start }: Mention): string {
  const [far, near] = [tokens[start - 2]?.word, tokens[start - 1]?.word];
  return far === "next" || far === "close" ? (near === "to" ? "next" : (near ?? "")) : (near ?? "");
}

export function areJoined(tokens: readonly Token[], a: Mention, b: Mention): boolean {
  const between = tokens.slice(a.end, b.start);
  if (between.some(({ word }) => word === "then")) return false;
  return (
    between.some(({ word }) => en.JOINS.has(word)) && between.every(({ light, word }) => light || en.JOINS.has(word))
  );
}

/** Drops owners and landmarks: "the porter's key", "the cup next to the key". Equals are all kept. */
export function headsOf(tokens: readonly Token[], mentions: readonly Mention[]): readonly Mention[] {
  const unplaced = mentions.filter((mention) => !en.PLACING.has(prepositionBefore(tokens, mention)));
  const joined = mentions.filter(
    (mention, index) => index > 0 && areJoined(tokens, mentions[index - 1] as Mention, mention),
  );
  if (joined.length > 0) return mentions;
  const standing = unplaced.length > 0 ? unplaced : mentions;
  const heads = standing.filter((mention, index) => {
    const next = standing[index + 1];
    const [last, following] = [tokens[mention.end - 1], next && tokens[next.start]];
    if (!next || !following || last?.clause !== following.clause) return true;
    return !(last.possessive || (next.start <= mention.end && !following.determiner));
  });
  return heads.filter((mention, index) => {
    const first = heads[0] as Mention;
    const between = tokens.slice(first.end, mention.start);
    const sameClause = tokens[first.start]?.clause === tokens[mention.start]?.clause;
    const explains = between.some(({ word }) => word === "because" || word === "who" || word === "which");
    const isListed =
      between.length === 0 && (!sameClause || !/^(?:is|was|were|are)$/.test(tokens[mention.end]?.word ?? ""));
    return index === 0 || isListed || !(sameClause || explains);
  });
}

/** True when the name only describes something unknown: "the key ring", "the poster beside the key". */
export function isOnlyLandmark(
  tokens: readonly Token[],
  mentions: readonly Mention[],
  mention: Mention,
  own: Candidate,
): boolean {
  const isForeign = ({ word, stem, light }: Token): boolean =>
    !light && !en.PARTS_OF_THINGS.has(word) && !en.GENDER_NOUNS.has(word) && !own.vocabulary.has(stem);
  if (en.NEARBY.has(prepositionBefore(tokens, mention))) {
    return leadUp(tokens, mentions, mention).some((token) => token.determiner && isForeign(token));
  }
  const modifier = tokens[mention.start - 1];
  const isCompound =
    modifier?.determiner &&
    !modifier.possessive &&
    !tokens[mention.start]?.determiner &&
    modifier.clause === tokens[mention.start]?.clause;
  const isLabelWord = nameWords(own.label).includes(tokens[mention.start]?.word ?? "");
  // "The dining room" is not the boot room, though "the room" would be.
  const displacesOwn =
    mention.strength === STRENGTH.derived && nameWords(own.label).length > 1 && /ing$/.test(modifier?.word ?? "");
  if (isCompound && displacesOwn && isForeign(modifier)) return true;
  // A mere alias gives way to the word before it: a pill box is not the crate.
  if (isCompound && !own.pronoun && !isLabelWord && mention.end - mention.start === 1 && isForeign(modifier)) {
    return (
      !isCovered(mention.start - 1, mentions) &&
      !en.DESCRIBES.has(modifier.word) &&
      !/(?:ed|ing|y|en|al|ous|ful|ic|ish)$/.test(modifier.word)
    );
  }
  const [next, further] = followOn(tokens, mention);
  if (!next || further || next.determiner || !isForeign(next) || /(?:ly|ed|ing)$/.test(next.word)) return false;
  if (own.pronoun) return tokens[mention.end - 1]?.possessive === true;
  // Later in a sentence the next word is as likely a verb: "where the key went".
  return tokens.slice(0, mention.start).every(({ light, word }) => light && !/^(?:wh|how|if)/.test(word));
}
