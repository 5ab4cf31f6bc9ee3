/** What can be put to someone: the questions that a detective always has, and the topics found so far. */

import type { JSX } from "preact";
import type { StockQuestion } from "../../../case/format/stock.ts";
import type { PersonView, View } from "../../game/view.ts";
import type { Option } from "../../language/matcher/match.ts";
import { closeSheet, Sheet } from "../page/dialog.tsx";
import { journal } from "../page/journal.ts";
import { play } from "../page/moves.ts";
import { Icon } from "../shared/icon.tsx";
import { capital } from "../shared/parts.tsx";
import { pageWords } from "../shared/words.ts";

export function questionsFor({ victim }: View, { isWitness }: PersonView): Option[] {
  const worded: Record<"alibi" | "victim" | StockQuestion, string> = {
    alibi: pageWords("question.alibi"),
    victim: pageWords("question.victim", { victim: victim?.name }),
    what_noticed: pageWords("question.whatNoticed"),
    last_saw: pageWords("question.lastSaw", { victim: victim?.name }),
    what_gain: pageWords("question.whatGain"),
    whom_suspect: pageWords("question.whomSuspect"),
    why_lie: pageWords("question.whyLie"),
    did_you_do_it: pageWords("question.didYouDoIt"),
    about_you: pageWords("question.aboutYou"),
    small_talk: pageWords("question.smallTalk"),
  };
  return Object.entries(worded).flatMap(([id, label]) => (isWitness && id === "alibi" ? [] : { id, label }));
}

export const hasAsked = (person: PersonView, topic: string): boolean =>
  person.asked.includes(topic) ||
  journal.value.remarks.some((remark) => remark.by === person.id && remark.topic === topic);

export function Question({
  person,
  topic,
  asked = topic.label,
}: {
  person: PersonView;
  topic: Option;
  asked?: string;
}): JSX.Element {
  const isAsked = hasAsked(person, topic.id);
  const ask = (): void => {
    closeSheet();
    void play("question_suspect", { suspect: person.id, topic: topic.id }, asked);
  };
  return (
    <button type="button" class={isAsked ? "question asked" : "question"} data-topic={topic.id} onClick={ask}>
      {isAsked && <Icon name="done" />}
      {capital(topic.label)}
      {isAsked && <span class="unseen"> {pageWords("question.asked")}</span>}
    </button>
  );
}

export function QuestionSheet({ view, person }: { view: View; person: PersonView }): JSX.Element {
  const topics = person.topics.filter(({ id }) => !["alibi", "victim", person.id].includes(id));
  const cost = <p class="fine">{pageWords("question.cost")}</p>;
  return (
    <Sheet name="questions" title={pageWords("question.title", { name: person.short })} footer={cost}>
      <div class="chips">
        {questionsFor(view, person).map((topic) => (
          <Question key={topic.id} person={person} topic={topic} />
        ))}
      </div>
      <h3 class="overline">{pageWords("question.topics")}</h3>
      <div class="chips">
        {topics.map((topic) => (
          <Question
            key={topic.id}
            person={person}
            topic={topic}
            asked={pageWords("question.aboutTopic", { topic: topic.label })}
          />
        ))}
      </div>
    </Sheet>
  );
}
