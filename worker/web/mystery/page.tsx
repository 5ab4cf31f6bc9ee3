import type { JSX } from "preact";
import type { MysteryView } from "../../game/mystery/view.ts";
import { counted } from "../../language/en/plurals.ts";
import { Charge } from "../page/charge.tsx";
import { jot, journal } from "../page/journal.ts";
import type { KindPage, NightProps } from "../page/kind-page.ts";
import { ONCE_OVER, PROPOSE, READING_TOOLS } from "../page/kind-page.ts";
import { play } from "../page/moves.ts";
import { NightPage } from "../page/night.tsx";
import { Portrait } from "../shared/portrait.tsx";
import { AccusePane } from "./accusation.tsx";
import { Marks } from "./marks.tsx";
import { PeoplePane } from "./people.tsx";
import { Showdown } from "./showdown.tsx";
import { Timeline } from "./timeline.tsx";
import { Verdict } from "./verdict.tsx";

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
const IN_A_SHOWDOWN = [...ONCE_OVER, "present_evidence", "get_hint"];

const helpFor = ({ questions: { of, par } }: MysteryView): string[] => [
  "Find out who did it, how, and why.",
  "In the scene, search places and look closely at things. That is always free.",
  `Talk to people, in your own words if you like. You have ${counted(of, "question")}, and only an answer that matters uses one up. It can be done in ${par}.`,
  "People lie. When something you have found or heard does not fit their story, show it to them.",
  "The notebook keeps everything, charts who was where, and takes your own marks.",
  "An accusation is graded only as a whole, and scores most when your notes prove it. A hint costs a few points.",
];

function Budget({ left, of }: MysteryView["questions"]): JSX.Element {
  return (
    <>
      <span key={left}>{counted(left, "question")} left</span>
      <span class="pips" aria-hidden="true">
        {[...Array(of).keys()].map((pip) => (
          <i key={pip} class={pip < left ? "" : "spent"} />
        ))}
      </span>
    </>
  );
}

function Answer({ view: { outcome, options, suspects } }: { view: MysteryView }): JSX.Element | null {
  const answer = outcome?.reveal?.answer;
  const culprit = suspects.find(({ id }) => id === answer?.culprit);
  if (!answer || !culprit) return null;
  return (
    <div class="answer">
      <Portrait {...culprit} />
      <Charge options={options} parts={answer} />
    </div>
  );
}

function Mystery(props: NightProps<MysteryView>): JSX.Element {
  const { view, readOnly, record } = props.state;
  const { questions, outcome, showdown } = view;
  const { tab, person, hasLeftShowdown } = journal.value;
  const listener = tab === "people" ? view.suspects.find(({ id }) => id === person) : undefined;
  const hasPlayed = record.some((each) => each.case === view.case && each.played > 0);
  const searchAll = (): void => {
    jot({ isBriefed: true });
    void play("search_location", { place: "everywhere" });
  };
  const spent = questions.of - questions.left;
  return (
    <NightPage
      {...props}
      budget={<Budget {...questions} />}
      second={{ id: "people", label: "People", content: <PeoplePane view={view} canPlay={!readOnly} /> }}
      last={readOnly ? undefined : { id: "accuse", label: "Accuse", content: <AccusePane view={view} /> }}
      notebookViews={[
        { id: "timeline", label: "Timeline", content: <Timeline view={view} /> },
        { id: "marks", label: "Your marks", content: <Marks view={view} /> },
      ]}
      help={helpFor(view)}
      rules={`Looking is free. An answer that matters, to a question or to evidence, uses one of your ${questions.of} questions, and each after the first ${questions.par} costs a few points.`}
      shortcut={hasPlayed ? { label: "Start with the scene searched", take: searchAll } : undefined}
      listener={listener?.id}
      prompt={listener ? `Ask ${listener.short} anything` : "Try anything you like"}
      finale={showdown && !hasLeftShowdown && !readOnly && <Showdown view={view} showdown={showdown} />}
      ending={{
        solved: outcome?.proved ? "Solved, and proved" : "Right, but not proved",
        answer: <Answer view={view} />,
        honour: showdown?.honour,
        effort: `${"●".repeat(spent)}${"○".repeat(questions.left)} ${counted(spent, "question")}, par ${questions.par}`,
      }}
    >
      <Verdict view={view} canPlay={!readOnly} />
    </NightPage>
  );
}

export const mysteryPage: KindPage<MysteryView> = {
  label: "Mystery",
  Night: Mystery,
  agentTools: ({ phase }) => (phase === "verdict" ? AFTER_A_VERDICT : INVESTIGATING),
  agentToolsOnceOver: ({ showdown }) => (showdown?.objection ? IN_A_SHOWDOWN : undefined),
};
