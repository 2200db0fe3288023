import { Refusal } from '../core/refusal.ts';

/** Discord allows three seconds for an answer, so work that has waited longer than this must not start. */
const LONGEST_WAIT_MS = 2000;

interface Waiter {
  start(): void;
  timer: NodeJS.Timeout;
}

/** Runs one task at a time for each key, in order of arrival. */
export class Queues {
  private readonly waiting = new Map<string, Set<Waiter>>();

  async run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const line = this.waiting.get(key);
    if (line) await this.wait(line);
    else this.waiting.set(key, new Set());
    try {
      return await task();
    } finally {
      this.startNext(key);
    }
  }

  private wait(line: Set<Waiter>): Promise<void> {
    return new Promise((start, reject) => {
      const giveUp = (): void => {
        line.delete(waiter);
        reject(new Refusal('This campaign is too busy just now, so that was not saved. Try it again.'));
      };
      const waiter: Waiter = { start, timer: setTimeout(giveUp, LONGEST_WAIT_MS) };
      line.add(waiter);
    });
  }

  private startNext(key: string): void {
    const line = this.waiting.get(key);
    const [next] = line ?? [];
    if (!next) {
      this.waiting.delete(key);
      return;
    }
    line?.delete(next);
    clearTimeout(next.timer);
    next.start();
  }
}
