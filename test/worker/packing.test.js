import assert from "node:assert/strict";
import { test } from "node:test";
import { shelve } from "../../case/format/packing.ts";
import { packLibrary } from "../../cli/cases/pack.ts";

import { unpackerOf } from "../../worker/objects/unpack.ts";
import { featured, library } from "../support/library.js";
import { startInMemory } from "../support/memory.js";

const { index, bytes } = packLibrary(library);
const [packed, unpack] = [JSON.parse(index).cases, unpackerOf(new Uint8Array(bytes).buffer)];

test("a packed case unpacks to what was built", () => {
  const asJson = ({ frame, variants, versions, deductions, objections, spots, art, picture, revision }) =>
    JSON.parse(JSON.stringify({ frame, variants, versions, deductions, objections, spots, art, picture, revision }));
  assert.deepEqual(packed.map((each) => shelve(each, unpack)).map(asJson), library.map(asJson));
});

test("only the case that is played is ever unpacked", async () => {
  const broken = (each) => ({ ...each, story: [0, 1], picture: [0, 1] });
  const cases = packed.map((each) =>
    shelve(each.outside.listing.id === featured.frame.id ? each : broken(each), unpack),
  );

  const { callTool } = startInMemory({ cases });
  const { game } = await callTool("start_case", { case: featured.frame.title });
  for (const tool of ["list_cases", "get_record", "get_hint", "start_case"])
    assert.ok((await callTool(tool, { game })).ok, tool);
});
