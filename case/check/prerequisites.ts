import { held, requirementsOf } from "../format/rules.ts";
import type { Clue, Frame, Lead } from "../format/types.ts";

/** Returns a function that lists the clues on some path to the given ids, in the case's order. */
export function prerequisitesOf({
  frame,
  versions,
}: {
  frame: Frame;
  versions: readonly Clue[];
}): (ids: readonly string[]) => Lead[] {
  const leads = new Map(frame.leads.map((lead) => [lead.id, lead]));
  const sources = new Map<string, Set<string>>();
  for (const { id, version, finds, gives } of versions) {
    for (const given of [id, version, ...finds, ...gives.map(held)])
      sources.set(given, (sources.get(given) ?? new Set()).add(id));
  }
  return (ids) => {
    const wanted = new Set(ids);
    const feeding = new Set<string>();
    for (const id of wanted) {
      for (const source of sources.get(id) ?? []) {
        if (feeding.has(source)) continue;
        feeding.add(source);
        const { needs, when } = leads.get(source) as Lead;
        for (const earlier of [...needs.flat(), ...when.flatMap(requirementsOf)]) wanted.add(earlier);
      }
    }
    return frame.leads.filter(({ id }) => feeding.has(id));
  };
}
