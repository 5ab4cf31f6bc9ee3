/** The view for MCP Apps hosts. It draws from each result, and calls a tool only when all the notes are asked for. */

import fraunces from "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2";
import { App } from "@modelcontextprotocol/ext-apps";
import { signal } from "@preact/signals";
import { type JSX, render } from "preact";
import { baseOf } from "../../../case/format/language-tags.ts";
import type { Glance, ToolResult } from "../../base/tool-result.ts";
import { shownCode } from "../shared/codes.ts";

import { Portrait } from "../shared/portrait.tsx";
import { QrCode } from "../shared/qr-code.tsx";
import { pageWords, showIn } from "../shared/words.ts";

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
  if (asking === "confirmed") return pageWords("screen.yesOrNo");
  if (said) return suspect ?? "";
  if (ending) return pageWords("screen.ending");
  if (stage && !title) return description ? pageWords("screen.clueForAll") : pageWords("screen.host");
  return briefing
    ? (title ?? pageWords("screen.briefing"))
    : description
      ? pageWords("screen.looking")
      : pageWords("screen.companion");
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

function Screen(): JSX.Element | null {
  const told = latest.value;
  // Words in any other language come only with a result.
  if (!told && baseOf(host.value?.locale ?? "en") !== "en") return null;
  const left = glance.value?.questions_left ?? told?.questions_left;
  const { displayMode, availableDisplayModes = [] } = host.value ?? {};
  const isFull = displayMode === "fullscreen";
  const notes = (isFull && allNotes.value) || (glance.value?.notes ?? []);
  const speaker = glance.value?.people?.find(({ name }) => name === told?.suspect);
  const joining = told?.stage === "lobby" && told.join_url;
  const [first, second] = told?.choices ?? [];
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
          <h1>{told ? headingOf(told) : pageWords("site.name")}</h1>
        </header>
        <p class={told?.said ? "spoken" : ""}>
          {told
            ? (told.said ?? told.description ?? told.briefing ?? told.ending ?? told.speech)
            : pageWords("screen.waiting")}
        </p>
        {!speaker && !told?.seats && <Cast people={glance.value?.people} />}
        {first && <p class="choices">{pageWords(second ? "screen.tryEither" : "screen.tryOne", { first, second })}</p>}
      </section>
      <section class="notes">
        <h2>{joining ? pageWords("screen.scan") : pageWords("screen.notebook")}</h2>
        {joining && <QrCode text={joining} label={pageWords("screen.qrCode")} />}
        {joining && <h2>{told?.join_code && shownCode(told.join_code)}</h2>}
        {told?.seats && <Seats {...told} />}
        {Boolean(left) && <p class="left">{pageWords("screen.questionsLeft", { count: Number(left) })}</p>}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard. */}
        <ul tabIndex={0}>
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
        {availableDisplayModes.includes("fullscreen") && !joining && (
          <button type="button" onClick={resize}>
            {isFull ? pageWords("screen.back") : pageWords("screen.allNotes")}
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
  if (glance.value) showIn(glance.value.language, glance.value.words);
  allNotes.value = undefined;
  void readAllNotes();
};
// The standard's default policy has no font-src, and a font made from bytes needs none.
document.fonts.add(new FontFace("Fraunces", fraunces, { weight: "600" }));
readHost();
render(<Screen />, document.body);
void app.connect().then(readHost);
