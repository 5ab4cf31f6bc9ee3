/** An author's rehearsal: the television and every phone on one page. */

import { effect } from "@preact/signals";
import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ToolArguments } from "../../base/tool-result.ts";
import type { TableView } from "../../game/table/view.ts";
import { send } from "../shared/play-route.ts";
import { preferredLanguage } from "../shared/preference.ts";
import { request } from "../shared/requests.ts";
import { setTitle } from "../shared/shop.ts";
import { pageWords, partyWords, speak } from "../shared/words.ts";
import { nextStep } from "./parts.tsx";
import { lettersIn, seatHeaders } from "./phone/keys.ts";

interface Laid {
  game: string;
  party: TableView["party"];
  said?: string;
}

async function host(game: string | undefined, tool: string, values: ToolArguments): Promise<Laid> {
  const { state, result } = await send({ game, tool, arguments: { ...values, whole: true } }, undefined, () => {});
  if (!state) throw new Error(result?.speech);
  await speak(state.view.language);
  return { game: state.game, party: (state.view as TableView).party, said: result?.narration };
}

async function lay(players: number | undefined): Promise<Laid> {
  const { game, party } = await host(undefined, "start_case", { case: decodeURIComponent(location.hash.slice(1)) });
  const join = lettersIn(party.joinCode);
  const names = partyWords("rehearsal.twelveNames").split(/\s+/);
  for (const [role, name] of names.slice(0, players ?? party.most).entries()) {
    const body = JSON.stringify({ join, move: { type: "join", name, role } });
    await request("/api/seat", { method: "POST", headers: seatHeaders(join, `${role}`), body });
  }
  return host(game, "run_table", {});
}

function Rehearsal(): JSX.Element {
  const [laid, setLaid] = useState<Laid>();
  const [problem, setProblem] = useState<string>();
  const show = (making: Promise<Laid>): void => void making.then(setLaid, ({ message }) => setProblem(message));
  useEffect(() => show(lay(undefined)), []);
  if (!laid) return <p class="sheet">{problem ?? partyWords("rehearsal.laying")}</p>;
  const { game, party, said } = laid;
  const [label, step] = nextStep(party);
  const sizes = Array.from({ length: party.most - party.fewest + 1 }, (_, more) => party.fewest + more);
  return (
    <main class="rehearsal">
      <div>
        <h1>{partyWords("rehearsal.title", { title: party.title })}</h1>
        <div class="chips">
          <button type="button" class="primary" onClick={() => show(host(game, "run_table", { step }))}>
            {label}
          </button>
          {sizes.map((players) => (
            <button type="button" key={players} onClick={() => show(lay(players))}>
              {partyWords("rehearsal.newTable", { count: players })}
            </button>
          ))}
        </div>
        <p class="overline">{partyWords("rehearsal.hostSays")}</p>
        <p aria-live="polite">{problem ?? said}</p>
      </div>
      <iframe key={game} title={partyWords("television.title")} class="shared" src={`/tv#game=${game}`} />
      <div class="phones">
        {party.seats.map(({ name }, role) => (
          <iframe
            key={`${game} ${name}`}
            title={partyWords("rehearsal.phoneOf", { name })}
            src={`/join?phone=${role}#${party.joinCode}`}
          />
        ))}
      </div>
    </main>
  );
}

await speak(preferredLanguage.value);
effect(() => setTitle(pageWords("site.rehearsalTitle")));
render(<Rehearsal />, document.getElementById("app") as HTMLElement);
