// A random night at a table, with a second account of who has seen which card. It shares no code with the rules.
import { NAMES } from "./tables.js";

const TOOLS = [
  "review_notes",
  "list_suspects",
  "get_progress",
  "get_help",
  "start_case",
  "hear_ending",
  "get_hint",
  "accuse",
];
const STEPS = ["status", "again", "invite", "round 9", "nonsense", 7, "continue", "scores", "latest card", "extend"];

function tableOf({ frame, versions }, variant, players) {
  const roles = frame.suspects.slice(0, players).map(({ id }) => id);
  const table = { round: 0, record: new Set(), seats: roles.map(() => ({ cards: new Map(), tokens: 0, searches: 0 })) };
  const versionOf = (id) => versions.find((each) => each.id === id && each.in.includes(variant.id)).version;
  table.isUnlocked = ({ deal, needs }, cards = new Map()) => {
    const known = [...table.record, ...cards.keys()].flatMap((id) => [id, versionOf(id)]);
    return deal.round <= table.round && needs.every((group) => group.some((id) => known.includes(id)));
  };
  const dealTo = (seat, role) => {
    for (const lead of frame.leads) {
      const isTheirs = (lead.deal.holders ?? [lead.deal.to]).includes(role);
      if (isTheirs && (seat.cards.get(lead.id) ?? "shown") === "shown" && table.isUnlocked(lead, new Map(seat.cards)))
        seat.due.push(lead.id);
    }
  };
  table.settle = () => {
    for (let pass = 0; pass < 8; pass++) {
      for (const [at, seat] of table.seats.entries()) {
        seat.due = [];
        dealTo(seat, roles[at]);
        for (const id of seat.due) seat.cards.set(id, "held");
      }
      if (table.seats.some(({ due }) => due.length > 0)) continue;
      const unheld = frame.leads.filter(
        ({ deal }) => !deal.deck && !(deal.holders ?? [deal.to]).some((role) => roles.includes(role)),
      );
      for (const { id } of unheld.filter((lead) => table.isUnlocked(lead))) table.record.add(id);
      for (const { cards } of table.seats.filter(({ hasLeft }) => hasLeft))
        for (const [id, holding] of cards) if (holding === "held") table.record.add(id);
    }
  };
  return table;
}

/** A night that stops short of its last vote. Each step is [who, what]; a seat is a number. */
export function scriptFor(story, variant, players, random) {
  const { frame } = story;
  const table = tableOf(story, variant, players);
  const present = () => [...table.seats.keys()].filter((seat) => !table.seats[seat].hasLeft);

  function playCard(type) {
    const seat = random.pick(present());
    const { cards } = table.seats[seat];
    const card = random.below(cards.size + 1);
    const [id, holding] = [...cards][card] ?? [];
    const to = random.pick(present().filter((other) => other !== seat));
    if (holding === "held") {
      const theirs = table.seats[to].cards;
      if (type === "reveal") table.record.add(id);
      if (type === "show" && !theirs.has(id)) theirs.set(id, "shown");
      if (type === "give")
        for (const [hand, now] of [
          [cards, "given"],
          [theirs, "held"],
        ])
          hand.set(id, now);
    }
    return [seat, { type, card, to }];
  }

  function search() {
    const seat = random.pick(present());
    const searcher = table.seats[seat];
    const deck = random.pick(frame.table.decks ?? [{ id: "nowhere" }]);
    const move = { type: "search", deck: deck.id, searches: searcher.searches };
    const isLeft = ({ id, deal }) => deal.deck === deck.id && !table.seats.some(({ cards }) => cards.has(id));
    const found = frame.leads.find((lead) => isLeft(lead) && table.isUnlocked(lead, searcher.cards));
    if (found && searcher.tokens >= deck.cost) {
      searcher.cards.set(found.id, "held");
      searcher.tokens -= deck.cost;
      searcher.searches++;
    }
    return [seat, move];
  }

  const makers = [
    () => playCard("reveal"),
    () => playCard("show"),
    () => playCard("give"),
    search,
    () => [
      random.pick(present()),
      random.pick([undefined, { type: "ready", round: table.round }, { type: "talk", to: 0 }]),
    ],
    () => [random.pick(["screen", "watcher"])],
    () => ["host", ["run_table", { step: random.pick(STEPS), part: random.pick([1, 1, 2, 3]) }]],
    () => ["host", [random.pick(TOOLS), { part: random.pick([1, 1, 2]) }]],
    () => ["host", ["question_suspect", { suspect: random.pick(frame.suspects).id }]],
  ];
  const script = [];
  const add = (...steps) => {
    script.push(...steps);
    table.settle();
  };
  const chatter = () => {
    for (const make of [...makers, ...makers.map(() => random.pick(makers))]) add(make());
  };
  chatter();
  for (const [index, { tokens = 0 }] of frame.table.rounds.entries()) {
    table.round = index + 1;
    for (const seat of table.seats) seat.tokens += tokens;
    add(...[1, 2, 3, 4, 5].map((part) => ["host", ["run_table", { step: `round ${index + 1}`, part }]]));
    if (index === 1 && players > 3 && random.chance(0.5)) {
      table.seats[1].hasLeft = true;
      add([1, { type: "leave" }]);
    }
    if (index === 2) add(["host", ["run_table", { step: `without ${NAMES[0]}` }]]);
    chatter();
  }
  add(["host", ["run_table", { step: "vote" }]]);
  for (let seat = 0; seat < players - 1; seat++) add([seat, { type: "vote", against: (seat + 1) % players }]);
  add(...everyoneLooks(players));
  return { script, record: [...table.record], hands: table.seats.map(({ cards }) => [...cards.keys()]) };
}

export const everyoneLooks = (players) => [
  ...NAMES.slice(0, players).map((_, seat) => [seat]),
  ["screen"],
  ["watcher"],
  ["host", ["run_table", {}]],
];
