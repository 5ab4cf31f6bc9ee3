import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SeatView } from "../../../game/table/seat-view.ts";
import { Paragraphs } from "../../shared/parts.tsx";
import { Portrait } from "../../shared/portrait.tsx";
import { partyWords } from "../../shared/words.ts";
import { Cast, stageName, Timer } from "../parts.tsx";
import { News, PublicRecord } from "../record.tsx";
import { Cards } from "./cards.tsx";
import { LeaveTable } from "./controls.tsx";
import { Lobby, Now } from "./now.tsx";
import { Requests } from "./requests.tsx";
import { Picture, phone } from "./seat.ts";
import { Sheet } from "./sheet.tsx";

const TABS = ["now", "sheet", "cards", "table"] as const;
type Tab = (typeof TABS)[number];

function Table({ view, isPlaying }: { view: SeatView; isPlaying: boolean }): JSX.Element {
  return (
    <>
      <PublicRecord view={view} Picture={Picture} />
      <section class="panel">
        <h2>{partyWords("heading.players")}</h2>
        <Cast view={view} />
        <News view={view} most={12} />
        <h2>{partyWords("heading.story")}</h2>
        <Paragraphs texts={view.briefing} />
      </section>
      {isPlaying && <LeaveTable warning={partyWords("leave.warningInGame")} />}
    </>
  );
}

function NameCard({ view }: { view: SeatView }): JSX.Element {
  const { stage, seats, seat, roles } = view;
  const role = stage === "lobby" ? undefined : roles[seat];
  return (
    <div class="name-card">
      {role && <Portrait name={role.name} face={role.portrait} />}
      <div>
        <p class="overline">{stageName(view)}</p>
        <h1>{role?.name ?? view.title}</h1>
        <p>{partyWords(role ? "now.youAre" : "lobby.youAreIn", { name: seats[seat]?.name, role: role?.role })}</p>
      </div>
      <Timer endsAt={view.endsAt} clockOffset={phone.clockOffset} />
    </div>
  );
}

export function Seated({ view }: { view: SeatView }): JSX.Element {
  const { stage, sheet, colour, cards, leaving } = view;
  const [tab, setTab] = useState<Tab>("now");
  const [read, setRead] = useState({ sheet: 0, cards: 0 });
  const pieces = { sheet: sheet ? 1 + sheet.acts.length + sheet.goals.length : 0, cards: cards.length };
  const unread = { sheet: pieces.sheet - read.sheet, cards: pieces.cards - read.cards };
  useEffect(() => setTab("now"), [leaving, stage]);
  useEffect(() => scrollTo(0, 0), [tab, leaving, stage]);
  useEffect(() => {
    if (tab === "sheet" || tab === "cards") setRead({ ...read, [tab]: pieces[tab] });
  }, [tab, pieces.sheet, pieces.cards]);
  const isPlaying = stage !== "over" && view.seats[view.seat]?.presence !== "left";
  const hasNews = (each: Tab): boolean => isPlaying && (each === "sheet" || each === "cards") && unread[each] > 0;
  return (
    <main class="tinted phone" style={colour ? { "--tint": colour } : {}}>
      <NameCard view={view} />
      {isPlaying && <Requests view={view} />}
      {stage === "lobby" && <Lobby view={view} />}
      {/* It is hidden and not removed, so that a half-filled ballot outlasts a look at the cards. */}
      <div class="tab" hidden={tab !== "now"}>
        {stage !== "lobby" && <Now view={view} unread={unread} open={setTab} />}
      </div>
      {tab === "sheet" && sheet && <Sheet sheet={sheet} />}
      {tab === "cards" && <Cards view={view} isPlaying={isPlaying} />}
      {tab === "table" && <Table view={view} isPlaying={isPlaying} />}
      {stage !== "lobby" && (
        <nav class="tabs" aria-label={partyWords("tabs.label")}>
          {TABS.map((each) => (
            <button
              type="button"
              key={each}
              aria-pressed={tab === each}
              class={hasNews(each) ? "unread" : ""}
              data-unread={partyWords("tabs.unread")}
              onClick={() => setTab(each)}
            >
              {partyWords(`tabs.${each}`)}
            </button>
          ))}
        </nav>
      )}
    </main>
  );
}
