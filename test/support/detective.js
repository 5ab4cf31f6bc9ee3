// Ways of playing that see only results. They have read the case's files, but not the draw.
import assert from "node:assert/strict";

export async function followHints(call) {
  for (let step = 0; step < 200; step++) {
    const { next } = await call("get_hint", { level: 3 });
    if (next.tool === "get_accusation_options") return;
    const result = await call(next.tool, next.arguments);
    assert.ok(result.ok && result.new_to_you, `a hint led nowhere: ${JSON.stringify(next)} gave ${result.speech}`);
  }
  assert.fail("the hints never ended");
}

export async function notesOf(call) {
  const { evidence, testimony } = await call("review_notes");
  return [...evidence, ...testimony];
}

/** Every note that a version of a clue may appear under. */
export function notesFor({ frame }, version) {
  return [version.note, frame.leads.find(({ id }) => id === version.id).tooLate?.note ?? version.note];
}

export function answerFrom(story, notes) {
  const fitting = story.variants.filter(({ id }) =>
    notes.every((note) =>
      story.versions.some((version) => notesFor(story, version).includes(note) && version.in.includes(id)),
    ),
  );
  assert.equal(fitting.length, 1, "the notes should fit one variant");
  return fitting[0].answer;
}

export async function commit(call, answer) {
  const staged = await call("accuse", answer);
  assert.equal(staged.committed, false, staged.speech);
  return call("accuse", { ...answer, confirmed: true });
}

/** Finishes a night that has been started. */
export async function solve(call, story) {
  await followHints(call);
  const verdict = await commit(call, answerFrom(story, await notesOf(call)));
  assert.deepEqual([verdict.correct, verdict.proved, verdict.phase], [true, true, "over"]);
  return verdict;
}

export async function win(call, story) {
  await call("start_case", { case: story.frame.id });
  return solve(call, story);
}

export async function allParts(call, tool, values = {}) {
  const parts = [await call(tool, values)];
  while (parts.at(-1).more) parts.push(await call(tool, { ...values, part: parts.length + 1 }));
  return parts;
}

/** Answers each objection as the hints say, and returns the replies. */
export async function winShowdown(call, verdict) {
  const replies = [];
  for (let { objection } = verdict; objection; { objection } = replies.at(-1)) {
    const { next } = await call("get_hint");
    assert.equal(next.tool, "present_evidence", `nothing answers: ${objection}`);
    replies.push(await call(next.tool, next.arguments));
    assert.notEqual(replies.at(-1).objection, objection, replies.at(-1).speech);
  }
  return replies;
}
