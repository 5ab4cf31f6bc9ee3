/** What other people are asking of this player. It stands above whichever tab is open. */

import type { JSX } from "preact";
import type { PhoneMove } from "../../../game/table/moves.ts";
import type { SeatView } from "../../../game/table/seat-view.ts";
import { partyWords } from "../../shared/words.ts";
import { claimText, nameAt } from "../parts.tsx";
import { play } from "./seat.ts";

function Request({ words, answers }: { words: string; answers: [string, PhoneMove][] }): JSX.Element {
  return (
    <div class="problem request">
      <p>{words}</p>
      <div class="chips">
        {answers.map(([label, move]) => (
          <button type="button" key={label} onClick={() => play(move)}>
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}

function TalkRequest({ view, talk }: { view: SeatView; talk: SeatView["talks"][number] }): JSX.Element {
  const isOwn = talk.from === view.seat;
  const to = isOwn ? talk.to : talk.from;
  const name = nameAt(view, to);
  const end: PhoneMove = { type: "end_talk" };
  if (talk.isOpen)
    return <Request words={partyWords("talk.open", { name })} answers={[[partyWords("talk.end"), end]]} />;
  if (isOwn)
    return <Request words={partyWords("talk.asked", { name })} answers={[[partyWords("talk.withdraw"), end]]} />;
  return (
    <Request
      words={partyWords("talk.invited", { name })}
      answers={[
        [partyWords("talk.accept"), { type: "talk", to }],
        [partyWords("talk.decline"), end],
      ]}
    />
  );
}

export function Requests({ view }: { view: SeatView }): JSX.Element {
  const { claims, talks, seat } = view;
  return (
    <div aria-live="polite">
      {claims
        .filter(({ approvedBy }) => !approvedBy.includes(seat))
        .map((claim) => (
          <Request
            key={claim.number}
            words={partyWords("claim.onPhone", { claim: claimText(view, claim) })}
            answers={[
              [partyWords("claim.approve"), { type: "answer_claim", claim: claim.number, approve: true }],
              [partyWords("claim.refuse"), { type: "answer_claim", claim: claim.number, approve: false }],
            ]}
          />
        ))}
      {talks
        .filter(({ from, to }) => [from, to].includes(seat))
        .map((talk) => (
          <TalkRequest key={talk.from} view={view} talk={talk} />
        ))}
    </div>
  );
}
