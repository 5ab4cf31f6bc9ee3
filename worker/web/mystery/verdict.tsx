import type { JSX } from "preact";
import type { MysteryView } from "../../game/mystery/view.ts";
import { Charge } from "../page/charge.tsx";
import { jot, journal } from "../page/journal.ts";
import { Moment } from "../page/moments.tsx";
import { play } from "../page/moves.ts";
import { Portrait } from "../shared/portrait.tsx";
import { pageWords } from "../shared/words.ts";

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
        title={pageWords("verdict.right")}
        tune="won"
        picture={picture}
        action={showdown ? pageWords("verdict.face", { name: person.short }) : undefined}
        onDone={done}
      >
        <Charge options={view.options} parts={named} />
        <p>
          {pageWords(showdown ? "verdict.proofBeforeShowdown" : "verdict.proof", {
            proved: Boolean(outcome.proved),
            name: person.short,
          })}
        </p>
      </Moment>
    );
  return (
    <Moment
      look="wrong"
      title={pageWords("verdict.wrong")}
      tune="lost"
      picture={picture}
      action={outcome ? undefined : pageWords("verdict.reopen")}
      onDone={done}
    >
      {reaction && <p class="spoken">{reaction}</p>}
      <p class="before">
        {pageWords(outcome ? "verdict.lastWasWrong" : "verdict.partIsWrong", { count: accusationsLeft })}
      </p>
    </Moment>
  );
}
