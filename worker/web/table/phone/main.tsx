import { effect } from "@preact/signals";
import { type JSX, render } from "preact";
import { Masthead } from "../../shared/parts.tsx";
import { onWaking } from "../../shared/requests.ts";
import { setTitle } from "../../shared/shop.ts";
import { pageWords, partyWords } from "../../shared/words.ts";
import type { PartyKey } from "../wording.ts";
import { Door } from "./door.tsx";
import { begin, phone, refresh } from "./seat.ts";
import { Seated } from "./seated.tsx";

const UNSENT: Record<string, PartyKey> = { vote: "notice.unsentVote", reveal: "notice.unsentCard" };

function offlineNotice(): string {
  const outbox = phone.outbox.value;
  const [first, another] = outbox;
  if (!first) return partyWords("notice.unreachable");
  return partyWords((!another && UNSENT[first.move.type]) || "notice.unsentMoves", { count: outbox.length });
}

function Notices(): JSX.Element {
  const dismiss = (): void => {
    phone.notice.value = undefined;
  };
  return (
    <div class="phone-notices" role="alert">
      {phone.isOffline.value && <p class="notice">{offlineNotice()}</p>}
      {phone.notice.value && (
        <p class="notice">
          {phone.notice.value}
          <button type="button" class="icon-button" aria-label={partyWords("notice.dismiss")} onClick={dismiss}>
            ×
          </button>
        </p>
      )}
    </div>
  );
}

function App(): JSX.Element | null {
  if (!phone.isAwake.value) return null;
  const answer = phone.answer.value;
  const view = answer?.view;
  return (
    <>
      {!view && <Masthead />}
      <Notices />
      {view ? <Seated key={view.startedAt} view={view} /> : <Door answer={answer} />}
    </>
  );
}

render(<App />, document.getElementById("app") as HTMLElement);
effect(() => {
  if (phone.isAwake.value) setTitle(pageWords("site.seatTitle"));
});
addEventListener("hashchange", begin);
onWaking(refresh);
void begin();
