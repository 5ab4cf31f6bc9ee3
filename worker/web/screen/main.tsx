/** The view for MCP Apps hosts. It shows results, and calls only tools that read: voice alone does everything. */
import { App } from "@modelcontextprotocol/ext-apps";
import { type JSX, render } from "preact";
import { quoteIn, type Told } from "../../voice/router/memory.ts";

interface Notes {
  evidence?: string[];
  testimony?: string[];
  questions_left?: number;
}

const NOTES_INLINE = 3;

const app = new App({ name: "sealed-case-screen", version: "1" }, { availableDisplayModes: ["inline", "fullscreen"] });
let told: Told | undefined;
let notes: Notes = {};

function headingOf({ said, suspect, asking, ending, briefing, description, title }: Told): string {
  if (asking === "confirmed") return "Say yes or no";
  if (said) return suspect ?? "";
  if (ending) return "The ending";
  return briefing ? (title ?? "The briefing") : description ? "You look closely" : "Your companion";
}

function Screen(): JSX.Element {
  const { displayMode, availableDisplayModes = [] } = app.getHostContext() ?? {};
  const isFull = displayMode === "fullscreen";
  const all = [...(notes.testimony ?? []).toReversed(), ...(notes.evidence ?? []).toReversed()];
  const resize = async (): Promise<void> => {
    await app.requestDisplayMode({ mode: isFull ? "inline" : "fullscreen" });
    show();
  };
  return (
    <main class={isFull ? "full" : ""}>
      <section class={told?.asking === "confirmed" ? "words read-back" : "words"} aria-live="polite">
        <h1>{told ? headingOf(told) : "Sealed Case"}</h1>
        <p class={told?.said ? "spoken" : ""}>{told ? (quoteIn(told) ?? told.speech) : "Say “start a case”."}</p>
        {told?.choices && <p class="choices">Try “{told.choices.slice(0, 2).join("” or “")}”</p>}
      </section>
      <section class="notes">
        <h2>Notebook</h2>
        {notes.questions_left !== undefined && <p class="left">Questions left: {notes.questions_left}</p>}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard. */}
        <ul tabIndex={0}>
          {(isFull ? all : all.slice(0, NOTES_INLINE)).map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
        {availableDisplayModes.includes("fullscreen") && (
          <button type="button" onClick={resize}>
            {isFull ? "Back" : "All notes"}
          </button>
        )}
      </section>
    </main>
  );
}

function show(): void {
  document.documentElement.style.colorScheme = app.getHostContext()?.theme ?? "light dark";
  render(<Screen />, document.body);
}

app.onhostcontextchanged = show;
app.ontoolresult = async ({ structuredContent }) => {
  const latest = structuredContent as Told | undefined;
  told = latest;
  if (!latest?.game) notes = {};
  show();
  // A host may not let a view call tools. The words above still show.
  const read =
    latest?.game &&
    (await app.callServerTool({ name: "review_notes", arguments: { game: latest.game } }).catch(() => undefined));
  if (read && told === latest) notes = (read.structuredContent as Notes | undefined) ?? {};
  show();
};
show();
void app.connect().then(show);
