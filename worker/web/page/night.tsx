/** A night for one player: one screen, with a tab for each pane on a phone, and the panes side by side where they fit. */

import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "../shared/icon.tsx";
import { pageWords } from "../shared/words.ts";
import { Card } from "./card.tsx";
import { tintOf } from "./cover.tsx";
import { Ending, type EndingParts } from "./ending.tsx";
import { jot, journal } from "./journal.ts";
import type { NightProps } from "./kind-page.ts";
import { Menu } from "./menu.tsx";
import type { Shortcut } from "./moments.tsx";
import { Moments } from "./moments.tsx";
import { play, say } from "./moves.ts";
import { NotebookPane, type NotebookView } from "./notebook.tsx";
import { AsideNote, SayBar } from "./say-bar.tsx";
import { ScenePane, type SceneProps } from "./scene.tsx";
import { isVisiting } from "./store.ts";

export interface Pane {
  /** It is also the name of its icon. */
  id: IconName;
  label: string;
  content: ComponentChildren;
}

/** What a kind puts into the page. */
interface KindParts {
  /** What is left to spend. */
  budget?: ComponentChildren;
  scene?: Pick<SceneProps, "onThing" | "carried">;
  /** The pane that comes after the scene, and the one after the notebook. */
  second?: Pane;
  last?: Pane;
  notebookViews?: NotebookView[];
  help?: string[];
  rules?: string;
  shortcut?: Shortcut;
  /** What the box for the player's own words suggests, and to whom they are said. */
  prompt?: string;
  listener?: string;
  onHint?(): void;
  /** Shown in place of the ending, while there is something left to play. */
  finale?: ComponentChildren;
  ending?: EndingParts;
  children?: ComponentChildren;
}

function Board({
  state: { view, readOnly },
  cover,
  scene,
  second,
  last,
  notebookViews,
  prompt = pageWords("say.prompt"),
  listener,
  onHint = () => play("get_hint"),
}: NightProps & KindParts): JSX.Element {
  const everyPane: (Pane | undefined)[] = [
    {
      id: "scene",
      label: pageWords("night.scene"),
      content: <ScenePane view={view} cover={cover} canPlay={!readOnly} {...scene} />,
    },
    second,
    { id: "notebook", label: pageWords("night.notebook"), content: <NotebookPane view={view} more={notebookViews} /> },
    last,
  ];
  const panes = everyPane.filter((pane) => pane !== undefined);
  const tab = panes.find(({ id }) => id === journal.value.tab)?.id ?? "scene";
  const placeOf = (pane: Pane): string => ["first", "second", "third", "last"][everyPane.indexOf(pane)] ?? "";
  return (
    <>
      <div class="board">
        {panes.map((pane) => (
          <section
            key={pane.id}
            class={`pane ${placeOf(pane)} ${pane.id === tab ? "chosen" : ""}`}
            aria-label={pane.label}
          >
            {pane.content}
          </section>
        ))}
      </div>
      <AsideNote />
      <div class="dock">
        {!readOnly && <SayBar prompt={prompt} onSay={(sentence) => say(sentence, { to: listener })} />}
        <nav class="tabs" aria-label={pageWords("night.tabs")}>
          {panes.map((pane) => (
            <button
              type="button"
              key={pane.id}
              class={placeOf(pane)}
              aria-pressed={pane.id === tab}
              onClick={() => jot({ tab: pane.id })}
            >
              <Icon name={pane.id} />
              {pane.label}
            </button>
          ))}
          {!readOnly && (
            <button type="button" onClick={onHint}>
              <Icon name="hint" />
              {pageWords("night.hint")}
            </button>
          )}
        </nav>
      </div>
    </>
  );
}

export function NightPage(props: NightProps & KindParts): JSX.Element {
  const { state, cover, budget, help = [], rules, shortcut, finale, ending, children } = props;
  const { view, readOnly } = state;
  return (
    <main class="night tinted" style={tintOf(cover)}>
      <header class="top-bar">
        <a href="/" aria-label={pageWords("site.allCases")}>
          <img src="/assets/mark.svg" width="32" height="32" alt="" />
        </a>
        <h1>{view.title}</h1>
        {!view.outcome && (
          <p class="budget" role="status">
            {budget}
          </p>
        )}
        <Menu state={state} help={help} />
      </header>
      {isVisiting(state) && !view.outcome && (
        <p class="visiting">{readOnly ? pageWords("notice.readOnly") : pageWords("notice.keyIsElsewhere")}</p>
      )}
      {view.outcome ? finale || <Ending state={state} cover={cover} {...ending} /> : <Board {...props} />}
      <Moments view={view} cover={cover} rules={rules} shortcut={readOnly ? undefined : shortcut} />
      {children}
      {!readOnly && <Card state={state} />}
    </main>
  );
}
