import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SeatView } from "../../../game/table/seat-view.ts";
import { capital, Switch } from "../../shared/parts.tsx";
import { Portrait } from "../../shared/portrait.tsx";
import { partyWords } from "../../shared/words.ts";
import { nameAt } from "../parts.tsx";
import { partyMarkup } from "../wording.ts";
import { play } from "./seat.ts";

export function Ballot({ view }: { view: SeatView }): JSX.Element {
  const { roles, vote, questions, ask = partyWords("vote.who") } = view;
  const [against, choose] = useState<number>();
  const [answers, setAnswers] = useState<Record<string, string>>({});
  const isComplete = against !== undefined && Object.keys(answers).length === questions.length;
  if (vote !== undefined)
    return (
      <section class="panel stage">
        <h2>{partyWords("vote.sent")}</h2>
        <p>{partyWords("vote.staysHidden")}</p>
      </section>
    );
  return (
    <section class="panel stage">
      <h2>{ask}</h2>
      <p class="fine">{partyWords("vote.ruleOnPhone", { rule: partyWords("vote.rule") })}</p>
      <div class="suspects">
        {[...roles.entries()]
          .filter(([index, { isSuspect }]) => isSuspect && index !== view.seat)
          .map(([index, { name, seat, portrait }]) => (
            <button type="button" key={name} aria-pressed={against === index} onClick={() => choose(index)}>
              <Portrait name={name} face={portrait} />
              <span>
                {seat ? partyMarkup("cast.playerAsRole", { player: <b>{seat.name}</b>, role: name }) : <b>{name}</b>}
              </span>
            </button>
          ))}
      </div>
      {questions.map(({ id, ask, options }) => (
        <fieldset key={id} class="suspects">
          <legend>{ask}</legend>
          {options.map((option) => (
            <button
              type="button"
              key={option.id}
              aria-pressed={answers[id] === option.id}
              onClick={() => setAnswers({ ...answers, [id]: option.id })}
            >
              <b>{capital(option.label)}</b>
            </button>
          ))}
        </fieldset>
      ))}
      <button
        type="button"
        class="primary whole"
        disabled={!isComplete}
        onClick={() => isComplete && play({ type: "vote", against, answers })}
      >
        {isComplete
          ? partyWords("vote.send", { name: nameAt(view, against) })
          : questions.length > 0
            ? partyWords("vote.answerAll")
            : partyWords("vote.chooseSomeone")}
      </button>
    </section>
  );
}

export function OwnGoals({ view }: { view: SeatView }): JSX.Element | null {
  // The first thing earned is the verdict, which is no goal of the sheet.
  const [, ...goals] = view.outcome?.reveal?.scoreboard.find(({ seat }) => seat === view.seat)?.earned ?? [];
  const own = [...goals.entries()].filter(([, { isOwn }]) => isOwn);
  if (own.length === 0) return null;
  return (
    <fieldset class="own-goals">
      <legend>{partyWords("scores.ownGoals")}</legend>
      {own.map(([goal, { text, met }]) => (
        <Switch key={goal} label={text} isOn={met} onChange={(isOn) => play({ type: "mark", goal, met: isOn })} />
      ))}
    </fieldset>
  );
}
