import { type JSX, render, type TargetedEvent } from "preact";
import { BLANK_MEMORY, type Call, type Memory, quoteIn, remember } from "../../voice/router/memory.ts";
import { route } from "../../voice/router/route.ts";
import { keep, kept } from "../shared/kept.ts";
import { Masthead, OneField } from "../shared/parts.tsx";
import { oneAtATime, Refused } from "../shared/patience.ts";
import { openLine } from "./line.ts";
import { canListen, hush, listenOnce, speak } from "./speech.ts";

const MOST_TRACED = 40;

const turns: { who: string; text: string; aside?: string }[] = [];
const trace: { number: number; direction: string; text: string }[] = [];
let memory: Memory = { ...BLANK_MEMORY, game: kept("voice-game") || undefined };
let suspects: string[] = [];
let status = "";
let aloud = true;

const send = openLine((direction, text) => {
  trace.unshift({ number: (trace[0]?.number ?? 0) + 1, direction, text });
  trace.length = Math.min(trace.length, MOST_TRACED);
});

function show(news = ""): void {
  status = news;
  render(<Simulator />, document.getElementById("app") as HTMLElement);
  const log = document.querySelector(".turns");
  log?.scrollTo(0, log.scrollHeight);
}

function answer(who: string, text: string, aside?: string, voice = 0): void {
  turns.push({ who, text, aside });
  if (aloud) void speak(text, voice);
}

function retell(): void {
  if (!memory.last) return;
  const { told } = memory.last;
  const quote = quoteIn(told);
  const more = told.more ? "Say “go on” for more." : undefined;
  const speaker = told.said ? told.suspect : undefined;
  answer(
    speaker ?? "Companion",
    quote ?? told.speech,
    quote && (speaker || told.description) ? told.speech : quote && more,
    speaker ? 1 + suspects.indexOf(speaker) : 0,
  );
}

async function dial(call: Call): Promise<void> {
  const { game } = memory;
  const told = await send({ ...call, arguments: { ...(game ? { game } : {}), ...call.arguments } }, () =>
    show("The line dropped. Trying the same game again…"),
  );
  // Only the server's word that the game is gone lets a new one begin.
  const isGone = told.refusal === "no_game" && call.arguments.game === undefined;
  memory = remember(isGone ? BLANK_MEMORY : memory, call, told);
  suspects = [
    ...new Set([...(told.suspects?.map(({ name }) => name) ?? suspects), ...(told.suspect ? [told.suspect] : [])]),
  ];
  keep("voice-game", memory.game ?? "");
}

const inTurn = oneAtATime();

function say(sentence: string): void {
  void inTurn(async () => {
    hush();
    turns.push({ who: "You", text: sentence });
    show("…");
    const routed = route(sentence, memory);
    try {
      if (routed && routed !== "repeat") await dial(routed);
      if (routed) retell();
      else
        answer(
          "Companion",
          "I did not follow that, so I did nothing. Try it another way, or say help to hear what you can do.",
        );
    } catch (error) {
      answer(
        "Companion",
        error instanceof Refused
          ? error.message
          : "I cannot reach the server, but your game is safe. Say that once more in a moment.",
      );
    }
    show();
  });
}

async function listen(): Promise<void> {
  hush();
  show("Listening…");
  try {
    const heard = await listenOnce();
    if (heard) say(heard);
    else show("Nothing was heard.");
  } catch {
    show("The microphone is not available. Type instead.");
  }
}

function Simulator(): JSX.Element {
  const choices = memory.last?.told.choices ?? [memory.game ? "carry on" : "start a case", "what cases do you have"];
  const toggle = (event: TargetedEvent<HTMLInputElement>): void => {
    aloud = event.currentTarget.checked;
    hush();
  };
  return (
    <>
      <Masthead>
        <a href={memory.game ? `/#game=${memory.game}` : "/"}>{memory.game ? "Follow on the page" : "Play by hand"}</a>
      </Masthead>
      <div class="with-rail wide-rail">
        <main class="simulator">
          <h1>Voice simulator</h1>
          <p class="fine">
            This is a simulation. It is not Alexa, and it uses no language model: fixed rules turn your sentence into a
            real MCP call.
          </p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard. */}
          <div class="panel turns" role="log" aria-label="Conversation" tabIndex={0}>
            {turns.length === 0 && <p class="fine">Say or type what you would say to a speaker.</p>}
            {[...turns.entries()].map(([number, { who, text, aside }]) => (
              <div key={number} class={who === "You" ? "turn mine" : "turn"}>
                <p class="overline">{who}</p>
                <p>{text}</p>
                {aside && <p class="fine">{aside}</p>}
              </div>
            ))}
          </div>
          <OneField id="sentence" label="Your sentence" action="Say" onSend={say} />
          <div class="chips">
            {choices.map((choice) => (
              <button type="button" key={choice} onClick={() => say(choice)}>
                {choice}
              </button>
            ))}
          </div>
          <div class="chips">
            {canListen && (
              <button type="button" class="primary" onClick={listen}>
                Use the microphone
              </button>
            )}
            <label class="switch">
              <input type="checkbox" checked={aloud} onChange={toggle} /> Speak aloud
            </label>
          </div>
          <p class="fine" role="status">
            {status}
          </p>
        </main>
        <aside class="rail" aria-labelledby="trace">
          <h2 id="trace">On the wire</h2>
          <p>The real JSON-RPC messages to and from /mcp, newest first.</p>
          {trace.map(({ number, direction, text }) => (
            <details key={number} class="message">
              <summary>
                <b>{direction}</b> {/"(?:name|speech)":"([^"]{1,60})/.exec(text)?.[1] ?? text.slice(0, 60)}
              </summary>
              <code>{text}</code>
            </details>
          ))}
        </aside>
      </div>
    </>
  );
}

show();
