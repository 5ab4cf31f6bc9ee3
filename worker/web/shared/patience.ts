const WAITS_MS = [300, 900, 2000, 4000];

const pause = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A failure that another try would not mend. */
export class Refused extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Every call is safe to send twice, so a passing failure is simply tried again. */
export async function patiently<T>(attempt: () => Promise<T>, onRetry?: () => void): Promise<T> {
  for (const wait of WAITS_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof Refused) throw error;
      onRetry?.();
      await pause(wait);
    }
  }
  return attempt();
}

/** Runs jobs in the order given, so that an old answer never lands on top of a new one. */
export function oneAtATime(): <T>(job: () => Promise<T>) => Promise<T> {
  let queue: Promise<unknown> = Promise.resolve();
  return (job) => {
    const done = queue.then(job);
    queue = done.catch(() => {});
    return done;
  };
}
