/** Hearing for a language that has no code of its own: ids, labels and aliases, and a question whenever it is unsure. */

import { chatOf, isMet, peopleOf } from "../../../case/format/rules.ts";
import type { Messages } from "../../../case/format/types.ts";
import { firstNameIn } from "../first-name.ts";
import type { Hearing } from "../language.ts";
import type { Match } from "../matcher/match.ts";
import type { Surroundings } from "../surroundings.ts";
import { choose, tellingWords } from "./choose.ts";
import { discovered, entriesOf, highest, hunchIn, statementQuoted, statementsOf, titleOf } from "./entries.ts";
import { stepLabelled, usualTopics } from "./labels.ts";
import { keyOf, withPlainDigits, wordsIn } from "./words.ts";

const LONGEST_NAME = 4;

/** For these words: how many key words a phrase has, if every one was said, and otherwise 0. */
function weigher(text: string): (phrase: string) => number {
  const said = wordsIn(text);
  return (phrase) => {
    const wanted = wordsIn(phrase);
    return wanted.every((word) => said.includes(word)) ? wanted.length : 0;
  };
}

function shared(text: string, other: string): number {
  const words = wordsIn(other);
  return [...new Set(tellingWords(text))].filter((word) => words.includes(word)).length;
}

function hearObject(around: Surroundings, text: string, wanted: "thing" | "place"): Match {
  const [things, { places }] = [discovered(around, "things"), entriesOf(around.frame)];
  return wanted === "thing" ? choose(text, things, places) : choose(text, places, things);
}

function hearAttempt(around: Surroundings, text: string): string | undefined {
  const { attempts = [] } = around.frame;
  const weights = attempts.map(({ called }) => Math.max(0, ...called.map(weigher(text))));
  return hearObject(around, text, "thing").id ? undefined : attempts[highest(weights, 1)[0] ?? -1]?.id;
}

function hearPlayers(text: string, names: readonly string[]): number[] {
  const said = wordsIn(text);
  const whole = names.flatMap((name, seat) => (keyOf(name) === keyOf(text) ? seat : []));
  const isPartOf = (name: string): boolean => said.length > 0 && said.every((word) => wordsIn(name).includes(word));
  return whole.length > 0 ? whole : names.flatMap((name, seat) => (isPartOf(name) ? seat : []));
}

function hearTimes(text: string): number[] | undefined {
  const [, hour, minutes = 0] = /(?<!\d)([01]?\d|2[0-4])(?:[:.h]([0-5]\d))?(?!\d)/.exec(withPlainDigits(text)) ?? [];
  const halves = Number(hour) > 12 || hour?.startsWith("0") ? [0] : [0, 12];
  return hour ? halves.map((half) => (60 * (Number(hour) + half) + Number(minutes)) % 1440) : undefined;
}

export function plainHearing(tag: string, game: Messages): Hearing {
  const usual = usualTopics(tag, game);

  function topic(around: Surroundings, text: string, listener?: string): Match {
    const quoted = statementQuoted(around, text);
    if (quoted) return { id: quoted };
    const { people, places, victim } = entriesOf(around.frame);
    const pronoun = people.find(({ id }) => id === listener)?.pronoun;
    const subjects = [
      ...discovered(around, "things"),
      ...discovered(around, "topics"),
      ...people,
      ...places,
      ...victim,
    ];
    const match = choose(text, subjects, statementsOf(around), pronoun ? usual(pronoun) : []);
    const weigh = weigher(text);
    const hunch = listener && !match.id && hunchIn(around, listener, (phrase) => weigh(phrase) > 0);
    return hunch ? { id: hunch.id, isDoubtful: true } : match;
  }

  function chat(around: Surroundings, text: string, listener: string): number | undefined {
    const weigh = weigher(text);
    const isHunch = hunchIn(around, listener, (phrase) => weigh(phrase) > 0)?.isNew;
    const match = topic(around, text, listener);
    if (isHunch || (match.id !== undefined && !match.isDoubtful)) return undefined;
    const person = peopleOf(around.frame).find(({ id }) => id === listener);
    const weights = chatOf(around.frame, person).map(({ asked, after }) =>
      isMet(after, around.known) ? Math.max(0, ...asked.map(weigh)) : 0,
    );
    return highest(weights, 1).at(-1);
  }

  return {
    title: (shelf, text) => choose(text, shelf.map(titleOf)),
    suspect: ({ frame }, text) => choose(text, entriesOf(frame).people),
    object: hearObject,
    topic,
    attempt: hearAttempt,
    chat,
    accusation: ({ frame }, part, text) => choose(text, entriesOf(frame)[part]),
    digits: (text) => /^\d{4}$/.exec(keyOf(text))?.[0],
    hostingStep: (text, rounds) => stepLabelled(game, text, rounds),
    players: hearPlayers,
    firstName: firstNameIn,
    notesWanted: () => undefined,
    notebookView: (text) => (/\d[:.h]\d\d/.test(withPlainDigits(text)) ? "timeline" : undefined),
    times: hearTimes,
    nearestNotes: (text, notes) =>
      highest(
        notes.map((note) => shared(text, note)),
        2,
      ),
    passage: () => undefined,
    isByName: (text, label) => wordsIn(text).length <= LONGEST_NAME || shared(label, text) > 0,
    isEverywhere: () => false,
    isOnlyAVerb: () => false,
    helpTopic: () => undefined,
    isNamedIn(note, label, bySurname) {
      const wanted = tellingWords(label).slice(bySurname ? -1 : 0);
      return wanted.length > 0 && wanted.every((word) => wordsIn(note).includes(word));
    },
  };
}
