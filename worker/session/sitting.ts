/** One call's working copy of a session. It gathers changes, and the object saves them if the call succeeds. */
import type { BuiltCase, Frame, Sealed, Variant } from "../../case/format/types.ts";
import { decide } from "../engine/decide.ts";
import { decideParty } from "../engine/decide-party.ts";
import { evolve } from "../engine/evolve.ts";
import { evolveParty } from "../engine/evolve-party.ts";
import { EMPTY_NOTEBOOK, type Move, type RuleRefusal } from "../engine/notebook.ts";
import {
  type Hand,
  type HostMove,
  newParty,
  type PartyMove,
  type PartyRefusal,
  type PartyState,
} from "../engine/party.ts";
import { READ_BACK_MS, type Scene } from "../engine/reading.ts";
import { scoreOf } from "../engine/score.ts";
import { JOIN_CODE_WORDS, lettersOf, wordsFrom } from "../gate/game-code.ts";
import type { Settings } from "../gate/settings.ts";
import type { Game, LastCall, Tally } from "../tools/tool.ts";
import { drawVariant, sealedOf, variantsForTable } from "./draw.ts";
import { expiryOf } from "./expiry.ts";
import { type Changes, deletionOf, type NightRow, type SessionRow, STORED_FORMAT, type Store } from "./store.ts";
import type { World } from "./world.ts";

interface OpenNight {
  row: NightRow;
  sealed: Sealed;
}

export interface Visitor {
  /** Whose the session is, should this call open it. */
  opening?: Pick<SessionRow, "code" | "owner">;
  /** The hash of the browser's key, on a call from the page. */
  key?: string;
  origin?: string;
  /** On a call from a phone: the table it is for, which need not be the current night. */
  joinCode?: string;
}

const NO_NIGHTS: Tally = { played: 0, solved: 0, bestScore: null };

function tallied({ played, solved, bestScore }: Tally, scene: Scene): Tally {
  if (scene.notebook.outcome?.result !== "solved") return { played: played + 1, solved, bestScore };
  return { played: played + 1, solved: solved + 1, bestScore: Math.max(bestScore ?? 0, scoreOf(scene) ?? 0) };
}

export class Sitting implements Game {
  readonly now: number;
  readonly #store: Store;
  readonly #world: World;
  readonly #visitor: Visitor;
  #changes: Changes = {};
  #session: SessionRow | undefined;
  #night: OpenNight | undefined;
  #moved = false;

  constructor(store: Store, world: World, settings: Settings, visitor: Visitor) {
    this.#store = store;
    this.#world = world;
    this.#visitor = visitor;
    this.now = world.now();
    const session = store.get("session");
    if (!session) return;
    if (session.format > STORED_FORMAT) throw new Error("This session was saved by a newer release");
    const night = this.#load(session.current);
    // The alarm may be late, and an expired game must not come back to life.
    if (expiryOf(session, night.row, settings) <= this.now) this.#changes = deletionOf(session);
    else
      [this.#session, this.#night] = [
        session,
        visitor.joinCode === undefined ? night : this.#tableAt(session, visitor.joinCode),
      ];
  }

  get session(): SessionRow | undefined {
    return this.#session;
  }

  get origin(): string {
    return this.#visitor.origin ?? "";
  }

  get linked(): boolean {
    return this.#session?.owner !== undefined;
  }

  get justErased(): boolean {
    return !this.#session && (this.#store.get("erased") ?? 0) > this.now;
  }

  get code(): string | undefined {
    return this.#session?.code;
  }

  get scene(): Scene | undefined {
    return this.#night && { frame: this.#night.sealed.frame, notebook: this.#night.row.notebook };
  }

  get last(): LastCall | undefined {
    return this.#night?.row.last;
  }

