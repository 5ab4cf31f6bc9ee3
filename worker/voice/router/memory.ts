/** What the router keeps between sentences. It is all taken from results, so the router knows no case. */

export interface Call {
  tool: string;
  arguments: Record<string, string | number | boolean>;
}

/** The fields of a result that a conversation depends on. */
export interface Told {
  ok: boolean;
  speech: string;
  refusal?: string;
  asking?: string;
  choices?: string[];
  more?: boolean;
  level?: number;
  game?: string;
  said?: string;
  description?: string;
  briefing?: string;
  ending?: string;
  suspect?: string;
  suspect_id?: string;
  title?: string;
  join_code?: string;
  items?: { label: string }[];
  cases?: { title: string }[];
  suspects?: { id: string; name: string; role: string }[];
}

export interface Memory {
  game?: string;
  last?: { call: Call; told: Told };
  /** The words of the suspects' names and roles. */
  people: string[];
  /** The words of the things offered for examining, and the titles of the cases heard of. */
  things: string[];
  titles: string[];
  /** The open case has no suspects. */
  isRoom?: boolean;
  isTable?: boolean;
  /** Who was last spoken to. */
  listener?: string;
}

export const BLANK_MEMORY: Memory = { people: [], things: [], titles: [] };

export function plain(text: string): string {
  return text.replace(/[‘’]/g, "'").normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

export function remember(memory: Memory, call: Call, told: Told): Memory {
  const people = told.suspects?.flatMap(({ name, role }) => plain(`${name} ${role}`).match(/[\p{L}]+/gu) ?? []);
  const offered = (told.choices ?? []).flatMap((choice) => /^examine (.+)/.exec(plain(choice))?.[1]?.split(" ") ?? []);
  const switched = people !== undefined && call.tool !== "list_suspects" && told.ok;
  return {
    game: told.game ?? memory.game,
    last: { call, told },
    people: people?.filter((word) => word !== "the") ?? memory.people,
    things: [
      ...new Set([
        ...(switched ? [] : memory.things),
        ...offered,
        ...(told.items ?? []).flatMap(({ label }) => plain(label).split(" ")),
      ]),
    ],
    titles: [
      ...new Set([
        ...memory.titles,
        ...[told, ...(told.cases ?? [])].flatMap(({ title }) => (title ? plain(title) : [])),
      ]),
    ],
    isRoom: told.suspects ? told.suspects.length === 0 : memory.isRoom,
    isTable: told.join_code !== undefined || (!switched && memory.isTable),
    listener: told.suspect_id ?? (switched ? undefined : memory.listener),
  };
}

/** The author's words when there are any, as an assistant would read them. */
export function quoteIn({ said, description, briefing, ending }: Told): string | undefined {
  return said ?? description ?? briefing ?? ending;
}
