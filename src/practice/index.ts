import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import type { Logger } from 'pino';
import { startBot } from '../bot.ts';
import { Fatal } from '../core/fatal.ts';
import { GAMES } from '../games/index.ts';
import type { Settings } from '../settings.ts';
import { Room } from './room.ts';
import { startStandIn } from './stand-in/stand-in.ts';
import { webListener } from './web.ts';

const DATABASE_FILE = 'data/practice.db';
const USUAL_PORT = 4747;

export interface Practice {
  url: string;
  /** What to tell whoever started it. */
  welcome: string;
  stop(): Promise<void>;
}

/** Runs the real bot on the stand-in, with a page to play it from. No setting can point it at a live token or data. */
export async function startPractice(settings: Settings, log: Logger): Promise<Practice> {
  const discord = await startStandIn();
  const room = new Room(discord, GAMES);
  const ownSettings: Settings = {
    ...settings,
    token: discord.token,
    apiUrl: discord.apiUrl,
    databaseUrl: `file:${DATABASE_FILE}`,
    shards: undefined,
    shardCount: undefined,
    httpPort: undefined,
  };
  // At the usual level the bot would log an invite link to an application that does not exist.
  const quietLog = log.child({}, { level: log.level === 'info' ? 'warn' : log.level });
  const bot = await startBot(ownSettings, { log: quietLog });
  const server = createServer(webListener(room, settings.httpHost, log));
  const url = await listen(server, settings);
  return {
    url,
    welcome: welcome(url),
    async stop() {
      server.close().closeAllConnections();
      await bot.stop();
      await discord.stop();
    },
  };
}

async function listen(server: Server, settings: Settings): Promise<string> {
  const { httpHost, httpPort } = settings;
  try {
    await once(server.listen(httpPort ?? USUAL_PORT, httpHost), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' && httpPort === undefined) return listen(server, { ...settings, httpPort: 0 });
    throw new Fatal(`The practice table cannot listen on ${httpHost} (${code}), so change HTTP_PORT or HTTP_HOST.`);
  }
  const host = ['0.0.0.0', '::'].includes(httpHost) ? '127.0.0.1' : httpHost;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

function welcome(url: string): string {
  return `The practice table is open at ${url}
It is the real bot, with no Discord behind it. Its campaigns are kept in ${DATABASE_FILE}. Ctrl+C stops it.

To go live:
  1. Create an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token, and put the token in a file called .env as DISCORD_TOKEN=...
  3. Start Bosun again, and open the invite link that it prints.`;
}
