export interface Fault {
  /** Tested against a line such as `POST /channels/123/messages`. */
  match: RegExp;
  /** The answer to give. Without it or `hangUp`, the request is served as usual after its delay. */
  status?: number;
  /** Discord's error code. */
  code?: number;
  /** For a 429. */
  retryAfterMs?: number;
  delayMs?: number;
  /** Close the connection in place of answering. */
  hangUp?: boolean;
  /** The request takes effect, and only its answer fails. */
  applied?: boolean;
  /** How many requests it strikes; one by default. discord.js retries a 5xx three times. */
  times?: number;
}

/** Failures waiting for their request. */
export class Faults {
  #waiting: { fault: Fault; left: number }[] = [];

  add(fault: Fault): void {
    this.#waiting.push({ fault, left: fault.times ?? 1 });
  }

  clear(): void {
    this.#waiting = [];
  }

  take(request: string): Fault | undefined {
    const entry = this.#waiting.find(({ fault, left }) => left > 0 && fault.match.test(request));
    if (entry) entry.left--;
    return entry?.fault;
  }
}
