/** What a session and the publisher's two objects, the codes and the desk, tell each other. */

export type Redemption =
  /** `id` stands for the code, which is kept nowhere. */
  { case: string; id: string } | { refusal: "unknown" | "revoked" | "used_up" };

/** What the desk is told of a night. It says nothing of who played. */
export interface Report {
  case: string;
  begun?: true;
  /** A night is `left` if it is restarted or expires before its end. */
  end?: { how: "solved" | "lost" | "gave_up" | "left"; hints: number; lastClue?: string };
  phrases?: string[];
}
