import type { Clock } from '../../src/clock.ts';

interface Timer {
  due: number;
  task: () => void | Promise<void>;
}

/** Time stands still until the test advances it. */
export class TestClock implements Clock {
  #now = Date.now();
  readonly #timers = new Set<Timer>();

  now(): number {
    return this.#now;
  }

  after(ms: number, task: Timer['task']): () => void {
    const timer = { due: this.#now + ms, task };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  }

  /** Runs each timer that falls due, in order and to its end, those set on the way included. */
  async advance(ms: number): Promise<void> {
    const end = this.#now + ms;
    for (;;) {
      const [next] = [...this.#timers].sort((one, other) => one.due - other.due);
      if (!next || next.due > end) break;
      this.#timers.delete(next);
      this.#now = Math.max(this.#now, next.due);
      await next.task();
    }
    this.#now = Math.max(this.#now, end);
  }
}
