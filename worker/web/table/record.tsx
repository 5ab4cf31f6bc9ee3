/** The public parts of a table, as the host's page, the television and the phones all show them. */
import type { JSX } from "preact";
import type { PartyView, Role } from "../../game/table/view.ts";
import { capital, Paragraphs, Reasons } from "../shared/parts.tsx";

export function stageName({ stage, round, rounds }: PartyView): string {
  return { lobby: "Taking seats", round: `Round ${round} of ${rounds}`, vote: "The vote", over: "The verdict" }[stage];
}

function standingOf({ stage, outcome, roles }: PartyView, { seat }: Role, index: number): string {
  if (!seat) return stage === "lobby" ? "Free seat" : "The host speaks";
  if (stage === "over") {
    const vote = roles[outcome?.ballot?.votes[index] ?? -1]?.seat;
    return vote ? `Voted for ${vote.name}` : "No vote";
  }
  if (seat.presence !== "here") return capital(seat.presence);
  if (stage === "lobby") return "Seated";
  return stage === "vote" ? (seat.ready ? "Has voted" : "Deciding") : seat.ready ? "Ready" : "Talking";
}

export function Cast({ view, onExcuse }: { view: PartyView; onExcuse?(name: string): void }): JSX.Element {
  const { stage } = view;
  const excuse = stage === "lobby" ? "Remove" : "Skip";
  return (
    <section class="panel">
      <h2>At the table</h2>
      <ul class="cast">
        {view.roles.map((role, index) => (
          <li key={role.name} class={role.seat ? "" : "empty"}>
            <b>{role.seat ? `${role.seat.name}, as ${role.name}` : role.name}</b>
            <span class={role.seat?.ready && stage !== "over" ? "tag done" : "tag"}>
              {standingOf(view, role, index)}
            </span>
            {onExcuse && role.seat?.presence === "here" && (stage === "lobby" || !role.seat.ready) && (
              <button
                type="button"
                class="quiet"
                aria-label={`${excuse} ${role.seat.name}`}
                onClick={() => onExcuse(role.seat?.name ?? "")}
              >
                {excuse}
              </button>
            )}
            <span class="fine">{role.intro}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function PublicRecord({ view: { record, round, stage } }: { view: PartyView }): JSX.Element {
  return (
    <section class="panel notebook">
      <h2>On the record</h2>
      {record.length === 0 && (
        <p class="fine">Nothing yet. Clues for everyone, and cards that players reveal, are written here.</p>
      )}
      {[...record.entries()].reverse().map(([number, { label, speaker, say, note, round: dealt }]) => (
        <details key={number} open={stage === "round" && dealt === round} class={speaker ? "testimony" : ""}>
          <summary>
            <span class="overline">{label}</span>
            {note}
          </summary>
          <p class={speaker ? "spoken" : ""}>{say}</p>
        </details>
      ))}
    </section>
  );
}

function verdictOf({ outcome, roles }: PartyView): string {
  if (!outcome?.ballot) return "The table gave up";
  const convicted = roles[outcome.ballot.convicted ?? -1]?.seat;
  return convicted
    ? `${convicted.name} is convicted, ${outcome.solved ? "rightly" : "wrongly"}`
    : "A tie: the culprit goes free";
}

export function Verdict({ view }: { view: PartyView }): JSX.Element {
  const reveal = view.outcome?.reveal;
  const culprit = view.roles[reveal?.culprit ?? -1];
  return (
    <section class="panel stage ending">
      <h2>{verdictOf(view)}</h2>
      {reveal ? (
        <>
          <p class="charge">
            It was {culprit?.name}, played by {culprit?.seat?.name}.
          </p>
          <Paragraphs texts={reveal.ending} />
          <Reasons title="How everyone did" reasons={reveal.results.map((sentences) => sentences.join(" "))} />
          <Reasons title="What the record showed" reasons={reveal.had} />
          <Reasons title="What stayed hidden" reasons={reveal.missed} />
        </>
      ) : (
        <p>This case keeps its ending for a table that solves it.</p>
      )}
    </section>
  );
}

export const VOTING_RULE =
  "Votes are final, and hidden until all are in. The most votes convict, and a tie convicts nobody.";
