/** Time, handed in so that tests can play a week in a moment. */
export interface Clock {
  now(): number;
  /** Returns a function that cancels the task. */
  after(ms: number, task: () => void | Promise<void>): () => void;
}

export const systemClock: Clock = {
  now: Date.now,
  after(ms, task) {
    const timer = setTimeout(task, ms).unref();
    return () => clearTimeout(timer);
  },
};
