import { DIGIT_WORDS } from "../../case/format/words.ts";

/** For each clue that tells the code, the actions that lead to it, shortest first. Found by walking the case backwards. */
export function routesOut({ frame, versions }) {
  const routeTo = (id, route = []) => {
    const { when, needs } = frame.leads.find((lead) => lead.id === id);
    const [action] = when;
    const giver = (thing, how) => versions.find((version) => version[how].includes(thing))?.id;
    const found = [action.thing, action.target].filter(
      (thing) => thing && !frame.things.find((each) => each.id === thing).inView,
    );
    const before = [
      ...needs.map(([first]) => first),
      ...found.map((thing) => giver(thing, "finds")),
      ...(action.inHand ? [giver(action.thing, "gives")] : []),
    ];
    for (const earlier of before) routeTo(earlier, route);
    if (!route.includes(action)) route.push(action);
    return route;
  };
  return versions
    .filter(({ note }) => note.includes("{digit1}"))
    .map(({ id }) => routeTo(id))
    .sort((a, b) => a.length - b.length);
}

/** Reads the drawn code out of the notes, by laying them against the case's own words. */
export function codeIn({ versions }, notes) {
  const patterns = versions
    .filter(({ note }) => note.includes("{digit"))
    .map(({ note }) => new RegExp(note.replace(/\{(digit\d)\}/g, "(?<$1>\\w+)")));
  const digits = Object.assign({}, ...notes.flatMap((note) => patterns.map((pattern) => pattern.exec(note)?.groups)));
  return [1, 2, 3, 4].map((place) => DIGIT_WORDS.indexOf(digits[`digit${place}`])).join("");
}
