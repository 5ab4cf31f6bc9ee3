import type { JSX } from "preact";
import type { PageState, ShelfCase } from "../../game/page-contract.ts";
import type { View } from "../../game/view.ts";

export interface NightProps<V extends View = View> {
  state: PageState<V>;
  cover?: ShelfCase;
  onTelevision: boolean;
}

/** How the page shows one kind of case. */
export interface KindPage<V extends View = View> {
  /** On the shelf. */
  label: string;
  Night(props: NightProps<V>): JSX.Element;
  /** It has something for a shared screen to show. */
  suitsTelevision?: true;
  /** The tools that a browser agent is offered while the night goes on. The same list must be the same object. */
  agentTools(view: V): string[];
  /** The same once the night is over, if there is more to do than read. */
  agentToolsOnceOver?(view: V): string[] | undefined;
  /** The arguments that a browser agent may not send now. */
  withheldArguments?(view: V): string[];
}

export const PROPOSE = "propose_accusation";
export const ALWAYS_OFFERED = ["list_cases", "start_case", "get_help"];
export const READING_TOOLS = [...ALWAYS_OFFERED, "list_suspects", "review_notes", "get_progress", "get_record"];
export const ONCE_OVER = [...READING_TOOLS, "hear_ending"];
