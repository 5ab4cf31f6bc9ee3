/** What can be done with a thing. Each costs points, so a tap on the thing only opens this. */

import type { JSX } from "preact";
import type { ToolArguments } from "../../base/tool-result.ts";
import type { RoomView } from "../../game/room/index.ts";
import type { Sight } from "../../game/view.ts";
import { closeSheet, Sheet } from "../page/dialog.tsx";
import { play } from "../page/moves.ts";
import { ThingPicture } from "../page/things.tsx";
import { bare } from "../shared/parts.tsx";

export function Handling({ view, thing }: { view: RoomView; thing: Sight }): JSX.Element {
  const { id, label } = thing;
  const isHeld = (each: Sight): boolean => view.room.inventory.some((held) => held.id === each.id);
  const note = view.notebook.findLast(({ lookedAt }) => lookedAt === id)?.note;
  const doing = (tool: string, values: ToolArguments, asked: string) => (): void => {
    closeSheet();
    void play(tool, values, asked);
  };
  const others = view.things.filter((each) => each.id !== id);
  const uses = (heading: string, things: Sight[], pair: (other: Sight) => [Sight, Sight]): JSX.Element | false =>
    things.length > 0 && (
      <section>
        <h3 class="overline">{heading}</h3>
        <div class="exhibits">
          {things.map((other) => {
            const [item, target] = pair(other);
            const asked = `Use ${item.label} on ${target.label}`;
            return (
              <button
                type="button"
                key={other.id}
                class="thing"
                aria-label={asked}
                onClick={doing("use_item", { item: item.id, target: target.id }, asked)}
              >
                <ThingPicture {...other} />
                <span>{bare(other.label)}</span>
              </button>
            );
          })}
        </div>
      </section>
    );
  return (
    <Sheet
      name="handling"
      title={bare(label)}
      footer={
        <p class="fine">
          Each new thing that you try costs ten points, picking something up included. Doing it again is free.
        </p>
      }
    >
      {note && <p>{note}</p>}
      <div class="actions">
        <button type="button" class="primary" onClick={doing("examine_evidence", { item: id }, label)}>
          Examine
        </button>
        {!isHeld(thing) && (
          <button type="button" onClick={doing("take_item", { item: id }, `Take ${label}`)}>
            Take
          </button>
        )}
        <button type="button" onClick={doing("use_item", { item: id }, `Use ${label}`)}>
          Use
        </button>
      </div>
      {isHeld(thing)
        ? uses("Use it on", others, (other) => [thing, other])
        : uses("Or try something on it", others.filter(isHeld), (other) => [other, thing])}
    </Sheet>
  );
}
