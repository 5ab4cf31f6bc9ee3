const ATTEMPTS = 3;
const FIRST_WAIT_MS = 40;

/**
 * Cloudflare's policy for an object's errors: retry those marked retryable, with backoff and jitter, and
 * never one marked overloaded. A failed stub stays broken, so `attempt` must make a new one.
 */
export async function callObject<T>(attempt: () => Promise<T>): Promise<T> {
  for (let tried = 1; ; tried++) {
    try {
      return await attempt();
    } catch (error) {
      const { retryable, overloaded } = Object(error) as { retryable?: boolean; overloaded?: boolean };
      if (!retryable || overloaded || tried === ATTEMPTS) throw error;
      await scheduler.wait(FIRST_WAIT_MS * 2 ** tried * Math.random());
    }
  }
}
