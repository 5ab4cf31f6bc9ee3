import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { emptyFolder } from "./template.js";

const words = { say: "Words.", note: "Words." };

/** JSON is YAML, so a generated case goes through the same reader as a written one. */
export function writeCase(draft) {
  const folder = emptyFolder();
  writeFileSync(join(folder, "case.yaml"), JSON.stringify(draft));
  return folder;
}

/** A tiny case with a random web of needs, versions and true deductions. It may or may not be solvable. */
export function randomCase(random) {
  const suspects = ["ann", "bob", "cy"].slice(0, 2 + random.below(2));
  const [methods, motives] = [["m1", "m2"], ["w1"]];
  const names = ["A", "B", "C", "D"].slice(0, 2 + random.below(3));
  const variants = Object.fromEntries(
    names.map((name) => [
      name,
      { culprit: random.pick(suspects), method: random.pick(methods), motive: "w1", ending: "End." },
    ]),
  );
  const clues = { searched: { when: "search room", ...words }, seen: { when: "examine jar", ...words } };
  for (const suspect of suspects)
    clues[`${suspect}_says`] = { when: [`ask ${suspect} about alibi`, `ask ${suspect} about victim`], ...words };

  const facts = [];
  const earlier = [];
  const finder = random.below(2);
  for (let index = 0; index < 6; index++) {
    const id = `c${index}`;
    const speaker = random.pick(suspects);
    const subjects = random
      .shuffled(["jar", "room", "alibi", ...(index > finder ? ["rumour"] : [])])
      .slice(0, 1 + random.below(2));
    const looks = index > 1 && random.chance(0.2);
    const needs =
      earlier.length > 0 && (looks || random.chance(0.4))
        ? [
            random
              .shuffled(earlier)
              .slice(0, 1 + random.below(2))
              .join(" or "),
          ]
        : [];
    const halves = Map.groupBy(names, () => random.below(2));
    const versions = Object.fromEntries(
      [...halves].map(([half, holders]) => [`${id}_${half}`, { in: holders, ...words }]),
    );
    clues[id] = {
      when: looks ? "examine jar" : subjects.map((subject) => `ask ${speaker} about ${subject}`),
      needs,
      versions,
      finds: index === finder ? ["rumour"] : [],
    };
    earlier.push(id);
    facts.push(...Object.entries(versions));
  }

  const deductions = [];
  for (let attempt = 0; attempt < 14; attempt++) {
    const from = random.shuffled(facts).slice(0, 1 + random.below(2));
    const holders = names.filter((name) => from.every(([, version]) => version.in.includes(name)));
    const falsehoods = [...suspects, ...methods].filter(
      (id) => !holders.some((name) => Object.values(variants[name]).includes(id)),
    );
    if (holders.length === 0 || falsehoods.length === 0) continue;
    deductions.push({
      from: ["searched", ...from.map(([id]) => id)],
      rules_out: random.shuffled(falsehoods).slice(0, 2),
      because: "So.",
    });
  }
  const labelled = (ids) => Object.fromEntries(ids.map((id) => [id, { label: id }]));
  return {
    ...{
      format: 1,
      id: "random",
      title: "Random",
      blurb: "Random.",
      minutes: 1,
      briefing: "Begin.",
      questions: 1 + random.below(4),
    },
    victim: { name: "Victor", pronoun: "he" },
    suspects: Object.fromEntries(
      suspects.map((id) => [id, { name: id, role: `${id} role`, pronoun: "they", shrugs: "No." }]),
    ),
    places: labelled(["room"]),
    things: { jar: { label: "jar", at: "room" } },
    topics: labelled(["rumour"]),
    ...{ methods: labelled(methods), motives: labelled(motives), clues, variants, deductions },
  };
}
