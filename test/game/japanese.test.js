import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { peopleOf } from "../../case/format/rules.ts";
import { digitsOf } from "../../worker/base/codes.ts";
import { japaneseHearing as hear, japaneseRouter } from "../../worker/language/ja/index.ts";
import { BLANK_MEMORY } from "../../worker/language/memory.ts";
import { japanese, original, scoreSentences, talkingTo, withOneAlias } from "../support/japanese.js";
import { startInMemory } from "../support/memory.js";
import { drawOf } from "../support/rig.js";

const { frame } = japanese;
const serverWith = (story) => startInMemory({ cases: [{ ...original, translations: [story] }] });
const server = serverWith(japanese);

for (const [aliases, story] of [
  ["all its aliases", japanese],
  ["one alias for each entry", withOneAlias(japanese)],
]) {
  for (const table of ["first", "later"]) {
    test(`with ${aliases}, at least 90% of the ${table} sentences are right and under 1% silently wrong`, async () => {
      const file = new URL(`phrases/ja/${table}.tsv`, import.meta.url);
      const scored = await scoreSentences(serverWith(story), story, file);
      const [right, wrong] = ["right", "wrong"].map((kind) => scored.filter(({ verdict }) => verdict === kind));
      const misses = JSON.stringify(scored.filter((row) => !right.includes(row)));
      assert.ok(right.length >= 0.9 * scored.length, misses);
      assert.ok(wrong.length < 0.01 * scored.length, JSON.stringify(wrong));
    });
  }
}

const STOCK = {
  alibi: "アリバイ",
  victim: "被害者",
  what_noticed: "何か気づいたか",
  last_saw: "最後に会ったのはいつか",
};

/** A hinted move, as a player would type it. */
function sentenceFor({ tool, arguments: { place, item, topic, suspect } }, statements) {
  const entries = [...frame.places, ...frame.things, ...frame.topics, ...peopleOf(frame), ...statements];
  const nameOf = (id) => {
    const { label, short } = entries.find((entry) => entry.id === id) ?? {};
    return STOCK[id] ?? label ?? short ?? id;
  };
  if (tool === "search_location") return `${nameOf(place)}を捜索してください`;
  if (tool === "examine_evidence") return `${nameOf(item)}を調べてみよう`;
  if (tool === "question_suspect") return `${nameOf(suspect)}さんに${nameOf(topic)}について聞きたい`;
  return `${nameOf(suspect)}さんに${nameOf(item)}を突きつけます`;
}

for (const variant of japanese.variants) {
  test(`variant ${variant.id} is won by typed sentences, showdown and all`, async () => {
    await server.rig({ draw: drawOf(japanese, variant) });
    const { talk } = await talkingTo(server, frame.id);
    const ask = (tool, values) => server.callTool(tool, { game: talk.game, ...values });
    async function hinted() {
      const { next } = await ask("get_hint", { level: 3 });
      const { topics } = await ask("list_suspects");
      return next.tool === "get_accusation_options" ? undefined : sentenceFor(next, topics);
    }
    for (let sentence = await hinted(); sentence; sentence = await hinted()) {
      const result = await talk.say(sentence);
      assert.ok(result.ok && result.new_to_you, `${sentence} gave ${result.speech}`);
    }
    const { culprit, method, motive } = variant.answer;
    const [who, how, why] = [
      frame.suspects.find(({ id }) => id === culprit).role,
      frame.methods.find(({ id }) => id === method).label,
      frame.motives.find(({ id }) => id === motive).label,
    ];
    assert.equal((await talk.say(`犯人は${who}、手口は${how}、動機は${why}です。`)).asking, "confirmed");
    let result = await talk.say("はい");
    assert.deepEqual([result.correct, result.proved], [true, true]);
    while (result.objection) {
      const [{ objection }, sentence] = [result, await hinted()];
      result = await talk.say(sentence);
      assert.notEqual(result.objection, objection, `${sentence} gave ${result.speech}`);
    }
    assert.ok((await talk.say("真相を聞かせて")).ending);
  });
}

