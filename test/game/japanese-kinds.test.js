// A room and a table, each played from start to ending by typed Japanese sentences.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { buildCase } from "../../cli/cases/build.ts";
import { talkingTo } from "../support/japanese.js";
import { startInMemory } from "../support/memory.js";
import { keyOf } from "../support/tables.js";

/** The one address that a player has to type as it is. */
const JOIN_PATH = "/join";

/** `say` checks that a reply has no Latin letter, and has the fields that are wanted. */
async function open(folder, rig = {}) {
  const story = buildCase(join(import.meta.dirname, "../support", folder));
  const server = startInMemory({ cases: [story] });
  server.rig({ seed: 1, now: Date.UTC(2099, 0, 1), ...rig });
  const { talk, calls } = await talkingTo(server, story.frame.id);
  async function say(sentence, tool, wanted = {}, words = /./) {
    calls.length = 0;
    const result = await talk.say(sentence);
    const said = [result.speech, result.narration, ...(result.choices ?? [])].join("");
    assert.doesNotMatch(said.replaceAll(JOIN_PATH, ""), /\p{sc=Latin}/u);
    assert.equal(calls.at(-1)?.tool, tool, `${sentence} gave ${said}`);
    for (const [field, value] of Object.entries({ ok: true, ...wanted }))
      assert.equal(result[field], value, `${field}: ${sentence} gave ${said}`);
    assert.match(said, words);
    return result;
  }
  return { server, say, game: talk.game };
}

test("a room is escaped, with no Latin letter in any reply", async () => {
  const { say } = await open("ja-room", { keypad: "4719" });
  await say("もう一度", undefined, {}, /時計店に閉じ込められ/);
  await say("ヘルプ", "get_help");
  await say("周りを見回す", "search_location", {}, /作業台/);
  await say("助けを呼ぶ", "examine_evidence", {}, /雨の音/);
  await say("ドアを調べる", "examine_evidence", {}, /一桁目は4、二桁目は7/);
  await say("木箱を持っていく", "take_item", {}, /重くて/);
  await say("机を調べて", "examine_evidence", {}, /磁石/);
  await say("磁石を拾う", "take_item", {}, /手に入れた/);
  await say("磁石を扉に使う", "use_item", {}, /何も起こりません/);
  await say("ヒント", undefined, {}, /100点/);
  await say("はい", "get_hint", {}, /糸なら届きます/);
  await say("磁石を使う", "use_item", { ok: false, asking: "target" });
  await say("格子", "use_item", {}, /釣り上げた/);
  await say("持ち物を見せて", "get_progress", {}, /真鍮の鍵/);
  await say("あと何分？", "get_progress");
  await say("鍵で箱を開ける", "use_item", {}, /修理伝票/);
  await say("伝票を読む", "examine_evidence", {}, /三桁目は1、四桁目は9/);
  await say("手帳を見せて", "review_notes", {}, /一桁目は4/);
  await say("番号を入力する", "enter_code", { ok: false, asking: "code" });
  await say("１２３４", "enter_code", { codes_left: 9 }, /びくともしません/);
  await say("扉に四七一九と入力する", "enter_code", { phase: "over" }, /脱出成功/);
  await say("真相を聞かせて", "hear_ending", {}, /雨はもう上がって/);
});

test("a table is hosted from its lobby to its ending", async () => {
  const { server, say, game } = await open("ja-table");
  const host = (sentence, wanted, words) => say(sentence, "run_table", wanted, words);
  const { join_code: code } = await host("参加コードを教えて");
  await host("始めましょう", { ok: false, stage: "lobby" }, /あと3人/);
  const names = ["山田 花子", "山田 一郎", "ケン"];
  const phones = names.map((_, seat) => server.phone(game, code, keyOf(`seat${seat}`)));
  for (const [role, name] of names.entries()) await phones[role]({ type: "join", name, role });
  await host("誰が参加していますか", { stage: "lobby" }, /山田 花子、山田 一郎、ケン/);
  await host("ゲームを始めましょう", { stage: "round", round: 1 });
  await host("つづき", { round: 1 }, /囲炉裏を囲んで/);
  await host("お茶がおいしいね", { ok: false, round: 1 });
  await host("次のラウンドへ", { ok: false, round: 1 }, /準備/);
  await host("はい", { round: 2 }, /蔵の中へ/);
  await host("あと五分ください", { round: 2 }, /5分延長/);
  await host("あと何分？", { round: 2 }, /15分/);
  await host("投票を始めて", { ok: false, stage: "round" });
  await host("はい", { stage: "vote" });
  for (const seat of [0, 2]) await phones[seat]({ type: "vote", against: 1, answers: { motive: "recipes" } });
  await host("誰がまだ投票していない？", { stage: "vote" }, /山田 一郎を待って/);
  await host("投票を締め切って", { ok: false, stage: "vote" });
  await host("はい", { phase: "over" }, /黒田鉄平|山田 一郎/);
  await say("真相を聞かせて", "hear_ending", {}, /漬物石/);
  await host("得点を教えて", {}, /山田 花子は山田 一郎に投票し、犯人を当てました/);
});
