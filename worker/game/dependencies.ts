import type { BaseFrame, BuiltCase } from "../../case/format/types.ts";
import type { Player } from "../base/codes.ts";
import type { Settings } from "../base/settings.ts";
import type { Languages } from "../language/languages.ts";
import type { Draw } from "./decider.ts";
import type { Kind } from "./kind.ts";
import type { LiveFrame } from "./page-contract.ts";
import type { StoredFormat } from "./session/migration.ts";
import type { Parcel, Receipt } from "./session/parcel.ts";
import type { Unlocks } from "./session/rows.ts";
import type { Store } from "./session/store.ts";
import type { Redemption, Report } from "./shop.ts";
/** Everything that the rules do not decide. Tests bring their own; the deployed Worker's are in objects/deployed.ts. */
export interface Dependencies {
  /** The default case comes first. */
  library: readonly BuiltCase<BaseFrame>[];
  kinds: readonly Kind[];
  languages: Languages;
  storedFormat: StoredFormat;
  now(): number;
  random: Draw;
}

/** Whom a limit counts. */
export interface Limited {
  /** The network address, or the service token. Many players may share one. */
  source?: string;
  /** One person, as far as can be told. Undefined under a service token, which tells nobody apart. */
  person?: string;
  player?: Player;
}

/** What a session needs done beyond its own rows. */
export interface Platform {
  /** Counts a new game. Returns 0 if it may start, else the seconds to wait. */
  admit(caller: Limited): Promise<number>;
  /** Counts a code that led nowhere. Returns 0 unless the caller has tried too many, and then the seconds to wait. */
  countWrongCode(caller: Limited): Promise<number>;
  pause(milliseconds: number): Promise<void>;
  /** Makes a join code lead to a game code, for at least this many milliseconds. */
  invite(joinCode: string, game: string, lifetime: number): Promise<void>;
  /** Stops a join code from leading to this session. If it leads to another by now, it stays. */
  uninvite(joinCode: string): Promise<void>;
  /** Has a linked player's session run `receiveNights`. */
  deliver(
    parcel: Parcel,
  ): Promise<Receipt> /** Takes one of a code's uses for this game, unless the game has it already, or has that case by another code. */;
  redeem(code: string, game: string, unlocked: Unlocks): Promise<Redemption>;
  /** Passes these codes' uses from one game to another. */
  moveUses(ids: string[], from: string, to: string): Promise<void>;
  /** Tells the desk, without waiting for it. */
  report(report: Report): void;
  /** Sends a frame to the pages and phones that follow this session. */
  tell(frame: LiveFrame): void;
  /** Has `tidyUp` run at this time. Undefined means that the session holds nothing. */
  wakeAt(time: number | undefined): Promise<void>;
}

/** One session, and the world around it. */
export interface SessionContext extends Dependencies {
  store: Store;
  settings: Settings;
  platform: Platform;
}

/** What is known of whoever makes a call. */
export interface Visitor extends Limited {
  /** The code that the session takes if this call opens it. Without one, nothing can be opened. */
  newCode?: string;

  /** The hash of the browser's key. Only the page's route sets it. */
  key?: string;
  /** The address that clients see. */ origin?: string;
  /** The language that their browser or their host prefers. */
  language?: string;
}
