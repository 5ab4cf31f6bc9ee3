/** Logs are JSON lines of fixed fields. No token, game code, player's words or case text is ever passed here. */

export function logCall(tool: string, outcome: string, milliseconds: number): void {
  console.log(JSON.stringify({ event: "call", tool, outcome, duration_ms: milliseconds }));
}

/** An error's message may quote what it choked on, so only its kind and its frames are kept. */
export function logFailure(where: string, error: unknown): void {
  const { name = "unknown", stack = "" } = error instanceof Error ? error : {};
  const frames = stack.split("\n").filter((line) => /^ {4}at .*:\d+:\d+\)?$/.test(line));
  console.error(
    JSON.stringify({ event: "failure", where, error: name, at: frames.slice(0, 4).map((line) => line.trim()) }),
  );
}
