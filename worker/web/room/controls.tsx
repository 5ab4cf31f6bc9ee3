import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { byNumber } from "../../language/en/plurals.ts";
import type { Option } from "../../language/matcher/match.ts";
import { Picker } from "../page/picker.tsx";
import { call } from "../page/store.ts";
import { capital, OneField } from "../shared/parts.tsx";

export function RoomControls({
  things,
  inventory,
  codesLeft,
}: {
  things: Option[];
  inventory: Option[];
  codesLeft: number;
}): JSX.Element {
  const [chosen, choose] = useState<string>();
  const inHand = inventory.find(({ id }) => id === chosen) ?? inventory.at(-1);
  const lying = things.filter(({ id }) => !inventory.some((each) => each.id === id));
  return (
    <>
      <section class="panel">
        <h2>
          In your hands <small>ten points an action</small>
        </h2>
        <div class="chips hands">
          {inventory.map(({ id, label }) => (
            <button
              type="button"
              key={id}
              aria-pressed={id === inHand?.id}
              aria-label={`Hold ${label}`}
              onClick={() => choose(id)}
            >
              {capital(label.replace(/^the /, ""))}
            </button>
          ))}
        </div>
        <Picker
          id="take"
          label="Pick up"
          action="Take"
          options={lying}
          onPick={(item) => call("take_item", { item })}
        />
        {inHand && (
          <Picker
            id="target"
            label={`Use ${inHand.label} on`}
            action="Use"
            options={[...things.filter(({ id }) => id !== inHand.id), { id: "", label: "its own" }]}
            onPick={(target) => call("use_item", { item: inHand.id, target })}
          />
        )}
      </section>
      <section class="panel">
        <h2>
          Keypad{" "}
          <small>
            {codesLeft} {byNumber(codesLeft, "try", "tries")} before it jams
          </small>
        </h2>
        <OneField id="digits" label="Four digits" action="Enter" onSend={(code) => call("enter_code", { code })} />
      </section>
    </>
  );
}
