/** Which of a suspect's particular replies a question asks for. */

import { ALIBI, chatOf, isMet, leadsOf, peopleOf } from "../../../../case/format/rules.ts";
import { stockQuestionOf } from "../../../../case/format/stock.ts";
import { entriesOf, hunchIn } from "../../plain/entries.ts";
import type { Surroundings } from "../../surroundings.ts";
import { plain } from "../text.ts";
import { bestHeard, keyWordsIn, weightOf } from "./key-words.ts";
import { read } from "./reading.ts";
import { hearTopic } from "./topics.ts";

export function hearChat(around: Surroundings, text: string, listener: string): number | undefined {
  const { frame, known } = around;
  const { people, victim } = entriesOf(frame);
  const reading = read(text, [...people.filter(({ id }) => id === listener), ...victim]);
  const said = reading.kana.slice(reading.from);
  // An author writes 彼 where a player may say the victim's name, and the other way round.
  const pronoun = victim[0]?.pronoun === "she" ? "彼女" : "彼";
  const isOfVictim = reading.meant.some(({ entries }) => entries[0] === victim[0]) || said.includes(pronoun);
  const hear = keyWordsIn(isOfVictim ? `${said}、${pronoun}、被害者、${victim[0]?.label}` : said);
  const person = peopleOf(frame).find(({ id }) => id === listener);
  const fitting = chatOf(frame, person).flatMap(({ asked, after, say }, at) => {
    const words = isMet(after, known) ? bestHeard(asked, hear) : [];
    if (words.length === 0) return [];
    const spokenOf = plain(`${words.join("")}${asked.join("")}${say}`);
    const unanswered = reading.rest.filter(({ word }) => !spokenOf.includes(word)).length;
    const isBesideThePoint = unanswered >= 2 && 2 * unanswered > reading.rest.length;
    return isBesideThePoint ? [] : { at, words, unanswered, score: weightOf(words) - unanswered + after.length / 1000 };
  });
  const [best] = fitting.sort((a, b) => b.score - a.score);
  if (!best || hunchIn(around, listener, (phrase) => hear(phrase).length > 0)?.isNew) return undefined;

  const topic = hearTopic(around, text, listener);
  if (topic.id === undefined) return topic.unsure === "ambiguous" && best.words.length < 2 ? undefined : best.at;
  if (topic.isDoubtful) return best.at;
  // A phrase has to say more than a topic's own name does, and more still to turn away a clue or a usual question.
  const leads = leadsOf(frame, { verb: "put", suspect: listener, topic: topic.id });
  const isChatty = /about_you|small_talk/.test(topic.id);
  const isUsual = !isChatty && (topic.id === ALIBI || stockQuestionOf(topic.id));
  const isBareName =
    /^[^、をはが]*(?:について|のこと)(?:教えて|聞かせて|話して|ください)*$|^[^ぁ-ん]+(?:の[^ぁ-ん]+)?(?:さん)?$/.test(
      reading.text.slice(reading.from),
    );
  const opensAClue = leads.some(({ id, needs }) => !known.has(id) && isMet(needs, known));
  const needed = isUsual || (opensAClue && best.unanswered > 0) ? 3 : isChatty ? 1 : 2;
  return !isBareName && best.words.length >= needed ? best.at : undefined;
}
