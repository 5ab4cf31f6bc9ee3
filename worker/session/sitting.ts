/** One call's working copy of a session. It gathers changes, and the object saves them if the call succeeds. */
import type { BuiltCase, Frame, TableFrame } from "../../case/format/types.ts";
import { decide } from "../engine/decide.ts";
import { decideParty } from "../engine/decide-party.ts";
import { evolve } from "../engine/evolve.ts";
import { evolveParty } from "../engine/evolve-party.ts";
import type { Move, RuleRefusal } from "../engine/notebook.ts";
import type { Hand, HostMove, PartyMove, PartyRefusal, PartyState } from "../engine/party.ts";
import { READ_BACK_MS, type Scene } from "../engine/reading.ts";
import { lettersOf } from "../gate/game-code.ts";
import type { Settings } from "../gate/settings.ts";
import type { Game, LastCall, Tally } from "../tools/tool.ts";
import { drawForTable, drawNight } from "./draw.ts";
import { expiryOf } from "./expiry.ts";
import { loadNight, type Night, packScript, rowOf } from "./night.ts";
import { type Changes, deletionOf, type SessionRow, STORED_FORMAT, type Store } from "./store.ts";
import { NO_NIGHTS, tallied } from "./tally.ts";
import type { World } from "./world.ts";

export interface Visitor {
  /** Whose the session is, should this call open it. */
  opening?: Pick<SessionRow, "code" | "owner">;
  /** The hash of the browser's key, on a call from the page. */
  key?: string;
  origin?: string;
  /** On a call from a phone: the table it is for, which need not be the current night. */
  joinCode?: string;
}

const sceneOf = ({ sealed, notebook }: Night): Scene => ({ frame: sealed.frame, notebook });

