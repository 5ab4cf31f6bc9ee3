import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoomView } from "../../game/room/index.ts";
import type { Sight } from "../../game/view.ts";
import type { KindPage, NightProps } from "../page/kind-page.ts";
import { ALWAYS_OFFERED } from "../page/kind-page.ts";
import { aside, sheet } from "../page/moves.ts";
import { NightPage } from "../page/night.tsx";
import { useSound } from "../page/sound.ts";
import { pageWords } from "../shared/words.ts";
import { Clock } from "./clock.tsx";
import { Handling } from "./handling.tsx";
import { Keypad } from "./keypad.tsx";

const ESCAPING = [
  ...ALWAYS_OFFERED,
  "review_notes",
  "get_progress",
  "get_record",
  "search_location",
  "examine_evidence",
  "take_item",
  "use_item",
  "enter_code",
  "get_hint",
];

const helpFor = ({ minutes, room }: RoomView): string[] => [
  pageWords("room.helpGoal"),
  pageWords("room.helpThings"),
  pageWords("room.helpCosts", { price: room.hintPrice }),
  pageWords("room.helpClock", { minutes }),
];

function Room(props: NightProps<RoomView>): JSX.Element {
  const { view, readOnly, startedAt } = props.state;
  const { room, outcome } = view;
  const [chosen, choose] = useState<string>();
  const thing = view.things.find(({ id }) => id === chosen);
  useSound(outcome && (outcome.result === "solved" ? "won" : "lost"));
  const handle = ({ id }: Sight): void => {
    choose(id);
    sheet.value = "handling";
  };
  const offerHint = (): void => {
    const text = pageWords("hint.price", { price: room.hintPrice, left: room.hintsLeft });
    aside.value = {
      heading: pageWords("hint.title"),
      text,
      choices: [{ label: pageWords("hint.take"), call: { tool: "get_hint", arguments: {} } }],
    };
  };
  const budget = (
    <>
      <span key={room.score}>{pageWords("night.points", { count: room.score })}</span>
      <Clock endsAt={startedAt + view.minutes * 60_000} />
    </>
  );
  return (
    <NightPage
      {...props}
      budget={budget}
      scene={{ onThing: handle, carried: room.inventory.map(({ id }) => id) }}
      second={
        readOnly ? undefined : { id: "keypad", label: pageWords("night.keypad"), content: <Keypad room={room} /> }
      }
      help={helpFor(view)}
      rules={pageWords("room.rules")}
      prompt={pageWords("say.tryAnything")}
      onHint={offerHint}
      ending={{
        solved: pageWords("room.escaped"),
        answer: <p class="code">{pageWords("room.codeWas", { code: outcome?.reveal?.keypad ?? "" })}</p>,
        effort:
          outcome?.at === undefined
            ? undefined
            : pageWords("room.effort", { count: Math.ceil((outcome.at - startedAt) / 60_000) }),
      }}
    >
      {thing && <Handling view={view} thing={thing} />}
    </NightPage>
  );
}

export const roomPage: KindPage<RoomView> = {
  get label() {
    return pageWords("kind.room");
  },
  Night: Room,
  agentTools: () => ESCAPING,
};
