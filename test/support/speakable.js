import assert from "node:assert/strict";
import { countWords, sentencesOf } from "../../case/format/words.ts";
import { toolsOf } from "../../worker/game/catalogue.ts";
import { KINDS } from "../../worker/game/kinds.ts";
import { envelope } from "../../worker/game/results.ts";

/** Checks that a result can be said aloud, and holds only what its tool declares. */
export function assertSpeakable(tool, result) {
  const { speech, narration, said, description, briefing, ending, choices = [] } = result;
  const quotes = [said, description, briefing, ending].filter(Boolean);
  assert.ok(countWords(speech) <= 50 && sentencesOf(speech).length <= 2, speech);
  assert.ok(countWords(quotes.join(" ")) <= 75, quotes.join(" "));
  assert.ok(countWords(narration) <= 90 && quotes.every((words) => narration.includes(words)), narration);
  assert.ok(choices.length <= 5);
  // Every tool's name, and any id that is not a plain word, has an underscore or a digit.
  for (const text of [speech, narration, ...quotes, ...choices]) {
    assert.doesNotMatch(
      text,
      /[^\p{L} .,;:!?'"‘’“”…-]|undefined|\bnull\b|\bNaN\b| [,.]| {2}|[,.][,.](?!\.)(?<!\.{3})/u,
    );
    assert.doesNotMatch(
      text,
      /\bone (?:questions|accusations|points|minutes)\b|\b(?:no|two|three|five|eight) (?:question|accusation) left/,
    );
  }
  assert.match(speech, /^[\p{Lu}\p{Lo}"“].*[.?!]["”]?$/u);
  if (!result.ok)
    assert.match(
      speech,
      /\?$|\b(?:say|try|ask|vote|tell me|you can|review|carry on|finish)\b/i,
      "a refusal offers a next step",
    );
  assert.equal(result.choice_calls?.length, result.choices?.length);
  const declared = { ...envelope.shape, ...toolsOf(KINDS).get(tool).output };
  assert.deepEqual(
    Object.keys(result).filter((key) => !(key in declared)),
    [],
  );
}

/** The same player, with every reply checked by `assertSpeakable`. */
export function speakable(call) {
  const checked = async (tool, values) => {
    const result = await call(tool, values);
    assertSpeakable(tool, result);
    checked.game = call.game;
    return result;
  };
  return checked;
}
