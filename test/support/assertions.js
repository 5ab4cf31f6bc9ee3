import assert from "node:assert/strict";

export function assertHas(result, expected) {
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, result[key]])), expected, result.speech);
}
