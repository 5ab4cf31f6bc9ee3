export const SERVICE_SCOPE = "mcp:service";
export const TOOLS_SCOPE = "mcp:tools";
export const PLAYER_SCOPES = [TOOLS_SCOPE, "mcp:resources"];

/**
 * Those of the scopes asked for that can be granted. Clients ask for others out of habit, and one that asks for none
 * of ours gets all that it may have. Empty if it asks only for ours that it may not have.
 */
export function grantedScopes(asked: string | null | undefined, grantable: readonly string[]): string[] {
  const ours = (asked ?? "").split(" ").filter((each) => each === SERVICE_SCOPE || PLAYER_SCOPES.includes(each));
  return grantable.filter((each) => ours.length === 0 || ours.includes(each));
}
