import { oncePer } from "../../case/format/once.ts";
import { DIGITS } from "../../case/format/rules.ts";
import { DIGIT_WORDS } from "../../case/format/words.ts";

/** For each digit of the code, the ids of the clues that tell it. */
const tellersOf = ({ versions }) =>
  DIGITS.map((digit) => versions.filter(({ note }) => note.includes(digit)).map(({ id }) => id));

const combinations = (groups) =>
  groups.reduce((sofar, group) => sofar.flatMap((some) => group.map((each) => [...some, each])), [[]]);

/**
 * The actions of each way to learn all four digits, shortest first. A way that only adds to another is left out.
 * They are found by walking the case backwards, with no help from the engine or the checker.
 */
export const routesOut = oncePer((story) => {
  const { frame, versions } = story;
  const givers = (thing, how) => versions.filter((version) => version[how].includes(thing)).map(({ id }) => id);
  const isInView = (thing) => frame.things.find(({ id }) => id === thing).inView;
  const meansOf = oncePer(({ thing, target, inHand }) => [
    ...(inHand ? [givers(thing, "gives")] : []),
    ...[!inHand && thing, target].filter((each) => each && !isInView(each)).map((each) => givers(each, "finds")),
  ]);

  // A plan is the clues opened so far, in order, each with its action. An event has none.
  const meeting = (groups, plan, pending) =>
    groups.reduce((plans, group) => plans.flatMap((each) => group.flatMap((id) => opening(id, each, pending))), [plan]);
  function opening(id, plan, pending) {
    if (plan.some((step) => step.id === id)) return [plan];
    const { when, needs, event } = frame.leads.find((lead) => lead.id === id);
    if (pending.includes(id) || event?.spent > 0) return [];
    return (event ? [undefined] : when).flatMap((action) =>
      meeting([...needs, ...(action ? meansOf(action) : [])], plan, [...pending, id]).map((before) => [
        ...before,
        { id, action },
      ]),
    );
  }

  const actionsOf = (plan) => plan.flatMap(({ action }) => action ?? []);
  const lengthOf = (plan) => plan.reduce((count, { action }) => count + (action ? 1 : 0), 0);
  const byLength = (a, b) => lengthOf(a) - lengthOf(b);
  const shortestTo = (tellers) =>
    meeting(
      tellers.map((id) => [id]),
      [],
      [],
    ).reduce((best, plan) => (byLength(plan, best) < 0 ? plan : best));
  const ways = combinations(tellersOf(story))
    .map((tellers) => ({ tellers, plan: shortestTo(tellers) }))
    .sort((a, b) => byLength(a.plan, b.plan));
  const isRoundabout = ({ plan }, at) =>
    ways.slice(0, at).some(({ tellers }) => tellers.every((teller) => plan.some(({ id }) => id === teller)));
  return ways.filter((way, at) => !isRoundabout(way, at)).map(({ plan }) => actionsOf(plan));
});

/** Reads the drawn code out of the notes, by laying them against the case's own words. A digit not yet told is "?". */
export function codeIn({ versions }, notes) {
  const patterns = versions
    .filter(({ note }) => note.includes("{digit"))
    .map(({ note }) => new RegExp(note.replace(/\{(digit\d)\}/g, "(?<$1>\\w+)")));
  const digits = Object.assign({}, ...notes.flatMap((note) => patterns.map((pattern) => pattern.exec(note)?.groups)));
  return [1, 2, 3, 4]
    .map((place) => DIGIT_WORDS.indexOf(digits[`digit${place}`]))
    .map((digit) => (digit < 0 ? "?" : digit))
    .join("");
}
