/** The game code, and the steps that end or keep a game. */

import type { JSX } from "preact";
import type { PageState } from "../../game/page-contract.ts";
import { QrCode } from "../shared/qr-code.tsx";
import { announce, call, letAssistantConfirm } from "./store.ts";

export function Saves({
  state: { game, key, assistantMayConfirm, readOnly, view },
}: {
  state: PageState;
}): JSX.Element {
  const tell = async (tool: string): Promise<void> => {
    const result = await call(tool);
    if (result && view.outcome) announce(result.speech);
  };
  const actions: [string, () => unknown][] = [
    ["Save", () => tell("save_progress")],
    ["My record", () => tell("get_record")],
    ...(view.outcome
      ? []
      : ([
          ["Give up", () => call("give_up")],
          ["Start again", () => call("restart_case")],
        ] as typeof actions)),
    ["Erase my data", () => call("erase_my_data")],
  ];
  return (
    <section class="panel keeping">
      <QrCode text={`${location.origin}/#game=${game}`} label="QR code that opens this game" />
      <div>
        <h2>Your game code</h2>
        <p class="code">{game}</p>
        <p class="fine">
          Every move is saved. Say these words to an assistant, or scan the square, to carry on or follow along
          elsewhere.
        </p>
        {key === "yours" && (
          <label class="switch">
            <input
              type="checkbox"
              checked={assistantMayConfirm}
              onChange={(event) => letAssistantConfirm(event.currentTarget.checked)}
            />
            Let my assistant confirm
          </label>
        )}
        <div class="chips">
          {(readOnly ? [] : actions).map(([label, act]) => (
            <button type="button" class="quiet" key={label} onClick={act}>
              {label}
            </button>
          ))}
        </div>
      </div>
    </section>
  );
}
