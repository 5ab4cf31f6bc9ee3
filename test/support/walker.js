const isSame = (way, action) => Object.entries(way).every(([key, value]) => key === "inHand" || action[key] === value);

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
    const { suspects, witnesses = [], places, things, topics } = this.story.frame;
    const asked = this.story.frame.leads.flatMap(({ when }) => when.map(({ topic }) => topic));
    const given = [
      ...[...suspects, ...witnesses, ...places].filter(({ hidden }) => !hidden),
      ...[...things, ...topics].filter(({ inView }) => inView),
    ];
    this.known = new Set([
      "alibi",
      "victim",
      ...asked.filter((topic) => topic?.startsWith("stock:")),
      ...given.map(({ id }) => id),
    ]);
    this.opened = [];
    this.spent = new Set();
  }

  /** The clues that could be opened now, each with its ways in. */
  ready() {
    return this.story.frame.leads
      .filter(({ id, needs }) => !this.known.has(id) && this.meets(needs))
      .map(({ id, when }) => ({
        id,
        ways: when.filter((way) => this.canDo(way)),
      }))
      .filter(({ ways }) => ways.length > 0);
  }

  /** Whether this question opens an answer that is not free. */
  isPaidFor(action) {
    const leads = this.ready().filter(({ ways }) => ways.some((way) => isSame(way, action)));
    return action.verb === "put" && leads.some(({ id }) => !this.story.frame.leads.find((lead) => lead.id === id).free);
  }

  canDo({ place, thing, topic, suspect, target = thing, inHand }) {
    if (suspect && !this.known.has(suspect)) return false;
    const isHeld = !inHand || this.opened.some(({ gives }) => gives.includes(thing));
    return isHeld && this.known.has(place ?? thing ?? topic) && this.known.has(target ?? place ?? topic);
  }

  /** Using a thing that has to be held picks it up. */
  use(action) {
    const isNeeded = this.story.frame.leads.some(({ when }) =>
      when.some(({ thing, target, inHand }) => inHand && thing === action.thing && target === action.target),
    );
    const take = { verb: "take", thing: action.thing };
    if (isNeeded && this.ready().some(({ ways }) => ways.some((way) => isSame(way, take)))) this.walk(take);
    this.walk(action);
  }

  walk(action) {
    const { kind, things, leads } = this.story.frame;
    if (things.some(({ id, findable }) => findable && id === action.thing) && action.verb === "examine")
      this.known.add(action.thing);
    const key = [action.verb, action.place, action.thing, action.target, action.suspect, action.topic].join();
    if (kind === "room" ? action.verb !== "search" : this.isPaidFor(action)) this.spent.add(key);
    const isFree = ({ id }) => action.verb !== "put" || leads.find((lead) => lead.id === id).free;
    this.openAll(() =>
      this.ready().find(
        (lead) => lead.ways.some((way) => isSame(way, action)) && (this.spent.has(key) || isFree(lead)),
      ),
    );
    this.openAll(() =>
      leads.find(
        ({ id, event, needs }) => event && event.spent <= this.spent.size && !this.known.has(id) && this.meets(needs),
      ),
    );
  }

  meets(needs) {
    return needs.every((group) => group.some((each) => this.known.has(each)));
  }

  openAll(next) {
    for (let lead = next(); lead; lead = next()) {
      const version = this.story.versions.find((each) => each.id === lead.id && each.in.includes(this.variant.id));
      this.opened.push(version);
      this.everOpened.add(version.version);
      for (const id of [version.id, version.version, ...version.finds]) this.known.add(id);
    }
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
