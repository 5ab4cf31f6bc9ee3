/** What `runCall` takes, and what it may give in place of a result. */
export interface Call {
  tool: string;
  /** As the client sent them. */
  arguments: unknown;
  /** The client's own id for this call, which is the same if it is sent again. */
  requestId?: string;
}

/** This guest code now leads to the caller's own session, so the call belongs there. */
export const DETOUR = { detour: "moved" } as const;
export type Detour = typeof DETOUR;

export const isDetour = (outcome: object): outcome is Detour => "detour" in outcome;

/** An id that is too short to be unique, or too long to store, is ignored. */
export function requestIdFrom(value: unknown): string | undefined {
  return typeof value === "string" && value.length >= 8 && value.length <= 64 ? value : undefined;
}
