import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from '../settings.ts';
import type { Presence, Roster } from '../store/roster.ts';

const LOOK_EVERY_MS = 250;
/** A process that shows no sign of life for this many looks is struck off. If it lives, it puts itself back. */
const MOST_SILENT_LOOKS = 4;
/** Claiming outlasts a rival, which may have answered something that this process has yet to hear. */
const WARY_LOOKS = 40;

type Shards = Pick<Settings, 'shards' | 'shardCount'>;

function shareServers(ours: Shards, theirs: Shards): boolean {
  if (!ours.shards || !theirs.shards || ours.shardCount !== theirs.shardCount) return true;
  return ours.shards.some((id) => theirs.shards?.includes(id));
}

/**
 * Discord sends an interaction to every process on its shard, so in a deploy one could refuse what the other
 * goes on to save. A process with such a rival claims each interaction before handling it. Alone, it only reads.
 */
export class Overlap {
  private readonly id = randomUUID();
  private readonly shards: Shards;
  private rivals = new Map<string, { beat: number; silentLooks: number }>();
  private beat = 0;
  private waryLooks = 0;
  private timer?: NodeJS.Timeout;
  private looking?: Promise<void>;

  constructor(
    private readonly roster: Roster,
    { shards, shardCount }: Shards,
  ) {
    this.shards = { shards, shardCount };
  }

  /** Call before logging in. Resolves once each rival has noticed this process, or has been found dead. */
  async join(): Promise<void> {
    await this.look(true);
    for (let looks = 0; looks < MOST_SILENT_LOOKS && this.awaitsRival(); looks++) {
      await sleep(LOOK_EVERY_MS);
      await this.look();
    }
    this.timer = setInterval(() => this.look(), LOOK_EVERY_MS).unref();
  }

  get isContested(): boolean {
    return this.waryLooks > 0;
  }

  claim(interactionId: string): Promise<boolean> {
    return this.roster.claim(interactionId);
  }

  async leave(): Promise<void> {
    clearInterval(this.timer);
    await this.looking;
    await this.roster.strike(this.id).catch(() => {});
  }

  private awaitsRival(): boolean {
    return [...this.rivals.values()].some(({ silentLooks }) => silentLooks > 0);
  }

  /** An outage is reported by the commands that meet it. Here it only leaves things as they were. */
  private look(isFirst: boolean = false): Promise<void> {
    this.looking ??= this.compareNotes(isFirst)
      .catch(() => {})
      .finally(() => {
        this.looking = undefined;
      });
    return this.looking;
  }

  private async compareNotes(isFirst: boolean): Promise<void> {
    if (this.beat === 0) await this.announce();
    const others = await this.roster.others(this.id);
    const rivals = others.filter(({ shards }) => shareServers(this.shards, JSON.parse(shards) as Shards));
    this.rivals = new Map(
      rivals.map((rival) => [rival.id, { beat: rival.beat, silentLooks: isFirst ? 1 : this.silence(rival) }]),
    );
    const anyAlive = [...this.rivals.values()].some(({ silentLooks }) => silentLooks === 0);
    if (anyAlive) this.waryLooks = WARY_LOOKS;
    if (rivals.length > 0) await this.announce();
    else if (this.isContested) this.waryLooks--;
    for (const [id, { silentLooks }] of this.rivals) if (silentLooks > MOST_SILENT_LOOKS) await this.roster.strike(id);
  }

  private silence({ id, beat }: Presence): number {
    const before = this.rivals.get(id);
    return before?.beat === beat ? before.silentLooks + 1 : 0;
  }

  private async announce(): Promise<void> {
    await this.roster.announce({ id: this.id, shards: JSON.stringify(this.shards), beat: this.beat + 1 });
    this.beat++;
  }
}
