/** The words that cost nothing and go in no notebook: suspects' answers, and replies to attempts. */

import type { Report } from "./diagnostics.ts";
import type { Ids, Kind } from "./ids.ts";
import { SPEAKERS } from "./ids.ts";
import type { Draft } from "./schema.ts";
import { USUAL_ATTEMPTS } from "./stock.ts";
import type { Attempt, Chat, Remark } from "./types.ts";

/** Not a version: a free answer must be the same in every variant. */
const AFTER: readonly Kind[] = ["clue", "thing", "topic", "place", ...SPEAKERS];

/** By suspect, then by topic. */
export function compileAnswers({ answers }: Draft, ids: Ids): Map<string, Record<string, Remark[]>> {
  const ofSuspect = Object.entries(answers).map(([suspect, byTopic]) => {
    const entries = Object.entries(byTopic).map(([topic, remarks]) => {
      const path = ["answers", suspect, topic];
      const compiled = remarks.map((remark, at): Remark => {
        if (typeof remark === "string") return { after: [], say: remark };

        return { after: ids.needs(remark.after, AFTER, [...path, at, "after"]), say: remark.say };
      });
      return [ids.topic(topic, path), compiled];
    });
    return [ids.one(suspect, SPEAKERS, ["answers", suspect]), Object.fromEntries(entries)] as const;
  });
  return new Map(ofSuspect);
}

export function compileAttempts({ attempts }: Draft, report: Report): Attempt[] | undefined {
  const compiled = Object.entries(attempts).map(([id, attempt]) => ({ id, ...attempt }));
  for (const { id, called } of compiled) {
    if (called.length > 0 || USUAL_ATTEMPTS.some((usual) => usual === id)) continue;
    const fix = `Add "called:", or use an id that the game knows: ${USUAL_ATTEMPTS.join(", ")}.`;
    report("missing-key", ["attempts", id], `Nothing says how a player would ask for "${id}".`, fix);
  }
  return compiled.length > 0 ? compiled : undefined;
}

export const ANYONE = "anyone";

/** Returns a function that gives a speaker's own chat, or what `anyone` would say. */
export function compileChat({ chat }: Draft, ids: Ids): (speaker: string) => Chat[] | undefined {
  const compiled = new Map(
    Object.entries(chat).map(([speaker, replies]) => [
      speaker === ANYONE ? speaker : ids.one(speaker, SPEAKERS, ["chat", speaker]),
      replies.map(({ after, ...reply }, at) => ({
        ...reply,
        after: ids.needs(after, AFTER, ["chat", speaker, at, "after"]),
      })),
    ]),
  );
  return (speaker) => compiled.get(speaker);
}