export class Sitting implements Game {
  readonly now: number;
  readonly #store: Store;
  readonly #world: World;
  readonly #visitor: Visitor;
  #changes: Changes = {};
  #session: SessionRow | undefined;
  #night: Night | undefined;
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
    if (expiryOf(session, night, settings) <= this.now) this.#changes = deletionOf(session);
    else {
      this.#session = session;
      this.#night = visitor.joinCode === undefined ? night : this.#tableAt(visitor.joinCode);
    }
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
    return this.#night && sceneOf(this.#night);
  }

  get last(): LastCall | undefined {
    return this.#night?.last;
  }

  get shelf(): Frame[] {
    const withdrawn = this.#session?.cases.filter((id) => !this.#story(id)) ?? [];
    return [...this.#world.library.map(({ frame }) => frame), ...withdrawn.map((id) => this.#load(id).sealed.frame)];
  }

  saved(caseId: string): Scene | undefined {
    if (caseId === this.#session?.current) return this.scene;
    return this.#session?.cases.includes(caseId) ? sceneOf(this.#load(caseId)) : undefined;
  }

  play(move: Move): RuleRefusal | undefined {
    const { sealed, keypad, notebook } = this.#night as Night;
    const decision = decide({ ...sealed, keypad }, notebook, move);
    if ("refusal" in decision) return decision.refusal;
    this.#record({ notebook: decision.events.reduce(evolve, notebook) });
    return undefined;
  }

  host(move: HostMove): PartyRefusal | "withdrawn" | undefined {
    const night = this.#night as Night;
    const { frame } = night.sealed;
    const players = night.hands?.length ?? 0;
    const starts = move.type === "open_round" && move.round === 1 && night.notebook.party?.stage === "lobby";
    if (starts && players >= ((frame as TableFrame).table.fewest ?? 0)) {
      const story = this.#story(frame.id);
      const script = story && drawForTable(story, this.#world, players);
      if (!script) return "withdrawn";
      this.#begin({ ...night, ...script });
    }
    return this.playAtTable(move);
  }

  playAtTable(move: PartyMove): PartyRefusal | undefined {
    const { sealed, notebook, hands } = this.#night as Night;
    const state = { notebook, hands } as PartyState;
    const decision = decideParty(sealed, state, move);
    if ("refusal" in decision) return decision.refusal;
    if (decision.events.length > 0) this.#record(decision.events.reduce(evolveParty, state));
    return undefined;
  }

  /** The one hand that a phone's key opens. */
  handOf(key: string): { seat: number; hand: Hand } | undefined {
    return this.#night?.hands?.map((hand, seat) => ({ seat, hand })).find(({ hand }) => hand.key === key);
  }

  open(caseId: string): void {
    if (caseId === this.#session?.current) return;
    const base = this.#session ?? this.#visitor.opening;
    if (!base) throw new Error("A session cannot be opened without a code");
    const cases = this.#session?.cases ?? [];
    if (cases.includes(caseId)) {
      const night = this.#load(caseId);
      this.#moveTo({ ...night, notebook: { ...night.notebook, readBack: undefined } });
    } else {
      // One key to a session: a second would either lock the first out of erasing, or get round it.
      const key = this.#visitor.key && (this.#nights().find(({ guard }) => guard)?.guard?.key ?? this.#visitor.key);
      const guard = key && !base.owner ? { key, assistantMayConfirm: false } : undefined;
      this.#begin(drawNight(this.#story(caseId) as BuiltCase, this.#world, this.now, { tally: NO_NIGHTS, guard }));
    }
    this.#session = { ...base, format: STORED_FORMAT, current: caseId, cases: [...new Set([...cases, caseId])] };
    this.#changes.session = this.#session;
  }

  redraw(): boolean {
    const night = this.#night as Night;
    const story = this.#story(night.sealed.frame.id);
    if (story) this.#begin(drawNight(story, this.#world, this.now, night));
    return story !== undefined;
  }

  tallies(): (Tally & { frame: Frame })[] {
    return this.#nights().map(({ tally, sealed }) => ({ ...tally, frame: sealed.frame }));
  }

  erase(): void {
    this.#changes = { ...deletionOf(this.#session as SessionRow), erased: this.now + READ_BACK_MS };
    [this.#session, this.#night, this.#moved] = [undefined, undefined, true];
  }

  mayConfirm(scope: "night" | "session"): boolean {
    const guards = scope === "night" ? [this.guard] : this.#nights().map(({ guard }) => guard);
    return guards.every((guard) => !guard || guard.assistantMayConfirm || guard.key === this.#visitor.key);
  }

  get guard(): Night["guard"] {
    return this.#night?.guard;
  }

  /** The rows that flip the switch on every night that this visitor's key guards. */
  switched(assistantMayConfirm: boolean): Changes {
    const changes: Changes = {};
    for (const night of this.#nights()) {
      if (night.guard && night.guard.key === this.#visitor.key)
        changes[`night:${night.sealed.frame.id}`] = rowOf({ ...night, guard: { ...night.guard, assistantMayConfirm } });
    }
    return changes;
  }

  /** The rows to write, or undefined if the call only read. */
  changes(last: LastCall | undefined = this.last): Changes | undefined {
    if (!this.#moved) return undefined;
    if (!this.#night) return this.#changes;
    return {
      ...this.#changes,
      [`night:${this.#night.sealed.frame.id}`]: rowOf({ ...this.#night, last, movedAt: this.now }),
    };
  }

  #story(caseId: string): BuiltCase | undefined {
    return this.#world.library.find(({ frame }) => frame.id === caseId);
  }

  #load(caseId: string): Night {
    return loadNight(this.#store, caseId, this.#story(caseId));
  }

  #nights(): Night[] {
    return this.#session?.cases.map((id) => this.#load(id)) ?? [];
  }

  #tableAt(joinCode: string): Night | undefined {
    return this.#nights().find(({ notebook: { party } }) => party && lettersOf(party.joinCode) === lettersOf(joinCode));
  }

  #begin(night: Night): void {
    this.#changes[`script:${night.sealed.frame.id}`] = packScript(night.sealed);
    this.#moveTo(night);
  }

  #record(state: Pick<Night, "notebook" | "hands">): void {
    const before = this.#night as Night;
    const night = { ...before, ...state };
    const ended = night.notebook.outcome && !before.notebook.outcome;
    this.#moveTo(ended ? { ...night, tally: tallied(night.tally, sceneOf(night)) } : night);
  }

  #moveTo(night: Night): void {
    this.#night = night;
    this.#moved = true;
  }
}
