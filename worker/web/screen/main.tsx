/** The view for MCP Apps hosts. It draws from each result, and calls a tool only when all the notes are asked for. */

import fraunces from "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2";
import { App } from "@modelcontextprotocol/ext-apps";
import { signal } from "@preact/signals";
import { type JSX, render } from "preact";
import type { Glance, ToolResult } from "../../base/tool-result.ts";

import { Portrait } from "../shared/portrait.tsx";
import { QrCode } from "../shared/qr-code.tsx";

/** What a table's results carry. */
interface Seating {
  join_url?: string;
  join_code?: string;
  stage?: string;
  seats?: { name: string; ready: boolean }[];
}

const app = new App({ name: "sealed-case-screen", version: "1" }, { availableDisplayModes: ["inline", "fullscreen"] });
const latest = signal<ToolResult & Seating>();
const glance = signal<Glance>();
const allNotes = signal<string[]>();
const host = signal(app.getHostContext());

function headingOf({
  said,
  suspect,
  asking,
  ending,
  briefing,
  description,
  title,
  stage,
}: ToolResult & Seating): string {
  if (asking === "confirmed") return "Say yes or no";
  if (said) return suspect ?? "";
  if (ending) return "The ending";
  if (stage && !title) return description ? "A clue for everyone" : "Your host";
  return briefing ? (title ?? "The briefing") : description ? "You look closely" : "Your companion";
}

function Seats({ seats = [], stage }: Seating): JSX.Element {
  const mark = (ready: boolean): string => (ready && (stage === "round" || stage === "vote") ? " ✓" : "");
  return <p class="left">{seats.map(({ name, ready }) => name + mark(ready)).join(" · ")}</p>;
}

function Cast({ people = [] }: Partial<Glance>): JSX.Element {
  return (
    <div class="cast">
      {people.map((person) => (
        <figure key={person.name}>
          <Portrait {...person} />
          <figcaption>{person.name}</figcaption>
        </figure>
      ))}
    </div>
  );
}

function Screen(): JSX.Element {
  const told = latest.value;
  const left = glance.value?.questions_left ?? told?.questions_left;
  const { displayMode, availableDisplayModes = [] } = host.value ?? {};
  const isFull = displayMode === "fullscreen";
  const notes = (isFull && allNotes.value) || (glance.value?.notes ?? []);
  const speaker = glance.value?.people?.find(({ name }) => name === told?.suspect);
  const joining = told?.stage === "lobby" && told.join_url;
  const resize = async (): Promise<void> => {
    await app.requestDisplayMode({ mode: isFull ? "inline" : "fullscreen" });
    readHost();
    await readAllNotes();
  };
  return (
    <main class={isFull ? "full" : ""}>
      <section class={told?.asking === "confirmed" ? "words read-back" : "words"} aria-live="polite">
        <header>
          {speaker && <Portrait {...speaker} />}
          <h1>{told ? headingOf(told) : "Sealed Case"}</h1>
        </header>
        <p class={told?.said ? "spoken" : ""}>
          {told
            ? (told.said ?? told.description ?? told.briefing ?? told.ending ?? told.speech)
            : "Say “start a case”."}
        </p>
        {!speaker && !told?.seats && <Cast people={glance.value?.people} />}
        {told?.choices && <p class="choices">Try “{told.choices.slice(0, 2).join("” or “")}”</p>}
      </section>
      <section class="notes">
        <h2>{joining ? "Scan to join" : "Notebook"}</h2>
        {joining && <QrCode text={joining} label="QR code that joins this table" />}
        {joining && <h2>{told?.join_code?.replaceAll("-", " ")}</h2>}
        {told?.seats && <Seats {...told} />}
        {Boolean(left) && <p class="left">Questions left: {Number(left)}</p>}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard. */}
        <ul tabIndex={0}>
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
        {availableDisplayModes.includes("fullscreen") && !joining && (
          <button type="button" onClick={resize}>
            {isFull ? "Back" : "All notes"}
          </button>
        )}
      </section>
    </main>
  );
}

async function readAllNotes(): Promise<void> {
  const result = latest.value;
  if (host.value?.displayMode !== "fullscreen" || !result?.game) return;
  // A host may not let a view call tools. The newest notes still show.
  const read = await app
    .callServerTool({ name: "review_notes", arguments: { game: result.game } })
    .catch(() => undefined);
  if (latest.value === result) allNotes.value = (read?._meta?.["sealed-case/glance"] as Glance | undefined)?.notes;
}

function readHost(): void {
  host.value = { ...app.getHostContext() };
  document.documentElement.style.colorScheme = host.value.theme ?? "light dark";
}

app.onhostcontextchanged = readHost;
app.ontoolresult = ({ structuredContent, _meta }) => {
  latest.value = structuredContent as ToolResult | undefined;
  glance.value = _meta?.["sealed-case/glance"] as Glance | undefined;
  allNotes.value = undefined;
  void readAllNotes();
};
// The standard's default policy has no font-src, and a font made from bytes needs none.
document.fonts.add(new FontFace("Fraunces", fraunces, { weight: "600" }));
readHost();
render(<Screen />, document.body);
void app.connect().then(readHost);
