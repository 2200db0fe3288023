import type { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import type { Dice } from '../dice/dice.ts';
import type { Settings } from '../settings.ts';
import type { Posted } from '../store/boards.ts';
import type { Store } from '../store/store.ts';
import type { Messenger } from './boards/messenger.ts';
import type { CampaignCache } from './cache.ts';
import type { Campaign } from './campaign.ts';
import type { Catalog } from './catalog.ts';

/** `unavailable` is the database's fault, `failed` Bosun's, and `undelivered` a reply that did not reach Discord. */
export type Ending = 'answered' | 'refused' | 'unavailable' | 'failed' | 'undelivered';

/** The message that now shows one of a campaign's boards. */
export interface Shown extends Posted {
  campaignId: string;
  board: string;
}

/** Listeners run on the reply's path, so they must not throw and must put off any real work. */
export interface CampaignEvents {
  /** An action is durable. */
  saved: [Campaign];
  /** A pinned board or a reminder may fall due at this time. */
  scheduled: [at: number];
  shown: [Shown];
  /** An interaction is over. */
  handled: [{ outcome: Ending; ms: number }];
}

/** The long-lived parts of one running bot. */
export interface Services {
  settings: Settings;
  store: Store;
  cache: CampaignCache;
  catalog: Catalog;
  dice: Dice;
  clock: Clock;
  log: Logger;
  events: EventEmitter<CampaignEvents>;
  messenger: Messenger;
}
