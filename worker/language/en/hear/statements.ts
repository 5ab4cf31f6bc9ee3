/** What suspects have said, as things that can be put to another. */

import { oncePer } from "../../../../case/format/once.ts";
import type { Lead } from "../../../../case/format/types.ts";
import { nameWords, stem } from "../../../../case/format/words.ts";
import { type Candidate, makeCandidate } from "../../matcher/candidate.ts";
import type { Match } from "../../matcher/match.ts";
import { oneOf } from "../../matcher/match.ts";
import type { Token } from "../../matcher/spelling.ts";
import type { Statement, Surroundings } from "../../surroundings.ts";
import { leftOver, type Reading, saysMuchElse } from "./choose.ts";
import type { Phrase } from "./phrase.ts";
import { SPELLING } from "./spelling.ts";
import { ASKING, LIGHT, SAYING, WITNESSING } from "./word-lists.ts";

export type SpokenCandidate = Candidate & Statement;

const candidateOf = oncePer(({ id, label = "", called }: Lead) =>
  makeCandidate(SPELLING, { id, label }, [], [label, ...called]),
);

export function statementCandidates(around: Surroundings): SpokenCandidate[] {
  return around.statements().map((statement) => ({ ...candidateOf(statement.lead), ...statement }));
}

const isDetail = ({ word }: Token): boolean => !ASKING.has(word) && !SAYING.has(word);

/** "What the cook said about the key". Undefined unless the phrase cites someone who has spoken. */
export function chooseCited(
  { words }: Phrase,
  reading: Reading,
  statements: readonly SpokenCandidate[],
  listener: string | undefined,
  shown: boolean,
): Match | undefined {
  const cue = reading.tokens.findIndex(({ word }) => SAYING.has(word) || (shown && WITNESSING.has(word)));
  if (cue < 0) return undefined;
  const named = reading.meant.flatMap((mention) => mention.candidates.map(({ id }) => ({ id, mention })));
  const cited = named.find(({ id, mention }) => {
    const attributed =
      mention.end <= cue
        ? cue - mention.end <= 2
        : /^(?:of|from|by)$/.test(reading.tokens[mention.start - 1]?.word ?? "");
    return attributed && statements.some(({ speaker }) => speaker === id);
  });
  const speaker = cited?.id ?? (shown && words.includes("own") ? listener : undefined);
  if (!speaker || (speaker === listener && !shown)) return undefined;

  const topics = [
    ...named.filter((each) => each !== cited).map(({ id }) => id),
    ...words.filter((word) => word === "alibi"),
  ];
  const details = reading.tokens.filter(({ word }) => !LIGHT.has(word) && !SAYING.has(word)).map((token) => token.stem);
  const own = statements.filter((statement) => statement.speaker === speaker);
  const scores = own.map(({ lead, note, label }) => {
    const said = new Set(nameWords(`${label} ${note}`).map(stem));
    const onTopic = lead.when.some((action) => action.verb === "put" && topics.includes(action.topic));
    const speakerWords = cited
      ? reading.tokens.slice(cited.mention.start, cited.mention.end).map((token) => token.stem)
      : [];
    return 3 * Number(onTopic) + details.filter((each) => said.has(each) && !speakerWords.includes(each)).length;
  });
  const top = Math.max(...scores);
  const best = own.filter((_, index) => scores[index] === top).reverse();
  // They have spoken, but not on this.
  if (top === 0 && topics.length > 0) return shown ? { unsure: "not_understood", near: best } : undefined;
  // A speaker's name in a long sentence is not enough, if nothing that they said is in it.
  const isGuess = top === 0 && saysMuchElse(words, leftOver(reading).filter(isDetail).length);
  const match = oneOf(best);
  return isGuess && match.id !== undefined ? { ...match, isDoubtful: true } : match;
}
