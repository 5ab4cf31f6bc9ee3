/** Everything that is not a move in the story: settings, carrying on elsewhere, and the steps that end a game. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PageState } from "../../game/page-contract.ts";
import { keyFor } from "../shared/games.ts";
import { Paragraphs, Switch } from "../shared/parts.tsx";
import { QrCode } from "../shared/qr-code.tsx";
import { hush } from "../shared/speech.ts";
import { copy } from "./copying.ts";
import { closeSheet, IconButton, opening, Sheet } from "./dialog.tsx";
import { jot } from "./journal.ts";
import { SoundSwitch } from "./moments.tsx";
import { play, readsAloud } from "./moves.ts";
import { showRail } from "./rail-switch.ts";
import { letAssistantConfirm } from "./store.ts";

/** The key goes after the #, so it reaches no server and no tool's result. */
function CarryOn({ state: { game, key, assistantMayConfirm } }: { state: PageState }): JSX.Element {
  const [handsOver, setHandsOver] = useState(true);
  const withKey = key === "yours" && handsOver;
  const link = `${location.origin}/#game=${game}${withKey ? `&key=${keyFor(game)}` : ""}`;
  return (
    <div class="keeping">
      <h3>On another device</h3>
      <QrCode text={link} label="QR code that opens this game" />
      <p>
        Every move is saved. Scan the square, or send yourself the link.
        {withKey && " Whoever has it can finish or erase your game, so keep it to yourself."}
      </p>
      <div class="one-field">
        <input type="text" aria-label="The link" readOnly value={link} />
        <button type="button" onClick={() => copy(link)}>
          Copy
        </button>
      </div>
      {key === "yours" && <Switch label="Let that device finish the game" isOn={handsOver} onChange={setHandsOver} />}
      <h3>With an assistant</h3>
      <p>Give it your game code, and this page fills in as you talk.</p>
      <p class="code">{game}</p>
      {key === "yours" && (
        <Switch
          label="Let my assistant confirm an accusation, with no tap here"
          isOn={assistantMayConfirm}
          onChange={letAssistantConfirm}
        />
      )}
    </div>
  );
}

export function Menu({ state, help }: { state: PageState; help?: string[] }): JSX.Element {
  const { view, readOnly } = state;
  const isGoingOn = !readOnly && !view.outcome;
  const item = (label: string, act: () => unknown): JSX.Element => {
    const choose = (): void => {
      closeSheet();
      act();
    };
    return (
      <button type="button" onClick={choose}>
        {label}
      </button>
    );
  };
  const readAloud = (isOn: boolean): void => {
    readsAloud.value = isOn;
    hush();
  };
  return (
    <>
      <IconButton icon="menu" label="Menu" onClick={opening("menu")} />
      <Sheet name="menu" title="Menu">
        <div class="menu">
          {help && !view.outcome && item("The briefing", () => jot({ isBriefed: false }))}
          {help && item("How to play", opening("help"))}
          {item("Carry on elsewhere", opening("elsewhere"))}
          <a href="/" onClick={closeSheet}>
            All cases
          </a>
          <a href="/record" onClick={closeSheet}>
            My record
          </a>
          <SoundSwitch />
          <Switch label="Read replies aloud" isOn={readsAloud.value} onChange={readAloud} />
          {isGoingOn && item("Give up", () => play("give_up"))}
          {isGoingOn && item("Start again", () => play("restart_case"))}
          {!readOnly && item("Erase my data", () => play("erase_my_data"))}
          <h3 class="overline">For the curious</h3>
          {item("What a browser agent may do", showRail)}
          <a href="/voice">Voice simulator</a>
        </div>
      </Sheet>
      <Sheet name="help" title="How to play">
        <Paragraphs texts={help ?? []} />
      </Sheet>
      <Sheet name="elsewhere" title="Carry on elsewhere">
        <CarryOn state={state} />
      </Sheet>
    </>
  );
}
