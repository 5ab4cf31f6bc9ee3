import type { JSX } from "preact";
import type { MysteryView } from "../../game/mystery/view.ts";
import { counted } from "../../language/en/plurals.ts";
import { Charge } from "../page/charge.tsx";
import { jot, journal } from "../page/journal.ts";
import { Moment } from "../page/moments.tsx";
import { play } from "../page/moves.ts";
import { Portrait } from "../shared/portrait.tsx";

/** The moment after an accusation, right or wrong. */
export function Verdict({ view, canPlay }: { view: MysteryView; canPlay: boolean }): JSX.Element | null {
  const { outcome, phase, moves, wrong, reaction, showdown, accusationsLeft } = view;
  const { verdictSeen } = journal.value;
  const isShowdownBegun = showdown && showdown.answered.length + showdown.misses > 0;
  const isDue = outcome
    ? outcome.result !== "gave_up" && !isShowdownBegun && !journal.value.hasSeenOutcome
    : phase === "verdict" && verdictSeen !== moves;
  const named = outcome?.result === "solved" ? outcome.reveal?.answer : wrong.at(-1);
  const person = view.suspects.find(({ id }) => id === named?.culprit);
  if (!isDue || !named || !person || view.readBack) return null;
  const done = (): void => {
    jot(outcome ? { hasSeenOutcome: true } : { verdictSeen: moves, tab: "notebook" });
    if (!outcome && canPlay) void play("reopen_case");
  };
  const picture = <Portrait {...person} />;
  if (outcome?.result === "solved")
    return (
      <Moment
        look="guilty"
        title="You are right"
        tune="won"
        picture={picture}
        action={showdown ? `Face ${person.short}` : undefined}
        onDone={done}
      >
        <Charge options={view.options} parts={named} />
        <p>
          {outcome.proved ? "And your notes prove it." : "Your notes did not prove it, though."}
          {showdown && ` But ${person.short} is not finished.`}
        </p>
      </Moment>
    );
  return (
    <Moment
      look="wrong"
      title="It does not hold"
      tune="lost"
      picture={picture}
      action={outcome ? undefined : "Reopen the case"}
      onDone={done}
    >
      {reaction && <p class="spoken">{reaction}</p>}
      <p class="before">
        Some part of that accusation is wrong: who, how or why.{" "}
        {outcome ? "It was your last." : `You have ${counted(accusationsLeft, "accusation")} left.`}
      </p>
    </Moment>
  );
}
