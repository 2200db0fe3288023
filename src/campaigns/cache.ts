import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';
import type { Game } from '../table/game.ts';
import { type Campaign, parseCampaign } from './campaign.ts';
import { Queues } from './queue.ts';

const MOST_CAMPAIGNS = 2000;
const MOST_SHEET_JSON = 16_000_000;
const MOST_CHANNELS = 10_000;

export interface Place {
  guildId: string;
  channelId: string;
  parentId: string | undefined;
}

interface Link {
  /** Undefined where the channel has no campaign. */
  campaignId: string | undefined;
  number: number;
  epoch: number;
  linksVersion: number;
}

/** The campaigns in play and the channels that lead to them, kept in step with the store. */
export class CampaignCache {
  private readonly campaigns = new LRUCache<string, Campaign>({
    max: MOST_CAMPAIGNS,
    maxSize: MOST_SHEET_JSON,
    sizeCalculation: ({ size }) => Math.min(MOST_SHEET_JSON, size + 1),
  });
  private readonly links = new LRUCache<string, Link>({ max: MOST_CHANNELS });
  private readonly queues = new Queues();
  private linksVersion = 0;

  constructor(
    private readonly store: Store,
    private readonly games: readonly Game[],
    private readonly log: Logger,
  ) {}

  /** The campaign played in a channel: its own, or else its parent's. */
  async at(place: Place): Promise<Campaign | undefined> {
    const key = `${place.guildId}/${place.channelId}`;
    const epoch = this.store.epoch();
    let link = this.links.get(key);
    if (link?.epoch !== epoch || link.linksVersion !== this.linksVersion) {
      link = await this.locate(place, epoch);
      this.links.set(key, link);
    }
    const { campaignId, number } = link;
    if (campaignId === undefined) return undefined;
    const cached = this.campaigns.get(campaignId);
    if (cached && cached.number >= number) return cached;
    return this.exclusively(campaignId, () => this.latest(place.guildId, campaignId, number));
  }

  /** A campaign read afresh, for work that does not start from one of its channels. */
  reload(guildId: string, campaignId: string): Promise<Campaign | undefined> {
    return this.exclusively(campaignId, () => this.latest(guildId, campaignId, Number.POSITIVE_INFINITY));
  }

  /** Loads and writes take turns, so that a slow load cannot replace a newer state. */
  exclusively<Result>(campaignId: string, task: () => Promise<Result>): Promise<Result> {
    return this.queues.run(campaignId, task);
  }

  /** Call only within `exclusively`. */
  async latest(guildId: string, campaignId: string, atLeast: number = 0): Promise<Campaign | undefined> {
    const cached = this.campaigns.get(campaignId);
    if (cached && cached.number >= atLeast && cached.info.guildId === guildId) return cached;
    const stored = await this.store.load(guildId, campaignId);
    if (!stored) return undefined;
    const game = this.games.find(({ id }) => id === stored.game);
    const campaign = parseCampaign(
      stored,
      game ?? refuse('This campaign is of a game that this Bosun does not have. Ask its host to upgrade.'),
    );
    for (const { kind, id } of campaign.damaged) this.log.error({ campaignId, kind, sheetId: id }, 'damaged sheet');
    this.keep(campaign);
    return campaign;
  }

  keep(campaign: Campaign): void {
    this.campaigns.set(campaign.info.id, campaign);
  }

  drop(campaignId: string): void {
    this.campaigns.delete(campaignId);
  }

  /** Deletes a campaign from the store as well. */
  remove(guildId: string, campaignId: string): Promise<void> {
    return this.exclusively(campaignId, async () => {
      try {
        await this.store.remove(guildId, campaignId);
      } finally {
        this.drop(campaignId);
        this.linksChanged();
      }
    });
  }

  /** Links change seldom, so every channel is simply looked up again. */
  linksChanged(): void {
    this.linksVersion++;
  }

  private async locate({ guildId, channelId, parentId }: Place, epoch: number): Promise<Link> {
    const { linksVersion } = this;
    const found = await this.store.locate(guildId, parentId ? [channelId, parentId] : [channelId]);
    const nearest = found.find((location) => location.channelId === channelId) ?? found[0];
    return { campaignId: nearest?.campaignId, number: nearest?.number ?? 0, epoch, linksVersion };
  }
}
