import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../../game/entries.ts";
import type { View } from "../../game/view.ts";
import { Icon } from "../shared/icon.tsx";
import { Scrolling } from "../shared/parts.tsx";
import { Portrait } from "../shared/portrait.tsx";
import { pageWords } from "../shared/words.ts";
import { CluePicture } from "./clue-picture.tsx";
import { notebookView } from "./moves.ts";
import { ThingPicture } from "./things.tsx";

/** The face or the thing that an entry comes from. */
export function Source({ view, entry }: { view: View; entry: Entry }): JSX.Element {
  const person = view.suspects.find(({ id }) => id === entry.by);
  if (person) return <Portrait name={person.name} face={person.portrait} />;
  const picture = [...view.things, ...view.places].find(({ id }) => id === entry.lookedAt)?.picture;
  if (picture) return <ThingPicture label={entry.subject} picture={picture} />;
  return (
    <span class="thing-picture plain">
      <Icon name={entry.event ? "notebook" : "scene"} />
    </span>
  );
}

export function Note({ view, entry }: { view: View; entry: Entry }): JSX.Element {
  const { speaker, subject, broken, say, note } = entry;
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="note" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Source view={view} entry={entry} />
        <span class="overline">
          {speaker ? pageWords("notebook.statement", { speaker, subject }) : subject}{" "}
          {broken && <b class="stamp">{pageWords("notebook.lie")}</b>}
        </span>
        <span class="gist">{note}</span>
      </summary>
      {isOpen && <CluePicture name={entry.picture} />}
      <p class={speaker ? "spoken" : ""}>{say}</p>
    </details>
  );
}

function Notes({ view }: { view: View }): JSX.Element {
  const [source, setSource] = useState<string>();
  const heard = view.suspects.filter(({ id }) => view.notebook.some(({ by }) => by === id));
  const sources = [
    { id: undefined, short: pageWords("notebook.all") },
    { id: "", short: pageWords("night.scene") },
    ...heard,
  ];
  const shown = view.notebook.filter(({ by = "" }) => source === undefined || by === source);
  return (
    <>
      {heard.length > 0 && (
        <div class="chips filters">
          {sources.map(({ id, short }) => (
            <button type="button" key={short} aria-pressed={id === source} onClick={() => setSource(id)}>
              {short}
            </button>
          ))}
        </div>
      )}
      {view.notebook.length === 0 && <p class="fine">{pageWords("notebook.empty")}</p>}
      {shown.toReversed().map((entry) => (
        <Note key={entry.number} view={view} entry={entry} />
      ))}
    </>
  );
}

export interface NotebookView {
  id: string;
  label: string;
  content: ComponentChildren;
}

/** The notes, newest first, and any other views that the kind adds. */
export function NotebookPane({ view, more = [] }: { view: View; more?: NotebookView[] }): JSX.Element {
  const views = [{ id: "notes", label: pageWords("notebook.notes"), content: <Notes view={view} /> }, ...more];
  const shown = views.find(({ id }) => id === notebookView.value) ?? views[0];
  const choose = (id: string) => (): void => {
    notebookView.value = id;
  };
  return (
    <>
      {more.length > 0 && (
        <div class="segments">
          {views.map(({ id, label }) => (
            <button type="button" key={id} aria-pressed={id === shown?.id} onClick={choose(id)}>
              {label}
            </button>
          ))}
        </div>
      )}
      <Scrolling key={shown?.id} look="notebook" label={shown?.label}>
        {shown?.content}
      </Scrolling>
    </>
  );
}
