// A table's host and phones, as plain HTTP clients.
import assert from "node:assert/strict";
import { once } from "node:events";
import { join } from "node:path";
import { mostPlayers } from "../../case/format/table-rules.ts";
import { buildCase } from "../../cli/cases/build.ts";
import { player, send } from "./http.js";

export const NAMES = ["Ada", "Ben", "Cleo", "Dev", "Esme", "Finn", "Gus", "Hana", "Ivo", "Jude", "Kit", "Lena"];

export const keyOf = (name) => name.padEnd(32, "k");

export function seatRequest(server, join, key, move) {
  const headers = { "content-type": "application/json", "sealed-case-key": key };
  return send(`${server.origin}/api/seat`, { headers, body: JSON.stringify({ join, move }) });
}

export const phone = (server, join, name) => async (move) => (await seatRequest(server, join, keyOf(name), move)).json;

/** Collects a socket's frames. `drain` returns them all, since the server's close comes after the last. */
export async function framesOn(server, path, pass) {
  const socket = new WebSocket(server.origin.replace("http", "ws") + path, ["sealed-case", pass]);
  const frames = [];
  socket.onmessage = ({ data }) => frames.push(data);
  await Promise.race([once(socket, "open"), once(socket, "error").then(() => assert.fail("the socket was refused"))]);
  return {
    async drain() {
      socket.send("");
      await once(socket, "close");
      return frames;
    },
  };
}

/** Each player chooses the role at their own index, so that a test knows who is who. */
export async function layTable(server, { frame }, players, host = player(server)) {
  const { join_code: join } = await host("start_case", { case: frame.id });
  const phones = NAMES.slice(0, players).map((name) => phone(server, join, name));
  for (const [seat, each] of phones.entries()) await each({ type: "join", name: NAMES[seat], role: seat });
  return { host, join, phones, step: (step, more) => host("run_table", { step, ...more }) };
}

/** A table at which every round has been opened, and the vote called. */
export async function tableAtTheVote(server, story, players, host) {
  const table = await layTable(server, story, players, host);
  for (const round of story.frame.table.rounds.keys()) assert.ok((await table.step(`round ${round + 1}`)).ok);
  await table.step("vote");
  const views = await Promise.all(table.phones.map(async (each) => (await each()).view));
  return { ...table, culprit: views.findIndex(({ sheet }) => sheet.guilty) };
}

export const sizesOf = ({ frame }) =>
  Array.from({ length: mostPlayers(frame) - frame.table.fewest + 1 }, (_, more) => frame.table.fewest + more);

/** A script with a deck, acts, a card that unlocks another, a longer ballot and endings by vote. */
export const snowInn = buildCase(join(import.meta.dirname, "snow-inn"));
