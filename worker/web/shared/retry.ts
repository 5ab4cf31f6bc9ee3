import pRetry from "p-retry";

/** A failure that another try would not mend. */
export class Refused extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Tries five times over about seven seconds. */
export function withRetries<T>(attempt: () => Promise<T>, onRetry?: () => void): Promise<T> {
  return pRetry(attempt, {
    retries: 4,
    minTimeout: 300,
    factor: 2.5,
    shouldRetry({ error }) {
      if (!(error instanceof Refused)) onRetry?.();
      return !(error instanceof Refused);
    },
  });
}
