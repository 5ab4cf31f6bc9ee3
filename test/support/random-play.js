import { STOCK_QUESTIONS } from "../../case/format/stock.ts";
import { gridOf } from "./library.js";
import { callFor, Walker } from "./walker.js";

const GARBAGE = [
  null,
  "",
  "null",
  7,
  -1,
  1.5,
  true,
  [],
  {},
  ["x"],
  "zzqx",
  "who did it",
  "__proto__",
  "<b>x</b>",
  "☃",
  "x".repeat(201),
];
const TALK = [
  ...STOCK_QUESTIONS,
  "you killed him, didn't you?",
  "what are you hiding?",
  "who won the cup final last year?",
];
/** Said in place of the English, in a night of that language. */
const TALK_IN = {
  ja: [
    "アリバイ",
    "あなたが殺したんでしょう？",
    "何を隠しているんですか",
    "誰が怪しいと思いますか",
    "最後に会ったのはいつですか",
    "好きなお酒は何ですか",
    "一時ごろ、どこにいましたか",
    "去年の日本シリーズはどこが勝ちましたか",
  ],
};
const READS = [
  "list_cases",
  "list_suspects",
  "review_notes",
  "get_progress",
  "get_help",
  "get_accusation_options",
  "hear_ending",
  "start_case",
];
const MOVES = [
  "search_location",
  "examine_evidence",
  "question_suspect",
  "present_evidence",
  "accuse",
  "withdraw_accusation",
  "reopen_case",
  "get_hint",
];
const ARGUMENTS = [
  "place",
  "item",
  "suspect",
  "topic",
  "about",
  "part",
  "level",
  "culprit",
  "method",
  "motive",
  "extra",
];

/** One or more calls: a useful step, a blind one, a read, garbage, or a step with its confirmation. */
function nextCalls(random, story, walker) {
  const { suspects, places, things, topics } = story.frame;
  const anyOf = (entries) => {
    const entry = random.pick(entries);
    return random.pick([entry.id, entry.label ?? entry.name]);
  };
  const talk = TALK_IN[story.frame.language] ?? TALK;
  const ready = walker.ready();
  const questions = ready.filter(({ ways }) => ways[0].verb === "put");
  const useful = (leads) => {
    const action = leads.length > 0 && random.pick(random.pick(leads).ways);
    return action ? [[...callFor(action, walker.opened), action]] : [];
  };
  const twoSteps = (tool, values) => [
    [tool, values],
    ...(random.chance(0.8) ? [[tool, { ...values, confirmed: true }]] : []),
  ];
  const garbage = () =>
    Object.fromEntries(ARGUMENTS.filter(() => random.chance(0.3)).map((name) => [name, random.pick(GARBAGE)]));
  const handling = () => {
    const [thing, target] = [random.pick(things).id, random.pick(things).id];
    // Only ids that are known, since another's words might be heard as something that is.
    const action = random.chance(0.5) ? { verb: "take", thing } : { verb: "use", thing, target };
    return walker.known.has(thing) &&
      walker.known.has(target) &&
      !walker.opened.some(({ gives }) => gives.includes(target)) &&
      // The game would turn this pair round.
      !story.frame.leads.some(({ when }) => when.some((way) => way.thing === target && way.target === thing))
      ? [[...callFor(action), action]]
      : [];
  };
  const inRoom = [
    [22, () => useful(ready)],
    [14, handling],
    [14, () => [["enter_code", { code: `${1000 + random.below(8000)}` }]]],
    [8, () => [["examine_evidence", { item: anyOf(things) }]]],
    [6, () => [["get_hint", { level: 1 + random.below(3) }]]],
    [18, () => [[random.pick(READS), { part: random.pick([1, 1, 2]) }]]],
    [14, () => [[random.pick([...READS, ...MOVES, "enter_code"]), { ...garbage(), code: random.pick(GARBAGE) }]]],
    [3, () => twoSteps("restart_case", {})],
    [1, () => twoSteps("give_up", {})],
  ];
  const kinds =
    story.frame.kind === "room"
      ? inRoom
      : [
          [
            5,
            () => [
              ["question_suspect", { suspect: anyOf(suspects), topic: random.pick(talk), whole: random.chance(0.3) }],
            ],
          ],
          [1, () => [["examine_evidence", { item: random.pick(["call the police", anyOf(suspects)]) }]]],
          [19, () => useful(ready.filter((lead) => !questions.includes(lead)))],
          [14, () => useful(questions)],
          [4, () => [["search_location", { place: anyOf(places) }]]],
          [5, () => [["examine_evidence", { item: anyOf(things), part: random.pick([1, 1, 2]) }]]],
          [
            4,
            () => [
              ["question_suspect", { suspect: anyOf(suspects), topic: anyOf([...things, ...topics, ...suspects]) }],
            ],
          ],
          [3, () => [["present_evidence", { suspect: anyOf(suspects), item: anyOf(things) }]]],
          [9, () => [["get_hint", { level: 1 + random.below(3) }]]],
          [11, () => [[random.pick(READS), { part: random.pick([1, 1, 2, 3]) }]]],
          [2, () => [["review_notes", { about: anyOf([...things, ...suspects]) }]]],
          [
            5,
            () => [
              [
                "review_notes",
                { about: random.pick(["summary", "summary", "timeline", "lies", "where was everyone at one"]) },
              ],
            ],
          ],
          [10, () => [[random.pick([...READS, ...MOVES]), garbage()]]],
          [4, () => twoSteps("accuse", random.pick(gridOf(story)))],
          [2, () => [[random.pick(["reopen_case", "withdraw_accusation"]), {}]]],
          [1.5, () => twoSteps("restart_case", {})],
          [0.5, () => twoSteps("give_up", {})],
        ];
  let roll = random.below(1000) / 10;
  for (const [weight, make] of kinds) {
    roll -= weight;
    if (roll < 0) return make();
  }
  return [];
}

/** The action that a result says was taken. Which clues it opened is for the walker to say. */
function actionIn(result, intended) {
  if (intended?.verb === "take" || intended?.verb === "use") return intended;
  if (result.suspect_id)
    return (
      intended ?? {
        verb: "put",
        suspect: result.suspect_id,
        topic: result.question ? `stock:${result.question}` : (result.topic ?? result.item),
      }
    );
  if (result.location) return { verb: "search", place: result.location };
  return result.item ? { verb: "examine", thing: result.item } : undefined;
}

/** Plays at random. `send` makes a call, and returns its `result` with whatever else should be kept of the turn. */
export async function playAtRandom(send, story, variant, random, length) {
  const walker = new Walker(story, variant);
  const turns = [];
  let game;
  const play = async (tool, values, intended) => {
    const sent = { ...values, game };
    const turn = { tool, values: sent, ...(await send(tool, sent)) };
    const { result } = turn;
    turns.push(turn);
    game ??= result.game;
    // Chat and the showdown name no topic, and open nothing.
    const isTalk = result.suspect_id && !result.topic && !result.item;
    const action = result.ok && !isTalk && actionIn(result, intended);
    if (action?.verb === "use") walker.use(action);
    else if (action) walker.walk(action);
    if (tool === "restart_case" && result.committed) walker.restart();
  };
  await play("start_case", { case: story.frame.id, language: story.frame.language });
  while (turns.length < length) {
    const restarting = turns.at(-1).result.phase === "over" && random.chance(0.3);
    for (const call of restarting
      ? [
          ["hear_ending", {}],
          ["restart_case", {}],
        ]
      : nextCalls(random, story, walker))
      await play(...call);
  }
  return { turns, opened: walker.everOpened };
}
