/** Everything that is not a move in the story: settings, carrying on elsewhere, and the steps that end a game. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PageState } from "../../game/page-contract.ts";
import { writtenCode } from "../shared/codes.ts";
import { keyFor } from "../shared/games.ts";
import { Paragraphs, Switch } from "../shared/parts.tsx";
import { QrCode } from "../shared/qr-code.tsx";
import { hush } from "../shared/speech.ts";
import { pageWords } from "../shared/words.ts";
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
      <h3>{pageWords("elsewhere.device")}</h3>
      <QrCode text={link} label={pageWords("elsewhere.qrCode")} />
      <p>{pageWords(withKey ? "elsewhere.scanWithKey" : "elsewhere.scan")}</p>
      <div class="one-field">
        <input type="text" aria-label={pageWords("elsewhere.link")} readOnly value={link} />
        <button type="button" onClick={() => copy(link)}>
          {pageWords("button.copy")}
        </button>
      </div>
      {key === "yours" && <Switch label={pageWords("elsewhere.handOver")} isOn={handsOver} onChange={setHandsOver} />}
      <h3>{pageWords("elsewhere.assistant")}</h3>
      <p>{pageWords("elsewhere.giveCode")}</p>
      <p class="code">{writtenCode(game)}</p>
      {key === "yours" && (
        <Switch
          label={pageWords("elsewhere.assistantMayConfirm")}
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
      <IconButton icon="menu" label={pageWords("menu.title")} onClick={opening("menu")} />
      <Sheet name="menu" title={pageWords("menu.title")}>
        <div class="menu">
          {help && !view.outcome && item(pageWords("menu.briefing"), () => jot({ isBriefed: false }))}
          {help && item(pageWords("menu.help"), opening("help"))}
          {item(pageWords("menu.elsewhere"), opening("elsewhere"))}
          <a href="/" onClick={closeSheet}>
            {pageWords("site.allCases")}
          </a>
          <a href="/record" onClick={closeSheet}>
            {pageWords("site.myRecord")}
          </a>
          <SoundSwitch />
          <Switch label={pageWords("menu.readAloud")} isOn={readsAloud.value} onChange={readAloud} />
          {isGoingOn && item(pageWords("menu.giveUp"), () => play("give_up"))}
          {isGoingOn && item(pageWords("menu.restart"), () => play("restart_case"))}
          {!readOnly && item(pageWords("menu.erase"), () => play("erase_my_data"))}
          <h3 class="overline">{pageWords("menu.curious")}</h3>
          {item(pageWords("menu.agent"), showRail)}
          <a href="/voice">{pageWords("simulator.title")}</a>
        </div>
      </Sheet>
      <Sheet name="help" title={pageWords("menu.help")}>
        <Paragraphs texts={help ?? []} />
      </Sheet>
      <Sheet name="elsewhere" title={pageWords("menu.elsewhere")}>
        <CarryOn state={state} />
      </Sheet>
    </>
  );
}
