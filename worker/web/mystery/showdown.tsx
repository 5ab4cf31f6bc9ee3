/** The accused objects, and the player answers from the notebook. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MysteryView } from "../../game/mystery/view.ts";
import { opening } from "../page/dialog.tsx";
import { jot } from "../page/journal.ts";
import { play, say } from "../page/moves.ts";
import { AsideNote, SayBar } from "../page/say-bar.tsx";
import { useSound } from "../page/sound.ts";
import { Scrolling } from "../shared/parts.tsx";
import { Portrait } from "../shared/portrait.tsx";
import { EvidenceSheet, exhibitOf } from "./evidence.tsx";

export function Showdown({
  view,
  showdown,
}: {
  view: MysteryView;
  showdown: NonNullable<MysteryView["showdown"]>;
}): JSX.Element {
  const { accused, face, answered, objection, misses, of, honour } = showdown;
  const name = view.suspects.find(({ id }) => id === accused)?.name ?? "";
  const reply = answered.at(-1)?.reply;
  const within = useRef<HTMLDivElement>(null);
  useSound(answered.length === 0 ? undefined : objection ? "objection" : "lie", answered.length);
  useLayoutEffect(
    () => within.current?.lastElementChild?.scrollIntoView({ block: "nearest" }),
    [answered.length, misses],
  );
  const leave = (): void => jot({ hasLeftShowdown: true });
  return (
    <div class="showdown">
      <Scrolling label="The showdown" isLog within={within}>
        <Portrait key={answered.length} name={name} face={face} />
        <h2>{objection ? `${name} objects` : `${name} breaks`}</h2>
        <p class="overline">{objection ? `Objection ${answered.length + 1} of ${of}` : `You have earned ${honour}`}</p>
        {reply && <p class={objection ? "spoken before" : "spoken objection"}>{reply}</p>}
        {objection && (
          <p class="spoken objection" key={`${objection} ${misses}`}>
            {objection}
          </p>
        )}
        {objection && (
          <p class="before">
            {misses > 0
              ? "That does not answer it. Try something else."
              : "What in your notes answers that? Trying is free."}
          </p>
        )}
      </Scrolling>
      <AsideNote />
      <div class="actions">
        {objection && (
          <>
            <button type="button" onClick={leave}>
              Skip
            </button>
            <button type="button" onClick={() => play("get_hint")}>
              Hint
            </button>
          </>
        )}
        <button type="button" class="primary" onClick={objection ? opening("evidence") : leave}>
          {objection ? "Answer with evidence" : "Read the ending"}
        </button>
      </div>
      {objection && <SayBar prompt="Or put it in words" onSay={(sentence) => say(sentence, { objection })} />}
      <EvidenceSheet
        title={`“${objection}”`}
        action="Answer with this"
        hint="Choose a note."
        groups={[["Your notes", view.notebook.toReversed().map((entry) => exhibitOf(view, entry))]]}
        onShow={({ item }) => play("present_evidence", { suspect: accused, item })}
      />
    </div>
  );
}
