import type { JSX } from "preact";
import type { MysteryView } from "../../game/mystery/view.ts";
import { Charge } from "../page/charge.tsx";
import { jot, journal } from "../page/journal.ts";
import type { KindPage, NightProps } from "../page/kind-page.ts";
import { ONCE_OVER, PROPOSE, READING_TOOLS } from "../page/kind-page.ts";
import { play } from "../page/moves.ts";
import { NightPage } from "../page/night.tsx";
import { Portrait } from "../shared/portrait.tsx";
import { pageWords } from "../shared/words.ts";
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
  pageWords("mystery.helpGoal"),
  pageWords("mystery.helpScene"),
  pageWords("mystery.helpQuestions", { count: of, par }),
  pageWords("mystery.helpLies"),
  pageWords("mystery.helpNotebook"),
  pageWords("mystery.helpAccusing"),
];

function Budget({ left, of }: MysteryView["questions"]): JSX.Element {
  return (
    <>
      <span key={left}>{pageWords("night.questionsLeft", { count: left })}</span>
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
      second={{
        id: "people",
        label: pageWords("night.people"),
        content: <PeoplePane view={view} canPlay={!readOnly} />,
      }}
      last={
        readOnly ? undefined : { id: "accuse", label: pageWords("night.accuse"), content: <AccusePane view={view} /> }
      }
      notebookViews={[
        { id: "timeline", label: pageWords("notebook.timeline"), content: <Timeline view={view} /> },
        { id: "marks", label: pageWords("notebook.marks"), content: <Marks view={view} /> },
      ]}
      help={helpFor(view)}
      rules={pageWords("mystery.rules", { count: questions.of, par: questions.par })}
      shortcut={hasPlayed ? { label: pageWords("mystery.shortcut"), take: searchAll } : undefined}
      listener={listener?.id}
      prompt={listener ? pageWords("say.askAnything", { name: listener.short }) : pageWords("say.tryAnything")}
      finale={showdown && !hasLeftShowdown && !readOnly && <Showdown view={view} showdown={showdown} />}
      ending={{
        solved: outcome?.proved ? pageWords("mystery.proved") : pageWords("mystery.notProved"),
        answer: <Answer view={view} />,
        honour: showdown?.honour,
        effort: `${"●".repeat(spent)}${"○".repeat(questions.left)} ${pageWords("mystery.effort", { count: spent, par: questions.par })}`,
      }}
    >
      <Verdict view={view} canPlay={!readOnly} />
    </NightPage>
  );
}

export const mysteryPage: KindPage<MysteryView> = {
  get label() {
    return pageWords("kind.mystery");
  },
  Night: Mystery,
  agentTools: ({ phase }) => (phase === "verdict" ? AFTER_A_VERDICT : INVESTIGATING),
  agentToolsOnceOver: ({ showdown }) => (showdown?.objection ? IN_A_SHOWDOWN : undefined),
};
