import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seededPicker } from "../../case/seeded.ts";
import { type Connection, connect, serverFor } from "../connect.ts";
import { Failure } from "../failure.ts";
import { hintsPlayer, randomPlayer } from "./built-in-players.ts";
import { modelPlayer } from "./model-player.ts";
import { type Row, rowOf, tableOf } from "./report.ts";
import { type ArenaRun, type Player, playNight } from "./run.ts";

export interface ArenaOptions {
  nights: number;
  player?: "random" | "hints";
  model?: string;
  baseUrl?: string;
  requestFields?: object;
  maxTurns: number;
  seed: number;
  url?: string;
  cases?: string;
  transcripts: string;
  json?: boolean;
}

async function casesOn({ call }: Connection, wanted: string | undefined): Promise<{ id: string; kind: string }[]> {
  const all: { id: string; kind: string }[] = [];
  for (let part = 1, more = true; more; part++) {
    const listed = await call({ tool: "list_cases", arguments: { part } });
    all.push(...(listed.cases as unknown as typeof all));
    more = listed.more === true;
  }
  const solo = all.filter(({ kind }) => kind !== "table");
  if (!wanted) return solo;
  const started = await call({ tool: "start_case", arguments: { case: wanted } });
  if (!started.ok) throw new Failure(started.speech);
  const chosen = solo.filter(({ id }) => id === started.case);
  if (chosen.length === 0)
    throw new Failure(`${started.title} is a table game, and the arena plays mysteries and rooms.`);
  return chosen;
}

async function playersFor(
  { player, model, baseUrl = "", requestFields, maxTurns, seed }: ArenaOptions,
  { client }: Connection,
): Promise<[string, Player][]> {
  if (model) return [[model, await modelPlayer({ model, baseUrl, requestFields, mostTurns: maxTurns }, client)]];
  const builtIn = { random: randomPlayer(seededPicker(seed)), hints: hintsPlayer(seededPicker(seed)) };
  return Object.entries(builtIn).filter(([name]) => name === (player ?? name));
}

export async function arena(wanted: string | undefined, options: ArenaOptions): Promise<void> {
  if (options.model && !URL.canParse(options.baseUrl ?? ""))
    throw new Failure("Give the model's endpoint as a URL, with --base-url.");
  const server = await serverFor(options);
  const connected = async <T>(use: (connection: Connection) => Promise<T>): Promise<T> => {
    const connection = await connect({ url: (await server.running()).origin });
    return use(connection).finally(connection.close);
  };
  const folder = join(options.transcripts, new Date().toISOString().replace(/:|\.\d+/g, ""));
  const rows: Row[] = [];
  try {
    const { cases, players } = await connected(async (each) => ({
      cases: await casesOn(each, wanted),
      players: await playersFor(options, each),
    }));
    mkdirSync(folder, { recursive: true });
    for (const { id, kind } of cases) {
      for (const [name, player] of players) {
        const nights: ArenaRun[] = [];
        for (let number = 1; number <= options.nights; number++) {
          const night = await connected((each) => playNight(each, id, player, options.maxTurns));
          writeFileSync(
            join(folder, `${`${id}-${name}`.replace(/[^\w-]+/g, "_")}-${number}.json`),
            JSON.stringify(night, null, 2),
          );
          console.error(
            `${id}, ${name}, night ${number} of ${options.nights}: ${night.solved ? "solved" : "unsolved"}`,
          );
          nights.push({ ...night, transcript: [] });
        }
        rows.push(rowOf(id, kind === "room", name, nights));
      }
    }
  } finally {
    await server.stop();
  }
  console.error(`Transcripts are in ${folder}.`);
  console.log(options.json ? JSON.stringify({ rows, transcripts: folder }, null, 2) : tableOf(rows));
}
