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
import { pageWords } from "../shared/words.ts";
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
      <Scrolling label={pageWords("showdown.title")} isLog within={within}>
        <Portrait key={answered.length} name={name} face={face} />
        <h2>{pageWords(objection ? "showdown.objects" : "showdown.breaks", { name })}</h2>
        <p class="overline">
          {objection
            ? pageWords("showdown.progress", { number: answered.length + 1, count: of })
            : pageWords("showdown.earned", { honour })}
        </p>
        {reply && <p class={objection ? "spoken before" : "spoken objection"}>{reply}</p>}
        {objection && (
          <p class="spoken objection" key={`${objection} ${misses}`}>
            {objection}
          </p>
        )}
        {objection && <p class="before">{misses > 0 ? pageWords("showdown.missed") : pageWords("showdown.prompt")}</p>}
      </Scrolling>
      <AsideNote />
      <div class="actions">
        {objection && (
          <>
            <button type="button" onClick={leave}>
              {pageWords("showdown.skip")}
            </button>
            <button type="button" onClick={() => play("get_hint")}>
              {pageWords("night.hint")}
            </button>
          </>
        )}
        <button type="button" class="primary" onClick={objection ? opening("evidence") : leave}>
          {objection ? pageWords("showdown.answer") : pageWords("ending.read")}
        </button>
      </div>
      {objection && (
        <SayBar prompt={pageWords("showdown.inWords")} onSay={(sentence) => say(sentence, { objection })} />
      )}
      <EvidenceSheet
        title={pageWords("showdown.quoted", { objection })}
        action={pageWords("showdown.answerWithThis")}
        hint={pageWords("showdown.chooseNote")}
        groups={[[pageWords("showdown.notes"), view.notebook.toReversed().map((entry) => exhibitOf(view, entry))]]}
        onShow={({ item }) => play("present_evidence", { suspect: accused, item })}
      />
    </div>
  );
}
