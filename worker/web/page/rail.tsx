import type { JSX } from "preact";
import { pageWords } from "../shared/words.ts";
import { IconButton } from "./dialog.tsx";
import { isRailWanted } from "./rail-switch.ts";
import { store } from "./store.ts";
import { hasWebMcp, toolsNow } from "./webmcp.ts";

/** Shows where the boundary lies between a browser agent and the player. It opens by itself at an agent's first call. */
export function Rail(): JSX.Element | null {
  if (!(isRailWanted.value ?? store.calls.value.some(({ by }) => by === "agent"))) return null;
  const close = (): void => {
    isRailWanted.value = false;
  };
  return (
    <aside class="rail" aria-labelledby="rail">
      <IconButton icon="close" label={pageWords("agent.close")} onClick={close} />
      <h2 id="rail">{pageWords("agent.title")}</h2>
      <p>{hasWebMcp() ? pageWords("agent.canCall") : pageWords("agent.couldCall")}</p>
      <ul class="tools">
        {toolsNow().map((name) => (
          <li key={name}>{name}</li>
        ))}
        <li>
          <s>confirm_accusation</s>
        </li>
      </ul>
      <p>{pageWords("agent.cannotConfirm")}</p>
      {store.calls.value.length > 0 && <h2>{pageWords("agent.calls")}</h2>}
      <ol class="calls">
        {store.calls.value.slice(0, 12).map(({ number, by, tool, outcome }) => (
          <li key={number} class={by}>
            <b>{pageWords("agent.caller", { by })}</b>{" "}
            {by === "agent" && tool === "accuse" ? "propose_accusation" : tool} <i>{outcome}</i>
          </li>
        ))}
      </ol>
    </aside>
  );
}