  get shelf(): Frame[] {
    const withdrawn = this.#session?.cases.filter((id) => !this.#story(id)) ?? [];
    return [...this.#world.library.map(({ frame }) => frame), ...withdrawn.map((id) => this.#load(id).sealed.frame)];
  }

  saved(caseId: string): Scene | undefined {
    if (caseId === this.#session?.current) return this.scene;
    if (!this.#session?.cases.includes(caseId)) return undefined;
    const { sealed, row } = this.#load(caseId);
    return { frame: sealed.frame, notebook: row.notebook };
  }

  play(move: Move): RuleRefusal | undefined {
    const { sealed, row } = this.#night as OpenNight;
    const decision = decide({ ...sealed, keypad: row.keypad }, row.notebook, move);
    if ("refusal" in decision) return decision.refusal;
    this.#record({ notebook: decision.events.reduce(evolve, row.notebook) });
    return undefined;
  }

  host(move: HostMove): PartyRefusal | "withdrawn" | undefined {
    const { sealed, row } = this.#night as OpenNight;
    const players = row.hands?.length ?? 0;
    const starts = move.type === "open_round" && move.round === 1 && row.notebook.party?.stage === "lobby";
    if (starts && players >= (sealed.frame.table?.fewest ?? 0)) {
      const story = this.#story(sealed.frame.id);
      const variants = story ? variantsForTable(story, players) : [];
      if (!story || variants.length === 0) return "withdrawn";
      this.#seal(story, drawVariant(variants, this.#world), row);
    }
    return this.playAtTable(move);
  }

  playAtTable(move: PartyMove): PartyRefusal | undefined {
    const { sealed, row } = this.#night as OpenNight;
    const state = { notebook: row.notebook, hands: row.hands } as PartyState;
    const decision = decideParty(sealed, state, move);
    if ("refusal" in decision) return decision.refusal;
    if (decision.events.length > 0) this.#record(decision.events.reduce(evolveParty, state));
    return undefined;
  }

  /** The one hand that a phone's key opens. */
  handOf(key: string): { seat: number; hand: Hand } | undefined {
    return this.#night?.row.hands?.map((hand, seat) => ({ seat, hand })).find(({ hand }) => hand.key === key);
  }

  open(caseId: string): void {
    if (caseId === this.#session?.current) return;
    const base = this.#session ?? this.#visitor.opening;
    if (!base) throw new Error("A session cannot be opened without a code");
    const cases = this.#session?.cases ?? [];
    if (cases.includes(caseId)) {
      const { sealed, row } = this.#load(caseId);
      this.#moveTo({ sealed, row: { ...row, notebook: { ...row.notebook, readBack: undefined } } });
    } else {
      // One key to a session: a second would either lock the first out of erasing, or get round it.
      const key =
        this.#visitor.key && (cases.map((id) => this.#load(id).row.guard?.key).find(Boolean) ?? this.#visitor.key);
      const guard = key && !base.owner ? { key, assistantMayConfirm: false } : undefined;
      this.#draw(this.#story(caseId) as BuiltCase, { tally: NO_NIGHTS, guard });
    }
    this.#session = { ...base, format: STORED_FORMAT, current: caseId, cases: [...new Set([...cases, caseId])] };
    this.#changes.session = this.#session;
  }

  redraw(): boolean {
    const { sealed, row } = this.#night as OpenNight;
    const story = this.#story(sealed.frame.id);
    if (story) this.#draw(story, row);
    return story !== undefined;
  }

  tallies(): (Tally & { frame: Frame })[] {
    const nights = this.#session?.cases.map((id) => this.#load(id)) ?? [];
    return nights.map(({ row, sealed }) => ({ ...row.tally, frame: sealed.frame }));
  }

  erase(): void {
    this.#changes = { ...deletionOf(this.#session as SessionRow), erased: this.now + READ_BACK_MS };
    [this.#session, this.#night, this.#moved] = [undefined, undefined, true];
  }

  mayConfirm(scope: "night" | "session"): boolean {
    const rows = scope === "night" ? [this.#night?.row] : (this.#session?.cases ?? []).map((id) => this.#load(id).row);
    return rows.every((row) => !row?.guard || row.guard.assistantMayConfirm || row.guard.key === this.#visitor.key);
  }

  get guard(): NightRow["guard"] {
    return this.#night?.row.guard;
  }

  /** The rows that flip the switch on every night that this visitor's key guards. */
  switched(assistantMayConfirm: boolean): Changes {
    const changes: Changes = {};
    for (const id of this.#session?.cases ?? []) {
      const { row } = this.#load(id);
      if (row.guard && row.guard.key === this.#visitor.key)
        changes[`night:${id}`] = { ...row, guard: { ...row.guard, assistantMayConfirm } };
    }
    return changes;
  }

  /** The rows to write, or undefined if the call only read. */
  changes(last: LastCall | undefined = this.last): Changes | undefined {
    if (!this.#moved) return undefined;
    if (!this.#night) return this.#changes;
    return {
      ...this.#changes,
      [`night:${this.#night.sealed.frame.id}`]: { ...this.#night.row, last, movedAt: this.now },
    };
  }

  #story(caseId: string): BuiltCase | undefined {
    return this.#world.library.find(({ frame }) => frame.id === caseId);
  }

  #load(caseId: string): OpenNight {
    const row = this.#store.get(`night:${caseId}`) as NightRow;
    const story = this.#story(caseId);
    const variant = story?.revision === row.revision && story.variants.find(({ id }) => id === row.variant);
    return { row, sealed: variant ? sealedOf(story, variant) : (this.#store.get(`script:${caseId}`) as Sealed) };
  }

  #tableAt({ cases }: SessionRow, joinCode: string): OpenNight | undefined {
    const isWanted = ({ notebook: { party } }: NightRow): boolean =>
      !!party && lettersOf(party.joinCode) === lettersOf(joinCode);
    return cases.map((id) => this.#load(id)).find(({ row }) => isWanted(row));
  }

  #draw(story: BuiltCase, { tally, guard }: Pick<NightRow, "tally" | "guard">): void {
    const world = this.#world;
    const notebook = { ...EMPTY_NOTEBOOK, startedAt: this.now };
    const row = { notebook, movedAt: this.now, tally, guard };
    if (story.frame.table) {
      const party = newParty(
        wordsFrom(JOIN_CODE_WORDS, (bound) => world.random(bound)),
        this.now,
      );
      // Nothing is drawn until the seats lock. The lobby needs only the frame, which any variant has.
      this.#seal(story, story.variants[0] as Variant, { ...row, notebook: { ...notebook, party }, hands: [] });
      return;
    }
    const variant = drawVariant(story.variants, world);
    const keypad = story.frame.kind === "room" ? `${world.random(10_000)}`.padStart(4, "0") : undefined;
    this.#seal(story, variant, { ...row, keypad });
  }

  #seal(story: BuiltCase, variant: Variant, row: Omit<NightRow, "revision" | "variant">): void {
    const sealed = sealedOf(story, variant);
    this.#changes[`script:${story.frame.id}`] = sealed;
    this.#moveTo({ sealed, row: { ...row, revision: story.revision, variant: variant.id } });
  }

  #record(state: Pick<NightRow, "notebook" | "hands">): void {
    const { sealed, row } = this.#night as OpenNight;
    const { notebook } = state;
    const ended = notebook.outcome && !row.notebook.outcome;
    const tally = ended ? tallied(row.tally, { frame: sealed.frame, notebook }) : row.tally;
    this.#moveTo({ sealed, row: { ...row, ...state, tally } });
  }

  #moveTo(night: OpenNight): void {
    this.#night = night;
    this.#moved = true;
  }
}
