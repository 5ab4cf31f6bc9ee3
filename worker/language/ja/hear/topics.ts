/** What a question, a confrontation or a look through the notes is about. */

import { ALIBI, leadsOf, peopleOf, VICTIM } from "../../../../case/format/rules.ts";
import { stockQuestionNamed, stockTopic } from "../../../../case/format/stock.ts";
import { STRENGTH } from "../../matcher/candidate.ts";
import type { Match } from "../../matcher/match.ts";
import { asGiven, oneOf } from "../../matcher/match.ts";
import type { Entry } from "../../plain/entries.ts";
import { discovered, entriesOf, highest, hunchIn, statementQuoted, statementsOf } from "../../plain/entries.ts";
import type { Surroundings } from "../../surroundings.ts";
import { cue, plain } from "../text.ts";
import { keyWordsIn } from "./key-words.ts";
import { pointsAtAThing } from "./objects.ts";
import { chooseByPronoun } from "./people.ts";
import { kindOfQuestion, type QuestionKind } from "./questions.ts";
import { among, chooseNamed, choosePartly, type Mention, type Reading, read, tellingWords } from "./reading.ts";

const CITES = cue(
  "^(?:の[^、]*(?:証言|供述|発言|話|言葉|言い分|告白|自白|主張)|[がは][^、]*、?[^、]*(?:言|話し|証言|認め)|から聞い|によ(?:ると|れば))",
);
const CITES_WHEN_SHOWN = cue("^(?:のアリバイ|が[^、]*(?:見た|聞いた))");
const WHO_DID_IT: readonly QuestionKind[] = ["did_you_do_it", "whom_suspect"];
const MOST_UNEXPLAINED = 2;

/** 店主が鍵について言ったこと. Undefined unless the phrase cites someone who has spoken. */
function chooseCited(around: Surroundings, reading: Reading, listener?: string, shown?: boolean): Match | undefined {
  const statements = around.statements();
  const spokenBy = ({ entries }: Mention): typeof statements =>
    statements.filter(({ speaker }) => entries.some(({ id }) => id === speaker) && (shown || speaker !== listener));
  const cited = reading.meant.find((mention) => {
    const after = reading.kana.slice(mention.end);
    return spokenBy(mention).length > 0 && (CITES.test(after) || (shown && CITES_WHEN_SHOWN.test(after)));
  });
  if (!cited) return undefined;
  const topics = [
    ...reading.meant.filter((each) => each !== cited).flatMap(({ entries }) => entries.map(({ id }) => id)),
    ...(reading.kana.includes("ありばい") ? [ALIBI] : []),
  ];
  const details = tellingWords(reading.text.slice(cited.end)).filter((word) => !/^(?:証言|供述|発言)$/.test(word));
  const own = spokenBy(cited);
  const scores = own.map(({ lead, label, note }) => {
    const isOnTopic = lead.when.some((action) => action.verb === "put" && topics.includes(action.topic));
    return 3 * Number(isOnTopic) + details.filter((word) => plain(label + note).includes(word)).length;
  });
  const best = highest(scores, 0).flatMap((at) => own[at] ?? []);
  const options = best.map(({ lead, label }) => ({ id: lead.id, label })).reverse();
  if (Math.max(...scores) > 0 || topics.length === 0) return oneOf(options);
  return shown ? { unsure: "not_understood", near: options } : undefined;
}

/** The phrase with the listener's name read as "you", and the victim's as one letter. */
function addressed({ kana, all, from }: Reading, listener: Entry): string {
  const said = all.reduceRight((text, { entries, start, end }) => {
    const word = entries.includes(listener) ? "あなた" : entries.some(({ id }) => id === VICTIM) ? "故" : undefined;
    return word && start >= from ? text.slice(0, start) + word + text.slice(end) : text;
  }, kana);
  return said.slice(from).replace(/^あなた、/, "");
}

/** The kind of question that was put, unless the names in it say that it is about one of them. */
function chooseByKind({ frame }: Surroundings, reading: Reading, listener: Entry): Match | undefined {
  const heard = kindOfQuestion(addressed(reading, listener));
  if (!heard) return undefined;
  const { kind, words } = heard;
  const { places } = entriesOf(frame);
  const isScenery = ({ entries, start, end }: Mention): boolean => {
    if (entries.some((each) => each === listener || each.id === VICTIM)) return true;
    if (entries.some(({ pronoun }) => pronoun)) return false;
    const isMatter = entries.some(({ id }) => frame.topics.some((each) => each.id === id));
    const name = reading.kana.slice(start, end);
    const setsATime = kind === ALIBI && /^[^、]*(?:時|とき|頃|ころ|間|前|後)/.test(reading.kana.slice(end));
    const isWhere = /^(?:what_noticed|last_saw)$/.test(kind) && entries.every((each) => places.includes(each));
    const isPartOfIt = (words.includes(name) || name.includes(words)) && (isMatter || words.length <= name.length + 2);
    return WHO_DID_IT.includes(kind) || setsATime || isWhere || isPartOfIt;
  };
  if (!reading.meant.every(isScenery)) return undefined;
  // A case with no stock answers may have a clue for asking someone about themselves.
  const isWrittenAsSelf =
    !peopleOf(frame).find(({ id }) => id === listener.id)?.answers &&
    leadsOf(frame, { verb: "put", suspect: listener.id, topic: listener.id }).length > 0;
  const question = stockQuestionNamed(kind);
  const id = kind === "about_you" && isWrittenAsSelf ? listener.id : question ? stockTopic(question) : kind;
  const unexplained = reading.rest.filter(({ word }) => !words.includes(word) && !/時|夜|晩|午|事件/.test(word));
  return unexplained.length > MOST_UNEXPLAINED ? { id, isDoubtful: true } : { id };
}

