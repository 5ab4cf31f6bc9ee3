import { byNumber } from "../../language/en/plurals.ts";
import { Charge } from "../page/charge.tsx";
import type { KindPage } from "../page/kind-page.ts";
import { PROPOSE, READING_TOOLS } from "../page/kind-page.ts";
import { Looking } from "../page/looking.tsx";
import { NightPage } from "../page/night.tsx";
import { Accusation } from "./accusation.tsx";
import { Suspects } from "./suspects.tsx";

const INVESTIGATING = [
  ...READING_TOOLS,
  "search_location",
  "examine_evidence",
  "question_suspect",
  "present_evidence",
  "get_hint",
  "get_accusation_options",
  PROPOSE,
  "withdraw_accusation",
];
const AFTER_A_VERDICT = [...INVESTIGATING, "reopen_case"];

export const mysteryPage: KindPage = {
  label: "Mystery",
  agentTools: ({ phase }) => (phase === "verdict" ? AFTER_A_VERDICT : INVESTIGATING),
  Night(props) {
    const { view } = props.state;
    const {
      questions: { left, par },
      outcome,
    } = view;
    return (
      <NightPage
        {...props}
        budget={`${left} ${byNumber(left, "question", "questions")} left · par ${par}`}
        controls={
          <>
            <Looking view={view} examiningCosts="free" />
            <Suspects view={view} />
            <Accusation view={view} />
          </>
        }
        solved={outcome?.proved ? "Solved, and proved" : "Right, but not proved"}
        answer={outcome?.reveal && <Charge options={view.options} parts={outcome.reveal.answer} />}
      />
    );
  },
};
