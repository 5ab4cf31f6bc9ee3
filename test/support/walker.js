/**
 * Lists the clues that a series of actions opens, from the case alone. It shares no code with the
 * engine: if the engine said what was opened, a leak would certify itself.
 */
export class Walker {
  constructor(story, variant) {
    this.story = story;
    this.variant = variant;
    this.everOpened = new Set();
    this.restart();
  }

  restart() {
    const { suspects, places, things, topics } = this.story.frame;
    const asked = this.story.frame.leads.flatMap(({ when }) => when.map(({ topic }) => topic));
    const given = [...suspects, ...places, ...[...things, ...topics].filter(({ inView }) => inView)];
    this.known = new Set([
      "alibi",
      "victim",
      ...asked.filter((topic) => topic?.startsWith("stock:")),
      ...given.map(({ id }) => id),
    ]);
    this.opened = [];
  }

  /** The clues that could be opened now, each with its ways in. */
  ready() {
    return this.story.frame.leads
      .filter(
        ({ id, needs }) => !this.known.has(id) && needs.every((group) => group.some((each) => this.known.has(each))),
      )
      .map(({ id, when }) => ({
        id,
        ways: when.filter((way) => this.canDo(way)),
      }))
      .filter(({ ways }) => ways.length > 0);
  }

  canDo({ place, thing, topic, target = thing, inHand }) {
    const isHeld = !inHand || this.opened.some(({ gives }) => gives.includes(thing));
    return isHeld && this.known.has(place ?? thing ?? topic) && this.known.has(target ?? place ?? topic);
  }

  /** Using a thing that has to be held picks it up. */
  use(action) {
    const isNeeded = this.story.frame.leads.some(({ when }) =>
      when.some(({ thing, target, inHand }) => inHand && thing === action.thing && target === action.target),
    );
    if (isNeeded) this.walk({ verb: "take", thing: action.thing });
    this.walk(action);
  }

  walk(action) {
    const isIt = (way) => Object.entries(way).every(([key, value]) => key === "inHand" || action[key] === value);
    const lead = this.ready().find(({ ways }) => ways.some(isIt));
    if (!lead) return;
    const version = this.story.versions.find((each) => each.id === lead.id && each.in.includes(this.variant.id));
    this.opened.push(version);
    this.everOpened.add(version.version);
    for (const id of [version.id, version.version, ...version.finds]) this.known.add(id);
    this.walk(action);
  }
}

/** The tool call for an action. A statement is named by its note, as `review_notes` gives it. */
export function callFor(action, opened) {
  if (action.verb === "search") return ["search_location", { place: action.place }];
  if (action.verb === "examine") return ["examine_evidence", { item: action.thing }];
  if (action.verb === "take") return ["take_item", { item: action.thing }];
  if (action.verb === "use") return ["use_item", { item: action.thing, target: action.target }];
  const statement = opened.find(({ id }) => id === action.topic);
  if (statement) return ["present_evidence", { suspect: action.suspect, item: statement.note }];
  return ["question_suspect", { suspect: action.suspect, topic: action.topic.replace("stock:", "") }];
}