test("only a clear yes confirms a read-back", async () => {
  const confirms = async (reply) => {
    const { talk, calls } = await talkingTo(server, frame.id);
    assert.equal((await talk.say("ギブアップ")).asking, "confirmed");
    await talk.say(reply);
    return calls.at(-1).arguments.confirmed === true;
  };
  for (const reply of ["はい", "はい、お願いします。", "ハイ", "うん", "１"]) assert.ok(await confirms(reply), reply);
  const unclear = [
    "いいえ",
    "いいです",
    "大丈夫です",
    "はい？",
    "はい、でも待って",
    "たぶん",
    "はいじゃない",
    "2",
    "告発します",
    "。",
  ];
  for (const reply of unclear) assert.ok(!(await confirms(reply)), reply);
});

test("a game is taken up by its code in full-width or kanji digits", async () => {
  const { talk } = await talkingTo(server, frame.id);
  for (const digits of ["０１２３４５６７８９", "〇一二三四五六七八九"]) {
    const sentence = `ゲームコードは${digitsOf(talk.game).replace(/\d/g, (digit) => digits[digit])}です`;
    assert.deepEqual(japaneseRouter.route(sentence, BLANK_MEMORY), {
      tool: "start_case",
      arguments: { game: talk.game },
    });
  }
});

test("two requests in a sentence are both made", async () => {
  const { talk, calls } = await talkingTo(server, frame.id);
  assert.equal((await talk.say("台所を捜索してから、長谷川さんにアリバイを聞いて")).topic, "alibi");
  assert.deepEqual(
    calls.slice(1).map(({ tool }) => tool),
    ["search_location", "question_suspect"],
  );
});

test("asking what someone likes to drink spends no question", async () => {
  for (const variant of japanese.variants) {
    await server.rig({ draw: drawOf(japanese, variant) });
    for (const { short } of frame.suspects) {
      const { talk } = await talkingTo(server, frame.id);
      for (const { id } of frame.places) await talk.call({ tool: "search_location", arguments: { place: id } });
      const { questions_left: before } = await talk.say(`${short}さんと話す`);
      const result = await talk.say("好きなお酒は何ですか");
      assert.ok(before > 0);
      assert.equal(result.questions_left, before, result.speech);
    }
  }
});

test("a hunch is heard whatever its endings, and leads where the evidence would", () => {
  const lead = {
    id: "clue",
    when: [{ verb: "put", suspect: "owner", topic: "boots" }],
    needs: [],
    called: [],
    aloud: ["隣 働く"],
  };
  const around = {
    frame: { ...frame, leads: [lead] },
    known: new Set(["owner", "boots"]),
    focus: { suspects: [], subjects: [] },
    statements: () => [],
  };
  for (const words of ["隣で働いていましたね", "働いたんでしょう、隣で"])
    assert.equal(hear.topic(around, words, "owner").id, "boots", words);
  assert.notEqual(hear.topic(around, "隣は静かですね", "owner").id, "boots");
});

