// Scores a table of phrases. Each is tried after every place has been searched.
import { readFileSync } from "node:fs";

export function readPhrases(file) {
  const [, ...rows] = readFileSync(file, "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"));
  return rows.map((row) => {
    const [slot, kind, before, phrase, want] = row.split("\t");
    return { slot, kind, before, phrase, want };
  });
}

/** The call that puts a phrase in its slot, and where the result says what was understood. */
function probe({ frame }, slot, phrase, avoid) {
  const listener = frame.suspects.find(({ id }) => id !== avoid).id;
  if (slot === "suspect")
    return ["question_suspect", { suspect: phrase, topic: "alibi" }, (result) => result.suspect_id];
  if (slot === "topic") return ["question_suspect", { suspect: listener, topic: phrase }, (result) => result.topic];
  if (slot === "place") return ["search_location", { place: phrase }, (result) => result.location ?? result.item];
  if (slot === "item") return ["examine_evidence", { item: phrase }, (result) => result.item ?? result.location];
  return ["accuse", { [slot]: phrase }, (result) => result.staged[slot]];
}

/** Returns the rows, each with what was `heard` and a `verdict`: right, asked (needlessly) or wrong (silently). */
export async function scorePhrases(newPlayer, story, rows) {
  const scored = [];
  for (const row of rows) {
    const call = newPlayer();
    await call("start_case", { case: story.frame.id });
    for (const { id } of story.frame.places) await call("search_location", { place: id });
    if (row.before) await call(...probe(story, ...row.before.split("=")).slice(0, 2));
    const want = row.want.replace("?", "");
    const [tool, values, understood] = probe(story, row.slot, row.phrase, want);
    const result = await call(tool, values);
    // A reply in the story, to an attempt, takes the phrase for nothing in the case.
    const heard = (result.ok && understood(result)) || "ask";
    const right = heard === want || (heard === "ask" && row.want.endsWith("?"));
    scored.push({ ...row, heard, verdict: right ? "right" : heard === "ask" ? "asked" : "wrong" });
  }
  return scored;
}
