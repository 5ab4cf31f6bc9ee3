// Whether a move costs more with ten times the cases, the moves or the games. Each figure is a ratio of medians.
import { library } from "../support/library.js";
import { startServer } from "../support/server.js";
import { NIGHT, playNight, timedCall } from "./night.js";
import { median, rounded } from "./statistics.js";

const NIGHTS = 20;
const LOOKS = NIGHT.filter(([tool]) => tool === "search_location" || tool === "examine_evidence");

/** The second's median over the first's, taking turns. */
async function ratio(first, second) {
  const times = [[], []];
  for (let turn = 0; turn <= NIGHTS; turn++) {
    for (const [side, play] of [first, second].entries()) {
      const taken = await play();
      // The first turns only warm up.
      if (turn > 4) times[side].push(...taken);
    }
  }
  return rounded(median(times[1]) / median(times[0]));
}

const nightOn =
  ({ url }) =>
  async () =>
    (await playNight(url)).times;

async function openGames({ url }, games) {
  for (let opened = 0; opened < games; opened += 10)
    await Promise.all(Array.from({ length: 10 }, () => timedCall(url, undefined, NIGHT[0])));
}

async function lookingAfter({ url }, moves) {
  const { game } = await playNight(url, [
    NIGHT[0],
    ...Array.from({ length: moves }, (_, move) => LOOKS[move % LOOKS.length]),
  ]);
  return async () => {
    const times = [];
    for (const look of LOOKS.slice(0, 5)) times.push((await timedCall(url, game, look)).time);
    return times;
  };
}

async function withPair(cases, measure) {
  const pair = await Promise.all([startServer(), startServer({ cases })]);
  return measure(...pair).finally(() => Promise.all(pair.map((server) => server.stop())));
}

export async function measureGrowth() {
  const copies = [...Array(9).keys()].flatMap((copy) =>
    library.map((story) => ({ ...story, frame: { ...story.frame, id: `${story.frame.id}-${copy}` } })),
  );
  const ten_times_the_cases = await withPair([...library, ...copies], (few, many) =>
    ratio(nightOn(few), nightOn(many)),
  );
  return withPair(library, async (few, many) => {
    const ten_times_the_moves = await ratio(await lookingAfter(few, 100), await lookingAfter(few, 1000));
    await openGames(few, 500);
    await openGames(many, 5000);
    return { ten_times_the_cases, ten_times_the_moves, ten_times_the_games: await ratio(nightOn(few), nightOn(many)) };
  });
}
