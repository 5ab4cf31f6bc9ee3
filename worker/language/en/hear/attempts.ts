/** Things that a player tries and no clue answers. */

import { oncePer } from "../../../../case/format/once.ts";
import type { UsualAttempt } from "../../../../case/format/stock.ts";
import { USUAL_ATTEMPTS } from "../../../../case/format/stock.ts";
import { STRENGTH } from "../../matcher/candidate.ts";
import { isCovered } from "../../matcher/mentions.ts";
import type { Surroundings } from "../../surroundings.ts";
import { read } from "./choose.ts";
import { candidatesOf } from "./lexicon.ts";
import { discovered } from "./objects.ts";
import type { Phrase } from "./phrase.ts";
import { parsePhrase } from "./phrase.ts";

const SEND_FOR =
  "(?:call|ring|phone|radio|fetch|get|summon|contact|send for|alert|tell|wait for|need)(?:ed|ing)?(?: \\w+){0,2}";
const SOMEONE = "(?:him|her|them|everyone|everybody|someone|somebody|suspects?)";

const USUAL: Record<UsualAttempt, RegExp> = {
  police: /\b(?:police|cops?|constable|scotland yard|999|911|authorities|backup|emergency services)\b/,
  doctor: new RegExp(
    `\\b${SEND_FOR} (?:doctor|medic|vet)\\b|\\b(?:ambulance|paramedics?|coroner|first aid|cpr|resuscitate|revive)\\b`,
  ),
  shout: /\b(?:shout|scream|yell|holler)\b|\b(?:call|cry) (?:out|for help)\b|\b(?:bang|knock|hammer|pound) on\b/,
  leave:
    /\b(?:go (?:home|outside|out for)|step outside|run away|walk (?:out|away)|leave (?:the \w+|here)$|get out of here|flee)\b|\b(?:i|we|to) leave$|^leave$/,
  force: new RegExp(
    `\\b(?:punch (?:him|her|them|the)|slap|kick|smash|threaten|torture|intimidate|bribe|attack|rough up|beat up)\\b|^(?:\\w+ ){0,3}(?:break|force) (?:down |open )?the\\b|^(?:hit|shoot|kill|shake) ${SOMEONE}\\b`,
  ),
  arrest: /\b(?:arrest|handcuff|detain)\b|\b(?:lock|tie) (?:\w+ ){1,2}up\b/,
  frisk:
    /\b(?:frisk|strip search|pat (?:\w+ ){1,2}down)\b|\bsearch (?:the )?(?:suspects|everyone|everybody)\b|\b(?:your|everyones?|suspects|their) pockets\b/,
  gather: new RegExp(
    `\\b(?:gather|assemble|round up)\\b|\\b(?:get|bring|call) (?:the )?${SOMEONE} (?:all )?(?:together|in|into|here)\\b`,
  ),
  forensics:
    /\b(?:finger ?prints?|dust for|dna|forensics?|autopsy|post ?mortem|toxicology|lie detector|polygraph)\b|\bto (?:a|the) lab\b/,
  cameras: /\b(?:cctv|surveillance|(?:security|any|the|a) (?:cameras?|footage))\b/,
  move_body: /\b(?:move|drag|carry|cover|bury|hide) (?:up )?(?:the |his |her )?(?:body|corpse)\b/,
  wait: /\b(?:wait (?:a while|a bit|around|until|till|for (?:morning|dawn))|take a (?:nap|break)|go to (?:sleep|bed)|do nothing|have a (?:rest|nap))\b/,
};

/** "Why didn't he go home?" asks what someone else did, and tries nothing. */
const ABOUT_THE_PAST = /^(?:(?:why|when|how) )?did(?:nt)? (?:s?he|they)\b/;
/** An author's attempt may answer "did he have a coat?", but the narrator cannot answer for a suspect. */
const ABOUT_THE_LISTENER = /^(?:(?:why|when|how|where|what|who) )?(?:did(?:nt)?|have(?:nt)?|had|were) you\b/;

/** A usual attempt is a verb and an object, so it outweighs a name of one word. */
const USUAL_WEIGHT = 2;

// A suspect may have hundreds of phrases, and every question is tried against them all.
const stemsOfEach = oncePer((phrases: readonly string[]) =>
  phrases.map((phrase) => parsePhrase(phrase).tokens.map(({ stem }) => stem)),
);
const stemsIn = oncePer(({ tokens }: Phrase) => new Set(tokens.map(({ stem }) => stem)));

/** The stems of each of an author's phrases that was said in full. */
export function phrasesHeard(phrases: readonly string[], phrase: Phrase): string[][] {
  const said = stemsIn(phrase);
  return stemsOfEach(phrases).filter((wanted) => wanted.length > 0 && wanted.every((each) => said.has(each)));
}

export function hearAttempt(around: Surroundings, text: string): string | undefined {
  const { frame } = around;
  const phrase = parsePhrase(text);
  const said = phrase.words.join(" ");
  if (ABOUT_THE_LISTENER.test(said)) return undefined;
  const written = (frame.attempts ?? []).flatMap(({ id, called }) =>
    phrasesHeard(called, phrase).map((stems) => ({ id, stems, weight: stems.length })),
  );
  const usual = (ABOUT_THE_PAST.test(said) ? [] : USUAL_ATTEMPTS).flatMap((id) => {
    const cue = USUAL[id].exec(said)?.[0];
    return cue ? { id, stems: parsePhrase(cue).tokens.map(({ stem }) => stem), weight: USUAL_WEIGHT } : [];
  });
  // Of two that weigh the same, the author's is taken.
  const [best] = [...written, ...usual].sort((a, b) => b.weight - a.weight);
  if (!best) return undefined;

  const reading = read(phrase, [...discovered(around, "things"), ...candidatesOf(frame, "places")], frame.lookalikes);
  const names = reading.meant.filter(({ strength }) => strength > STRENGTH.slip);
  const isAllInNames = best.stems.every((each) =>
    reading.tokens.some(({ stem }, at) => stem === each && isCovered(at, names)),
  );
  return isAllInNames || names.some(({ start, end }) => end - start >= best.weight) ? undefined : best.id;
}
