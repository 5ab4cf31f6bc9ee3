import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoomView } from "../../game/room/index.ts";
import type { Sight } from "../../game/view.ts";
import { counted } from "../../language/en/plurals.ts";
import type { KindPage, NightProps } from "../page/kind-page.ts";
import { ALWAYS_OFFERED } from "../page/kind-page.ts";
import { aside, sheet } from "../page/moves.ts";
import { NightPage } from "../page/night.tsx";
import { useSound } from "../page/sound.ts";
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
  "Find the four digits that open the door, and enter them at the keypad.",
  "Choose a thing to examine it, take it, or use another thing on it. Or type whatever you would like to try.",
  `Looking around is free. Each new thing that you try costs ten points, and a hint costs ${room.hintPrice}.`,
  `Each whole minute left of the ${minutes} earns points. The clock cannot end the night, but ten wrong codes jam the door.`,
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
    const text = `A hint for a new step costs ${room.hintPrice}, and you have ${room.hintsLeft} left. The same one again, or a stronger one, is free.`;
    aside.value = {
      heading: "A hint",
      text,
      choices: [{ label: "Take a hint", call: { tool: "get_hint", arguments: {} } }],
    };
  };
  const budget = (
    <>
      <span key={room.score}>{counted(room.score, "point")}</span>
      <Clock endsAt={startedAt + view.minutes * 60_000} />
    </>
  );
  return (
    <NightPage
      {...props}
      budget={budget}
      scene={{ onThing: handle, carried: room.inventory.map(({ id }) => id) }}
      second={readOnly ? undefined : { id: "keypad", label: "Keypad", content: <Keypad room={room} /> }}
      help={helpFor(view)}
      rules="The clock in the corner only counts down a bonus. It cannot lock you in."
      prompt="Try anything you like"
      onHint={offerHint}
      ending={{
        solved: "You are out",
        answer: <p class="code">The code was {outcome?.reveal?.keypad}</p>,
        effort:
          outcome?.at === undefined
            ? undefined
            : `In ${counted(Math.ceil((outcome.at - startedAt) / 60_000), "minute")}`,
      }}
    >
      {thing && <Handling view={view} thing={thing} />}
    </NightPage>
  );
}

export const roomPage: KindPage<RoomView> = { label: "Escape room", Night: Room, agentTools: () => ESCAPING };
