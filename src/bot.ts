import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import { BoardKeeper } from './campaigns/boards/keeper.ts';
import { CampaignCache } from './campaigns/cache.ts';
import { Catalog } from './campaigns/catalog.ts';
import { storeCommands } from './campaigns/commands/index.ts';
import type { Services } from './campaigns/services.ts';
import { type Clock, systemClock } from './clock.ts';
import type { Dice } from './dice/dice.ts';
import { secureDice } from './dice/secure.ts';
import { type Connection, connect, createClient } from './discord/connect.ts';
import { createMessenger } from './discord/messenger.ts';
import { GAMES } from './games/index.ts';
import type { Settings } from './settings.ts';
import { openStore } from './store/open.ts';
import type { Game } from './table/game.ts';

export interface Parts {
  log: Logger;
  dice?: Dice;
  clock?: Clock;
  games?: readonly Game[];
}

export interface Bot extends Pick<Connection, 'expelled'> {
  /** Finishes the actions in flight first. */
  stop(): Promise<void>;
}

/** Wires the parts together. Resolves once the bot is logged in and its commands are registered. */
export async function startBot(settings: Settings, parts: Parts): Promise<Bot> {
  const { log, dice = secureDice, clock = systemClock, games = GAMES } = parts;
  const store = await openStore(settings.databaseUrl);
  const client = createClient(settings, log);
  const services: Services = {
    settings,
    store,
    cache: new CampaignCache(store, games, log),
    catalog: new Catalog(games, storeCommands),
    dice,
    clock,
    log,
    events: new EventEmitter(),
    messenger: createMessenger(client),
  };
  const keeper = new BoardKeeper(services);
  let connection: Connection | undefined;
  let stopMonitor: (() => void) | undefined;
  const stop = async (): Promise<void> => {
    await connection?.close(() => keeper.stop());
    stopMonitor?.();
    await store.close();
  };
  try {
    if (settings.httpPort !== undefined) {
      const { startMonitor } = await import('./hosting/monitor.ts');
      stopMonitor = await startMonitor(services, () => connection?.isUp() ?? false);
    }
    connection = await connect(services, client);
    keeper.start();
  } catch (error) {
    await stop();
    throw error;
  }
  log.info('ready');
  return { stop, expelled: connection.expelled };
}
