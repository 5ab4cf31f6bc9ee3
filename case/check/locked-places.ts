/** A first search turns up all that is kept at a place, which is wrong if it only finds the door locked. */
import type { Report } from "../format/diagnostics.ts";
import { isEnglish } from "../format/language-tags.ts";
import { headWord, namesOfEntry } from "../format/names.ts";
import { leadsOf } from "../format/rules.ts";
import type { Case, Version } from "../format/types.ts";
import { nameKey } from "../format/words.ts";
import { listOf } from "./phrasing.ts";

const SAYS_LOCKED = /\b(?:(?:pad)?locked|bolted|barred|sealed|chained|(?:will not|won't) open)\b/i;

function names(versions: readonly Version[], thing: Case["frame"]["things"][number]): boolean {
  const words = ` ${versions.map(({ say }) => nameKey(say)).join(" ")} `;
  return [...namesOfEntry(thing), headWord(thing.label) ?? ""].some((name) => words.includes(` ${nameKey(name)} `));
}

/** The case with such things found by the search that gets in, or the same case if it has none. */
export function withLocksKept(story: Case, report: Report): Case {
  // A lock is inferred from English prose.
  if (!isEnglish(story.frame.language)) return story;
  let { versions } = story;
  for (const { id, label, locked } of story.frame.places) {
    const searches = leadsOf(story.frame, { verb: "search", place: id });
    const [outside = [], inside = []] = [false, true].map((hasNeeds) =>
      versions.filter((version) =>
        searches.some((lead) => lead.id === version.id && lead.needs.length > 0 === hasNeeds),
      ),
    );
    const [door] = outside;
    if (!door || inside.length === 0 || !(locked || outside.every(({ say }) => SAYS_LOCKED.test(say)))) continue;
    const kept = story.frame.things.filter(({ at, inView }) => at === id && !inView);
    const unseen = kept.filter((thing) => !names(outside, thing));
    // A search that shows some things has got in, and what it finds locked is only a drawer.
    const hidden = unseen.length === kept.length ? unseen : unseen.filter((thing) => names(inside, thing));
    if (hidden.length === 0) continue;
    const ids = hidden.map((thing) => thing.id);
    versions = versions.map((version) => {
      if (outside.includes(version)) return { ...version, finds: version.finds.filter((each) => !ids.includes(each)) };
      return inside.includes(version) ? { ...version, finds: [...new Set([...version.finds, ...ids])] } : version;
    });
    const message = `This search finds ${label} locked, so it should not turn up ${listOf(hidden.map((thing) => thing.label))}.`;
    const fix = `Remove this clue, and put its words under "locked:" on the place. If it does get in, name what it finds in its "say".`;
    report("locked-place", ["clues", door.id], message, fix);
  }
  return versions === story.versions ? story : { ...story, versions };
}
