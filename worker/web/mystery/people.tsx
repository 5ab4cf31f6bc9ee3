/** Who is here, and the conversation with each of them. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PersonView, View } from "../../game/view.ts";
import { CluePicture } from "../page/clue-picture.tsx";
import { IconButton, opening } from "../page/dialog.tsx";
import { jot, journal } from "../page/journal.ts";
import { play } from "../page/moves.ts";
import { capital, Scrolling } from "../shared/parts.tsx";
import { Portrait } from "../shared/portrait.tsx";
import { pageWords } from "../shared/words.ts";
import { EvidenceSheet, type Exhibit, exhibitOf, thingsIn } from "./evidence.tsx";
import { hasAsked, Question, QuestionSheet, questionsFor } from "./questions.tsx";

interface Exchange {
  key: string;
  order: number;
  asked?: string;
  say: string;
  /** It is told by the narrator. */
  isEvent?: boolean;
  stamp?: "lie" | "noted";
  picture?: string;
}

/** What went in the notebook and what did not, in the order it was said. */
function exchangesWith({ notebook }: View, { id }: PersonView): Exchange[] {
  const { asked, remarks } = journal.value;
  const noted = notebook
    .filter(({ by }) => by === id)
    .map(({ number, subject, event, broken, picture, first, say }) => ({
      ...{ key: `note ${number}`, order: number, isEvent: event, picture, say: first?.say ?? say },
      asked: event
        ? undefined
        : (asked[number] ??
          (notebook[number - 1]?.subject === subject ? undefined : pageWords("people.about", { subject }))),
      stamp: broken ? ("lie" as const) : ("noted" as const),
    }));
  const passing = remarks.flatMap(({ by, before, ...words }, at) =>
    by === id ? { key: `remark ${at}`, order: before - 0.5, ...words } : [],
  );
  return [...noted, ...passing].toSorted((a, b) => a.order - b.order);
}

function Thread({ view, person, canPlay }: { view: View; person: PersonView; canPlay: boolean }): JSX.Element {
  const exchanges = exchangesWith(view, person);
  const within = useRef<HTMLDivElement>(null);
  // A long answer is read from its beginning.
  useLayoutEffect(() => {
    const latest = [...(within.current?.querySelectorAll<HTMLElement>(".exchange:has(.mine)") ?? [])].at(-1);
    within.current?.scrollTo(0, latest?.offsetTop ?? 0);
  }, [exchanges.at(-1)?.key, journal.value.asked, journal.value.tab]);
  const suggested = questionsFor(view, person).filter(({ id }) => canPlay && !hasAsked(person, id));
  return (
    <Scrolling look="thread" label={pageWords("people.talkingTo", { name: person.name })} isLog within={within}>
      {person.background && <p class="about">{person.background}</p>}
      {exchanges.map(({ key, asked, say, isEvent, stamp, picture }) => (
        <div key={key} class="exchange">
          {asked && <p class="mine">{capital(asked)}</p>}
          <div class={isEvent ? "narrated" : "theirs"}>
            <CluePicture name={picture} />
            <p>{say}</p>
            {stamp && <b class={stamp === "noted" ? "noted" : "stamp"}>{pageWords(`notebook.${stamp}`)}</b>}
          </div>
        </div>
      ))}
      <div class="chips suggested" aria-live="off">
        {suggested.slice(0, exchanges.length > 0 ? 2 : 3).map((topic) => (
          <Question key={topic.id} person={person} topic={topic} />
        ))}
      </div>
    </Scrolling>
  );
}

function Interview({ view, person, canPlay }: { view: View; person: PersonView; canPlay: boolean }): JSX.Element {
  const statements = view.notebook.filter(({ by }) => by).map((entry) => exhibitOf(view, entry));
  const show = ({ item, label }: Exhibit): unknown =>
    play("present_evidence", { suspect: person.id, item }, pageWords("evidence.explain", { evidence: label }));
  return (
    <>
      <header class="sitter">
        <Portrait {...person} />
        <div>
          <h2>{person.name}</h2>
          <p class="fine">{capital(person.role)}</p>
          <div class="others">
            <IconButton icon="back" label={pageWords("people.back")} onClick={() => jot({ person: undefined })} />
            {view.suspects.map((each) => (
              <button
                type="button"
                key={each.id}
                aria-pressed={each === person}
                onClick={() => jot({ person: each.id, tab: "people" })}
              >
                <Portrait {...each} />
                <span class="unseen">{pageWords("people.talkTo", { name: each.name })}</span>
              </button>
            ))}
          </div>
        </div>
      </header>
      <Thread key={person.id} view={view} person={person} canPlay={canPlay} />
      {canPlay && (
        <div class="actions">
          <button type="button" onClick={opening("questions")}>
            {pageWords("people.ask")}
          </button>
          <button type="button" class="primary" onClick={opening("evidence")}>
            {pageWords("people.showEvidence")}
          </button>
        </div>
      )}
      <QuestionSheet view={view} person={person} />
      <EvidenceSheet
        title={pageWords("evidence.title", { name: person.short })}
        action={pageWords("evidence.show")}
        hint={pageWords("evidence.choose")}
        groups={[
          [pageWords("evidence.things"), thingsIn(view)],
          [pageWords("evidence.statements"), statements.toReversed()],
        ]}
        shown={person.asked}
        onShow={show}
      />
    </>
  );
}

export function PeoplePane({ view, canPlay }: { view: View; canPlay: boolean }): JSX.Element {
  const person = view.suspects.find(({ id }) => id === journal.value.person);
  if (person) return <Interview view={view} person={person} canPlay={canPlay} />;
  return (
    <Scrolling look="line-up" label={pageWords("people.all")}>
      {view.suspects.map((each) => (
        <button type="button" key={each.id} onClick={() => jot({ person: each.id, tab: "people" })}>
          <Portrait {...each} />
          <b>
            <span class="unseen">{pageWords("people.talkTo", { name: each.name })}</span>
            <span aria-hidden="true">{each.name}</span>
          </b>
          <span class="fine">{capital(each.role)}</span>
          {(each.isCaught || each.isWitness) && (
            <i class="standing">{each.isCaught ? pageWords("people.caught") : pageWords("people.witness")}</i>
          )}
        </button>
      ))}
      {view.victim?.portrait && (
        <div class="victim">
          <Portrait name={view.victim.name} face={view.victim.portrait} />
          <b>{view.victim.name}</b>
          <span class="fine">{pageWords("people.victim")}</span>
        </div>
      )}
    </Scrolling>
  );
}
