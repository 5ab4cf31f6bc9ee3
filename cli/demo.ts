/**
 * `npm run demo`: a scripted player and the SDK's client play one night. The player knows no case and
 * cannot know the draw: it follows the game's suggestions and hints, then accuses by what it heard most.
 */

import { nameWords, stem } from "../case/format/words.ts";
import type { ToolCall, ToolResult } from "../worker/base/tool-result.ts";
import { Conversation } from "../worker/language/conversation.ts";
import { englishRouter } from "../worker/language/en/index.ts";
import { type Connection, connect } from "./connect.ts";
import { Failure, runCommand } from "./failure.ts";

const MOST_STEPS = 80;

type Option = { label: string };

/** The options, those whose words came up most in these notes first. */
function ranked(options: readonly Option[], notes: readonly string[]): string[] {
  const heard = notes.flatMap(nameWords).map(stem);
  const weight = ({ label }: Option): number => {
    const words = nameWords(label)
      .filter((word) => word.length > 3)
      .map(stem);
    return heard.filter((word) => words.includes(word)).length;
  };
  return options.toSorted((a, b) => weight(b) - weight(a)).map(({ label }) => label);
}

const LOOKS = ["search_location", "examine_evidence"];

async function playNight(connection: Connection): Promise<void> {
  const conversation = new Conversation(englishRouter, connection.call);
  const say = async (sentence: string): Promise<ToolResult> => {
    console.log(`PLAYER: ${sentence}`);
    const heard = await conversation.say(sentence);
    if (!heard.ok) throw new Failure(`The demo stopped: ${heard.speech}`);
    console.log(`ASSISTANT: ${heard.narration}\n`);
    return heard.more ? say("go on") : heard;
  };
  const offered = (...tools: string[]): string | undefined =>
    conversation.choices.find(({ call }) => tools.includes(call.tool))?.label;

  let heard = await say(`let's play ${process.argv[2] ?? "a mystery"}`);
  for (let step = 0; step < MOST_STEPS; step++) {
    let next = offered(...LOOKS);
    if (!next) {
      const hint = await say("tell me exactly what to do");
      if ((hint.next as ToolCall).tool === "get_accusation_options") break;
      next = hint.choices?.[0] ?? "";
    }
    heard = await say(next);
  }

  const telling = (await conversation.call({ tool: "review_notes", arguments: {} })).testimony as string[];
  const options = await say("what are my options");
  const [culprits, methods, motives] = ["culprit", "method", "motive"].map((part) =>
    ranked(options[part] as Option[], telling),
  );
  for (let attempt = 0; heard.phase !== "over"; attempt++) {
    await say(`I accuse ${culprits?.[attempt % culprits.length]}`);
    await say(methods?.[0] ?? "");
    await say(motives?.[Math.floor(attempt / (culprits?.length ?? 1))] ?? "");
    heard = await say("yes");
  }
  const ending = offered("hear_ending");
  if (ending) await say(ending);
}

await runCommand(async () => {
  const connection = await connect({ url: process.env.MCP_URL || undefined, cases: process.env.CASES_DIR });
  await playNight(connection).finally(connection.close);
});
