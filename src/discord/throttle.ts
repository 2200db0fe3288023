import { refuse } from '../core/refusal.ts';
import { count } from '../core/words.ts';

const MINUTE_MS = 60_000;

/** Counts each user's actions in a minute that starts with their first. */
export class Throttle {
  /** In the order in which the minutes began, so the finished ones are at the front. */
  private readonly minutes = new Map<string, { began: number; actions: number }>();

  /** 0 means no limit. */
  constructor(private readonly most: number) {}

  admit(userId: string, now: number): void {
    if (this.most === 0) return;
    for (const [id, { began }] of this.minutes) {
      if (now - began < MINUTE_MS) break;
      this.minutes.delete(id);
    }
    const minute = this.minutes.get(userId) ?? { began: now, actions: 0 };
    this.minutes.set(userId, minute);
    if (++minute.actions <= this.most) return;
    const seconds = Math.ceil((minute.began + MINUTE_MS - now) / 1000);
    refuse(
      `You can take ${count(this.most, 'action')} a minute, so that was not done. Try again in ${count(seconds, 'second')}.`,
    );
  }
}
