// A case's pictures: which files count, and who is given them.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { buildCase } from "../../cli/cases/build.ts";
import { checkCase } from "../../cli/cases/check-folder.ts";
import { ROOT } from "../../cli/folders.ts";
import { followHints, notesFor, notesOf } from "../support/detective.js";
import { player, send } from "../support/http.js";
import { library, mysteries, soloCases } from "../support/library.js";
import { drawOf } from "../support/rig.js";
import { startServer } from "../support/server.js";
import { TEMPLATE, templateWith } from "../support/template.js";

const PNG = readFileSync(join(ROOT, "worker", "web", "static", "icon-64.png"));
const starter = buildCase(TEMPLATE);
const [suspect] = starter.frame.suspects;
const twoWays = starter.versions.filter(({ id, version }) => id !== version).slice(0, 2);

function folderWith(files) {
  const folder = templateWith();
  mkdirSync(join(folder, "art"));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  return folder;
}

const drawn = buildCase(
  folderWith({
    "Picture.PNG": PNG,
    "scene.webp": "a scene",
    [`art/${suspect.id.toUpperCase()}.JPG`]: "a face",
    [`art/${suspect.id}-broken.jpeg`]: "a second face",
    ...Object.fromEntries(twoWays.map(({ version }) => [`art/${version}.png`, `a picture of ${version}`])),
    "art/.DS_Store": "",
    "art/Thumbs.db": "",
  }),
);
const server = await startServer({ withAssets: true, rigged: true, cases: [...library, drawn] });
after(() => server.stop());

const get = (path) => send(server.origin + path, { method: "GET" });
const api = (route, body) =>
  send(`${server.origin}/api/${route}`, {
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
const viewOf = async ({ game }) => (await api("play", { game })).json.state.view;

test("each format is served as what it is, whatever the case of its name, and changes no revision", async () => {
  const { cover, scene, pictures } = drawn.art;
  const served = await Promise.all([cover, scene, ...Object.values(pictures)].map((name) => get(`/art/${name}`)));
  assert.deepEqual(
    served.map(({ headers }) => headers["content-type"]),
    ["image/png", "image/webp", "image/jpeg", "image/jpeg"],
  );
  assert.deepEqual(served[0].bytes, PNG);
  assert.match(served[0].headers["content-security-policy"], /sandbox/);
  assert.equal(drawn.revision, starter.revision);
});

test("a picture that cannot be shown is named, with the reason", () => {
  const { diagnostics } = checkCase(
    folderWith({
      "scene.gif": "",
      "picture.png": Buffer.alloc(2_000_001),
      [`art/${suspect.id}x.png`]: "",
      "art/victim.png": "",
      "art/victim.svg": "",
    }),
  );
  const told = Object.fromEntries(diagnostics.map(({ file, message, fix }) => [basename(file), `${message} ${fix}`]));
  assert.equal(diagnostics.length, 4);
  assert.match(told["scene.gif"], /SVG, PNG, JPEG or WebP/);
  assert.match(told["picture.png"], /over 2 MB/);
  assert.match(told[`${suspect.id}x.png`], new RegExp(`Did you mean "${suspect.id}"`));
  assert.match(told["victim.svg"], /victim.png is shown in place/);
});

test("a clue's picture goes only to a game that has opened that version of it", async () => {
  const [mine, other] = twoWays;
  await server.rig({
    draw: drawOf(
      drawn,
      drawn.variants.find(({ id }) => mine.in.includes(id)),
    ),
  });
  const call = player(server);
  await call("start_case", { case: drawn.frame.id });
  const ask = ({ version }, game = call.game) => api("picture", { game, name: drawn.art.clues[version] });
  const unknown = await api("picture", { game: call.game, name: "no-such.png" });
  for (const each of twoWays) assert.deepEqual([(await ask(each)).status, (await ask(each)).text], [404, unknown.text]);

  await followHints(call);
  assert.equal((await ask(mine)).text, `a picture of ${mine.version}`);
  assert.equal((await ask(other)).text, unknown.text);
  const stranger = player(server);
  await stranger("start_case", { case: drawn.frame.id });
  assert.equal((await ask(mine, stranger.game)).text, unknown.text);
  const name = drawn.art.clues[mine.version];
  for (const path of [`/art/${name}`, `/assets/art/${name}`, `/assets/..%2Fart/${name}`, `/art/..%2Fart%2F${name}`])
    assert.equal((await get(path)).status, 404, path);
  assert.equal((await api("picture", { game: call.game })).status, 400);
});

for (const story of mysteries)
  test(`${story.frame.title}: a view names only the pictures of what is known, and a second face only once a lie is broken or owned up to`, async () => {
    const namedIn = (view) =>
      Object.keys(story.art.pictures).filter((id) => JSON.stringify(view).includes(story.art.pictures[id]));
    const { suspects, witnesses = [], things } = story.frame;
    const known = [
      ...[...suspects, ...witnesses].filter(({ hidden }) => !hidden),
      ...things.filter(({ inView }) => inView),
    ];
    const speaker = (id) => story.frame.leads.find((lead) => lead.id === id)?.when[0]?.suspect;
    let lies = 0;
    for (const variant of story.variants) {
      await server.rig({ draw: drawOf(story, variant) });
      const call = player(server);
      await call("start_case", { case: story.frame.id });
      assert.deepEqual(namedIn(await viewOf(call)).sort(), ["victim", ...known.map(({ id }) => id)].sort());
      await followHints(call);
      const view = await viewOf(call);
      const notes = await notesOf(call);
      const heard = story.versions.filter((version) => notesFor(story, version).some((note) => notes.includes(note)));
      const ownedUp = heard.filter(({ id, breaks }) => breaks.some((lie) => speaker(lie) === speaker(id)));
      const caught = view.suspects.filter(
        ({ id }) =>
          view.notebook.some(({ by, broken }) => by === id && broken) ||
          ownedUp.some((each) => speaker(each.id) === id),
      );
      lies += caught.length;
      assert.deepEqual(
        namedIn(view)
          .filter((id) => id.endsWith("-broken"))
          .sort(),
        caught.map(({ id }) => `${id}-broken`).sort(),
      );
    }
    assert.ok(lies > 0);
  });

test("every solo case has a scene with a pin on each place, and two faces for everyone in it", () => {
  for (const { frame, art, spots } of soloCases) {
    const faces = [...frame.suspects, ...(frame.witnesses ?? [])].flatMap(({ id }) => [id, `${id}-broken`]);
    const missing = [...faces.filter((id) => !art.pictures[id]), ...frame.places.filter(({ id }) => !spots[id])];
    assert.deepEqual([Boolean(art.scene), missing], [true, []], frame.id);
  }
});