describe("in a room and at a table", () => {
  const routes = (kind, rows) => {
    for (const [sentence, tool, values] of rows) {
      const routed = japaneseRouter.route(sentence, { ...BLANK_MEMORY, kind });
      assert.deepEqual([routed?.tool, routed?.arguments], [tool, values], sentence);
    }
  };

  test("things are taken and used, and digits are entered", () => {
    routes("room", [
      ["鍵を拾う", "take_item", { item: "鍵" }],
      ["磁石を手に取ってください", "take_item", { item: "磁石" }],
      ["鍵を扉に使う", "use_item", { item: "鍵", target: "扉" }],
      ["鍵で箱を開けて", "use_item", { item: "鍵", target: "箱" }],
      ["棒を使って鍵を取る", "use_item", { item: "棒", target: "鍵" }],
      ["鍵穴に針金を差し込む", "use_item", { item: "針金", target: "鍵穴" }],
      ["４７１９", "enter_code", { code: "4719" }],
      ["四七一九を入力して", "enter_code", { code: "4719" }],
      ["よんなないちきゅう", "enter_code", { code: "4719" }],
      ["暗証番号は〇〇一二です", "enter_code", { code: "0012" }],
      ["持ち物を見せて", "get_progress", {}],
    ]);
    assert.equal(japaneseRouter.route("ヒント", { ...BLANK_MEMORY, kind: "room" }).choices[0].call.tool, "get_hint");
    assert.deepEqual(["四千七百十九", "123", "一二三四五"].map(hear.digits), ["4719", undefined, undefined]);
  });

  test("a step moves the table only as the whole sentence", () => {
    const rounds = [{ title: "夕食" }, { title: "嵐の夜" }, { title: "夜明け" }];
    const steps = [
      ["ゲームを始めましょう", { type: "round", round: 1 }],
      ["第二ラウンドを開始してください", { type: "round", round: 2 }],
      ["嵐の夜へ進む", { type: "round", round: 2 }],
      ["最後のラウンド", { type: "round", round: 3 }],
      ["じゃあ、次のラウンドへ", { type: "next" }],
      ["次に進んで", { type: "next" }],
      ["投票に移ります", { type: "vote" }],
      ["投票を締め切って", { type: "close" }],
      ["あと五分ください", { type: "extend" }],
      ["花子さん抜きで進めて", { type: "without", words: "花子さん" }],
      ["一郎のカードを解放して", { type: "release", words: "一郎" }],
      ["参加コードを教えて", { type: "invite" }],
      ["まだ投票しないで", { type: "status" }],
      ["投票する？", { type: "status" }],
      ["お茶がおいしいね", undefined],
    ];
    for (const [words, step] of steps) assert.deepEqual(hear.hostingStep(words, rounds), step, words);
    routes("table", [["投票を始めて", "run_table", { step: "投票を始めて" }]]);
  });

  test("players who share a surname are told apart, or asked about", () => {
    const names = ["山田 花子", "山田 一郎", "サクラ"].map(hear.firstName);
    const seats = ["山田花子さん", "一郎くん", "山田さん", "さくらちゃん", "山田太郎", "花子じゃなくて一郎"];
    assert.deepEqual(
      seats.map((words) => hear.players(words, names)),
      [[0], [1], [0, 1], [2], [], [1]],
    );
  });
});

test("times, notebook views and help topics are heard", () => {
  assert.deepEqual(["午前一時", "１時半", "夜の十一時十分前", "深夜二時", "23:15", "一時間"].map(hear.times), [
    [60],
    [90, 810],
    [1370],
    [120],
    [1395],
    undefined,
  ]);
  assert.deepEqual(["矛盾", "一時ごろ", "まとめ", "瓶"].map(hear.notebookView), [
    "lies",
    "timeline",
    "summary",
    undefined,
  ]);
  assert.deepEqual(["参加コード", "セーブ", "告発"].map(hear.helpTopic), ["joining", "code", "accusing"]);
});

test("a method may be told in steps, a tool is not its target, and 両方 is taken one at a time", async () => {
  const { talk, calls } = await talkingTo(server, frame.id);
  await talk.say("犯人は藤田、部屋に忍び込んで、座布団で窒息させた");
  assert.equal(calls.at(-1).arguments.motive, undefined);
  assert.match(calls.at(-1).arguments.method, /窒息/);
  await talk.call({ tool: "withdraw_accusation", arguments: {} });
  await talk.say("遺体を調べる");
  await talk.say("酒瓶を懐中電灯で照らして");
  assert.equal(calls.at(-1).arguments.item, "酒瓶");
  const { choices, choice_calls: offered } = await talk.say("酒瓶とグラスを調べる");
  assert.equal(choices.length, 2);
  assert.match((await talk.say("両方です")).narration, /ひとつずつ/);
  assert.equal((await talk.say(choices[1])).item, offered[1].arguments.item);
});
