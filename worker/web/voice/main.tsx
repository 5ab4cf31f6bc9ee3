import { type JSX, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Masthead, OneField, Scrolling, Switch } from "../shared/parts.tsx";
import { setTitle } from "../shared/shop.ts";
import { canListen, hush } from "../shared/speech.ts";
import { pageLanguage, pageWords } from "../shared/words.ts";
import {
  aloud,
  COMPANION,
  choices,
  choose,
  game,
  listen,
  prepare,
  say,
  status,
  trace,
  turns,
  YOU,
} from "./dialogue.ts";

function nameOf(who: string): string {
  if (who === YOU) return pageWords("simulator.you");
  return who === COMPANION ? pageWords("simulator.companion") : who;
}

function Simulator(): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight));
  useLayoutEffect(() => setTitle(pageWords("simulator.title")), [pageLanguage()]);
  const toggle = (isOn: boolean): void => {
    aloud.value = isOn;
    hush();
  };
  return (
    <div class="wide">
      <Masthead>
        <a href={game.value ? `/#game=${game.value}` : "/"}>
          {game.value ? pageWords("simulator.carryOnByHand") : pageWords("simulator.playByHand")}
        </a>
      </Masthead>
      <div class="with-trace">
        <main class="simulator">
          <h1>{pageWords("simulator.title")}</h1>
          <p class="fine">{pageWords("simulator.about")}</p>
          <Scrolling look="panel turns" label={pageWords("simulator.conversation")} isLog within={log}>
            {turns.value.length === 0 && <p class="fine">{pageWords("simulator.empty")}</p>}
            {[...turns.value.entries()].map(([number, { who, text }]) => (
              <div key={number} class={who === YOU ? "turn mine" : "turn"}>
                <p class="overline">{nameOf(who)}</p>
                <p>{text}</p>
              </div>
            ))}
          </Scrolling>
          <OneField
            id="sentence"
            label={pageWords("simulator.sentence")}
            action={pageWords("simulator.say")}
            onSend={say}
          />
          <div class="chips">
            {choices.value.map(({ label, call }) => (
              <button type="button" key={label} onClick={() => choose(label, call)}>
                {label}
              </button>
            ))}
          </div>
          <div class="chips">
            {canListen && (
              <button type="button" class="primary" onClick={listen}>
                {pageWords("say.microphone")}
              </button>
            )}
            <Switch label={pageWords("simulator.aloud")} isOn={aloud.value} onChange={toggle} />
          </div>
          <p class="fine" role="status">
            {status}
          </p>
        </main>
        <aside class="rail" aria-labelledby="trace">
          <h2 id="trace">{pageWords("simulator.wire")}</h2>
          <p>{pageWords("simulator.aboutWire")}</p>
          {trace.value.map(({ number, direction, summary, text }) => (
            <details key={number} class="message">
              <summary>
                <b>{pageWords("simulator.direction", { direction })}</b> {summary}
              </summary>
              <code>{text}</code>
            </details>
          ))}
        </aside>
      </div>
    </div>
  );
}

await prepare();
render(<Simulator />, document.getElementById("app") as HTMLElement);
