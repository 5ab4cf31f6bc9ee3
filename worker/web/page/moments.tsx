/** The story's big beats, each of which takes the whole screen until the player goes on. */

import type { ComponentChildren, JSX } from "preact";
import type { Entry } from "../../game/entries.ts";
import type { ShelfCase } from "../../game/page-contract.ts";
import type { View } from "../../game/view.ts";
import { capital, Paragraphs, Switch } from "../shared/parts.tsx";
import { Portrait } from "../shared/portrait.tsx";
import { pageWords } from "../shared/words.ts";
import { CluePicture } from "./clue-picture.tsx";
import { Cover } from "./cover.tsx";
import { Dialog } from "./dialog.tsx";
import { isDramatic, jot, journal } from "./journal.ts";
import { playsSound, sound, type Tune, useSound } from "./sound.ts";

interface MomentProps {
  look: string;
  title: string;
  picture?: ComponentChildren;
  tune?: Tune;
  action?: string;
  beside?: ComponentChildren;
  onDone(): void;
  children: ComponentChildren;
}

export function Moment({
  look,
  tune,
  action = pageWords("button.continue"),
  beside,
  onDone,
  ...rest
}: MomentProps): JSX.Element {
  useSound(tune);
  const footer = (
    <>
      {beside}
      <button type="button" class="primary" data-first onClick={onDone}>
        {action}
      </button>
    </>
  );
  return <Dialog look={`beat ${look}`} footer={footer} onClose={onDone} {...rest} />;
}

export function SoundSwitch(): JSX.Element {
  const choose = (isOn: boolean): void => {
    playsSound.value = isOn;
    sound("event");
  };
  return <Switch label={pageWords("menu.sound")} isOn={playsSound.value} onChange={choose} />;
}

/** Someone who has played the case before is offered this. */
export interface Shortcut {
  label: string;
  take(): void;
}

function Briefing({ view, cover, shortcut, rules }: MomentsProps): JSX.Element {
  const done = (): void => jot({ isBriefed: true });
  return (
    <Moment
      look="briefing"
      title={view.title}
      picture={<Cover cover={cover} />}
      action={view.moves > 0 ? pageWords("moment.backToCase") : pageWords("moment.begin")}
      beside={<SoundSwitch />}
      onDone={done}
    >
      <Paragraphs texts={view.briefing} />
      {rules && <p class="before">{rules}</p>}
      {shortcut && view.moves === 0 && (
        <button type="button" onClick={shortcut.take}>
          {shortcut.label}
        </button>
      )}
    </Moment>
  );
}

function Happening({ view, entry }: { view: View; entry: Entry }): JSX.Element {
  const { interrupted } = journal.value;
  const lie = view.notebook[entry.breaks[0] ?? -1];
  const person = view.suspects.find(({ id }) => id === (lie?.by ?? entry.by));
  const isLast = !view.notebook.slice(entry.number + 1).some((each) => isDramatic(each, view));
  const done = (): void => jot({ seen: isLast ? view.notebook.length : entry.number + 1 });
  const [look, title, tune] = lie
    ? ([
        "lie",
        person ? pageWords("moment.storyBreaks", { name: person.short }) : pageWords("moment.aStoryBreaks"),
        "lie",
      ] as const)
    : entry.event
      ? (["event", pageWords("moment.event"), "event"] as const)
      : ["plain", entry.speaker ?? capital(entry.subject)];
  return (
    <Moment
      look={look}
      title={title}
      tune={tune}
      picture={
        entry.picture ? (
          <CluePicture name={entry.picture} />
        ) : (
          person && <Portrait name={person.name} face={lie || entry.event ? person.face : person.portrait} />
        )
      }
      onDone={done}
    >
      {interrupted?.before === entry.number && <p class="before">{interrupted.say}</p>}
      {lie && (
        <p class="before">
          <s>{(lie.first ?? lie).note}</s>
        </p>
      )}
      {lie && entry.by !== lie.by && <p class="overline">{entry.speaker ?? entry.subject}</p>}
      <p class={entry.speaker ? "spoken" : ""}>{(entry.first ?? entry).say}</p>
    </Moment>
  );
}

interface MomentsProps {
  view: View;
  cover?: ShelfCase;
  shortcut?: Shortcut;
  /** What things cost, in a sentence or two. */
  rules?: string;
}

/** An answer that leads up to a big beat is shown first, so that the beat does not cover it unread. */
export function Moments(props: MomentsProps): JSX.Element | null {
  const { view } = props;
  const { isBriefed, seen } = journal.value;
  if (!isBriefed && !view.outcome && !view.readBack) return <Briefing {...props} />;
  const isDue = (entry: Entry): boolean =>
    isDramatic(entry, view) || view.told.some(({ number }) => number === entry.number);
  const entry = view.outcome || view.readBack ? undefined : view.notebook.slice(seen).find(isDue);
  return entry ? <Happening key={entry.number} view={view} entry={entry} /> : null;
}
