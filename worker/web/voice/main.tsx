import { type JSX, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Masthead, OneField, Scrolling, Switch } from "../shared/parts.tsx";
import { canListen, hush } from "../shared/speech.ts";
import { aloud, choices, choose, game, listen, say, status, trace, turns } from "./dialogue.ts";

function Simulator(): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight));
  const toggle = (isOn: boolean): void => {
    aloud.value = isOn;
    hush();
  };
  return (
    <div class="wide">
      <Masthead>
        <a href={game.value ? `/#game=${game.value}` : "/"}>{game.value ? "Carry on by hand" : "Play by hand"}</a>
      </Masthead>
      <div class="with-trace">
        <main class="simulator">
          <h1>Voice simulator</h1>
          <p class="fine">
            This is a simulation. It is not Alexa, and it uses no language model: fixed rules turn your sentence into a
            real MCP call.
          </p>
          <Scrolling look="panel turns" label="Conversation" isLog within={log}>
            {turns.value.length === 0 && <p class="fine">Say or type what you would say to a speaker.</p>}
            {[...turns.value.entries()].map(([number, { who, text }]) => (
              <div key={number} class={who === "You" ? "turn mine" : "turn"}>
                <p class="overline">{who}</p>
                <p>{text}</p>
              </div>
            ))}
          </Scrolling>
          <OneField id="sentence" label="Your sentence" action="Say" onSend={say} />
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
                Use the microphone
              </button>
            )}
            <Switch label="Speak aloud" isOn={aloud.value} onChange={toggle} />
          </div>
          <p class="fine" role="status">
            {status}
          </p>
        </main>
        <aside class="rail" aria-labelledby="trace">
          <h2 id="trace">On the wire</h2>
          <p>The real JSON-RPC messages to and from /mcp, newest first.</p>
          {trace.value.map(({ number, direction, summary, text }) => (
            <details key={number} class="message">
              <summary>
                <b>{direction}</b> {summary}
              </summary>
              <code>{text}</code>
            </details>
          ))}
        </aside>
      </div>
    </div>
  );
}

render(<Simulator />, document.getElementById("app") as HTMLElement);
