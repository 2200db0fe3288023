import type { Tenure } from '../../store/store.ts';
import type { Services } from '../services.ts';

const HOUR_MS = 3_600_000;
const KEPT_AFTER_REMOVAL_MS = 30 * 24 * HOUR_MS;

/** Whether the bot is in a server, an outage included. Undefined if another process has it, or it is not yet known. */
export type Presence = (guildId: string) => boolean | undefined;

/** Deletes campaigns 30 days after the bot left their server, and what an import or a deletion left half done. */
export class Retention {
  private work: Promise<void> = Promise.resolve();
  private cancelTimer: () => void;
  private stopped = false;

  constructor(
    private readonly services: Services,
    private readonly presence: Presence,
  ) {
    this.cancelTimer = this.everyHour();
  }

  /** Brings the store in line with where the bot is, for one server or all. A failure is made good within the hour. */
  review(guildId?: string): Promise<void> {
    const { store, clock, log } = this.services;
    const now = clock.now();
    this.work = this.work
      .then(async () => {
        for await (const tenure of store.tenures.read(guildId)) {
          if (this.stopped && guildId === undefined) return;
          await this.settle(tenure, now);
        }
      })
      .catch((err: unknown) => log.warn({ err }, 'old campaigns could not be reviewed'));
    return this.work;
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.cancelTimer();
    await this.work;
  }

  private everyHour(): () => void {
    return this.services.clock.after(HOUR_MS, () => {
      this.cancelTimer = this.everyHour();
      return this.review();
    });
  }

  private async settle({ id, guildId, live, createdAt, removedAt }: Tenure, now: number): Promise<void> {
    const { store, cache, log } = this.services;
    const present = this.presence(guildId);
    if (present === undefined) return;
    // No import lasts an hour: Discord allows its answer 15 minutes.
    const abandoned = !live && now - createdAt.getTime() >= HOUR_MS;
    const expired = !present && removedAt !== null && now - removedAt.getTime() >= KEPT_AFTER_REMOVAL_MS;
    if (abandoned || expired) {
      await cache.remove(guildId, id);
      log.info({ guildId, campaignId: id, cause: expired ? 'removal' : 'unfinished' }, 'deleted a campaign');
    } else if (present !== (removedAt === null)) {
      await store.tenures.setRemovedAt(id, present ? null : new Date(now));
    }
  }
}
