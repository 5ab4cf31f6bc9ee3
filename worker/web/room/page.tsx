import type { RoomView } from "../../game/room/index.ts";
import type { KindPage } from "../page/kind-page.ts";
import { ALWAYS_OFFERED } from "../page/kind-page.ts";
import { Looking } from "../page/looking.tsx";
import { NightPage } from "../page/night.tsx";
import { RoomControls } from "./controls.tsx";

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

export const roomPage: KindPage<RoomView> = {
  label: "Escape room",
  agentTools: () => ESCAPING,
  Night(props) {
    const { view } = props.state;
    return (
      <NightPage
        {...props}
        budget={`${view.room.score} points`}
        controls={
          <>
            <Looking view={view} examiningCosts="ten points each" />
            <RoomControls things={view.things} {...view.room} />
          </>
        }
        solved="You are out"
        answer={<p class="code">The code was {view.outcome?.reveal?.keypad}</p>}
      />
    );
  },
};
