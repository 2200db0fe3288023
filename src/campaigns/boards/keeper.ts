import { LRUCache } from 'lru-cache';
import { Refusal } from '../../core/refusal.ts';
import type { Job } from '../../store/boards.ts';
import { StoreUnavailable } from '../../store/store.ts';
import type { Services, Shown } from '../services.ts';
import { boardKey, isBoardKey, PIN } from './chores.ts';
import { updatePin } from './pin.ts';
import { refresh, updateAsk } from './refresh.ts';
import { remind } from './remind.ts';

/** Finds what another process left behind, and what a server in an outage could not be sent. */
const LONGEST_SLEEP_MS = 5 * 60_000;
const AFTER_A_FAULT_MS = 30_000;
const JOBS_AT_ONCE = 8;
const REMEMBERED_BOARDS = 5000;

/** Edits boards and sends reminders as they fall due. The store holds every job, so a restart loses none. */
export class BoardKeeper {
  private alarm: { at: number; cancel(): void } | undefined;
  private stopped = false;
  private readonly working = new Set<Promise<void>>();
  /** A board that is edited in place at every press is recorded once. */
  private readonly recorded = new LRUCache<string, string>({ max: REMEMBERED_BOARDS });

  constructor(private readonly services: Services) {
    services.events.on('shown', (shown) => void this.track(() => this.record(shown)));
  }

  /** Call once the messenger knows its servers. */
  start(): void {
    this.services.events.on('scheduled', (at) => this.wakeAt(at));
    this.wakeAt(this.services.clock.now());
  }

  /** Finishes the work in hand first. */
  async stop(): Promise<void> {
    this.stopped = true;
    this.alarm?.cancel();
    await Promise.all(this.working);
  }

  private wakeAt(at: number): void {
    const { clock } = this.services;
    if (this.stopped || (this.alarm && this.alarm.at <= at)) return;
    this.alarm?.cancel();
    const cancel = clock.after(Math.max(0, at - clock.now()), async () => {
      this.alarm = undefined;
      this.wakeAt(clock.now() + LONGEST_SLEEP_MS);
      await this.track(() => this.sweep());
    });
    this.alarm = { at, cancel };
  }

  private async sweep(): Promise<void> {
    const { store, clock, messenger } = this.services;
    const now = new Date(clock.now());
    const jobs = (await store.boards.due(now)).filter(({ guildId }) => messenger.serves(guildId));
    const queue = jobs.values();
    const work = async (): Promise<void> => {
      for (const job of queue) if (!this.stopped) await this.track(() => this.run(job));
    };
    // The next alarm is set beforehand too, so that one slow channel holds up no other.
    await this.wakeForNext(now);
    if (jobs.length === 0) return;
    await Promise.all(Array.from({ length: JOBS_AT_ONCE }, work));
    await this.wakeForNext(now);
  }

  private async wakeForNext(now: Date): Promise<void> {
    const next = await this.services.store.boards.nextDue(now);
    if (next) this.wakeAt(next.getTime());
  }

  private run(job: Job): Promise<void> {
    if (job.key === PIN) return refresh(this.services, job, updatePin);
    return isBoardKey(job.key) ? refresh(this.services, job, updateAsk) : remind(this.services, job);
  }

  private async record({ campaignId, board, ...message }: Shown): Promise<void> {
    const key = boardKey(board);
    if (this.recorded.get(`${campaignId} ${key}`) === message.messageId) return;
    await this.services.store.boards.record(campaignId, key, message);
    this.recorded.set(`${campaignId} ${key}`, message.messageId);
  }

  private track(task: () => Promise<void>): Promise<void> {
    const { log, clock } = this.services;
    const work = task()
      .catch((err: unknown) => {
        const passing = err instanceof StoreUnavailable || err instanceof Refusal;
        log[passing ? 'warn' : 'error']({ err }, 'a board or reminder was put off');
        if (passing) this.wakeAt(clock.now() + AFTER_A_FAULT_MS);
      })
      .finally(() => this.working.delete(work));
    this.working.add(work);
    return work;
  }
}
