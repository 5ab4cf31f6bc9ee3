/** Property 7: nothing gives the variant away to someone who has played or read the case before. */
import type { Report } from "../format/diagnostics.ts";
import { actionKey, leadsOf, speakerOf } from "../format/rules.ts";
import type { Case, Variant } from "../format/types.ts";
import { countWords } from "../format/words.ts";
import { type Model, split, type VariantModel } from "./model.ts";
import { answerName, variantNames } from "./phrasing.ts";

const culpritsOf = (variants: readonly Variant[]): string[] => [
  ...new Set(variants.map(({ answer }) => answer.culprit)),
];

function checkOpening(model: Model, report: Report): void {
  const { frame, versions } = model.story;
  const opening = model.cheapest(model.worlds[0] as VariantModel);
  const varying = versions.filter(
    (each) => opening.heard.includes(each.version) && each.in.length < model.worlds.length,
  );
  for (const { id } of varying) {
    const fix = "Use one wording here, and move the difference to a closer look that needs an answer.";
    report("free-tell", ["clues", id], `"${id}" costs no question, yet differs between variants.`, fix);
  }
  if (varying.length > 0 || culpritsOf(model.story.variants).length === 1) return;

  const reported = new Set<string>();
  for (const question of model.questions(opening)) {
    const id = leadsOf(frame, question)[0]?.id ?? "";
    for (const { worlds } of split(model.worlds, (world) => model.after(world, opening, question))) {
      const variants = worlds.map(({ variant }) => variant);
      const [culprit = "", other] = culpritsOf(variants);
      if (other || reported.has(id)) continue;
      reported.add(id);
      const message = `As a first question, "${actionKey(question)}" can leave only ${variantNames(variants.map((each) => each.id))}, and so names ${answerName(frame, culprit)}.`;
      report("first-question-tell", ["clues", id], message, "Share that version with a variant of another culprit.");
    }
  }
}

function checkAnswers({ frame, variants }: Case, report: Report): void {
  if (culpritsOf(variants).length === 1) return;
  for (const part of ["method", "motive"] as const) {
    for (const [id, sharing] of Map.groupBy(variants, ({ answer }) => answer[part])) {
      const [culprit = "", other] = culpritsOf(sharing);
      if (other) continue;
      const message = `Only ${answerName(frame, culprit)} ever has the ${part} "${answerName(frame, id)}".`;
      report("answer-tell", [`${part}s`, id], message, `Give another culprit this ${part} in some variant.`);
    }
  }
}

export function checkLengths({ story: { frame }, worlds }: Model, report: Report): void {
  const differences = frame.leads.flatMap((lead) => {
    const meanLength = (guilty: boolean): number => {
      const fitting = worlds.filter(({ variant }) => (variant.answer.culprit === speakerOf(lead)) === guilty);
      const lengths = fitting.flatMap(({ clues }) => clues.get(lead.id) ?? []).map(({ say }) => countWords(say));
      return lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
    };
    const difference = meanLength(true) - meanLength(false);
    return Math.abs(difference) >= 1 ? { id: lead.id, difference } : [];
  });
  const longer = differences.filter(({ difference }) => difference > 0);
  if (longer.length < 3 || longer.length <= 0.75 * differences.length) return;
  const message = `A guilty speaker says more in ${longer.length} of ${differences.length} answers that differ in length: ${longer.map(({ id }) => id).join(", ")}.`;
  report("length-tell", ["clues", longer[0]?.id ?? ""], message, "Let the innocent run on in some of them.");
}

export function checkTells(model: Model, report: Report): void {
  if (model.worlds.length === 1) {
    const message = "This case has one truth, so anyone who can start a night can give up and hear it.";
    report("one-truth", ["variants"], message, 'Add variants, or set "ending_for: winners" to slow them down.');
    return;
  }
  checkOpening(model, report);
  checkAnswers(model.story, report);
  checkLengths(model, report);
}