export function hearTopic(around: Surroundings, text: string, listenerId?: string, shown = false): Match {
  const { people, places, victim } = entriesOf(around.frame);
  const listener = people.find(({ id }) => id === listenerId);
  const others = people.filter((each) => each !== listener);
  const [things, matters] = [discovered(around, "things"), discovered(around, "topics")];
  const statements = statementsOf(around);
  const subjects = [...things, ...matters, ...people, ...places, ...victim];
  const quoted = statementQuoted(around, text);
  const given = asGiven(text, subjects) ?? (quoted ? { id: quoted } : undefined);
  if (given) return given;
  if (/^(?:(?:本人|自分|彼女?)の)?ありばい$/.test(plain(text))) return { id: ALIBI };

  const reading = read(text, [...subjects, ...statements]);
  const { meant, kana, rest } = reading;
  const isBareName = meant.some(
    ({ start, end }) => start === reading.from && /^(?:について|のこと)?$/.test(kana.slice(end)),
  );
  const hear = keyWordsIn(kana.slice(reading.from));
  const isDenied = meant.length < reading.all.filter(({ start }) => start >= reading.from).length;
  const asked = isBareName ? undefined : listener;
  const hunch = asked && !isDenied && hunchIn(around, asked.id, (phrase) => hear(phrase).length > 0);
  const cited = among(meant, statements).length > 0 ? undefined : chooseCited(around, reading, listenerId, shown);
  if (cited && (shown || !hunch)) return cited;
  if (hunch) return { id: hunch.id };
  const byKind = asked && !(shown && meant.length > 0) ? chooseByKind(around, reading, asked) : undefined;
  if (byKind) return byKind;

  // Whatever について follows is the topic, and otherwise a thing outranks its owner and its place.
  const spokenOf = meant.filter(({ end }) => /^(?:について|のこと)/.test(kana.slice(end)));
  const groups = [[...things, ...statements], matters, [...others, ...places, ...victim], people];
  const pool = spokenOf.length === 1 && !/[とや]$/.test(kana.slice(0, spokenOf[0]?.start)) ? spokenOf : meant;
  const ranked = groups.map((group) => among(pool, group)).find(({ length }) => length > 0) ?? [];
  const living = ranked.filter(({ entries }) => entries.some(({ id }) => id !== VICTIM));
  const isListed = pool.some(
    ({ end }, at) =>
      /^(?:と|や|か)、?$/.test(kana.slice(end, pool[at + 1]?.start ?? end)) && !pool[at]?.entries[0]?.pronoun,
  );
  const isOneName = ranked.every(({ start }, at) => at === 0 || start === ranked[at - 1]?.end);
  const named = chooseNamed(reading, isListed ? pool : living.length > 0 && !isOneName ? living : ranked);
  if (named?.id !== undefined) {
    const isCompound = ranked.every(({ start, end }) =>
      rest.some((each) => each.start === end || each.start + each.word.length === start),
    );
    // 好きなお酒 is not the bottle, though the bottle answers to お酒.
    const isAnotherKind = ranked.every(
      ({ start, strength }) =>
        strength <= STRENGTH.listed &&
        rest.some(
          (each) => each.start < start && /^.?[なの]お?$/.test(kana.slice(each.start + each.word.length, start)),
        ),
    );
    return rest.length > MOST_UNEXPLAINED || isCompound || isAnotherKind ? { id: named.id, isDoubtful: true } : named;
  }
  if (named) return named;

  const { suspects, subjects: recent } = around.focus;
  if (pointsAtAThing(reading)) return oneOf([...subjects, ...statements].filter(({ id }) => id === recent[0]));
  if (victim.length > 0 && /^(?:事件|殺人|死因?)(?:について|のこと)?$/.test(kana)) return { id: VICTIM };
  return (
    chooseByPronoun(reading, [...others, ...victim], [...recent.slice(0, 1), ...suspects]) ??
    choosePartly(reading, subjects)
  );
}
