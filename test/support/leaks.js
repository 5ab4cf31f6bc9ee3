// Leaks planted in the rigged Worker, to show that the seal tests can fail. Each may rewrite a result.
const unopened = ({ clues }, notebook) => clues.filter(({ id }) => !notebook.clues.some((clue) => clue.id === id));

export const LEAKS = {
  "the culprit is listed first": (result, _, { answer }) =>
    result.suspects && {
      ...result,
      suspects: result.suspects.toSorted((a, b) => (b.id === answer.culprit) - (a.id === answer.culprit)),
    },

  "the ending comes early": (result, tool, { ending }) =>
    tool === "hear_ending" ? { ...result, ending: ending[0].say } : undefined,

  "a late hint reads the variant": (result, tool, { answer }, notebook) =>
    tool === "get_hint" && result.ok && notebook.paid.length >= 2
      ? { ...result, choices: [`talk to ${answer.culprit}`] }
      : undefined,

  "an unopened clue's length shows": (result, tool, sealed, notebook) =>
    tool === "get_progress" ? { ...result, par: unopened(sealed, notebook).at(-1)?.say.length } : undefined,

  "the topics leave out the culprit": (result, _, { answer }) =>
    result.topics && {
      ...result,
      topics: result.topics.filter(({ id }) => id !== answer.culprit),
    },

  "a question is free when the speaker is innocent": (result, _, { answer }) =>
    result.suspect_id && result.new_to_you && result.suspect_id !== answer.culprit
      ? { ...result, questions_left: result.questions_left + 1 }
      : undefined,

  "a wrong verdict grades a part": (result, _, { answer }) =>
    result.correct === false && result.staged.culprit === answer.culprit
      ? { ...result, speech: "Right person, wrong story." }
      : undefined,

  "a wrong code says how near it was": (result, tool, { keypad }) =>
    tool === "enter_code" && result.ok ? { ...result, score: Number(keypad) > 5000 ? 1 : 0 } : undefined,
};

/** `seat` may rewrite a phone's answer or send a frame, and `call` may rewrite the host's result. */
export const TABLE_LEAKS = {
  "a phone is sent its neighbour's card": {
    seat: (answer, hands) => ({
      ...answer,
      debug: hands[((answer.view?.seat ?? 0) + 1) % hands.length].cards.at(-1)?.note.length,
    }),
  },
  "a socket frame carries a vote": {
    seat: (answer, _, sockets) => {
      for (const socket of answer.view?.vote === undefined ? [] : sockets) socket.send(`${answer.view.vote}`);
      return answer;
    },
  },
  "a deck shows the length of what was drawn from it": {
    seat: (answer, hands) => ({
      ...answer,
      debug: hands.flatMap(({ cards }) =>
        cards.filter(({ id }) => ["ledger", "safe", "key"].includes(id)).map(({ say }) => say.length),
      ),
    }),
  },
  "the news of a trade names the card": {
    seat: (answer, hands) => ({
      ...answer,
      debug: hands.flatMap(({ cards }) => cards).find(({ seen }) => seen === "given")?.id,
    }),
  },
  "a private showing is counted with what it unlocks": {
    seat: (answer, hands) => ({ ...answer, debug: hands.flatMap(({ cards }) => cards).length }),
  },
  "the host is told the culprit's seat": {
    call: (result, hands) => ({ ...result, round: hands.findIndex(({ sheet }) => sheet?.guilty) }),
  },
};

/** Leaks that only a screen can see: `page` and `glance` may rewrite what it is sent, and `call` may send a frame. */
export const PAGE_LEAKS = {
  "the page marks the culprit": {
    page: ({ state, ...rest }, { answer }) => ({
      ...rest,
      state: {
        ...state,
        view: {
          ...state.view,
          suspects: state.view.suspects.map((each) => ({ ...each, uneasy: each.id === answer.culprit })),
        },
      },
    }),
  },
  "the page counts an unopened clue's letters": {
    page: (answer, secrets) => ({ ...answer, more: unopened(secrets, secrets.notebook).at(-1)?.say.length }),
  },
  "the view's notes are in the culprit's order": {
    glance: (glance, { answer, frame }) => ({
      ...glance,
      first: frame.suspects.findIndex(({ id }) => id === answer.culprit),
    }),
  },
  "a frame is sent twice when the culprit is questioned": {
    call(result, { answer }, sockets) {
      for (const socket of result.suspect_id === answer.culprit ? sockets : []) socket.send("changed");
    },
  },
};
