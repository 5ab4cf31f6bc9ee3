/** The view for MCP Apps hosts. It shows results, and calls only tools that read: voice alone does everything. */

import { App } from "@modelcontextprotocol/ext-apps";
import { signal } from "@preact/signals";
import { type JSX, render } from "preact";
import type { ToolResult } from "../../base/tool-result.ts";
import { quoteIn } from "../../language/memory.ts";
import { QrCode } from "../shared/qr-code.tsx";

interface Notes {
  evidence?: string[];
  testimony?: string[];
  questions_left?: number;
}

/** What a table's results carry. */
interface Seating {
  join_url?: string;
  join_code?: string;
  stage?: string;
  seats?: { name: string; ready: boolean }[];
}

const NOTES_INLINE = 3;

const app = new App({ name: "sealed-case-screen", version: "1" }, { availableDisplayModes: ["inline", "fullscreen"] });
const latest = signal<ToolResult & Seating>();
const notebook = signal<Notes>({});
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

function Screen(): JSX.Element {
  const [told, notes] = [latest.value, notebook.value];
  const { displayMode, availableDisplayModes = [] } = host.value ?? {};
  const isFull = displayMode === "fullscreen";
  const all = [...(notes.testimony ?? []).toReversed(), ...(notes.evidence ?? []).toReversed()];
  const joining = told?.stage === "lobby" && told.join_url;
  const resize = async (): Promise<void> => {
    await app.requestDisplayMode({ mode: isFull ? "inline" : "fullscreen" });
    readHost();
  };
  return (
    <main class={isFull ? "full" : ""}>
      <section class={told?.asking === "confirmed" ? "words read-back" : "words"} aria-live="polite">
        <h1>{told ? headingOf(told) : "Sealed Case"}</h1>
        <p class={told?.said ? "spoken" : ""}>{told ? (quoteIn(told) ?? told.speech) : "Say “start a case”."}</p>
        {told?.choices && <p class="choices">Try “{told.choices.slice(0, 2).join("” or “")}”</p>}
      </section>
      <section class="notes">
        <h2>{joining ? "Scan to join" : "Notebook"}</h2>
        {joining && <QrCode text={joining} label="QR code that joins this table" />}
        {joining && <h2>{told?.join_code?.replaceAll("-", " ")}</h2>}
        {told?.seats && <Seats {...told} />}
        {Boolean(notes.questions_left) && <p class="left">Questions left: {notes.questions_left}</p>}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard. */}
        <ul tabIndex={0}>
          {(isFull ? all : all.slice(0, NOTES_INLINE)).map((note) => (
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

function readHost(): void {
  host.value = { ...app.getHostContext() };
  document.documentElement.style.colorScheme = host.value.theme ?? "light dark";
}

app.onhostcontextchanged = readHost;
app.ontoolresult = async ({ structuredContent }) => {
  const result = structuredContent as ToolResult | undefined;
  latest.value = result;
  if (!result?.game) notebook.value = {};
  // A host may not let a view call tools. The words above still show.
  const read =
    result?.game &&
    (await app.callServerTool({ name: "review_notes", arguments: { game: result.game } }).catch(() => undefined));
  if (read && latest.value === result) notebook.value = (read.structuredContent as Notes | undefined) ?? {};
};
readHost();
render(<Screen />, document.body);
void app.connect().then(readHost);
