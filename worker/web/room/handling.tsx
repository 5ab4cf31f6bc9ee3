/** What can be done with a thing. Each costs points, so a tap on the thing only opens this. */

import type { JSX } from "preact";
import type { ToolArguments } from "../../base/tool-result.ts";
import type { RoomView } from "../../game/room/index.ts";
import type { Sight } from "../../game/view.ts";
import { closeSheet, Sheet } from "../page/dialog.tsx";
import { play } from "../page/moves.ts";
import { ThingPicture } from "../page/things.tsx";
import { caption } from "../shared/grammars.ts";
import { pageWords } from "../shared/words.ts";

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
            const asked = pageWords("handling.useThingOn", { thing: item.label, target: target.label });
            return (
              <button
                type="button"
                key={other.id}
                class="thing"
                aria-label={asked}
                onClick={doing("use_item", { item: item.id, target: target.id }, asked)}
              >
                <ThingPicture {...other} />
                <span>{caption(other.label)}</span>
              </button>
            );
          })}
        </div>
      </section>
    );
  return (
    <Sheet name="handling" title={caption(label)} footer={<p class="fine">{pageWords("handling.cost")}</p>}>
      {note && <p>{note}</p>}
      <div class="actions">
        <button type="button" class="primary" onClick={doing("examine_evidence", { item: id }, label)}>
          {pageWords("handling.examine")}
        </button>
        {!isHeld(thing) && (
          <button
            type="button"
            onClick={doing("take_item", { item: id }, pageWords("handling.takeThing", { thing: label }))}
          >
            {pageWords("handling.take")}
          </button>
        )}
        <button
          type="button"
          onClick={doing("use_item", { item: id }, pageWords("handling.useThing", { thing: label }))}
        >
          {pageWords("handling.use")}
        </button>
      </div>
      {isHeld(thing)
        ? uses(pageWords("handling.targets"), others, (other) => [thing, other])
        : uses(pageWords("handling.tools"), others.filter(isHeld), (other) => [other, thing])}
    </Sheet>
  );
}
