/** Evidence as cards. Choosing and sending are two steps, so that a slip of the thumb spends nothing. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../../game/entries.ts";
import type { View } from "../../game/view.ts";
import { closeSheet, Dialog } from "../page/dialog.tsx";
import { sheet } from "../page/moves.ts";
import { Source } from "../page/notebook.tsx";
import { ThingPicture } from "../page/things.tsx";
import { caption } from "../shared/grammars.ts";
import { capital } from "../shared/parts.tsx";
import { pageWords } from "../shared/words.ts";

export interface Exhibit {
  /** What to send as `item`. */
  item: string;
  label: string;
  note?: string;
  picture: ComponentChildren;
  /** A statement is known by its words, and a thing by its picture. */
  isWordy?: boolean;
}

export function exhibitOf(view: View, entry: Entry): Exhibit {
  const label = view.statements.find(({ id }) => id === entry.item)?.label ?? entry.subject;
  return { item: entry.item, label, note: entry.note, picture: <Source view={view} entry={entry} />, isWordy: true };
}

export const thingsIn = ({ things, notebook }: View): Exhibit[] =>
  things.map((thing) => ({
    item: thing.id,
    label: thing.label,
    note: notebook.findLast(({ lookedAt }) => lookedAt === thing.id)?.note,
    picture: <ThingPicture {...thing} />,
  }));

interface EvidenceProps {
  title: string;
  action: string;
  /** Stands by the button until a card is chosen. */
  hint: string;
  groups: [heading: string, Exhibit[]][];
  /** What has been put to this person already. */
  shown?: string[];
  onShow(exhibit: Exhibit): void;
}

function Choosing({ title, action, hint, groups, shown = [], onShow }: EvidenceProps): JSX.Element {
  const [chosenKey, choose] = useState<string>();
  const keyOf = ({ item, note }: Exhibit): string => `${item} ${note}`;
  const chosen = groups.flatMap(([, exhibits]) => exhibits).find((each) => keyOf(each) === chosenKey);
  const show = (): void => {
    closeSheet();
    if (chosen) onShow(chosen);
  };
  const footer = (
    <>
      <p class="fine" aria-live="polite">
        {!chosen ? hint : chosen.isWordy ? capital(chosen.label) : (chosen.note ?? capital(chosen.label))}
      </p>
      <button type="button" class="primary" disabled={!chosen} onClick={show}>
        {action}
      </button>
    </>
  );
  return (
    <Dialog look="drawer tall" title={title} footer={footer} onClose={closeSheet}>
      {groups
        .filter(([, exhibits]) => exhibits.length > 0)
        .map(([heading, exhibits]) => (
          <section key={heading}>
            <h3 class="overline">{heading}</h3>
            <div class="exhibits">
              {exhibits.map((each) => (
                <button
                  type="button"
                  key={keyOf(each)}
                  class={each.isWordy ? "wordy" : "thing"}
                  data-item={each.item}
                  aria-pressed={each === chosen}
                  onClick={() => choose(keyOf(each))}
                >
                  {each.picture}
                  <span>{each.isWordy ? each.note : caption(each.label)}</span>
                  {shown.includes(each.item) && <i>{pageWords("evidence.answered")}</i>}
                </button>
              ))}
            </div>
          </section>
        ))}
    </Dialog>
  );
}

export const EvidenceSheet = (props: EvidenceProps): JSX.Element | null =>
  sheet.value === "evidence" ? <Choosing {...props} /> : null;
