import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../game/view.ts";
import { Picker } from "../page/picker.tsx";
import { call } from "../page/store.ts";
import { OneField } from "../shared/parts.tsx";

/** A cameo with no likeness: a face could only mislead. */
function Cameo({ name }: { name: string }): JSX.Element {
  return (
    <svg class="cameo" viewBox="0 0 48 56" aria-hidden="true">
      <ellipse cx="24" cy="28" rx="22" ry="26" />
      <path d="M24 9c-6 0-9.5 4.5-9.5 10 0 4.5 2 8 5 9.8v3C13 33.5 8.5 37 7.5 45a22 26 0 0 0 33 0c-1-8-5.5-11.5-12-13.2v-3c3-1.8 5-5.3 5-9.8C33.5 13.5 30 9 24 9z" />
      <text x="24" y="48">
        {name.replace(/.* /, "").charAt(0)}
      </text>
    </svg>
  );
}

export function Suspects({ view }: { view: View }): JSX.Element {
  const [chosen, choose] = useState<string>();
  const listener = view.suspects.find(({ id }) => id === chosen);
  const ask = (topic: string): unknown => call("question_suspect", { suspect: chosen, topic });
  return (
    <section class="panel">
      <h2>
        Question <small>only an answer that matters costs one</small>
      </h2>
      <div class="suspects">
        {view.suspects.map(({ id, name, role }) => (
          <button type="button" key={id} aria-pressed={id === chosen} onClick={() => choose(id)}>
            <Cameo name={name} />
            <span>
              <b>{name}</b> {role}
            </span>
          </button>
        ))}
      </div>
      {listener && (
        <div class="interview" key={listener.id}>
          <Picker
            id="topic"
            label="Ask about"
            action="Ask"
            options={listener.topics}
            asked={listener.asked}
            onPick={ask}
          />
          <Picker
            id="item"
            label="Confront with"
            action="Show"
            options={[...view.things, ...view.statements]}
            asked={listener.asked}
            onPick={(item) => call("present_evidence", { suspect: chosen, item })}
          />
          <OneField id="words" label="Or in your own words" action="Say" onSend={ask} />
        </div>
      )}
    </section>
  );
}
