import { type JSX, render } from "preact";
import { Masthead } from "../../shared/parts.tsx";
import { onWaking } from "../../shared/requests.ts";
import { Door } from "./door.tsx";
import { begin, phone, refresh } from "./seat.ts";
import { Seated } from "./seated.tsx";

const UNSENT: Record<string, string> = { vote: "Your vote", reveal: "The card that you revealed" };

function offlineNotice(): string {
  const [first, another] = phone.outbox.value;
  if (!first) return "The server cannot be reached. Your seat is safe, and this phone keeps trying.";
  const what = another ? "Your last moves have" : `${UNSENT[first.move.type] ?? "Your last move"} has`;
  return `You are offline. ${what} not been sent yet, and will go as soon as you are back.`;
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
          <button type="button" class="icon-button" aria-label="Dismiss" onClick={dismiss}>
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
addEventListener("hashchange", begin);
onWaking(refresh);
void begin();
