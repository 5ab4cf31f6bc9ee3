import { languageOf } from "../../../case/format/language-tags.ts";
import { editionIn, listingOf } from "../../../case/format/packing.ts";
import type { BaseFrame, BuiltCase } from "../../../case/format/types.ts";
import type { Language } from "../../language/language.ts";
import type { SessionContext, Visitor } from "../dependencies.ts";
import { READ_BACK_MS } from "../notebook.ts";
import type { Redemption } from "../shop.ts";
import { expiryOf } from "./expiry.ts";
import type { NightState } from "./night.ts";
import { drawNight, joinCodeOf, loadNight, packScript, rowOf, storyOf } from "./night.ts";
import { guardForNewNight } from "./page-key.ts";
import type { Changes, LastCall, SessionRow, Unlocks } from "./rows.ts";
import { NO_NIGHTS } from "./tally.ts";
import { unlocksOf } from "./unlocks.ts";

const REQUESTS_REMEMBERED = 40;

/** One call's working copy of a session. It gathers changes, which are saved only if the call succeeds. */
export class SessionDraft {
  readonly context: SessionContext;
  readonly visitor: Visitor;
  readonly now: number;
  /** Undefined if there is no game here, or it has expired. */
  session: SessionRow | undefined;
  /** The night that moves go to. Undefined too if a newer release saved the session. */
  night: NightState | undefined;
  /** Set when a move has asked for the nights to be kept under the caller's account. */
  wantsLinking = false;
  /** Set when a night has been drawn or erased, so that a join code may have come or gone. */
  mayChangeInvitations = false;
  /** The read-back that this call's yes says that it answers. */
  answersReadBack: string | undefined;
  /** Set when the call is a retry, which must give its read-back the same id as before. */
  keepsReadBack: string | undefined;
  /** The unlock code that this call has to have redeemed, and then what came of it. */
  wantsToRedeem: string | undefined;
  redemption: Redemption | undefined;
  /** The language that this call asks for. */
  wantsLanguage: string | undefined;
  #changes: Changes = {};
  #isChanged = false;

  constructor(context: SessionContext, visitor: Visitor) {
    this.context = context;
    this.visitor = visitor;
    this.now = context.now();
    const session = context.store.get("session");
    if (!session) return;
    // The alarm may be late, and an expired game must not come back to life.
    if (expiryOf(context, session) <= this.now) {
      this.#changes = context.store.deletions();
      return;
    }
    this.session = session;
    if (!context.store.isTooNew) this.night = loadNight(context, session.current);
  }

  get isTooNew(): boolean {
    return this.session !== undefined && this.context.store.isTooNew;
  }

  /** The cases with a night that this release can read. */
  get cases(): string[] {
    return this.isTooNew ? [] : (this.session?.cases ?? []);
  }

  /** The language for a new night, if anyone has said. */
  get preferredLanguage(): string | undefined {
    return this.wantsLanguage ?? this.visitor.language ?? this.session?.language;
  }

  /** A night is wholly in its case's language. Outside one, the player's own is used. */
  get language(): Language {
    const { languages, settings } = this.context;
    const ofNight = this.night && languageOf(this.night.sealed.frame);
    return languages.get(this.wantsLanguage ?? ofNight ?? this.preferredLanguage ?? settings.DEFAULT_LANGUAGE);
  }

  /** A case as a new night of it would be played. */
  editionOf(
    story: BuiltCase<BaseFrame>,
    otherwise: string = this.context.settings.DEFAULT_LANGUAGE,
  ): BuiltCase<BaseFrame> {
    return editionIn(story, this.preferredLanguage ?? otherwise);
  }

  get unlocks(): Unlocks {
    return this.#changes.unlocks ?? unlocksOf(this.context);
  }

  nightOf(caseId: string): NightState | undefined {
    if (caseId === this.night?.sealed.frame.id) return this.night;
    return this.cases.includes(caseId) ? loadNight(this.context, caseId) : undefined;
  }

  nights(): NightState[] {
    return this.cases.flatMap((id) => this.nightOf(id) ?? []);
  }

  /** Makes a case the current one, and draws a night if it has none. */
  open(caseId: string): void {
    const story = storyOf(this.context, caseId);
    const edition = story && this.editionOf(story);
    const saved = this.nightOf(caseId);
    const language = this.wantsLanguage ?? this.session?.language;
    // A night that has not begun is drawn again if it is asked for in another language.
    const isRedrawn =
      this.wantsLanguage &&
      edition &&
      saved?.state.notebook.moves === 0 &&
      listingOf(edition).language !== saved.sealed.frame.language;
    if (caseId === this.session?.current && !this.session.movedAway && !isRedrawn && language === this.session.language)
      return;
    const { newCode, player } = this.visitor;
    const base =
      this.session ?? (newCode && { code: newCode, owner: newCode === player?.code ? player.id : undefined });
    if (!base) throw new Error("A session cannot be opened without a code");
    if (isRedrawn) this.begin(drawNight(this.context, edition, this.now, saved));
    else if (saved)
      this.update({ ...saved, state: { ...saved.state, notebook: { ...saved.state.notebook, readBack: undefined } } });
    else {
      const guard = base.owner ? undefined : guardForNewNight(this.context.store, this.cases, this.visitor.key);
      this.begin(
        drawNight(this.context, edition as BuiltCase<BaseFrame>, this.now, {
          tally: NO_NIGHTS,
          guard,
        }),
      );
    }
    const forward = this.context.store.get("forward");
    // A new game under a code whose nights have all gone may draw those cases again.
    if (!this.session && forward) this.write({ forward: { ...forward, cases: [] } });
    this.session = {
      ...base,
      language,
      movedAway: undefined,
      current: caseId,
      cases: [...new Set([...this.cases, caseId])],
    };
    this.write({ session: this.session });
  }

  /** The id of the read-back that this call makes. */
  readBackId(): string {
    this.keepsReadBack ??= `rb-${this.context
      .random(36 ** 6)
      .toString(36)
      .padStart(6, "0")}`;
    return this.keepsReadBack;
  }

  /** Takes a night that has just been drawn, and so has a new script to store. */
  begin(night: NightState): void {
    this.#noteInvitations();
    this.#changes[`script:${night.sealed.frame.id}`] = packScript(night.sealed);
    this.update(night);
  }

  update(night: NightState): void {
    this.night = night;
    this.#isChanged = true;
  }

  write(changes: Changes): void {
    Object.assign(this.#changes, changes);
    this.#isChanged = true;
  }

  erase(): void {
    this.#noteInvitations();
    this.write({ ...this.context.store.deletions(), erased: this.now + READ_BACK_MS });
    [this.session, this.night] = [undefined, undefined];
  }

  /** Release 0.1.0 kept no list of its join codes, so one is made before a night that holds a code is replaced. */
  #noteInvitations(): void {
    const { store } = this.context;
    const codes = store.get("invited") ? [] : this.nights().flatMap((night) => joinCodeOf(night) ?? []);
    if (codes.length > 0) this.#changes.invited ??= codes;
    this.mayChangeInvitations = true;
  }

  /** The rows to write, or undefined if the call only read. */
  changes(last: LastCall | undefined = this.night?.last, requestId?: string): Changes | undefined {
    if (!this.#isChanged) return undefined;
    if (!this.night) return this.#changes;
    const requests = requestId
      ? [...(this.night.requests ?? []), requestId].slice(-REQUESTS_REMEMBERED)
      : this.night.requests;
    return {
      ...this.#changes,
      [`night:${this.night.sealed.frame.id}`]: rowOf({ ...this.night, last, requests, movedAt: this.now }),
    };
  }
}
